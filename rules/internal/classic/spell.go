package classic

import (
	"fmt"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// school is a list of spells.
type school string

const (
	magicUser school = "magic"
	clerical  school = "cleric"
)

func (s school) key() string { return "level-" + string(s) }

// working is what the program does when a spell is cast.
type working string

const (
	// lasts only keeps the spell's time, if it has any, and its bonuses.
	lasts   working = "lasts"
	shines  working = "shines"
	cures   working = "cures"
	darts   working = "darts"
	bursts  working = "bursts"
	strikes working = "strikes"
	lulls   working = "lulls"
	holds   working = "holds"
	charms  working = "charms"
	blesses working = "blesses"
)

var workings = []working{lasts, shines, cures, darts, bursts, strikes, lulls, holds, charms, blesses}

type spell struct {
	rulekit.Entry
	School  school  `json:"school"`
	Level   int     `json:"level"`
	Working working `json:"working,omitempty"`
	// Range is in feet, and 0 for the caster alone. Size is an area's radius, or
	// a bolt's length.
	Range int `json:"range,omitempty"`
	Size  int `json:"size,omitempty"`
	// Dice are what it heals, each missile's damage, or the hit dice that it lulls.
	Dice dice.Expr `json:"dice,omitzero"`
	// It lasts so many Turns, and Rounds more for each magic level.
	Turns  dice.Expr `json:"turns,omitzero"`
	Rounds int       `json:"rounds,omitempty"`
	AC     int       `json:"ac,omitempty"`
}

func (s spell) area() bool {
	return s.Working == bursts || s.Working == strikes || s.Working == lulls || s.Working == blesses
}

// prepared is a spell in a slot.
type prepared struct {
	Spell string `json:"spell"`
	Cast  bool   `json:"cast,omitempty"`
}

// scrollSlot holds a spell that has been read from a scroll.
const scrollSlot = "scroll"

// mostOfALevel keeps a slip in an edited chart from making a sheet without end.
const mostOfALevel = 20

type slot struct {
	prepared
	key    string
	school school
	level  int
}

func (p person) magicLevel(s school) domain.Terms {
	by := intelligence
	if s == clerical {
		by = wisdom
	}
	c := p.class()
	terms := domain.Terms{term(p.Level, ruleMagicLevel, "level")}.With(p.abilityTerm(by, 1))
	return p.adjusted(s.key(), plus(terms, -c.Lag, c.rule(ruleMagicLevel), "class"))
}

func (p person) spellsADay(s school) []int {
	return p.book.chart("spells-" + string(s)).row(p.magicLevel(s).Total())
}

// slots are the spells that p can hold today, empty or not.
func (p person) slots() (slots []slot) {
	for _, s := range p.class().Schools {
		for level, many := range p.spellsADay(s) {
			for n := range min(many, mostOfALevel) {
				key := fmt.Sprint(s, "/", level+1, "/", n+1)
				slots = append(slots, slot{p.Prepared[key], key, s, level + 1})
			}
		}
	}
	if read, ok := p.Prepared[scrollSlot]; ok {
		slots = append(slots, slot{prepared: read, key: scrollSlot})
	}
	return slots
}

func (p person) slot(key string) (slot, error) {
	if s := rulekit.Find(p.slots(), func(s *slot) bool { return s.key == key }); s != nil {
		return *s, nil
	}
	return slot{}, text.Fail("input.unknown-item", key)
}

// spellIn has no id if the slot is empty, or its spell has left the catalogue.
func (p person) spellIn(s slot) spell {
	found, _ := p.book.Spells.Find(s.Spell)
	return found
}

func (p person) casterLevel(s slot) int {
	if s.key == scrollSlot {
		return max(p.Level, 1)
	}
	return p.magicLevel(s.school).Total()
}

func (p person) setSlot(key string, now prepared, label text.Msg) domain.Effect {
	e := rulekit.WithData(domain.Effect{Who: p.ID, Kind: effectCast, Key: key, Label: label}, p.Prepared[key])
	rulekit.Put(&p.Prepared, key, now)
	return e
}

// spend ticks a spell off. One from a scroll is gone.
func (p person) spend(s slot) domain.Effect {
	now := prepared{Spell: s.Spell, Cast: true}
	if s.key == scrollSlot {
		now = prepared{}
	}
	return p.setSlot(s.key, now, msg("note.spent"))
}

func (b *book) spellsOf(s slot) []spell {
	return rulekit.Without(b.Spells, func(sp spell) bool { return sp.School != s.school || sp.Level != s.level })
}

func (g *game) prepare(p person, c domain.Command) error {
	s, err := p.slot(c.Item)
	if err != nil {
		return err
	}
	if _, ok := rulekit.FindNamed(g.book.spellsOf(s), c.Value); !ok {
		return text.Fail("question.no-such-option", c.Value)
	}
	rulekit.Put(&p.Prepared, s.key, prepared{Spell: c.Value, Cast: s.Cast})
	rulekit.TitleEdit(g.Step, p.Character, msg("block.spells"))
	return nil
}

// tick marks a spell as cast, or as not cast, and does nothing else.
func (g *game) tick(p person, c domain.Command) error {
	s, err := p.slot(c.Item)
	switch {
	case err != nil:
		return err
	case c.Value == domain.On && s.Spell != "":
		p.spend(s)
	default:
		rulekit.Put(&p.Prepared, s.key, prepared{Spell: s.Spell})
	}
	rulekit.TitleEdit(g.Step, p.Character, msg("block.spells"))
	return nil
}
