package runequest

import (
	_ "embed" // for the names

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

//go:embed names.toml
var nameLists string

var rollName = rulekit.NewNameRoller(nameLists, ruleCharacteristics)

// What a step of strength adds, and where it stops.
const (
	statStep, skillStep       = 2, 15
	weakestStat, poorestSkill = 3, 5
)

// Christen names anyone but a beast, in the manner of their species.
func (System) Christen(s *domain.Step, who *domain.Character, lang text.Lang) string {
	if p := newGame(s).book.person(who); !p.beast() {
		return rollName(s, who, lang, p.Species, human)
	}
	return ""
}

// Temper shifts CON and POW, and the skills that were trained. STR and DEX only
// rise, so that the weak can still wield their weapons.
func (System) Temper(s *domain.Step, who *domain.Character, strength domain.Strength) {
	p := newGame(s).book.person(who)
	steps := strength.Steps()
	p.MagicSpent = 0
	p.Tired = 0
	p.Rested = 0
	p.Wounds = nil
	p.Conditions = nil
	p.Running = nil
	p.Tasks = nil
	p.Ticks = nil
	p.Grown = nil
	for i := range p.Arms {
		p.Arms[i].Lost = 0
	}
	p.shiftStat(statCON, steps*statStep)
	p.shiftStat(statPOW, steps*statStep)
	p.shiftStat(statSTR, max(steps, 0)*statStep)
	p.shiftStat(statDEX, max(steps, 0)*statStep)
	for _, skill := range p.allSkills() {
		if written := p.written(skill).Total(); written > 0 && p.Ratings[skill.ID] != (rating{}) {
			p.write(skill, rulekit.ShiftWithin(written, steps*skillStep, max(skill.Base, poorestSkill), largest))
		}
	}
}

func (p person) shiftStat(s stat, by int) {
	strongest := largest
	if !p.beast() {
		strongest = p.statDice(s).Max()
	}
	if n := p.natural(s); n > 0 {
		rulekit.Put(&p.Stats, s, p.Stats[s]+rulekit.ShiftWithin(n, by, weakestStat, strongest)-n)
	}
}
