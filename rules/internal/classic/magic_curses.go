package classic

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

func (p person) uncurseItems() []domain.Effect {
	var effects []domain.Effect
	for _, i := range p.Items {
		if i.Enchantment.Cursed {
			label := msg("note.uncursed", i.Name)
			effects = append(effects, uncurseEffect.Do(p, label, rulekit.Change[rulekit.NoData]{Key: i.Key}))
		}
	}
	return effects
}

// isBoundTo reports whether p uses a cursed item. Anything but arms is in use once it is carried.
func (p person) isBoundTo(i *item) bool {
	return i != nil && i.Enchantment.Cursed && (p.isInUse(i) || i.Kind == kindGear)
}

func (i *item) curseRefusal() *domain.Refusal {
	return refuse(ruleMagicItems, "refusal.cursed", i.Name)
}

// cannotSwap says that a cursed item keeps p from taking off, wearing or wielding something, or is nil.
func (p person) cannotSwap(i *item) *domain.Refusal {
	inUse := p.worn(i.Kind)
	if i.Kind == kindWeapon && i.Key != p.Wielded {
		inUse = p.weaponInHand()
	}
	if p.isBoundTo(inUse) {
		return inUse.curseRefusal()
	}
	return nil
}

// runPossessionVerb objects to parting with a cursed item, and then carries out the command.
func runPossessionVerb(s *domain.Step, c domain.Command) error {
	holder := domain.ID(c.Inputs["holder"])
	isParting := slices.Contains([]domain.Verb{"possession:give", "possession:wear", "possession:sell"}, c.Verb)
	if isParting && s.Peek(holder) != nil {
		p := newGame(s).PeekPerson(holder)
		if i := p.item(c.Item); p.isBoundTo(i) {
			if err := s.Allow(i.curseRefusal()); err != nil {
				return err
			}
		}
	}
	return possessions.Run(s, c)
}
