package board

import (
	"context"
	"fmt"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/stage"
)

// scales holds the odds of the attacks on show. They are worked out off the
// window's goroutine, and given up when the campaign changes.
type scales struct {
	revision int
	ctx      context.Context
	cancel   context.CancelFunc
	odds     map[string]*desk.Odds
}

// odds words an attack's chances against the present target, and how they were
// worked out. Both are empty until they are known.
func (s *Screen) odds(f *fight, a domain.Action) (line, method string) {
	c, w := a.Command, &s.scales
	if !a.Attack || a.Barred != nil {
		return "", ""
	}
	if w.odds == nil || w.revision != s.Revision {
		if w.cancel != nil {
			w.cancel()
		}
		w.revision = s.Revision
		w.odds = map[string]*desk.Odds{}
		w.ctx, w.cancel = context.WithCancel(context.Background())
	}
	if len(a.Targets) > 0 {
		c.Target = s.target(f)
	}
	for _, input := range a.Inputs {
		c = c.WithInput(input.Key, input.Value)
	}
	key := stage.KeyOf(c) + c.Value
	known := w.odds
	if _, asked := known[key]; !asked {
		known[key] = nil
		ctx := w.ctx
		system := s.System()
		world := s.World()
		s.Aside(func() func() {
			odds, err := desk.Weigh(ctx, system, world, c)
			return func() {
				// An attack that cannot be weighed says why when it is made.
				if err == nil {
					s.Handle(func() { known[key] = &odds })
				}
			}
		})
	}
	odds := known[key]
	if odds == nil {
		return "", ""
	}
	percent := func(part float64) string { return fmt.Sprintf("%.0f", 100*part) }
	said := text.M("gui.odds", percent(odds.Lands), fmt.Sprintf("%.1f", odds.Damage), percent(odds.Drops))
	how := text.M("gui.odds-method")
	if !odds.Defence.IsZero() {
		said = text.Dots(said, text.M("gui.odds-against", odds.Defence))
	}
	return s.Say(said), s.Say(how)
}

// playTurn lets the system's tactics take the turn of whoever has it, a step at
// a time. Players are still asked for their own dice and choices.
func (s *Screen) playTurn() {
	const mostSteps = 40
	f := s.fight()
	tactician, ok := s.System().(domain.Tactician)
	if !ok || f == nil || f.view.Turn == "" {
		return
	}
	turn, steps := s.turn, 0
	var step func(desk.Result)
	step = func(desk.Result) {
		if f := s.fight(); f != nil && f.Phase == domain.Fighting && s.turn == turn && steps < mostSteps {
			c := tactician.Tactic(s.World(), f.Encounter)
			c.Dice = ""
			c.Unattended = turn.who
			steps++
			s.Then(c, step)
		}
	}
	step(desk.Result{})
}

// playable reports whether it is the turn of one of the GM's own.
func (s *Screen) playable(f *fight) bool {
	_, plays := s.System().(domain.Tactician)
	who := s.World().Character(f.view.Turn)
	return plays && who != nil && who.Role != domain.PlayerCharacter && s.actor(f) == who.ID
}
