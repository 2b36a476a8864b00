// Package creation shows the making of a draft character, stage by stage.
package creation

import (
	"fmt"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// Turn shows a stage of the chosen character's making, with the cursor in its
// first field.
func Turn(s *stage.Stage, page int) {
	s.Place.Page = page
	if !s.FocusQuestion() {
		s.Focus(pageKey(s) + "/0")
	}
}

func pageKey(s *stage.Stage) string { return fmt.Sprint("stage/", s.Place.Character, s.Place.Page) }

// View describes a draft's present stage.
func View(s *stage.Stage, who *domain.Character) kit.Node {
	making := s.System().Creation(s.World(), who)
	at := min(s.Place.Page, len(making.Stages)-1)
	page := making.Stages[at]

	tabs := kit.Row()
	for i, other := range making.Stages {
		tabs.Add(kit.Tab(fmt.Sprint(i+1, "  ", s.Say(other.Title)), i == at, func() { Turn(s, i) }))
	}
	title := kit.Row(
		s.Face(who).Disc(28),
		kit.Heading(s.Say(who.Title())),
		kit.Badge(s.T("draft"), kit.DimAccent),
		kit.Spring(),
		kit.Note(
			s.T("draft-kept"),
		),
		kit.Quiet(
			s.T("discard-draft"),
			s.Sending(domain.Command{Verb: domain.DeleteCharacter, Who: []domain.ID{who.ID}}),
		),
	).Gap(8)
	guide := kit.Row(kit.Grow(kit.Note(s.Say(page.Help)).Lines(3))).Add(kit.Each(page.Budgets, s.Budget)...).Gap(16)
	return kit.Col(
		kit.Card(title, kit.If(len(making.Stages) > 1, tabs), guide).Pad(12, 6).Gap(4),
		kit.Grow(s.Page(pageKey(s), page, true)),
		footer(s, making, at),
	).Gap(kit.Gutter)
}

func footer(s *stage.Stage, making domain.Creation, at int) kit.Node {
	finish := func() { s.Then(making.Finish, func(desk.Result) { s.Place.Page = 0 }) }
	row := kit.Row(kit.Grow(warnings(s, making.Warnings))).Gap(6)
	if at > 0 {
		row.Add(kit.Button(s.T("previous"), func() { Turn(s, at-1) }))
	}
	if at == len(making.Stages)-1 {
		return row.Add(kit.Primary(s.T("finish"), finish).Width(110).Keys(kit.Keys{Key: "finish"}))
	}
	return row.Add(kit.Button(s.T("finish"), finish), kit.Primary(s.T("next"), func() {
		Turn(s, at+1)
	}).Width(110).Keys(kit.Keys{Key: "next"}))
}

// warnings shows the first limit that the draft breaks, and leads to them all.
func warnings(s *stage.Stage, list []domain.Refusal) kit.Node {
	if len(list) == 0 {
		return nil
	}
	all := func() {
		s.Open(kit.Popup{Width: 520, View: func() kit.Node {
			return kit.Scroll("warnings", kit.Col(kit.Each(list, func(r domain.Refusal) kit.Node {
				return kit.Row(kit.Grow(kit.Text(s.Say(r.Why)).Size(13).Wrap()), s.RuleLink(r.Rule)).Gap(6)
			})...).Gap(4))
		}})
	}
	return kit.Row(
		kit.Badge(s.T("warnings", len(list)), kit.DimAccent),
		kit.Text(s.Say(list[0].Why)).Size(13),
	).Gap(
		8,
	).Tap(
		all,
	)
}
