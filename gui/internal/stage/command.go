package stage

import (
	"takuban/domain"
	"takuban/domain/desk"
)

// Do sends a command, and shows what came of it: its question, its result or
// why it failed. It reports whether the command was accepted.
func (s *Stage) Do(c domain.Command) bool { return s.Then(c, nil) }

// Then is Do, and calls done once the step has finished, however many
// questions later that is.
func (s *Stage) Then(c domain.Command, done func(desk.Result)) bool {
	s.Flush()
	result, err := s.Desk.Do(c)
	if err != nil {
		s.Fail(err)
		if forceable(err) {
			c.Force = true
			s.notice.force = func() { s.Then(c, done) }
		}
		return false
	}
	if result.Open != nil {
		s.panel.open(s, result.Open.ID, done)
	}
	s.settle(result)
	if result.Open == nil && done != nil {
		done(result)
	}
	return true
}

// Sending is a handler that sends a command.
func (s *Stage) Sending(c domain.Command) func() { return func() { s.Do(c) } }

// Store sends a command from a field. Until the text is final a failure is
// kept quiet, since the text may be only half typed.
func (s *Stage) Store(c domain.Command, final bool) bool {
	if final {
		return s.Do(c)
	}
	if _, err := s.Desk.Try(c); err != nil {
		return false
	}
	return s.Do(c)
}

// Took shows the result of something done to the desk directly, and reports
// whether it worked.
func (s *Stage) Took(result desk.Result, err error) bool {
	if err != nil {
		s.Revision++
		s.Fail(err)
		return false
	}
	s.settle(result)
	return true
}

func (s *Stage) settle(result desk.Result) {
	s.Revision++
	s.tell(result.Events)
	s.Redraw()
}

// Undo takes back the latest step, or typing that is not yet stored.
func (s *Stage) Undo() {
	if field := s.Editing(); field != nil {
		field.Discard()
		return
	}
	undo, _ := s.Desk.History()
	if s.Took(desk.Result{}, s.Desk.Undo()) {
		s.Notify(s.T("undone", undo))
	}
}

// Redo restores the step that was undone last.
func (s *Stage) Redo() {
	s.Flush()
	_, redo := s.Desk.History()
	if s.Took(desk.Result{}, s.Desk.Redo()) {
		s.Notify(s.T("redone", redo))
	}
}
