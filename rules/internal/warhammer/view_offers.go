package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Offers lists the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	rules := rulesOf(w.Campaign)
	guided := creationAction(rulekit.MethodGuided)
	guided.Primary = true
	quickFoe := creationAction(rulekit.MethodFoe)
	quickFoe.Inputs = messages.QuickFoeInputs(defaultQuickFoe().form())
	return domain.Offers{
		Methods:   []domain.Action{guided, creationAction(rulekit.MethodPaper), creationAction(rulekit.MethodNPC)},
		QuickFoe:  quickFoe,
		Templates: rules.templateActions(),
		Party:     rules.partyActions(),
		Rewards:   rewardActions(),
		Scenes:    []domain.Page{pursuitPage(w)},
	}
}

func creationAction(method string) domain.Action {
	return domain.Action{
		Label:   msg("offer." + method),
		Detail:  msg("offer." + method + "-detail"),
		Command: rulekit.CreateCommand(method),
	}
}

func (c *catalogues) templateActions() []domain.Action {
	gear := c.gearOptions()
	var actions []domain.Action
	for _, t := range c.Templates {
		actions = append(actions, domain.Action{
			Label:   t.Name.Msg(),
			Detail:  t.summary(gear),
			Inputs:  []domain.Field{messages.NameInput(t.Name), messages.CountInput()},
			Command: rulekit.CreateCommand(t.ID),
		})
	}
	return actions
}

// summary lists a template's gear or, if it has none, the characteristics that it fights with.
func (t template) summary(gear []domain.Option) text.Msg {
	if t.Gear != "" {
		return text.Dots(t.Gear.labels(gear)...)
	}
	var figures []text.Msg
	for i, key := range statKeys {
		if key == statWS || key == statS || key == statT {
			figures = append(figures, labelledNumber(statLabel(key), t.Stats[i]))
		}
	}
	return text.Dots(figures...)
}

func (c *catalogues) partyActions() []domain.Action {
	args := checkArgs{PickedSkill: skillPerception}
	skills := rulekit.Choices("skill", c.anySkillOptions())
	check := verbCheck.Action(nobody, actionLabel("party-test"), ruleTest, args, skills, difficultyChoices())
	rare := rulekit.Rare(damageAction(nobody), healAction(nobody), conditionAction(nobody), fallAction(nobody))
	rare = append(rare, rulekit.Rare(psychologyAction(nobody))...)
	rare = append(rare, c.partyLifeActions()...)
	return append([]domain.Action{check, restAction(nobody)}, rare...)
}

func rewardActions() []domain.Action {
	var actions []domain.Action
	for _, kind := range rewardKinds {
		args := rewardArgs{Kind: kind.key, AmountArgs: rulekit.AmountArgs{Amount: kind.defaultAmount}}
		action := verbReward.Action(nobody, kind.label(), kind.rule, args)
		action.Primary = kind.key == keyXP
		action.Rare = kind.isRare
		actions = append(actions, action)
	}
	return append(actions, achieveAction(nobody, ambitionKinds...))
}
