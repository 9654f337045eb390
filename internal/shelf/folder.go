package shelf

import (
	"cmp"
	"context"
	"encoding/csv"
	"io/fs"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/archdemon/archdemon/data"
	"github.com/archdemon/archdemon/internal/tables"
	"github.com/archdemon/archdemon/internal/text"
	"github.com/archdemon/archdemon/internal/work"
	"github.com/archdemon/archdemon/tools/list"
	"github.com/archdemon/archdemon/tools/names"
	"github.com/archdemon/archdemon/tools/scenario"
	"github.com/archdemon/archdemon/tools/story"
)

// What each step takes of the budget. A file's also keeps their number under maxFiles.
const (
	fileEffort   = 100_000
	scriptEffort = 600 // for each byte
	packEffort   = 600 // for each byte
)

// mostTableBytes is more than a budget can lay out. Reading further tables would only leave none for the other kinds.
const mostTableBytes = 512 << 10

// mostCopiedBytes keeps the zip of the fullest shelf within MaxBytes, so that it can be imported.
const mostCopiedBytes = 1 << 20

// folder lays items out as a data folder.
type folder struct {
	files map[string]string
	taken map[string]bool // each folder's names, as a server compares them
	// tables holds each item's tables by its text, and byName those that any other may name.
	tables map[string][]tables.Table
	byName map[string]tables.Table
	copied int // bytes in files that repeat the index
}

func newFolder(ctx context.Context, items []Item) *folder {
	f := &folder{files: map[string]string{}, taken: map[string]bool{"stories/edit": true}, tables: map[string][]tables.Table{}, byName: map[string]tables.Table{}}
	// A file with a shipped name would replace ours.
	for _, top := range data.Folders() {
		entries, _ := fs.ReadDir(data.Files(), top) // they are embedded
		for _, entry := range entries {
			name, _, _ := strings.Cut(entry.Name(), ".")
			f.taken[top+"/"+name] = true
		}
	}
	room := mostTableBytes
	for _, item := range items {
		if item.Kind != "table" || len(item.Text) > room {
			continue
		}
		room -= len(item.Text)
		if file, err := list.ReadContext(ctx, []byte(item.Text), nil); err == nil {
			all := tables.Of(file)
			for i := range all {
				all[i].Name = cmp.Or(all[i].Name, item.Name)
				f.byName[strings.ToLower(fileName(all[i].Name))] = all[i]
			}
			f.tables[item.Text] = all
		}
	}
	return f
}

func (f *folder) place(ctx context.Context, item *Item) {
	item.Files = nil
	var top string
	var files map[string]string // by the rest of their paths
	switch item.Kind {
	case "story":
		top, files = "stories", storyFiles(ctx, item.Text)
	case "names":
		top, files = "names", nameFiles(ctx, item)
	case "table":
		top, files = "scenarios", f.packFiles(ctx, f.tables[item.Text])
	}
	copied := f.copied
	for _, content := range files {
		if item.Kind != "story" {
			copied += len(content)
		}
	}
	if len(files) == 0 || copied > mostCopiedBytes || !work.Of(ctx).Spend(fileEffort*len(files)) {
		return
	}
	f.copied = copied
	name := fileName(item.Name)
	for number := 2; f.taken[top+"/"+story.NameOf(name)]; number++ {
		name = fileName(item.Name) + " " + strconv.Itoa(number)
		work.Of(ctx).Spend(fileEffort / 100)
	}
	f.taken[top+"/"+story.NameOf(name)] = true
	for _, rest := range slices.Sorted(maps.Keys(files)) {
		f.files[top+"/"+name+rest], item.Files = files[rest], append(item.Files, top+"/"+name+rest)
	}
	if item.Kind == "story" {
		item.Text = ""
	}
}

var (
	notInAName  = regexp.MustCompile(`(?:[^\p{L}\p{M}\p{N}'-]\p{M}*)+`) // a mark goes with what it is on
	windowsName = regexp.MustCompile(`(?i)^(?:con|prn|aux|nul|com\d|lpt\d|)$`)
	reference   = regexp.MustCompile(`(?i)[{｛](?:an? )?([^{}｛｝#]+)`)
)

// fileName is a name that every system can unpack, in the form that Import compares.
func fileName(name string) string {
	const longest = 50
	letters := []rune(notInAName.ReplaceAllString(norm.NFC.String(name), " "))
	if name = strings.Trim(string(letters[:min(len(letters), longest)]), " '-"); windowsName.MatchString(name) {
		return strings.TrimSpace("kept " + name)
	}
	return name
}

func storyFiles(ctx context.Context, script string) map[string]string {
	// A file is read back with its line ends mended, which must change nothing.
	if decoded, _ := text.Decode([]byte(script)); decoded != script || !work.Of(ctx).Spend(scriptEffort*len(script)) {
		return nil
	}
	if _, err := new(story.Library).Compile([]byte(script), ""); err != nil {
		return nil
	}
	return map[string]string{".txt": script}
}

// nameFiles offers the given names for either gender, since a pasted list has none.
func nameFiles(ctx context.Context, item *Item) map[string]string {
	files := map[string]string{}
	for name, source := range map[string]string{"/female.txt": item.Text, "/male.txt": item.Text, "/last.txt": item.Family} {
		if strings.TrimSpace(source) == "" {
			continue
		}
		if file, err := list.ReadContext(ctx, []byte(source), nil); err != nil || names.Check(file.All()) != nil {
			return nil
		}
		files[name] = source
	}
	return files
}

// packFiles makes each table a part of a pack, and adds the other kept tables that they name.
func (f *folder) packFiles(ctx context.Context, own []tables.Table) map[string]string {
	files, lists, has := map[string]string{}, map[string]list.List{}, map[string]bool{}
	var queue []tables.Table
	add := func(t tables.Table) {
		if key := strings.ToLower(fileName(t.Name)); !has[key] {
			has[key], queue = true, append(queue, t)
		}
	}
	for _, t := range own {
		add(t)
	}
	for i := 0; i < len(queue); i++ { // it grows on the way
		name, written := fileName(queue[i].Name), asCSV(ctx, queue[i])
		if queue[i].IsHidden() {
			name = "_" + name
		}
		file, err := list.ReadContext(ctx, []byte(written), nil)
		if err != nil {
			return nil
		}
		files["/"+name+".txt"], lists[name] = written, file.All()
		for _, match := range reference.FindAllStringSubmatch(written, -1) {
			if other, found := f.byName[strings.ToLower(fileName(match[1]))]; found {
				other.Name = "_" + other.Name
				add(other)
			}
		}
	}
	if _, err := scenario.New(lists, func(*rand.Rand) string { return "" }); err != nil {
		return nil
	}
	return files
}

// asCSV is "" once the budget has run out.
func asCSV(ctx context.Context, t tables.Table) string {
	records := [][]string{{"name", "weight"}}
	for _, entry := range t.List(" — ").Entries {
		if !work.Of(ctx).Spend(packEffort * (len(entry.Text) + len(t.Name))) {
			return ""
		}
		records = append(records, []string{tables.InBraces(ctx, entry.Text), strconv.FormatFloat(entry.Weight, 'f', -1, 64)})
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(records) // a builder takes any write
	return out.String()
}
