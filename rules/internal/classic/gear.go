package classic

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type wareKind string

const (
	kindWeapon wareKind = "weapon"
	kindArmour wareKind = "armour"
	kindShield wareKind = "shield"
	kindGear   wareKind = ""
)

// largeWeapon is the greatest size: 1 is small and 2 medium.
const largeWeapon = 3

// ware is something that can be bought.
type ware struct {
	rulekit.Entry
	Kind wareKind `json:"kind,omitempty"`
	// Cost, in gold pieces, and Weight, in coins, are for a Bundle of so many.
	Cost   int `json:"cost"`
	Weight int `json:"weight"`
	Bundle int `json:"bundle,omitempty"`

	Damage dice.Expr `json:"damage,omitzero"`
	// Magic is its plus to hit and to damage.
	Magic     int  `json:"magic,omitempty"`
	Size      int  `json:"size,omitempty"`
	Melee     bool `json:"melee,omitempty"`
	TwoHanded bool `json:"two_handed,omitempty" toml:"two_handed"`
	Blunt     bool `json:"blunt,omitempty"`
	// Long weapons reach two squares, and Stuns marks a blackjack.
	Long  bool `json:"long,omitempty"`
	Stuns bool `json:"stuns,omitempty"`
	// Range is the feet to the end of each band. A missile that has no Ammo is
	// thrown, and one that is Spent is used up.
	Range  [3]int `json:"range,omitzero"`
	Ammo   string `json:"ammo,omitempty"`
	Spent  bool   `json:"spent,omitempty"`
	Anyone bool   `json:"anyone,omitempty"`
	// Steady is the STR that shoots a crossbow every round.
	Steady int `json:"steady,omitempty"`

	// AC is what armour gives, or what a shield adds.
	AC      int `json:"ac,omitempty"`
	Stealth int `json:"stealth,omitempty"`

	// Uses are the treatments in a healing kit.
	Uses int `json:"uses,omitempty"`
	// Burns is the turns of light from one, or from one of its Fuel.
	Burns    int    `json:"burns,omitempty"`
	Fuel     string `json:"fuel,omitempty"`
	NeedsCON int    `json:"needs_con,omitempty" toml:"needs_con"`
}

func (w *ware) bundle() int { return max(w.Bundle, 1) }

func (w *ware) shoots() bool { return w.Range[2] > 0 }

// item is a character's own copy of a ware.
type item struct {
	ware
	Key   string `json:"key"`
	Count int    `json:"count"`
	// Left are a kit's uses.
	Left int  `json:"left,omitempty"`
	Worn bool `json:"worn,omitempty"`
	// Dropped is set on what was let fall in a fight, or once the whole stack has
	// been Thrown.
	Dropped bool `json:"dropped,omitempty"`
	Thrown  int  `json:"thrown,omitempty"`
}

func (i *item) weight() int {
	if i.Dropped {
		return 0
	}
	return rulekit.DivUp(i.Weight*i.Count, i.bundle())
}

func (p person) item(key string) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.Key == key })
}

// supply is a stack of that ware with something left in it, or nil.
func (p person) supply(id string) *item {
	return rulekit.Find(p.Items, func(i *item) bool { return i.ID == id && i.Count > 0 })
}

// stock is what reverting a gain or a loss of things needs.
type stock struct {
	By  int   `json:"by,omitempty"`
	Was *item `json:"was,omitempty"`
}

// stow adds a bundle of a ware. The first of its kind that p may use is put on
// or taken in hand.
func (p person) stow(w ware) domain.Effect {
	i := rulekit.Find(p.Items, func(i *item) bool { return i.ID == w.ID && i.Name == w.Name && w.Uses == 0 })
	if i == nil {
		key := w.ID
		for p.item(key) != nil {
			key += "+"
		}
		usable := p.forbids(&w) == nil
		worn := usable && (w.Kind == kindArmour || w.Kind == kindShield) && p.worn(w.Kind) == nil
		if held := p.item(p.Hand); usable && w.Melee && (held == nil || !held.Melee) {
			p.Hand = key
		}
		p.Items = append(p.Items, item{ware: w, Key: key, Left: w.Uses, Worn: worn})
		i = &p.Items[len(p.Items)-1]
	}
	i.Count += w.bundle()
	return rulekit.WithData(
		domain.Effect{Who: p.ID, Kind: effectItem, Key: i.Key, Label: w.Name.Msg()},
		stock{By: w.bundle()},
	)
}

func (p person) discard(key string) {
	p.Items = rulekit.Without(p.Items, func(i item) bool { return i.Key == key })
}

func (p person) revertItem(key string, s stock) {
	i := p.item(key)
	switch {
	case i == nil && s.Was != nil:
		s.Was.Worn = s.Was.Worn && p.worn(s.Was.Kind) == nil
		p.Items = append(p.Items, *s.Was)
	case i == nil:
	case s.Was != nil:
		i.Count += s.Was.Count
	case i.Count > s.By:
		i.Count -= s.By
	default:
		p.discard(key)
	}
}

func (p person) cannotPay(cost int) *domain.Refusal {
	if cost <= p.Gold {
		return nil
	}
	return refuse(ruleGold, "refusal.gold", cost, p.Gold)
}

// buy adds a ware, which is paid for unless it is taken.
func (g *game) buy(p person, c domain.Command) error {
	id := cmp.Or(c.Item, c.Inputs["ware"])
	w, ok := g.book.wares().Find(id)
	if !ok {
		return text.Fail("catalogue.no-entry", id)
	}
	var effects []domain.Effect
	if c.Verb == verbBuy {
		if err := g.Allow(cmp.Or(p.forbids(&w), p.cannotPay(w.Cost))); err != nil {
			return err
		}
		effects = append(effects, p.changeGold(-w.Cost))
	}
	g.note(p, ruleGold, msg("event.gains", p.Title(), w.Name), append(effects, p.stow(w))...)
	return nil
}

// note is tell, but for a draft it only names the step.
func (g *game) note(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	if p.Draft {
		g.Title = head
	} else {
		g.tell(p, rule, head, effects...)
	}
}

// outfit buys what p lacks of the class's usual kit, as far as the gold goes.
func (g *game) outfit(p person, _ domain.Command) error {
	// Armour is bought before the small things, which this much is kept for.
	const reserve = 15
	wares := g.book.wares()
	for _, line := range p.class().Kit {
		choices := strings.Fields(line)
		if slices.ContainsFunc(choices, func(id string) bool { return p.supply(id) != nil }) {
			continue
		}
		for n, id := range choices {
			if w, ok := wares.Find(
				id,
			); ok && w.Cost+reserve*count(n < len(choices)-1) <= p.Gold &&
				(w.Bundle < 2 || w.Burns > 0 || p.shootsWith(id)) {
				p.Gold -= w.Cost
				p.stow(w)
				break
			}
		}
	}
	rulekit.TitleEdit(g.Step, p.Character, msg("block.gear"))
	return nil
}

func (p person) shootsWith(ammo string) bool {
	return slices.ContainsFunc(p.Items, func(i item) bool { return i.Ammo == ammo })
}

func (p person) owned(key string) (*item, error) {
	if i := p.item(key); i != nil {
		return i, nil
	}
	return nil, text.Fail("input.unknown-item", key)
}

func (i *item) price() int { return i.Cost * i.Count / i.bundle() }

// drop removes a stack. While a character is being made, the shop buys it back.
func (g *game) drop(p person, c domain.Command) error {
	i, err := p.owned(c.Item)
	if err != nil {
		return err
	}
	if p.Draft && !p.Paper {
		p.Gold += i.price()
	}
	e := rulekit.WithData(domain.Effect{Who: p.ID, Kind: effectItem, Key: i.Key, Label: i.Name.Msg()}, stock{Was: i})
	g.note(p, ruleGold, msg("event.loses", p.Title(), i.Name), e)
	p.discard(i.Key)
	return nil
}

// ready picks something up, takes it in hand, or puts it on or off.
func (g *game) ready(p person, c domain.Command) error {
	i, err := p.owned(c.Item)
	if err != nil {
		return err
	}
	rulekit.TitleEdit(g.Step, p.Character, i.Name.Msg())
	if i.Worn && !i.Dropped {
		i.Worn = false
		return nil
	}
	if other := p.worn(i.Kind); other != nil {
		other.Worn = false
	}
	i.Dropped = false
	i.Thrown = 0
	i.Worn = i.Kind != kindWeapon
	if i.Kind == kindWeapon {
		p.Hand = i.Key
	}
	return g.Allow(p.forbids(&i.ware))
}

func (i *item) refillCost() int { return i.Cost * 8 / 10 }

func (g *game) refill(p person, c domain.Command) error {
	i, err := p.owned(c.Item)
	if err == nil {
		err = g.Allow(p.cannotPay(i.refillCost()))
	}
	if err != nil {
		return err
	}
	g.tell(
		p,
		ruleHealingKit,
		msg("event.refills", p.Title(), i.Name),
		p.changeGold(-i.refillCost()),
		p.effect(effectUses, i.Key, i.Name.Msg(), i.Left, i.Uses),
	)
	i.Left = i.Uses
	return nil
}

func (b *book) itemBlanks(i *item) rulekit.Form {
	blanks := append(b.wareBlanks(&i.ware), words.Number("count", &i.Count, 0, rulekit.MaxNumber))
	if i.Uses > 0 {
		blanks = append(blanks, words.Number("left", &i.Left, 0, i.Uses))
	}
	return blanks
}

func (g *game) editItem(p person, c domain.Command) error {
	i, err := p.owned(c.Item)
	if err != nil {
		return err
	}
	return g.book.itemBlanks(i).Edit(g.Step, p.Character, i.Name.Msg(), rulekit.EditArgsOf(c))
}
