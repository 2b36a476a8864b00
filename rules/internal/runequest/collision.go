package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// slamSkill is p's best melee skill, or Dodge.
func (p person) slamSkill() skill {
	best := p.skill(skillDodge)
	for _, a := range p.allArms() {
		if s := p.skill(a.skill(attacking)); !a.missile() && p.chance(s).Total() > p.chance(best).Total() {
			best = s
		}
	}
	return best
}

// momentum explains a side's force in a collision.
func (p person) momentum(o domain.Outcome) domain.Terms {
	return domain.Terms{p.statTerm(statSTR, ruleCollision), p.statTerm(statSIZ, ruleCollision)}.
		With(named(5*max(degree(o)-1, 0), ruleCollision, o.Msg()))
}

// accident is a collision that nobody meant, and that costs the mover nothing.
func (g *game) accident(f combat, p person, c domain.Command) error {
	if !f.present(c.Target) || c.Target == p.ID {
		return words.Fail("no-target")
	}
	g.collide(f, p, g.person(c.Target), "")
	return nil
}

// collide is a body slam, an overrun, or with no kind an accident.
func (g *game) collide(f combat, p, target person, kind deedKind) {
	b := &blow{intent: intent{Kind: kind}, from: p, to: target}
	ways := rulekit.Without(f.defences(b), func(d defence) bool {
		return d.dodge != nil && (kind != deedSlam || d.parry != nil)
	})
	ways = slices.Concat(
		f.afford([]defence{{by: target, withstand: target.times(statSTR, 5, ruleCollision), cost: 1}}),
		ways,
	)
	title := f.timed(msg("collides", p.Title(), target.Title()))
	d := g.chooseDefence(f, b, title, ways)

	hit := domain.Success
	speed := p.stride(1)
	if kind == deedSlam {
		t := p.skillTrial(p.slamSkill(), ruleCollision)
		t.Title, t.Note = title, d.note()
		hit = g.try(p, t).Outcome
		speed = 0
		if !hit.Succeeded() {
			return
		}
	} else {
		g.tell(p, ruleCollision, title)
	}
	defer g.Consequences()()
	met := g.defend(f, b, d, hit)
	if met.dodged {
		return
	}
	stood := met.parried
	if d.withstand != nil {
		stood = g.try(target, target.statTrial(statSTR, 5, ruleCollision)).Outcome
	}
	push := p.momentum(hit).With(named(speed, ruleCollision, "MV"))
	resist := target.momentum(stood)
	g.report(
		p,
		domain.Event{
			Rule:   ruleCollision,
			Head:   msg("forces", push.Total(), resist.Total()),
			Detail: msg("versus", push.Msg(), resist.Msg()),
		},
	)
	if count := speed / 10; count > 0 {
		g.impact(f, p, count, 0)
		g.impact(f, target, count, 0)
	}
	if margin := push.Total() - resist.Total(); margin < 0 {
		g.knockBack(f, p, target, rulekit.DivUp(-margin, 5))
	} else if g.knockBack(f, target, p, rulekit.DivUp(margin, 5)); margin > 0 && p.stat(statSIZ) < target.stat(statSIZ) {
		g.knockBack(f, p, target, 1)
	}
}
