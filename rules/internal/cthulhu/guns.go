package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	// longestRange is the multiple of its base range that a gun can reach.
	longestRange = 4
	// laserSkill is the Handgun that lets a laser sight steady wild fire.
	laserSkill = 60
	// bigSize is the SIZ over which a target is easier to shoot.
	bigSize = 30
)

// shotsOf is how often a can attack in one round.
func shotsOf(a arm, m mode) int {
	switch m {
	case modeBurst:
		return 1
	case modeWild:
		return 2 * max(a.Shots, 1)
	default:
		return max(a.Shots, 1)
	}
}

func (a arm) bursts() bool { return a.Automatic && a.Loaded > 1 }

func (w weapon) farthest() int {
	if len(w.Farther) > 0 {
		return w.Farther[len(w.Farther)-1].Range
	}
	return longestRange * w.Range
}

func (w weapon) damageAt(metres int) dice.Expr {
	damage, reach := w.Damage, w.Range
	for _, band := range w.Farther {
		if metres > reach {
			damage, reach = band.Damage, band.Range
		}
	}
	return damage
}

// withShooting adds what the bullets, the target and the distance do to a
// chance. The rule is the one that says what point-blank is.
func (f combat) withShooting(b blow, terms domain.Terms, near domain.RuleID) domain.Terms {
	if !b.arm.ranged() {
		return terms
	}
	if b.bullets > 0 && !b.swept {
		terms = terms.With(term(min(5*b.bullets, terms.Total()), ruleAutomaticFire, "bullets", b.bullets))
	}
	terms = terms.With(term(b.target.bulk(), ruleRange, "big-target"))
	switch {
	case b.arm.Range == 0 || b.metres == 0:
	case b.metres <= f.style.pointBlank(b.attacker):
		terms = terms.With(rulekit.WithOperation(domain.Times, term(2, near, "point-blank")))
	case len(b.arm.Farther) == 0:
		halvings := min((b.metres-1)/b.arm.Range, longestRange-1)
		terms = terms.With(rulekit.WithOperation(domain.DivideDown, term(1<<halvings, ruleRange, "long-range")))
	}
	return terms
}

// bulk is what p's size adds to the chance of a shot at p.
func (p person) bulk() int { return 5 * (max(p.stat(statSIZ)-bigSize, 0) / 10) }

// steadied reports whether a laser sight takes the penalty off unaimed fire.
func (b blow) steadied() bool {
	return b.arm.Laser && b.attacker.chance(b.attacker.knownSkill(skillHandgun)).Total() >= laserSkill
}

// rangeTo is the distance of a shot. With no map it asks for the range band.
func (g *game) rangeTo(f combat, b blow) int {
	if metres, known := f.distance(b.attacker, b.target); known || b.arm.Range == 0 {
		return metres
	}
	limits := []int{b.arm.Range, 2 * b.arm.Range, 3 * b.arm.Range, 4 * b.arm.Range}
	if len(b.arm.Farther) > 0 {
		limits = limits[:1]
		for _, band := range b.arm.Farther {
			limits = append(limits, band.Range)
		}
	}
	if near := f.style.pointBlank(b.attacker); near > 0 && near < b.arm.Range {
		limits = slices.Insert(limits, 1, near)
	}
	var options []domain.Option
	for _, b.metres = range limits {
		options = append(options, domain.Option{
			ID:     text.Of(b.metres).Text,
			Label:  msg("within-metres", b.metres),
			Detail: text.Dots(msg("percent", f.style.chance(f, b).Total()), text.Of(b.dice())),
		})
	}
	a := ask(b.attacker, ruleRange, msg("range-choice"))
	state := f.state(b.attacker)
	a.Title = b.title()
	state.Distance = g.Choose(domain.Choice{Ask: a, Options: options, Default: state.Distance})
	metres, _ := text.Number(state.Distance)
	return metres
}

// strayTarget picks the foe that a wild shot goes towards.
func (g *game) strayTarget(f combat, p person) domain.ID {
	foes := slices.DeleteFunc(f.foes(p), person.out)
	switch len(foes) {
	case 0:
		return ""
	case 1:
		return foes[0].ID
	}
	return foes[g.roll(person{}, ruleWildFire, msg("stray-target"), dice.D(1, len(foes)))-1].ID
}

// burst shares bullets among targets, then rolls once for each. It fires all of
// them if it must, and otherwise as many as the shooter likes.
func (g *game) burst(f combat, first blow, bullets int, all bool) {
	g.Title = msg("fires-burst", first.attacker.Title())
	p := first.attacker
	volleys := g.share(f, first, bullets, all)
	swept := len(volleys) > 1 && g.confirm(p, ruleAutomaticFire, msg("widely-spread"))
	for i, b := range volleys {
		// With no map, only the first target's distance can be known already.
		b.swept = swept
		if i > 0 {
			b.metres = 0
			b.undodgeable = !all
		}
		if g.strike(f, b, nil) || p.out() || p.is(prone) || f.state(p).Silenced {
			return
		}
	}
}

func (g *game) share(f combat, b blow, left int, all bool) (volleys []blow) {
	p := b.attacker
	others := slices.DeleteFunc(f.foes(p), func(foe person) bool {
		return foe.out() || f.targetBar(p, foe, b.arm) != nil
	})
	for {
		others = slices.DeleteFunc(others, func(foe person) bool { return foe.ID == b.target.ID })
		count := domain.Choice{
			Ask:     ask(p, ruleAutomaticFire, msg("bullets-at", b.target.Title())),
			Min:     1,
			Max:     left,
			Default: text.Of(min(left, 3)).Text,
		}
		options := []domain.Option{{ID: defenceNone, Label: msg("no-more-targets")}}
		if all {
			count.Default = text.Of(left).Text
			options = nil
		}
		if all && len(others) == 0 {
			count.Min = left
		}
		b.bullets, _ = text.Number(g.Choose(count))
		volleys = append(volleys, b)
		left = left - b.bullets
		if left == 0 {
			return volleys
		}
		for _, foe := range others {
			options = append(options, domain.Option{ID: string(foe.ID), Label: foe.Title()})
		}
		next := g.choose(p, ruleAutomaticFire, msg("next-target"), options)
		if next == defenceNone {
			return volleys
		}
		b.target = g.person(domain.ID(next))
	}
}

// malfunction is a dud, which wastes its cartridge, or a jam.
func (g *game) malfunction(p person, a arm) {
	switch {
	case p.arm(a.Key) == nil:
	case !a.Duds:
		rounds := g.roll(p, ruleMalfunction, msg("jam-length"), dice.D(1, 6))
		g.tell(p, ruleMalfunction, msg("jams", a.Name), p.alter(a.Key, partJammed, rounds-a.Jammed))
	case a.Capacity > 0:
		g.tell(p, ruleMalfunction, msg("dud", a.Name), p.alter(a.Key, partLoaded, -1))
	default:
		g.tell(p, ruleMalfunction, msg("dud", a.Name))
	}
}

// handle pays for something that p does to the weapon in Item.
func (g *game) handle(f combat, p person, c domain.Command, d deed) (*arm, error) {
	if p.arm(c.Item) == nil {
		return nil, fail("no-weapon", p.Title())
	}
	return p.arm(c.Item), g.act(f, p, d)
}

// clearJam is a round's work on a jam. The last needs a roll.
func (g *game) clearJam(f combat, p person, c domain.Command) error {
	a, err := g.handle(f, p, c, deed{})
	if err != nil {
		return err
	}
	if a.Jammed > 1 {
		g.tell(p, ruleMalfunction, msg("works-on-jam", p.Title(), a.Name), p.alter(a.Key, partJammed, -1))
		return nil
	}
	s := p.bestOf(skillRepair, a.Skill)
	if g.trySkill(p, s, p.skillTrial(s, ruleMalfunction)).Outcome.Succeeded() {
		defer g.Consequences()()
		g.tell(p, ruleMalfunction, msg("clears-jam", p.Title(), a.Name), p.alter(a.Key, partJammed, -1))
	}
	return nil
}

// cartridgesARound is how fast a gun with no magazine is loaded.
const cartridgesARound = 2

var pickingUp = deed{rule: ruleHold, points: 1}

// reload loads a gun, or picks up a weapon that was dropped.
func (g *game) reload(f combat, p person, c domain.Command) error {
	a, err := g.handle(f, p, c, pickingUp)
	if err != nil {
		return err
	}
	if a.Dropped > 0 {
		g.announce(p, ruleHold, msg("picks-up", p.Title(), a.Name), p.alter(a.Key, partDropped, -1))
		return nil
	}
	added := a.Capacity - a.Loaded
	if !a.Magazine {
		added = min(added, cartridgesARound)
	}
	g.tell(p, ruleAmmunition, msg("reloads", p.Title(), a.Name), p.alter(a.Key, partLoaded, added))
	return nil
}
