package warhammer

import (
	"math"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// counter is a kind of effect that changes one count in one of a sheet's tallies.
// Its data is how far the count moved, since its line may show other numbers:
// Wounds are shown as those left, and stored as those lost.
type counter = rulekit.Counter[person, int]

var (
	poolEffect       = newCounter("pool", func(s *sheet) *tally { return &s.Pools })
	conditionEffect  = newCounter("condition", func(s *sheet) *tally { return &s.Conditions })
	advanceEffect    = newCounter("advance", func(s *sheet) *tally { return &s.Advances })
	rankEffect       = newCounter("rank", func(s *sheet) *tally { return &s.Ranks })
	wearEffect       = newCounter("wear", func(s *sheet) *tally { return &s.Wear })
	unloadedEffect   = newCounter("unloaded", func(s *sheet) *tally { return &s.Unloaded })
	channelledEffect = newCounter("channelled", func(s *sheet) *tally { return &s.Channelled })
)

func newCounter(id string, tallyOf func(*sheet) *tally) counter {
	get := func(p person, key string) int { return (*tallyOf(p.sheet))[key] }
	return counter{
		ID:  id,
		Get: get,
		Set: func(p person, key string, n int) { rulekit.Put(tallyOf(p.sheet), key, n) },
		// A count stops at 0. One that is lower, such as the advances of a skill that
		// was typed in below its characteristic, goes no further down.
		Limits: func(p person, key string) (low, high int) { return min(get(p, key), 0), math.MaxInt },
		Moved:  func(change rulekit.Change[int]) int { return change.Data },
	}
}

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

// injuryEffect adds an injury.
var injuryEffect = rulekit.Kind[person, injury]{
	ID: "injury",
	Apply: func(p person, change *rulekit.Change[injury]) {
		p.Injuries = append(p.Injuries, change.Data)
	},
	Revert: func(p person, change rulekit.Change[injury]) {
		if at := slices.Index(p.Injuries, change.Data); at >= 0 {
			p.Injuries = slices.Delete(p.Injuries, at, at+1)
		}
	},
}

// healedInjury is an injury with its index in the sheet's list, which is not stored.
type healedInjury struct {
	injury
	index int
}

// healedInjuryEffect removes an injury.
var healedInjuryEffect = rulekit.Kind[person, healedInjury]{
	ID: "mended",
	Apply: func(p person, change *rulekit.Change[healedInjury]) {
		p.Injuries = slices.Delete(p.Injuries, change.Data.index, change.Data.index+1)
	},
	Revert: func(p person, change rulekit.Change[healedInjury]) {
		p.Injuries = append(p.Injuries, change.Data.injury)
	},
}

var sheetEffects = rulekit.Effects[person]{
	poolEffect,
	conditionEffect,
	advanceEffect,
	rankEffect,
	wearEffect,
	unloadedEffect,
	channelledEffect,
	careerEffect,
	grappleEffect,
	injuryEffect,
	healedInjuryEffect,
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

// Revert takes back an old effect.
func (System) Revert(s *domain.Step, e domain.Effect) {
	g := newGame(s)
	p := g.Person(e.Who)
	switch {
	case e.Kind == pursuitEffect.ID:
		rulekit.Effects[inPursuit]{pursuitEffect}.Revert(g.inPursuit(p), e)
	case e.Key == keyAdvantage && !g.keepsAdvantage(p):
		// The Advantage ended with its fight or pursuit.
	default:
		sheetEffects.Revert(p, e)
	}
}

// Reveal has nothing to do: no secret roll leaves a hidden mark on a sheet.
func (System) Reveal(*domain.Step, domain.Effect) {}

// changeCount adds an amount to one of p's counts. It returns no effect if the
// count did not move.
func (p person) changeCount(c counter, key string, label text.Msg, amount int) []domain.Effect {
	e := c.Add(p, key, label, amount)
	if e.To == e.From {
		return nil
	}
	return []domain.Effect{c.WithData(e, e.To-e.From)}
}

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
		effects[i] = rulekit.InLedger(e)
	}
	return effects
}
