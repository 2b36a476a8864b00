package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// lifePage has what changes between fights, over a campaign.
func (p person) lifePage(w *domain.World) domain.Page {
	first := []domain.Block{p.statusBlock()}
	if p.IsPlayer() {
		first = append(first, p.ambitionsBlock(w))
	}
	return domain.Page{
		Title:   msg("page.life"),
		Columns: [][]domain.Block{first, {p.corruptionBlock(), p.diseasesBlock(), p.tasksBlock()}},
	}
}

// lifeActions are those that the card offers.
func (p person) lifeActions() []domain.Action {
	var actions []domain.Action
	for _, t := range p.openTasks() {
		actions = append(actions, p.goOnAction(t, msg("action.go-on-with", p.describeTask(t))))
	}
	actions = append(actions, p.extendAction(), p.rules.exposeAction(p), p.rules.riskDiseaseAction(p))
	return append(actions, p.cureActions()...)
}

// partyLifeActions are for whichever characters the GM picks.
func (c *catalogues) partyLifeActions() []domain.Action {
	earn := verbEarn.Action(nobody, actionLabel("earn"), ruleIncome, earnArgs{}, rulekit.Fixed("skill"))
	return rulekit.Rare(c.exposeAction(nobody), corruptAction(nobody, "1"), c.riskDiseaseAction(nobody), earn)
}

// lifeForm has the fields that verbEditProfile stores besides the profile's.
func (p person) lifeForm() rulekit.Form {
	byCareer := domain.Option{Label: msg("status-by-career")}
	options := slices.Insert(rulekit.LabelledOptions(messages, "tier.", tiers...), 0, byCareer)
	return append(p.ambitionsForm(),
		choiceField(fieldOwnTier, &p.OwnStatus.Tier, options),
		messages.Number(fieldStanding, &p.OwnStatus.Standing, 0, maxStanding),
	)
}

const (
	fieldOwnTier  = "own-tier"
	fieldStanding = "standing"
)

func (p person) lifeFields(keys ...string) []domain.Field {
	return p.lifeForm().Fields(verbEditProfile.For(p, rulekit.EditArgs{}), keys...)
}

func (p person) statusBlock() domain.Block {
	status := p.socialStatus()
	block := domain.Block{Title: msg("block.status"), Fields: p.lifeFields(fieldOwnTier)}
	if p.OwnStatus.Tier != "" {
		block.Fields = p.lifeFields(fieldOwnTier, fieldStanding)
	}
	if status.Tier == "" {
		return block
	}
	block.Tiles = []domain.Value{
		{Key: "status", Label: msg("term.status"), Number: status.Standing, Text: status.describe(), Rule: ruleStatus},
	}
	income := p.skill(p.incomeSkill())
	skills := rulekit.Without(p.shownSkills(), func(s skill) bool { return s.ID == income.ID })
	choices := rulekit.Choices("skill", slices.Concat([]domain.Option{income.Option()}, rulekit.OptionsOf(skills)))
	block.Actions = []domain.Action{
		verbEarn.Action(p, actionLabel("earn"), ruleIncome, earnArgs{Skill: income.ID}, choices),
	}
	if status.lowered() != status {
		below := verbLiveAWeek.Action(p, actionLabel("live-below"), ruleStatus, liveArgs{Standing: -1})
		block.Actions = append(block.Actions, below)
	}
	if p.Pools[keyStandingLost] > 0 {
		up := verbLiveAWeek.Action(p, actionLabel("live-up"), ruleStatus, liveArgs{Standing: 1})
		block.Actions = append(block.Actions, up)
	}
	return block
}

func (p person) ambitionsBlock(w *domain.World) domain.Block {
	shared := campaignStateOf(w.Campaign).ambitionsForm().Fields(verbEditPartyAmbitions.With(rulekit.EditArgs{}))
	block := domain.Block{
		Title:   msg("block.ambitions"),
		Fields:  append(p.lifeFields(string(ownShortAmbition), string(ownLongAmbition)), shared...),
		Actions: []domain.Action{achieveAction(p, ownShortAmbition, ownLongAmbition)},
	}
	retire := verbRetire.Action(p, actionLabel("retire"), ruleAmbitions, targetArgs{})
	retire.Detail = msg("successor-gets", p.xpForSuccessor())
	for _, other := range w.Players() {
		if other.ID != p.ID && other.InPlay() {
			retire.Targets = append(retire.Targets, domain.Target{Who: other.ID})
		}
	}
	if len(retire.Targets) > 0 {
		block.Actions = append(block.Actions, rulekit.Rare(retire)...)
	}
	return block
}

func achieveAction(p person, kinds ...ambitionKind) domain.Action {
	var options []domain.Option
	for _, kind := range kinds {
		options = append(
			options,
			domain.Option{ID: string(kind), Label: kind.label(), Detail: msg("xp", ambitionXP[kind])},
		)
	}
	args := achieveArgs{Ambition: kinds[0]}
	return verbAchieve.Action(p, actionLabel("achieve"), ruleAmbitions, args, rulekit.Choices("ambition", options))
}

func (p person) extendAction() domain.Action {
	const usualGoal = 5
	args := task{Skill: skillAthletics, Goal: usualGoal}
	return verbExtend.Action(p, actionLabel("extend"), ruleExtended, args, p.skillChoices(), difficultyChoices())
}

func (p person) goOnAction(t task, label text.Msg) domain.Action {
	return domain.Action{Label: label, Rule: ruleExtended, Command: verbExtend.For(p, t)}
}

func (p person) tasksBlock() domain.Block {
	block := domain.Block{
		Title:   msg("block.tasks"),
		Empty:   msg("no-injuries"),
		Actions: []domain.Action{p.extendAction()},
	}
	for _, t := range p.openTasks() {
		drop := verbDropTask.Action(p, actionLabel("drop-task"), ruleExtended, dropTaskArgs{Key: t.key()})
		drop.Rare = true
		block.Rows = append(block.Rows, domain.Row{
			Cells:   textCells(p.taskName(t), msg("levels-of-goal", p.TaskSL[t.key()], t.Goal)),
			Actions: []domain.Action{p.goOnAction(t, actionLabel("go-on")), drop},
		})
	}
	return block
}
