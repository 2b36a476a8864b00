package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// reading is the work of wording one open line for the players.
type reading struct {
	filter   *Filter
	entry    entry
	untagged bool

	// named are the characters that the line names.
	named []domain.ID
	// headWithheld is set if some text of the head was left out.
	headWithheld bool
}

// rename renames one part of the line, and reports whether none of it was withheld.
func (r *reading) rename(m text.Msg) (renamed text.Msg, whole bool) {
	names := renamer{
		filter:   r.filter,
		fight:    r.entry.Fight,
		untagged: r.untagged,
		foreign:  r.entry.Past != nil,
		named:    r.named,
	}
	renamed = names.rename(m)
	r.named = names.named
	return renamed, !names.withheld
}

func (r *reading) knows(id domain.ID) bool { return r.filter.sightingOf(id, r.entry.Fight).revealed }

// renamed returns the line with the names that the players know, and with the
// rolls and the changes of only those whom they know.
func (r *reading) renamed(hidden hiddenChanges) Line {
	e := r.entry
	line := newLine(e)
	if r.knows(e.Who) {
		line.Who = e.Who
	}
	head, whole := r.rename(e.Head)
	line.Head = head
	r.headWithheld = !whole
	detail, whole := r.rename(e.Detail)
	if whole {
		line.Detail = detail
	}
	for _, term := range e.Terms {
		label, _ := r.rename(term.Label)
		line.Terms = append(line.Terms, domain.Term{Op: term.Op, Amount: term.Amount, Label: label, Rule: term.Rule})
	}
	for _, roll := range rollsOf(e.Event) {
		if roll.Who == "" || r.knows(roll.Who) {
			line.Rolls = append(line.Rolls, roll)
		}
	}
	for _, effect := range e.Effects {
		if r.knows(effect.Who) {
			change := changeOf(effect)
			change.Label, _ = r.rename(effect.Label)
			line.Changes = append(line.Changes, hidden.disguise(change))
		}
	}
	return line
}

// cast is everyone who has a part in a line.
type cast struct {
	// known are the players' characters and those who are revealed.
	known, strangers []domain.ID
	// anyUnseen is set if one of the strangers is out of the players' sight.
	anyUnseen bool
}

// cast must be called after renamed, which finds the names.
func (r *reading) cast() cast {
	e := r.entry
	everyone := appendNew(slices.Clone(r.named), e.Who)
	if e.Opposed != nil {
		everyone = appendNew(everyone, e.Opposed.Who)
	}
	for _, effect := range e.Effects {
		everyone = appendNew(everyone, effect.Who)
	}

	var c cast
	for _, id := range everyone {
		s := r.filter.sightingOf(id, e.Fight)
		if s.revealed {
			c.known = append(c.known, id)
		} else {
			c.strangers = append(c.strangers, id)
			c.anyUnseen = c.anyUnseen || !s.seen
		}
	}
	return c
}

// strangersLine cuts what a stranger did down to whom it was done to, and with what
// result. The line's own words would name the stranger's weapons, spells and chances.
func (r *reading) strangersLine(renamed Line, c cast) Line {
	e := r.entry
	var names []text.Msg
	for _, id := range c.known {
		names = append(names, r.filter.sightingOf(id, e.Fight).name)
	}

	line := newLine(e)
	line.Rule = ""
	line.Head = text.M("known.against", r.filter.sightingOf(e.Who, e.Fight).name, text.List(names...))
	line.Rolls = renamed.Rolls
	line.Changes = renamed.Changes
	if e.Opposed == nil && e.Rolled != nil && e.Rolled.Outcome != "" {
		line.Head = text.M("journal.rolled", line.Head, e.Rolled.Outcome.Msg())
	}
	withoutChances(&line, domain.Event{})
	return line
}

// withoutChances takes out of a line whatever says what its rolls needed. That would
// give away a stranger's defence, or a number that was changed in secret.
func withoutChances(line *Line, stored domain.Event) {
	line.Detail = text.Msg{}
	line.Terms = nil
	for i, roll := range line.Rolls {
		line.Rolls[i].Rolled = domain.Rolled{Total: roll.Total, Outcome: roll.Outcome, Location: roll.Location}
	}

	// The result of an opposed roll says who won, and has no chance in it.
	rolled := stored.Rolled
	hasChance := rolled != nil && rolled.Target != nil && stored.Opposed == nil
	if !hasChance || line.Head.ID != "journal.rolled" || len(line.Head.Args) != 2 {
		return
	}
	var total, outcome text.Msg
	if rolled.Total != nil {
		total = text.Of(*rolled.Total)
	}
	if rolled.Outcome != "" {
		outcome = rolled.Outcome.Msg()
	}
	line.Head = text.M("journal.rolled", line.Head.Args[0], text.List(total, outcome))
}

// rollAgainstPlayers returns how an NPC's roll against players' characters went, in a fight and in
// their sight. It reports false for any other line of the GM's own.
func (f *Filter) rollAgainstPlayers(e entry) (Line, bool) {
	isOpenRoll := !e.secret && e.Fight != "" && e.Past == nil && e.Rolled != nil && e.Rolled.Outcome != ""
	if !isOpenRoll || f.isPlayer(e.Who) || !f.sightingOf(e.Who, e.Fight).seen {
		return Line{}, false
	}
	var names []text.Msg
	for _, name := range findParts(e.Head, func(m text.Msg) bool { return f.isPlayer(domain.ID(m.Who)) }) {
		names = append(names, f.sightingOf(domain.ID(name.Who), e.Fight).name)
	}
	line := newLine(e)
	line.Rule = ""
	against := text.M("known.against", f.sightingOf(e.Who, e.Fight).name, text.List(names...))
	line.Head = text.M("journal.rolled", against, e.Rolled.Outcome.Msg())
	return line, len(names) > 0
}
