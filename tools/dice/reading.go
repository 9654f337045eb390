package dice

import "strconv"

// Phrase is part of a reading, for a caller to put into its own language. It is
// either Text, to show as it is, or the Key of a message with Args to fill in.
// Later releases may add keys.
type Phrase struct {
	Text string
	Key  string
	Args []Phrase
}

func say(key string, args ...Phrase) Phrase { return Phrase{Key: key, Args: args} }

func figure(n int64) Phrase { return Phrase{Text: strconv.FormatInt(n, 10)} }

func (k kind) key() string {
	return map[kind]string{
		plus: "plus", minus: "minus", times: "times", divided: "divided",
		floorOf: "floor", ceilOf: "ceil", roundOf: "round", absOf: "abs", minOf: "min", maxOf: "max",
		equal: "equal", under: "under", over: "over", atMost: "at_most", atLeast: "at_least",
		lowestFace: "lowest_face", highestFace: "highest_face",
		andWord: "both", orWord: "either",
	}[k]
}

// list joins phrases two at a time, with the message of the given key.
func list(key string, items []Phrase) Phrase {
	if len(items) == 1 {
		return items[0]
	}
	// Halving keeps the cost of wording a long list from growing with its square.
	half := (len(items) + 1) / 2
	return say(key, list(key, items[:half]), list(key, items[half:]))
}

// Reading says how the expression was read, with its modifiers in the order in
// which they apply, and with its labels.
func (e *Expr) Reading() Phrase {
	reading := e.read(e.root)
	if e.repeats > 1 {
		reading = say("repeat", figure(int64(e.repeats)), reading)
	}
	for _, text := range e.labels[nil] {
		reading = say("note", reading, Phrase{Text: text})
	}
	return reading
}

func (e *Expr) read(n node) (reading Phrase) {
	switch n := n.(type) {
	case *constant:
		reading = Phrase{Text: n.value.decimal()}
	case *operation:
		reading = e.readOperation(n)
	case *variable:
		reading = Phrase{Text: n.name}
	case *pool, *group:
		reading = e.readScored(n, nil)
	case *aimed:
		reading = e.readScored(n.subject, new(e.readOperand(n.target)))
	case *choice:
		reading = e.readChoice(n)
	case *line:
		reading = e.readLine(n)
	}
	for _, text := range e.labels[n] {
		reading = say("label", reading, Phrase{Text: text})
	}
	return reading
}

// readScored reads a pool or a group, with the target of its success test if that is rolled.
func (e *Expr) readScored(n node, target *Phrase) Phrase {
	dice, isPool := n.(*pool)
	switch {
	case !isPool:
		g := n.(*group)
		return modified(say("group", e.readAll(g.members)), readSelection(g.keep, g.scoring, target))
	case dice.skill != nil:
		return say("check", figure(*dice.skill))
	default:
		return modified(e.readDice(dice), append(dice.readThrows(), readSelection(dice.keep, dice.scoring, target)...))
	}
}

func (e *Expr) readLine(l *line) Phrase {
	items := make([]Phrase, len(l.statements))
	for i, s := range l.statements {
		if items[i] = e.read(s.value); s.name != "" {
			items[i] = say("named", Phrase{Text: s.name}, items[i])
		}
		if s.repeats > 1 {
			items[i] = say("repeat", figure(int64(s.repeats)), items[i])
		}
		for _, text := range e.labels[s] {
			items[i] = say("note", items[i], Phrase{Text: text})
		}
	}
	return list("and", items)
}

func (e *Expr) readChoice(c *choice) Phrase {
	nested := func(n node) Phrase {
		if inner, isChoice := n.(*choice); isChoice && inner.word != notWord && (inner.word != c.word || c.word == ifWord) {
			return say("brackets", e.read(n))
		}
		return e.read(n)
	}
	switch c.word {
	case ifWord:
		return say("otherwise", say("if", e.read(c.condition), nested(c.yes)), e.read(c.no))
	case andWord:
		return say(c.word.key(), nested(c.condition), nested(c.yes))
	case orWord:
		return say(c.word.key(), nested(c.condition), nested(c.no))
	default:
		return say("not", e.read(c.condition))
	}
}

func (e *Expr) readComparison(o *operation) Phrase {
	key := map[kind]string{
		equal: "is", unequal: "is_not", under: "is_under", over: "is_over", atMost: "is_at_most", atLeast: "is_at_least",
	}[o.kind]
	return say(key, e.read(o.operands[0]), e.read(o.operands[1]))
}

func (e *Expr) readAll(nodes []node) Phrase {
	items := make([]Phrase, len(nodes))
	for i, n := range nodes {
		items[i] = e.read(n)
	}
	return list("and", items)
}

// precedence is 0 for what needs no brackets around it.
func precedence(n node) int {
	if o, ok := n.(*operation); ok && len(o.operands) == 2 {
		return map[kind]int{plus: 1, minus: 1, times: 2, divided: 2}[o.kind]
	}
	return 0
}

// readOperand brackets arithmetic, since words have no precedence.
func (e *Expr) readOperand(n node) Phrase {
	if _, isChoice := n.(*choice); isChoice || precedence(n) > 0 {
		return say("brackets", e.read(n))
	}
	return e.read(n)
}

func (e *Expr) readOperation(o *operation) Phrase {
	switch {
	case o.compares():
		return e.readComparison(o)
	case precedence(o) > 0:
		left := e.readOperand
		if precedence(o.operands[0]) == precedence(o) {
			left = e.read
		}
		return say(o.kind.key(), left(o.operands[0]), e.readOperand(o.operands[1]))
	case o.kind == minus:
		return say("negative", e.readOperand(o.operands[0]))
	default:
		return say(o.kind.key(), e.readAll(o.operands))
	}
}

func (e *Expr) readDice(p *pool) Phrase {
	amount := func(n node) Phrase {
		if _, ok := n.(*constant); ok {
			return e.read(n)
		}
		return say("brackets", e.read(n))
	}
	plain, blank, fudge, own := "dice", "blank_dice", "fudge_dice", "own_dice"
	if count, ok := p.count.(*constant); ok && count.value == whole(1) {
		plain, blank, fudge, own = "die", "blank_die", "fudge_die", "own_die"
	}
	switch {
	case p.own != nil:
		faces := make([]Phrase, len(p.own))
		for i, face := range p.own {
			faces[i] = figure(face)
		}
		return say(own, amount(p.count), list("then", faces))
	case p.mostlyBlank:
		return say(blank, amount(p.count))
	case p.sides == nil:
		return say(fudge, amount(p.count))
	default:
		return say(plain, amount(p.count), amount(p.sides))
	}
}

func modified(subject Phrase, modifiers []Phrase) Phrase {
	if len(modifiers) == 0 {
		return subject
	}
	return say("modified", subject, list("then", modifiers))
}

func readTests(tests ...test) Phrase {
	items := make([]Phrase, len(tests))
	for i, t := range tests {
		if items[i] = say(t.comparison.key()); t.comparison&anyComparison != 0 {
			items[i].Args = []Phrase{figure(t.value)}
		}
	}
	return list("or", items)
}

func (p *pool) readThrows() (modifiers []Phrase) {
	if len(p.reroll) > 0 {
		modifiers = append(modifiers, say("reroll", readTests(p.reroll...)))
	}
	if len(p.rerollOnce) > 0 {
		modifiers = append(modifiers, say("reroll_once", readTests(p.rerollOnce...)))
	}
	if p.explode != nil {
		explosion := say("explode", readTests(*p.explode))
		if p.compound {
			explosion.Key = "compound"
		}
		if p.penetrate {
			explosion = say("penetrate", explosion)
		}
		modifiers = append(modifiers, explosion)
	}
	if p.clamp.lo > -far {
		modifiers = append(modifiers, say("clamp_low", figure(p.clamp.lo)))
	}
	if p.clamp.hi < far {
		modifiers = append(modifiers, say("clamp_high", figure(p.clamp.hi)))
	}
	return modifiers
}

func readSelection(k keep, s scoring, target *Phrase) (modifiers []Phrase) {
	add := func(key string, count, unset int64) {
		if count != unset {
			modifiers = append(modifiers, say(key, figure(count)))
		}
	}
	add("keep_highest", k.highest, keepAll().highest)
	add("keep_lowest", k.lowest, keepAll().lowest)
	add("drop_highest", k.dropHighest, 0)
	add("drop_lowest", k.dropLowest, 0)
	if target != nil {
		modifiers = append(modifiers, say("successes", say(s.success.comparison.key(), *target)))
	} else if s.counts() {
		modifiers = append(modifiers, say("successes", readTests(*s.success)))
	}
	if s.failure != nil {
		modifiers = append(modifiers, say("failures", readTests(*s.failure)))
	}
	return modifiers
}
