// Package roster is the Characters screen: the list of everyone in the campaign,
// beside the sheet or the creation of whoever is chosen.
package roster

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/creation"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/muster"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/sheet"
	"takuban/gui/internal/stage"
)

const (
	listWidth, rowHeight = 226, 42

	searchKey = "roster-search"
)

// Screen is the Characters screen.
type Screen struct {
	*stage.Stage
	sheet   *sheet.Sheet
	query   string
	archive bool
	rows    stage.Cached[[]row]
}

// row is a character, or else the title of a group.
type row struct {
	who   *domain.Character
	group group
	count int
}

type group int

const (
	players group = iota
	others
	templates
	archived
)

func groupOf(c *domain.Character) group {
	switch {
	case c.Archived:
		return archived
	case c.Role == domain.PlayerCharacter:
		return players
	case c.Role == domain.Template:
		return templates
	}
	return others
}

// New makes the screen.
func New(s *stage.Stage) *Screen { return &Screen{Stage: s, sheet: sheet.New(s)} }

// Search puts the cursor in the search field.
func (s *Screen) Search() { s.Focus(searchKey) }

// DropImage makes a picture the portrait of whoever is shown.
func (s *Screen) DropImage(file stage.File) {
	if who := s.World().Character(s.Place.Character); who != nil {
		s.StoreImage(file, func(hash string) { s.Do(who.Field(domain.CharacterPortrait).Set.With(hash)) })
	}
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	rows := s.rows.Get(s.Stage, s.query+domain.Switch(s.archive), s.list)
	who := s.World().Character(s.Place.Character)
	if at := slices.IndexFunc(rows, func(r row) bool { return r.who != nil }); who == nil && at >= 0 {
		who = rows[at].who
		s.Place.Character = who.ID
		s.Place.Page = 0
	}
	var main kit.Node
	switch {
	case who == nil:
		main = kit.Card(
			kit.Grow(kit.Hollow(s.T("no-characters"), kit.Primary(s.T("new-character"), s.OfferNew), s.importButton())),
		)
	case who.Draft:
		main = creation.View(s.Stage, who)
	default:
		main = s.sheet.View(who)
	}
	list := kit.List("roster", len(rows), rowHeight, func(i int) kit.Node { return s.row(rows[i]) })
	if len(rows) == 0 && s.query != "" {
		list = kit.Hollow(s.T("no-match"))
	}
	return kit.Row(kit.Card(
		kit.Entry{Key: searchKey, Value: s.query, Hint: s.T("roster-search"), Change: func(q string) { s.query = q }},
		kit.Grow(list),
		kit.Button(s.T("house.instant"), s.offerInstant),
		kit.Row(kit.Primary(s.T("new"), s.OfferNew).Share(1), s.importButton().Share(1)).Gap(6),
	).Pad(6, 8).Width(listWidth), kit.Grow(main)).Stretch().Gap(kit.Gutter)
}

func (s *Screen) importButton() *kit.Box {
	return kit.Button(s.T("import"), s.Importer.Offer)
}

func (s *Screen) list() []row {
	// A foe that was made for one encounter is listed only when looked for.
	found := s.World().Characters(func(c *domain.Character) bool { return c.Encounter == "" || s.query != "" })
	if s.query != "" {
		found = kit.Search(s.query, found, func(c *domain.Character) []string {
			return append([]string{c.Name, c.Reading, c.Player}, c.Tags...)
		})
	}
	var groups [archived + 1][]row
	for _, c := range found {
		groups[groupOf(c)] = append(groups[groupOf(c)], row{who: c})
	}
	var rows []row
	for g, members := range groups {
		if len(members) > 0 {
			rows = append(rows, row{group: group(g), count: len(members)})
		}
		if group(g) != archived || s.archive || s.query != "" {
			rows = append(rows, members...)
		}
	}
	return rows
}

func (s *Screen) row(r row) kit.Node {
	if r.who == nil {
		title := []string{s.Say(s.System().Info().Players), s.T("group-others"), s.T("group-templates"), s.T("group-archived", r.count)}[r.group]
		box := kit.Col(kit.Spring(), kit.Caption(title)).Pad(6, 4)
		if r.group == archived {
			box.Tap(func() { s.archive = !s.archive })
		}
		return box
	}
	c := r.who
	about := s.System().Summary(s.World(), c).Calling
	if c.Draft {
		about = text.M("gui.draft")
	}
	for _, tag := range c.Tags {
		about = text.Dots(about, text.Of("#"+tag))
	}
	words := kit.Col(kit.Text(s.Say(c.Title())).Size(13).Bold(), kit.Note(s.Say(about)).Size(11).OrNothing())
	return kit.Row(s.Face(c).Disc(30), kit.Grow(words)).Gap(9).Pad(6, 0).Selected(c.ID == s.Place.Character).
		Tap(func() { s.ShowCharacter(c.ID) }).Second(func() { s.Menu(sheet.Chores(s.Stage, c)) })
}

// OfferNew lists the ways to make a character.
func (s *Screen) OfferNew() {
	offers := s.System().Offers(s.World())
	create := func(a domain.Action) {
		s.ActThen(a, func(r desk.Result) {
			s.query = ""
			if len(r.Made) > 0 {
				s.ShowCharacter(r.Made[0])
				creation.Turn(s.Stage, 0)
			}
		})
	}
	items := s.Items(slices.Concat(offers.Methods, []domain.Action{offers.QuickFoe}), create)
	items = append(items, kit.Item{Label: s.T("outlet.returning"), Pick: func() { outlet.OfferReturning(s.Stage) }})
	s.Menu(append(items, kit.Item{Label: s.T("house.instant") + "…", Pick: s.offerInstant}))
}

func (s *Screen) offerInstant() {
	call := muster.Call{Stage: s.Stage, Done: func(r desk.Result) {
		s.query = ""
		s.ShowCharacter(r.Made[0])
	}}
	call.Offer()
}
