package power

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// EndRound regenerates those in a fight, and runs their timers down.
func (r Rules[G, P]) EndRound(g G, e *domain.Encounter) {
	s := r.in(g)
	for _, token := range e.Tokens {
		if !token.Waiting && s.changesWithTime(s.PeekPerson(token.Who)) {
			p := s.Person(token.Who)
			s.regenerate(p, 1)
			s.runDown(p, 1)
		}
	}
	// A creature that was hidden may have been revealed.
	r.Meet(g, e)
}

// PassTime is EndRound for everyone in play, once the clock has moved on by some minutes.
// A new day also brings back daily uses.
func (r Rules[G, P]) PassTime(g G, minutes int) {
	s := r.in(g)
	w := s.World()
	isNewDay := w.Campaign.MinuteOfDay() < minutes
	for _, c := range w.Characters((*domain.Character).InPlay) {
		if isNewDay && len(s.Bearer(s.PeekPerson(c.ID)).Spent) > 0 {
			r.Rest(g, s.Person(c.ID))
		}
		if s.changesWithTime(s.PeekPerson(c.ID)) {
			r.PassRounds(g, s.Person(c.ID), minutes*r.Game.RoundsPerMinute)
		}
	}
}

// PassRounds lets some rounds pass for p alone, outside the order of a fight.
func (r Rules[G, P]) PassRounds(g G, p P, rounds int) {
	s := r.in(g)
	s.runDown(p, rounds)
	s.regenerate(p, rounds)
}

// Rest gives p back the daily uses of its powers.
func (r Rules[G, P]) Rest(g G, p P) {
	s := r.in(g)
	b := s.Bearer(p)
	var effects []domain.Effect
	for _, id := range slices.Sorted(maps.Keys(b.Spent)) {
		effects = append(effects, spentEffect.Add(b, id, words.Msg("uses-spent"), -b.Spent[id]))
	}
	if len(effects) > 0 {
		head := text.M("journal.rolled", b.Title(), words.Msg("uses-restored"))
		s.Report(p, domain.Event{Rule: s.game.rule(aboutUse), Head: head, Effects: effects, Aside: true})
	}
}

func (s play[G, P]) changesWithTime(p P) bool {
	b := s.Bearer(p)
	if b.hasNothing() {
		return false
	}
	return len(b.Timers) > 0 || s.canRegenerate(p) && len(b.working(partRegeneration)) > 0
}

func (s play[G, P]) canRegenerate(p P) bool {
	health := s.Health(p)
	return !health.Dead && !health.Felled && health.Lost > s.Bearer(p).Lasting
}

// regenerate heals p by what each of its powers gives in some rounds.
func (s play[G, P]) regenerate(p P, rounds int) {
	b := s.Bearer(p)
	regenerating := b.working(partRegeneration)
	if len(regenerating) == 0 || !s.canRegenerate(p) {
		return
	}
	before := b.RoundsHurt
	b.RoundsHurt += rounds
	for _, h := range regenerating {
		period := s.game.roundsIn(h.Regeneration.Every)
		timesBy := func(roundsHurt int) int { return max(roundsHurt-h.Regeneration.Delay, 0) / period }
		times := timesBy(b.RoundsHurt) - timesBy(before)
		if times == 0 || !s.canRegenerate(p) {
			continue
		}
		points := min(s.rollRegeneration(p, h, times), s.Health(p).Lost-b.Lasting)
		if points > 0 {
			head := text.M("journal.rolled", b.Title(), words.Msg("regenerates", points))
			s.Log(p, s.game.rule(aboutRegeneration), head, s.Heal(s.g, p, points)...)
		}
	}
}

// rollRegeneration rolls if it is for one time, and otherwise takes the dice's average.
func (s play[G, P]) rollRegeneration(p P, h held, times int) int {
	amount := h.Regeneration.Amount
	if times > 1 || amount.Count() == 0 {
		return max(times*(amount.Min()+amount.Max())/2, 0)
	}
	ask := s.Bearer(p).Ask(s.game.rule(aboutRegeneration), words.Msg("regeneration"))
	ask.Subject += "/" + h.ID
	return max(rulekit.Roll(s, ask, amount), 0)
}

// runDown takes some rounds from p's timers, and ends those whose time is up. A single
// round leaves no line, as with the games' own conditions.
func (s play[G, P]) runDown(p P, rounds int) {
	b := s.Bearer(p)
	var shortened []domain.Effect
	var ended []timer
	for _, t := range slices.Clone(b.Timers) {
		switch {
		case t.Rounds == 0:
		case t.Rounds <= rounds:
			ended = append(ended, t)
		case rounds == 1:
			b.timer(t.Key).Rounds--
		default:
			t.Rounds -= rounds
			shortened = append(shortened, b.putTimer(t))
		}
	}
	if len(shortened) > 0 {
		s.Report(p, domain.Event{Rule: s.game.rule(aboutModifiers), Head: b.Title(), Effects: shortened, Aside: true})
	}
	slices.SortStableFunc(ended, func(first, second timer) int { return cmp.Compare(first.Rounds, second.Rounds) })
	for _, t := range ended {
		if t.Dose != "" {
			s.takeEffect(p, t)
		} else {
			s.endTimer(p, t)
		}
	}
}

// endTimer removes a timer, with any condition that it keeps the time of.
func (s play[G, P]) endTimer(p P, t timer) {
	b := s.Bearer(p)
	ended := timerEffect.Put(b, t.Key, words.Msg("ended", t.Name), nil)
	var lifted []domain.Effect
	if lifter, ok := s.Binding.(ConditionLifter[P]); ok && t.Condition != "" && s.HasCondition(p, t.Condition) {
		lifted = lifter.Lift(p, t.Condition, t.Stacks)
		ended.Said = true
	}
	s.Log(p, s.game.rule(aboutModifiers), b.Title(), append(lifted, ended)...)
}

// takeEffect applies a dose whose time has come.
func (s play[G, P]) takeEffect(p P, dose timer) {
	b := s.Bearer(p)
	cause := Cause[P]{Rule: s.game.rule(aboutHits), Name: dose.Name, Key: dose.Dose + "/" + dose.Key}
	power := b.find(dose.Dose)
	if s.Peek(dose.From) != nil {
		cause.By = s.PeekPerson(dose.From)
		// The power may be one that only its bearer's sheet has.
		power = cmp.Or(s.Bearer(cause.By).find(dose.Dose), power)
	}
	label := words.Msg("takes-effect", dose.Name)
	s.Log(p, cause.Rule, b.Title(), timerEffect.Put(b, dose.Key, label, nil))
	if power != nil {
		defer s.Consequences()()
		s.tellGM(b, domain.Event{Rule: cause.Rule, Head: words.Msg("used-on", power.Name, b.Title()), Aside: true})
		s.apply(p, cause, power.Effects, nil)
	}
}

// timeLeft is zero for a timer with no end.
func (g *Game) timeLeft(t timer) text.Msg {
	if t.Rounds == 0 {
		return text.Msg{}
	}
	const mostRoundsShown = 20
	left := text.M("time.rounds", t.Rounds)
	if t.Rounds > mostRoundsShown {
		left = domain.Duration(rulekit.DivUp(t.Rounds, g.RoundsPerMinute))
	}
	if t.Dose != "" {
		return words.Msg("comes-in", left)
	}
	return words.Msg("left", left)
}
