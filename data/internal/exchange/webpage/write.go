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
	Follows                   bool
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
	for i, l := range lines {
		if current == nil || current.Number != l.Session {
			current = &session{
				Number: l.Session,
				Title:  e.Say(text.M("paper.session", l.Session)),
				Date:   l.At.Local().Format(time.DateOnly),
			}
			p.Sessions = append(p.Sessions, current)
			if l.Session == 0 {
				current.Title = e.Say(text.M("paper.before-play"))
			}
		}
		worded := line{
			Time:    l.At.Local().Format("15:04"),
			Head:    e.Say(l.Head),
			Detail:  e.Say(l.Summary()),
			Follows: len(current.Lines) > 0 && lines[i-1].Step == l.Step,
		}
		if l.Rolled != nil {
			worded.Outcome = l.Rolled.Outcome
		}
		if l.Hidden() {
			worded.Badge = e.Say(text.M("paper.secret"))
		} else if l.Audience == domain.GMOnly {
			worded.Badge = e.Say(text.M("paper.gm-only"))
		}
		current.Lines = append(current.Lines, worded)
	}
	t, err := template.New("").Parse(source)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}
