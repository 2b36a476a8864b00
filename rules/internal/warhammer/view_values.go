package warhammer

import (
	"strconv"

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

// advantageValue has buttons for a point more and a point less.
func (p person) advantageValue() domain.Value {
	value := p.poolValue(keyAdvantage, ruleAdvantage)
	setTo := func(label string, n int) domain.Action {
		return domain.Action{Label: actionLabel(label), Rule: ruleAdvantage, Command: value.Edit.With(strconv.Itoa(n))}
	}
	value.More = []domain.Action{setTo("more-advantage", value.Number+1)}
	if value.Number > 0 {
		value.More = append(value.More, setTo("less-advantage", value.Number-1))
	}
	return value
}

func (p person) countValue(key string, label text.Msg, rule domain.RuleID, n int) domain.Value {
	return domain.Value{Key: key, Label: label, Number: n, Rule: rule, Edit: new(p.setCommand(key))}
}

// passingValues lists the stacks of p's conditions, and the SL of any channelling.
func (p person) passingValues() []domain.Value {
	var values []domain.Value
	for _, c := range rulebookConditions {
		if c.canStack() && p.has(c) {
			values = append(values, p.countValue(stacksPrefix+string(c), c.name(), ruleConditions, p.stacks(c)))
		}
	}
	if s := p.channelledSpell(); s != nil {
		values = append(values, p.countValue(channelledPrefix+s.ID, msg("channelled"), ruleChannel, p.Channelled[s.ID]))
	}
	return values
}

// reloadValues lists the SL that each of p's unloaded weapons still needs.
func (p person) reloadValues() []domain.Value {
	var values []domain.Value
	for _, w := range p.Weapons {
		if sl := p.Unloaded[w.ID]; sl > 0 {
			values = append(values, p.countValue(unloadedPrefix+w.ID, msg("to-load", w.Name), ruleQualities, sl))
		}
	}
	return values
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

// chanceTerms explains what a skill or a characteristic is rolled against just now.
func (p person) chanceTerms(key string) domain.Terms {
	request, _ := p.chosenCheck(key, 0) // the key is of one of p's values
	return request.terms
}

// withCheck lets a skill's or a characteristic's value be rolled and edited. If
// its chance differs just now, it shows that first: "35 (45)".
func (p person) withCheck(value domain.Value) domain.Value {
	args := checkArgs{Skill: value.Key}
	value.Trained = p.Advances[value.Key] > 0
	value.Roll = new(verbCheck.For(p, args))
	value.Edit = new(p.setCommand(value.Key))
	if terms := p.chanceTerms(value.Key); terms.Total() != value.Number && !p.Draft {
		value.Text = msg("chance-and-skill", terms.Total(), value.Number)
		value.Flag = msg("rolled-against", terms.Total(), terms.Msg())
	}
	value.More = []domain.Action{
		verbCheck.Action(p, actionLabel("test-at"), ruleModifiers, args, rulekit.Fixed("skill"), difficultyChoices()),
	}
	for _, t := range p.conditionalTalents(value.Key) {
		args.Talent = t.ID
		label := msg("action.test-with", t.Name, t.When)
		withTalent := verbCheck.Action(p, label, ruleTalents, args, rulekit.Fixed("skill"), difficultyChoices())
		value.More = append(value.More, withTalent)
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
