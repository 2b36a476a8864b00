package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// knockback is how many metres a blow drives its target back.
func (f combat) knockback(damage int, target person) int {
	mass := target.stat(statSIZ)
	if f.state(target).Braced {
		mass += target.stat(statSTR)
	}
	return rulekit.DivUp(max(damage-mass, 0), 5)
}

// footing is how many metres p can go back without falling, and the degree of
// the Jump that did it.
func (g *game) footing(p person, metres int) (kept, jumped int) {
	if p.helpless() || p.crawling() {
		return 0, 0
	}
	byDEX := p.statTrial(statDEX, 5, ruleKeepFooting)
	byJump := p.skillTrial(p.skill(skillJump), ruleKeepFooting)
	options := []domain.Option{
		{ID: string(statDEX), Label: byDEX.Label, Detail: msg("percent", byDEX.terms.Total())},
		{ID: skillJump, Label: byJump.Label, Detail: msg("percent", byJump.terms.Total())},
	}
	dex := max(p.stat(statDEX), 1)
	if byJump.terms.Total() > dex*(6-min(metres, 5)) {
		slices.Reverse(options)
	}
	if g.decide(p, ruleKeepFooting, msg("footing-for", metres), options) == skillJump {
		jumped = degree(g.try(p, byJump.about(p, msg("footing"))).Outcome)
		return 3 * jumped, jumped
	}
	result := g.try(p, byDEX.about(p, msg("footing")))
	switch {
	case g.book.footingByDegrees || !result.Outcome.Succeeded():
		return degree(result.Outcome), 0
	case result.Roll > 0:
		return max(6-rulekit.DivUp(result.Roll, dex), 1), 0
	case result.Outcome == domain.Success:
		return 1, 0
	}
	return 5, 0 // a special is within DEX × 1
}

// knockBack drives p away from a foe.
func (g *game) knockBack(f combat, p, from person, metres int) {
	if metres == 0 || p.is(dead) {
		return
	}
	g.tell(p, ruleKnockback, msg("knocked-back", p.Title(), metres))
	defer g.Consequences()()
	kept, jumped := g.footing(p, metres)
	want := min(metres, kept+1)
	went, hard := f.push(p, from, want)
	if hard {
		g.tell(p, ruleKeepFooting, msg("hits-obstacle", p.Title(), went))
		g.impact(f, p, metres-went, 0)
	}
	if kept < metres && (!hard || kept <= went) {
		g.tell(p, ruleKeepFooting, msg("falls-after", p.Title(), went), p.fall()...)
		if count := (metres - want) / 3; count > 0 && !hard {
			g.impact(f, p, count, min(jumped, 1)*count)
		}
	}
	g.closeAgain(f, p, went)
}

// push moves p straight back, and reports whether a blocked hex stopped it.
func (f combat) push(p, from person, metres int) (went int, hard bool) {
	if _, known := f.distance(p, from); !known {
		return metres, false
	}
	way := f.heading(f.token(from), f.token(p))
	for ; went < metres; went++ {
		next := hexes.Neighbours(f.cell(p))[way]
		if !f.fits(p, next) {
			return went, slices.ContainsFunc(f.Board.Covered(f.tokenOn(p, next)), func(c grid.Cell) bool {
				return slices.Contains(f.Board.Blocked, c)
			})
		}
		f.place(p, next)
	}
	return went, false
}

// closeAgain puts off the blow of someone who has been knocked out of reach.
func (g *game) closeAgain(f combat, p person, metres int) {
	d := f.state(p).next()
	if metres == 0 || d == nil || !d.touches(p) || d.Kind == deedCast || !f.live(p, d) {
		return
	}
	contact := f.rank() + 2*metres
	if contact > ranksARound {
		g.abandon(f, p, d, ruleCloseAgain)
		return
	}
	d.Rank = max(d.Rank, contact)
	d.Leeway = d.Leeway + metres
	d.Size = min(d.Size, d.Rank-contact)
	g.tell(p, ruleCloseAgain, msg("declares", p.Title(), f.describe(p, *d)))
}

// impact rolls D6s that each find their own location. The victim picks the
// locations of the first few.
func (g *game) impact(f combat, p person, count, picked int) {
	sums := map[string]int{}
	total := 0
	for i := range count {
		harm := g.roll(p, ruleImpact, msg("impact"), dice.D(1, 6))
		var at location
		if i < picked {
			parts := slices.Clone(p.parts())
			slices.SortStableFunc(parts, func(a, b location) int {
				return p.armourAt(b).Total() - p.armourAt(a).Total()
			})
			at, _ = p.part(g.decide(p, ruleImpact, msg("land-on"), rulekit.OptionsOf(parts)))
		} else {
			at, _ = g.locate(p, p, true)
		}
		sums[at.ID], total = sums[at.ID]+harm, total+harm
	}
	if g.resists(p, total) {
		return
	}
	for _, l := range p.parts() {
		if sums[l.ID] > 0 {
			g.bruise(f, p, l, sums[l.ID], ruleImpact)
		}
	}
}

// bruise is damage against which armour counts half.
func (g *game) bruise(f combat, p person, at location, points int, rule domain.RuleID) {
	terms := domain.Terms{
		term(points, rule, "damage"),
	}.With(
		term(-rulekit.DivUp(p.armourAt(at).Total(), 2), rule, "armour-halved"),
	)
	g.injure(f, p, injury{at: at, rule: rule, terms: terms})
}

// mostFallDice keeps a very long fall to a roll that a table can make.
const mostFallDice = 40

// impactCommand is a fall of Value metres.
func (g *game) impactCommand(p person, c domain.Command) error {
	metres, err := text.NumberIn(c.Value, 1, 3*mostFallDice)
	if err != nil {
		return err
	}
	count, picked := metres/3, 0
	retake := &domain.Command{Verb: c.Verb, Who: []domain.ID{p.ID}, Value: c.Value, Inputs: c.Inputs}
	g.report(p, domain.Event{Rule: ruleImpact, Head: msg("falls", p.Title(), metres, count), Retake: retake})
	defer g.Consequences()()
	if c.Inputs[skillJump] != domain.Off && count > 0 && !p.helpless() {
		for range degree(g.try(p, p.skillTrial(p.skill(skillJump), ruleImpact)).Outcome) {
			if picked >= count {
				break
			}
			if g.decide(p, ruleImpact, msg("soften"), rulekit.LabelledOptions(words, "soften-", "die", "location")) == "die" {
				count--
			} else {
				picked++
			}
		}
	}
	g.impact(g.combat(), p, count, picked)
	return nil
}
