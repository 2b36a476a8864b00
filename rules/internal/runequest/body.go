package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// organ is what a location does, which decides what its loss means.
type organ string

const (
	organLeg     organ = "leg"
	organArm     organ = "arm"
	organAbdomen organ = "abdomen"
	organChest   organ = "chest"
	organHead    organ = "head"
)

// The locations that rules name.
const (
	rightArm = "right-arm"
	leftArm  = "left-arm"
)

type body struct {
	rulekit.Entry
	Parts []location
}

type location struct {
	rulekit.Entry
	Organ organ
	// Melee and Missile are the highest faces of a D20 that hit it.
	Melee, Missile int
	// Share is the fraction of total hit points that it has.
	Share [2]int
	// Suit is its percentage of a suit of armour.
	Suit int
	Area [4]int
}

func (l location) limb() bool { return l.Organ == organLeg || l.Organ == organArm }

func (p person) parts() []location {
	b := rulekit.Find(p.book.Bodies, func(b *body) bool { return b.ID == p.Body })
	return cmp.Or(b, &p.book.Bodies[0]).Parts
}

func (p person) part(id string) (location, bool) {
	if l := rulekit.Find(p.parts(), func(l *location) bool { return l.ID == id }); l != nil {
		return *l, true
	}
	return location{}, false
}

// partAt is the location that a D20 hits.
func (p person) partAt(roll int, missile bool) location {
	return *rulekit.Find(p.parts(), func(l *location) bool {
		return missile && roll <= l.Missile || !missile && roll <= l.Melee
	})
}

// hitTable names the faces of a D20.
func (p person) hitTable(missile bool) []domain.NamedResult {
	table := make([]domain.NamedResult, 0, len(p.parts()))
	from := 1
	for _, l := range p.parts() {
		to := l.Melee
		if missile {
			to = l.Missile
		}
		if to >= from {
			table = append(table, domain.NamedResult{Label: l.Name.Msg(), From: from, To: to})
			from = to + 1
		}
	}
	return table
}

// head is the last location of every body.
func (p person) head() location { return p.partAt(20, false) }

func (p person) partMaximum(l location) int {
	total := 3 * rulekit.DivUp(max(p.maximum(keyHP), 1), 3)
	return rulekit.DivUp(total*l.Share[0], l.Share[1])
}

// wound is the damage of one blow that has not healed. With no location it
// comes off total hit points alone.
type wound struct {
	N       int    `json:"n"`
	At      string `json:"at,omitempty"`
	Points  int    `json:"points"`
	Virtual bool   `json:"virtual,omitempty"`
	Treated bool   `json:"treated,omitempty"`
}

func (p person) damage(counts func(*wound) bool) (sum int) {
	for i := range p.Wounds {
		if counts(&p.Wounds[i]) {
			sum += p.Wounds[i].Points
		}
	}
	return sum
}

func (p person) damageAt(id string) int { return p.damage(func(w *wound) bool { return w.At == id }) }

func (p person) partHP(l location) int { return p.partMaximum(l) - p.damageAt(l.ID) }

// severity is how many times over some damage has used up a location.
type severity int

const (
	sound severity = iota
	disabled
	maimed
)

func (p person) severityOf(l location, damage int) severity {
	if damage == 0 || l.ID == "" {
		return sound
	}
	return min(severity(damage/p.partMaximum(l)), maimed)
}

func (p person) severity(l location) severity { return p.severityOf(l, p.damageAt(l.ID)) }

// realSeverity leaves out virtual damage, which never bleeds.
func (p person) realSeverity(l location) severity {
	return p.severityOf(l, p.damage(func(w *wound) bool { return w.At == l.ID && !w.Virtual }))
}

// anyWounded reports whether a location that has a wound matches.
func (p person) anyWounded(match func(location) bool) bool {
	return slices.ContainsFunc(p.Wounds, func(w wound) bool {
		l := rulekit.Find(p.parts(), func(l *location) bool { return l.ID == w.At })
		return l != nil && match(*l)
	})
}

func (p person) useless(id string) bool {
	return p.anyWounded(func(l location) bool { return l.ID == id && p.severity(l) > sound })
}

func (p person) lame() bool {
	return p.anyWounded(func(l location) bool { return l.Organ == organLeg && p.severity(l) > sound })
}

// hands counts those that p can use.
func (p person) hands() int {
	if p.is(bound) {
		return 0
	}
	hands := 2
	for _, lost := range []bool{p.useless(rightArm), p.useless(leftArm), p.is(handFull)} {
		if lost {
			hands--
		}
	}
	return max(hands, 0)
}

func (p person) unconscious() bool {
	return p.is(dead) || p.is(knockedOut) || len(p.Wounds) > 0 && 10*p.pool(keyHP) <= p.maximum(keyHP) ||
		p.anyWounded(func(l location) bool {
			harm := p.severity(l)
			return !l.limb() && harm == maimed || l.Organ == organHead && harm == disabled && !p.is(heroic)
		})
}

// crippled reports whether wounds leave p able only to treat them.
func (p person) crippled() bool {
	return !p.is(heroic) && p.anyWounded(func(l location) bool {
		return p.severity(l) == maimed || l.Organ == organChest && p.severity(l) == disabled
	})
}

func (p person) exhausted() bool {
	return p.Tired > 0 && p.Tired+p.enc()-p.Adjusted[keyFatigue] >= 2*(p.stat(statSTR)+p.stat(statCON))
}

// helpless is for someone who can do nothing at all.
func (p person) helpless() bool { return p.unconscious() || p.exhausted() || p.is(bound) }

// out is for someone who cannot fight.
func (p person) out() bool { return p.helpless() || p.crippled() }

// bleeding lists the locations that are losing blood.
func (p person) bleeding() (parts []location) {
	if len(p.Wounds) == 0 || p.is(dead) {
		return nil
	}
	for _, l := range p.parts() {
		if harm := p.realSeverity(
			l,
		); (harm == maimed || harm == disabled && !l.limb()) &&
			p.conditionAt(staunched, l.ID) == nil {
			parts = append(parts, l)
		}
	}
	return parts
}

// piece is the armour on one location.
type piece struct {
	Name text.Name `json:"name,omitzero"`
	AP   int       `json:"ap"`
	// ENC is in hundredths.
	ENC int `json:"enc,omitempty"`
}

// softest is the most AP of an armour that is not metal.
const softest = 3

// armourAt explains a location's AP, without any shield.
func (p person) armourAt(l location) domain.Terms {
	skin := p.Skin + p.species().Skin
	if l.Organ == organHead {
		skin += p.species().Horns
	}
	worn := term(p.Worn[l.ID].AP, ruleDamage, "armour")
	return domain.Terms{
		worn,
	}.With(
		term(skin, ruleDamage, "skin"),
	).With(
		term(p.enhanced(effectArmour, ""), ruleSpells, "spells"),
	)
}

func (p person) wear(a armour, l location) {
	size, _ := bracket(p.natural(statSIZ), 11, 16, 21)
	rulekit.Put(&p.Worn, l.ID, piece{Name: a.Name, AP: a.AP, ENC: a.ENC[size] * l.Suit / 10})
}

// weight is in hundredths of ENC.
func (p person) weight() int {
	sum := 10 * p.Load
	for i := range p.Arms {
		sum += 10 * p.Arms[i].ENC
	}
	for _, worn := range p.Worn {
		sum += worn.ENC
	}
	return sum
}

func (p person) enc() int { return p.weight() / 100 }

// metal is the ENC of metal armour.
func (p person) metal() (sum int) {
	for _, worn := range p.Worn {
		if worn.AP > softest {
			sum += worn.ENC
		}
	}
	return sum / 100
}

func woundRule(l location) domain.RuleID {
	if l.limb() {
		return ruleLimbWound
	}
	return ruleVitalWound
}
