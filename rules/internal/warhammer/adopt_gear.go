package warhammer

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// writtenDamage is "SB+4", or "+9" for a weapon that takes no Strength Bonus.
var writtenDamage = regexp.MustCompile(`(?i)^\+?(SB)?\s*([-+]?\d{1,2})?$`)

// describeWeapon gives a weapon that the catalogue lacks what the draft says of
// it, and reports whether that was enough to fight with.
func (a *adoption) describeWeapon(w *weapon, g domain.DraftGear) bool {
	m := writtenDamage.FindStringSubmatch(text.Narrow(g.Damage))
	if m == nil || m[0] == "" {
		return false
	}
	w.Damage, _ = text.Number(m[2]) // a bare SB adds 0
	w.Flat = m[1] == ""
	if times, thrown := strings.CutPrefix(strings.ToUpper(text.Narrow(g.Range)), "SB"); thrown {
		w.Throw, _ = text.NumberIn(strings.TrimLeft(times, "X* "), 1, 99) // as below
	} else {
		w.Range, _ = text.NumberIn(g.Range, 1, rulekit.MaxNumber) // what is no number is no range
	}
	family := "Melee"
	if w.ranged() {
		family = "Ranged"
	}
	s, known := a.skillCalled(family + " (" + strings.Replace(g.Group, "twohanded", "two-handed", 1) + ")")
	if known {
		w.Skill = s.ID
	}
	var qualities []string
	for _, written := range g.Qualities {
		name, rating, _ := strings.Cut(written, " ")
		n, _ := text.NumberIn(rating, 1, 99) // most qualities have no rating
		q, ok := rulekit.FindNamed(a.book.Qualities, name)
		switch {
		case named(name, "shield"):
			w.Shield = n
		case named(name, "reload"):
			w.Reload = n
		case ok:
			qualities = append(qualities, q.ID)
		default:
			a.warn("left-out", g.Name+": "+written)
		}
	}
	w.Qualities = listOf(qualities...)
	return known
}

// describeArmour is describeWeapon for armour.
func (a *adoption) describeArmour(piece *armour, g domain.DraftGear) bool {
	var covers []string
	points, _ := text.NumberIn(g.Rating, 1, 99) // it may be rated by location instead
	for _, part := range g.Parts {
		at := slices.IndexFunc(locations, func(l location) bool {
			return named(strings.ReplaceAll(part.Label, " ", "-"), l.id)
		})
		if n, err := text.NumberIn(part.Value, 1, 99); err == nil && at >= 0 {
			points = max(points, n)
			covers = append(covers, locations[at].part)
		}
	}
	if points > 0 {
		piece.Points = points
	}
	if covers != nil {
		piece.Covers = listOf(slices.Compact(covers)...)
	}
	return covers != nil
}

// inventGear adds something that the catalogue lacks.
func (a *adoption) inventGear(s shelf, name string, g domain.DraftGear) {
	if count, err := text.NumberIn(g.Count, 2, rulekit.MaxNumber); err == nil && g.Kind == domain.ItemGear {
		name += " ×" + text.Of(count).Text
	} else if g.Kind == domain.TraitGear && g.Rating != "" {
		name += " (" + g.Rating + ")"
	}
	s.invent(name)
	id := domain.UserPrefix + text.Fold(name)
	if s.name() == listWeapons && !a.describeWeapon(held(a.Arms, id), g) ||
		s.name() == listArmour && !a.describeArmour(held(a.Armour, id), g) {
		a.warn("unknown-gear", name)
	}
}

// record reads what a sheet has bought and owns: "WS advances", "XP spent" and
// "Pence". It reports whether the label was one of those.
func (a *adoption) record(l domain.Labelled) bool {
	label, advanced := strings.CutSuffix(l.Label, " advances")
	into := &a.Advances
	key := figureCalled(label)
	switch {
	case advanced && slices.Contains(stats[:], key):
	case named(label, "XP spent"):
		into, key = &a.Pools, keySpent
	case named(label, "Pence"):
		into, key = &a.Pools, keyMoney
	default:
		return false
	}
	if n, ok := a.number(l.Label, l.Value); ok {
		rulekit.Put(into, key, (*into)[key]+n)
	}
	return true
}
