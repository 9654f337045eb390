package dice

// Verdict is how a test came out.
type Verdict string

// Any test is a Success or a Failure. A percentile check has the other grades too.
const (
	Critical Verdict = "critical"
	Extreme  Verdict = "extreme"
	Hard     Verdict = "hard"
	Success  Verdict = "success"
	Failure  Verdict = "failure"
	Fumble   Verdict = "fumble"
)

// Grade is the rolls of a percentile check that share a verdict.
type Grade struct {
	Verdict   Verdict
	Low, High int
	P         float64
}

// Grades lists the grades that a percentile check can get, best first. Of a line, it is about
// the last result. It is nil for any other expression.
func (e *Expr) Grades() (grades []Grade) {
	last := e.root
	if l, isLine := last.(*line); isLine {
		last = l.last()
	}
	dice, isPool := last.(*pool)
	if !isPool || dice.skill == nil {
		return nil
	}
	for face := 1; face <= 100; face++ {
		if verdict := gradeOf(int64(face), *dice.skill); face == 1 || verdict != grades[len(grades)-1].Verdict {
			grades = append(grades, Grade{Verdict: verdict, Low: face})
		}
		grade := &grades[len(grades)-1]
		grade.High, grade.P = face, float64(face-grade.Low+1)/100
	}
	return grades
}

func gradeOf(face, skill int64) Verdict {
	switch {
	case face == 1:
		return Critical
	case face == 100 || face >= 96 && skill < 50:
		return Fumble
	case face <= skill/5:
		return Extreme
	case face <= skill/2:
		return Hard
	case face <= skill:
		return Success
	default:
		return Failure
	}
}

// parseCheck reads a skill, and makes a d100 test that 1 always passes and 100 always fails.
func (p *parser) parseCheck() node {
	word, first := p.take(), p.peek()
	sum := p.parseSum()
	if p.err != nil {
		return nil
	}
	value, isFixed := fixedValue(sum)
	if !isFixed || value.sign() < 0 || value.compare(whole(maxSkill)) > 0 {
		p.fail(needsSkill, first)
		return nil
	}
	skill := value.floor().n
	dice := &pool{
		located: located{word.at}, count: p.constant(word, whole(1)), sides: p.constant(word, whole(100)), clamp: span{-far, far}, keep: keepAll(),
		scoring: scoring{success: &test{comparison: atMost, value: span{1, 99}.nearest(skill)}}, skill: &skill,
	}
	walkTree(sum, func(n node) {
		for _, text := range p.labelled[n] {
			p.label(dice, text)
		}
	})
	return dice
}

// judge gives a roll of a node that counts its verdict, if that node tests one die or one total.
func (roll *Roll) judge(n node, tested number) {
	if roll.Counted = true; scoringOf(n).failure != nil {
		return
	}
	if a, isAimed := n.(*aimed); isAimed {
		n = a.subject
	}
	var kept interval
	dice, isPool := n.(*pool)
	if !isPool {
		size := int64(len(n.(*group).members))
		kept = n.(*group).keep.keptRange(span{size, size})
	} else if count, isFixed := dice.fixedCount(); isFixed {
		sizes := span{count, count}
		if dice.explode != nil && !dice.compound {
			sizes.hi = far
		}
		kept = dice.keep.keptRange(sizes)
	}
	if kept != between(1, 1) {
		return
	}
	roll.Tested, roll.Verdict = tested.float(), Failure
	if isPool && dice.skill != nil {
		roll.Verdict = gradeOf(tested.n, *dice.skill)
	} else if roll.Total == 1 {
		roll.Verdict = Success
	}
}
