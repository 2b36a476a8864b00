package combat

import (
	"context"
	"fmt"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/ui"
)

// oddsCache holds the odds of the attacks on show. They are worked out off the
// window's goroutine, and given up when the campaign changes.
type oddsCache struct {
	revision int
	ctx      context.Context
	cancel   context.CancelFunc
	// byAttack has nil for an attack whose odds were asked for and are not known.
	byAttack map[string]*desk.Odds
}

func (c *oddsCache) reset(revision int) {
	if c.cancel != nil {
		c.cancel()
	}
	c.revision = revision
	c.byAttack = map[string]*desk.Odds{}
	c.ctx, c.cancel = context.WithCancel(context.Background())
}

// get returns an attack's odds, or nil until they are known.
func (c *oddsCache) get(window *ui.Context, attack domain.Command) *desk.Odds {
	if c.byAttack == nil || c.revision != window.Revision {
		c.reset(window.Revision)
	}
	key := ui.KeyOf(attack) + attack.Value
	if odds, asked := c.byAttack[key]; asked {
		return odds
	}

	// The work keeps these, as a reset may replace them before it is done.
	results := c.byAttack
	ctx := c.ctx
	system := window.System()
	world := window.World()
	results[key] = nil
	window.InBackground(func() func() {
		odds, err := desk.Weigh(ctx, system, world, attack)
		return func() {
			// An attack that has no odds says why when it is made.
			if err == nil {
				window.Handle(func() { results[key] = &odds })
			}
		}
	})
	return results[key]
}

// oddsText returns an attack's chances against the present target. It is empty
// until they are known, and for an action that is no possible attack.
func (s *Screen) oddsText(f *fight, a domain.Action) string {
	if !a.Attack || a.Barred != nil {
		return ""
	}
	attack := a.Command
	if len(a.Targets) > 0 {
		attack.Target = s.target(f)
	}
	for _, input := range a.Inputs {
		attack = attack.WithInput(input.Key, input.Value)
	}
	odds := s.odds.get(s.Context, attack)
	if odds == nil {
		return ""
	}

	percent := func(chance float64) string { return fmt.Sprintf("%.0f", 100*chance) }
	line := text.M("gui.odds", percent(odds.Lands), fmt.Sprintf("%.1f", odds.Damage), percent(odds.Drops))
	if !odds.Defence.IsZero() {
		line = text.Dots(line, text.M("gui.odds-against", odds.Defence))
	}
	return s.Say(line)
}
