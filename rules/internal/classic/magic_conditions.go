package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

const ruleSpellEffects domain.RuleID = "classic.spell-effects"

// spellPrefix starts the id of the condition that keeps a spell's time.
const spellPrefix = "spell/"

func spellCondition(id string) conditionID { return conditionID(spellPrefix + id) }

// loneTargetPenalty is taken from the save of one who gets the whole of a spell for several.
const loneTargetPenalty = 2

// canAffect reports whether p is the kind of creature that a spell works on.
func (s spell) canAffect(p person) bool {
	isOfTheMind := s.Kind == spellHold || s.Kind == spellCharm || s.Kind == spellSleep || s.Condition == confused
	// For Charm Monster, the limit is only on the members of a group.
	isTooStrong := s.UpToHD > 0 && p.hitDice().Count > s.UpToHD && s.Kind != spellCharm
	if isTooStrong || isOfTheMind && p.isMindless() {
		return false
	}
	switch s.Only {
	case onlyPersons:
		return p.isPerson()
	case onlyLiving:
		return !p.isMindless()
	case onlyUnliving:
		return p.isMindless()
	case onlyMages:
		return p.keepsSpellBook() || p.isMonster() && len(p.Monster.Spells) > 0
	default:
		return true
	}
}

// susceptible lists the targets that a spell can affect. If there are none, it says so.
func (g *game) susceptible(c casting, targets []domain.ID) []person {
	var affected, spared []person
	for _, id := range targets {
		if p := g.Person(id); c.spell.canAffect(p) {
			affected = append(affected, p)
		} else {
			spared = append(spared, p)
		}
	}
	if len(affected) == 0 {
		g.Log(spared[0], ruleSpells, msg("event.unaffected", namesOf(spared)))
	}
	return affected
}

// takesHold makes any attack roll and save that a spell calls for, and reports whether it works.
func (g *game) takesHold(c casting, target person) bool {
	touched := g.touches(c, target)
	s, hasSave := c.spell.save()
	if !touched || !hasSave {
		return touched
	}
	needed := target.saveTerms(s)
	if c.spell.SaveBonus != 0 {
		needed = needed.With(domain.Term{Amount: -c.spell.SaveBonus, Label: c.spell.Name.Msg(), Rule: ruleSpellEffects})
	}
	return !g.rollCheck(target, target.saveCheck(s, needed), nil)
}

// lasting returns the condition that a spell leaves, but for its time.
func (c casting) lasting() condition {
	s := c.spell
	if id := s.inflicts(); id != "" {
		return condition{ID: id, FromPotion: c.isPotion, CastAt: c.level}
	}
	lasting := condition{
		ID:         spellCondition(s.ID),
		Name:       s.Name,
		AC:         s.AC,
		GivesLight: s.Kind == spellLight,
		Powers:     s.Grants,
		Damage:     s.Dice,
		FromPotion: c.isPotion,
		CastAt:     c.level,
	}
	if s.Kind == spellBless {
		lasting.Bonus = 1
	}
	return lasting
}

// lingers reports whether there is anything about a spell to keep on its targets.
func (s spell) lingers() bool {
	isTimed := !s.Turns.IsZero() || s.RoundsPerLevel > 0 || s.FlatRounds > 0
	changesNumbers := s.AC != 0 || s.Grants != "" || s.Kind == spellBless
	return isTimed || changesNumbers || s.Lasting || s.Kind == spellLight || s.inflicts() != ""
}

// applyLastingSpell lifts what a spell lifts, and keeps it as a condition on those who do not resist it.
func (g *game) applyLastingSpell(c casting, targets []domain.ID) {
	affected := g.susceptible(c, targets)
	for _, p := range affected {
		g.lift(p, c.spell.Lifts)
	}
	if c.spell.ID == readMagicID {
		g.identifyScrolls(c.caster)
	}
	if !c.spell.lingers() || len(affected) == 0 {
		return
	}
	if c.isPotion && slices.ContainsFunc(affected[0].Conditions, condition.isFromPotion) {
		g.mixPotions(affected[0])
		return
	}
	affected, saveBonus := g.limitTargets(c, affected)
	c.spell.SaveBonus += saveBonus
	var held []person
	g.Each(idsOf(affected), func(id domain.ID) {
		if p := g.Person(id); g.takesHold(c, p) {
			held = append(held, p)
		}
	})
	if len(held) == 0 {
		return
	}
	lasting := c.lasting()
	lasting.Rounds = g.rollDuration(c)
	for _, p := range held {
		g.afflict(p, ruleSpells, lasting)
	}
}

// lift ends a condition, if p has it. Lifting a curse also frees p of cursed items.
func (g *game) lift(p person, id conditionID) {
	effects := p.removeConditions(id)
	if id == cursed {
		effects = append(effects, p.uncurseItems()...)
	}
	if len(effects) > 0 {
		g.Log(p, ruleSpellEffects, p.Title(), effects...)
	}
}

// limitTargets applies a spell's count, and returns the targets with what is added to their saves.
// In an area the weakest come first. A spell that is cast at one creature may spread to
// the nearest of its allies; a hold that does not is harder to resist.
func (g *game) limitTargets(c casting, targets []person) ([]person, int) {
	s := c.spell
	if s.Count.IsZero() {
		return targets, 0
	}
	if s.hasArea() {
		slices.SortStableFunc(targets, weakestFirst)
	} else {
		targets = append(targets, g.askForGroup(c, targets[0])...)
	}
	if len(targets) > 1 {
		count := g.RollDice(c.caster, ruleSpellEffects, msg("field.most-targets"), s.Count)
		return targets[:rulekit.Clamp(count, 1, len(targets))], 0
	}
	if s.Kind == spellHold {
		return targets, -loneTargetPenalty
	}
	return targets, 0
}

// askForGroup returns the target's allies whom a spell could also take, the nearest first,
// unless the caster would rather keep it to the one.
func (g *game) askForGroup(c casting, target person) []person {
	f := g.fightOf(c.caster).ifHas(target)
	s := c.spell
	fits := func(p person) bool { return s.canAffect(p) && (s.UpToHD == 0 || p.hitDice().Count <= s.UpToHD) }
	if f == nil || !fits(target) {
		return nil
	}
	others := rulekit.Filter(f.standing(f.sideOf(target)), func(p person) bool {
		isInReach := !f.Board.Shown || f.cannotAimSpell(c.caster, s, p) == nil
		return p.ID != target.ID && p.ID != c.caster.ID && fits(p) && isInReach && !p.hasCondition(warded)
	})
	if len(others) == 0 {
		return nil
	}
	if f.Board.Shown {
		slices.SortStableFunc(
			others,
			func(a, b person) int { return f.feetBetween(target, a) - f.feetBetween(target, b) },
		)
	}
	ask := c.caster.askUnder(s.Name.Msg(), ruleSpellEffects, msg("ask.group", s.Count, target.Title()))
	if !rulekit.Confirm(g, ask, true) {
		return nil
	}
	return others
}

// withHaste returns a speed as Haste doubles it or Slow halves it.
func (p person) withHaste(speed domain.Term) domain.Terms {
	terms := domain.Terms{speed}
	if c := p.condition(hasted); c != nil {
		terms = terms.With(domain.Term{Amount: speed.Amount, Label: c.label(), Rule: ruleSpellEffects})
	}
	if c := p.condition(slowed); c != nil {
		terms = terms.With(domain.Term{Op: domain.DivideDown, Amount: 2, Label: c.label(), Rule: ruleSpellEffects})
	}
	return terms
}

// strikeAgain makes the second attack of one who is hasted, if the weapon is still to hand.
func (g *game) strikeAgain(b blow) {
	w, err := b.attacker.findWeapon(b.weapon.key)
	if err == nil && !b.target.isDead() && !b.attacker.isOutOfShots(w) {
		g.strikeAll(b)
	}
}

// becomeVisible ends the invisibility of one who attacks.
func (g *game) becomeVisible(p person) { g.lift(p, invisible) }

// The highest 2D6 on which one who is confused attacks the caster's side, and does nothing.
const (
	confusedFightsUpTo = 5
	confusedIdlesUpTo  = 8
)

// actInConfusion rolls for each confused combatant as a round begins. Those of more than 2
// hit dice save first.
func (g *game) actInConfusion(f *fight) {
	for _, c := range f.Combatants {
		if peeked := g.PeekPerson(c.Who); !peeked.hasCondition(confused) || !peeked.canAct() {
			continue
		}
		p := g.Person(c.Who)
		if p.hitDice().roundedUp() > 2 {
			saved := g.rollSave(p, saveSpell)
			if saved {
				continue
			}
		}
		roll := g.RollDice(p, ruleSpellEffects, msg("condition.confused"), dice.D(2, 6))
		friend, hasFriend := f.friendInReach(p)
		switch {
		case roll <= confusedFightsUpTo:
			g.Log(p, ruleSpellEffects, msg("event.confused-fights", p.Title(), roll))
		case roll <= confusedIdlesUpTo || !hasFriend:
			g.useUpTurn(p)
			g.Log(p, ruleSpellEffects, msg("event.confused-idles", p.Title(), roll))
		default:
			g.useUpTurn(p)
			g.Log(p, ruleSpellEffects, msg("event.confused-turns", p.Title(), roll))
			g.strikeAll(blow{attacker: p, target: friend, weapon: p.meleeWeapon()})
		}
	}
}

// friendInReach returns someone of p's side whom p could strike with no move.
func (f *fight) friendInReach(p person) (person, bool) {
	for _, friend := range f.standing(f.sideOf(p)) {
		if friend.ID != p.ID && (!f.Board.Shown || f.feetBetween(p, friend) <= feetPerSquare) {
			return friend, true
		}
	}
	return nobody, false
}
