package cli

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

func fixture(name string) string {
	return filepath.Join("..", "..", "..", "..", "data", "testdata", "import", name)
}

func (sh *shell) importJSON(args ...string) (got importJSON) {
	sh.Helper()
	sh.decode(&got, append([]string{"import"}, args...)...)
	return got
}

// withCampaign opens a stored campaign for as long as use takes.
func (sh *shell) withCampaign(name string, use func(*desk.Desk)) {
	sh.Helper()
	in := &invocation{Program: Program{Systems: rules.All()}, dbFlag: sh.db}
	var err error
	in.shelf, err = desk.NewShelf(desk.Config{Systems: rules.All()})
	sh.must(err)
	d, err := in.findCampaign(name, readWrite)
	sh.must(err)
	use(d)
	sh.must(in.db.Close())
}

func TestEveryInvestigatorsFormatGivesTheSameSheet(t *testing.T) {
	for _, name := range []string{"hokanjo.txt", "hokanjo.json", "iachara.txt", "udonarium.xml", "table.csv"} {
		t.Run(name, func(t *testing.T) {
			sh := newShell(t)
			got := sh.importJSON("--dry-run", fixture(name))
			c := got.Characters[0]
			sh.expectEqual(c.Name, "灰原 透")
			sh.expectEqual(c.Characteristics["STR"], 12)
			sh.expectEqual(c.Pools["SAN"], poolJSON{52, 95})
			sh.expectEqual(skills(c, "spot-hidden", "handgun", "art 手品", "climb"), []int{67, 45, 40, 40})
			sh.expectEqual(got.Warnings, []string{})
		})
	}
}

func TestTheGameIsToldFromTheFile(t *testing.T) {
	sh := newShell(t)
	sh.importJSON("--campaign", "Horror", fixture("cthulhu-ja.txt"))
	for name, want := range map[string]struct {
		system  domain.SystemID
		pool    string
		maximum int
		game    string
	}{
		"cthulhu-en.txt": {"cthulhu", "HP", 15, ""},
		"runequest.txt":  {"runequest", "HP", 13, "RuneQuest"},
		"warhammer.txt":  {"warhammer", "wounds", 12, "Warhammer"},
		"foundry.json":   {"warhammer", "wounds", 12, "Warhammer"},
		"classic.txt":    {"classic", "HP", 5, "D&D"},
	} {
		c := sh.importJSON("--dry-run", fixture(name)).Characters[0]
		sh.expectEqual([]any{name, c.System, c.Pools[want.pool].Max}, []any{name, want.system, want.maximum})
		if want.system == "warhammer" {
			sh.expectEqual(sh.importJSON("--dry-run", fixture(name)).Warnings, []string{})
		}
		if want.game != "" {
			sh.expectFailure(want.game, "import", "--campaign", "Horror", fixture(name))
		}
	}
	ghoul := sh.file("a.txt", "Ghoul\nSTR 80 CON 65 SIZ 65 DEX 65 POW 65\nAttacks: Claws 40% (20/8), damage 1D6")
	sh.expectFailure("7th", "import", "--dry-run", ghoul)
	sh.expectFailure("7th", "import", "--dry-run", sh.file("a.txt", "いあきゃらテキスト 7版\n【能力値】\nSTR 50 50 0 0"))
}

func TestAKnownCharacterIsUpdatedFieldByField(t *testing.T) {
	sh := newShell(t)
	sh.importJSON("--campaign", "A", sh.file("a.json", detective), fixture("log-classic.html"))
	later := strings.NewReplacer(
		"=72", "=78",
		`"value":55`, `"value":48`,
		`"DEX","value":"14"`, `"DEX","value":"15"`,
		`CCB<=45 【芸術（手品）】`, `CCB<=30 【けん玉】`,
	).Replace(detective)
	got := sh.importJSON("--campaign", "A", sh.file("b.json", later))
	sh.expectEqual(got.Differences, []differenceJSON{
		{"灰原 透", "DEX", "14", "15"},
		{"灰原 透", "Spot Hidden", "72", "78"},
		{"灰原 透", "けん玉", "", "30"},
		{"灰原 透", "SAN", "55", "48"},
	})
	// Dodge follows DEX, and what the file no longer lists stays.
	sh.expectEqual(skills(got.Characters[0], "spot-hidden", "dodge", "art 手品"), []int{78, 30, 45})
	sh.expectEqual(sh.importJSON("--campaign", "A", sh.file("b.json", later)).Differences, []differenceJSON{})
	got = sh.importJSON("--campaign", "A", "--name", "灰原　透", fixture("palette.txt"))
	sh.expectEqual(got.Characters[0].Characteristics["DEX"], 15)
	sh.expectEqual(skills(got.Characters[0], "listen"), []int{55})

	sh.withCampaign("A", func(d *desk.Desk) {
		all := d.World().Characters(nil)
		sh.expectEqual([]int{len(all), len(d.System().Growth(d.World(), all[0]).Rows)}, []int{1, 2})
		ledger, err := d.Lines(desk.Query{Who: all[0].ID, Ledger: true})
		sh.must(err)
		sh.expectEqual(slices.ContainsFunc(ledger, func(l domain.Line) bool {
			return l.Effects[0].From == 72 && l.Effects[0].To == 78
		}), true)
	})
}

func TestALogBecomesMarksOnce(t *testing.T) {
	sh := newShell(t)
	sh.importJSON("--campaign", "A", sh.file("a.json", detective))
	read := func(args ...string) []marksJSON {
		return sh.importJSON(append([]string{"--campaign", "A"}, args...)...).Marks
	}
	marked := func(rolls int, marks ...string) []marksJSON { return []marksJSON{{"灰原 透", rolls, marks}} }
	spot := "Spot Hidden · Critical (3)"
	gun := "Handgun · Succeeded (30); nothing more for its fumble"
	climb := "Climb · Succeeded at its initial value (12)"

	sh.expectEqual(read("--dry-run", "--from", "2", fixture("log.json")), marked(2, gun))
	sh.expectEqual(read("--dry-run", "--speaker", "灰原 透=", fixture("log.json")), marked(1, spot))
	sh.expectEqual(read(fixture("log-classic.html"), fixture("log-classic.html")), marked(3, spot, gun))
	sh.expectEqual(read(fixture("log-udonarium.xml")), []marksJSON{})
	sh.expectEqual(read("--tab", "main", "--tab", "other", fixture("log-newer.html")), marked(1, climb))
	sh.withCampaign("A", func(d *desk.Desk) { sh.must(d.Undo()) })
	sh.expectEqual(read("--tab", "other", fixture("log.json")), marked(1, climb))

	// Voiding the reading takes its marks back, and frees its rolls.
	sh.withCampaign("A", func(d *desk.Desk) {
		lines, err := d.Lines(desk.Query{Words: []string{"chat log read", "3 rolls"}})
		sh.must(err)
		_, err = d.Do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
		sh.must(err)
		sh.expectEqual(len(d.System().Growth(d.World(), d.World().Players()[0]).Rows), 1)
	})
	sh.expectEqual(read(fixture("log-dodontof.txt")), marked(3, spot, gun))
	sh.expectFailure("Choose from: main, other", "import", "--dry-run", "--tab", "info", fixture("log.json"))
	sh.expectFailure("numbered 1 to 4", "import", "--dry-run", "--from", "5", fixture("log.json"))
}

func TestASpreadsheetCarriesCharactersWhole(t *testing.T) {
	for _, system := range rules.All() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			id := string(system.Info().ID)
			t.Run(id+"/"+string(lang), func(t *testing.T) { checkSpreadsheet(newShell(t), id, string(lang)) })
		}
	}
}

func checkSpreadsheet(sh *shell, system, lang string) {
	campaign := "demo-" + system
	sh.output("--demo", system, "--lang", lang)
	sh.withCampaign(campaign, func(d *desk.Desk) {
		_, err := d.Do(d.World().Players()[0].Field(domain.CharacterName).Set.With(`=1+1,"x"`))
		sh.must(err)
	})
	out := filepath.Join(sh.TempDir(), "all.csv")
	sh.output("export", "--lang", lang, "--campaign", campaign, "--format", "csv", "--out", out)
	sh.expectEqual(sh.importJSON("--campaign", "Copy", out).Warnings, []string{})
	sh.expectEqual(sh.storedSheets("Copy"), sh.storedSheets(campaign))
	sh.expectEqual(sh.importJSON("--campaign", "Copy", out).Differences, []differenceJSON{})

	content, err := os.ReadFile(out)
	sh.must(err)
	table, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
	sh.must(err)
	sh.expectEqual(table[1][0], `'=1+1,"x"`)

	// The first characteristic follows the six columns that name a character.
	original := sh.importJSON("--dry-run", out).Characters[0]
	table[1][6] = "7"
	edited := sh.firstCharacterIn(table)
	changed := 0
	for key, value := range edited.Characteristics {
		if value != original.Characteristics[key] {
			sh.expectEqual(value, 7)
			changed++
		}
	}
	sh.expectEqual(changed, 1)

	// Without the packed sheet, the labels alone give the same numbers.
	sheetColumn := len(table[0]) - 1
	withoutSheet := [][]string{table[0][:sheetColumn], table[1][:sheetColumn]}
	sh.expectEqual(sh.firstCharacterIn(withoutSheet).Characteristics, edited.Characteristics)
}

// storedSheets returns, as sorted JSON, each finished character that belongs to no encounter.
func (sh *shell) storedSheets(campaign string) []string {
	var sheets []string
	sh.withCampaign(campaign, func(d *desk.Desk) {
		for _, c := range d.World().Characters(nil) {
			if c.Encounter != "" || c.Draft {
				continue
			}
			encoded, err := json.Marshal([]any{c.Name, c.Reading, c.Player, c.Role, c.Tags, c.Notes, c.Sheet})
			sh.must(err)
			sheets = append(sheets, string(encoded))
		}
	})
	slices.Sort(sheets)
	return sheets
}

// firstCharacterIn saves a table as CSV, and previews its import.
func (sh *shell) firstCharacterIn(table [][]string) characterJSON {
	var saved strings.Builder
	sh.must(csv.NewWriter(&saved).WriteAll(table))
	return sh.importJSON("--dry-run", sh.file("edited.csv", saved.String())).Characters[0]
}

func TestRealSheetsAndLogsGiveTheirKnownValues(t *testing.T) {
	sh := newShell(t)
	c := sh.importJSON("--dry-run", sh.samplePath("characters/hokanjo-6th.txt")).Characters[0]
	sh.expectEqual(c.Name, "三雲 灯")
	sh.expectEqual(c.Pools["SAN"], poolJSON{24, 78})
	sh.expectEqual(skills(c, "dodge", "cthulhu-mythos", "art トランプマジック"), []int{81, 21, 45})

	sheet := sh.samplePath("characters/ccfolia-iachara-6th.json")
	got := sh.importJSON("--dry-run", sheet, sh.samplePath("logs/ccfolia-6th.html"))
	hers := slices.DeleteFunc(slices.Clone(got.Rolls), func(r loggedRollJSON) bool {
		return !strings.HasPrefix(r.Speaker, "真壁 澪")
	})
	sh.expectEqual([]int{len(got.Rolls), len(got.Marks), got.Marks[0].Rolls}, []int{457, 1, len(hers)})

	rolls := sh.importJSON("--dry-run", sh.samplePath("logs/ccfolia-repeat.html")).Rolls
	sh.expectEqual([]any{len(rolls), rolls[0].Outcome, rolls[4].Skill}, []any{5, domain.Critical, "目星"})

	c = sh.importJSON("--dry-run", sh.samplePath("characters/foundry-wfrp4e-old-layout.json")).Characters[0]
	sh.expectEqual(string(c.System), "warhammer")
	sh.expectEqual(c.Characteristics["WS"], 40)
	sh.expectEqual(c.Pools["wounds"], poolJSON{16, 16})
}
