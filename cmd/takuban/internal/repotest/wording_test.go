package repotest

import (
	"go/ast"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"takuban/domain/text"
)

// maker is a function that takes a message's id and then its arguments.
type maker struct {
	// prefix is what it puts before the id, and at is the id's place among its
	// parameters.
	prefix string
	at     int
}

// makers are known by name: everywhere if exported, or else in their folder.
type makers map[string]maker

func scoped(folder, name string) string {
	if ast.IsExported(name) {
		return name
	}
	return folder + "." + name
}

// called gives the maker that node calls, if it calls one.
func (known makers) called(folder string, node ast.Node) (*ast.CallExpr, maker, bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil, maker{}, false
	}
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
		// Other packages have a Fail of their own.
		if owner, _ := selector.X.(*ast.Ident); name.Name == "Fail" && (owner == nil || owner.Name != "text") {
			return nil, maker{}, false
		}
	}
	if name == nil {
		return nil, maker{}, false
	}
	m, ok := known[scoped(folder, name.Name)]
	return call, m, ok && m.at < len(call.Args)
}

// learn adds f if it hands its own id and arguments on to a known maker.
func (known makers) learn(folder string, f *ast.FuncDecl) {
	var parameters []string
	for _, field := range f.Type.Params.List {
		for _, name := range field.Names {
			parameters = append(parameters, name.Name)
		}
	}
	for node := range ast.Preorder(f) {
		call, m, ok := known.called(folder, node)
		if !ok || !call.Ellipsis.IsValid() {
			continue
		}
		id := call.Args[m.at]
		if sum, ok := id.(*ast.BinaryExpr); ok {
			if prefix, ok := literal(sum.X); ok {
				m.prefix = m.prefix + prefix
				id = sum.Y
			}
		}
		_, forwarded := call.Args[len(call.Args)-1].(*ast.Ident)
		if name, ok := id.(*ast.Ident); ok && forwarded && len(parameters) >= 2 &&
			name.Name == parameters[len(parameters)-2] {
			known[scoped(folder, f.Name.Name)] = maker{m.prefix, len(parameters) - 2}
		}
	}
}

func findMakers(files []source) makers {
	known := makers{"M": {}, "Fail": {}}
	for before := 0; len(known) > before; {
		before = len(known)
		for _, file := range files {
			for _, declaration := range file.Decls {
				if f, ok := declaration.(*ast.FuncDecl); ok {
					known.learn(file.folder, f)
				}
			}
		}
	}
	return known
}

func allWordings(t *testing.T) *text.Bundle {
	t.Helper()
	var owners []string
	var locales []fs.FS
	for _, name := range walk(t, ".toml") {
		if owner, folder := path.Split(path.Dir(name)); folder == "locale" && !slices.Contains(owners, owner) {
			sub, err := fs.Sub(repository, path.Clean(owner))
			if err != nil {
				t.Fatal(err)
			}
			owners = append(owners, owner)
			locales = append(locales, sub)
		}
	}
	bundle, err := text.Load(locales...)
	if err != nil {
		t.Fatal(err)
	}
	return bundle
}

func TestEveryMessageHasAWordingThatTakesItsArguments(t *testing.T) {
	files := sources(t)
	bundle := allWordings(t)
	checked := 0
	known := findMakers(files)
	for _, file := range files {
		for node := range ast.Preorder(file.File) {
			call, m, ok := known.called(file.folder, node)
			if !ok || call.Ellipsis.IsValid() {
				continue
			}
			// An id that ends in a hyphen stands for a family of messages.
			if id, ok := literal(call.Args[m.at]); ok && !strings.HasSuffix(id, "-") {
				checked++
				if err := bundle.Check(
					text.Msg{ID: m.prefix + id, Args: make([]text.Msg, len(call.Args)-m.at-1)},
				); err != nil {
					t.Errorf("%s: %v", where(call), err)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("no message was found")
	}
}
