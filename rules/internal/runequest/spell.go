package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// working is what a spell does. One with none only lasts.
type working string

const (
	effectHeal       working = "heal"
	effectHealWound  working = "heal-wound"
	effectDisrupt    working = "disrupt"
	effectEdge       working = "edge"
	effectDart       working = "dart"
	effectSlash      working = "slash"
	effectTrue       working = "true"
	effectArmour     working = "armour"
	effectCounter    working = "counter"
	effectShield     working = "shield"
	effectResist     working = "resist"
	effectShimmer    working = "shimmer"
	effectMove       working = "move"
	effectRaise      working = "raise"
	effectBefuddle   working = "befuddle"
	effectDemoralize working = "demoralize"
)

var workings = []working{
	"",
	effectHeal,
	effectHealWound,
	effectDisrupt,
	effectEdge,
	effectDart,
	effectSlash,
	effectTrue,
	effectArmour,
	effectCounter,
	effectShield,
	effectResist,
	effectShimmer,
	effectMove,
	effectRaise,
	effectBefuddle,
	effectDemoralize,
}

// What Speedart gives a missile.
const dartChance, dartDamage = 15, 3

type spell struct {
	rulekit.Entry
	Does   working `json:"does,omitempty"`
	Divine bool    `json:"divine,omitempty"`
	// Fixed is its points, if they do not vary.
	Fixed int `json:"fixed,omitempty"`
	// Range is in metres, and 0 for touch.
	Range   int `json:"range,omitempty"`
	Minutes int `json:"minutes,omitempty"`
	// Hostile spells are resisted.
	Hostile bool `json:"hostile,omitempty"`
	// Fits is the weapons that it is cast on: edged, blunt, natural, missile or a family.
	Fits string `json:"fits,omitempty"`
	// Raises is the characteristic that it raises, By so much a point.
	Raises stat `json:"raises,omitempty"`
	By     int  `json:"by,omitempty"`
}

func (s spell) heals() bool { return s.Does == effectHeal || s.Does == effectHealWound }

// protective spells are the only ones left to the demoralized.
func (s spell) protective() bool {
	return s.heals() || s.Does == effectArmour || s.Does == effectCounter || s.Does == effectShield ||
		s.Does == effectShimmer ||
		s.Does == effectResist
}

func (s spell) fits(a *arm) bool {
	switch s.Fits {
	case "natural":
		return a.natural()
	case "missile":
		return a.missile()
	case "edged":
		return !a.natural() && !a.missile() && a.Cut != crush
	case "blunt":
		return !a.natural() && !a.missile() && a.Cut == crush
	}
	return a.Family == s.Fits
}

// known is a spell that a character can cast. Spent is the points of a divine
// one that have been used.
type known struct {
	spell
	Points int `json:"points"`
	Spent  int `json:"spent,omitempty"`
}

func (p person) known(id string) *known {
	return rulekit.Find(p.Spells, func(k *known) bool { return k.ID == id })
}

// learn sets the points of a spell. With none it is forgotten.
func (p person) learn(s spell, points int) {
	k := p.known(s.ID)
	switch {
	case points <= 0:
		p.Spells = rulekit.Without(p.Spells, func(k known) bool { return k.ID == s.ID })
	case k == nil:
		p.Spells = append(p.Spells, known{spell: s, Points: points})
	default:
		k.Points = points
		k.Spent = min(k.Spent, points)
	}
}

func (p person) spellPoints(divine bool) (sum int) {
	for _, k := range p.Spells {
		if k.Divine == divine {
			sum += k.Points
		}
	}
	return sum
}

// running is a spell in effect, On a weapon or else on the body.
type running struct {
	spell
	Points int    `json:"points"`
	On     string `json:"on,omitempty"`
	Rounds int    `json:"rounds"`
}

func (r running) key() string { return r.ID + "/" + r.On }

func (r running) label() text.Msg { return r.at(r.Points) }

// at names the spell at so many points.
func (s spell) at(points int) text.Msg {
	if s.Fixed > 0 {
		return s.Name.Msg()
	}
	return text.Join(" ", s.Name.Msg(), text.Of(points))
}

// enhanced is the points of a working on a weapon, or on the body.
func (p person) enhanced(does working, on string) (points int) {
	for i := range p.Running {
		r := &p.Running[i]
		switch {
		case r.On != on:
		case r.Does == does:
			points += r.Points
		case r.Does == effectShield && (does == effectArmour || does == effectCounter):
			points += 2 * r.Points
		}
	}
	return points
}

func (p person) under(does working) bool { return p.enhanced(does, "") > 0 }

// endSpells ends those that match.
func (p person) endSpells(match func(running) bool) (effects []domain.Effect) {
	for _, r := range p.Running {
		if match(r) {
			effects = append(
				effects,
				rulekit.WithData(p.effect(kindRunning, r.key(), msg("lifted", r.label()), 0, 0), detail{Running: &r}),
			)
		}
	}
	if effects != nil {
		p.Running = rulekit.Without(p.Running, match)
	}
	return effects
}

func (p person) endSpell(key string) []domain.Effect {
	return p.endSpells(func(r running) bool { return r.key() == key })
}

// startSpell replaces the same spell, and the one of Protection and
// Countermagic that the other excludes.
func (p person) startSpell(r running) []domain.Effect {
	rival := map[working]working{effectArmour: effectCounter, effectCounter: effectArmour}[r.Does]
	effects := p.endSpells(func(old running) bool {
		return old.key() == r.key() || rival != "" && old.Does == rival && old.On == r.On
	})
	p.Running = append(p.Running, r)
	return append(effects, p.effect(kindRunning, r.key(), r.label(), 0, 0))
}

func (p person) ageSpells(rounds int) []domain.Effect {
	effects := p.endSpells(func(r running) bool { return r.Rounds <= rounds })
	for i := range p.Running {
		p.Running[i].Rounds -= rounds
	}
	return effects
}

func (g *game) dispel(p person, c domain.Command) error {
	effects := p.endSpell(c.Item)
	if effects == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	g.tell(p, ruleSpells, p.Title(), effects...)
	return nil
}

// use spends or regains points of a divine spell.
func (p person) use(k *known, points int) domain.Effect {
	from := k.Points - k.Spent
	k.Spent = min(max(k.Spent+points, 0), k.Points)
	return p.counted(kindUse, k.ID, k.Name.Msg(), from, k.Points-k.Spent)
}

// pray regains a point of a divine spell, which takes a priest a day.
func (g *game) pray(p person, c domain.Command) error {
	k := p.known(c.Item)
	if k == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	if p.Standing != priest {
		if err := g.Allow(words.Refuse(ruleSpells, "bar.one-use", p.Title())); err != nil {
			return err
		}
	}
	g.tell(p, ruleSpells, msg("prays", p.Title()), p.use(k, -cmp.Or(k.Fixed, 1)))
	return nil
}
