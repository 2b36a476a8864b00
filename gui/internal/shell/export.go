package shell

import (
	"fyne.io/fyne/v2"

	"takuban/domain/desk"
	"takuban/gui/internal/dialogs/export"
	"takuban/gui/internal/ui/nav"
)

func (s *Shell) exportMenu() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for _, format := range desk.Formats() {
		startsGroup := format == desk.CCFOLIA || format == desk.Takuban
		if startsGroup {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		offer := func() { export.Offer(s.Parts, format) }
		menu.Items = append(menu.Items, s.campaignMenuItem(s.Say(export.FormatName(format))+"…", nil, offer))
	}
	return &fyne.MenuItem{Label: s.T("export.menu"), ChildMenu: menu}
}

// offerPrintout offers the printout that goes with the screen on show.
func (s *Shell) offerPrintout() {
	switch s.Nav.Tab {
	case nav.Characters:
		if who := s.World().Character(s.Nav.Character); who != nil && !who.Draft {
			export.PrintCharacter(s.Parts, who)
		} else {
			export.Offer(s.Parts, desk.Sheets)
		}
	case nav.Combat:
		export.Offer(s.Parts, desk.Cards)
	case nav.Rules:
		export.Offer(s.Parts, desk.HouseRules)
	default:
		export.Offer(s.Parts, desk.Summary)
	}
}
