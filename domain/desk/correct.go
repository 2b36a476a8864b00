package desk

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// A die is corrected in three moves. Its step is run again on the world as it then
// stood, with every other answer kept. The lines that now come out differently are
// voided and written anew. And the difference between the two outcomes is carried
// over to the present world, which leaves later steps as they were played.

// rerun is what makes a run the replay of an old step.
type rerun struct {
	// key is that of the question whose dice are being corrected.
	key string
	// correction is the run of the CorrectLine command, which has the new answers.
	// It is nil if the step is only being looked at.
	correction *run
}

// asker returns the run whose pending step the GM is answering.
func (r *run) asker() *run {
	if r.rerun != nil && r.rerun.correction != nil {
		return r.rerun.correction
	}
	return r
}

// keepsProgramDice reports whether r is a rerun in which the program has already
// rolled for a question.
func (r *run) keepsProgramDice(key string) bool {
	_, rolled := r.Dice[key]
	return rolled && r.rerun != nil
}

func (r *run) takeAnswerOfCorrection(key string, q domain.Question) (string, bool) {
	if r.rerun.correction == nil || r.keepsProgramDice(key) {
		return "", false
	}
	return r.rerun.correction.takeAnswer(key, q)
}

// correctDie asks again for one of a line's dice: that with the key, or else the first.
func (r *run) correctDie(x *exchange, line domain.Line, key string) error {
	candidates := x.diceOf(line)
	at := slices.IndexFunc(candidates, func(t thrownDice) bool { return key == "" || t.key == key })
	if at < 0 {
		return text.Fail("question.gone")
	}
	r.step.Title = text.M("journal.correcting", line.Head)
	again, err := r.playAgain(x, candidates[at])
	if err != nil {
		return err
	}

	replaced, retold := x.differences(again.events, line)
	for _, l := range replaced {
		if l.Stands() {
			r.voids = append(r.voids, l.ID)
		}
	}
	changed, err := r.carryOver(x, again, replaced, retold)
	if err != nil {
		return err
	}
	if err := r.tellOfAmendment(line, changed); err != nil {
		return err
	}
	r.retell(retold, line.Revealed)
	r.corrected = &again.pendingStep
	return nil
}

// playAgain runs an exchange without the answer that gave one of its dice. If that
// leaves a question open, it stops the correction's own procedure.
func (r *run) playAgain(x *exchange, wrong thrownDice) (*run, error) {
	replay := x.played.pendingStep
	replay.Command.Force = replay.Command.Force || r.Command.Force
	replay.Dice = maps.Clone(replay.Dice)
	delete(replay.Dice, wrong.key)
	// The GM's modifiers to a check come before its die, and are kept.
	for i, a := range slices.Backward(replay.Answers) {
		if a.Key != wrong.key {
			continue
		}
		_, isModifier := domain.ReadModifier(a.Text)
		if !isModifier || wrong.outcome == "" {
			replay.Answers = slices.Delete(slices.Clone(replay.Answers), i, i+1)
		}
		break
	}

	again := x.past.newRun(replay, x.at)
	again.rerun = &rerun{key: wrong.key, correction: r}
	// While a question is open, the panel shows how the exchange has gone so far.
	finished := false
	defer func() {
		if !finished {
			r.events = again.events
		}
	}()
	if err := again.dispatchAll(); err != nil {
		return nil, err
	}
	finished = true
	again.dropUnusedAnswers()
	return again, nil
}

// differences compares the exchange with a new run of it, each line together with
// its consequences. It returns the lines that no longer hold, which include the
// corrected one, and the events that take their place.
func (x *exchange) differences(events []domain.Event, corrected domain.Line) ([]domain.Line, []domain.Event) {
	newGroups := groupByCause(events, func(e domain.Event) int { return e.Depth })
	var replaced []domain.Line
	for _, old := range groupByCause(x.lines, func(l domain.Line) int { return l.Depth }) {
		isSame := func(group []domain.Event) bool {
			return slices.EqualFunc(
				old,
				group,
				func(l domain.Line, e domain.Event) bool { return sameEvent(l.Event, e) },
			)
		}
		at := slices.IndexFunc(newGroups, isSame)
		hasCorrected := slices.ContainsFunc(old, func(l domain.Line) bool { return l.ID == corrected.ID })
		if at >= 0 && !hasCorrected {
			newGroups = slices.Delete(newGroups, at, at+1)
		} else {
			replaced = append(replaced, old...)
		}
	}
	return replaced, slices.Concat(newGroups...)
}

// groupByCause splits a step's lines into those of depth 0, each with its consequences.
func groupByCause[T any](lines []T, depth func(T) int) [][]T {
	var groups [][]T
	for _, line := range lines {
		if depth(line) == 0 || groups == nil {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], line)
	}
	return groups
}

// retell writes a correction's new lines. A secret that was revealed stays so.
func (r *run) retell(events []domain.Event, revealed bool) {
	for _, e := range events {
		if revealed && e.Audience == domain.Secret {
			e.Audience = domain.Everyone
			r.revealEffects(e.Effects)
		}
		r.Tell(e)
	}
}
