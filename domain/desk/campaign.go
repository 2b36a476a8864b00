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
		if err := r.desk.shelf.checkCampaignName(c.Value, campaign.ID); err != nil {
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
	option, found := findOption(s.System, c.Item)
	if !found {
		return unknownItem(c)
	}
	choice := domain.Choice{Options: option.Options, Min: option.Min, Max: option.Max, Default: option.Default}
	value, err := choice.Read(c.Value)
	if err != nil {
		return err
	}

	campaign := s.Campaign()
	if value == option.In(campaign) {
		return nil
	}
	if campaign.Options == nil {
		campaign.Options = map[string]string{}
	}
	campaign.Options[option.ID] = value

	s.Tell(domain.Event{
		Rule:   option.Rule,
		Head:   text.M("campaign.option-set", option.Label),
		Detail: optionValueLabel(option, value),
	})
	return nil
}

func findOption(system domain.System, id string) (domain.HouseOption, bool) {
	for _, option := range system.Info().Options {
		if option.ID == id {
			return option, true
		}
	}
	return domain.HouseOption{}, false
}

// optionValueLabel returns one of a house option's values as the GM reads it.
func optionValueLabel(option domain.HouseOption, value string) text.Msg {
	return domain.Field{Value: value, Options: option.Options}.Shown()
}

func noteRule(s *domain.Step, c domain.Command) error {
	rule, found := s.System.Info().Rule(domain.RuleID(c.Item))
	if !found {
		return text.Fail("house.no-rule", c.Item)
	}
	campaign := s.Campaign()
	if campaign.RuleNotes == nil {
		campaign.RuleNotes = map[domain.RuleID]string{}
	}
	if strings.TrimSpace(c.Value) == "" {
		delete(campaign.RuleNotes, rule.ID)
	} else {
		campaign.RuleNotes[rule.ID] = c.Value
	}
	s.Title = text.M("house.noted", rule.Title)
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
