package classic

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// rangesMsg is like "50/100/150", and zero for what is no missile.
func (e *equipment) rangesMsg() text.Msg {
	if !e.isMissile() {
		return text.Msg{}
	}
	return text.Join("/", text.Of(e.Range[0]), text.Of(e.Range[1]), text.Of(e.Range[2]))
}

// figuresMsg gives the equipment's figures in a few words.
func (e *equipment) figuresMsg() text.Msg {
	switch {
	case e.Kind == kindWeapon:
		twoHanded := rulekit.MsgIf(e.TwoHanded && e.Melee, msg("field.two-handed"))
		return text.Dots(text.Of(withBonus(e.Damage, e.Magic)), e.rangesMsg(), twoHanded)
	case e.Kind != kindGear:
		return msg("note.ac", e.AC-e.Magic)
	case e.isHealingKit():
		return msg("note.uses", e.Uses)
	case e.Carries > 0:
		return msg("note.carries", e.Carries)
	case e.Bundle > 1:
		return msg("note.times", e.Bundle)
	default:
		return text.Msg{}
	}
}

// gearBlock lists what a draft owns.
func (p person) gearBlock() domain.Block {
	block := domain.Block{
		Title:    msg("block.gear"),
		Headings: messages.Headings("", "", "count", "cn"),
		Empty:    msg("empty.gear"),
	}
	for n := range p.Items {
		block.Rows = append(block.Rows, p.itemRow(&p.Items[n]))
	}
	if p.isBeingRolled() {
		return block // the shop is beside it
	}

	adds := rulekit.Adds(catalogueWeapons, catalogueArmour, catalogueGear)
	choices := rulekit.ChoicesOrNew("ware", p.book.equipmentOptions(), adds)
	block.Actions = append(block.Actions, verbTake.Action(p, msg("action.take"), ruleGold, equipmentArgs{}, choices))
	return block
}

func (b *rulebook) equipmentOptions() []domain.Option {
	var options []domain.Option
	for _, e := range b.allEquipment() {
		option := e.Option()
		option.Detail = text.Dots(e.figuresMsg(), msg("note.gp-cn", e.Cost, e.Weight))
		options = append(options, option)
	}
	return options
}

func (p person) itemRow(i *item) domain.Row {
	stack := keyArgs{Key: i.Key}
	count := domain.Cell{Text: text.Of(i.Count)}
	var actions []domain.Action
	if p.isBeingRolled() {
		actions = []domain.Action{verbDiscard.Action(p, msg("action.sell"), ruleGold, stack)}
	} else {
		form := p.book.itemForm(new(*i))
		store := verbEditItem.For(p, rulekit.EditArgs{Item: i.Key})
		count = form.Cell(store, "count", count.Text)
		edit := form.Action(text.M("sheet.edit-entry"), store)
		discard := verbDiscard.Action(p, msg("action.drop"), "", stack)
		actions = append(p.itemActions(i, nil), rulekit.Rare(edit, discard)...)
	}

	row := tableRow(i.Name, text.Dots(i.stackFigures(), p.itemWarnings(i)), count, i.weight())
	row.Strong = p.isInUse(i)
	row.Actions = actions
	return row
}

func (p person) isInUse(i *item) bool { return !i.Dropped && (i.Worn || i.Key == p.Wielded) }

// stackFigures is figuresMsg for something that is owned.
func (i *item) stackFigures() text.Msg {
	if i.isHealingKit() {
		return msg("note.uses-left", i.UsesLeft, i.Uses)
	}
	return text.Dots(rulekit.MsgIf(i.Kind != kindGear || i.Carries > 0, i.figuresMsg()), i.enchantmentMsg())
}

func (p person) itemWarnings(i *item) text.Msg {
	dropped := rulekit.MsgIf(i.Dropped, msg("note.dropped"))
	notAllowed := rulekit.MsgIf(!p.mayUse(&i.equipment), msg("note.not-for-class"))
	return text.Dots(dropped, notAllowed)
}

// itemActions are the ways of using an item as things stand.
func (p person) itemActions(i *item, companions []person) []domain.Action {
	switch {
	case i.Dropped:
		return []domain.Action{p.equipAction(msg("action.pick-up"), i)}
	case i.Worn:
		return []domain.Action{p.equipAction(msg("action.take-off"), i)}
	case i.Kind == kindWeapon && i.Key != p.Wielded:
		return []domain.Action{p.equipAction(msg("action.wield"), i)}
	case i.isWearable():
		return []domain.Action{p.equipAction(msg("action.wear"), i)}
	case p.Draft:
		return nil
	case i.isLight():
		return []domain.Action{verbLight.Action(p, msg("action.kindle"), ruleDungeonTurn, keyArgs{Key: i.Key})}
	case i.isWindInstrument():
		return []domain.Action{p.playAction(i)}
	case i.isHealingKit():
		return []domain.Action{p.treatAction(msg("action.treat"), i, companions), p.refillAction(i)}
	default:
		return nil
	}
}

func (p person) equipAction(label text.Msg, i *item) domain.Action {
	action := verbEquip.Action(p, label, ruleClassGear, keyArgs{Key: i.Key})
	if !i.Worn {
		action.Barred = p.cannotUse(&i.equipment)
	}
	return action
}

func (p person) refillAction(kit *item) domain.Action {
	action := verbRefill.Action(p, msg("action.refill"), ruleHealingKit, keyArgs{Key: kit.Key})
	action.Cost = msg("note.gp", kit.refillCost())
	action.Rare = kit.UsesLeft > 0
	return action
}
