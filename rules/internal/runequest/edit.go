package runequest

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const largest = rulekit.MaxNumber

// set gives a characteristic, a derived number or a skill the value that was typed.
func (g *game) set(p person, c domain.Command) error {
	n, err := rulekit.ReadNumber(c.Value, -largest, largest)
	if err != nil {
		return err
	}
	s, isSkill := p.findSkill(c.Item)
	label := s.Name.Msg()
	key := c.Item
	switch {
	case isStat(key) && n < 0:
		return text.Fail("input.out-of-range", n, 0, largest)
	case isStat(key) && (p.Draft || p.Stats[stat(key)] == 0):
		label = text.Of(key)
		rulekit.Put(&p.Stats, stat(key), max(n-p.Raised[stat(key)], 0))
		p.recount()
	case isStat(key):
		g.tell(p, ruleCharacteristics, p.Title(), p.raise(key, max(n-p.stat(stat(key)), -p.natural(stat(key)))))
	case slices.Contains([]string{keyHP, keyMP, keyFatigue, keyMove}, key):
		label = msg("value." + key)
		rulekit.Put(&p.Adjusted, key, p.Adjusted[key]+n-p.derived(key).Total())
	case isSkill && p.copying():
		p.copySkill(s, n)
	case isSkill:
		p.write(s, 1) // a skill at 0 has no modifier to allow for
		p.write(s, max(n-p.chance(s).Total()+1, 0))
	default:
		return text.Fail("input.unknown-item", key)
	}
	p.settle()
	rulekit.TitleEdit(g.Step, p.Character, label)
	return nil
}

// setPool sets the present amount of a pool, or the HP of a location.
func (g *game) setPool(p person, c domain.Command) error {
	now := p.pool(c.Item)
	most := p.maximum(c.Item)
	l, located := p.part(c.Item)
	if located {
		now, most = p.partHP(l), p.partMaximum(l)
	}
	n, err := text.NumberIn(c.Value, -largest, most)
	switch {
	case err != nil || n == now:
		return err
	case c.Item == keyMP || c.Item == keyFatigue:
		g.tell(p, ruleDerived, p.Title(), p.change(c.Item, n-now))
	case n < now:
		g.tell(p, ruleDamage, p.Title(), p.changeWounds(l.ID, wound{N: p.serial(), At: l.ID, Points: now - n})...)
	default:
		return g.healCommand(p, domain.Command{Value: strconv.Itoa(n - now)}.WithInput(inputLocation, l.ID))
	}
	return nil
}

// tenths writes a number of tenths.
func tenths(n int) string { return strconv.FormatFloat(float64(n)/10, 'f', -1, 64) }

func tenthsBlank(key string, at *int) rulekit.FormField {
	return rulekit.Bind(words.Input(key, domain.NumberField, tenths(*at)), at, func(typed string) (int, error) {
		n, err := strconv.ParseFloat(cmp.Or(text.Narrow(typed), "0"), 64)
		if err != nil || !(n >= 0 && n <= largest) {
			return 0, words.Fail("bad-enc", typed)
		}
		return int(math.Round(10 * n)), nil
	})
}

func orNone(options []domain.Option) []domain.Option {
	return append([]domain.Option{{Label: msg("none")}}, options...)
}

func (p person) profileBlanks() rulekit.Form {
	b, m := p.book, &p.Making
	classes := func(keep func(weaponClass) bool) []domain.Option {
		return rulekit.OptionsOf(rulekit.Without(b.Classes, func(c weaponClass) bool { return !keep(c) }))
	}
	return rulekit.Form{
		rulekit.ChoiceField(
			words,
			"species",
			&p.Species,
			append(rulekit.OptionsOf(b.Species), domain.Option{Label: msg("beast")}),
		),
		rulekit.ChoiceField(words, "body", &p.Body, rulekit.OptionsOf(b.Bodies)),
		words.Switch(
			"female",
			&p.Female,
		),
		words.Number("age", &p.Age, 0, largest),
		words.Number("skin", &p.Skin, 0, largest),
		rulekit.ChoiceField(words, "culture", &p.Culture, orNone(rulekit.OptionsOf(b.Cultures))),
		rulekit.ChoiceField(words, "occupation", &p.Occupation, orNone(rulekit.OptionsOf(b.Occupations))),
		rulekit.ChoiceField(words, "cult", &p.Cult, orNone(rulekit.OptionsOf(b.Cults))),
		rulekit.ChoiceField(
			words,
			"standing",
			&p.Standing,
			orNone(rulekit.LabelledOptions(words, "standing.", initiate, priest, runeLord)),
		),
		rulekit.ChoiceField(words, "goal", &p.Goal, orNone(rulekit.LabelledOptions(words, "standing.", priest, runeLord))),
		words.Paragraph("kit", &p.Kit),
		tenthsBlank("load", &p.Load),
		words.Number("money", &p.Money, -1e9, 1e9),
		words.Number("soles", &p.Soles, 0, 2),
		rulekit.ChoiceField(words, "way", &m.Way, rulekit.LabelledOptions(words, "way.", wayRoll, wayAdd, wayBuy)),
		words.Switch("quick", &m.Quick),
		words.Switch("included", &m.Included),
		rulekit.ChoiceField(words, mainAttack, &m.Attack, classes(func(c weaponClass) bool { return !c.Missile })),
		rulekit.ChoiceField(words, mainParry, &m.Parry, classes(func(c weaponClass) bool { return c.Parry > 0 })),
		rulekit.ChoiceField(words, mainMissile, &m.Missile, classes(func(c weaponClass) bool { return c.Missile })),
	}
}

func (p person) profileFields(keys ...string) []domain.Field {
	return p.profileBlanks().Fields(p.command(verbProfile, ""), keys...)
}

func (g *game) editProfile(p person, c domain.Command) error {
	err := p.profileBlanks().Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c))
	// What was on a location that a new body lacks has nowhere to be.
	for i := range p.Wounds {
		if _, ok := p.part(p.Wounds[i].At); !ok {
			p.Wounds[i].At = ""
		}
	}
	for at := range p.Worn {
		if _, ok := p.part(at); !ok {
			delete(p.Worn, at)
		}
	}
	p.recount()
	p.settle()
	return err
}

var writtenSkill = regexp.MustCompile(`^(.+?)\s*(-?\d+)%?$`)

// readSkills reads "Listen 60, Scan 45", handing each name and number to each.
func readSkills(typed string, each func(name string, value int) error) error {
	for _, part := range strings.FieldsFunc(text.Narrow(typed), func(r rune) bool {
		return r == ',' || r == '、' || r == '\n'
	}) {
		m := writtenSkill.FindStringSubmatch(strings.TrimSpace(part))
		if m == nil {
			return words.Fail("bad-skill", part)
		}
		value, err := text.NumberIn(m[2], 0, largest)
		if err == nil {
			err = each(m[1], value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// writeSkills sets skills by name. A name that fits none makes a new skill.
func (g *game) writeSkills(p person, c domain.Command) error {
	return readSkills(c.Value, func(name string, value int) error {
		found := text.Best(name, p.allSkills(), skill.names)
		if len(found) > 1 {
			return text.Fail("sheet.which-skill", found[0].Name, found[1].Name)
		} else if len(found) == 0 {
			found = append(found, p.ownSkill(name))
		}
		return g.set(p, domain.Command{Item: found[0].ID, Value: strconv.Itoa(value)})
	})
}

func (g *game) take(p person, c domain.Command) error {
	w, ok := g.book.Weapons.Find(c.Value)
	if !ok {
		return text.Fail("catalogue.no-entry", c.Value)
	}
	p.equip(w)
	rulekit.TitleEdit(g.Step, p.Character, w.Name.Msg())
	return nil
}

func (b *book) weaponBlanks(w *weapon) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(
			&w.Name,
		),
		words.Dice("damage", &w.Damage),
		rulekit.ChoiceField(words, "cut", &w.Cut, rulekit.LabelledOptions(words, "cut.", slash, crush, thrust)),
		words.Number("ap", &w.AP, 0, largest),
		words.Number("srm", &w.SRM, 0, ranksARound),
		tenthsBlank("enc", &w.ENC),
		rulekit.ChoiceField(words, "class", &w.Class, rulekit.OptionsOf(b.Classes)),
		words.Number("str", &w.STR, 0, largest),
		words.Number("dex", &w.DEX, 0, largest),
		words.Number(
			"range",
			&w.Range,
			0,
			largest,
		),
		words.Number("far", &w.Far, 0, largest),
		words.Number("rate", &w.Rate, 0, 99),
		words.Number(
			"covers",
			&w.Covers,
			0,
			2,
		),
		words.Switch("pointed", &w.Pointed),
		words.Switch("two-handed", &w.TwoHanded),
		words.Switch("thrown", &w.Thrown),
		words.Switch("balanced", &w.Balanced),
	}
}

func (p person) armBlanks(a *arm) rulekit.Form {
	present := words.Input("present-ap", domain.NumberField, strconv.Itoa(a.AP+a.Enchanted-a.Lost))
	grips := append(
		[]domain.Option{{Label: msg("grip.stowed")}},
		rulekit.LabelledOptions(words, "grip.", rightHand, leftHand, bothHands)...)
	return append(rulekit.Form{
		rulekit.ChoiceField(words, "grip", &a.Grip, grips),
		rulekit.Bind(present, &a.Lost, func(typed string) (int, error) {
			n, err := rulekit.ReadNumber(typed, 0, a.AP+a.Enchanted)
			return a.AP + a.Enchanted - n, err
		}),
	}, p.book.weaponBlanks(&a.weapon)...)
}

func (g *game) editArm(p person, c domain.Command) error {
	a := p.owned(c.Item)
	if a == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	err := p.armBlanks(a).Edit(g.Step, p.Character, a.Name.Msg(), rulekit.EditArgsOf(c))
	p.hold(a, a.Grip)
	return err
}

// The groups of locations that armour is put on at once.
const (
	wearAll   = "all"
	wearTrunk = "trunk"
	wearArms  = "arms"
	wearLegs  = "legs"
)

// wearCommand puts on the armour in Value, or with none takes it off.
func (g *game) wearCommand(p person, c domain.Command) error {
	a, ok := g.book.Armour.Find(c.Value)
	if !ok && c.Value != "" {
		return text.Fail("catalogue.no-entry", c.Value)
	}
	for _, l := range p.parts() {
		group := map[organ]string{organArm: wearArms, organLeg: wearLegs, organChest: wearTrunk, organAbdomen: wearTrunk}[l.Organ]
		if on := cmp.Or(c.Inputs[inputLocation], wearAll); on == wearAll || on == l.ID || on == group {
			p.wear(a, l)
		}
	}
	rulekit.TitleEdit(g.Step, p.Character, msg("field.armour"))
	return nil
}

// editArmour makes a location's AP what was typed.
func (g *game) editArmour(p person, c domain.Command) error {
	l, ok := p.part(c.Item)
	if !ok {
		return text.Fail("input.unknown-item", c.Item)
	}
	worn := p.Worn[l.ID]
	other := p.armourAt(l).Total() - worn.AP
	n, err := rulekit.ReadNumber(c.Value, other, largest)
	worn.AP = n - other
	rulekit.Put(&p.Worn, l.ID, worn)
	rulekit.TitleEdit(g.Step, p.Character, msg("ap-of", l.Name))
	return err
}

func (g *game) learnCommand(p person, c domain.Command) error {
	id := cmp.Or(c.Item, c.Inputs["spell"])
	s, ok := g.book.Spells.Find(id)
	if k := p.known(id); k != nil {
		s = k.spell
	} else if !ok {
		return text.Fail("catalogue.no-entry", id)
	}
	points, err := text.NumberIn(c.Value, 1, 99)
	if s.Fixed > 0 && !s.Divine {
		points = s.Fixed
	}
	p.learn(s, max(points, s.Fixed))
	rulekit.TitleEdit(g.Step, p.Character, s.Name.Msg())
	return err
}

// drop takes the weapon or the spell in Value off a sheet.
func (g *game) drop(p person, c domain.Command) error {
	if a := p.owned(c.Value); a != nil && c.Item == "arm" {
		rulekit.TitleEdit(g.Step, p.Character, a.Name.Msg())
		p.Arms = rulekit.Without(p.Arms, func(a arm) bool { return a.Key == c.Value })
	} else if k := p.known(c.Value); k != nil {
		rulekit.TitleEdit(g.Step, p.Character, k.Name.Msg())
		p.learn(k.spell, 0)
	} else {
		return text.Fail("input.unknown-item", c.Value)
	}
	return nil
}
