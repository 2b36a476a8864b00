package importer

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/shared"
)

// OfferFromOtherCampaigns lists the characters of the system's other campaigns.
// The one that is picked joins this campaign, and is asked about the time between.
func OfferFromOtherCampaigns(parts *shared.Parts) {
	items, err := charactersElsewhere(parts)
	switch {
	case err != nil:
		parts.Notices.Fail(err)
	case len(items) == 0:
		parts.Notices.Notify(parts.T("export.nobody-elsewhere"))
	default:
		parts.OpenMenu(items)
	}
}

// charactersElsewhere lists the players' characters first, and then the NPCs.
func charactersElsewhere(parts *shared.Parts) ([]kit.Item, error) {
	campaigns, err := parts.Shelf.Campaigns()
	if err != nil {
		return nil, err
	}
	here := parts.World().Campaign
	canTravel := func(c *domain.Character) bool { return !c.Draft && c.Encounter == "" }

	var players, npcs []kit.Item
	for _, campaign := range campaigns {
		if campaign.ID == here.ID || campaign.System != here.System {
			continue
		}
		elsewhere, err := parts.Shelf.Open(campaign)
		if err != nil {
			return nil, err
		}
		for _, c := range elsewhere.World().Characters(canTravel) {
			item := kit.Item{
				Label:  parts.Say(c.Title()),
				Detail: parts.Say(text.Dots(text.Of(c.Player), text.Of(campaign.Name))),
				Names:  []string{c.Reading, c.Player, campaign.Name},
				Pick:   func() { bringCharacter(parts, elsewhere, c) },
			}
			if c.Role == domain.PlayerCharacter {
				players = append(players, item)
			} else {
				npcs = append(npcs, item)
			}
		}
	}
	return append(players, npcs...), nil
}

// bringCharacter copies a character from another campaign. If this campaign has
// the character already, the GM chooses whether to replace that sheet.
func bringCharacter(parts *shared.Parts, from *desk.Desk, c *domain.Character) {
	export := from.Export(desk.Takuban, parts.Printer)
	export.Secrets = true // the character stays with the same GM
	traveller, err := export.Traveller(c)
	if err != nil {
		parts.Notices.Fail(err)
		return
	}
	draft := traveller.Draft()
	join := func(replaces domain.ID) {
		draft.Updates = replaces
		result, err := parts.Desk.Import(domain.Command{Verb: domain.ImportCharacters, Drafts: []domain.Draft{draft}})
		joined := parts.Commands.ShowResult(result, err)
		if joined {
			showArrival(parts, result.Intake.Arrivals[0].Who)
		}
	}

	plan := parts.Desk.Plan(domain.Imported{Characters: []domain.Draft{draft}})
	known := plan.Drafts[0].Updates
	if known == "" {
		join("")
		return
	}
	parts.OpenMenu([]kit.Item{
		{Label: parts.T("export.replace-sheet", c.Title()), Pick: func() { join(known) }},
		{Label: parts.T("export.keep-both"), Pick: func() { join("") }},
	})
}

// showArrival shows a character who has come from another campaign, and asks a
// player's character about the time away.
func showArrival(parts *shared.Parts, id domain.ID) {
	parts.Nav.ShowCharacter(id)
	who := parts.World().Character(id)
	if who.Role == domain.PlayerCharacter && !who.Draft {
		parts.Actions.Start(who.TimeAwayAction())
	}
}
