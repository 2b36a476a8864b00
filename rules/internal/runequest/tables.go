package runequest

import (
	"maps"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Tables describes the catalogues, ready to be edited.
func (System) Tables(w *domain.World) []domain.Block {
	return openBook(w.Campaign).editors().Blocks(verbEditTable)
}

func (g *game) editTable(c domain.Command) error { return g.book.editors().Edit(g.Step, c) }

func editable[T domain.Entry](name string, entries domain.Catalogue[T], columns int, fresh func(rulekit.Entry) T, blanks func(*T) rulekit.Blanks) rulekit.Editor {
	return rulekit.Editable[T]{
		Name: name, Title: msg("table." + name), Entries: entries, Columns: columns, Blanks: blanks,
		New: func(id string) T { return fresh(rulekit.Entry{ID: id}) },
	}
}

func (b *book) editors() rulekit.Editors {
	skills := slices.Concat(rulekit.OptionsOf(b.Skills), rulekit.Labelled(words, "field.", mainAttack, mainParry, mainMissile))
	calls := func(c *calling) rulekit.Blanks {
		return rulekit.Blanks{rulekit.Name(&c.Name), listBlank("skills", &c.Skills, skills)}
	}
	newCalling := func(e rulekit.Entry) calling { return calling{Entry: e} }
	return rulekit.Editors{
		editable("weapons", b.Weapons, 6, func(e rulekit.Entry) weapon {
			return weapon{Entry: e, Class: "1h-sword", Damage: dice.D(1, 6), Cut: slash, AP: 8, SRM: 2}
		}, b.weaponBlanks),
		editable("armour", b.Armour, 6, func(e rulekit.Entry) armour { return armour{Entry: e} }, func(a *armour) rulekit.Blanks {
			return rulekit.Blanks{
				rulekit.Name(&a.Name), words.Number("ap", &a.AP, 0, largest),
				tenthsBlank("enc-10", &a.ENC[0]), tenthsBlank("enc-15", &a.ENC[1]), tenthsBlank("enc-20", &a.ENC[2]), tenthsBlank("enc-25", &a.ENC[3]),
			}
		}),
		editable("spells", b.Spells, 6, func(e rulekit.Entry) spell { return spell{Entry: e, Range: 50, Minutes: 5} }, spellBlanks),
		editable("skills", b.Skills, 4, func(e rulekit.Entry) skill { return skill{Entry: e, Category: knowledge} }, func(s *skill) rulekit.Blanks {
			return rulekit.Blanks{
				rulekit.Name(&s.Name), rulekit.Choice(words, "category", &s.Category, rulekit.Labelled(words, "category.", categories...)),
				words.Number("base", &s.Base, 0, largest), words.Switch("no-box", &s.NoBox), words.Number("burden", &s.Burden, 0, 99),
			}
		}),
		editable("cults", b.Cults, 3, func(e rulekit.Entry) cult { return cult{Entry: e, Divine: 10, Ritual: 50} }, func(c *cult) rulekit.Blanks {
			return rulekit.Blanks{
				rulekit.Name(&c.Name), listBlank("priest", &c.Priest, skills), listBlank("lord", &c.Lord, skills),
				words.Number("divine-points", &c.Divine, 0, largest), words.Number("ritual", &c.Ritual, 0, largest),
			}
		}),
		editable("occupations", b.Occupations, 2, newCalling, calls),
		editable("cultures", b.Cultures, 2, newCalling, calls),
		editable("species", b.Species, 4, func(e rulekit.Entry) species { return species{Entry: e, Move: 3} }, func(s *species) rulekit.Blanks {
			return rulekit.Blanks{rulekit.Name(&s.Name), statsBlank(&s.Stats), words.Number("move", &s.Move, 0, 99), words.Number("skin", &s.Skin, 0, largest)}
		}),
		editable("templates", b.Templates, 3, func(e rulekit.Entry) template { return template{Entry: e, Species: human} }, func(t *template) rulekit.Blanks {
			return rulekit.Blanks{
				rulekit.Name(&t.Name), statsBlank(&t.Stats), listBlank("skills", &t.Skills, skills), listBlank("spells", &t.Spells, rulekit.OptionsOf(b.Spells)),
				rulekit.Choice(words, "armour", &t.Armour, orNone(rulekit.OptionsOf(b.Armour))), b.armsBlank(&t.Weapons),
				words.Number("skin", &t.Skin, 0, largest), words.Number("move", &t.Move, 0, 99),
			}
		}),
	}
}

func spellBlanks(s *spell) rulekit.Blanks {
	does := orNone(rulekit.Labelled(words, "working.", workings[1:]...))
	return rulekit.Blanks{
		rulekit.Name(&s.Name), rulekit.Choice(words, "does", &s.Does, does), words.Switch("divine", &s.Divine),
		words.Number("fixed", &s.Fixed, 0, 99), words.Number("range", &s.Range, 0, largest), words.Number("minutes", &s.Minutes, 0, largest),
		words.Switch("hostile", &s.Hostile),
		rulekit.Choice(words, "fits", &s.Fits, orNone(rulekit.Labelled(words, "fits.", "edged", "blunt", "natural", "missile", "axe", "sword"))),
		rulekit.Choice(words, "raises", &s.Raises, orNone(statOptions(stats...))), words.Number("by", &s.By, 0, 99),
	}
}

func commas(parts []text.Msg) text.Msg { return text.Join(", ", parts...) }

// optionNamed finds what the GM typed among some options. The weapon picks of
// an occupation go by their ids.
func optionNamed(options []domain.Option, name string) (string, error) {
	found := text.Best(name, options, func(o domain.Option) []string { return append([]string{o.ID}, o.Names...) })
	if len(found) != 1 {
		return "", text.Fail("input.unknown-item", name)
	}
	return found[0].ID, nil
}

// listBlank edits numbers by name: "Listen 50, Scan 50".
func listBlank(key string, at *map[string]int, options []domain.Option) rulekit.Blank {
	f := rulekit.Hinted(words.Input(key, domain.LineField, ""), msg("field.list-hint"))
	var shown []text.Msg
	var plain []string
	for _, o := range options {
		if n, listed := (*at)[o.ID]; listed {
			if o.Names == nil {
				o.Label = text.Of(o.ID)
			}
			shown, plain = append(shown, text.Join(" ", o.Label, text.Of(n))), append(plain, o.ID+" "+text.Of(n).Text)
		}
	}
	f.Value, f.Wording = strings.Join(plain, ", "), commas(shown)
	return rulekit.Parsed(f, at, func(typed string) (map[string]int, error) {
		values := map[string]int{}
		return values, readSkills(typed, func(name string, value int) error {
			id, err := optionNamed(options, name)
			values[id] = value
			return err
		})
	})
}

func listed(typed string) []string {
	return strings.FieldsFunc(text.Narrow(typed), func(r rune) bool { return r == ',' || r == '、' })
}

func (b *book) armsBlank(at *[]string) rulekit.Blank {
	f := words.Input("weapons", domain.LineField, strings.Join(*at, ", "))
	var shown []text.Msg
	for _, id := range *at {
		w, _ := b.Weapons.Find(id) // one that has been removed drops out
		shown = append(shown, w.Name.Msg())
	}
	f.Wording = commas(shown)
	return rulekit.Parsed(f, at, func(typed string) (ids []string, err error) {
		for _, name := range listed(typed) {
			id, err := optionNamed(rulekit.OptionsOf(b.Weapons), name)
			if ids = append(ids, id); err != nil {
				return nil, err
			}
		}
		return ids, nil
	})
}

// statsBlank edits the dice of characteristics: "STR 3D6+6, SIZ 3D6+8".
func statsBlank(at *map[string]dice.Expr) rulekit.Blank {
	var parts []string
	for _, s := range slices.Sorted(maps.Keys(*at)) {
		parts = append(parts, s+" "+(*at)[s].String())
	}
	f := rulekit.Hinted(words.Input("stats", domain.LineField, strings.Join(parts, ", ")), text.Of("STR 3D6+6, SIZ 3D6+8"))
	return rulekit.Parsed(f, at, func(typed string) (map[string]dice.Expr, error) {
		rolled := map[string]dice.Expr{}
		for _, part := range listed(typed) {
			name, formula, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(part)), " ")
			e, err := dice.Parse(formula)
			if rolled[name] = e; !isStat(name) {
				return nil, text.Fail("input.unknown-item", name)
			} else if err != nil {
				return nil, err
			}
		}
		return rolled, nil
	})
}
