package shelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/archdemon/archdemon/internal/work"
)

func sample(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func zipOf(files ...string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for file := range slices.Chunk(files, 2) {
		w, _ := archive.Create(file[0])
		_, _ = io.WriteString(w, file[1])
	}
	_ = archive.Close()
	return out.Bytes()
}

func TestAnExportAndTheGoldenOneOpenWhole(t *testing.T) {
	want, _ := ReadItems(sample(t, "items.json"))
	fresh, err := Export(t.Context(), want, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	spent, _ := Export(work.Allow(t.Context(), 1), want, time.Now())
	for name, zipped := range map[string][]byte{"fresh": fresh, "golden": sample(t, "version-1.zip"), "with no budget": spent} {
		if got, err := Import(zipped); err != nil || len(got) != 8 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	archive, _ := zip.NewReader(bytes.NewReader(fresh), int64(len(fresh)))
	var paths []string
	for _, file := range archive.File {
		paths = append(paths, file.Name)
	}
	const layout = "names/English 2/female.txt names/English 2/last.txt names/English 2/male.txt scenarios/Loot/Loot.txt " +
		"scenarios/Road/Road.txt scenarios/Road/_Loot.txt shelf.json stories/Old Mill.txt"
	if got := strings.Join(paths, " "); got != layout {
		t.Errorf("got the files %s", got)
	}
}

func TestAPackKeepsATablesDiceAndReferences(t *testing.T) {
	for source, want := range map[string]string{
		"# Road\nfind [[max(1d6,1d4)]] gems": `"find {max(1d6,1d4)} gems"`,
		"# Road\nworth 2d6 x 1,000 gp":       "worth {2d6 * 1000} gp",
		"# Road\n{A beast} waits.":           "{A beast} waits.",
		"# Road\nsee {वनों}\n# वनों\noaks":   "see {वनों}",
	} {
		zipped, _ := Export(t.Context(), []Item{{Kind: "table", Name: "Road", Text: source}, {Kind: "table", Name: "Beast", Text: "elk"}}, time.Now())
		archive, _ := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
		if got, err := fs.ReadFile(archive, "scenarios/Road/Road.txt"); string(got) != "name,weight\n"+want+",1\n" {
			t.Errorf("%q: got %q and %v, want %s", source, got, err, want)
		}
	}
}

func TestEveryExportCanBeImported(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	random, full := rand.New(rand.NewPCG(1, 2)), make([]Item, 60)
	for i := range full {
		names := bytes.Repeat([]byte{'\n'}, 90_000)
		for at := range names {
			if at%60 != 0 {
				names[at] = letters[random.IntN(len(letters))]
			}
		}
		full[i] = Item{Kind: "names", Name: "Folk", Text: string(names)}
	}
	for name, items := range map[string][]Item{
		"a full shelf":              full,
		"one name in two spellings": {{Kind: "story", Name: "\ud55c", Text: "MB: a"}, {Kind: "story", Name: "\u1112\u1161\u11ab", Text: "MB: b"}},
	} {
		zipped, _ := Export(t.Context(), items, time.Now())
		if got, err := Import(zipped); err != nil || len(zipped) > MaxBytes || !reflect.DeepEqual(got, items) {
			t.Errorf("%s: got %d items and %v from %d bytes", name, len(got), err, len(zipped))
		}
	}
}

func TestImportRefusesAllOrNothing(t *testing.T) {
	const sound = `{"version": 1, "items": [{"kind": "story", "name": "a", "files": ["stories/a.txt"]}]}`
	if items, err := Import(zipOf("mine/shelf.json", sound, `mine\stories\a.txt`, "MB: b\r\n", "__MACOSX/mine/._x", "", "mine/.DS_Store", "")); err != nil || items[0].Text != "MB: b\n" {
		t.Errorf("zipped again by hand: got %v, %v", items, err)
	}
	for _, c := range []struct {
		zipped []byte
		want   Cause
	}{
		{[]byte("Fog"), notAZip},
		{sample(t, "version-1.zip")[:500], notAZip},
		{zipOf("a.txt", ""), noIndex},
		{zipOf("shelf.json", sound), damaged},
		{zipOf("shelf.json", "{"), damaged},
		{zipOf("shelf.json", `{"version": 2, "items": 7}`), newer},
		{zipOf("shelf.json", sound, "stories/a.txt", "MB: a", "photo.jpg", ""), foreignFile},
		{zipOf("shelf.json", sound, "../a.txt", ""), badPath},
		{zipOf("shelf.json", sound, "stories/a.txt", strings.Repeat(" ", MaxUnpacked)), tooMuch},
		{zipOf("shelf.json", `{"version": 1, "items": [`+strings.Repeat("{},", MaxItems)+"{}]}"), tooMuch},
		{zipOf("shelf.json", `{"version": 1, "items": [{"kind": "result", "text": "a", "link": "//other.test"}]}`), badItem},
	} {
		_, err := Import(c.zipped)
		if bad, ok := errors.AsType[*Error](err); !ok || bad.Cause != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(sample(f, "version-1.zip"), false)
	f.Add(append([]byte(`{"version": 1,`), sample(f, "items.json")[1:]...), true)
	f.Fuzz(func(t *testing.T, input []byte, isIndex bool) {
		if isIndex { // a checksum would stop nearly every change from reaching the index
			input = zipOf(indexFile, string(input))
		}
		items, err := Import(input)
		if err != nil {
			return
		}
		zipped, err := Export(work.Allow(t.Context(), 1e7), items, time.Time{})
		if again, againErr := Import(zipped); err != nil || againErr != nil || !reflect.DeepEqual(again, items) {
			t.Errorf("%v came back as %v, %v, %v", items, again, err, againErr)
		}
	})
}
