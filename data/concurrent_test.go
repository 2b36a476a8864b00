package data_test

import (
	"io"
	"sync"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

func (c *testCampaign) forecastOfLastFight() desk.Plan {
	encounters := c.World().Encounters()
	return desk.Plan{System: c.System(), World: c.World(), Encounter: encounters[len(encounters)-1].ID, Runs: 6}
}

// These share the world and the system's caches. The test is here for the race detector.
func TestForecastsAndExportsRunConcurrentlyWithPlay(t *testing.T) {
	for _, system := range rules.All() {
		c := sampleCampaign(t, system, text.English)
		plan := c.forecastOfLastFight()
		var others sync.WaitGroup
		var forecast desk.Forecast
		var forecastErr error
		others.Go(func() { forecast, forecastErr = plan.Run(t.Context()) })
		for _, format := range []desk.Format{desk.PlainText, desk.Journal, desk.RuleFile, desk.Takuban} {
			e := c.newExport(format)
			others.Go(func() {
				if err := (data.Exporter{}).Write(io.Discard, e); err != nil {
					t.Errorf("%s: %v", format, err)
				}
			})
		}
		c.startLastFight()
		c.describeFight(c.World())
		others.Wait()

		c.must(forecastErr)
		fought := 0
		for _, count := range forecast.Rounds {
			fought += count
		}
		c.expectEqual("fights", fought, plan.Runs)
	}
}

// panickingTactics is a system whose tactics panic, outside any step.
type panickingTactics struct {
	domain.System
	domain.Tactician
}

func (panickingTactics) Tactic(*domain.World, *domain.Encounter) domain.Command {
	panic("out of its depth")
}

func TestAPanicOnAForecastsGoroutinesIsItsError(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	plan := c.forecastOfLastFight()
	plan.System = panickingTactics{c.System(), c.System().(domain.Tactician)}
	_, err := plan.Run(t.Context())
	c.expectError("the forecast", err, "out of its depth")
}
