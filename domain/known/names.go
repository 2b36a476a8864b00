package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// sighting is how the players know a character.
type sighting struct {
	// name is what they call it.
	name text.Msg
	// seen is set if they can tell it from others, and revealed if they also know
	// its name and its numbers.
	seen, revealed bool
}

func unseen() sighting { return sighting{name: text.M("known.someone")} }

func revealed(c *domain.Character) sighting {
	name := c.Title()
	name.Who = ""
	return sighting{name: name, seen: true, revealed: true}
}

// sightingOf returns how the viewer knows a character during a fight, or outside
// any if fight is empty. The name is always the present one, since an earlier one
// may never have been told.
func (f *Filter) sightingOf(id, fight domain.ID) sighting {
	c := f.world.Character(id)
	if c == nil {
		return unseen()
	}
	if f.viewer.GM || c.Role == domain.PlayerCharacter {
		return revealed(c)
	}
	if e := f.world.Encounter(fight); e != nil {
		if s, isInIt := f.sightingsIn(e)[id]; isInIt {
			return s
		}
	}
	if f.isInService(c) {
		return revealed(c)
	}
	return f.sightingOutsideFights(c)
}

// sightingOutsideFights names a character that every fight so far has revealed. An
// alias holds only for a foe made for one encounter: on anyone else it would tell
// who was behind the mask.
func (f *Filter) sightingOutsideFights(c *domain.Character) sighting {
	found := unseen()
	for _, e := range f.world.Encounters() {
		if e.Phase == domain.Prepared || e.Token(c.ID) == nil {
			continue
		}
		found = f.sightingsIn(e)[c.ID]
		if !found.revealed && c.Encounter != e.ID {
			return unseen()
		}
	}
	return found
}

// sightingsIn returns how the players know each of an encounter's tokens. Strangers
// are numbered among those in sight, so that no gap hints at more.
func (f *Filter) sightingsIn(e *domain.Encounter) map[domain.ID]sighting {
	if sightings, done := f.sights[e.ID]; done {
		return sightings
	}
	sightings := map[domain.ID]sighting{}
	strangers := map[domain.Side]int{}
	for _, t := range e.Tokens {
		switch {
		case !inSight(e, t):
			sightings[t.Who] = unseen()
		case t.Audience == domain.Everyone:
			sightings[t.Who] = revealed(f.world.Character(t.Who))
		default:
			strangers[t.Side]++
			sightings[t.Who] = sighting{name: alias(t, strangers[t.Side]), seen: true}
		}
	}
	f.sights[e.ID] = sightings
	return sightings
}

func inSight(e *domain.Encounter, t domain.Token) bool {
	if t.Waiting || t.Audience == domain.Secret {
		return false
	}
	if t.Side == domain.Party || !e.Board.Shown {
		return true
	}
	isClear := func(c grid.Cell) bool { return !slices.Contains(e.Board.Fog, c) }
	return slices.ContainsFunc(e.Board.Covered(t), isClear)
}

func alias(t domain.Token, number int) text.Msg {
	switch {
	case t.Alias != "":
		return text.Of(t.Alias)
	case t.Side == domain.Party:
		return text.M("known.ally", number)
	}
	return text.M("known.foe", number)
}

// rename returns a message about the present with each name as the viewer knows it.
func (f *Filter) rename(m text.Msg) text.Msg {
	r := renamer{filter: f}
	if fight := f.world.Fight(); fight != nil {
		r.fight = fight.ID
	}
	return r.rename(m)
}

// renamer puts the names that the viewer knows into messages, and notes whose they were.
type renamer struct {
	filter *Filter
	fight  domain.ID
	// untagged is set if any plain text may be a name.
	untagged bool
	// foreign is set if the ids are those of another campaign.
	foreign bool

	// named are the characters that the messages have named so far.
	named []domain.ID
	// withheld is set once some text has been left out, because it may be a name.
	withheld bool
}

// rename returns a copy of m, with no ids in it.
func (r *renamer) rename(m text.Msg) text.Msg {
	if m.Who != "" && r.foreign {
		return r.renameUntagged(m.Text)
	}
	if m.Who != "" {
		return r.name(domain.ID(m.Who))
	}
	if r.untagged && isPlainText(m) {
		return r.renameUntagged(m.Text)
	}
	renamed := text.Msg{ID: m.ID, Text: m.Text, JA: m.JA}
	for _, arg := range m.Args {
		renamed.Args = append(renamed.Args, r.rename(arg))
	}
	return renamed
}

func (r *renamer) name(id domain.ID) text.Msg {
	r.named = appendNew(r.named, id)
	return r.filter.sightingOf(id, r.fight).name
}

// NameOf returns what the viewer calls a character now.
func (f *Filter) NameOf(c *domain.Character) text.Msg { return f.rename(c.Title()) }
