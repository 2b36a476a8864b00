package runequest

import (
	"cmp"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// casting is a spell on its way. Its power is the points put into it, or the MP
// behind Heal Wound.
type casting struct {
	spell
	power int
}

const inputPoints = "points"

func (c casting) magicPoints() int {
	if c.Divine && c.Does != effectHealWound {
		return 0
	}
	return c.power
}

// points are those of the spell itself.
func (c casting) points() int { return cmp.Or(c.Fixed, c.power) }

// mostPower is the most that p can put into a spell now.
func (p person) mostPower(k *known) int {
	switch {
	case k.Does == effectHealWound:
		return max(p.pool(keyMP), 1)
	case k.Fixed > 0:
		return k.Fixed
	}
	return max(k.Points-k.Spent, 1)
}

// readCasting takes the most power if none is typed.
func (p person) readCasting(id, power string) (casting, error) {
	k := p.known(id)
	if k == nil {
		return casting{}, text.Fail("input.unknown-item", id)
	}
	c := casting{spell: k.spell, power: p.mostPower(k)}
	var err error
	if power != "" {
		c.power, err = text.NumberIn(power, 1, 99)
	}
	return c, err
}

func (p person) castBar(c casting) *domain.Refusal {
	k := p.known(c.ID)
	switch {
	case p.helpless() || p.crippled() && !c.heals() || p.under(effectBefuddle):
		return words.Refuse(ruleSpells, "bar.helpless", p.Title())
	case c.points() > k.Points-k.Spent:
		return words.Refuse(ruleSpells, "bar.spell-points", c.Name, k.Points-k.Spent)
	case c.magicPoints() > p.pool(keyMP):
		return words.Refuse(ruleSpells, "bar.no-mp", p.Title(), p.pool(keyMP))
	case p.under(effectDemoralize) && !c.protective():
		return words.Refuse(ruleSpells, "bar.demoralized", p.Title())
	}
	return nil
}

func (p person) castChance(divine bool) domain.Terms {
	terms := domain.Terms{p.statTerm(statPOW, ruleCastChance), {Op: domain.Times, Amount: 5}}
	if divine {
		terms = domain.Terms{term(95, ruleCastChance, "divine")}
	}
	terms = terms.With(
		named(p.modifier(magic, p.stat), ruleCategoryModifier, magic.label()),
	).With(
		named(-p.enc(), ruleEncumbrance, "ENC"),
	)
	terms = p.wearied(terms)
	if divine || terms.Total() <= 0 {
		return terms
	}
	switch p.hands() {
	case 1:
		terms = terms.With(halved(ruleCastChance, "one-hand"))
	case 0:
		terms = terms.With(rulekit.WithOperation(domain.DivideUp, term(4, ruleCastChance, "no-hands")))
	}
	if p.is(silenced) {
		terms = terms.With(halved(ruleCastChance, "no-voice"))
	}
	return terms
}

func (g *game) castCommand(p person, c domain.Command) error {
	target, err := g.target(c)
	if err != nil {
		return err
	}
	cast, err := p.readCasting(c.Item, c.Inputs[inputPoints])
	if err == nil {
		err = g.Allow(p.castBar(cast))
	}
	if err == nil {
		g.cast(g.combat(), p, target, cast)
	}
	return err
}

// cast rolls a spell, pays for it and works it.
func (g *game) cast(f combat, p, target person, c casting) {
	t := trial{Ask: ask(p, ruleCastChance, c.at(c.power)), terms: p.castChance(c.Divine)}
	t.Title = f.timed(msg("casts", p.Title(), t.Label, target.Title()))
	t.retake = new(p.command(verbCast, c.ID).WithInput(inputPoints, strconv.Itoa(c.power)))
	t.retake.Target = target.ID
	result := g.check(t)
	strength := p.pool(keyMP)
	var cost []domain.Effect
	if spent := c.magicPoints(); result.Outcome.Succeeded() && spent > 0 {
		cost = append(cost, p.change(keyMP, -spent))
	} else if !c.Divine {
		cost = append(cost, p.change(keyMP, -1))
	}
	if c.Divine && result.Outcome.Succeeded() {
		cost = append(cost, p.use(p.known(c.ID), c.points()))
	}
	g.record(p, t, result, cost...)
	defer g.Consequences()()
	if result.Outcome.Succeeded() && g.pierces(p, target, c) && (!c.Hostile || g.overcomes(p, target, strength)) {
		g.work(f, p, target, c)
	}
}

// pierces holds another's spell against Countermagic. A Shield outlasts it.
func (g *game) pierces(p, target person, c casting) bool {
	counter := target.enhanced(effectCounter, "")
	if counter == 0 || p.ID == target.ID {
		return true
	}
	margin := c.points() - counter
	var ended []domain.Effect
	if margin >= -1 {
		ended = target.endSpells(func(r running) bool { return r.Does == effectCounter })
	}
	said := "countered"
	if margin > 1 {
		said = "pierces"
	}
	g.tell(target, ruleSpells, msg(said, c.Name, counter), ended...)
	return margin > 1
}

// overcomes rolls MP against MP. Winning against real odds earns a POW gain roll.
func (g *game) overcomes(p, target person, strength int) bool {
	t := resistance(p, msg("overcoming", target.Title()), strength, target.pool(keyMP))
	result := g.check(t)
	var effects []domain.Effect
	if result.Outcome.Succeeded() && result.Terms.Total() < 95 && p.Role == domain.PlayerCharacter {
		effects = p.tick(string(statPOW), 1, g.Command.Secret)
	}
	g.record(p, t, result, effects...)
	return result.Outcome.Succeeded()
}

func (g *game) work(f combat, p, target person, c casting) {
	switch {
	case c.heals():
		g.healBySpell(p, target, c)
	case c.Does == effectDisrupt:
		harm := g.roll(p, ruleSpells, msg("damage"), dice.D(1, 3))
		at, _ := g.locate(p, target, true)
		g.injure(f, target, injury{at: at, rule: ruleSpells, terms: domain.Terms{named(harm, ruleSpells, c.Name)}})
	default:
		places := target.placesFor(c.spell)
		if len(places) == 0 {
			g.tell(target, ruleSpells, msg("nothing-to-enchant", target.Title(), c.Name))
			return
		}
		r := running{spell: c.spell, Points: c.points(), Rounds: max(c.Minutes*roundsAMinute, 1)}
		if on := g.decide(p, ruleSpells, msg("cast-on"), places); on != humanoid {
			r.On = on
		}
		g.tell(target, ruleSpells, target.Title(), target.startSpell(r)...)
	}
}

// placesFor lists what of p's a spell can be cast on, weapons in hand first.
func (p person) placesFor(s spell) (places []domain.Option) {
	if s.Fits == "" {
		places = append(places, domain.Option{ID: humanoid, Label: msg("the-body")})
	}
	for _, away := range []bool{false, true} {
		for _, a := range p.allArms() {
			if a.stowed() == away && (s.Fits != "" && s.fits(&a) || s.Does == effectArmour && !a.natural() && !away) {
				places = append(places, domain.Option{ID: a.Key, Label: a.Name.Msg()})
			}
		}
	}
	return places
}

// generalHealing is the intensity that Heal spends before it reaches damage to
// total hit points alone.
const generalHealing = 5

func (g *game) healBySpell(p, target person, c casting) {
	points := c.power
	places := rulekit.Without(target.hurtPlaces(), func(o domain.Option) bool {
		return o.ID == keyHP && (c.Does != effectHeal || points <= generalHealing)
	})
	if len(places) == 0 || target.is(dead) {
		g.tell(target, ruleHealSpell, msg("nothing-to-heal", target.Title()))
		return
	}
	at := placeOf(g.decide(p, ruleHealSpell, msg("which-wound"), places))
	if at == "" {
		points -= generalHealing
	}
	if c.Does == effectHeal && p.Species != target.Species {
		points /= 2
	}
	g.tell(
		target,
		ruleHealSpell,
		msg("healed", target.Title(), min(points, target.damageAt(at))),
		target.mend(at, points, anyWound)...)
}

// concentrate is the roll of someone who is hurt while casting.
func (g *game) concentrate(f combat, p person) {
	d := f.state(p).next()
	if d == nil || d.Kind != deedCast || d.From >= f.rank() || p.out() {
		return
	}
	if !g.try(p, p.statTrial(statINT, 3, ruleCastTime).about(p, msg("concentration"))).Outcome.Succeeded() {
		g.abandon(f, p, d, ruleCastTime)
	}
}

// resists rolls damage against Damage Resistance, and reports whether it held.
func (g *game) resists(p person, damage int) bool {
	intensity := p.enhanced(effectResist, "")
	return intensity > 0 && damage > 0 &&
		!g.try(p, resistance(p, msg("damage-resistance"), damage, intensity)).Outcome.Succeeded()
}
