package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Creation describes the making of a draft.
func (System) Creation(w *domain.World, c *domain.Character) domain.Creation {
	p := read(w, c)
	making := domain.Creation{Warnings: p.faults(), Finish: p.command(verbFinish, "")}
	who := domain.Block{Fields: []domain.Field{c.Field(domain.CharacterName), c.Field(domain.CharacterPlayer)}}
	scores := domain.Block{Title: msg("block.abilities"), Tiles: p.scoreValues()}
	level := p.stored(keyLevel, ruleLevel, p.Level)
	gold := p.stored(keyGold, ruleGold, p.Gold)
	if p.Paper {
		who.Fields = append(who.Fields, p.profile().Fields(p.command(verbProfile, ""), "class", "alignment")...)
		figures := domain.Block{
			Tiles: []domain.Value{level, p.stored(keyXP, ruleExperience, p.XP), p.mostHPValue(), gold, p.acValue()},
		}
		making.Stages = []domain.Page{{Title: msg("method.paper"), Help: msg("help.paper"), Columns: [][]domain.Block{
			{who, scores, figures}, {p.gearBlock(nil), p.skillBlock(), p.spellBlock(nil, nil)},
		}}}
		return making
	}
	roll := func(what string, rule domain.RuleID, due bool) domain.Action {
		a := p.action("roll-"+what, rule, verbRoll, what)
		a.Primary = due
		return a
	}
	scores.Actions = []domain.Action{roll(rollScores, ruleAbilities, len(p.Scores) == 0)}
	_, rolled := p.hitDie(1)
	outfit := p.action("outfit", ruleGold, verbOutfit, "")
	outfit.Primary = p.Funded && len(p.Items) == 0
	purse := domain.Block{
		Tiles: slices.Concat([]domain.Value{p.mostHPValue(), gold, p.acValue()}, p.loadValues()),
		Actions: []domain.Action{
			roll(rollHP, ruleHitPoints, !rolled),
			roll(rollGold, ruleGold, rolled && !p.Funded),
			outfit,
		},
	}
	making.Stages = []domain.Page{
		{Title: msg("stage.class"), Help: msg("help.class"), Columns: [][]domain.Block{
			{
				who,
				scores,
				p.tradeBlock(),
				{Tiles: []domain.Value{level, p.bonusValue()}},
			},
			{p.classBlock(len(w.Party()))},
		}},
		{
			Title:   msg("stage.gear"),
			Help:    msg("help.gear"),
			Columns: [][]domain.Block{{purse, p.gearBlock(nil)}, p.shop()},
			Budgets: []domain.Budget{
				{
					Label: msg("value.gold"),
					Rule:  ruleGold,
					Spent: p.spent(),
					Terms: domain.Terms{term(p.Gold+p.spent(), ruleGold, "gold")},
				},
			},
		},
		{
			Title: msg("stage.skills"),
			Help:  msg("help.skills"),
			Columns: [][]domain.Block{
				{p.skillList()},
				append(filled(p.spellBlock(nil, nil), p.talentBlock()), p.profileBlock("alignment")),
			},
			Budgets: []domain.Budget{
				{Label: msg("value.skill-slots"), Rule: ruleSkillSlots, Spent: p.slotsSpent(), Terms: p.skillSlots()},
			},
		},
	}
	return making
}

func (p person) classBlock(party int) domain.Block {
	block := domain.Block{Title: msg("field.class"), Headings: words.Headings("", "primes", "die", "bonus", "")}
	for i := range p.book.Classes {
		c := &p.book.Classes[i]
		choose := domain.Action{
			Label:   msg("action.choose"),
			Rule:    c.rule(ruleClass),
			Command: p.command(verbProfile, "").WithInput("class", c.ID),
		}
		remark := when(c.Mixed && party >= largeParty, msg("note.small-parties"))
		if len(p.Scores) > 0 && p.unfitFor(c) != nil {
			choose.Barred = p.unfitFor(c)
			remark = msg("note.unfit")
		}
		row := textRow(c.Name, c.primes(), "D"+text.Of(c.Die).Text, signed(p.bonusAs(c).Amount)+"%", remark)
		choose.Primary = c.ID == p.Class
		row.Strong = c.ID == p.Class
		if row.Strong {
			choose.Label, block.Note = msg("action.chosen"), when(c.Mixed, msg("note.mixed", largeParty))
		}
		row.Actions = []domain.Action{choose}
		block.Rows = append(block.Rows, row)
	}
	return block
}

func (p person) tradeBlock() domain.Block {
	var block domain.Block
	for _, to := range p.class().Primes {
		for _, from := range lowerable {
			if len(p.Scores) > 0 && !slices.Contains(p.class().Primes, from) {
				block.Title, block.Actions = msg("block.trade"), append(block.Actions, domain.Action{
					Label:   msg("action.trade", string(from), string(to)),
					Rule:    ruleAbilities,
					Barred:  p.cannotTrade(from, to),
					Command: p.command(verbTrade, string(from)).With(string(to)),
				})
			}
		}
	}
	return block
}

// shop lists what p's class may use before what it may not.
func (p person) shop() (blocks []domain.Block) {
	for i, shelf := range [][]ware{p.book.Armour, p.book.Weapons, p.book.Gear} {
		block := domain.Block{
			Title:    msg("catalogue." + []string{catalogueArmour, catalogueWeapons, catalogueGear}[i]),
			Headings: words.Headings("", "", "gp", "cn"),
		}
		for _, w := range slices.SortedStableFunc(slices.Values(shelf), func(a, b ware) int {
			return count(p.forbids(&a) != nil) - count(p.forbids(&b) != nil)
		}) {
			buy := p.action("buy", ruleGold, verbBuy, w.ID)
			about := w.about()
			buy.Barred = p.forbids(&w)
			if buy.Barred != nil {
				about = msg("note.not-for-class")
			} else {
				buy.Barred = p.cannotPay(w.Cost)
			}
			row := textRow(w.Name, about, w.Cost, w.Weight)
			row.Actions, row.Strong = []domain.Action{buy}, p.supply(w.ID) != nil
			block.Rows = append(block.Rows, row)
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// skillList offers every skill, a slot a click.
func (p person) skillList() domain.Block {
	block := domain.Block{
		Title:     msg("catalogue.skills"),
		Headings:  words.Headings("", "ability", "dice"),
		Unprinted: true,
	}
	for _, s := range p.book.Skills {
		block.Rows = append(block.Rows, p.skillRow(s))
	}
	return block
}

func (p person) skillRow(s skill) domain.Row {
	trained := p.Skills[s.ID]
	row := textRow(
		s.Name,
		text.Join(" ", text.Of(string(s.Ability)), text.Of(p.Scores[s.Ability])),
		when(trained > 0, text.Of(p.skillCheck(s).Dice())),
	)
	more := p.action("more", ruleSkillSlots, verbTrain, s.ID)
	less := p.action("less", ruleSkillSlots, verbTrain, s.ID)
	more.Command.Number, less.Command.Number = 1, -1
	row.Strong = trained > 0
	row.Actions = []domain.Action{more}
	if trained > 0 {
		row.Actions = []domain.Action{less, more}
	}
	return row
}
