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

// Two answers stand for many: restOfDice leaves all further dice to the
// program, and everything takes every default as well.
const (
	restOfDice = "*"
	everything = "**"
)

// pending is an unfinished step as it is stored.
type pending struct {
	ID      string         `json:"id"`
	Command domain.Command `json:"command"`
	// Answers are what people said, in the order that they said it.
	Answers []answer `json:"answers,omitempty"`
	// Dice are the program's own, by question, so that no rerun rolls afresh.
	Dice map[string]dice.Result `json:"dice,omitempty"`
}

type answer struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Open is an unfinished step, as far as its answers take it.
type Open struct {
	ID      string
	Command domain.Command
	Title   text.Msg
	// Events are what has happened so far, and World the unfinished state.
	Events []domain.Event
	World  *domain.World
	// Rows hold the open questions. With none, and no Problem, other steps have
	// settled what was asked, and Finish completes the step.
	Rows []Row
	// Typed are the answers so far.
	Typed []string
	// Problem is why the step cannot go on as things now stand.
	Problem error
	// Dropped is set when other steps changed a question that had been answered.
	Dropped bool

	run *run
}

// Row is one character's part of an open step.
type Row struct {
	Who    domain.ID
	Events []domain.Event
	// Question is nil when the row is finished. Key names it to Answer.
	Question domain.Question
	Key      string
}

func (r Row) open() bool { return r.Question != nil }

// Opens lists the unfinished steps, the latest last.
func (d *Desk) Opens() []*Open {
	if d.opens == nil {
		for i, p := range d.pending {
			// A changed world may call for new dice, which are now seen.
			r := d.run(p)
			d.opens = append(d.opens, r.open())
			d.pending[i].Dice = r.Dice
		}
	}
	return d.opens
}

func (r *run) open() *Open {
	o := &Open{
		ID:      r.ID,
		Command: r.Command,
		Title:   r.step.Title,
		Events:  r.events,
		World:   r.step.World(),
		Rows:    r.rows,
		Problem: r.err,
		Dropped: r.dropped,
		run:     r,
	}
	for _, a := range r.Answers {
		o.Typed = append(o.Typed, a.Text)
	}
	if at := slices.IndexFunc(r.rows, Row.open); o.Title.IsZero() && at >= 0 {
		o.Title = r.rows[at].Question.Heading().Title
	}
	return o
}

// resume changes a pending step and runs it again.
func (d *Desk) resume(id string, change func(o *Open, p *pending) error) (Result, error) {
	at := slices.IndexFunc(d.Opens(), func(o *Open) bool { return o.ID == id })
	if at < 0 {
		return Result{}, text.Fail("question.gone")
	}
	p := d.opens[at].run.pending
	p.Answers = slices.Clone(p.Answers)
	if err := change(d.opens[at], &p); err != nil {
		return Result{}, err
	}
	return d.advance(d.run(p))
}

// Answer answers one of a step's open questions. An impossible answer is
// refused, and the question stays open.
func (d *Desk) Answer(id, key, typed string) (Result, error) {
	return d.resume(id, func(o *Open, p *pending) error {
		at := slices.IndexFunc(o.Rows, func(row Row) bool { return row.open() && row.Key == key })
		if at < 0 {
			return text.Fail("question.gone")
		}
		p.Answers = append(p.Answers, answer{Key: key, Text: typed})
		return judge(o.Rows[at].Question, typed)
	})
}

// RollTheRest leaves all of a step's remaining dice to the program.
func (d *Desk) RollTheRest(id string) (Result, error) {
	return d.resume(id, func(_ *Open, p *pending) error {
		p.Answers = append(p.Answers, answer{Key: restOfDice})
		return nil
	})
}

// Force carries a step past the refusal that stopped it.
func (d *Desk) Force(id string) (Result, error) {
	return d.resume(id, func(_ *Open, p *pending) error {
		p.Command.Force = true
		return nil
	})
}

// Finish completes a step that has no question left.
func (d *Desk) Finish(id string) (Result, error) {
	return d.resume(id, func(*Open, *pending) error { return nil })
}

// Back drops the last answer. With none to drop, it cancels the step.
func (d *Desk) Back(id string) (Result, error) {
	for _, o := range d.Opens() {
		if p := o.run.pending; o.ID == id && len(p.Answers) > 0 {
			p.Answers = p.Answers[:len(p.Answers)-1]
			return d.keep(d.run(p))
		}
	}
	return Result{World: d.world}, d.Cancel(id)
}

// Cancel abandons an unfinished step, which has changed nothing.
func (d *Desk) Cancel(id string) error {
	if !slices.ContainsFunc(d.pending, func(p pending) bool { return p.ID == id }) {
		return nil
	}
	if err := d.shelf.Store.DropPending(id); err != nil {
		return unsaved(err)
	}
	d.forget(id)
	return nil
}

// keep stores an unfinished run, at the front.
func (d *Desk) keep(r *run) (Result, error) {
	body, err := json.Marshal(r.pending)
	if err == nil {
		err = d.shelf.Store.SavePending(d.world.Campaign.ID, r.ID, body)
	}
	if err != nil {
		return Result{}, unsaved(err)
	}
	d.forget(r.ID)
	d.pending = append(d.pending, r.pending)
	return Result{Open: r.open()}, nil
}

func (d *Desk) forget(id string) {
	d.pending = slices.DeleteFunc(d.pending, func(p pending) bool { return p.ID == id })
	d.opens = nil
}

// judge says why typed cannot answer q.
func judge(q domain.Question, typed string) error {
	if _, isChoice := q.(domain.Choice); !isChoice && typed == RollForMe {
		return nil
	}
	_, err := q.Judge(typed)
	return err
}
