package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// damage is a loss of Wounds, with Toughness and armour already taken off.
type damage struct {
	rule  domain.RuleID
	cause text.Msg
	terms domain.Terms
	// location is where it lands. Damage with none causes no Critical Wound.
	location *location
	// isUnplaced is set if the location is only for a Critical Wound, and was not itself hit.
	isUnplaced bool
	// critical is the Critical that comes with it, or nil. The caller goes on to score it.
	critical *criticalHit
	retake   *domain.Command
	// kinds are what p's defences are matched against. Damage with none meets no defence.
	kinds power.Kinds
}

func isFire(kinds power.Kinds) bool { return power.List(kinds).Has(string(power.Fire)) }

func (d damage) amount() int { return max(d.terms.Total(), 0) }

// excessOver returns how far damage with a location goes beyond p's Wounds, or else 0.
func (d damage) excessOver(p person) int {
	if d.location == nil {
		return 0
	}
	return max(d.amount()-p.wounds(), 0)
}

// afterProtection returns damage less p's Toughness Bonus and so many AP.
func (p person) afterProtection(terms domain.Terms, armourPoints int) domain.Terms {
	terms = terms.With(p.minusBonus(statT, ruleDamage))
	terms = p.withTalents(terms, talentRobust, -1)
	return terms.With(term(-armourPoints, ruleArmour, "points"))
}

// withMinimum raises damage to a minimum. It comes after all the other terms.
func withMinimum(terms domain.Terms, minimum int) domain.Terms {
	return terms.With(term(max(minimum-terms.Total(), 0), ruleDamage, "floor"))
}

func (g *game) rollD10Term(p person, rule domain.RuleID, label text.Msg) domain.Term {
	return domain.Term{Amount: g.RollDice(p, rule, label, d10), Label: text.Of("1D10")}
}

// applyDamage takes the Wounds, and applies all that follows from that. It
// reports false if p spent Fate to avoid the damage.
func (g *game) applyDamage(p person, d damage) bool {
	// A defence that leaves the minimum leaves 1 Wound, as with any hit.
	b := p.bearer()
	d.terms = b.Lessen(d.terms, power.Attack{Kinds: d.kinds, OverMinimum: d.terms.Total() - 1})
	amount := d.amount()
	excess := d.excessOver(p)
	overflow, avoided := g.offerFateAgainst(p, d)
	if avoided {
		return false
	}

	lostBefore := p.Pools[keyWounds]
	e := domain.Event{
		Rule:    d.rule,
		Head:    msg("loses", p.Title(), amount, d.cause),
		Terms:   d.terms,
		Effects: p.loseWounds(amount),
		Retake:  d.retake,
	}
	e.Effects = append(e.Effects, b.Wounded(d.kinds, lostBefore, p.Pools[keyWounds])...)
	if d.location != nil && !d.isUnplaced && amount > 0 {
		e.Effects = append(e.Effects, p.reopenWounds(*d.location)...)
	}
	if len(d.terms) > 1 {
		g.Narrate(func() { e.Detail = d.terms.Msg() })
	}
	g.Report(p, e)

	defer g.Consequences()()
	g.FollowUp(func() {
		if amount > 0 {
			g.reactToWounds(p, d)
		}
		if excess > 0 && !p.has(dead) {
			if overflow == nil {
				overflow = g.rollCriticalWound(p, *d.location, p.criticalModifier(excess), text.Msg{})
			}
			overflow.isBurn = isFire(d.kinds)
			g.sufferCriticalWound(p, *overflow)
		}
		if amount > 0 {
			g.checkConcentration(p)
		}
	})
	return true
}

// changeWounds adds to the Wounds that p has left, from 0 to their maximum.
func (p person) changeWounds(amount int) []domain.Effect {
	if amount > 0 {
		// More may have been lost than a maximum that has since been lowered.
		amount += max(p.Pools[keyWounds]-p.maxWounds(), 0)
	}
	from := p.wounds()
	effects := p.changePool(keyWounds, -amount)
	return withNumbers(effects, from, p.wounds())
}

// loseWounds takes Wounds, and with them all Advantage. At 0 Wounds p is Prone.
func (p person) loseWounds(amount int) []domain.Effect {
	if amount <= 0 {
		return nil
	}
	effects := slices.Concat(p.changeWounds(-amount), p.loseAllAdvantage())
	if p.wounds() > 0 {
		return effects
	}
	if !p.IsPlayer() && p.rules.npcsFallAtZero() {
		effects = append(effects, p.addCondition(unconscious, 1)...)
	}
	return append(effects, p.addCondition(prone, 1)...)
}

// offerFateToAvoid offers Fate against some damage and the Critical Wounds that come
// with it, and reports whether p spent it. The default is to spend it if one of them kills.
func (g *game) offerFateToAvoid(p person, amount int, coming []criticalWound) bool {
	var wounds text.Msg
	for _, wound := range coming {
		wounds = text.Join(" ", wounds, wound.describe())
	}
	ask := p.Ask(ruleFate, msg("ask.evade", p.Pools[keyFate]))
	ask.Title = p.Ask(ruleFate, poolName(keyFate)).Title
	ask.Note = text.Join(" ", wounds, rulekit.MsgIf(amount > 0, msg("ask.evade-loss", amount, p.wounds())))
	spends := g.confirmSpending(ask, slices.ContainsFunc(coming, criticalWound.kills))
	if spends {
		g.Report(p, domain.Event{
			Rule:    ruleFate,
			Head:    msg("evades", p.Title()),
			Detail:  wounds,
			Effects: p.usePoint(keyFate),
		})
	}
	return spends
}

// confirmSpending is rulekit.Confirm for a yes that uses up a point.
func (g *game) confirmSpending(ask domain.Ask, byDefault bool) bool {
	options := []domain.Option{
		{ID: domain.Off, Label: text.M("question.no")},
		{ID: domain.On, Label: text.M("question.yes"), Spends: true},
	}
	return g.Choose(domain.Choice{Ask: ask, Options: options, Default: domain.Switch(byDefault)}) == domain.On
}

// die kills p, unless p spends Fate.
func (g *game) die(p person, cause text.Msg) {
	if fate := p.Pools[keyFate]; fate > 0 {
		ask := p.Ask(ruleFate, msg("ask.cheat-death", fate))
		ask.Note = msg("ask.cheat-death-note", p.Title(), cause)
		spends := g.confirmSpending(ask, true)
		if spends {
			g.cheatDeath(p)
			return
		}
	}
	g.Log(p, ruleWounds, msg("dies", p.Title()), inLedger(p.addCondition(dead, 1))...)
}

// cheatDeath takes p out of the scene alive, and ends whatever would still kill p.
func (g *game) cheatDeath(p person) {
	effects := p.usePoint(keyFate)
	effects = append(effects, p.addCondition(sparedByFate, 1)...)
	effects = append(effects, p.endConditions(ablaze, bleeding, poisoned)...)
	g.Log(p, ruleFate, msg("cheats-death", p.Title()), effects...)
}

const verbDamage rulekit.Verb[damageArgs] = "warhammer:harm"

type damageArgs struct {
	rulekit.AmountArgs
	Location string `input:"location" ask:"location"`
}

// directDamage is damage with no attack behind it. If it has a location it is
// reduced like a blow. Otherwise it is the final loss.
func (g *game) directDamage(p person, args damageArgs) error {
	amount, err := args.Roll(g, p.Ask(ruleWounds, msg("field.damage")))
	if err != nil {
		return err
	}
	args.AmountArgs = rulekit.AmountArgs{Previous: amount}

	at, hasLocation := findLocation(args.Location)
	d := damage{
		rule:       ruleWounds,
		cause:      msg("field.damage"),
		terms:      domain.Terms{{Amount: amount}},
		location:   &at,
		isUnplaced: !hasLocation,
		retake:     verbDamage.Retake(p, args),
	}
	if hasLocation {
		d.cause = at.name()
		d.terms = withMinimum(p.afterProtection(d.terms, p.armourPoints(at)), min(amount, 1))
	}
	g.applyDamage(p, d)
	return nil
}
