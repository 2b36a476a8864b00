package warhammer

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// This file has the actions that several screens offer. One for nobody is for
// whichever characters the GM picks.

func actionLabel(id string) text.Msg { return msg("action." + id) }

// plainAction is an action whose verb has no arguments.
func plainAction(p person, verb rulekit.Verb[noArgs], label string, rule domain.RuleID) domain.Action {
	return verb.Action(p, actionLabel(label), rule, noArgs{})
}

// barred returns an action with the first of some refusals, if any is not nil.
func barred(action domain.Action, refusals ...*domain.Refusal) domain.Action {
	action.Barred = firstRefusal(refusals...)
	return action
}

// spending marks an action that uses up a point.
func spending(action domain.Action) domain.Action {
	action.Spends = true
	return action
}

// numberChoices makes a number a choice among some, of which 0 is the default.
// They are worded by the messages NAME.NUMBER.
func numberChoices(name string, numbers ...string) rulekit.FormChange {
	return rulekit.Adjust(name, func(f *domain.Field) {
		f.Kind = domain.ChoiceField
		f.Options = rulekit.LabelledOptions(messages, name+".", numbers...)
		f.Value = "0"
	})
}

func difficultyChoices() rulekit.FormChange {
	return numberChoices("difficulty", "60", "40", "20", "0", "-10", "-20", "-30")
}

// locationChoices offers the locations, after a default that names none.
func locationChoices(noneLabel text.Msg) rulekit.FormChange {
	none := domain.Option{ID: notCalled, Label: noneLabel}
	return rulekit.Choices("location", slices.Insert(locationOptions(), 0, none))
}

func rangeChoices() rulekit.FormChange {
	options := []domain.Option{{ID: notCalled, Label: msg("range.measured")}}
	for _, band := range rangeBands {
		options = append(options, domain.Option{ID: band.id, Label: band.name()})
	}
	return rulekit.Choices("range", options)
}

// amountLabel gives the field of rulekit.AmountArgs a more exact label.
func amountLabel(label text.Msg) rulekit.FormChange {
	return rulekit.Adjust("amount", func(f *domain.Field) { f.Label = label })
}

// skillChoices offers the skills on p's sheet, and the characteristics.
func (p person) skillChoices() rulekit.FormChange {
	return rulekit.Choices("skill", append(rulekit.OptionsOf(p.shownSkills()), statOptions()...))
}

// anySkillOptions lists all the campaign's skills, and the characteristics.
func (c *catalogues) anySkillOptions() []domain.Option {
	return append(rulekit.OptionsOf(c.Skills), statOptions()...)
}

func damageAction(p person) domain.Action {
	label, locations := amountLabel(msg("field.damage")), locationChoices(msg("location.final"))
	return verbDamage.Action(p, actionLabel("harm"), ruleWounds, damageArgs{}, label, locations)
}

func healAction(p person) domain.Action {
	label := amountLabel(msg("field.healing"))
	return verbRestoreWounds.Action(p, actionLabel("restore"), ruleHealing, rulekit.AmountArgs{}, label)
}

func conditionAction(p person) domain.Action {
	args := giveConditionArgs{Condition: fatigued, Stacks: new(1)}
	conditions := rulekit.Choices("condition", conditionOptions(mounted, fled, surrendered, dead))
	return verbGiveCondition.Action(p, actionLabel("afflict"), ruleConditions, args, conditions)
}

func fallAction(p person) domain.Action {
	return verbFall.Action(p, actionLabel("fall"), ruleFall, fallArgs{Yards: 2})
}

func restAction(p person) domain.Action {
	return verbRest.Action(p, actionLabel("rest"), ruleHealing, restArgs{Nights: 1})
}

func (p person) treatAction(patients []domain.Target) domain.Action {
	action := verbTreat.Action(p, actionLabel("treat"), ruleHealing, targetArgs{})
	action.Targets = patients
	return action
}

func (p person) grappleAction(targets []domain.Target) domain.Action {
	action := verbGrapple.Action(p, actionLabel("grapple"), ruleGrapple, targetArgs{})
	action.Targets = targets
	return action
}

func (p person) reloadAction(w weapon) domain.Action {
	action := verbReload.Action(p, actionLabel("reload"), ruleQualities, reloadArgs{Weapon: w.ID})
	action.Detail = msg("unloaded", w.Name, p.Unloaded[w.ID])
	return action
}

// climbAndLeapActions also say how far p gets with no check.
func (p person) climbAndLeapActions() []domain.Action {
	climb := plainAction(p, verbClimb, "climb", ruleClimb)
	easyYards := float64(p.movement()) / 2
	if p.hasTrait(traitWallcrawler) {
		easyYards = float64(p.movement() * yardsPerSquare)
	}
	climb.Detail = msg("easy-climb", strconv.FormatFloat(easyYards, 'f', -1, 64))
	leap := plainAction(p, verbLeap, "leap", ruleLeap)
	leap.Detail = msg("easy-leap", p.movement())
	return []domain.Action{climb, leap}
}

// resolveActions lists what p can spend Resolve on.
func (p person) resolveActions() []domain.Action {
	if p.Pools[keyResolve] == 0 {
		return nil
	}
	spendOn := func(c condition, label text.Msg) domain.Action {
		return spending(verbSpendResolve.Action(p, label, ruleResolve, conditionArgs{Condition: c}))
	}
	var actions []domain.Action
	for _, c := range rulekit.Filter(rulebookConditions, p.has) {
		action := spendOn(c, msg("action.resolve-away", c.name()))
		action.Rare = c == fatigued
		actions = append(actions, action)
	}
	ignoring := rulekit.Rare(
		spendOn(ignoringPsychology, actionLabel("resolve-fear")),
		spendOn(ignoringInjuries, actionLabel("resolve-pain")),
	)
	return append(actions, ignoring...)
}

// escapeActions lists the ways out of flames and bonds. A grapple has its own.
func (p person) escapeActions(isGrappling bool) []domain.Action {
	var actions []domain.Action
	if p.has(ablaze) {
		args := escapeArgs{Condition: ablaze}
		noBonds := rulekit.Fixed("strength")
		actions = append(actions, verbEscapeCondition.Action(p, actionLabel("smother"), ruleConditions, args, noBonds))
	}
	if p.has(entangled) && !isGrappling {
		args := escapeArgs{Condition: entangled, BondsStrength: p.bondsStrength()}
		actions = append(actions, verbEscapeCondition.Action(p, actionLabel("break-free"), ruleConditions, args))
	}
	return actions
}

// othersAtHand lists those whom p might deal with outside the order of a fight:
// the party, the campaign's NPCs, and anyone in the fight that is on.
func othersAtHand(w *domain.World, p person) []domain.Target {
	e := w.Fight()
	isAtHand := func(c *domain.Character) bool {
		isInFight := e != nil && e.Token(c.ID) != nil
		return c.ID != p.ID && c.InPlay() && (c.Encounter == "" || isInFight)
	}
	var targets []domain.Target
	for _, c := range w.Characters(isAtHand) {
		targets = append(targets, domain.Target{Who: c.ID})
	}
	return targets
}
