package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// poolActions lower and restore a pool.
func poolActions(who []domain.ID, pool string) []domain.Action {
	amount := rulekit.WithHint(say.MainInput("amount", domain.DiceField, ""), msg("field.amount-hint"))
	action := func(label string, rule domain.RuleID, verb domain.Verb, inputs ...domain.Field) domain.Action {
		return domain.Action{
			Label:   msg("offer." + label),
			Rule:    rule,
			Command: domain.Command{Verb: verb, Who: who, Item: pool},
			Inputs:  inputs,
		}
	}
	switch pool {
	case keyHP:
		armour := say.Input("armour", domain.SwitchField, domain.Off)
		armour.Label = msg("field.less-armour")
		return []domain.Action{
			action("damage", ruleDamage, verbHarm, amount, armour),
			action("heal", ruleHealing, verbRestore, amount),
		}
	case keyMP:
		return []domain.Action{
			action("spend-mp", ruleDerived, verbSpend, amount),
			action("restore-mp", ruleDerived, verbRestore, amount),
		}
	}
	return []domain.Action{
		action(
			"sanity-check",
			ruleSanityCheck,
			verbSanity,
			rulekit.WithHint(say.MainInput("loss", domain.DiceField, "0/1D3"), text.Of("1/1D6")),
		),
		action(
			"lose-sanity",
			ruleSanityCheck,
			verbLoseSanity,
			amount,
		),
		action("restore-sanity", ruleSanityMaximum, verbRestore, amount),
	}
}

func resistAction(who []domain.ID, usual stat) domain.Action {
	options := append(rulekit.OptionsOf(stats), rulekit.LabelledOptions(say, "value.", keyMP, keyHP)...)
	return domain.Action{
		Label:   msg("offer.resist"),
		Rule:    ruleResistance,
		Command: domain.Command{Verb: verbResist, Who: who},
		Inputs: []domain.Field{
			picking(say.Input("active", domain.ChoiceField, string(usual)), options),
			say.MainInput("passive", domain.NumberField, "10"),
		},
	}
}

func conditionAction(who []domain.ID) domain.Action {
	options := rulekit.LabelledOptions(
		say,
		"condition.",
		prone,
		stunned,
		unconscious,
		suffocating,
		temporary,
		indefinite,
		dead,
	)
	return domain.Action{
		Label:   msg("offer.condition"),
		Command: domain.Command{Verb: verbAfflict, Who: who},
		Inputs: []domain.Field{
			picking(say.Input("condition", domain.ChoiceField, ""), options),
			rulekit.WithHint(say.MainInput("own-words", domain.LineField, ""), msg("field.own-words-hint")),
			rulekit.WithHint(say.Input("rounds", domain.NumberField, ""), msg("field.rounds-hint")),
		},
	}
}

// partyActions can be done to any number of characters at once.
func partyActions(who []domain.ID) []domain.Action {
	sanity := poolActions(who, keySAN)
	sanity[0].Primary = true
	rare := slices.Concat([]domain.Action{resistAction(who, statPOW)}, sanity[1:], poolActions(who, keyMP))
	for i := range rare {
		rare[i].Rare = true
	}
	return slices.Concat(sanity[:1], poolActions(who, keyHP), []domain.Action{conditionAction(who)}, rare)
}

// actions are all that can be done to p, or by p outside a fight.
func (p person) actions(party []domain.ID, patients []person, rules careRules) []domain.Action {
	actions := slices.DeleteFunc(partyActions([]domain.ID{p.ID}), func(a domain.Action) bool {
		return p.Mindless && a.Command.Item == keySAN
	})
	if p.Horror != "" && len(party) > 0 {
		actions = slices.Insert(actions, 0, domain.Action{
			Label:   msg("offer.horror", p.Horror),
			Rule:    ruleSanityCheck,
			Command: domain.Command{Verb: verbSanity, Who: party, Value: p.Horror},
		})
	}
	if skills := p.skillOptions(p.allSkills()); len(skills) > 1 {
		actions = append(actions, domain.Action{
			Label:   msg("offer.combine"),
			Rule:    ruleCombined,
			Command: p.command(verbCombine, ""),
			Rare:    true,
			Inputs: []domain.Field{
				picking(say.Input("first", domain.ChoiceField, ""), skills),
				picking(say.Input("second", domain.ChoiceField, skills[1].ID), skills),
			},
		})
	}
	if p.is(dead) && !p.Beast {
		actions = append(actions, domain.Action{
			Label:   msg("field.last-words"),
			Rule:    ruleDeath,
			Command: p.command(verbLastWords, ""),
			Inputs:  []domain.Field{say.MainInput("last-words", domain.LineField, p.condition(dead).Name.EN)},
		})
	}
	for _, offer := range p.careOffers(patients, rules) {
		actions = append(actions, offer.Action)
	}
	return actions
}
