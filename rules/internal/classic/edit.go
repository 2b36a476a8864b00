package classic

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const lowestScore, highestScore = 3, 18

// derivedValues are the numbers that can be adjusted.
func (p person) derivedValues() []domain.Value {
	values := slices.Concat(p.saveValues(), p.talentValues(), p.magicValues(), p.loadValues(), []domain.Value{
		p.acValue(), p.derived(keyTHAC0, ruleAttack, p.thac0()), p.bonusValue(), p.wrestlingValue(),
	})
	for _, s := range p.book.Skills {
		values = append(values, p.skillValue(s))
	}
	return values
}

// set writes a stored number, or adjusts a derived one to what was typed. With
// nothing typed, an adjustment is taken away.
func (g *game) set(p person, c domain.Command) error {
	key := c.Item
	effects := []domain.Effect(nil)
	label := msg("value." + key)
	if s, ok := g.book.Skills.Find(key); ok {
		label = s.Name.Msg()
	}
	n, err := rulekit.ReadNumber(c.Value, -mostGold, mostGold)
	within := func(low, high int) bool {
		if err == nil {
			_, err = text.NumberIn(strconv.Itoa(n), low, high)
		}
		return err == nil
	}
	a := ability(key)
	switch {
	case slices.Contains(abilities, a):
		label = text.Of(key)
		if within(lowestScore, highestScore) {
			effects = append(effects, p.effect(effectScore, key, label, p.Scores[a], n))
			effects[0].Ledger = true
			rulekit.Put(&p.Scores, a, n)
		}
	case key == keyHP && within(0, p.mostHP().Total()):
		effects = append(effects, p.changeHP(n-max(p.hp(), 0)))
	case key == keyXP && within(0, mostGold):
		effects = append(effects, p.changeXP(n-p.XP))
	case key == keyGold && err == nil:
		effects = append(effects, p.changeGold(n-p.Gold))
		p.Funded = true
	case key == keyLevel && within(0, highestLevel):
		effects = append(effects, p.changeLevel(n-p.Level))
		if p.Draft {
			p.XP = p.threshold(n)
		}
	case key == keyMostHP && within(1, rulekit.MaxNumber):
		p.writeHP(n)
	case key == keyMorale && within(0, steadfast):
		p.Morale = n
	case err == nil:
		v := rulekit.Find(p.derivedValues(), func(v *domain.Value) bool { return v.Key == key })
		if v == nil {
			return text.Fail("input.unknown-item", key)
		}
		if text.Narrow(c.Value) == "" {
			delete(p.Adjust, key)
		} else if within(-rulekit.MaxNumber, rulekit.MaxNumber) {
			rulekit.Put(&p.Adjust, key, p.Adjust[key]+n-v.Number)
		}
	}
	if err != nil {
		return text.Fail("sheet.in-field", label, text.Cause(err))
	}
	rulekit.TitleEdit(g.Step, p.Character, label)
	if effects != nil && effects[0].From != effects[0].To {
		g.note(p, ruleAdjustment, g.Title, effects...)
	}
	return nil
}

func (p person) profile() rulekit.Form {
	if p.Beast != nil {
		return p.book.beastBlanks(p.Beast, &p.Morale)
	}
	return rulekit.Form{
		rulekit.ChoiceField(words, "class", &p.Class, rulekit.OptionsOf(p.book.Classes)),
		words.Line(
			"alignment",
			&p.Alignment,
		),
		words.Number("morale", &p.Morale, 0, steadfast),
		words.Paragraph("spell-book", &p.SpellBook),
	}
}

func (g *game) editProfile(p person, c domain.Command) error {
	was := p.Class
	if err := p.profile().Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c)); err != nil || p.Class == was {
		return err
	}
	if p.Draft && !p.Paper {
		p.HitRolls, p.Prepared, p.XP = nil, nil, p.threshold(p.Level)
		return g.Allow(p.unfitFor(p.class()))
	}
	p.XP = cmp.Or(p.XP, p.threshold(p.Level))
	return nil
}
