package classic

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Offers describes the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	b := rulebookOf(w.Campaign)
	return domain.Offers{
		Methods:   b.creationMethods(),
		Templates: slices.Concat(b.monsterTemplates(), b.classTemplates()),
		QuickFoe:  b.quickFoeAction(),
		Party:     b.partyActions(),
		Rewards:   b.rewardActions(w),
		Scenes:    []domain.Page{b.dungeonPage(w)},
	}
}

func methodAction(method string, inputs ...domain.Field) domain.Action {
	return domain.Action{
		Label:   msg("method." + method),
		Detail:  msg("method." + method + "-detail"),
		Command: rulekit.CreateCommand(method),
		Inputs:  inputs,
	}
}

func (b *rulebook) creationMethods() []domain.Action {
	classes := messages.Pick("class", rulekit.OptionsOf(b.Classes))
	classes.Adds = rulekit.Adds(catalogueClasses)
	npc := methodAction(
		rulekit.MethodNPC,
		messages.NameInput(text.Name{}),
		classes,
		messages.Input("level", domain.NumberField, "1"),
		messages.CountInput(),
	)
	return []domain.Action{methodAction(rulekit.MethodGuided), methodAction(rulekit.MethodPaper), npc}
}

func (b *rulebook) quickFoeAction() domain.Action {
	template := defaultMonster()
	form := b.monsterForm(&template.monsterStats, &template.Morale)
	action := methodAction(rulekit.MethodFoe, messages.QuickFoeInputs(form)...)
	action.Rule = ruleMonster
	return action
}

func (b *rulebook) monsterTemplates() []domain.Action {
	var actions []domain.Action
	for _, m := range b.Monsters {
		actions = append(actions, domain.Action{
			Label: m.Name.Msg(),
			Detail: text.Dots(msg("note.hd", m.HD), msg("note.ac", m.AC), text.Of(writeBlows(m.Blows)),
				rulekit.MsgIf(!m.Appearing.IsZero(), msg("note.appearing", m.Appearing)),
			),
			Rule:    ruleMonster,
			Command: rulekit.CreateCommand(m.ID),
			Inputs:  []domain.Field{messages.CountInput(), messages.NameInput(m.Name)},
		})
	}
	return actions
}

// classTemplates make an NPC of each class.
func (b *rulebook) classTemplates() []domain.Action {
	var actions []domain.Action
	for _, c := range b.Classes {
		level := min(averageNPCLevel, c.MaxLevel)
		actions = append(actions, domain.Action{
			Label:   c.Name.Msg(),
			Detail:  msg("recruit.of-class", level),
			Rule:    ruleClass,
			Command: verbCreate.With(createArgs{Method: rulekit.MethodNPC, Class: c.ID, Level: strconv.Itoa(level)}),
			Inputs:  []domain.Field{messages.CountInput(), messages.NameInput(c.Name)},
		})
	}
	return actions
}

// chooseSaveAction asks which saving throw to roll.
func chooseSaveAction() domain.Action {
	var saves []domain.Option
	for _, s := range allSaves {
		saves = append(saves, domain.Option{ID: s.key(), Label: s.label(), Names: s.names()})
	}
	return verbCheck.Action(nobody, msg("action.save"), ruleSave, checkArgs{}, rulekit.Choices("check", saves))
}

func (b *rulebook) partyActions() []domain.Action {
	abilitiesAndSkills := slices.Concat(rulekit.OptionsOf(abilityStats), rulekit.OptionsOf(b.Skills))
	checks := []domain.Action{
		chooseSaveAction(),
		verbCheck.Action(
			nobody,
			msg("action.check"),
			ruleSkillCheck,
			checkArgs{},
			rulekit.Choices("check", abilitiesAndSkills),
		),
	}
	rare := append(nobody.restActions(), nobody.giveConditionAction())
	return slices.Concat(checks, nobody.hpActions(), rulekit.Rare(rare...))
}

func (b *rulebook) rewardActions(w *domain.World) []domain.Action {
	party := partyOf(w.Campaign)
	marching := b.marchingOrder(w)
	award := verbAwardXP.Action(nobody, msg("action.award"), ruleXPBonus, awardXPArgs{})
	return append(
		[]domain.Action{shareXPAction(party, b.sharersOfXP(w)), award},
		carriedLootActions(party, living(marching))...)
}

// shareXPAction starts from the unshared experience, with the living ticked.
func shareXPAction(party *partyState, people []person) domain.Action {
	monsters, treasure := party.unsharedTotals()
	args := shareXPArgs{Among: idsOf(living(people)), Monsters: monsters, Treasure: treasure}
	action := verbShareXP.Action(nobody, msg("action.share"), ruleExperience, args)
	action.Detail = msg("hint.share")
	action.Among = idsOf(people)
	if len(party.earnedXP()) > 0 {
		action.Primary = true
		action.Cost = msg("note.xp", monsters+treasure)
	}
	return action
}
