package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// flightRefusal says why p cannot run away after the actions before, or is nil.
func (f fight) flightRefusal(p person, before []plannedAction) *domain.Refusal {
	getsUp := slices.ContainsFunc(before, func(a plannedAction) bool { return !a.Done && a.Kind == actionStand })
	if mover := f.mover(p); mover.isLame() || mover.is(prone) && !getsUp {
		return messages.Refuse(ruleRout, "bar.cannot-run", p.Title())
	}
	return rulekit.CorneredRefusal(f.Encounter, ruleRout, p, f.isOut)
}

// flee takes p out of the fight, unless a free blow brings it down.
func (g *game) flee(f fight, p person) {
	g.breakAway(f, p, func(foe person) bool {
		if f.Board.Shown {
			return f.reaches(foe, f.token(p))
		}
		return f.fighter(foe).LastTarget == p.ID
	})
	if p.isOut() || p.isCrawling() {
		g.Log(p, ruleRout, rulekit.FlightStopped(p))
		return
	}
	mover := g.Person(f.mover(p).ID)
	away, _ := rulekit.Retreat(f.groundFor(mover), mover.ID, f.isOut)
	f.place(p, away)
	f.fighter(p).dropPending()
	g.Log(p, ruleRout, f.withRank(rulekit.Flees(p)), rulekit.MarkSaid(p.addCondition(condition{ID: fled}))...)
	if mover.ID != p.ID {
		defer g.Consequences()()
		g.Log(mover, ruleRout, rulekit.Flees(mover), rulekit.MarkSaid(mover.addCondition(condition{ID: fled}))...)
	}
}

const verbSurrender rulekit.Verb[rulekit.None] = "runequest:surrender"

func (g *game) surrenderByChoice(f fight, p person, _ rulekit.None) error {
	g.surrender(f, p)
	return nil
}

func (g *game) surrender(f fight, p person) {
	f.fighter(p).dropPending()
	g.Log(p, ruleRout, rulekit.Surrenders(p), rulekit.MarkSaid(p.addCondition(condition{ID: surrendered}))...)
}

// leavingOffers are the ways out of a fight, for someone who is still in it.
func (f fight) leavingOffers(p person) []domain.Action {
	if p.isRouted() || p.isUnconscious() {
		return nil
	}
	surrender := verbSurrender.Action(p, rulekit.SurrenderLabel(), ruleRout, rulekit.None{})
	return []domain.Action{f.plainOffer(p, actionFlee), surrender}
}

const (
	moraleMultiplier = 5
	// mindlessPOW is that of a skeleton or a zombie, which knows no fear.
	mindlessPOW = 1
)

// checkMorale has an NPC roll POW × 5, the first time that it has cause.
func (g *game) checkMorale(f fight, p person) {
	state := f.fighter(p)
	if p.isSpirit() || state.MoraleChecked || p.isOut() || f.isRidden(p) {
		return
	}
	maxHP := p.maximum(keyHP)
	shock := rulekit.ShockOf(g.Before.Campaign, f.Encounter, p.Actor, maxHP-p.sumWounds(anyWound), maxHP, f.isOut)
	if shock == rulekit.NoShock || p.stat(statPOW) <= mindlessPOW {
		return
	}
	check := checkRequest{Ask: p.Ask(ruleRout, rulekit.MoraleLabel())}
	check.terms = p.statChance(statPOW, moraleMultiplier, ruleRout)
	check.Note = shock.Msg()
	result := g.rollCheck(g.Person(p.ID), check)
	state.MoraleChecked = true
	state.Routed = !result.Outcome.Succeeded()
}

// planFlight has p get up and flee, or surrender if it cannot.
func (g *game) planFlight(f fight, p person) {
	if p.is(prone) {
		f.declareIfAllowed(p, intent{Kind: actionStand})
	}
	declared := f.declareIfAllowed(p, intent{Kind: actionFlee})
	if !declared {
		g.surrender(f, g.Person(p.ID))
	}
}
