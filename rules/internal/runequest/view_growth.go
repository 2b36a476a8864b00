package runequest

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Growth describes a character's experience rolls and other ways to improve.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := readPerson(w, c)
	view := domain.GrowthView{
		Rows:    p.growthRows(),
		AddMark: p.tickAction(),
		Blocks:  []domain.Block{{Actions: append(p.studyActions(), p.spendPOWActions()...)}},
	}
	if len(view.Rows) == 0 {
		view.Empty = msg("no-ticks")
	}
	// Notes are printed, and with only secret rows would give those away.
	if slices.ContainsFunc(view.Rows, func(row domain.GrowthRow) bool { return row.Audience != domain.Secret }) {
		view.Notes = []text.Msg{msg("unmodified")}
	}
	return view
}

// growthRows lists the experience rolls that have been made, and those still to make.
func (p person) growthRows() []domain.GrowthRow {
	var rows []domain.GrowthRow
	counts := map[string]int{}
	for _, made := range p.ExperienceRolls {
		counts[made.Skill]++
		row := p.newGrowthRow(made.Skill, counts[made.Skill])
		row.Why = made.Why
		row.Done = true
		row.Roll = made.Roll
		row.Gain = made.To - made.From
		row.From = made.From
		row.To = made.To
		rows = append(rows, row)
	}
	for _, t := range p.Ticks {
		for range min(t.Rolls, maxTickRolls) {
			counts[t.Skill]++
			rows = append(rows, p.tickRow(t, counts[t.Skill]))
		}
	}
	// A row keeps its place when it has been rolled.
	slices.SortStableFunc(rows, func(a, b domain.GrowthRow) int { return cmp.Compare(a.Key, b.Key) })
	return rows
}

// newGrowthRow begins a skill's row with that number, counting from 1.
func (p person) newGrowthRow(id string, number int) domain.GrowthRow {
	row := domain.GrowthRow{
		Key:      id,
		Label:    p.growthLabel(id),
		Rule:     ruleExperienceRoll,
		Formula:  msg("gain-formula"),
		HasCheck: true,
		Audience: domain.Everyone,
	}
	if number > 1 {
		row.Key += rowNumberMark + strconv.Itoa(number)
	}
	if id == string(statPOW) {
		row.Rule = rulePOWGain
		row.Formula = msg("pow-formula")
	}
	return row
}

func (p person) tickRow(t tick, number int) domain.GrowthRow {
	row := p.newGrowthRow(t.Skill, number)
	row.Why = text.Dots(t.label(), p.experienceCheck(t.Skill, row.Rule).Note)
	row.Early = !t.Due
	row.From = p.permanentValue(t.Skill)
	row.To = row.From
	row.Grow = verbGrow.For(p, growArgs{Row: row.Key})
	row.Settle = row.Grow
	if t.Secret {
		row.Audience = domain.Secret
	}
	return row
}

func (p person) tickAction() domain.Action {
	boxed := rulekit.Without(p.allSkills(), func(s skill) bool { return s.NoBox })
	options := append(rulekit.OptionsOf(boxed), statOptions(statPOW)...)
	skills := rulekit.ChoicesOrNew("skill", options, rulekit.Adds(listSkills))
	return verbTick.Action(p, msg("add-tick"), ruleExperienceTick, tickArgs{}, skills)
}

func (p person) studyActions() []domain.Action {
	options := append(rulekit.OptionsOf(p.shownSkills()), statOptions(statSTR, statCON, statDEX, statAPP)...)
	for i, o := range options {
		options[i].Detail = text.Dots(text.Of(p.permanentValue(o.ID)), msg("hours-short", p.studyHours(o.ID)))
	}
	subjects := rulekit.ChoicesOrNew("skill", options, rulekit.Adds(listSkills))
	return []domain.Action{
		verbStudy.Action(p, msg("training"), ruleTraining, studyArgs{Method: training}, subjects),
		verbStudy.Action(p, msg("research"), ruleTraining, studyArgs{Method: research}, subjects),
	}
}

func (p person) spendPOWActions() []domain.Action {
	var actions []domain.Action
	pow := rulekit.Adjust("points", func(f *domain.Field) { f.Label = statPOW.label() })

	if divine := rulekit.Filter(p.rules.Spells, func(s spell) bool { return s.Divine }); len(divine) > 0 {
		newDivine := domain.NewEntry{Catalogue: listSpells, Inputs: map[string]string{"divine": domain.On}}
		spells := rulekit.ChoicesOrNew("spell", rulekit.OptionsOf(divine), []domain.NewEntry{newDivine})
		sacrifice := verbSacrifice.Action(p, msg("sacrifice"), ruleRuneLevel, sacrificeArgs{POW: 1}, spells, pow)
		sacrifice.Spends = true
		actions = append(actions, sacrifice)
	}
	if len(p.Weapons) > 0 {
		weapons := rulekit.Choices("weapon", weaponOptions(p.Weapons))
		enchant := verbEnchant.Action(p, msg("enchant"), ruleRuneLevel, enchantArgs{POW: 1}, weapons, pow)
		enchant.Spends = true
		actions = append(actions, enchant)
	}
	return rulekit.Rare(append(actions, p.enchantActions()...)...)
}

func weaponOptions(weapons []ownWeapon) []domain.Option {
	options := make([]domain.Option, len(weapons))
	for i := range weapons {
		options[i] = weapons[i].option()
	}
	return options
}
