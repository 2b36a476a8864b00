package runequest

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spellBlocks show all of p's spells. Sorcery has a block only for someone who knows some.
func (p person) spellBlocks() column {
	blocks := column{p.spellsBlock()}
	if p.knowsSorcery() {
		blocks = append(blocks, p.sorceryBlock())
	}
	return blocks
}

func isSorcery(s spell) bool { return s.Sorcery }

func (p person) spellsBlock() domain.Block {
	options := rulekit.OptionsOf(rulekit.Without(p.rules.Spells, isSorcery))
	spells := rulekit.ChoicesOrNew("spell", options, rulekit.Adds(listSpells))
	block := domain.Block{
		Title:    msg("spells"),
		Empty:    msg("spells-empty"),
		Headings: messages.Headings("spell", "points", "sr", "chance"),
		Note:     msg("spirit-points", p.spiritPoints(), p.stat(statINT)),
		Actions: []domain.Action{
			verbLearnSpell.Action(p, msg("add-spell"), ruleSpells, learnSpellArgs{Points: 1}, spells),
		},
	}
	if days := p.daysOfPrayerNeeded(); days > 1 {
		label := msg("magic.pray-for-all", days)
		block.Actions = append(block.Actions, verbPrayForAll.Action(p, label, ruleDivineMagic, rulekit.None{}))
	}
	if !p.knowsSorcery() {
		block.Actions = append(block.Actions, rulekit.Rare(p.addSorceryActions()...)...)
	}
	for _, u := range p.usableSpells() {
		if !u.Sorcery {
			block.Rows = append(block.Rows, p.spellRow(u))
		}
	}
	return block
}

func (p person) spellRow(u usableSpell) domain.Row {
	points := text.Of(u.Points)
	switch {
	case u.Divine && p.isOneUse(u.key):
		points = msg("bracketed", u.pointsLeft(), msg("magic.use.one-use"))
	case u.Divine:
		points = fraction(u.pointsLeft(), u.Points)
	}
	pointsField := messages.Input(inputPoints, domain.NumberField, strconv.Itoa(u.Points))
	pointsField.Set = verbLearnSpell.For(p, learnSpellArgs{Spell: u.key})

	atFullPower := p.castingOf(u.key, u.Points, sorceryLevels{})
	srm := p.dexSRM()
	if p.spiritCaster(u.key) != nil {
		srm = spiritSRM
	}
	check := p.castCheck(atFullPower)
	row := domain.Row{Cells: []domain.Cell{
		{Text: u.withSource(u.Name.Msg())},
		{Text: points, Field: &pointsField},
		{Text: text.Of(srm + atFullPower.mpCost())},
		{Value: new(figure("cast", check.Rule, check.terms))},
	}}
	if u.Spent > 0 {
		row.Actions = append(row.Actions, verbPray.Action(p, msg("pray"), ruleDivineMagic, keyArgs{Key: u.key}))
	}
	if u.Divine && (u.source == nil || u.source.Kind != spellMatrix) {
		row.Actions = append(row.Actions, p.spellUseAction(u))
	}
	row.Actions = append(row.Actions, p.removeAction(spellList, u.key))
	return row
}

// spellUseAction makes a reusable spell one-use, or any other reusable.
func (p person) spellUseAction(u usableSpell) domain.Action {
	args := spellUseArgs{Spell: u.key, Use: reusable}
	if p.canPrayFor(u.key) {
		args.Use = oneUse
	}
	action := verbSetSpellUse.Action(p, msg("magic.make."+string(args.Use)), ruleDivineMagic, args)
	action.Rare = true
	return action
}

func (p person) addSorceryActions() []domain.Action {
	options := rulekit.OptionsOf(rulekit.Filter(p.rules.Spells, isSorcery))
	newSorcery := domain.NewEntry{Catalogue: listSpells, Inputs: map[string]string{"is-sorcery": domain.On}}
	spells := rulekit.ChoicesOrNew("spell", options, []domain.NewEntry{newSorcery})
	hint := rulekit.Hint("sorcery-skill", msg("magic.sorcery-skill-hint"))
	if len(options) == 0 {
		return nil
	}
	return []domain.Action{
		verbAddSorcery.Action(p, msg("magic.add-sorcery"), ruleSorcery, addSorceryArgs{}, spells, hint),
	}
}

func (p person) sorceryBlock() domain.Block {
	skillValue := func(s skill) domain.Value {
		if p.Draft {
			return withoutRolls(p.skillValue(s))[0]
		}
		return p.skillValue(s)
	}
	block := domain.Block{
		Title:    msg("magic.sorcery"),
		Tiles:    []domain.Value{figure("free-int", ruleSorcery, p.freeINTTerms())},
		Headings: messages.Headings("spell", "chance", "spell-effect"),
		Actions:  p.addSorceryActions(),
	}
	for _, s := range manipulationSkills() {
		block.Values = append(block.Values, skillValue(s))
	}
	for _, known := range p.Spells {
		if !known.Sorcery {
			continue
		}
		block.Rows = append(block.Rows, domain.Row{
			Cells: []domain.Cell{
				{Text: known.Name.Msg()},
				{Value: new(skillValue(known.skill()))},
				{Text: known.effectLabel()},
			},
			Actions: []domain.Action{p.removeAction(spellList, known.ID)},
		})
	}
	return block
}

// sourcesBlock shows p's spirits and enchantments, and offers to write more down.
func (p person) sourcesBlock(w *domain.World) domain.Block {
	block := domain.Block{
		Title:    msg("magic.sources"),
		Empty:    msg("magic.sources-empty"),
		Headings: messages.Headings("source", "source-figures", "source-mp"),
		Note:     p.strengtheningNote(),
	}
	for i := range p.Sources {
		if source := &p.Sources[i]; source.Kind != possessor {
			block.Rows = append(block.Rows, p.sourceRow(w, source))
		}
	}
	block.Unprinted = len(block.Rows) == 0 && block.Note.IsZero()

	for _, kind := range ownedSourceKinds {
		add := verbAddSource.For(p, rulekit.EditArgs{Item: string(kind)})
		action := p.rules.sourceForm(newSource(kind)).Action(msg("magic.add."+string(kind)), add)
		action.Rule = ruleMatrix
		if kind == alliedSpirit {
			action.Rule = ruleAlliedSpirit
		}
		block.Actions = append(block.Actions, action)
	}
	oldStrengthening := verbSetStrengthening.Action(
		p,
		msg("magic.add.strengthening"),
		ruleEnchanting,
		setStrengtheningArgs{},
		p.strengthenedPlaces(),
	)
	block.Actions = append(block.Actions, rulekit.Rare(oldStrengthening)...)
	if !p.Draft {
		block.Actions = append(block.Actions, p.enchantActions()...)
	}
	return block
}

func (p person) strengthenedPlaces() rulekit.FormChange {
	whole := domain.Option{ID: keyHP, Label: msg("value.HP")}
	return rulekit.Choices("location", append([]domain.Option{whole}, rulekit.OptionsOf(p.locations())...))
}

func (p person) strengtheningNote() text.Msg {
	var parts []text.Msg
	add := func(at string) {
		if hp := p.Strengthened[at]; hp > 0 {
			parts = append(parts, text.Join(" ", p.placeName(at), signed(hp)))
		}
	}
	add(keyHP)
	for _, l := range p.locations() {
		add(l.ID)
	}
	return rulekit.MsgIf(parts != nil, text.M("sheet.in-field", msg("magic.strengthening"), text.List(parts...)))
}

func (p person) sourceRow(w *domain.World, source *magicSource) domain.Row {
	edit := verbEditSource.For(p, rulekit.EditArgs{Item: source.Key})
	shown := *source
	mp := domain.Cell{}
	if source.POW > 0 {
		mp = rulekit.Form{presentMPField(&shown)}.Cell(edit, fieldSourceMP, fraction(source.mp(), source.POW))
	}
	row := domain.Row{Cells: []domain.Cell{{Text: source.title()}, {Text: source.figures()}, mp}}

	if most := min(source.MPSpent, p.pool(keyMP)); source.Kind == mpMatrix && most > 0 {
		args := fillArgs{Matrix: source.Key, MP: most}
		row.Actions = append(row.Actions, verbFillMatrix.Action(p, msg("magic.fill"), ruleMatrix, args))
	}
	rare := []domain.Action{p.rules.sourceForm(&shown).Action(msg("magic.edit"), edit)}
	others := rulekit.Without(peopleNear(w, p), func(other person) bool { return other.ID == p.ID || other.isSpirit() })
	if source.Kind != alliedSpirit && len(others) > 0 && !p.Draft {
		give := verbGiveSource.Action(p, msg("magic.give"), ruleMatrix, giveSourceArgs{Source: source.Key})
		give.Targets = asTargets(others)
		rare = append(rare, give)
	}
	rare = append(rare, verbRemoveSource.Action(p, text.M("sheet.remove"), "", keyArgs{Key: source.Key}))
	row.Actions = append(row.Actions, rulekit.Rare(rare...)...)
	return row
}

// figures words what a source is, where its title does not, and its numbers.
func (s *magicSource) figures() text.Msg {
	isNamed := s.Name != text.Name{}
	var parts []text.Msg
	switch {
	case s.isEmptyBinding():
		parts = append(parts, msg("magic.empty-for", s.Spirit.label()))
	case s.Kind == binding && isNamed:
		parts = append(parts, s.Spirit.label())
	case isNamed:
		parts = append(parts, s.Kind.label())
	}
	if s.INT > 0 {
		parts = append(parts, text.Join(" ", statINT.label(), text.Of(s.INT)))
	}
	if s.isOwnedSpirit() {
		parts = append(parts, text.Join(" ", statPOW.label(), text.Of(s.POW)))
	}
	if s.Kind == spellMatrix {
		for _, held := range s.Spells {
			parts = append(parts, held.labelWith(held.Points))
		}
	}
	return text.Dots(append(parts, text.Of(s.Conditions))...)
}

// enchantActions make an enchantment by the rules.
func (p person) enchantActions() []domain.Action {
	enchant := func(kind sourceKind, asked ...string) domain.Action {
		changes := []rulekit.FormChange{
			rulekit.Choices("spell", p.matrixSpellOptions()),
			p.strengthenedPlaces(),
			rulekit.Hint("enchantment-conditions", msg("magic.conditions-hint")),
		}
		for _, field := range []string{fieldSourceName, "spell", "spirit-kind", "location", "enchanting-pow"} {
			if !slices.Contains(asked, field) {
				changes = append(changes, rulekit.Fixed(field))
			}
		}
		args := enchantItemArgs{Kind: kind, POW: 1}
		action := verbEnchantItem.Action(p, msg("magic.enchant."+string(kind)), ruleEnchanting, args, changes...)
		action.Detail = percent(p.skillChance(p.skill(skillEnchant)))
		action.Spends = true
		return action
	}

	if p.writtenSkill(p.skill(skillEnchant)) <= 0 {
		return nil
	}
	var actions []domain.Action
	if len(p.matrixSpellOptions()) > 0 {
		actions = append(actions, enchant(spellMatrix, fieldSourceName, "spell", "enchanting-pow"))
	}
	return rulekit.Rare(append(
		actions,
		enchant(mpMatrix, fieldSourceName, "enchanting-pow"),
		enchant(binding, fieldSourceName, "spirit-kind"),
		enchant(strengthening, "location", "enchanting-pow"),
	)...)
}

func (p person) matrixSpellOptions() []domain.Option {
	return rulekit.OptionsOf(rulekit.Without(p.Spells, func(k knownSpell) bool { return k.Sorcery || k.Points == 0 }))
}
