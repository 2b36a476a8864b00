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

func (g *game) setShield(f fight, p person, args setShieldArgs) error {
	state := f.fighter(p)
	state.Shielded = nil
	position := rulekit.Find(p.shieldPositions(), func(s *shieldPosition) bool { return s.id() == args.Position })
	if position == nil {
		g.Log(p, ruleSetShield, msg("frees-shield", p.Title()))
		return nil
	}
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
