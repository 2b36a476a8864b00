package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Offers lists the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	rules := rulesetOf(w.Campaign)
	anyone := rules.blankPerson()

	guided := creationAction(rulekit.MethodGuided)
	guided.Primary = true
	foe := creationAction(rulekit.MethodFoe)
	foe.Inputs = messages.QuickFoeInputs(newQuickFoe().form(rules))
	restAWeek := domain.Action{
		Label:   msg("week"),
		Detail:  msg("week-detail"),
		Rule:    ruleNaturalHealing,
		Command: domain.Command{Verb: domain.PassTime, Number: minutesPerWeek},
	}

	offers := domain.Offers{
		Methods:  []domain.Action{guided, creationAction(rulekit.MethodPaper), creationAction(rulekit.MethodNPC)},
		QuickFoe: foe,
		Scenes:   []domain.Page{downtimePage(w)},
		Party:    anyone.commonActions(),
		Rewards:  []domain.Action{anyone.tickAction(), restAWeek},
	}
	for _, t := range rules.Templates {
		offers.Templates = append(offers.Templates, rules.templateAction(t))
	}
	return offers
}

func creationAction(method string) domain.Action {
	return domain.Action{
		Label:   msg("method." + method),
		Detail:  msg("method." + method + "-detail"),
		Command: rulekit.CreateCommand(method),
	}
}

func (r *ruleset) templateAction(t template) domain.Action {
	var weapons []text.Msg
	for _, id := range t.Weapons {
		if w, ok := r.Weapons.Find(id); ok {
			weapons = append(weapons, w.Name.Msg())
		}
	}
	name := messages.NameInput(t.Name)
	return domain.Action{
		Label:   t.Name.Msg(),
		Detail:  text.Dots(weapons...),
		Inputs:  []domain.Field{name, messages.CountInput()},
		Command: rulekit.CreateCommand(t.ID).WithInput(domain.InputName, name.Value),
	}
}

// commonActions can be done to one character or to several at once. For a blank p they
// name nobody.
func (p person) commonActions() []domain.Action {
	conditions := rulekit.Choices("condition", rulekit.LabelledOptions(messages, "condition.", manualConditions...))
	active := rulekit.Choices("active", append(statOptions(allStats...), domain.Option{ID: keyMP, Label: maxMP.Label}))
	skills := rulekit.OptionsOf(p.shownSkills())

	addCondition := verbAddCondition.Action(p, msg("offer.condition"), "", addConditionArgs{}, conditions)
	resist := verbResist.Action(p, msg("offer.resist"), ruleResistance, resistArgs{Passive: new(10)}, active)
	achieve := verbAchieve.Action(p, msg("offer.achieve"), ruleAchievement, achieveArgs{}, active)
	combine := verbCombine.Action(
		p,
		msg("offer.combine"),
		ruleCombinedRoll,
		combineArgs{},
		rulekit.Choices("first", skills),
		rulekit.Choices("second", skills),
		rulekit.Choices("third", orNone(skills)),
	)
	task := verbTask.Action(p, msg("offer.task"), ruleAccumulatedSuccess, taskArgs{}, rulekit.Choices("skill", skills))
	jump := rulekit.Adjust("jump", func(f *domain.Field) { f.Kind = domain.SwitchField })
	fall := verbFall.Action(p, msg("offer.fall"), ruleImpact, fallArgs{Metres: 3, Jump: domain.On}, jump)

	return slices.Concat(
		p.poolActions(keyHP),
		[]domain.Action{addCondition, resist},
		rulekit.Rare(achieve, combine, task, fall),
		rulekit.Rare(p.afflictionActions()...),
		rulekit.Rare(p.poolActions(keyMP)...),
		rulekit.Rare(p.poolActions(keyFatigue)...),
	)
}

var amountHint = rulekit.Hint("amount", text.Of("3, 1D6+1"))

// poolActions lower and restore a pool.
func (p person) poolActions(pool string) []domain.Action {
	if pool != keyHP {
		return []domain.Action{
			verbSpend.Action(p, msg("offer.spend-"+pool), ruleDerived, poolArgs{Pool: pool}, amountHint),
			verbRestore.Action(p, msg("offer.restore-"+pool), ruleDerived, poolArgs{Pool: pool}, amountHint),
		}
	}
	places := append([]domain.Option{{ID: keyHP, Label: msg("general")}}, rulekit.OptionsOf(p.locations())...)
	struck := append([]domain.Option{{ID: rolledLocation, Label: msg("roll-location")}}, places...)
	healed := withEmptyOption(msg("worst-first"), places)
	return []domain.Action{
		p.harmAction("", rulekit.Choices("location", struck)),
		p.healAction("", rulekit.Choices("location", healed)),
	}
}

// harmAction deals damage. locationField either fixes the location or offers a choice.
func (p person) harmAction(locationID string, locationField rulekit.FormChange) domain.Action {
	args := harmArgs{poolArgs: poolArgs{Pool: keyHP}, Location: locationID}
	return verbHarm.Action(p, msg("offer.damage"), ruleDamage, args, amountHint, locationField)
}

// healAction is harmAction for healing.
func (p person) healAction(locationID string, locationField rulekit.FormChange) domain.Action {
	args := healArgs{poolArgs: poolArgs{Pool: keyHP}, Location: locationID}
	return verbHeal.Action(p, msg("offer.heal"), ruleNaturalHealing, args, amountHint, locationField)
}
