package i18ntest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These are paths from a folder of templates.
const web, module = "../..", "../../.."

// use is one call that names a message.
type use struct {
	place     string
	owner     string // the folder of templates whose test answers for it
	key       string // with a star for the part that is not known until run time
	arguments []string
}

func findUses(t *testing.T) (uses []use) {
	t.Helper()
	err := filepath.WalkDir(web, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !isSource(path) {
			return err
		}
		owner := filepath.Base(filepath.Dir(path))
		passesKeysOn := slices.Contains([]string{"i18n", "httpx", "play"}, owner)
		if !exists(web + "/templates/" + owner + "/en.json") {
			owner = "layout"
		}
		for node := range ast.Preorder(parse(t, token.NewFileSet(), path)) {
			if u, found := useIn(node); found && (u.key != "*" || !passesKeysOn) {
				u.place, u.owner = strings.TrimPrefix(path, web+"/"), owner
				uses = append(uses, u)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

func useIn(node ast.Node) (u use, found bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return u, false
	}
	var args []ast.Expr
	switch callee := types.ExprString(call.Fun); callee[strings.LastIndex(callee, ".")+1:] {
	case "T", "M", "Invalid":
		args = call.Args
	case "Refuse":
		if args = call.Args[1:]; callee != "Refuse" && callee != "httpx.Refuse" {
			u.arguments = []string{"typed"} // Fields.Refuse adds it
		}
	case "SetNumber", "SetEither":
		args, u.arguments = call.Args[1:2], []string{"typed"}
	default:
		return u, false
	}
	u.key = regexp.MustCompile(`\*.*\*`).ReplaceAllString(patternOf(args[0]), "*")
	for i := 1; i+1 < len(args); i += 2 {
		u.arguments = append(u.arguments, patternOf(args[i]))
	}
	return u, true
}

// patternOf is the text of an expression, with a star for each part that is no literal.
func patternOf(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, _ := strconv.Unquote(expr.Value)
		return text
	case *ast.BinaryExpr:
		return patternOf(expr.X) + patternOf(expr.Y)
	default:
		return "*"
	}
}

func isSource(path string) bool {
	return strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go")
}

func parse(t *testing.T, positions *token.FileSet, path string) *ast.File {
	t.Helper()
	file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
