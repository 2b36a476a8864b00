package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type conditionID string

const (
	prone      conditionID = "prone"
	unaware    conditionID = "unaware"
	unseen     conditionID = "unseen"
	elevated   conditionID = "elevated"
	bound      conditionID = "bound"
	handFull   conditionID = "hand-full"
	silenced   conditionID = "silenced"
	knockedOut conditionID = "knocked-out"
	dead       conditionID = "dead"
	noted      conditionID = "noted"

	dying     conditionID = "dying"
	heroic    conditionID = "heroic"
	staunched conditionID = "staunched"
	impaled   conditionID = "impaled"
	covered   conditionID = "covered"
)

// givenByHand are the conditions that the GM can give.
var givenByHand = []conditionID{prone, unaware, unseen, elevated, bound, handFull, silenced, knockedOut, dead, noted}

var conditionRules = map[conditionID]domain.RuleID{
	prone:      ruleProne,
	unaware:    ruleOnGuard,
	unseen:     ruleDefenceModifier,
	elevated:   ruleAttackModifier,
	bound:      ruleAttackModifier,
	handFull:   ruleCastChance,
	silenced:   ruleCastChance,
	knockedOut: ruleKnockout,
	dead:       ruleDying,
	dying:      ruleDying,
	heroic:     ruleVitalWound,
	staunched:  ruleFirstAid,
	impaled:    ruleImpale,
	covered:    ruleBodyCover,
}

// condition is a state that does not follow from the sheet's numbers.
type condition struct {
	ID conditionID `json:"id"`
	// At is a location, the weapon that something is stuck in, or the GM's words.
	At string `json:"at,omitempty"`
	// N is the strike ranks left to the dying, or the harm that an impaling
	// weapon has done since it stuck.
	N int `json:"n,omitempty"`
	// By lies over the covered, or holds the impaling Arm.
	By     domain.ID `json:"by,omitempty"`
	Arm    string    `json:"arm,omitempty"`
	Name   text.Name `json:"name,omitzero"`
	Damage dice.Expr `json:"damage,omitzero"`
	// Shot is set if what is stuck was shot from the named weapon.
	Shot bool `json:"shot,omitempty"`
	// OfWounds is set on a death that voiding the wounds takes back.
	OfWounds bool `json:"ofWounds,omitempty"`
}

func (c condition) key() string { return string(c.ID) + "/" + c.At }

// object names what impales.
func (c condition) object() text.Msg {
	if c.Shot {
		return msg("shot-from", c.Name)
	}
	return c.Name.Msg()
}

func (p person) condition(id conditionID) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id })
}

func (p person) conditionAt(id conditionID, at string) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id && c.At == at })
}

func (p person) is(id conditionID) bool { return p.condition(id) != nil }

// placeName names a location or one of p's weapons.
func (p person) placeName(at string) text.Msg {
	if l, ok := p.part(at); ok {
		return l.Name.Msg()
	}
	if a, ok := p.arm(at); ok {
		return a.Name.Msg()
	}
	return msg("value.HP")
}

func (p person) conditionLabel(c condition) text.Msg {
	switch c.ID {
	case noted:
		return text.Of(c.At)
	case staunched:
		return msg("state.staunched", p.placeName(c.At))
	case impaled:
		return msg("state.impaled", c.object(), p.placeName(c.At))
	default:
		return msg("condition." + string(c.ID))
	}
}

// conditions describes all the states that p is in, the gravest first.
func (p person) conditions() []domain.Condition {
	var list []domain.Condition
	follows := func(holds bool, key string, rule domain.RuleID, args ...any) {
		if holds && !p.is(dead) {
			list = append(
				list,
				domain.Condition{Key: key, Label: msg("state."+key, args...), Rule: rule, Tone: domain.Danger},
			)
		}
	}
	follows(p.unconscious() && !p.is(knockedOut) && !p.is(dying), "unconscious", ruleDying)
	follows(p.crippled() && !p.unconscious(), "crippled", ruleLimbWound)
	follows(p.exhausted(), "exhausted", ruleEncumbrance)
	follows(len(p.bleeding()) > 0, "bleeding", ruleVitalWound)
	for _, l := range p.parts() {
		follows(l.limb() && p.severity(l) > sound, "useless", ruleLimbWound, l.Name)
	}
	for _, c := range p.Conditions {
		shown := domain.Condition{
			Key:    c.key(),
			Label:  p.conditionLabel(c),
			Rule:   conditionRules[c.ID],
			Tone:   domain.Caution,
			Remove: new(p.command(verbLift, c.key())),
		}
		switch c.ID {
		case dying:
			shown.Label = msg("state.dying", c.N)
			shown.Tone = domain.Danger
			shown.Remove = nil
			list = slices.Insert(list, 0, shown)
		case dead:
			shown.Tone = domain.Danger
			return []domain.Condition{shown}
		default:
			list = append(list, shown)
		}
	}
	for _, r := range p.Running {
		list = append(list, domain.Condition{
			Key:    r.key(),
			Label:  r.label(),
			Detail: msg("state.left", text.M("time.rounds", r.Rounds)),
			Rule:   ruleSpells,
			Tone:   domain.Magic,
			Remove: new(p.command(verbDispel, r.key())),
		})
	}
	return list
}

func (g *game) afflictCommand(p person, c domain.Command) error {
	given := condition{ID: conditionID(c.Inputs["condition"]), At: rulekit.OneLine(c.Value)}
	switch {
	case given.At != "":
		given.ID = noted
	case given.ID == noted:
		return text.Fail("sheet.needs-name")
	case !slices.Contains(givenByHand, given.ID):
		return text.Fail("input.unknown-item", given.ID)
	}
	g.tell(p, conditionRules[given.ID], p.Title(), p.afflict(given))
	return nil
}

func (g *game) liftCommand(p person, c domain.Command) error {
	old := rulekit.Find(p.Conditions, func(old *condition) bool { return old.key() == c.Item })
	if old == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	rule := conditionRules[old.ID]
	g.tell(p, rule, p.Title(), p.relieve(old.ID, old.At)...)
	p.settle()
	return nil
}
