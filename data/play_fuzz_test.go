package data_test

import (
	"bytes"
	"encoding/json"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// expectExplained fails the test unless err is nil, or a refusal with a wording.
func (c *testCampaign) expectExplained(err error) {
	c.Helper()
	if err == nil {
		return
	}
	cause := text.Cause(err)
	isRawText := cause.ID == "" && len(cause.Args) == 0
	if isRawText || strings.Contains(err.Error(), "journal.panic") || c.shelf.Bundle.Check(cause) != nil {
		c.Fatalf("no clear cause: %.500v", err)
	}
}

// startFights starts each encounter that has not been fought, with the program's dice
// and every default, and asks the system for all that the window would then show.
func (c *testCampaign) startFights() {
	c.Helper()
	if c.World().Fight() != nil {
		c.describeFight(c.World())
		return
	}
	for _, e := range c.World().Encounters() {
		result, err := c.Try(domain.Command{Verb: domain.StartFight, Target: e.ID})
		c.expectExplained(err)
		if err == nil {
			c.describeFight(result.World)
		}
	}
}

func (c *testCampaign) describeFight(w *domain.World) {
	fight := w.Fight()
	c.System().Fight(w, fight)
	for _, token := range fight.Tokens {
		c.System().Card(w, w.Character(token.Who))
		if !token.Waiting {
			c.System().Turn(w, fight, token.Who)
		}
	}
}

// recordsOnly returns the JSON of the campaign's file without its history, which would
// take most of a fuzzer's time.
func (c *testCampaign) recordsOnly() string {
	records, err := c.shelf.Store.Records(c.World().Campaign.ID)
	c.must(err)
	content, err := json.Marshal(desk.Archive{Records: records})
	c.must(err)
	return string(content)
}

// startLastFight starts the last of the sample's encounters.
func (c *testCampaign) startLastFight() {
	encounters := c.World().Encounters()
	start := domain.Command{Verb: domain.StartFight, Target: encounters[len(encounters)-1].ID, Dice: domain.InProgram}
	open := c.do(start).Open
	for open != nil {
		asking := slices.IndexFunc(open.Rows, func(row desk.Row) bool { return row.Question != nil })
		result, err := c.Answer(open.ID, open.Rows[asking].Key, "")
		c.must(err)
		open = result.Open
	}
}

func badFile(tb testing.TB, name string) []byte {
	file, err := os.ReadFile("testdata/bad/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

// Whatever a campaign file holds, it is refused in words, or its fights can be started
// and its journal exported.
func FuzzCampaignFile(f *testing.F) {
	home := emptyDatabase(f, text.English)
	for _, system := range rules.All() {
		sample := sampleCampaign(f, system, text.English)
		f.Add(sample.recordsOnly())
		sample.startLastFight()
		f.Add(sample.recordsOnly())

		withHistory := sample.anotherCampaign()
		withHistory.importFile(sample.exported(desk.Takuban, sample.firstPlayer().ID))
		withHistory.do(domain.Command{Verb: domain.CreateEncounter, Value: "Ambush"})
		f.Add(withHistory.entry(withHistory.exported(desk.Takuban), "campaign.json"))
	}
	f.Add(home.entry(badFile(f, "huge-board.takuban"), "campaign.json"))

	f.Fuzz(func(t *testing.T, content string) {
		c := &testCampaign{TB: t, shelf: home.shelf, Printer: home.Printer}
		found, err := data.Import(bytes.NewReader(c.campaignFile(content)))
		if err == nil {
			c.Desk, err = c.shelf.Restore(found.Campaigns[0], desk.ImageHash([]byte(content)))
		}
		c.expectExplained(err)
		if err == nil {
			c.startFights()
			c.exported(desk.Journal)
		}
	})
}

// Whatever a character file holds, it is refused in words or fits a system.
func FuzzCharacterFile(f *testing.F) {
	for _, system := range rules.All() {
		sample := sampleCampaign(f, system, text.English)
		f.Add(sample.entry(sample.exported(desk.Takuban, sample.firstPlayer().ID), "character.json"))
	}
	home := emptyDatabase(f, text.English)
	f.Fuzz(func(t *testing.T, content string) {
		c := &testCampaign{TB: t, shelf: home.shelf, Printer: home.Printer}
		found, err := data.Import(bytes.NewReader(c.takubanFile(1, "character.json", content)))
		if err == nil {
			_, err = c.shelf.Fitting(found)
		}
		c.expectExplained(err)
	})
}

// Whatever a house-rule file holds, it is refused in words, or the sample's fights can
// be started under its rules.
func FuzzHouseRules(f *testing.F) {
	samples := map[domain.SystemID]*testCampaign{}
	for _, system := range rules.All() {
		changed := newRuleCampaign(f, system)
		changed.changeRules()
		f.Add(changed.exportRules(text.English))
		samples[system.Info().ID] = sampleCampaign(f, system, text.English)
	}
	f.Add(rulesHeading + "weapons.katana = { damage = \"1D8\", range = [1, [2]], hidden = true }")
	f.Add(string(badFile(f, "nested.toml")))

	f.Fuzz(func(t *testing.T, file string) {
		command, err := readRules(file)
		if err != nil || command.Rules == nil || samples[command.Rules.System] == nil {
			return
		}
		c := *samples[command.Rules.System]
		c.TB = t
		_, err = c.Do(command)
		c.expectExplained(err)
		if err == nil {
			desk.Variations(c.System(), c.World().Campaign)
			c.startFights()
			c.must(c.Undo())
		}
	})
}

var numberField = regexp.MustCompile(`("[\w-]+":)-?\d+`)

// A fuzzer seldom makes a number large, so this tries each field with one.
func TestNoNumberInACampaignFileCrashesAFightOrFillsTheMemory(t *testing.T) {
	const mostAllocated = 200 << 20
	for _, system := range rules.All() {
		c := sampleCampaign(t, system, text.English)
		c.startLastFight()
		content := c.recordsOnly()
		fields := map[string]bool{}
		for _, match := range numberField.FindAllStringSubmatch(content, -1) {
			fields[match[1]] = true
		}

		for field := range fields {
			for _, number := range []string{"-1", "1000000"} {
				changed := regexp.MustCompile(field+`-?\d+`).ReplaceAllLiteralString(content, field+number)
				before := allocatedSoFar()
				world, _, err := c.shelf.Unpack(c.readFile(c.campaignFile(changed)))
				c.expectExplained(err)
				if err == nil {
					c.describeFight(world)
				}
				if used := allocatedSoFar() - before; used > mostAllocated {
					t.Errorf("%s: %s%s took %d MB", system.Info().ID, field, number, used>>20)
				}
			}
		}
	}
}

func allocatedSoFar() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}
