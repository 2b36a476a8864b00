package growth

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/ui"
)

// everyonePresent, in place of a character's id, means all who are present.
const everyonePresent domain.ID = ""

// openStep returns a row's unfinished step if it waits for dice, and otherwise nil.
func (s *Screen) openStep(row domain.GrowthRow) *desk.Open {
	for _, step := range s.Desk.Opens() {
		isForRow := step.Command.Verb == row.Grow.Verb && ui.KeyOf(step.Command) == ui.KeyOf(row.Grow)
		if !isForRow || step.Problem != nil || len(step.Rows) != 1 {
			continue
		}
		if _, isChoice := step.Rows[0].Question.(domain.Choice); !isChoice {
			return step
		}
	}
	return nil
}

// AsksInline reports whether the screen asks a step's question in one of its rows.
func (s *Screen) AsksInline(step *desk.Open) bool {
	return slices.ContainsFunc(s.allRows(), func(row domain.GrowthRow) bool { return s.openStep(row) == step })
}

// awaitsCheck reports whether a row waits for its check, and not for its gain.
func (s *Screen) awaitsCheck(row domain.GrowthRow) bool {
	step := s.openStep(row)
	return row.HasCheck && (step == nil || len(step.Typed) == 0)
}

// fieldKey returns the key of the field for the dice that a row waits for.
func (s *Screen) fieldKey(row domain.GrowthRow) string {
	if s.awaitsCheck(row) {
		return ui.KeyOf(row.Grow) + "check"
	}
	return ui.KeyOf(row.Grow) + "gain"
}

// cancelStep reports whether it succeeded.
func (s *Screen) cancelStep(step *desk.Open) bool {
	return s.Commands.ShowResult(desk.Result{}, s.Desk.Cancel(step.ID))
}

// answer answers a row's question with something other than what is typed in it.
func (s *Screen) answer(row domain.GrowthRow, answer string) {
	s.drafts[s.fieldKey(row)] = answer
	s.sendAndMoveOn(row)
}

func (s *Screen) sendAndMoveOn(row domain.GrowthRow) {
	accepted := s.sendDraft(row)
	if accepted {
		s.focusFrom(row)
	}
}

// sendDraft sends what is typed in a row, and reports whether it was accepted.
func (s *Screen) sendDraft(row domain.GrowthRow) bool {
	key := s.fieldKey(row)
	typed := s.drafts[key]
	if typed == "" {
		return false
	}
	// Even a refused draft goes: the error quotes it, and new digits must not be added to it.
	delete(s.drafts, key)
	s.lastTyped = row

	if step := s.openStep(row); step != nil {
		return s.Commands.ShowResult(s.Desk.Answer(step.ID, step.Rows[0].Key, typed))
	}
	c := row.Grow
	c.Dice = domain.AtTable
	c.Given = []string{typed}
	return s.Commands.Do(c)
}

// nextDueRow returns the first row that can be rolled for a character or for
// everyonePresent, or nil if there is none.
func (s *Screen) nextDueRow(who domain.ID) *domain.GrowthRow {
	for _, m := range s.members() {
		wanted := m.ID == who || (who == everyonePresent && m.Present)
		if !wanted {
			continue
		}
		for _, row := range m.growth.Rows {
			if !row.Done && !row.Early {
				return &row
			}
		}
	}
	return nil
}

// rollRest rolls row after row, a step each, and stops at anything that needs
// the GM. One row can bring on another, so the rows are read afresh each time.
func (s *Screen) rollRest(who domain.ID) {
	const mostRows = 500
	for range mostRows {
		row := s.nextDueRow(who)
		if row == nil {
			return
		}
		rolled := s.rollRow(*row)
		if !rolled || s.Questions.Current() != nil {
			return
		}
	}
}

// rollRow has the program roll a row, and reports whether it could. Dice that
// were typed in the row count first.
func (s *Screen) rollRow(row domain.GrowthRow) bool {
	if s.drafts[s.fieldKey(row)] != "" {
		accepted := s.sendDraft(row)
		if !accepted || s.openStep(row) == nil {
			return accepted
		}
	}
	if step := s.openStep(row); step != nil {
		return s.Commands.ShowResult(s.Desk.RollTheRest(step.ID))
	}
	c := row.Grow
	c.Dice = domain.InProgram
	return s.Commands.Do(c)
}
