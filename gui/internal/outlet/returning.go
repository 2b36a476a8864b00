package outlet

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

// OfferReturning lists the characters of the system's other campaigns. The one
// that is picked joins this campaign, and is asked about the time between.
func OfferReturning(s *stage.Stage) {
	campaigns, err := s.Shelf.Campaigns()
	if err != nil {
		s.Fail(err)
		return
	}
	var players, others []kit.Item
	for _, campaign := range campaigns {
		if here := s.World().Campaign; campaign.ID == here.ID || campaign.System != here.System {
			continue
		}
		elsewhere, err := s.Shelf.Open(campaign)
		if err != nil {
			s.Fail(err)
			return
		}
		for _, c := range elsewhere.World().Characters(func(c *domain.Character) bool {
			return !c.Draft && c.Encounter == ""
		}) {
			item := kit.Item{
				Label:  s.Say(c.Title()),
				Detail: s.Say(text.Dots(text.Of(c.Player), text.Of(campaign.Name))),
				Names:  []string{c.Reading, c.Player, campaign.Name},
				Pick:   func() { bring(s, elsewhere, c) },
			}
			if c.Role == domain.PlayerCharacter {
				players = append(players, item)
			} else {
				others = append(others, item)
			}
		}
	}
	if len(players)+len(others) == 0 {
		s.Notify(s.T("outlet.nobody-elsewhere"))
		return
	}
	s.Menu(append(players, others...))
}

func bring(s *stage.Stage, from *desk.Desk, c *domain.Character) {
	traveller, err := from.Export(desk.Takuban, s.Printer).Traveller(c)
	if err != nil {
		s.Fail(err)
		return
	}
	draft := traveller.Draft()
	join := func(replaces domain.ID) func() {
		return func() {
			draft.Updates = replaces
			result, err := s.Desk.Import(domain.Command{Verb: domain.ImportCharacters, Drafts: []domain.Draft{draft}})
			if s.Took(result, err) {
				Greet(s, result.Intake.Arrivals[0].Who)
			}
		}
	}
	if known := s.Desk.Plan(domain.Imported{Characters: []domain.Draft{draft}}).Drafts[0].Updates; known != "" {
		s.Menu(
			[]kit.Item{
				{Label: s.T("outlet.replace-sheet", c.Title()), Pick: join(known)},
				{Label: s.T("outlet.keep-both"), Pick: join("")},
			},
		)
	} else {
		join("")()
	}
}

// Greet shows a character who has just arrived, and asks a player's character
// about the time away.
func Greet(s *stage.Stage, id domain.ID) {
	s.ShowCharacter(id)
	if who := s.World().Character(id); who.Role == domain.PlayerCharacter && !who.Draft {
		s.Act(who.TimeAwayAction())
	}
}

// OfferCampaign shows what a campaign file holds, and adds it as a new campaign.
func OfferCampaign(s *stage.Stage, found domain.Imported, use func(*desk.Desk)) {
	world, system, err := s.Shelf.Unpack(found)
	var name string
	if err == nil {
		name, err = s.Shelf.UnusedName(world.Campaign.Name)
	}
	if err != nil {
		s.Fail(err)
		return
	}
	packed := found.Campaigns[0]
	var players []text.Msg
	for _, c := range world.Players() {
		players = append(players, c.Title())
	}
	facts := text.Dots(
		system.Info().Name,
		text.M("gui.outlet.holds", len(world.Characters(nil)), world.Campaign.Session.Number, len(packed.Images)),
	)
	add := func() {
		d, err := s.Shelf.Restore(packed, name)
		if err != nil {
			s.Fail(err)
			return
		}
		use(d)
		s.Notify(s.Say(text.M("archive.restored", d.World().Campaign.Name)))
	}
	s.CloseAll()
	s.Dismiss()
	s.Open(kit.Popup{Width: 480, Centred: true, Focus: "submit", View: func() kit.Node {
		return kit.Col(
			kit.Heading(
				s.Say(text.M("archive.campaign")),
			),
			kit.Text(s.Say(facts)).Size(13).Wrap(),
			kit.Note(s.Say(text.List(players...))).Lines(4).OrNothing(),
			kit.Labelled(s.T("campaign-name"), kit.Entry{Key: "name", Value: name, Change: func(typed string) {
				name = typed
			}}),
			kit.Note(s.T("outlet.added-beside")).Wrap(),
			s.Problem(),
			s.FormButtons(nil, add),
		).Gap(9)
	}})
}
