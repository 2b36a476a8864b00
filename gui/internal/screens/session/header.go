package session

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/dialogs/endsession"
	"takuban/gui/internal/dialogs/recap"
	"takuban/gui/internal/kit"
)

// scenarioTitle draws the scenario's number, its title as the players read it, and the time that it has taken.
func (s *Screen) scenarioTitle() *kit.Box {
	campaign := s.World().Campaign
	number := max(campaign.Scenario.Number, 1)
	title := domain.Field{
		Kind:  domain.LineField,
		Value: campaign.Scenario.Title,
		Hint:  text.M("gui.scenario-title"),
		Set:   domain.Command{Verb: domain.EditCampaign, Item: domain.ScenarioTitle},
	}
	if campaign.Scenario.Finished {
		number++
		title.Value = ""
	}
	row := kit.Row(kit.Heading(s.T("scenario-number", number)), kit.Grow(s.Fields.Control(title)))

	if passed := campaign.ScenarioMinutes(); passed > 0 && !campaign.Scenario.Finished {
		row.Add(kit.Note(s.T("time-passed", domain.Duration(passed))))
	}
	return row.Gap(8)
}

// headerButtons draws the buttons that are on every page, such as those that pass time
// and that start or end the session.
func (s *Screen) headerButtons() *kit.Box {
	row := kit.Row(kit.Quiet(s.T("phones.button"), s.PlayersPhones.Offer).Hint(s.T("phones.title")))
	if _, hasTables := s.System().(domain.TableKeeper); hasTables {
		row.Add(kit.Button(s.T("tables.open"), func() { s.Tables.Offer("") }).Hint(s.T("tables.open-hint")))
	}
	row.Add(kit.Button(s.T("pass-time")+" ▼", s.time.Open))
	row.Add(s.sessionButtons(s.World().Campaign)...)
	return row.Gap(8)
}

func (s *Screen) sessionButtons(campaign *domain.Campaign) []kit.Node {
	current := campaign.Session
	if current.Running() {
		return []kit.Node{kit.Button(s.T("end-session"), func() { endsession.Offer(s.Parts) })}
	}
	var buttons []kit.Node
	if current.Number > 0 && !campaign.Scenario.Finished {
		buttons = append(buttons, kit.Button(s.T("finish-scenario"), func() { endsession.FinishScenario(s.Parts) }))
	}
	start := func() {
		begin := domain.Command{Verb: domain.StartSession}
		s.Commands.DoThen(begin, func(desk.Result) { recap.OpenIfThereIsAStory(s.Parts) })
	}
	return append(buttons, kit.Primary(s.T("start-session", current.Number+1), start))
}

// recapButton opens "Last time". There is none before the first session.
func (s *Screen) recapButton(share float32) kit.Node {
	button := kit.Button(s.T("recap.open"), func() { recap.Open(s.Parts) })
	return kit.If(s.World().Campaign.Session.Number > 0, button.Share(share))
}
