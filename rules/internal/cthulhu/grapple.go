package cthulhu

import (
	"cmp"
	"slices"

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
		if hold := f.glance(token.Who).condition(held); hold != nil && hold.By == p.ID {
			return f.person(token.Who)
		}
	}
	return person{}
}

func (p person) pinned() bool { return p.is(held) && p.condition(held).Grip == gripPin }

var (
	allGrips = []grip{gripPin, gripInjure, gripKnockDown, gripKnockOut, gripStrangle}
	// Using a hold is an attack like any other.
	workingHold  = deed{rule: ruleHold, kind: deedAttack, points: 1}
	breakingFree = deed{rule: ruleHold, points: 1}
)

// partner is whom p holds or is held by. Its Character is nil if nobody.
func (f combat) partner(p person) person {
	if hold := p.condition(held); hold != nil && f.Token(hold.By) != nil {
		return f.person(hold.By)
	}
	return f.heldBy(p)
}

// gripStrength is a holder's STR, with that of the neighbours who help.
func (f combat) gripStrength(holder person) int {
	strength := holder.stat(statSTR)
	for _, ally := range f.allies(holder) {
		if f.state(ally).Helps == holder.ID && ally.canDefend() && f.touchBar(ally, holder) == nil {
			strength += ally.stat(statSTR)
		}
	}
	return strength
}

// seize follows a Grapple that was not stopped.
func (g *game) seize(f combat, b blow) {
	if before := f.heldBy(b.attacker); before.Character != nil {
		g.free(before)
	}
	if b.target.is(held) {
		g.free(b.target)
	}
	f.style.seized(f, b)
	g.announce(
		b.target,
		ruleHold,
		msg("seizes", b.attacker.Title(), b.target.Title()),
		b.target.afflict(condition{ID: held, By: b.attacker.ID}),
	)
	defer g.Consequences()()
	g.useHold(f, b)
}

// workHold is a holder's action in a later round.
func (g *game) workHold(f combat, p person, _ domain.Command) error {
	victim := f.heldBy(p)
	if victim.Character == nil {
		return fail("holds-nobody", p.Title())
	}
	if err := g.act(f, p, workingHold); err != nil {
		return err
	}
	w, _ := g.book.Weapons.Find(skillGrapple) // a required entry
	g.useHold(f, blow{attacker: p, target: victim, arm: w.uncarried()})
	return nil
}

func (p person) wielded() *arm {
	return rulekit.Find(p.Arms, func(a *arm) bool { return a.inHand() && a.Kind != kindNatural })
}

// useHold has the holder choose what to do, and does it.
func (g *game) useHold(f combat, b blow) {
	p, victim := b.attacker, b.target
	grips := slices.Clip(f.style.grips(victim))
	if victim.wielded() != nil {
		grips = append(grips, gripDisarm)
	}
	was := victim.condition(held).Grip
	chosen := grip(
		g.Choose(
			domain.Choice{
				Ask:     ask(p, ruleHold, msg("hold-choice")),
				Options: rulekit.LabelledOptions(say, "grip.", grips...),
				Default: string(cmp.Or(was, gripInjure)),
			},
		),
	)

	// A pin lasts until it is broken; any other grip replaces the last.
	if chosen == gripPin && was != gripPin && !g.contest(p, f.gripStrength(p), victim.stat(statSTR), msg("grip.pin")) {
		return
	}
	effects := rulekit.MarkSaid(victim.afflict(condition{ID: held, By: p.ID, Grip: chosen}))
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
		g.damage(f, b, defended{})
	case chosen == gripInjure && g.grappleAgain(&b):
		g.damage(f, b, defended{})
	case chosen == gripDisarm && was == gripDisarm && g.grappleAgain(&b):
		g.disarm(p, victim, victim.wielded().Key, ruleHold)
	}
}

// grappleAgain is the further success that injuring and disarming need.
func (g *game) grappleAgain(b *blow) bool {
	s := b.attacker.knownSkill(skillGrapple)
	t := b.attacker.skillTrial(s, ruleHold)
	t.Title = text.M("journal.of", b.attacker.Title(), msg("second-grapple"))
	b.result = g.trySkill(b.attacker, s, t)
	if b.result.Outcome == domain.Fumble {
		g.fall(b.attacker, ruleCombatFumble)
	}
	if !b.result.Outcome.Succeeded() {
		return false
	}
	b.trained = g.martialArts(*b)
	return true
}

// disarm has p take the victim's weapon, or knock it to the floor.
func (g *game) disarm(p, victim person, key string, rule domain.RuleID) {
	chosen := g.choose(
		p,
		rule,
		msg("disarm-choice", victim.arm(key).Name),
		rulekit.LabelledOptions(say, "disarm.", "drop", "take"),
	)
	if chosen == "drop" {
		g.loseGrip(victim, key, rule)
	} else {
		g.takeWeapon(p, victim, key, rule)
	}
}

func (g *game) loseGrip(p person, key string, rule domain.RuleID) {
	g.announce(p, rule, msg("drops", p.Title(), p.arm(key).Name), p.alter(key, partDropped, 1))
}

// takeWeapon moves a weapon from the victim's sheet to p's.
func (g *game) takeWeapon(p, victim person, key string, rule domain.RuleID) arm {
	lost := *victim.arm(key)
	victim.Arms = without(victim.Arms, func(a arm) bool { return a.Key == key })
	taken := p.equip(lost.weapon)
	taken.Loaded = lost.Loaded
	taken.Jammed = lost.Jammed
	g.announce(
		victim,
		rule,
		msg("takes-weapon", p.Title(), victim.Title(), lost.Name),
		rulekit.WithData(
			domain.Effect{Who: victim.ID, Kind: effectOwns, Key: key, Label: msg("arm.lost", lost.Name)},
			detail{Arm: &lost},
		),
		domain.Effect{Who: p.ID, Kind: effectOwns, Key: taken.Key, Label: msg("arm.gained", lost.Name)},
	)
	return *taken
}

// free ends the hold on p, and any strangling with it.
func (g *game) free(p person) {
	ended := []conditionID{held}
	if p.condition(held).Grip == gripStrangle {
		ended = append(ended, suffocating)
	}
	g.announce(p, ruleHold, msg("is-free", p.Title()), p.relieve(ended...)...)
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
	if err := g.act(f, p, breakingFree); err != nil {
		return err
	}
	if g.Character(hold.By) == nil ||
		g.contest(p, p.stat(statSTR), f.gripStrength(g.person(hold.By)), msg("break-free")) {
		defer g.Consequences()()
		g.free(p)
		g.stepOut(f, p)
	}
	return nil
}

// contest has p match one side's STR against the other's.
func (g *game) contest(p person, own, other int, label text.Msg) bool {
	return g.resist(p, trial{Ask: ask(p, ruleHold, label), terms: resistanceTerms(own, other)})
}
