package runequest

import (
	"cmp"
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// defence is a way to meet a blow. With nothing set it is none.
type defence struct {
	by person
	// dodge and parry are the chances, if it includes them.
	dodge, parry domain.Terms
	arm          arm
	// ally is set if it is made for someone else.
	ally bool
	// withstand is the chance of standing firm against a collision.
	withstand domain.Terms
	// cost is in combat actions, and forfeits what must be given up for them.
	cost     int
	forfeits text.Msg
}

const (
	noDefence = "none"
	byAlly    = "ally"
)

func (d defence) id() string {
	id := ""
	if d.ally {
		id = string(d.by.ID) + " "
	}
	switch {
	case d.withstand != nil:
		return "withstand"
	case d.dodge != nil && d.parry != nil:
		return "dodge " + d.arm.Key
	case d.dodge != nil:
		return id + "dodge"
	case d.parry != nil:
		return id + "parry " + d.arm.Key
	}
	return noDefence
}

func (d defence) option() domain.Option {
	o := domain.Option{ID: d.id(), Label: msg("defence.none")}
	switch {
	case d.withstand != nil:
		o.Label = msg("defence.withstand")
	case d.ally && d.dodge != nil:
		o.Label = msg("defence.takes", d.by.Title())
	case d.ally:
		o.Label = msg("defence.for-ally", d.by.Title(), d.arm.Name)
	case d.dodge != nil && d.parry != nil:
		o.Label = msg("defence.both", d.arm.Name)
	case d.dodge != nil:
		o.Label = msg("defence.dodge")
	case d.parry != nil:
		o.Label = msg("defence.parry", d.arm.Name)
	}
	var facts []text.Msg
	for _, chance := range []domain.Terms{d.withstand, d.dodge, d.parry} {
		if chance != nil {
			facts = append(facts, msg("percent", chance.Total()))
		}
	}
	if d.parry != nil {
		facts = append(facts, msg("ap", d.by.parryPoints(&d.arm)))
	}
	if !d.forfeits.IsZero() {
		facts = append(facts, msg("defence.forfeits", d.forfeits))
	}
	o.Detail = text.Dots(facts...)
	return o
}

// note tells the attacker what the blow will meet.
func (d defence) note() text.Msg {
	d.forfeits = text.Msg{}
	o := d.option()
	return text.Dots(o.Label, o.Detail)
}

// worth ranks single defences: a dodge stops all of a blow, and a parry its AP.
func (d defence) worth() int {
	if d.parry != nil {
		return max(d.parry.Total(), 5) * min(d.by.parryPoints(&d.arm), 12)
	}
	return max(d.dodge.Total(), d.withstand.Total(), 5) * 10
}

func (p person) parryPoints(a *arm) int {
	if a.natural() {
		return a.AP
	}
	return p.hardness(a)
}

// direction is what one dodge covers: a hex, or with no map an attacker.
func (f combat) direction(b *blow) string {
	if metres, _ := f.distance(b.from, b.to); metres == 1 {
		return fmt.Sprint(f.cell(b.from))
	}
	return string(b.from.ID)
}

// lowest applies the one defence modifier that leaves the lowest chance.
func lowest(chance domain.Terms, modifiers ...domain.Term) domain.Terms {
	worst := chance
	for _, m := range modifiers {
		if with := chance.With(m); with.Total() < worst.Total() {
			worst = with
		}
	}
	return worst
}

func blindness(foe person) domain.Term {
	if foe.is(unseen) {
		return term(unperceived, ruleDefenceModifier, "unseen")
	}
	return domain.Term{}
}

func (f combat) dodgeChance(p, foe person) domain.Terms {
	var limping domain.Term
	if p.lame() {
		limping = halved(ruleDefenceModifier, "one-leg")
	}
	return lowest(p.chance(p.skill(skillDodge)).With(f.hemmedIn(p)), blindness(foe), limping)
}

func (f combat) parryChance(p, foe person, a *arm) domain.Terms {
	var offSide domain.Term
	if metres, _ := f.distance(p, foe); metres == 1 {
		bearing := f.bearing(p, f.token(foe))
		if f.outflanks(foe, p) || bearing == frontLeft && a.Grip == rightHand ||
			bearing == frontRight && a.Grip == leftHand {
			offSide = term(-10, ruleDefenceModifier, "off-side")
		}
	}
	return lowest(
		p.wielding(a, p.chance(p.skill(a.skill(parrying)))).With(f.crowding(p, foe, a)),
		blindness(foe),
		offSide,
	)
}

// parries lists the weapons that p could parry a blow with. A fist serves only
// someone who has no other, and only a shield stops a missile.
func (f combat) parries(p person, b *blow) (list []defence) {
	state := f.state(p)
	armed := false
	for _, held := range p.allArms() {
		if held.natural() && armed {
			continue
		}
		a, _ := p.arm(held.Key)
		if _, skilled := p.findSkill(
			a.skill(parrying),
		); !skilled || a.stowed() || a.AP == 0 ||
			f.weaponBar(p, a) != nil {
			continue
		}
		armed = true
		if !slices.Contains(state.Parried, a.Key) &&
			(a.Covers > 0 && state.Shielded == nil || a.Covers == 0 && !b.ranged()) {
			list = append(list, defence{by: p, arm: a, parry: f.parryChance(p, b.from, &a), cost: 1})
		}
	}
	return list
}

// afford keeps the defences that their maker has the actions for, and notes
// what each would cost.
func (f combat) afford(list []defence) []defence {
	list = slices.DeleteFunc(list, func(d defence) bool {
		return f.idle(d.by) || d.by.is(unaware) || d.cost > 0 && f.state(d.by).Used+d.cost > actionsARound
	})
	for i := range list {
		d := &list[i]
		state := f.state(list[i].by)
		if next := state.next(); next != nil && next.Kind == deedCast {
			d.forfeits = next.label(d.by)
		} else if last := f.lastAction(state); last != nil && state.Used+f.pendingCost(state.Plan)+d.cost > actionsARound {
			d.forfeits = last.label(d.by)
		}
	}
	return list
}

// lastAction is the latest combat action that is still to come, or nil.
func (f combat) lastAction(state *fighter) *deed {
	for i := range slices.Backward(state.Plan) {
		if d := &state.Plan[i]; !d.Done && d.cost() > 0 && !f.lapsed(d) {
			return d
		}
	}
	return nil
}

// defences lists the target's own ways to meet a blow, the best first.
func (f combat) defences(b *blow) []defence {
	p := b.to
	dodge := defence{by: p, dodge: f.dodgeChance(p, b.from), cost: 1}
	if slices.Contains(f.state(p).Dodged, f.direction(b)) {
		dodge.cost = 0
	}
	list := append(f.parries(p, b), dodge)
	slices.SortStableFunc(list, func(a, b defence) int { return b.worth() - a.worth() })
	if both := rulekit.Find(list, func(d *defence) bool { return d.parry != nil }); both != nil {
		list = append(list, defence{by: p, arm: both.arm, parry: both.parry, dodge: dodge.dodge, cost: 1 + dodge.cost})
	}
	return f.afford(list)
}

// rescues lists the ways in which the target's allies could step in.
func (f combat) rescues(b *blow) (list []defence) {
	for _, ally := range f.allies(b.to) {
		if ally.ID == b.from.ID || !f.near(ally, b.to) ||
			ally.automatic() && !b.to.automatic() && !f.state(ally).Asks && !f.Board.Shown {
			continue
		}
		for _, d := range f.parries(ally, b) {
			side := ahead
			if f.Board.Shown {
				side = f.bearing(ally, f.token(b.to))
			}
			toRight, toLeft := side == frontRight || side == rearRight, side == frontLeft || side == rearLeft
			d.ally = true
			if !f.Board.Shown ||
				f.near(ally, b.from) && (toRight && d.arm.Grip != leftHand || toLeft && d.arm.Grip != rightHand) {
				list = append(list, d)
			}
		}
		list = append(list, defence{by: ally, ally: true, dodge: f.dodgeChance(ally, b.from), cost: 1})
	}
	return f.afford(list)
}

// chooseDefence asks how a blow is met, before it is rolled, and pays for it.
// The default is the last defence used, or the best, that forfeits nothing.
func (g *game) chooseDefence(f combat, b *blow, title text.Msg, own []defence) defence {
	state := f.state(b.to)
	own = append(own, defence{by: b.to})
	free := rulekit.Without(own, func(d defence) bool { return !d.forfeits.IsZero() })
	chosen := *cmp.Or(rulekit.Find(free, func(d *defence) bool { return d.id() == state.Defence }), &free[0])
	if !b.to.automatic() || state.Asks || g.Estimating() || g.Command.Verb == domain.CorrectLine {
		var rescues []defence
		if b.strikes() && !g.Estimating() {
			rescues = f.rescues(b)
		}
		question := domain.Choice{
			Ask:     ask(b.to, ruleDefenceFirst, msg("defence-of", b.to.Title())),
			Default: chosen.id(),
		}
		question.Title = title
		question.Subject = "defence " + string(b.from.ID)
		chosen = g.pickDefence(question, own, rescues)
	}
	if chosen.id() == noDefence {
		return chosen
	}
	p := chosen.by
	state = f.state(chosen.by)
	if next := state.next(); next != nil && next.Kind == deedCast {
		g.abandon(f, p, next, ruleCastTime)
	}
	for range chosen.cost {
		g.useAction(f, p)
	}
	if chosen.parry != nil {
		state.Parried = append(state.Parried, chosen.arm.Key)
	}
	if chosen.dodge != nil {
		state.Dodged = append(state.Dodged, f.direction(b))
		state.Braced = false
	}
	if !chosen.ally && !p.automatic() && state.Used == chosen.cost+f.struck(state) {
		state.Defence = chosen.id()
	}
	return chosen
}

// struck is the combat actions that have gone on deeds.
func (combat) struck(state *fighter) (sum int) {
	for _, d := range state.Plan {
		if d.Done {
			sum += d.cost()
		}
	}
	return sum
}

// pickDefence keeps the allies' ways behind one option.
func (g *game) pickDefence(question domain.Choice, own, rescues []defence) defence {
	for _, d := range own {
		question.Options = append(question.Options, d.option())
	}
	if len(rescues) > 0 {
		question.Options = append(question.Options, domain.Option{ID: byAlly, Label: msg("defence.ally")})
	}
	id := g.Choose(question)
	if id == byAlly {
		question.Options = nil
		question.Subject = byAlly
		return g.pickDefence(question, rescues, nil)
	}
	return *rulekit.Find(own, func(d *defence) bool { return d.id() == id })
}

// useAction spends a combat action, giving up a declared one if need be.
func (g *game) useAction(f combat, p person) {
	state := f.state(p)
	state.Used++
	if last := f.lastAction(state); last != nil && state.Used+f.pendingCost(state.Plan) > actionsARound {
		g.abandon(f, p, last, ruleDeclaration)
	}
}

// meeting is how a blow was met.
type meeting struct {
	dodged bool
	// parried is the parry's outcome, if it succeeded, and points its AP.
	parried domain.Outcome
	points  int
	defence
}

// defend rolls a defence against a hit. An ally who takes the blow becomes its target.
func (g *game) defend(f combat, b *blow, d defence, hit domain.Outcome) meeting {
	met := meeting{defence: d}
	p := d.by
	if d.dodge != nil {
		t := p.skillTrial(p.skill(skillDodge), ruleDodge)
		t.terms, t.Note = d.dodge, msg("must-match", hit.Msg())
		if d.ally {
			t.Rule = ruleTakeTheBlow
		}
		matched := degree(g.try(p, t).Outcome) >= degree(hit)
		switch {
		case matched && d.ally:
			g.tell(p, ruleTakeTheBlow, msg("defence.takes", p.Title()))
			b.to = p
		case matched:
			met.dodged = true
			return met
		}
	}
	if d.parry != nil {
		t := p.skillTrial(p.skill(d.arm.skill(parrying)), ruleParry)
		t.terms, t.Title = d.parry, msg("parries", p.Title(), d.arm.Name)
		if d.ally {
			t.Rule = ruleParryForAlly
		}
		t.art = d.arm.Martial
		if result := g.try(p, t); result.Outcome.Succeeded() {
			met.parried, met.points = result.Outcome, p.parryPoints(&d.arm)
			if d.arm.Martial != "" && g.martial(p, &d.arm, result) {
				met.points *= 2
			}
		}
		g.strain(f, p, func(l location) bool { return d.arm.heldBy(l.ID) })
	}
	return met
}

// martial reports whether a roll with a natural weapon was within its martial
// art too. A called result has no number, so the art is rolled by itself.
func (g *game) martial(p person, a *arm, result domain.Checked) bool {
	art := p.skill(a.Martial)
	switch {
	case p.written(art).Total() <= 0:
		return false
	case result.Roll == 0:
		return g.try(p, p.skillTrial(art, ruleMartialArts)).Outcome.Succeeded()
	}
	return outcome(result.Roll, p.chance(art).Total()).Succeeded()
}
