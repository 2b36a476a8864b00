package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The inputs of a declaration.
const (
	inputDeed   = "deed"
	inputWeapon = "weapon"
	inputStyle  = "style"
	inputAim    = "aim"
	inputPull   = "pull"
	inputMoving = "moving"
	inputSplit  = "split"
	inputMetres = "metres"
)

// readIntent reads a declaration. With no weapon it is p's usual one, and with
// no target the likeliest.
func (f combat) readIntent(p person, c domain.Command) (i intent, err error) {
	i = intent{
		Kind:   deedKind(c.Inputs[inputDeed]),
		Item:   cmp.Or(c.Inputs[inputWeapon], c.Item),
		Target: c.Target,
		Style:  style(c.Inputs[inputStyle]),
		Aim:    c.Inputs[inputAim],
		Moving: c.Inputs[inputMoving] == domain.On,
	}
	var badMetres, badPower error
	i.Metres, badMetres = rulekit.ReadNumber(c.Inputs[inputMetres], 0, 999)
	i.Power, badPower = rulekit.ReadNumber(c.Inputs[inputPull], 0, 100)
	if i.strikes() && i.Item == "" {
		i.Item = f.usualArm(p)
	}
	if i.Target == "" && i.Kind == deedAttack {
		i.Target = f.likeliestTarget(p)
	}
	_, armed := p.arm(i.Item)
	aimless := i.Kind == deedWait || i.Kind == deedMove || i.Kind == deedDefend || i.Kind == deedStand
	switch {
	case deedRules[i.Kind] == "", i.strikes() && !armed:
		return i, text.Fail("input.unknown-item", cmp.Or(i.Item, string(i.Kind)))
	case !f.present(i.Target) && (i.Target != "" || !aimless):
		return i, words.Fail("no-target")
	case i.Kind == deedCast:
		var cast casting
		cast, badPower = p.readCasting(i.Item, c.Inputs[inputPoints])
		i.Power = cast.power
	case i.Kind == deedOverrun:
		i.Moving = true
	case i.shoots(p):
		i.Range = i.Metres
		i.Metres = 0
		i.Moving = false
	}
	if i.Style == styleKnockout && i.Target != "" {
		i.Aim = f.person(i.Target).head().ID
	}
	return i, cmp.Or(badMetres, badPower)
}

// declareCommand declares the same thing for each of Who.
func (g *game) declareCommand(f combat, c domain.Command) error {
	if len(c.Who) == 0 {
		return text.Fail("sheet.nobody")
	}
	for _, id := range c.Who {
		p := g.person(id)
		i, err := f.readIntent(p, c)
		if err != nil {
			return err
		}
		second := domain.ID(c.Inputs[inputSplit])
		if second != "" {
			i.Half = 1
			if second == i.Target || !f.present(second) {
				return words.Fail("split-targets")
			}
		}
		if len(c.Who) > 1 && f.rank() == 0 {
			f.state(p).dropPending()
		}
		if err := g.declare(f, p, i); err != nil {
			return err
		}
		if second != "" {
			i.Half = 2
			i.Target = second
			i.Metres = 0
			if err := g.declare(f, p, i); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *game) declare(f combat, p person, i intent) error {
	o := f.propose(p, f.kept(p), i)
	if err := g.Allow(o.bar); err != nil {
		return err
	}
	f.adopt(p, o)
	if g.Estimating() {
		g.rehearse(f, p, &o.deed)
		return nil
	}
	rule := ruleDeclaration
	switch {
	case o.Rank > ranksARound && i.Kind == deedCast:
		rule = ruleCarryOver
	case o.Change > 0:
		rule = ruleChangeAction
	case i.Kind == deedWait || i.Kind == deedDefend:
		rule = deedRules[i.Kind]
	}
	g.report(
		p,
		domain.Event{
			Rule:   rule,
			Head:   msg("declares", p.Title(), f.describe(p, o.deed)),
			Detail: o.terms.Msg(),
			Terms:  o.terms,
		},
	)
	return nil
}

// adopt puts a proposal at the end of p's plan.
func (f combat) adopt(p person, o proposal) {
	state := f.state(p)
	o.Forced = o.bar != nil
	if o.Kind != deedCast {
		o.Rank = min(o.Rank, ranksARound)
	}
	o.Done = o.Kind == deedDefend
	if o.Done {
		state.dropPending()
	}
	state.Plan = append(f.kept(p), o.deed)
	state.Declared = true
	if o.strikes() && len(state.Plan) == 1 {
		state.Weapon = o.Item
	}
	if o.Target != "" && o.hostile(p) && f.state(p).next() == &state.Plan[len(state.Plan)-1] {
		state.Target = o.Target
		f.face(p, f.person(o.Target))
	}
}

// describe words a deed: "Broadsword → Troll, SR 6".
func (f combat) describe(p person, d deed) text.Msg {
	what := d.label(p)
	if d.Target != p.ID && f.present(d.Target) {
		what = msg("aimed-at", what, f.person(d.Target).Title())
	}
	if d.Kind == deedDefend {
		return what
	}
	return text.List(what, rankMsg(d.Rank))
}

func rankMsg(rank int) text.Msg {
	if rank > ranksARound {
		return msg("rank-next", rank-ranksARound)
	}
	return msg("rank", rank)
}

// usualArm is the weapon that p used last, or else the best in hand.
func (f combat) usualArm(p person) string {
	if a, ok := p.arm(f.state(p).Weapon); ok && (!a.natural() || p.beast()) && f.weaponBar(p, a) == nil {
		return a.Key
	}
	best, bestScore := "", 0
	for _, a := range p.allArms() {
		score := 1 + max(p.written(p.skill(a.skill(attacking))).Total(), 0)
		switch {
		case f.weaponBar(p, a) != nil:
			continue
		case a.Covers == 0 && (!a.natural() || a.Horny) && !a.stowed():
			score += 2000
		case a.Covers == 0 && !a.natural():
			score += 1000
		}
		if score > bestScore {
			best, bestScore = a.Key, score
		}
	}
	return best
}

// likeliestTarget is the last target while it stands and nobody is nearer, or
// else the nearest foe that the fewest allies are fighting.
func (f combat) likeliestTarget(p person) domain.ID {
	var best domain.ID
	least := 0
	for _, foe := range f.standingFoes(p) {
		metres, _ := f.distance(p, foe)
		score := 100 * metres
		for _, token := range f.Tokens {
			if s := f.turnState().Fighters[token.Who]; s != nil && s.Target == foe.ID && token.Who != p.ID {
				score += 2
			}
		}
		if f.state(foe).Target == p.ID {
			score--
		}
		if f.state(p).Target == foe.ID {
			score -= 90
		}
		if best == "" || score < least {
			best, least = foe.ID, score
		}
	}
	return best
}

// repeatRound declares for everyone who has not: what they did last round, at a
// new target if the old one has fallen, or else their usual attack.
func (g *game) repeatRound(f combat, _ domain.Command) error {
	return g.declareFor(f, f.byWits(), f.repeat)
}

// declareFor has plan declare for those of them who have not.
func (g *game) declareFor(f combat, people []person, plan func(person)) error {
	if f.rank() > 0 {
		return words.Fail("ranks-begun")
	}
	var said []text.Msg
	for _, p := range people {
		state := f.state(p)
		if state.Declared || f.idle(p) {
			continue
		}
		state.Declared = true
		from := len(state.Plan)
		plan(p)
		for _, d := range state.Plan[min(from, len(state.Plan)):] {
			said = append(said, msg("declares", p.Title(), f.describe(p, d)))
		}
	}
	e := domain.Event{Rule: ruleDeclaration, Head: msg("round-declared", f.Round), Detail: text.Join(" / ", said...)}
	if len(people) == 1 && said != nil {
		e.Who = people[0].ID
		e.Head = e.Detail
		e.Detail = text.Msg{}
	}
	g.Tell(e)
	return nil
}

// try declares an intent if the rules allow it.
func (f combat) try(p person, i intent) bool {
	o := f.propose(p, f.kept(p), i)
	if o.bar == nil {
		f.adopt(p, o)
	}
	return o.bar == nil
}

func (f combat) repeat(p person) {
	repeated := false
	target := f.likeliestTarget(p)
	for _, d := range f.state(p).Last {
		if _, armed := p.arm(d.Item); d.strikes() && !armed || d.Half > 0 {
			continue
		}
		i := d.intent
		switch {
		case i.Kind == deedAttack && target != "":
			if f.lapsed(&d) || !d.Upright {
				i.Target = target
				i.Aim = ""
			}
			i.Metres = 0
			i.Moving = false
			repeated = f.try(p, i) || repeated
		case i.Kind == deedWait && i.Target == "", i.Kind == deedDefend, i.Kind == deedAid && !f.lapsed(&d):
			repeated = f.try(p, i) || repeated
		}
	}
	if !repeated {
		f.engage(p)
	}
}

// retime works out p's pending deeds again, after something before them has
// changed. Those that no longer fit are given up.
func (g *game) retime(f combat, p person) {
	state := f.state(p)
	pending := rulekit.Without(state.Plan, func(d deed) bool { return d.Done })
	state.dropPending()
	for _, d := range pending {
		if d.From < 0 {
			state.Plan = append(state.Plan, d) // begun last round
		} else if f.lapsed(&d) || !f.possible(p, d.intent) {
			continue
		} else if o := f.propose(p, f.kept(p), d.intent); o.bar == nil {
			f.adopt(p, o)
		} else {
			g.report(
				p,
				domain.Event{
					Rule:   o.bar.Rule,
					Head:   msg("gives-up", p.Title(), d.label(p)),
					Detail: o.bar.Why,
					Aside:  true,
				},
			)
		}
	}
}

// possible reports whether p still has what an intent needs.
func (combat) possible(p person, i intent) bool {
	_, armed := p.arm(i.Item)
	return (armed || !i.strikes()) && (i.Kind != deedCast || p.known(i.Item) != nil)
}

// abandon takes a deed off p's plan, with the other half of a split.
func (g *game) abandon(f combat, p person, d *deed, rule domain.RuleID) {
	gone := *d
	g.tell(p, rule, msg("gives-up", p.Title(), d.label(p)))
	f.state(p).Plan = rulekit.Without(f.state(p).Plan, func(d deed) bool {
		return d == gone || gone.Half == 1 && d.Half == 2
	})
}

// giveUp withdraws all that p has yet to do. While declaring, p may start again.
func (g *game) giveUp(f combat, p person, _ domain.Command) error {
	state := f.state(p)
	var labels []text.Msg
	state.Plan = slices.DeleteFunc(state.Plan, func(d deed) bool {
		gone := !d.Done || d.Kind == deedDefend
		if gone {
			labels = append(labels, d.label(p))
		}
		return gone
	})
	if labels == nil {
		return words.Fail("nothing-declared", p.Title())
	}
	state.Declared = f.rank() > 0
	g.tell(p, ruleDeclaration, msg("gives-up", p.Title(), text.List(labels...)))
	return nil
}

// delay holds p's next attack until the rank in Value.
func (g *game) delay(f combat, p person, c domain.Command) error {
	state := f.state(p)
	d := state.next()
	if d == nil {
		return words.Fail("nothing-declared", p.Title())
	}
	rank, err := text.NumberIn(c.Value, min(max(f.rankOf(p, d), f.rank()), ranksARound), ranksARound)
	if err == nil && d.Kind == deedCast {
		err = g.Allow(words.Refuse(ruleCastTime, "bar.no-delay"))
	}
	if err != nil {
		return err
	}
	later := max(rank-d.Rank, 0)
	d.Rank = rank
	d.Size = 0
	g.tell(p, ruleDelay, msg("declares", p.Title(), f.describe(p, *d)))
	for i := range state.Plan {
		if next := &state.Plan[i]; !next.Done && next != d {
			next.From = next.From + later
			next.Rank = next.Rank + later
		}
	}
	state.Plan = rulekit.Without(state.Plan, func(d deed) bool {
		return d.Rank > ranksARound && (d.Kind != deedCast || d.From >= ranksARound)
	})
	return nil
}

// surprise rolls POW and a perception skill on one D100.
func (g *game) surprise(f combat, p person, c domain.Command) error {
	t := p.skillTrial(p.skill(cmp.Or(c.Value, skillListen)), ruleSurprise).about(p, msg("surprise"))
	pow := p.stat(statPOW)
	t.Note = msg("surprise-note", pow, 3*pow, 5*pow)
	t.outcome = func(roll, chance int) domain.Outcome {
		best := degree(outcome(roll, chance))
		for i, times := range []int{5, 3, 1} {
			if roll <= pow*times && roll <= 95 {
				best = max(best, i+1)
			}
		}
		return []domain.Outcome{domain.Failure, domain.Success, domain.Special, domain.Critical}[best]
	}
	// Luck alone teaches nothing, so only a roll within the skill ticks it.
	result := g.check(t)
	if result.Roll == 0 || !outcome(result.Roll, result.Terms.Total()).Succeeded() {
		t.skill = skill{}
	}
	late := []int{ranksARound, 6, 3, 0}[degree(result.Outcome)]
	note := msg("late-by", late)
	if late == ranksARound {
		note = msg("round-lost")
	}
	g.record(p, t, result, p.effect(kindRecord, "", note, 0, 0))
	f.state(p).Surprise = late
	g.retime(f, p)
	return nil
}

func (g *game) brace(f combat, p person, _ domain.Command) error {
	if err := g.Allow(f.braceBar(p)); err != nil {
		return err
	}
	f.state(p).Braced, f.state(p).Bracing = true, gap
	g.tell(p, ruleBrace, msg("braces", p.Title()))
	g.retime(f, p)
	return nil
}

func (f combat) braceBar(p person) *domain.Refusal {
	if f.rank() > 0 || f.distracted(p, 1) || p.is(prone) {
		return words.Refuse(ruleBrace, "bar.no-brace")
	}
	return nil
}

func (p person) shield() *arm {
	return rulekit.Find(p.Arms, func(a *arm) bool { return a.Covers > 0 && !a.stowed() && p.armBar(*a) == nil })
}

// shieldPlaces lists the runs of centre-line locations that p's shield can
// cover, each by its first.
func (p person) shieldPlaces() (runs [][]location) {
	centre := rulekit.Without(p.parts(), location.limb)
	for shield := p.shield(); shield != nil && len(centre) >= shield.Covers; centre = centre[1:] {
		runs = append(runs, centre[:shield.Covers])
	}
	return runs
}

// setShield covers the locations from Value on, or frees the shield to parry.
func (g *game) setShield(f combat, p person, c domain.Command) error {
	state := f.state(p)
	said := msg("frees-shield", p.Title())
	state.Shielded = nil
	for _, run := range p.shieldPlaces() {
		if run[0].ID == c.Value {
			said = msg("sets-shield", p.Title(), runName(run))
			for _, l := range run {
				state.Shielded = append(state.Shielded, l.ID)
			}
		}
	}
	g.tell(p, ruleSetShield, said)
	return nil
}

func runName(run []location) text.Msg {
	var names []text.Msg
	for _, l := range run {
		names = append(names, l.Name.Msg())
	}
	return text.Join(" + ", names...)
}

func (g *game) askDefence(f combat, p person, c domain.Command) error {
	f.state(p).Asks = c.Value == domain.On
	rulekit.TitleEdit(g.Step, p.Character, msg("defence"))
	return nil
}
