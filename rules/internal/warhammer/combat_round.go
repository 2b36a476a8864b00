package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbNextRound rulekit.Verb[noArgs] = "warhammer:next-round"

// nextRound applies the end of the round, and begins the next.
func (g *game) nextRound(noArgs) error {
	if g.Before.Fight() == nil {
		return text.Fail("encounter.not-fighting")
	}
	g.Play()
	f := g.fight()
	if turn := f.whoseTurn(); turn != "" {
		if err := g.Allow(refuse(ruleRound, "turn-left", f.person(turn).Title())); err != nil {
			return err
		}
	}
	g.Title = msg("round", f.Round+1)

	f.endIdleEngagements()
	g.endRoundOfTraits()
	g.endRoundForAll()
	g.endRoundOfPsychology()
	powersInRounds.EndRound(g, f.Encounter)
	for _, p := range f.order() {
		g.countOutnumbering(p)
		f.state(p).turnState = p.newTurn()
		if p.has(actsLast) {
			g.logAside(p, ruleRound, g.Person(p.ID).endConditions(actsLast))
		}
	}
	f.Round++
	f.LastToAct = ""
	g.Log(nobody, ruleRound, g.Title)
	g.beginRoundOfTraits()
	g.meetFoes()
	return nil
}

// endIdleEngagements ends those that had no attack this round, apart from grapples.
func (f fight) endIdleEngagements() {
	f.Engagements = slices.DeleteFunc(f.Engagements, func(e engagement) bool {
		isGrapple := f.person(e.Pair[0]).Grappling == e.Pair[1]
		return e.Round < f.Round && !isGrapple
	})
}

// endRoundForAll applies endOfRound to those whom it can affect.
func (g *game) endRoundForAll() {
	f := g.fight()
	var affected []domain.ID
	// Engagement is read first, since no row of Each may depend on another.
	isEngaged := map[domain.ID]bool{}
	for _, p := range f.order() {
		hasConditions := len(p.Conditions) > 0 && !p.has(dead)
		mayFaint := p.wounds() == 0 && !p.isOut()
		if hasConditions || mayFaint {
			affected = append(affected, p.ID)
			isEngaged[p.ID] = f.isEngaged(p)
		}
	}
	g.Each(affected, func(id domain.ID) { g.endOfRound(g.Person(id), isEngaged[id]) })
}

// meleeSides counts the foes who are engaged with p, and those of p's side who are
// engaged with any of them, p included.
func (f fight) meleeSides(p person) (foes, friends int) {
	engaged := f.engagedWith(p)
	var counted []person
	for _, foe := range engaged {
		for _, friend := range f.engagedWith(foe) {
			if !includes(counted, friend) {
				counted = append(counted, friend)
			}
		}
	}
	return len(engaged), len(counted)
}

// countOutnumbering records by how many to one p is outnumbered. It takes a point
// of Advantage if p is outnumbered, or has gained none this round.
func (g *game) countOutnumbering(p person) {
	f := g.fight()
	foes, friends := f.meleeSides(p)
	friends += p.ranksIn(talentCombatMaster)
	state := f.state(p)
	state.Outnumbered = 0
	switch {
	case foes > friends:
		state.Outnumbered = foes / friends
		g.Log(p, ruleOutnumbered, msg("outnumbered", p.Title(), foes, friends), g.Person(p.ID).loseOneAdvantage()...)
	case !state.GainedAdvantage && p.advantage() > 0:
		g.Log(p, ruleAdvantage, msg("gained-none", p.Title()), g.Person(p.ID).loseOneAdvantage()...)
	}
}
