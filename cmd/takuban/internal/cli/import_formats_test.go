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

func (sh *shell) imports(args ...string) (got importJSON) {
	sh.Helper()
	sh.decode(&got, append([]string{"import"}, args...)...)
	return got
}

// atDesk opens a stored campaign for as long as use takes.
func (sh *shell) atDesk(name string, use func(*desk.Desk)) {
	sh.Helper()
	in := &invocation{Program: Program{Systems: rules.All()}, dbFlag: sh.db}
	var err error
	in.shelf, err = desk.NewShelf(desk.Config{Systems: rules.All()})
	sh.ok(err)
	d, err := in.campaign(name, false)
	sh.ok(err)
	use(d)
	sh.ok(in.db.Close())
}

func TestEveryInvestigatorsFormatGivesTheSameSheet(t *testing.T) {
	sh := newShell(t)
	for _, name := range []string{"hokanjo.txt", "hokanjo.json", "iachara.txt", "udonarium.xml", "table.csv"} {
		got := sh.imports("--dry-run", fixture(name))
		c := got.Characters[0]
		sh.equal(
			[]any{
				name,
				c.Name,
				c.Characteristics["STR"],
				c.Pools["SAN"],
				skills(c, "spot-hidden", "handgun", "art 手品", "climb"),
				got.Warnings,
			},
			[]any{name, "灰原 透", 12, poolJSON{52, 95}, []int{67, 45, 40, 40}, []string{}},
		)
	}
}

func TestTheGameIsToldFromTheFile(t *testing.T) {
	sh := newShell(t)
	sh.imports("--campaign", "Horror", fixture("cthulhu-ja.txt"))
	for name, want := range map[string]struct {
		system domain.SystemID
		pool   string
		most   int
		game   string
	}{
		"cthulhu-en.txt": {"cthulhu", "HP", 15, ""}, "runequest.txt": {"runequest", "HP", 13, "RuneQuest"},
		"warhammer.txt": {"warhammer", "wounds", 12, "Warhammer"}, "foundry.json": {"warhammer", "wounds", 12, "Warhammer"},
		"classic.txt": {"classic", "HP", 5, "D&D"},
	} {
		c := sh.imports("--dry-run", fixture(name)).Characters[0]
		sh.equal([]any{name, c.System, c.Pools[want.pool].Max}, []any{name, want.system, want.most})
		if want.system == "warhammer" {
			sh.equal(sh.imports("--dry-run", fixture(name)).Warnings, []string{})
		}
		if want.game != "" {
			sh.fails(want.game, "import", "--campaign", "Horror", fixture(name))
		}
	}
	sh.fails(
		"7th",
		"import",
		"--dry-run",
		sh.file("a.txt", "Ghoul\nSTR 80 CON 65 SIZ 65 DEX 65 POW 65\nAttacks: Claws 40% (20/8), damage 1D6"),
	)
	sh.fails("7th", "import", "--dry-run", sh.file("a.txt", "いあきゃらテキスト 7版\n【能力値】\nSTR 50 50 0 0"))
}

func TestAKnownCharacterIsUpdatedFieldByField(t *testing.T) {
	sh := newShell(t)
	sh.imports("--campaign", "A", sh.file("a.json", detective), fixture("log-classic.html"))
	later := strings.NewReplacer(
		"=72",
		"=78",
		`"value":55`,
		`"value":48`,
		`"DEX","value":"14"`,
		`"DEX","value":"15"`,
		`CCB<=45 【芸術（手品）】`,
		`CCB<=30 【けん玉】`,
	).Replace(
		detective,
	)
	got := sh.imports("--campaign", "A", sh.file("b.json", later))
	sh.equal(got.Differences, []differenceJSON{
		{
			"灰原 透",
			"DEX",
			"14",
			"15",
		},
		{"灰原 透", "Spot Hidden", "72", "78"},
		{"灰原 透", "けん玉", "", "30"},
		{"灰原 透", "SAN", "55", "48"},
	})
	// Dodge follows DEX, and what the file no longer lists stays.
	sh.equal(skills(got.Characters[0], "spot-hidden", "dodge", "art 手品"), []int{78, 30, 45})
	sh.equal(sh.imports("--campaign", "A", sh.file("b.json", later)).Differences, []differenceJSON{})
	got = sh.imports("--campaign", "A", "--name", "灰原　透", fixture("palette.txt"))
	sh.equal([]any{got.Characters[0].Characteristics["DEX"], skills(got.Characters[0], "listen")}, []any{15, []int{55}})

	sh.atDesk("A", func(d *desk.Desk) {
		all := d.World().Characters(nil)
		sh.equal([]int{len(all), len(d.System().Growth(d.World(), all[0]).Rows)}, []int{1, 2})
		ledger, err := d.Lines(desk.Query{Who: all[0].ID, Ledger: true})
		sh.ok(err)
		sh.equal(slices.ContainsFunc(ledger, func(l domain.Line) bool {
			return l.Effects[0].From == 72 && l.Effects[0].To == 78
		}), true)
	})
}

func TestALogBecomesMarksOnce(t *testing.T) {
	sh := newShell(t)
	sh.imports("--campaign", "A", sh.file("a.json", detective))
	read := func(args ...string) []marksJSON {
		return sh.imports(append([]string{"--campaign", "A"}, args...)...).Marks
	}
	marked := func(rolls int, marks ...string) []marksJSON { return []marksJSON{{"灰原 透", rolls, marks}} }
	spot := "Spot Hidden · Critical (3)"
	gun := "Handgun · Succeeded (30); nothing more for its fumble"
	climb := "Climb · Succeeded at its initial value (12)"

	sh.equal(read("--dry-run", "--from", "2", fixture("log.json")), marked(2, gun))
	sh.equal(read("--dry-run", "--speaker", "灰原 透=", fixture("log.json")), marked(1, spot))
	sh.equal(read(fixture("log-classic.html"), fixture("log-classic.html")), marked(3, spot, gun))
	sh.equal(read(fixture("log-udonarium.xml")), []marksJSON{})
	sh.equal(read("--tab", "main", "--tab", "other", fixture("log-newer.html")), marked(1, climb))
	sh.atDesk("A", func(d *desk.Desk) { sh.ok(d.Undo()) })
	sh.equal(read("--tab", "other", fixture("log.json")), marked(1, climb))

	// Voiding the reading takes its marks back, and frees its rolls.
	sh.atDesk("A", func(d *desk.Desk) {
		lines, err := d.Lines(desk.Query{Words: []string{"chat log read", "3 rolls"}})
		sh.ok(err)
		_, err = d.Do(domain.Command{Verb: domain.VoidLine, Line: lines[0].ID})
		sh.ok(err)
		sh.equal(len(d.System().Growth(d.World(), d.World().Players()[0]).Rows), 1)
	})
	sh.equal(read(fixture("log-dodontof.txt")), marked(3, spot, gun))
	sh.fails("Choose from: main, other", "import", "--dry-run", "--tab", "info", fixture("log.json"))
	sh.fails("numbered 1 to 4", "import", "--dry-run", "--from", "5", fixture("log.json"))
}

func TestASpreadsheetCarriesCharactersWhole(t *testing.T) {
	for _, system := range rules.All() {
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			id := string(system.Info().ID)
			t.Run(id+"/"+string(lang), func(t *testing.T) {
				sh := newShell(t)
				sh.output("--demo", id, "--lang", string(lang))
				sheets := func(campaign string) (list []string) {
					sh.atDesk(campaign, func(d *desk.Desk) {
						for _, c := range d.World().Characters(func(c *domain.Character) bool {
							return c.Encounter == "" && !c.Draft
						}) {
							state, err := json.Marshal(
								[]any{c.Name, c.Reading, c.Player, c.Role, c.Tags, c.Notes, c.Sheet},
							)
							sh.ok(err)
							list = append(list, string(state))
						}
					})
					slices.Sort(list)
					return list
				}
				sh.atDesk("demo-"+id, func(d *desk.Desk) {
					_, err := d.Do(d.World().Players()[0].Field(domain.CharacterName).Set.With(`=1+1,"x"`))
					sh.ok(err)
				})
				out := filepath.Join(t.TempDir(), "all.csv")
				sh.output("export", "--lang", string(lang), "--campaign", "demo-"+id, "--format", "csv", "--out", out)
				sh.equal(sh.imports("--campaign", "Copy", out).Warnings, []string{})
				sh.equal(sheets("Copy"), sheets("demo-"+id))
				sh.equal(sh.imports("--campaign", "Copy", out).Differences, []differenceJSON{})

				content, err := os.ReadFile(out)
				sh.ok(err)
				table, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
				sh.ok(err)
				sh.equal(table[1][0], `'=1+1,"x"`)
				save := func() string {
					var saved strings.Builder
					sh.ok(csv.NewWriter(&saved).WriteAll(table))
					return sh.file("edited.csv", saved.String())
				}
				// The first characteristic follows the six columns that name a character.
				original := sh.imports("--dry-run", out).Characters[0]
				table[1][6] = "7"
				edited := sh.imports("--dry-run", save()).Characters[0]
				changed := 0
				for key, value := range edited.Characteristics {
					if value != original.Characteristics[key] {
						sh.equal(value, 7)
						changed++
					}
				}
				sh.equal(changed, 1)

				// Without the packed sheet, the labels alone give the same numbers.
				table = [][]string{table[0][:len(table[0])-1], table[1][:len(table[1])-1]}
				sh.equal(sh.imports("--dry-run", save()).Characters[0].Characteristics, edited.Characteristics)
			})
		}
	}
}

func TestRealSheetsAndLogsGiveTheirKnownValues(t *testing.T) {
	sh := newShell(t)
	c := sh.imports("--dry-run", sh.sample("characters/hokanjo-6th.txt")).Characters[0]
	sh.equal(
		[]any{c.Name, c.Pools["SAN"], skills(c, "dodge", "cthulhu-mythos", "art トランプマジック")},
		[]any{"三雲 灯", poolJSON{24, 78}, []int{81, 21, 45}},
	)

	got := sh.imports("--dry-run", sh.sample("characters/ccfolia-iachara-6th.json"), sh.sample("logs/ccfolia-6th.html"))
	hers := slices.DeleteFunc(slices.Clone(got.Rolls), func(r loggedRollJSON) bool {
		return !strings.HasPrefix(r.Speaker, "真壁 澪")
	})
	sh.equal([]int{len(got.Rolls), len(got.Marks), got.Marks[0].Rolls}, []int{457, 1, len(hers)})

	rolls := sh.imports("--dry-run", sh.sample("logs/ccfolia-repeat.html")).Rolls
	sh.equal([]any{len(rolls), rolls[0].Outcome, rolls[4].Skill}, []any{5, domain.Critical, "目星"})

	c = sh.imports("--dry-run", sh.sample("characters/foundry-wfrp4e-old-layout.json")).Characters[0]
	sh.equal(
		[]any{string(c.System), c.Characteristics["WS"], c.Pools["wounds"]},
		[]any{"warhammer", 40, poolJSON{16, 16}},
	)
}
