package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"takuban/domain/desk"
	"takuban/rules"
)

// shellWithSample is a shell whose database has the first system's sample, and that
// campaign's name and first character.
func shellWithSample(t *testing.T) (sh *shell, campaign, character string) {
	sh = newShell(t)
	id := string(rules.All()[0].Info().ID)
	sh.output("--demo", id)
	var listed listJSON
	sh.decode(&listed, "list", "--campaign", "demo-"+id)
	return sh, "demo-" + id, listed.Characters[0].Name
}

func TestEveryFormatIsWrittenToAFile(t *testing.T) {
	sh, campaign, _ := shellWithSample(t)
	prefixes := map[desk.Format]string{
		desk.CCFOLIA:   `{"kind":"character"`,
		desk.Udonarium: "PK",
		desk.Takuban:   "PK",
		desk.Journal:   "<!DOCTYPE html>",
		desk.CSV:       "\ufeff",
	}
	for _, format := range desk.Formats() {
		path := filepath.Join(t.TempDir(), "out")
		sh.expectEqual(sh.output("export", "--campaign", campaign, "--format", string(format), "--out", path), "")
		content, err := os.ReadFile(path)
		sh.must(err)
		if format.Printed() {
			prefixes[format] = "%PDF-"
		}
		if len(content) < 500 || !strings.HasPrefix(string(content), prefixes[format]) {
			t.Errorf("%s: got %.40q", format, content)
		}
	}
}

func TestACampaignMovesToAnotherDatabase(t *testing.T) {
	sh, campaign, character := shellWithSample(t)
	other := newShell(t)
	other.stdin = sh.output("export", "--campaign", campaign, "--format", "takuban", "--out", "-")
	var previewed, want listJSON
	other.decode(&previewed, "import", "--dry-run", "-")
	sh.decode(&want, "list", "--campaign", campaign)
	sh.expectEqual(previewed, want)
	other.expectNoDatabase()

	other.output("import", "-")
	other.output("import", "--campaign", "Moved", "-")
	other.expectFailure("already a campaign called “Moved”", "import", "--campaign", "Moved", "-")
	for _, name := range []string{campaign, "Moved"} {
		sh.expectEqual(
			other.output("list", "--json", "--campaign", name),
			sh.output("list", "--json", "--campaign", campaign),
		)
	}

	other.stdin = sh.output("export", "--campaign", campaign, "--format", "takuban", "--out", "-", character)
	var alone listJSON
	other.decode(&alone, "import", "--campaign", "Sequel", "-")
	sh.expectEqual(alone.Characters, want.Characters[:1])
}

func TestARefusedExportNamesItsCause(t *testing.T) {
	sh, campaign, character := shellWithSample(t)
	out := filepath.Join(t.TempDir(), "out")
	for want, args := range map[string][]string{
		"--format: pdf, cards":  {"--out", out},
		"--out":                 {"--format", "pdf"},
		"no format “docx”":      {"--format", "docx", "--out", out},
		"no paper “b5”":         {"--format", "pdf", "--paper", "b5", "--out", out},
		"no character “Nobody”": {"--format", "pdf", "--out", out, "Nobody"},
		"no session 40":         {"--format", "summary", "--session", "40", "--out", out},
		"whole campaign":        {"--format", "html", "--out", out, character},
		"It is a database":      {"--format", "text", "--out", sh.db},
	} {
		sh.expectFailure(want, append([]string{"export", "--campaign", campaign}, args...)...)
	}
	sh.expectFailure("no campaign “Other”", "export", "--campaign", "Other", "--format", "pdf", "--out", out)
	if _, err := os.Stat(out); err == nil {
		t.Error("a refused export left a file")
	}
}
