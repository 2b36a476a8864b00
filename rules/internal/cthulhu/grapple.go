package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// grip is what a holder is doing with a hold.
type grip string

const (
	gripPin       grip = "pin"
	gripKnockDown grip = "knock-down"
	gripKnockOut  grip = "knock-out"
	gripDisarm    grip = "disarm"
	gripInjure    grip = "injure"
	gripStrangle  grip = "strangle"
)

// heldBy is whom p holds. Its Character is nil if nobody.
func (f combat) heldBy(p person) person {
	for _, token := range f.Tokens {
		other := f.person(token.Who)
		if hold := other.condition(held); hold != nil && hold.By == p.ID {
			return other
		}
	}
	return person{}
}

func (p person) pinned() bool { return p.is(held) && p.condition(held).Grip == gripPin }

// holdBar says why p cannot use a hold, which is an attack like any other.
func (f combat) holdBar(p person) *domain.Refusal { return cmp.Or(f.actionBar(p), f.forfeitBar(p)) }

// seize follows a Grapple that was not stopped.
func (g *game) seize(f combat, b blow) {
	if before := f.heldBy(b.attacker); before.Character != nil {
		g.free(before)
	}
	if b.target.is(held) {
		g.free(b.target)
	}
	g.tell(b.target, ruleHold, msg("seizes", b.attacker.Title(), b.target.Title()), b.target.afflict(condition{ID: held, By: b.attacker.ID}))
	defer g.Consequences()()
	g.useHold(b)
}

// workHold is a holder's action in a later round.
func (g *game) workHold(f combat, p person, _ domain.Command) error {
	victim := f.heldBy(p)
	if victim.Character == nil {
		return fail("holds-nobody", p.Title())
	}
	if err := g.Allow(f.holdBar(p)); err != nil {
		return err
	}
	f.state(p).Acted, f.state(p).Done = true, true
	w, _ := g.book.Weapons.Find(skillGrapple) // a required entry
	g.useHold(blow{attacker: p, target: victim, arm: arm{weapon: w, Key: w.ID}})
	return nil
}

func (p person) wielded() *arm {
	return rulekit.Find(p.Arms, func(a *arm) bool { return a.inHand() && a.Kind != kindNatural })
}

// useHold has the holder choose what to do, and does it.
func (g *game) useHold(b blow) {
	p, victim := b.attacker, b.target
	grips := []grip{gripPin, gripInjure, gripKnockDown, gripKnockOut, gripStrangle}
	if victim.wielded() != nil {
		grips = append(grips, gripDisarm)
	}
	was := victim.condition(held).Grip
	chosen := grip(g.Choose(domain.Choice{Ask: ask(p, ruleHold, msg("hold-choice")), Options: rulekit.Labelled(say, "grip.", grips...), Default: string(was)}))

	// A pin lasts until it is broken; any other grip replaces the last.
	if chosen == gripPin && was != gripPin && !g.contest(p, victim, ruleHold, msg("grip.pin")) {
		return
	}
	effects := []domain.Effect{victim.afflict(condition{ID: held, By: p.ID, Grip: chosen})}
	if chosen == gripStrangle && !victim.is(suffocating) {
		effects = append(effects, victim.afflict(condition{ID: suffocating, By: p.ID}))
	} else if chosen != gripStrangle && was == gripStrangle {
		effects = append(effects, victim.relieve(suffocating)...)
	}
	if chosen == gripKnockDown {
		effects = append(effects, append(victim.relieve(held), victim.afflict(condition{ID: prone}))...)
	}
	g.tell(victim, ruleHold, msg("uses-on", p.Title(), msg("grip."+string(chosen)), victim.Title()), effects...)

	defer g.Consequences()()
	switch {
	case chosen == gripKnockOut:
		b.mode = modeKnockOut
		g.damage(b, "", "")
	case chosen == gripInjure && g.grappleAgain(&b):
		g.damage(b, "", "")
	case chosen == gripDisarm && was == gripDisarm && g.grappleAgain(&b):
		g.disarm(p, victim, victim.wielded().Key, ruleHold)
	}
}

// grappleAgain is the further success that injuring and disarming need.
func (g *game) grappleAgain(b *blow) bool {
	s := b.attacker.knownSkill(skillGrapple)
	t := b.attacker.skillTrial(s, ruleHold)
	t.Title = text.M("journal.of", b.attacker.Title(), msg("second-grapple"))
	if b.result = g.trySkill(b.attacker, s, t); b.result.Outcome == domain.Fumble {
		g.fall(b.attacker)
	}
	if !b.result.Outcome.Succeeded() {
		return false
	}
	b.trained = g.martialArts(*b)
	return true
}

// disarm has p take the victim's weapon, or knock it to the floor.
func (g *game) disarm(p, victim person, key string, rule domain.RuleID) {
	lost := *victim.arm(key)
	chosen := g.choose(p, rule, msg("disarm-choice", lost.Name), rulekit.Labelled(say, "disarm.", "drop", "take"))
	if chosen == "drop" {
		g.tell(victim, rule, msg("drops", victim.Title(), lost.Name), victim.alter(key, partDropped, 1))
		return
	}
	victim.Arms = without(victim.Arms, func(a arm) bool { return a.Key == key })
	taken := p.equip(lost.weapon)
	taken.Loaded, taken.Jammed = lost.Loaded, lost.Jammed
	g.tell(victim, rule, msg("takes-weapon", p.Title(), victim.Title(), lost.Name),
		rulekit.WithData(domain.Effect{Who: victim.ID, Kind: effectOwns, Key: key, Label: msg("arm.lost", lost.Name)}, detail{Arm: &lost}),
		domain.Effect{Who: p.ID, Kind: effectOwns, Key: taken.Key, Label: msg("arm.gained", lost.Name)})
}

// free ends the hold on p, and any strangling with it.
func (g *game) free(p person) {
	ended := []conditionID{held}
	if p.condition(held).Grip == gripStrangle {
		ended = append(ended, suffocating)
	}
	g.tell(p, ruleHold, msg("is-free", p.Title()), p.relieve(ended...)...)
}

// letGo frees whoever p was holding.
func (g *game) letGo(p person) {
	if victim := g.combat().heldBy(p); victim.Character != nil {
		g.free(victim)
	}
}

func (g *game) release(_ combat, p person, _ domain.Command) error {
	g.letGo(p)
	return nil
}

func (g *game) breakFree(f combat, p person, _ domain.Command) error {
	hold := p.condition(held)
	if hold == nil {
		return fail("not-held", p.Title())
	}
	if err := g.act(f, p); err != nil {
		return err
	}
	if g.Character(hold.By) == nil || g.contest(p, g.person(hold.By), ruleHold, msg("break-free")) {
		defer g.Consequences()()
		g.free(p)
	}
	return nil
}
