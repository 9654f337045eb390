package web

import (
	"encoding/json"
	"math"
	"net/http"
	"strings"

	"github.com/archdemon/archdemon/web/internal/view"
)

const maxStoryChoices = 100_000

type storyRunJSON struct {
	Messages  []storyMessageJSON `json:"messages"`
	Choices   []string           `json:"choices"`
	Ended     bool               `json:"ended"`
	Truncated bool               `json:"truncated"`
	Seed      string             `json:"seed"`
}

type storyMessageJSON struct {
	Speaker string `json:"speaker"`
	Text    string `json:"text"`
}

type storyFaultJSON struct {
	Line    int    `json:"line"`
	Message string `json:"message"`
	File    string `json:"file,omitempty"`
}

func runStoryJSON(req *request) error {
	body, err := req.readJSON()
	if err != nil {
		return err
	}
	if body.raw("script") == "" {
		return refuseField("script", "")
	}
	choices, err := parseStoryChoices(body.text("choices"))
	if err != nil {
		return err
	}
	seed, err := req.chooseSeed(body.raw("seed"))
	if err != nil {
		return err
	}
	s, err := req.stories.Compile([]byte(body.raw("script")), req.page.Code)
	if err != nil {
		return err
	}
	result, err := s.Run(randomFrom(seed), choices)
	if err != nil {
		return err
	}
	out := storyRunJSON{make([]storyMessageJSON, len(result.Messages)), append([]string{}, result.Choices...), result.Ended, result.Truncated, seed}
	for i, line := range result.Messages {
		out.Messages[i] = storyMessageJSON{line.Speaker, line.Text}
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}

func parseStoryChoices(list string) ([]int, error) {
	if list == "" {
		return nil, nil
	}
	if strings.Count(list, ",") >= maxStoryChoices {
		return nil, refuse(http.StatusBadRequest, "story.too_many_choices", "limit", maxStoryChoices)
	}
	refusal := refuse(http.StatusBadRequest, "story.bad_choices", "typed", view.Excerpt(list))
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
