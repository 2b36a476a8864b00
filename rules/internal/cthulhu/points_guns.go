package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// A burst is a multiple of burstStep, and no more than longestBurst.
const burstStep, longestBurst = 3, 30

// burstLength asks how many bullets a burst fires in all.
func (g *game) burstLength(b blow) int {
	most := min(max(b.arm.Loaded, 1), longestBurst)
	choice := domain.Choice{Ask: ask(b.attacker, ruleBurst, msg("points.burst-length")), Default: text.Of(most).Text}
	for n := burstStep; n < most+burstStep; n += burstStep {
		choice.Options = append(
			choice.Options,
			domain.Option{ID: text.Of(min(n, most)).Text, Label: msg("points.bullets", min(n, most))},
		)
	}
	bullets, _ := text.Number(g.Choose(choice))
	return bullets
}

// couldBurst reports whether p still has the gun, the bullets and the points for a burst.
func (f combat) couldBurst(p person) bool {
	return slices.ContainsFunc(p.Arms, func(a arm) bool {
		return a.bursts() && f.wieldBar(p, a) == nil
	}) && f.pointsLeft(p) >= usualPoints
}

// holdsFire keeps the points for a burst that the firearm round does not allow.
func (s actionPoints) holdsFire(f combat, p person, weapon string) bool {
	a := p.arm(weapon)
	return a != nil && a.bursts() && f.couldBurst(p) && f.shooter("") == p.ID &&
		s.bar(f, p, f.attackDeed(blow{attacker: p, mode: modeBurst})) != nil
}

var reloading = deed{rule: ruleReload, points: usualPoints}

// refill loads a gun to the full.
func (g *game) refill(f combat, p person, c domain.Command) error {
	a, err := g.handle(f, p, c, reloading)
	if err == nil {
		g.tell(p, ruleReload, msg("reloads", p.Title(), a.Name), p.alter(a.Key, partLoaded, a.Capacity-a.Loaded))
	}
	return err
}

var unjamming = deed{rule: ruleJam, points: usualPoints}

// unjamSkill is what clearing a jam needs.
const unjamSkill = 50

func (f combat) unjamBar(p person, a arm) *domain.Refusal {
	skills := []string{skillRepair, a.Skill}
	if a.Skill == skillRifle || a.Skill == skillShotgun {
		skills = append(skills, skillRifle, skillShotgun)
	}
	switch {
	case f.state(p).JustJammed:
		return refuse(ruleJam, "points.just-jammed")
	case p.chance(p.bestOf(skills...)).Total() < unjamSkill:
		return refuse(ruleJam, "points.cannot-unjam", p.knownSkill(a.Skill).label(), unjamSkill)
	}
	return nil
}

// unjam is a round's work on a jam.
func (g *game) unjam(f combat, p person, c domain.Command) error {
	if a := p.arm(c.Item); a != nil {
		if err := g.Allow(f.unjamBar(p, *a)); err != nil {
			return err
		}
	}
	a, err := g.handle(f, p, c, unjamming)
	if err != nil {
		return err
	}
	head := msg("clears-jam", p.Title(), a.Name)
	if a.Jammed > 1 {
		head = msg("works-on-jam", p.Title(), a.Name)
	}
	g.tell(p, ruleJam, head, p.alter(a.Key, partJammed, -1))
	return nil
}
