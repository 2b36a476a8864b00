package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// conditionID is one of those below, "spell/" or "light/" and a catalogue id, or a monster's hold.
type conditionID string

const (
	asleep       conditionID = "asleep"
	paralysed    conditionID = "paralysed"
	unconscious  conditionID = "unconscious"
	stunned      conditionID = "stunned"
	charmed      conditionID = "charmed"
	petrified    conditionID = "petrified"
	entangled    conditionID = "entangled"
	blinded      conditionID = "blinded"
	diseased     conditionID = "diseased"
	cursed       conditionID = "cursed"
	confused     conditionID = "confused"
	feebleminded conditionID = "feebleminded"
	silenced     conditionID = "silenced"
	slowed       conditionID = "slowed"
	hasted       conditionID = "hasted"
	invisible    conditionID = "invisible"
	warded       conditionID = "warded"
	sickened     conditionID = "sickened"
	fled         conditionID = possession.Fled
	surrendered  conditionID = possession.Surrendered
)

var (
	// helplessConditions let a melee attack hit with no roll.
	helplessConditions = []conditionID{asleep, paralysed, unconscious}
	// passingConditions end with a long wait or a rest, if nothing has ended them before.
	passingConditions = []conditionID{unconscious, stunned}
	// disablingConditions put someone out of a fight.
	disablingConditions = []conditionID{
		asleep,
		paralysed,
		unconscious,
		stunned,
		charmed,
		petrified,
		entangled, sickened,
		fled,
		surrendered,
	}
	// ailments help or hinder someone who can still act.
	ailments = []conditionID{
		blinded, diseased, cursed, confused, feebleminded, silenced, slowed, hasted, invisible, warded,
	}
)

// condition is a state that someone is in, a spell on them, or a light that they carry.
type condition struct {
	ID conditionID `json:"id"`
	// Name is a spell's or a light's.
	Name text.Name `json:"name,omitzero"`
	// Rounds are what is left of it, or 0 if it lasts until it is removed.
	Rounds int `json:"rounds,omitempty"`
	// Bonus helps attacks, damage and morale.
	Bonus int `json:"bonus,omitempty"`
	// AC, if not 0, is used in place of any worse armour.
	AC         int  `json:"ac,omitempty"`
	GivesLight bool `json:"light,omitempty"`
	// Powers are had for as long as it lasts, and Damage is added to each blow.
	Powers power.List `json:"powers,omitempty"`
	Damage dice.Expr  `json:"damage,omitzero"`
	// FromPotion is set if it came from one. The players do not know how long it lasts.
	FromPotion bool `json:"potion,omitempty"`
	// CastAt is the magic level of the spell that gave it, or 0 if none did.
	CastAt int `json:"cast_at,omitempty"`
}

func (c condition) label() text.Msg {
	if c.Name != (text.Name{}) {
		return c.Name.Msg()
	}
	kind, _, _ := strings.Cut(string(c.ID), "/")
	return msg("condition." + kind)
}

func (c condition) isTimed() bool { return c.Rounds > 0 }

// endsWithin reports whether c will be over after so many rounds.
func (c condition) endsWithin(rounds int) bool { return c.isTimed() && c.Rounds <= rounds }

func (c condition) timeLeft() text.Msg {
	switch {
	case !c.isTimed():
		return text.Msg{}
	case c.Rounds < roundsPerTurn:
		return text.M("time.rounds", c.Rounds)
	default:
		return msg("note.turns", rulekit.DivUp(c.Rounds, roundsPerTurn))
	}
}

// condition points at p's condition with that id, or is nil.
func (p person) condition(id conditionID) *condition {
	return rulekit.Find(p.Conditions, func(c *condition) bool { return c.ID == id })
}

// hasCondition reports whether p has any of some conditions.
func (p person) hasCondition(ids ...conditionID) bool {
	return slices.ContainsFunc(p.Conditions, func(c condition) bool { return slices.Contains(ids, c.ID) })
}

func (p person) isDead() bool { return p.Damage > 0 && p.hp() == 0 }

func (p person) canAct() bool { return !p.isDead() && !p.hasCondition(disablingConditions...) }

// cannotAct says why p cannot act, or is nil.
func (p person) cannotAct() *domain.Refusal {
	switch {
	case p.isDead():
		return refuse(ruleDamage, "refusal.dead", p.Title())
	case !p.canAct():
		return refuse(ruleCondition, "refusal.unable", p.Title())
	default:
		return nil
	}
}

// blessings lists the spells that help p's attacks, damage and morale.
func (p person) blessings() domain.Terms {
	var terms domain.Terms
	for _, c := range p.Conditions {
		if c.Bonus != 0 {
			terms = append(terms, domain.Term{Amount: c.Bonus, Label: c.label(), Rule: c.bonusRule()})
		}
	}
	return terms
}

// addCondition gives p a condition, in place of any with the same id.
func (p person) addCondition(c condition) domain.Effect {
	label := text.Join(" ", c.label(), rulekit.MsgIf(!c.FromPotion, c.timeLeft()))
	return conditionEffect.Put(p, string(c.ID), label, &c)
}

// removeConditions removes those of the conditions that p has.
func (p person) removeConditions(ids ...conditionID) []domain.Effect {
	var effects []domain.Effect
	for _, c := range p.Conditions {
		if slices.Contains(ids, c.ID) {
			effects = append(effects, conditionEffect.Put(p, string(c.ID), msg("note.over", c.label()), nil))
		}
	}
	return effects
}

// inflict gives p a condition, and writes a journal line that says only that.
func (g *game) inflict(p person, rule domain.RuleID, c condition) {
	g.Log(p, rule, p.Title(), p.addCondition(c))
}

const verbGiveCondition rulekit.Verb[giveConditionArgs] = "classic:afflict"

type giveConditionArgs struct {
	Condition conditionChoice `input:"condition" ask:"condition"`
	Rounds    int             `input:"rounds" ask:"rounds" range:"0..9999"`
}

// conditionChoice is one of the conditions that the GM can give by hand.
type conditionChoice conditionID

// Options implements rulekit.Enum.
func (conditionChoice) Options() []domain.Option {
	return rulekit.LabelledOptions(messages, "condition.", slices.Concat(disablingConditions, ailments)...)
}

func (g *game) giveCondition(p person, args giveConditionArgs) error {
	g.inflict(p, ruleCondition, condition{ID: conditionID(args.Condition), Rounds: args.Rounds})
	return nil
}

const verbEndCondition rulekit.Verb[endConditionArgs] = "classic:lift"

type endConditionArgs struct {
	Condition conditionID `from:"item"`
}

func (g *game) endCondition(p person, args endConditionArgs) error {
	if p.hasCondition(args.Condition) {
		g.Log(p, ruleCondition, p.Title(), p.removeConditions(args.Condition)...)
	}
	return nil
}
