package shell

import (
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// welcome draws the window while no campaign is open.
func (s *Shell) welcome() kit.Node {
	newButton := kit.Primary(s.T("new-campaign"), s.offerNewCampaign).Keys(kit.Keys{Key: "new"})
	importButton := kit.Button(s.T("import"), s.Importer.OfferCharacters).Keys(kit.Keys{Key: "import"})
	sampleButtons := kit.Each(s.sampleItems(), func(item kit.Item) kit.Node {
		return kit.Button(item.Label, item.Pick).Keys(kit.Keys{Key: item.Label})
	})
	cards := kit.Row(
		kit.Spacer(),
		welcomeCard(s.T("welcome-new"), s.T("welcome-new-detail"), newButton),
		welcomeCard(s.T("welcome-sample"), s.T("welcome-sample-detail"), sampleButtons...),
		welcomeCard(s.T("welcome-import"), s.T("welcome-import-detail"), importButton),
		kit.Spacer(),
	).Stretch().Gap(14).Pad(0, 14)

	japanese := kit.Chip("日本語", s.Lang == text.Japanese, func() { s.setLanguage(text.Japanese) })
	english := kit.Chip("English", s.Lang == text.English, func() { s.setLanguage(text.English) })
	return kit.Col(
		kit.Spacer(),
		kit.Text(s.T("app")).Size(40).Bold().Colour(kit.Accent).Centre(),
		kit.Text(s.T("tagline")).Colour(kit.Muted).Centre(),
		cards,
		kit.Row(kit.Spacer(), japanese, english, kit.Spacer()).Gap(6),
		kit.Spacer(),
	).Gap(6)
}

func welcomeCard(title, detail string, buttons ...kit.Node) kit.Node {
	card := kit.Card(kit.Heading(title), kit.Note(detail).Size(13).Wrap(), kit.Col(buttons...).Gap(6))
	return card.Pad(18, 16).Gap(10).Width(290)
}
