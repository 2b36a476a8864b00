package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The defences that are not a weapon's key.
const (
	defenceDodge   = "dodge"
	defenceHands   = "hands"
	defenceGrapple = "grapple"
	defenceArt     = "art"
	defenceNone    = "none"
)

// defended is what the target made of a blow.
type defended struct {
	stopped bool
	// critical earns a counter-attack.
	critical bool
	// shield is the key of the weapon that parried, and takes the damage.
	shield string
	// ends closes the consequences that each roll opened. Whatever follows a
	// roll depends on it, so correcting any one of them replays the rest.
	ends []func()
}

func (d *defended) end() {
	for _, end := range d.ends {
		end()
	}
}

func (p person) canDefend() bool { return !p.out() && !p.is(prone) }

func (f combat) canDodge(b blow) bool {
	p, state := b.target, f.state(b.target)
	return p.canDefend() && !p.is(held) && !state.Dodged && !state.Acted && !b.undodgeable && b.mode != modeFeint &&
		p.chance(p.knownSkill(skillDodge)).Total() > 0
}

func (f combat) canParry(b blow) bool {
	p, state := b.target, f.state(b.target)
	return p.canDefend() && !p.pinned() && !state.Parried && b.arm.Kind != kindGun
}

// artAgainst is the skill with which the target can parry undeclared, if it is
// trained. Only Budo sees through a feint.
func (b blow) artAgainst() skill {
	if b.mode == modeFeint {
		return b.target.bestOf(skillBudo)
	}
	return b.target.bestOf(skillMartialArts, skillBudo)
}

// defences lists what the target can do about a blow.
func (f combat) defences(b blow) []domain.Option {
	p := b.target
	var options []domain.Option
	offer := func(id string, label text.Msg, s skill, caveat text.Msg) {
		options = append(options, domain.Option{ID: id, Label: label, Detail: text.Dots(msg("percent", p.skillTerms(s).Total()), caveat)})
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

func (a arm) parries() bool { return a.inHand() && (a.Kind == kindMelee || a.LongGun) }

// defend lets the target dodge and parry, in either order, until one works or
// none is left.
func (g *game) defend(f combat, b blow) (d defended) {
	p, state := b.target, f.state(b.target)
	for options := f.defences(b); len(options) > 0; options = f.defences(b) {
		a := ask(p, ruleAttackOrDodge, msg("defence-choice", p.Title()))
		a.Title = b.title()
		chosen := g.Choose(domain.Choice{Ask: a, Options: append(options, rulekit.Labelled(say, "defence.", defenceNone)...), Default: state.Defence})
		if d.ends == nil {
			state.Defence = chosen
		}
		if chosen == defenceNone {
			break
		}
		var outcome domain.Outcome
		if chosen == defenceDodge {
			state.Dodged = true
			outcome = g.defenceRoll(b, &d, p.knownSkill(skillDodge), ruleAttackOrDodge, msg("defence.dodge"))
			d.stopped = outcome.Succeeded()
		} else {
			outcome = g.parry(state, b, chosen, &d)
		}
		if d.critical = outcome == domain.Critical; outcome.Succeeded() {
			break
		}
	}
	return d
}

func (g *game) defenceRoll(b blow, d *defended, s skill, rule domain.RuleID, label text.Msg) domain.Outcome {
	p := b.target
	t := p.skillTrial(s, rule)
	t.Title, t.Secret, t.retake = text.M("journal.of", p.Title(), label), false, b.retakeDefence()
	outcome := g.trySkill(p, s, t).Outcome
	if d.ends = append(d.ends, g.Consequences()); outcome == domain.Fumble {
		g.fall(p)
	}
	return outcome
}

func (g *game) parry(state *fighter, b blow, means string, d *defended) domain.Outcome {
	p := b.target
	state.Parried = true
	switch means {
	case defenceGrapple:
		outcome := g.grappleParry(b, d)
		d.stopped = outcome.Succeeded()
		return outcome
	case defenceHands, defenceArt:
		s, label := p.bestOf(skillFist, skillKick), msg("defence.hands")
		if means == defenceArt {
			s, label = b.artAgainst(), msg("defence.with", b.artAgainst().label())
		}
		outcome := g.defenceRoll(b, d, s, ruleParryMeans, label)
		d.stopped = outcome.Succeeded() && b.arm.Kind == kindUnarmed
		return outcome
	}
	a := p.arm(means)
	state.Forfeited = !a.Sword && !state.Acted
	outcome := g.defenceRoll(b, d, p.knownSkill(a.Skill), ruleParryMeans, msg("defence.with", a.Name))
	if outcome.Succeeded() {
		// A weapon with no durability written down simply stops the blow.
		d.shield, d.stopped = means, !b.dealsDamage() || a.Durability == 0
	}
	return outcome
}

// grappleParry needs one success against a grapple, and two in a row against
// anything else, whose weapon it then takes.
func (g *game) grappleParry(b blow, d *defended) domain.Outcome {
	p, s := b.target, b.target.knownSkill(skillGrapple)
	first := g.defenceRoll(b, d, s, ruleGrappleParry, msg("defence.grapple"))
	if !first.Succeeded() || b.arm.Grapples {
		return first
	}
	second := g.defenceRoll(b, d, s, ruleGrappleParry, msg("second-grapple"))
	if second.Succeeded() && b.attacker.arm(b.arm.Key) != nil {
		g.disarm(p, b.attacker, b.arm.Key, ruleGrappleParry)
	}
	if second.Succeeded() && first == domain.Critical {
		return first
	}
	return second
}

// absorb has the parrying weapon take the damage, and returns what is beyond it.
func (g *game) absorb(p person, key string, damage domain.Terms) domain.Terms {
	a := p.arm(key)
	taken := min(damage.Total(), a.Durability)
	head, effects := msg("weapon-takes", a.Name, taken), []domain.Effect{p.alter(key, partDurability, -taken)}
	if a.Durability == 0 {
		head, effects = msg("weapon-breaks", a.Name), append(effects, p.alter(key, partBroken, 1))
	}
	g.tell(p, ruleParryMeans, head, effects...)
	return damage.With(term(-taken, ruleParryMeans, "parry"))
}

// counter is the attack that a critical defence earns. It costs no action, and
// cannot be dodged.
func (g *game) counter(f combat, b blow) {
	p := b.target
	var options []domain.Option
	for _, a := range p.attacks() {
		if a.readyBar() == nil && f.targetBar(p, b.attacker, a) == nil {
			chance := p.skillTerms(p.knownSkill(a.Skill)).Total()
			options = append(options, domain.Option{ID: a.Key, Label: a.Name.Msg(), Detail: msg("percent", chance)})
		}
	}
	chosen := g.Choose(domain.Choice{
		Ask:     ask(p, ruleDefenceCritical, msg("counter-choice")),
		Options: append(options, domain.Option{ID: defenceNone, Label: msg("no-counter")}), Default: f.state(p).Weapon,
	})
	if a, err := p.attack(chosen); err == nil {
		g.tell(p, ruleDefenceCritical, msg("counters", p.Title()))
		defer g.Consequences()()
		g.strike(f, blow{attacker: p, target: b.attacker, arm: a, undodgeable: true}, nil)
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
