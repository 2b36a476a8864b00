package cthulhu

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// mostMoney bounds a sum of money, in any currency.
const mostMoney = 1_000_000_000

func (p person) profile() rulekit.Form {
	language := say.Line("language", &p.Language)
	job := say.Line("job", &p.Job)
	language.Hint, job.Hint = msg("field.language-hint"), p.Occupation.Name.Msg()
	style := rulekit.ChoiceField(say, "style", &p.Style, append(
		[]domain.Option{
			{Label: msg("sheet.style-striking")},
		},
		rulekit.LabelledOptions(say, "sheet.style-", styleGrappling)...))
	return rulekit.Form{
		job,
		p.occupationBlank(),
		say.Number("age", &p.Age, 0, rulekit.MaxNumber),
		say.Line("sex", &p.Sex),
		say.Line("birthplace", &p.Birthplace),
		language,
		style,
		say.Number("income", &p.Income, 0, mostMoney),
		say.Number("money", &p.Money, -mostMoney, mostMoney),
		p.bonusBlank(),
		p.horrorBlank(),
		say.Switch("beast", &p.Beast),
		say.Switch("mindless", &p.Mindless),
		rulekit.ChoiceField(say, "shape", &p.Shape, withUsual("sheet.shape-", shapeNearly, shapeOther, shapeFormless)),
		say.Switch(
			"mythos",
			&p.Mythos,
		),
		say.Switch("no-weak-point", &p.NoWeakPoint),
		say.Switch("unshakable", &p.Unshakable),
		say.Switch("observed", &p.Observed),
		say.Switch("ambidextrous", &p.Ambidextrous),
		say.Switch("kit", &p.Kit),
		say.Switch("knuckles", &p.Knuckles),
		say.Switch("boots", &p.Boots),
		rulekit.ChoiceField(say, "layering", &p.Layering, withUsual("sheet.layering-", layeringDEX, layeringSkills)),
	}
}

// withUsual offers the zero value, worded by prefix + "usual", and then the ids.
func withUsual[T ~string](prefix string, ids ...T) []domain.Option {
	return append([]domain.Option{{Label: msg(prefix + "usual")}}, rulekit.LabelledOptions(say, prefix, ids...)...)
}

// fightingBlock is what p brings to a fight besides weapons and armour.
func (p person) fightingBlock() domain.Block {
	fields := p.profileFields("ambidextrous", "kit", "knuckles", "boots", "style", "layering")
	return domain.Block{Title: msg("sheet.fighting"), Note: msg("sheet.fighting-note"), Fields: fields}
}

func (p person) creatureBlock() domain.Block {
	fields := p.profileFields(
		"horror",
		"shape",
		"beast",
		"mindless",
		"mythos",
		"no-weak-point",
		"unshakable",
		"observed",
	)
	return domain.Block{Title: msg("sheet.creature"), Fields: fields}
}

func (p person) profileFields(keys ...string) []domain.Field {
	return p.profile().Fields(p.command(verbProfile, ""), keys...)
}

func (p person) occupationBlank() rulekit.FormField {
	f := say.Input("occupation", domain.ChoiceField, p.Occupation.ID)
	f.Options = append([]domain.Option{{Label: msg("sheet.none")}}, rulekit.OptionsOf(p.book.Occupations)...)
	if _, listed := p.book.Occupations.Find(f.Value); !listed && f.Value != "" {
		f.Options = append(f.Options, p.Occupation.Option())
	}
	return rulekit.Bind(f, &p.Occupation, func(id string) (occupation, error) {
		chosen, ok := p.book.Occupations.Find(id)
		switch {
		case id == f.Value:
			return p.Occupation, nil
		case !ok && id != "":
			return chosen, text.Fail("question.no-such-option", id)
		}
		return chosen, nil
	})
}

// bonusBlank keeps a damage bonus only if it differs from the table's.
func (p person) bonusBlank() rulekit.FormField {
	f := rulekit.WithHint(say.Input("bonus", domain.DiceField, ""), text.Of(signed(p.tableBonus())))
	if p.Bonus != nil {
		f.Value, f.Flag = signed(*p.Bonus), p.bonusFlag()
	}
	return rulekit.Bind(f, &p.Bonus, func(typed string) (*dice.Expr, error) {
		if text.Narrow(typed) == "" {
			return nil, nil
		}
		bonus, err := dice.Parse(typed)
		if err != nil || bonus.String() == p.tableBonus().String() {
			return nil, err
		}
		return &bonus, nil
	})
}

func (p person) bonusFlag() text.Msg {
	if p.Bonus == nil || p.Bonus.String() == p.tableBonus().String() {
		return text.Msg{}
	}
	return msg("sheet.differs", signed(p.tableBonus()))
}

func (p person) horrorBlank() rulekit.FormField {
	return rulekit.Bind(
		rulekit.WithHint(say.Input("horror", domain.DiceField, p.Horror), text.Of("0/1D6")),
		&p.Horror,
		func(typed string) (string, error) {
			if text.Narrow(typed) == "" {
				return "", nil
			}
			l, err := readLoss(typed)
			return l.String(), err
		},
	)
}

// editProfile fills in the blank that Item names, or several at once.
func (g *game) editProfile(p person, c domain.Command) error {
	if c.Item != "" {
		c = c.WithInput(rulekit.InputPart, c.Item)
	}
	money := p.Money
	if err := p.profile().Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c)); err != nil {
		return err
	}
	if !p.Draft && p.Money != money {
		g.tell(p, ruleAdjustment, msg("sheet.by-hand", p.Title(), msg("field.money")), p.moneyEffect(money))
	}
	return nil
}

// moneyEffect records that p's money has come from an earlier amount.
func (p person) moneyEffect(from int) domain.Effect {
	return ledgered(domain.Effect{Who: p.ID, Kind: effectMoney, Label: msg("field.money"), From: from, To: p.Money})
}
