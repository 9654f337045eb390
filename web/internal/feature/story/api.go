package story

import (
	"encoding/json"
	"math"
	"strings"

	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/words"
)

const maxChoices = 100_000

type runJSON struct {
	Messages  []messageJSON `json:"messages"`
	Choices   []string      `json:"choices"`
	Ended     bool          `json:"ended"`
	Truncated bool          `json:"truncated"`
	Seed      string        `json:"seed"`
	Warnings  []faultJSON   `json:"warnings,omitempty"`
}

type messageJSON struct {
	Speaker string `json:"speaker"`
	Text    string `json:"text"`
}

type faultJSON struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	File    string `json:"file,omitempty"`
}

func (h *handler) runStoryJSON(r *httpx.Request) error {
	body, err := r.JSON()
	if err != nil {
		return err
	}
	if body.Raw("script") == "" {
		return httpx.Missing("script")
	}
	choices, err := parseChoices(body.Text("choices"))
	if err != nil {
		return err
	}
	seed, err := r.ChooseSeed(body.Raw("seed"))
	if err != nil {
		return err
	}
	s, err := h.compile(r, body.Raw("script"))
	if err != nil {
		return err
	}
	result, err := s.Run(httpx.RandomFrom(seed), choices)
	if err != nil {
		return err
	}
	out := runJSON{make([]messageJSON, len(result.Messages)), append([]string{}, result.Choices...), result.Ended, result.Truncated, seed, faultsJSON(r.Page.Language, s.Warnings())}
	for i, line := range result.Messages {
		out.Messages[i] = messageJSON{line.Speaker, line.Text}
	}
	return r.SendJSON(out)
}

func parseChoices(list string) ([]int, error) {
	if list == "" {
		return nil, nil
	}
	if strings.Count(list, ",") >= maxChoices {
		return nil, httpx.Invalid("story.too_many_choices", "limit", maxChoices)
	}
	refusal := httpx.Invalid("story.bad_choices", "typed", words.Excerpt(list))
	var numbers []float64 // some encoders write 2 as 2.0
	if json.Unmarshal([]byte(list), &numbers) != nil {
		return nil, refusal
	}
	choices := make([]int, len(numbers))
	for i, number := range numbers {
		if number != math.Trunc(number) || number < 1 || number > math.MaxInt32 {
			return nil, refusal
		}
		choices[i] = int(number)
	}
	return choices, nil
}
