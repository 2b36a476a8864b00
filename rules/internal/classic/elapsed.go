package classic

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// elapsed is the party's counts before a turn.
type elapsed struct {
	Turns int `json:"turns"`
	Quiet int `json:"quiet"`
}

// turnEffects records what the coming turn takes from the clock, and from each
// light and spell that will outlast it.
func (g *game) turnEffects() (effects []domain.Effect) {
	d := g.delve()
	everyone := g.World().Characters(nil)
	if holders := slices.Concat(g.World().Players(), everyone); len(holders) > 0 {
		effects = append(
			effects,
			rulekit.WithData(domain.Effect{Who: holders[0].ID, Kind: effectTurn}, elapsed{d.Turns, d.Quiet}),
		)
	}
	for _, who := range everyone {
		for _, c := range g.book.person(who).Conditions {
			if c.Rounds > roundsATurn {
				effects = append(
					effects,
					rulekit.WithData(domain.Effect{Who: who.ID, Kind: effectRunDown, Key: string(c.ID)}, c.Rounds),
				)
			}
		}
	}
	return effects
}

// giveBackTurn leaves the next wandering check where it is if turns have passed since.
func (g *game) giveBackTurn(before elapsed) {
	d := g.delve()
	d.Turns = max(d.Turns-1, 0)
	if d.Turns <= before.Turns {
		d.Quiet = before.Quiet
	}
	g.Campaign().Clock = max(g.Campaign().Clock-minutesATurn, 0)
}

// windBack gives a turn back to a light or a spell that had so many rounds left
// before it. One that has as many now is a new one.
func (p person) windBack(id conditionID, left int) {
	if c := rulekit.Find(p.Conditions, func(c *condition) bool {
		return c.ID == id
	}); c != nil && c.Rounds > 0 && c.Rounds < left {
		c.Rounds += roundsATurn
	}
}
