// Package journal is the screen on which the campaign's lines are read, searched
// and put right.
package journal

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	searchKey = "journal-search"
	pageSize  = 200
	rowHeight = 42
)

// Screen is the Journal screen.
type Screen struct {
	*stage.Stage
	words  string
	who    domain.ID
	undone bool
	pages  int
	chosen domain.LineID

	// lines answer the search that was asked for last, once it has finished.
	lines   []domain.Line
	asked   string
	loading bool
	cancel  context.CancelFunc
}

// New makes the screen.
func New(s *stage.Stage) *Screen { return &Screen{Stage: s, pages: 1, cancel: func() {}} }

// Search puts the cursor in the search field.
func (s *Screen) Search() { s.Focus(searchKey) }

// load starts the search if it has changed. It runs off the window's goroutine,
// and a newer one cancels it.
func (s *Screen) load() {
	query := desk.Query{
		Campaign: s.World().Campaign.ID,
		Words:    strings.Fields(s.words),
		Who:      s.who,
		Undone:   s.undone,
		Limit:    s.pages * pageSize,
	}
	key := fmt.Sprint(s.Revision, query)
	if key == s.asked {
		return
	}
	s.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	s.asked = key
	s.loading = true
	s.cancel = cancel
	s.Aside(func() func() {
		lines, err := s.Shelf.Journal(ctx, query)
		return func() {
			if key != s.asked {
				return
			}
			s.lines = stage.InSteps(lines)
			s.loading = false
			if err != nil {
				s.Fail(err)
			}
			s.Redraw()
		}
	})
}

func (s *Screen) narrow(change func()) {
	change()
	s.pages = 1
	s.Reveal("journal", 0, 0)
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	s.load()
	lines, more := s.lines, 0
	if len(lines) == s.pages*pageSize {
		more = 1
	}
	list := kit.List("journal", len(lines)+more, rowHeight, func(i int) kit.Node {
		if i == len(lines) {
			return kit.Row(kit.Spring(), kit.Button(s.T("older-lines"), func() { s.pages++ }), kit.Spring())
		}
		return s.row(lines[i], i == 0 || lines[i-1].Step != lines[i].Step)
	})
	switch {
	case len(lines) > 0 || s.loading:
	case s.words != "" || s.who != "":
		list = kit.Hollow(s.T("no-match"))
	default:
		list = kit.Hollow(s.T("log-empty"))
	}
	return kit.Row(
		kit.Card(s.tools(), kit.Grow(list)).Pad(8, 8).Share(1),
		s.detail().Width(stage.PanelWidth),
	).Stretch().Gap(
		kit.Gutter,
	)
}

func (s *Screen) tools() kit.Node {
	who := s.T("everyone")
	if s.who != "" {
		who = s.Name(s.who)
	}
	pick := func() {
		items := []kit.Item{{Label: s.T("everyone"), Pick: func() { s.narrow(func() { s.who = "" }) }}}
		for _, c := range s.World().Characters(nil) {
			items = append(
				items,
				kit.Item{Label: s.Say(c.Title()), Names: []string{c.Reading}, Chosen: c.ID == s.who, Pick: func() {
					s.narrow(func() { s.who = c.ID })
				}},
			)
		}
		s.Menu(items)
	}
	return kit.Row(
		kit.Grow(kit.Entry{Key: searchKey, Value: s.words, Hint: s.T("journal-search"), Change: func(w string) {
			s.narrow(func() { s.words = w })
		}}),
		kit.Wide(200, kit.Choice("journal-who", who, pick)),
		kit.Tick(s.T("show-undone"), s.undone, func(on bool) { s.undone = on }),
	).Gap(kit.Gutter)
}

func (s *Screen) row(line domain.Line, first bool) kit.Node {
	head := kit.Text(s.Say(line.Head))
	if !line.Stands() {
		head.Ink(kit.Muted)
	}
	return kit.Row(
		kit.Wide(
			170,
			kit.If(first, kit.Note(s.When(line)).Size(11)),
		),
		kit.If(line.Depth > 0, kit.Wide(14, kit.Note("└"))),
		kit.Grow(kit.Col(head, kit.Note(s.Say(line.Summary())).OrNothing())),
		s.Standing(line),
	).Gap(6).Pad(6, 0).Selected(line.ID == s.chosen).Tap(func() {
		s.chosen = line.ID
	}).Second(func() {
		s.ShowLine(line)
	})
}

func (s *Screen) detail() *kit.Box {
	if panel := s.Panel(); panel != nil {
		return kit.Col(panel)
	}
	at := slices.IndexFunc(s.lines, func(l domain.Line) bool { return l.ID == s.chosen })
	if at < 0 {
		return kit.Card(kit.Grow(kit.Hollow(s.T("choose-a-line"))))
	}
	line := s.lines[at]
	rule := s.RuleText(line.Rule)
	return kit.Card(
		kit.Grow(
			kit.Scroll(
				"detail",
				kit.Col(s.LineInFull(line), s.LineTools(line), kit.If(rule != nil, kit.Divider()), rule).Gap(10),
			),
		),
	)
}
