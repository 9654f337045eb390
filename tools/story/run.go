package story

import "math/rand/v2"

// The limits on what Run returns.
const (
	maxMessages  = 10_000
	maxTextBytes = 2 << 20 // of speakers and messages together
)

// Result is how far a Run came.
type Result struct {
	Messages []Line
	Choices  []string // the menu at which the choices ran out
	Ended    bool
	// Truncated means that it stopped at 10,000 messages or 2 MiB of text.
	Truncated bool
}

// Run plays from the start without waiting, until the story ends or needs one more
// choice than it was given. Errors are of type *Error or *ChoiceError.
func (s *Story) Run(random *rand.Rand, choices []int) (Result, error) {
	var result Result
	p, err := s.Start(random)
	for textBytes := 0; err == nil; {
		choice := 0
		switch p.current().shows {
		case End:
			result.Ended = true
			return result, nil
		case Message:
			line := p.Beat().Line
			// A variable's value may be shorter than its name, which still had to be read.
			textBytes += max(len(line.Speaker), len(s.instruction(p.speaker).text)) + max(len(line.Text), len(p.current().text))
			if result.Truncated = len(result.Messages) == maxMessages || textBytes > maxTextBytes; result.Truncated {
				return result, nil
			}
			result.Messages = append(result.Messages, line)
		case Menu:
			if len(choices) == 0 {
				result.Choices = p.Beat().Choices
				return result, nil
			}
			choice, choices = choices[0], choices[1:]
			p.work += stepEffort * len(p.menu())
		}
		var taken place
		if taken, err = p.taken(choice); err == nil {
			err = p.leave(taken)
		}
	}
	return Result{}, err
}
