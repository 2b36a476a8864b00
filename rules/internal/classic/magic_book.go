package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	ruleSpellBook domain.RuleID = "classic.spell-book"
	ruleReversed  domain.RuleID = "classic.reversed-spells"
)

// spellsAndReversesFor lists all that a slot can hold. A magic-user prepares a reverse as a
// spell of its own, while a cleric chooses when casting.
func (b *rulebook) spellsAndReversesFor(slot spellSlot) []spell {
	return rulekit.Filter(b.Spells, func(s spell) bool {
		return s.List == slot.list && s.Level == slot.level && (s.Reverses == "" || s.List == magicUserSpells)
	})
}

func (p person) keepsSpellBook() bool { return slices.Contains(p.class().SpellLists, magicUserSpells) }

// cannotPrepare says that a spell is not in p's book, or is nil. An empty book is one that
// the group does not keep, and sets no limit.
func (p person) cannotPrepare(s spell) *domain.Refusal {
	isKnown := slices.Contains(p.KnownSpells, cmp.Or(s.Reverses, s.ID))
	if s.List != magicUserSpells || len(p.KnownSpells) == 0 || isKnown {
		return nil
	}
	return refuse(ruleSpellBook, "refusal.not-in-book", s.Name, p.Title())
}

// preparableIn lists what p can prepare in a slot, and whatever is in it already.
func (p person) preparableIn(slot spellSlot) []spell {
	return rulekit.Filter(p.book.spellsAndReversesFor(slot), func(s spell) bool {
		return s.ID == slot.Spell || p.cannotPrepare(s) == nil
	})
}

// spellBookEffect is keyed by the spell. Its value says whether that is in the book.
var spellBookEffect = rulekit.Slot[person, bool]{
	ID: "spell-book",
	Swap: func(p person, id string, isKnown bool) bool {
		wasKnown := slices.Contains(p.KnownSpells, id)
		p.setKnown(id, isKnown)
		return wasKnown
	},
}

// setKnown keeps the book sorted, so that the order of voiding makes no difference.
func (p person) setKnown(id string, isKnown bool) {
	p.KnownSpells = rulekit.Without(p.KnownSpells, func(known string) bool { return known == id })
	if isKnown {
		p.KnownSpells = append(p.KnownSpells, id)
		slices.Sort(p.KnownSpells)
	}
}

// learnable lists the spells that could be added to p's book.
func (p person) learnable() []spell {
	return rulekit.Filter(p.book.Spells, func(s spell) bool {
		return s.List == magicUserSpells && s.Reverses == "" && !slices.Contains(p.KnownSpells, s.ID)
	})
}

// spellsInUse lists the ids of the magic-user's spells that p has prepared or has named in the notes on spells.
func (p person) spellsInUse() []string {
	var ids []string
	for _, slot := range p.spellSlots() {
		if s := p.book.spellIn(slot); slot.list == magicUserSpells && s.ID != "" {
			ids = append(ids, cmp.Or(s.Reverses, s.ID))
		}
	}
	for _, name := range rulekit.SplitList(p.SpellBook) {
		if s, ok := rulekit.FindNamed(p.learnable(), name); ok {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

const verbLearnSpell rulekit.Verb[learnSpellArgs] = "classic:learn-spell"

type learnSpellArgs struct {
	Spell string `input:"spell" ask:"spell"`
	// Scroll is the key of the scroll that it is copied from, if any.
	Scroll string `from:"item"`
}

// learnSpell writes a spell in p's book. The first also brings in those that p already uses.
func (g *game) learnSpell(p person, args learnSpellArgs) error {
	s, err := rulekit.FindEntry(g.book.Spells, args.Spell)
	if err != nil {
		return err
	}
	var effects []domain.Effect
	if len(p.KnownSpells) == 0 {
		for _, id := range p.spellsInUse() {
			if id != s.ID && !slices.Contains(p.KnownSpells, id) {
				effects = append(effects, spellBookEffect.Put(p, id, text.Msg{}, true))
			}
		}
	}
	effects = append(effects, spellBookEffect.Put(p, s.ID, s.Name.Msg(), true))
	if args.Scroll != "" {
		scroll, err := p.findItem(args.Scroll)
		if err != nil {
			return err
		}
		effects = append(effects, p.useUp(*scroll))
	}
	g.logUnlessDraft(p, ruleSpellBook, msg("event.learns", p.Title(), s.Name), rulekit.MarkSaid(effects...)...)
	return nil
}

const verbForgetSpell rulekit.Verb[keyArgs] = "classic:forget-spell"

func (g *game) forgetSpell(p person, args keyArgs) error {
	s, err := rulekit.FindEntry(g.book.Spells, args.Key)
	if err != nil {
		return err
	}
	removed := rulekit.MarkSaid(spellBookEffect.Put(p, s.ID, s.Name.Msg(), false))
	g.logUnlessDraft(p, ruleSpellBook, msg("event.forgets", p.Title(), s.Name), removed...)
	return nil
}

// spellBookBlock is empty for a class that keeps no book.
func (p person) spellBookBlock() domain.Block {
	if !p.keepsSpellBook() {
		return domain.Block{}
	}
	block := domain.Block{Title: msg("block.spell-book"), Empty: msg("empty.spell-book")}
	known := rulekit.Filter(p.book.Spells, func(s spell) bool { return slices.Contains(p.KnownSpells, s.ID) })
	slices.SortStableFunc(known, func(a, b spell) int { return a.Level - b.Level })
	for _, s := range known {
		row := tableRow(s.Name, spellLevelLabel(s.List, s.Level), s.summaryMsg())
		row.Actions = rulekit.Rare(verbForgetSpell.Action(p, text.M("sheet.remove"), ruleSpellBook, keyArgs{Key: s.ID}))
		block.Rows = append(block.Rows, row)
	}
	if learnable := p.learnable(); len(learnable) > 0 {
		choices := rulekit.Choices("spell", spellOptions(learnable))
		block.Actions = []domain.Action{
			verbLearnSpell.Action(p, msg("action.learn-spell"), ruleSpellBook, learnSpellArgs{}, choices),
		}
	}
	return block
}

// spellOptions lists spells with their lists and levels.
func spellOptions(spells []spell) []domain.Option {
	options := rulekit.OptionsOf(spells)
	for i, s := range spells {
		options[i].Detail = spellLevelLabel(s.List, s.Level)
	}
	return options
}
