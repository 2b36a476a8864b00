package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestHouseRulesPassFromOneCampaignToAnother(t *testing.T) {
	sh := newShell(t)
	path := filepath.Join(t.TempDir(), "rules.toml")
	write := func(content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const file = "format = 'takuban-house-rules'\nversion = 1\nsystem = 'cthulhu'\n[weapons.katana]\ndamage = '2D6'\n"
	write(file + "range = 'far'")
	sh.fails("Line 6", "import", "--campaign", "Harbour", path)
	sh.fails("None has been made yet", "list")
	write(file)
	sh.fails("by itself", "import", "--campaign", "Harbour", path, path)
	sh.output("import", "--campaign", "Harbour", path)
	write(sh.output("export", "--campaign", "Harbour", "--format", "house-rules", "--out", "-"))
	if said := sh.output(
		"import",
		"--campaign",
		"Uplands",
		path,
	); !strings.Contains(
		said,
		"Katana: Damage 1D10 → 2D6",
	) {
		t.Errorf("the import said %s", said)
	}
}
