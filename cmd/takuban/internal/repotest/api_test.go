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
	var now []string
	for _, file := range sources(t) {
		if file.Name.Name != "main" && !strings.Contains(file.folder+"/", "/internal/") {
			for _, line := range exported(file.File) {
				now = append(now, file.folder+": "+line)
			}
		}
	}
	content, err := os.ReadFile(apiList)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(now, line) {
			t.Errorf("removed or changed: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(listed, now))))
	if *accept {
		if err := os.WriteFile(apiList, []byte(strings.Join(all, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if added := len(all) - len(listed); added > 0 {
		t.Logf("%d names are new; make api adds them to the list", added)
	}
}

func TestTheListHoldsWhatCallersAndFilesDependOn(t *testing.T) {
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
			unname(f.Params)
			unname(f.Results)
		}
	}
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			name := d.Name.Name + typeParameters(
				d.Type.TypeParams,
			) + strings.TrimPrefix(
				types.ExprString(d.Type),
				"func",
			)
			if d.Recv == nil && d.Name.IsExported() {
				lines = append(lines, "func "+name)
			} else if d.Name.IsExported() {
				if receiver := types.ExprString(
					d.Recv.List[0].Type,
				); ast.IsExported(
					strings.TrimPrefix(receiver, "*"),
				) {
					lines = append(lines, "func ("+receiver+") "+name)
				}
			}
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

// unname drops parameters' names, which no caller depends on.
func unname(list *ast.FieldList) {
	if list == nil {
		return
	}
	var bare []*ast.Field
	for _, field := range list.List {
		bare = append(bare, slices.Repeat([]*ast.Field{{Type: field.Type}}, max(len(field.Names), 1))...)
	}
	list.List = bare
}

func typeParameters(list *ast.FieldList) string {
	unname(list)
	if list == nil {
		return ""
	}
	var constraints []string
	for _, field := range list.List {
		constraints = append(constraints, types.ExprString(field.Type))
	}
	return "[" + strings.Join(constraints, ", ") + "]"
}

// exportedValues gives constants with their values, since many are stored.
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

// exportedType gives fields with their tags, which name them in stored JSON.
func exportedType(spec *ast.TypeSpec) []string {
	head := "type " + spec.Name.Name + typeParameters(spec.TypeParams) + " "
	var members *ast.FieldList
	var kind string
	switch t := spec.Type.(type) {
	case *ast.StructType:
		head = head + "struct"
		kind = "field "
		members = t.Fields
	case *ast.InterfaceType:
		head = head + "interface"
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
