package cthulhu

import "takuban/rules/internal/rulekit"

// grips lets a holder only restrain what is not humanoid, or nearly so.
func (actionPoints) grips(victim person) []grip {
	if victim.Shape == shapeHumanoid || victim.Shape == shapeNearlyHumanoid {
		return usualGrips
	}
	return []grip{gripPin, gripKnockDown}
}

// placeGrapplers pulls the victim into the holder's square.
func (actionPoints) placeGrapplers(f fight, holder, victim person) {
	holderToken := f.Token(holder.ID)
	victimToken := f.Token(victim.ID)
	if f.Board.Shown && holderToken != nil && victimToken != nil {
		f.pullToHolder(victimToken, *holderToken)
	}
}

var helpHoldAction = turnAction{rule: ruleGrapple, kind: actionAttack, points: 1}

const verbHelpHold rulekit.Verb[targetArgs] = "cthulhu:help-hold"

// helpHold lends p's STR to the target's hold, until p does something else.
func (g *game) helpHold(f fight, p person, args targetArgs) error {
	holder, err := g.targetIn(f, args.Target)
	if err != nil {
		return err
	}
	if err := g.Allow(f.touchRefusal(p, holder)); err != nil {
		return err
	}
	if err := g.spendAction(f, p, helpHoldAction); err != nil {
		return err
	}
	f.state(p).Helps = holder.ID
	g.Log(p, ruleGrapple, msg("points.helps", p.Title(), holder.Title(), f.holdStrength(holder)))
	return nil
}
