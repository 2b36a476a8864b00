package classic

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a finished sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := read(w, c)
	saves := domain.Block{Title: msg("block.saves"), Values: p.saveValues()}
	notes := domain.Block{Fields: []domain.Field{c.Field(domain.CharacterNotes)}}
	if p.Beast != nil {
		return []domain.Page{{Title: msg("page.play"), Columns: [][]domain.Block{
			{
				p.attackBlock(),
				p.attackTable(),
				saves,
			},
			{p.profileBlock(), {Tiles: []domain.Value{p.mostHPValue(), p.wrestlingValue()}}, notes},
		}}}
	}
	company := p.company(w)
	growth := domain.Block{
		Title:   msg("block.experience"),
		Note:    p.progress(),
		Actions: []domain.Action{p.levelUpAction()},
		Tiles: []domain.Value{
			p.stored(keyLevel, ruleLevel, p.Level),
			p.stored(keyXP, ruleExperience, p.XP),
			p.bonusValue(),
			p.mostHPValue(),
			p.wrestlingValue(),
		},
	}
	purse := domain.Block{Tiles: append([]domain.Value{p.stored(keyGold, ruleGold, p.Gold)}, p.loadValues()...)}
	columns := [][]domain.Block{{p.attackBlock(), p.attackTable(), saves},
		filled(p.talentBlock(), p.spellBlock(watch(w, p.book, w.Fight()), company), p.turningBlock(), p.skillBlock()),
	}
	return []domain.Page{
		{Title: msg("page.play"), Columns: columns},
		{Title: msg("block.gear"), Columns: [][]domain.Block{{purse, p.gearBlock(company)}}},
		{Title: msg("page.profile"), Columns: [][]domain.Block{{growth, p.skillList()}, {p.profileBlock(), notes}}},
	}
}

// filled leaves out the blocks that are not for this class, which have no title.
func filled(blocks ...domain.Block) []domain.Block {
	return slices.DeleteFunc(blocks, func(b domain.Block) bool { return b.Title.IsZero() })
}

func (p person) mostHPValue() domain.Value { return p.derived(keyMostHP, ruleHitPoints, p.mostHP()) }

func (p person) bonusValue() domain.Value { return p.derived(keyBonus, ruleBonus, p.bonus()) }

func (p person) wrestlingValue() domain.Value {
	return p.derived(keyWrestle, ruleWrestling, p.wrestlingRating())
}

func (p person) loadValues() []domain.Value {
	return []domain.Value{p.derived(keyLoad, ruleLoad, p.load()), p.speedValue()}
}

func (p person) magicValues() (values []domain.Value) {
	for _, s := range p.class().Schools {
		values = append(values, p.derived(s.key(), ruleMagicLevel, p.magicLevel(s)))
	}
	return values
}

func (p person) profileBlock(keys ...string) domain.Block {
	return domain.Block{Fields: p.profile().Fields(p.command(verbProfile, ""), keys...)}
}

func (p person) attackBlock() domain.Block {
	block := domain.Block{Title: msg("block.attacks"), Headings: words.Headings("", "thac0", "damage", "range")}
	for _, a := range p.arms() {
		aim := p.aim(p.thac0(), a)
		hit := domain.Value{
			Label:  a.name,
			Number: aim.Total(),
			Terms:  aim,
			Rule:   ruleAttack,
			Roll:   new(p.command(verbSwing, a.key)),
		}
		blows := p.damageOf(a)
		damage := domain.Value{
			Label: a.name,
			Text:  text.Of(writeBlows(blows)),
			Terms: p.force(a),
			Rule:  rulePractice,
			Roll:  &domain.Command{Verb: domain.RollDice, Who: []domain.ID{p.ID}, Value: blows[len(blows)-1].String()},
		}
		var remark text.Msg
		if a.shot {
			remark = a.item.ranges()
		}
		if a.item != nil && p.forbids(&a.item.ware) != nil {
			remark = msg("note.not-for-class")
		}
		row := textRow(a.name, hit, damage, remark)
		row.Strong = a.key == p.Hand
		block.Rows = append(block.Rows, row)
	}
	return block
}

// attackTable gives the unmodified roll for each usual armour class.
func (p person) attackTable() domain.Block {
	const best = -2
	block := domain.Block{Title: msg("block.attack-table"), Headings: words.Headings("ac")}
	needs := []any{"D20"}
	for ac := unarmoured; ac >= best; ac-- {
		block.Headings, needs = append(
			block.Headings,
			text.Of(ac),
		), append(
			needs,
			max(p.needs(domain.Terms{{Amount: ac}}).Total(), 2),
		)
	}
	block.Rows = []domain.Row{textRow(needs...)}
	return block
}

func (p person) talentBlock() domain.Block {
	block := domain.Block{Values: append(p.talentValues(), p.loreValues()...)}
	block.Title = when(len(block.Values) > 0, msg("block.talents"))
	if p.class().Thief && !p.Draft {
		block.Actions = []domain.Action{p.scrollAction()}
	}
	return block
}

func (p person) turningBlock() (block domain.Block) {
	for i, kind := range undeadKinds {
		t := turningOf(p.Level, i+1)
		if !p.class().Turns || t.dice == 0 {
			break
		}
		v := domain.Value{Label: msg("undead." + kind), Text: t.msg(), Rule: ruleTurnUndead, Trained: true}
		if t.need > 0 {
			v.Roll = &domain.Command{
				Verb:  domain.RollDice,
				Who:   []domain.ID{p.ID},
				Value: "2D6>=" + strconv.Itoa(t.need),
			}
		}
		block.Title = msg("action.turn-undead")
		block.Tiles = append(block.Tiles, v)
	}
	return block
}

// skillBlock lists the trained skills.
func (p person) skillBlock() domain.Block {
	if p.Draft {
		return p.skillList()
	}
	block := domain.Block{Title: msg("catalogue.skills")}
	for _, s := range p.book.Skills {
		if v := p.skillValue(s); v.Trained {
			v.Label = text.Join(" ", v.Label, when(p.Skills[s.ID] > 1, msg("note.times", p.Skills[s.ID])))
			block.Values = append(block.Values, v)
		}
	}
	if free := p.skillSlots().Total() - p.slotsSpent(); free > 0 {
		block.Note = msg("note.free-slots", free)
	}
	return block
}

func (s slot) label() text.Msg {
	if s.key == scrollSlot {
		return msg("note.scroll")
	}
	return msg("note.slot", msg("school."+string(s.school)), s.level)
}

// spellBlock has a row for each spell of the day.
func (p person) spellBlock(m *melee, company []person) domain.Block {
	slots := p.slots()
	if len(slots)+len(p.class().Schools) == 0 {
		return domain.Block{}
	}
	block := domain.Block{
		Title:    msg("block.spells"),
		Values:   p.magicValues(),
		Headings: words.Headings("", "spell", "cast"),
		Empty:    msg("empty.spells"),
	}
	for _, s := range slots {
		pick := domain.Cell{Text: p.spellIn(s).Name.Msg()}
		if s.key != scrollSlot {
			pick = domain.Cell{Field: &domain.Field{
				Kind:    domain.ChoiceField,
				Value:   p.spellIn(s).ID,
				Hint:    msg("hint.spell"),
				Options: rulekit.OptionsOf(p.book.spellsOf(s)),
				Set:     p.command(verbPrepare, s.key),
			}}
		}
		row := textRow(s.label(), pick)
		if p.spellIn(s).ID != "" && !p.Draft {
			row.Cells = append(
				row.Cells,
				domain.Cell{
					Field: &domain.Field{
						Kind:  domain.SwitchField,
						Value: domain.Switch(s.Cast),
						Set:   p.command(verbTick, s.key),
					},
				},
			)
			cast := p.spellAction(m, company, s, false)
			cast.Label = msg("action.cast")
			row.Actions = []domain.Action{cast}
		}
		block.Rows = append(block.Rows, row)
	}
	if p.Draft {
		block.Headings = block.Headings[:2]
	}
	return block
}

// about is a ware's figures in a few words.
func (w *ware) about() text.Msg {
	switch {
	case w.Kind == kindWeapon:
		return text.Dots(
			text.Of(withBonus(w.Damage, w.Magic)),
			w.ranges(),
			when(w.TwoHanded && w.Melee, msg("field.two-handed")),
		)
	case w.Kind != kindGear:
		return msg("note.ac", w.AC)
	case w.Uses > 0:
		return msg("note.uses", w.Uses)
	}
	return when(w.Bundle > 1, msg("note.times", w.Bundle))
}

func (p person) gearBlock(company []person) domain.Block {
	block := domain.Block{
		Title:    msg("block.gear"),
		Headings: words.Headings("", "", "count", "cn"),
		Empty:    msg("empty.gear"),
	}
	for n := range p.Items {
		i := &p.Items[n]
		about := i.about()
		edit := p.command(verbEditItem, i.Key)
		switch {
		case i.Uses > 0:
			about = msg("note.uses-left", i.Left, i.Uses)
		case i.Kind == kindGear:
			about = text.Msg{}
		}
		about = text.Dots(
			about,
			when(i.Dropped, msg("note.dropped")),
			when(p.forbids(&i.ware) != nil, msg("note.not-for-class")),
		)
		blanks := p.book.itemBlanks(new(*i))
		row := textRow(i.Name, about, blanks.Cell(edit, "count", text.Of(i.Count)), i.weight())
		row.Strong = !i.Dropped && (i.Worn || i.Key == p.Hand)
		if p.Draft && !p.Paper {
			row.Cells[2].Field, row.Actions = nil, []domain.Action{p.action("sell", ruleGold, verbDrop, i.Key)}
		} else {
			row.Actions = append(
				p.itemActions(i, company),
				rulekit.Rare(blanks.Action(text.M("sheet.edit-entry"), edit), p.action("drop", "", verbDrop, i.Key))...)
		}
		block.Rows = append(block.Rows, row)
	}
	if p.Draft && !p.Paper {
		return block
	}
	var options []domain.Option
	for _, w := range p.book.wares() {
		o := w.Option()
		o.Detail = text.Dots(w.about(), msg("note.gp-cn", w.Cost, w.Weight))
		options = append(options, o)
	}
	block.Actions = []domain.Action{p.action("take", ruleGold, verbTake, "", words.Pick("ware", options))}
	if !p.Draft {
		block.Actions = slices.Insert(
			block.Actions,
			0,
			p.action("buy", ruleGold, verbBuy, "", words.Pick("ware", options)),
		)
	}
	return block
}

func (p person) itemActions(i *item, company []person) (actions []domain.Action) {
	ready := func(label string) {
		a := p.action(label, ruleClassGear, verbReady, i.Key)
		if !i.Worn {
			a.Barred = p.forbids(&i.ware)
		}
		actions = append(actions, a)
	}
	switch {
	case i.Dropped:
		ready("pick-up")
	case i.Worn:
		ready("take-off")
	case i.Kind == kindWeapon && i.Key != p.Hand:
		ready("wield")
	case i.Kind == kindArmour || i.Kind == kindShield:
		ready("wear")
	case p.Draft:
	case i.Burns > 0:
		actions = append(actions, p.action("kindle", ruleDungeonTurn, verbKindle, i.Key))
	case i.Uses > 0:
		refill := p.action("refill", ruleHealingKit, verbRefill, i.Key)
		refill.Cost = msg("note.gp", i.refillCost())
		refill.Rare = i.Left > 0
		actions = append(actions, p.treatAction(i, company), refill)
	}
	return actions
}
