package stage

import (
	"cmp"
	"errors"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
)

// PanelWidth is the width of the question panel, which is always at the right.
const PanelWidth = 350

// panel is the question panel's memory.
type panel struct {
	// front is the step that is shown, and active the character whose row is.
	front  string
	active domain.ID
	// typed is what stands in each field and has not been sent.
	typed map[string]string
	// after are called when their steps finish.
	after map[string]func(desk.Result)
	// aside are the steps that the GM has put off.
	aside map[string]bool
	// back is the field that had the keyboard before the question came.
	back string
	// hides picks the steps that the present screen asks about by itself.
	hides func(*desk.Open) bool
}

func (p *panel) open(s *Stage, id string, done func(desk.Result)) {
	delete(p.aside, id)
	p.front = id
	p.active = ""
	p.after[id] = done
	if !s.Popped() {
		p.back = s.Focused()
	}
	s.FocusQuestion()
}

// HideQuestions keeps the steps that hides picks out of the panel. It is nil on
// most screens.
func (s *Stage) HideQuestions(hides func(*desk.Open) bool) { s.panel.hides = hides }

func (s *Stage) opens() []*desk.Open {
	if s.Desk == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Desk.Opens()), func(o *desk.Open) bool {
		return s.panel.hides != nil && s.panel.hides(o)
	})
}

// Question is the unfinished step in the panel, or nil.
func (s *Stage) Question() *desk.Open {
	opens := slices.DeleteFunc(s.opens(), func(o *desk.Open) bool { return s.panel.aside[o.ID] })
	if len(opens) == 0 {
		return nil
	}
	if at := slices.IndexFunc(opens, func(o *desk.Open) bool { return o.ID == s.panel.front }); at >= 0 {
		return opens[at]
	}
	return opens[len(opens)-1]
}

// activeRow is the chosen row if it has a question, or else the next that has.
func (s *Stage) activeRow(o *desk.Open) (desk.Row, bool) {
	from := max(slices.IndexFunc(o.Rows, func(row desk.Row) bool { return row.Who == s.panel.active }), 0)
	for _, row := range slices.Concat(o.Rows[from:], o.Rows[:from]) {
		if row.Question != nil {
			return row, true
		}
	}
	return desk.Row{}, false
}

func answerKey(o *desk.Open, row desk.Row) string {
	if len(o.Rows) > 1 {
		return "answer/" + string(row.Who)
	}
	return "answer"
}

// FocusQuestion puts the cursor in the open question, and reports whether there
// is one.
func (s *Stage) FocusQuestion() bool {
	o := s.Question()
	if o != nil {
		row, _ := s.activeRow(o)
		s.Focus(answerKey(o, row))
	}
	return o != nil
}

// resumed shows what came of doing something to an unfinished step.
func (s *Stage) resumed(o *desk.Open, do func(id string) (desk.Result, error)) bool {
	result, err := do(o.ID)
	if !s.Took(result, err) {
		return false
	}
	if done := s.panel.after[o.ID]; result.Open == nil {
		delete(s.panel.after, o.ID)
		if done != nil && result.World != nil {
			done(result)
		}
	}
	if !s.FocusQuestion() {
		s.Focus(s.panel.back)
	}
	return true
}

func (s *Stage) answer(o *desk.Open, row desk.Row, typed string) {
	s.panel.active = row.Who
	if s.resumed(o, func(id string) (desk.Result, error) { return s.Desk.Answer(id, row.Key, typed) }) {
		delete(s.panel.typed, o.ID+row.Key)
	}
}

func (s *Stage) cancel(id string) (desk.Result, error) { return desk.Result{}, s.Desk.Cancel(id) }

func (s *Stage) back(o *desk.Open) {
	if len(o.Typed) == 0 {
		s.resumed(o, s.cancel)
	} else {
		s.resumed(o, s.Desk.Back)
	}
}

// Recall brings back the questions that were put off.
func (s *Stage) Recall() {
	clear(s.panel.aside)
	s.FocusQuestion()
}

// Reminder is a button that leads to the questions that were put off, or nothing.
func (s *Stage) Reminder() kit.Node {
	waiting := len(s.opens())
	return kit.If(waiting > 0 && s.Question() == nil, kit.Chip(s.T("put-off-count", waiting), true, s.Recall))
}

// Panel draws the open question, or nothing.
func (s *Stage) Panel() kit.Node {
	o := s.Question()
	if o == nil {
		return nil
	}
	row, asking := s.activeRow(o)
	title := kit.Row(kit.Grow(kit.Heading(cmp.Or(s.Say(o.Title), s.T("unfinished"))).Size(15).Lines(2))).Gap(2).Top()
	if asking {
		if rule, ok := s.System().Info().Rule(row.Question.Heading().Rule); ok {
			title.Add(kit.Glyph("?", func() { s.ShowRule(rule.ID) }).Hint(s.Say(rule.Title)))
		}
	}
	title.Add(kit.Glyph("–", func() { s.panel.aside[o.ID] = true }).Hint(s.T("put-off")))
	title.Add(kit.Glyph("×", func() { s.resumed(o, s.cancel) }).Hint(s.T("cancel-step")))

	body := kit.Col(title, kit.If(o.Dropped, kit.Note(s.T("answers-dropped")).Ink(kit.Accent).Wrap())).Gap(6)
	switch {
	case o.Problem != nil || !asking:
		body.Add(s.stalled(o))
	case len(o.Rows) > 1:
		body.Add(s.grid(o, row))
	default:
		body.Add(s.soFar(o.Events), s.single(o, row))
	}
	return kit.Stack(kit.Scroll("panel", body.Add(s.waiting(o)))).Fill(kit.Panel).Border(kit.Accent).Pad(12, 8)
}

// soFar repeats the last things that happened in the step.
func (s *Stage) soFar(events []domain.Event) kit.Node {
	const most = 2
	events = slices.DeleteFunc(slices.Clone(events), func(e domain.Event) bool { return e.Aside })
	return kit.If(len(events) > 0, kit.Col(kit.Each(events[max(len(events)-most, 0):], func(e domain.Event) kit.Node {
		return s.Event(domain.Line{Event: e})
	})...).Gap(3))
}

// stalled draws a step that asks nothing more as things now stand.
func (s *Stage) stalled(o *desk.Open) kit.Node {
	buttons := kit.Flow()
	said := s.T("nothing-left-to-ask")
	if o.Problem == nil {
		buttons.Add(kit.Primary(s.T("finish-step"), func() { s.resumed(o, s.Desk.Finish) }))
	} else if said = s.Explain(o.Problem); forceable(o.Problem) {
		buttons.Add(kit.Primary(s.T("force"), func() { s.resumed(o, s.Desk.Force) }))
	}
	return kit.Col(kit.Text(said).Wrap(), buttons.Add(kit.Button(s.T("back"), func() { s.back(o) }))).Gap(8)
}

func forceable(err error) bool {
	refusal, ok := errors.AsType[*domain.Refusal](err)
	return ok && !refusal.Final
}

// waiting leads to the other unfinished steps.
func (s *Stage) waiting(shown *desk.Open) kit.Node {
	opens := s.opens()
	return kit.If(len(opens) > 1, kit.Quiet(s.T("waiting", len(opens)-1), func() {
		var items []kit.Item
		for _, o := range opens {
			items = append(
				items,
				kit.Item{Label: cmp.Or(s.Say(o.Title), s.T("unfinished")), Chosen: o == shown, Pick: func() {
					s.panel.front = o.ID
					delete(s.panel.aside, o.ID)
					s.FocusQuestion()
				}},
			)
		}
		s.Menu(items)
	}))
}

// Docked is a screen's right-hand column: the question, or else whatever the
// screen has for that place, over the latest lines.
func (s *Stage) Docked(otherwise kit.Node) kit.Node {
	const leastLog = 90
	top := s.Panel()
	if top == nil {
		top = otherwise
	}
	return kit.Wide(PanelWidth, kit.Sized(func(width, height float32) kit.Node {
		column := kit.Col().Gap(kit.Gutter)
		if top != nil {
			column.Add(kit.Stack(top).Height(min(kit.HeightOf(top, width), height-leastLog)))
		}
		return column.Add(kit.Grow(s.Log()))
	}))
}
