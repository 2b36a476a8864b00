package warhammer

import (
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// Catalogues lists what the GM can edit.
func (System) Catalogues(campaign *domain.Campaign) []domain.Listing {
	c := rulesOf(campaign).catalogues
	percentile := rulekit.Span{From: 1, To: 100}
	speciesLayout := rulekit.ByMaximum(percentile, species.highestRoll)

	editors := []rulekit.Lister{
		unverifiedEditor(listCareers, c.Careers, c.careerForm(), newCareer),
		unverifiedEditor(listTalents, c.Talents, c.talentForm(), newTalent),
		unverifiedEditor(listSkills, c.Skills, c.skillForm, newSkill),
		unverifiedEditor(listSpecies, c.Species, c.speciesForm, newSpecies).AsRandomTable(speciesLayout),
		unverifiedEditor(listWeapons, c.Weapons, c.weaponForm, newWeapon),
		unverifiedEditor(listArmour, c.Armour, c.armourForm, newArmour),
		unverifiedEditor(listItems, c.Items, itemForm, newItem),
		c.spellEditor(listSpells, c.Spells, c.spellForm, newSpell),
		c.spellEditor(listPrayers, c.Prayers, c.prayerForm, newPrayer),
		unverifiedEditor(listTemplates, c.Templates, c.templateForm, newTemplate).AsSecret(),
		power.Editor(c.Powers, c.powerVocabulary()),
		rulekit.NewEditor(listTitle, listLores, c.Lores, wordForm, newWord),
		rulekit.NewEditor(listTitle, listGods, c.Gods, wordForm, newWord),
		rulekit.NewEditor(listTitle, listClasses, c.Classes, c.classForm, newClass),
		rulekit.NewEditor(listTitle, listQualities, c.Qualities, wordForm, newWord),
		rulekit.NewEditor(listTitle, listUses, c.Uses, wordForm, nil),
	}
	editors = append(editors, c.afflictionEditors()...)
	for _, t := range c.tables() {
		editor := unverifiedEditor(t.list, *t.rows, c.tableRowForm, newTableRow)
		editors = append(editors, editor.AsRandomTable(tableLayout(t.list)))
	}
	return append(rulekit.Listings(editors...), tablesOf(campaign).Listings()...)
}

// unverifiedEditor describes a catalogue, with the note that its figures are unverified.
func unverifiedEditor[T rulekit.CatalogueEntry](
	list string,
	entries domain.Catalogue[T],
	form func(*T) rulekit.Form,
	newEntry func(rulekit.Entry) T,
) rulekit.CatalogueEditor[T] {
	editor := rulekit.NewEditor(listTitle, list, entries, form, newEntry)
	editor.Note = msg("unverified")
	return editor
}

func numberField(key string, at *int) rulekit.FormField {
	return messages.Number(key, at, 0, rulekit.MaxNumber)
}

func choiceField[T ~string](key string, at *T, options []domain.Option) rulekit.FormField {
	return rulekit.ChoiceField(messages, key, at, options)
}

func idListField(key string, at *idList, options []domain.Option) rulekit.FormField {
	return messages.ListOf(key, at.all(), options, func(ids []string) { *at = newIDList(ids...) })
}

func statFields(at *statArray) rulekit.Form {
	form := make(rulekit.Form, len(statKeys))
	for i, key := range statKeys {
		form[i] = numberField(key, &at[i])
		form[i].Label = statLabel(key)
	}
	return form
}

// orNone puts the empty choice before some options.
func orNone(options []domain.Option) []domain.Option {
	return slices.Insert(options, 0, domain.Option{Label: text.Of("—")})
}

func newWord(e rulekit.Entry) rulekit.Entry { return e }

func wordForm(e *rulekit.Entry) rulekit.Form { return rulekit.Form{rulekit.NameField(&e.Name)} }

// trappingsField is for any of gearOptions.
func trappingsField(at *idList, gear []domain.Option) rulekit.FormField {
	return idListField("trappings", at, gear).OrNew(listItems, listWeapons, listArmour, listSpells)
}

func newCareer(e rulekit.Entry) career { return career{Entry: e, Tier: brass, Standing: 1} }

// careerForm returns a function, so that the long lists of options are built
// once for all the careers.
func (c *catalogues) careerForm() func(*career) rulekit.Form {
	tierOptions := rulekit.LabelledOptions(messages, "tier.", tiers...)
	skills := rulekit.OptionsOf(c.Skills)
	skillsOrNone := orNone(rulekit.OptionsOf(c.Skills))
	groups := c.skillGroupOptions()
	talents := rulekit.OptionsOf(c.Talents)
	gear := c.gearOptions()
	return func(edited *career) rulekit.Form {
		form := rulekit.Form{
			rulekit.NameField(&edited.Name),
			choiceField("class", &edited.Class, rulekit.OptionsOf(c.Classes)),
			choiceField("tier", &edited.Tier, tierOptions),
			messages.Number("standing", &edited.Standing, 0, maxStanding),
		}
		for i := range edited.Levels {
			level := &edited.Levels[i]
			form = append(form, atLevel(i+1, messages.Name("level-title", &level.Title)))
			if i > 0 {
				form = append(form,
					atLevel(i+1, choiceField("tier", &level.Tier, orNone(slices.Clone(tierOptions)))),
					atLevel(i+1, messages.Number("standing", &level.Standing, 0, maxStanding)),
				)
			}
			form = append(form,
				atLevel(i+1, idListField("stats", &level.Stats, statOptions())),
				atLevel(i+1, idListField("skills", &level.Skills, skills).OrNew(listSkills)),
				atLevel(i+1, idListField("any-speciality", &level.Open, groups)),
				atLevel(i+1, idListField("talents", &level.Talents, talents).OrNew(listTalents)),
			)
		}
		return append(form,
			choiceField("income", &edited.Income, skillsOrNone),
			idListField("open-to", &edited.Species, rulekit.OptionsOf(c.Species)),
			trappingsField(&edited.Trappings, gear),
		)
	}
}

// atLevel puts a career's level in a field's key and label.
func atLevel(level int, f rulekit.FormField) rulekit.FormField {
	f.Key = fmt.Sprintf("%s-%d", f.Key, level)
	f.Label = msg("at-level", f.Label, level)
	return f
}

func newTalent(e rulekit.Entry) talent { return talent{Entry: e} }

// talentForm returns a function, as careerForm does.
func (c *catalogues) talentForm() func(*talent) rulekit.Form {
	stats := orNone(statOptions())
	effects := orNone(rulekit.LabelledOptions(messages, "gift.", talentEffects...))
	skills := c.skillOrGroupOptions()
	return func(t *talent) rulekit.Form {
		return rulekit.Form{
			rulekit.NameField(&t.Name),
			numberField("most", &t.MaxRank),
			choiceField("rank-limit", &t.LimitStat, stats),
			choiceField("raises", &t.Stat, stats),
			choiceField("gift", &t.Effect, effects),
			idListField("knack", &t.Skills, skills).OrNew(listSkills),
			messages.Name("knack-when", &t.When),
			messages.Line("alias", &t.Alias),
		}
	}
}

func newClass(e rulekit.Entry) class { return class{Entry: e} }

func (c *catalogues) classForm(edited *class) rulekit.Form {
	return rulekit.Form{rulekit.NameField(&edited.Name), trappingsField(&edited.Trappings, c.gearOptions())}
}

func newSkill(e rulekit.Entry) skill { return skill{Entry: e, Stat: statInt, Advanced: true} }

func (c *catalogues) skillForm(s *skill) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		choiceField("stat", &s.Stat, statOptions()),
		messages.Switch("advanced", &s.Advanced),
		idListField("uses", &s.Uses, rulekit.OptionsOf(c.Uses)),
	}
}

func newSpecies(e rulekit.Entry) species { return species{Entry: e, Move: defaultMove} }

func (c *catalogues) speciesForm(s *species) rulekit.Form {
	const maxRandomTalents = 10
	form := rulekit.Form{
		rulekit.NameField(&s.Name),
		messages.Number("upto", &s.UpTo, 0, 100),
		numberField("movement", &s.Move),
		choiceField("size", &s.Size, sizeOptions()),
		numberField("fate", &s.Fate),
		numberField("resilience", &s.Resilience),
		numberField("extra", &s.Extra),
		idListField("skills", &s.Skills, rulekit.OptionsOf(c.Skills)).OrNew(listSkills),
		idListField("talents", &s.Talents, rulekit.OptionsOf(c.Talents)).OrNew(listTalents),
		idListField("talent-pairs", &s.Either, rulekit.OptionsOf(c.Talents)).OrNew(listTalents),
		messages.Number("random-talents", &s.RandomTalents, 0, maxRandomTalents),
	}
	return append(form, statFields(&s.Stats)...)
}

func newWeapon(e rulekit.Entry) weapon { return weapon{Entry: e, Skill: skillMelee, Damage: 4} }

func (c *catalogues) weaponForm(w *weapon) rulekit.Form {
	weaponSkills := rulekit.Filter(c.Skills, func(s skill) bool { return s.Stat == statWS || s.Stat == statBS })
	// An imported creature shoots with its bare Ballistic Skill.
	if w.Skill == statBS {
		weaponSkills = append(weaponSkills, skill{Entry: rulekit.Entry{ID: statBS, Name: statName(statBS)}})
	}
	skillField := choiceField("skill", &w.Skill, rulekit.OptionsOf(weaponSkills))
	skillField.Adds = []domain.NewEntry{{Catalogue: listSkills, Inputs: map[string]string{"stat": statWS}}}
	return rulekit.Form{
		rulekit.NameField(&w.Name),
		skillField,
		numberField("damage", &w.Damage),
		idListField("qualities", &w.Qualities, rulekit.OptionsOf(c.Qualities)),
		messages.Switch("flat", &w.Flat),
		numberField("ammunition", &w.Ammunition),
		numberField("reach", &w.Range),
		numberField("throw", &w.Throw),
		numberField("shield", &w.Shield),
		numberField("reload", &w.Reload),
		numberField("load", &w.Encumbrance),
		possession.PriceField(currency, &w.Price),
		power.Field(&w.Powers, c.Powers),
	}
}

func newArmour(e rulekit.Entry) armour {
	return armour{Entry: e, Points: 1, Covers: partBody, Layer: softLayer}
}

func partOptions() []domain.Option {
	return rulekit.OptionsOf([]rulekit.Entry{
		{ID: partHead, Name: text.Name{EN: "Head", JA: "頭"}},
		{ID: partArms, Name: text.Name{EN: "Arms", JA: "腕"}},
		{ID: partBody, Name: text.Name{EN: "Body", JA: "胴"}},
		{ID: partLegs, Name: text.Name{EN: "Legs", JA: "脚"}},
	})
}

func (c *catalogues) armourForm(a *armour) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&a.Name),
		numberField("points", &a.Points),
		idListField("covers", &a.Covers, partOptions()),
		idListField("qualities", &a.Qualities, rulekit.OptionsOf(c.Qualities)),
		choiceField("layer", &a.Layer, rulekit.LabelledOptions(messages, "layer.", layers...)),
		numberField("load", &a.Encumbrance),
		possession.PriceField(currency, &a.Price),
		numberField("perception", &a.Perception),
		numberField("stealth", &a.Stealth),
	}
}

func newItem(e rulekit.Entry) item { return item{Entry: e} }

func itemForm(i *item) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&i.Name),
		numberField("load", &i.Encumbrance),
		possession.PriceField(currency, &i.Price),
		possession.BundleField(&i.Bundle),
	}
}

// newTemplate starts from an ordinary human, since a characteristic of 0 fails every test.
func newTemplate(e rulekit.Entry) template {
	const ordinary = 30
	added := template{Entry: e, Move: defaultMove}
	for i := range added.Stats {
		added.Stats[i] = ordinary
	}
	return added
}

func (c *catalogues) templateForm(t *template) rulekit.Form {
	form := rulekit.Form{
		rulekit.NameField(&t.Name),
		choiceField("size", &t.Size, sizeOptions()),
		traitsField(&t.Traits),
		trappingsField(&t.Gear, c.gearOptions()),
		idListField("skills", &t.Skills, rulekit.OptionsOf(c.Skills)).OrNew(listSkills),
		numberField("advances", &t.Advances),
		idListField("talents", &t.Talents, rulekit.OptionsOf(c.Talents)).OrNew(listTalents),
		numberField("movement", &t.Move),
		numberField("hide", &t.Hide),
		power.Field(&t.Powers, c.Powers),
	}
	return append(form, statFields(&t.Stats)...)
}
