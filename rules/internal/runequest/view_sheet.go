package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// column is the blocks of one column of a page.
type column = []domain.Block

// Pages describes a character's sheet.
func (System) Pages(w *domain.World, c *domain.Character) []domain.Page {
	p := readPerson(w, c)
	if p.isSpirit() {
		return p.spiritPages()
	}
	body := domain.Block{Body: p.bodyMap(), Note: p.generalDamageNote()}
	profile := domain.Block{Fields: slices.Concat(
		p.characterFields(domain.CharacterName, domain.CharacterReading, domain.CharacterPlayer, domain.CharacterRole),
		p.profileFields("species", "body", "female", "age", "culture", "occupation", "skin"),
	)}
	if p.isBeast() {
		profile.Fields = append(profile.Fields, p.profileFields("war-trained")...)
	}
	notes := domain.Block{
		Fields: p.characterFields(
			domain.CharacterTags,
			domain.CharacterDice,
			domain.CharacterPortrait,
			domain.CharacterNotes,
		),
	}
	magic := p.spellBlocks()
	if durations := p.spellDurationValues(); len(durations) > 0 {
		magic = append(magic, domain.Block{Values: durations, Unprinted: true})
	}
	return []domain.Page{
		page("combat", column{body, p.armourBlock()}, column{p.weaponsBlock()}),
		page("skills", p.skillColumns()...),
		page(
			"magic",
			magic,
			column{p.cultBlock(), p.sourcesBlock(w), p.cultLoreBlock(), powers.Block(p), p.chaosBlock()},
		),
		{Title: text.M("possession.title"), Columns: []column{{p.possessionsBlock(w), p.kitBlock()}}},
		page("profile", column{profile, p.maximaBlock(), p.breakPointsBlock()}, column{notes}),
	}
}

func page(name string, columns ...column) domain.Page {
	return domain.Page{Title: msg("page." + name), Columns: columns}
}

// characterFields describes fields that the characters of every game have.
func (p person) characterFields(items ...string) []domain.Field {
	fields := make([]domain.Field, len(items))
	for i, item := range items {
		fields[i] = p.Field(item)
	}
	return fields
}

func (p person) profileFields(keys ...string) []domain.Field {
	return p.profileForm().Fields(verbEditProfile.For(p, rulekit.EditArgs{}), keys...)
}

// generalDamageNote words the wounds that come off total hit points alone.
func (p person) generalDamageNote() text.Msg {
	wounds := p.woundList("")
	return rulekit.MsgIf(!wounds.IsZero(), text.M("sheet.in-field", msg("general"), wounds))
}

// skillLayout is the categories in each column of the skills page.
var skillLayout = [][]category{
	{categoryAttack, categoryParry, categoryMagic},
	{categoryAgility, categoryStealth},
	{categoryPerception, categoryManipulation, categoryCommunication},
	{categoryKnowledge},
}

func (p person) skillColumns() []column {
	shown := p.shownSkills()
	columns := make([]column, len(skillLayout))
	for i, categories := range skillLayout {
		for _, c := range categories {
			skills := rulekit.Filter(shown, func(s skill) bool { return s.Category == c })
			if len(skills) > 0 {
				title := text.Join(" ", c.label(), signed(p.modifier(c)))
				columns[i] = append(columns[i], domain.Block{Title: title, Values: p.skillValues(skills)})
			}
		}
	}
	last := len(columns) - 1
	columns[last] = append(columns[last], domain.Block{Fields: []domain.Field{p.skillEntryField()}})
	return columns
}

// skillEntryField takes skills by name, one after another.
func (p person) skillEntryField() domain.Field {
	field := messages.Input("write-skill", domain.EntryField, "")
	field.Hint = msg("field.write-skill-hint")
	field.Options = rulekit.OptionsOf(p.allSkills())
	field.Set = verbWriteSkills.For(p, writeSkillsArgs{})
	return field
}

// maximaBlock lets the GM overrule the pools' maxima.
func (p person) maximaBlock() domain.Block {
	block := domain.Block{Title: msg("maxima"), Unprinted: true}
	for _, pool := range poolMaxima {
		v := p.derivedValue(pool)
		if adjusted := p.Adjusted[pool.Key]; adjusted != 0 {
			v.Flag = msg("differs", v.Number-adjusted)
		}
		block.Tiles = append(block.Tiles, v)
	}
	return block
}

// breakPointsBlock shows how near the characteristics are to a better SRM or damage bonus.
func (p person) breakPointsBlock() domain.Block {
	sum := p.stat(statSTR) + p.stat(statSIZ)
	bonus, nextSum := damageBonus(sum)
	nextBonus, _ := damageBonus(nextSum)
	return domain.Block{
		Title:     msg("breaks"),
		Unprinted: true,
		Headings:  messages.Headings("", "now", "gives", "next"),
		Rows: []domain.Row{
			p.srmRow(statDEX, p.dexSRM()),
			p.srmRow(statSIZ, p.sizSRM()),
			breakPointRow("STR + SIZ", sum, nextSum, text.Of(bonus), text.Of(nextBonus)),
		},
	}
}

func (p person) srmRow(s stat, srm int) domain.Row {
	now := p.stat(s)
	next := now
	if reached := countReached(now, srmBreakPoints); reached < len(srmBreakPoints) {
		next = srmBreakPoints[reached]
	}
	return breakPointRow(string(s), now, next, msg("srm", srm), msg("srm", srm-1))
}

// breakPointRow says what a value gives, and what the next break point would. If there
// is none, next is the value itself.
func breakPointRow(label string, now, next int, gives, nextGives text.Msg) domain.Row {
	outlook := msg("at-best")
	if next > now {
		outlook = msg("short-of", next-now, nextGives)
	}
	return domain.Row{
		Cells:  []domain.Cell{{Text: text.Of(label)}, {Text: text.Of(now)}, {Text: gives}, {Text: outlook}},
		Strong: next == now+1,
	}
}

func (p person) removeAction(list sheetList, key string) domain.Action {
	action := verbRemove.Action(p, text.M("sheet.remove"), "", removeArgs{List: list, Key: key})
	action.Rare = true
	return action
}
