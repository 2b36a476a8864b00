package domain

import "takuban/domain/text"

// Tactician is a system that can play a fight by itself, for forecasts and for
// an NPC's turn. Every question that its commands raise takes its default.
type Tactician interface {
	// Tactics states in a few words how it fights.
	Tactics() text.Msg
	// Tactic is the next thing to do in a running fight: for whoever's turn it
	// is, or else to move the round on. It must be one that the rules allow.
	Tactic(w *World, e *Encounter) Command
	// Fate says how the fight has left a combatant so far.
	Fate(w *World, e *Encounter, who ID) Fate
}

// Fate is what has become of a combatant.
type Fate int

// The fates, from best to worst.
const (
	Standing Fate = iota
	// Withdrawn has fled or surrendered.
	Withdrawn
	// Fallen is out of the fight, but lives.
	Fallen
	Dead
)

// Estimator is a Table that works out an attack's odds, by trying every way
// that its dice can fall.
type Estimator interface {
	// Landed notes that the blow has got past every defence, if not yet armour.
	Landed()
}

// Estimating reports whether the step is only working out the odds of a first
// blow, which leave out counters, further hits, rerolls and critical tables.
func (s *Step) Estimating() bool {
	_, ok := s.Table.(Estimator)
	return ok
}

// Landed is called by an attack whose blow has got past every defence.
func (s *Step) Landed() {
	if estimator, ok := s.Table.(Estimator); ok {
		estimator.Landed()
	}
}
