package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// blockDesk is a campaign that is never stored, for reading stat blocks into.
type blockDesk struct {
	*testing.T
	*desk.Desk
	text.Printer
}

func newBlockDesk(t *testing.T, system domain.SystemID) blockDesk {
	t.Helper()
	shelf, err := desk.NewShelf(desk.Config{Systems: rules.All()})
	if err != nil {
		t.Fatal(err)
	}
	i := slices.IndexFunc(shelf.Systems, func(s domain.System) bool { return s.Info().ID == system })
	return blockDesk{T: t, Desk: shelf.Scratch(shelf.Systems[i]), Printer: shelf.Bundle.In(text.English)}
}

func readFixture(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(fixture(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func (b blockDesk) plan(content string) domain.Command {
	b.Helper()
	found, err := data.Import(strings.NewReader(content))
	if err != nil {
		b.Fatal(err)
	}
	return b.Plan(found)
}

func (b blockDesk) try(c domain.Command) desk.Result {
	b.Helper()
	result, err := b.Try(c)
	if err != nil {
		b.Fatal(b.Explain(err))
	}
	return result
}

// sheetFacts words a sheet: "STR=12" for each number, and each row of its tables under
// the table's title.
func (b blockDesk) sheetFacts(w *domain.World, c *domain.Character) []string {
	valueText := func(v domain.Value) string {
		if v.Text.IsZero() {
			return strconv.Itoa(v.Number)
		}
		return b.Say(v.Text)
	}
	card := b.System().Card(w, c)
	facts := strings.Split(b.Say(card.Facts), " · ")
	for _, v := range card.Values() {
		facts = append(facts, b.Say(v.Label)+"="+valueText(v))
	}
	for _, g := range card.Gauges {
		facts = append(facts, fmt.Sprintf("%s=%d/%d", b.Say(g.Label), g.Number, g.Max))
	}
	for _, page := range b.System().Pages(w, c) {
		for _, block := range slices.Concat(page.Columns...) {
			for _, row := range block.Rows {
				words := b.Say(block.Title) + ":"
				for _, cell := range row.Cells {
					switch {
					case cell.Value != nil:
						words += " " + valueText(*cell.Value)
					case cell.Text.IsZero() && cell.Field != nil:
						words += " " + cell.Field.Value
					default:
						words += " " + b.Say(cell.Text)
					}
				}
				facts = append(facts, strings.Join(strings.Fields(strings.ReplaceAll(words, "—", "")), " "))
			}
		}
	}
	return facts
}

// expectFacts checks that each of want is a fact, or the first words of one.
func (b blockDesk) expectFacts(w *domain.World, id domain.ID, want ...string) {
	b.Helper()
	c := w.Character(id)
	facts := b.sheetFacts(w, c)
	for _, fact := range want {
		if !slices.ContainsFunc(facts, func(got string) bool { return strings.HasPrefix(got+" ", fact+" ") }) {
			b.Errorf("%s lacks %q among %q", c.Name, fact, facts)
		}
	}
}

func unreadOf(arrival desk.Arrival) []string {
	var parts []string
	for _, part := range arrival.Unread {
		parts = append(parts, part.String())
	}
	return parts
}

// expectedBlock is what a stat block should become, and all that should stay unread.
type expectedBlock struct {
	name   string
	facts  []string
	unread []string
}

var swordAndDodge = []string{"Weapons: Broadsword 7 62 1D8+1+1D4 45", "Dodge=25"}

var blockFixtures = []struct {
	file   string
	system domain.SystemID
	blocks []expectedBlock
}{
	{"cthulhu-people.txt", "cthulhu", []expectedBlock{
		{
			"LEMUEL VANE",
			[]string{
				"age 52", "Listen=45", "Law=30", "Spot Hidden=40", "Sneak=35", "Eel Lore=60",
				"Armour: 1-point oilskin coat 1", "Spells: Still Water", "Spells: Find Drowned", "Spells: Call Eels",
			},
			[]string{"Smells faintly of tar", "Armor: It is always wet.", "Skills: (lame)"},
		},
		{
			"IDA ROOK",
			[]string{"age 30", "SAN=65/99"},
			[]string{
				"She keeps the night shift's ledgers in a locked drawer, and will show them only to someone " +
					"who has been kind to her brother.",
			},
		},
		{
			"Grain Crawler",
			[]string{"Weapons: Claws 45 1D6+1D4 2", "Weapons: Bite 25 1D4 1"},
			[]string{"Stray dog", "HP 8", "Bite 30%, 1D6"},
		},
	}},
	{"cthulhu-fan-ja.txt", "cthulhu", []expectedBlock{
		{
			"井戸の底の女",
			[]string{
				"STR=18", "MP=16/16", "SAN 1/1D6 to see", "Sneak=70", "Listen=55", "Dodge=24", "Armour: Hide 2",
				"Weapons: Claws 40 1D6+1D4 2", "Weapons: Bite 30 1D4",
				"Spells: Shrivelling", "Spells: Dominate", "Spells: Flesh Ward",
				"Powers: 水中呼吸", "Powers: Regeneration Regains 2 each round",
			},
			[]string{"噛みつき: ＋毒（POT12）", "井戸から這い上がり、獲物を引きずり込もうとする。"},
		},
		{
			"沢渡 恭一",
			[]string{
				"age 45", "Know=90", "Library Use=85", "Other Language (ラテン語)=45", "Art (書道)=30", "Handgun=40",
				"Weapons: 包丁 35 1D4", "Weapons: 拳銃 40 1D10 15 m 1 6 / 6", "Possessions: ろうそく 6", "Possessions: 古い鍵",
			},
			nil,
		},
	}},
	{"cthulhu-species.txt", "cthulhu", []expectedBlock{
		{
			"Marsh Piper",
			[]string{
				"STR=16", "CON=10", "INT=5", "POW=10", "SAN 0/1D6 to see", "Weapons: Beak 35 1D8+1D4",
				"Weapons: Smother 50 0", "Armour: 2-point feathers 2", "Spells: Call Fog", "Spells: Dull Wits",
				"Powers: Mimicry any voice that it has heard",
			},
			[]string{
				"It stands in the reeds and has a 30% chance of being asleep.",
				"Move: 12 gliding",
				"Beak: plus venom",
				"Smother: damage special",
				"Armor: Bullets do 1 point of damage.",
				"Spells: any others that the keeper wishes",
				"Sanity Loss: 1/1D4 more on hearing it.",
			},
		},
		{
			"Sergeant Orla Finch",
			[]string{
				"SAN 0/1D2 to see", "Handgun=59", "Fist=65", "Dodge=40", "Other Language (French)=20",
				"Pilot (Aircraft)=30", "Weapons: 12 Gauge Shotgun 54 4D6 10 m 1 8 / 8",
			},
			[]string{"Description: She has a knife 40% of the time, for 1D4."},
		},
	}},
	{"cthulhu-tables.txt", "cthulhu", []expectedBlock{
		{"夜見 さくら", []string{"age 24", "DEX=14", "SAN=75/99", "Art (歌唱)=70", "Spot Hidden=50"}, nil},
		{"ODO", []string{"STR=13", "Weapons: Gaff 45 1D6+1D4", "Dodge=40", "Drive=65"}, nil},
		{"PELL", []string{"STR=15", "Weapons: Gaff 45 1D6+1D4", "Dodge=40", "Drive=65"}, nil},
		{"Dock Rats #1", []string{"SIZ=10", "Weapons: Fist 60 1D3"}, nil},
		{"Dock Rats #2", []string{"SIZ=15", "Weapons: Fist 60 1D3+1D4"}, nil},
	}},
	{"runequest-magic.txt", "runequest", []expectedBlock{
		{"Barrow Ghost", []string{"MP=18/18", "Move=18"}, nil},
		{"Wailing Thing", []string{"MP=15/15", "Move=15", "Spells: Befuddle 2", "Spells: Control Ghost 1"}, nil},
		{
			"Harrek Greyblade",
			[]string{
				"Spells: Shield 2 (one-use)", "Spells: Heal (Spell matrix) 2", "Spells: Protection (Spell matrix) 2",
				"Spells: Heal (Allied spirit) 6", "Spirits and matrices: MP matrix 10/10",
				"Spirits and matrices: Allied spirit INT 12 · POW 15 15/15",
			},
			nil,
		},
		{"Malk the Grey", []string{"Palsy=65", "Venom=40", "Intensity=70", "Range=55"}, nil},
	}},
	{
		"runequest-full.txt",
		"runequest",
		[]expectedBlock{
			{
				"Varna Stonebrow",
				[]string{
					"Fatigue=13/13", "Dodge=25", "Climb=55", "Speak Tradetalk=30",
					"Locations and armour: Right leg 1–4 1–3 3", "Locations and armour: Chest 12 11–15 7",
					"Weapons: Broadsword 7 62 1D8+1+1D4 45 12/12", "Weapons: Scimitar 7 48 1D6+2+1D4 30",
					"Weapons: Viking Round 8 20 1D6+1D4 58 10/10", "Weapons: Javelin 3 41 1D8+1D2",
					"Spells: Bladesharp 3", "Spells: Farsee 1", "Spells: Truesword 2/2", "Spells: Cloud Call 1/1",
					"Possessions: Torch 3", "Possessions: silver arm ring", "Powers: Regeneration", "Powers: Third eye",
				},
				[]string{"Head HP: 9", "Spirit Magic: (57%)", "She never fights on a holy day."},
			},
			{
				"Spiked Tor Ox",
				[]string{
					"STR=32", "INT=4", "Move=6", "Scent=58", "Weapons: Spiked Tail Club 7 39 1D10+3D6",
					"Locations and armour: Forequarters 8–10 10–14 6",
				},
				nil,
			},
			{
				"BRIGAND CHIEF",
				[]string{
					"HP=15/15",
					"Dodge=20",
					"Shield parry=65",
					"Weapons: Scimitar 7 70",
					"Locations and armour: Head 19–20 20 5",
				},
				[]string{"Perception 60%."},
			},
			{"Fen Rider", append([]string{"Locations and armour: Head 19–20 20 Ring mail 5"}, swordAndDodge...), nil},
			{
				"Fen Scout",
				append([]string{
					"Locations and armour: Chest 12 11–15 Chain mail 7",
					"Locations and armour: Left arm 16–18 18–19 Cuirbouilli 3",
					"Locations and armour: Head 19–20 20 5",
				}, swordAndDodge...),
				nil,
			},
		},
	},
}

func TestAStatBlockBecomesItsSheetAndTheRestIsReported(t *testing.T) {
	for _, f := range blockFixtures {
		t.Run(f.file, func(t *testing.T) {
			b := newBlockDesk(t, f.system)
			result := b.try(b.plan(readFixture(t, f.file)))
			if len(result.Intake.Arrivals) != len(f.blocks) {
				t.Fatalf("%d characters arrive, want %d", len(result.Intake.Arrivals), len(f.blocks))
			}
			for i, want := range f.blocks {
				arrival := result.Intake.Arrivals[i]
				if name := result.World.Character(arrival.Who).Name; name != want.name {
					t.Errorf("%s is called %q", want.name, name)
				}
				b.expectFacts(result.World, arrival.Who, want.facts...)
				if got := unreadOf(arrival); !slices.Equal(got, want.unread) {
					t.Errorf("%s leaves %q unread, want %q", want.name, got, want.unread)
				}
			}
		})
	}
}

func TestAStrayWordAnywhereInABlockIsKeptOrReported(t *testing.T) {
	const stray, trials = "zyxwort", 20
	for file, system := range map[string]domain.SystemID{
		"cthulhu-en.txt":     "cthulhu",
		"cthulhu-fan-ja.txt": "cthulhu",
		"runequest-full.txt": "runequest",
		"runequest.txt":      "runequest",
	} {
		b := newBlockDesk(t, system)
		words := strings.SplitAfter(readFixture(t, file), " ")
		for i := 1; i < len(words); i += 1 + len(words)/trials {
			content := strings.Join(words[:i], "") + stray + " " + strings.Join(words[i:], "")
			found, err := data.Import(strings.NewReader(content))
			if err != nil {
				continue // a refusal is no silence
			}
			result, err := b.Try(b.Plan(found))
			if err != nil {
				continue
			}
			isKept := func(a desk.Arrival) bool {
				if !a.Refusal.IsZero() {
					return true
				}
				c := result.World.Character(a.Who)
				sheet, _ := json.Marshal(c.Sheet) // plain data, which cannot fail
				return strings.Contains(strings.ToLower(c.Name+c.Notes+string(sheet)), stray)
			}
			if !slices.ContainsFunc(result.Intake.Arrivals, isKept) {
				t.Errorf("%s loses a word between %q and %q", file, words[i-1], words[i])
			}
		}
	}
}

func TestARefusedBlockLeavesItsNeighbours(t *testing.T) {
	sh := newShell(t)
	got := sh.importJSON("--campaign", "A", sh.file("a.txt", strings.Join([]string{
		"Ida Rook\nSTR 8 CON 10 SIZ 9 INT 15 POW 13 DEX 14 APP 12 EDU 13 SAN 65 HP 10",
		"Newer Man\nSTR 50 CON 60 SIZ 65 INT 70 POW 50 DEX 55 APP 45 EDU 80 Build 0",
		"Odo\nSTR 9 CON 10 SIZ 9 INT 15 POW 13 DEX 14 APP 12 EDU 13\nSkills: Listen 40%, a little Welsh",
	}, "\n\n")))
	sh.expectEqual([]string{got.Characters[0].Name, got.Characters[1].Name}, []string{"Ida Rook", "Odo"})
	sh.expectEqual(strings.HasPrefix(got.Warnings[0], "Newer Man was left out."), true)
	sh.expectEqual(got.Unread, []unreadJSON{
		{Character: "Odo", Line: 9, Column: 21, Under: "Skills", Text: "a little Welsh"},
	})
}

func TestAnAssignedPartTakesEffectOrStaysUnread(t *testing.T) {
	const block = "Wisp\nSTR 3 CON 4 SIZ 2 POW 9 DEX 16\nSomething odd"
	tests := []struct {
		assignment         domain.Assignment
		cthulhu, runequest string
	}{
		{domain.Assignment{As: domain.AsSkill, Name: "Listen", Value: "77"}, "Listen=77", "Listen=77"},
		{domain.Assignment{As: domain.AsCharacteristic, Name: "INT", Value: "6"}, "INT=6", "INT=6"},
		{domain.Assignment{As: domain.AsCharacteristic, Name: "HP", Value: "9"}, "HP=9/9", "HP=9/9"},
		{
			domain.Assignment{As: domain.AsWeapon, Name: "Spark", Value: "35", Damage: "2D4"},
			"Weapons: Spark 35 2D4", "Weapons: Spark 7 35 2D4",
		},
		{
			domain.Assignment{As: domain.AsPossession, Name: "Ember", Value: "2"},
			"Possessions: Ember 2",
			"Possessions: Ember 2",
		},
		{domain.Assignment{As: domain.AsSpell, Name: "Glow"}, "Spells: Glow", "Spells: Glow"},
		{
			domain.Assignment{As: domain.AsPower, Name: "Lure", Value: "leads astray"},
			"Powers: Lure leads",
			"Powers: Lure leads",
		},
	}
	for _, system := range []domain.SystemID{"cthulhu", "runequest"} {
		b := newBlockDesk(t, system)
		at := b.try(b.plan(block)).Intake.Arrivals[0].Unread[0].At
		assign := func(a domain.Assignment) (*domain.World, desk.Arrival) {
			plan := b.plan(block)
			a.At = at
			plan.Drafts[0].Assignments = []domain.Assignment{a}
			result := b.try(plan)
			return result.World, result.Intake.Arrivals[0]
		}

		for _, test := range tests {
			w, arrival := assign(test.assignment)
			b.expectFacts(
				w,
				arrival.Who,
				map[domain.SystemID]string{"cthulhu": test.cthulhu, "runequest": test.runequest}[system],
			)
			if notes := w.Character(arrival.Who).Notes; arrival.Unread != nil || notes != "" {
				t.Errorf(
					"%s: %+v leaves %q unread, and the notes %q",
					system,
					test.assignment,
					unreadOf(arrival),
					notes,
				)
			}
		}
		if _, arrival := assign(
			domain.Assignment{As: domain.AsSkill, Name: "Listen", Value: "well"},
		); arrival.Unread == nil {
			t.Errorf("%s: a skill with no number counts as read", system)
		}
		for as, want := range map[domain.AssignedAs]string{domain.AsNote: "Odd", domain.AsNothing: ""} {
			w, arrival := assign(domain.Assignment{As: as, Name: "Odd"})
			if notes := w.Character(arrival.Who).Notes; arrival.Unread != nil || notes != want {
				t.Errorf("%s: as %s, the notes are %q", system, as, notes)
			}
		}
	}
}

func TestImportedTotalsStayWhenAMissingCharacteristicIsTypedIn(t *testing.T) {
	tests := []struct {
		system  domain.SystemID
		content string
		typed   map[string]int
		want    []string
	}{
		{
			"cthulhu",
			"CCB<=55 目星\nCCB<=48 回避\nCCB<=70 アイデア\nCCB<=60 幸運\nCCB<=80 知識\nCCB<=75 母国語\n1D10+1D4 日本刀",
			map[string]int{"INT": 14, "POW": 12, "EDU": 16, "DEX": 10, "STR": 13, "SIZ": 13},
			[]string{
				"Idea=70",
				"Luck=60",
				"Know=80",
				"Dodge=48",
				"Own Language=75",
				"SAN=60/99",
				"Weapons: Katana 15 1D10+1D4",
			},
		},
		{
			"cthulhu", "Thug\nDEX 11 POW 9 APP 8 HP 14\nWeapons: Gaff 45%, damage 1D6+1D4",
			map[string]int{"STR": 14, "CON": 13, "SIZ": 15},
			[]string{"HP=14/14", "Weapons: Gaff 45 1D6+1D4"},
		},
		{
			"runequest",
			"Guard\nPOW 10 INT 10 APP 9 Hit Points 14 Fatigue 27 DEX SR 2\nBroadsword 62%, 1D8+1+1D4. Dodge 25%",
			map[string]int{"STR": 14, "CON": 13, "SIZ": 15, "DEX": 17},
			[]string{"HP=14/14", "Fatigue=27/27", "DEX SRM=2", "Dodge=25", "Weapons: Broadsword 6 62 1D8+1+1D4"},
		},
	}
	for _, test := range tests {
		sh := newShell(t)
		sh.importJSON("--campaign", "A", "--system", string(test.system), sh.file("a.txt", test.content))
		sh.withCampaign("A", func(d *desk.Desk) {
			b := newBlockDesk(t, test.system)
			id := d.World().Characters(nil)[0].ID
			for _, v := range d.System().Card(d.World(), d.World().Character(id)).Characteristics {
				if n, ok := test.typed[v.Key]; ok {
					_, err := d.Do(v.Edit.With(strconv.Itoa(n)))
					sh.must(err)
				}
			}
			b.expectFacts(d.World(), id, test.want...)
		})
	}
}
