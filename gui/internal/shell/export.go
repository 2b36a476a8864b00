package shell

import (
	"fyne.io/fyne/v2"

	"takuban/domain/desk"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

func (s *Shell) exportMenu() *fyne.MenuItem {
	menu := fyne.NewMenu("")
	for _, format := range desk.Formats() {
		if format == desk.CCFOLIA || format == desk.Takuban {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, s.item(outlet.Name(s.Stage, format)+"…", nil, s.inCampaign(func() {
			outlet.Offer(s.Stage, format)
		})))
	}
	return &fyne.MenuItem{Label: s.T("outlet.menu"), ChildMenu: menu}
}

// print offers the printout that goes with the screen on show.
func (s *Shell) print() {
	who := s.World().Character(s.Place.Character)
	tab := s.Place.Tab
	switch {
	case tab == stage.Characters && who != nil && !who.Draft:
		outlet.Print(s.Stage, who)
	case tab == stage.Characters:
		outlet.Offer(s.Stage, desk.Sheets)
	case tab == stage.Combat:
		outlet.Offer(s.Stage, desk.Cards)
	case tab == stage.Rules:
		outlet.Offer(s.Stage, desk.HouseRules)
	default:
		outlet.Offer(s.Stage, desk.Summary)
	}
}
