package classic

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// magicItemActions are the ways of using and identifying an item. The fight is nil unless p is in one.
func (p person) magicItemActions(i *item, f *fight, companions []person) []domain.Action {
	var actions []domain.Action
	if s := p.book.spellIn(i.slot()); s.ID != "" && i.Count > 0 && !p.Draft {
		use := p.castAction(f, companions, i.slot())
		use.Label = msg("action.use-item")
		use.Spends = true
		actions = append(actions, use)
		actions = append(actions, rulekit.Rare(p.scrollActions(i, s)...)...)
	}
	if i.isUnidentified() {
		actions = append(actions, verbIdentify.Action(p, msg("action.identify"), ruleMagicItems, keyArgs{Key: i.Key}))
	}
	return actions
}

// scrollActions copy a scroll into a spell book, or let a thief try to read it.
func (p person) scrollActions(i *item, s spell) []domain.Action {
	switch {
	case i.Enchantment.Kind != magicScroll || s.List == otherSpells:
		return nil
	case p.class().IsThief:
		args := readScrollArgs{Spell: s.ID, Scroll: i.Key}
		return []domain.Action{
			verbReadScroll.Action(p, msg("action.read-scroll"), ruleScroll, args, rulekit.Fixed("spell")),
		}
	case p.keepsSpellBook() && s.List == magicUserSpells && !i.isUnidentified():
		args := learnSpellArgs{Spell: cmp.Or(s.Reverses, s.ID), Scroll: i.Key}
		return []domain.Action{
			verbLearnSpell.Action(p, msg("action.copy-scroll"), ruleSpellBook, args, rulekit.Fixed("spell")),
		}
	default:
		return nil
	}
}
