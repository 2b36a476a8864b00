package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/possession"
)

// campaignState is what the campaign stores for the whole party.
type campaignState struct {
	pursuit
	possession.Store
	Ambitions ambitions `json:"ambitions,omitzero"`
}

func newCampaignState() *campaignState { return &campaignState{pursuit: newPursuit()} }

// Clone implements domain.State.
func (s *campaignState) Clone() domain.State {
	c := campaignState{pursuit: s.pursuit, Store: s.Copy(), Ambitions: s.Ambitions}
	c.Runners = slices.Clone(s.Runners)
	return &c
}

// campaignStateOf returns a campaign's state, or a new one if it has none yet.
func campaignStateOf(c *domain.Campaign) *campaignState {
	if state, ok := c.State.(*campaignState); ok {
		return state
	}
	return newCampaignState()
}
