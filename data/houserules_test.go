package data_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// house is a campaign whose rules are being changed.
type house struct {
	testing.TB
	*desk.Desk
	shelf *desk.Shelf
}

func newHouse(tb testing.TB, system domain.System) house {
	tb.Helper()
	h := house{TB: tb}
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(tb.TempDir(), "takuban.db")})
	h.ok(err)
	tb.Cleanup(func() { h.ok(db.Close()) })
	h.shelf, err = desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	h.ok(err)
	h.Desk, err = h.shelf.Create("卓", system)
	h.ok(err)
	return h
}

func (h house) ok(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h house) do(c domain.Command) {
	h.Helper()
	_, err := h.Do(c)
	h.ok(err)
}

func (h house) file(lang text.Lang) string {
	var out bytes.Buffer
	h.ok(data.Exporter{}.Write(&out, h.Export(desk.RuleFile, h.shelf.Bundle.In(lang))))
	return out.String()
}

func readRules(file string) (domain.Command, error) {
	found, err := data.Import(strings.NewReader(file))
	if err != nil || len(found.Rules) != 1 {
		return domain.Command{Verb: domain.ImportRules}, err
	}
	return domain.Command{Verb: domain.ImportRules, Rules: &found.Rules[0]}, nil
}

func (h house) take(file string) error {
	c, err := readRules(file)
	if err == nil {
		_, err = h.Do(c)
	}
	return err
}

func (h house) stored() string {
	stored, err := json.Marshal(h.World().Campaign)
	h.ok(err)
	return string(stored)
}

// vary changes the first option, notes a rule, and in every catalogue copies the
// last entry, retypes the first as the second, and hides one.
func (h house) vary() {
	info := h.System().Info()
	for _, o := range info.Options[:1] {
		h.do(domain.Command{Verb: domain.SetOption, Item: o.ID, Value: o.Options[len(o.Options)-1].ID})
	}
	h.do(domain.Command{Verb: domain.NoteRule, Item: string(info.Rules[0].ID), Value: "表の\"ソ\"を使う\n# [options]\\n '"})
	h.do(domain.Command{Verb: domain.NoteRule, Item: string(info.Rules[1].ID), Value: "''' \t\n\"\"\""})
	for _, l := range h.System().Catalogues(h.World().Campaign) {
		last := l.Entries[len(l.Entries)-1]
		if !l.Closed {
			h.do(l.Command(domain.AddEntry, last.ID).WithInput(domain.EntryName, "十手 #1"))
		}
		edit := l.Command(domain.FillEntry, l.Entries[0].ID)
		for _, f := range l.Fields(l.Entries[1].ID) {
			if slices.ContainsFunc(l.Fields(l.Entries[0].ID), func(own domain.Field) bool { return own.Key == f.Key }) {
				edit = edit.WithInput(f.Key, f.Value)
			}
		}
		h.do(edit)
		if !last.Needed {
			h.do(l.Hiding(last.ID, true))
		}
	}
}

// played is every field of every entry that is in play.
func (h house) played() (lines []string) {
	for _, l := range h.System().Catalogues(h.World().Campaign) {
		for _, e := range l.Entries {
			for _, f := range l.Fields(e.ID) {
				lines = append(lines, fmt.Sprint(l.Name, " ", e.ID, " ", f.Key, " ", f.Value))
			}
		}
	}
	return lines
}

func TestHouseRulesReachAnotherCampaignWholeAndUndoInOneStep(t *testing.T) {
	for _, system := range rules.All() {
		t.Run(string(system.Info().ID), func(t *testing.T) {
			from := newHouse(t, system)
			to := newHouse(t, system)
			from.vary()
			before := to.stored()
			book := to.played()
			to.ok(to.take(from.file(text.Japanese)))
			if got, want := to.played(), from.played(); !slices.Equal(got, want) || slices.Equal(got, book) {
				t.Errorf("the catalogues have not arrived: %q", slices.DeleteFunc(want, func(line string) bool {
					return slices.Contains(got, line)
				}))
			}
			sent := from.World().Campaign
			came := to.World().Campaign
			if got, want := fmt.Sprint(
				came.Options,
				came.RuleNotes,
			), fmt.Sprint(
				sent.Options,
				sent.RuleNotes,
			); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			if got, want := to.file(text.English), from.file(text.English); got != want {
				t.Errorf("the file is written again as\n%s\nnot\n%s", got, want)
			}
			to.ok(to.Undo())
			if to.stored() != before {
				t.Errorf("one undo leaves %s", to.stored())
			}
		})
	}
}

func TestEveryEntryAcceptsItsOwnFields(t *testing.T) {
	for _, system := range rules.All() {
		for _, l := range system.Catalogues(&domain.Campaign{}) {
			for _, e := range append(l.Entries, domain.Listed{ID: domain.UserPrefix + "new"}) {
				typed := map[string]string{}
				for _, f := range l.Fields(e.ID) {
					if _, twice := typed[f.Key]; twice || f.Key == "hidden" {
						t.Errorf("%s %s: the key %q is taken", system.Info().ID, l.Name, f.Key)
					}
					typed[f.Key] = f.Value
				}
				if _, err := l.Fill(e.ID, typed); err != nil {
					t.Errorf("%s %s %s: %v", system.Info().ID, l.Name, e.ID, err)
				}
			}
			if len(l.Faults) > 0 {
				t.Errorf("%s %s has faults in the book: %v", system.Info().ID, l.Name, l.Faults)
			}
		}
	}
}

const rulesHeading = "format = \"takuban-house-rules\"\nversion = 1\nsystem = \"cthulhu\"\n"

func TestABadHouseRuleFileNamesItsLineAndChangesNothing(t *testing.T) {
	h := newHouse(t, rules.All()[0])
	const good = rulesHeading + "[weapons.katana]\ndamage = \"2D6\"\n"
	for file, want := range map[string]string{
		good + "range = \"far\"":                                 "Line 6: Range: “far” is not a whole number",
		good + "range = -1":                                      "Line 6: Range: -1 is not between",
		good + "\nedge = 3":                                      "Line 7: There is no field “edge”",
		good + "impales = \"maybe\"":                             "Line 6: Impales: “maybe” is not one of",
		good + "skill = \"juggling\"":                            "Line 6: Skill:",
		good + "hidden = 3":                                      "Line 6: “hidden” takes true or false",
		good + "damage = \"3D6\"":                                "Line 6: This is not valid TOML",
		good + "name = \"Open":                                   "Line 6: This is not valid TOML",
		good + "name.ja = \"刀\"":                                 "Line 6: “name” takes text",
		good + "[weapons.kantana]":                               "Line 6: “kantana” is not in Weapons",
		good + "[wepons.katana]":                                 "Line 6: There is no table “wepons”",
		good + "[weapons.\"user:jitte\"]\nrange = 1":             "Line 6: Give it a name",
		good + "[weapons.grapple]\nhidden = true":                "Line 6: The rules need “Grapple”",
		good + "[traits.\"user:x\"]\nname = \"X\"":               "Line 6: Traits (1D6, then 1D10) takes no further",
		good + "[notes]\n\nluck-of-the-irish = '''\nA\nB'''":     "Line 8: There is no rule",
		good + "[options]\nsanity-start = \"never\"":             "Line 7: “never” is not one of: session, scenario",
		good + "[options]\nspeed = 1":                            "Line 7: There is nothing called “speed”",
		rulesHeading + "damage = 1":                              "Line 4: “damage” belongs under a heading",
		strings.Replace(good, "= 1", "= 2", 1) + "[[new]]":       "version 2, from a newer Takuban",
		strings.Replace(good, "version = 1\n", "", 1):            "Line 1: A house-rule file begins with",
		strings.Replace(good, "cthulhu", "runequest", 1):         "These house rules are for RuneQuest",
		strings.Replace(good, "cthulhu", "chess", 1):             "There is no system “chess”",
		good + strings.Repeat("a.", 5000) + "a = 1":              "too deeply nested",
		good + "a = " + strings.Repeat("{a=\n", 5000):            "too deeply nested",
		good + "[templates.thug]\nchances = \"fist 60, Listen\"": "Line 7: Skills: “Listen” needs a name and then an amount",
	} {
		before := h.stored()
		err := h.take(file)
		if err == nil || !strings.Contains(h.shelf.Bundle.In(text.English).Explain(err), want) {
			t.Errorf("%.200q: got %v, want %q", file, err, want)
		}
		if h.stored() != before {
			t.Fatalf("%q changed the campaign", file)
		}
	}
}

func TestAHandWrittenFileIsReadInAnyEncodingAndOrder(t *testing.T) {
	const file = rulesHeading + `
[weapons."user:jitte"]
name = "十手"
skill = "user:hojutsu"
damage = "１ｄ６＋１"

[skills."user:hojutsu"]
name = "捕縄術・表"
initial = 15

[occupations.doctor]
its-skills = ["医学", "Spot Hidden", "user:hojutsu"]

[notes]
sanity-check = """
一行目
二行目"""
`
	windows := strings.ReplaceAll(file, "\n", "\r\n")
	sjis, _ := japanese.ShiftJIS.NewEncoder().String(windows)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for name, content := range map[string]string{"plain": file, "BOM and CRLF": "\ufeff" + windows, "Shift_JIS": sjis, "UTF-16": wide} {
		h := newHouse(t, rules.All()[0])
		h.ok(h.take(content))
		for _, want := range []string{
			"weapons user:jitte damage 1D6+1", "weapons user:jitte skill user:hojutsu", "skills user:hojutsu name 捕縄術・表",
			"skills user:hojutsu initial 15", "occupations doctor its-skills medicine, spot-hidden, user:hojutsu",
		} {
			if !slices.Contains(h.played(), want) {
				t.Errorf("%s: no %q", name, want)
			}
		}
		if got := h.World().Campaign.RuleNotes["cthulhu.sanity-check"]; got != "一行目\n二行目" {
			t.Errorf("%s: the note is %q", name, got)
		}
	}
}

func TestImportedRulesKeepTheRestUnlessTheyReplaceIt(t *testing.T) {
	h := newHouse(t, rules.All()[0])
	h.ok(h.take(rulesHeading + "[armour.\"user:pot\"]\nname = \"Pot\""))
	c, err := readRules(rulesHeading + "[weapons.katana]\nhidden = true")
	h.ok(err)
	h.do(c)
	if !slices.Contains(h.played(), "armour user:pot name Pot") {
		t.Error("the GM's own entry was lost")
	}
	h.do(c.With(domain.On))
	if slices.Contains(h.played(), "armour user:pot name Pot") ||
		slices.Contains(h.played(), "weapons katana name Katana") {
		t.Error("the file did not replace the changes")
	}
}

func FuzzHouseRules(f *testing.F) {
	var desks []*desk.Desk
	for _, system := range rules.All() {
		h := newHouse(f, system)
		h.vary()
		f.Add(h.file(text.English))
		desks = append(desks, h.shelf.Scratch(system))
	}
	f.Add(rulesHeading + "weapons.katana = { damage = \"1D8\", range = [1, [2]], hidden = true }")
	f.Fuzz(func(t *testing.T, file string) {
		c, err := readRules(file)
		if err != nil {
			return
		}
		for _, d := range desks {
			result, err := d.Try(c)
			if err == nil {
				desk.Variations(d.System(), result.World.Campaign)
			} else if id := text.Cause(err).ID; id == "" || strings.Contains(id, "crash") {
				t.Errorf("unexplained: %v", err)
			}
		}
	})
}
