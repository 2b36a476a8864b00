package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// mode is a way of attacking. The zero value is the plain one.
type mode string

const (
	modeKnockOut mode = "knock-out"
	modeBurst    mode = "burst"
	modeWild     mode = "wild"
	modeFeint    mode = "feint"
	modeRush     mode = "rush"
	modeSuplex   mode = "suplex"
)

// blow is one attack on its way to its target.
type blow struct {
	attacker, target person
	arm              arm
	mode             mode
	// metres is the distance of a shot or a throw.
	metres int
	// bullets is how many a burst fires at this target, and swept is set if its
	// targets are too far apart to give a bonus.
	bullets int
	swept   bool

	// What the rolls and choices so far have made of it.
	undodgeable, doubled, trained bool
	hits                          int
	result                        domain.Checked
}

// attackBar says why p cannot attack with a in that way.
func (f combat) attackBar(p person, a arm, m mode) *domain.Refusal {
	state := f.state(p)
	// A gun's further shots and a rush's second blow are the same action.
	goingOn := state.Weapon == a.Key && state.Shots > 0 && state.Mode == m && state.Shots < shotsOf(a, m)
	bar := f.actionBar(p)
	if goingOn || (state.Rushing && a.Kind == kindUnarmed && m == "") {
		bar = f.turnBar(p)
	}
	var tooSoon *domain.Refusal
	if a.Slow && state.Fired > 0 && f.Round-state.Fired < 2 {
		tooSoon = refuse(ruleAmmunition, "too-slow", a.Name)
	}
	return cmp.Or(bar, f.forfeitBar(p), tooSoon, a.readyBar(), p.budoBar(m))
}

// forfeitBar says why p has no attack of any kind this round.
func (f combat) forfeitBar(p person) *domain.Refusal {
	switch {
	case f.state(p).Dodged:
		return refuse(ruleAttackOrDodge, "has-dodged", p.Title())
	case f.state(p).Forfeited:
		return refuse(ruleParryMeans, "has-parried", p.Title())
	case p.pinned():
		return refuse(ruleHold, "is-pinned", p.Title())
	}
	return nil
}

func (a arm) readyBar() *domain.Refusal {
	switch {
	case a.Broken > 0:
		return refuse(ruleParryMeans, "is-broken", a.Name)
	case a.Dropped > 0:
		return refuse(ruleHold, "is-dropped", a.Name)
	case a.Jammed > 0:
		return refuse(ruleMalfunction, "is-jammed", a.Name)
	case a.Capacity > 0 && a.Loaded == 0:
		return refuse(ruleAmmunition, "is-empty", a.Name)
	}
	return nil
}

// targetBar says why a cannot reach the target.
func (f combat) targetBar(p, target person, a arm) *domain.Refusal {
	if !a.ranged() {
		return f.touchBar(p, target)
	}
	if metres, known := f.distance(p, target); known && a.Range > 0 && metres > a.farthest() {
		return refuse(ruleRange, "out-of-range", target.Title(), metres, a.farthest())
	}
	return nil
}

func (g *game) attack(f combat, p person, c domain.Command) (err error) {
	b := blow{attacker: p, mode: mode(c.Value)}
	if b.arm, err = p.attack(c.Item); err != nil {
		return err
	}
	if err := g.Allow(f.attackBar(p, b.arm, b.mode)); err != nil {
		return err
	}
	if b.mode == modeWild {
		c.Target = g.strayTarget(f, p)
	}
	if b.target, err = g.target(c); err != nil {
		return err
	}
	if err := g.Allow(f.targetBar(p, b.target, b.arm)); err != nil {
		return err
	}

	state := f.state(p)
	b.undodgeable = b.arm.Kind == kindGun && state.Shots > 0 // only the first bullet can be dodged
	if !f.Board.Shown && state.Shots > 0 && state.Target == b.target.ID && b.arm.Range > 0 {
		b.metres, _ = text.Number(state.Distance) // as it was for the last shot
	}
	state.Target, state.Weapon, state.Mode = b.target.ID, b.arm.Key, b.mode
	state.Acted, state.Rushing = true, false
	if state.Shots++; b.arm.Slow {
		state.Fired = f.Round
	}
	g.Title = b.title()
	if b.mode == modeBurst {
		g.burst(f, b)
	} else {
		g.strike(f, b, nil)
	}
	after, _ := p.attack(c.Item)
	state.Done = !state.Rushing && (state.Shots >= shotsOf(after, b.mode) || after.readyBar() != nil || p.is(prone))
	return nil
}

func (b blow) title() text.Msg { return msg("attacks", b.attacker.Title(), b.target.Title()) }

func (b blow) label() text.Msg {
	if b.mode == "" {
		return b.arm.Name.Msg()
	}
	return msg("in-mode", b.arm.Name, msg("mode."+string(b.mode)))
}

func (b blow) skill() skill { return b.attacker.knownSkill(b.arm.Skill) }

// terms is the chance to hit.
func (b blow) terms() domain.Terms {
	return b.withShooting(b.attacker.skillTerms(b.skill()))
}

// strike rolls a blow and carries it through. If then is given, it is the
// command that corrects an old roll.
func (g *game) strike(f combat, b blow, then *domain.Command) (jammed bool) {
	p := b.attacker
	if b.metres == 0 {
		b.metres = g.rangeTo(f, b)
	}
	t := p.skillTrial(b.skill(), ruleAttack)
	t.Title, t.Label, t.terms, t.Secret = b.title(), b.label(), b.terms(), false
	t.outcome, t.retake = jamming(b.arm.Malfunction, g.book.degrees), b.retake()
	if then != nil {
		t = t.asThen(*then)
	}
	b.result = g.check(t)

	// A roll that jams may also have been a fumble.
	earned, jammed := b.result, b.result.Outcome == domain.Jam
	if jammed && earned.Roll > 0 && g.book.degrees.outcome(earned.Roll, earned.Terms.Total()) == domain.Fumble {
		earned.Outcome = domain.Fumble
	}
	effects := g.used(p, b.skill(), earned, false)
	if b.arm.Capacity > 0 && !jammed {
		effects = append(effects, p.alter(b.arm.Key, partLoaded, -max(b.bullets, 1)))
	}
	t.Title = msg("in-mode", b.title(), b.label())
	g.record(p, t, b.result, effects...)

	defer g.Consequences()()
	if jammed {
		g.malfunction(p, b.arm)
	}
	if earned.Outcome == domain.Fumble {
		g.fall(p)
	}
	if b.result.Outcome.Succeeded() {
		b.trained = g.martialArts(b)
		g.hit(f, g.critical(f, b))
	}
	return jammed
}

func (g *game) fall(p person) {
	g.tell(p, ruleCombatFumble, msg("falls", p.Title()), p.afflict(condition{ID: prone}))
}

// critical has the attacker choose between no dodge and double damage, where
// both would mean something.
func (g *game) critical(f combat, b blow) blow {
	if b.result.Outcome != domain.Critical {
		return b
	}
	var options []domain.Option
	if b.dealsDamage() {
		options = rulekit.Labelled(say, "critical.", "double")
	}
	if f.canDodge(b) || options == nil {
		options = append(options, rulekit.Labelled(say, "critical.", "no-dodge")...)
	}
	chosen := g.choose(b.attacker, ruleAttackCritical, msg("critical-choice"), options)
	b.doubled, b.undodgeable = chosen == "double", b.undodgeable || chosen == "no-dodge"
	g.tell(b.attacker, ruleAttackCritical, text.M("journal.rolled", domain.Critical.Msg(), msg("critical."+chosen)))
	return b
}

func (b blow) dealsDamage() bool { return !b.arm.Stuns && (!b.arm.Grapples || b.mode == modeSuplex) }

// retake is the command that corrects a blow's attack roll.
func (b blow) retake() *domain.Command {
	c := b.attacker.command(verbRetakeAttack, b.arm.Key).With(string(b.mode))
	c.Target = b.target.ID
	c.Inputs = map[string]string{
		"metres": text.Of(b.metres).Text, "bullets": text.Of(b.bullets).Text, "undodgeable": domain.Switch(b.undodgeable),
	}
	return &c
}

// retakeDefence is the command that corrects a blow's dodge or parry.
func (b blow) retakeDefence() *domain.Command {
	return new(b.retake().WithInput("hit", string(b.result.Outcome)).WithInput("hits", text.Of(b.hits).Text).
		WithInput("doubled", domain.Switch(b.doubled)).WithInput("trained", domain.Switch(b.trained)))
}

// retakeAttack plays an old blow again. The round has moved on, so it is played
// in a fight of its own, where the target has every defence.
func (g *game) retakeAttack(p person, c domain.Command) (err error) {
	b := blow{
		attacker: p, mode: mode(c.Value), undodgeable: c.Inputs["undodgeable"] == domain.On,
		doubled: c.Inputs["doubled"] == domain.On, trained: c.Inputs["trained"] == domain.On,
	}
	if b.target, err = g.target(c); err != nil {
		return err
	}
	if b.arm, err = p.attack(c.Item); err != nil {
		return err
	}
	b.metres, _ = text.Number(c.Inputs["metres"]) // retake wrote both
	b.bullets, _ = text.Number(c.Inputs["bullets"])
	apart := &fight{Fighters: map[domain.ID]*fighter{p.ID: {Guard: b.target.ID}, b.target.ID: {Guard: p.ID}}}
	f := combat{Encounter: &domain.Encounter{State: apart}, person: g.person}
	if b.result.Outcome = domain.Outcome(c.Inputs["hit"]); b.result.Outcome != "" {
		b.hits, _ = text.Number(c.Inputs["hits"])
		g.land(f, b)
	} else {
		g.strike(f, b, &c)
	}
	return nil
}
