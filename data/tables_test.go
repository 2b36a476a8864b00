package data_test

import (
	"slices"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

func (c *testCampaign) randomTables() []domain.RandomTable {
	return c.System().(domain.TableKeeper).RandomTables(c.World().Campaign)
}

func TestTablesTravelInBothFilesAndArePrinted(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		if _, hasTables := c.System().(domain.TableKeeper); !hasTables {
			t.Skip("the game has no random tables")
		}
		c.secrets().PasteTable(c.randomTables()[0].ID, "1-3 A \"quoted\" omen\n4-6 It's '''odd''' \\ 雨")
		c.secrets().PasteTable(
			"",
			"Traps (2D6)\n2-7 Darts for 1D4 rounds => damage=1D6; ignores-armour=on & healing=1\n8-12 Nothing",
		)
		want := c.randomTables()

		other := c.anotherCampaign()
		rules := c.readFile(c.exported(desk.RuleFile)).Rules
		other.do(domain.Command{Verb: domain.ImportRules, Rules: &rules[0]})
		c.expectEqual("the tables from the house-rule file", other.randomTables(), want)

		unpacked, err := other.shelf.Restore(c.readFile(c.exported(desk.Takuban)).Campaigns[0], "")
		c.must(err)
		arrived := c.System().(domain.TableKeeper).RandomTables(unpacked.World().Campaign)
		c.expectEqual("the tables from the campaign file", arrived, want)

		handout := c.printed(desk.HouseRules)
		c.expectContains("the handout", handout, "omen")
		if strings.Contains(handout, "Darts") {
			t.Error("the players' handout has a table of the GM's own")
		}
		forGM := c.newExport(desk.HouseRules)
		forGM.Secrets = true
		c.expectContains("the GM's printout", pdfToText(t, c.write(forGM)), "omen", "Traps", "Darts", "1D6")
	})
}

func TestAFileThatIsNoPastedTableSaysWhatToDo(t *testing.T) {
	_, pdfErr := data.ReadTables(strings.NewReader("%PDF-1.7\n1 Rain\n2 Fog"))
	_, importErr := data.Import(strings.NewReader(`{"name":"Sky","results":[{"text":"Rain","range":[1,1]}]}`))
	for want, err := range map[string]error{"table.not-text": pdfErr, "table.not-here": importErr} {
		if err == nil || text.Cause(err).ID != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestATableForTheGMsOwnBodyTravelsWithIt(t *testing.T) {
	const file = `format = "takuban-house-rules"
version = 1
system = "runequest"
[book-tables."melee-locations-user:blob"]
rows = "1-20 Head"
[bodies."user:blob"]
name = "Blob"
`
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		if c.System().Info().ID != "runequest" {
			t.Skip("only RuneQuest has tables for each body")
		}
		c.do(domain.Command{Verb: domain.ImportRules, Rules: &c.readFile([]byte(file)).Rules[0]})
		if !slices.ContainsFunc(c.randomTables(), domain.RandomTable.Replaced) {
			t.Error("no table is replaced")
		}
	})
}
