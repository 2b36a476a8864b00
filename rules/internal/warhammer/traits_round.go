package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// withTraits lists the ids of the combatants for whom a test of their traits holds.
func (f fight) withTraits(holds func(person) bool) []domain.ID {
	var ids []domain.ID
	for _, token := range f.Tokens {
		if p := f.person(token.Who); !token.Waiting && p.mayHaveTraits() && holds(p) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// endRoundOfTraits has swarms wound their foes, and the Unstable come apart.
func (g *game) endRoundOfTraits() {
	f := g.fight()
	for _, id := range f.withTraits(func(p person) bool { return p.hasTrait(traitUnstable) }) {
		p := g.Person(id)
		lead := 0
		for _, foe := range f.engagedWith(p) {
			lead = max(lead, foe.advantage()-p.advantage())
		}
		if lead > 0 {
			g.applyDamage(
				p,
				damage{rule: ruleUnstable, cause: traitUnstable.name(), terms: domain.Terms{{Amount: lead}}},
			)
		}
	}
	for _, id := range f.withTraits(func(p person) bool { return p.hasTrait(traitSwarm) }) {
		swarm := f.person(id)
		for _, foe := range f.engagedWith(swarm) {
			loss := damage{rule: ruleSwarm, cause: causeFrom(swarm, traitSwarm), terms: domain.Terms{{Amount: 1}}}
			g.applyDamage(g.Person(foe.ID), loss)
		}
	}
}

// beginRoundOfTraits makes the rolls that traits call for as a round begins.
func (g *game) beginRoundOfTraits() {
	f := g.fight()
	for _, id := range f.withTraits(person.canComeBack) {
		g.tryToComeBack(g.Person(id))
	}
	for _, id := range f.withTraits(person.canRegenerate) {
		g.regenerate(g.Person(id))
	}
	g.checkStupidity()
}

// slToComeBack is what a Die Hard creature's Endurance check must reach.
const slToComeBack = 6

// canComeBack is false for a creature whose Endurance is too low ever to manage it.
func (p person) canComeBack() bool {
	if !p.has(dead) || !p.hasTrait(traitDieHard) || p.RoundsLasted[string(dead)] >= p.bonus(statT) {
		return false
	}
	return p.comeBackCheck().resultOfRoll(1).reachedNeededSL()
}

func (p person) comeBackCheck() checkRequest {
	request := p.newCheck(ruleRegenerate, skillEndurance)
	request.title = msg("against-condition", request.heading(), dead.name())
	request.neededSL = slToComeBack
	return request
}

func (g *game) tryToComeBack(p person) {
	result := g.makeCheck(p.comeBackCheck())
	effects := p.countRound(string(dead), dead.name())
	if result.reachedNeededSL() {
		effects = slices.Concat(unshown(effects), p.endConditions(dead), p.heal(1-p.wounds()))
	}
	g.Report(p, result.event(effects...))
}

// The rolls of 1D10 on which a creature regenerates a Wound at 0 Wounds, and a Critical Wound.
const (
	regeneratesFromZero = 8
	regeneratesInjury   = 10
)

// regenerableWounds returns the Wounds that p has lost to anything but fire.
func (p person) regenerableWounds() int { return max(p.Pools[keyWounds]-p.Powers.Lasting, 0) }

// regenerableInjuries lists the Critical Wounds that p has from anything but fire.
func (p person) regenerableInjuries() []injury {
	return rulekit.Without(p.curableInjuries(), func(i injury) bool { return i.Burn })
}

func (p person) canRegenerate() bool {
	return p.hasTrait(traitRegenerate) && !p.isGone() && (p.regenerableWounds() > 0 || len(p.regenerableInjuries()) > 0)
}

// regenerate is the trait's roll for a round of a fight. Its power does the rest: it keeps
// count of the Wounds lost to fire, and heals as the clock moves.
func (g *game) regenerate(p person) {
	roll := g.RollDice(p, ruleRegenerate, traitRegenerate.name(), d10)
	wounds := roll
	if p.wounds() == 0 {
		wounds = 0
		if roll >= regeneratesFromZero {
			wounds = 1
		}
	}
	wounds = min(wounds, p.regenerableWounds())
	effects := p.heal(wounds)
	if curable := p.regenerableInjuries(); roll == regeneratesInjury && len(curable) > 0 {
		effects = append(effects, p.endWound(curable[len(curable)-1])...)
	}
	g.Log(p, ruleRegenerate, msg("regenerates", p.Title(), roll, wounds), effects...)
}

// roundBinding is powerBinding for the end of a fight's round, which leaves the Regenerate
// trait to its own roll.
type roundBinding struct{ powerBinding }

var powersInRounds = power.Rules[*game, person]{Game: powerGame, Binding: roundBinding{}}

func (b roundBinding) Health(p person) power.Health {
	health := b.powerBinding.Health(p)
	health.Felled = health.Felled || p.hasTrait(traitRegenerate)
	return health
}

const (
	stupidDifficulty = 40
	// squaresToGuide is how near an ally must be to guide a Stupid creature.
	squaresToGuide = 5
)

// checkStupidity has each Stupid creature with no guide pass an Intelligence check, or lose its turn.
func (g *game) checkStupidity() {
	f := g.fight()
	isUnguided := func(p person) bool {
		if !p.hasTrait(traitStupid) || p.hasTrait(traitConstruct) || p.isOut() {
			return false
		}
		return !slices.ContainsFunc(f.alliesOf(p), func(ally person) bool {
			squares, _ := f.distance(p, ally)
			return squares <= squaresToGuide && !ally.isOut() && !ally.hasTrait(traitStupid) && !ally.isBestial()
		})
	}
	g.Each(f.withTraits(isUnguided), func(id domain.ID) {
		p := g.Person(id)
		g.checkOrLoseTurn(p.newCheck(ruleTemper, statInt).withDifficulty(stupidDifficulty), traitStupid)
	})
}

// checkOrLoseTurn makes a check against a trait. A failure costs the next action and move.
func (g *game) checkOrLoseTurn(request checkRequest, against traitID) {
	p := request.who
	request.title = msg("against-condition", request.heading(), against.name())
	result := g.makeCheck(request)
	var effects []domain.Effect
	if !result.succeeded() {
		effects = p.addCondition(losesTurn, 1)
	}
	g.Report(p, result.event(effects...))
}

// checkHunger has a Hungry creature that has felled someone stop to feed, unless it passes a check.
func (g *game) checkHunger(p person) {
	if p.hasTrait(traitHungry) && !p.isOut() && !p.has(losesTurn) {
		g.checkOrLoseTurn(p.newCheck(ruleTemper, statWP).withDifficulty(difficultyAverage), traitHungry)
	}
}

const skittishStacks = 3

// startle gives Broken to the Skittish creatures in the fight that lack a kind of training.
func (g *game) startle(training string, cause text.Msg) {
	isStartled := func(p person) bool {
		return p.hasTrait(traitSkittish) && !p.isTrained(training) && p.feelsFear() && !p.has(broken)
	}
	for _, id := range g.fight().withTraits(isStartled) {
		p := g.Person(id)
		g.Log(p, ruleTemper, msg("startled", p.Title(), cause), p.addCondition(broken, skittishStacks)...)
	}
}

func (g *game) startleAtMagic() { g.FollowUp(func() { g.startle(trainedMagic, msg("topic.magic")) }) }

// isBadlyHurtBeast reports whether p is Bestial and has under half its Wounds, but is not yet in a Frenzy.
func (p person) isBadlyHurtBeast() bool {
	return p.isBestial() && 2*p.wounds() < p.maxWounds() && !p.has(frenzied) && !p.has(stunned)
}

func (p person) isTerritorial() bool {
	return p.hasTrait(traitTerritorial) || p.isTrained(trainedGuard)
}

// isAtBay reports whether p is a badly hurt beast that will not run, or has nowhere to.
func (f fight) isAtBay(p person) bool {
	if !p.isBadlyHurtBeast() || !f.includes(p) {
		return false
	}
	return p.isTerritorial() || rulekit.CorneredRefusal(f.Encounter, ruleRout, p, f.isOut) != nil
}

// exposeToFoes has the players' characters in a fight that has ended resist the worst
// Corruption trait among their foes.
func (g *game) exposeToFoes(e *domain.Encounter) {
	worst := -1
	var exposed []domain.ID
	for _, token := range e.Tokens {
		p := g.PeekPerson(token.Who)
		source := p.trait(traitCorruption)
		switch {
		case token.Waiting:
		case token.Side == domain.Party && p.IsPlayer() && !p.has(dead):
			exposed = append(exposed, p.ID)
		case token.Side != domain.Party && source != nil:
			worst = max(worst, slices.Index(exposures, exposure(source.firstKind().ID)))
		}
	}
	if worst >= 0 {
		g.Each(exposed, func(id domain.ID) { g.exposeToCorruption(g.Person(id), exposures[worst], skillCool) })
	}
}
