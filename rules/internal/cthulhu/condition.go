package cthulhu

import (
	"cmp"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type conditionID string

const (
	prone       conditionID = "prone"
	stunned     conditionID = "stunned"
	unconscious conditionID = "unconscious"
	suffocating conditionID = "suffocating"
	held        conditionID = "held"
	dying       conditionID = "dying"
	dead        conditionID = "dead"
	hurtArm     conditionID = "hurt-arm"
	hurtLeg     conditionID = "hurt-leg"
	taunted     conditionID = "taunted"
	// edge is the +10 that a special hit gives to the next skill roll.
	edge       conditionID = "edge"
	temporary  conditionID = "temporary"
	indefinite conditionID = "indefinite"
	permanent  conditionID = "permanent"
)

var conditionRules = map[conditionID]domain.RuleID{
	prone: ruleCombatFumble, stunned: ruleStun, unconscious: ruleShock, suffocating: ruleSuffocation,
	held: ruleHold, dying: ruleDying, dead: ruleDying, edge: ruleAttackSpecial,
	temporary: ruleTemporary, indefinite: ruleIndefinite, permanent: rulePermanent,
	hurtArm: ruleAimArm, hurtLeg: ruleAimLeg, taunted: ruleTaunt,
}

// condition is a state that does not follow from the numbers alone. One of the
// keeper's own has a user: id.
type condition struct {
	ID conditionID `json:"id"`
	// Name is an insanity's symptom, the last words of the dead, or the keeper's own words.
	Name text.Name `json:"name,omitzero"`
	// Rounds counts the ends of round that it has left; 0 does not count.
	Rounds int `json:"rounds,omitempty"`
	// Until is when it ends on the campaign's clock, if it does.
	Until int `json:"until,omitempty"`
	// Lifts is the date that an indefinite insanity ends, once that is rolled.
	Lifts      string `json:"lifts,omitempty"`
	Suppressed bool   `json:"suppressed,omitempty"`
	// Returns is when a suppressed one comes back on the clock, if it does.
	Returns int `json:"returns,omitempty"`
	// Again marks a limb that was hurt while it still smarted.
	Again bool `json:"again,omitempty"`
	// Session is the one in which an indefinite insanity began.
	Session int `json:"session,omitempty"`
	// By taunts, strangles or holds the character, in the way that Grip says.
	By   domain.ID `json:"by,omitempty"`
	Grip grip      `json:"grip,omitempty"`
	// Breaths counts the rounds of suffocation that were withstood, and
	// Choking is set once one was not.
	Breaths int  `json:"breaths,omitempty"`
	Choking bool `json:"choking,omitempty"`
	// OfWounds marks a death that the dying rule brought about.
	OfWounds bool `json:"ofWounds,omitempty"`
}

func (c condition) label() text.Msg {
	_, known := conditionRules[c.ID]
	switch {
	case !known:
		return c.Name.Msg()
	case c.Grip == gripPin:
		return msg("condition.pinned")
	case c.Suppressed:
		return msg("condition.suppressed", msg("condition."+string(c.ID)))
	}
	return msg("condition." + string(c.ID))
}

func (p person) condition(id conditionID) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id })
}

func (p person) is(id conditionID) bool { return p.condition(id) != nil }

// faintAt is the HP at or under which the wounded are unconscious.
const faintAt = 2

func (p person) faint() bool { return p.Damage > 0 && p.hp() <= faintAt }

// out reports whether p can do nothing at all.
func (p person) out() bool { return p.is(dead) || p.is(unconscious) || p.faint() }

func (p person) conditions(clock int) []domain.Condition {
	var list []domain.Condition
	if p.faint() && !p.is(dead) && !p.is(unconscious) && !p.is(dying) {
		list = append(list, domain.Condition{
			Key:    string(unconscious),
			Label:  msg("condition.unconscious"),
			Detail: msg("condition.faint"),
			Rule:   ruleDying,
			Tone:   domain.Danger,
		})
	}
	for _, c := range p.Conditions {
		view := domain.Condition{
			Key:    string(c.ID),
			Label:  c.label(),
			Detail: c.detail(clock),
			Rule:   conditionRules[c.ID],
			Tone:   domain.Caution,
			Remove: new(p.command(verbLift, string(c.ID))),
		}
		switch c.ID {
		case dead, dying, unconscious, permanent, suffocating:
			view.Tone = domain.Danger
		case edge:
			view.Tone = domain.Good
		default:
		}
		list = append(list, view)
	}
	return list
}

func (c condition) detail(clock int) text.Msg {
	var symptom, span text.Msg
	if _, known := conditionRules[c.ID]; known {
		symptom = c.Name.Msg()
	}
	switch {
	case c.Rounds > 0:
		span = msg("condition.left", text.M("time.rounds", c.Rounds))
	case c.Until > 0:
		span = msg("condition.left", domain.Duration(max(c.Until-clock, 0)))
	case c.Lifts != "":
		span = msg("condition.lifts", c.Lifts)
	}
	return text.Dots(span, symptom)
}

// afflictCommand gives a condition directly: Item is a known one, or Value the
// keeper's own words.
func (g *game) afflictCommand(p person, c domain.Command) error {
	given := condition{ID: conditionID(cmp.Or(c.Inputs["condition"], c.Item))}
	if name := strings.TrimSpace(c.Value); name != "" {
		given = condition{ID: conditionID(domain.UserPrefix + text.Fold(name)), Name: text.Name{EN: name}}
	} else if _, known := conditionRules[given.ID]; !known {
		return text.Fail("input.unknown-item", given.ID)
	}
	rounds, err := text.NumberIn(cmp.Or(c.Inputs["rounds"], "0"), 0, rulekit.MaxNumber)
	if err != nil {
		return err
	}
	switch {
	case given.ID == temporary:
		g.temporaryInsanity(p)
	case given.ID == indefinite:
		g.indefiniteInsanity(p)
	case given.ID == stunned && rounds == 0:
		g.stun(p)
	default:
		given.Rounds = g.roundsFor(p, rounds)
		g.announce(p, conditionRules[given.ID], msg("now-is", p.Title(), given.label()), p.afflict(given))
	}
	return nil
}

func (g *game) liftCommand(p person, c domain.Command) error {
	if p.is(conditionID(c.Item)) {
		g.lift(p, conditionID(c.Item))
	}
	return nil
}

// lift ends a condition that p has, and says so.
func (g *game) lift(p person, id conditionID) {
	head := msg("no-longer", p.Title(), p.condition(id).label())
	g.announce(p, conditionRules[id], head, p.relieve(id)...)
}
