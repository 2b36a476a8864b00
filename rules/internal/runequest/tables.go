package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

// Catalogues lists what the GM can edit.
func (System) Catalogues(c *domain.Campaign) []domain.Listing {
	return rulekit.Listings(openBook(c).editors()...)
}

func editable[T rulekit.CatalogueEntry](
	name string,
	entries domain.Catalogue[T],
	fresh func(rulekit.Entry) T,
	blanks func(*T) rulekit.Form,
) rulekit.CatalogueEditor[T] {
	return rulekit.CatalogueEditor[T]{
		Name:    name,
		Title:   msg("table." + name),
		Entries: entries,
		Form:    blanks,
		New:     fresh,
	}
}

func (b *book) editors() []rulekit.Lister {
	skills := slices.Concat(
		rulekit.OptionsOf(b.Skills),
		rulekit.LabelledOptions(words, "field.", mainAttack, mainParry, mainMissile),
	)
	calls := func(c *calling) rulekit.Form {
		return rulekit.Form{rulekit.NameField(&c.Name), words.Amounts("skills", &c.Skills, skills, 0, largest)}
	}
	newCalling := func(e rulekit.Entry) calling { return calling{Entry: e} }
	return []rulekit.Lister{
		editable("weapons", b.Weapons, func(e rulekit.Entry) weapon {
			return weapon{Entry: e, Class: "1h-sword", Damage: dice.D(1, 6), Cut: slash, AP: 8, SRM: 2}
		}, b.weaponBlanks),
		editable("armour", b.Armour, func(e rulekit.Entry) armour {
			return armour{Entry: e}
		}, func(a *armour) rulekit.Form {
			return rulekit.Form{
				rulekit.NameField(&a.Name),
				words.Number("ap", &a.AP, 0, largest),
				tenthsBlank(
					"enc-10",
					&a.ENC[0],
				),
				tenthsBlank("enc-15", &a.ENC[1]),
				tenthsBlank("enc-20", &a.ENC[2]),
				tenthsBlank("enc-25", &a.ENC[3]),
			}
		}),
		editable("spells", b.Spells, func(e rulekit.Entry) spell {
			return spell{Entry: e, Range: 50, Minutes: 5}
		}, spellBlanks),
		editable("skills", b.Skills, func(e rulekit.Entry) skill {
			return skill{Entry: e, Category: knowledge}
		}, func(s *skill) rulekit.Form {
			return rulekit.Form{
				rulekit.NameField(
					&s.Name,
				),
				rulekit.ChoiceField(words, "category", &s.Category, rulekit.LabelledOptions(words, "category.", categories...)),
				words.Number(
					"base",
					&s.Base,
					0,
					largest,
				),
				words.Switch("no-box", &s.NoBox),
				words.Number("burden", &s.Burden, 0, 99),
			}
		}),
		editable("cults", b.Cults, func(e rulekit.Entry) cult {
			return cult{Entry: e, Divine: 10, Ritual: 50}
		}, func(c *cult) rulekit.Form {
			return rulekit.Form{
				rulekit.NameField(
					&c.Name,
				),
				words.Amounts("priest", &c.Priest, skills, 0, largest),
				words.Amounts("lord", &c.Lord, skills, 0, largest),
				words.Number("divine-points", &c.Divine, 0, largest),
				words.Number("ritual", &c.Ritual, 0, largest),
			}
		}),
		editable("occupations", b.Occupations, newCalling, calls),
		editable("cultures", b.Cultures, newCalling, func(c *calling) rulekit.Form {
			return append(calls(c), words.Number(domain.EntryTo, &c.Top, 0, cultureDie))
		}).AsRandomTable(rulekit.ByMaximum(rulekit.Span{From: 1, To: cultureDie}, calling.top)),
		editable("species", b.Species, func(e rulekit.Entry) species {
			return species{Entry: e, Move: 3}
		}, func(s *species) rulekit.Form {
			return rulekit.Form{
				rulekit.NameField(&s.Name),
				words.Formulas("stats", &s.Stats, statOptions(stats...)),
				words.Number("move", &s.Move, 0, 99),
				words.Number("skin", &s.Skin, 0, largest),
			}
		}),
		editable("templates", b.Templates, func(e rulekit.Entry) template {
			return template{Entry: e, Species: human}
		}, func(t *template) rulekit.Form {
			return rulekit.Form{
				rulekit.NameField(
					&t.Name,
				),
				words.Formulas("stats", &t.Stats, statOptions(stats...)),
				words.Amounts("skills", &t.Skills, skills, 0, largest),
				words.Amounts("spells", &t.Spells, rulekit.OptionsOf(b.Spells), 0, largest),
				rulekit.ChoiceField(
					words,
					"armour",
					&t.Armour,
					orNone(rulekit.OptionsOf(b.Armour)),
				),
				words.List("weapons", &t.Weapons, rulekit.OptionsOf(b.Weapons)),
				words.Number("skin", &t.Skin, 0, largest),
				words.Number("move", &t.Move, 0, 99),
				rulekit.ChoiceField(
					words,
					"species",
					&t.Species,
					orNone(rulekit.OptionsOf(b.Species)),
				),
				rulekit.ChoiceField(words, "body", &t.Body, orNone(rulekit.OptionsOf(b.Bodies))),
			}
		}).AsSecret(),
	}
}

func spellBlanks(s *spell) rulekit.Form {
	does := orNone(rulekit.LabelledOptions(words, "working.", workings[1:]...))
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		rulekit.ChoiceField(words, "does", &s.Does, does),
		words.Switch("divine", &s.Divine),
		words.Number(
			"fixed",
			&s.Fixed,
			0,
			99,
		),
		words.Number("range", &s.Range, 0, largest),
		words.Number("minutes", &s.Minutes, 0, largest),
		words.Switch("hostile", &s.Hostile),
		rulekit.ChoiceField(
			words,
			"fits",
			&s.Fits,
			orNone(rulekit.LabelledOptions(words, "fits.", "edged", "blunt", "natural", "missile", "axe", "sword")),
		),
		rulekit.ChoiceField(words, "raises", &s.Raises, orNone(statOptions(stats...))),
		words.Number("by", &s.By, 0, 99),
	}
}

const cultureDie = 8

func (c calling) top() int { return c.Top }
