package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/archdemon/archdemon/web"
)

const dataBesideBinary = "archdemon-data"

// findData returns "" if no folder is named, and none lies beside the binary.
func (d desktop) findData(named string) string {
	if named != "" || d.binaryFolder == "" {
		return named
	}
	beside := filepath.Join(d.binaryFolder, dataBesideBinary)
	if _, err := os.Lstat(beside); err != nil {
		return ""
	}
	return beside
}

// openData returns nil if no folder is named.
func openData(path string) (fs.FS, error) {
	if path == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(path); err != nil {
		return nil, fmt.Errorf("data folder: %w", err)
	}
	return os.DirFS(path), nil
}

// checkData prints a folder's notes and faults, and fails if it has a fault.
func checkData(args []string, out io.Writer) error {
	if len(args) != 1 || slices.Contains([]string{"", "-h", "-help", "--help"}, args[0]) {
		return errors.New("check takes one folder, as in: archdemon check my-data")
	}
	folder, err := openData(args[0])
	if err != nil {
		return err
	}
	notes, faults := web.Check(folder)
	for _, note := range notes {
		_, _ = fmt.Fprintln(out, "note:", note)
	}
	if faults != nil {
		_, _ = fmt.Fprintln(out, faults)
		return fmt.Errorf("%s has faults", args[0])
	}
	_, err = fmt.Fprintln(out, args[0], "has no faults")
	return err
}
