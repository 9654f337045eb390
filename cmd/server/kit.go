package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"

	"github.com/archdemon/archdemon/web"
)

// kitCommand is one of the kit's JSON routes, answered with no server. Its flags are the route's fields.
type kitCommand struct {
	route, example string
	takesDice      bool
	fields         []kitField
	print          func(out io.Writer, answer []byte, words wording) error
}

type kitField struct {
	name, help string
	isSwitch   bool
}

func kitCommands() map[string]kitCommand {
	seed := kitField{name: "seed", help: "any `text`: the same seed gives the same result"}
	return map[string]kitCommand{
		"roll": {route: "dice/roll", example: "-seed a 4d6kh3", takesDice: true, print: printRoll, fields: []kitField{seed}},
		"odds": {route: "dice/odds", example: "2d6+1", takesDice: true, print: printOdds},
		"names": {route: "names", example: "-set english -count 5", print: printGenerated, fields: []kitField{
			seed,
			{name: "set", help: "the `name` of a set, such as norse or chinese (default english)"},
			{name: "gender", help: "a `word`: female, male or any (default any)"},
			{name: "count", help: "the `number` of names (default 10)"},
			{name: "invent", help: "make new names like the set's", isSwitch: true},
		}},
		"scenario": {route: "scenario", example: "-pack fantasy", print: printGenerated, fields: []kitField{
			seed,
			{name: "pack", help: "the `name` of a pack, such as space or jianghu (default fantasy)"},
			{name: "complications", help: "a `number` from 0 to 5 (default 1)"},
			{name: "lock", help: "a part's `lock` from -json, to keep that part"},
		}},
	}
}

type kitRequest struct {
	query    url.Values
	data     string
	wantJSON bool
}

func (d desktop) runKit(ctx context.Context, name string, args []string, getenv func(string) string, out io.Writer) error {
	command := kitCommands()[name]
	asked, err := command.parse(name, args, getenv, out)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	path := d.findData(asked.data)
	folder, err := openData(path)
	if err != nil {
		return err
	}
	// These routes seal nothing, so any secret does.
	site, err := web.New(web.Config{Secrets: []string{rand.Text() + rand.Text()}, Data: folder, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return fmt.Errorf("cannot use the data folder %s:\n%w", path, err)
	}
	answer := httptest.NewRecorder()
	site.ServeHTTP(answer, httptest.NewRequestWithContext(ctx, http.MethodGet, "/api/v1/"+command.route+"?"+asked.query.Encode(), nil))
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case answer.Code != http.StatusOK && asked.wantJSON:
		return refusalInJSON(strings.TrimSpace(answer.Body.String()))
	case answer.Code != http.StatusOK:
		var refusal struct{ Detail string }
		_ = json.Unmarshal(answer.Body.Bytes(), &refusal) // every refusal is a problem document
		return errors.New(refusal.Detail)
	case asked.wantJSON:
		_, err = answer.Body.WriteTo(out)
		return err
	default:
		return command.print(out, answer.Body.Bytes(), wording(asked.query.Get("lang")))
	}
}

// refusalInJSON is printed as it is, for a program to read.
type refusalInJSON string

func (r refusalInJSON) Error() string { return string(r) }

func (c kitCommand) parse(name string, args []string, getenv func(string) string, out io.Writer) (asked kitRequest, err error) {
	asked.query = url.Values{}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&asked.data, "data", getenv("ARCHDEMON_DATA"), "a `folder` of your own lists")
	flags.BoolVar(&asked.wantJSON, "json", false, "print what /api/v1/"+c.route+" answers")
	language := flags.String("lang", "en", "the `language`: en or zh")
	for _, field := range c.fields {
		define := flags.Func
		if field.isSwitch {
			define = flags.BoolFunc
		}
		define(field.name, field.help, func(value string) error { asked.query.Add(field.name, value); return nil })
	}
	words, err := parseAmongWords(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprintf(out, "For example: archdemon %s %s\n\n", name, c.example)
		flags.SetOutput(out)
		flags.PrintDefaults()
	}
	switch *language = strings.ToLower(*language); {
	case err != nil:
		return asked, fmt.Errorf("%w; see archdemon help %s", err, name)
	case *language != "en" && *language != "zh":
		return asked, fmt.Errorf("-lang is %q: use en or zh", *language)
	case c.takesDice && len(words) == 0:
		return asked, fmt.Errorf("%s takes dice, as in: archdemon %s %s", name, name, c.example)
	case c.takesDice:
		asked.query.Set("expr", strings.Join(words, " "))
	case len(words) > 0:
		return asked, fmt.Errorf("unexpected argument %q: %s takes flags, as in: archdemon %s %s", words[0], name, name, c.example)
	}
	asked.query.Set("lang", *language)
	return asked, nil
}

// parseAmongWords takes flags wherever they stand, or the dice would read a late one as a label. -1 and -d4 are dice.
func parseAmongWords(flags *flag.FlagSet, args []string) (words []string, err error) {
	isFlag := regexp.MustCompile(`(?i)^--?(h|[a-z]{3,})(=|$)`).MatchString
	for len(args) > 0 {
		if args[0] == "--" {
			return append(words, args[1:]...), nil
		} else if !isFlag(args[0]) {
			words, args = append(words, args[0]), args[1:]
			continue
		}
		length := 1
		if known := flags.Lookup(strings.TrimLeft(args[0], "-")); known != nil {
			if valueName, _ := flag.UnquoteUsage(known); valueName != "" {
				length = min(2, len(args))
			}
		}
		if err := flags.Parse(args[:length]); err != nil {
			return nil, err
		}
		args = args[length:]
	}
	return words, nil
}
