package i18ntest

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Constants lists every constant value in a package whose type is named kind, however it is written,
// and those whose own name starts with kind. The package is a path in the module, such as "tools/deck".
func Constants(t *testing.T, pkg, kind string) (values []string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(module, pkg, "*.go"))
	positions := token.NewFileSet()
	var files []*ast.File
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return !isSource(path) }) {
		files = append(files, parse(t, positions, path))
	}
	// The package's own types resolve without its imports, whose errors are of no interest.
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	checked, _ := (&types.Config{Error: func(error) {}}).Check(pkg, positions, files, info)
	add := func(value constant.Value) {
		if value != nil && value.Kind() == constant.String && constant.StringVal(value) != "" {
			values = append(values, constant.StringVal(value))
		}
	}
	for _, expr := range info.Types {
		if expr.Type.String() == pkg+"."+kind {
			add(expr.Value)
		}
	}
	for _, name := range checked.Scope().Names() {
		if c, ok := checked.Scope().Lookup(name).(*types.Const); ok && (strings.HasPrefix(name, kind) || c.Type().String() == pkg+"."+kind) {
			add(c.Val())
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(values)))
}

// Literals lists the strings in one function of a file in the module, or in all of them for "".
func Literals(t *testing.T, file, function string) (values []string) {
	t.Helper()
	for _, decl := range parse(t, token.NewFileSet(), filepath.Join(module, file)).Decls {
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
