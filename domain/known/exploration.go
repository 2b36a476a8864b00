package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// Exploration is how the party stands in a dungeon or on a journey.
type Exploration struct {
	// Facts are such things as the turn and the light.
	Facts []Fact
	// MarchingOrder has the names of those who march, the leader first.
	MarchingOrder []text.Msg
}

// Fact is a short text under a label.
type Fact struct{ Label, Text text.Msg }

// exploration returns nil unless the game has such a thing, and the party has set out.
func (f *Filter) exploration() *Exploration {
	explorer, ok := f.system.(domain.Explorer)
	if !ok {
		return nil
	}
	progress := explorer.Exploration(f.world)
	if len(progress.Facts) == 0 {
		return nil
	}
	var shown Exploration
	for _, fact := range progress.Facts {
		shown.Facts = append(shown.Facts, Fact{Label: f.rename(fact.Label), Text: f.rename(fact.Text)})
	}
	for _, id := range progress.MarchingOrder {
		shown.MarchingOrder = append(shown.MarchingOrder, f.rename(f.world.Character(id).Title()))
	}
	return &shown
}

// isInService reports whether an NPC marches with the party as its retainer.
func (f *Filter) isInService(c *domain.Character) bool {
	explorer, ok := f.system.(domain.Explorer)
	return ok && c.Present && slices.Contains(explorer.Exploration(f.world).MarchingOrder, c.ID)
}
