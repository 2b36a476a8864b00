package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// surpriseRanks are added to the round's actions, by the outcome of the surprise roll.
var surpriseRanks = map[domain.Outcome]int{
	domain.Critical: 0,
	domain.Special:  3,
	domain.Success:  6,
	domain.Failure:  ranksPerRound,
	domain.Fumble:   ranksPerRound,
}

// gradeSurprise reads one D100 against both a perception skill and POW, and takes the better.
func gradeSurprise(roll, chance, pow int) domain.Outcome {
	bySkill := gradeRoll(roll, chance)
	switch {
	case roll >= sureFailure:
		return domain.Failure
	case bySkill == domain.Critical || roll <= pow:
		return domain.Critical
	case bySkill == domain.Special || roll <= 3*pow:
		return domain.Special
	case bySkill == domain.Success || roll <= 5*pow:
		return domain.Success
	}
	return domain.Failure
}

type surpriseArgs struct {
	// Skill is Listen unless another is given.
	Skill string `from:"value" ask:"sense"`
}

const verbSurprise rulekit.Verb[surpriseArgs] = "runequest:surprise"

func (g *game) rollSurprise(f fight, p person, args surpriseArgs) error {
	pow := p.stat(statPOW)
	sense := p.skill(cmp.Or(args.Skill, skillListen))
	check := p.skillCheck(sense, ruleSurprise).withPurpose(p, msg("surprise"))
	check.Note = msg("surprise-note", pow, 3*pow, 5*pow)
	check.grade = func(roll, chance int) domain.Outcome { return gradeSurprise(roll, chance, pow) }
	result := g.askCheck(check)

	// A success by POW alone teaches nothing, and a result with no number may be one.
	withinSkill := result.Roll > 0 && gradeRoll(result.Roll, result.Terms.Total()).Succeeded()
	if !withinSkill {
		check.skill = skill{}
	}

	state := f.fighter(p)
	state.SurpriseRanks = surpriseRanks[result.Outcome]
	note := msg("late-by", state.SurpriseRanks)
	if state.losesRoundToSurprise() {
		note = msg("round-lost")
	}
	g.logCheck(p, check, result, rulekit.Reading(p, "", note, 0, 0))
	g.reschedule(f, p)
	return nil
}
