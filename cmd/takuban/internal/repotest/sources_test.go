// Package repotest checks what no one package can: the direction of imports, a
// wording for every message, the released names and the released files.
package repotest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../../../..")
	positions  = token.NewFileSet()
)

// source is a file of the product.
type source struct {
	*ast.File
	folder string
}

// walk lists the repository's files with that ending.
func walk(t *testing.T, suffix string) (names []string) {
	t.Helper()
	for _, top := range []string{"cmd", "data", "domain", "gui", "rules"} {
		err := fs.WalkDir(repository, top, func(name string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(name, suffix) && !strings.HasSuffix(name, "_test.go") &&
				!strings.Contains(name, "/testdata/") {
				names = append(names, name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return names
}

func sources(t *testing.T) (list []source) {
	t.Helper()
	for _, name := range walk(t, ".go") {
		content, err := fs.ReadFile(repository, name)
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(positions, name, content, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		list = append(list, source{file, path.Dir(name)})
	}
	return list
}

// literal returns the value of a string literal. For any other node it returns false.
func literal(n ast.Node) (string, bool) {
	lit, ok := n.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(lit.Value)
	return value, err == nil
}

func where(n ast.Node) token.Position { return positions.Position(n.Pos()) }
