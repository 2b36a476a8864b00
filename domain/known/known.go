// Package known decides what the players know. The second window, the phones, the printouts
// and the exports for players are made from what a [Filter] returns, and from nothing else.
//
// The filter lets things in by kind. It copies each field by name into plain data
// with no commands in it, so a field that is added to a record, a description or an
// event stays out until it is added here.
package known

import (
	"slices"

	"takuban/domain"
)

// Viewer is whom a Filter is for. The zero Viewer is the whole table.
type Viewer struct {
	// GM is set for the GM, who is given every name, line and character.
	GM bool
}

// Source is what a Filter chooses from.
type Source struct {
	System domain.System
	World  *domain.World
	// Lines are lines of the journal, oldest first. They need not be all of them,
	// but must include every secret line that has effects.
	Lines []domain.Line
	// Unfinished, if set, is the world as far as an open step has taken it. The Screen takes
	// from it only where the combatants stand, and which attacks have begun.
	Unfinished *domain.World
}

// Filter gives a campaign as one viewer knows it. Only one goroutine may use it.
type Filter struct {
	viewer Viewer
	system domain.System
	// actual is the campaign as it is, and world as it would be without its secret lines.
	actual, world *domain.World
	// ahead is the Source's Unfinished, or nil.
	ahead *domain.World
	// lines are the lines that stand, oldest first.
	lines []entry

	// These are worked out when they are first needed.
	sights     map[domain.ID]map[domain.ID]sighting
	idsByName  map[string]domain.ID
	vocabulary map[string]bool
	round      *domain.FightView
	growth     map[domain.ID]domain.GrowthView
}

// New returns the filter for a viewer. It changes nothing in the source.
func New(source Source, viewer Viewer) *Filter {
	f := &Filter{
		viewer: viewer,
		system: source.System,
		actual: source.World,
		world:  source.World,
		lines:  standingEntries(source.System, source.Lines),
		sights: map[domain.ID]map[domain.ID]sighting{},
		growth: map[domain.ID]domain.GrowthView{},
	}
	if !viewer.GM {
		f.world = withoutSecrets(source.System, source.World, f.lines)
	}
	f.ahead = source.Unfinished
	f.world = withUnfinishedMoves(f.world, f.ahead)
	return f
}

// Character returns a character's whole record, without what secret lines did to it
// and the truth about its items, for a file that another Takuban will read. It is nil
// unless the character is a player's, or the viewer is the GM. It must not be changed.
func (f *Filter) Character(id domain.ID) *domain.Character {
	if !f.viewer.GM && !f.isPlayer(id) {
		return nil
	}
	c := f.world.Character(id)
	if outfitter, ok := f.system.(domain.Outfitter); ok && !f.viewer.GM {
		c = c.Clone()
		outfitter.HideTruths(f.world, c)
	}
	return c
}

// Catalogues returns the names of the catalogues whose entries the viewer may read.
func (f *Filter) Catalogues() []string {
	var names []string
	for _, listing := range f.system.Catalogues(f.world.Campaign) {
		if f.viewer.GM || !listing.Secret {
			names = append(names, listing.Name)
		}
	}
	return names
}

func (f *Filter) isPlayer(id domain.ID) bool {
	c := f.world.Character(id)
	return c != nil && c.Role == domain.PlayerCharacter
}

// appendNew appends an id, unless it is empty or the list has it.
func appendNew(ids []domain.ID, id domain.ID) []domain.ID {
	if id == "" || slices.Contains(ids, id) {
		return ids
	}
	return append(ids, id)
}
