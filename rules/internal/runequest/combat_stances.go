package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// braceRefusal says why p cannot brace against knockback, or is nil.
func (f fight) braceRefusal(p person) *domain.Refusal {
	if f.ranksHaveBegun() || f.isOffGuard(p, 1) || p.is(prone) {
		return messages.Refuse(ruleBrace, "bar.no-brace")
	}
	return nil
}

const verbBrace rulekit.Verb[rulekit.None] = "runequest:brace"

func (g *game) brace(f fight, p person, _ rulekit.None) error {
	if err := g.Allow(f.braceRefusal(p)); err != nil {
		return err
	}
	state := f.fighter(p)
	state.Braced = true
	state.BracingRanks = actionGap
	g.Log(p, ruleBrace, msg("braces", p.Title()))
	g.reschedule(f, p)
	return nil
}

const verbStopBracing rulekit.Verb[rulekit.None] = "runequest:stop-bracing"

// stopBracing ends a brace. Its strike ranks come back if the round has not begun.
func (g *game) stopBracing(f fight, p person, _ rulekit.None) error {
	state := f.fighter(p)
	state.Braced = false
	g.Log(p, ruleBrace, msg("gives-up", p.Title(), msg("brace")))
	if !f.ranksHaveBegun() {
		state.BracingRanks = 0
		g.reschedule(f, p)
	}
	return nil
}

// isBraced reports whether p's brace holds now. It does only on the feet and on guard.
func (f fight) isBraced(p person) bool {
	return f.fighter(p).Braced && !p.is(prone) && !f.isOffGuard(p, f.rank())
}

// shieldPosition is the adjoining locations on the centre line that a shield is set over.
type shieldPosition []location

func (position shieldPosition) id() string { return position[0].ID }

func (position shieldPosition) label() text.Msg {
	var names []text.Msg
	for _, l := range position {
		names = append(names, l.Name.Msg())
	}
	return text.Join(" + ", names...)
}

// shieldPositions lists where p can set its shield.
func (p person) shieldPositions() []shieldPosition {
	shield := p.readyShield()
	if shield == nil {
		return nil
	}
	centreLine := rulekit.Without(p.locations(), location.isLimb)
	var positions []shieldPosition
	for first := 0; first+shield.Covers <= len(centreLine); first++ {
		positions = append(positions, centreLine[first:first+shield.Covers])
	}
	return positions
}

type setShieldArgs struct {
	// Position is a shieldPosition's id. With none, the shield is freed to parry.
	Position string `from:"value"`
}

const verbSetShield rulekit.Verb[setShieldArgs] = "runequest:set-shield"

func (f fight) setShieldRefusal(p person) *domain.Refusal {
	return f.commitmentRefusal(p, f.fighter(p).Plan, conductSetShield)
}

func (g *game) setShield(f fight, p person, args setShieldArgs) error {
	state := f.fighter(p)
	position := rulekit.Find(p.shieldPositions(), func(s *shieldPosition) bool { return s.id() == args.Position })
	if position == nil {
		// A shield that has been set for a part of the round is free only from the next.
		if f.ranksHaveBegun() && len(state.Shielded) > 0 {
			g.commit(f, p, conductSetShield)
		}
		state.Shielded = nil
		g.Log(p, ruleSetShield, msg("frees-shield", p.Title()))
		return nil
	}

	if err := g.Allow(f.setShieldRefusal(p)); err != nil {
		return err
	}
	state.Shielded = nil
	for _, l := range *position {
		state.Shielded = append(state.Shielded, l.ID)
	}
	g.Log(p, ruleSetShield, msg("sets-shield", p.Title(), position.label()))
	return nil
}

type askDefenceArgs struct {
	Ask bool `from:"value"`
}

const verbAskDefence rulekit.Verb[askDefenceArgs] = "runequest:ask-defence"

// setAskDefence says whether the GM or the program picks p's defences.
func (g *game) setAskDefence(f fight, p person, args askDefenceArgs) error {
	f.fighter(p).AskDefence = args.Ask
	g.Edited(p, msg("defence"))
	return nil
}
