package cthulhu

import (
	"takuban/domain"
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
	// outcome is that of the last dodge or parry, and means what it was made with.
	outcome domain.Outcome
	means   string
	// shield is the key of the weapon that parried, and takes the damage.
	shield string
	// human is whoever is held in the way of the blow, if anyone is.
	human person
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

// artAgainst is the skill with which the target can parry undeclared, if it is
// trained. Only Budo sees through a feint.
func (b blow) artAgainst() skill {
	if b.mode == modeFeint {
		return b.target.bestOf(skillBudo)
	}
	return b.target.bestOf(skillMartialArts, skillBudo)
}

func (a arm) parries() bool { return a.inHand() && (a.Kind == kindMelee || a.LongGun) }

// rollDefence asks for a dodge or a parry. What follows depends on its line.
func (g *game) rollDefence(f combat, b blow, d *defended, s skill, t trial) domain.Outcome {
	t.Subject, t.retake = s.key(), b.retakeDefence(f)
	outcome := g.trySkill(b.target, s, t).Outcome
	d.ends = append(d.ends, g.Consequences())
	return outcome
}

// parriedWith has a weapon take the blow. One with no durability written down
// simply stops it.
func (d *defended) parriedWith(a arm, b blow) {
	d.shield, d.stopped = a.Key, !b.dealsDamage() || a.Durability == 0
}

// absorb has the parrying weapon take the damage, and returns what is beyond it.
func (g *game) absorb(p person, key string, damage domain.Terms) domain.Terms {
	a := p.arm(key)
	taken := min(damage.Total(), a.Durability)
	head := msg("weapon-takes", a.Name, taken)
	effects := []domain.Effect{p.alter(key, partDurability, -taken)}
	if a.Durability == 0 {
		head, effects = msg("weapon-breaks", a.Name), append(effects, rulekit.MarkSaid(p.alter(key, partBroken, 1))...)
	}
	g.tell(p, ruleParryMeans, head, effects...)
	return damage.With(term(-taken, ruleParryMeans, "parry"))
}

// chooseCounter has a blow's target pick one of the fit weapons to strike back
// with. The default is the one that promises the most damage.
func (g *game) chooseCounter(f combat, b blow, rule domain.RuleID, fit func(arm) bool) (back blow, chosen bool) {
	p := b.target
	back = blow{attacker: p, target: b.attacker}
	choice := domain.Choice{Ask: ask(p, rule, msg("counter-choice"))}
	most := -1
	back.metres, _ = f.distance(p, b.attacker)
	for _, back.arm = range p.attacks() {
		if a := back.arm; a.readyBar() == nil && f.targetBar(p, b.attacker, a) == nil && fit(a) {
			choice.Options = append(
				choice.Options,
				domain.Option{ID: a.Key, Label: a.Name.Msg(), Detail: f.preview(back, nil).Detail},
			)
			if worth := f.worth(back); worth > most && back.dealsDamage() {
				choice.Default = a.Key
				most = worth
			}
		}
	}
	choice.Options = append(choice.Options, domain.Option{ID: defenceNone, Label: msg("no-counter")})
	a, err := p.attack(g.Choose(choice))
	back.arm = a
	if err == nil {
		g.tell(p, rule, msg("counters", p.Title()))
	}
	return back, err == nil
}
