// Package outlet is where things leave the window: printouts, other tools'
// files and Takuban's own. It also takes Takuban's own back in.
package outlet

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// The settings that are remembered.
const folderSetting, paperSetting = "export-folder", "export-paper"

// form is an export being set up.
type form struct {
	*stage.Stage
	request desk.Export
	// named are the characters that the form was opened for, if any.
	named []domain.ID
	// name is the file's. It follows the request until the GM types one.
	folder, name string
	typed        bool
	// replacing is the file that the GM has been warned is there already.
	replacing string
}

// Name is what a format is called.
func Name(s *stage.Stage, format desk.Format) string {
	return s.Say(text.M("export.name-" + string(format)))
}

// Offer opens the form for a format: for those characters, or else its usual ones.
func Offer(s *stage.Stage, format desk.Format, who ...domain.ID) {
	s.Flush()
	f := &form{Stage: s, request: s.Desk.Export(format, s.Printer), named: who}
	// Without its settings the form only starts from the defaults.
	f.folder, _ = s.Shelf.Store.Setting(folderSetting)
	if !isFolder(f.folder) {
		f.folder = usualFolder()
	}
	if paper, _ := s.Shelf.Store.Setting(paperSetting); paper == string(desk.Letter) {
		f.request.Paper = desk.Letter
	}
	f.setFormat(format)
	s.Dismiss()
	s.Open(kit.Popup{Width: 560, Centred: true, Focus: "submit", View: f.view})
}

// Print offers a sheet for a player's character, and a card for any other.
func Print(s *stage.Stage, who *domain.Character) {
	if who.Role == domain.PlayerCharacter {
		Offer(s, desk.Sheets, who.ID)
	} else {
		Offer(s, desk.Cards, who.ID)
	}
}

func (f *form) setFormat(format desk.Format) {
	f.request.Format = format
	f.request.Who = nil
	f.typed = false
	switch {
	case !format.Personal():
	case len(f.named) > 0:
		f.request.Who = slices.Clone(f.named)
	case format != desk.Takuban:
		for _, c := range f.request.Characters() {
			f.request.Who = append(f.request.Who, c.ID)
		}
	}
}

func (f *form) view() kit.Node {
	format := f.request.Format
	if !f.typed {
		f.name = f.Exporter.FileName(f.request)
	}
	chips := func(printed bool) kit.Node {
		return kit.Flow(kit.Each(desk.Formats(), func(other desk.Format) kit.Node {
			offered := other.Printed() == printed && (len(f.named) == 0 || other.Personal())
			return kit.If(offered, kit.Chip(Name(f.Stage, other), other == format, func() { f.setFormat(other) }))
		})...)
	}
	return kit.Scroll("export", kit.Col(
		kit.Heading(
			f.T("outlet.title"),
		),
		kit.Labelled(f.T("outlet.printouts"), chips(true)),
		kit.Labelled(f.T("outlet.files"), chips(false)),
		kit.Stack(kit.Text(f.T("outlet.about-"+string(format))).Size(13).Wrap()).Pad(10, 8).Fill(kit.Well),
		f.whom(),
		f.options(),
		f.place(),
		f.warning(),
		f.Problem(),
		f.buttons(),
	).Gap(9))
}

// whom chooses the characters.
func (f *form) whom() kit.Node {
	const mostTicks = 16
	who := &f.request.Who
	if !f.request.Format.Personal() {
		return nil
	}
	cast := f.request.World.Characters(func(c *domain.Character) bool {
		return !c.Draft && !c.Archived && c.Encounter == "" || slices.Contains(*who, c.ID)
	})
	if f.request.Format == desk.Takuban {
		return kit.Labelled(f.T("outlet.contents"), f.wholeOrOne(cast))
	}
	ticks := kit.Flow(kit.Each(cast, func(c *domain.Character) kit.Node {
		return kit.Tick(f.Say(c.Title()), slices.Contains(*who, c.ID), func(on bool) {
			*who = slices.DeleteFunc(*who, func(id domain.ID) bool { return id == c.ID })
			if on {
				*who = append(*who, c.ID)
			}
		})
	})...)
	if len(cast) <= mostTicks {
		return kit.Labelled(f.T("outlet.characters"), ticks)
	}
	none := kit.Quiet(f.T("outlet.none"), func() { *who = nil })
	return kit.Col(
		kit.Row(kit.Note(f.T("outlet.characters")), kit.Spring(), none),
		kit.Stack(kit.Scroll("cast", ticks)).Height(4*kit.LineHeight),
	)
}

func (f *form) wholeOrOne(cast []*domain.Character) kit.Node {
	who := &f.request.Who
	chosen := f.T("outlet.whole-campaign")
	items := []kit.Item{{Label: chosen, Chosen: len(*who) == 0, Pick: func() { *who = nil }}}
	for _, c := range cast {
		items = append(items, kit.Item{Label: f.Say(c.Title()), Chosen: slices.Contains(*who, c.ID), Pick: func() {
			*who = []domain.ID{c.ID}
		}})
	}
	if len(*who) > 0 {
		chosen = f.Name((*who)[0])
	}
	return kit.Choice("contents", chosen, func() { f.Menu(items) })
}

func (f *form) options() kit.Node {
	r := &f.request
	row := kit.Row().Gap(16)
	paper := func(label string, size desk.Paper) kit.Node {
		return kit.Chip(label, r.Paper == size, func() { r.Paper = size })
	}
	if r.Format.Printed() {
		row.Add(
			kit.Labelled(
				f.T("outlet.paper"),
				kit.Row(paper("A4", desk.A4), paper(f.T("outlet.letter"), desk.Letter)).Gap(6),
			),
		)
	}
	if latest := r.World.Campaign.Session.Number; latest > 1 && (r.Format == desk.Summary || r.Format == desk.Slips) {
		var items []kit.Item
		for n := latest; n > 0; n-- {
			items = append(
				items,
				kit.Item{
					Label:  f.T("session-number", n),
					Names:  []string{strconv.Itoa(n)},
					Chosen: n == r.Session,
					Pick: func() {
						r.Session = n
					},
				},
			)
		}
		row.Add(kit.Labelled(f.T("tab-session"), kit.Choice("session", f.T("session-number", r.Session), func() {
			f.Menu(items)
		})).Width(150))
	}
	if r.Format == desk.Journal {
		row.Add(kit.Tick(f.T("outlet.secrets"), r.Secrets, func(on bool) { r.Secrets = on }))
	}
	return kit.If(!row.Empty(), row)
}
