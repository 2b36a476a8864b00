package repotest

import (
	"io/fs"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestEveryLinkedModulesLicenceIsShipped(t *testing.T) {
	modules, err := exec.Command(
		"go",
		"list",
		"-deps",
		"-f",
		"{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}",
		"takuban/cmd/takuban",
	).Output()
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

func TestNothingReachesForTheNetwork(t *testing.T) {
	for _, file := range sources(t) {
		for _, spec := range file.Imports {
			if imported, _ := literal(spec.Path); within(imported, "net", "crypto/tls") && imported != "net/url" {
				t.Errorf("%s imports %s", where(spec), imported)
			}
		}
	}
}
