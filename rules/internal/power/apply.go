package power

import (
	"maps"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Cause is where some effects come from.
type Cause[P rulekit.Person] struct {
	// Rule is that of their journal lines.
	Rule domain.RuleID
	// Name is what the players may read as their cause.
	Name text.Msg
	// Key identifies the power or the table. Modifiers from one cause to the same rolls
	// do not add up: the later ones replace the earlier.
	Key string
	// By rolls their dice. If it is nobody, the GM does.
	By P
}

// Ask heads a question for the one who rolls the cause's dice, about a target.
func (c Cause[P]) Ask(target *domain.Character, label text.Msg) domain.Ask {
	ask := rulekit.Ask(rulekit.CharacterOf(c.By), c.Rule, label)
	ask.Subject += "/" + c.Key + "/" + string(target.ID)
	ask.Title = words.Msg("used-on", c.Name, target.Title())
	return ask
}

// Apply has p suffer some effects: the save, and then whatever it does not avoid.
// Each result is a journal line that can be voided.
func (r Rules[G, P]) Apply(g G, p P, cause Cause[P], e Effects) {
	r.in(g).apply(p, cause, e, nil)
}

// apply reports whether the effects took hold: p was neither immune nor saved. The damage
// is nil unless it has been rolled already.
func (s play[G, P]) apply(p P, cause Cause[P], e Effects, damage *int) bool {
	b := s.Bearer(p)
	if s.Health(p).Dead || s.changesNothing(p, e) {
		return false
	}
	if b.IsImmune(e.Kinds) {
		head := text.M("journal.rolled", b.Title(), words.Msg("unaffected"))
		s.Report(p, domain.Event{Rule: s.game.rule(aboutDefences), Head: head, Detail: cause.Name})
		return false
	}

	if refiner, ok := s.Binding.(Refiner[G, P]); ok {
		e = refiner.Refine(s.g, p, cause, e)
	}

	var saved Saved
	if e.Save.Roll != "" {
		saved = s.Save(s.g, p, SaveRequest[P]{Save: e.Save, Cause: cause, CountsLevels: e.Condition.PerLevel})
		defer s.Consequences()()
	}
	avoided := saved.Outcome.Succeeded()
	if !e.Damage.Dice.IsZero() && (!avoided || e.Damage.HalfIfSaved) {
		s.applyDamage(p, cause, e, damage, avoided)
	}
	if e.Drain.Of != "" && (!avoided || !e.Drain.IfSaved.IsZero()) && !s.Health(p).Dead {
		s.applyDrain(p, cause, e.Drain, saved.Outcome)
	}
	if avoided || s.Health(p).Dead {
		return false
	}

	if !e.Healing.IsZero() {
		points := s.roll(p, cause, "healing", e.Healing)
		s.Log(p, cause.Rule, text.M("journal.of", b.Title(), cause.Name), s.Heal(s.g, p, points)...)
	}
	s.applyLasting(p, cause, e, saved)
	if e.Note != (text.Name{}) {
		s.tellGM(b, domain.Event{Rule: cause.Rule, Head: words.Msg("note", b.Title(), cause.Name, e.Note)})
	}
	return true
}

// changesNothing reports whether e is only a condition that p has, and cannot have twice.
func (s play[G, P]) changesNothing(p P, e Effects) bool {
	isOnlyACondition := e.Condition.ID != "" && !e.doMoreThanACondition()
	return isOnlyACondition && s.HasCondition(p, e.Condition.ID) && !s.Vocabulary(p).Stacks
}

// roll has the cause roll some dice for p. The label is the id of a message.
func (s play[G, P]) roll(p P, cause Cause[P], label string, e dice.Expr) int {
	if e.Count() == 0 {
		return max(e.Max(), 0)
	}
	return max(rulekit.Roll(s, cause.Ask(rulekit.CharacterOf(p), words.Msg(label)), e), 0)
}

func (s play[G, P]) applyDamage(p P, cause Cause[P], e Effects, rolled *int, halved bool) {
	if rolled == nil {
		rolled = new(s.roll(p, cause, "damage", e.Damage.Dice))
	}
	terms := domain.Terms{{Amount: *rolled, Label: cause.Name, Rule: cause.Rule}}
	var halving domain.Terms
	if halved {
		halving = domain.Terms{{Op: s.game.halving(), Amount: 2, Label: words.Msg("saved"), Rule: cause.Rule}}
	}
	terms = append(terms, halving...)
	least := halving.Apply(max(e.Damage.Dice.Min(), 0))
	s.Harm(s.g, p, Harm{
		Rule:          cause.Rule,
		Terms:         terms,
		Attack:        Attack{Kinds: e.Kinds, OverMinimum: terms.Total() - least},
		IgnoresArmour: e.Damage.IgnoresArmour,
	})
}

func (s play[G, P]) applyDrain(p P, cause Cause[P], drain Drain, outcome domain.Outcome) {
	amount := drain.Amount
	if outcome.Succeeded() {
		amount = drain.IfSaved
	}
	roll := func() int { return s.roll(p, cause, "loss", amount) }
	s.Drain(s.g, p, Loss{Drain: drain, Rule: cause.Rule, Outcome: outcome, Roll: roll})
}

// rollDuration returns rounds, which are 0 if there is no end.
func (s play[G, P]) rollDuration(p P, cause Cause[P], d Duration) int {
	if d.Amount.IsZero() {
		return 0
	}
	// How long something lasts makes no difference to an attack's odds.
	amount := 1
	s.FollowUp(func() { amount = max(s.roll(p, cause, "duration", d.Amount), 1) })
	return amount * s.game.roundsIn(d.Unit)
}

// applyLasting gives p the condition and the modifiers, for one duration. A note with a
// duration leaves only its cause's name on p for that long.
func (s play[G, P]) applyLasting(p P, cause Cause[P], e Effects, saved Saved) {
	isTimedNote := e.Note != text.Name{} && !e.Duration.Amount.IsZero() && e.Condition.ID == ""
	hasTimer := len(e.Modifiers) > 0 || isTimedNote
	if e.Condition.ID == "" && !hasTimer {
		return
	}
	rounds := s.rollDuration(p, cause, e.Duration)
	if e.Condition.ID != "" {
		stacks := max(e.Condition.Stacks, 1)
		if e.Condition.PerLevel {
			stacks += saved.LevelsShort
		}
		s.applyCondition(p, cause, e.Condition.ID, stacks, rounds)
	}
	if hasTimer {
		rolls := slices.Sorted(maps.Keys(e.Modifiers))
		s.startTimer(p, cause.Rule, timer{
			Key:       "modifiers/" + cause.Key + "/" + strings.Join(rolls, "+"),
			Name:      cause.Name,
			Detail:    s.Vocabulary(p).describeModifiers(e.Modifiers),
			Rounds:    rounds,
			Modifiers: maps.Clone(e.Modifiers),
		})
	}
}

func (s play[G, P]) applyCondition(p P, cause Cause[P], id string, stacks, rounds int) {
	hadIt := s.HasCondition(p, id)
	afflicted := false
	if refiner, ok := s.Binding.(Refiner[G, P]); ok {
		afflicted = refiner.AfflictBy(s.g, p, cause, id)
	}
	if !afflicted {
		s.Afflict(s.g, p, cause.Rule, id, stacks, rounds)
	}
	if _, needsTimer := s.Binding.(ConditionLifter[P]); !needsTimer || rounds == 0 {
		return
	}

	v := s.Vocabulary(p)
	t := timer{Key: "condition/" + id, Name: labelOf(id, v.Conditions), Rounds: rounds, Condition: id, Stacks: stacks}
	running := s.Bearer(p).timer(t.Key)
	switch {
	case hadIt && running != nil:
		t.Rounds = max(t.Rounds, running.Rounds)
		t.Stacks += running.Stacks
	case hadIt && !v.Stacks:
		return // It had no end, and gets none.
	}
	defer s.Consequences()()
	s.startTimer(p, cause.Rule, t)
}

func (s play[G, P]) startTimer(p P, rule domain.RuleID, t timer) {
	b := s.Bearer(p)
	// A player can be given the stored sheet, so no NPC's name may be kept on it.
	if b.IsPlayer() && t.Name.ID == words.Msg("of", "").ID {
		t.Name = words.Msg("of-a-foe")
	}
	s.Log(p, rule, b.Title(), b.putTimer(t))
}

func (b Bearer) putTimer(t timer) domain.Effect {
	return timerEffect.Put(b, t.Key, text.Dots(t.Name, t.Detail, b.Game.timeLeft(t)), &t)
}
