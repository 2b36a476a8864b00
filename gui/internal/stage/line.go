package stage

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const recentLines = 60

// Event draws what a line of the journal says.
func (s *Stage) Event(line domain.Line) *kit.Box {
	ink := kit.Muted
	head := kit.Text(s.Say(line.Head)).Size(13).Lines(4)
	if who := s.World().Character(line.Who); who != nil {
		ink = sideInk(who)
	}
	if !line.Stands() {
		head.Ink(kit.Muted)
	}
	stripe := kit.Drawing(3, 0, func(p *kit.Pen, r kit.Rect) { p.Fill(r, ink, 0) })
	words := kit.Col(head, kit.Note(s.Say(line.Summary())).Lines(4).OrNothing())
	return kit.Row(stripe, kit.Grow(words), s.Standing(line)).Stretch().Gap(8)
}

// Standing says what has become of a line, if anything has.
func (s *Stage) Standing(line domain.Line) kit.Node {
	switch {
	case line.Undone:
		return kit.Col(kit.Badge(s.T("line-undone"), kit.Raised))
	case line.Voided:
		return kit.Col(kit.Badge(s.T("line-voided"), kit.DimRed))
	case line.Hidden():
		return kit.Col(kit.Badge(s.T("secret"), kit.DimAccent))
	}
	return nil
}

// InSteps turns lines that are newest first into steps that are newest first,
// each read from its beginning.
func InSteps(lines []domain.Line) []domain.Line {
	lines = slices.Clone(lines)
	for start := 0; start < len(lines); {
		end := start
		for end < len(lines) && lines[end].Step == lines[start].Step {
			end++
		}
		slices.Reverse(lines[start:end])
		start = end
	}
	return lines
}

// Log draws the latest lines of the journal.
func (s *Stage) Log() kit.Node {
	lines := s.recent.Get(s, "", func() []domain.Line {
		lines, err := s.Desk.Lines(desk.Query{Limit: recentLines})
		if err != nil {
			s.Fail(err)
		}
		return InSteps(lines)
	})
	if len(lines) == 0 {
		return kit.Card(kit.Grow(kit.Hollow(s.T("log-empty"))))
	}
	list := kit.Col().Gap(1)
	for i, line := range lines {
		if i > 0 && line.Step != lines[i-1].Step {
			list.Add(kit.Col().Height(6))
		}
		open := func() { s.ShowLine(line) }
		list.Add(s.Event(line).Pad(2, 2).Tap(open).Second(open).Hint(s.Say(line.Terms.Msg())))
	}
	return kit.Card(kit.Grow(kit.Scroll("log", list))).Pad(8, 8)
}

// LineTools are the things that can be done to a line.
func (s *Stage) LineTools(line domain.Line) *kit.Box {
	amend := func(label, hint string, verb domain.Verb) kit.Node {
		return kit.Button(label, func() {
			s.CloseAll()
			s.Do(domain.Command{Verb: verb, Line: line.ID})
		}).Hint(hint)
	}
	tools := kit.Flow()
	if line.Stands() {
		tools.Add(
			amend(s.T("correct"), s.T("correct-hint"), domain.CorrectLine),
			amend(s.T("void"), s.T("void-hint"), domain.VoidLine),
			kit.If(line.Hidden(), amend(s.T("reveal"), s.T("reveal-hint"), domain.RevealLine)),
		)
	}
	return tools
}

// LineInFull draws a line with its explanation.
func (s *Stage) LineInFull(line domain.Line) *kit.Box {
	return kit.Col(
		kit.Text(s.Say(line.Head)).Bold().Wrap(),
		kit.Text(s.Say(line.Summary())).Size(13).Wrap().OrNothing(),
		kit.Note(s.Say(line.Terms.Msg())).Wrap().OrNothing(),
		kit.Note(s.When(line)),
	).Gap(4)
}

// When dates a line.
func (s *Stage) When(line domain.Line) string {
	session := text.M("gui.session-number", line.Session)
	if past := line.Past; past != nil {
		session = text.Of(past.Campaign)
	} else if line.Session == 0 {
		session = text.Msg{}
	}
	return s.Say(text.Dots(session, text.Of(line.At.Local().Format("2006-01-02 15:04"))))
}

// ShowLine opens a line with the things that can be done to it.
func (s *Stage) ShowLine(line domain.Line) {
	s.Open(kit.Popup{Width: 380, View: func() kit.Node {
		body := kit.Col(s.LineInFull(line), s.LineTools(line).Add(s.RuleLink(line.Rule))).Gap(8)
		return kit.Scroll("line", body)
	}})
}
