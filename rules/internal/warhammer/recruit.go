package warhammer

import (
	_ "embed" // for the names

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleCharacteristics)

// What a step of strength adds, and the least that a characteristic falls to.
const statStep, skillStep, weakestStat = 5, 5, 5

// Christen names anyone who can shoot, which no animal or mindless thing can.
func (System) Christen(s *domain.Step, who *domain.Character, lang text.Lang) string {
	p := openBook(s.Before.Campaign).person(who)
	if p.Initial[statBS] == 0 || sizeFactors[p.Size] > 0 {
		return ""
	}
	return rollName(s, who, lang, p.Career.ID, p.Species.ID, "human")
}

// Temper gives advances in the characteristics and the skills that were learnt,
// or for the weak takes as much away. A catalogue's template has a kind's usual
// characteristics, so an individual's are first rolled round them.
func (System) Temper(s *domain.Step, who *domain.Character, strength domain.Strength) {
	p := openBook(s.Before.Campaign).person(who)
	steps := strength.Steps()
	p.Conditions = nil
	p.Injuries = nil
	p.Clocks = nil
	p.Wear = nil
	p.Unloaded = nil
	p.Channelled = nil
	p.Grappling = ""
	delete(p.Pools, keyWounds)
	delete(p.Pools, keyAdvantage)
	_, usual := p.book.Templates.Find(s.Command.Item)
	for _, stat := range stats {
		if p.Initial[stat] == 0 {
			continue
		}
		by := min(steps, 0) * statStep
		if usual {
			by += rulekit.Roll(s, rulekit.Ask(who, ruleCharacteristics, text.Of(stat)), dice.D(2, 10)) - usualOf2D10
		}
		p.Initial[stat] = rulekit.ShiftWithin(p.Initial[stat], by, weakestStat, rulekit.MaxNumber)
		rulekit.Put(&p.Advances, stat, p.Advances[stat]+max(steps, 0)*statStep)
	}
	for _, skill := range p.Skills {
		if advances := p.Advances[skill.ID]; advances > 0 {
			// An advanced skill cannot be used without one advance.
			p.Advances[skill.ID] = rulekit.ShiftWithin(advances, steps*skillStep, 1, rulekit.MaxNumber)
		}
	}
}

const usualOf2D10 = 11
