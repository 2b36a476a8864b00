// Package characters is the Characters screen: the list of everyone in the
// campaign, beside the sheet or the creation of whoever is chosen.
package characters

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/dialogs/importer"
	"takuban/gui/internal/dialogs/npcs"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/screens/characters/creation"
	"takuban/gui/internal/screens/characters/sheet"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/shared"
	"takuban/gui/internal/ui/userfile"
)

// Screen is the Characters screen.
type Screen struct {
	*shared.Parts
	sheet        *sheet.Sheet
	query        string
	showArchived bool
	rows         ui.Cached[[]listRow]
}

// New makes the screen.
func New(parts *shared.Parts) *Screen { return &Screen{Parts: parts, sheet: sheet.New(parts)} }

// Search puts the cursor in the search field.
func (s *Screen) Search() { s.Focus(searchKey) }

// DropImage makes a picture the portrait of whoever is shown.
func (s *Screen) DropImage(file userfile.File) {
	who := s.World().Character(s.Nav.Character)
	if who == nil {
		return
	}
	s.Images.Store(file, func(hash string) { s.Commands.Do(who.Field(domain.CharacterPortrait).Set.With(hash)) })
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	rows := s.rows.Get(s.Context, s.query+domain.Switch(s.showArchived), s.listRows)
	who := s.chosenOrFirst(rows)
	var detail kit.Node
	switch {
	case who == nil:
		detail = kit.EmptyCard(s.T("no-characters"), kit.Primary(s.T("new-character"), s.OfferNew), s.importButton())
	case who.Draft:
		detail = creation.View(s.Parts, who)
	default:
		detail = s.sheet.View(who)
	}
	return kit.Row(s.listCard(rows), kit.Grow(detail)).Stretch().Gap(kit.Gutter)
}

// chosenOrFirst returns the chosen character. If there is none it chooses the
// first in the list, and returns nil only if the list has nobody.
func (s *Screen) chosenOrFirst(rows []listRow) *domain.Character {
	if who := s.World().Character(s.Nav.Character); who != nil {
		return who
	}
	for _, row := range rows {
		if row.who != nil {
			s.Nav.Character = row.who.ID
			s.Nav.Page = 0
			return row.who
		}
	}
	return nil
}

func (s *Screen) importButton() *kit.Box {
	return kit.Button(s.T("import"), s.Importer.OfferCharacters)
}

// OfferNew lists the ways to make a character.
func (s *Screen) OfferNew() {
	offers := s.System().Offers(s.World())
	items := s.Actions.Items(slices.Concat(offers.Methods, []domain.Action{offers.QuickFoe}), s.create)
	items = append(items,
		kit.Item{Label: s.T("export.returning"), Pick: func() { importer.OfferFromOtherCampaigns(s.Parts) }},
		kit.Item{Label: s.T("house.instant") + "…", Pick: s.offerNPCs},
	)
	s.OpenMenu(items)
}

// create starts one of the ways to make a character, and then shows the character.
func (s *Screen) create(method domain.Action) {
	s.Actions.StartThen(method, func(result desk.Result) {
		s.query = ""
		if len(result.Made) > 0 {
			s.Nav.ShowCharacter(result.Made[0])
			creation.ShowStage(s.Parts, 0)
		}
	})
}

func (s *Screen) offerNPCs() {
	showFirst := func(result desk.Result) {
		s.query = ""
		s.Nav.ShowCharacter(result.Made[0])
	}
	npcs.NewMaker(s.Parts, "", showFirst).OpenDialog()
}
