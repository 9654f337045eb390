package web

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/view"
)

const (
	characterFolder = "characters"
	// Far above the fullest form, so that an overlong name or amount gets its own message.
	maxCharacterBody = 64 << 10
)

type characters struct {
	rules *character.Rules
}

// A long code's QR code is what makes the sheet costly.
func (s *server) characterRoutes(r chi.Router) {
	r.Get("/character", s.handle(costly(maxBodyBytes, showCharacter)))
	r.Post("/character/edit", s.handle(costly(maxCharacterBody, editCharacter)))
	r.Get("/api/v1/character", s.handle(openCharacterJSON))
	r.Post("/api/v1/character/new", s.handle(rollCharacterJSON))
}

func explainCharacter(p view.Page, err error) *problem {
	bad, ok := errors.AsType[*character.Error](err)
	if !ok {
		return nil
	}
	refusal := refuse(http.StatusBadRequest, "problem.verbatim", p.CharacterCause(bad, bad.ID))
	refusal.extra = map[string]any{"cause": bad.Cause}
	return refusal
}

func loadCharacters(files fs.FS, words view.Page) (characters, []finding) {
	ruleFiles, findings := readRuleFiles(files, words)
	rules, inRules := character.ReadRules(ruleFiles)
	for _, f := range inRules {
		findings = append(findings, finding{file: path.Join(characterFolder, f.File), line: f.Line, detail: words.RuleFinding(f), isNote: f.IsNote})
	}
	return characters{rules: rules}, findings
}

// readRuleFiles puts the files with shipped names first, so that an operator's choices replace ours.
func readRuleFiles(files fs.FS, words view.Page) (ruleFiles []character.File, findings []finding) {
	entries, err := fs.ReadDir(files, characterFolder)
	if err != nil {
		return nil, []finding{{file: characterFolder, detail: err.Error()}}
	}
	shipped := []string{"races.txt", "cultures.txt", "skills.txt", "abilities.txt", "items.txt", "careers.txt"}
	var own []character.File
	for _, entry := range entries {
		name := path.Join(characterFolder, entry.Name())
		if entry.IsDir() || !strings.EqualFold(path.Ext(name), ".txt") {
			findings = append(findings, finding{file: name, detail: words.T("character.file.skipped"), isNote: true})
			continue
		}
		data, err := readRuleFile(files, name)
		switch file := (character.File{Name: entry.Name(), Data: data}); {
		case err != nil:
			findings = append(findings, finding{file: name, detail: err.Error()})
		case slices.Contains(shipped, file.Name):
			ruleFiles = append(ruleFiles, file)
		default:
			own = append(own, file)
		}
	}
	return append(ruleFiles, own...), findings
}

// readRuleFile reads no more than it takes to see that a file is too large.
func readRuleFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, character.MaxFileBytes+1))
}
