package main

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/archdemon/archdemon/data"
)

//go:embed starter
var starter embed.FS

// initData writes whatever a folder lacks of the starter's files.
func initData(args []string, out io.Writer) error {
	if len(args) != 1 || args[0] == "" || strings.HasPrefix(args[0], "-") {
		return errors.New("init takes one folder, as in: archdemon init " + dataBesideBinary)
	}
	folder := args[0]
	for _, name := range append(data.Folders(), "event") {
		if err := os.MkdirAll(filepath.Join(folder, name), 0o755); err != nil {
			return fmt.Errorf("cannot make the folder: %w", err)
		}
	}
	settings := filepath.Join(folder, "event", "event.txt")
	for _, name := range []string{"README.md", "event/event.txt"} {
		path := filepath.Join(folder, name)
		switch err := writeStarterFile(name, path); {
		case errors.Is(err, fs.ErrExist):
			_, _ = fmt.Fprintln(out, "Kept ", path, "as it was")
		case err != nil:
			return err
		default:
			_, _ = fmt.Fprintln(out, "Wrote", path)
		}
	}
	if strings.Contains(folder, " ") {
		folder = `"` + folder + `"`
	}
	_, err := fmt.Fprintf(out, "\nEdit %s, and put your pictures beside it. Then run:\n  archdemon check %s\n  archdemon booth -data %[2]s\n", settings, folder)
	return err
}

func writeStarterFile(name, path string) error {
	content, err := starter.ReadFile("starter/" + name)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path) // or the next run would keep half a file
	}
	return err
}
