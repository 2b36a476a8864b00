package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p person) castAction(s spell) domain.Action {
	action := verbCast.Action(p, s.Name.Msg(), ruleCast, castArgs{Spell: s.ID})
	action.Detail = text.Dots(msg("chance", p.castingCheck(s).terms.Total()), msg("cn", p.castingNumber(s)))
	action.Cost = rulekit.MsgIf(p.Ingredients[s.ID] > 0, labelledNumber(msg("ingredients"), p.Ingredients[s.ID]))
	action.Barred = p.spellRefusal(s, skillMagick)
	if channelled := p.channelledSpell(); channelled != nil && !p.hasChannelled(s) {
		action.Spends = true
		action.Detail = text.Dots(action.Detail, msg("wastes-channelling", channelled.Name))
	}
	return action
}

func (p person) prayAction(s spell) domain.Action {
	action := verbPray.Action(p, s.Name.Msg(), rulePray, prayArgs{Prayer: s.ID})
	chance := msg("chance", p.prayerCheck(s).terms.Total())
	action.Detail = text.Dots(chance, p.rules.describeSpellEffects(s, p.inNumbers))
	action.Barred = p.prayerRefusal()
	return action
}

// channelAction offers first the spell that is under way, or else the hardest. p must have one.
func (p person) channelAction() domain.Action {
	likeliest := slices.MaxFunc(p.Spells, func(a, b spell) int {
		return cmp.Or(p.Channelled[a.ID]-p.Channelled[b.ID], a.cnTerms().Total()-b.cnTerms().Total())
	})
	spells := rulekit.Choices("spell", rulekit.OptionsOf(p.Spells))
	return verbChannel.Action(p, actionLabel("channel"), ruleChannel, channelArgs{Spell: likeliest.ID}, spells)
}

// channelOnAction goes on with a spell that is partly channelled.
func (p person) channelOnAction(s spell) domain.Action {
	label := msg("action.channel-on", s.Name)
	action := verbChannel.Action(p, label, ruleChannel, channelArgs{Spell: s.ID}, rulekit.Fixed("spell"))
	action.Detail = text.Dots(
		msg("chance", p.channellingCheck(s).terms.Total()),
		msg("progress", msg("channelled"), p.Channelled[s.ID], s.slToChannel()),
	)
	return action
}

// maxSpellsShown is how many spells, and how many prayers, stand in the panel before the
// rest go to its menu.
const maxSpellsShown = 3

// forAFight puts first the magic that does something to a character's numbers.
func forAFight(spells []spell) []spell {
	isOfUse := func(s spell) bool { return s.isHostile() || s.heals() || s.changesNumbers() || s.Powers != "" }
	return slices.SortedStableFunc(
		slices.Values(spells),
		func(a, b spell) int { return trueFirst(isOfUse(a), isOfUse(b)) },
	)
}

// magicActions lists p's spells and prayers, and the spells that p could dispel.
func (f fight) magicActions(w *domain.World, p person, foes []person) []domain.Action {
	actions := f.spellActions(p, foes)
	for i, s := range forAFight(p.allPrayers()) {
		pray := p.prayAction(s)
		pray.Rare = i >= maxSpellsShown
		pray.Targets = f.spellTargets(p, s, foes, s.Touch)
		if !s.needsTarget() || len(pray.Targets) > 0 {
			actions = append(actions, pray)
		}
	}
	actions = append(actions, p.dispelActions(w)...)
	noAction := f.actionRefusal(p)
	for i, action := range actions {
		actions[i].Barred = firstRefusal(noAction, action.Barred)
	}
	return actions
}

// spellTargets lists the foes for a hostile spell, and p's side for any other that needs a target.
func (f fight) spellTargets(p person, s spell, foes []person, byTouch bool) []domain.Target {
	if !s.needsTarget() {
		return nil
	}
	people := foes
	if !s.isHostile() {
		people = append([]person{p}, f.alliesOf(p)...)
	}
	targets := targetsOf(people)
	for i, other := range people {
		targets[i].Barred = f.spellTargetRefusal(p, s, other, byTouch)
	}
	return targets
}

func (f fight) spellActions(p person, foes []person) []domain.Action {
	if len(p.Spells) == 0 {
		return nil
	}
	var actions []domain.Action
	for i, s := range forAFight(p.Spells) {
		cast := p.castAction(s)
		cast.Attack = s.Missile && !s.Self
		cast.Rare = i >= maxSpellsShown && !p.hasChannelled(s)
		cast.Targets = f.spellTargets(p, s, foes, s.Touch)
		if !s.needsTarget() || len(cast.Targets) > 0 {
			actions = append(actions, cast)
			actions = append(actions, f.castVariants(p, s, cast, foes)...)
		}
	}
	channel := p.channelAction()
	if s := p.channelledSpell(); s != nil && !p.hasChannelled(*s) {
		actions = append(actions, p.channelOnAction(*s))
		channel.Rare = true
	}
	return append(actions, channel)
}

// castVariants lists the less usual ways to cast a spell.
func (f fight) castVariants(p person, s spell, cast domain.Action, foes []person) []domain.Action {
	var variants []domain.Action
	if s.isRangedMissile() && s.Area == "" {
		byTouch := cast
		byTouch.Label = msg("action.by-touch", s.Name)
		byTouch.Rule = ruleTouch
		byTouch.Command = verbCast.For(p, castArgs{Spell: s.ID, ByTouch: true})
		byTouch.Targets = f.spellTargets(p, s, foes, true)
		variants = append(variants, byTouch)
	}
	if p.Ingredients[s.ID] > 0 {
		bare := cast
		bare.Label = msg("action.no-ingredient", s.Name)
		bare.Cost = text.Msg{}
		bare.Command = verbCast.For(p, castArgs{Spell: s.ID, KeepsIngredient: true})
		variants = append(variants, bare)
	}
	return rulekit.Rare(variants...)
}

func (p person) spellsBlock() domain.Block {
	return ownedBlock(p, p.ownedSpells(), messages.Headings("name", "cn", "effect"), p.spellCells)
}

func (p person) spellCells(s spell) []domain.Cell {
	terms := s.cnTerms()
	cn := domain.Value{Label: s.Name.Msg(), Number: terms.Total(), Terms: terms, Rule: ruleCast}
	facts := text.Dots(
		p.rules.describeSpell(s, p.inNumbers),
		rulekit.MsgIf(s.Grimoire, msg("field.grimoire")),
		rulekit.MsgIf(p.Channelled[s.ID] > 0, labelledNumber(msg("channelled"), p.Channelled[s.ID])),
		rulekit.MsgIf(p.Ingredients[s.ID] > 0, labelledNumber(msg("ingredients"), p.Ingredients[s.ID])),
	)
	return []domain.Cell{{Value: &cn}, {Text: facts}}
}

// prayersBlock has a row for each of allPrayers, in that order.
func (p person) prayersBlock() domain.Block {
	cellsOf := func(s spell) []domain.Cell { return textCells(p.rules.describeSpell(s, p.inNumbers)) }
	block := ownedBlock(p, p.ownedPrayers(), messages.Headings("name", "effect"), cellsOf)
	block.Fields = append(p.godFields(), block.Fields...)
	block.Tiles = []domain.Value{p.poolValue(keySin, ruleWrath)}
	for _, s := range p.blessings() {
		block.Rows = append(block.Rows, domain.Row{Cells: append(textCells(s.Name.Msg()), cellsOf(s)...)})
	}
	return block
}

// paperPrayersBlocks is empty for a draft who does not pray.
func (p person) paperPrayersBlocks() []domain.Block {
	if !p.isDevout() {
		return nil
	}
	return []domain.Block{p.prayersBlock()}
}

// castableBlocks lets spells and prayers be used outside a fight, on p or on others.
func (p person) castableBlocks(w *domain.World) []domain.Block {
	everyone := append(othersAtHand(w, p), domain.Target{Who: p.ID})
	addUse := func(row *domain.Row, s spell, use domain.Action, label string) {
		use.Label = actionLabel(label)
		if s.needsTarget() {
			use.Targets = everyone
		}
		row.Actions = slices.Insert(row.Actions, 0, use)
	}

	spells := p.spellsBlock()
	for i, s := range p.Spells {
		row := &spells.Rows[i]
		row.Actions = slices.Insert(row.Actions, 0, p.buyIngredientAction(s))
		addUse(row, s, p.castAction(s), "cast")
	}
	if len(p.Spells) > 0 {
		spells.Actions = append(spells.Actions, p.channelAction())
	}
	spells.Actions = slices.Concat(spells.Actions, p.freeLearnActions(lorePetty), p.dispelActions(w))
	if !p.isDevout() {
		return []domain.Block{spells}
	}

	prayers := p.prayersBlock()
	for i, s := range p.allPrayers() {
		addUse(&prayers.Rows[i], s, p.prayAction(s), "pray")
	}
	prayers.Actions = p.freeLearnActions(loreMiracle)
	return []domain.Block{prayers, spells}
}
