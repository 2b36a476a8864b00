package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The kinds of effect. Those on the first two lines change a tally, and carry
// the difference.
const (
	kindPool, kindCondition, kindAdvance, kindRank = "pool", "condition", "advance", "rank"
	kindWear, kindUnloaded, kindChannelled         = "wear", "unloaded", "channelled"

	kindInjury, kindMended, kindCareer = "injury", "mended", "career"
	kindGrapple, kindPursuit           = "grapple", "pursuit"
)

func (s *sheet) tally(kind string) *tally {
	switch kind {
	case kindPool:
		return &s.Pools
	case kindCondition:
		return &s.Conditions
	case kindAdvance:
		return &s.Advances
	case kindRank:
		return &s.Ranks
	case kindWear:
		return &s.Wear
	case kindUnloaded:
		return &s.Unloaded
	case kindChannelled:
		return &s.Channelled
	}
	return nil
}

// change adds to a count, stopping at 0, and describes what happened, if
// anything did.
func (p person) change(kind, key string, label text.Msg, by int) []domain.Effect {
	counts := p.tally(kind)
	from := (*counts)[key]
	to := from + lowering(from, -by, 0) + max(by, 0)
	if to == from {
		return nil
	}
	rulekit.Put(counts, key, to)
	return []domain.Effect{
		rulekit.WithData(domain.Effect{Who: p.ID, Kind: kind, Key: key, Label: label, From: from, To: to}, to-from),
	}
}

// shown gives effects the numbers that the table thinks in.
func shown(effects []domain.Effect, from, to int) []domain.Effect {
	for i := range effects {
		effects[i].From, effects[i].To = from, to
	}
	return effects
}

// whose names p in effects that stand on a line about two people.
func (p person) whose(effects []domain.Effect) []domain.Effect {
	for i := range effects {
		effects[i].Label = say.Msg("whose", p.Title(), effects[i].Label)
	}
	return effects
}

func inLedger(effects []domain.Effect, chart bool) []domain.Effect {
	for i := range effects {
		effects[i].Ledger, effects[i].Chart = true, chart
	}
	return effects
}

// gain adds to a pool. What is spent for good goes in the ledger.
func (p person) gain(key string, by int) []domain.Effect {
	effects := p.change(kindPool, key, poolName(key), by)
	if key == keyFate || key == keyResilience {
		return inLedger(effects, false)
	}
	return effects
}

// setWounds keeps Wounds between 0 and their maximum.
func (p person) setWounds(to int) []domain.Effect {
	most := p.mostWounds().Total()
	from := p.wounds()
	to = max(min(to, most), 0)
	if to == from {
		return nil
	}
	return shown(p.change(kindPool, keyWounds, poolName(keyWounds), most-to-p.Pools[keyWounds]), from, to)
}

// Revert takes back an old effect.
func (System) Revert(s *domain.Step, e domain.Effect) {
	g := newGame(s)
	p := g.person(e.Who)
	switch e.Kind {
	case kindInjury:
		if at := slices.Index(p.Injuries, rulekit.DataOf[injury](e)); at >= 0 {
			p.Injuries = slices.Delete(p.Injuries, at, at+1)
		}
	case kindMended:
		p.Injuries = append(p.Injuries, rulekit.DataOf[injury](e))
	case kindCareer:
		was := rulekit.DataOf[post](e)
		p.Career = was.Career
		p.Level = was.Level
	case kindGrapple:
		p.Grappling = rulekit.DataOf[domain.ID](e)
	case kindPursuit:
		g.revertPursuit(rulekit.DataOf[stretch](e))
	default:
		if p.tally(e.Kind) == nil || e.Key == keyAdvantage && !g.contending(p) {
			return
		}
		p.change(e.Kind, e.Key, e.Label, -rulekit.DataOf[int](e))
	}
}

// Reveal has nothing to do: no secret roll leaves a hidden mark on a sheet.
func (System) Reveal(*domain.Step, domain.Effect) {}
