package classic

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a finished sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := personIn(w, c)
	combat := []domain.Block{p.weaponsBlock(), p.attackTableBlock(), p.savesBlock()}
	notes := domain.Block{Fields: []domain.Field{c.Field(domain.CharacterNotes)}}
	if p.isMonster() {
		figures := domain.Block{Note: p.abilitiesMsg(), Tiles: []domain.Value{p.maxHPValue(), p.wrestlingValue()}}
		profile := []domain.Block{p.profileBlock(), figures, powers.Block(p), notes}
		combat = append(combat, withoutUntitled(p.spellsBlock(p.fightIn(w), nil))...)
		gear := []domain.Block{p.possessionsBlock(w, nil)}
		return []domain.Page{newPage(msg("page.play"), combat, profile), newPage(msg("block.gear"), gear)}
	}

	companions := p.companions(w)
	classBlocks := withoutUntitled(
		p.classAbilitiesBlock(),
		p.spellsBlock(p.fightIn(w), companions),
		p.spellBookBlock(),
		p.turningBlock(),
		p.trainedSkillsBlock(),
	)
	carried := domain.Block{
		Tiles:  []domain.Value{p.statValue(goldStat), p.loadValue()},
		Fields: []domain.Field{purse.Field(p)},
	}
	p.addSavings(&carried)
	gear := []domain.Block{carried, p.possessionsBlock(w, companions)}
	growth := []domain.Block{p.experienceBlock(), p.skillTrainingBlock()}
	growth = append(growth, p.serviceBlocks(w)...)
	profile := []domain.Block{p.profileBlock(), powers.Block(p), notes}
	return []domain.Page{
		newPage(msg("page.play"), combat, classBlocks),
		newPage(msg("block.gear"), gear),
		newPage(msg("page.profile"), growth, profile),
	}
}

func newPage(title text.Msg, columns ...[]domain.Block) domain.Page {
	return domain.Page{Title: title, Columns: columns}
}

// withoutUntitled leaves out the blocks that a class does not have, which have no title.
func withoutUntitled(blocks ...domain.Block) []domain.Block {
	return rulekit.Without(blocks, func(b domain.Block) bool { return b.Title.IsZero() })
}

// profileBlock has the profile's fields with those keys, or all of them.
func (p person) profileBlock(keys ...string) domain.Block {
	store := verbEditProfile.For(p, rulekit.EditArgs{})
	return domain.Block{Fields: p.profileForm().Fields(store, keys...)}
}

func (p person) savesBlock() domain.Block {
	return domain.Block{Title: msg("block.saves"), Values: p.saveValues()}
}

func (p person) experienceBlock() domain.Block {
	return domain.Block{
		Title: msg("block.experience"),
		Note:  p.progressMsg(),
		Tiles: []domain.Value{
			p.statValue(levelStat),
			p.statValue(xpStat),
			p.xpBonusValue(),
			p.maxHPValue(),
			p.wrestlingValue(),
		},
		Actions: []domain.Action{p.levelUpAction()},
	}
}

func (p person) weaponsBlock() domain.Block {
	block := domain.Block{Title: msg("block.attacks"), Headings: messages.Headings("", "thac0", "damage", "range")}
	for _, w := range p.weapons() {
		block.Rows = append(block.Rows, p.weaponRow(w))
	}
	return block
}

func (p person) weaponRow(w weapon) domain.Row {
	thac0 := p.withHitBonuses(p.thac0(), w)
	toHit := domain.Value{
		Label:  w.name,
		Number: thac0.Total(),
		Terms:  thac0,
		Rule:   ruleAttack,
		Roll:   new(verbRollToHit.For(p, keyArgs{Key: w.key})),
	}
	damage := domain.Value{
		Label: w.name,
		Text:  text.Of(writeBlows(p.damageDice(w))),
		Terms: p.damageBonus(w),
		Rule:  rulePractice,
		Roll:  p.plainRoll(p.lastDamageDice(w).String()),
	}

	var remark text.Msg
	if w.item != nil && !p.mayUse(&w.item.equipment) {
		remark = msg("note.not-for-class")
	} else if w.missile {
		remark = w.item.rangesMsg()
	}

	row := tableRow(w.name, toHit, damage, remark)
	row.Strong = w.key == p.Wielded
	return row
}

// bestListedAC is the last column of the attack table.
const bestListedAC = -2

// attackTableBlock gives the unmodified roll that hits each usual armour class.
func (p person) attackTableBlock() domain.Block {
	block := domain.Block{Title: msg("block.attack-table"), Headings: messages.Headings("ac")}
	cells := []any{"D20"}
	for ac := unarmouredAC; ac >= bestListedAC; ac-- {
		block.Headings = append(block.Headings, text.Of(ac))
		cells = append(cells, max(p.rollNeededFor(ac).Total(), 2)) // a 1 always misses
	}
	block.Rows = []domain.Row{tableRow(cells...)}
	return block
}

// classAbilitiesBlock is empty for a class that has none.
func (p person) classAbilitiesBlock() domain.Block {
	values := p.classAbilityValues()
	if len(values) == 0 {
		return domain.Block{}
	}
	block := domain.Block{Title: msg("block.talents"), Values: values}
	if p.class().IsThief && !p.Draft {
		block.Actions = []domain.Action{p.readScrollAction()}
	}
	return block
}

// turningBlock lists the undead that p can turn. It is empty if there are none.
func (p person) turningBlock() domain.Block {
	if !p.class().TurnsUndead {
		return domain.Block{}
	}
	block := domain.Block{Title: msg("action.turn-undead")}
	for i, kind := range undeadKinds {
		t := lookUpTurning(p.Level, i+1)
		if !t.isPossible() {
			break
		}
		value := domain.Value{Label: msg("undead." + kind), Text: t.label(), Rule: ruleTurnUndead, Trained: true}
		if t.needed > 0 {
			value.Roll = p.plainRoll("2D6>=" + strconv.Itoa(t.needed))
		}
		block.Tiles = append(block.Tiles, value)
	}
	return block
}

// trainedSkillsBlock lists the trained skills. For a draft it is skillTrainingBlock.
func (p person) trainedSkillsBlock() domain.Block {
	if p.Draft {
		return p.skillTrainingBlock()
	}
	block := domain.Block{Title: msg("catalogue.skills")}
	for _, s := range p.book.Skills {
		slots := p.Skills[s.ID]
		if slots == 0 {
			continue
		}
		value := p.skillValue(s)
		value.Label = text.Join(" ", value.Label, rulekit.MsgIf(slots > 1, msg("note.times", slots)))
		block.Values = append(block.Values, value)
	}
	if free := p.freeSkillSlots(); free > 0 {
		block.Note = msg("note.free-slots", free)
	}
	return block
}

// skillTrainingBlock lists every skill, with buttons that add and remove a slot.
func (p person) skillTrainingBlock() domain.Block {
	block := domain.Block{
		Title:     msg("catalogue.skills"),
		Headings:  messages.Headings("", "ability", "dice"),
		Unprinted: true,
	}
	for _, s := range p.book.Skills {
		block.Rows = append(block.Rows, p.skillTrainingRow(s))
	}
	train := verbTrain.For(p, trainArgs{Slots: 1})
	skills := rulekit.OptionsOf(p.book.Skills)
	block.Actions = []domain.Action{rulekit.PickOrNew(msg("another.skill"), train, "picked", skills, catalogueSkills)}
	return block
}

func (p person) skillTrainingRow(s skill) domain.Row {
	more := verbTrain.Action(p, msg("action.more"), ruleSkillSlots, trainArgs{Skill: s.ID, Slots: 1})
	if p.Skills[s.ID] == 0 {
		row := tableRow(s.Name, p.scoreMsg(s.Ability), "")
		row.Actions = []domain.Action{more}
		return row
	}
	less := verbTrain.Action(p, msg("action.less"), ruleSkillSlots, trainArgs{Skill: s.ID, Slots: -1})
	row := tableRow(s.Name, p.scoreMsg(s.Ability), p.skillCheck(s).Dice())
	row.Strong = true
	row.Actions = []domain.Action{less, more}
	return row
}
