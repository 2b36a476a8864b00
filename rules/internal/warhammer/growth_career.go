package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The XP for a change of career or level. The second two are added to the first.
const (
	careerChangeCost    = 100
	incompleteLevelCost = 100
	otherClassCost      = 100
)

// A level is complete with advancesPerLevel for each level so far, in all its
// characteristics and in skillsToComplete of its skills, and one of its talents.
const (
	advancesPerLevel = 5
	skillsToComplete = 8
)

// careerPosition is a level of a career.
type careerPosition struct {
	Career career `json:"career"`
	Level  int    `json:"level"`
}

func (p person) careerPosition() careerPosition {
	return careerPosition{Career: p.Career, Level: p.Level}
}

// describe is "Soldier 2". A template has no level.
func (c careerPosition) describe() text.Msg {
	if c.Level == 0 {
		return c.Career.Name.Msg()
	}
	return text.Join(" ", c.Career.Name.Msg(), text.Of(c.Level))
}

func (p person) careerAndLevel() text.Msg { return p.careerPosition().describe() }

// isBarredFrom reports whether p has a species that cannot take a career.
func (p person) isBarredFrom(c career) bool { return p.Species.ID != "" && !c.isOpenTo(p.Species) }

// lists reports whether the level names a characteristic or a skill.
func (l careerLevel) lists(key string) bool { return l.Stats.has(key) || l.Skills.has(key) }

// canAdvance also takes the specialities that the level leaves open.
func (l careerLevel) canAdvance(key string) bool {
	group := groupOf(key)
	return l.lists(key) || l.Open.has(group) || l.Skills.has(group)
}

// offersTalent takes any speciality of a talent that the level names without one.
func (l careerLevel) offersTalent(id string) bool {
	return l.Talents.has(id) || l.Talents.has(groupOf(id))
}

// careerOffers returns the characteristics and skills of all p's levels so far,
// and the talents of only the present one.
func (p person) careerOffers() careerLevel {
	var offered careerLevel
	for _, level := range p.Career.Levels[:p.Level] {
		offered.Stats = offered.Stats.with(level.Stats.all()...)
		offered.Skills = offered.Skills.with(level.Skills.all()...)
		offered.Open = offered.Open.with(level.Open.all()...)
		offered.Talents = level.Talents
	}
	return offered
}

// missingForLevel lists what keeps p's level from being complete.
func (p person) missingForLevel() []text.Msg {
	offered := p.careerOffers()
	needed := advancesPerLevel * p.Level
	var missing []text.Msg
	for _, key := range offered.Stats.all() {
		if p.Advances[key] < needed {
			missing = append(missing, msg("progress", statLabel(key), p.Advances[key], needed))
		}
	}
	trained := rulekit.Filter(
		p.Skills,
		func(s skill) bool { return offered.canAdvance(s.ID) && p.Advances[s.ID] >= needed },
	)
	if len(trained) < skillsToComplete {
		missing = append(missing, msg("progress", msg("skills-at", needed), len(trained), skillsToComplete))
	}
	if !slices.ContainsFunc(p.Talents, func(t talent) bool { return offered.offersTalent(t.ID) && p.Ranks[t.ID] > 0 }) {
		missing = append(missing, msg("one-talent"))
	}
	return missing
}

// careerChange is a move to the next level of a character's own career, or to the
// first of another.
type careerChange struct {
	to      careerPosition
	cost    domain.Terms
	refusal *domain.Refusal
}

// careerChange is given p's missingForLevel.
func (p person) careerChange(to career, missing []text.Msg) careerChange {
	isComplete := p.Level > 0 && len(missing) == 0
	cost := domain.Terms{term(careerChangeCost, ruleCareer, "cost")}
	if !isComplete {
		cost = append(cost, term(incompleteLevelCost, ruleCareer, "incomplete"))
	}

	level := 1
	var refusal *domain.Refusal
	if to.ID == p.Career.ID {
		level = min(p.Level+1, careerLevels)
		if !isComplete {
			refusal = refuse(ruleCareer, "level-incomplete", text.List(missing...))
		}
	} else {
		if to.Class != p.Career.Class {
			cost = append(cost, term(otherClassCost, ruleCareer, "other-class"))
		}
		if p.isBarredFrom(to) {
			refusal = refuse(ruleCareer, "warning.closed-career", to.Name, p.Species.Name)
		}
	}
	return careerChange{
		to:      careerPosition{Career: to, Level: level},
		cost:    cost,
		refusal: firstRefusal(refusal, p.costRefusal(cost)),
	}
}

const verbChangeCareer rulekit.Verb[changeCareerArgs] = "warhammer:career"

type changeCareerArgs struct {
	// Career is the one that the command is for, unless that is Picked in a form.
	Career string `from:"item"`
	Picked string `input:"picked"`
}

func (g *game) changeCareer(p person, args changeCareerArgs) error {
	id := cmp.Or(args.Career, args.Picked)
	to, isListed := p.rules.Careers.Find(id)
	if !isListed {
		if id == "" || id != p.Career.ID {
			return text.Fail("catalogue.no-entry", id)
		}
		to = p.Career
	}
	change := p.careerChange(to, p.missingForLevel())
	if err := g.Allow(change.refusal); err != nil {
		return err
	}
	effects := []domain.Effect{rulekit.InLedger(careerEffect.Put(p, "", change.to.describe(), change.to))}
	effects = append(effects, p.spendXP(change.cost.Total())...)
	g.Report(p, domain.Event{
		Rule:    ruleCareer,
		Head:    msg("buys", p.Title(), change.to.describe(), change.cost.Total()),
		Terms:   change.cost,
		Effects: effects,
	})
	return nil
}
