// Package creation shows the creation of a draft character, stage by stage.
package creation

import (
	"fmt"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/nav"
	"takuban/gui/internal/ui/page"
	"takuban/gui/internal/ui/shared"
)

const primaryButtonWidth = 110

// ShowStage goes to a stage of the chosen draft, with the cursor in the open
// question or else in the stage's first field.
func ShowStage(parts *shared.Parts, stage int) {
	sent := parts.Fields.SendLines(parts.Nav.Character)
	if !sent {
		return
	}
	parts.Nav.Page = stage
	asking := parts.Questions.TakeFocus()
	if !asking {
		parts.Focus(pageKey(parts.Nav.Place) + "/0")
	}
}

func pageKey(place nav.Place) string { return fmt.Sprint("stage/", place.Character, place.Page) }

// wizard is a draft at one of its stages.
type wizard struct {
	*shared.Parts
	who      *domain.Character
	creation domain.Creation
	stage    int
}

// View describes a draft's present stage.
func View(parts *shared.Parts, who *domain.Character) kit.Node {
	w := wizard{Parts: parts, who: who, creation: parts.System().Creation(parts.World(), who)}
	w.stage = min(parts.Nav.Page, len(w.creation.Stages)-1)
	current := w.creation.Stages[w.stage]

	help := kit.Row(kit.Grow(kit.Note(w.Say(current.Help)).MaxLines(3))).Gap(16)
	help.Add(kit.Each(current.Budgets, w.Values.Budget)...)
	return kit.Col(
		kit.Card(w.title(), w.stageTabs(), help).Pad(12, 6).Gap(4),
		kit.Grow(w.Pages.Page(pageKey(w.Nav.Place), current, page.Editing)),
		w.footer(),
	).Gap(kit.Gutter)
}

func (w wizard) title() kit.Node {
	discard := domain.Command{Verb: domain.DeleteCharacter, Who: []domain.ID{w.who.ID}}
	return kit.Row(
		w.Images.Face(w.who).Disc(28),
		kit.Heading(w.Say(w.who.Title())),
		kit.Badge(w.T("draft"), kit.DimAccent),
		kit.Spacer(),
		kit.Note(w.T("draft-kept")),
		kit.Quiet(w.T("discard-draft"), w.Commands.Handler(discard)),
	).Gap(8)
}

func (w wizard) stageTabs() kit.Node {
	if len(w.creation.Stages) <= 1 {
		return nil
	}
	tabs := kit.Row()
	for i, stage := range w.creation.Stages {
		label := fmt.Sprint(i+1, "  ", w.Say(stage.Title))
		tabs.Add(kit.Tab(label, i == w.stage, func() { ShowStage(w.Parts, i) }))
	}
	return tabs
}

func (w wizard) footer() kit.Node {
	row := kit.Row(kit.Grow(w.firstWarning())).Gap(6)
	if w.stage > 0 {
		row.Add(kit.Button(w.T("previous"), func() { ShowStage(w.Parts, w.stage-1) }))
	}
	if w.stage == len(w.creation.Stages)-1 {
		return row.Add(kit.Primary(w.T("finish"), w.finish).Width(primaryButtonWidth).Keys(kit.Keys{Key: "finish"}))
	}
	next := kit.Primary(w.T("next"), func() { ShowStage(w.Parts, w.stage+1) })
	return row.Add(kit.Button(w.T("finish"), w.finish), next.Width(primaryButtonWidth).Keys(kit.Keys{Key: "next"}))
}

func (w wizard) finish() {
	sent := w.Fields.SendLines(w.who.ID)
	if !sent {
		return
	}
	w.Commands.DoThen(w.creation.Finish, func(desk.Result) { w.Nav.Page = 0 })
}

// firstWarning shows the first limit that the draft breaks. A click lists them all.
func (w wizard) firstWarning() kit.Node {
	warnings := w.creation.Warnings
	if len(warnings) == 0 {
		return nil
	}
	count := kit.Badge(w.T("warnings", len(warnings)), kit.DimAccent)
	showAll := func() { w.OpenPopup(kit.Popup{Width: 520, View: w.allWarnings}) }
	return kit.Row(count, kit.Text(w.Say(warnings[0].Why)).Size(13)).Gap(8).Tap(showAll)
}

func (w wizard) allWarnings() kit.Node {
	list := kit.Col().Gap(4)
	for _, warning := range w.creation.Warnings {
		why := kit.Text(w.Say(warning.Why)).Size(13).Wrap()
		list.Add(kit.Row(kit.Grow(why), w.Rules.Link(warning.Rule)).Gap(6))
	}
	return kit.Scroll("warnings", list)
}
