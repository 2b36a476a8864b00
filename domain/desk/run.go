package desk

import (
	"maps"
	"slices"
	"time"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// run is one pass through a command's procedure. It is also the Table that the
// procedure asks: it replies from the pending step's answers, and stops the
// procedure at the first question that they leave open.
type run struct {
	pendingStep
	desk *Desk
	step *domain.Step

	// given are the answers typed with the command that have not been used yet.
	given []string
	// modified are those whose check has had the command's Modifiers.
	modified []domain.ID
	// usedAnswers holds the indexes of the Answers that a question has taken.
	usedAnswers map[int]bool
	// timesAsked counts the questions so far that are alike, to number their keys.
	timesAsked map[string]int
	// rowPath names the rows of Each that the procedure is inside: "outer/inner/".
	rowPath string
	// diceSource, if set, overrides who rolls.
	diceSource domain.DiceSource

	// phones are the characters whose phones have answered, and that no line has named yet.
	phones []domain.ID

	// thrown are the dice that the procedure has had, in order.
	thrown []thrownDice
	// rerun is set on a run of an old step, in which a die is being corrected.
	rerun *rerun
	// corrected is set on the correction's own run, to the old step as it now goes.
	corrected *pendingStep

	// runTitle is set on a step of FoesAct, to its title for Undo.
	runTitle text.Msg

	// events are the lines that the procedure has written.
	events []domain.Event
	// voids and reveals are the earlier lines that it has voided and revealed.
	voids, reveals []domain.LineID
	// importedHistory is the lines that came with characters from other campaigns.
	importedHistory []domain.Event
	importReport    Intake

	// waiting is set if the procedure stopped at the questions in rows.
	waiting bool
	rows    []Row
	// droppedAnswers is set if some answers no longer had a question.
	droppedAnswers bool
	// err is why the procedure failed, and panicked is set if that was by a bug.
	err      error
	panicked bool
}

// A run stops its procedure by panicking with one of these. It recovers them
// itself, so they never leave the package.
type (
	unanswered struct{ rows []Row }
	badAnswer  struct{ err error }
)

// run runs a pending step on the present world, as far as its answers take it.
// It stores nothing, and does not change p.
func (d *Desk) run(p pendingStep) *run {
	r := d.newRun(p, d.shelf.Now())
	r.err = r.runProcedure()
	if r.err != nil {
		return r
	}
	if len(r.given) > 0 {
		r.err = text.Fail("question.left-over", r.given[0])
	}
	r.dropUnusedAnswers()
	return r
}

func (d *Desk) newRun(p pendingStep, now time.Time) *run {
	r := &run{
		pendingStep: p,
		desk:        d,
		given:       p.Command.Given,
		diceSource:  p.Command.Dice,
		usedAnswers: map[int]bool{},
		timesAsked:  map[string]int{},
	}
	r.Command.Given = nil // they move to Answers as they are used
	r.notePhone(p.Command.Phone)
	r.Answers = slices.Clone(p.Answers)
	r.Dice = map[string]dice.Result{}
	maps.Copy(r.Dice, p.Dice)

	config := domain.StepConfig{
		Before:  d.world,
		System:  d.system,
		Command: r.Command,
		Now:     now.Round(0), // without the monotonic reading, which is not stored
		Seed:    p.ID,
	}
	r.step = domain.NewStep(config, r)
	return r
}

// runProcedure carries out the command, and recovers whatever stops it.
func (r *run) runProcedure() (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case unanswered:
			r.waiting = true
			r.rows = stop.rows
		case badAnswer:
			err = stop.err
		default:
			r.panicked = true
			err = r.desk.shelf.Crashed(string(r.Command.Verb), stop)
		}
	}()
	return r.dispatchAll()
}

// dispatchAll carries out the command as often as it is to be repeated.
func (r *run) dispatchAll() error {
	for range max(r.Command.Repeat, 1) {
		if err := r.dispatch(r.Command); err != nil {
			return err
		}
	}
	if len(r.events) > 0 {
		r.creditPhones(&r.events[len(r.events)-1], true)
	}
	return nil
}

// dropUnusedAnswers removes the answers to questions that were not asked this time.
func (r *run) dropUnusedAnswers() {
	var kept []answer
	for i, a := range r.Answers {
		if r.usedAnswers[i] || a.Key == rollTheRestKey || a.Key == allDefaultsKey {
			kept = append(kept, a)
		}
	}
	r.droppedAnswers = len(kept) < len(r.Answers)
	r.Answers = kept
}
