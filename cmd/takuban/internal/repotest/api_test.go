package repotest

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

var accept = flag.Bool("accept", false, "add newly exported names to "+apiList)

// apiList has a line for each name that has been exported, with its type.
const apiList = "testdata/api.txt"

func TestExportedNamesStayAsTheyAre(t *testing.T) {
	var current []string
	for _, file := range sources(t) {
		if file.Name.Name != "main" && !strings.Contains(file.folder+"/", "/internal/") {
			for _, line := range exported(file.File) {
				current = append(current, file.folder+": "+line)
			}
		}
	}
	content, err := os.ReadFile(apiList)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(current, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(listed, current))))
	if *accept {
		if err := os.WriteFile(apiList, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if added := len(all) - len(listed); added > 0 {
		t.Logf("%d names are new; make api adds them to the list", added)
	}
}

func TestTheAPIListHoldsTypesValuesAndTags(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", `package p
		const ( A Kind = iota; hidden; B )
		var Err, other = f(), g()
		type Box[T any] struct { Inner; X, y int "json" }
		type Doer interface { Do(a, b int, each func(n int)) (err error) }
		type Kind int
		func (b *Box[T]) Get(keys ...string) T
		func (h hidden) Get()`, 0)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{
		"const A Kind = iota, with iota 0",
		"const B Kind = iota, with iota 2",
		"var Err",
		"type Box[any] struct",
		"field Box.Inner",
		`field Box.X int "json"`,
		"type Doer interface",
		"method Doer.Do func(int, int, func(int)) error",
		"type Kind int",
		"func (*Box[T]) Get(...string) T",
	}
	if got := exported(file); !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

// exported describes a file's exported names, one a line.
func exported(file *ast.File) (lines []string) {
	for node := range ast.Preorder(file) {
		if f, ok := node.(*ast.FuncType); ok {
			dropNames(f.Params)
			dropNames(f.Results)
		}
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			lines = append(lines, exportedFunc(d)...)
		case *ast.GenDecl:
			lines = append(lines, exportedValues(d)...)
			for _, spec := range d.Specs {
				if spec, ok := spec.(*ast.TypeSpec); ok && spec.Name.IsExported() {
					lines = append(lines, exportedType(spec)...)
				}
			}
		}
	}
	return lines
}

// exportedFunc describes an exported function, or an exported type's exported method.
func exportedFunc(d *ast.FuncDecl) []string {
	if !d.Name.IsExported() {
		return nil
	}
	signature := strings.TrimPrefix(types.ExprString(d.Type), "func")
	name := d.Name.Name + typeParameters(d.Type.TypeParams)
	if d.Recv == nil {
		return []string{"func " + name + signature}
	}
	receiver := types.ExprString(d.Recv.List[0].Type)
	if !ast.IsExported(strings.TrimPrefix(receiver, "*")) {
		return nil
	}
	return []string{"func (" + receiver + ") " + name + signature}
}

// dropNames drops parameters' names, which no caller depends on.
func dropNames(list *ast.FieldList) {
	if list == nil {
		return
	}
	var bare []*ast.Field
	for _, field := range list.List {
		for range max(len(field.Names), 1) {
			bare = append(bare, &ast.Field{Type: field.Type})
		}
	}
	list.List = bare
}

func typeParameters(list *ast.FieldList) string {
	dropNames(list)
	if list == nil {
		return ""
	}
	var constraints []string
	for _, field := range list.List {
		constraints = append(constraints, types.ExprString(field.Type))
	}
	return "[" + strings.Join(constraints, ", ") + "]"
}

// exportedValues describes variables, and constants with their values, since many are
// stored.
func exportedValues(d *ast.GenDecl) (lines []string) {
	var explicit *ast.ValueSpec
	for index, spec := range d.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		if !ok {
			continue
		}
		if d.Tok == token.VAR || spec.Values != nil {
			explicit = spec
		}
		for i, name := range spec.Names {
			line := d.Tok.String() + " " + name.Name
			if explicit.Type != nil {
				line += " " + types.ExprString(explicit.Type)
			}
			if d.Tok == token.CONST {
				line += " = " + types.ExprString(explicit.Values[i])
				if strings.Contains(line, "iota") {
					line += fmt.Sprint(", with iota ", index)
				}
			}
			if name.IsExported() {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// exportedType describes a type, and its fields with their tags, which name them in
// stored JSON.
func exportedType(spec *ast.TypeSpec) []string {
	head := "type " + spec.Name.Name + typeParameters(spec.TypeParams) + " "
	var members *ast.FieldList
	var kind string
	switch t := spec.Type.(type) {
	case *ast.StructType:
		head += "struct"
		kind = "field "
		members = t.Fields
	case *ast.InterfaceType:
		head += "interface"
		kind = "method "
		members = t.Methods
	default:
		return []string{head + types.ExprString(t)}
	}
	lines := []string{head}
	prefix := kind + spec.Name.Name + "."
	for _, member := range members.List {
		described := types.ExprString(member.Type)
		if member.Tag != nil {
			described += " " + member.Tag.Value
		}
		if member.Names == nil {
			lines = append(lines, prefix+described)
		}
		for _, name := range member.Names {
			if name.IsExported() {
				lines = append(lines, prefix+name.Name+" "+described)
			}
		}
	}
	return lines
}
