package web

import (
	"net/http"

	"github.com/archdemon/archdemon/tools/list"
)

type listsJSON struct {
	Lists []listJSON `json:"lists"`
	Notes []string   `json:"notes"`
}

type listJSON struct {
	Name    string      `json:"name"`
	Entries []entryJSON `json:"entries"`
}

type entryJSON struct {
	Text   string  `json:"text"`
	Chance float64 `json:"chance"`
}

func parseListsJSON(req *request) error {
	body, err := req.readBody()
	if err != nil {
		return err
	}
	file, err := list.Read(body)
	if err != nil {
		return err
	}
	out := listsJSON{Lists: make([]listJSON, len(file.Lists)), Notes: make([]string, len(file.Notes))}
	for i, l := range file.Lists {
		entries, total := make([]entryJSON, len(l.Entries)), l.TotalWeight()
		for j, entry := range l.Entries {
			entries[j] = entryJSON{Text: entry.Text, Chance: entry.Weight / total}
		}
		out.Lists[i] = listJSON{Name: l.Name, Entries: entries}
	}
	for i, note := range file.Notes {
		out.Notes[i] = req.page.ListNote(note)
	}
	return req.sendJSON(http.StatusOK, "application/json", out)
}
