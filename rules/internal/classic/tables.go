package classic

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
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
	blanks func(*T) rulekit.Form,
	fresh func(rulekit.Entry) T,
) rulekit.CatalogueEditor[T] {
	return rulekit.CatalogueEditor[T]{
		Name:    name,
		Title:   msg("catalogue." + name),
		Entries: entries,
		Form:    blanks,
		New:     fresh,
	}
}

func (b *book) editors() []rulekit.Lister {
	return []rulekit.Lister{
		editable(catalogueMonsters, b.Monsters, func(m *monster) rulekit.Form {
			return append(rulekit.Form{rulekit.NameField(&m.Name)}, b.beastBlanks(&m.beast, &m.Morale)...)
		}, func(e rulekit.Entry) monster {
			return monster{Entry: e, beast: plainBeast(), Morale: usualMorale}
		}).AsSecret(),
		editable(catalogueWeapons, b.Weapons, b.wareBlanks, func(e rulekit.Entry) ware {
			return ware{Entry: e, Kind: kindWeapon, Damage: dice.D(1, 6), Size: 2, Melee: true}
		}),
		editable(catalogueArmour, b.Armour, b.wareBlanks, func(e rulekit.Entry) ware {
			return ware{Entry: e, Kind: kindArmour, AC: 7}
		}),
		editable(catalogueGear, b.Gear, b.wareBlanks, func(e rulekit.Entry) ware { return ware{Entry: e} }),
		editable(catalogueSpells, b.Spells, spellBlanks, func(e rulekit.Entry) spell {
			return spell{Entry: e, School: magicUser, Level: 1, Working: lasts}
		}),
		editable(catalogueSkills, b.Skills, func(s *skill) rulekit.Form {
			return rulekit.Form{rulekit.NameField(&s.Name), rulekit.ChoiceField(words, "ability", &s.Ability, abilityOptions())}
		}, func(e rulekit.Entry) skill { return skill{Entry: e, Ability: intelligence} }),
		editable(catalogueReactions, b.Reactions, func(r *reaction) rulekit.Form {
			return rulekit.Form{rulekit.NameField(&r.Name), words.Number("from", &r.From, -20, 40)}
		}, func(e rulekit.Entry) reaction {
			return reaction{Entry: e, From: 12}
		}).AsRandomTable(rulekit.BySpan(b.reactionRolls(), b.reactionSpan)),
		editable(catalogueClasses, b.Classes, b.classBlanks, func(e rulekit.Entry) class {
			c := *commoner
			c.Entry = e
			c.Primes = []ability{strength}
			c.Later = 2
			return c
		}),
		editable(catalogueCharts, b.Charts, chartBlanks, func(e rulekit.Entry) chart {
			return chart{Entry: e, Rows: [][]int{{1, 0}}}
		}),
	}
}

// reactionRolls are the totals of 2D6, and any higher that a modifier has to reach.
func (b *book) reactionRolls() rulekit.Span {
	rolls := rulekit.Span{From: 2, To: 12}
	for _, r := range b.Reactions {
		rolls.From, rolls.To = min(rolls.From, r.From), max(rolls.To, r.From)
	}
	return rolls
}

// reactionSpan runs up to where the next reaction begins.
func (b *book) reactionSpan(r reaction) rulekit.Span {
	span := rulekit.Span{From: r.From, To: b.reactionRolls().To}
	for _, next := range b.Reactions {
		if next.From > r.From {
			span.To = min(span.To, next.From-1)
		}
	}
	return span
}

func abilityOptions() (options []domain.Option) {
	for _, a := range abilities {
		options = append(options, domain.Option{ID: string(a), Label: text.Of(string(a)), Names: a.names()})
	}
	return options
}

func damageBlank(key string, at *dice.Expr) rulekit.FormField {
	return rulekit.Bind(words.Input(key, domain.DiceField, at.String()), at, readDamage)
}

func (b *book) wareBlanks(w *ware) rulekit.Form {
	blanks := rulekit.Form{
		rulekit.NameField(&w.Name),
		words.Number("cost", &w.Cost, 0, 999_999),
		words.Number("weight", &w.Weight, 0, rulekit.MaxNumber),
	}
	switch w.Kind {
	case kindWeapon:
		ammo := append(
			[]domain.Option{{Label: msg("touch.none")}},
			rulekit.OptionsOf(rulekit.Without(b.Gear, func(g ware) bool {
				return g.Bundle < 2 || g.Burns > 0
			}))...)
		return append(
			blanks,
			damageBlank(
				"damage",
				&w.Damage,
			),
			words.Number("magic", &w.Magic, -9, 9),
			words.Number("size", &w.Size, 0, largeWeapon),
			words.Number(
				"short",
				&w.Range[0],
				0,
				rulekit.MaxNumber,
			),
			words.Number("medium", &w.Range[1], 0, rulekit.MaxNumber),
			words.Number("long", &w.Range[2], 0, rulekit.MaxNumber),
			words.Number("steady", &w.Steady, 0, highestScore+1),
			rulekit.ChoiceField(words, "ammo", &w.Ammo, ammo),
			words.Switch(
				"melee",
				&w.Melee,
			),
			words.Switch("two-handed", &w.TwoHanded),
			words.Switch("blunt", &w.Blunt),
			words.Switch("reach", &w.Long),
		)
	case kindGear:
		return append(
			blanks,
			words.Number("bundle", &w.Bundle, 0, 999),
			words.Number("uses", &w.Uses, 0, 999),
			words.Number("burns", &w.Burns, 0, 999),
		)
	default:
		ac := words.Number("ac", &w.AC, -20, 20)
		ac.Value = strconv.Itoa(w.AC)
		return append(blanks, ac, words.Number("stealth", &w.Stealth, -100, 100))
	}
}

func spellBlanks(s *spell) rulekit.Form {
	working := rulekit.ChoiceField(words, "working", &s.Working, rulekit.LabelledOptions(words, "working.", workings...))
	if working.Value == "" {
		working.Value = string(lasts)
	}
	return rulekit.Form{
		rulekit.NameField(
			&s.Name,
		),
		rulekit.ChoiceField(words, "school", &s.School, rulekit.LabelledOptions(words, "school.", magicUser, clerical)),
		words.Number(
			"level",
			&s.Level,
			1,
			9,
		),
		working,
		words.Number("range", &s.Range, 0, rulekit.MaxNumber),
		words.Number("area", &s.Size, 0, 200),
		damageBlank(
			"dice",
			&s.Dice,
		),
		damageBlank("turns", &s.Turns),
		words.Number("rounds-a-level", &s.Rounds, 0, rulekit.MaxNumber),
		words.Number("ac", &s.AC, -20, 20),
	}
}

func (b *book) classBlanks(c *class) rulekit.Form {
	charts := func(key string, at *string) rulekit.FormField {
		fitting := rulekit.Without(b.Charts, func(c chart) bool {
			return !strings.HasPrefix(c.ID, domain.UserPrefix) &&
				(!strings.HasPrefix(c.ID, key+"-") || strings.HasSuffix(c.ID, "-monster"))
		})
		return rulekit.ChoiceField(words, key+"-chart", at, rulekit.OptionsOf(fitting))
	}
	return rulekit.Form{
		rulekit.NameField(
			&c.Name,
		),
		words.Number("die", &c.Die, 2, 20),
		words.Number("top", &c.Top, 1, highestLevel),
		words.Number("later", &c.Later, 0, 9),
		words.Number("best-armour", &c.Armour, 0, unarmoured),
		words.Number("size", &c.Largest, 0, largeWeapon),
		charts("xp", &c.XP),
		charts("saves", &c.Saves),
		charts("attacks", &c.Attacks),
		words.Switch(
			"shield",
			&c.Shield,
		),
		words.Switch("missiles", &c.Missiles),
		words.Switch("thief", &c.Thief),
		words.Switch("turning", &c.Turns),
		words.Switch(
			"one-handed-only",
			&c.OneHanded,
		),
		words.Switch("blunt-only", &c.Blunt),
		words.Number("magic-lag", &c.Lag, 0, highestLevel),
		primesBlank(
			c,
		),
		idsBlank("least-scores", &c.Needs, abilityOptions()),
		idsBlank("magic-schools", &c.Schools, rulekit.LabelledOptions(words, "school.", magicUser, clerical)),
		words.List("also-uses", &c.Also, rulekit.OptionsOf(b.Weapons)),
	}
}

func idsBlank[T ~string](key string, at *[]T, options []domain.Option) rulekit.FormField {
	var held []string
	for _, id := range *at {
		held = append(held, string(id))
	}
	return words.ListOf(key, held, options, func(ids []string) {
		*at = nil
		for _, id := range ids {
			if !slices.Contains(*at, T(id)) {
				*at = append(*at, T(id))
			}
		}
	})
}

// primesBlank keeps as many prime requisites as the XP bonus is worked from.
func primesBlank(c *class) rulekit.FormField {
	primes := c.Primes
	list := idsBlank("prime-requisites", &primes, abilityOptions())
	return rulekit.Bind(list.Field, &c.Primes, func(typed string) ([]ability, error) {
		if err := list.Store(typed); err != nil {
			return nil, err
		}
		if least := 1 + count(len(c.Tiers) > 0); len(primes) < least {
			return nil, fail("error.few-primes", least)
		}
		return primes, nil
	})
}

func chartBlanks(c *chart) rulekit.Form {
	lines := make([]string, len(c.Rows))
	for i, row := range c.Rows {
		for _, n := range row {
			lines[i] = strings.TrimSpace(lines[i] + " " + strconv.Itoa(n))
		}
	}
	rows := words.Input("rows", domain.ParagraphField, strings.Join(lines, "\n"))
	rows.Flag = c.Legend.Msg()
	return rulekit.Form{rulekit.NameField(&c.Name), rulekit.Bind(rows, &c.Rows, readRows)}
}

// readRows takes a row a line, each beginning with a higher level than the last.
func readRows(typed string) (rows [][]int, err error) {
	const mostColumns = 12
	for line := range strings.Lines(typed) {
		var row []int
		for _, word := range strings.Fields(text.Narrow(line)) {
			n, err := text.NumberIn(word, 0, mostGold)
			if err != nil {
				return nil, err
			}
			row = append(row, n)
		}
		if len(row) == 0 {
			continue
		}
		if len(row) < 2 || len(row) > mostColumns || len(rows) > 0 && row[0] <= rows[len(rows)-1][0] {
			return nil, fail("error.chart-row", strings.TrimSpace(line))
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil, fail("error.chart-row", "")
	}
	return rows, nil
}
