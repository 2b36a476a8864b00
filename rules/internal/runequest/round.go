package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// advance moves the clock on to a strike rank.
func (g *game) advance(f combat, rank int) {
	if passed := rank - f.rank(); passed > 0 {
		f.turnState().Rank = rank
		for _, token := range f.Tokens {
			if !token.Waiting && g.peek(token.Who).is(dying) {
				g.countDown(g.person(token.Who), passed)
			}
		}
	}
}

// act carries out p's next deed.
func (g *game) act(f combat, p person, _ domain.Command) error {
	due := f.due()
	at := slices.IndexFunc(due, func(e entry) bool { return e.ID == p.ID })
	if at < 0 {
		return words.Fail("nothing-declared", p.Title())
	}
	if err := g.Allow(f.turnBar(due, at)); err != nil {
		return err
	}
	g.advance(f, due[0].rank)
	g.carryOut(f, p, due[at].deed)
	return nil
}

func (f combat) turnBar(due []entry, at int) *domain.Refusal {
	if at > 0 {
		return words.Refuse(ruleStrikeRank, "bar.not-yet", due[0].Title(), due[0].rank)
	}
	return nil
}

// runRank carries out the deeds of the next rank, as far as the first whose
// dice are rolled at the table.
func (g *game) runRank(f combat, _ domain.Command) error {
	due := f.due()
	if len(due) == 0 {
		return words.Fail("round-over")
	}
	rank := due[0].rank
	for first := true; len(due) > 0 && due[0].rank == rank && (first || due[0].automatic() && !g.Estimating()); due, first = f.due(), false {
		g.advance(f, rank)
		g.carryOut(f, g.person(due[0].ID), due[0].deed)
	}
	// Named last, so that each question on the way is headed by its own attack.
	g.Title = msg("rank", rank)
	return nil
}

// carryOut does a deed whose rank has come. It leaves the deed done, given up
// or put off, or its doer nearer to the target, so the round always moves on.
func (g *game) carryOut(f combat, p person, d *deed) {
	if g.Estimating() {
		g.rehearse(f, p, d)
		return
	}
	state := f.state(p)
	if !f.possible(p, d.intent) {
		g.abandon(f, p, d, deedRules[d.Kind])
		return
	}
	if !g.closeIn(f, p, d) {
		return
	}
	bar := f.intentBar(p, nil, d.intent)
	if d.Half == 2 && bar != nil && bar.Rule == ruleSecondAttack {
		bar = nil
	}
	if bar == nil && d.cost() > 0 && state.Used+d.cost() > actionsARound {
		bar = words.Refuse(ruleCombatActions, "bar.no-action", p.Title())
	}
	if bar != nil && !d.Forced {
		g.tell(p, bar.Rule, bar.Why)
		g.abandon(f, p, d, bar.Rule)
		return
	}
	d.Done, d.Rank, state.Used = true, f.rank(), state.Used+d.cost()
	i := d.intent
	var target person
	if i.Target != "" {
		target = g.person(i.Target)
		f.face(p, target)
	}
	switch i.Kind {
	case deedAttack, deedWait:
		g.attack(f, f.newBlow(p, target, i))
	case deedCast:
		c, _ := i.casting(p)
		g.cast(f, p, target, c)
	case deedAid:
		g.giveAid(f, p, target)
	case deedStand:
		g.tell(p, ruleProne, f.timed(msg("stands", p.Title())), append(p.relieve(prone, ""), f.uncover(p)...)...)
	case deedCover:
		effects := append(p.fall(), target.afflict(condition{ID: covered, By: p.ID}))
		g.tell(p, ruleBodyCover, f.timed(msg("covers", p.Title(), target.Title(), 21-coverage(p, target))), effects...)
	case deedTwist:
		g.twist(f, p, target, i.Item)
	case deedPullOut:
		g.pullOut(p, target, i.Item)
	case deedSlam, deedOverrun:
		g.collide(f, p, target, i.Kind)
	case deedMove:
		g.advanceOn(f, p, target, i.Metres)
	case deedDefend:
	}
}

// giveAid stops bleeding in one round, and dresses a wound in five.
func (g *game) giveAid(f combat, p, patient person) {
	state := f.state(p)
	last := rulekit.Find(state.Last, func(d *deed) bool {
		return d.Kind == deedAid && d.Done && d.Target == patient.ID
	})
	if last == nil {
		state.Dressing = 0
	}
	state.Dressing++
	switch {
	case len(patient.bleeding()) > 0:
		state.Dressing = 0
		g.stopBleeding(p, patient)
	case state.Dressing < roundsToDress:
		g.tell(p, ruleFirstAid, msg("dressing", p.Title(), patient.Title(), state.Dressing, roundsToDress))
	default:
		state.Dressing = 0
		g.dress(f, p, patient)
	}
}

// endRound bleeds the wounded, tires everyone, runs spells down and opens the
// next round's declarations.
func (g *game) endRound(f combat, _ domain.Command) error {
	if due := f.due(); len(due) > 0 {
		if err := g.Allow(f.turnBar(due, 1)); err != nil {
			return err
		}
	}
	g.Title = msg("round-ends", f.Round)
	g.advance(f, ranksARound)
	var troubled []domain.ID
	for _, p := range f.everyone() {
		p.relieve(heroic, "")
		if len(p.bleeding()) > 0 || p.under(effectBefuddle) && !p.unconscious() {
			troubled = append(troubled, p.ID)
		}
	}
	g.Each(troubled, func(id domain.ID) {
		g.loseBlood(g.person(id))
		g.shakeOff(g.person(id))
	})
	for _, p := range f.everyone() {
		if ended := p.ageSpells(1); ended != nil {
			g.tell(p, ruleSpells, p.Title(), ended...)
		}
		f.turnOver(p)
	}
	f.Round++
	f.turnState().Rank = 0
	g.Tell(domain.Event{Rule: ruleStrikeRank, Head: msg("round-begins", f.Round), Audience: domain.Everyone})
	return nil
}

func (g *game) shakeOff(p person) {
	if !p.under(effectBefuddle) || p.unconscious() {
		return
	}
	t := p.statTrial(statINT, 5, ruleSpells).about(p, msg("befuddled"))
	result := g.check(t)
	g.record(p, t, result, p.endSpells(func(r running) bool {
		return r.Does == effectBefuddle && result.Outcome.Succeeded()
	})...)
}

// turnOver tires p, and keeps only a spell that runs into the next round.
func (f combat) turnOver(p person) {
	state := f.state(p)
	if !p.out() {
		p.Tired += 1 + rulekit.DivUp(p.enhanced(effectMove, ""), 3)
		if slices.ContainsFunc(state.Plan, func(d deed) bool { return 2*d.Running > ranksARound }) {
			p.Tired++
		}
	}
	var next round
	for _, d := range state.Plan {
		if d.Kind == deedCast && d.Rank > ranksARound && f.live(p, &d) {
			d.From = d.From - ranksARound
			d.Rank = d.Rank - ranksARound
			d.Change = 0
			next.Plan = append(next.Plan, d)
			next.Declared = true
		}
	}
	state.Last = state.Plan
	state.round = next
}

// verdict says which side is left standing, if only one is.
func (f combat) verdict() text.Msg {
	standing := map[domain.Side]bool{}
	for _, p := range f.everyone() {
		if !p.out() {
			standing[f.Token(p.ID).Side] = true
		}
	}
	switch {
	case !standing[domain.Foes]:
		return msg("phase.won")
	case !standing[domain.Party]:
		return msg("phase.lost")
	}
	return text.Msg{}
}
