package lists

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/archdemon/archdemon/internal/tables"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/paste"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/lists"
)

// maxKept is how many of the visitor's other tables may come along, for references.
const maxKept = 50

// readTables reads the box, and then the other texts that its braces may name.
func (h handler) readTables(r *httpx.Request, in httpx.Fields, page *ui.Tables) (tables.Roller, error) {
	if err := paste.Read(r.Work(), in, &page.Box); err != nil {
		return tables.Roller{}, err
	}
	if len(in["with"]) > maxKept {
		return tables.Roller{}, httpx.Invalid("lists.too_many_kept", "limit", maxKept)
	}
	page.All, page.With = tables.Of(page.Box.File), in["with"]
	roller := tables.Roller{References: tables.References(page.All), Name: paste.Namer(h.sets, "", words.IsChinese(page.Box.Text))}
	for _, other := range page.With {
		// One that does not read is left out, and a reference to it then says so.
		if file, err := readKept(r, other); err == nil {
			roller.References = append(roller.References, tables.References(tables.Of(file))...)
		}
	}
	return roller, r.Spend(0)
}

// readKept also takes JSON under a heading, since the page puts a name from the shelf above a text that has none.
func readKept(r *httpx.Request, text string) (list.File, error) {
	first, rest, _ := strings.Cut(text, "\n")
	name, isHeading := strings.CutPrefix(strings.TrimSpace(first), "# ")
	if !isHeading || !strings.ContainsAny(rest, "[{") || !json.Valid([]byte(rest)) {
		return list.ReadContext(r.Work(), []byte(text), nil)
	}
	file, err := list.ReadContext(r.Work(), []byte(rest), nil)
	if len(file.Tables) == 1 {
		file.Tables[0].Name = name
	}
	return file, err
}

// roll answers the fields, for the page and for JSON alike.
func roll(r *httpx.Request, in httpx.Fields, roller tables.Roller, all []tables.Table) (*ui.Rolled, error) {
	rolled, found := &ui.Rolled{}, false
	if rolled.Table, found = tables.Find(all, in.Text("list")); !found {
		var keys []string
		for _, t := range all[:min(len(all), 10)] {
			keys = append(keys, words.Excerpt(t.Key))
		}
		return nil, httpx.Invalid("lists.no_such_table", "typed", in.Excerpt("list"), "tables", strings.Join(keys, r.Page.T("list.comma")))
	}
	var badCount, badUnique, badColumns, badSeed error
	rolled.Count, badCount = in.NumberBetween("count", 1, tables.MaxCount, 1)
	rolled.Unique, badUnique = in.Tick("unique")
	rolled.ByColumn, badColumns = in.Tick("columns")
	rolled.Seed, badSeed = r.ChooseSeed(in.Raw("seed"))
	err := cmp.Or(badCount, badUnique, badColumns, badSeed)
	if err != nil {
		return nil, err
	}
	roller.Random = httpx.RandomFrom(rolled.Seed)
	if rolled.Results, err = roller.Roll(r.Work(), rolled.Table, rolled.Options); err != nil {
		return nil, err
	}
	return rolled, nil
}

type rolledJSON struct {
	List    string       `json:"list"`
	Seed    string       `json:"seed"`
	Results []resultJSON `json:"results"`
	Note    string       `json:"note,omitempty"`
}

type resultJSON struct {
	Text  string     `json:"text"`
	Rolls []diceJSON `json:"rolls"`
}

type diceJSON struct {
	Dice  string      `json:"dice"`
	Total json.Number `json:"total"`
}

func (h handler) rollJSON(r *httpx.Request) error {
	in, err := r.JSON()
	if err != nil {
		return err
	} else if in.Text("text") == "" {
		return httpx.Missing("text")
	}
	page := newPage(r)
	roller, err := h.readTables(r, httpx.Fields{"text": in["text"]}, page)
	if err != nil {
		return err
	}
	rolled, err := roll(r, in, roller, page.All)
	if err != nil {
		return err
	}
	out := rolledJSON{List: rolled.Table.Key, Seed: rolled.Seed, Note: rolled.Shortfall(r.Page)}
	for _, result := range rolled.Results {
		one := resultJSON{Text: ui.Plain(r.Page, result, "\n"), Rolls: []diceJSON{}}
		for _, cell := range result {
			for _, span := range cell.Spans {
				if span.Dice != "" {
					one.Rolls = append(one.Rolls, diceJSON{span.Dice, json.Number(span.Text)})
				}
			}
		}
		out.Results = append(out.Results, one)
	}
	return r.SendJSON(out)
}
