package cli

import (
	"os"
	"path/filepath"
	"testing"
)

func TestHouseRulesPassFromOneCampaignToAnother(t *testing.T) {
	sh := newShell(t)
	path := filepath.Join(t.TempDir(), "rules.toml")
	write := func(content string) { sh.must(os.WriteFile(path, []byte(content), 0o600)) }
	const file = "format = 'takuban-house-rules'\nversion = 1\nsystem = 'cthulhu'\n[weapons.katana]\ndamage = '2D6'\n"
	write(file + "range = 'far'")
	sh.expectFailure("Line 6", "import", "--campaign", "Harbour", path)
	sh.expectFailure("None has been made yet", "list")
	write(file)
	sh.expectFailure("by itself", "import", "--campaign", "Harbour", path, path)
	sh.output("import", "--campaign", "Harbour", path)
	write(sh.output("export", "--campaign", "Harbour", "--format", "house-rules", "--out", "-"))
	sh.expectContains(sh.output("import", "--campaign", "Uplands", path), "Katana: Damage 1D10 → 2D6")
}
