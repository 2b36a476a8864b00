package warhammer

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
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
		Title:   say.Msg("list." + name),
		Note:    say.Msg("unverified"),
		Entries: entries,
		Form:    blanks,
		New:     fresh,
	}
}

func (b *book) editors() []rulekit.Lister {
	percentile := rulekit.Span{From: 1, To: 100}
	editors := []rulekit.Lister{
		editable(listCareers, b.Careers, func(e rulekit.Entry) career {
			return career{Entry: e, Tier: brass, Standing: 1}
		}, b.careerBlanks()),
		editable(listTalents, b.Talents, newTalent, b.talentBlanks),
		editable(listSkills, b.Skills, func(e rulekit.Entry) skill {
			return skill{Entry: e, Stat: statInt, Advanced: true}
		}, b.skillBlanks),
		editable(listSpecies, b.Species, func(e rulekit.Entry) species {
			return species{Entry: e, Move: usualMove}
		}, b.speciesBlanks).
			AsRandomTable(rulekit.ByMaximum(percentile, func(s species) int { return s.Upto })),
		editable(
			listWeapons,
			b.Weapons,
			newWeapon,
			b.weaponBlanks,
		),
		editable(listArmour, b.Armour, newArmour, b.armourBlanks),
		editable(listItems, b.Items, newItem, itemBlanks),
		editable(listSpells, b.Spells, newSpell, b.spellBlanks),
		editable(listTemplates, b.Templates, func(e rulekit.Entry) template {
			return template{Entry: e, Move: usualMove}
		}, b.templateBlanks).AsSecret(),
	}
	for _, t := range b.tables() {
		rows := editable(t.name, *t.rows, func(e rulekit.Entry) tableRow {
			return tableRow{Entry: e, Upto: percentile.To}
		}, rowBlanks)
		editors = append(editors, rows.AsRandomTable(rulekit.ByMaximum(percentile, func(r tableRow) int { return r.Upto })))
	}
	return editors
}

func newWeapon(e rulekit.Entry) weapon { return weapon{Entry: e, Skill: skillMelee, Damage: 4} }
func newItem(e rulekit.Entry) item     { return item{Entry: e} }
func newSpell(e rulekit.Entry) spell   { return spell{Entry: e, Lore: loreArcane} }
func newTalent(e rulekit.Entry) talent { return talent{Entry: e} }
func newArmour(e rulekit.Entry) armour {
	return armour{Entry: e, Points: 1, Covers: partBody, Layer: layers[0]}
}

// splitList parts what was typed at commas of either width.
func splitList(typed string) (parts []string) {
	for _, part := range strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(",，、\n", r) }) {
		part = rulekit.OneLine(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func listBlank(key string, at *idList, options []domain.Option) rulekit.FormField {
	return say.ListOf(key, at.all(), options, func(ids []string) { *at = listOf(ids...) })
}

// orNone puts the empty choice before some options.
func orNone(options []domain.Option) []domain.Option {
	return slices.Insert(options, 0, domain.Option{Label: text.Of("—")})
}

func partOptions() []domain.Option {
	var options []domain.Option
	for _, part := range []text.Name{{EN: "Head", JA: "頭"}, {EN: "Arms", JA: "腕"}, {EN: "Body", JA: "胴"}, {EN: "Legs", JA: "脚"}} {
		options = append(options, rulekit.Entry{ID: strings.ToLower(part.EN), Name: part}.Option())
	}
	return options
}

func figure(key string, at *int) rulekit.FormField { return say.Number(key, at, 0, rulekit.MaxNumber) }

func statBlanks(at *[len(stats)]int) (blanks rulekit.Form) {
	for i, s := range stats {
		blank := figure(s, &at[i])
		blank.Label = statName(s)
		blanks = append(blanks, blank)
	}
	return blanks
}

func (b *book) gearOptions() []domain.Option {
	return slices.Concat(
		rulekit.OptionsOf(b.Weapons),
		rulekit.OptionsOf(b.Armour),
		rulekit.OptionsOf(b.Items),
		rulekit.OptionsOf(b.Spells),
	)
}

// careerBlanks lists the options once, since every career has a dozen lists.
func (b *book) careerBlanks() func(*career) rulekit.Form {
	skills := rulekit.OptionsOf(b.Skills)
	talents := rulekit.OptionsOf(b.Talents)
	gear := b.gearOptions()
	return func(c *career) rulekit.Form {
		blanks := rulekit.Form{
			rulekit.NameField(&c.Name),
			rulekit.ChoiceField(say, "class", &c.Class, rulekit.OptionsOf(b.Classes)),
			rulekit.ChoiceField(
				say,
				"tier",
				&c.Tier,
				rulekit.LabelledOptions(say, "tier.", brass, silver, gold),
			),
			say.Number("standing", &c.Standing, 0, 20),
		}
		for i := range c.Levels {
			l := &c.Levels[i]
			for _, blank := range []rulekit.FormField{listBlank("stats", &l.Stats, statOptions()), listBlank("skills", &l.Skills, skills), listBlank("talents", &l.Talents, talents)} {
				blank.Key, blank.Label = blank.Key+"-"+text.Of(i+1).Text, say.Msg("at-level", blank.Label, i+1)
				blanks = append(blanks, blank)
			}
		}
		return append(
			blanks,
			listBlank("open-to", &c.Species, rulekit.OptionsOf(b.Species)),
			listBlank("trappings", &c.Trappings, gear),
		)
	}
}

func (b *book) talentBlanks(t *talent) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&t.Name),
		figure("most", &t.Most),
		rulekit.ChoiceField(say, "raises", &t.Stat, orNone(statOptions())),
		rulekit.ChoiceField(
			say,
			"gift",
			&t.Gift,
			orNone(rulekit.LabelledOptions(say, "gift.", gifts...)),
		),
		listBlank("knack", &t.Skills, rulekit.OptionsOf(b.Skills)),
	}
}

func (b *book) skillBlanks(s *skill) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&s.Name), rulekit.ChoiceField(say, "stat", &s.Stat, statOptions()), say.Switch("advanced", &s.Advanced),
		listBlank("uses", &s.Uses, rulekit.OptionsOf(b.Uses)),
	}
}

func (b *book) speciesBlanks(s *species) rulekit.Form {
	return append(rulekit.Form{
		rulekit.NameField(
			&s.Name,
		),
		say.Number("upto", &s.Upto, 0, 100),
		figure("movement", &s.Move),
		rulekit.ChoiceField(say, "size", &s.Size, sizeOptions()),
		figure("fate", &s.Fate),
		figure("resilience", &s.Resilience),
		figure("extra", &s.Extra),
		listBlank(
			"skills",
			&s.Skills,
			rulekit.OptionsOf(b.Skills),
		),
		listBlank("talents", &s.Talents, rulekit.OptionsOf(b.Talents)),
	}, statBlanks(&s.Stats)...)
}

func (b *book) weaponBlanks(w *weapon) rulekit.Form {
	skills := rulekit.Without(b.Skills, func(s skill) bool { return s.Stat != statWS && s.Stat != statBS })
	return rulekit.Form{
		rulekit.NameField(
			&w.Name,
		),
		rulekit.ChoiceField(say, "skill", &w.Skill, rulekit.OptionsOf(skills)),
		figure("damage", &w.Damage),
		listBlank(
			"qualities",
			&w.Qualities,
			rulekit.OptionsOf(b.Qualities),
		),
		say.Switch("flat", &w.Flat),
		figure("ammunition", &w.Ammunition),
		figure(
			"reach",
			&w.Range,
		),
		figure("throw", &w.Throw),
		figure("shield", &w.Shield),
		figure("reload", &w.Reload),
		figure("load", &w.Load),
	}
}

func (b *book) armourBlanks(a *armour) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&a.Name),
		figure("points", &a.Points),
		listBlank("covers", &a.Covers, partOptions()),
		listBlank(
			"qualities",
			&a.Qualities,
			rulekit.OptionsOf(b.Qualities),
		),
		rulekit.ChoiceField(say, "layer", &a.Layer, rulekit.LabelledOptions(say, "layer.", layers[:]...)),
		figure("load", &a.Load),
		figure("perception", &a.Perception),
		figure("stealth", &a.Stealth),
	}
}

func itemBlanks(i *item) rulekit.Form {
	return rulekit.Form{rulekit.NameField(&i.Name), figure("load", &i.Load)}
}

func (b *book) spellBlanks(s *spell) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(
			&s.Name,
		),
		figure("cn", &s.CN),
		rulekit.ChoiceField(say, "lore", &s.Lore, rulekit.OptionsOf(b.Lores)),
		figure("damage", &s.Damage),
		say.Switch("missile", &s.Missile),
		say.Switch("touch", &s.Touch),
		figure("healing", &s.Healing),
		rulekit.ChoiceField(
			say,
			"condition",
			&s.Condition,
			orNone(rulekit.LabelledOptions(say, "condition.", twelveConditions...)),
		),
	}
}

func (b *book) templateBlanks(t *template) rulekit.Form {
	return append(rulekit.Form{
		rulekit.NameField(
			&t.Name,
		),
		rulekit.ChoiceField(say, "size", &t.Size, sizeOptions()),
		listBlank("trappings", &t.Gear, b.gearOptions()),
		listBlank("skills", &t.Skills, rulekit.OptionsOf(b.Skills)),
		figure("advances", &t.Advances),
		listBlank(
			"talents",
			&t.Talents,
			rulekit.OptionsOf(b.Talents),
		),
		figure("movement", &t.Move),
		figure("hide", &t.Hide),
	}, statBlanks(&t.Stats)...)
}

func rowBlanks(r *tableRow) rulekit.Form {
	conditions := rulekit.LabelledOptions(
		say,
		"condition.",
		slices.Concat(twelveConditions, []condition{offBalance, stumbling, floundering, lagging})...)
	return rulekit.Form{
		rulekit.NameField(&r.Name),
		say.Number("upto", &r.Upto, 1, 100),
		figure("wounds", &r.Wounds),
		rulekit.ChoiceField(
			say,
			"condition",
			&r.Condition,
			orNone(conditions),
		),
		say.Number("stacks", &r.Stacks, 0, mostStacks),
		listBlank("stats", &r.Stats, statOptions()),
		figure("penalty", &r.Penalty),
		rulekit.ChoiceField(
			say,
			"mishap",
			&r.Mishap,
			orNone(rulekit.LabelledOptions(say, "mishap.", mishapDeath, mishapInjury, mishapWeapon, mishapAlly)),
		),
	}
}
