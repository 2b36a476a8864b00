package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// impact is the D6s of a fall or a crash, each of which hits its own location.
type impact struct {
	dice int
	// placed is how many of the dice hit a location that the victim picks.
	placed int
}

// metresPerImpactDie is how far a fall or a tumble goes for each D6.
const metresPerImpactDie = 3

// rollImpact rolls an impact's dice, and deals each location their sum.
func (g *game) rollImpact(f fight, p person, harm impact) {
	damageAt := map[string]int{}
	total := 0
	for i := range harm.dice {
		ask := p.Ask(ruleImpact, msg("impact"))
		if harm.dice > 1 {
			ask.Label = msg("bracketed", ask.Label, fraction(i+1, harm.dice))
		}
		damage := rulekit.Roll(g, ask, dice.D(1, 6))
		var at location
		if i < harm.placed {
			at = g.pickImpactLocation(p)
		} else {
			at, _ = g.rollLocation(p, p, true)
		}
		damageAt[at.ID] += damage
		total += damage
	}

	resisted := g.rollDamageResistance(p, total)
	if resisted {
		return
	}
	for _, l := range p.locations() {
		if damageAt[l.ID] > 0 {
			g.injureThroughHalfArmour(f, p, l, damageAt[l.ID])
		}
	}
}

// pickImpactLocation has p pick what to land on. The best armoured location is the default.
func (g *game) pickImpactLocation(p person) location {
	locations := slices.Clone(p.locations())
	slices.SortStableFunc(locations, func(a, b location) int { return p.armourAt(b).Total() - p.armourAt(a).Total() })
	id := g.decide(p, ruleImpact, msg("land-on"), rulekit.OptionsOf(locations))
	picked, _ := p.findLocation(id)
	return picked
}

// injureThroughHalfArmour deals an impact, against which armour counts half, rounded up.
func (g *game) injureThroughHalfArmour(f fight, p person, at location, points int) {
	harm := plainInjury(at, points, ruleImpact)
	harm.attack = power.Attack{Kinds: crushingKinds, OverMinimum: points - 1}
	halfAP := rulekit.DivUp(p.armourAt(at).Total(), 2)
	harm.terms = harm.terms.With(term(-halfAP, ruleImpact, "armour-halved"))
	g.injure(f, p, harm)
}

type fallArgs struct {
	// Metres are limited to 40 dice, which a table can still roll.
	Metres int `from:"value" ask:"metres" range:"1..120" required:"true"`
	// Jump is domain.Off for no Jump roll. It is not a bool, since a command without it has one.
	Jump string `input:"jump" ask:"jump"`
}

const verbFall rulekit.Verb[fallArgs] = "runequest:impact"

func (g *game) fallFromHeight(p person, args fallArgs) error {
	harm := impact{dice: args.Metres / metresPerImpactDie}
	g.Report(p, domain.Event{
		Rule:   ruleImpact,
		Head:   msg("falls", p.Title(), args.Metres, harm.dice),
		Retake: verbFall.Retake(p, args),
	})

	defer g.Consequences()()
	if args.Jump != domain.Off && harm.dice > 0 && !p.isHelpless() {
		harm = g.softenFall(p, harm)
	}
	g.rollImpact(g.fight(), p, harm)
	return nil
}

// What a degree of Jump can be spent on.
const (
	removeDie = "die"
	placeDie  = "location"
)

// softenFall rolls Jump against a fall.
func (g *game) softenFall(p person, harm impact) impact {
	result := g.rollCheck(p, p.skillCheck(p.skill(skillJump), ruleImpact))
	return g.softenImpact(p, harm, degree(result.Outcome))
}

// softenImpact spends the degrees of a Jump. Each removes a die, or lets p pick where one lands.
func (g *game) softenImpact(p person, harm impact, degrees int) impact {
	options := rulekit.LabelledOptions(messages, "soften-", removeDie, placeDie)
	for range min(degrees, harm.dice) {
		chosen := g.decide(p, ruleImpact, msg("soften"), options)
		if chosen == removeDie {
			harm.dice--
		} else {
			harm.placed++
		}
	}
	return harm
}
