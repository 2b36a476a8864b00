package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// actionPoints is the style in which each combatant spends points on a grid.
type actionPoints struct{}

// The points of a round.
const (
	usualPoints     = 3
	defendingPoints = 2
	grapplingPoints = 1
)

// spending is what a fighter has done with this round's points.
type spending struct {
	Spent int `json:"spent,omitempty"`
	// Debt is the point that a clumsy sheathing took from this round.
	Debt int `json:"debt,omitempty"`
	// Early is set once the firearm round is over for the fighter, and Began
	// once the turn proper has begun. A Late turn comes at half DEX.
	Early bool `json:"early,omitempty"`
	Began bool `json:"began,omitempty"`
	Late  bool `json:"late,omitempty"`

	// Start is where the round's moves began. A Stride is the second square of a
	// full move's last point.
	Start    grid.Cell `json:"start,omitzero"`
	FullMove bool      `json:"fullMove,omitempty"`
	Stride   bool      `json:"stride,omitempty"`

	// Attacks counts the points of attack that were made With one weapon. A Spare
	// shot is the second of an unaimed pair.
	Attacks  int    `json:"attacks,omitempty"`
	With     string `json:"with,omitempty"`
	Spare    bool   `json:"spare,omitempty"`
	Attacked bool   `json:"attacked,omitempty"`
	UsedIai  bool   `json:"usedIai,omitempty"`
	// A parry has Silenced the fighter's guns, or one has JustJammed.
	Silenced   bool `json:"silenced,omitempty"`
	JustJammed bool `json:"justJammed,omitempty"`

	// Tries counts the uses of the round's other skill. A failed First Aid may be
	// tried again.
	Tries int  `json:"tries,omitempty"`
	Retry bool `json:"retry,omitempty"`

	Stance  stance `json:"stance,omitempty"`
	Dodges  int    `json:"dodges,omitempty"`
	NoDodge bool   `json:"noDodge,omitempty"`
	// Ward is the ally whose cover is being kept up.
	Covered bool      `json:"covered,omitempty"`
	Ward    domain.ID `json:"ward,omitempty"`

	// Grappled keeps a grappler at one point once the hold has ended.
	Grappled bool `json:"grappled,omitempty"`
	Rose     bool `json:"rose,omitempty"`
	// Stayed is set on one who rolled for an ally's escape.
	Stayed bool `json:"stayed,omitempty"`
}

// bearing is how a fighter stands from one round to the next.
type bearing struct {
	// Drawn is set while the fighter's blade is out of its sheath.
	Drawn     bool `json:"drawn,omitempty"`
	KitInHand bool `json:"kitInHand,omitempty"`
	// Helps is the holder to whom the fighter lends STR.
	Helps domain.ID `json:"helps,omitempty"`
}

func (f combat) grappling(p person) bool { return f.partner(p).Character != nil }

// allowance is p's points for this round.
func (f combat) allowance(p person) int {
	state := f.state(p)
	points := usualPoints
	switch {
	case state.Grappled || f.grappling(p):
		points = grapplingPoints
	case state.Stance != "":
		points = defendingPoints
	}
	return points - state.Debt
}

func (f combat) pointsLeft(p person) int { return max(f.allowance(p)-f.state(p).Spent, 0) }

func (actionPoints) anything() deed { return deed{rule: ruleActionPoints, kind: deedSkill, points: 1} }

func (actionPoints) cost(d deed) text.Msg {
	if d.points == 0 {
		return msg("points.free")
	}
	return msg("points.cost", d.points)
}

// upNext gives the stunned a turn only to get up.
func (actionPoints) upNext(f combat) upNext {
	able := func(p person) bool { return !f.state(p).Done && (!p.is(stunned) || p.is(prone)) && !p.out() }
	return upNext{shooter: f.shooter(""), proper: f.first(able)}
}

// anyone reports whether something holds of any combatant's state.
func (f combat) anyone(holds func(*fighter) bool) bool {
	running, ok := f.State.(*fight)
	return ok && slices.ContainsFunc(f.Tokens, func(t domain.Token) bool {
		return running.Fighters[t.Who] != nil && holds(running.Fighters[t.Who])
	})
}

// shooter is who is next in the firearm round, but for one, or "" if it is over.
func (f combat) shooter(but domain.ID) domain.ID {
	if f.anyone(func(state *fighter) bool { return state.Began || state.Done }) {
		return ""
	}
	return f.first(func(p person) bool { return p.ID != but && f.hasGunReady(p) && !f.state(p).Early })
}

func (f combat) hasGunReady(p person) bool {
	if !slices.ContainsFunc(p.Arms, func(a arm) bool { return a.Kind == kindGun && f.readied(p, a) }) {
		return false
	}
	state := f.state(p)
	return p.canDefend() && !p.is(stunned) && !p.pinned() &&
		state.Stance == "" && state.Tries == 0 && !state.Covered && f.pointsLeft(p) > 0
}

// readied reports whether a is a gun that p holds ready: the last weapon used,
// or before any is, one that is not holstered.
func (f combat) readied(p person, a arm) bool {
	last := f.state(p).Weapon
	return a.Kind == kindGun && (last == a.Key || last == "" && !a.Holstered) && f.wieldBar(p, a) == nil &&
		f.slowBar(p, a) == nil
}

// momentBar says why this is not the moment for p's deed.
func (f combat) momentBar(p person, d deed) *domain.Refusal {
	if bar := p.ableBar(); bar != nil && (d.rule != ruleStandUp || p.out()) {
		return bar
	}
	if d.declared {
		return f.startBar(d.rule)
	}
	// The last to shoot, if also the first in turn, need not hold fire first.
	next := f.upNext()
	shooter := next.shooter
	switch {
	case shooter == p.ID && d.quick:
	case shooter == p.ID && (next.proper != p.ID || f.shooter(p.ID) != ""):
		return refuse(ruleFirearmRound, "points.one-shot", p.Title())
	case shooter != "" && shooter != p.ID:
		return refuse(ruleFirearmRound, "points.shoots-first", f.person(shooter).Title())
	case next.proper != p.ID:
		return refuse(ruleActionPoints, "not-their-turn", p.Title())
	}
	return nil
}

// startBar says why it is too late to declare something.
func (f combat) startBar(rule domain.RuleID) *domain.Refusal {
	if f.anyone(func(state *fighter) bool { return state.Began || state.Attacked }) {
		return refuse(rule, "points.too-late")
	}
	return nil
}

func (actionPoints) bar(f combat, p person, d deed) *domain.Refusal {
	if bar := cmp.Or(f.momentBar(p, d), f.kindBar(p, d)); bar != nil {
		return bar
	}
	if left := f.pointsLeft(p); d.points > left {
		return refuse(ruleActionPoints, "points.too-few", p.Title(), d.points, left)
	}
	return nil
}

// kindBar says why a deed does not go with p's state, or with what p has done.
func (f combat) kindBar(p person, d deed) *domain.Refusal {
	state := f.state(p)
	attack := d.kind == deedAttack
	skill := d.kind == deedSkill
	switch {
	case p.is(prone) && d.rule != ruleStandUp && !p.is(held):
		return refuse(ruleStandUp, "must-get-up", p.Title())
	case !attack && !skill:
	case p.pinned():
		return refuse(ruleHold, "is-pinned", p.Title())
	case state.Covered:
		return refuse(ruleCover, "points.has-covered", p.Title())
	case state.FullMove && d.rule != ruleTackle:
		return refuse(ruleFullMove, "points.is-running", p.Title())
	case attack && state.Stance != "":
		return refuse(ruleFullDefence, "points.is-defending", p.Title())
	case attack && state.Tries > 0, skill && state.Attacked:
		return refuse(ruleActionPoints, "points.attack-or-skill")
	case skill && state.Tries > 0 && (!state.Retry || d.rule != ruleFirstAid):
		return refuse(ruleActionPoints, "points.one-skill", p.Title())
	case skill && state.Tries == 2 && !state.Late:
		return refuse(ruleFirstAid, "points.third-waits")
	case d.rule == ruleCombinedCare && state.Dodges > 0:
		return refuse(ruleCombinedCare, "points.has-dodged", p.Title())
	}
	return nil
}

func (actionPoints) pay(f combat, p person, d deed) {
	state := f.state(p)
	switch {
	case d.declared:
	case d.quick && f.shooter("") == p.ID:
		state.Early = true
	default:
		state.Began = true
	}
	state.Spent += d.points
	state.Grappled = state.Grappled || f.grappling(p)
	state.Helps = ""
	state.Spare = false
	state.Attacked = state.Attacked || d.kind == deedAttack
	state.NoDodge = state.NoDodge || d.rule == ruleCombinedCare
	if d.kind == deedSkill {
		state.Tries++
		state.Retry = false
	}
	f.closeTurn(p)
}

// closeTurn ends p's turn if there is nothing left to do in it.
func (f combat) closeTurn(p person) {
	state := f.state(p)
	if !state.Began {
		return
	}
	state.Done = p.is(prone) || f.pointsLeft(p) == 0 && !state.Spare && !state.Stride && !f.canCut(p)
}

func (actionPoints) endTurn(g *game, f combat, p person) {
	state := f.state(p)
	if f.shooter("") == p.ID {
		state.Early, g.Title = true, msg("points.holds-fire", p.Title())
		return
	}
	if !state.Began {
		g.tell(p, ruleActionPoints, g.Title)
	}
	state.Began = true
	state.Done = true
}

func (actionPoints) roundEnds(g *game, f combat, p person) {
	state := f.state(p)
	state.spending = spending{Debt: g.sheatheInPassing(f, p)}
	if state.Helps != "" && (f.Token(state.Helps) == nil || !f.grappling(f.person(state.Helps))) {
		state.Helps = ""
	}
}

// risenPenalty is on whatever is done with the point left after getting up.
const risenPenalty = -30

// deedTerms is the chance of a skill that p uses as a deed.
func (f combat) deedTerms(p person, s skill) domain.Terms {
	if f.state(p).Rose {
		return p.skillTerms(s).With(term(risenPenalty, ruleStandUp, "risen"))
	}
	return p.skillTerms(s)
}
