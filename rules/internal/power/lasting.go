package power

import (
	"maps"

	"takuban/domain"
	"takuban/domain/text"
)

// Lasting is something that a game's own rules put on a character for a time, such as a
// spell whose duration follows from its caster's numbers.
type Lasting struct {
	// Key tells it from whatever else is on the character. It replaces anything with the same.
	Key string
	// Name and Detail are what the players may read of it.
	Name, Detail text.Msg
	Duration     int
	Unit         Unit
	From         domain.ID
	Modifiers    Modifiers
	// Lent is a power that the character has meanwhile.
	Lent string
	// Condition is one that the game has given, of which so many Stacks end with it.
	Condition string
	Stacks    int
}

// Begin puts something on b, which then runs down like a power's effects.
func (b Bearer) Begin(l Lasting) domain.Effect {
	return b.putTimer(timer{
		Key:       l.Key,
		Name:      l.Name,
		Detail:    l.Detail,
		Rounds:    l.Duration * b.Game.roundsIn(l.Unit),
		From:      l.From,
		Modifiers: maps.Clone(l.Modifiers),
		Lent:      l.Lent,
		Condition: l.Condition,
		Stacks:    l.Stacks,
	})
}

// End takes what has a key off p before its time, if it is there.
func (r Rules[G, P]) End(g G, p P, key string) {
	if t := r.Binding.Bearer(p).timer(key); t != nil {
		r.in(g).endTimer(p, *t)
	}
}

// Within lists those within a radius of a centre, other than the user. With no map it
// asks the GM about each.
func (r Rules[G, P]) Within(g G, user, centre P, radius int) []domain.ID {
	return r.in(g).caught(user, Use{Radius: max(radius, 1)}, centre)
}
