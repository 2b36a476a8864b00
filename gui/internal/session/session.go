// Package session is the GM's screen between fights: the party's numbers, party
// rolls, passing time and notes.
package session

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	searchKey   = "session-search"
	notesHeight = 138
	hour        = 60
)

// waits are the spans of time on offer, in minutes.
var waits = []int{1, 10, 30, hour, 3 * hour, 8 * hour, 24 * hour, 7 * 24 * hour, 30 * 24 * hour}

// Screen is the Session screen.
type Screen struct {
	*stage.Stage
	query, note string
	secret      bool
	// handout is the one being edited.
	handout domain.ID
	// scene is 0 for the party, handouts, or the number of one of the system's scenes.
	scene  int
	cards  stage.Cached[[]member]
	offers stage.Cached[domain.Offers]
}

// New makes the screen.
func New(s *stage.Stage) *Screen { return &Screen{Stage: s} }

// Search puts the cursor in the search field.
func (s *Screen) Search() {
	s.scene = 0
	s.Focus(searchKey)
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	offers := s.offers.Get(s.Stage, "", func() domain.Offers { return s.System().Offers(s.World()) })
	left := kit.Col(s.header(), s.sceneTabs(offers.Scenes)).Gap(kit.Gutter)
	switch {
	case s.scene == handouts:
		left.Add(kit.Grow(s.handouts()))
	case s.scene > 0 && s.scene <= len(offers.Scenes):
		left.Add(kit.Grow(s.Page(fmt.Sprint("scene/", s.scene), offers.Scenes[s.scene-1], false)))
	default:
		left.Add(kit.Card(s.tools(offers.Party), kit.Grow(s.grid())).Pad(8, 8).Share(1), s.notes())
	}
	return kit.Row(left.Share(1), s.Docked(nil)).Stretch().Gap(kit.Gutter)
}

// TypedKey takes a key that no field wanted: Enter does a scene's primary action.
func (s *Screen) TypedKey(name fyne.KeyName) {
	scenes := s.System().Offers(s.World()).Scenes
	if !kit.IsEnter(name) || s.scene <= 0 || s.scene > len(scenes) {
		return
	}
	for _, block := range slices.Concat(scenes[s.scene-1].Columns...) {
		if at := slices.IndexFunc(block.Actions, func(a domain.Action) bool { return a.Primary }); at >= 0 {
			s.Act(block.Actions[at])
			return
		}
	}
}

// TypedRune leaves every character to the dice bar.
func (*Screen) TypedRune(rune) bool { return false }

func (s *Screen) sceneTabs(scenes []domain.Page) kit.Node {
	tabs := kit.Row(kit.Tab(s.T("party"), s.scene == 0, func() { s.scene = 0 }))
	for i, scene := range scenes {
		tabs.Add(kit.Tab(s.Say(scene.Title), s.scene == i+1, func() { s.scene = i + 1 }))
	}
	return tabs.Add(kit.Tab(s.T("handouts"), s.scene == handouts, func() { s.scene = handouts }))
}

func (s *Screen) campaignField(item string, kind domain.FieldKind, value, hint string) kit.Node {
	return s.Field(
		domain.Field{
			Kind:  kind,
			Value: value,
			Hint:  text.Of(hint),
			Set:   domain.Command{Verb: domain.EditCampaign, Item: item},
		},
	)
}

func (s *Screen) header() kit.Node {
	c := s.World().Campaign
	scenario := max(c.Scenario.Number, 1)
	title := c.Scenario.Title
	if c.Scenario.Finished {
		scenario, title = scenario+1, ""
	}
	button := kit.Primary(
		s.T("start-session", c.Session.Number+1),
		s.Sending(domain.Command{Verb: domain.StartSession}),
	)
	var passed kit.Node
	if c.Session.Running() {
		button = kit.Button(s.T("end-session"), s.OfferEnd)
		passed = kit.If(
			c.Clock > c.Session.Clock,
			kit.Note(s.T("time-passed", domain.Duration(c.Clock-c.Session.Clock))),
		)
	}
	unfinished := !c.Session.Running() && c.Session.Number > 0 && !c.Scenario.Finished
	return kit.Row(
		kit.Heading(
			s.T("scenario-number", scenario),
		),
		kit.Grow(s.campaignField(domain.ScenarioTitle, domain.LineField, title, s.T("scenario-title"))),
		passed,
		kit.Button(s.T("pass-time")+" ▾", s.offerWaits),
		kit.If(unfinished, kit.Button(s.T("finish-scenario"), s.FinishScenario)),
		button,
	).Gap(8).Fill(kit.Panel).Pad(12, 8)
}

func (s *Screen) offerWaits() {
	var items []kit.Item
	for _, minutes := range waits {
		items = append(
			items,
			kit.Item{
				Label: s.Say(domain.Duration(minutes)),
				Pick:  s.Sending(domain.Command{Verb: domain.PassTime, Number: minutes}),
			},
		)
	}
	s.Menu(append(items, kit.Item{Label: s.T("other-wait"), Pick: func() {
		s.Ask(
			s.T("pass-time"),
			domain.Field{Label: text.M("gui.minutes"), Kind: domain.NumberField},
			func(typed string) error {
				minutes, err := text.Number(typed)
				if err == nil {
					s.Do(domain.Command{Verb: domain.PassTime, Number: minutes})
				}
				return err
			},
		)
	}}))
}

func (s *Screen) tools(party []domain.Action) kit.Node {
	search := kit.Entry{Key: searchKey, Value: s.query, Hint: s.T("skill-search"), Change: func(q string) {
		s.query = q
	}}
	return kit.Flow(
		kit.Wide(200, search), kit.If(s.query != "", kit.Glyph("×", func() { s.query = "" })),
		kit.Tick(s.T("secret"), s.secret, func(on bool) { s.secret = on }).Hint(s.T("secret-hint")),
	).Add(s.Buttons(party, func(a domain.Action) {
		a.Command.Secret = a.Command.Secret || s.secret
		s.ActForParty(a)
	})...)
}

func (s *Screen) notes() kit.Node {
	write := func() {
		if strings.TrimSpace(s.note) == "" || s.Do(domain.Command{Verb: domain.WriteNote, Value: s.note}) {
			s.note = ""
		}
	}
	entry := kit.Entry{Key: "note", Value: s.note, Lines: 3, Hint: s.T("note-hint"), Change: func(t string) {
		s.note = t
	}}
	return kit.Row(
		kit.Card(
			kit.Caption(s.T("gm-notes")),
			kit.Grow(
				s.campaignField(
					domain.CampaignNotes,
					domain.ParagraphField,
					s.World().Campaign.Notes,
					s.T("gm-notes-hint"),
				),
			),
		).Pad(
			8,
			6,
		).Gap(
			2,
		).Share(
			3,
		),
		kit.Card(
			kit.Caption(s.T("journal-note")),
			kit.Grow(entry),
			kit.Button(s.T("write-note"), write),
		).Pad(
			8,
			6,
		).Gap(
			3,
		).Share(
			2,
		),
	).Stretch().Gap(kit.Gutter).Height(notesHeight)
}
