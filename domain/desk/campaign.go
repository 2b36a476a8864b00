package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

func (r *run) editCampaign(c domain.Command) error {
	campaign := r.step.Campaign()
	switch c.Item {
	case domain.CampaignName:
		if err := r.desk.shelf.freeName(c.Value, campaign.ID); err != nil {
			return err
		}
		campaign.Name = strings.TrimSpace(c.Value)
	case domain.CampaignNotes:
		campaign.Notes = c.Value
	case domain.CampaignArchived:
		campaign.Archived = c.Value == domain.On
	case domain.ScenarioTitle:
		// A title typed between scenarios is for the next one.
		if campaign.Scenario.Finished && c.Value != "" {
			campaign.Scenario = domain.Scenario{Number: campaign.Scenario.Number + 1}
		}
		campaign.Scenario.Title = strings.TrimSpace(c.Value)
	default:
		return unknownItem(c)
	}
	r.step.Title = text.M("campaign.edit-" + c.Item)
	return nil
}

func setOption(s *domain.Step, c domain.Command) error {
	options := s.System.Info().Options
	at := slices.IndexFunc(options, func(o domain.HouseOption) bool { return o.ID == c.Item })
	if at < 0 {
		return unknownItem(c)
	}
	option := options[at]
	campaign := s.Campaign()
	value, err := domain.Choice{
		Options: option.Options,
		Min:     option.Min,
		Max:     option.Max,
		Default: option.Default,
	}.Read(
		c.Value,
	)
	if err != nil || value == option.In(campaign) {
		return err
	}
	if campaign.Options == nil {
		campaign.Options = map[string]string{}
	}
	campaign.Options[option.ID] = value

	worded := text.Of(value)
	for _, o := range option.Options {
		if o.ID == value {
			worded = o.Label
		}
	}
	s.Tell(domain.Event{Rule: option.Rule, Head: text.M("campaign.option-set", option.Label), Detail: worded})
	return nil
}

func pin(s *domain.Step, c domain.Command) error {
	campaign := s.Campaign()
	campaign.Pinned = slices.DeleteFunc(campaign.Pinned, func(key string) bool { return key == c.Item })
	if c.Value == domain.On {
		campaign.Pinned = append(campaign.Pinned, c.Item)
	}
	s.Title = text.M("campaign.edit-pins")
	return nil
}

// editCatalogue merges a change into the campaign's one change to that entry.
// A change with no id adds an entry.
func editCatalogue(s *domain.Step, c domain.Command) error {
	if c.Change == nil {
		return unknownItem(c)
	}
	change := *c.Change
	campaign := s.Campaign()
	if change.ID == "" {
		change.ID = domain.UserPrefix + string(s.NewID())
	}
	campaign.Amend(change)
	s.Title = text.M("catalogue.edited")
	return s.System.Info().CheckCatalogues(campaign.Changes)
}
