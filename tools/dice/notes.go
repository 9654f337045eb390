package dice

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/internal/work"
)

// Note says that an expression, though it rolls, may not do what its writer meant.
type Note struct {
	Doubt Doubt
	Text  string // the part that it is about, as typed
	Hint  string // a whole expression with the other meaning, or ""
}

// Doubt is what a Note is about, for a caller to put into its own language. Later releases may add doubts.
type Doubt string

const (
	multiplied      Doubt = "multiplied"
	nonePass        Doubt = "none_pass"
	allPass         Doubt = "all_pass"
	inclusive       Doubt = "inclusive"
	xExplodes       Doubt = "x_explodes"
	rerollsOnce     Doubt = "rerolls_once"
	tensAndUnits    Doubt = "tens_and_units"
	notEqual        Doubt = "not_equal"
	mathsOrder      Doubt = "maths_order"
	keepsByTest     Doubt = "keeps_by_test"
	afterTarget     Doubt = "after_target"
	explosionLost   Doubt = "explosion_lost"
	explodesFirst   Doubt = "explodes_first"
	keepsAtOnce     Doubt = "keeps_at_once"
	keepsNone       Doubt = "keeps_none"
	keepsAll        Doubt = "keeps_all"
	noEffect        Doubt = "no_effect"
	thousandsComma  Doubt = "thousands_comma"
	mistyped        Doubt = "mistyped"
	ruleInLabel     Doubt = "rule_in_label"
	mathsNotCounted Doubt = "maths_in_label"
	diceInComment   Doubt = "dice_in_comment"
	wordsUnused     Doubt = "words_unused"
	rankedAlone     Doubt = "ranked_alone"
)

const maxNotes = 6

// Notes lists what another tool would read differently, and what can never take effect.
// It reads the text again, so that a roll which needs no notes does not pay for them.
func (e *Expr) Notes() []Note { return e.notes(nil) }

// NotesContext is Notes, but returns the context's error once that has ended.
func (e *Expr) NotesContext(ctx context.Context) ([]Note, error) {
	shared := work.Of(ctx)
	notes := e.notes(shared)
	if err := shared.Err(); err != nil {
		return nil, err
	}
	return notes, nil
}

func (e *Expr) notes(shared *work.Budget) (notes []Note) {
	var p parser
	again := p.read(e.typed)
	if ifValid(p.asRepeated, shared) != "" {
		p.notes = append(p.notes, Note{multiplied, "x", p.asRepeated})
	}
	p.noteLabels(again, shared)
	pools := p.poolsFrom(0)
	for i, dice := range pools {
		// Each hint is a copy of the text, so the search ends once there is plenty to say.
		if len(p.notes) > 2*maxNotes {
			break
		}
		p.noteDeadModifiers(dice)
		p.noteKeeps(dice)
		p.noteOtherReadings(dice)
		if i == len(pools)-1 || slices.Contains(p.plain[dice.at:pools[i+1].at], ';') {
			p.noteTrailingRepeat(dice)
		}
	}
	p.noteSpellings()
	for _, n := range p.notes {
		if len(notes) < maxNotes && !slices.ContainsFunc(notes, func(other Note) bool { return other.Doubt == n.Doubt }) {
			n.Hint = ifValid(n.Hint, shared)
			notes = append(notes, n)
		}
	}
	return notes
}

func (p *parser) note(doubt Doubt, from, to int, hint string) {
	p.notes = append(p.notes, Note{doubt, strings.Trim(p.text(from, to), " ,，"), hint})
}

//nolint:gochecknoglobals // never assigned again
var (
	looksLikeModifier = regexp.MustCompile(`^(?:[a-z]{1,3}[<>=]*\d+|uo?|xo|i?e|c[sf]|s[ad]|(?:unique|keep|drop|reroll once) *$|(?:[kd][hl]?|r[ro]?)\d+[a-z]+\d*|[!<>=]+[a-z\d]*)(?:$|[ <>=!])`)
	loneAdjective     = regexp.MustCompile(`^(?:the )?[a-z]+st$`) // as in "2d6 best friend"
	// These are rules that we do not read.
	unreadRule       = regexp.MustCompile(`^[,(]? *(?:(?:drop|count|minimum|maximum|min|max) (?:of )?\d|halved\b|half(?: damage)?\)? *$|doubled\b|减半|翻倍)`)
	difficulty       = regexp.MustCompile(`^(?:困难|极难)|^(?:hard|extreme)\b`)
	usualLabel       = regexp.MustCompile(`^(?:dc|ac|vs|hp|lvl?|cr|no|tn|dv|day|pc|npc)\d`)
	uncountedMaths   = regexp.MustCompile(`^[-+*/][a-z@$\x04]|[<>\x01\x02]=? *\d|; *\d+d`)
	rollAfterComment = regexp.MustCompile(`(?i)[;；] *\d*d[\d%f]`)
	diceAsComment    = regexp.MustCompile(`(?i)^\d*d[\d%f]`)
)

func (p *parser) noteLabels(e *Expr, shared *work.Budget) {
	for _, l := range p.trailing {
		if l.at > len(p.plain) {
			p.noteComment(e, l)
			continue
		}
		if words := p.folded(l.at, l.end); unreadRule.MatchString(words) || difficulty.MatchString(words) && e.Grades() != nil {
			p.note(ruleInLabel, l.at, l.end, "")
			continue
		}
		if slices.ContainsFunc(p.rules, func(r wordRule) bool { return r.at == l.at }) || slices.ContainsFunc(p.tokens, func(t token) bool { return t.is(checkWord) && t.end == l.at }) {
			continue // it has its note already, or is a skill's name
		}
		text := p.plain[l.at:l.end]
		wordEnd := p.skip(l.at, func(b byte) bool { return b != ' ' && b != ';' })
		respelt := p.withOurModifiers(l.at, l.at+1)
		phrase := p.firstPhrase(l.at, l.end)
		switch {
		case respelt != "":
			p.note(mistyped, l.at, wordEnd, p.withOurModifiers(l.at, l.end))
		case looksLikeModifier.Match(text) && !usualLabel.Match(text), bonusOrMalus.MatchString(p.folded(l.at, l.end)) && e.Grades() != nil:
			p.note(mistyped, l.at, wordEnd, p.withOurModifiers(l.at, wordEnd))
		case phrase >= 0 && !loneAdjective.Match(p.plain[phrase:p.phraseEnd(phrase)]):
			if hint := p.bracketWords(l.at); shared.Spend(readingEffort(hint)) && takesRules(hint) {
				p.note(ruleInLabel, phrase, p.phraseEnd(phrase), hint)
			} else if p.literal {
				p.note(ruleInLabel, phrase, p.phraseEnd(phrase), "")
			}
		case uncountedMaths.Match(text):
			p.note(mathsNotCounted, l.at, l.end, p.bracketWords(l.at))
		}
	}
}

// takesRules reports whether every phrase in a text has an effect.
func takesRules(text string) bool {
	var p parser
	p.readAs(text, false)
	return p.err == nil && len(p.trailing) <= strings.Count(text, "#")
}

func (p *parser) noteComment(e *Expr, comment label) {
	sign := comment.at - 1
	if _, isNumber := e.root.(*constant); isNumber && diceAsComment.MatchString(comment.text) {
		p.note(diceInComment, comment.at, comment.end, p.edit(p.tokens[len(p.tokens)-1].end, comment.at, "#"))
	} else if next := rollAfterComment.FindStringIndex(comment.text); next != nil {
		p.note(diceInComment, comment.at, comment.end, p.edit(sign, comment.end, "["+strings.TrimSpace(comment.text[:next[0]])+"]"+comment.text[next[0]:]))
	}
}

// noteSpellings looks for signs that mean something else in other tools, wherever they stand.
func (p *parser) noteSpellings() {
	var widened, once []change
	inCondition := false
	for i, t := range p.tokens {
		switch {
		case t.is(ifWord | thenWord):
			inCondition = t.is(ifWord)
		case t.is(under|over) && !inCondition:
			widened = append(widened, change{t.at, t.end, string(p.plain[t.at]) + "="})
		case t.is(times|divided) && isWordy(p.plain[t.at]):
			p.noteOrderOfWords(i)
		case t.is(reroll) && t.end == t.at+1:
			once = append(once, change{t.at, t.end, "ro"})
		case t.is(numeral) && t.end == t.at+3 && p.at(t.at-1) == ',' && p.plain[t.at] == '0' && isDigit(p.at(t.at-2)):
			p.note(thousandsComma, p.tokens[i-2].at, t.end, p.edit(t.at-1, t.at, ""))
		}
	}
	if widened != nil {
		p.note(inclusive, widened[0].from, widened[0].to, p.edited(widened...))
	}
	if once != nil {
		p.note(rerollsOnce, once[0].from, once[0].to, p.edited(once...))
	}
}

// noteOrderOfWords offers "(2d6+6) times 5" for "2d6+6 times 5", since speech goes from left to right.
func (p *parser) noteOrderOfWords(index int) {
	inSum, first := false, index
	for depth := 0; first > 0; first-- {
		t := p.tokens[first-1]
		if t.is(closeRound | closeCurly) {
			depth++
		} else if t.is(openRound | openCurly) {
			depth--
		}
		if depth < 0 || depth == 0 && t.is(separator|naming|comma|ifWord|thenWord|elseWord|andWord|orWord|notWord) {
			break
		}
		inSum = inSum || depth == 0 && t.is(plus|minus) && first > 1 && p.tokens[first-2].is(anyEnding)
	}
	if from, word := p.tokens[first].at, p.tokens[index]; inSum {
		to := p.tokens[index-1].end
		p.note(mathsOrder, word.at, word.end, p.edited(change{from, from, "("}, change{to, to, ")"}))
	}
}

// noteOtherReadings looks at one pool, and at what follows it.
func (p *parser) noteOtherReadings(dice *pool) {
	sides, isFixed := dice.sides.(*constant)
	end := p.tokens[dice.endToken-1].end
	if isFixed && dice.own == nil && slices.Contains([]number{whole(66), whole(666), whole(88)}, sides.value) {
		p.note(tensAndUnits, dice.at, p.tokens[dice.firstModifier-1].end, p.tensAndUnitsHint(dice, sides.value.n))
	}
	if x, count := p.tokens[dice.endToken], p.tokens[min(dice.endToken+1, len(p.tokens)-1)]; x.is(letterX) && count.is(numeral) && x.at == end && isFixed {
		if face, err := strconv.ParseInt(string(p.plain[count.at:count.end]), 10, 64); err == nil && face <= sides.value.n {
			p.note(xExplodes, x.at, count.end, p.edit(x.at, x.end, "!"))
		}
	}
	modifiers := p.tokens[dice.firstModifier:dice.endToken]
	for i, t := range modifiers {
		switch after := p.tokens[dice.firstModifier+i+1]; {
		case t.is(explode) && after.is(equal) && after.at == t.end:
			p.noteNotEqual(dice, dice.firstModifier+i)
		case t.is(anyKeep) && t.end == t.at+1 && after.is(anyComparison):
			p.note(keepsByTest, t.at, after.end, "")
		}
	}
	if dice.scoring.counts() && len(modifiers) > 1 && modifiers[len(modifiers)-2].is(anyComparison) {
		p.noteAfterTarget(dice.endToken - 1)
	}
}

// statementAround gives the indices of the first token of a token's sum, and of the one that ends its statement.
func (p *parser) statementAround(index int) (first, end int) {
	for first = index; first > 0 && !p.tokens[first-1].is(separator); {
		first--
	}
	return first, index + slices.IndexFunc(p.tokens[index:], func(t token) bool { return t.is(separator | endOfText) })
}

// noteTrailingRepeat offers "6x 4d6" for "4d6 x6". Past 20, or at 10, it is surely a product.
func (p *parser) noteTrailingRepeat(dice *pool) {
	first, end := p.statementAround(dice.endToken - 1)
	if end-2 < dice.endToken || !p.tokens[end-2].is(letterX) || !p.tokens[end-1].is(numeral) {
		return
	}
	x, number, start := p.tokens[end-2], p.tokens[end-1], p.tokens[first].at
	if count, err := strconv.Atoi(string(p.plain[number.at:number.end])); err == nil && count > 1 && count <= 20 && (count != 10 || p.spaced(x) && !p.spaced(number)) {
		p.note(multiplied, x.at, number.end, p.edited(change{start, start, strconv.Itoa(count) + "x "}, change{x.at, number.end, ""}))
	}
}

// noteAfterTarget offers "d20<=(8+4)" for "d20<=8+4".
func (p *parser) noteAfterTarget(index int) {
	_, end := p.statementAround(index)
	after := p.tokens[index+1 : end]
	if len(after) < 2 || !after[0].is(plus|minus|times|divided) || slices.ContainsFunc(after, func(t token) bool { return !t.is(plus | minus | times | divided | numeral | identifier) }) {
		return
	}
	from, to := p.tokens[index].at, after[len(after)-1].end
	p.note(afterTarget, after[0].at, to, p.edit(from, to, "("+p.text(from, to)+")"))
}

func (p *parser) noteNotEqual(dice *pool, index int) {
	before, sign, number := p.tokens[index-1], p.tokens[index], p.tokens[index+2]
	hint := ""
	if index > dice.firstModifier && before.is(reroll|rerollOnce) && number.is(numeral) {
		face := p.text(number.at, number.end)
		hint = p.edit(sign.at, number.end, "<"+face+p.text(before.at, before.end)+">"+face)
	}
	p.note(notEqual, sign.at, sign.end+1, hint)
}

func (p *parser) tensAndUnitsHint(dice *pool, sides int64) string {
	count, isFixed := dice.fixedCount()
	if !isFixed {
		return ""
	}
	end, die := p.tokens[dice.firstModifier-1].end, figure(count).Text+"d"+figure(sides%10).Text
	if dice.firstModifier == dice.endToken && dice.keep == keepAll() && dice.explode == nil && dice.reroll == nil && dice.rerollOnce == nil {
		sum := die + "*10+" + die
		if sides > 100 {
			sum = die + "*100+" + sum
		}
		if first, last := p.statementAround(dice.firstToken); first < dice.firstToken || last > dice.endToken {
			sum = "(" + sum + ")"
		}
		return p.edit(dice.at, end, sum)
	}
	// Modifiers need one die that has those faces.
	var faces []string
	for face := range sides + 1 {
		if text := figure(face).Text; face > sides/10 && !strings.ContainsAny(text, "0123456789"[sides%10+1:]+"0") && len(text) == len(figure(sides).Text) {
			faces = append(faces, text)
		}
	}
	return p.edit(dice.at, end, figure(count).Text+"d{"+strings.Join(faces, ",")+"}")
}
