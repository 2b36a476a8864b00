package runequest

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Pages describes a character's sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := read(w, c)
	notes := domain.Block{
		Fields: p.commonFields(
			domain.CharacterTags,
			domain.CharacterDice,
			domain.CharacterPortrait,
			domain.CharacterNotes,
		),
	}
	profile := domain.Block{Fields: append(
		p.commonFields(domain.CharacterName, domain.CharacterReading, domain.CharacterPlayer, domain.CharacterRole),
		p.profileFields("species", "body", "female", "age", "culture", "occupation", "skin")...)}
	return []domain.Page{
		page(
			"combat",
			[]domain.Block{{Body: p.bodyMap(), Note: p.generalNote()}, p.armourBlock()},
			[]domain.Block{p.weaponsBlock(), p.kitBlock()},
		),
		page("skills", p.skillColumns(false)...),
		page("magic", []domain.Block{p.spellsBlock()}, []domain.Block{p.wayBlock()}),
		page("profile", []domain.Block{profile, p.maximaBlock(), p.breaksBlock()}, []domain.Block{notes}),
	}
}

func page(name string, columns ...[]domain.Block) domain.Page {
	return domain.Page{Title: msg("page." + name), Columns: columns}
}

func (p person) commonFields(items ...string) []domain.Field {
	fields := make([]domain.Field, len(items))
	for i, item := range items {
		fields[i] = p.Field(item)
	}
	return fields
}

func (p person) generalNote() text.Msg {
	if wounds := p.woundList(""); !wounds.IsZero() {
		return text.M("sheet.in-field", msg("general"), wounds)
	}
	return text.Msg{}
}

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

func (p person) skillColumns(draft bool) [][]domain.Block {
	shown := p.shownSkills()
	layout := [][]category{
		{attacking, parrying, magic},
		{agility, stealth},
		{perception, manipulation, communication},
		{knowledge},
	}
	columns := make([][]domain.Block, len(layout))
	for i, column := range layout {
		for _, c := range column {
			values := p.skillValues(rulekit.Without(shown, func(s skill) bool { return s.Category != c }))
			if draft {
				unrollable(values)
			}
			if len(values) > 0 {
				columns[i] = append(
					columns[i],
					domain.Block{
						Title:  text.Join(" ", c.label(), text.Of(signed(p.modifier(c, p.stat)))),
						Values: values,
					},
				)
			}
		}
	}
	columns[3] = append(columns[3], domain.Block{Fields: []domain.Field{p.skillEntry()}})
	return columns
}

// skillEntry takes skills by name, one after another.
func (p person) skillEntry() domain.Field {
	f := rulekit.WithHint(words.Input("write-skill", domain.EntryField, ""), msg("field.write-skill-hint"))
	f.Options, f.Set = rulekit.OptionsOf(p.allSkills()), p.command(verbWriteSkills, "")
	return f
}

// unrollable is for a draft's numbers, which are not yet in play.
func unrollable(values []domain.Value) []domain.Value {
	for i := range values {
		values[i].Roll, values[i].Mark, values[i].More = nil, nil, nil
	}
	return values
}

func (p person) modifierValues() (values []domain.Value) {
	for _, c := range categories[:len(categories)-2] {
		var terms domain.Terms
		p.influence(c, p.stat, func(s stat, n int) { terms = append(terms, named(n, ruleCategoryModifier, string(s))) })
		values = append(
			values,
			domain.Value{
				Key:    string(c),
				Label:  c.label(),
				Number: terms.Total(),
				Text:   text.Of(signed(terms.Total())),
				Terms:  terms,
				Rule:   ruleCategoryModifier,
			},
		)
	}
	return values
}

// maximaBlock lets the GM overrule the pools' maxima.
func (p person) maximaBlock() domain.Block {
	block := domain.Block{Title: msg("maxima"), Unprinted: true}
	for _, pool := range []string{keyHP, keyMP, keyFatigue} {
		v := figure(pool, ruleDerived, p.derived(pool))
		v.Edit = new(p.command(verbSet, pool))
		if p.Adjusted[pool] != 0 {
			v.Flag = msg("differs", v.Number-p.Adjusted[pool])
		}
		block.Tiles = append(block.Tiles, v)
	}
	return block
}

// breaksBlock shows how near the characteristics are to a better figure.
func (p person) breaksBlock() domain.Block {
	block := domain.Block{Title: msg("breaks"), Unprinted: true, Headings: words.Headings("", "now", "gives", "next")}
	add := func(label string, now int, gives, next text.Msg, short int) {
		row := domain.Row{
			Cells:  []domain.Cell{{Text: text.Of(label)}, {Text: text.Of(now)}, {Text: gives}, {Text: msg("at-best")}},
			Strong: short == 1,
		}
		if short > 0 {
			row.Cells[3].Text = msg("short-of", short, next)
		}
		block.Rows = append(block.Rows, row)
	}
	rank := func(s stat, srm int) {
		_, short := bracket(p.stat(s), rankBreaks...)
		add(string(s), p.stat(s), msg("srm", srm), msg("srm", srm-1), short)
	}
	rank(statDEX, p.dexSRM())
	rank(statSIZ, p.sizSRM())
	sum := p.stat(statSTR) + p.stat(statSIZ)
	bonus, next := damageBonus(sum)
	better, _ := damageBonus(next)
	add("STR + SIZ", sum, text.Of(bonus), text.Of(better), next-sum)
	return block
}

func (p person) removal(list, key string) domain.Action {
	return domain.Action{Label: text.M("sheet.remove"), Command: p.command(verbDrop, list).With(key), Rare: true}
}

func (p person) weaponsBlock() domain.Block {
	block := domain.Block{
		Title:    msg("weapons"),
		Headings: words.Headings("weapon", "sr", "attack", "damage", "parry", "ap", "limit"),
	}
	for _, held := range p.allArms() {
		a, _ := p.arm(held.Key)
		skillCell := func(c category) domain.Cell {
			s, ok := p.findSkill(a.skill(c))
			if !ok {
				return domain.Cell{Text: text.Of("–")}
			}
			v := p.skillValue(s)
			if p.Draft {
				v.Roll = nil
				v.Mark = nil
			}
			return domain.Cell{Value: &v}
		}
		b := blow{from: p, arm: a}
		row := domain.Row{Strong: a.Grip != stowed, Cells: []domain.Cell{
			{Text: a.Name.Msg()},
			{Value: new(figure("sr", ruleStrikeRank, p.rankTerms(&a)))},
			skillCell(attacking),
			{
				Text: text.Of(b.dice().Plus(b.bonus()).Plus(b.enhancement())),
			},
			skillCell(parrying),
			{Text: text.Of("–")},
			{Text: text.Of("–")},
		}}
		if limit := p.limit(&a); limit != nil {
			row.Cells[6] = domain.Cell{Value: new(figure("limit", ruleMaxAP, limit))}
		}
		if own := p.owned(a.Key); own != nil {
			blanks := p.armBlanks(new(*own))
			edit := p.command(verbEditArm, a.Key)
			if !a.natural() && a.AP > 0 {
				row.Cells[5] = blanks.Cell(edit, "present-ap", fraction(p.hardness(&a), a.AP+a.Enchanted))
			}
			if a.stowed() {
				row.Actions = append(
					row.Actions,
					domain.Action{Label: msg("take-in-hand"), Command: edit.WithInput("grip", string(p.gripFor(&a)))},
				)
			}
			row.Actions = rulekit.Rare(
				append(row.Actions, blanks.Action(text.M("sheet.edit-entry"), edit), p.removal("arm", a.Key))...)
		}
		block.Rows = append(block.Rows, row)
	}
	options := rulekit.OptionsOf(p.book.Weapons)
	for i, w := range p.book.Weapons {
		options[i].Detail = text.Dots(text.Of(w.Damage), msg("ap", w.AP))
	}
	block.Actions = []domain.Action{
		{
			Label:   msg("add-weapon"),
			Command: p.command(verbTake, ""),
			Inputs:  []domain.Field{mainPick(inputWeapon, options)},
		},
	}
	return block
}

func (p person) armourBlock() domain.Block {
	block := domain.Block{
		Title:    msg("locations"),
		Headings: words.Headings("location", "melee", "missile", "armour", "ap", "wounds"),
	}
	var before location
	for _, l := range p.parts() {
		faces := func(after, top int) domain.Cell {
			if after+1 == top {
				return domain.Cell{Text: text.Of(top)}
			}
			return domain.Cell{Text: text.Join("–", text.Of(after+1), text.Of(top))}
		}
		ap := figure("ap", ruleDamage, p.armourAt(l))
		ap.Edit = new(p.command(verbEditArmour, l.ID))
		block.Rows = append(block.Rows, domain.Row{Cells: []domain.Cell{
			{Text: l.Name.Msg()}, faces(before.Melee, l.Melee), faces(before.Missile, l.Missile),
			{Text: p.Worn[l.ID].Name.Msg()}, {Value: &ap}, {Text: p.woundList(l.ID)},
		}})
		before = l
	}
	kinds := rulekit.OptionsOf(p.book.Armour)
	for i, a := range p.book.Armour {
		kinds[i].Detail = msg("ap", a.AP)
	}
	places := append(
		rulekit.LabelledOptions(words, "wear-on.", wearAll, wearTrunk, wearArms, wearLegs),
		rulekit.OptionsOf(p.parts())...)
	block.Actions = []domain.Action{
		{
			Label:   msg("wear"),
			Rule:    ruleEncumbrance,
			Command: p.command(verbWear, ""),
			Inputs: []domain.Field{
				mainPick("armour", append(kinds, domain.Option{Label: msg("none")})),
				words.Pick(inputLocation, places),
			},
		},
	}
	return block
}

func (p person) kitBlock() domain.Block {
	return domain.Block{
		Title:  msg("kit"),
		Note:   msg("load-note", tenths(p.weight()/10), p.maximum(keyFatigue)),
		Fields: p.profileFields("load", "money", "soles", "kit"),
	}
}

func (p person) spellsBlock() domain.Block {
	block := domain.Block{
		Title:    msg("spells"),
		Empty:    msg("spells-empty"),
		Headings: words.Headings("spell", "points", "sr", "chance"),
		Note:     msg("spirit-points", p.spellPoints(false), p.stat(statINT)),
	}
	for _, k := range p.Spells {
		points := words.Input(inputPoints, domain.NumberField, strconv.Itoa(k.Points))
		points.Set = p.command(verbLearn, k.ID)
		shown := text.Of(k.Points)
		rank := p.dexSRM() + casting{spell: k.spell, power: k.Points}.magicPoints()
		row := domain.Row{}
		if k.Divine {
			shown = fraction(k.Points-k.Spent, k.Points)
		}
		if k.Spent > 0 {
			row.Actions = append(
				row.Actions,
				domain.Action{Label: msg("pray"), Rule: ruleSpells, Command: p.command(verbPray, k.ID)},
			)
		}
		row.Actions = append(row.Actions, p.removal("spell", k.ID))
		row.Cells = []domain.Cell{
			{
				Text: k.Name.Msg(),
			},
			{Text: shown, Field: &points},
			{Text: text.Of(rank)},
			{Value: new(figure("cast", ruleCastChance, p.castChance(k.Divine)))},
		}
		block.Rows = append(block.Rows, row)
	}
	block.Actions = []domain.Action{
		{
			Label:   msg("add-spell"),
			Rule:    ruleSpells,
			Command: p.command(verbLearn, ""),
			Inputs: []domain.Field{
				words.Pick("spell", rulekit.OptionsOf(p.book.Spells)),
				words.MainInput(inputPoints, domain.NumberField, "1"),
			},
		},
	}
	return block
}
