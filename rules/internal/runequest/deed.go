package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type deedKind string

const (
	deedAttack  deedKind = "attack"
	deedWait    deedKind = "wait"
	deedCast    deedKind = "cast"
	deedMove    deedKind = "move"
	deedDefend  deedKind = "defend"
	deedAid     deedKind = "aid"
	deedStand   deedKind = "stand"
	deedCover   deedKind = "cover"
	deedTwist   deedKind = "twist"
	deedPullOut deedKind = "pull-out"
	deedSlam    deedKind = "slam"
	deedOverrun deedKind = "overrun"
)

var deedRules = map[deedKind]domain.RuleID{
	deedAttack: ruleStrikeRank, deedWait: ruleWaitForEntry, deedCast: ruleCastTime, deedMove: ruleMoveAndAttack,
	deedDefend: ruleZoneOfControl, deedAid: ruleFirstAid, deedStand: ruleProne, deedCover: ruleBodyCover,
	deedTwist: ruleImpaleHarm, deedPullOut: ruleImpaleRemoval, deedSlam: ruleCollision, deedOverrun: ruleCollision,
}

// style is a way of using a weapon other than its own.
type style string

const (
	stylePoint    style = "point"
	styleFlat     style = "flat"
	styleKnockout style = "knockout"
	styleThrow    style = "throw"
)

// intent is what was declared.
type intent struct {
	Kind deedKind `json:"kind"`
	// Item is the weapon, the spell, or where a weapon is stuck.
	Item   string    `json:"item,omitempty"`
	Target domain.ID `json:"target,omitempty"`
	// Power is a spell's, or the sides that a pulled blow's dice have.
	Power int    `json:"power,omitempty"`
	Style style  `json:"style,omitempty"`
	Aim   string `json:"aim,omitempty"`
	// Moving is set on a moving attack. Half is 1 or 2 on the halves of a split.
	Moving bool `json:"moving,omitempty"`
	Half   int  `json:"half,omitempty"`
	// Metres are to be covered first, and Range is a shot's with no map.
	Metres int `json:"metres,omitempty"`
	Range  int `json:"range,omitempty"`
}

// deed is an intent with its place in the round.
type deed struct {
	intent
	// It takes the strike ranks after From, up to Rank, which is over 10 for a
	// spell that runs into the next round. The first Running are at full speed.
	From    int `json:"from,omitempty"`
	Rank    int `json:"rank"`
	Running int `json:"running,omitempty"`
	// Size is the SIZ SRM in Rank, which drops out against a foe off guard.
	Size int `json:"size,omitempty"`
	// Leeway is the metres that can still be covered without delaying it.
	Leeway int `json:"leeway,omitempty"`
	// Change is the rank at which it was declared.
	Change int `json:"change,omitempty"`
	// Upright is set if it was aimed at a standing foe, and lapses with a fall.
	Upright bool `json:"upright,omitempty"`
	Forced  bool `json:"forced,omitempty"`
	Done    bool `json:"done,omitempty"`
}

// cost is in combat actions.
func (i intent) cost() int {
	switch {
	case i.Moving:
		return actionsARound
	case i.Half == 2:
		return 0
	case i.strikes(), i.Kind == deedTwist, i.Kind == deedPullOut, i.Kind == deedSlam:
		return 1
	}
	return 0
}

func (i intent) strikes() bool { return i.Kind == deedAttack || i.Kind == deedWait }

func (i intent) hostile(p person) bool {
	if k := p.known(i.Item); i.Kind == deedCast {
		return k != nil && k.Hostile
	}
	return i.strikes() || i.Kind == deedSlam || i.Kind == deedOverrun
}

func (i intent) shoots(p person) bool {
	if !i.strikes() {
		return false
	}
	a, _ := p.arm(i.Item)
	return a.missile() || i.Style == styleThrow
}

// touches reports whether p must stand beside the target.
func (i intent) touches(p person) bool {
	if k := p.known(i.Item); i.Kind == deedCast && k != nil && k.Range > 0 {
		return false
	}
	return i.Target != "" && i.Target != p.ID && i.Kind != deedMove && i.Kind != deedWait && !i.shoots(p)
}

func (i intent) casting(p person) (casting, bool) {
	if k := p.known(i.Item); k != nil {
		return casting{spell: k.spell, power: i.Power}, true
	}
	return casting{}, false
}

// label is a word or two for the track.
func (i intent) label(p person) text.Msg {
	if c, ok := i.casting(p); ok && i.Kind == deedCast {
		return c.at(i.Power)
	}
	if a, ok := p.arm(i.Item); ok && i.Kind == deedAttack {
		return a.Name.Msg()
	}
	return msg("deed." + string(i.Kind))
}

// slamSRM is the weapon SRM of a body.
const slamSRM = 3

// duration explains the strike ranks that an intent itself takes.
func (i intent) duration(p person) (terms domain.Terms, size int) {
	terms = domain.Terms{named(p.dexSRM(), ruleStrikeRank, "DEX")}
	a, _ := p.arm(i.Item)
	switch i.Kind {
	case deedMove, deedDefend, deedAid:
		return nil, 0
	case deedCast:
		c, _ := i.casting(p)
		return terms.With(named(c.magicPoints(), ruleCastTime, "MP")), 0
	case deedPullOut:
		return terms.With(term(gap, ruleImpaleRemoval, "effort")), 0
	case deedSlam, deedOverrun:
		a.SRM = slamSRM
	case deedStand, deedCover, deedTwist:
		return terms, 0
	case deedAttack, deedWait:
	}
	switch {
	case i.shoots(p):
	case i.Moving:
		terms = terms.With(term(a.SRM, ruleMovingAttack, "weapon"))
	default:
		terms, size = p.rankTerms(&arm{weapon: weapon{SRM: a.SRM}}), p.sizSRM()
	}
	if i.Aim != "" {
		terms = terms.With(term(gap, ruleAimedBlow, "aimed"))
	}
	if i.strikes() && a.stowed() {
		terms = terms.With(term(gap, ruleChangeAction, "drawing"))
	}
	return terms, size
}

// schedule places an intent after the deeds before it, and explains its rank.
func (f combat) schedule(p person, before []deed, i intent) (deed, domain.Terms) {
	state := f.state(p)
	d := deed{intent: i, Change: f.rank()}
	own, size := i.duration(p)
	start := domain.Terms{
		term(state.Surprise, ruleSurprise, "surprise"),
	}.With(
		term(state.Bracing, ruleBrace, "bracing"),
	)
	metres, follows := i.Metres, 0
	var last deed
	if len(before) > 0 {
		last = before[len(before)-1]
	}
	switch {
	case d.Change > 0 && last.Change != d.Change:
		since := max(d.Change, start.Total())
		if last.Kind == deedMove {
			since = max(since, last.Rank-gap)
		}
		start = domain.Terms{term(since, ruleChangeAction, "now"), term(gap, ruleChangeAction, "change")}
	case last.Kind == "", last.Kind == deedDefend:
	case last.Kind == deedMove:
		// The ground already covered counts as this deed's own approach.
		start = domain.Terms{term(last.From, ruleMoveAndAttack, "earlier")}
		metres = metres + last.Metres
	case last.strikes() && i.strikes() && !last.shoots(p) && !i.shoots(p) && metres == 0:
		follows = last.Rank + gap
	default:
		start = domain.Terms{term(last.Rank, deedRules[i.Kind], "earlier"), term(gap, deedRules[i.Kind], "gap")}
	}
	d.From = start.Total()
	switch {
	case i.Moving && !p.crawling():
		d.Leeway = 2 * own.Total()
	case i.cost() > 0:
		d.Leeway = own.Total() / 2
	}
	d.Running = p.travel(metres - d.Leeway)
	d.Leeway += p.stride(d.Running) - (metres - i.Metres)
	terms := slices.Concat(start, domain.Terms{term(d.Running, ruleMoveAndAttack, "moving", metres)}, own)
	terms = slices.DeleteFunc(terms, func(t domain.Term) bool { return t.Amount == 0 })
	d.Rank = terms.Total()
	d.Size = size
	if follows > d.Rank {
		terms = domain.Terms{term(last.Rank, ruleSecondAttack, "earlier"), term(gap, ruleSecondAttack, "gap")}
		d.Rank = follows
	}
	if follows > 0 {
		d.Size = min(size, d.Rank-follows)
	}
	if i.Kind == deedAid {
		d.Rank = max(d.Rank, ranksARound)
	}
	return d, terms
}

// kept is the plan that a new declaration follows. Once the ranks have begun it
// replaces whatever was still to come.
func (f combat) kept(p person) []deed {
	return rulekit.Without(f.state(p).Plan, func(d deed) bool {
		return d.Kind == deedDefend || !d.Done && (d.Change != f.rank() || f.lapsed(&d))
	})
}

// pendingCost is the combat actions that a plan has yet to use.
func (f combat) pendingCost(plan []deed) (sum int) {
	for i := range plan {
		if d := &plan[i]; !d.Done && !f.lapsed(d) {
			sum += d.cost()
		}
	}
	return sum
}

// proposal is an intent as it would be declared.
type proposal struct {
	deed
	terms domain.Terms
	bar   *domain.Refusal
}

// propose works out when an intent would be done, and whether it can be.
func (f combat) propose(p person, before []deed, i intent) proposal {
	open := true
	if f.Board.Shown && i.touches(p) {
		_, i.Metres, open = f.approach(p, f.person(i.Target))
	}
	var o proposal
	o.deed, o.terms = f.schedule(p, before, i)
	o.Upright = i.Target != "" && i.hostile(p) && !f.person(i.Target).out()
	o.bar = f.intentBar(p, before, i)
	if o.bar != nil {
		return o
	}
	late := func(rule domain.RuleID) *domain.Refusal { return words.Refuse(rule, "bar.no-rank", o.Rank) }
	switch {
	case !open:
		o.bar = words.Refuse(ruleMoveAndAttack, "bar.no-way", f.person(i.Target).Title())
	case i.cost() > 0 && f.state(p).Used+f.pendingCost(before)+i.cost() > actionsARound:
		o.bar = words.Refuse(ruleCombatActions, "bar.no-action", p.Title())
	case i.Kind == deedCast && o.From >= ranksARound:
		o.bar = words.Refuse(ruleCarryOver, "bar.gap-runs-over")
	case i.Kind == deedCast || o.Rank <= ranksARound:
	case o.Change > 0:
		o.bar = late(ruleChangeAction)
	case o.Running > 0:
		o.bar = words.Refuse(ruleMoveAndAttack, "bar.too-far", i.Metres, o.Rank)
	case i.strikes() && len(before) > 0 && before[len(before)-1].strikes():
		o.bar = late(ruleSecondAttack)
	default:
		o.bar = late(deedRules[i.Kind])
	}
	return o
}

// intentBar says why p cannot do a thing at all, whenever it comes.
func (f combat) intentBar(p person, before []deed, i intent) *domain.Refusal {
	apart := i.Range
	if i.Target != "" && f.Board.Shown {
		apart, _ = f.distance(p, f.person(i.Target))
	}
	c, _ := i.casting(p)
	switch {
	case f.state(p).Surprise >= ranksARound:
		return words.Refuse(ruleSurprise, "bar.surprised", p.Title())
	case i.Kind == deedCast && c.Range > 0 && apart > c.Range:
		return words.Refuse(ruleSpells, "bar.out-of-range", apart, c.Range)
	case i.Kind == deedCast:
		return p.castBar(c)
	case i.Kind == deedAid:
		return p.aidBar(f.person(i.Target))
	case f.idle(p) && (i.Kind != deedPullOut || p.helpless()):
		return words.Refuse(ruleCombatActions, "bar.helpless", p.Title())
	case i.Kind == deedStand && p.lame():
		return words.Refuse(ruleLimbWound, "bar.lame", p.Title())
	case !i.strikes():
		return nil
	}
	a, _ := p.arm(i.Item)
	again := slices.ContainsFunc(before, func(d deed) bool { return d.strikes() && d.Item == i.Item })
	shot := f.state(p).Shot
	switch {
	case i.Half > 0 && p.chance(p.skill(a.skill(attacking))).Total() <= 100:
		return words.Refuse(ruleSecondAttack, "bar.no-split")
	case again && i.Half != 2 && (!a.missile() || a.Rate > 0):
		return words.Refuse(ruleCombatActions, "bar.attacked", a.Name)
	case a.Rate > 1 && shot > 0 && f.Round < shot+a.Rate:
		return words.Refuse(ruleMissile, "bar.reloading", a.Name, shot+a.Rate)
	case a.missile() && apart > max(a.Far, a.Range):
		return words.Refuse(ruleMissile, "bar.out-of-range", apart, max(a.Far, a.Range))
	}
	return f.weaponBar(p, a)
}

// weaponBar is armBar, and knows of weapons that are stuck in someone.
func (f combat) weaponBar(p person, a arm) *domain.Refusal {
	for _, token := range f.Tokens {
		for _, c := range f.peek(token.Who).Conditions {
			if c.ID == impaled && c.By == p.ID && c.Arm == a.Key {
				return words.Refuse(ruleImpale, "bar.stuck", a.Name)
			}
		}
	}
	return p.armBar(a)
}
