package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// The keys of the two budgets of skill points.
const (
	keyOccupationPoints = "occupation-points"
	keyHobbyPoints      = "hobby-points"
)

func isBudget(key string) bool { return key == keyOccupationPoints || key == keyHobbyPoints }

// allowance explains how many points a budget holds.
func (p person) allowance(key string) domain.Terms {
	if key == keyOccupationPoints {
		return p.withAdjustments(key, p.times(statEDU, 20, ruleSkillPoints))
	}
	terms := p.times(statINT, 10, ruleSkillPoints)
	for _, t := range p.kept() {
		terms = terms.With(domain.Term{Amount: t.Points, Label: t.Name.Msg(), Rule: ruleTraits})
	}
	return p.withAdjustments(key, terms)
}

func (p person) budget(key string) domain.Budget {
	b := domain.Budget{Label: msg("sheet." + key), Rule: ruleSkillPoints, Terms: p.allowance(key)}
	for _, s := range p.Skills {
		if key == keyOccupationPoints {
			b.Spent += s.Occupation
		} else {
			b.Spent += s.Hobby
		}
	}
	return b
}

func tallyBudget(label string, rule domain.RuleID, spent, allowed int) domain.Budget {
	return domain.Budget{
		Label: msg("make." + label),
		Rule:  rule,
		Spent: spent,
		Terms: domain.Terms{{Amount: allowed, Rule: rule}},
	}
}

// lists reports whether s is one of the occupation's own skills. English is
// another language like any other.
func (o occupation) lists(s skill) bool {
	return slices.Contains(o.Skills, s.ID) || (s.ID == skillEnglish && slices.Contains(o.Skills, skillOtherLanguage))
}

// freePicks are the other skills that have occupation points. Nobody has to
// declare them: spending the points is the choice.
func (p person) freePicks() []skill {
	return slices.DeleteFunc(slices.Clone(p.Skills), func(s skill) bool {
		return s.Occupation == 0 || p.Occupation.lists(s)
	})
}

// overCap reports whether points have taken s past the cap. An initial value
// may stand above it.
func (p person) overCap(s skill) bool { return s.trained() && p.written(s).Total() > p.book.skillCap }

// brokenLimits lists the creation rules that a guided draft breaks.
func (p person) brokenLimits() []domain.Refusal {
	if !p.Making.Guided {
		return nil
	}
	var broken []domain.Refusal
	p.checkLimits(func(rule domain.RuleID, id string, args ...any) {
		broken = append(broken, domain.Refusal{Rule: rule, Why: msg("limit."+id, args...), Final: p.book.strict})
	})
	return broken
}

type objection func(rule domain.RuleID, id string, args ...any)

func (p person) checkLimits(object objection) {
	var missing []text.Msg
	for _, s := range stats {
		if n, rolled := p.Stats[s]; !rolled {
			missing = append(missing, text.Of(s))
		} else if !s.canRoll(n) && !slices.ContainsFunc(p.Overrides, waivedShift) {
			object(ruleCharacteristics, "range", s, n, s.dice().Min(), s.dice().Max())
		}
	}
	if missing != nil {
		object(ruleCharacteristics, "unrolled", text.List(missing...))
	}
	if p.Making.Retyped {
		object(ruleReroll, "retyped")
	}
	if p.Age > 0 && p.Age < p.youngest() {
		object(ruleAge, "too-young", p.Age, p.youngest())
	}
	if p.frailtyTaken() != p.frailty() {
		object(ruleAge, "frailty", p.frailty(), p.frailtyTaken())
	}
	if len(p.kept()) > mostTraits {
		object(ruleTraits, "traits", len(p.kept()), mostTraits)
	}
	p.checkSkills(object)
}

func (p person) checkSkills(object objection) {
	for _, key := range []string{keyOccupationPoints, keyHobbyPoints} {
		if b := p.budget(key); b.Spent > b.Terms.Total() {
			object(ruleSkillPoints, "overspent", b.Label, b.Spent-b.Terms.Total())
		}
	}
	var picks []text.Msg
	for _, s := range p.freePicks() {
		picks = append(picks, s.label())
		if len(p.Occupation.From) > 0 && !slices.Contains(p.Occupation.From, s.ID) {
			object(ruleSkillPoints, "not-a-pick", s.label(), p.Occupation.Name)
		}
	}
	if p.Occupation.ID == "" && picks != nil {
		object(ruleSkillPoints, "no-occupation")
	} else if len(picks) > p.Occupation.Picks {
		object(ruleSkillPoints, "picks", p.Occupation.Picks, text.List(picks...))
	}
	for _, s := range p.Skills {
		if s.ID == skillMythos && s.trained() {
			object(ruleSkillPoints, "mythos", s.label())
		}
		if p.overCap(s) {
			object(ruleSkillCap, "cap", s.label(), p.written(s).Total(), p.book.skillCap)
		}
	}
}
