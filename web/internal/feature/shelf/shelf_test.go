package shelf_test

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/archdemon/archdemon/internal/shelf"
	"github.com/archdemon/archdemon/web"
	. "github.com/archdemon/archdemon/web/internal/webtest"
)

func zipOf(name, content string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	file, _ := archive.Create(name)
	_, _ = io.WriteString(file, content)
	_ = archive.Close()
	return out.String()
}

// serveUnpacked starts a site with an export as its data folder, which must have no fault.
func serveUnpacked(t *testing.T, zipped []byte) *Visitor {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, archive); err != nil {
		t.Fatal(err)
	}
	if notes, err := web.Check(os.DirFS(folder)); err != nil || len(notes) > 0 {
		t.Fatalf("the check found %v, and noted %q", err, notes)
	}
	return NewSite(t, Config{Data: os.DirFS(folder)}).Visit(t)
}

func TestAnExportIsADataFolderAndComesBackWhole(t *testing.T) {
	const items = `{"items": [
		{"kind": "table", "name": "Road", "text": "# Road\nfind {loot}"},
		{"kind": "table", "name": "Loot", "binder": "Mill", "text": "a key"},
		{"kind": "table", "name": "Lost", "text": "find {nothing}"},
		{"kind": "names", "name": "Marsh", "text": "Ada", "family": "Reed"},
		{"kind": "story", "name": "Old Mill", "text": "MB: It turns."},
		{"kind": "story", "name": "Faulty", "text": "GOTO: nowhere"}]}`
	v := NewSite(t, Config{}).Visit(t)
	zipped := v.PostJSON("/shelf/export", items).WantStatus(http.StatusOK)
	Equal(t, "type", zipped.Header.Get("Content-Type"), "application/zip")
	WantFields(t, v.Send(http.MethodPost, "/shelf/import", strings.NewReader(zipped.Body)).JSON(), items)

	served := serveUnpacked(t, []byte(zipped.Body))
	served.Get("/story/old-mill").WantText("#message", "It turns.")
	Contains(t, "the pack", served.Get("/scenario?pack=Road").Text(".telling"), "find a key")
	served.Get("/names?set=Marsh&count=1").WantText(".batch b", "Ada Reed")
}

func TestARefusedImportNamesItsCause(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	for body, says := range map[string]string{
		"Fog":                                 "not a zip",
		zipOf("a.txt", ""):                    "no shelf.json",
		zipOf("../a.txt", ""):                 "“../a.txt” leads out",
		zipOf("shelf.json", `{"version": 2}`): "newer version",
		zipOf("shelf.json", strings.Repeat(" ", shelf.MaxUnpacked+1)): "24 MiB unpacked",
	} {
		refusal := v.Post("/shelf/import", body, "Accept", "application/json").WantStatus(http.StatusBadRequest)
		Contains(t, says, refusal.JSON()["detail"].(string), says)
	}
}

func TestThePageSaysThatItNeedsScripts(t *testing.T) {
	v := NewSite(t, Config{}).Visit(t)
	Contains(t, "English", v.Get("/shelf").WantStatus(http.StatusOK).Body, "so it needs JavaScript")
	v.Get("/shelf?lang=zh").WantStatus(http.StatusOK).Find("#export")
	v.Get("/").Find(`a[href="/shelf"]`)
}
