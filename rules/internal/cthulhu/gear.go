package cthulhu

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/text"
)

// The things that verbTake puts on a sheet.
const (
	takeWeapon = "weapon"
	takeArmour = "armour"
	takeItem   = "item"
	takeTrait  = "trait"
	takeSkill  = "skill"
)

// take adds to the sheet the catalogue entry, or the item, that Value names.
func (g *game) take(p person, c domain.Command) (err error) {
	var name text.Msg
	switch c.Item {
	case takeWeapon:
		name, err = fromCatalogue(p.book.Weapons, c.Value, func(w weapon) { p.equip(w) })
	case takeArmour:
		name, err = fromCatalogue(p.book.Armour, c.Value, p.wear)
	case takeTrait:
		name, err = fromCatalogue(p.book.Traits, c.Value, func(row tableRow) {
			p.Traits = append(without(p.Traits, func(t trait) bool { return t.ID == row.ID }), trait{tableRow: row, Kept: true})
		})
	case takeSkill:
		name, err = p.takeSkill(c.Value, c.Inputs["new-name"])
	case takeItem:
		var taken item
		taken, err = p.carry(c.Value)
		name = text.Of(taken.Name)
	default:
		return text.Fail("input.unknown-item", c.Item)
	}
	g.Title = msg("sheet.takes", p.Title(), name)
	p.settle()
	return err
}

func fromCatalogue[T interface {
	domain.Entry
	option() domain.Option
}](c domain.Catalogue[T], id string, take func(T)) (text.Msg, error) {
	e, ok := c.Find(id)
	if !ok {
		return text.Msg{}, text.Fail("catalogue.no-entry", id)
	}
	take(e)
	return e.option().Label, nil
}

func (p person) wear(a armour) { p.Worn = append(p.Worn, piece{armour: a, Key: p.nextKey()}) }

// counted is an item with a number after it: "candle x6", "ろうそく×6".
var counted = regexp.MustCompile(`^(.+?)(?: [xXｘ]| ?[×*＊]) ?([0-9０-９]{1,4})$`)

func (p person) carry(written string) (item, error) {
	taken := item{Name: oneLine(written), Count: 1}
	if m := counted.FindStringSubmatch(taken.Name); m != nil {
		taken.Name = m[1]
		taken.Count, _ = text.Number(m[2]) // the pattern takes only digits
	}
	if taken.Name == "" {
		return taken, fail("sheet.needs-name")
	}
	taken.Key = p.nextKey()
	p.Items = append(p.Items, taken)
	return taken, nil
}

func (p person) armBlanks(a *arm) blanks {
	skills := p.allSkills()
	if lookUp(skills, func(s skill) bool { return s.key() == a.Skill }) == nil {
		skills = append(skills, p.knownSkill(a.Skill))
	}
	broken := parsed(input(partBroken, domain.SwitchField, domain.Switch(a.Broken > 0)), &a.Broken, func(typed string) (int, error) {
		if typed == domain.On {
			return 1, nil
		}
		return 0, nil
	})
	return blanks{
		nameBlank(&a.Name), choiceBlank("skill", &a.Skill, p.skillOptions(skills)), diceBlank("damage", &a.Damage),
		choiceBlank("kind", &a.Kind, labelled("sheet.kind-", kindMelee, kindGun, kindThrown, kindNatural)),
		numberBlank("range", &a.Range, 0, largest), numberBlank("shots", &a.Shots, 0, 99),
		numberBlank("capacity", &a.Capacity, 0, 999), numberBlank(partLoaded, &a.Loaded, 0, 999),
		numberBlank(partDurability, &a.Durability, 0, largest), numberBlank("malfunction", &a.Malfunction, 0, 100),
		numberBlank(partJammed, &a.Jammed, 0, 99), broken,
		switchBlank("impales", &a.Impales), switchBlank("blunt", &a.Blunt), switchBlank("sword", &a.Sword),
		switchBlank("no-bonus", &a.NoBonus), switchBlank("automatic", &a.Automatic), switchBlank("magazine", &a.Magazine),
		switchBlank("laser", &a.Laser),
	}
}

func (w *piece) blanks() blanks {
	worn := parsed(input("worn", domain.SwitchField, domain.Switch(!w.Off)), &w.Off, func(typed string) (bool, error) {
		return typed != domain.On, nil
	})
	return blanks{nameBlank(&w.Name), numberBlank("points", &w.Points, 0, largest), worn}
}

func (i *item) blanks() blanks {
	name := parsed(input("name", domain.LineField, i.Name), &i.Name, func(typed string) (string, error) {
		if oneLine(typed) == "" {
			return "", fail("sheet.needs-name")
		}
		return oneLine(typed), nil
	})
	return blanks{name, numberBlank("count", &i.Count, 0, largest), lineBlank("note", &i.Note)}
}

// editGear fills in parts of the weapon, armour or item that Item names.
func (g *game) editGear(p person, c domain.Command) error {
	if a := p.arm(c.Item); a != nil {
		err := g.fill(p, a.Name.Msg(), p.armBlanks(a), c)
		a.Loaded = min(a.Loaded, a.Capacity)
		return err
	}
	if w := lookUp(p.Worn, func(w piece) bool { return w.Key == c.Item }); w != nil {
		return g.fill(p, w.Name.Msg(), w.blanks(), c)
	}
	if i := lookUp(p.Items, func(i item) bool { return i.Key == c.Item }); i != nil {
		return g.fill(p, text.Of(i.Name), i.blanks(), c)
	}
	return fail("sheet.gone")
}

// drop takes off the sheet whatever Item names.
func (g *game) drop(p person, c domain.Command) error {
	var name text.Msg
	named := func(key string, label text.Msg) bool {
		if key == c.Item {
			name = label
		}
		return key == c.Item
	}
	p.Arms = without(p.Arms, func(a arm) bool { return named(a.Key, a.Name.Msg()) })
	p.Worn = without(p.Worn, func(w piece) bool { return named(w.Key, w.Name.Msg()) })
	p.Items = without(p.Items, func(i item) bool { return named(i.Key, text.Of(i.Name)) })
	p.Traits = without(p.Traits, func(t trait) bool { return named(t.ID, t.Name.Msg()) })
	if own := p.ownSkill(c.Item); own != nil {
		name = own.label()
		p.forget(c.Item)
	}
	if name.IsZero() {
		return fail("sheet.gone")
	}
	g.Title = msg("sheet.drops", p.Title(), name)
	p.settle()
	return nil
}
