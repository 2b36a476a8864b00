package cthulhu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The dice of the two insanity tables.
const temporarySides, indefiniteSides = 20, 10

// nobody reads the catalogues as a blank sheet would.
func (b *book) nobody() person {
	return b.person(&domain.Character{Sheet: newSheet()})
}

func editable[T rulekit.CatalogueEntry](
	name string,
	entries domain.Catalogue[T],
	blanks func(*T) rulekit.Form,
	fresh func(rulekit.Entry) T,
) rulekit.CatalogueEditor[T] {
	return rulekit.CatalogueEditor[T]{Name: name, Title: msg("tables." + name), Entries: entries, Form: blanks, New: fresh}
}

// Catalogues lists what the keeper can edit.
func (System) Catalogues(c *domain.Campaign) []domain.Listing {
	b := openBook(c)
	e := editing{book: b, skills: rulekit.OptionsOf(b.Skills)}
	for i, s := range b.Skills {
		e.skills[i].Names = s.names()
	}
	traits := editable(catalogueTraits, b.Traits, e.trait, nil).AsRandomTable(rulekit.ByID)
	traits.Note = msg("tables.traits-help")
	return rulekit.Listings(
		editable("skills", b.Skills, e.skill, func(e rulekit.Entry) skillEntry {
			return skillEntry{Entry: e, Group: groupKnowledge, Base: 1}
		}),
		editable(catalogueWeapons, b.Weapons, e.weapon, func(e rulekit.Entry) weapon {
			return weapon{Entry: e, Kind: kindMelee, Skill: skillAttack, Damage: dice.D(1, 6), Durability: 10}
		}),
		editable(catalogueArmour, b.Armour, e.armour, func(e rulekit.Entry) armour {
			return armour{Entry: e, Points: 1}
		}),
		editable("occupations", b.Occupations, e.occupation, func(e rulekit.Entry) occupation {
			return occupation{Entry: e, Picks: 1}
		}),
		editable("templates", b.Templates, e.template, func(e rulekit.Entry) template {
			return template{Entry: e}
		}).AsSecret(),
		symptoms(
			catalogueTemporary,
			b.Temporary,
			temporarySides,
		),
		symptoms(catalogueIndefinite, b.Indefinite, indefiniteSides),
		traits,
		editable("income", b.Income, incomeBlanks, nil).AsRandomTable(rulekit.ByID),
	)
}

// span is the rolls that give a symptom: the one in its id, unless it was edited.
func (r tableRow) span() rulekit.Span {
	roll, _ := strconv.Atoi(r.ID) // the keeper's own rows have From and Upto
	return rulekit.Span{From: cmp.Or(r.From, roll), To: cmp.Or(r.Upto, roll)}
}

func symptoms(name string, rows domain.Catalogue[tableRow], sides int) rulekit.Lister {
	roll := func(key string, at *int, shown int) rulekit.FormField {
		f := domain.Field{Key: key, Label: msg("tables." + key), Kind: domain.NumberField, Value: strconv.Itoa(shown)}
		return rulekit.Bind(f, at, func(typed string) (int, error) { return text.NumberIn(typed, 1, sides) })
	}
	blanks := func(r *tableRow) rulekit.Form {
		return rulekit.Form{
			rulekit.NameField(&r.Name),
			roll(domain.EntryFrom, &r.From, r.span().From),
			roll(domain.EntryTo, &r.Upto, r.span().To),
		}
	}
	fresh := func(e rulekit.Entry) tableRow { return tableRow{Entry: e, From: sides, Upto: sides} }
	return editable(name, rows, blanks, fresh).AsRandomTable(rulekit.BySpan(rulekit.Span{From: 1, To: sides}, tableRow.span))
}

func incomeBlanks(r *incomeRow) rulekit.Form {
	return rulekit.Form{
		say.Number("present-income", &r.Present, 0, mostMoney),
		say.Number("1920s-income", &r.Twenties, 0, mostMoney),
	}
}

// fartherBlank edits a shotgun's further bands, written "20 2D6, 50 1D6".
func fartherBlank(w *weapon) rulekit.FormField {
	var written []string
	for _, band := range w.Farther {
		written = append(written, fmt.Sprint(band.Range, " ", band.Damage))
	}
	f := rulekit.WithHint(say.Input("farther", domain.LineField, strings.Join(written, ", ")), text.Of("20 2D6, 50 1D6"))
	return rulekit.Bind(f, &w.Farther, func(typed string) (bands []spread, err error) {
		least := 1
		for item := range strings.FieldsFuncSeq(text.Narrow(typed), func(r rune) bool { return r == ',' || r == '、' }) {
			var band spread
			metres, damage, _ := strings.Cut(strings.TrimSpace(item), " ")
			band.Range, err = text.NumberIn(metres, least, rulekit.MaxNumber)
			if err == nil {
				band.Damage, err = dice.Parse(strings.TrimSpace(damage))
			}
			if err != nil {
				return nil, err
			}
			bands = append(bands, band)
			least = band.Range + 1
		}
		return bands, nil
	})
}

// editing makes the blanks of the catalogues' entries.
type editing struct {
	*book
	skills []domain.Option
}

func characteristicOptions() (options []domain.Option) {
	for _, s := range stats {
		options = append(options, domain.Option{ID: string(s), Label: text.Of(s)})
	}
	return options
}

func (editing) skill(s *skillEntry) rulekit.Form {
	groups := append(
		rulekit.LabelledOptions(say, "sheet.group-", groupSearch, groupCombat, groupSocial, groupAction, groupKnowledge),
		domain.Option{ID: string(groupWeapon), Label: msg("field.weapon")},
	)
	return rulekit.Form{
		rulekit.NameField(&s.Name),
		rulekit.ChoiceField(say, "group", &s.Group, groups),
		say.Number("initial", &s.Base, 0, 100),
		rulekit.ChoiceField(
			say,
			"starts-at",
			&s.Stat,
			append([]domain.Option{{Label: dash}}, characteristicOptions()...),
		),
		say.Number("times", &s.Times, 0, 10),
		say.Switch(
			"specialised",
			&s.Specialised,
		),
		say.Switch("secret", &s.Secret),
		say.Switch("no-growth", &s.NoGrowth),
	}
}

func (e editing) weapon(w *weapon) rulekit.Form {
	kinds := append(
		rulekit.LabelledOptions(say, "sheet.kind-", kindMelee, kindGun, kindThrown, kindNatural),
		domain.Option{ID: string(kindUnarmed), Label: msg("tables.unarmed")},
	)
	return rulekit.Form{
		rulekit.NameField(
			&w.Name,
		),
		say.Dice("damage", &w.Damage),
		rulekit.ChoiceField(say, "kind", &w.Kind, kinds),
		rulekit.ChoiceField(say, "skill", &w.Skill, e.skills),
		say.Number(
			"range",
			&w.Range,
			0,
			rulekit.MaxNumber,
		),
		say.Number("shots", &w.Shots, 0, 99),
		say.Number("capacity", &w.Capacity, 0, 999),
		say.Number(
			partDurability,
			&w.Durability,
			0,
			rulekit.MaxNumber,
		),
		say.Number("malfunction", &w.Malfunction, 0, 100),
		fartherBlank(
			w,
		),
		say.Switch("impales", &w.Impales),
		say.Switch("blunt", &w.Blunt),
		say.Switch("sword", &w.Sword),
		say.Switch("small-blade", &w.SmallBlade),
		say.Switch(
			"two-handed",
			&w.TwoHanded,
		),
		say.Switch("stuns", &w.Stuns),
		say.Switch("no-bonus", &w.NoBonus),
		say.Switch("slow", &w.Slow),
		say.Switch(
			"long-gun",
			&w.LongGun,
		),
		say.Switch("automatic", &w.Automatic),
		say.Switch("magazine", &w.Magazine),
		say.Switch("duds", &w.Duds),
		say.Switch("iai", &w.Iai),
		say.Switch("own-effect", &w.OwnEffect),
	}
}

func (editing) armour(a *armour) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(&a.Name), say.Number("points", &a.Points, 0, rulekit.MaxNumber),
		rulekit.ChoiceField(say, "covers", &a.Part, withUsual("sheet.covers-", bodyHead, bodyArm, bodyLeg, bodyWhole)),
	}
}

func (e editing) occupation(o *occupation) rulekit.Form {
	return rulekit.Form{
		rulekit.NameField(
			&o.Name,
		),
		say.List("its-skills", &o.Skills, e.skills),
		say.Number("picks", &o.Picks, 0, 20),
		say.List("picks-from", &o.From, e.skills),
	}
}

func (e editing) template(t *template) rulekit.Form {
	written := e.nobody()
	written.Horror = t.Horror
	horror := written.horrorBlank()
	styles := append(
		[]domain.Option{{Label: dash}},
		rulekit.LabelledOptions(say, "sheet.style-", styleStriking, styleGrappling)...)
	return rulekit.Form{
		rulekit.NameField(
			&t.Name,
		),
		say.List("weapons", &t.Weapons, rulekit.OptionsOf(e.Weapons)),
		say.List("armour", &t.Armour, rulekit.OptionsOf(e.Armour)),
		say.Amounts("chances", &t.Skills, e.skills, 0, 999),
		say.Formulas("stats", &t.Stats, characteristicOptions()),
		say.Number("move", &t.Move, 0, 99),
		say.Number("hide", &t.Hide, 0, rulekit.MaxNumber),
		rulekit.Bind(horror.Field, &t.Horror, func(typed string) (string, error) {
			err := horror.Store(typed)
			return written.Horror, err
		}),
		rulekit.ChoiceField(
			say,
			"shape",
			&t.Shape,
			withUsual("sheet.shape-", shapeNearly, shapeOther, shapeFormless),
		),
		rulekit.ChoiceField(say, "style", &t.Style, styles),
		say.Switch("beast", &t.Beast),
		say.Switch("mindless", &t.Mindless),
		say.Switch("mythos", &t.Mythos),
		say.Switch("no-weak-point", &t.NoWeakPoint),
		say.Switch("unshakable", &t.Unshakable),
	}
}

func (e editing) trait(r *tableRow) rulekit.Form {
	numbers := characteristicOptions()
	for _, d := range derivedNames {
		label, _ := e.nobody().numberLabel(d.key)
		numbers = append(numbers, domain.Option{ID: d.key, Label: label, Names: d.names})
	}
	return rulekit.Form{
		rulekit.NameField(
			&r.Name,
		),
		say.Amounts("modifiers", &r.Modifiers, slices.Concat(numbers, e.skills), -rulekit.MaxNumber, rulekit.MaxNumber),
		say.Switch("drawback", &r.Drawback),
	}
}
