package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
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
	modeAimed    mode = "aimed"
	modeTwin     mode = "twin"
	modeIai      mode = "iai"
	modeTackle   mode = "tackle"
)

// blow is one attack on its way to its target.
type blow struct {
	attacker, target person
	arm              arm
	mode             mode
	// metres is the distance of a shot or a throw.
	metres int
	// untouchable, if set, saves wording once more that no hand reaches so far.
	untouchable *domain.Refusal
	// bullets is how many a burst fires at this target, and swept is set if its
	// targets are too far apart to give a bonus.
	bullets int
	swept   bool
	// rule, if set, is a closer one for its line than that of any attack.
	rule domain.RuleID
	aim  bodyPart
	// runUp counts a tackle's levels of speed beyond the first.
	runUp int
	// The roll of a flat blow has no degrees.
	flat bool

	// What the rolls and choices so far have made of it.
	undodgeable, trained bool
	hits                 int
	result               domain.Checked
	impact
}

// impact is how the damage of a blow that lands departs from its weapon's.
type impact struct {
	// twice rolls the weapon's own damage twice, and doubled doubles the total.
	twice, doubled, maximised bool
	// extra are further dice.
	extra dice.Expr
	// A piercing blow meets no armour, and one that shocks forces a shock roll.
	piercing, shocks bool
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
	metres, _ := f.distance(p, target)
	return a.reachBar(target, metres)
}

func (b blow) reachBar() *domain.Refusal {
	if b.untouchable != nil && !b.arm.ranged() {
		return b.untouchable
	}
	return b.arm.reachBar(b.target, b.metres)
}

func (a arm) reachBar(target person, metres int) *domain.Refusal {
	switch {
	case !a.ranged() && metres > 1:
		return refuse(ruleAttack, "out-of-reach", target.Title(), metres)
	case a.ranged() && a.Range > 0 && metres > a.farthest():
		return refuse(ruleRange, "out-of-range", target.Title(), metres, a.farthest())
	}
	return nil
}

func (f combat) slowBar(p person, a arm) *domain.Refusal {
	if fired := f.state(p).Fired; a.Slow && fired > 0 && f.Round-fired < 2 {
		return refuse(ruleAmmunition, "too-slow", a.Name)
	}
	return nil
}

// attack strikes with the weapon in Item, in the mode in Value. The weapon is
// p's own unless the input names another owner.
func (g *game) attack(f combat, p person, c domain.Command) (err error) {
	b := blow{attacker: p, mode: mode(c.Value)}
	owner := p
	if id := domain.ID(c.Inputs[inputOwner]); f.Token(id) != nil {
		owner = g.person(id)
	}
	b.arm, err = owner.attack(c.Item)
	if err != nil {
		return err
	}
	return f.style.attack(g, f, b, c)
}

const inputOwner = "owner"

// remember keeps what a blow was, to offer it again.
func (f combat) remember(b blow) {
	state := f.state(b.attacker)
	state.Target = b.target.ID
	state.Weapon = b.arm.Key
	state.Mode = b.mode
	state.Shots++
	if b.arm.Slow {
		state.Fired = f.Round
	}
}

// knownRange is the distance of this round's last shot at the same target, when
// there is no map to measure it on. It is 0 if it must be found out.
func (f combat) knownRange(b blow) (metres int) {
	if state := f.state(
		b.attacker,
	); !f.Board.Shown && state.Shots > 0 && state.Target == b.target.ID &&
		b.arm.Range > 0 {
		metres, _ = text.Number(state.Distance)
	}
	return metres
}

func (b blow) title() text.Msg { return msg("attacks", b.attacker.Title(), b.target.Title()) }

func (b blow) label() text.Msg {
	way := msg("mode." + string(b.mode))
	switch {
	case b.mode == "":
		return b.arm.Name.Msg()
	case b.mode == modeTackle:
		return way
	case b.mode == modeAimed && b.aim != "":
		way = msg("aim." + string(b.aim))
	case b.aim != "":
		way = text.List(way, msg("aim."+string(b.aim)))
	}
	return msg("in-mode", b.arm.Name, way)
}

func (b blow) skill() skill {
	if b.mode == modeIai {
		return b.attacker.knownSkill(skillIai)
	}
	return b.attacker.knownSkill(b.arm.Skill)
}

// strike rolls a blow and carries it through. If then is given, it is the
// command that corrects an old roll.
func (g *game) strike(f combat, b blow, then *domain.Command) (jammed bool) {
	p := b.attacker
	if b.metres == 0 {
		b.metres = g.rangeTo(f, b)
	}
	t := p.skillTrial(b.skill(), cmp.Or(b.rule, ruleAttack))
	t.Title, t.Label, t.terms, t.Secret = b.title(), b.label(), f.style.chance(f, b), false
	t.outcome, t.retake = jamming(b.arm.Malfunction, g.book.degrees), b.retake(f)
	if g.Estimating() {
		t.degree = g.artDegree(b)
	}
	if graded := t.outcome; b.flat {
		t.outcome = func(roll, chance int) domain.Outcome { return flattened(graded(roll, chance)) }
	}
	if then != nil {
		t = t.asThen(*then)
	}
	b.result = g.check(t)

	// A roll that jams may also have been a fumble.
	earned, jammed := b.result, b.result.Outcome == domain.Jam
	if jammed && !b.flat && earned.Roll > 0 &&
		g.book.degrees.outcome(earned.Roll, earned.Terms.Total()) == domain.Fumble {
		earned.Outcome = domain.Fumble
	}
	effects := g.used(p, b.skill(), earned, false)
	if b.arm.Capacity > 0 && !jammed {
		effects = append(effects, p.alter(b.arm.Key, partLoaded, -max(b.bullets, 1)))
	}
	t.Title = msg("in-mode", b.title(), b.label())
	g.record(p, t, b.result, effects...)

	defer g.Consequences()()
	if jammed || earned.Outcome == domain.Fumble {
		f.style.mishap(g, b, jammed, earned.Outcome == domain.Fumble)
	}
	if b.result.Outcome.Succeeded() {
		b.trained = g.martialArts(b)
		f.style.hit(g, f, b)
	}
	return jammed
}

// flattened is an outcome with no degree.
func flattened(o domain.Outcome) domain.Outcome {
	switch {
	case o.Succeeded():
		return domain.Success
	case o == domain.Fumble:
		return domain.Failure
	}
	return o
}

func (g *game) fall(p person, rule domain.RuleID) {
	g.announce(p, rule, msg("falls", p.Title()), p.afflict(condition{ID: prone}))
}

func (b blow) dealsDamage() bool {
	return !b.arm.Stuns && (!b.arm.Grapples || b.mode == modeSuplex || b.mode == modeTackle)
}

// retake is the command that corrects a blow's attack roll.
func (b blow) retake(f combat) *domain.Command {
	c := b.attacker.command(verbRetakeAttack, b.arm.Key).With(string(b.mode))
	c.Target = b.target.ID
	c.Inputs = map[string]string{
		"metres": text.Of(
			b.metres,
		).Text,
		"bullets":     text.Of(b.bullets).Text,
		"undodgeable": domain.Switch(b.undodgeable),
		"aim":         string(b.aim),
		"run-up":      text.Of(b.runUp).Text,
		"flat":        domain.Switch(b.flat),
	}
	if running, ok := f.State.(*fight); ok {
		c.Inputs["style"] = string(running.Style)
	}
	return &c
}

// retakeDefence is the command that corrects a blow's dodge or parry.
func (b blow) retakeDefence(f combat) *domain.Command {
	return new(b.retake(f).WithInput("hit", string(b.result.Outcome)).WithInput("hits", text.Of(b.hits).Text).
		WithInput("doubled", domain.Switch(b.doubled)).WithInput("trained", domain.Switch(b.trained)))
}

// retakeAttack plays an old blow again. The round has moved on, so it is played
// in a fight of its own, where the target has every defence.
func (g *game) retakeAttack(p person, c domain.Command) (err error) {
	b := blow{
		attacker:    p,
		mode:        mode(c.Value),
		undodgeable: c.Inputs["undodgeable"] == domain.On,
		impact:      impact{doubled: c.Inputs["doubled"] == domain.On},
		trained:     c.Inputs["trained"] == domain.On,
		aim:         bodyPart(c.Inputs["aim"]),
		flat:        c.Inputs["flat"] == domain.On,
	}
	b.target, err = g.target(c)
	if err != nil {
		return err
	}
	b.arm, err = p.attack(c.Item)
	if err != nil {
		return err
	}
	b.metres, _ = text.Number(c.Inputs["metres"]) // retake wrote these
	b.runUp, _ = text.Number(c.Inputs["run-up"])
	b.bullets, _ = text.Number(c.Inputs["bullets"])
	apart := &fight{
		Style:    combatID(c.Inputs["style"]),
		Fighters: map[domain.ID]*fighter{p.ID: {Guard: b.target.ID}, b.target.ID: {Guard: p.ID}},
	}
	f := g.combatOf(&domain.Encounter{State: apart})
	b.result.Outcome = domain.Outcome(c.Inputs["hit"])
	if b.result.Outcome != "" {
		b.hits, _ = text.Number(c.Inputs["hits"])
		f.style.land(g, f, b)
	} else {
		g.strike(f, b, &c)
	}
	return nil
}
