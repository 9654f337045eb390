package list

import (
	"strings"

	"github.com/archdemon/archdemon/internal/text"
)

// Read finds the lists in a file or a paste. Its error is an *Error.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, &Error{Cause: TooLarge}
	}
	var file File
	decoded, guess := text.Decode(data)
	if guess != "" {
		file.Notes = append(file.Notes, Note{Cause: GuessedEncoding, Text: guess})
	}
	var entries []Entry
	for number, line := range text.Lines(decoded) {
		if !strings.HasPrefix(line, "#") {
			entries = append(entries, Entry{Text: strings.TrimSpace(line), Weight: 1, Line: number})
		}
	}
	if entries = merge(entries); len(entries) == 0 {
		return File{}, &Error{Cause: Empty}
	}
	file.Lists = []List{{Entries: entries}}
	return file, nil
}
