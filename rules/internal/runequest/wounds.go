package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// injury is damage that has reached a location, or total hit points alone if
// the location is the zero one.
type injury struct {
	at location
	// terms take the damage through whatever stood in its way.
	terms domain.Terms
	rule  domain.RuleID
	// virtual makes all of it virtual but for the first real points.
	virtual bool
	real    int
	retake  *domain.Command
}

// injure deals an injury, and returns how much of it the location could not take.
func (g *game) injure(f combat, p person, i injury) (beyond int) {
	points := max(i.terms.Total(), 0)
	if i.at.ID != "" {
		most := rulekit.WithOperation(domain.AtMost, term(2*p.partMaximum(i.at), ruleDamage, "twice"))
		beyond, points, i.terms = max(points-most.Amount, 0), min(points, most.Amount), i.terms.With(most)
	}
	e := domain.Event{
		Rule:   cmp.Or(i.rule, ruleDamage),
		Terms:  i.terms,
		Retake: i.retake,
		Head:   msg("wounded", p.Title(), p.placeName(i.at.ID), points),
	}
	if len(i.terms) > 1 {
		e.Detail = i.terms.Msg()
	}
	if points == 0 {
		e.Head = msg("unhurt", p.Title(), p.placeName(i.at.ID))
		g.report(p, e)
		return 0
	}
	wounds := []wound{{N: p.serial(), At: i.at.ID, Points: points}}
	if i.virtual && i.real < points {
		wounds[0].Points = i.real
		wounds = append(wounds, wound{N: p.serial(), At: i.at.ID, Points: points - i.real, Virtual: true})
		e.Rule, e.Detail = ruleVirtualDamage, text.Dots(e.Detail, msg("virtually", points-i.real))
	}
	before := p.severity(i.at)
	awake := !p.unconscious()
	e.Effects = append(p.relieve(staunched, i.at.ID), p.changeWounds(i.at.ID, wounds...)...)
	g.report(p, e)

	defer g.Consequences()()
	if i.at.ID != "" && p.severity(i.at) > before {
		g.disable(f, p, i.at)
	} else if awake && p.unconscious() {
		g.tell(p, ruleDying, msg("collapses", p.Title()), p.fall()...)
	}
	g.concentrate(f, p)
	return beyond
}

// disable applies what follows at once from losing a location.
func (g *game) disable(f combat, p person, l location) {
	var effects []domain.Effect
	if l.Organ != organArm || p.out() {
		effects = p.fall()
		f.state(p).dropPending()
	}
	what := "lost." + string(l.Organ)
	switch {
	case p.unconscious():
		what = "lost.head"
	case p.crippled():
		what = "lost.chest"
	}
	g.tell(p, woundRule(l), msg(what, p.Title(), l.Name), effects...)
}

// locate rolls a D20 on p's body, with roller's dice.
func (g *game) locate(roller, p person, missile bool) (l location, roll int) {
	question := domain.Roll{Ask: ask(roller, ruleHitLocation, msg("location-of", p.Title())), Dice: dice.D(1, 20)}
	// Under someone's cover the number itself decides who is hit.
	if !p.is(covered) {
		question.Results = p.hitTable(missile)
	}
	roll = g.Roll(question).Total
	return p.partAt(roll, missile), roll
}

// The inputs of damage and healing that are given directly.
const (
	inputLocation = "location"
	inputArmour   = "less-armour"
	rolledPlace   = "rolled"
)

// harmCommand deals Value to the location of its inputs, or to total hit points.
func (g *game) harmCommand(p person, c domain.Command) error {
	points, err := rulekit.Amount(g, ask(p, ruleDamage, msg("damage")), c)
	if err != nil {
		return err
	}
	i := injury{terms: domain.Terms{term(points, ruleDamage, "damage")}}
	i.at, _ = p.part(c.Inputs[inputLocation])
	if c.Inputs[inputLocation] == rolledPlace {
		i.at, _ = g.locate(p, p, false)
	}
	if i.at.ID != "" && c.Inputs[inputArmour] == domain.On {
		i.terms = i.terms.With(term(-p.armourAt(i.at).Total(), ruleDamage, "armour"))
	}
	i.retake = &domain.Command{Verb: verbHarm, Who: []domain.ID{p.ID}, Number: points, Inputs: c.Inputs}
	g.injure(g.combat(), p, i)
	return nil
}

// bleed takes points off total hit points, as one growing wound.
func (p person) bleed(points int) []domain.Effect {
	if old := rulekit.Find(p.Wounds, func(w *wound) bool { return w.At == "" && !w.Treated }); old != nil {
		return p.changeWounds("", wound{N: old.N, Points: points})
	}
	return p.changeWounds("", wound{N: p.serial(), Points: points})
}

// loseBlood is the end of a round for someone who is bleeding.
func (g *game) loseBlood(p person) {
	parts := p.bleeding()
	if len(parts) == 0 {
		return
	}
	if worst := rulekit.Find(parts, func(l *location) bool { return p.realSeverity(*l) == maimed }); worst != nil {
		g.tell(p, woundRule(*worst), msg("bleeds", p.Title()), p.bleed(1)...)
		return
	}
	t := p.statTrial(statCON, 5, ruleVitalWound).about(p, msg("state.bleeding"))
	t.outcome = func(roll, chance int) domain.Outcome {
		if roll <= p.stat(statCON) {
			return domain.Special
		}
		return passIf(outcome(roll, chance).Succeeded())
	}
	result := g.check(t)
	var effects []domain.Effect
	switch {
	case !result.Outcome.Succeeded():
		effects = p.bleed(1)
	case result.Outcome != domain.Special:
	case p.out() && g.decide(p, ruleVitalWound, msg("rally"), rulekit.LabelledOptions(words, "rally-", staunched, heroic)) == string(heroic):
		effects = append(effects, p.afflict(condition{ID: heroic}))
	default:
		effects = p.staunch()
	}
	g.record(p, t, result, effects...)
}

func (p person) staunch() (effects []domain.Effect) {
	for _, l := range p.bleeding() {
		effects = append(effects, p.afflict(condition{ID: staunched, At: l.ID}))
	}
	return effects
}

// countDown runs the dying clock.
func (g *game) countDown(p person, ranks int) {
	if clock := p.condition(dying); clock != nil {
		clock.N -= ranks
		if clock.N < 0 {
			g.tell(p, ruleDying, msg("dies", p.Title()), p.afflict(condition{ID: dead, OfWounds: true}))
		}
	}
}

// mend heals up to points of the wounds at one place that match, oldest first.
func (p person) mend(at string, points int, match func(wound) bool) []domain.Effect {
	var differences []wound
	for _, w := range p.Wounds {
		if w.At == at && points > 0 && match(w) {
			w.Points = -min(points, w.Points)
			w.Treated = false
			points += w.Points
			differences = append(differences, w)
		}
	}
	return p.changeWounds(at, differences...)
}

func anyWound(wound) bool { return true }

// hurtPlaces lists where p is hurt, the worst location first and total hit
// points last.
func (p person) hurtPlaces() []domain.Option {
	parts := rulekit.Without(p.parts(), func(l location) bool { return p.damageAt(l.ID) == 0 })
	slices.SortStableFunc(parts, func(a, b location) int { return p.partHP(a) - p.partHP(b) })
	var options []domain.Option
	for _, l := range parts {
		options = append(
			options,
			domain.Option{ID: l.ID, Label: l.Name.Msg(), Detail: fraction(p.partHP(l), p.partMaximum(l))},
		)
	}
	if general := p.damageAt(""); general > 0 {
		options = append(options, domain.Option{ID: keyHP, Label: msg("general"), Detail: text.Of(-general)})
	}
	return options
}

func fraction(n, of int) text.Msg { return text.Join("/", text.Of(n), text.Of(of)) }

// placeOf is the location that a hurtPlaces option stands for.
func placeOf(option string) string {
	if option == keyHP {
		return ""
	}
	return option
}

// healCommand heals Value at one location, or else the worst wounds first.
func (g *game) healCommand(p person, c domain.Command) error {
	points, err := rulekit.Amount(g, ask(p, ruleNaturalHealing, msg("healing")), c)
	if err != nil {
		return err
	}
	e := domain.Event{Rule: ruleNaturalHealing, Head: msg("healed", p.Title(), points)}
	e.Retake = &domain.Command{Verb: verbHeal, Who: []domain.ID{p.ID}, Number: points, Inputs: c.Inputs}
	for _, place := range p.hurtPlaces() {
		if wanted := c.Inputs[inputLocation]; points > 0 && (wanted == "" || wanted == place.ID) {
			here := min(points, p.damageAt(placeOf(place.ID)))
			points, e.Effects = points-here, append(e.Effects, p.mend(placeOf(place.ID), here, anyWound)...)
		}
	}
	g.report(p, e)
	return nil
}

func (g *game) spend(p person, c domain.Command) error   { return g.shiftPool(p, c, -1) }
func (g *game) restore(p person, c domain.Command) error { return g.shiftPool(p, c, 1) }

func (g *game) shiftPool(p person, c domain.Command, sign int) error {
	if c.Item != keyMP && c.Item != keyFatigue {
		return text.Fail("input.unknown-item", c.Item)
	}
	points, err := rulekit.Amount(g, ask(p, ruleDerived, msg("value."+c.Item)), c)
	if err == nil {
		retake := &domain.Command{Verb: c.Verb, Who: []domain.ID{p.ID}, Item: c.Item, Number: points}
		g.report(
			p,
			domain.Event{
				Rule:    ruleDerived,
				Head:    p.Title(),
				Effects: []domain.Effect{p.change(c.Item, sign*points)},
				Retake:  retake,
			},
		)
	}
	return err
}
