package data_test

import (
	"testing"

	"takuban/domain/desk"
)

func TestAPowerIsPrintedOnItsBearersSheet(t *testing.T) {
	inEverySystem(t, func(_ *testing.T, c *testCampaign) {
		id := c.secrets().AddPower(
			map[string]string{"name": "Troll blood", "parts": "regeneration", "regains": "1D4+7"},
		)
		c.secrets().GivePower(c.firstPlayer().ID, id)
		c.expectContains("the sheet", c.playersFiles()["text"], "Troll blood", "1D4+7")
	})
}

func TestAForecastHonoursPowers(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		id := c.secrets().AddPower(map[string]string{"name": "Untouchable", "parts": "defence", "against": "any"})
		foes := c.startFight()
		for _, foe := range foes {
			c.secrets().GivePower(foe, id)
		}
		plan := desk.Plan{System: c.System(), World: c.World(), Encounter: c.World().Fight().ID, Runs: 5}
		forecast, err := plan.Run(t.Context())
		c.must(err)
		if forecast.Wins > 0 {
			t.Errorf("the party won %d fights against foes that nothing can harm", forecast.Wins)
		}
	})
}
