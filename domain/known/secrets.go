package known

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
)

// entry is a line that stands, with how secret it is.
type entry struct {
	domain.Line
	// secret is set on a secret line, and on the lines that follow from one.
	secret bool
	// hidesEffects is set if what the line changed is kept from the players too.
	hidesEffects bool
}

func standingEntries(system domain.System, lines []domain.Line) []entry {
	discloser, canDisclose := system.(domain.Discloser)
	var entries []entry
	// cause is the secret line that the present one may follow from.
	var cause *domain.Line
	for i, line := range lines {
		if !line.Stands() {
			continue
		}
		follows := cause != nil && line.Step == cause.Step && line.Depth > cause.Depth
		e := entry{Line: line, secret: line.Hidden() || follows}
		disclosed := e.secret && canDisclose && discloser.Discloses(line.Event)
		// A line from another campaign can never be revealed, so its changes are not held back.
		e.hidesEffects = e.secret && !disclosed && line.Past == nil
		entries = append(entries, e)

		if !follows {
			cause = nil
			if e.hidesEffects {
				cause = &lines[i]
			}
		}
	}
	return entries
}

// thing is what an effect changes.
type thing struct {
	who       domain.ID
	kind, key string
}

func thingOf(e domain.Effect) thing { return thing{who: e.Who, kind: e.Kind, key: e.Key} }

// withoutSecrets returns the world as it would be if its secret lines were voided.
func withoutSecrets(system domain.System, w *domain.World, entries []entry) *domain.World {
	// histories hold the effects on each thing, from the first secret one on.
	histories := map[thing][]domain.PastEffect{}
	type place struct {
		thing thing
		index int
	}
	var secrets []place
	for _, e := range entries {
		for _, effect := range e.Effects {
			key := thingOf(effect)
			if e.hidesEffects && hasNumbersShown(w, effect.Who) {
				secrets = append(secrets, place{thing: key, index: len(histories[key])})
			} else if histories[key] == nil {
				continue
			}
			histories[key] = append(histories[key], domain.PastEffect{Effect: effect, Stands: true, Step: e.Step})
		}
	}

	step := domain.NewStep(domain.StepConfig{Before: w, System: system}, silentTable{})
	for _, secret := range slices.Backward(secrets) {
		history := histories[secret.thing]
		takeBack(step, domain.Amendment{History: history, At: secret.index})
		history[secret.index].Stands = false
		history[secret.index].VoidedBy = math.MaxInt64 // later than any step
	}
	return step.World()
}

// hasNumbersShown reports whether the players may be given a character's present
// state: it is one of theirs, or is in the fight.
func hasNumbersShown(w *domain.World, id domain.ID) bool {
	c := w.Character(id)
	if c == nil {
		return false
	}
	if c.Role == domain.PlayerCharacter {
		return true
	}
	fight := w.Fight()
	return fight != nil && fight.Token(id) != nil
}

func takeBack(s *domain.Step, a domain.Amendment) {
	if amender, ok := s.System.(domain.Amender); ok {
		amender.Amend(s, a)
	} else {
		s.System.Revert(s, a.Effect())
	}
}

// silentTable is the table of a step that only takes effects back. That asks nothing.
type silentTable struct{}

func (silentTable) Check(domain.Check) domain.Checked { return domain.Checked{} }
func (silentTable) Roll(domain.Roll) dice.Result      { return dice.Result{} }
func (silentTable) Choose(c domain.Choice) string     { return c.Default }
func (silentTable) Tell(domain.Event)                 {}

func (silentTable) Each(who []domain.ID, row func(domain.ID)) {
	for _, id := range who {
		row(id)
	}
}
