package rulekit

import "takuban/domain"

// Defaults gives a game the methods of domain.System that it can do without. A
// game's System embeds it, and declares for itself those that it needs.
type Defaults struct{}

// Happen does nothing.
func (Defaults) Happen(*domain.Step, domain.Moment) {}

// Reveal does nothing, which suits a game whose sheets keep no secrets.
func (Defaults) Reveal(*domain.Step, domain.Effect) {}

// Creation has no stages, which suits a game that never makes a draft.
func (Defaults) Creation(*domain.World, *domain.Character) domain.Creation { return domain.Creation{} }

// Growth offers nothing.
func (Defaults) Growth(*domain.World, *domain.Character) domain.GrowthView {
	return domain.GrowthView{}
}

// Catalogues lists none.
func (Defaults) Catalogues(*domain.Campaign) []domain.Listing { return nil }
