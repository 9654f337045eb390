package character

import (
	"path"
	"slices"
	"strings"

	"github.com/archdemon/archdemon/tools/character"
	"github.com/archdemon/archdemon/web/internal/datadir"
	"github.com/archdemon/archdemon/web/internal/i18n"
	ui "github.com/archdemon/archdemon/web/templates/character"
)

const rulesFolder = "characters"

func loadRules(dir *datadir.Folder) *character.Rules {
	rules, findings := character.ReadRules(readRuleFiles(dir))
	for _, f := range findings {
		if file := path.Join(rulesFolder, f.File); f.IsNote {
			dir.Note(file, f.Line, ui.RuleFinding(f))
		} else {
			dir.Fault(file, f.Line, ui.RuleFinding(f))
		}
	}
	return rules
}

// readRuleFiles puts the files with shipped names first, so that an operator's choices replace ours.
func readRuleFiles(dir *datadir.Folder) []character.File {
	shippedNames := []string{"races.txt", "cultures.txt", "skills.txt", "abilities.txt", "items.txt", "careers.txt"}
	var shipped, own []character.File
	for _, entry := range dir.Entries(rulesFolder) {
		name := path.Join(rulesFolder, entry.Name())
		if entry.IsDir() || !strings.EqualFold(path.Ext(name), ".txt") {
			dir.Note(name, 0, i18n.M("character.file.skipped"))
		} else if data, ok := dir.Read(name, character.MaxFileBytes); ok && slices.Contains(shippedNames, entry.Name()) {
			shipped = append(shipped, character.File{Name: entry.Name(), Data: data})
		} else if ok {
			own = append(own, character.File{Name: entry.Name(), Data: data})
		}
	}
	return append(shipped, own...)
}
