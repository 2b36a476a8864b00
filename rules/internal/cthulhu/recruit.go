package cthulhu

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
	statStep, skillStep                      = 2, 15
	weakestStat, strongestHuman, finestSkill = 3, 18, 90
)

// Christen names anyone but a beast.
func (System) Christen(s *domain.Step, who *domain.Character, lang text.Lang) string {
	if newGame(s).book.person(who).Beast {
		return ""
	}
	return rollName(s, who, lang, "human")
}

// Temper shifts STR, CON, DEX and POW, and the skills that were trained.
func (System) Temper(s *domain.Step, who *domain.Character, strength domain.Strength) {
	p := newGame(s).book.person(who)
	steps := strength.Steps()
	p.Damage = 0
	p.MagicSpent = 0
	p.Rested = 0
	p.Wounds = nil
	p.Conditions = nil
	p.Tally = tally{}
	p.Marks = nil
	p.Grown = nil
	p.Awards = nil
	p.Observed = false
	for _, own := range p.Skills {
		if own.trained() && !own.NoGrowth && p.written(own).Total() > 0 {
			p.setSkill(
				own,
				rulekit.ShiftWithin(p.chance(own).Total(), steps*skillStep, p.initial(own).Total(), finestSkill),
			)
		}
	}
	strongest := strongestHuman
	if p.Beast {
		strongest = rulekit.MaxNumber
	}
	for _, stat := range []stat{statSTR, statCON, statDEX, statPOW} {
		if n := p.Stats[stat]; n > 0 {
			p.Stats[stat] = rulekit.ShiftWithin(n, steps*statStep, weakestStat, strongest)
		}
	}
	if !p.Mindless {
		p.Sanity = p.startingSanity()
	}
}
