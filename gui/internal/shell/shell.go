// Package shell is the window's frame: its menus, the campaign switcher, the
// tabs, the dice bar and Undo.
package shell

import (
	"io"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/dialogs/backups"
	"takuban/gui/internal/dialogs/importer"
	"takuban/gui/internal/dialogs/phonetable"
	"takuban/gui/internal/dialogs/tables"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/players"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/nav"
	"takuban/gui/internal/ui/question"
	"takuban/gui/internal/ui/shared"
)

var minWindowSize = fyne.NewSize(1024, 600)

// Config is what a shell is made from.
type Config struct {
	Window fyne.Window
	Timing kit.Timing
	Shelf  *desk.Shelf
	// Lang overrides the saved language, and SystemLang serves if none is saved.
	Lang, SystemLang text.Lang
	// Open is the campaign to show. If it is nil, the last one used is.
	Open *desk.Desk
	// Import reads another tool's file.
	Import          func(io.Reader) (domain.Imported, error)
	ReadSpreadsheet shared.SpreadsheetReader
	ReadTables      func(io.Reader) ([]domain.WrittenTable, error)
	ReadScenario    func(path string) (domain.ScenarioFile, error)
	Exporter        desk.Exporter
}

// Shell is the window's content.
type Shell struct {
	*shared.Parts
	Backups *backups.Manager
	Phones  *phonetable.Manager

	screens       map[nav.Tab]screen
	playersWindow *players.Window
	playersHost   *playersHost
	diceBar       diceBar
	// covered is set while the window is hidden from the players.
	covered bool
	// drawnTab is the tab that was drawn last.
	drawnTab nav.Tab
	closing  bool
	// saved are the settings as they were last stored.
	saved settings
}

// newShell fills the window, as it was left the last time.
func newShell(start *startup) *Shell {
	s := &Shell{Parts: shared.New(&ui.Context{Window: start.Window, Shelf: start.Shelf})}
	start.Timing.Panics = s.panicHandler()
	s.Root = kit.NewRoot(start.Window, start.Timing, minWindowSize, s.view)
	s.OnKey = s.handleGlobalKey
	s.Guard = s.guardRow
	s.OnPasteTooLong = func() { s.Notices.Fail(text.Fail("gui.paste-too-long", kit.LongestPaste/1000)) }
	s.Exporter = start.Exporter
	s.ReadSpreadsheet = start.ReadSpreadsheet
	s.Tables = tables.New(s.Parts, start.ReadTables)
	s.ReadScenario = start.ReadScenario
	s.Importer = importer.New(s.Parts, start.Import, s.showCampaign)
	s.Backups = backups.New(s.Parts, s.reopenStore)
	s.Notices.Remedy = s.Backups.Remedy
	s.Phones = phonetable.New(s.Parts)
	s.PlayersPhones = s.Phones
	s.OnDrawn = s.Phones.Refresh
	s.Questions.HasPhones = s.Phones.IsOpen
	s.Questions.Exclude(s.isAskedInline)
	s.diceBar = diceBar{Parts: s.Parts}
	s.playersHost = &playersHost{parts: s.Parts}
	s.playersWindow = players.New(s.playersHost)

	s.Handle(func() {
		s.restoreWindow(start)
		s.listenForInput()
		s.Show()
	})
	s.markStarted()
	s.Questions.TakeFocus()
	s.redrawEveryMinute()
	return s
}

// redrawEveryMinute keeps the session's clock going.
func (s *Shell) redrawEveryMinute() {
	s.After(time.Minute, func() {
		s.Redraw()
		s.redrawEveryMinute()
	})
}

func (s *Shell) view() kit.Node {
	if s.Busy {
		return s.Tasks.BusyView()
	}
	s.playersWindow.Refresh(s.Revision)
	s.Phones.FollowCampaign()
	if s.covered {
		return kit.EmptyState(s.T("covered")).Fill(kit.Background).Tap(s.toggleCover)
	}
	if s.Desk == nil {
		return kit.Stack(s.welcome(), floatOverScreen(nil, s.Notices.ViewWithoutEvents()))
	}

	if listener, ok := s.currentScreen().(showListener); ok && s.drawnTab != s.Nav.Tab {
		listener.OnShow()
	}
	s.drawnTab = s.Nav.Tab
	body := s.guardedScreen()
	s.saveSettings()
	s.Backups.BackUpIfSessionEnded()

	current := s.currentTab()
	var panel kit.Node
	if !current.placesQuestion {
		panel = s.Questions.View()
	}
	notice := s.Notices.View
	if current.showsResults {
		notice = s.Notices.ViewWithoutEvents
	}
	middle := kit.Stack(body, floatOverScreen(panel, notice())).Pad(kit.Gutter, kit.Gutter)
	return kit.Col(s.topBar(), middle.Share(1), s.Phones.Strip(), s.bottomBar())
}

// floatOverScreen puts the question panel at the top right, and the notice at
// the bottom. Either may be nil.
func floatOverScreen(panel, notice kit.Node) kit.Node {
	const noticeWidth, noticeMargin = 460, 44
	return kit.Drawing(0, 0, func(p *kit.Painter, r kit.Rect) {
		if panel != nil {
			const width = question.PanelWidth
			height := min(kit.HeightOf(panel, width), r.H)
			p.Draw(kit.Float("question", panel), kit.Rect{X: r.X + r.W - width, Y: r.Y, W: width, H: height})
		}
		if notice != nil {
			height := kit.HeightOf(notice, noticeWidth)
			left := r.X + (r.W-noticeWidth)/2
			top := r.Y + r.H - height - noticeMargin
			p.Draw(kit.Float("notice", notice), kit.Rect{X: left, Y: top, W: noticeWidth, H: height})
		}
	})
}

// showsCampaign reports whether a campaign is open, and neither covered nor busy.
func (s *Shell) showsCampaign() bool { return s.Desk != nil && !s.covered && !s.Busy }

// toggleCover hides everything in the window, or shows it again.
func (s *Shell) toggleCover() {
	s.Flush()
	s.CloseAllPopups()
	s.covered = !s.covered
	if !s.covered {
		s.Questions.TakeFocus()
	}
}

// quit closes the window, unless that would lose text that could not be saved.
func (s *Shell) quit() {
	if s.Busy {
		return
	}
	s.InputMethod.Finish()
	s.Flush()
	s.Typing.Retry()
	if len(s.Typing.Unsaved()) > 0 {
		s.Handle(s.showUnsaved)
		return
	}
	s.quitAnyway()
}

func (s *Shell) quitAnyway() {
	s.SaveBeforeClosing()
	s.Window.Close()
}

// showUnsaved offers ways to keep the text that waits for the disk.
func (s *Shell) showUnsaved() {
	copyAll := func() { fyne.CurrentApp().Clipboard().SetContent(strings.Join(s.Typing.Unsaved(), "\n\n")) }
	view := func() kit.Node {
		buttons := kit.Row(
			kit.Button(s.T("unsaved-copy"), copyAll),
			kit.Button(s.T("unsaved-quit"), s.quitAnyway),
			kit.Spacer(),
			kit.Primary(s.T("ok"), s.ClosePopup),
		)
		help := kit.Text(s.T("unsaved-help")).Size(13).Wrap()
		return kit.Col(kit.Heading(s.T("unsaved")), help, buttons.Gap(6)).Gap(8)
	}
	s.OpenPopup(kit.Popup{Width: 480, Centred: true, View: view})
}

// SaveTyping stores what is being typed.
func (s *Shell) SaveTyping() {
	s.InputMethod.Finish()
	s.Flush()
	s.Typing.CopyNow()
}

// SaveBeforeClosing stores what is being typed, and the window's settings.
func (s *Shell) SaveBeforeClosing() {
	s.closing = true
	s.Phones.Stop()
	s.SaveTyping()
	s.saveSettings()
	s.markStarted()
}
