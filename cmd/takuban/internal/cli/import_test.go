package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const detective = `{"kind":"character","data":{"name":"灰原 透 (はいばら とおる)",
"status":[{"label":"HP","value":9,"max":12},{"label":"SAN","value":55,"max":55}],
"params":[{"label":"STR","value":"12"},{"label":"CON","value":"11"},{"label":"POW","value":"12"},{"label":"DEX","value":"14"},
{"label":"APP","value":"9"},{"label":"SIZ","value":"13"},{"label":"INT","value":"15"},{"label":"EDU","value":"16"}],
"commands":"CCB<=72 【目星】\nCCB<=4 【クトゥルフ神話】\nCCB<=45 【芸術（手品）】\n決めぜりふ"}}`

func (sh *shell) file(name, content string) string {
	path := filepath.Join(sh.TempDir(), name)
	sh.ok(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// skills gives the values of those skills, each an id and any speciality.
func skills(c characterJSON, keys ...string) []int {
	values := make([]int, len(keys))
	for i, key := range keys {
		for _, s := range c.Skills {
			if strings.TrimSpace(s.ID+" "+s.Speciality) == key {
				values[i] = s.Value
			}
		}
	}
	return values
}

func TestAnImportedCharacterIsListed(t *testing.T) {
	sh := newShell(t)
	var imported importJSON
	sh.decode(&imported, "import", "--campaign", "夜の街", sh.file("a.txt", detective))
	c := imported.Characters[0]
	sh.equal(
		[]any{c.Name, c.Reading, string(c.System), c.Characteristics["DEX"]},
		[]any{"灰原 透", "はいばら とおる", "cthulhu", 14},
	)
	sh.equal(c.Pools, map[string]poolJSON{"HP": {9, 12}, "MP": {12, 12}, "SAN": {55, 99 - 4}})
	sh.equal(skills(c, "spot-hidden", "art 手品", "dodge", "climb"), []int{72, 45, 28, 40})
	sh.equal(imported.Warnings, []string{"灰原 透: 1 line was not understood, and is kept in the notes."})

	sh.stdin = detective
	if said := sh.output(
		"import",
		"--campaign",
		"夜の街",
		"--as-new",
		"-",
	); !strings.Contains(
		said,
		"already a character called 灰原 透",
	) {
		t.Errorf("a second import says %q", said)
	}
	sh.hold()
	var listed listJSON
	sh.decode(&listed, "list", "--campaign", "夜の街")
	sh.equal(listed.Characters, []characterJSON{c, c})
	sh.fails("Choose from: 夜の街", "list", "--campaign", "昼の街")
}

func TestTheJSONFieldsKeepTheirNames(t *testing.T) {
	sh := newShell(t)
	var got object
	sh.decode(&got, "import", "--dry-run", sh.file("a.json", strings.Replace(detective, `\n決めぜりふ`, "", 1)))
	sh.equal([]any{got["rolls"], got["warnings"]}, []any{[]any{}, []any{}})
	c := got["characters"].([]any)[0].(object)
	sh.equal([]any{c["name"], c["system"], c["characteristics"].(object)["STR"]}, []any{"灰原 透", "cthulhu", 12.0})
	sh.equal(c["pools"].(object)["HP"], object{"current": 9.0, "max": 12.0})
	found := map[any]any{}
	for _, skill := range c["skills"].([]any) {
		found[skill.(object)["id"]] = skill
	}
	sh.equal(found["spot-hidden"], object{"id": "spot-hidden", "name": "Spot Hidden", "value": 72.0})
}

func TestAFailedImportOrADryRunChangesNothing(t *testing.T) {
	sh := newShell(t)
	good := sh.file("good.json", detective)
	broken := sh.file("broken.json", detective[:100])
	seventh := sh.file(
		"seventh.json",
		strings.NewReplacer(
			`"12"`,
			`"60"`,
			`"11"`,
			`"55"`,
			`"14"`,
			`"70"`,
			`"9"`,
			`"45"`,
			`"13"`,
			`"65"`,
			`"15"`,
			`"75"`,
			`"16"`,
			`"80"`,
		).Replace(
			detective,
		),
	)
	attempts := func() {
		sh.fails("broken.json: The JSON is broken", "import", "--campaign", "A", good, broken)
		sh.fails("7th", "import", "--campaign", "A", good, seventh)
		sh.fails("absent.json: There is no such file", "import", "--campaign", "A", good, "absent.json")
		sh.fails("It is a folder", "import", "--campaign", "A", t.TempDir())
		sh.fails("--campaign NAME", "import", good)
		sh.output("import", "--dry-run", "--campaign", "A", good)
	}
	attempts()
	sh.madeNoDatabase()

	sh.output("import", "--campaign", "A", good)
	before, err := os.ReadFile(sh.db)
	sh.ok(err)
	attempts()
	sh.hold()
	sh.fails("Another Takuban", "import", "--campaign", "A", good)
	sh.output("import", "--dry-run", "--campaign", "A", good)
	after, err := os.ReadFile(sh.db)
	sh.ok(err)
	sh.equal(string(after) == string(before), true)
}

func TestAnEmptyFileServesAsANewDatabase(t *testing.T) {
	sh := newShell(t)
	sh.db = sh.file("empty.db", "")
	sh.fails("None has been made yet", "list", "--campaign", "A")
	sh.output("import", "--campaign", "A", sh.file("a.json", detective))
	if said := sh.output("list", "--campaign", "A"); !strings.Contains(said, "SAN 55/95") {
		t.Errorf("listed as %q", said)
	}
}

func TestRealExportsGiveTheirKnownValues(t *testing.T) {
	sh := newShell(t)
	var imported importJSON
	sh.decode(&imported, "import", "--dry-run", sh.sample("characters/ccfolia-iachara-6th.json"))
	c := imported.Characters[0]
	sh.equal([]int{c.Characteristics["POW"], c.Pools["SAN"].Current, c.Pools["SAN"].Max}, []int{17, 96, 99})
	sh.equal(skills(c, "spot-hidden", "fist", "climb"), []int{67, 50, 40})
	for _, s := range c.Skills {
		if strings.ContainsAny(s.Name, "*×") || s.Name == "アイデア" || s.Name == "幸運" {
			t.Errorf("%s is no skill", s.Name)
		}
	}
	sh.fails("7th", "import", "--dry-run", sh.sample("characters/ccfolia-charaeno-7th.json"))
}
