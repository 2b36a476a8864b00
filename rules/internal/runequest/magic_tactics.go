package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// planSpirit has a spirit appear, or attack if it is of a kind that does, or cast. With
// nothing to do, one that is no friend of the party's leaves.
func (f fight) planSpirit(p person) {
	if p.is(unseen) {
		f.declareIfAllowed(p, intent{Kind: actionAppear})
		return
	}
	for _, victim := range f.spiritVictims(p) {
		declared := f.declareIfAllowed(p, intent{Kind: actionSpiritAttack, Target: victim.ID})
		if declared {
			return
		}
	}
	casts := f.planOwnSpell(p)
	if !casts && f.token(p).Side != domain.Party {
		f.addToPlan(p, proposal{plannedAction: plannedAction{intent: intent{Kind: actionFlee}, Rank: ranksPerRound}})
	}
}

// spiritVictims lists whom a spirit would attack: its last victim first, and then those
// with the fewest MP. A healing spirit turns to its possessed allies.
func (f fight) spiritVictims(p person) []person {
	if p.Spirit == healingSpirit {
		return rulekit.Filter(f.allies(p), person.isPossessed)
	}
	if !p.Spirit.possesses() {
		return nil
	}
	score := func(victim person) int {
		if victim.ID == f.fighter(p).LastTarget {
			return -1
		}
		return victim.pool(keyMP)
	}
	victims := rulekit.Without(f.standingFoes(p), person.isPossessed)
	slices.SortStableFunc(victims, func(a, b person) int { return score(a) - score(b) })
	return victims
}

// planMagic has an NPC and each of its spirits declare a spell, if there is a good one.
func (f fight) planMagic(p person) {
	if p.IsPlayer() || p.isSpirit() || len(p.Spells)+len(p.Sources) == 0 {
		return
	}
	f.planOwnSpell(p)
	for i := range p.Sources {
		if spirit := &p.Sources[i]; spirit.castsItself() && f.lastCastBy(p, spirit) == nil {
			f.planSpellOf(p, spirit)
		}
	}
}

// castsFromAfar reports whether p has declared an attacking spell out of melee, and so stays where it is.
func (f fight) castsFromAfar(p person) bool {
	last := lastOf(f.fighter(p).Plan)
	return last.Kind == actionCast && last.isHostile(p) && !f.isInMelee(p)
}

// planOwnSpell declares the first wanted spell that p can finish in this round, and reports
// whether there was one.
func (f fight) planOwnSpell(p person) bool {
	for _, i := range f.wantedSpells(p, nil) {
		proposed := f.propose(p, i)
		if proposed.refusal == nil && proposed.Rank <= ranksPerRound {
			f.addToPlan(p, proposed)
			return true
		}
	}
	return false
}

func (f fight) planSpellOf(p person, spirit *magicSource) {
	for _, i := range f.wantedSpells(p, spirit) {
		if proposed := f.proposeSpiritCast(p, i); proposed.refusal == nil {
			f.addSpiritCast(p, proposed)
			return
		}
	}
}

// isInMelee reports whether a foe with a body is beside p. With no map, all are from the second round.
func (f fight) isInMelee(p person) bool {
	if !f.Board.Shown {
		return f.Round > 1
	}
	return f.hasStandingFoe(p, func(foe person) bool { return !foe.isSpirit() && f.areNear(p, foe) })
}

// preparingRounds is for how long an NPC who is out of melee puts spells on itself.
const preparingRounds = 2

// wantedSpells lists the spells that p, or one of p's spirits, would cast, the most wanted
// first: healing, then preparation, and then attacks. Someone in melee keeps to the weapon
// unless an attacking spell is likelier to work. A spirit is never busy.
func (f fight) wantedSpells(p person, spirit *magicSource) []intent {
	isBusy := spirit == nil && !p.isSpirit() && f.isInMelee(p)
	prepares := !p.isSpirit() && (spirit != nil || !isBusy && f.Round <= preparingRounds)
	var healing, preparing, attacking []intent
	for _, u := range p.usableSpells() {
		isWanted := prepares || u.Hostile || u.heals()
		if !isWanted || p.spiritCaster(u.key) != spirit {
			continue
		}
		i := intent{Kind: actionCast, Item: u.key, Power: p.tacticalPower(u)}
		switch {
		case i.Power < 1, u.pointsLeft() < 1:
		case u.heals():
			i.Target = f.patientOf(p)
			healing = appendAimed(healing, i)
		case u.Hostile:
			attacking = appendAimed(attacking, f.aimAtFoe(p, i, isBusy))
		case prepares && f.wouldHelp(p, u.spell):
			i.Target = p.ID
			preparing = append(preparing, i)
		}
	}
	slices.SortStableFunc(preparing, func(a, b intent) int {
		return b.casting(p).strength(b.Power) - a.casting(p).strength(a.Power)
	})
	return slices.Concat(healing, preparing, attacking)
}

func appendAimed(intents []intent, i intent) []intent {
	if i.Target == "" {
		return intents
	}
	return append(intents, i)
}

// tacticalPower returns the most that an NPC puts into a spell: what it can finish in a
// round, and pay for with 1 MP to spare. It is 0 if the spell costs more than that.
func (p person) tacticalPower(u usableSpell) int {
	affordable := min(p.mpFor(u.key)-1, ranksPerRound-p.dexSRM())
	switch {
	case u.Kind == spellHealWound:
		return affordable
	case u.Divine:
		return p.maxPower(u.knownSpell)
	case u.Sorcery && p.writtenSkill(skillIntensity) > 0:
		return min(affordable, 1+max(p.freeINTTerms().Total(), 0))
	case u.FixedPoints > affordable:
		return 0
	}
	return min(affordable, p.maxPower(u.knownSpell))
}

// patientOf returns p, or else an ally beside p, if they have lost a location or are dying.
func (f fight) patientOf(p person) domain.ID {
	for _, patient := range f.ownSide(p) {
		isDisabled := func(l location) bool { return patient.realSeverity(l) != sound }
		needsHealing := patient.is(dying) || patient.anyWoundedLocation(isDisabled)
		if needsHealing && !patient.isRouted() && f.areNear(p, patient) {
			return patient.ID
		}
	}
	return ""
}

// wouldHelp reports whether a spell on p would help in this fight, and is not there yet.
func (f fight) wouldHelp(p person, s spell) bool {
	clashes := func(active activeSpell) bool { return active.ID == s.ID || active.Kind.excludes(s.Kind) }
	if slices.ContainsFunc(p.ActiveSpells, clashes) || s.Ritual {
		return false
	}
	switch s.Kind {
	case spellSpiritScreen, spellSpiritBlock:
		return f.hasStandingFoe(p, person.isSpirit)
	case spellCountermagic, spellAbsorption, spellSpellResistance:
		return f.hasStandingFoe(p, person.knowsHostileSpell)
	case spellRaiseStat:
		return s.Raises != statAPP
	case spellFanaticism, spellBerserk:
		return true
	default:
		return s.isDefensive() || s.Kind.isAmong(weaponSpellKinds) && s.fitsWeapon(new(p.weapon(f.usualWeapon(p))))
	}
}

func (p person) knowsHostileSpell() bool {
	return slices.ContainsFunc(p.Spells, func(k knownSpell) bool { return k.Hostile })
}

// aimAtFoe aims a hostile spell at the nearest foe whom it would hinder, if it is worth casting.
func (f fight) aimAtFoe(p person, i intent, isBusy bool) intent {
	c := i.casting(p)
	foes := rulekit.Filter(f.standingFoes(p), func(foe person) bool {
		isUnderIt := slices.ContainsFunc(foe.ActiveSpells, func(active activeSpell) bool { return active.ID == c.ID })
		return !isUnderIt && c.targetRefusal(foe) == nil
	})
	if len(foes) == 0 {
		return i
	}
	foe := slices.MinFunc(foes, func(a, b person) int { return f.targetScore(p, a) - f.targetScore(p, b) })
	if isBusy && p.spellLikelihood(c, foe) <= f.weaponSkill(p) {
		return i
	}
	i.Target = foe.ID
	// A sorcerer gives up Intensity for the Range that it takes.
	metres, _ := f.distance(p, foe)
	for c.Sorcery && i.Power > 1 && c.Range<<i.Sorcery.RangeLevels < metres {
		i.Sorcery.RangeLevels++
		i.Power--
	}
	return i
}

// spellLikelihood returns the percentage chance that p casts a spell and overcomes a foe.
func (p person) spellLikelihood(c casting, foe person) int {
	chance := min(p.castCheck(c).terms.Total(), 100)
	if c.Kind.isAmong(unresistedSpellKinds) {
		return chance
	}
	return chance * rulekit.Clamp(50+5*(p.pool(keyMP)-foe.pool(keyMP)), 0, 100) / 100
}

// weaponSkill returns p's chance with its usual weapon, or 0 if it can use none.
func (f fight) weaponSkill(p person) int {
	w, ok := p.findWeapon(f.usualWeapon(p))
	if !ok {
		return 0
	}
	return p.skillChance(p.skill(w.attackSkill())).Total()
}
