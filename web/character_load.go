package web

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/view"
)

const characterFolder = "characters"

type characters struct {
	rules *character.Rules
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
		data, err := readAtMost(files, name, character.MaxFileBytes+1)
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

func (c *characters) openSheet(pasted string) (code, name, path string, err error) {
	sheet := view.CharacterPage{Rules: c.rules}
	err = sheet.Open(pasted)
	return sheet.Code, sheet.Character.Name, sheet.Address(), err
}
