package story

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// keyword is all that the compiler and the player know about one kind of line.
type keyword struct {
	spellings []string // the usual one first
	// read checks a line's parameter, in.text, and fills in the rest of its instruction.
	read func(*compiler, *instruction)
	// An instruction either shows something and waits, or runs. A keyword that does
	// neither leaves no instruction.
	shows Kind
	run   func(*Play, *instruction) error
	// setsStage marks a run that changes only what is seen.
	setsStage bool
	// fills marks a text whose {name} becomes a value.
	fills bool
	// stops marks a run that never goes on to the next line.
	stops bool
}

func keywords() []keyword {
	return []keyword{
		{spellings: []string{"MESSAGE BOX", "MB", "M BOX"}, read: (*compiler).readMessage, shows: Message, fills: true},
		{spellings: []string{"CHOICE"}, read: (*compiler).readChoice, shows: Menu, fills: true},
		{spellings: []string{"WAIT"}, read: (*compiler).readWait, shows: Pause},
		{spellings: []string{"TITLE"}, read: (*compiler).readTitle},
		{spellings: []string{"LABEL"}, read: (*compiler).readLabel},
		{spellings: []string{"SPEAKER"}, read: (*compiler).readSpeaker, run: (*Play).runSpeaker, setsStage: true, fills: true},
		{spellings: []string{"SCENE"}, read: (*compiler).readScene, run: (*Play).runScene, setsStage: true},
		{spellings: []string{"GOTO"}, read: (*compiler).readGoto, run: (*Play).runGoto, stops: true},
		{spellings: []string{"SET"}, read: (*compiler).readSet, run: (*Play).runSet},
		{spellings: []string{"IF"}, read: (*compiler).readIf, run: (*Play).runIf},
		{spellings: []string{"CALL"}, read: (*compiler).readCall, run: (*Play).runCall},
		{spellings: []string{"END"}, run: (*Play).runEnd, stops: true},
	}
}

func (c *compiler) readMessage(in *instruction) {
	if hasTooManyBraces(in.text) {
		c.fail(tooManyBraces, "")
	}
}

func hasTooManyBraces(text string) bool {
	return strings.Count(text, "{")+strings.Count(text, "｛") > maxBraces
}

func (c *compiler) readChoice(in *instruction) {
	if c.previous != in.keyword {
		c.menuSize = 0
	}
	if c.menuSize++; c.menuSize == maxChoices+1 {
		c.fail(tooManyChoices, "")
	}
	words, label := cutArrow(in.text)
	if words == "" || label == "" {
		c.fail(badChoice, in.text)
	}
	in.text, in.joinsMenu = words, c.menuSize > 1
	c.readMessage(in)
	c.jumpTo(label)
}

// cutArrow splits at the last "->", or at what word processors and Chinese keyboards
// make of one. Without an arrow, label is empty.
func cutArrow(text string) (before, label string) {
	for rest := text; ; {
		at := strings.LastIndexAny(rest, ">＞》→")
		if at < 0 {
			return text, ""
		}
		head, size := utf8.DecodeRuneInString(text[at:])
		if rest = strings.TrimRight(text[:at], "-－–—"); head == '→' || len(rest) < at {
			return strings.TrimSpace(rest), strings.TrimSpace(text[at+size:])
		}
	}
}

var seconds = regexp.MustCompile(`^(\d*[.,]?\d+) ?(?:s|secs?|seconds?|秒钟?)?$`)

func (c *compiler) readWait(in *instruction) {
	length := math.Inf(1)
	if match := seconds.FindStringSubmatch(fold(in.text)); match != nil {
		length, _ = strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64) // too many digits give infinity
	}
	if length > maxWait {
		c.fail(badWait, in.text)
		return
	}
	in.wait = time.Duration(math.Round(length*1000)) * time.Millisecond
}

func (c *compiler) readTitle(in *instruction) {
	if !c.titled && in.text != "" {
		c.title, c.titled = in.text, true
	}
}

func (c *compiler) readLabel(in *instruction) {
	name := fold(in.text)
	if _, repeated := c.places[name]; repeated {
		c.fail(repeatedLabel, in.text)
	} else if c.requireName(in) {
		c.places[name] = c.here()
		c.labels = append(c.labels, in.text)
	}
}

func (c *compiler) requireName(in *instruction) bool {
	if in.text == "" {
		c.fail(needsName, in.spellings[0])
	}
	return in.text != ""
}

// readSpeaker leaves a name as it was typed if it has more braces than a message may.
func (*compiler) readSpeaker(in *instruction) {
	if hasTooManyBraces(in.text) {
		in.keyword = new(*in.keyword)
		in.fills = false
	}
}

func (p *Play) runSpeaker(*instruction) error {
	p.speaker = p.at
	return nil
}

func (*compiler) readScene(in *instruction) { in.name = backdropIn(in.text) }

func (p *Play) runScene(in *instruction) error {
	if p.scene = p.at; in.name != "" {
		p.backdrop = p.at
	}
	return nil
}

func (c *compiler) readGoto(in *instruction) {
	c.requireName(in)
	c.jumpTo(in.text)
}

func (p *Play) runGoto(in *instruction) error {
	if in.target <= p.at.index && p.quietSteps > maxQuietSteps {
		return p.stop(silentLoop, "")
	}
	p.next.index = in.target
	return nil
}

func (c *compiler) readCall(in *instruction) {
	path := strings.ReplaceAll(fold(in.text), `\`, "/")
	if strings.HasPrefix(path, "/") || strings.Contains(path, ":") || slices.Contains(strings.Split(path, "/"), "..") {
		c.fail(outsideFolder, in.text)
	} else if c.requireName(in) {
		in.name = in.text
		c.calls = append(c.calls, mention{c.line, in.text})
	}
}

func (p *Play) runCall(in *instruction) error {
	if len(p.calls) == maxCalls {
		return p.stop(callsTooDeep, in.text)
	}
	p.calls = append(p.calls, p.at)
	p.next = place{p.story.callees[in.name], firstIndex}
	return nil
}

func (p *Play) runEnd(*instruction) error {
	p.next.index = len(p.story.scripts[p.at.script].code)
	return nil
}
