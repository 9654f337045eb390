package story

import (
	"crypto/sha256"
	"strings"
	"time"
	"unicode"

	"github.com/archdemon/archdemon/internal/text"
)

// script is one file, compiled without a look at any other.
type script struct {
	file, source string
	title        string
	titled       bool
	hash         [sha256.Size]byte
	// code starts with a blank instruction. So the zero place is the end of a story,
	// the narrator, and no scene.
	code              []instruction
	labels            []string
	sets, uses, calls []mention
	faults            faultList
}

// firstIndex is where a script's code begins.
const firstIndex = 1

type instruction struct {
	*keyword
	line      int
	text      string
	name      string   // the variable that it sets, the script that it calls, or its backdrop
	target    int      // the index that it jumps to
	value     *formula // of a SET
	test      *test    // of an IF, or of a CHOICE that has one
	wait      time.Duration
	joinsMenu bool // it is a choice, but not the first of its menu
}

type compiler struct {
	*script
	keywords map[string]*keyword // by squeezed spelling
	places   map[string]int      // by folded label
	jumps    []jump

	line         int
	previous     *keyword
	menuSize     int
	formulaBytes int
	lastUse      map[string]int // the line on which each variable was last read
}

type jump struct {
	label mention
	from  int
}

// compile takes decoded text. What is wrong with it ends up in the script's faults.
func compile(file, source string) *script {
	c := compiler{
		script:   &script{file: file, source: source, hash: sha256.Sum256([]byte(strings.TrimRight(source, "\n")))},
		keywords: map[string]*keyword{}, places: map[string]int{}, lastUse: map[string]int{},
	}
	for _, k := range keywords() {
		for _, spelling := range k.spellings {
			c.keywords[squeeze(spelling)] = &k
		}
	}
	switch {
	case strings.ContainsRune(source, 0):
		c.fail(NotText, "")
		source = ""
	case len(source) > MaxBytes:
		c.fail(TooLarge, "")
		source = ""
	}
	const shortestLine = len("MB:\n")
	c.code = make([]instruction, firstIndex, firstIndex+1+min(strings.Count(source, "\n"), len(source)/shortestLine))
	c.code[0].keyword = &keyword{spellings: []string{""}, shows: End}
	for number, line := range text.Lines(strings.TrimRight(source, "\x1a")) { // DOS ends a file with Ctrl-Z
		c.line = number
		c.readLine(strings.TrimLeftFunc(line, isBlank))
	}
	c.resolveJumps()
	return c.script
}

// isBlank includes the invisible characters that copying from a page brings along.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func (c *compiler) readLine(line string) {
	if line == "" || line[0] == '*' || strings.HasPrefix(line, "＊") {
		return
	}
	word, parameter, found := cutAny(line, ":：")
	if !found && squeeze(word) != "end" {
		c.fail(noColon, strings.TrimSpace(line))
		return
	}
	k := c.keywords[squeeze(word)]
	if k == nil {
		c.fail(unknownKeyword, word)
		return
	}
	c.code = append(c.code, instruction{keyword: k, line: c.line, text: parameter})
	if k.read != nil {
		k.read(c, &c.code[c.here()])
	}
	if c.previous = k; k.shows == "" && k.run == nil {
		c.code = c.code[:c.here()]
	}
}

// here is the index of the instruction being read.
func (c *compiler) here() int { return len(c.code) - 1 }

func (c *compiler) fail(cause Cause, typed string) {
	c.faults.add(0, c.fault(mention{c.line, typed}, cause))
}

func (c *compiler) jumpTo(label string) {
	if label != "" {
		c.jumps = append(c.jumps, jump{mention{c.line, label}, c.here()})
	}
}

func (c *compiler) resolveJumps() {
	for _, j := range c.jumps {
		target, found := c.places[fold(j.label.text)]
		// A label may itself hold the word "if", so a test is looked for only where there is none by that name.
		if in := &c.code[j.from]; !found && in.shows == Menu {
			c.line = j.label.line
			j.label.text, in.test = c.cutTest(j.label.text)
			target, found = c.places[fold(j.label.text)]
		}
		if c.code[j.from].target = target; !found {
			c.faults.add(0, c.fault(j.label, missingLabel))
		}
	}
}
