package domain

// Amender is a system that can change the past: take an old effect out of a
// character's history, or put a corrected one into it. The desk then calls Amend
// instead of Referee.Revert. Without it, a corrected line is only done again now.
type Amender interface {
	// Amend leaves the character as the standing effects give, applied in order
	// with their limits. It asks nothing, and runs no rule again.
	Amend(s *Step, a Amendment)
}

// Amendment takes one effect out of a history, or puts it in.
type Amendment struct {
	// History is the effects with one Who, Kind and Key, in the order of play. It
	// goes back far enough that nothing before it was amended since it began.
	History []PastEffect
	// At is the index of the effect that is amended. If that stands, it is taken
	// out, and otherwise it is put in.
	At int
}

// PastEffect is an effect with what has become of it.
type PastEffect struct {
	Effect
	Stands bool
	// Step is the step in which it happened. Later steps have larger ids.
	Step int64
	// AddedBy is the correction that put it into that step, and VoidedBy the step
	// that took it out. Either may be 0.
	AddedBy, VoidedBy int64
}

// Reverting returns the amendment that takes out an effect whose history is not known.
func Reverting(e Effect) Amendment {
	return Amendment{History: []PastEffect{{Effect: e, Stands: true}}}
}

// Effect returns the effect that is amended.
func (a Amendment) Effect() Effect { return a.History[a.At].Effect }

// Adds reports whether the effect is put in, and not taken out.
func (a Amendment) Adds() bool { return !a.History[a.At].Stands }
