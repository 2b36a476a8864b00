// Package webpage writes the journal as one HTML file that needs no other.
package webpage

import (
	_ "embed" // for the template
	"html/template"
	"io"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

//go:embed journal.html
var source string

type page struct {
	Lang        text.Lang
	Title, Game string
	Empty       string
	Sessions    []*session
}

type session struct {
	Number      int
	Title, Date string
	Lines       []line
}

type line struct {
	Time, Head, Detail, Badge string
	Outcome                   domain.Outcome
	// Follows is set if the line before is of the same step.
	Follows bool
}

// Write writes the journal, session by session.
func Write(w io.Writer, e desk.Export) error {
	lines, err := e.Lines()
	if err != nil {
		return err
	}
	p := page{
		Lang:  e.Lang,
		Title: e.World.Campaign.Name,
		Game:  e.Say(e.System.Info().Name),
		Empty: e.Say(text.M("paper.no-events")),
	}
	var current *session
	for i, stored := range lines {
		if current == nil || current.Number != stored.Session {
			current = newSession(e.Printer, stored)
			p.Sessions = append(p.Sessions, current)
		}
		shown := newLine(e.Printer, stored)
		shown.Follows = len(current.Lines) > 0 && lines[i-1].Step == stored.Step
		current.Lines = append(current.Lines, shown)
	}

	t, err := template.New("").Parse(source)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

func newSession(p text.Printer, first domain.Line) *session {
	title := text.M("paper.session", first.Session)
	if first.Session == 0 {
		title = text.M("paper.before-play")
	}
	return &session{
		Number: first.Session,
		Title:  p.Say(title),
		Date:   first.At.Local().Format(time.DateOnly),
	}
}

func newLine(p text.Printer, stored domain.Line) line {
	shown := line{
		Time:   stored.At.Local().Format("15:04"),
		Head:   p.Say(stored.Head),
		Detail: p.Say(stored.Summary()),
	}
	if stored.Rolled != nil {
		shown.Outcome = stored.Rolled.Outcome
	}
	if stored.Hidden() {
		shown.Badge = p.Say(text.M("paper.secret"))
	} else if stored.Audience == domain.GMOnly {
		shown.Badge = p.Say(text.M("paper.gm-only"))
	}
	return shown
}
