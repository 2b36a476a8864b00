// Package rules lists the games that Takuban plays.
package rules

import (
	"takuban/domain"
	"takuban/rules/internal/cthulhu"
)

// All is every system, in the order that the window offers them.
func All() []domain.System {
	return []domain.System{
		cthulhu.System{},
	}
}
