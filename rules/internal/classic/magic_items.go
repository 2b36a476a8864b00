package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	// itemMagicLevel is the level at which a magic item casts.
	itemMagicLevel = 6
	// mixedPotionTurns is for how long a second potion disables.
	mixedPotionTurns = 3
	readMagicID      = "read-magic"
)

// enchantment is what a magic item has beyond its equipment's plus and powers.
type enchantment struct {
	Kind magicKind `json:"kind"`
	// TrueName is empty once the item is identified, and has that name.
	TrueName text.Name `json:"true_name,omitzero"`
	// Spell is the id of the one that it casts, if any.
	Spell string `json:"spell,omitempty"`
	// Charges are never told to the players.
	Charges int `json:"charges,omitempty"`
	// Cursed is set while its user cannot part with it.
	Cursed bool `json:"cursed,omitempty"`
}

func (i *item) isEnchanted() bool    { return i.Enchantment.Kind != "" }
func (i *item) isUnidentified() bool { return i.Enchantment.TrueName != text.Name{} }
func (i *item) trueName() text.Name  { return cmp.Or(i.Enchantment.TrueName, i.Name) }

// identified returns the item under its true name.
func (i item) identified() item {
	i.Name = i.trueName()
	i.Enchantment.TrueName = text.Name{}
	return i
}

// enchantmentMsg says what only the GM knows of an item.
func (i *item) enchantmentMsg() text.Msg {
	e := i.Enchantment
	return text.Dots(
		rulekit.MsgIf(i.isUnidentified(), msg("note.truly", e.TrueName)),
		rulekit.MsgIf(e.Cursed, msg("field.cursed")),
		rulekit.MsgIf(e.Kind.hasCharges(), msg("note.charges", e.Charges)),
	)
}

// usesLeftMsg gives the charges of an item, or how many there are of one that is used up.
func (i *item) usesLeftMsg() text.Msg {
	if i.Enchantment.Kind.hasCharges() {
		return msg("note.charges", i.Enchantment.Charges)
	}
	return rulekit.MsgIf(i.Count > 1, msg("note.times", i.Count))
}

// hideEnchantments leaves of p's magic only what the players know.
func (p person) hideEnchantments() {
	for n := range p.Items {
		i := &p.Items[n]
		if i.isUnidentified() {
			i.Magic = 0
			i.Powers = ""
			i.Carries = 0
		}
		if i.isUnidentified() || i.Enchantment.Kind.hasCharges() {
			i.Enchantment = enchantment{}
		}
	}
	for n := range p.Conditions {
		if p.Conditions[n].FromPotion {
			p.Conditions[n].Rounds = 0
		}
	}
}

// withoutSecrets returns the terms of a roll that the players will read, with those of p's
// unidentified items counted into the first.
func (p person) withoutSecrets(terms domain.Terms) domain.Terms {
	for n := range p.Items {
		if !p.Items[n].isUnidentified() {
			continue
		}
		name := p.Items[n].Name.Msg()
		var open domain.Terms
		for at, t := range terms {
			if at > 0 && t.Op == domain.Add && t.Label.Text == name.Text && t.Label.ID == name.ID {
				open[0].Amount += t.Amount
			} else {
				open = append(open, t)
			}
		}
		terms = open
	}
	return terms
}

// withPlus adds the term for a weapon's plus. That of an unidentified one is under the item's
// name, by which withoutSecrets finds it.
func (w weapon) withPlus(terms domain.Terms, amount int) domain.Terms {
	switch {
	case amount == 0:
		return terms
	case w.item.isUnidentified():
		return terms.With(domain.Term{Amount: amount, Label: w.item.Name.Msg(), Rule: ruleMagicItems})
	default:
		return addTerm(terms, amount, ruleMagicItems, "magic")
	}
}

// armourPluses explains what magic armour and a magic shield take from p's armour class.
func (p person) armourPluses() domain.Terms {
	var terms domain.Terms
	for _, kind := range [...]equipmentKind{kindArmour, kindShield} {
		worn := p.worn(kind)
		if worn != nil && worn.Magic != 0 && (kind == kindArmour || p.hasHandForShield()) {
			terms = append(terms, domain.Term{Amount: -worn.Magic, Label: worn.trueName().Msg(), Rule: ruleMagicItems})
		}
	}
	return terms
}

// itemSlots has a slot for each of p's items that casts a spell.
func (p person) itemSlots() []spellSlot {
	var slots []spellSlot
	for n := range p.Items {
		if i := &p.Items[n]; i.Enchantment.Spell != "" && i.Count > 0 && !i.Dropped {
			slots = append(slots, i.slot())
		}
	}
	return slots
}

func (i *item) slot() spellSlot {
	return spellSlot{preparedSpell: preparedSpell{Spell: i.Enchantment.Spell}, key: itemSlotPrefix + i.Key, item: i}
}

// spellOfItem returns an item's spell. That of a potion, a ring or the like is for its user
// alone, except that a healing potion can be given to a friend.
func (b *rulebook) spellOfItem(i *item) spell {
	s, _ := b.Spells.Find(i.Enchantment.Spell)
	kind := i.Enchantment.Kind
	isPersonal := kind == magicPotion || kind == magicRing || kind == magicOther
	if isPersonal && s.Kind != spellCure && s.aim() == aimFriend {
		s.Aim = aimSelf
		s.Range = 0
		s.Size = 0
	}
	return s
}

// cannotActivate says why p cannot make a magic item work, or is nil.
func (p person) cannotActivate(i *item) *domain.Refusal {
	e := i.Enchantment
	lists := p.class().SpellLists
	list := p.book.spellIn(i.slot()).List
	isWrongScroll := e.Kind == magicScroll && list != otherSpells && !slices.Contains(lists, list)
	isWrongClass := isWrongScroll || e.Kind == magicWand && !p.keepsSpellBook() ||
		e.Kind == magicStaff && len(lists) == 0
	switch {
	case isWrongClass && !p.isMonster():
		return refuse(ruleMagicItems, "refusal.class-gear", p.class().Name, i.Name)
	case e.Kind.hasCharges() && e.Charges == 0:
		return refuse(ruleCharges, "refusal.no-charges", i.Name)
	case e.Kind == magicScroll && list == magicUserSpells && i.isUnidentified():
		return refuse(ruleMagicItems, "refusal.unread-scroll")
	default:
		return nil
	}
}

// spendItem takes a charge from an item that p uses, or uses it up, and returns the line that says so.
func (p person) spendItem(i item) domain.Event {
	event := domain.Event{Rule: ruleMagicItems, Head: msg("event.uses-item", p.Title(), i.Name)}
	switch kind := i.Enchantment.Kind; {
	case kind == magicPotion:
		event.Rule = rulePotion
		event.Effects = rulekit.MarkSaid(p.useUp(i))
	case kind == magicScroll:
		event.Effects = rulekit.MarkSaid(p.useUp(i))
	case kind.hasCharges() && i.Enchantment.Charges > 0:
		event.Rule = ruleCharges
		event.Effects = []domain.Effect{chargeEffect.Do(p, text.Msg{}, rulekit.Change[rulekit.NoData]{Key: i.Key})}
	}
	return event
}

// useUp takes one from a stack, and the stack with the last.
func (p person) useUp(i item) domain.Effect {
	if i.Count > 1 {
		return p.useOne(&i)
	}
	return p.loseItem(i)
}

// itemEffectOf declares a kind of effect on one of a sheet's items that shows the players no number.
func itemEffectOf(id string, apply, revert func(*item)) rulekit.Kind[person, rulekit.NoData] {
	onItem := func(p person, key string, change func(*item)) {
		if i := p.item(key); i != nil {
			change(i)
		}
	}
	return rulekit.Kind[person, rulekit.NoData]{
		ID:     id,
		Apply:  func(p person, change *rulekit.Change[rulekit.NoData]) { onItem(p, change.Key, apply) },
		Revert: func(p person, change rulekit.Change[rulekit.NoData]) { onItem(p, change.Key, revert) },
	}
}

var (
	chargeEffect = itemEffectOf("magic-charge",
		func(i *item) { i.Enchantment.Charges-- },
		func(i *item) { i.Enchantment.Charges++ },
	)
	uncurseEffect = itemEffectOf("uncurse",
		func(i *item) { i.Enchantment.Cursed = false },
		func(i *item) { i.Enchantment.Cursed = true },
	)
)

// identifyEffect is keyed by the item. Its data is the name that the item had.
var identifyEffect = rulekit.Kind[person, text.Name]{
	ID: "identify",
	Apply: func(p person, change *rulekit.Change[text.Name]) {
		i := p.item(change.Key)
		change.Data = i.Name
		*i = i.identified()
	},
	Revert: func(p person, change rulekit.Change[text.Name]) {
		if i := p.item(change.Key); i != nil && !i.isUnidentified() {
			i.Enchantment.TrueName = i.Name
			i.Name = change.Data
		}
	},
}

const verbIdentify rulekit.Verb[keyArgs] = "classic:identify"

// identify tells the players what an item is.
func (g *game) identify(p person, args keyArgs) error {
	i, err := p.findItem(args.Key)
	if err != nil {
		return err
	}
	g.identifyItem(p, i)
	return nil
}

func (g *game) identifyItem(p person, i *item) {
	if i.isUnidentified() {
		head := msg("event.identified", p.Title(), i.Name, i.trueName())
		g.Log(p, ruleMagicItems, head, identifyEffect.Do(p, text.Msg{}, rulekit.Change[text.Name]{Key: i.Key}))
	}
}

func (g *game) identifyScrolls(p person) {
	for n := range p.Items {
		if p.Items[n].Enchantment.Kind == magicScroll {
			g.identifyItem(p, &p.Items[n])
		}
	}
}

func (c condition) isFromPotion() bool { return c.FromPotion }

// mixPotions ends the potion that is working on p, who has drunk another.
func (g *game) mixPotions(p person) {
	var ending []conditionID
	for _, c := range rulekit.Filter(p.Conditions, condition.isFromPotion) {
		ending = append(ending, c.ID)
	}
	effects := p.removeConditions(ending...)
	effects = append(effects, p.addCondition(condition{ID: sickened, Rounds: mixedPotionTurns * roundsPerTurn}))
	g.Log(p, rulePotion, msg("event.potions-mixed", p.Title()), effects...)
}
