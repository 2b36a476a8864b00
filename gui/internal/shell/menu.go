package shell

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"takuban/domain/font"
	"takuban/domain/text"
	"takuban/gui/internal/ime"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/nav"
)

// ctrl returns the shortcut of a key with Ctrl, or on a Mac with Command.
func ctrl(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

// menuItem makes an item that stores what is being typed, and then calls do.
func (s *Shell) menuItem(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	action := func() {
		if s.Busy {
			return
		}
		s.InputMethod.Finish()
		s.Handle(func() {
			s.Flush()
			do()
		})
	}
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: action}
}

// campaignMenuItem is menuItem for something that needs a campaign on show. It
// closes any pop-ups first.
func (s *Shell) campaignMenuItem(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	return s.menuItem(label, shortcut, func() {
		if s.showsCampaign() {
			s.CloseAllPopups()
			do()
		}
	})
}

func (s *Shell) mainMenu() *fyne.MainMenu {
	return fyne.NewMainMenu(s.fileMenu(), s.editMenu(), s.viewMenu(), s.helpMenu())
}

func (s *Shell) fileMenu() *fyne.Menu {
	quit := s.menuItem(s.T("quit"), ctrl(fyne.KeyQ), s.quit)
	quit.IsQuit = true
	return fyne.NewMenu(s.T("menu-file"),
		s.campaignMenuItem(s.T("new-character"), ctrl(fyne.KeyN), s.offerNewCharacter),
		s.menuItem(s.T("import-title"), ctrl(fyne.KeyO), s.Importer.OfferCharacters),
		s.campaignMenuItem(s.T("story.add"), nil, s.offerNewScenario),
		s.exportMenu(),
		s.campaignMenuItem(s.T("export.print-menu"), ctrl(fyne.KeyP), s.offerPrintout),
		fyne.NewMenuItemSeparator(),
		s.menuItem(s.T("new-campaign"), nil, s.offerNewCampaign),
		s.menuItem(s.T("switch-campaign"), nil, s.offerCampaigns),
		s.menuItem(s.T("backups.menu"), nil, s.Backups.ShowList),
		fyne.NewMenuItemSeparator(),
		quit,
	)
}

func (s *Shell) editMenu() *fyne.Menu {
	// Undo must see the typing that is not yet stored, so it is no menuItem.
	undo := &fyne.MenuItem{Label: s.T("undo"), Shortcut: &fyne.ShortcutUndo{}, Action: func() { s.Handle(s.undo) }}
	return fyne.NewMenu(s.T("menu-edit"),
		undo,
		s.campaignMenuItem(s.T("redo"), &fyne.ShortcutRedo{}, s.Commands.Redo),
		fyne.NewMenuItemSeparator(),
		s.campaignMenuItem(s.T("search"), ctrl(fyne.KeyF), s.search),
		s.menuItem(s.T("any-control"), ctrl(fyne.KeyK), s.searchControls),
		s.campaignMenuItem(s.T("dice-bar"), ctrl(fyne.KeyD), s.diceBar.takeFocus),
		s.campaignMenuItem(s.T("go-to-question"), ctrl(fyne.KeyG), s.Questions.ShowPostponed),
	)
}

func (s *Shell) viewMenu() *fyne.Menu {
	var items []*fyne.MenuItem
	for i, t := range tabs {
		digit := fyne.KeyName(strconv.Itoa(i + 1))
		items = append(items, s.campaignMenuItem(s.tabTitle(t), ctrl(digit), func() { s.Nav.Go(t.id) }))
	}
	items = append(items,
		fyne.NewMenuItemSeparator(),
		s.campaignMenuItem(s.T("players-screen"), ctrl(fyne.KeyL), s.playersWindow.Open),
		s.campaignMenuItem(s.T("phones.menu"), nil, s.Phones.Offer),
		s.menuItem(s.T("cover"), ctrl(fyne.KeyB), s.toggleCover),
		s.menuItem(s.T("switch-theme"), nil, s.toggleLightTheme),
		s.menuItem(s.T("larger-text"), ctrl(fyne.KeyEqual), func() { s.setZoom(s.Theme().Zoom + zoomStep) }),
		s.menuItem(s.T("smaller-text"), ctrl(fyne.KeyMinus), func() { s.setZoom(s.Theme().Zoom - zoomStep) }),
		s.menuItem(s.T("normal-text"), ctrl(fyne.Key0), func() { s.setZoom(1) }),
		fyne.NewMenuItemSeparator(),
		s.menuItem("日本語", nil, func() { s.setLanguage(text.Japanese) }),
		s.menuItem("English", nil, func() { s.setLanguage(text.English) }),
	)
	if ime.Supported {
		steering := s.menuItem(s.T("steer-ime"), nil, s.toggleInputMethod)
		steering.Checked = !s.InputMethod.Unsteered
		items = append(items, fyne.NewMenuItemSeparator(), steering)
	}
	return fyne.NewMenu(s.T("menu-view"), items...)
}

func (s *Shell) helpMenu() *fyne.Menu {
	return fyne.NewMenu(s.T("menu-help"),
		s.menuItem(s.T("keys"), nil, func() { s.showText(s.T("keys"), s.T("keys-text")) }),
		s.menuItem(s.T("about"), nil, func() { s.showText(s.T("app"), s.T("about-text")+"\n\n"+font.Licence) }),
	)
}

// undo takes back typing in a field that stores nothing, such as the dice bar,
// while it holds any. Otherwise it takes back the campaign's latest step.
func (s *Shell) undo() {
	field, isField := s.Window.Canvas().Focused().(*kit.Input)
	if isField && field.IsTransient() && field.Text != "" {
		field.Undo()
	} else if s.showsCampaign() {
		s.Commands.Undo()
	}
}

// search goes to the screen's search field, or to the journal's if it has none.
func (s *Shell) search() {
	if _, ok := s.currentScreen().(searcher); !ok {
		s.Nav.Go(nav.Journal)
	}
	if searchable, ok := s.currentScreen().(searcher); ok {
		searchable.Search()
	}
}

// searchControls lets any button or field be reached by typing its name.
func (s *Shell) searchControls() {
	s.OpenSearch(s.T("any-control-hint"), s.Controls(s.T("secondary")))
}

func (s *Shell) showText(title, body string) {
	view := func() kit.Node {
		return kit.Scroll("text", kit.Col(kit.Heading(title), kit.Text(body).Size(13).Wrap()).Gap(8))
	}
	s.OpenPopup(kit.Popup{Width: 640, Centred: true, View: view})
}
