package runequest

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// conduct is a set of the things that a fighter does with a round, as far as they rule one
// another out. Fights store it, so a new one goes at the end.
type conduct uint16

const (
	// conductAttack is any combat action against a foe.
	conductAttack conduct = 1 << iota
	conductCast
	conductMove
	conductDodge
	conductShieldParry
	// conductOtherDefence is a parry with a weapon, or withstanding or resisting by strength.
	conductOtherDefence
	conductShieldAttack
	// conductWithdraw is leaving a foe's reach under cover of a round of defence.
	conductWithdraw
	conductFirstAid
	conductCover
	conductSetShield
	conductCharge
	conductSetSpear

	conductDefend = conductDodge | conductShieldParry | conductOtherDefence
)

func (c conduct) hasAny(of conduct) bool { return c&of != 0 }

// commitment is a use of the whole round. It excludes other conduct, whichever comes first.
type commitment struct {
	to, excludes conduct
	rule         domain.RuleID
	// why is the message of the refusal.
	why string
}

var commitments = [...]commitment{
	{conductFirstAid, conductAttack | conductCast | conductDefend | conductCover, ruleFirstAid, "bar.aid-round"},
	{conductWithdraw, conductAttack | conductCast | conductFirstAid, ruleZoneOfControl, "bar.withdrawal-round"},
	{conductCover, conductAttack | conductDodge, ruleBodyCover, "bar.cover-round"},
	{conductSetShield, conductShieldParry | conductShieldAttack, ruleSetShield, "bar.shield-round"},
	{conductCharge, conductDodge | conductOtherDefence, ruleLanceCharge, "bar.charge-round"},
	{conductSetSpear, conductDefend | conductMove, ruleLanceCharge, "bar.spear-round"},
}

// clash points at the commitment that keeps two kinds of conduct out of one round, or is nil.
func clash(one, other conduct) *commitment {
	return rulekit.Find(commitments[:], func(c *commitment) bool {
		return one.hasAny(c.to) && other.hasAny(c.excludes) || other.hasAny(c.to) && one.hasAny(c.excludes)
	})
}

// conduct returns what p does by carrying out the intent.
func (i intent) conduct(p person) conduct {
	var c conduct
	switch {
	case i.Kind == actionCast:
		c = conductCast
	case i.Kind == actionFirstAid:
		c = conductFirstAid
	case i.Kind == actionCover:
		c = conductCover
	case i.Kind == actionMove, i.Kind == actionFlee:
		c = conductMove
	case i.Style == styleCharge:
		c = conductAttack | conductCharge
	case i.Style == styleSet:
		c = conductAttack | conductSetSpear
	case i.cost() > 0, i.isAttack():
		c = conductAttack
	}
	if w := p.ownedWeapon(i.Item); w != nil && i.isAttack() && w.isShield() {
		c |= conductShieldAttack
	}
	return c
}

func (d defence) conduct() conduct {
	var c conduct
	if d.dodge != nil {
		c = conductDodge
	}
	switch {
	case d.parry != nil && d.weapon.isShield():
		c |= conductShieldParry
	case d.parry != nil, d.withstand != nil:
		c |= conductOtherDefence
	}
	return c
}

// conductSoFar returns what p has done in this round, which cannot be taken back.
func (f fight) conductSoFar(p person) conduct {
	state := f.fighter(p)
	c := state.Conduct
	if len(state.Shielded) > 0 {
		c |= conductSetShield
	}
	for i := range state.Plan {
		if state.Plan[i].Done {
			c |= state.Plan[i].conduct(p)
		}
	}
	return c
}

// commitmentRefusal says why some conduct cannot share the round with what p has done, or
// with some actions that it has planned. It is nil if it can.
func (f fight) commitmentRefusal(p person, planned []plannedAction, wanted conduct) *domain.Refusal {
	held := f.conductSoFar(p)
	for i := range planned {
		held |= planned[i].conduct(p)
	}
	return clashRefusal(p, held, wanted)
}

func clashRefusal(p person, held, wanted conduct) *domain.Refusal {
	if broken := clash(held, wanted); broken != nil {
		return messages.Refuse(broken.rule, broken.why, p.Title())
	}
	return nil
}

// withdrawalRefusal is commitmentRefusal for a withdrawal that is declared, and still to come.
func (f fight) withdrawalRefusal(p person, i intent) *domain.Refusal {
	state := f.fighter(p)
	if !f.rules.zonesOfControl || !state.isOnlyDefending() || state.declaredMove() == nil {
		return nil
	}
	end := f.tokenOn(p, state.declaredMove().To)
	isLeft := func(foe person) bool { return f.reaches(foe, f.token(p)) && !f.reaches(foe, end) }
	if !f.hasStandingFoe(p, isLeft) {
		return nil
	}
	return clashRefusal(p, conductWithdraw, i.conduct(p))
}

// isFreeTo reports whether p's fumbles, and what it has done in this round, allow some conduct.
func (f fight) isFreeTo(p person, wanted conduct) bool {
	return clash(f.conductSoFar(p), wanted) == nil && !wanted.hasAny(p.forbiddenConduct())
}

// excludedAction points at the first pending action that p would lose by some conduct, or is nil.
func (f fight) excludedAction(p person, by conduct) *plannedAction {
	return rulekit.Find(f.fighter(p).Plan, func(a *plannedAction) bool {
		return !a.Done && clash(a.conduct(p), by) != nil
	})
}

// commit records that p does something. It gives up the declared actions that this
// excludes, and ends the stances that it breaks.
func (g *game) commit(f fight, p person, done conduct) {
	state := f.fighter(p)
	state.Conduct |= done
	if done.hasAny(conductDodge | conductMove) {
		state.Braced = false
	}
	if p.is(prone) && clash(conductCover, done) != nil {
		g.logEnded(p, f.stopCovering(p))
	}
	for _, action := range state.Plan {
		if action.Done || action.Forced {
			continue
		}
		if broken := clash(action.conduct(p), done); broken != nil {
			g.abandon(f, p, &action, broken.rule)
		}
	}
}
