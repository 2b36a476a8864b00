package shell

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

func (s *Shell) open(c *domain.Campaign) {
	d, err := s.Shelf.Open(c)
	if err != nil {
		s.Fail(err)
		return
	}
	s.use(d)
}

func (s *Shell) openSample(system domain.System) {
	d, err := s.Shelf.Sample(system, s.Lang)
	if err != nil {
		s.Fail(err)
		return
	}
	s.use(d)
}

func (s *Shell) campaignItems(archived bool) []kit.Item {
	campaigns, err := s.Shelf.Campaigns()
	if err != nil {
		s.Fail(err)
	}
	var items []kit.Item
	for _, c := range campaigns {
		item := kit.Item{Label: c.Name, Chosen: s.Desk != nil && c.ID == s.Place.Campaign, Pick: func() { s.open(c) }}
		if system, err := s.Shelf.System(c.System); err == nil {
			item.Detail = s.Say(system.Info().Name)
		}
		if c.Archived == archived {
			items = append(items, item)
		}
	}
	return items
}

func (s *Shell) sampleItems() []kit.Item {
	var items []kit.Item
	for _, system := range s.Shelf.Systems {
		items = append(items, kit.Item{Label: s.Say(system.Info().Name), Pick: func() { s.openSample(system) }})
	}
	return items
}

func (s *Shell) offerCampaigns() {
	items := append(s.campaignItems(false),
		kit.Item{Label: s.T("new-campaign"), Pick: s.offerNewCampaign},
		kit.Item{Label: s.T("sample-campaigns"), Pick: func() { s.Menu(s.sampleItems()) }})
	if archive := s.campaignItems(true); len(archive) > 0 {
		items = append(items, kit.Item{Label: s.T("archived-campaigns", len(archive)), Pick: func() {
			s.Menu(archive)
		}})
	}
	if s.Desk != nil {
		c := s.World().Campaign
		label := s.T("archive-campaign")
		if c.Archived {
			label = s.T("restore-campaign")
		}
		rename := domain.Action{
			Label:   text.M("gui.rename-campaign"),
			Command: domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignName},
			Inputs:  []domain.Field{{Label: text.M("gui.campaign-name"), Value: c.Name}},
		}
		items = append(
			items,
			kit.Item{Label: s.T("house-rules"), Pick: s.showHouseRules},
			kit.Item{Label: s.T("rename-campaign"), Pick: func() { s.Act(rename) }},
			kit.Item{
				Label: label,
				Pick: s.Sending(
					domain.Command{
						Verb:  domain.EditCampaign,
						Item:  domain.CampaignArchived,
						Value: domain.Switch(!c.Archived),
					},
				),
			},
		)
	}
	s.Menu(items)
}

func (s *Shell) showHouseRules() {
	s.rulebook.ShowOptions()
	s.Go(stage.Rules)
}

func (s *Shell) offerNewCampaign() {
	name, system := "", s.Shelf.Systems[0]
	create := func() {
		d, err := s.Shelf.Create(name, system)
		if err != nil {
			s.Fail(err)
			return
		}
		s.use(d)
		s.Notify(s.T("campaign-made"))
	}
	s.Dismiss()
	s.Open(kit.Popup{Width: 480, Centred: true, Focus: "name", View: func() kit.Node {
		systems := kit.Flow(kit.Each(s.Shelf.Systems, func(other domain.System) kit.Node {
			return kit.Chip(s.Say(other.Info().Name), other.Info().ID == system.Info().ID, func() {
				system = other
			}).Keys(kit.Keys{Key: string(other.Info().ID)})
		})...)
		return kit.Col(
			kit.Heading(s.T("new-campaign")),
			kit.Labelled(s.T("campaign-name"), kit.Entry{Key: "name", Value: name, Change: func(typed string) {
				name = typed
			}}),
			kit.Labelled(s.T("system"), systems), s.Problem(), s.FormButtons(nil, create),
		).Gap(10)
	}})
}

func (s *Shell) welcome() kit.Node {
	way := func(title, detail string, buttons ...kit.Node) kit.Node {
		return kit.Card(
			kit.Heading(title),
			kit.Note(detail).Size(13).Wrap(),
			kit.Col(buttons...).Gap(6),
		).Pad(
			18,
			16,
		).Gap(
			10,
		).Width(
			290,
		)
	}
	samples := kit.Each(s.sampleItems(), func(item kit.Item) kit.Node {
		return kit.Button(item.Label, item.Pick).Keys(kit.Keys{Key: item.Label})
	})
	language := func(label string, lang text.Lang) kit.Node {
		return kit.Chip(label, s.Lang == lang, func() { s.setLanguage(lang) })
	}
	return kit.Col(
		kit.Spring(),
		kit.Text(s.T("app")).Size(40).Bold().Ink(kit.Accent).Centre(),
		kit.Text(s.T("tagline")).Ink(kit.Muted).Centre(),
		kit.Row(
			kit.Spring(),
			way(
				s.T("welcome-new"),
				s.T("welcome-new-detail"),
				kit.Primary(s.T("new-campaign"), s.offerNewCampaign).Keys(kit.Keys{Key: "new"}),
			),
			way(s.T("welcome-sample"), s.T("welcome-sample-detail"), samples...),
			way(s.T("welcome-import"), s.T("welcome-import-detail"), kit.Button(s.T("import"), func() {
				s.Importer.Offer()
			}).Keys(kit.Keys{Key: "import"})),
			kit.Spring(),
		).Stretch().Gap(14).Pad(0, 14),
		kit.Row(
			kit.Spring(),
			language("日本語", text.Japanese),
			language("English", text.English),
			kit.Spring(),
		).Gap(
			6,
		),
		kit.Spring(),
	).Gap(6)
}
