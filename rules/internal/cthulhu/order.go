package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
)

// upNext is who fires next before the turns, and who is next in turn. Either is
// "" if there is nobody.
type upNext struct{ shooter, proper domain.ID }

func (f combat) upNext() upNext {
	if f.settled != nil {
		return *f.settled
	}
	return f.style.upNext(f)
}

// turn is whose turn it is, or "" when the round is over.
func (f combat) turn() domain.ID {
	next := f.upNext()
	return cmp.Or(next.shooter, next.proper)
}

// place is where a combatant comes in the round: by falling DEX, with those who
// delay last.
type place struct {
	who            domain.ID
	late, dex, tie int
}

func (f combat) place(p person) place {
	state := f.state(p)
	at := place{who: p.ID, dex: state.speed(p), tie: state.Tie}
	if state.Delayed {
		at.late = 1
	}
	return at
}

func (a place) compare(b place) int { return cmp.Or(a.late-b.late, b.dex-a.dex, a.tie-b.tie) }

// order lists the combatants by their places.
func (f combat) order() []person {
	places := make([]place, 0, len(f.Tokens))
	for _, token := range f.Tokens {
		if !token.Waiting {
			places = append(places, f.place(f.glance(token.Who)))
		}
	}
	slices.SortStableFunc(places, place.compare)
	list := make([]person, len(places))
	for i, at := range places {
		list[i] = f.person(at.who)
	}
	return list
}

// first is the earliest in the order who is fit, or "".
func (f combat) first(fit func(person) bool) domain.ID {
	var best place
	for _, token := range f.Tokens {
		if p := f.glance(token.Who); !token.Waiting && fit(p) {
			if at := f.place(p); best.who == "" || at.compare(best) < 0 {
				best = at
			}
		}
	}
	return best.who
}

// speed is the DEX at which p's turn comes.
func (s spending) speed(p person) int {
	if s.Late {
		return p.agility() / 2
	}
	return p.agility()
}
