// Package sheet shows a finished character.
package sheet

import (
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ledger"
	"takuban/gui/internal/muster"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

const gaugeWidth = 164

// Sheet draws characters' sheets.
type Sheet struct {
	*stage.Stage
	ledger ledger.Ledger
	// editing is whose numbers are shown as fields.
	editing domain.ID
	cache   stage.Cached[described]
}

type described struct {
	card  domain.Card
	pages []domain.Page
}

// New makes a sheet.
func New(s *stage.Stage) *Sheet { return &Sheet{Stage: s, ledger: ledger.Ledger{Stage: s}} }

// View describes a character's sheet.
func (s *Sheet) View(who *domain.Character) kit.Node {
	d := s.cache.Get(s.Stage, string(who.ID), func() described {
		return described{s.System().Card(s.World(), who), s.System().Pages(s.World(), who)}
	})
	editing := s.editing == who.ID
	at := min(s.Place.Page, len(d.pages))
	tiles := kit.Row().Gap(6)
	for _, v := range slices.Concat(d.card.Characteristics, d.card.Derived) {
		tiles.Add(s.Tile(v, editing).Share(1))
	}
	page := s.history
	if at < len(d.pages) {
		page = func(*domain.Character) kit.Node { return s.Page(fmt.Sprint("page/", at), d.pages[at], editing) }
	}
	return kit.Col(s.header(who, d.card.Summary), tiles, s.tabs(who, d, at), kit.Grow(page(who))).Gap(6)
}

func (s *Sheet) header(who *domain.Character, summary domain.Summary) kit.Node {
	details := func() { s.showDetails(who.ID) }
	name := kit.Row(kit.Text(s.Say(who.Title())).Size(22).Bold(), kit.Note(who.Reading).OrNothing(),
		kit.If(who.Archived, kit.Badge(s.Say(text.M("character.archived")), kit.Raised))).Gap(10)
	about := text.Dots(summary.Calling, summary.Facts)
	if who.Player != "" {
		about = text.Dots(about, text.M("gui.played-by", who.Player))
	}
	words := kit.Col(
		kit.Col(name, kit.Text(s.Say(about)).Size(13).Ink(kit.Muted)).Tap(details),
		kit.If(len(summary.Conditions) > 0, kit.Flow(s.Conditions(summary.Conditions)...).Gap(4)),
	).Gap(3)
	row := kit.Row(kit.Stack(s.Face(who).Tile(68, 8)).Width(68).Tap(details), kit.Grow(words)).Gap(12)
	for _, g := range summary.Gauges {
		top := kit.Row(kit.Note(s.Say(g.Label)), kit.Spring(), kit.Text(s.Amount(g, " ")).Size(19).Bold()).Gap(4)
		gauge := kit.Col(top, stage.Bar(g, 7), kit.Note(s.Say(g.Note)).Size(11)).Gap(2).Pad(2, 0)
		row.Add(s.LiveGauge(gauge, g).Width(min(gaugeWidth, 3.2*gaugeWidth/float32(len(summary.Gauges)))))
	}
	return row.Fill(kit.Panel).Pad(12, 8)
}

func (s *Sheet) tabs(who *domain.Character, d described, at int) kit.Node {
	row := kit.Row().Gap(4)
	for i, page := range append(slices.Clip(d.pages), domain.Page{Title: text.M("gui.history")}) {
		row.Add(kit.Tab(s.Say(page.Title), i == at, func() { s.Place.Page = i }))
	}
	edit := kit.Button(s.T("edit"), func() { s.editing = who.ID })
	if s.editing == who.ID {
		edit = kit.Primary(s.T("done"), func() { s.editing = "" })
	}
	return row.Add(
		kit.Spring(),
		kit.Button(s.T("actions")+" ▾", func() { s.Menu(s.Items(d.card.Actions, s.Act)) }), edit.Width(76),
		kit.Button(s.T("outlet.print"), func() { outlet.Print(s.Stage, who) }),
		kit.Glyph("⋯", func() {
			s.Menu(append([]kit.Item{{Label: s.T("details"), Pick: func() {
				s.showDetails(who.ID)
			}}}, Chores(s.Stage, who)...))
		}).Hint(s.T("more")),
	)
}

func (s *Sheet) history(who *domain.Character) kit.Node {
	return kit.Row(
		kit.Card(kit.Caption(s.T("ledger")), kit.Grow(s.ledger.List(who.ID))).Share(1),
		kit.Card(kit.Caption(s.T("over-the-campaign", who.Title())), kit.Grow(s.ledger.Chart(who.ID))).Share(1),
	).Stretch().Gap(kit.Gutter)
}

// showDetails opens what characters of every system have.
func (s *Sheet) showDetails(id domain.ID) {
	s.Dismiss()
	s.Open(kit.Popup{Width: 560, View: func() kit.Node {
		who := s.World().Character(id)
		if who == nil {
			return nil
		}
		column := func(items ...string) kit.Node {
			fields := make([]domain.Field, len(items))
			for i, item := range items {
				fields[i] = who.Field(item)
			}
			return kit.Grow(s.Fields(fields...))
		}
		return kit.Col(kit.Row(
			column(domain.CharacterName, domain.CharacterReading, domain.CharacterPlayer, domain.CharacterTags),
			column(domain.CharacterRole, domain.CharacterDice, domain.CharacterPresent, domain.CharacterPortrait),
		).Top().Gap(16), s.Problem(), kit.Row(kit.Spring(), kit.Primary(s.T("done"), s.Close))).Gap(8)
	}})
}

// Chores are the things to do with a character as a whole.
func Chores(s *stage.Stage, who *domain.Character) []kit.Item {
	command := func(verb domain.Verb) domain.Command { return domain.Command{Verb: verb, Who: []domain.ID{who.ID}} }
	archive := s.T("archive")
	if who.Archived {
		archive = s.T("restore")
	}
	return []kit.Item{
		{Label: s.T("duplicate"), Pick: func() {
			s.Then(command(domain.DuplicateCharacter), func(r desk.Result) { s.ShowCharacter(r.Made[0]) })
		}},
		{Label: s.T("house.save-template") + "…", Dim: who.Draft, Pick: func() { muster.Keep(s, who) }},
		{Label: s.T("outlet.export"), Pick: func() { outlet.Offer(s, desk.CCFOLIA, who.ID) }},
		{Label: s.T("outlet.time-away"), Pick: func() { s.Act(who.TimeAwayAction()) }},
		{Label: archive, Pick: s.Sending(who.Field(domain.CharacterArchived).Set.With(domain.Switch(!who.Archived)))},
		{Label: s.T("delete"), Pick: s.Sending(command(domain.DeleteCharacter))},
	}
}
