package data_test

import (
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
)

func (c *testCampaign) possessions() domain.Possessions {
	return c.System().(domain.Outfitter).Possessions(c.World())
}

func TestAnItemIsPrintedAndItsTruthOnlyForTheGM(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		c.secrets().PlantInItems()
		files := c.playersFiles()
		c.expectNoPlantedWord(files)
		for _, name := range []string{"text", string(desk.Sheets), "file of " + c.firstPlayer().Name} {
			c.expectContains(name, files[name], "Opal", "Warm")
		}

		whole := c.newExport(desk.PlainText)
		whole.Secrets = true
		c.expectContains("the GM's sheet", string(c.write(whole)), "zyxcursed", "zyxblade")
		whole.Format = desk.Takuban
		whole.Who = []domain.ID{c.firstPlayer().ID}
		c.expectContains("the file for a GM", c.unzipped(c.write(whole)), "zyxcursed", "zyxblade")
		campaign := strings.ToLower(c.unzipped(c.exported(desk.Takuban)))
		c.expectContains("the campaign's file", campaign, "zyxvault", "zyxhoard", "zyxcursed", "zyxloot")
	})
}

func TestAnOpenChangeOfMoneyDoesNotGiveAwayASecretOne(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		coin := map[domain.SystemID]string{"warhammer": " GC"}[c.System().Info().ID]
		change := domain.Command{Verb: domain.AdjustValue, Who: []domain.ID{c.firstPlayer().ID}, Item: "money"}
		c.do(change.With("=100" + coin))
		secret := change.With("+=87000" + coin)
		secret.Secret = true
		c.do(secret)
		c.do(change.With("+=554" + coin))

		files := c.playersFiles()
		c.expectContains("text", files["text"], "654")
		for name, content := range files {
			if strings.Contains(content, "87,654") {
				t.Errorf("%s has the true balance", name)
			}
		}
	})
}
