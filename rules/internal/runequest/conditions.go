package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

type conditionID string

// The conditions that the GM can give.
const (
	prone   conditionID = "prone"
	unaware conditionID = "unaware"
	// unseen is someone whom foes can neither see nor hear.
	unseen conditionID = "unseen"
	// elevated is someone on higher ground.
	elevated conditionID = "elevated"
	bound    conditionID = "bound"
	// handFull is someone who has one hand less to use.
	handFull    conditionID = "hand-full"
	silenced    conditionID = "silenced"
	knockedOut  conditionID = "knocked-out"
	fled        conditionID = possession.Fled
	surrendered conditionID = possession.Surrendered
	dead        conditionID = "dead"
	// custom is a condition in the GM's own words.
	custom conditionID = "noted"
)

var manualConditions = []conditionID{
	prone,
	unaware,
	unseen,
	elevated,
	bound,
	handFull,
	silenced,
	knockedOut,
	fled,
	surrendered,
	dead,
	custom,
}

// The conditions that only rules give.
const (
	dying conditionID = "dying"
	// heroic lets someone act for a round despite a wound.
	heroic conditionID = "heroic"
	// staunched is on a location whose bleeding has been stopped.
	staunched conditionID = "staunched"
	impaled   conditionID = "impaled"
	// covered is someone over whom an ally is lying.
	covered conditionID = "covered"
	// dropped is on a weapon that lies on the ground.
	dropped conditionID = "dropped"
	mounted conditionID = "mounted"
)

var conditionRules = map[conditionID]domain.RuleID{
	prone:       ruleProne,
	unaware:     ruleOnGuard,
	unseen:      ruleDefenceModifier,
	elevated:    ruleAttackModifier,
	bound:       ruleAttackModifier,
	handFull:    ruleCastChance,
	silenced:    ruleCastChance,
	knockedOut:  ruleKnockout,
	fled:        ruleRout,
	surrendered: ruleRout,
	dead:        ruleDying,
	dying:       ruleDying,
	heroic:      ruleVitalWound,
	staunched:   ruleFirstAid,
	impaled:     ruleImpale,
	covered:     ruleBodyCover,
	diseased:    ruleDisease,
	antidote:    rulePoison,
	coiled:      ruleHold,
	engulfed:    ruleHold,
	burst:       ruleChaos,
	possessing:  rulePossession,
	inBinding:   ruleBinding,
	dropped:     ruleDroppedWeapon,
	mounted:     ruleMounted,
}

func (id conditionID) rule() domain.RuleID {
	if slices.Contains(hindrances, id) {
		return ruleFumbles
	}
	return conditionRules[id]
}

// condition is a state that does not follow from the sheet's numbers.
type condition struct {
	ID conditionID `json:"id"`
	// At is a location, the weapon that something is stuck in, or the GM's words.
	At string `json:"at,omitempty"`
	// Count is the strike ranks left to the dying, or the damage that an impaling
	// weapon has done since it stuck. What fumbles leave counts rounds or actions.
	Count int `json:"n,omitempty"`
	// By is who lies over the covered, who holds the impaling weapon, or the mount.
	By domain.ID `json:"by,omitempty"`

	// These describe an impaling weapon. Shot is set if what is stuck was shot from it.
	WeaponKey  string    `json:"arm,omitempty"`
	WeaponName text.Name `json:"name,omitzero"`
	Damage     dice.Expr `json:"damage,omitzero"`
	Shot       bool      `json:"shot,omitempty"`

	// Minutes are those until a disease is rolled for again, or an antidote wears off.
	Minutes int `json:"minutes,omitempty"`

	// Cell is where a dropped weapon lies, and Metres how far it flew, for a fight with no map.
	Cell   grid.Cell `json:"cell,omitzero"`
	Metres int       `json:"metres,omitempty"`
	// Penalty comes off attacks and parries.
	Penalty int `json:"penalty,omitempty"`
	// FromWounds is set on a death that voiding the wounds takes back.
	FromWounds bool `json:"ofWounds,omitempty"`
}

func (c condition) key() string { return string(c.ID) + "/" + c.At }

// stuckObject names what impales.
func (c condition) stuckObject() text.Msg {
	if c.Shot {
		return msg("shot-from", c.WeaponName)
	}
	return c.WeaponName.Msg()
}

// condition points at p's first condition of a kind, or is nil.
func (p person) condition(id conditionID) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id })
}

// conditionAt points at p's condition of a kind at one place, or is nil.
func (p person) conditionAt(id conditionID, at string) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id && c.At == at })
}

func (p person) is(id conditionID) bool { return p.condition(id) != nil }

// placeName names a location, one of p's weapons, or else total hit points.
func (p person) placeName(at string) text.Msg {
	if l, ok := p.findLocation(at); ok {
		return l.Name.Msg()
	}
	if w, ok := p.findWeapon(at); ok {
		return w.Name.Msg()
	}
	return msg("value.HP")
}

func (p person) conditionLabel(c condition) text.Msg {
	if slices.Contains(hindrances, c.ID) {
		return p.hindranceLabel(c)
	}
	switch c.ID {
	case custom:
		return text.Of(c.At)
	case diseased:
		return p.diseaseLabel(c)
	case antidote:
		return msg("poison.antidote-of", c.Count)
	case staunched:
		return msg("state.staunched", p.placeName(c.At))
	case dropped:
		return msg("state.dropped", p.placeName(c.At))
	case impaled:
		return msg("state.impaled", c.stuckObject(), p.placeName(c.At))
	default:
		return msg("condition." + string(c.ID))
	}
}

// addCondition gives p a condition, in place of any of the same kind and place.
func (p person) addCondition(c condition) domain.Effect {
	added := conditionEffect.Put(p, string(c.ID), p.conditionLabel(c), conditionData{At: c.At, Condition: &c})
	if c.ID == dead {
		p.Lapsed = nil
		p.lapse(isDying)
	}
	return added
}

// removeCondition ends a condition. It returns no effect if p does not have it.
func (p person) removeCondition(id conditionID, at string) []domain.Effect {
	old := p.conditionAt(id, at)
	if old == nil {
		return nil
	}
	label := msg("lifted", p.conditionLabel(*old))
	return []domain.Effect{conditionEffect.Put(p, string(id), label, conditionData{At: at})}
}

// endConditions ends every condition of some kinds that p has.
func (p person) endConditions(ids ...conditionID) []domain.Effect {
	var effects []domain.Effect
	for _, c := range slices.Clone(p.Conditions) {
		if slices.Contains(ids, c.ID) {
			effects = append(effects, p.removeCondition(c.ID, c.At)...)
		}
	}
	return effects
}

// logEnded writes a line for the conditions that have ended by themselves, if there are any.
func (g *game) logEnded(p person, effects []domain.Effect) {
	if len(effects) > 0 {
		g.Log(p, conditionID(effects[0].Key).rule(), p.Title(), effects...)
	}
}

// fallProne lays p on the ground. It has an effect even if p is there already, so that
// p stays down if the earlier fall is voided.
func (p person) fallProne() []domain.Effect {
	return []domain.Effect{p.addCondition(condition{ID: prone})}
}

type addConditionArgs struct {
	Condition conditionID `input:"condition" ask:"condition"`
	// OwnWords, if there are any, make a custom condition instead.
	OwnWords string `from:"value" ask:"own-words"`
}

const verbAddCondition rulekit.Verb[addConditionArgs] = "runequest:afflict"

func (g *game) addConditionByHand(p person, args addConditionArgs) error {
	added := condition{ID: args.Condition, At: rulekit.OneLine(args.OwnWords)}
	switch {
	case added.At != "":
		added.ID = custom
	case added.ID == custom:
		return text.Fail("sheet.needs-name")
	case !slices.Contains(manualConditions, added.ID):
		return unknownItem(added.ID)
	}
	g.Log(p, conditionRules[added.ID], p.Title(), p.addCondition(added))
	return nil
}

const verbRemoveCondition rulekit.Verb[keyArgs] = "runequest:lift"

func (g *game) removeConditionByHand(p person, args keyArgs) error {
	old := rulekit.Find(p.Conditions, func(c *condition) bool { return c.key() == args.Key })
	if old == nil {
		return unknownItem(args.Key)
	}
	rule := old.ID.rule()
	g.Log(p, rule, p.Title(), p.removeCondition(old.ID, old.At)...)
	p.syncDying()
	return nil
}
