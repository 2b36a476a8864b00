package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p person) canFrenzy() bool { return p.hasTrait(traitFrenzy) || p.ranksIn(talentFrenzy) > 0 }

func (p person) beginFrenzy() []domain.Effect { return p.addCondition(frenzied, 1) }

// endFrenzy leaves p Fatigued.
func (p person) endFrenzy() []domain.Effect {
	if !p.has(frenzied) {
		return nil
	}
	return append(p.endConditions(frenzied), p.addCondition(fatigued, 1)...)
}

// withFrenzy adds the point of Strength Bonus that a Frenzy gives to damage.
func (p person) withFrenzy(terms domain.Terms) domain.Terms {
	if !p.has(frenzied) {
		return terms
	}
	return terms.With(frenzied.term(1, ruleFrenzy))
}

// frenzyRefusal is for anything but going for the nearest foe.
func (p person) frenzyRefusal() *domain.Refusal {
	if p.has(frenzied) {
		return refuse(ruleFrenzy, "must-go-for-nearest", p.Title())
	}
	return nil
}

// nearestFoes returns those of some foes who are nearest to p. With no map they are the
// ones that p is engaged with, or else all.
func (f fight) nearestFoes(p person, foes []person) []person {
	distance := func(foe person) int {
		if f.areEngaged(p, foe) {
			return 1
		}
		squares, isKnown := f.distance(p, foe)
		if !isKnown {
			return 2
		}
		return squares
	}
	nearest := rulekit.MaxNumber
	for _, foe := range foes {
		nearest = min(nearest, distance(foe))
	}
	return rulekit.Filter(foes, func(foe person) bool { return distance(foe) == nearest })
}

// frenzyTargetRefusal is for attacking any but the nearest foe in a Frenzy.
func (f fight) frenzyTargetRefusal(p, foe person) *domain.Refusal {
	if !p.has(frenzied) {
		return nil
	}
	nearest := f.nearestFoes(p, rulekit.Without(f.foesOf(p), person.isOut))
	if len(nearest) == 0 || includes(nearest, foe) {
		return nil
	}
	return p.frenzyRefusal()
}

const verbFrenzy rulekit.Verb[noArgs] = "warhammer:frenzy"

// frenzy spends the action on a Willpower check to enter a Frenzy. A beast at bay needs neither.
func (g *game) frenzy(p person, _ noArgs) error {
	f := g.fight()
	if f.isAtBay(p) {
		g.Log(p, ruleTemper, msg("at-bay", p.Title()), p.beginFrenzy()...)
		return nil
	}
	return g.takeAction(p, nil, func() {
		f.state(p).TriedFrenzy = true
		request := p.newCheck(ruleFrenzy, statWP).withAdvantage().asAction()
		request.title = msg("works-up-frenzy", p.Title())
		result := g.makeCheck(request)
		var effects []domain.Effect
		if result.succeeded() {
			effects = p.beginFrenzy()
		}
		g.Report(p, result.event(effects...))
	})
}

// advantageForFrenzy is what Fury needs for a Frenzy. With less it gives Hatred.
const advantageForFrenzy = 3

func (f fight) furyRefusal(p person) *domain.Refusal {
	if p.advantage() == 0 {
		return refuse(ruleFrenzy, "needs-advantage", p.Title(), 1)
	}
	return f.turnRefusal(p)
}

const verbFury rulekit.Verb[noArgs] = "warhammer:fury"

// fury spends all p's Advantage on a Frenzy, or on Hatred of its foes. It takes no time.
func (g *game) fury(p person, _ noArgs) error {
	if err := g.Allow(g.fight().furyRefusal(p)); err != nil {
		return err
	}
	isFrenzy := p.advantage() >= advantageForFrenzy
	effects := p.loseAllAdvantage()
	if isFrenzy {
		effects = slices.Concat(effects, p.beginFrenzy())
	} else {
		effects = slices.Concat(effects, p.turnOnAll(hatred))
	}
	g.Log(p, ruleFrenzy, p.Title(), effects...)
	return nil
}

// psychologyActions lists what p can do about Fear and Frenzy.
func (f fight) psychologyActions(p person) []domain.Action {
	var actions []domain.Action
	if f.canFaceFear(p) {
		face := barred(plainAction(p, verbFaceFear, "face-fear", ruleFear), f.turnRefusal(p))
		request := f.withDistraction(p.psychologyCheck(ruleFear, afraid.name()), false)
		face.Detail = text.Dots(msg("chance", request.terms.Total()), msg("to-go-nearer"))
		actions = append(actions, face)
	}
	switch {
	case p.has(frenzied):
		return actions
	case f.isAtBay(p):
		actions = append(actions, plainAction(p, verbFrenzy, "frenzy", ruleTemper))
	case p.canFrenzy():
		actions = append(actions, barred(plainAction(p, verbFrenzy, "frenzy", ruleFrenzy), f.actionRefusal(p)))
	}
	if p.hasTrait(traitFury) {
		fury := spending(barred(plainAction(p, verbFury, "fury", ruleFrenzy), f.furyRefusal(p)))
		fury.Cost = msg("all-advantage")
		actions = append(actions, fury)
	}
	return actions
}
