package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// usualWeapon returns the key of the weapon that p used last, or else of its best. It is
// empty if p can use none.
func (f fight) usualWeapon(p person) string {
	last, ok := p.findWeapon(f.fighter(p).LastWeapon)
	// A fist, a kick or a claw is not repeated by someone who may have something better.
	if ok && !last.isNatural() && f.weaponRefusal(p, last) == nil {
		return last.Key
	}

	best := ""
	bestScore := -1
	for w := range p.eachWeapon {
		if score := p.weaponScore(w); score > bestScore && f.weaponRefusal(p, *w) == nil {
			best = w.Key
			bestScore = score
		}
	}
	return best
}

// weaponScore ranks a weapon in hand over a stowed one, and both over a shield or a soft
// limb. Skill times damage decides between those that are alike.
func (p person) weaponScore(w *ownWeapon) int {
	const tier = 1_000_000
	switch {
	case w.isShield(), w.isSoftLimb():
		return max(p.writtenSkill(p.skill(w.attackSkill())), 0)
	case w.isNatural() && w.Powers != "":
		return 3 * tier // its venom or its hold counts for more than its dice
	case w.isStowed() && !p.wouldDraw(w):
		return tier + int(p.attackSeverity(w))
	}
	return 2*tier + int(p.attackSeverity(w))
}

// wouldDraw reports whether a stowed weapon is as good to p as one in hand. That is so of
// an NPC's melee weapon, unless the NPC holds a missile weapon.
func (p person) wouldDraw(w *ownWeapon) bool {
	isReadyMissile := func(other *ownWeapon) bool { return other.isMissile() && !other.isStowed() }
	return !p.IsPlayer() && !w.isMissile() && rulekit.Find(p.Weapons, isReadyMissile) == nil
}

// attackSeverity is a rough measure of p's attack with a weapon, whatever the situation.
func (p person) attackSeverity(w *ownWeapon) rulekit.Severity {
	skill := p.writtenSkill(p.skill(w.attackSkill()))
	if w.BonusIncluded || w.isMissile() {
		return rulekit.SeverityOf(skill, w.Damage)
	}
	return rulekit.SeverityOf(skill, w.Damage, p.damageBonus())
}

// likeliestTarget returns the foe that p would attack, or "" if none is standing that it can hurt.
func (f fight) likeliestTarget(p person) domain.ID {
	f = f.afterDeclaredMove(p)
	var best domain.ID
	lowest := 0
	for _, foe := range f.standingFoes(p) {
		if foe.isSpirit() && !p.isSpirit() {
			continue
		}
		if score := f.targetScore(p, foe); best == "" || score < lowest {
			best = foe.ID
			lowest = score
		}
	}
	return best
}

// targetScore is lowest for the nearest foe, with one behind a wall taken as 10 m farther.
// Among the nearest it favours a rider over its mount, then p's last target,
// then the one that the fewest others are fighting, then one that is fighting p.
func (f fight) targetScore(p, foe person) int {
	metres, _ := f.distance(p, foe)
	score := 100 * metres
	if !rulekit.HasLineOfFire(f.Encounter, p.ID, foe.ID) {
		score += 1000
	}
	if f.isRidden(foe) {
		score += 95
	}
	if f.fighter(p).LastTarget == foe.ID {
		score -= 90
	}
	for _, token := range f.Tokens {
		other := f.state().Fighters[token.Who]
		if other != nil && other.LastTarget == foe.ID && token.Who != p.ID {
			score += 2
		}
	}
	if f.fighter(foe).LastTarget == p.ID {
		score--
	}
	return score
}

// declareIfAllowed adds an intent to p's plan, and reports whether the rules let it.
func (f fight) declareIfAllowed(p person, i intent) bool {
	proposed := f.propose(p, i)
	if proposed.refusal != nil {
		return false
	}
	f.addToPlan(p, proposed)
	return true
}

// declareForUndeclared has plan declare for those of some people who have not, and
// reports it all in one line.
func (g *game) declareForUndeclared(f fight, people []person, plan func(person)) error {
	if f.ranksHaveBegun() {
		return messages.Fail("ranks-begun")
	}
	var declared []text.Msg
	for _, p := range people {
		if !f.hasYetToDeclare(p) {
			continue
		}
		state := f.fighter(p)
		state.Declared = true
		firstNew := len(state.Plan)
		if !f.movesOutOfReach(p) {
			plan(p)
		}
		g.Narrate(func() {
			for i, action := range state.Plan {
				if i >= firstNew {
					declared = append(declared, f.describeDeclaration(p, action))
				}
			}
		})
	}

	all := text.Join(" / ", declared...)
	if len(people) == 1 && len(declared) > 0 {
		g.Tell(domain.Event{Rule: ruleDeclaration, Who: people[0].ID, Head: all})
	} else {
		g.Tell(domain.Event{Rule: ruleDeclaration, Head: msg("round-declared", f.Round), Detail: all})
	}
	return nil
}

const verbRepeatRound rulekit.Verb[rulekit.None] = "runequest:repeat"

// repeatRound declares for everyone who has not.
func (g *game) repeatRound(f fight, _ rulekit.None) error {
	return g.declareForUndeclared(f, f.declarationOrder(), f.repeatLastRound)
}

// repeatLastRound declares what p did last round, or failing that its usual attack. A
// player's character who only cast a spell defends.
func (f fight) repeatLastRound(p person) {
	repeatedAny := false
	likeliest := f.likeliestTarget(p)
	for _, old := range f.fighter(p).LastPlan {
		i, repeatable := f.repeatOf(p, old, likeliest)
		if !repeatable {
			continue
		}
		declared := f.declareIfAllowed(p, i)
		repeatedAny = repeatedAny || declared
	}
	if repeatedAny {
		return
	}
	isCast := func(a plannedAction) bool { return a.Kind == actionCast }
	if p.Role == domain.PlayerCharacter && slices.ContainsFunc(f.fighter(p).LastPlan, isCast) {
		// Spending more MP, or going into the melee, is for the player to decide.
		f.declareIfAllowed(p, intent{Kind: actionDefend})
		return
	}
	f.engage(p)
}

// repeatOf returns an old action as it would be declared again, or false for one that is
// not repeated. An attack goes to the likeliest foe if its own target has fallen.
func (f fight) repeatOf(p person, old plannedAction, likeliest domain.ID) (intent, bool) {
	if !old.hasMeans(p) || old.Half != notSplit {
		return intent{}, false
	}
	i := old.intent
	switch i.Kind {
	case actionAttack:
		if f.hasLapsed(&old) || !old.TargetStanding {
			i.Target = likeliest
			i.Aim = ""
		}
		i.Metres = 0
		i.Moving = false
		return i, likeliest != ""
	case actionFirstAid:
		return i, !f.hasLapsed(&old)
	default:
		return i, i.Kind == actionDefend || i.awaitsTarget()
	}
}

// engage declares p's usual attack on the likeliest foe, or on any other that it can get
// at, and returns it. Failing that, p runs towards the foe and engage returns no intent.
func (f fight) engage(p person) intent {
	if p.isSpirit() {
		f.planSpirit(p)
		return intent{}
	}
	likeliest := f.likeliestTarget(p)
	if likeliest == "" {
		return intent{}
	}
	charge, charges := f.declareCharge(p, likeliest)
	if charges {
		return charge
	}
	weaponKey := f.usualWeapon(p)
	if weaponKey != "" {
		attack, declared := f.attackAnyFoe(p, weaponKey, f.clearestShot(p, weaponKey, likeliest))
		if declared {
			return attack
		}
	}

	// Someone who has the foe in range, and is only reloading, stays put.
	foe := f.person(likeliest)
	w := p.weapon(weaponKey)
	apart, _ := f.distance(p, foe)
	hasShot := apart <= max(w.maxRange(), 1) && rulekit.HasLineOfFire(f.Encounter, p.ID, foe.ID)
	if !hasShot && f.fighter(p).declaredMove() == nil {
		f.declareRunTowards(p, foe)
	}
	return intent{}
}

// attackAnyFoe declares an attack on the preferred foe, or else on the first that the
// rules allow. It reports false if they allow none.
func (f fight) attackAnyFoe(p person, weaponKey string, preferred domain.ID) (intent, bool) {
	attack := intent{Kind: actionAttack, Item: weaponKey, Target: preferred}
	// Finding the way to each foe is slow, and no use if the round is too full even without it.
	if onTheSpot, _ := f.schedule(p, f.keptPlan(p), attack); onTheSpot.Rank > ranksPerRound {
		return intent{}, false
	}
	declared := f.declareIfAllowed(p, attack)
	if declared {
		return attack, true
	}
	for _, foe := range f.standingFoes(p) {
		if foe.ID == preferred {
			continue
		}
		attack.Target = foe.ID
		declared = f.declareIfAllowed(p, attack)
		if declared {
			return attack, true
		}
	}
	return intent{}, false
}

// declareRunTowards declares a move that gets as near to a foe as the round allows.
func (f fight) declareRunTowards(p, foe person) {
	move := intent{Kind: actionMove, Target: foe.ID}
	scheduled, _ := f.schedule(p, f.keptPlan(p), move)
	limit := f.mover(p).metresIn(ranksPerRound - scheduled.Start)
	if limit == 0 {
		return
	}
	move.Metres = min(f.routeTo(p, foe).metres, limit)
	if move.Metres > 0 {
		f.declareIfAllowed(p, move)
	}
}
