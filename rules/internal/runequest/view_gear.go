package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p person) weaponsBlock() domain.Block {
	options := rulekit.OptionsOf(p.rules.Weapons)
	for i, w := range p.rules.Weapons {
		options[i].Detail = text.Dots(text.Of(w.Damage), msg("ap", w.AP))
	}
	weapons := rulekit.ChoicesOrNew("weapon", options, rulekit.Adds(listWeapons))
	add := verbAddWeapon.Action(p, msg("add-weapon"), "", addWeaponArgs{}, weapons)

	block := domain.Block{
		Title:    msg("weapons"),
		Headings: messages.Headings("weapon", "sr", "attack", "damage", "parry", "ap", "limit"),
		Actions:  []domain.Action{add},
	}
	for _, carried := range p.allWeapons() {
		block.Rows = append(block.Rows, p.weaponRow(p.weapon(carried.Key)))
	}
	return block
}

// dashCell stands for a number that a weapon does not have.
func dashCell() domain.Cell { return domain.Cell{Text: text.Of("–")} }

func (p person) weaponRow(w ownWeapon) domain.Row {
	limitCell := dashCell()
	if limit := p.damageLimit(&w); limit != nil {
		limitCell = domain.Cell{Value: new(figure("limit", ruleMaxAP, limit))}
	}

	apCell := dashCell()
	var actions []domain.Action
	if owned := p.ownedWeapon(w.Key); owned != nil {
		form := p.rules.ownWeaponForm(new(*owned))
		edit := verbEditWeapon.For(p, rulekit.EditArgs{Item: w.Key})
		if !w.isNatural() && w.AP > 0 {
			apCell = form.Cell(edit, fieldPresentAP, fraction(p.weaponAP(&w), w.fullAP()))
		}
		if w.isStowed() {
			draw := edit.WithInput(fieldGrip, string(p.gripFor(&w)))
			actions = append(actions, domain.Action{Label: msg("take-in-hand"), Command: draw})
		}
		actions = append(actions, form.Action(text.M("sheet.edit-entry"), edit), p.removeAction(weaponList, w.Key))
	}

	b := blow{attacker: p, weapon: w}
	return domain.Row{
		Cells: []domain.Cell{
			{Text: w.Name.Msg()},
			{Value: new(figure("sr", ruleStrikeRank, p.rankTerms(&w)))},
			p.skillCell(w.attackSkill(), &w),
			{Text: text.Of(b.damageDice())},
			p.skillCell(w.parrySkill(), &w),
			apCell,
			limitCell,
		},
		Strong:  w.Grip != notHeld,
		Actions: rulekit.Rare(actions...),
	}
}

func (p person) skillCell(id string, w *ownWeapon) domain.Cell {
	s, ok := p.findSkill(id)
	if !ok {
		return dashCell()
	}
	v := p.weaponSkillValue(s, w)
	if p.Draft {
		v = withoutRolls(v)[0]
	}
	return domain.Cell{Value: &v}
}

func (p person) armourBlock() domain.Block {
	block := domain.Block{
		Title:    msg("locations"),
		Headings: messages.Headings("location", "melee", "missile", "armour", "ap", "wounds"),
		Actions:  []domain.Action{p.wearArmourAction()},
	}
	var previous location
	for _, l := range p.locations() {
		ap := figure("ap", ruleDamage, p.armourAt(l))
		ap.Edit = new(verbEditArmour.For(p, editArmourArgs{Location: l.ID}))
		block.Rows = append(block.Rows, domain.Row{Cells: []domain.Cell{
			{Text: l.Name.Msg()},
			{Text: p.rollsThatHit(l, previous, false)},
			{Text: p.rollsThatHit(l, previous, true)},
			{Text: p.Worn.on(l.ID).Name.Msg()},
			{Value: &ap},
			{Text: p.woundList(l.ID)},
		}})
		previous = l
	}
	return block
}

func rollRange(from, to int) text.Msg {
	if from == to {
		return text.Of(to)
	}
	return text.Join("–", text.Of(from), text.Of(to))
}

func (p person) wearArmourAction() domain.Action {
	kinds := rulekit.OptionsOf(p.rules.Armour)
	for i, kind := range p.rules.Armour {
		kinds[i].Detail = msg("ap", kind.AP)
	}
	kinds = append(kinds, domain.Option{Label: msg("none")})
	places := rulekit.LabelledOptions(messages, "wear-on.", wearOnAll, wearOnTrunk, wearOnArms, wearOnLegs)
	places = append(places, rulekit.OptionsOf(p.locations())...)
	return verbWearArmour.Action(
		p,
		msg("wear"),
		ruleEncumbrance,
		wearArmourArgs{},
		rulekit.Choices("armour", kinds),
		rulekit.Choices("location", places),
	)
}

func (p person) kitBlock() domain.Block {
	return domain.Block{
		Title:  msg("kit"),
		Note:   msg("load-note", formatENC(p.encInTenths()), p.maximum(keyFatigue)),
		Fields: append([]domain.Field{purse.Field(p)}, p.profileFields("load", "soles", "kit")...),
	}
}
