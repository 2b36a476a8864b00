package classic

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// hitDice are written 3+1*, with a star for each special ability. A Count of 0
// is half a die.
type hitDice struct{ Count, Plus, Stars int }

var hitDicePattern = regexp.MustCompile(`^(1/2|½|\d{1,2})([-+]\d{1,2})?(\*{0,9})$`)

func readHitDice(typed string) (hitDice, error) {
	m := hitDicePattern.FindStringSubmatch(strings.NewReplacer(" ", "", "⁄", "/").Replace(text.Narrow(typed)))
	if m == nil {
		return hitDice{}, fail("error.hit-dice", typed)
	}
	whole, _ := strconv.Atoi(m[1]) // half a die is 0, as is a missing plus
	extra, _ := strconv.Atoi(m[2])
	return hitDice{whole, extra, len(m[3])}, nil
}

func (h hitDice) String() string {
	written := cmp.Or(rulekit.NumberOrNone(h.Count), "1/2")
	if h.Plus != 0 {
		written += signed(h.Plus)
	}
	return written + strings.Repeat("*", h.Stars)
}

// MarshalText stores the dice as they are written.
func (h hitDice) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads stored hit dice.
func (h *hitDice) UnmarshalText(written []byte) (err error) {
	*h, err = readHitDice(string(written))
	return err
}

func (h hitDice) dice() dice.Expr {
	if h.Count == 0 {
		return withBonus(dice.D(1, 4), h.Plus)
	}
	return withBonus(dice.D(h.Count, 8), h.Plus)
}

// rank counts a plus as one more die.
func (h hitDice) rank() int { return h.Count + count(h.Plus > 0) }

// size is what the creature takes from a spell's allowance of dice.
func (h hitDice) size() int { return max(h.Count, 1) }

// worth is the experience for defeating a creature.
func (b *book) worth(h hitDice) int {
	c := b.chart("xp-monster")
	row := h.rank()
	column := 0
	switch {
	case h.Count == 0 || h.Count == 1 && h.Plus < 0:
		row = 0
	case h.Plus > 0 && len(c.row(h.Count)) > 2:
		row, column = h.Count, 2
	}
	// Past the chart, the bonus rises by the same steps as the base.
	beyond := c.extended(row, column) - c.at(row, column)
	return c.extended(row, column) + h.Stars*(c.at(row, column+1)+beyond)
}

// touch is what a monster's blows do besides damage.
type touch string

const (
	harmless  touch = "none"
	poisons   touch = "poison"
	paralyses touch = "paralysis"
	drains    touch = "drain"
)

// beast is the few numbers that a monster fights with.
type beast struct {
	HD    hitDice `json:"hd"`
	AC    int     `json:"ac"`
	Speed int     `json:"speed"`
	// Blows are the damage of each of its attacks in a round, and Arms their name.
	Blows []dice.Expr `json:"blows,omitempty"`
	Arms  text.Name   `json:"arms,omitzero"`
	Touch touch       `json:"touch,omitempty"`
	// It saves as that class and level: by default, a fighter of its hit dice.
	SavesAs   string `json:"saves_as,omitempty" toml:"saves_as"`
	SaveLevel *int   `json:"save_level,omitempty" toml:"save_level"`
	// Undead is its row of the turning table, from 1 for a skeleton.
	Undead int  `json:"undead,omitempty"`
	Large  bool `json:"large,omitempty"`
}

// monster is a template.
type monster struct {
	rulekit.Entry
	beast
	Morale int `json:"morale"`
	// Carries are the ids of its further weapons.
	Carries []string `json:"carries,omitempty"`
}

func plainBeast() beast {
	return beast{HD: hitDice{Count: 1}, AC: 7, Speed: 120, Blows: []dice.Expr{dice.D(1, 6)}}
}

const (
	usualMorale = 8
	mostBlows   = 12
)

var (
	blowSeparators = regexp.MustCompile(`\s*[/,、]\s*`)
	damageSpan     = regexp.MustCompile(`^(\d{1,2})[-–~〜](\d{1,3})$`)
)

// readBlows takes "1D3/1D3/1D6", and spans such as "2-8" as older books print them.
func readBlows(typed string) (blows []dice.Expr, err error) {
	for _, part := range blowSeparators.Split(text.Narrow(typed), mostBlows) {
		if m := damageSpan.FindStringSubmatch(part); m != nil {
			low, _ := strconv.Atoi(m[1]) // the pattern took only digits
			high, _ := strconv.Atoi(m[2])
			if low > 0 && high%low == 0 {
				part = dice.D(low, high/low).String()
			} else if high > low {
				part = withBonus(dice.D(1, high-low+1), low-1).String()
			}
		}
		blow, err := readDamage(part)
		if err != nil {
			return nil, err
		}
		blows = append(blows, blow)
	}
	return blows, nil
}

func readDamage(typed string) (dice.Expr, error) {
	e, err := dice.Parse(typed)
	if err == nil && (e.Max() < 0 || e.Max() > rulekit.MaxNumber) {
		err = text.Fail("input.out-of-range", e.Max(), 0, rulekit.MaxNumber)
	}
	return e, err
}

func writeBlows(blows []dice.Expr) string {
	parts := make([]string, len(blows))
	for i, blow := range blows {
		parts[i] = blow.String()
	}
	return strings.Join(parts, "/")
}

var savePattern = regexp.MustCompile(`^(\D+?)\s*:?\s*(\d{0,2})$`)

// saveLetters abbreviate the classes in a monster's line, as in F3.
var saveLetters = []struct{ letters, class string }{
	{"F", "fighter"}, {"C", "cleric"}, {"M", "magic-user"}, {"MU", "magic-user"}, {"T", "thief"},
	{"D", "dwarf"}, {"E", "elf"}, {"H", "halfling"},
}

func (b *book) readSaves(at *beast, typed string) error {
	typed = text.Narrow(typed)
	if typed == "" {
		at.SavesAs = ""
		at.SaveLevel = nil
		return nil
	}
	if text.Match(typed, "NM", "Normal man", "ノーマルマン", "一般人") == text.Exact {
		typed = "F0"
	}
	m := savePattern.FindStringSubmatch(typed)
	if m == nil {
		return fail("error.saves-as", typed)
	}
	if i := slices.IndexFunc(saveLetters, func(s struct{ letters, class string }) bool {
		return strings.EqualFold(s.letters, m[1])
	}); i >= 0 {
		m[1] = saveLetters[i].class
	}
	c, known := rulekit.FindNamed(b.Classes, m[1])
	level, err := strconv.Atoi(m[2])
	if !known || err != nil {
		return fail("error.saves-as", typed)
	}
	at.SavesAs = c.ID
	at.SaveLevel = &level
	return nil
}

func (b beast) writeSaves() string {
	if b.SaveLevel == nil {
		return ""
	}
	name := cmp.Or(b.SavesAs, "fighter")
	if i := slices.IndexFunc(saveLetters, func(s struct{ letters, class string }) bool {
		return s.class == name
	}); i >= 0 {
		name = saveLetters[i].letters
	}
	return name + strconv.Itoa(*b.SaveLevel)
}

func (b *book) beastBlanks(at *beast, morale *int) rulekit.Form {
	ac := words.Number("ac", &at.AC, -20, 20)
	ac.Value = strconv.Itoa(at.AC)
	touch := rulekit.ChoiceField(
		words,
		"touch",
		&at.Touch,
		rulekit.LabelledOptions(words, "touch.", harmless, poisons, paralyses, drains),
	)
	touch.Value = string(cmp.Or(at.Touch, harmless))
	undead := words.Number("undead", &at.Undead, 0, len(undeadKinds))
	undead.Hint = msg("hint.undead")
	return rulekit.Form{
		rulekit.Bind(
			rulekit.WithHint(words.Input("hd", domain.DiceField, at.HD.String()), msg("hint.hd")),
			&at.HD,
			readHitDice,
		),
		ac,
		rulekit.Bind(
			rulekit.WithHint(words.Input("blows", domain.DiceField, writeBlows(at.Blows)), msg("hint.blows")),
			&at.Blows,
			readBlows,
		),
		words.Number("speed", &at.Speed, 0, 999),
		words.Number("morale", morale, 0, steadfast),
		{
			Field: rulekit.WithHint(words.Input("saves-as", domain.DiceField, at.writeSaves()), msg("hint.saves-as")),
			Store: func(typed string) error { return b.readSaves(at, typed) },
		},
		undead,
		touch,
		words.Switch("large", &at.Large),
	}
}

// hatch makes p a monster, and rolls its hit points.
func (g *game) hatch(p person, m monster) {
	p.Beast = &m.beast
	p.Morale = m.Morale
	p.Beast.Blows = slices.Clone(m.Blows)
	p.HitRolls = []int{max(g.roll(p, ruleMonster, "hit-points", m.HD.dice()), 1)}
	for _, id := range m.Carries {
		if w, ok := g.book.Weapons.Find(id); ok {
			p.stow(w)
		}
	}
	p.Hand = ""
}
