package rulekit

import (
	"maps"
	"slices"
	"sync/atomic"

	"takuban/domain"
)

// Remembered is open, called again only when a campaign's options or catalogues
// differ from the last one's. Every step and view opens its system's book, and
// applying a GM's changes takes far longer than most of them. Open is given a
// campaign with nothing else in it, and what it returns is shared.
func Remembered[T any](open func(*domain.Campaign) T) func(*domain.Campaign) T {
	type opened struct {
		from domain.Campaign
		book T
	}
	var last atomic.Pointer[opened]
	return func(c *domain.Campaign) T {
		o := last.Load()
		if o == nil || !maps.Equal(o.from.Options, c.Options) ||
			!slices.EqualFunc(o.from.Changes, c.Changes, sameChange) {
			// A step may go on to change its own copy of the campaign.
			o = &opened{from: domain.Campaign{Options: maps.Clone(c.Options)}}
			for _, change := range c.Changes {
				change.Fields = maps.Clone(change.Fields)
				o.from.Changes = append(o.from.Changes, change)
			}
			o.book = open(&o.from)
			last.Store(o)
		}
		return o.book
	}
}

func sameChange(a, b domain.CatalogueChange) bool {
	return a.Catalogue == b.Catalogue && a.ID == b.ID && a.Hidden == b.Hidden &&
		maps.EqualFunc(a.Fields, b.Fields, slices.Equal)
}

// Checker is a system's CheckCatalogues: changes fit if they can be applied to
// its built-in catalogues, which are read only when needed.
func Checker[B, T any](
	builtIn func() B,
	apply func(B, []domain.CatalogueChange) (T, error),
) func([]domain.CatalogueChange) error {
	return func(changes []domain.CatalogueChange) error {
		_, err := apply(builtIn(), changes)
		return err
	}
}

// Changed gives, and remembers, a campaign's own version of the built-in catalogues.
func Changed[B, T any](builtIn func() B, apply func(B, []domain.CatalogueChange) (T, error)) func(*domain.Campaign) T {
	return Remembered(func(c *domain.Campaign) T {
		changed, _ := apply(builtIn(), c.Changes) // the desk stores only changes that fit
		return changed
	})
}
