package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (f combat) canDodge(b blow) bool {
	p := b.target
	state := f.state(b.target)
	return p.canDefend() && !p.is(held) && !state.Dodged && !state.Acted && !b.undodgeable && b.mode != modeFeint &&
		p.chance(p.knownSkill(skillDodge)).Total() > 0
}

func (f combat) canParry(b blow) bool {
	p := b.target
	state := f.state(b.target)
	return p.canDefend() && !p.pinned() && !state.Parried && b.arm.Kind != kindGun
}

// defences lists what the target can do about a blow.
func (f combat) defences(b blow) []domain.Option {
	p := b.target
	var options []domain.Option
	offer := func(id string, label text.Msg, s skill, caveat text.Msg) {
		options = append(
			options,
			domain.Option{ID: id, Label: label, Detail: text.Dots(msg("percent", p.skillTerms(s).Total()), caveat)},
		)
	}
	var costly text.Msg
	if !f.state(p).Acted && !f.state(p).Done {
		costly = msg("costs-attack")
	}
	if f.canDodge(b) {
		offer(defenceDodge, msg("defence.dodge"), p.knownSkill(skillDodge), costly)
	}
	if !f.canParry(b) {
		return options
	}
	var bare text.Msg
	if b.arm.Kind != kindUnarmed {
		bare = msg("takes-it-all")
	}
	if art := b.artAgainst(); art.trained() && !b.arm.Grapples {
		offer(defenceArt, msg("defence.with", art.label()), art, bare)
	}
	if f.state(p).Guard != b.attacker.ID || b.mode == modeFeint {
		return options
	}
	for _, a := range p.Arms {
		if a.parries() && !b.arm.Grapples {
			caveat := costly
			if a.Sword {
				caveat = text.Msg{}
			}
			offer(a.Key, msg("defence.with", a.Name), p.knownSkill(a.Skill), caveat)
		}
	}
	if p.Beast {
		return options
	}
	if b.arm.Grapples {
		offer(defenceGrapple, msg("defence.grapple"), p.knownSkill(skillGrapple), text.Msg{})
		return options
	}
	offer(defenceHands, msg("defence.hands"), p.bestOf(skillFist, skillKick), bare)
	if b.arm.Kind == kindUnarmed || b.arm.SmallBlade {
		offer(defenceGrapple, msg("defence.grapple"), p.knownSkill(skillGrapple), msg("needs-two"))
	}
	return options
}

// defend lets the target dodge and parry, in either order, until one works or
// none is left.
func (g *game) defend(f combat, b blow) (d defended) {
	p := b.target
	state := f.state(b.target)
	for options := f.defences(b); len(options) > 0; options = f.defences(b) {
		a := ask(p, ruleAttackOrDodge, msg("defence-choice", p.Title()))
		a.Title = b.title()
		chosen := g.Choose(
			domain.Choice{
				Ask:     a,
				Options: append(options, rulekit.LabelledOptions(say, "defence.", defenceNone)...),
				Default: state.Defence,
			},
		)
		if d.ends == nil {
			state.Defence = chosen
		}
		if chosen == defenceNone {
			break
		}
		var outcome domain.Outcome
		if chosen == defenceDodge {
			state.Dodged = true
			outcome = g.defenceRoll(f, b, &d, p.knownSkill(skillDodge), ruleAttackOrDodge, msg("defence.dodge"))
			d.stopped = outcome.Succeeded()
		} else {
			outcome = g.parry(f, b, chosen, &d)
		}
		d.outcome = outcome
		if outcome.Succeeded() {
			break
		}
	}
	return d
}

func (g *game) defenceRoll(f combat, b blow, d *defended, s skill, rule domain.RuleID, label text.Msg) domain.Outcome {
	outcome := g.rollDefence(f, b, d, s, trial{Ask: ask(b.target, rule, label), terms: b.target.skillTerms(s)})
	if outcome == domain.Fumble {
		g.fall(b.target, ruleCombatFumble)
	}
	return outcome
}

func (g *game) parry(f combat, b blow, means string, d *defended) domain.Outcome {
	p := b.target
	state := f.state(b.target)
	state.Parried = true
	switch means {
	case defenceGrapple:
		outcome := g.grappleParry(f, b, d)
		d.stopped = outcome.Succeeded()
		return outcome
	case defenceHands, defenceArt:
		s := p.bestOf(skillFist, skillKick)
		label := msg("defence.hands")
		if means == defenceArt {
			s, label = b.artAgainst(), msg("defence.with", b.artAgainst().label())
		}
		outcome := g.defenceRoll(f, b, d, s, ruleParryMeans, label)
		d.stopped = outcome.Succeeded() && b.arm.Kind == kindUnarmed
		return outcome
	}
	a := p.arm(means)
	state.Forfeited = !a.Sword && !state.Acted
	outcome := g.defenceRoll(f, b, d, p.knownSkill(a.Skill), ruleParryMeans, msg("defence.with", a.Name))
	if outcome.Succeeded() {
		d.parriedWith(*a, b)
	}
	return outcome
}

// grappleParry needs one success against a grapple, and two in a row against
// anything else, whose weapon it then takes.
func (g *game) grappleParry(f combat, b blow, d *defended) domain.Outcome {
	p := b.target
	s := b.target.knownSkill(skillGrapple)
	first := g.defenceRoll(f, b, d, s, ruleGrappleParry, msg("defence.grapple"))
	if !first.Succeeded() || b.arm.Grapples {
		return first
	}
	second := g.defenceRoll(f, b, d, s, ruleGrappleParry, msg("second-grapple"))
	if second.Succeeded() && b.attacker.arm(b.arm.Key) != nil {
		g.disarm(p, b.attacker, b.arm.Key, ruleGrappleParry)
	}
	if second.Succeeded() && first == domain.Critical {
		return first
	}
	return second
}

// counter is the attack that a critical defence earns. It costs no action, and
// cannot be dodged.
func (g *game) counter(f combat, b blow) {
	if back, ok := g.chooseCounter(f, b, ruleDefenceCritical, func(arm) bool { return true }); ok {
		defer g.Consequences()()
		back.undodgeable = true
		g.strike(f, back, nil)
	}
}

func (f combat) declareBar() *domain.Refusal {
	if slices.ContainsFunc(f.order(), func(p person) bool { return f.state(p).Acted }) {
		return refuse(ruleDeclaredParry, "round-under-way")
	}
	return nil
}

// declareParry names the attacker whom p will parry.
func (g *game) declareParry(f combat, p person, c domain.Command) error {
	attacker, err := g.target(c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.declareBar()); err != nil {
		return err
	}
	f.state(p).Guard = attacker.ID
	g.tell(p, ruleDeclaredParry, msg("declares", p.Title(), attacker.Title()))
	return nil
}
