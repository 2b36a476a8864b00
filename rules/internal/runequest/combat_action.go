package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// actionKind is a thing that can be declared.
type actionKind string

const (
	actionAttack actionKind = "attack"
	// actionWait attacks whoever enters the fighter's reach.
	actionWait actionKind = "wait"
	actionCast actionKind = "cast"
	// actionPower uses a power.
	actionPower actionKind = "power"
	actionMove  actionKind = "move"
	// actionDefend gives the whole round to defence.
	actionDefend   actionKind = "defend"
	actionFirstAid actionKind = "aid"
	actionStand    actionKind = "stand"
	// actionCover lies over an ally.
	actionCover actionKind = "cover"
	// actionTwist and actionPullOut are done to an impaling weapon.
	actionTwist   actionKind = "twist"
	actionPullOut actionKind = "pull-out"
	actionSlam    actionKind = "slam"
	actionOverrun actionKind = "overrun"
	// actionPickUp takes up a weapon that was thrown or dropped.
	actionPickUp   actionKind = "pick-up"
	actionMount    actionKind = "mount"
	actionDismount actionKind = "dismount"
	// actionFlee leaves the fight.
	actionFlee actionKind = "flee"
)

var actionRules = map[actionKind]domain.RuleID{
	actionAttack:   ruleStrikeRank,
	actionWait:     ruleWaitForEntry,
	actionCast:     ruleCastTime,
	actionPower:    powerGame.UseRule(),
	actionMove:     ruleMoveAndAttack,
	actionDefend:   ruleZoneOfControl,
	actionFirstAid: ruleFirstAid,
	actionStand:    ruleProne,
	actionCover:    ruleBodyCover,
	actionTwist:    ruleImpaleHarm,
	actionPullOut:  ruleImpaleRemoval,
	actionSlam:     ruleCollision,
	actionOverrun:  ruleCollision,
	actionPickUp:   ruleDroppedWeapon,
	actionMount:    ruleMounted,
	actionDismount: ruleMounted,
	actionFlee:     ruleRout,

	actionSpiritAttack: ruleSpiritCombat,
	actionAppear:       ruleSpirits,
}

func (k actionKind) rule() domain.RuleID { return actionRules[k] }

func (k actionKind) label() text.Msg { return msg("deed." + string(k)) }

// untargetedActions are those that need no target.
var untargetedActions = []actionKind{
	actionDismount,
	actionWait,
	actionMove,
	actionDefend,
	actionStand,
	actionFlee,
	actionPickUp,
	actionAppear,
}

func (k actionKind) needsTarget() bool { return !slices.Contains(untargetedActions, k) }

// attackStyle is a way of using a weapon other than its usual one.
type attackStyle string

const (
	stylePoint    attackStyle = "point"
	styleFlat     attackStyle = "flat"
	styleKnockout attackStyle = "knockout"
	styleThrow    attackStyle = "throw"
	// styleCharge couches a lance, and styleSet sets a spear against a charge.
	styleCharge attackStyle = "charge"
	styleSet    attackStyle = "set"
)

// splitHalf says which blow of a split attack an action is.
type splitHalf int

const (
	notSplit splitHalf = iota
	firstHalf
	secondHalf
)

// intent is what was declared.
type intent struct {
	Kind actionKind `json:"kind"`
	// Item is the weapon, the spell, the power, or the place where a weapon is stuck.
	Item   string    `json:"item,omitempty"`
	Target domain.ID `json:"target,omitempty"`
	// Power is a spell's, or the sides of a pulled blow's dice. On a twist it is
	// twistResisted once the victim resists.
	Power   int           `json:"power,omitempty"`
	Style   attackStyle   `json:"style,omitempty"`
	Sorcery sorceryLevels `json:"sorcery,omitzero"`
	// Aim is the location of an aimed blow.
	Aim string `json:"aim,omitempty"`
	// Moving is set on a moving attack.
	Moving bool      `json:"moving,omitempty"`
	Half   splitHalf `json:"half,omitempty"`
	// Metres are to be covered first.
	Metres int `json:"metres,omitempty"`
	// To is where a move or a flight leads, if ToCell is set.
	To     grid.Cell `json:"to,omitzero"`
	ToCell bool      `json:"toCell,omitempty"`
	// Range is a shot's, in a fight with no map.
	Range int `json:"range,omitempty"`
}

// plannedAction is an intent with its place in the round.
type plannedAction struct {
	intent
	// It takes the strike ranks after Start, up to Rank. Rank is over 10 for a spell that
	// runs into the next round. The first RunningRanks are spent moving at full speed.
	Start        int `json:"from,omitempty"`
	Rank         int `json:"rank"`
	RunningRanks int `json:"running,omitempty"`
	// SIZRanks is the SIZ SRM in Rank, which drops out against a foe who is off guard.
	SIZRanks int `json:"size,omitempty"`
	// FreeMetres can still be covered without delaying it.
	FreeMetres int `json:"leeway,omitempty"`
	// MetresDone are those of a move that have been covered already.
	MetresDone int `json:"gone,omitempty"`
	// DeclaredAt is the strike rank of a change of action, and otherwise 0.
	DeclaredAt int `json:"change,omitempty"`
	// TargetStanding is set if it was aimed at a foe who could fight. It lapses if that foe falls.
	TargetStanding bool `json:"upright,omitempty"`
	// Forced is set if the GM allowed it against the rules.
	Forced bool `json:"forced,omitempty"`
	Done   bool `json:"done,omitempty"`
	// BySpirit is set on a spell that one of the fighter's spirits casts.
	BySpirit bool `json:"bySpirit,omitempty"`
	// Concentrated is set once it has had its roll for acting in spirit combat.
	Concentrated bool `json:"concentrated,omitempty"`
}

func isDone(a plannedAction) bool { return a.Done }

func isDefend(a plannedAction) bool { return a.Kind == actionDefend }

// lastOf returns the last action of a plan, or the zero action.
func lastOf(plan []plannedAction) plannedAction {
	if len(plan) == 0 {
		return plannedAction{}
	}
	return plan[len(plan)-1]
}

// cost returns the combat actions that it takes.
func (i intent) cost() int {
	switch {
	case i.Moving:
		return actionsPerRound
	case i.Half == secondHalf:
		return 0
	case i.isAttack(), i.Kind == actionTwist, i.Kind == actionPullOut, i.Kind == actionSlam, i.Kind == actionPower:
		return 1
	}
	return 0
}

// isAttack reports whether it strikes with a weapon.
func (i intent) isAttack() bool { return i.Kind == actionAttack || i.Kind == actionWait }

func (i intent) isAttackWith(weaponKey string) bool { return i.isAttack() && i.Item == weaponKey }

// awaitsTarget reports whether it waits for a foe who has not come yet.
func (i intent) awaitsTarget() bool { return i.Kind == actionWait && i.Target == "" }

func (i intent) isHostile(p person) bool {
	if i.Kind == actionCast {
		return i.casting(p).Hostile
	}
	if u := i.usable(p); u != nil {
		return u.IsHostile()
	}
	return i.isAttack() || i.Kind == actionSlam || i.Kind == actionOverrun || i.Kind == actionSpiritAttack
}

// isRanged reports whether it shoots or throws a weapon.
func (i intent) isRanged(p person) bool {
	if !i.isAttack() {
		return false
	}
	w := p.weapon(i.Item)
	return w.isMissile() || i.Style == styleThrow
}

// isMelee reports whether it strikes in melee, with a weapon or with the body.
func (i intent) isMelee(p person) bool { return i.Kind == actionSlam || i.isAttack() && !i.isRanged(p) }

// needsContact reports whether p must go and stand beside the target.
func (i intent) needsContact(p person) bool {
	switch {
	case i.Target == "", i.Target == p.ID, i.Kind == actionMove, i.Kind == actionWait, i.Kind == actionSpiritAttack:
		return false
	case i.Kind == actionCast:
		return i.casting(p).Range == 0
	case i.Kind == actionPower:
		return i.hasMeans(p) && i.usable(p).Use.Range == 0
	}
	return !i.isRanged(p)
}

// casting returns the spell that it casts, or the zero casting if p knows no such spell.
func (i intent) casting(p person) casting {
	return p.castingOf(i.Item, i.Power, i.Sorcery)
}

// hasMeans reports whether p still has the weapon or the spell that it needs.
func (i intent) hasMeans(p person) bool {
	switch {
	case i.isAttack():
		return p.hasWeapon(i.Item)
	case i.Kind == actionCast:
		return p.knowsSpell(i.Item)
	case i.Kind == actionPower:
		return i.usable(p) != nil
	case i.Kind == actionPickUp:
		return p.hasDropped(i.Item)
	}
	return true
}

// label is a word or two for the track.
func (i intent) label(p person) text.Msg {
	switch {
	case i.Kind == actionCast && i.hasMeans(p):
		return p.withCaster(i.Item, i.casting(p).labelWith(i.Power))
	case i.Style == styleCharge:
		return msg("lance-charge")
	case i.Style == styleSet:
		return msg("set-spear")
	case i.Kind == actionAttack && i.hasMeans(p):
		return p.weapon(i.Item).Name.Msg()
	case i.Kind == actionPower && i.hasMeans(p):
		return i.usable(p).PublicLabel()
	}
	return i.Kind.label()
}

// describe words an action: "Broadsword → Troll, SR 6".
func (f fight) describe(p person, a plannedAction) text.Msg {
	what := a.label(p)
	if a.Target != p.ID && f.isPresent(a.Target) {
		what = msg("aimed-at", what, f.person(a.Target).Title())
	}
	if a.Kind == actionDefend {
		return what
	}
	return text.List(what, rankLabel(a.Rank))
}

// describeDeclaration words who does what, and when.
func (f fight) describeDeclaration(p person, a plannedAction) text.Msg {
	return msg("declares", p.Title(), f.describe(p, a))
}

func rankLabel(rank int) text.Msg {
	if rounds := (rank - 1) / ranksPerRound; rounds > 1 {
		return msg("rank-later", rank-rounds*ranksPerRound, rounds)
	}
	if rank > ranksPerRound {
		return msg("rank-next", rank-ranksPerRound)
	}
	return msg("rank", rank)
}
