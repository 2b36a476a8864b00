package runequest

import (
	"encoding/json"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// woundData is one change to the wounds.
type woundData struct {
	// Wounds are differences: each one's Points are added to the same wound on the sheet,
	// and Treated is set if it is true.
	Wounds []wound `json:"wounds,omitempty"`
	// Healing is kept whole, since it goes to other wounds if an earlier line is voided.
	Healing healing `json:"healing,omitzero"`
	// Before is all the wounds that there were. It is nil in a journal of version 0.1.0.
	Before []wound `json:"before,omitzero"`
}

// healing is points that heal whichever wounds there are, oldest first.
type healing struct {
	Points int `json:"points,omitempty"`
	// At is as in a wound. With WorstFirst it is not used, and every location heals in turn.
	At          string `json:"at,omitempty"`
	WorstFirst  bool   `json:"worstFirst,omitempty"`
	VirtualOnly bool   `json:"virtualOnly,omitempty"`
}

type woundChange = rulekit.Change[woundData]

// woundEffect deals or heals wounds. Its numbers are total hit points. It is amended
// by amendWounds.
var woundEffect = rulekit.Kind[person, woundData]{
	ID: "wound",
	Apply: func(p person, change *woundChange) {
		change.From = p.pool(keyHP)
		change.Data.Before = append([]wound{}, p.Wounds...)
		p.applyWoundData(change.Data)
		change.To = p.pool(keyHP)
	},
}

func (p person) applyWoundData(data woundData) {
	for _, difference := range data.Wounds {
		changed := p.findOrAddWound(difference)
		changed.Points += difference.Points
		if difference.Treated {
			changed.Treated = true
		}
	}
	if data.Healing.Points > 0 {
		p.applyHealing(data.Healing)
	}
	p.removeHealedWounds()
}

func (p person) applyHealing(h healing) {
	left := h.Points
	for _, hurt := range p.hurtLocations() {
		at := woundLocation(hurt.ID)
		if !h.WorstFirst && at != h.At {
			continue
		}
		for i := range p.Wounds {
			if w := &p.Wounds[i]; w.At == at && (w.Virtual || !h.VirtualOnly) {
				healed := min(left, w.Points)
				w.Points -= healed
				left -= healed
			}
		}
	}
}

// amendWounds takes a change out of p's history of wounds, or puts one in.
func (p person) amendWounds(a domain.Amendment) {
	start := woundsBefore(a.History)
	kind := woundEffect
	kind.Rework = func(p person, was, now []woundChange) {
		p.shiftWounds(p.woundsAfter(start, was), p.woundsAfter(start, now))
	}
	rulekit.Effects[person]{kind}.Amend(p, a)
}

// woundsBefore returns the wounds with which a history began. If its first effect did
// not keep them, they are the least that its healing can have healed.
func woundsBefore(history []domain.PastEffect) []wound {
	var least []wound
	points := map[int]int{}
	for i, e := range history {
		var data woundData
		if err := json.Unmarshal(e.Data, &data); err != nil {
			continue // the kit reports it when it reads the same data
		}
		if i == 0 && data.Before != nil {
			return data.Before
		}
		for _, w := range data.Wounds {
			points[w.Serial] += w.Points
			if missing := -points[w.Serial]; missing > 0 {
				least = append(least, wound{Serial: w.Serial, At: w.At, Points: missing, Virtual: w.Virtual})
				points[w.Serial] = 0
			}
		}
	}
	return least
}

// woundsAfter returns what some changes make of some wounds on p's body. It leaves p alone.
func (p person) woundsAfter(start []wound, changes []woundChange) []wound {
	scratch := *p.sheet
	scratch.Wounds = nil
	p.sheet = &scratch

	p.applyWoundData(woundData{Wounds: start})
	for _, change := range changes {
		p.applyWoundData(change.Data)
	}
	return p.Wounds
}

// shiftWounds moves p's wounds by the difference between two lists. They are not just
// set, since an import may have changed them with no effect.
func (p person) shiftWounds(from, to []wound) {
	for _, w := range from {
		changed := p.findOrAddWound(w)
		changed.Points -= w.Points
		if w.Treated {
			changed.Treated = false
		}
	}
	p.applyWoundData(woundData{Wounds: to})
	slices.SortStableFunc(p.Wounds, func(a, b wound) int { return a.Serial - b.Serial })
}
