package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// breathesFrom is the lowest D6 on which a monster breathes again.
const breathesFrom = 4

// spellPlan is a way for an NPC to cast a spell.
type spellPlan struct {
	command domain.Command
	// worth ranks plans: the spell's level for each foe that it would affect.
	worth    int
	isBreath bool
}

// spellTactic returns the casting that an NPC would do now, from where it stands: a cure if it
// is badly hurt, or else the spell or breath that does most to its foes and nothing to its friends.
func (f *fight) spellTactic(p person, foes []person) (domain.Command, bool) {
	if p.IsPlayer() {
		return domain.Command{}, false
	}
	var best spellPlan
	for _, slot := range p.readySlots() {
		isUnknown := slot.item != nil && slot.item.isUnidentified()
		if isUnknown || p.cannotCast(f, slot) != nil {
			continue
		}
		s := p.book.spellIn(slot)
		if s.Kind == spellCure && 2*p.Damage >= p.maxHP().Total() && !p.hasCondition(diseased) {
			return verbCast.For(p, castArgs{Slot: slot.key, Target: p.ID}), true
		}
		if plan := f.planSpell(p, slot, foes); plan.worth > best.worth {
			best = plan
		}
	}
	if !best.isBreath || !p.hasBreathed() {
		return best.command, best.worth > 0
	}
	roll := f.combatant(p.ID).BreathRoll
	if roll == 0 {
		return verbRollBreath.For(p, rulekit.None{}), true
	}
	return best.command, roll >= breathesFrom
}

func (p person) hasBreathed() bool {
	return slices.ContainsFunc(p.spellSlots(), func(slot spellSlot) bool {
		return slot.Cast && p.book.spellIn(slot).Kind == spellBreath
	})
}

// planSpell returns the best use of a slot's spell, which is worth 0 if there is none.
func (f *fight) planSpell(p person, slot spellSlot, foes []person) spellPlan {
	s := p.book.spellIn(slot)
	if s.aim() != aimFoe {
		return f.planOwnSpell(p, slot, foes)
	}
	victims := rulekit.Filter(foes, func(foe person) bool { return p.book.wouldHarm(s, foe) })
	plan := spellPlan{isBreath: s.Kind == spellBreath}
	if s.hasArea() && !f.Board.Shown {
		// With no map, an area is taken to hold all the foes and no friend.
		plan.command = verbCastOnChosen.With(castOnChosenArgs{Caster: p.ID, Slot: slot.key, Chosen: idsOf(foes)})
		plan.worth = len(victims) * s.Level
		return plan
	}
	for _, victim := range victims {
		if !s.hasArea() {
			if !f.Board.Shown || f.cannotAimSpell(p, s, victim) == nil {
				return spellPlan{command: verbCast.For(p, castArgs{Slot: slot.key, Target: victim.ID}), worth: s.Level}
			}
			continue
		}
		cell := f.Token(victim.ID).Cell
		if worth := s.Level * f.countVictims(p, s, cell, victims); worth > plan.worth {
			plan.command = verbCast.For(p, castArgs{Slot: slot.key, Cells: []grid.Cell{cell}})
			plan.worth = worth
		}
	}
	return plan
}

// planOwnSpell has p ready itself in the first round, with a spell that improves its numbers.
func (f *fight) planOwnSpell(p person, slot spellSlot, foes []person) spellPlan {
	s := p.book.spellIn(slot)
	helps := s.AC != 0 || s.Grants != "" || s.Kind == spellBless || s.Condition == hasted
	isEngaged := f.Board.Shown && f.feetBetween(p, foes[0]) <= feetPerSquare
	if !helps || f.Round > 1 || isEngaged || s.aim() == aimPlace || p.hasCondition(spellCondition(s.ID), s.Condition) {
		return spellPlan{}
	}
	command := verbCast.For(p, castArgs{Slot: slot.key, Target: p.ID})
	if s.hasArea() && f.Board.Shown {
		command = verbCast.For(p, castArgs{Slot: slot.key, Cells: []grid.Cell{f.Token(p.ID).Cell}})
	} else if s.hasArea() {
		friends := idsOf(f.standing(f.sideOf(p)))
		command = verbCastOnChosen.With(castOnChosenArgs{Caster: p.ID, Slot: slot.key, Chosen: friends})
	}
	return spellPlan{command: command, worth: 1}
}

// countVictims counts those whom an area would catch, or is 0 if it cannot be aimed there or would catch a friend.
func (f *fight) countVictims(p person, s spell, cell grid.Cell, victims []person) int {
	if f.cannotAimAtCell(p, s, cell) != nil {
		return 0
	}
	count := 0
	for _, id := range f.caughtBy(p, s, cell) {
		if !f.areEnemies(p.ID, id) {
			return 0
		}
		if slices.ContainsFunc(victims, func(victim person) bool { return victim.ID == id }) {
			count++
		}
	}
	return count
}

// wouldHarm reports whether a hostile spell does something that the program plays, and would do it to a foe.
func (b *rulebook) wouldHarm(s spell, foe person) bool {
	if !s.canAffect(foe) || foe.hasCondition(s.inflicts(), spellCondition(s.ID)) {
		return false
	}
	switch s.kind() {
	case spellSleep:
		return foe.canBePutToSleep()
	case spellTimed, spellLight:
		return s.Grants != "" || s.Powers != "" || s.Condition != "" && s.Condition != cursed && s.Condition != diseased
	default:
		return !foe.bearer().IsImmune(power.KindsWith(b.Powers, s.Powers, power.Magic))
	}
}

const verbRollBreath rulekit.Verb[rulekit.None] = "classic:breath-roll"

// rollBreath settles whether a monster that has breathed already does so again this round.
func (g *game) rollBreath(f *fight, p person, _ rulekit.None) error {
	roll := g.RollDice(p, ruleBreath, msg("roll.breath"), dice.D(1, 6))
	f.combatant(p.ID).BreathRoll = max(roll, 1)
	head := msg("event.holds-breath", p.Title(), roll)
	if roll >= breathesFrom {
		head = msg("event.will-breathe", p.Title(), roll)
	}
	g.Tell(domain.Event{Rule: ruleBreath, Head: head, Aside: true})
	return nil
}

// fightingSpells are what a new NPC has in the first slot of each level, from the first up.
var fightingSpells = [...]struct{ magicUser, cleric string }{
	{"sleep", "cure-light-wounds"},
	{"web", "cleric-hold-person"},
	{"lightning-bolt", "striking"},
	{"ice-storm", "cure-serious-wounds"},
	{"hold-monster", "cure-critical-wounds"},
	{"death-spell", "cureall"},
}

// prepareFightingSpells gives an NPC a spell for a fight at each level that has none prepared.
func (p person) prepareFightingSpells() {
	for _, slot := range p.spellSlots() {
		isFirst := slot.list != "" && strings.HasSuffix(slot.key, "/1")
		if !isFirst || slot.Spell != "" || slot.level > len(fightingSpells) {
			continue
		}
		id := fightingSpells[slot.level-1].magicUser
		if slot.list == clericSpells {
			id = fightingSpells[slot.level-1].cleric
		}
		rulekit.Put(&p.Prepared, slot.key, preparedSpell{Spell: id})
	}
}
