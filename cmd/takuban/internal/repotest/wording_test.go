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

// messageFunc is a function that takes a message's id and then its arguments.
type messageFunc struct {
	// prefix is what it puts before the id.
	prefix string
	// idIndex is the id's place among its parameters.
	idIndex int
}

// messageFuncs are known by name: everywhere if exported, or else in their folder.
type messageFuncs map[string]messageFunc

func qualifiedName(folder, name string) string {
	if ast.IsExported(name) {
		return name
	}
	return folder + "." + name
}

// match returns the call and its messageFunc, if node is a call of one.
func (known messageFuncs) match(folder string, node ast.Node) (*ast.CallExpr, messageFunc, bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil, messageFunc{}, false
	}
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
		// Other packages have a Fail of their own.
		if owner, _ := selector.X.(*ast.Ident); name.Name == "Fail" && (owner == nil || owner.Name != "text") {
			return nil, messageFunc{}, false
		}
	}
	if name == nil {
		return nil, messageFunc{}, false
	}
	f, ok := known[qualifiedName(folder, name.Name)]
	return call, f, ok && f.idIndex < len(call.Args)
}

// addIfWrapper adds a function if it passes its own id and arguments on to a known
// one.
func (known messageFuncs) addIfWrapper(folder string, decl *ast.FuncDecl) {
	var parameters []string
	for _, field := range decl.Type.Params.List {
		for _, name := range field.Names {
			parameters = append(parameters, name.Name)
		}
	}
	for node := range ast.Preorder(decl) {
		call, f, ok := known.match(folder, node)
		if !ok || !call.Ellipsis.IsValid() {
			continue
		}
		id := call.Args[f.idIndex]
		if sum, ok := id.(*ast.BinaryExpr); ok {
			if prefix, ok := literal(sum.X); ok {
				f.prefix += prefix
				id = sum.Y
			}
		}
		_, forwarded := call.Args[len(call.Args)-1].(*ast.Ident)
		name, isName := id.(*ast.Ident)
		idIndex := len(parameters) - 2
		if isName && forwarded && idIndex >= 0 && name.Name == parameters[idIndex] {
			known[qualifiedName(folder, decl.Name.Name)] = messageFunc{prefix: f.prefix, idIndex: idIndex}
		}
	}
}

func findMessageFuncs(files []source) messageFuncs {
	known := messageFuncs{"M": {}, "Fail": {}}
	for before := 0; len(known) > before; {
		before = len(known)
		for _, file := range files {
			for _, declaration := range file.Decls {
				if decl, ok := declaration.(*ast.FuncDecl); ok {
					known.addIfWrapper(file.folder, decl)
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
		owner, folder := path.Split(path.Dir(name))
		if folder == "locale" && !slices.Contains(owners, owner) {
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
	known := findMessageFuncs(files)
	for _, file := range files {
		for node := range ast.Preorder(file.File) {
			call, f, ok := known.match(file.folder, node)
			if !ok || call.Ellipsis.IsValid() {
				continue
			}
			// An id that ends in a hyphen stands for a family of messages.
			if id, ok := literal(call.Args[f.idIndex]); ok && !strings.HasSuffix(id, "-") {
				checked++
				args := make([]text.Msg, len(call.Args)-f.idIndex-1)
				if err := bundle.Check(text.Msg{ID: f.prefix + id, Args: args}); err != nil {
					t.Errorf("%s: %v", where(call), err)
				}
			}
		}
	}
	if checked == 0 {
		t.Error("no message was found")
	}
}
