package rulekit

import (
	"maps"
	"slices"
	"sync/atomic"

	"takuban/domain"
)

// CacheByCampaign returns a function that calls build only when a campaign's
// options or catalogue changes differ from those of the campaign before. Every
// step and view needs the campaign's rules, and building them takes far longer
// than most steps do.
//
// The campaign that build is given has nothing else in it. What build returns is
// shared, and must not be changed.
func CacheByCampaign[T any](build func(*domain.Campaign) T) func(*domain.Campaign) T {
	type cached struct {
		houseRules *domain.Campaign
		built      T
	}
	var last atomic.Pointer[cached]
	return func(c *domain.Campaign) T {
		if entry := last.Load(); entry != nil && sameHouseRules(entry.houseRules, c) {
			return entry.built
		}
		houseRules := copyHouseRules(c)
		entry := &cached{houseRules: houseRules, built: build(houseRules)}
		last.Store(entry)
		return entry.built
	}
}

// copyHouseRules makes a deep copy, since a step may go on to change c.
func copyHouseRules(c *domain.Campaign) *domain.Campaign {
	copied := &domain.Campaign{Options: maps.Clone(c.Options)}
	for _, change := range c.Changes {
		change.Fields = maps.Clone(change.Fields)
		copied.Changes = append(copied.Changes, change)
	}
	return copied
}

func sameHouseRules(a, b *domain.Campaign) bool {
	return maps.Equal(a.Options, b.Options) && slices.EqualFunc(a.Changes, b.Changes, sameChange)
}

func sameChange(a, b domain.CatalogueChange) bool {
	sameEntry := a.Catalogue == b.Catalogue && a.ID == b.ID
	return sameEntry && a.Hidden == b.Hidden && maps.EqualFunc(a.Fields, b.Fields, slices.Equal)
}
