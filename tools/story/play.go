package story

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/archdemon/archdemon/internal/work"
)

// Work is counted, not timed, so that a script fares alike on every machine. The
// unit is the dice package's, and the budget is for one call of Start, Next or Run.
const (
	workBudget    = 400_000_000
	stepEffort    = 20
	formulaEffort = 300
	letterEffort  = 10  // one byte of a formula
	parseEffort   = 300 // one byte of a formula that was not kept
)

const maxTranscript = 20

// Kind is what a story waits on.
type Kind string

// The kinds of Beat.
const (
	Message Kind = "message"
	Menu    Kind = "menu"
	Pause   Kind = "pause"
	End     Kind = "end"
)

// Beat is what the player sees.
type Beat struct {
	Kind Kind
	// Line is the message. A Menu and the End keep the one just before them, if there was one.
	Line
	Scene    string // the caption
	Backdrop string // such as "town", or "" before any scene has named one
	Choices  []string
	Wait     time.Duration
}

// Line is a message, or in a transcript, a choice that was taken.
type Line struct {
	Speaker string // "" for the narrator
	Text    string
	Chosen  bool
}

// ChoiceError is a choice that the story does not offer.
type ChoiceError struct {
	Choice, Offered int
}

func (e *ChoiceError) Error() string {
	return fmt.Sprintf("story: choice %d is not among the %d offered", e.Choice, e.Offered)
}

// place is one instruction of a Story.
type place struct{ script, index int }

// Play is a story, paused at a Beat. It never changes: Next returns another.
type Play struct {
	story  *Story
	random rand.PCG
	turn   int
	values []int64
	calls  []place
	past   []memory // oldest first

	at, speaker, scene, backdrop place
	quietSteps                   int // since the last message or menu

	// At a Menu: the choices whose tests hold, and the source of chance after those tests.
	offered   []place
	afterMenu rand.PCG

	// These matter only while it runs.
	next     place
	work     int
	reported int // how much of the work the request's budget knows of
}

// memory is a line of the transcript.
type memory struct {
	at, speaker place
	values      []int64
}

// WithContext returns the story for use in one goroutine. Its Plays stop with the context's error soon after that ends.
func (s *Story) WithContext(ctx context.Context) *Story {
	bound := *s
	bound.shared = work.Of(ctx)
	return &bound
}

func (s *Story) newPlay() *Play { return &Play{story: s, values: make([]int64, len(s.slots))} }

// Start plays to the first Beat. It draws two numbers from random, and they fix all
// the dice of the Play. Its errors are of type *Error.
func (s *Story) Start(random *rand.Rand) (*Play, error) {
	p := s.newPlay()
	p.random.Seed(random.Uint64(), random.Uint64())
	if err := p.runFrom(place{index: firstIndex}); err != nil {
		return nil, err
	}
	return p, nil
}

// Next plays to the following Beat. At a Menu, choice counts from 1; elsewhere it is
// ignored. The End stays the End. Errors are of type *Error or *ChoiceError.
func (p *Play) Next(choice int) (*Play, error) {
	if p.current().shows == End {
		return p, nil
	}
	left, err := p.taken(choice)
	if err != nil {
		return nil, err
	}
	next := *p
	next.work, next.reported = 0, 0
	next.turn, next.values, next.calls = p.turn+1, slices.Clone(p.values), slices.Clone(p.calls)
	if p.current().shows != Pause {
		next.past = slices.Concat(p.past[max(0, len(p.past)-maxTranscript+1):], []memory{{left, p.speaker, p.values}})
	}
	if err := next.leave(left); err != nil {
		return nil, err
	}
	return &next, nil
}

// taken is the instruction by which the player leaves this Beat.
func (p *Play) taken(choice int) (place, error) {
	if p.current().shows != Menu {
		return p.at, nil
	}
	if offered := len(p.offered); choice < 1 || choice > offered {
		return place{}, &ChoiceError{choice, offered}
	}
	return p.offered[choice-1], nil
}

func (p *Play) leave(taken place) error {
	if in := p.story.instruction(taken); in.shows == Menu {
		p.random = p.afterMenu
		return p.runFrom(place{taken.script, in.target})
	}
	return p.runFrom(place{taken.script, taken.index + 1})
}

// runFrom runs instructions until one shows something.
func (p *Play) runFrom(start place) error {
	for p.at = start; ; p.at = p.next {
		for p.at.index == len(p.story.scripts[p.at.script].code) {
			p.returnFromScript()
		}
		in := p.current()
		p.work, p.quietSteps = p.work+stepEffort, p.quietSteps+1
		if err := p.checkWork(); err != nil {
			return err
		}
		if in.shows == Menu {
			if err := p.openMenu(); err != nil {
				return err
			} else if p.offered == nil {
				p.random, p.next = p.afterMenu, place{p.at.script, p.at.index + len(p.menu())}
				continue
			}
		}
		if in.shows != "" {
			if in.shows != Pause {
				p.quietSteps = 0
			}
			return nil
		}
		p.next = place{p.at.script, p.at.index + 1}
		if err := in.run(p, in); err != nil {
			return err
		}
	}
}

func (p *Play) checkWork() error {
	if p.work > workBudget && p.current().shows != End {
		return p.stop(tooMuchWork, "")
	}
	if !p.story.shared.Spend(p.work - p.reported) {
		return p.story.shared.Err()
	}
	p.reported = p.work
	return nil
}

func (p *Play) returnFromScript() {
	if len(p.calls) == 0 {
		p.at = place{}
		return
	}
	p.at, p.calls = p.calls[len(p.calls)-1], p.calls[:len(p.calls)-1]
	p.at.index++
}

func (p *Play) stop(cause Cause, typed string) error {
	return &Error{Faults: []Fault{p.story.scripts[p.at.script].fault(mention{p.current().line, typed}, cause)}}
}

func (s *Story) instruction(at place) *instruction { return &s.scripts[at.script].code[at.index] }

func (p *Play) current() *instruction { return p.story.instruction(p.at) }

func (p *Play) menu() []instruction {
	code, size := p.story.scripts[p.at.script].code[p.at.index:], 1
	for size < len(code) && code[size].joinsMenu {
		size++
	}
	return code[:size]
}

// Story is the story being played, which Library.Resume may have found in another language.
func (p *Play) Story() *Story { return p.story }

// Turn counts the Beats that have passed.
func (p *Play) Turn() int { return p.turn }

// Beat returns what is on show.
func (p *Play) Beat() Beat {
	in := p.current()
	b := Beat{Kind: in.shows, Scene: p.story.instruction(p.scene).text, Backdrop: p.story.instruction(p.backdrop).name, Wait: in.wait}
	if b.Kind == Message {
		b.Line = p.story.line(memory{p.at, p.speaker, p.values})
	} else if last := len(p.past) - 1; b.Kind != Pause && last >= 0 && p.story.instruction(p.past[last].at).shows == Message {
		b.Line = p.story.line(p.past[last])
	}
	if b.Kind == Menu {
		for _, choice := range p.offered {
			b.Choices = append(b.Choices, p.story.fill(p.story.instruction(choice).text, p.values))
		}
	}
	return b
}

// Transcript returns up to 20 of the messages and choices before this Beat, oldest first.
func (p *Play) Transcript() []Line {
	lines := make([]Line, len(p.past))
	for i, m := range p.past {
		lines[i] = p.story.line(m)
	}
	return lines
}

func (s *Story) line(m memory) Line {
	in := s.instruction(m.at)
	if in.shows == Menu {
		return Line{Text: s.fill(in.text, m.values), Chosen: true}
	}
	line := Line{Speaker: s.instruction(m.speaker).text, Text: s.fill(in.text, m.values)}
	if s.instruction(m.speaker).fills {
		line.Speaker = s.fill(line.Speaker, m.values)
	}
	return line
}
