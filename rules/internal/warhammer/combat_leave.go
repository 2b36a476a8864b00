package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (f fight) isOut(id domain.ID) bool { return f.person(id).isOut() }

// runAwayRefusal is for leaving the fight altogether.
func (f fight) runAwayRefusal(p person) *domain.Refusal {
	cornered := rulekit.CorneredRefusal(f.Encounter, ruleRout, p, f.isOut)
	return firstRefusal(f.anyMoveRefusal(p), p.conditionRefusal(prone), p.frenzyRefusal(), cornered)
}

const verbRunAway rulekit.Verb[noArgs] = "warhammer:run-away"

// runAway spends the turn on leaving the fight, after fleeing any melee.
func (g *game) runAway(p person, _ noArgs) error {
	f := g.fight()
	if err := g.Allow(f.runAwayRefusal(p)); err != nil {
		return err
	}
	if f.isEngaged(p) {
		g.fleeMelee(p)
	}
	state := f.state(p)
	state.Done = true
	state.Acted = true
	state.MoveSpent = true
	if p.isOut() || p.has(prone) {
		g.Log(p, ruleRout, rulekit.FlightStopped(p))
		return nil
	}
	rulekit.RunOff(f.Encounter, p.ID, f.isOut)
	g.Log(p, ruleRout, msg("gets-away", p.Title()), rulekit.MarkSaid(p.addCondition(fled, 1)...)...)
	return nil
}

const verbSurrender rulekit.Verb[noArgs] = "warhammer:surrender"

func (g *game) surrender(p person, _ noArgs) error {
	g.fight().separateFromAll(p)
	g.Log(p, ruleRout, rulekit.Surrenders(p), rulekit.MarkSaid(p.addCondition(surrendered, 1)...)...)
	return nil
}

// leavingActions are the ways out of a fight, for someone who is still in it.
func (f fight) leavingActions(p person) []domain.Action {
	if p.isOut() {
		return nil
	}
	return rulekit.Rare(
		barred(plainAction(p, verbRunAway, "run-away", ruleRout), f.runAwayRefusal(p)),
		verbSurrender.Action(p, rulekit.SurrenderLabel(), ruleRout, noArgs{}),
	)
}

// shockOf says why an NPC must check its morale now, if it must.
func (f fight) shockOf(p person) rulekit.Shock {
	if p.IsPlayer() || f.state(p).MoraleChecked || !p.feelsFear() || p.stat(statWP) <= 0 {
		return rulekit.NoShock
	}
	most := p.maxWounds()
	return rulekit.ShockOf(p.rules.campaign, f.Encounter, p.Actor, most-p.Pools[keyWounds], most, f.isOut)
}

const verbMorale rulekit.Verb[noArgs] = "warhammer:morale"

// checkMorale is an Average Cool check, which takes no time.
func (g *game) checkMorale(p person, _ noArgs) error {
	f := g.fight()
	request := p.newCheck(ruleRout, skillCool).withDifficulty(difficultyAverage)
	request.title = text.M("journal.of", p.Title(), rulekit.MoraleLabel())
	shock := f.shockOf(p)
	result := g.makeCheck(request)
	f.state(p).MoraleChecked = true
	f.state(p).Routed = !result.succeeded()
	g.Narrate(func() {
		e := result.event()
		e.Detail = text.Dots(shock.Msg(), e.Detail)
		g.Report(p, e)
	})
	return nil
}

// planRout has someone whose morale has failed run away, or surrender if it cannot.
func (f fight) planRout(p person) domain.Command {
	if f.runAwayRefusal(p) == nil {
		return verbRunAway.For(p, noArgs{})
	}
	return verbSurrender.For(p, noArgs{})
}
