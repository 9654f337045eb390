package i18ntest

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Constants lists the values of a package's constants whose type, or else whose name, starts
// with kind. The package is a path in the module, such as "tools/deck".
func Constants(t *testing.T, pkg, kind string) (values []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(module, pkg, "*.go"))
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return !isSource(path) }) {
		for node := range ast.Preorder(parse(t, path)) {
			spec, ok := node.(*ast.ValueSpec)
			if ok && len(spec.Values) == 1 && strings.HasPrefix(fmt.Sprint(cmp.Or[ast.Expr](spec.Type, spec.Names[0])), kind) {
				values = append(values, patternOf(spec.Values[0]))
			}
		}
	}
	return values
}

// Literals lists the strings in one function of a file in the module, or in all of them for "".
func Literals(t *testing.T, file, function string) (values []string) {
	t.Helper()
	for _, decl := range parse(t, filepath.Join(module, file)).Decls {
		if f, ok := decl.(*ast.FuncDecl); ok && (function == "" || f.Name.Name == function) {
			for node := range ast.Preorder(f.Body) {
				if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING && patternOf(literal) != "" {
					values = append(values, patternOf(literal))
				}
			}
		}
	}
	return values
}

// Varied is some values with changes such as "-too_many +too_many_items", for causes that a page words in its own way.
func Varied(values []string, changes string) []string {
	for change := range strings.FieldsSeq(changes) {
		if change[0] == '+' {
			values = append(values, change[1:])
		} else {
			values = slices.DeleteFunc(values, func(value string) bool { return value == change[1:] })
		}
	}
	return values
}
