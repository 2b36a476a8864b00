package runequest

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// Catalogues lists what the GM can edit.
func (System) Catalogues(c *domain.Campaign) []domain.Listing {
	rules := rulesetOf(c)
	cultureTable := rulekit.ByMaximum(rulekit.Span{From: 1, To: cultureDie}, background.highestRoll)
	// The skills of the GM's own weapon classes are edited in those.
	editedSkills := rulekit.Without(rules.Skills, func(s skill) bool {
		return s.Required && strings.HasPrefix(s.ID, domain.UserPrefix)
	})
	listings := rulekit.Listings(
		rulekit.NewEditor(listTitle, listWeapons, rules.Weapons, rules.listedWeaponForm(), newWeapon),
		rulekit.NewEditor(listTitle, listArmour, rules.Armour, armourForm, newArmour),
		possession.GoodsEditor(rules.Goods, currency, possessionGame{}.WeightUnit()),
		rulekit.NewEditor(listTitle, listSpells, rules.Spells, rules.spellForm, newSpell),
		rulekit.NewEditor(listTitle, listSkills, editedSkills, skillForm, newSkill),
		rulekit.NewEditor(listTitle, listCults, rules.Cults, rules.cultForm, newCult),
		rulekit.NewEditor(listTitle, listOccupations, rules.Occupations, rules.occupationForm, newBackground),
		rulekit.NewEditor(
			listTitle,
			"cultures",
			rules.Cultures,
			rules.cultureForm,
			newBackground,
		).AsRandomTable(
			cultureTable,
		),
		rulekit.NewEditor(listTitle, "species", rules.Species, rules.speciesForm, newSpecies),
		rulekit.NewEditor(listTitle, "templates", rules.Templates, rules.templateForm, newTemplate).AsSecret(),
		power.Editor(rules.Powers, rules.powerVocabulary()),
		rulekit.NewEditor(listTitle, listClasses, rules.Classes, classForm, newClass),
		rulekit.NewEditor(listTitle, listBodies, rules.Bodies, bodyForm, newBody),
		rulekit.NewEditor(listTitle, listDiseases, rules.Diseases, diseaseForm, newDisease),
		rules.chaosEditor(),
		rulekit.NewEditor(listTitle, listUpbringings, rules.Upbringings, rules.upbringingForm, newUpbringing),
	)
	return append(listings, tablesOf(c).Listings()...)
}

func listTitle(list string) text.Msg { return msg("table." + list) }

func newWeapon(e rulekit.Entry) weapon {
	return weapon{Entry: e, Class: "1h-sword", Damage: dice.D(1, 6), DamageType: slash, AP: 8, SRM: 2}
}

func (r *ruleset) weaponForm(w *weapon) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&w.Name),
		messages.Dice("damage", &w.Damage),
		damageTypeField(&w.DamageType),
		numberField("ap", &w.AP),
		messages.Number("srm", &w.SRM, 0, ranksPerRound),
		encField("enc", &w.ENC),
		possession.PriceField(currency, &w.Price),
		choiceField("class", &w.Class, rulekit.OptionsOf(r.Classes)).OrNew(listClasses),
		numberField("str", &w.STR),
		numberField("dex", &w.DEX),
		numberField("range", &w.Range),
		numberField("far", &w.LongRange),
		messages.Number("rate", &w.RoundsPerShot, 0, 99),
		messages.Number("covers", &w.Covers, 0, 2),
		messages.Switch("pointed", &w.Pointed),
		messages.Switch("two-handed", &w.TwoHanded),
		messages.Switch("thrown", &w.Thrown),
		messages.Switch("balanced", &w.Balanced),
		power.Field(&w.Powers, r.Powers),
	}
}

// listedWeaponForm has the fields of weaponForm, and the rarer ones that a sheet leaves out.
func (r *ruleset) listedWeaponForm() func(*weapon) rulekit.Form {
	weapons := orNone(rulekit.OptionsOf(r.Weapons))
	families := orNone(rulekit.LabelledOptions(messages, "fits.", "axe", "sword"))
	parts := orNone(rulekit.OptionsOf(partNames))
	skills := orNone(rulekit.OptionsOf(r.Skills))
	return func(w *weapon) rulekit.Form {
		return append(r.weaponForm(w),
			choiceField("lighter", &w.OneHandedAs, weapons),
			choiceField("family", &w.Family, families),
			choiceField("organ", &w.Part, parts),
			choiceField("martial", &w.MartialArt, skills).OrNew(listSkills),
			messages.Switch("horny", &w.Hard),
			messages.Switch("bonus-included", &w.BonusIncluded),
		)
	}
}

func newClass(e rulekit.Entry) weaponClass { return weaponClass{Entry: e, Attack: 5, Parry: 5} }

func classForm(c *weaponClass) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&c.Name),
		messages.Number("base-attack", &c.Attack, 0, 100),
		messages.Number("base-parry", &c.Parry, 0, 100),
		messages.Switch("shoots", &c.Missile),
	}
}

func newArmour(e rulekit.Entry) armour { return armour{Entry: e} }

func armourForm(a *armour) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&a.Name),
		numberField("ap", &a.AP),
		encField("enc-10", &a.ENC[0]),
		encField("enc-15", &a.ENC[1]),
		encField("enc-20", &a.ENC[2]),
		encField("enc-25", &a.ENC[3]),
		currency.Field(messages.Input("price-per-enc", domain.MoneyField, ""), &a.Price),
	}
}

func newSpell(e rulekit.Entry) spell { return spell{Entry: e, Range: 50, Minutes: 5} }

func (r *ruleset) spellForm(s *spell) rulekit.Form {
	kinds := rulekit.LabelledOptions(messages, "working.", spellKinds()...)
	weapons := rulekit.LabelledOptions(
		messages,
		"fits.",
		fitsEdged,
		fitsBlunt,
		fitsNatural,
		fitsMissile,
		fitsAny,
		"axe",
		"sword",
	)
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		choiceField("does", &s.Kind, orNone(kinds)),
		messages.Switch("divine", &s.Divine),
		messages.Switch("is-sorcery", &s.Sorcery),
		messages.Switch("is-ritual", &s.Ritual),
		messages.Number("fixed", &s.FixedPoints, 0, 99),
		numberField("range", &s.Range),
		numberField("minutes", &s.Minutes),
		messages.Switch("hostile", &s.Hostile),
		choiceField("fits", &s.Fits, orNone(weapons)),
		choiceField("raises", &s.Raises, orNone(statOptions(allStats...))),
		messages.Number("by", &s.RaisesBy, 0, 99),
		messages.Name("spell-note", &s.Note),
		power.Field(&s.Powers, r.Powers),
	}
}

func newSkill(e rulekit.Entry) skill { return skill{Entry: e, Category: categoryKnowledge} }

func skillForm(s *skill) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		choiceField("category", &s.Category, rulekit.LabelledOptions(messages, "category.", allCategories...)),
		numberField("base", &s.Base),
		messages.Switch("no-box", &s.NoBox),
		messages.Number("burden", &s.PenaltyPerENC, 0, 99),
		messages.Switch("metal-only", &s.MetalOnly),
		messages.Line("reading", &s.Reading),
	}
}

// skillsField is a field for some skills, each with a number.
func (r *ruleset) skillsField(key string, at *map[string]int) rulekit.FormField {
	mainSkills := rulekit.LabelledOptions(messages, "field.", mainAttack, mainParry, mainMissile)
	options := append(rulekit.OptionsOf(r.Skills), mainSkills...)
	return messages.Amounts(key, at, options, 0, rulekit.MaxNumber).OrNew(listSkills)
}

func newBackground(e rulekit.Entry) background { return background{Entry: e} }

func (r *ruleset) occupationForm(b *background) rulekit.Form {
	return rulekit.Form{rulekit.NameField(&b.Name), r.skillsField("skills", &b.Skills)}
}

func (r *ruleset) cultureForm(b *background) rulekit.Form {
	return append(r.occupationForm(b), messages.Number(domain.EntryTo, &b.HighestRoll, 0, cultureDie))
}

func newSpecies(e rulekit.Entry) species { return species{Entry: e, Move: 3} }

func (r *ruleset) speciesForm(s *species) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		messages.Formulas("stats", &s.Stats, statOptions(allStats...)),
		messages.Number("move", &s.Move, 0, 99),
		messages.Number("fly", &s.Fly, 0, 99),
		choiceField("body", &s.Body, orNone(rulekit.OptionsOf(r.Bodies))),
		numberField("skin", &s.Skin),
		numberField("horns", &s.HeadAP),
		messages.OptionalFormula("female-siz", &s.FemaleSIZ),
	}
}

func newTemplate(e rulekit.Entry) template { return template{Entry: e, Species: human} }

func (r *ruleset) templateForm(t *template) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&t.Name),
		messages.Formulas("stats", &t.Stats, statOptions(allStats...)),
		r.skillsField("skills", &t.Skills),
		r.skillsField("bases", &t.Bases),
		messages.Amounts("spells", &t.Spells, rulekit.OptionsOf(r.Spells), 0, rulekit.MaxNumber).OrNew(listSpells),
		choiceField("armour", &t.Armour, orNone(rulekit.OptionsOf(r.Armour))).OrNew(listArmour),
		messages.List("weapons", &t.Weapons, rulekit.OptionsOf(r.Weapons)).OrNew(listWeapons),
		power.Field(&t.Powers, r.Powers),
		numberField("skin", &t.Skin),
		messages.Number("move", &t.Move, 0, 99),
		choiceField("species", &t.Species, orNone(rulekit.OptionsOf(r.Species))),
		choiceField("body", &t.Body, orNone(rulekit.OptionsOf(r.Bodies))),
		messages.Formulas("own-damage", &t.Damage, rulekit.OptionsOf(r.Weapons)),
		messages.List("by-dex", &t.ByDEX, rulekit.OptionsOf(r.Skills)),
		messages.Number("fly", &t.Fly, 0, 99),
		messages.Number("chaos-chance", &t.Chaos, 0, 100),
		messages.Number("carrier", &t.Carrier, 0, 100),
		t.kindField(orNone(spiritKindOptions())),
		t.afflictionField(),
		messages.Switch("war-trained", &t.WarTrained),
	}
}
