package runequest

import (
	"cmp"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// upbringing is an occupation within a culture, and what an adventurer starts with from it.
type upbringing struct {
	rulekit.Entry
	// Culture and Occupation are empty if it is for any.
	Culture    string `json:"culture,omitempty"`
	Occupation string `json:"occupation,omitempty"`
	// HighestRoll is on its culture's D100, and 0 if it is never rolled.
	HighestRoll int          `json:"roll,omitempty" toml:"roll"`
	Money       money.Amount `json:"money,omitempty"`
	// Yearly is more money for each year of previous experience.
	Yearly money.Amount `json:"yearly,omitempty"`
	Armour string       `json:"armour,omitempty"`
	// Weapons are those besides the character's main ones.
	Weapons []string `json:"weapons,omitempty"`
	Goods   []string `json:"goods,omitempty"`
}

func (u upbringing) highestRoll() int { return u.HighestRoll }

func newUpbringing(e rulekit.Entry) upbringing { return upbringing{Entry: e} }

func (r *ruleset) upbringingForm(u *upbringing) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&u.Name),
		choiceField("culture", &u.Culture, orNone(rulekit.OptionsOf(r.Cultures))),
		choiceField("occupation", &u.Occupation, orNone(rulekit.OptionsOf(r.Occupations))).OrNew(listOccupations),
		messages.Number("parents-roll", &u.HighestRoll, 0, 100),
		currency.Field(messages.Input("money", domain.MoneyField, ""), &u.Money),
		currency.Field(messages.Input("yearly", domain.MoneyField, ""), &u.Yearly),
		choiceField("armour", &u.Armour, orNone(rulekit.OptionsOf(r.Armour))).OrNew(listArmour),
		messages.List("weapons", &u.Weapons, rulekit.OptionsOf(r.Weapons)).OrNew(listWeapons),
		messages.List("goods", &u.Goods, rulekit.OptionsOf(r.Goods)).OrNew(possession.GoodsCatalogue),
	}
}

// upbringing returns the one that fits p best: by occupation and culture, by either, or by neither.
func (p person) upbringing() upbringing {
	for _, wanted := range [][2]string{{p.Culture, p.Occupation}, {"", p.Occupation}, {p.Culture, ""}, {}} {
		for _, u := range slices.Backward(p.rules.Upbringings) {
			if [2]string{u.Culture, u.Occupation} == wanted {
				return u
			}
		}
	}
	return upbringing{}
}

// rolledUpbringings are the rows of a culture's table of occupations.
func (r *ruleset) rolledUpbringings(cultureID string) []upbringing {
	return rulekit.Filter(r.Upbringings, func(u upbringing) bool {
		return u.Culture == cultureID && u.Culture != "" && u.HighestRoll > 0
	})
}

func occupationTableID(cultureID string) string { return "occupations-" + cultureID }

// occupationAt reports false if the culture has no table, or the row's occupation is gone.
func (r *ruleset) occupationAt(cultureID string, roll int) (background, bool) {
	rows := r.rolledUpbringings(cultureID)
	if len(rows) == 0 {
		return background{}, false
	}
	return r.Occupations.Find(rulekit.LookUpMaximum(rows, roll, upbringing.highestRoll).Occupation)
}

func (r *ruleset) occupationTables() []randomtable.BuiltIn {
	var tables []randomtable.BuiltIn
	for _, culture := range r.Cultures {
		if len(r.rolledUpbringings(culture.ID)) == 0 {
			continue
		}
		tables = append(tables, randomtable.BuiltIn{
			ID:    occupationTableID(culture.ID),
			Name:  msg("upbringing.table", culture.Name),
			Rule:  ruleUpbringing,
			Dice:  dice.D(1, 100),
			Means: randomtable.Picks(r.Occupations, msg("upbringing.no-occupation")),
			Row: func(roll int) (text.Name, text.Msg) {
				occupation, _ := r.occupationAt(culture.ID, roll)
				return occupation.Name, text.Msg{}
			},
		})
	}
	return tables
}

const verbRollOccupation rulekit.Verb[rulekit.None] = "runequest:roll-occupation"

// rollOccupation gives p the occupation of its parents.
func (g *game) rollOccupation(p person, _ rulekit.None) error {
	if len(g.rules.rolledUpbringings(p.Culture)) == 0 {
		return messages.Fail("upbringing.no-table")
	}
	ask := p.Ask(ruleUpbringing, msg("field.occupation"))
	result := g.tables().Roll(randomtable.Question{Ask: ask, Table: occupationTableID(p.Culture), Dice: dice.D(1, 100)})
	occupation, found := g.rules.occupationAt(p.Culture, result.Rolled)
	if !result.IsBuiltIn() {
		occupation, found = randomtable.Named(g.rules.Occupations, result.Words)
	}

	detail := text.Dots(text.Of(result.Words), msg("upbringing.no-occupation"))
	if found {
		p.Occupation = occupation.ID
		p.applyBackground()
		detail = text.Dots(occupation.Name.Msg(), currency.Say(p.startingMoney()))
	}
	g.Report(p, domain.Event{Rule: ruleUpbringing, Head: msg("upbringing.rolled", p.Title()), Detail: detail})
	return nil
}

// occupationBlock is empty until p has a culture with a table.
func (p person) occupationBlock() domain.Block {
	if len(p.rules.rolledUpbringings(p.Culture)) == 0 {
		return domain.Block{}
	}
	roll := verbRollOccupation.For(p, rulekit.None{})
	return domain.Block{
		Title:   msg("upbringing.parents"),
		Actions: rollActions(msg("upbringing.roll"), ruleUpbringing, roll, p.Occupation == "" && p.Age > 0),
	}
}

// takeUpCulturalWeapons changes those of a guided draft's main weapons that its culture does not use.
func (p person) takeUpCulturalWeapons() {
	culture, ok := p.rules.Cultures.Find(p.Culture)
	if !ok || !p.isGuided() {
		return
	}
	takeUp := func(main *string, use category, fits func(weaponClass) bool) {
		isCultural := func(id string) bool { return culture.Skills[classSkillID(id, use)] > 0 }
		first := rulekit.Find(p.rules.Classes, func(c *weaponClass) bool { return fits(*c) && isCultural(c.ID) })
		if first != nil && !isCultural(*main) {
			*main = first.ID
		}
	}
	isShield := func(c weaponClass) bool {
		return slices.ContainsFunc(p.rules.Weapons, func(w weapon) bool { return w.Class == c.ID && w.isShield() })
	}
	takeUp(&p.Creation.Attack, categoryAttack, func(c weaponClass) bool { return !c.Missile && !isShield(c) })
	takeUp(&p.Creation.Parry, categoryParry, isShield)
	takeUp(&p.Creation.Missile, categoryAttack, func(c weaponClass) bool { return c.Missile })
}

func (p person) startingMoney() money.Amount {
	u := p.upbringing()
	return u.Money + u.Yearly*money.Amount(p.yearsOfExperience())
}

// startingWeapons lists the ids of a weapon of each of p's main classes, and of its upbringing's.
// Of a class it is the first that p has the STR and DEX for.
func (p person) startingWeapons() []string {
	var ids []string
	for _, class := range []string{p.Creation.Attack, p.Creation.Parry, p.Creation.Missile} {
		ofClass := rulekit.Filter(
			p.rules.Weapons,
			func(w weapon) bool { return w.Class == class && w.canChangeHands() },
		)
		if len(ofClass) == 0 {
			continue
		}
		usable := rulekit.Find(
			ofClass,
			func(w *weapon) bool { return w.STR <= p.stat(statSTR) && w.DEX <= p.stat(statDEX) },
		)
		ids = append(ids, cmp.Or(usable, &ofClass[0]).ID)
	}

	var distinct []string
	for _, id := range append(ids, p.upbringing().Weapons...) {
		if !slices.Contains(distinct, id) {
			distinct = append(distinct, id)
		}
	}
	return distinct
}

// startingAmmunition gives the goods that come with a class of missile weapon.
var startingAmmunition = map[string][]string{"bow": {"arrows"}, "crossbow": {"bolts"}, "sling": {"sling-stones"}}

func (p person) startingGoods() []string {
	return slices.Concat(startingAmmunition[p.Creation.Missile], p.upbringing().Goods)
}

func (p person) describeStartingGear() text.Msg {
	return text.Dots(
		currency.Say(p.startingMoney()),
		namesIn(p.rules.Weapons, p.startingWeapons()),
		namesIn(p.rules.Armour, []string{p.upbringing().Armour}),
		namesIn(p.rules.Goods, p.startingGoods()),
	)
}

// startingGearBlock is empty once the gear has been taken.
func (p person) startingGearBlock() domain.Block {
	if p.Creation.Equipped {
		return domain.Block{}
	}
	take := verbTakeStartingGear.Action(p, msg("upbringing.take"), ruleUpbringing, rulekit.None{})
	take.Primary = true
	return domain.Block{Title: msg("upbringing.gear"), Note: p.describeStartingGear(), Actions: []domain.Action{take}}
}

const verbTakeStartingGear rulekit.Verb[rulekit.None] = "runequest:take-starting-gear"

// takeStartingGear adds to what a draft has, and leaves any armour that it wears already.
func (g *game) takeStartingGear(p person, _ rulekit.None) error {
	if !p.isGuided() || p.Creation.Equipped {
		return messages.Fail("upbringing.taken", p.Title())
	}
	for _, id := range p.startingWeapons() {
		if w, ok := g.rules.Weapons.Find(id); ok && !p.ownsWeapon(id) {
			p.equip(w)
		}
	}
	if suit, ok := g.rules.Armour.Find(p.upbringing().Armour); ok && len(p.Worn) == 0 {
		for _, l := range p.locations() {
			p.wear(suit, l)
		}
	}
	for _, id := range p.startingGoods() {
		if goods, ok := g.rules.Goods.Find(id); ok {
			item := goods.Item()
			item.Key = "item/" + strconv.Itoa(p.newSerial())
			p.Items.Put(item)
		}
	}
	purse.Receive(p, p.startingMoney())
	p.Creation.Equipped = true
	g.Report(
		p,
		domain.Event{Rule: ruleUpbringing, Head: msg("upbringing.takes", p.Title()), Detail: p.describeStartingGear()},
	)
	return nil
}
