package classic

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// cannotPay says that p has too little gold, or is nil.
func (p person) cannotPay(cost int) *domain.Refusal {
	return purse.CannotPay(p, inGold(cost))
}

// cannotBuy says why p may not use or cannot afford some equipment, or is nil.
func (p person) cannotBuy(e *equipment) *domain.Refusal {
	return firstRefusal(p.cannotUse(e), p.cannotPay(e.Cost))
}

const (
	verbBuy  rulekit.Verb[equipmentArgs] = "classic:buy"
	verbTake rulekit.Verb[equipmentArgs] = "classic:take"
)

// equipmentArgs name a catalogue's entry, either by ID or by what was Picked in a form.
type equipmentArgs struct {
	ID     string `from:"item"`
	Picked string `input:"ware" ask:"ware"`
}

func (b *rulebook) findEquipment(args equipmentArgs) (equipment, error) {
	return rulekit.FindEntry(b.allEquipment(), cmp.Or(args.ID, args.Picked))
}

func (g *game) buy(p person, args equipmentArgs) error {
	e, err := g.book.findEquipment(args)
	if err != nil {
		return err
	}
	if err := g.Allow(p.cannotBuy(&e)); err != nil {
		return err
	}
	g.logUnlessDraft(p, ruleGold, msg("event.gains", p.Title(), e.Name), purse.Pay(p, inGold(e.Cost)), p.gainItem(e))
	return nil
}

// take adds equipment for free, whether or not p may use it.
func (g *game) take(p person, args equipmentArgs) error {
	e, err := g.book.findEquipment(args)
	if err != nil {
		return err
	}
	g.logUnlessDraft(p, ruleGold, msg("event.gains", p.Title(), e.Name), p.gainItem(e))
	return nil
}

const verbDiscard rulekit.Verb[keyArgs] = "classic:drop"

// discard removes a stack. While a character is being rolled, the shop buys it back.
func (g *game) discard(p person, args keyArgs) error {
	stack, err := p.findItem(args.Key)
	if err != nil {
		return err
	}
	if p.isBeingRolled() {
		p.Gold += stack.price()
	}
	head := msg("event.loses", p.Title(), stack.Name)
	g.logUnlessDraft(p, ruleGold, head, p.loseItem(*stack))
	return nil
}

const verbEquip rulekit.Verb[keyArgs] = "classic:ready"

// equip takes off something that is worn. Anything else it picks up, and then
// wields or puts on.
func (g *game) equip(p person, args keyArgs) error {
	i, err := p.findItem(args.Key)
	if err != nil {
		return err
	}
	if err := g.Allow(p.cannotSwap(i)); err != nil {
		return err
	}
	g.Edited(p, i.Name.Msg())
	if i.Worn && !i.Dropped {
		i.Worn = false
		return nil
	}

	if err := g.Allow(g.fightOf(p).cannotPickUp(p, i)); err != nil {
		return err
	}
	if replaced := p.worn(i.Kind); replaced != nil {
		replaced.Worn = false
	}
	i.pickUp()
	if i.Kind == kindWeapon {
		p.Wielded = i.Key
	} else {
		i.Worn = true
	}
	return g.Allow(p.cannotUse(&i.equipment))
}

const verbRefill rulekit.Verb[keyArgs] = "classic:refill"

// refill buys back all the uses of a healing kit.
func (g *game) refill(p person, args keyArgs) error {
	kit, err := p.findItem(args.Key)
	if err != nil {
		return err
	}
	if err := g.Allow(p.cannotPay(kit.refillCost())); err != nil {
		return err
	}
	paid := purse.Pay(p, inGold(kit.refillCost()))
	refilled := p.changeUses(kit, kit.Uses-kit.UsesLeft)
	g.Log(p, ruleHealingKit, msg("event.refills", p.Title(), kit.Name), paid, refilled)
	return nil
}

func (b *rulebook) itemForm(i *item) rulekit.Form {
	form := append(b.equipmentForm(&i.equipment), messages.Number("count", &i.Count, 0, rulekit.MaxNumber))
	if i.isHealingKit() {
		form = append(form, messages.Number("left", &i.UsesLeft, 0, i.Uses))
	}
	return form
}

const verbEditItem rulekit.Verb[rulekit.EditArgs] = "classic:edit-item"

func (g *game) editItem(p person, args rulekit.EditArgs) error {
	i, err := p.findItem(args.Item)
	if err != nil {
		return err
	}
	return g.book.itemForm(i).Edit(g.Step, p.Character, i.Name.Msg(), args)
}
