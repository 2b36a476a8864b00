// Package shell is the window's frame: its menus, the campaign switcher, the
// tabs, the dice bar and Undo.
package shell

import (
	"fmt"
	"io"
	"time"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/backups"
	"takuban/gui/internal/board"
	"takuban/gui/internal/growth"
	"takuban/gui/internal/intake"
	"takuban/gui/internal/journal"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/players"
	"takuban/gui/internal/roster"
	"takuban/gui/internal/rulebook"
	"takuban/gui/internal/session"
	"takuban/gui/internal/stage"
)

const barHeight = 40

var (
	tabs     = []stage.Tab{stage.Characters, stage.Session, stage.Combat, stage.Growth, stage.Journal, stage.Rules}
	smallest = fyne.NewSize(1024, 600)
)

// Config is what a shell is made from.
type Config struct {
	Window fyne.Window
	Timing kit.Timing
	Shelf  *desk.Shelf
	// Lang overrides the saved language, and SystemLang serves if none is saved.
	Lang, SystemLang text.Lang
	// Open is the campaign to show. If it is nil, the last one used is.
	Open     *desk.Desk
	Read     func(io.Reader) (domain.Imported, error)
	Exporter desk.Exporter
}

// screen is what stands under a tab. It may have the methods below as well.
type screen interface{ View() kit.Node }

type (
	searcher interface{ Search() }
	// An imageTaker has a use for a picture that is dropped on the window.
	imageTaker interface{ DropImage(stage.File) }
	// A greeter is told when its tab is opened.
	greeter interface{ Arrive() }
	// A keyTaker gets the keys that no field wanted.
	keyTaker interface {
		TypedKey(fyne.KeyName)
		TypedRune(rune) (taken bool)
	}
	// An asker shows some steps' questions itself.
	asker interface{ Asks(*desk.Open) bool }
)

// Shell is the window's content.
type Shell struct {
	*stage.Stage
	Backups  *backups.Minder
	screens  map[stage.Tab]screen
	roster   *roster.Screen
	rulebook *rulebook.Screen
	players  *players.Window
	dice     diceBar
	covered  bool
	// shown is the tab that was drawn last.
	shown stage.Tab
	// leaving is set once the window is closing.
	leaving bool
	saved   settings
}

func (o *opening) fill() *Shell {
	s := &Shell{Stage: &stage.Stage{Window: o.Window, Shelf: o.Shelf, Exporter: o.Exporter}}
	s.Host = kit.NewHost(o.Window, o.Timing, smallest, s.view)
	s.OnKey, s.Guard, s.players = s.globalKey, s.row, players.New(s.Stage)
	s.Backups = backups.New(s.Stage, s.reopen)
	s.Importer = intake.New(s.Stage, o.Read, s.use)
	s.Handle(func() {
		s.restore(o)
		s.listen()
		s.Show()
	})
	s.FocusQuestion()
	s.tick()
	return s
}

// use opens a campaign, with screens that remember nothing of the last.
func (s *Shell) use(d *desk.Desk) {
	s.CloseAll()
	s.Use(d)
	s.roster, s.rulebook = roster.New(s.Stage), rulebook.New(s.Stage)
	s.screens = map[stage.Tab]screen{
		stage.Characters: s.roster, stage.Session: session.New(s.Stage), stage.Combat: board.New(s.Stage),
		stage.Growth: growth.New(s.Stage), stage.Journal: journal.New(s.Stage), stage.Rules: s.rulebook,
	}
	s.HideQuestions(func(o *desk.Open) bool {
		inline, ok := s.screen().(asker)
		return ok && inline.Asks(o)
	})
}

func (s *Shell) screen() screen {
	if s.screens[s.Place.Tab] == nil {
		s.Place.Tab = stage.Characters
	}
	return s.screens[s.Place.Tab]
}

// tick keeps the session's clock going.
func (s *Shell) tick() {
	s.After(time.Minute, func() {
		s.Redraw()
		s.tick()
	})
}

func (s *Shell) view() kit.Node {
	s.players.Follow()
	switch {
	case s.covered:
		return kit.Hollow(s.T("covered")).Fill(kit.Ground).Tap(s.toggleCover)
	case s.Desk == nil:
		return kit.Stack(s.welcome(), s.floating(nil, s.Notice(false)))
	}
	if arriving, ok := s.screen().(greeter); ok && s.shown != s.Place.Tab {
		arriving.Arrive()
	}
	s.shown = s.Place.Tab
	body := s.body()
	s.remember()
	s.Backups.Watch()
	// These screens have a place for the question, and show results themselves.
	docked := s.Place.Tab == stage.Session || s.Place.Tab == stage.Combat || s.Place.Tab == stage.Journal
	var panel kit.Node
	if !docked {
		panel = s.Panel()
	}
	notice := s.Notice(s.Place.Tab == stage.Characters || s.Place.Tab == stage.Rules)
	return kit.Col(
		s.topBar(),
		kit.Stack(body, s.floating(panel, notice)).Pad(kit.Gutter, kit.Gutter).Share(1),
		s.bottomBar(),
	)
}

// floating puts the question at the top right, and the notice at the bottom.
func (s *Shell) floating(panel, notice kit.Node) kit.Node {
	return kit.Drawing(0, 0, func(p *kit.Pen, r kit.Rect) {
		if panel != nil {
			height := min(kit.HeightOf(panel, stage.PanelWidth), r.H)
			p.Draw(
				kit.Float("question", panel),
				kit.Rect{X: r.X + r.W - stage.PanelWidth, Y: r.Y, W: stage.PanelWidth, H: height},
			)
		}
		if notice != nil {
			const width, clearance = 460, 44
			height := kit.HeightOf(notice, width)
			p.Draw(
				kit.Float("notice", notice),
				kit.Rect{X: r.X + (r.W-width)/2, Y: r.Y + r.H - height - clearance, W: width, H: height},
			)
		}
	})
}

func bar(items ...kit.Node) kit.Node {
	ground := kit.Drawing(0, 0, func(p *kit.Pen, r kit.Rect) { p.Fill(r, kit.Panel, 0) })
	return kit.Stack(ground, kit.Row(items...).Gap(kit.Gutter).Pad(kit.Gutter, 0)).Height(barHeight)
}

func (s *Shell) topBar() kit.Node {
	campaign := s.World().Campaign
	switcher := kit.Row(
		kit.Text(campaign.Name+" · "+s.Say(s.System().Info().Name)).Bold(),
		kit.Wide(14, kit.Text("▼").Size(11)),
	)
	strip := kit.Row()
	for _, tab := range tabs {
		strip.Add(kit.Tab(s.T("tab-"+string(tab)), s.Place.Tab == tab, func() {
			s.Go(tab)
		}).Height(barHeight).Width(112))
	}
	return bar(
		kit.Row(switcher.Gap(6).Pad(6, 4).Tap(s.offerCampaigns)).Share(1), strip.Width(112*float32(len(tabs))),
		kit.Row(kit.Spring(), kit.Quiet(s.clock(), func() {
			s.Go(stage.Session)
		}), kit.Quiet(s.T("players-screen"), s.players.Open)).Share(1),
	)
}

func (s *Shell) clock() string {
	current := s.World().Campaign.Session
	switch {
	case current.Running():
		minutes := max(int(s.Shelf.Now().Sub(current.Began).Minutes()), 0)
		return s.T("session-number", current.Number) + fmt.Sprintf(" · %d:%02d", minutes/60, minutes%60)
	case current.Number > 0:
		return s.T("session-ended", current.Number)
	}
	return s.T("no-session")
}

func (s *Shell) bottomBar() kit.Node {
	undo, redo := s.Desk.History()
	button := kit.Quiet(s.T("nothing-to-undo"), nil)
	if !undo.IsZero() {
		button = kit.Button(s.T("undo-named", undo), s.Undo)
	}
	return bar(
		s.diceField().Share(5),
		kit.Glyph("?", func() {
			s.ShowRule(s.System().Info().DiceRule)
		}).Hint(s.T("dice-notation")),
		kit.Row(
			s.Reminder(),
			kit.Spring(),
			kit.If(!redo.IsZero(), kit.Quiet(s.T("redo"), s.Redo).Hint(s.T("redo-named", redo))),
		).Share(
			2,
		),
		button.Share(4),
	)
}

func (s *Shell) toggleCover() {
	s.Flush()
	s.CloseAll()
	s.covered = !s.covered
	if !s.covered {
		s.FocusQuestion()
	}
}
