package story

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/scenario"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

const (
	popupWidth = 440
	// excerptLines is how much of a text a pop-up shows.
	excerptLines = 12
)

// passageCommand returns the command that shows a block to the table.
func (b *bodyBuilder) passageCommand(block scenario.Block) domain.Command {
	c := on(domain.ShowPassage, b.scene.ID).With(strings.TrimSpace(block.Text()))
	c.Label = block.Title
	return c
}

// showButtons show a passage or a picture to the table or to chosen players, or put it away.
func (s *Screen) showButtons(show domain.Command) kit.Node {
	const width = 96
	button := kit.Button(s.T("show"), s.Commands.Handler(show))
	campaign := s.World().Campaign
	if h := campaign.Handout(campaign.Showing); h != nil && h.Text == show.Value && h.Image == show.Item {
		button = kit.Primary(s.T("put-away"), s.putAway)
	}
	toChosen := kit.IconButton("⋯", func() { s.askRecipients(show) }).Hint(s.T("story.show-chosen"))
	return kit.Row(button.Pad(2, 0).Share(1), toChosen).Width(width)
}

func (s *Screen) putAway() { s.Commands.Do(domain.Command{Verb: domain.ShowHandout}) }

// askRecipients asks whose players a passage is for, and then opens it for the GM to pass on.
func (s *Screen) askRecipients(show domain.Command) {
	ask := domain.Action{
		Label:   text.M("gui.story.for-whom"),
		Detail:  text.M("gui.story.private-help"),
		Among:   s.Players(),
		Command: show,
	}
	s.Dialogs.AskInputs(ask, func(c domain.Command) {
		if len(c.Who) == 0 {
			s.Notices.Fail(text.Fail("clue.needs-finder"))
			return
		}
		s.Commands.DoThen(c, func(desk.Result) {
			s.CloseAllPopups()
			s.passOn(domain.Handout{Title: c.Label, Text: c.Value, Image: c.Item}, c.Who)
		})
	})
}

// GiveHandout shows a handout to the table or, if it has recipients, opens it to be passed to them.
func (s *Screen) GiveHandout(h domain.Handout) {
	s.CloseAllPopups()
	if h.NeedsRecipients {
		s.askRecipients(asPassage(h))
		return
	}
	s.Commands.DoThen(on(domain.ShowHandout, h.ID), func(result desk.Result) {
		if recipients := result.World.Campaign.Recipients[h.ID]; len(recipients) > 0 {
			s.passOn(h, recipients)
		}
	})
}

func asPassage(h domain.Handout) domain.Command {
	return domain.Command{Verb: domain.ShowPassage, Label: h.Title, Value: h.Text, Item: h.Image}
}

// passOn fills the window with a private handout and nothing else, so that the GM
// can turn the screen to its recipients, or copy it into a message. Their phones spare that.
func (s *Screen) passOn(h domain.Handout, recipients []domain.ID) {
	if s.PlayersPhones.Reaches(recipients) {
		s.Notices.Notify(s.T("phones.sent", s.Names(recipients)))
		return
	}
	const wholeWindow = 100_000
	view := func() kit.Node {
		top := kit.Row(
			kit.Grow(kit.Note(s.Say(text.M("clue.known-only-to", s.Names(recipients)))).Size(13)),
			kit.If(h.Text != "", kit.Button(s.T("export.copy"), func() { s.copyText(h.Text) })),
			kit.Primary(s.T("importer.close"), s.ClosePopup),
		)
		page := kit.Col(top.Gap(6), kit.Text(h.Title).Size(24).Bold().OrNothing()).Gap(16).Pad(24, 8)
		if h.Image != "" {
			page.Add(kit.Stack(kit.Picture(s.Images.Picture(h.Image))).Share(3))
		}
		words := kit.Scroll("private", kit.Col(kit.Text(h.Text).Size(20).Wrap()))
		return page.Add(kit.If(h.Text != "", kit.Grow(words))).Height(wholeWindow)
	}
	s.Dialogs.Open(kit.Popup{Width: wholeWindow, Centred: true, View: view})
}

func (s *Screen) copyText(words string) {
	fyne.CurrentApp().Clipboard().SetContent(words)
	s.Notices.Notify(s.T("export.copied"))
}

// HandoutName returns a handout's title or, if it has none, its first line.
func (s *Screen) HandoutName(h domain.Handout) string {
	firstLine, _, _ := strings.Cut(h.Text, "\n")
	return cmp.Or(h.Title, firstLine, s.Say(text.M("handout.picture")))
}

// openHandout shows a handout in place.
func (s *Screen) openHandout(id domain.ID) {
	campaign := s.World().Campaign
	h := *campaign.Handout(id)
	give := kit.Primary(s.T("story.show-table"), func() { s.GiveHandout(h) })
	if recipients := campaign.Recipients[id]; len(recipients) > 0 {
		give = kit.Primary(s.T("story.give-to", s.Names(recipients)), func() { s.GiveHandout(h) })
	}
	toChosen := kit.Button(s.T("story.show-chosen"), func() { s.askRecipients(asPassage(h)) })

	s.openInPlace(s.HandoutName(h), func() kit.Node {
		picture := kit.If(h.Image != "", kit.Stack(kit.Picture(s.Images.Picture(h.Image))).Height(pictureHeight))
		return kit.Col(picture, excerpt(h.Text)).Gap(6)
	}, kit.If(!h.NeedsRecipients, give), toChosen)
}

func excerpt(words string) kit.Node {
	return kit.Text(words).Size(13).MaxLines(excerptLines).OrNothing()
}

// openInPlace opens a pop-up beside a name, with what it names and what can be done with that.
func (s *Screen) openInPlace(title string, content func() kit.Node, buttons ...kit.Node) {
	view := func() kit.Node {
		return kit.Col(kit.Heading(title), content(), s.Notices.Problem(), kit.Flow(buttons...)).Gap(8)
	}
	s.Dialogs.Open(kit.Popup{Width: popupWidth, View: view})
}
