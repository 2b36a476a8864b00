package classic

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// cannotCast says why p cannot cast a slot's spell now, or is nil. The fight is nil
// unless p is in one.
func (p person) cannotCast(f *fight, slot spellSlot) *domain.Refusal {
	if slot.Cast {
		return refuse(ruleSpells, "refusal.already-cast", p.book.spellIn(slot).Name)
	}
	if refusal := p.cannotWorkMagic(slot); refusal != nil {
		return refusal
	}
	if f == nil {
		return p.cannotAct()
	}
	if refusal := f.cannotTakeTurn(p); refusal != nil {
		return refusal
	}
	// The blow that slew one who strikes back came at the same time as the spell.
	if c := f.combatant(p.ID); c.Hurt && !c.StrikesBack && p.book.isSpoken(slot) {
		return refuse(ruleSpells, "refusal.disturbed", p.Title())
	}
	return f.cannotAttack(p)
}

// isSpoken is true of a spell or a scroll, and false of a breath and of any other item.
func (b *rulebook) isSpoken(slot spellSlot) bool {
	if slot.item != nil {
		return slot.item.Enchantment.Kind == magicScroll
	}
	return b.spellIn(slot).List != otherSpells
}

// cannotWorkMagic says what keeps p from a slot's spell whatever the moment, or is nil.
func (p person) cannotWorkMagic(slot spellSlot) *domain.Refusal {
	for _, id := range []conditionID{silenced, feebleminded, warded} {
		if c := p.condition(id); c != nil && p.book.isSpoken(slot) {
			return refuse(ruleSpellEffects, "refusal.cannot-cast", p.Title(), c.label())
		}
	}
	if slot.item != nil {
		return p.cannotActivate(slot.item)
	}
	return nil
}

const verbCast rulekit.Verb[castArgs] = "classic:cast"

type castArgs struct {
	Slot string `from:"item"`
	// Target is empty for a spell on the caster.
	Target domain.ID `from:"target"`
	// Cells has the one cell that an area spell is aimed at.
	Cells []grid.Cell `from:"cells"`
}

// castAtTarget casts at someone, at a cell of the map, or on the caster.
func (g *game) castAtTarget(p person, args castArgs) error {
	slot, err := p.findSpellSlot(args.Slot)
	if err != nil {
		return err
	}
	target, err := g.Target(cmp.Or(args.Target, p.ID))
	if err != nil {
		return err
	}
	s := g.book.spellIn(slot)
	f := g.fightOf(p)
	onMap := f != nil && f.Board.Shown

	if s.hasArea() && onMap && len(args.Cells) == 1 {
		return g.castAtCell(f, p, slot, args.Cells[0])
	}
	if s.hasArea() && s.needsTarget() {
		return rulekit.ErrNoTarget
	}
	if onMap && f.Token(target.ID) != nil {
		if err := g.Allow(f.cannotAimSpell(p, s, target)); err != nil {
			return err
		}
	}
	return g.cast(p, slot, []domain.ID{target.ID})
}

// cannotAimSpell says that a target on the map is out of range or behind blocked cells, or is nil.
func (f *fight) cannotAimSpell(p person, s spell, target person) *domain.Refusal {
	return firstRefusal(
		f.outOfSpellRange(p, s, *f.Token(target.ID)),
		rulekit.LineOfFireRefusal(f.Encounter, ruleSpells, p.Character, target.Character),
	)
}

// castAtCell casts an area spell on the map.
func (g *game) castAtCell(f *fight, p person, slot spellSlot, cell grid.Cell) error {
	s := g.book.spellIn(slot)
	if err := g.Allow(f.cannotAimAtCell(p, s, cell)); err != nil {
		return err
	}
	if !s.needsTarget() {
		return g.cast(p, slot, []domain.ID{p.ID})
	}
	return g.cast(p, slot, f.caughtBy(p, s, cell))
}

const verbCastOnChosen rulekit.Verb[castOnChosenArgs] = "classic:cast-among"

// castOnChosenArgs keep the caster as the command's target, since the screen puts
// those whom the GM ticks in the command's characters.
type castOnChosenArgs struct {
	Caster domain.ID   `from:"target"`
	Slot   string      `from:"item"`
	Chosen []domain.ID `from:"who"`
}

// castOnChosen casts an area spell without a map, on those whom the GM has ticked.
func (g *game) castOnChosen(args castOnChosenArgs) error {
	p, err := g.Target(args.Caster)
	if err != nil {
		return err
	}
	slot, err := p.findSpellSlot(args.Slot)
	if err != nil {
		return err
	}
	if len(args.Chosen) == 0 {
		return errNobody
	}
	return g.cast(p, slot, args.Chosen)
}

// cast spends a spell and the caster's turn, and applies the spell to its targets.
func (g *game) cast(p person, slot spellSlot, targets []domain.ID) error {
	s := g.book.spellIn(slot)
	if s.ID == "" {
		return fail("error.empty-slot")
	}
	if err := g.Allow(p.cannotCast(g.fightOf(p), slot)); err != nil {
		return err
	}

	g.Play()
	g.useUpTurn(p)
	c := casting{caster: p, spell: s, level: p.castingLevel(slot)}
	c.isPotion = slot.item != nil && slot.item.Enchantment.Kind == magicPotion
	g.Report(p, c.spend(slot))
	defer g.Consequences()()
	if s.Note != (text.Name{}) {
		g.Tell(domain.Event{Rule: ruleSpells, Head: text.M("journal.rolled", s.Name, s.Note), Aside: true})
	}
	if s.aim() == aimFoe {
		g.becomeVisible(p)
	}
	targets = g.withoutWarded(c, targets)
	if len(targets) == 0 {
		g.Log(p, ruleAreaSpell, msg("event.nobody-caught"))
		return nil
	}
	g.applySpell(c, targets)
	return nil
}

// spend ticks off a slot's spell, or takes what its item loses, and returns the line that says so.
func (c casting) spend(slot spellSlot) domain.Event {
	p := c.caster
	if slot.item != nil {
		return p.spendItem(*slot.item)
	}
	event := domain.Event{
		Rule:    ruleSpells,
		Head:    msg("event.casts", p.Title(), c.spell.Name),
		Detail:  msg("note.magic-level", c.level),
		Effects: []domain.Effect{p.spendSpell(slot)},
	}
	if c.spell.Reverses != "" {
		event.Rule = ruleReversed
	}
	if c.spell.Kind == spellBreath {
		event.Rule = ruleBreath
		event.Head = text.M("journal.of", p.Title(), c.spell.Name)
		event.Detail = text.Msg{}
	}
	return event
}

// withoutWarded leaves out those in an anti-magic shell, which does not stop a breath.
func (g *game) withoutWarded(c casting, targets []domain.ID) []domain.ID {
	var reached []domain.ID
	for _, id := range targets {
		if p := g.PeekPerson(id); p.hasCondition(warded) && c.spell.Kind != spellBreath {
			g.Log(p, ruleSpellEffects, msg("event.unaffected", p.Title()))
		} else {
			reached = append(reached, id)
		}
	}
	return reached
}
