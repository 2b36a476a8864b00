// Package webpage writes the journal as one HTML file that needs no other.
package webpage

import (
	_ "embed" // for the template
	"html/template"
	"io"
	"time"

	"takuban/data/internal/printview"
	"takuban/domain"
	"takuban/domain/known"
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
func Write(w io.Writer, d printview.Document) error {
	p := page{
		Lang:  d.Lang,
		Title: d.Campaign,
		Game:  d.Say(d.Game),
		Empty: d.Say(text.M("paper.no-events")),
	}
	var current *session
	for i, stored := range d.Lines {
		if current == nil || current.Number != stored.Session {
			current = newSession(d.Printer, stored)
			p.Sessions = append(p.Sessions, current)
		}
		shown := newLine(d.Printer, stored)
		shown.Follows = len(current.Lines) > 0 && d.Lines[i-1].Step == stored.Step
		current.Lines = append(current.Lines, shown)
	}

	t, err := template.New("").Parse(source)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

func newSession(p text.Printer, first known.Line) *session {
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

func newLine(p text.Printer, stored known.Line) line {
	shown := line{
		Time:    stored.At.Local().Format("15:04"),
		Head:    p.Say(stored.Head),
		Detail:  p.Say(stored.Summary()),
		Outcome: printview.OutcomeOf(stored),
	}
	if stored.Audience == domain.Secret {
		shown.Badge = p.Say(text.M("paper.secret"))
	}
	if stored.Audience == domain.GMOnly {
		shown.Badge = p.Say(text.M("paper.gm-only"))
	}
	return shown
}
