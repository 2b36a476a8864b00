package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Time is counted in rounds of ten seconds.
const (
	roundsAMinute = 6
	minutesATurn  = 10
	roundsATurn   = roundsAMinute * minutesATurn
)

// conditionID is one of those below, or the id of the spell or the light that
// is at work.
type conditionID string

const (
	asleep      conditionID = "asleep"
	paralysed   conditionID = "paralysed"
	unconscious conditionID = "unconscious"
	stunned     conditionID = "stunned"
	charmed     conditionID = "charmed"
	fled        conditionID = "fled"
	surrendered conditionID = "surrendered"
)

var (
	helpless = []conditionID{asleep, paralysed, unconscious}
	// disabling are the conditions that put someone out of a fight.
	disabling = slices.Concat(helpless, []conditionID{stunned, charmed, fled, surrendered})
)

type condition struct {
	ID conditionID `json:"id"`
	// Name is a spell's or a light's.
	Name text.Name `json:"name,omitzero"`
	// Rounds are what is left of it, or 0 if it lasts until it is lifted.
	Rounds int `json:"rounds,omitempty"`
	// Bonus helps attacks, damage and morale, and AC is an armour class that it gives.
	Bonus int  `json:"bonus,omitempty"`
	AC    int  `json:"ac,omitempty"`
	Light bool `json:"light,omitempty"`
}

func (c condition) label() text.Msg {
	if c.Name != (text.Name{}) {
		return c.Name.Msg()
	}
	return msg("condition." + string(c.ID))
}

func (c condition) left() text.Msg {
	if c.Rounds < roundsATurn {
		return when(c.Rounds > 0, text.M("time.rounds", c.Rounds))
	}
	return msg("note.turns", rulekit.DivUp(c.Rounds, roundsATurn))
}

func (p person) is(ids ...conditionID) bool {
	return slices.ContainsFunc(p.Conditions, func(c condition) bool { return slices.Contains(ids, c.ID) })
}

func (p person) dead() bool { return p.Damage > 0 && p.hp() <= 0 }

func (p person) able() bool { return !p.dead() && !p.is(disabling...) }

// suffer gives p a condition, in place of any of the same kind.
func (p person) suffer(c condition) domain.Effect {
	was := rulekit.Find(p.Conditions, func(old *condition) bool { return old.ID == c.ID })
	e := rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: effectCondition, Key: string(c.ID), Label: text.Join(" ", c.label(), c.left())},
		was,
	)
	p.relieve(c.ID)
	p.Conditions = append(p.Conditions, c)
	return e
}

// relieve lifts those of the conditions that p has.
func (p person) relieve(ids ...conditionID) (effects []domain.Effect) {
	for _, c := range p.Conditions {
		if slices.Contains(ids, c.ID) {
			e := domain.Effect{Who: p.ID, Kind: effectCondition, Key: string(c.ID), Label: msg("note.over", c.label())}
			effects = append(effects, rulekit.WithData(e, c))
		}
	}
	if effects != nil {
		p.Conditions = rulekit.Without(p.Conditions, func(c condition) bool { return slices.Contains(ids, c.ID) })
	}
	return effects
}

func (g *game) afflict(p person, c domain.Command) error {
	id, err := domain.Choice{Options: rulekit.LabelledOptions(words, "condition.", disabling...)}.Read(c.Inputs["condition"])
	if err != nil {
		return err
	}
	rounds, err := rulekit.ReadNumber(c.Inputs["rounds"], 0, rulekit.MaxNumber)
	if err == nil {
		g.tell(p, ruleCondition, p.Title(), p.suffer(condition{ID: conditionID(id), Rounds: rounds}))
	}
	return err
}

func (g *game) lift(p person, c domain.Command) error {
	if effects := p.relieve(conditionID(c.Item)); effects != nil {
		g.tell(p, ruleCondition, p.Title(), effects...)
	}
	return nil
}

// timePasses runs down everyone's spells and lights.
func (g *game) timePasses(rounds int) {
	timed := func(c *domain.Character) bool {
		return slices.ContainsFunc(g.book.person(c).Conditions, func(c condition) bool { return c.Rounds > 0 })
	}
	for _, c := range g.World().Characters(timed) {
		p := g.person(c.ID)
		var over []conditionID
		for i := range p.Conditions {
			if c := &p.Conditions[i]; c.Rounds > rounds {
				c.Rounds -= rounds
			} else if c.Rounds > 0 {
				over = append(over, c.ID)
			}
		}
		if over != nil {
			g.report(p, domain.Event{Rule: ruleDungeonTurn, Head: p.Title(), Effects: p.relieve(over...), Aside: true})
		}
	}
}

// wound takes hit points from p, which also wakes a sleeper.
func (g *game) wound(p person, damage int) []domain.Effect {
	could := p.able()
	effects := []domain.Effect{p.changeHP(-damage)}
	if damage == 0 {
		return effects
	}
	if m := g.melee(); m != nil {
		m.noteWound(p, could)
	}
	if p.dead() {
		return append(effects, domain.Effect{Who: p.ID, Kind: effectRecord, Label: msg("note.falls", p.Title())})
	}
	return append(effects, p.relieve(asleep)...)
}

func (g *game) harm(p person, c domain.Command) error {
	damage, err := rulekit.Amount(g, ask(p, ruleDamage, msg("roll.damage")), c)
	if err == nil {
		rulekit.Play(g.Step, c)
		g.report(
			p,
			domain.Event{
				Rule:    ruleDamage,
				Head:    msg("event.harmed", p.Title(), damage),
				Effects: g.wound(p, damage),
				Retake:  p.again(c, damage),
			},
		)
	}
	return err
}

func (g *game) heal(p person, c domain.Command) error {
	amount, err := rulekit.Amount(g, ask(p, ruleDamage, msg("roll.healing")), c)
	if err == nil {
		g.report(
			p,
			domain.Event{
				Rule:    ruleDamage,
				Head:    msg("event.healed", p.Title()),
				Effects: []domain.Effect{p.changeHP(amount)},
				Retake:  p.again(c, amount),
			},
		)
	}
	return err
}

// again is the command that corrects a line about an amount.
func (p person) again(c domain.Command, amount int) *domain.Command {
	return &domain.Command{Verb: c.Verb, Who: []domain.ID{p.ID}, Number: amount}
}

// The two kinds of rest. Only a whole day's heals.
const (
	restNight = "night"
	restDay   = "day"
)

func (g *game) rest(p person, c domain.Command) error {
	if p.dead() {
		return nil
	}
	var effects []domain.Effect
	if c.Item == restDay && p.Damage > 0 {
		effects = append(effects, p.changeHP(g.roll(p, ruleRest, "healing", dice.D(1, 4))))
	}
	for _, s := range p.slots() {
		if s.Cast {
			effects = append(
				effects,
				p.setSlot(s.key, prepared{Spell: s.Spell}, msg("note.regained", p.spellIn(s).Name)),
			)
		}
	}
	g.tell(p, ruleRest, msg("event.rests", p.Title()), effects...)
	return nil
}

// treat uses a healing kit on the command's target.
func (g *game) treat(p person, c domain.Command) error {
	kit := p.item(c.Item)
	patient, err := g.target(c)
	if err != nil || kit == nil {
		return fail("error.no-target")
	}
	if err := g.Allow(patient.untreatable(kit)); err != nil {
		return err
	}
	rulekit.Play(g.Step, c)
	healing, _ := g.book.Skills.Find(skillHealing) // it cannot be removed
	checked := g.Check(p.skillCheck(healing))
	left := kit.Left
	kit.Left = max(left-1, 0)
	effects := []domain.Effect{p.effect(effectUses, kit.Key, kit.Name.Msg(), left, kit.Left)}
	if checked.Outcome.Succeeded() {
		effects = append(effects, patient.changeHP(g.roll(p, ruleHealingKit, "healing", dice.D(1, 3))))
	}
	patient.Treated = patient.Damage > 0
	if patient.Treated {
		effects = append(effects, domain.Effect{Who: patient.ID, Kind: effectTreated, Label: msg("note.treated")})
	}
	g.report(p, domain.Event{
		Rule:    ruleHealingKit,
		Head:    msg("event.treats", p.Title(), patient.Title(), result(checked)),
		Terms:   checked.Terms,
		Rolled:  checked.Result(),
		Effects: effects,
		Retake:  new(aimed(p.command(verbTreat, kit.Key), patient.ID)),
	})
	return nil
}

func (p person) untreatable(kit *item) *domain.Refusal {
	switch {
	case kit.Left == 0:
		return refuse(ruleHealingKit, "refusal.none-left", kit.Name)
	case p.dead():
		return refuse(ruleDamage, "refusal.dead", p.Title())
	case p.Damage == 0:
		return refuse(ruleHealingKit, "refusal.unhurt", p.Title())
	case p.Treated:
		return refuse(ruleHealingKit, "refusal.treated", p.Title())
	}
	return nil
}

func aimed(c domain.Command, at domain.ID) domain.Command {
	c.Target = at
	return c
}

// drain takes levels, with the experience that earned them. Losing the last kills.
func (g *game) drain(p person, rule domain.RuleID, levels int) {
	if p.Beast != nil {
		return
	}
	var effects []domain.Effect
	if levels >= p.Level {
		effects = g.wound(p, p.hp())
	} else {
		effects = append(effects, p.changeLevel(-levels))
		effects = append(effects, p.changeXP(min(p.threshold(p.Level)-p.XP, 0)))
	}
	g.tell(p, rule, msg("event.drained", levels, p.Title()), effects...)
}
