package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// class is a character class.
type class struct {
	rulekit.Entry
	// Aliases are further names that imports and searches accept.
	Aliases []string `json:"aliases,omitempty"`
	// Rule is the house rule that makes the class, if one does.
	Rule domain.RuleID `json:"rule,omitempty"`
	// Primes are the prime requisites, and Needs the abilities that must be 9 or more.
	Primes []ability `json:"primes"`
	Needs  []ability `json:"needs,omitempty"`
	// Tiers give a class of two primes its XP bonus: the least score in each,
	// then the percentage. BonusRule states them.
	Tiers     [][3]int      `json:"tiers,omitempty"`
	BonusRule domain.RuleID `json:"bonus_rule,omitempty" toml:"bonus_rule"`
	Die       int           `json:"die"`
	// Later is the hit points of each level after the ninth, and Top the last level.
	Later int `json:"later"`
	Top   int `json:"top"`
	// XP, Saves and Attacks are the ids of its charts.
	XP      string `json:"xp"`
	Saves   string `json:"saves"`
	Attacks string `json:"attacks"`

	// Armour is the best armour class that it may wear.
	Armour int  `json:"armour"`
	Shield bool `json:"shield,omitempty"`
	// It may use melee weapons up to the size Largest, and those listed in Also.
	// Wider are those that the option adds, and Frowned those of last resort.
	Largest   int      `json:"largest,omitempty"`
	OneHanded bool     `json:"one_handed,omitempty" toml:"one_handed"`
	Blunt     bool     `json:"blunt,omitempty"`
	Missiles  bool     `json:"missiles,omitempty"`
	Also      []string `json:"also,omitempty"`
	Wider     []string `json:"wider,omitempty"`
	Frowned   []string `json:"frowned,omitempty"`
	// Kit is what it usually buys, the most needed first. Of wares parted by
	// spaces it takes the first that leaves gold for the rest.
	Kit []string `json:"kit,omitempty"`

	Schools []school `json:"schools,omitempty"`
	// Lag is how many levels its magic is behind.
	Lag        int  `json:"lag,omitempty"`
	Thief      bool `json:"thief,omitempty"`
	Turns      bool `json:"turns,omitempty"`
	Analyses   bool `json:"analyses,omitempty"`
	Small      bool `json:"small,omitempty"`
	Chivalrous bool `json:"chivalrous,omitempty"`
	// Mixed marks a class that is not advised in a large party.
	Mixed bool `json:"mixed,omitempty"`
}

// Option is the class as something to pick.
func (c class) Option() domain.Option {
	o := c.Entry.Option()
	o.Names = append(o.Names, c.Aliases...)
	return o
}

// commoner stands in where there is no class: for a monster, or a new draft.
var commoner = &class{
	Die:      8,
	Top:      highestLevel,
	XP:       "xp-fighter",
	Saves:    "saves-fighter",
	Attacks:  "attacks-fighter",
	Shield:   true,
	Largest:  largeWeapon,
	Missiles: true,
}

const (
	highestLevel = 36
	// lastHitDie is the last level that rolls one.
	lastHitDie = 9
	leastScore = 9
	largeParty = 5
)

func (p person) class() *class {
	return cmp.Or(rulekit.Find(p.book.Classes, func(c *class) bool { return c.ID == p.Class }), commoner)
}

func (c *class) rule(otherwise domain.RuleID) domain.RuleID { return cmp.Or(c.Rule, otherwise) }

// unfitFor says which score is too low for a class, if one is.
func (p person) unfitFor(c *class) *domain.Refusal {
	for _, a := range c.Needs {
		if p.Scores[a] < leastScore {
			return refuse(ruleClass, "refusal.needs-score", c.Name, string(a), leastScore)
		}
	}
	return nil
}

// bonusAs is the percentage that p's experience would be adjusted by in a class.
func (p person) bonusAs(c *class) domain.Term {
	percent := 0
	if len(c.Primes) == 1 {
		percent = 10 * p.modifier(c.Primes[0])
	}
	for _, tier := range c.Tiers {
		if p.Scores[c.Primes[0]] >= tier[0] && p.Scores[c.Primes[1]] >= tier[1] {
			percent = max(percent, tier[2])
		}
	}
	return domain.Term{Amount: percent, Label: c.primes(), Rule: cmp.Or(c.BonusRule, c.rule(ruleBonus))}
}

func (p person) bonus() domain.Terms { return p.adjusted(keyBonus, domain.Terms{p.bonusAs(p.class())}) }

func (c *class) primes() text.Msg {
	var names []text.Msg
	for _, a := range c.Primes {
		names = append(names, text.Of(string(a)))
	}
	return text.Join("/", names...)
}

// forbids says why p's class may not use something, if it may not.
func (p person) forbids(w *ware) *domain.Refusal {
	c := p.class()
	allowed := true
	switch {
	case w.Kind == kindArmour:
		allowed = w.AC >= c.Armour
	case w.Kind == kindShield:
		allowed = c.Shield
	case w.NeedsCON > p.Scores[constitution] && p.Beast == nil:
		return refuse(ruleGear, "refusal.needs-score", w.Name, string(constitution), w.NeedsCON)
	case w.Kind != kindWeapon || w.Anyone || slices.Contains(c.Also, w.ID):
	case slices.Contains(c.Wider, w.ID):
		allowed = p.book.varies(optionMageWeapons)
	case c.Blunt:
		allowed = w.Blunt
	case w.Melee:
		allowed = w.Size <= c.Largest && (!c.OneHanded || !w.TwoHanded)
	default:
		allowed = c.Missiles
	}
	if allowed {
		return nil
	}
	return refuse(c.rule(ruleClassGear), "refusal.class-gear", c.Name, w.Name)
}

// scruple reminds a class of what it thinks of a weapon that it may use.
func (p person) scruple(w *ware, shot bool) text.Msg {
	c := p.class()
	switch {
	case c.Chivalrous && (shot || w.Long):
		return msg("note.unchivalrous")
	case slices.Contains(c.Frowned, w.ID):
		return msg("note.last-resort")
	}
	return text.Msg{}
}
