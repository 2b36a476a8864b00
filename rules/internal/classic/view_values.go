package classic

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// editableValue describes a number that can be typed over.
func (p person) editableValue(key string, rule domain.RuleID, n int) domain.Value {
	return domain.Value{
		Key:     key,
		Label:   msg("value." + key),
		Number:  n,
		Rule:    rule,
		Trained: true,
		Edit:    new(verbSetNumber.For(p, setNumberArgs{Key: key})),
	}
}

// statValue describes a number that is written on the sheet, and so needs no explanation.
func (p person) statValue(s stat) domain.Value {
	value := p.editableValue(s.Key, s.Rule, s.Terms(p).Total())
	value.Label = s.Label
	return value
}

// derivedValue describes a number that is worked out, and flags the GM's adjustment.
func (p person) derivedValue(key string, rule domain.RuleID, terms domain.Terms) domain.Value {
	value := p.editableValue(key, rule, terms.Total())
	value.Terms = terms
	if adjustment := p.Adjustments[key]; adjustment != 0 {
		value.Flag = msg("note.adjusted", rulekit.Signed(adjustment))
	}
	return value
}

// rollable returns a value with its check, which the dice bar finds by those names.
func (p person) rollable(value domain.Value, names ...string) domain.Value {
	value.Roll = new(verbCheck.For(p, checkArgs{Key: value.Key}))
	value.Names = names
	return value
}

// plainRoll is a roll of p's that the desk makes, with no rule behind it.
func (p person) plainRoll(notation string) *domain.Command {
	return &domain.Command{Verb: domain.RollDice, Who: []domain.ID{p.ID}, Value: notation}
}

func (p person) maxHPValue() domain.Value { return p.derivedValue(keyMaxHP, ruleHitPoints, p.maxHP()) }
func (p person) acValue() domain.Value    { return p.derivedValue(keyAC, ruleArmour, p.armourClass()) }
func (p person) thac0Value() domain.Value { return p.derivedValue(keyTHAC0, ruleAttack, p.thac0()) }
func (p person) speedValue() domain.Value { return p.derivedValue(keySpeed, ruleLoad, p.speed()) }
func (p person) worthValue() domain.Value { return p.derivedValue(keyWorth, ruleMonster, p.worth()) }
func (p person) xpBonusValue() domain.Value {
	return p.derivedValue(keyXPBonus, ruleXPBonus, p.xpBonus())
}

func (p person) wrestlingValue() domain.Value {
	return p.derivedValue(keyWrestling, ruleWrestling, p.wrestlingRating())
}

func (p person) loadValue() domain.Value { return p.derivedValue(keyLoad, ruleLoad, p.load()) }

// loadValues are the load, and the speed that follows from it.
func (p person) loadValues() []domain.Value {
	return []domain.Value{p.loadValue(), p.speedValue()}
}

func (p person) movePointsValue() domain.Value {
	terms := p.movePoints()
	value := fixedValue("move", ruleMovePoints, terms.Total())
	value.Terms = terms
	return value
}

// fixedValue describes a number that cannot be typed over.
func fixedValue(key string, rule domain.RuleID, n int) domain.Value {
	return domain.Value{Key: key, Label: msg("value." + key), Number: n, Rule: rule}
}

func (p person) moraleValue() domain.Value {
	value := p.statValue(moraleStat)
	value.Roll = p.plainRoll("2D6<=" + strconv.Itoa(p.morale().Total()))
	value.Names = []string{"Morale", "士気", "しき"}
	return value
}

// abilityValues are labelled with their modifiers, as in "STR +1".
func (p person) abilityValues() []domain.Value {
	var values []domain.Value
	for _, s := range abilityStats {
		value := p.rollable(p.statValue(s), s.Names...)
		if modifier := p.modifier(ability(s.Key)); modifier != 0 {
			value.Label = text.Of(s.Key + " " + rulekit.Signed(modifier))
		}
		values = append(values, value)
	}
	return values
}

func (p person) saveValues() []domain.Value {
	var values []domain.Value
	for _, s := range allSaves {
		value := p.derivedValue(s.key(), ruleSave, p.saveTerms(s))
		values = append(values, p.rollable(value, s.names()...))
	}
	return values
}

// thiefValues is empty for a class without a thief's abilities.
func (p person) thiefValues() []domain.Value {
	if !p.class().IsThief {
		return nil
	}
	var values []domain.Value
	for _, a := range allThiefAbilities {
		value := p.derivedValue(a.key(), ruleThiefBonus, p.thiefTerms(a))
		values = append(values, p.rollable(value, a.names()...))
	}
	return values
}

// classAbilityValues are a thief's abilities and a sage's Analyse, for those who have them.
func (p person) classAbilityValues() []domain.Value {
	values := p.thiefValues()
	if p.class().Analyses {
		analyse := p.derivedValue(keyAnalyse, ruleSage, p.analyseCheck().Terms)
		analyse.Edit = nil
		values = append(values, p.rollable(analyse, "Analyse", "Analyze", "アナライズ"))
	}
	return values
}

func (p person) skillValue(s skill) domain.Value {
	value := p.derivedValue(s.ID, ruleSkillCheck, p.skillCheck(s).Terms)
	value.Label = s.Name.Msg()
	value.Trained = p.Skills[s.ID] > 0
	return p.rollable(value, s.Name.EN, s.Name.JA)
}

// skillValues lists every general skill, trained or not.
func (p person) skillValues() []domain.Value {
	var values []domain.Value
	for _, s := range p.book.Skills {
		values = append(values, p.skillValue(s))
	}
	return values
}

func (p person) magicLevelValues() []domain.Value {
	var values []domain.Value
	for _, list := range p.class().SpellLists {
		values = append(values, p.derivedValue(list.levelKey(), ruleMagicLevel, p.magicLevel(list)))
	}
	return values
}

// hpMsg is like "HP 3/8".
func (p person) hpMsg() text.Msg { return msg("note.health", p.hp(), p.maxHP().Total()) }

// tableRow makes a row. Each of its cells is a domain.Cell, a domain.Value, or
// anything that text.Of can word.
func tableRow(cells ...any) domain.Row {
	row := domain.Row{Cells: make([]domain.Cell, len(cells))}
	for i, cell := range cells {
		switch cell := cell.(type) {
		case domain.Cell:
			row.Cells[i] = cell
		case domain.Value:
			row.Cells[i].Value = &cell
		default:
			row.Cells[i].Text = text.Of(cell)
		}
	}
	return row
}
