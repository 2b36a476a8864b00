package shell

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"takuban/domain/font"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const smallestZoom, largestZoom, zoomStep = 0.8, 1.6, 0.1

func key(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

func (s *Shell) item(label string, shortcut fyne.Shortcut, do func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		s.Handle(func() {
			s.Flush()
			do()
		})
	}}
}

// inCampaign makes a handler do nothing while no campaign is on show.
func (s *Shell) inCampaign(do func()) func() {
	return func() {
		if s.Desk != nil && !s.covered {
			s.CloseAll()
			do()
		}
	}
}

func (s *Shell) menus() *fyne.MainMenu {
	quit := s.item(s.T("quit"), key(fyne.KeyQ), s.quit)
	quit.IsQuit = true
	// Undo must see the typing that is not yet stored, so it does not flush.
	undo := &fyne.MenuItem{Label: s.T("undo"), Shortcut: &fyne.ShortcutUndo{}, Action: func() { s.Handle(s.undo) }}
	return fyne.NewMainMenu(
		fyne.NewMenu(s.T("menu-file"),
			s.item(s.T("new-character"), key(fyne.KeyN), s.inCampaign(func() { s.roster.OfferNew() })),
			s.item(s.T("import-title"), key(fyne.KeyO), func() { s.Importer.Offer() }),
			s.exportMenu(), s.item(s.T("outlet.print-menu"), key(fyne.KeyP), s.inCampaign(s.print)),
			fyne.NewMenuItemSeparator(),
			s.item(s.T("new-campaign"), nil, s.offerNewCampaign),
			s.item(s.T("switch-campaign"), nil, s.offerCampaigns),
			s.item(s.T("backups.menu"), nil, s.Backups.Show),
			fyne.NewMenuItemSeparator(), quit),
		fyne.NewMenu(s.T("menu-edit"),
			undo, s.item(s.T("redo"), &fyne.ShortcutRedo{}, s.inCampaign(s.Redo)),
			fyne.NewMenuItemSeparator(),
			s.item(s.T("search"), key(fyne.KeyF), s.inCampaign(s.search)),
			s.item(s.T("any-control"), key(fyne.KeyK), func() {
				s.Find(s.T("any-control-hint"), s.Controls(s.T("secondary")))
			}),
			s.item(s.T("dice-bar"), key(fyne.KeyD), s.inCampaign(func() { s.Focus(diceKey) })),
			s.item(s.T("go-to-question"), key(fyne.KeyG), s.inCampaign(s.Recall))),
		fyne.NewMenu(s.T("menu-view"), s.viewItems()...),
		fyne.NewMenu(s.T("menu-help"),
			s.item(s.T("keys"), nil, func() { s.showText(s.T("keys"), s.T("keys-text")) }),
			s.item(s.T("about"), nil, func() { s.showText(s.T("app"), s.T("about-text")+"\n\n"+font.Licence) })),
	)
}

func (s *Shell) viewItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for i, tab := range tabs {
		items = append(
			items,
			s.item(s.T("tab-"+string(tab)), key(fyne.KeyName(strconv.Itoa(i+1))), s.inCampaign(func() {
				s.Go(tab)
			})),
		)
	}
	zoom := func(by float32) func() {
		return func() { s.setLook(kit.Look{Light: s.Look().Light, Zoom: s.Look().Zoom + by}) }
	}
	return append(items,
		fyne.NewMenuItemSeparator(),
		s.item(s.T("players-screen"), key(fyne.KeyL), s.inCampaign(s.players.Open)),
		s.item(s.T("cover"), nil, s.toggleCover),
		s.item(s.T("switch-theme"), nil, func() { s.setLook(kit.Look{Light: !s.Look().Light, Zoom: s.Look().Zoom}) }),
		s.item(s.T("larger-text"), key(fyne.KeyEqual), zoom(zoomStep)),
		s.item(s.T("smaller-text"), key(fyne.KeyMinus), zoom(-zoomStep)),
		s.item(s.T("normal-text"), key(fyne.Key0), func() { s.setLook(kit.Look{Light: s.Look().Light, Zoom: 1}) }),
		fyne.NewMenuItemSeparator(),
		s.item("日本語", nil, func() { s.setLanguage(text.Japanese) }),
		s.item("English", nil, func() { s.setLanguage(text.English) }),
	)
}

// undo goes to a field whose text is no step, such as the dice bar's, while it
// holds any; otherwise to the campaign.
func (s *Shell) undo() {
	if field, ok := s.Window.Canvas().Focused().(*kit.Input); ok && field.Passing() && field.Text != "" {
		field.Undo()
	} else if s.Desk != nil && !s.covered {
		s.Undo()
	}
}

func (s *Shell) search() {
	if _, ok := s.screen().(searcher); !ok {
		s.Go(stage.Journal)
	}
	if found, ok := s.screen().(searcher); ok {
		found.Search()
	}
}

func (s *Shell) showText(title, body string) {
	s.Open(kit.Popup{Width: 640, Centred: true, View: func() kit.Node {
		return kit.Scroll("text", kit.Col(kit.Heading(title), kit.Text(body).Size(13).Wrap()).Gap(8))
	}})
}
