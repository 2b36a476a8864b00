package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// injury is damage that has reached a location.
type injury struct {
	at location
	// terms take the damage through whatever stood in its way.
	terms domain.Terms
	rule  domain.RuleID
	// virtual makes the damage virtual, except for its first realPoints.
	virtual    bool
	realPoints int
	retake     *domain.Command
	// attack is what the defences of powers meet. They count after armour.
	attack power.Attack
}

// plainInjury is some points of damage that no armour stops.
func plainInjury(at location, points int, rule domain.RuleID) injury {
	return injury{at: at, rule: rule, terms: domain.Terms{term(points, rule, "damage")}}
}

// injure deals an injury. One hit takes at most twice a location's HP, and injure
// returns the damage beyond that.
func (g *game) injure(f fight, p person, harm injury) (excess int) {
	if p.isSpirit() {
		g.Log(p, ruleSpirits, msg("spirit.bar.no-body", p.Title()))
		return 0
	}
	harm.terms = p.bearer().Lessen(harm.terms, harm.attack)
	points := max(harm.terms.Total(), 0)
	if harm.at.ID != "" {
		most := 2 * p.locationMaxHP(harm.at)
		excess = max(points-most, 0)
		points -= excess
		harm.terms = harm.terms.With(rulekit.WithOperation(domain.AtMost, term(most, ruleDamage, "twice")))
	}

	event := domain.Event{
		Rule:   harm.rule,
		Head:   msg("wounded", p.Title(), p.placeName(harm.at.ID), points),
		Terms:  harm.terms,
		Retake: harm.retake,
	}
	if len(harm.terms) > 1 {
		g.Narrate(func() { event.Detail = harm.terms.Msg() })
	}
	if points == 0 {
		event.Head = msg("unhurt", p.Title(), p.placeName(harm.at.ID))
		g.Report(p, event)
		return 0
	}

	wounds := []wound{{Serial: p.newSerial(), At: harm.at.ID, Points: points}}
	if harm.virtual && harm.realPoints < points {
		virtualPoints := points - harm.realPoints
		wounds[0].Points = harm.realPoints
		wounds = append(wounds, wound{Serial: p.newSerial(), At: harm.at.ID, Points: virtualPoints, Virtual: true})
		event.Rule = ruleVirtualDamage
		event.Detail = text.Dots(event.Detail, msg("virtually", virtualPoints))
	}
	lost := p.sumWounds(anyWound)
	event.Effects = p.bearer().Wounded(harm.attack.Kinds, lost, lost+points)
	g.dealWounds(f, p, harm.at, wounds, event)
	return excess
}

// dealWounds gives p new wounds, reports the event with them, and applies what follows.
func (g *game) dealWounds(f fight, p person, at location, wounds []wound, event domain.Event) {
	severityBefore := p.severity(at)
	wasConscious := !p.isUnconscious()
	event.Effects = append(p.addWounds(at.ID, wounds...), event.Effects...)
	g.Report(p, event)

	defer g.Consequences()()
	if p.severity(at) > severityBefore {
		g.loseLocation(f, p, at)
	} else if wasConscious && p.isUnconscious() {
		g.Log(p, ruleDying, msg("collapses", p.Title()), p.fallProne()...)
	}
	g.rollConcentration(f, p)
}

// loseLocation applies what follows at once when a location is disabled or maimed.
func (g *game) loseLocation(f fight, p person, lost location) {
	var effects []domain.Effect
	falls := p.isFelledBy(lost)
	if falls {
		effects = p.fallProne()
		f.fighter(p).dropPending()
	}

	message := "lost." + string(lost.Part)
	switch {
	case p.isUnconscious():
		message = "lost.head"
	case p.isCrippled():
		message = "lost.chest"
	case lost.isLimb() && falls && lost.Part != partArm:
		message = "lost.leg"
	case lost.isLimb():
		message = "lost.arm"
	}
	g.Log(p, lost.woundRule(), msg(message, p.Title(), lost.Name), effects...)
}

type harmArgs struct {
	poolArgs
	// Location is a location's id or rolledLocation. Anything else is total hit points alone.
	Location   string `input:"location"    ask:"location"`
	LessArmour bool   `input:"less-armour" ask:"less-armour"`
}

const rolledLocation = "rolled"

const verbHarm rulekit.Verb[harmArgs] = "runequest:harm"

// harmRetake corrects the damage that a line dealt.
func harmRetake(p person, points int, args harmArgs) *domain.Command {
	args.poolArgs = poolArgs{AmountArgs: rulekit.AmountArgs{Previous: points}}
	return verbHarm.Retake(p, args)
}

// harm deals damage that the GM gives.
func (g *game) harm(p person, args harmArgs) error {
	points, err := args.Roll(g, p.Ask(ruleDamage, msg("damage")))
	if err != nil {
		return err
	}
	at, _ := p.findLocation(args.Location)
	if args.Location == rolledLocation {
		at, _ = g.rollLocation(p, p, false)
	}

	harm := plainInjury(at, points, ruleDamage)
	if at.ID != "" && args.LessArmour {
		harm.terms = harm.terms.With(term(-p.armourAt(at).Total(), ruleDamage, "armour"))
	}
	harm.retake = harmRetake(p, points, args)
	g.injure(g.fight(), p, harm)
	return nil
}
