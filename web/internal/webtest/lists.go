package webtest

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
)

// GeneratorSite has fixed lists beside the shipped ones, so that editing those breaks no golden result.
func GeneratorSite(t *testing.T) *Site {
	t.Helper()
	return NewSite(t, Config{Data: ListFiles(map[string]string{
		"names/marsh/female.txt":            "Marina\nCarisa\nRosalind\nBelinda\nHelena\nSelina",
		"names/marsh/male.txt":              "Roland ^3\nMartin\nAlaric\nOsric",
		"names/marsh/last.txt":              "Ashford\nBlackwood\nHartley\nLockhart\nWoodley",
		"names/odd <b>/male.txt":            `<i>"Al" & Co?#1</i>`,
		"scenarios/marsh/settings.txt":      "You wade into {a place}.\nFog hides the {place}.\nYou wake in {a place}.",
		"scenarios/marsh/objectives.txt":    "{name#1} owes you {2d6*10} crowns.\nFind {name#1} in {1d20+1} days.",
		"scenarios/marsh/antagonists.txt":   "{a place} hides {name#1} from {name#2}.\n{name#2} hunts {name#1}.",
		"scenarios/marsh/complications.txt": "It rains.\nNight falls.\n{name#1} lies.",
		"scenarios/marsh/_place.txt":        "inn\nabbey\nmine",
		"scenarios/bits/settings.txt":       "A ruined tower",
		"scenarios/bits/objectives.txt":     "rescue the *heir*",
		"scenarios/bits/antagonists.txt":    "The Red Baron",
		"scenarios/bits/complications.txt":  "a flood\nyou are late",
		"scenarios/bits/1-big_rewards.txt":  "<b>gold</b>",
		"scenarios/place/settings.txt":      "Aboard a barge",
		"scenarios/碎片/settings.txt":         "一座破庙",
		"scenarios/碎片/objectives.txt":       "{name}请你送信。",
		"scenarios/wild/weather.txt":        "{1000d1000!>1} flies",
		"names.male.txt":                    "Flat",
		"Names.Last.TXT":                    "File",
		"scenario.settings.txt":             "{name} meets {a beast}.",
		"scenario._beast.txt":               "elk",
	})})
}

// ListFiles makes a data folder from paths and their texts.
func ListFiles(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

// PasteLists posts a multipart form. A field whose name ends in _file goes as a file.
func (v *Visitor) PasteLists(path string, fields map[string]string, headers ...string) Reply {
	v.T.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range fields {
		if strings.HasSuffix(name, "_file") {
			file, _ := form.CreateFormFile(name, "list.txt")
			_, _ = file.Write([]byte(value))
		} else {
			_ = form.WriteField(name, value)
		}
	}
	_ = form.Close()
	return v.Send(http.MethodPost, path, &body, append(headers, "Content-Type", form.FormDataContentType())...)
}
