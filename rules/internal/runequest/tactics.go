package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Tactics states how the program fights.
func (System) Tactics() text.Msg { return msg("tactics") }

// Tactic declares, resolves the next rank, or ends the round.
func (System) Tactic(w *domain.World, e *domain.Encounter) domain.Command {
	f := readCombat(w, e)
	switch {
	case f.declarer() != "":
		return domain.Command{Verb: verbTactic}
	case len(f.due()) > 0:
		return domain.Command{Verb: verbRunRank}
	}
	return domain.Command{Verb: verbEndRound}
}

// Fate counts the dying as dead, since the tactics heal nobody.
func (System) Fate(w *domain.World, _ *domain.Encounter, who domain.ID) domain.Fate {
	p := read(w, w.Character(who))
	switch {
	case p.is(dead), p.is(dying):
		return domain.Dead
	case p.out():
		return domain.Fallen
	}
	return domain.Standing
}

// declareByTactics declares for the one whom the GM has left to the program, or
// else for everyone who has not.
func (g *game) declareByTactics(f combat, c domain.Command) error {
	f.person = f.peek // a declaration changes no sheet
	if f.present(c.Unattended) {
		return g.declareFor(f, []person{f.person(c.Unattended)}, f.fightOn)
	}
	return g.declareFor(f, f.byWits(), f.fightOn)
}

// fightOn plans p's round by the stated tactics.
func (f combat) fightOn(p person) {
	if p.is(prone) {
		f.try(p, intent{Kind: deedStand})
	}
	for _, token := range f.Tokens {
		for _, c := range f.person(token.Who).Conditions {
			if c.ID == impaled && c.By == p.ID && !token.Waiting &&
				f.try(p, intent{Kind: deedPullOut, Item: c.At, Target: token.Who}) {
				return
			}
		}
	}
	attack := f.engage(p)
	if attack.shoots(p) && !slices.ContainsFunc(f.standingFoes(p), func(foe person) bool { return f.near(p, foe) }) {
		f.try(p, attack)
	}
}

// engage declares p's usual attack on the likeliest foe, or on any other that
// it can get at, and returns it. Failing that p runs towards the foe, unless it
// is only reloading.
func (f combat) engage(p person) intent {
	likeliest := f.likeliestTarget(p)
	if likeliest == "" {
		return intent{}
	}
	attack := intent{Kind: deedAttack, Item: f.usualArm(p), Target: likeliest}
	foe := f.person(likeliest)
	if attack.Item != "" {
		if f.try(p, attack) {
			return attack
		}
		for _, other := range f.standingFoes(p) {
			attack.Target = other.ID
			if other.ID != likeliest && f.try(p, attack) {
				return attack
			}
		}
	}
	a, _ := p.arm(attack.Item)
	if apart, _ := f.distance(p, foe); apart > max(a.Far, a.Range, 1) {
		_, metres, _ := f.approach(p, foe)
		move := intent{Kind: deedMove, Target: likeliest}
		start, _ := f.schedule(p, f.kept(p), move)
		move.Metres = min(metres, p.stride(ranksARound-start.From))
		if move.Metres > 0 {
			f.try(p, move)
		}
	}
	return intent{}
}
