package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

const (
	// pointsToBuy are shared among the characteristics when none is rolled.
	pointsToBuy = 80
	// pointsToAdd go on rolled characteristics, as far as maxStatTotal.
	pointsToAdd  = 6
	maxStatTotal = 91
	// maxChosenStat is the most that points can make of one characteristic.
	maxChosenStat = 18
	// quickPointsPerYear are the free skill points of the quick method.
	quickPointsPerYear = 30
)

func (p person) statBudget() domain.Budget {
	rolled := p.Creation.Rolled.sum()
	terms := domain.Terms{term(rolled, ruleCharacteristics, "rolled")}
	switch p.Creation.StatMethod {
	case statsBought:
		terms = domain.Terms{{Amount: pointsToBuy}}
	case statsRolledPlusSix:
		terms = terms.With(domain.Term{Amount: pointsToAdd})
		terms = terms.With(atMost(max(maxStatTotal, rolled)))
	case statsRolled:
	}
	return domain.Budget{
		Label: msg("budget.stats"),
		Rule:  ruleCharacteristics,
		Spent: p.Stats.sum(),
		Terms: terms,
	}
}

// skillBudget counts free skill points, of which only the quick method has any.
func (p person) skillBudget() domain.Budget {
	budget := domain.Budget{Label: msg("budget.skills"), Rule: rulePreviousExperience, Terms: domain.Terms{{Amount: 0}}}
	if p.Creation.Quick {
		years := term(p.yearsOfExperience(), rulePreviousExperience, "years")
		budget.Terms = domain.Terms{years, times(quickPointsPerYear)}
	}
	for _, added := range p.Ratings {
		budget.Spent += added.Given
	}
	return budget
}

func (p person) spiritBudget() domain.Budget {
	years := p.yearsOfExperience()
	terms := termsOf(
		term(p.Creation.SpiritPoints, rulePreviousExperience, "rolled"),
		term(rulekit.DivUp(years, 10), rulePreviousExperience, "previous"),
	)
	if p.isInitiate() {
		terms = terms.With(namedTerm(years/5, rulePreviousExperience, msg("standing.initiate")))
	}
	return domain.Budget{
		Label: msg("budget.spirit"),
		Rule:  rulePreviousExperience,
		Spent: p.spiritPoints(),
		Terms: terms,
	}
}

// statLimits returns the lowest and the highest that a guided draft's characteristic may be.
func (p person) statLimits(s stat) (low, high int) {
	rolled := p.Creation.Rolled.get(s)
	method := p.Creation.StatMethod
	switch {
	case method == statsRolledPlusSix:
		return rolled, max(rolled, maxChosenStat)
	case method == statsBought && (s == statSIZ || s == statINT):
		return 8, maxChosenStat
	case method == statsBought:
		return 6, maxChosenStat
	case rolled == 0:
		// It was rolled elsewhere, and typed in.
		return p.statDice(s).Min(), p.statDice(s).Max()
	}
	return rolled, rolled
}

func creationWarning(rule domain.RuleID, id string, args ...any) domain.Refusal {
	return *messages.Refuse(rule, "warn."+id, args...)
}

// brokenLimits lists where a draft departs from the rules.
func (p person) brokenLimits() []domain.Refusal {
	var broken []domain.Refusal
	if p.spiritPoints() > p.naturalStat(statINT) {
		broken = append(broken, creationWarning(ruleSpells, "memory", p.naturalStat(statINT)))
	}
	if !p.isGuided() {
		return broken
	}
	if slices.ContainsFunc(allStats, func(s stat) bool { return !p.hasStat(s) }) {
		return append(broken, creationWarning(ruleCharacteristics, "no-stats"))
	}
	return slices.Concat(broken, p.brokenStatLimits(), p.brokenBudgets(), p.brokenSkillLimits())
}

func (p person) brokenStatLimits() []domain.Refusal {
	var broken []domain.Refusal
	for _, s := range allStats {
		low, high := p.statLimits(s)
		if p.Stats.get(s) < low || p.Stats.get(s) > high {
			broken = append(broken, creationWarning(ruleCharacteristics, "stat", string(s), low, high))
		}
	}
	return broken
}

// budgets lists the points that a guided draft has to spend.
func (p person) budgets() []domain.Budget {
	var budgets []domain.Budget
	// Characteristics that were rolled elsewhere have no total to keep to.
	if p.Creation.StatMethod == statsBought || !p.Creation.Rolled.isEmpty() {
		budgets = append(budgets, p.statBudget())
	}
	return append(budgets, p.skillBudget(), p.spiritBudget())
}

func (p person) brokenBudgets() []domain.Refusal {
	var broken []domain.Refusal
	for _, budget := range p.budgets() {
		if over := budget.Spent - budget.Terms.Total(); over > 0 {
			broken = append(broken, creationWarning(budget.Rule, "over", budget.Label, over))
		}
	}
	return broken
}

// brokenSkillLimits lists the skills that are over the caps of the quick method.
func (p person) brokenSkillLimits() []domain.Refusal {
	if !p.Creation.Quick {
		return nil
	}
	var broken []domain.Refusal
	for _, s := range p.allSkills() {
		limit := maxTrainedSkill
		if s.NoBox {
			limit = 100
		}
		if p.writtenSkill(s) > limit {
			broken = append(broken, creationWarning(rulePreviousExperience, "cap", s.Name, limit))
		}
	}
	return broken
}
