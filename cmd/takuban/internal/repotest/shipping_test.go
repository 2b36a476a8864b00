package repotest

import (
	"go/ast"
	"io/fs"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryLinkedModulesLicenceIsShipped(t *testing.T) {
	const modulePath = "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}"
	modules, err := exec.Command("go", "list", "-deps", "-f", modulePath, "takuban/cmd/takuban").Output()
	if err != nil {
		t.Fatal(err)
	}
	licences, err := fs.ReadFile(repository, "cmd/takuban/internal/cli/licences.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, module := range slices.Compact(slices.Sorted(strings.FieldsSeq(string(modules)))) {
		if !strings.Contains(string(licences), "==== "+module+": ") {
			t.Errorf("%s is linked in; run make licences", module)
		}
	}
}

// phoneServer is the one package that uses the network, and only to listen.
const phoneServer = "gui/internal/phones/server"

func TestThePhonesServerMakesNoConnection(t *testing.T) {
	outgoing := regexp.MustCompile(
		`^(net\.(Dial|Lookup|Resolve)|http\.(Get|Head|Post|Client|Transport|Default|NewRequest))`,
	)
	checked := 0
	for _, file := range sources(t) {
		if file.folder != phoneServer {
			continue
		}
		checked++
		for node := range ast.Preorder(file.File) {
			if name := selectedName(node); outgoing.MatchString(name) {
				t.Errorf("%s uses %s", where(node), name)
			}
		}
	}
	if checked == 0 {
		t.Errorf("%s does not exist", phoneServer)
	}
}

func TestNothingElseImportsANetworkPackage(t *testing.T) {
	onlyParse := []string{"net/url", "net/netip"}
	for _, file := range sources(t) {
		if file.folder == phoneServer {
			continue
		}
		for _, spec := range file.Imports {
			imported, _ := literal(spec.Path)
			if within(imported, "net", "crypto/tls") && !slices.Contains(onlyParse, imported) {
				t.Errorf("%s imports %s", where(spec), imported)
			}
		}
	}
}
