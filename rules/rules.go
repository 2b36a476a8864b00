// Package rules lists the games that Takuban plays.
package rules

import (
	"takuban/domain"
	"takuban/rules/internal/classic"
	"takuban/rules/internal/cthulhu"
	"takuban/rules/internal/example"
	"takuban/rules/internal/runequest"
	"takuban/rules/internal/warhammer"
)

// All is every system, in the order that the window offers them.
func All() []domain.System {
	return []domain.System{
		cthulhu.System{},
		runequest.System{},
		warhammer.System{},
		classic.System{},
	}
}

// Example is a very small game for tests and for learning how a game is built. It
// is no part of All.
func Example() domain.System { return example.System{} }
