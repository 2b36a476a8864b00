package classic

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// spellsBlock has a row for each of the day's spells, and is empty for someone who
// has no magic. The fight is nil unless p is in one.
func (p person) spellsBlock(f *fight, companions []person) domain.Block {
	slots := p.spellSlots()
	if len(slots) == 0 && len(p.class().SpellLists) == 0 {
		return domain.Block{}
	}
	block := domain.Block{
		Title:    msg("block.spells"),
		Values:   p.magicLevelValues(),
		Headings: messages.Headings("", "spell", "cast"),
		Empty:    msg("empty.spells"),
	}
	if p.Draft {
		block.Headings = messages.Headings("", "spell")
	}
	for _, slot := range slots {
		block.Rows = append(block.Rows, p.spellRow(f, companions, slot))
	}
	return block
}

func (p person) spellRow(f *fight, companions []person, slot spellSlot) domain.Row {
	row := tableRow(slot.label(), p.preparedSpellCell(slot))
	if p.Draft || p.book.spellIn(slot).ID == "" {
		return row
	}
	used := domain.Field{
		Kind:  domain.SwitchField,
		Value: domain.Switch(slot.Cast),
		Set:   verbMarkCast.For(p, markCastArgs{Slot: slot.key}),
	}
	row.Cells = append(row.Cells, domain.Cell{Field: &used})

	cast := p.castAction(f, companions, slot)
	cast.Label = msg("action.cast")
	row.Actions = []domain.Action{cast}
	if reversed, ok := p.book.inReverse(slot); ok {
		row.Actions = append(row.Actions, rulekit.Rare(p.castAction(f, companions, reversed))...)
	}
	return row
}

// preparedSpellCell is a choice of spell, except for a scroll's or a monster's.
func (p person) preparedSpellCell(slot spellSlot) domain.Cell {
	prepared := p.book.spellIn(slot)
	if slot.isScroll() || slot.isMonsters() {
		return domain.Cell{Text: prepared.Name.Msg()}
	}
	forSlot := map[string]string{"school": string(slot.list), "level": strconv.Itoa(slot.level)}
	return domain.Cell{Field: &domain.Field{
		Adds:    []domain.NewEntry{{Catalogue: catalogueSpells, Inputs: forSlot}},
		Kind:    domain.ChoiceField,
		Value:   prepared.ID,
		Hint:    msg("hint.spell"),
		Options: rulekit.OptionsOf(p.preparableIn(slot)),
		Set:     verbPrepareSpell.For(p, prepareSpellArgs{Slot: slot.key}),
	}}
}

// spellActions has one action for each spell that p has ready, however many slots
// hold it, and for each magic item that casts. A cleric's reverses are rare ones.
func (p person) spellActions(f *fight, companions []person) []domain.Action {
	var actions []domain.Action
	for _, slot := range p.readySlots() {
		action := p.aimedCastAction(f, companions, slot)
		copies := rulekit.Filter(p.spellSlots(), func(s spellSlot) bool { return !s.Cast && s.Spell == slot.Spell })
		if slot.item != nil {
			action.Label = slot.item.trueName().Msg()
			action.Cost = slot.item.usesLeftMsg()
			action.Rare = p.cannotActivate(slot.item) != nil
		} else if len(copies) > 1 {
			action.Cost = msg("note.times", len(copies))
		}
		actions = append(actions, action)
		if reversed, ok := p.book.inReverse(slot); ok {
			actions = append(actions, rulekit.Rare(p.aimedCastAction(f, companions, reversed))...)
		}
	}
	return actions
}

// aimedCastAction is castAction, except that on a map an area is aimed at a cell.
func (p person) aimedCastAction(f *fight, companions []person, slot spellSlot) domain.Action {
	s := p.book.spellIn(slot)
	if f == nil || !f.Board.Shown || !s.hasArea() {
		action := p.castAction(f, companions, slot)
		action.Spends = true
		return action
	}
	action := verbCast.Action(p, s.Name.Msg(), ruleAreaSpell, castArgs{Slot: slot.commandKey()})
	action.Detail = s.summaryMsg()
	action.Spends = true
	action.Barred = p.cannotCast(f, slot)
	action.Area = &domain.AreaPick{Covers: func(picked grid.Cell) []grid.Cell { return f.spellArea(p, s, picked) }}
	return action
}

// castAction casts a spell on people who are picked from a list: those in the
// fight, or out of one p's companions.
func (p person) castAction(f *fight, companions []person, slot spellSlot) domain.Action {
	s := p.book.spellIn(slot)
	candidates := companions
	if f != nil {
		candidates = f.spellCandidates(p, s)
	}
	var action domain.Action
	if s.hasArea() && s.needsTarget() {
		args := castOnChosenArgs{Caster: p.ID, Slot: slot.commandKey(), Chosen: p.tickedAtFirst(f, s, candidates)}
		action = verbCastOnChosen.Action(nobody, s.Name.Msg(), ruleSpells, args)
		action.Among = idsOf(candidates)
	} else {
		action = verbCast.Action(p, s.Name.Msg(), ruleSpells, castArgs{Slot: slot.commandKey()})
		action.Targets = p.spellTargets(f, s, candidates)
	}
	action.Detail = s.summaryMsg()
	action.Barred = p.cannotCast(f, slot)
	return action
}

// spellCandidates lists those in a fight on whom p might cast a spell.
func (f *fight) spellCandidates(p person, s spell) []person {
	side := f.members(f.sideOf(p))
	if s.Kind == spellRaise || s.Kind == spellPurge || s.Lifts == fled {
		return side
	}
	friends := rulekit.Without(side, person.isGone)
	switch aim := s.aim(); {
	case aim == aimFoe && !s.hasArea():
		return f.foesOf(p)
	case aim == aimFoe || aim == aimAnyone:
		return append(f.foesOf(p), friends...)
	default:
		return friends
	}
}

// tickedAtFirst lists those whom an area spell is taken to be for: all the
// candidates for one that helps, and p's enemies for any other.
func (p person) tickedAtFirst(f *fight, s spell, candidates []person) []domain.ID {
	if s.aim() == aimFriend {
		return idsOf(candidates)
	}
	if f == nil {
		return nil
	}
	return rulekit.Filter(idsOf(candidates), func(id domain.ID) bool { return f.areEnemies(p.ID, id) })
}

// spellTargets is empty for a spell that needs no target.
func (p person) spellTargets(f *fight, s spell, candidates []person) []domain.Target {
	if !s.needsTarget() {
		return nil
	}
	var targets []domain.Target
	for _, candidate := range candidates {
		target := domain.Target{Who: candidate.ID}
		if s.Kind == spellCure {
			target.Detail = candidate.hpMsg()
		}
		if f != nil && f.Board.Shown {
			target.Barred = f.cannotAimSpell(p, s, candidate)
		}
		targets = append(targets, target)
	}
	return targets
}

func (p person) readScrollAction() domain.Action {
	options := spellOptions(rulekit.Without(p.book.Spells, func(s spell) bool { return s.List == otherSpells }))
	choices := rulekit.ChoicesOrNew("spell", options, rulekit.Adds(catalogueSpells))
	return verbReadScroll.Action(p, msg("action.read-scroll"), ruleScroll, readScrollArgs{}, choices)
}
