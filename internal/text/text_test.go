package text

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	for data, want := range map[string][2]string{
		"Zoë\r\n沈\ra\n":                   {"Zoë\n沈\na\n", ""},
		"\uFEFFa":                         {"a", ""},
		"\xff\xfeZ\x00\xeb\x00\r\x00":     {"Zë\n", ""},
		"\xfe\xff\x00Z\x00\xeb":           {"Zë", ""},
		"MB: \xc4\xe3\xba\xc3":            {"MB: 你好", "GB18030"},
		"Ren\xe9e":                        {"Renée", "Windows-1252"},
		"Concei\xe7\xe3o":                 {"Conceição", "Windows-1252"},
		"\x93Hi\x94 \x96 5 \x80 and \xbd": {"“Hi” – 5 € and ½", "Windows-1252"},
	} {
		if text, guess := Decode([]byte(data)); [2]string{text, guess} != want {
			t.Errorf("%q: got %q and %q, want %q", data, text, guess, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00\x00\xd8", "\xc4\xe3\xba\xc3", "\xef\xbb\xbf\xff"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, _ := Decode(data)
		if again, guess := Decode([]byte(text)); !utf8.ValidString(text) || strings.Contains(text, "\r") || again != text || guess != "" {
			t.Errorf("got %q, and then %q", text, again)
		}
	})
}
