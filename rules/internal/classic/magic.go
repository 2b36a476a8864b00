package classic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// levelKey is the key of the magic level for a list's spells.
func (list spellList) levelKey() string { return "level-" + string(list) }

// basedOn returns the ability whose modifier is added to the caster's level.
func (list spellList) basedOn() ability {
	if list == clericSpells {
		return wisdom
	}
	return intelligence
}

// magicLevel explains the level at which p has and casts a list's spells.
func (p person) magicLevel(list spellList) domain.Terms {
	c := p.class()
	terms := domain.Terms{term(p.Level, ruleMagicLevel, "level")}.With(p.plusModifier(list.basedOn()))
	terms = addTerm(terms, -c.MagicLag, c.ruleOr(ruleMagicLevel), "class")
	return p.withAdjustment(list.levelKey(), terms)
}

// spellsPerDay returns how many spells p has of each level, from the first up.
func (p person) spellsPerDay(list spellList) []int {
	return p.book.table("spells-" + string(list)).row(p.magicLevel(list).Total())
}

// preparedSpell is what a sheet stores for a spell slot.
type preparedSpell struct {
	// Spell is empty if nothing is prepared.
	Spell string `json:"spell"`
	Cast  bool   `json:"cast,omitempty"`
}

// spellSlot is a place for one of the day's spells.
type spellSlot struct {
	preparedSpell
	// key is like "magic/2/1", for the first slot of the second level.
	key   string
	list  spellList
	level int
	// reversed is set if a cleric is casting the reverse of what was prepared.
	reversed bool
	// item is the magic item that has the spell, or nil.
	item *item
}

const (
	// scrollSlotKey is the key of the slot for a spell that was read from a scroll.
	scrollSlotKey = "scroll"
	// ownSlotPrefix starts the keys of a monster's slots, and itemSlotPrefix those of magic items.
	ownSlotPrefix  = "own/"
	itemSlotPrefix = "item/"
	// reversedSuffix ends a slot's key in a command that casts its spell reversed.
	reversedSuffix = "/reversed"
	// maxSlotsPerLevel keeps a slip in an edited table from making an endless sheet.
	maxSlotsPerLevel = 20
)

func (s spellSlot) isScroll() bool { return s.key == scrollSlotKey }

func (s spellSlot) isMonsters() bool { return strings.HasPrefix(s.key, ownSlotPrefix) }

// commandKey is what a command calls the slot.
func (s spellSlot) commandKey() string {
	if s.reversed {
		return s.key + reversedSuffix
	}
	return s.key
}

// inReverse returns the slot as a cleric casts it reversed. It reports false if it cannot be.
func (b *rulebook) inReverse(slot spellSlot) (spellSlot, bool) {
	if slot.list != clericSpells {
		return slot, false
	}
	_, slot.reversed = b.reverseOf(slot.Spell)
	return slot, slot.reversed
}

func (s spellSlot) label() text.Msg {
	if s.isMonsters() {
		return text.Of(strings.TrimPrefix(s.key, ownSlotPrefix))
	}
	if s.isScroll() {
		return msg("note.scroll")
	}
	return spellLevelLabel(s.list, s.level)
}

// spellLevelLabel is like "Cleric 2".
func spellLevelLabel(list spellList, level int) text.Msg {
	return msg("note.slot", msg("school."+string(list)), level)
}

// spellSlots lists p's slots for today, empty or not.
func (p person) spellSlots() []spellSlot {
	var slots []spellSlot
	for _, list := range p.class().SpellLists {
		for i, count := range p.spellsPerDay(list) {
			level := i + 1
			for n := 1; n <= min(count, maxSlotsPerLevel); n++ {
				key := fmt.Sprintf("%s/%d/%d", list, level, n)
				slots = append(slots, spellSlot{preparedSpell: p.Prepared[key], key: key, list: list, level: level})
			}
		}
	}
	if p.isMonster() {
		for i, id := range p.Monster.Spells {
			key := ownSlotPrefix + strconv.Itoa(i+1)
			slots = append(
				slots,
				spellSlot{preparedSpell: preparedSpell{Spell: id, Cast: p.Prepared[key].Cast}, key: key},
			)
		}
	}
	if fromScroll, ok := p.Prepared[scrollSlotKey]; ok {
		slots = append(slots, spellSlot{preparedSpell: fromScroll, key: scrollSlotKey})
	}
	return slots
}

// findSpellSlot takes a slot's commandKey, and finds those of p's magic items too.
func (p person) findSpellSlot(key string) (spellSlot, error) {
	plainKey, isReversed := strings.CutSuffix(key, reversedSuffix)
	found := rulekit.Find(
		append(p.spellSlots(), p.itemSlots()...),
		func(s *spellSlot) bool { return s.key == plainKey },
	)
	if found == nil {
		return spellSlot{}, text.Fail("input.unknown-item", key)
	}
	if !isReversed {
		return *found, nil
	}
	reversed, ok := p.book.inReverse(*found)
	if !ok {
		return spellSlot{}, text.Fail("input.unknown-item", key)
	}
	return reversed, nil
}

// readySlots has one slot for each spell that p can still cast, and one for each magic item that casts.
func (p person) readySlots() []spellSlot {
	var ready []spellSlot
	for _, slot := range p.spellSlots() {
		isListed := slices.ContainsFunc(ready, func(other spellSlot) bool { return other.Spell == slot.Spell })
		if !slot.Cast && !isListed && p.book.spellIn(slot).ID != "" {
			ready = append(ready, slot)
		}
	}
	return append(ready, p.itemSlots()...)
}

// spellIn returns a slot's spell. It has no id if the slot is empty, or if its
// spell has left the catalogue.
func (b *rulebook) spellIn(slot spellSlot) spell {
	if slot.item != nil {
		return b.spellOfItem(slot.item)
	}
	if slot.reversed {
		reverse, _ := b.reverseOf(slot.Spell)
		return reverse
	}
	found, _ := b.Spells.Find(slot.Spell)
	return found
}

// spellsFor lists the spells of a slot's list and level, without their reverses.
func (b *rulebook) spellsFor(slot spellSlot) []spell {
	return rulekit.Filter(
		b.Spells,
		func(s spell) bool { return s.List == slot.list && s.Level == slot.level && s.Reverses == "" },
	)
}

// castingLevel returns the level at which p casts a slot's spell. One that a thief read
// from a scroll is cast at the reader's own level, and a monster's at its hit dice.
func (p person) castingLevel(slot spellSlot) int {
	switch {
	case slot.item != nil:
		return itemMagicLevel
	case slot.isScroll() || slot.isMonsters():
		return p.hitDice().whole()
	default:
		return p.magicLevel(slot.list).Total()
	}
}

// spendSpell ticks a spell off. One from a scroll is gone.
func (p person) spendSpell(slot spellSlot) domain.Effect {
	spent := preparedSpell{Spell: slot.Spell, Cast: true}
	if slot.isScroll() {
		spent = preparedSpell{}
	}
	return spellSlotEffect.Put(p, slot.key, msg("note.spent"), spent)
}

// regainSpells readies again each spell that has been cast.
func (p person) regainSpells() []domain.Effect {
	var effects []domain.Effect
	for _, slot := range p.spellSlots() {
		if slot.Cast {
			label := msg("note.regained", p.book.spellIn(slot).Name)
			effects = append(effects, spellSlotEffect.Put(p, slot.key, label, preparedSpell{Spell: slot.Spell}))
		}
	}
	return effects
}

const verbPrepareSpell rulekit.Verb[prepareSpellArgs] = "classic:prepare"

type prepareSpellArgs struct {
	Slot  string `from:"item"`
	Spell string `from:"value"`
}

// prepareSpell puts a spell in a slot. A slot that has been used stays used.
func (g *game) prepareSpell(p person, args prepareSpellArgs) error {
	slot, err := p.findSpellSlot(args.Slot)
	if err != nil {
		return err
	}
	chosen, ok := rulekit.FindNamed(g.book.spellsAndReversesFor(slot), args.Spell)
	if !ok {
		return text.Fail("question.no-such-option", args.Spell)
	}
	if err := g.Allow(p.cannotPrepare(chosen)); err != nil {
		return err
	}
	rulekit.Put(&p.Prepared, slot.key, preparedSpell{Spell: chosen.ID, Cast: slot.Cast})
	g.Edited(p, msg("block.spells"))
	return nil
}

const verbMarkCast rulekit.Verb[markCastArgs] = "classic:tick"

type markCastArgs struct {
	Slot string `from:"item"`
	Cast bool   `from:"value"`
}

// markCast marks a spell as cast, or as not cast, and does nothing else.
func (g *game) markCast(p person, args markCastArgs) error {
	slot, err := p.findSpellSlot(args.Slot)
	if err != nil {
		return err
	}
	if slot.item != nil {
		return text.Fail("input.unknown-item", args.Slot)
	}
	if args.Cast && slot.Spell != "" {
		p.spendSpell(slot)
	} else {
		rulekit.Put(&p.Prepared, slot.key, preparedSpell{Spell: slot.Spell})
	}
	g.Edited(p, msg("block.spells"))
	return nil
}
