package repotest

import (
	"io/fs"
	"os/exec"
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

func TestNothingImportsANetworkPackage(t *testing.T) {
	for _, file := range sources(t) {
		for _, spec := range file.Imports {
			imported, _ := literal(spec.Path)
			if within(imported, "net", "crypto/tls") && imported != "net/url" {
				t.Errorf("%s imports %s", where(spec), imported)
			}
		}
	}
}
