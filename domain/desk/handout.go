package desk

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

func addHandout(s *domain.Step, c domain.Command) error {
	campaign := s.Campaign()
	campaign.Handouts = append(campaign.Handouts, domain.Handout{ID: s.NewID(), Title: c.Label, Image: c.Value})
	s.Title = text.M("handout.added")
	return nil
}

func editHandout(s *domain.Step, c domain.Command) error {
	h := s.Campaign().Handout(c.Target)
	if h == nil {
		return text.Fail("handout.gone")
	}
	switch c.Item {
	case domain.HandoutTitle:
		h.Title = strings.TrimSpace(c.Value)
	case domain.HandoutText:
		h.Text = c.Value
	case domain.HandoutImage:
		h.Image = c.Value
	default:
		return unknownItem(c)
	}
	s.Title = text.M("handout.edited", h.Title)
	return nil
}

func deleteHandout(s *domain.Step, c domain.Command) error {
	campaign := s.Campaign()
	campaign.Handouts = slices.DeleteFunc(campaign.Handouts, func(h domain.Handout) bool { return h.ID == c.Target })
	if campaign.Showing == c.Target {
		campaign.Showing = ""
	}
	s.Title = text.M("handout.deleted")
	return nil
}

func showHandout(s *domain.Step, c domain.Command) error {
	campaign := s.Campaign()
	campaign.Showing = c.Target
	if c.Target == "" {
		s.Title = text.M("handout.put-away")
		return nil
	}
	h := campaign.Handout(c.Target)
	if h == nil {
		return text.Fail("handout.gone")
	}
	s.Title = text.M("handout.shown", h.Title)
	s.Tell(domain.Event{Head: s.Title, Audience: domain.Everyone})
	return nil
}
