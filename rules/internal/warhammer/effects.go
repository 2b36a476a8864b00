package warhammer

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// careerEffect moves a character to a level of a career.
var careerEffect = rulekit.Slot[person, careerPosition]{
	ID: "career",
	Swap: func(p person, _ string, next careerPosition) careerPosition {
		old := p.careerPosition()
		p.Career = next.Career
		p.Level = next.Level
		return old
	},
}

// grappleEffect sets whom a character is grappling with.
var grappleEffect = rulekit.Slot[person, domain.ID]{
	ID: "grapple",
	Swap: func(p person, _ string, other domain.ID) domain.ID {
		old := p.Grappling
		p.Grappling = other
		return old
	},
}

// wieldEffect sets the weapon in hand.
var wieldEffect = rulekit.Slot[person, string]{
	ID: "wielded",
	Swap: func(p person, _, weaponID string) string {
		old := p.Wielded
		p.Wielded = weaponID
		return old
	},
}

// injuryEffect counts the injuries that are alike. Its key is the injury's.
var injuryEffect = counter{
	ID: "injuries",
	Get: func(p person, key string) int {
		return len(rulekit.Filter(p.Injuries, func(i injury) bool { return i.key() == key }))
	},
	Set:    person.setInjuryCount,
	Limits: func(person, string) (low, high int) { return 0, math.MaxInt },
	Moved:  countMoved,
	Before: countBefore,
}

// The first release journalled an injury and its healing as these.
var (
	oldInjuryEffect = rulekit.Kind[person, injury]{
		ID: "injury",
		Revert: func(p person, change rulekit.Change[injury]) {
			if at := slices.Index(p.Injuries, change.Data); at >= 0 {
				p.Injuries = slices.Delete(p.Injuries, at, at+1)
			}
		},
	}
	oldHealedInjuryEffect = rulekit.Kind[person, injury]{
		ID:     "mended",
		Revert: func(p person, change rulekit.Change[injury]) { p.Injuries = append(p.Injuries, change.Data) },
	}
)

var sheetEffects = rulekit.Effects[person]{
	poolEffect,
	purse.Effect(),
	conditionEffect,
	advanceEffect,
	rankEffect,
	initialEffect,
	wearEffect,
	unloadedEffect,
	channelledEffect,
	dispellingEffect,
	ingredientEffect,
	spellEffect,
	prayerEffect,
	careerEffect,
	mutationEffect,
	diseaseEffect,
	openTaskEffect,
	taskSLEffect,
	resistedEffect,
	grappleEffect,
	injuryEffect,
	healedEffect,
	careEffect,
	roundsEffect,
	wieldEffect,
	psychologyEffect,
	conditionStrengthEffect,
	oldInjuryEffect,
	oldHealedInjuryEffect,
}

// pursuitChange records what one line did to the pursuit.
type pursuitChange struct {
	Distance int       `json:"by,omitempty"`
	Rounds   int       `json:"rounds,omitempty"`
	Caught   domain.ID `json:"caught,omitempty"`
}

// inPursuit is a character with the campaign's pursuit. A change to the pursuit
// is journalled under a character, but is not kept on any sheet.
type inPursuit struct {
	rulekit.Actor
	pursuit *pursuit
}

// pursuitEffect moves the pursuit on.
var pursuitEffect = rulekit.Kind[inPursuit, pursuitChange]{
	ID: "pursuit",
	Apply: func(p inPursuit, change *rulekit.Change[pursuitChange]) {
		change.From = p.pursuit.Distance
		p.pursuit.apply(change.Data)
		change.To = p.pursuit.Distance
	},
	Revert: func(p inPursuit, change rulekit.Change[pursuitChange]) { p.pursuit.revert(change.Data) },
}

// Revert takes back an old effect, and leaves whatever came later.
func (system System) Revert(s *domain.Step, e domain.Effect) { system.Amend(s, domain.Reverting(e)) }

// Amend voids an old effect, or puts a corrected one in its place.
func (System) Amend(s *domain.Step, a domain.Amendment) {
	if possession.IsEffect(a.Effect()) {
		possessions.Amend(s, a)
		return
	}
	g := newGame(s)
	e := a.Effect()
	p := g.Person(e.Who)
	p.bearer().Amend(a)
	switch {
	case e.Kind == pursuitEffect.ID:
		rulekit.Effects[inPursuit]{pursuitEffect}.Amend(g.inPursuit(p), a)
	case !slices.ContainsFunc(a.History, cannotBeRecounted):
		sheetEffects.Amend(p, a)
	case e.Key == keyAdvantage && !g.keepsAdvantage(p):
		// The Advantage ended with its fight, which the first release did not journal.
	default:
		sheetEffects.Amend(p, domain.Amendment{History: a.History[a.At : a.At+1]})
	}
}

// cannotBeRecounted reports whether an effect is a count's from the first release,
// which does not say what the count was.
func cannotBeRecounted(e domain.PastEffect) bool { return isBareNumber(e.Data) && e.Key != keyWounds }

// Reveal has nothing to do: no secret roll leaves a hidden mark on a sheet.
func (System) Reveal(*domain.Step, domain.Effect) {}

// changePool adds an amount to a pool. Fate and Resilience do not come back, so
// their changes go in the ledger.
func (p person) changePool(key string, amount int) []domain.Effect {
	effects := p.changeCount(poolEffect, key, poolName(key), amount)
	if key == keyFate || key == keyResilience {
		return inLedger(effects)
	}
	return effects
}

// withNumbers makes effects show other numbers than those of their counts.
func withNumbers(effects []domain.Effect, from, to int) []domain.Effect {
	for i := range effects {
		effects[i].From = from
		effects[i].To = to
	}
	return effects
}

// withName puts p's name in effects that stand on a line about two people.
func (p person) withName(effects []domain.Effect) []domain.Effect {
	for i := range effects {
		effects[i].Label = msg("whose", p.Title(), effects[i].Label)
	}
	return effects
}

func inLedger(effects []domain.Effect) []domain.Effect {
	for i, e := range effects {
		effects[i].Ledger = !e.Said
	}
	return effects
}
