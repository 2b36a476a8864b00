package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// harm is a loss of Wounds, with everything already taken off.
type harm struct {
	rule  domain.RuleID
	cause text.Msg
	terms domain.Terms
	// at is where it lands. Harm that lands nowhere causes no Critical Wound.
	at *location
	// critical is set if a Critical Wound comes with it anyway.
	critical bool
	effects  []domain.Effect
	retake   *domain.Command
}

// atLeast applies a floor, last of all.
func atLeast(terms domain.Terms, floor int) domain.Terms {
	return terms.With(say.Term(max(floor-terms.Total(), 0), ruleDamage, "floor"))
}

// suffer applies harm and all that follows from it. It reports false if Fate
// turned it aside.
func (g *game) suffer(p person, h harm) bool {
	amount := max(h.terms.Total(), 0)
	if g.Estimating() {
		// The odds count someone brought to 0 Wounds as dropped.
		p.lose(amount)
		p.afflict(unconscious, oneIf(p.wounds() == 0))
		return true
	}
	excess := amount - p.wounds()
	if h.at != nil && (excess > 0 || h.critical) && g.evade(p, amount) {
		return false
	}
	e := domain.Event{
		Rule:   h.rule,
		Head:   say.Msg("loses", p.Title(), amount, h.cause),
		Terms:  h.terms,
		Retake: h.retake,
	}
	if len(h.terms) > 1 {
		e.Detail = h.terms.Msg()
	}
	e.Effects = slices.Concat(p.lose(amount), h.effects)
	g.report(p, e)

	defer g.Consequences()()
	if h.at != nil && excess > 0 && !p.is(dead) {
		g.criticalWound(p, *h.at, -20*oneIf(excess < p.bonus(statT)), false)
	}
	if amount > 0 {
		g.disturb(p)
	}
	return true
}

// lose takes Wounds, and with them Advantage.
func (p person) lose(amount int) []domain.Effect {
	if amount <= 0 {
		return nil
	}
	effects := slices.Concat(p.setWounds(p.wounds()-amount), p.loseAdvantage())
	if p.wounds() > 0 {
		return effects
	}
	if p.Role != domain.PlayerCharacter && p.book.varied(optionFoesFall) {
		effects = append(effects, p.afflict(unconscious, 1)...)
	}
	return append(effects, p.afflict(prone, 1)...)
}

// evade offers Fate against harm that would bring a Critical Wound.
func (g *game) evade(p person, amount int) bool {
	if p.Pools[keyFate] == 0 {
		return false
	}
	a := p.ask(ruleFate, say.Msg("ask.evade", p.Pools[keyFate]))
	a.Note = say.Msg("ask.evade-note", amount, p.wounds())
	if !rulekit.Confirm(g.Step, a, false) {
		return false
	}
	g.tell(p, ruleFate, say.Msg("evades", p.Title()), p.spendForGood(keyFate)...)
	return true
}

// die kills p, unless Fate is spent.
func (g *game) die(p person) {
	if p.Pools[keyFate] > 0 &&
		rulekit.Confirm(g.Step, p.ask(ruleFate, say.Msg("ask.cheat-death", p.Pools[keyFate])), true) {
		effects := slices.Concat(p.spendForGood(keyFate), p.afflict(spared, 1))
		for _, c := range []condition{ablaze, bleeding, poisoned} {
			effects = append(effects, p.relieve(c, p.count(c))...)
		}
		g.tell(p, ruleFate, say.Msg("cheats-death", p.Title()), effects...)
		return
	}
	g.tell(p, ruleWounds, say.Msg("dies", p.Title()), inLedger(p.afflict(dead, 1), false)...)
}

// inputLocation is where direct damage or a called shot lands.
const inputLocation = "location"

// amount reads a command's number or dice, and gives the way to correct it.
func (g *game) amount(p person, rule domain.RuleID, label string, c domain.Command) (int, *domain.Command, error) {
	n, err := rulekit.Amount(g.Step, p.ask(rule, say.Msg("field."+label)), c)
	c.Value = ""
	c.Number = n
	return n, again(p, c), err
}

// harm is damage with no attack behind it. Given a location it is reduced like
// a blow, and otherwise it is the final loss.
func (g *game) harm(p person, c domain.Command) error {
	n, retake, err := g.amount(p, ruleWounds, "damage", c)
	if err != nil {
		return err
	}
	at, located := locationCalled(c.Inputs[inputLocation])
	h := harm{
		rule:   ruleWounds,
		cause:  say.Msg("field.damage"),
		terms:  domain.Terms{{Amount: n}},
		at:     &at,
		retake: retake,
	}
	if located {
		h.cause, h.terms = at.name(), atLeast(p.soak(h.terms, p.points(at)), min(n, 1))
	}
	g.suffer(p, h)
	return nil
}

// soak takes Toughness and armour off damage.
func (p person) soak(damage domain.Terms, points int) domain.Terms {
	return p.withTalents(
		damage.With(p.bonusTerm(statT, -1, ruleDamage)),
		giftRobust,
		-1,
	).With(
		say.Term(-points, ruleArmour, "points"),
	)
}

// injury is a Critical Wound that has not healed.
type injury struct {
	Name     text.Name `json:"name"`
	Location string    `json:"location,omitempty"`
	Stats    idList    `json:"stats,omitempty"`
	Penalty  int       `json:"penalty,omitempty"`
}

func (p person) injure(row tableRow, at string) domain.Effect {
	hurt := injury{Name: row.Name, Location: at, Stats: row.Stats, Penalty: row.Penalty}
	p.Injuries = append(p.Injuries, hurt)
	return rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: kindInjury, Label: say.Msg("injuries", len(p.Injuries))},
		hurt,
	)
}

func (i injury) effect() text.Msg {
	if i.Penalty == 0 || i.Stats == "" {
		return text.Msg{}
	}
	return text.Join(" ", text.List(i.Stats.names(statOptions())...), text.Of(signed(-i.Penalty, false)))
}

// befall applies a row's wounds and condition. The wounds cause no further
// Critical Wound.
func (p person) befall(row tableRow) []domain.Effect {
	effects := p.lose(row.Wounds)
	if row.Condition != "" {
		effects = append(effects, p.afflict(row.Condition, max(row.Stacks, 1))...)
	}
	return effects
}

func (b *book) criticals(at location) table {
	return map[string]table{partHead: b.Head, partArms: b.Arm, partBody: b.Body, partLegs: b.Leg}[at.part]
}

// criticalWound rolls on a location's table. Armour can be given up to cancel a
// Critical, but not a wound that came of having no Wounds left.
func (g *game) criticalWound(p person, at location, modifier int, deflectable bool) {
	worn := p.points(at) > 0 && p.wears(at, func(a armour) bool { return a.ID != armourHide })
	if deflectable && worn && (p.Role != domain.PlayerCharacter ||
		rulekit.Confirm(g.Step, p.ask(ruleCritical, say.Msg("ask.deflect", at.name(), p.points(at))), true)) {
		g.tell(p, ruleCritical, say.Msg("deflects", p.Title()), p.dent(at)...)
		return
	}
	roll := g.roll(p, ruleCritical, say.Msg("ask.critical", at.name()), d100)
	terms := domain.Terms{{Amount: roll}}.With(say.Term(lowering(roll, -modifier, 1), ruleCritical, "glancing"))
	row := rowAt(g.book.criticals(at), terms.Total())
	retake := p.command(verbCritical, "").With(at.id)
	retake.Number = modifier
	g.report(p, domain.Event{
		Rule:    ruleCritical,
		Head:    say.Msg("critical", p.Title(), at.name(), terms.Total(), row.Name),
		Terms:   terms,
		Retake:  &retake,
		Detail:  injury{Stats: row.Stats, Penalty: row.Penalty}.effect(),
		Effects: append(p.befall(row), p.injure(row, at.id)),
	})
	if row.Mishap == mishapDeath {
		defer g.Consequences()()
		g.die(p)
	}
}

// rollLocation is where a Critical lands.
func (g *game) rollLocation(p person) location {
	return locationAt(g.roll(p, ruleCritical, say.Msg("ask.critical-location"), d100))
}

func (g *game) criticalCommand(p person, c domain.Command) error {
	at, given := locationCalled(c.Value)
	if !given {
		at = g.rollLocation(p)
	}
	g.criticalWound(p, at, c.Number, false)
	return nil
}
