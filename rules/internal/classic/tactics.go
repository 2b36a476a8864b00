package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tactics states how combatants fight when left to themselves.
func (System) Tactics() text.Msg { return msg("tactics") }

// Tactic is the next thing that whoever has the turn would do.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	m := watch(w, openBook(w.Campaign), e)
	f := m.current()
	if f == nil {
		return domain.Command{Verb: verbNext}
	}
	p := m.person(f.Who)
	switch {
	case p.breakable() && !m.moraleDue(f.Side).IsZero():
		return domain.Command{Verb: verbMorale, Item: string(f.Side)}
	case m.held(p.ID) != nil:
		return p.command(verbWrestle, "")
	}
	t := turn{melee: m, p: p, foes: rulekit.Without(m.foesOf(p), func(foe person) bool { return !foe.able() })}
	if len(t.foes) == 0 {
		return p.command(verbEndTurn, "")
	}
	if !f.Attacked {
		if attack, found := t.bestAttack(); found {
			return attack
		}
	}
	if m.Board.Shown {
		return aimed(p.command(verbAdvance, ""), t.foes[0].ID)
	}
	return p.command(verbEndTurn, "")
}

// worth is the most damage that an arm can do in a round, before the wielder's own bonuses.
func (a arm) worth() (most int) {
	for _, e := range a.blows {
		most += e.Max() + a.magic()
	}
	return most
}

// bestAttack tries the arms from the hardest-hitting down. Nothing is thrown
// away, and no weapon is used that the class scorns.
func (t turn) bestAttack() (domain.Command, bool) {
	arms := slices.DeleteFunc(t.p.arms(), func(a arm) bool {
		return t.unready(t.p, a) != nil ||
			a.item != nil && (a.shot && a.item.Ammo == "" || !t.p.scruple(&a.item.ware, a.shot).IsZero())
	})
	slices.SortStableFunc(arms, func(a, b arm) int { return b.worth() - a.worth() })
	if !t.Board.Shown {
		return aimed(t.p.command(verbAttack, arms[0].key), t.likeliest()), true
	}
	left := t.pointsLeft(t.p)
	for _, a := range arms {
		for _, foe := range t.foes {
			if !a.shot && t.feet(t.p, foe) > (left+a.reach())*feetASquare {
				break
			}
			if t.ground.plots == nil {
				t.ground = t.groundFor(t.p)
			}
			if t.openingFor(t.ground, t.p, foe, a).barred == nil {
				return aimed(t.p.command(verbAttack, a.key), foe.ID), true
			}
		}
	}
	return domain.Command{}, false
}

// Fate counts one who fell to a simultaneous blow as standing until it has struck back.
func (System) Fate(w *domain.World, e *domain.Encounter, who domain.ID) domain.Fate {
	p := read(w, w.Character(who))
	switch {
	case p.able():
		return domain.Standing
	case !p.dead() && p.is(fled, surrendered, charmed):
		return domain.Withdrawn
	case !p.dead():
		return domain.Fallen
	}
	if m := watch(w, p.book, e); m != nil {
		if f := m.fighter(who); f != nil && f.Lingers && !f.Done {
			return domain.Standing
		}
	}
	return domain.Dead
}
