package stage

import (
	"errors"
	"time"

	"takuban/domain"
	"takuban/gui/internal/kit"
)

const (
	noticeLife = 8 * time.Second
	mostTold   = 7
)

// notice is what the last action has to say: an error, which stays until the
// next action, or a result, which fades.
type notice struct {
	problem string
	rule    domain.RuleID
	force   func()
	remark  string
	events  []domain.Event
	stop    func()
}

func (s *Stage) post(n notice) {
	if s.notice.stop != nil {
		s.notice.stop()
	}
	s.notice = n
	if n.remark != "" || len(n.events) > 0 {
		s.notice.stop = s.After(noticeLife, s.Dismiss)
	}
	s.Redraw()
}

// Dismiss takes the notice away.
func (s *Stage) Dismiss() { s.post(notice{}) }

// Notify shows a passing remark.
func (s *Stage) Notify(remark string) { s.post(notice{remark: remark}) }

// Fail shows an error.
func (s *Stage) Fail(err error) {
	n := notice{problem: s.Explain(err)}
	if refusal, ok := errors.AsType[*domain.Refusal](err); ok {
		n.rule = refusal.Rule
	}
	s.post(n)
}

func (s *Stage) tell(events []domain.Event) { s.post(notice{events: events}) }

// Problem draws the present error with the ways past it, or nothing.
func (s *Stage) Problem() kit.Node {
	n := s.notice
	if n.problem == "" {
		return nil
	}
	row := kit.Row(kit.Wide(14, kit.Text("!").Bold().Ink(kit.Red).Centre()), kit.Grow(kit.Text(n.problem).Lines(8)))
	ways := kit.Row(kit.Spring(), s.RuleLink(n.rule)).Gap(6)
	if n.force != nil {
		ways.Add(kit.Button(s.T("force"), func() {
			s.CloseAll()
			n.force()
		}))
	}
	return kit.Col(row.Gap(6).Add(kit.Glyph("×", s.Dismiss)), kit.If(n.rule != "" || n.force != nil, ways)).
		Gap(2).Pad(8, 6).Fill(kit.DimRed).Border(kit.Red)
}

// Notice draws the notice, or nothing. Results are left out where the screen
// shows them itself.
func (s *Stage) Notice(withResults bool) kit.Node {
	if s.notice.problem != "" {
		return kit.If(!s.Popped(), s.Problem())
	}
	lines := kit.Col(kit.Text(s.notice.remark).Lines(3).OrNothing()).Gap(5)
	if events := s.notice.events; withResults {
		for _, e := range events[:min(len(events), mostTold)] {
			lines.Add(s.Event(domain.Line{Event: e}))
		}
		if len(events) > mostTold {
			lines.Add(kit.Note(s.T("more-in-journal", len(events)-mostTold)))
		}
	}
	return kit.If(
		!lines.Empty(),
		kit.Row(kit.Grow(lines), kit.Glyph("×", s.Dismiss)).Top().Pad(10, 8).Fill(kit.Raised).Border(kit.Wall),
	)
}
