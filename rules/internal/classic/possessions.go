package classic

import (
	"encoding/json"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

var possessions = possession.Rules{Game: possessionGame{}, Rule: rulePossessions}

// Possessions implements domain.Outfitter.
func (System) Possessions(w *domain.World) domain.Possessions { return possessions.Possessions(w) }

// PackPlaces implements domain.PlacePacker.
func (System) PackPlaces(c *domain.Campaign, isNamed func(string) bool) json.RawMessage {
	return possession.PackPlaces(c, isNamed)
}

// AddPlaces implements domain.PlacePacker.
func (System) AddPlaces(s *domain.Step, packed json.RawMessage) error {
	return possessions.AddPlaces(s, packed)
}

// HideTruths implements domain.Outfitter.
func (System) HideTruths(w *domain.World, c *domain.Character) {
	possessions.HideTruths(w.Campaign, c)
	personIn(w, c).hideEnchantments()
}

// gearEquipment is the one kind of gear: anything from the catalogues. Items in places store it.
const gearEquipment = "equipment"

// possessionGame implements possession.Game.
type possessionGame struct{}

func (possessionGame) Sheet(c *domain.Campaign, who *domain.Character) possession.Sheet {
	return owner{rulebookOf(c).person(who)}
}

func (possessionGame) Currency(*domain.Campaign) *money.Currency { return currency }
func (possessionGame) WeightUnit() text.Msg                      { return msg("heading.cn") }
func (possessionGame) NewState() possession.State                { return &partyState{} }

func (possessionGame) Wares(c *domain.Campaign, _ *domain.Character) []possession.Item {
	var wares []possession.Item
	for _, e := range rulebookOf(c).allEquipment() {
		wares = append(wares, item{equipment: e, Count: e.bundleSize(), UsesLeft: e.Uses}.possession())
	}
	return wares
}

func (possessionGame) Figures(gear possession.Item) text.Msg {
	stack, _ := possession.Unpack[item](gear, gearEquipment)
	return stack.stackFigures()
}

func (i item) possession() possession.Item {
	gear := possession.Gear{
		Kind:     gearEquipment,
		Stacks:   !i.isHealingKit() && !i.Enchantment.Kind.hasCharges(),
		Wearable: i.isWearable(),
	}
	return possession.Item{
		Key:     i.Key,
		Name:    i.Name,
		Count:   i.Count,
		Weight:  possession.Weight(i.Weight) * possession.Unit,
		Bundle:  i.Bundle,
		Details: i.Details.OrListed(inGold(i.Cost)),
		Worn:    i.Worn,
		Ware:    i.ID,
		Gear:    gear.Holding(item{equipment: i.equipment, UsesLeft: i.UsesLeft, Enchantment: i.Enchantment}),
	}
}

// owner implements possession.Sheet and possession.Fitter.
type owner struct{ person }

func (o owner) List() *possession.List  { return &o.OtherItems }
func (o owner) Purse() possession.Purse { return possession.PurseOf(purse, o.person) }
func (o owner) RemoveGear(key string)   { o.removeStack(key) }

func (o owner) Load() text.Msg {
	return text.M("possession.weight", o.load().Total(), msg("heading.cn"))
}

func (o owner) Gear() []possession.Item {
	var gear []possession.Item
	for _, stack := range o.Items {
		gear = append(gear, stack.possession())
	}
	return gear
}

func (o owner) PutGear(gear possession.Item) bool {
	added, ok := possession.Unpack[item](gear, gearEquipment)
	if !ok {
		return false
	}
	if !o.hasItem(gear.Key) {
		added.Key = gear.Key
		o.wieldIfFirst(added)
		o.Items = append(o.Items, added)
	}
	stack := o.item(gear.Key)
	stack.Name = gear.Name
	stack.Count = gear.Count
	stack.Thrown = min(stack.Thrown, stack.Count)
	stack.Worn = gear.Worn
	stack.Details = gear.BeyondListed(inGold(stack.Cost))
	return true
}

func (o owner) CannotUse(gear possession.Item) *domain.Refusal {
	if stack, ok := possession.Unpack[item](gear, gearEquipment); ok {
		return o.cannotUse(&stack.equipment)
	}
	return nil
}

func (o owner) InTheWay(gear possession.Item) []string {
	stack, _ := possession.Unpack[item](gear, gearEquipment)
	worn := o.worn(stack.Kind)
	if !stack.isWearable() || worn == nil || worn.Key == gear.Key {
		return nil
	}
	return []string{worn.Key}
}

// possessionsBlock lists what p owns. The companions are those whom p could treat.
func (p person) possessionsBlock(w *domain.World, companions []person) domain.Block {
	block := possessions.Block(w, p.Character, func(gear possession.Item, row *domain.Row) {
		stack := p.item(gear.Key)
		if stack == nil {
			return // its record cannot be read
		}
		row.Unprinted = false
		row.Strong = p.isInUse(stack)
		remarks := &row.Cells[len(row.Cells)-1].Text
		*remarks = text.Dots(*remarks, p.itemWarnings(stack))

		var own []domain.Action
		if stack.Dropped || !stack.isWearable() {
			own = p.itemActions(stack, companions)
		}
		own = append(own, p.magicItemActions(stack, p.fightIn(w), companions)...)
		store := verbEditItem.For(p, rulekit.EditArgs{Item: stack.Key})
		edit := p.book.itemForm(new(*stack)).Action(text.M("sheet.edit-entry"), store)
		row.Actions = append(append(own, row.Actions...), rulekit.Rare(edit)...)
	})
	// A name that is typed in the block's own line makes a plain item, which nobody can fight with.
	take := verbTake.For(p, equipmentArgs{})
	weapons := rulekit.OptionsOf(p.book.Weapons)
	block.Actions = append(
		block.Actions,
		rulekit.PickOrNew(msg("another.weapon"), take, "ware", weapons, catalogueWeapons),
	)
	return block
}
