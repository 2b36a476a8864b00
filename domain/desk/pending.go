package desk

import (
	"encoding/json"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// RollForMe is the answer that leaves one question's dice to the program.
const RollForMe = "roll"

// The keys of the two answers that apply to all further questions.
const (
	// rollTheRestKey leaves all dice to the program.
	rollTheRestKey = "*"
	// allDefaultsKey does that, and takes the default of every choice too.
	allDefaultsKey = "**"
)

// pendingStep is an unfinished step as it is stored.
type pendingStep struct {
	ID      string         `json:"id"`
	Command domain.Command `json:"command"`
	// Answers are in the order in which they were given.
	Answers []answer `json:"answers,omitempty"`
	// Dice are the program's own, by question key, so that a rerun does not roll again.
	Dice map[string]dice.Result `json:"dice,omitempty"`
}

// answer is what was typed for the question with that key.
type answer struct {
	Key  string `json:"key"`
	Text string `json:"text"`
	// Phone is the character whose phone gave it, if one did.
	Phone domain.ID `json:"phone,omitempty"`
}

// Open is an unfinished step, as far as its answers take it.
type Open struct {
	// ID identifies the step to Answer, Back, Cancel and the like.
	ID      string
	Command domain.Command
	Title   text.Msg
	// Events are the lines written so far, and World is the state so far. Neither
	// is stored until the step finishes.
	Events []domain.Event
	World  *domain.World
	// Rows hold the open questions. If there are none, and no Problem, other steps
	// have made the questions needless, and Finish completes the step.
	Rows []Row
	// Typed are the answers so far.
	Typed []string
	// Problem is why the step cannot go on as things now stand, or nil.
	Problem error
	// Dropped is set if answers were dropped, because other steps changed their questions.
	Dropped bool

	run *run
}

// Row is one character's part of an open step.
type Row struct {
	Who domain.ID
	// Events are the lines that the row has written, in a step that has several rows.
	Events []domain.Event
	// HasRolled is set once the row has had its first dice, so that any question is a follow-up.
	HasRolled bool
	// Question is nil if the row is finished.
	Question domain.Question
	// Key identifies the question to Desk.Answer.
	Key string
}

func (r Row) isOpen() bool { return r.Question != nil }

// Opens returns the unfinished steps as they stand in the present world, the latest last.
func (d *Desk) Opens() []*Open {
	if d.opens != nil {
		return d.opens
	}
	for i, p := range d.pending {
		r := d.run(p)
		d.opens = append(d.opens, r.toOpen())
		// A changed world may have called for new dice. The GM will see them, so they must stay.
		d.pending[i].Dice = r.Dice
	}
	return d.opens
}

func (r *run) toOpen() *Open {
	o := &Open{
		ID:      r.ID,
		Command: r.Command,
		Title:   r.step.Title,
		Events:  r.events,
		World:   r.step.World(),
		Rows:    r.rows,
		Problem: r.err,
		Dropped: r.droppedAnswers,
		run:     r,
	}
	for _, a := range r.Answers {
		o.Typed = append(o.Typed, a.Text)
	}
	firstOpen := slices.IndexFunc(r.rows, Row.isOpen)
	if o.Title.IsZero() && firstOpen >= 0 {
		o.Title = r.rows[firstOpen].Question.Heading().Title
	}
	return o
}

// findOpen returns the unfinished step with that id, or nil.
func (d *Desk) findOpen(id string) *Open {
	for _, o := range d.Opens() {
		if o.ID == id {
			return o
		}
	}
	return nil
}

// resume lets change edit a copy of a pending step, and then runs and saves that.
func (d *Desk) resume(id string, change func(o *Open, p *pendingStep) error) (Result, error) {
	o := d.findOpen(id)
	if o == nil {
		return Result{}, text.Fail("question.gone")
	}
	p := o.run.pendingStep
	p.Answers = slices.Clone(p.Answers)
	if err := change(o, &p); err != nil {
		return Result{}, err
	}
	return d.save(d.run(p))
}

// Answer answers the question with that key in the unfinished step with that id.
// The step then finishes, or comes back in Result.Open with its next question or
// its Problem.
//
// Answer fails, and changes nothing, if the question is not open, the answer is
// impossible or the step cannot be saved. If the procedure panics, the step is cancelled.
func (d *Desk) Answer(id, key, typed string) (Result, error) {
	return d.answer(id, answer{Key: key, Text: typed})
}

func (d *Desk) answer(id string, a answer) (Result, error) {
	return d.resume(id, func(o *Open, p *pendingStep) error {
		at := slices.IndexFunc(o.Rows, func(row Row) bool { return row.isOpen() && row.Key == a.Key })
		if at < 0 || a.Phone != "" && a.Phone != o.Rows[at].Question.Heading().Who {
			return text.Fail("question.gone")
		}
		p.Answers = append(p.Answers, a)
		return checkAnswer(o.Rows[at].Question, a.Text)
	})
}

// RollTheRest leaves all of an unfinished step's remaining dice to the program.
// Choices are still asked. It returns as Answer does.
func (d *Desk) RollTheRest(id string) (Result, error) {
	return d.resume(id, func(_ *Open, p *pendingStep) error {
		p.Answers = append(p.Answers, answer{Key: rollTheRestKey})
		return nil
	})
}

// Force carries an unfinished step past the refusal that is its Problem. It
// returns as Answer does.
func (d *Desk) Force(id string) (Result, error) {
	return d.resume(id, func(_ *Open, p *pendingStep) error {
		p.Command.Force = true
		return nil
	})
}

// Finish completes an unfinished step that has no question left. It returns as Answer does.
func (d *Desk) Finish(id string) (Result, error) {
	return d.resume(id, func(*Open, *pendingStep) error { return nil })
}

// Back drops an unfinished step's last answer, and returns the step in Result.Open.
// If it has no answer, Back cancels it. It fails only if the change cannot be saved.
func (d *Desk) Back(id string) (Result, error) {
	o := d.findOpen(id)
	if o == nil || len(o.run.Answers) == 0 {
		return Result{World: d.world}, d.Cancel(id)
	}
	p := o.run.pendingStep
	p.Answers = p.Answers[:len(p.Answers)-1]
	return d.savePending(d.run(p))
}

// Cancel abandons an unfinished step, which has changed nothing. An unknown id is
// not an error. It fails only if the change cannot be saved.
func (d *Desk) Cancel(id string) error {
	if !slices.ContainsFunc(d.pending, func(p pendingStep) bool { return p.ID == id }) {
		return nil
	}
	if err := d.shelf.Store.DropPending(id); err != nil {
		return saveError(err)
	}
	d.removePending(id)
	return nil
}

// savePending stores an unfinished run as the latest pending step.
func (d *Desk) savePending(r *run) (Result, error) {
	body, err := json.Marshal(r.pendingStep)
	if err != nil {
		return Result{}, saveError(err)
	}
	if err := d.shelf.Store.SavePending(d.world.Campaign.ID, r.ID, body); err != nil {
		return Result{}, saveError(err)
	}
	d.removePending(r.ID)
	d.pending = append(d.pending, r.pendingStep)
	return Result{Open: r.toOpen()}, nil
}

// removePending takes a step off the desk's list, but not out of the store.
func (d *Desk) removePending(id string) {
	d.pending = slices.DeleteFunc(d.pending, func(p pendingStep) bool { return p.ID == id })
	d.opens = nil
}

// checkAnswer returns an error if typed cannot answer q.
func checkAnswer(q domain.Question, typed string) error {
	_, isChoice := q.(domain.Choice)
	if !isChoice && typed == RollForMe {
		return nil
	}
	_, err := q.Judge(typed)
	return err
}
