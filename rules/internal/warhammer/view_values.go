package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// setCommand stores what the GM types over one of p's numbers.
func (p person) setCommand(key string) domain.Command {
	return verbSetNumber.For(p, setNumberArgs{Key: key})
}

func (p person) poolValue(key string, rule domain.RuleID) domain.Value {
	return domain.Value{Key: key, Label: poolName(key), Number: p.Pools[key], Rule: rule, Edit: new(p.setCommand(key))}
}

func (p person) editableValue(declared rulekit.Stat[person]) domain.Value {
	value := declared.Value(p)
	value.Edit = new(p.setCommand(declared.Key))
	return value
}

// maxWoundsValue also says what the rules give, if the GM has typed over that.
func (p person) maxWoundsValue() domain.Value {
	value := p.editableValue(maxWoundsStat)
	if p.WoundsAdjustment != 0 {
		value.Flag = msg("rules-give", value.Number-p.WoundsAdjustment)
	}
	return value
}

// xpValue shows the XP that are unspent.
func (p person) xpValue() domain.Value {
	value := p.poolValue(keyXP, ruleAdvancement)
	value.Number = p.unspentXP()
	value.Terms = domain.Terms{term(p.Pools[keyXP], ruleAdvancement, "earned")}
	value.Terms = value.Terms.With(term(-p.Pools[keySpentXP], ruleAdvancement, "spent"))
	return value
}

// readOnlySkillValue is for a skill or a characteristic.
func (p person) readOnlySkillValue(s skill) domain.Value {
	terms := p.skillTerms(s)
	return domain.Value{
		Key:     s.ID,
		Label:   s.Name.Msg(),
		Number:  terms.Total(),
		Terms:   terms,
		Rule:    ruleTest,
		Names:   s.searchNames(),
		Trained: p.Advances[s.ID] > 0,
	}
}

// withCheck lets a skill's or a characteristic's value be rolled and edited.
func (p person) withCheck(value domain.Value) domain.Value {
	args := checkArgs{Skill: value.Key}
	value.Trained = p.Advances[value.Key] > 0
	value.Roll = new(verbCheck.For(p, args))
	value.Edit = new(p.setCommand(value.Key))
	value.More = []domain.Action{
		verbCheck.Action(p, actionLabel("test-at"), ruleModifiers, args, rulekit.Fixed("skill"), difficultyChoices()),
	}
	return value
}

func (p person) skillValue(s skill) domain.Value { return p.withCheck(p.readOnlySkillValue(s)) }

func (p person) skillValues() []domain.Value {
	var values []domain.Value
	for _, s := range p.shownSkills() {
		values = append(values, p.skillValue(s))
	}
	return values
}

func textCells(texts ...text.Msg) []domain.Cell {
	cells := make([]domain.Cell, len(texts))
	for i, t := range texts {
		cells[i].Text = t
	}
	return cells
}

// labelledNumber is "Reload 2".
func labelledNumber(label text.Msg, n int) text.Msg { return text.Join(" ", label, text.Of(n)) }
