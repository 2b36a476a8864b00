package growth

import (
	"slices"

	"takuban/domain"
	"takuban/gui/internal/ui"
)

// OnShow puts the cursor on the first die that is wanted.
func (s *Screen) OnShow() {
	if row := s.nextDueRow(everyonePresent); row != nil {
		s.focusFrom(*row)
	}
}

// resumeFocus puts the cursor back in the rows when a question or a pop-up has
// gone, or when the first row has become due.
func (s *Screen) resumeFocus() {
	suspended := s.Questions.Current() != nil || s.HasPopup() || s.nextDueRow(everyonePresent) == nil
	if s.focusSuspended && !suspended {
		s.focusFrom(s.lastTyped)
	}
	s.focusSuspended = suspended
}

// focusFrom puts the cursor on the next die that is wanted, looking down from a
// row and then from the top. A question in the panel comes before any row.
func (s *Screen) focusFrom(from domain.GrowthRow) {
	rows := s.allRows()
	isFrom := func(row domain.GrowthRow) bool { return ui.KeyOf(row.Grow) == ui.KeyOf(from.Grow) }
	start := max(slices.IndexFunc(rows, isFrom), 0)
	for _, row := range slices.Concat(rows[start:], rows[:start]) {
		if row.Done {
			continue
		}
		asking := s.Questions.TakeFocus()
		if !asking {
			s.Focus(s.fieldKey(row))
		}
		return
	}
}
