package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The conditions that fumbles give.
const (
	// The Count of these is how many are still to be lost.
	lostAttacks conditionID = "lost-attacks"
	lostParries conditionID = "lost-parries"
	lostDodges  conditionID = "lost-dodges"

	// The Count of these is the rounds that they last after this one.
	cannotAttack conditionID = "cannot-attack"
	cannotParry  conditionID = "cannot-parry"
	cannotStand  conditionID = "cannot-stand"
	// offBalance is someone who can do nothing at all.
	offBalance conditionID = "off-balance"
	// limping halves the move.
	limping  conditionID = "limping"
	hampered conditionID = "hampered"
	// exposed gives foes +25 in its last round.
	exposed conditionID = "exposed"

	// The Count of these is the rounds out of melee that end them.
	blurred conditionID = "blurred"
	blinded conditionID = "blinded"

	// armourOff is on a location whose armour has fallen off.
	armourOff conditionID = "armour-off"
)

var (
	countedHindrances = []conditionID{lostAttacks, lostParries, lostDodges}
	timedHindrances   = []conditionID{cannotAttack, cannotParry, cannotStand, offBalance, limping, hampered, exposed}
	sightHindrances   = []conditionID{blurred, blinded}
	// hindrances all end with the fight.
	hindrances = slices.Concat(countedHindrances, timedHindrances, sightHindrances, []conditionID{armourOff})
)

// addHindrance gives p one of those conditions. Lost actions add up. Of two times or two
// penalties, the greater holds.
func (p person) addHindrance(id conditionID, count, penalty int) domain.Effect {
	added := condition{ID: id, Count: count, Penalty: penalty}
	if old := p.condition(id); old != nil {
		added.Penalty = max(penalty, old.Penalty)
		added.Count = max(count, old.Count)
		if slices.Contains(countedHindrances, id) {
			added.Count = count + old.Count
		}
	}
	return p.addCondition(added)
}

func (p person) hindranceLabel(c condition) text.Msg {
	id := "hindrance." + string(c.ID)
	name := msg(id)
	if c.Penalty > 0 {
		name = msg(id, c.Penalty)
	}
	switch {
	case c.ID == armourOff:
		return msg(id, p.placeName(c.At))
	case slices.Contains(countedHindrances, c.ID):
		return msg(id, c.Count)
	case slices.Contains(sightHindrances, c.ID):
		return msg("bracketed", name, msg("hindrance.out-of-melee", c.Count))
	case c.Count == 0:
		return msg("bracketed", name, msg("hindrance.this-round"))
	case c.ID == exposed:
		return msg("bracketed", name, msg("hindrance.next-round"))
	}
	return msg("bracketed", name, msg("hindrance.more-rounds", c.Count))
}

// forbiddenConduct returns what p's fumbles keep it from doing now.
func (p person) forbiddenConduct() conduct {
	const parrying = conductShieldParry | conductOtherDefence
	var forbidden conduct
	for i := range p.Conditions {
		switch p.Conditions[i].ID {
		case lostParries, cannotParry:
			forbidden |= parrying
		case lostDodges:
			forbidden |= conductDodge
		case cannotAttack:
			forbidden |= conductAttack
		case blinded:
			forbidden |= conductAttack | parrying
		case offBalance:
			forbidden = ^conduct(0)
		default:
		}
	}
	return forbidden
}

// fumbleRefusal says why a fumble keeps p from doing a thing, or is nil.
func (p person) fumbleRefusal(i intent) *domain.Refusal {
	staysDown := i.Kind == actionStand && p.is(cannotStand)
	if staysDown || i.conduct(p).hasAny(p.forbiddenConduct()) {
		return messages.Refuse(ruleFumbles, "bar.fumbled", p.Title())
	}
	if lying := p.conditionAt(dropped, i.Item); i.Kind == actionPickUp && lying != nil && lying.Count > 0 {
		return messages.Refuse(ruleFumbles, "bar.out-of-hand", p.placeName(i.Item), lying.Count)
	}
	return nil
}

// withFumblePenalties returns the chance of an attack or a parry, less what p's fumbles take off it.
func (p person) withFumblePenalties(chance domain.Terms) domain.Terms {
	for i := range p.Conditions {
		if penalty := p.Conditions[i].Penalty; penalty > 0 {
			chance = chance.With(term(-penalty, ruleFumbles, "fumble"))
		}
	}
	return chance
}

func (p person) isExposed() bool {
	c := p.condition(exposed)
	return c != nil && c.Count == 0
}

// wornAP returns the AP of what p wears on a location, unless it has fallen off.
func (p person) wornAP(l location) int {
	if p.conditionAt(armourOff, l.ID) != nil {
		return 0
	}
	return p.Worn.on(l.ID).AP
}

// payLostAction uses up one of the attacks, parries or dodges that p is to lose. It reports
// false if there is none.
func (g *game) payLostAction(f fight, p person, id conditionID) bool {
	owed := p.condition(id)
	if owed == nil {
		return false
	}
	var effects []domain.Effect
	if owed.Count > 1 {
		effects = append(effects, p.addCondition(condition{ID: id, Count: owed.Count - 1}))
	} else {
		effects = rulekit.MarkSaid(p.removeCondition(id, "")...)
	}
	g.Log(p, ruleFumbles, f.withRank(msg("pays."+string(id), p.Title())), effects...)
	return true
}

// payLostDefences counts a blow against the parries and dodges that its defender is to lose,
// if it had the action for one.
func (g *game) payLostDefences(f fight, b *blow, hadAction bool) {
	if !hadAction || f.cannotAct(b.defender) {
		return
	}
	if !b.isShotOrThrow() {
		g.payLostAction(f, b.defender, lostParries)
	}
	g.payLostAction(f, b.defender, lostDodges)
}

// countDownFumbles is the end of a round for what p's fumbles have left.
func (g *game) countDownFumbles(f fight, p person) {
	var over []conditionID
	for i := range p.Conditions {
		c := &p.Conditions[i]
		isTimed := slices.Contains(timedHindrances, c.ID)
		isResting := slices.Contains(sightHindrances, c.ID) && !f.wasInMelee(p)
		switch {
		case isTimed && c.Count == 0, isResting && c.Count <= 1:
			over = append(over, c.ID)
		case isTimed, isResting, c.ID == dropped && c.Count > 0:
			c.Count--
		}
	}
	if len(over) > 0 {
		g.logEnded(p, p.endConditions(over...))
	}
}

// wasInMelee reports whether p has fought in this round, or has a foe at it.
func (f fight) wasInMelee(p person) bool {
	return f.fighter(p).ActionsUsed > 0 || len(f.meleeFoes(p)) > 0
}
