package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// The kinds of effect. Journals store them, with the detail below.
const (
	effectPool      = "pool"
	effectCondition = "condition"
	effectMark      = "mark"
	effectUnmark    = "unmark"
	effectSkill     = "skill"
	effectNumber    = "number"
	effectMoney     = "money"
	effectItem      = "item"
	effectArm       = "arm"
	effectOwns      = "owns"
	effectAward     = "award"
	effectObserved  = "observed"
	// effectRecord changes nothing: it is a reading for the ledger.
	effectRecord = "record"
)

// detail is what reverting an effect needs beyond its numbers.
type detail struct {
	// Wound is set if an HP change made a wound, and Treated is the one it closed.
	Wound   bool `json:"wound,omitempty"`
	Treated int  `json:"treated,omitempty"`
	// Tallied is the session whose tally a SAN loss began in or joined.
	Tallied int `json:"tallied,omitempty"`
	// Was is the condition that was replaced or lifted.
	Was  *condition `json:"was,omitempty"`
	Mark *mark      `json:"mark,omitempty"`
	// Scenario is set if a skill changed by its growth roll.
	Scenario int  `json:"scenario,omitempty"`
	Insight  bool `json:"insight,omitempty"`
	// Part is the weapon's number that changed.
	Part string `json:"part,omitempty"`
	// By is how much, where the effect does not show it.
	By int `json:"by,omitempty"`
	// Arm is the weapon that was taken away.
	Arm *arm `json:"arm,omitempty"`
	// Claimed is set if an award was rolled, rather than given.
	Claimed bool `json:"claimed,omitempty"`
}

// ledgered puts an effect in the character's ledger.
func ledgered(e domain.Effect) domain.Effect {
	e.Ledger = true
	e.Chart = e.Kind == effectSkill || e.Key == keySAN
	return e
}

// change moves a pool by amount, no higher than its maximum. Only HP go under 0.
func (p person) change(pool string, amount int) domain.Effect {
	e := domain.Effect{Who: p.ID, Kind: effectPool, Key: pool, Label: msg("value." + pool), From: p.pool(pool)}
	e.To = min(e.From+amount, p.maximum(pool))
	if pool != keyHP {
		e.To = max(e.To, 0)
	}
	switch pool {
	case keyHP:
		p.Damage = p.maximum(pool) - e.To
		if p.Damage == 0 {
			p.Wounds = nil
			p.Rested = 0
		}
	case keyMP:
		p.MagicSpent = p.maximum(pool) - e.To
	default:
		p.Sanity = e.To
	}
	if e.From == e.To {
		e.Label = msg("unchanged", e.Label, e.To)
	}
	return e
}

// afflict gives p a condition, in place of any of the same kind.
func (p person) afflict(c condition) domain.Effect {
	var was *condition
	if old := p.condition(c.ID); old != nil {
		was = new(*old)
		*old = c
	} else {
		p.Conditions = append(p.Conditions, c)
	}
	return rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: effectCondition, Key: string(c.ID), Label: c.label()},
		detail{Was: was},
	)
}

// relieve lifts those of the conditions that p has.
func (p person) relieve(ids ...conditionID) []domain.Effect {
	var effects []domain.Effect
	for _, id := range ids {
		if old := p.condition(id); old != nil {
			e := domain.Effect{Who: p.ID, Kind: effectCondition, Key: string(id), Label: msg("lifted", old.label())}
			effects = append(effects, rulekit.WithData(e, detail{Was: old}))
			p.Conditions = without(p.Conditions, func(c condition) bool { return c.ID == id })
		}
	}
	return effects
}

// Revert takes an old effect back by its difference, leaving what came later.
func (System) Revert(s *domain.Step, e domain.Effect) {
	g := newGame(s)
	defer g.partTokens()
	p := g.person(e.Who)
	d := rulekit.DataOf[detail](e)
	back := e.From - e.To
	switch e.Kind {
	case effectPool:
		p.revertPool(e, d)
	case effectCondition:
		p.relieve(conditionID(e.Key))
		if d.Was != nil {
			p.afflict(*d.Was)
		}
		p.settle()
	case effectMark:
		p.Marks = without(p.Marks, d.Mark.same)
	case effectUnmark:
		p.Marks = append(p.Marks, *d.Mark)
	case effectSkill:
		p.revertSkill(e.Key, back, d)
	case effectNumber:
		p.setNumber(e.Key, p.number(e.Key).Total()+back)
	case effectMoney:
		p.Money += back
	case effectItem:
		p.Items = without(p.Items, func(i item) bool { return i.Key == e.Key })
	case effectArm:
		if a := p.arm(e.Key); a != nil {
			*a.counter(d.Part) = max(*a.counter(d.Part)+back-d.By, 0)
			a.Loaded = min(a.Loaded, a.Capacity)
		}
	case effectOwns:
		p.Arms = without(p.Arms, func(a arm) bool { return a.Key == e.Key })
		if d.Arm != nil {
			p.Arms = append(p.Arms, *d.Arm)
		}
	case effectObserved:
		p.Observed = false
	case effectAward:
		p.revertAward(e.Key, d)
	}
}

func (p person) revertPool(e domain.Effect, d detail) {
	back := e.From - e.To
	p.change(e.Key, back)
	if d.Wound {
		p.Wounds = without(p.Wounds, func(size int) bool { return size == back })
	}
	if d.Treated > 0 && p.Damage > 0 {
		p.Wounds = append(p.Wounds, d.Treated)
	}
	switch {
	case e.Key != keySAN:
	case d.Tallied != 0 && d.Tallied == p.Tally.Session:
		p.Tally.Lost = max(p.Tally.Lost-back, 0)
	case d.Tallied != 0:
		p.Tally.Start += back // the loss came before the present tally began
	}
	p.settle()
}

// settle brings the conditions that follow from HP and SAN into line with
// them, after those were changed by hand or by voiding.
func (p person) settle() {
	if death := p.condition(dead); p.hp() > 0 && death != nil && death.OfWounds {
		p.relieve(dead)
	}
	if p.hp() > 0 {
		p.relieve(dying)
	} else if p.Damage > 0 && !p.is(dying) && !p.is(dead) {
		p.afflict(condition{ID: dying, Rounds: dyingRounds})
	}
	if p.Sanity > 0 {
		p.relieve(permanent)
	}
}

func (p person) revertSkill(key string, back int, d detail) {
	own := p.ownSkill(key)
	if own == nil {
		return
	}
	own.Growth += back
	if d.Insight {
		p.Insights--
	}
	p.Grown = slices.DeleteFunc(p.Grown, func(g grown) bool { return g.Skill == key && g.Scenario == d.Scenario })
}

// Reveal makes a secret mark an open one.
func (System) Reveal(s *domain.Step, e domain.Effect) {
	if e.Kind != effectMark {
		return
	}
	secret := rulekit.DataOf[detail](e).Mark
	if m := rulekit.Find(newGame(s).person(e.Who).Marks, func(m *mark) bool {
		return m.Secret && secret.same(*m)
	}); m != nil {
		m.Secret = false
	}
}

// raise adds to a skill for good.
func (p person) raise(s skill, gain int) domain.Effect {
	from := p.written(s).Total()
	p.learn(s).Growth += gain
	e := domain.Effect{Who: p.ID, Kind: effectSkill, Key: s.key(), Label: s.label(), From: from, To: from + gain}
	if gain == 0 {
		e.Label = msg("unchanged", e.Label, from)
	}
	return ledgered(e)
}

// capSanity lowers SAN to its maximum, after Cthulhu Mythos has risen.
func (p person) capSanity() []domain.Effect {
	if p.Sanity <= p.maximum(keySAN) {
		return nil
	}
	e := domain.Effect{
		Who:   p.ID,
		Kind:  effectPool,
		Key:   keySAN,
		Label: msg("value.SAN"),
		From:  p.Sanity,
		To:    p.maximum(keySAN),
	}
	p.Sanity = e.To
	return []domain.Effect{ledgered(e)}
}

// raiseMythos lists the fall in SAN first, so that it is reverted last, when
// the maximum has room for it again.
func (p person) raiseMythos(gain int, d detail) []domain.Effect {
	raised := rulekit.WithData(p.raise(p.knownSkill(skillMythos), gain), d)
	return append(p.capSanity(), raised)
}
