package cthulhu

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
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
			p.Traits = append(without(p.Traits, func(t trait) bool {
				return t.ID == row.ID
			}), trait{tableRow: row, Kept: true})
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
	Option() domain.Option
}](c domain.Catalogue[T], id string, take func(T)) (text.Msg, error) {
	e, ok := c.Find(id)
	if !ok {
		return text.Msg{}, text.Fail("catalogue.no-entry", id)
	}
	take(e)
	return e.Option().Label, nil
}

func (p person) wear(a armour) { p.Worn = append(p.Worn, piece{armour: a, Key: p.nextKey()}) }

// counted is an item with a number after it: "candle x6", "ろうそく×6".
var counted = regexp.MustCompile(`^(.+?)(?: [xXｘ]| ?[×*＊]) ?([0-9０-９]{1,4})$`)

func (p person) carry(written string) (item, error) {
	taken := item{Name: rulekit.OneLine(written), Count: 1}
	if m := counted.FindStringSubmatch(taken.Name); m != nil {
		taken.Name = m[1]
		taken.Count, _ = text.Number(m[2]) // the pattern takes only digits
	}
	if taken.Name == "" {
		return taken, text.Fail("sheet.needs-name")
	}
	taken.Key = p.nextKey()
	p.Items = append(p.Items, taken)
	return taken, nil
}

func (p person) armBlanks(a *arm) rulekit.Form {
	skills := p.allSkills()
	if rulekit.Find(skills, func(s *skill) bool { return s.key() == a.Skill }) == nil {
		skills = append(skills, p.knownSkill(a.Skill))
	}
	broken := rulekit.Bind(
		say.Input(partBroken, domain.SwitchField, domain.Switch(a.Broken > 0)),
		&a.Broken,
		func(typed string) (int, error) {
			if typed == domain.On {
				return 1, nil
			}
			return 0, nil
		},
	)
	return rulekit.Form{
		rulekit.NameField(
			&a.Name,
		),
		rulekit.ChoiceField(say, "skill", &a.Skill, p.skillOptions(skills)),
		say.Dice("damage", &a.Damage),
		rulekit.ChoiceField(
			say,
			"kind",
			&a.Kind,
			rulekit.LabelledOptions(say, "sheet.kind-", kindMelee, kindGun, kindThrown, kindNatural),
		),
		say.Number("range", &a.Range, 0, rulekit.MaxNumber),
		say.Number("shots", &a.Shots, 0, 99),
		say.Number("capacity", &a.Capacity, 0, 999),
		say.Number(partLoaded, &a.Loaded, 0, 999),
		say.Number(
			partDurability,
			&a.Durability,
			0,
			rulekit.MaxNumber,
		),
		say.Number("malfunction", &a.Malfunction, 0, 100),
		say.Number(partJammed, &a.Jammed, 0, 99),
		broken,
		say.Switch("impales", &a.Impales),
		say.Switch("blunt", &a.Blunt),
		say.Switch("sword", &a.Sword),
		say.Switch("no-bonus", &a.NoBonus),
		say.Switch("automatic", &a.Automatic),
		say.Switch("magazine", &a.Magazine),
		say.Switch("laser", &a.Laser),
		say.Switch("two-handed", &a.TwoHanded),
		say.Switch("iai", &a.Iai),
		say.Switch("own-effect", &a.OwnEffect),
		say.Switch("holstered", &a.Holstered),
	}
}

func (w *piece) blanks() rulekit.Form {
	worn := rulekit.Bind(
		say.Input("worn", domain.SwitchField, domain.Switch(!w.Off)),
		&w.Off,
		func(typed string) (bool, error) {
			return typed != domain.On, nil
		},
	)
	part := rulekit.ChoiceField(say, "covers", &w.Part, withUsual("sheet.covers-", bodyHead, bodyArm, bodyLeg, bodyWhole))
	return rulekit.Form{rulekit.NameField(&w.Name), say.Number("points", &w.Points, 0, rulekit.MaxNumber), worn, part}
}

func (i *item) blanks() rulekit.Form {
	name := rulekit.Bind(say.Input("name", domain.LineField, i.Name), &i.Name, func(typed string) (string, error) {
		if rulekit.OneLine(typed) == "" {
			return "", text.Fail("sheet.needs-name")
		}
		return rulekit.OneLine(typed), nil
	})
	return rulekit.Form{name, say.Number("count", &i.Count, 0, rulekit.MaxNumber), say.Line("note", &i.Note)}
}

// editGear fills in parts of the weapon, armour or item that Item names.
func (g *game) editGear(p person, c domain.Command) error {
	if a := p.arm(c.Item); a != nil {
		err := p.armBlanks(a).Edit(g.Step, p.Character, a.Name.Msg(), rulekit.EditArgsOf(c))
		a.Loaded = min(a.Loaded, a.Capacity)
		return err
	}
	if w := rulekit.Find(p.Worn, func(w *piece) bool { return w.Key == c.Item }); w != nil {
		return w.blanks().Edit(g.Step, p.Character, w.Name.Msg(), rulekit.EditArgsOf(c))
	}
	if i := rulekit.Find(p.Items, func(i *item) bool { return i.Key == c.Item }); i != nil {
		return i.blanks().Edit(g.Step, p.Character, text.Of(i.Name), rulekit.EditArgsOf(c))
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
