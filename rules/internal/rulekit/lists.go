package rulekit

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

const mostItems = 200

// optionNamed finds an option by its id, or by the name that fits best.
func optionNamed(options []domain.Option, name string) (string, error) {
	if Find(options, func(o *domain.Option) bool { return o.ID == name }) != nil {
		return name, nil
	}
	found := text.Best(name, options, func(o domain.Option) []string { return append([]string{o.ID}, o.Names...) })
	if len(found) != 1 {
		return "", text.Fail("input.unknown-item", name)
	}
	return found[0].ID, nil
}

// listBlank is a blank for several of some options. What it holds already is
// always accepted, even if it is no longer offered.
func listBlank(
	f domain.Field,
	options []domain.Option,
	held []domain.ListItem,
	store func([]domain.ListItem) error,
) Blank {
	f.Value = domain.ListValue(held)
	f.Options = options
	var shown []text.Msg
	for _, item := range held {
		label := domain.Field{Value: item.ID, Options: options}.Shown()
		shown = append(shown, text.Join(" ", label, text.Of(item.Amount)))
	}
	f.Wording = text.List(shown...)
	return Blank{Field: f, Store: func(typed string) (err error) {
		var items []domain.ListItem
		for _, part := range strings.FieldsFunc(text.Narrow(typed), func(r rune) bool {
			return r == ',' || r == '、' || r == '\n'
		}) {
			item := domain.ListItem{ID: strings.TrimSpace(part)}
			if f.Kind == domain.TallyField {
				item, err = readTallied(item.ID)
				if err != nil {
					return err
				}
			}
			if !slices.ContainsFunc(held, func(h domain.ListItem) bool { return h.ID == item.ID }) {
				item.ID, err = optionNamed(options, item.ID)
				if err != nil {
					return err
				}
			}
			items = append(items, item)
			if len(items) > mostItems {
				return text.Fail("house.too-many-items", mostItems)
			}
		}
		return store(items)
	}}
}

// readTallied reads "Listen 50" or "聞き耳+15".
func readTallied(part string) (domain.ListItem, error) {
	if at := strings.LastIndex(part, " "); at > 0 {
		return domain.ListItem{ID: strings.TrimSpace(part[:at]), Amount: part[at+1:]}, nil
	}
	if at := strings.IndexAny(part, "+-0123456789"); at > 0 && strings.ContainsAny(part, "0123456789") {
		return domain.ListItem{ID: part[:at], Amount: part[at:]}, nil
	}
	return domain.ListItem{}, text.Fail("house.needs-amount", part)
}

// ListOf is a blank for some of the options, which store is given in order.
func (w Words) ListOf(key string, ids []string, options []domain.Option, store func([]string)) Blank {
	held := make([]domain.ListItem, len(ids))
	for i, id := range ids {
		held[i].ID = id
	}
	return listBlank(w.Input(key, domain.ListField, ""), options, held, func(items []domain.ListItem) error {
		var chosen []string
		for _, item := range items {
			chosen = append(chosen, item.ID)
		}
		store(chosen)
		return nil
	})
}

// List is a blank for a list of the options' ids.
func (w Words) List(key string, at *[]string, options []domain.Option) Blank {
	return w.ListOf(key, *at, options, func(ids []string) { *at = ids })
}

// tally is a blank for a value for each of some options. The field's hint is the
// value that one starts with.
func tally[V any](
	f domain.Field,
	at *map[string]V,
	options []domain.Option,
	write func(V) string,
	read func(string) (V, error),
) Blank {
	var held []domain.ListItem
	for _, id := range slices.Sorted(maps.Keys(*at)) {
		held = append(held, domain.ListItem{ID: id, Amount: write((*at)[id])})
	}
	place := func(item domain.ListItem) int {
		return slices.IndexFunc(options, func(o domain.Option) bool { return o.ID == item.ID })
	}
	slices.SortStableFunc(held, func(a, b domain.ListItem) int { return place(a) - place(b) })
	return listBlank(f, options, held, func(items []domain.ListItem) (err error) {
		values := map[string]V{}
		for _, item := range items {
			values[item.ID], err = read(item.Amount)
			if err != nil {
				return err
			}
		}
		*at = values
		return nil
	})
}

// Amounts is a blank for a number from low to high for each of some options.
func (w Words) Amounts(key string, at *map[string]int, options []domain.Option, low, high int) Blank {
	f := Hinted(w.Input(key, domain.TallyField, ""), text.Of(max(low, 1)))
	return tally(f, at, options, strconv.Itoa, func(typed string) (int, error) {
		return text.NumberIn(typed, low, high)
	})
}

// Formulas is a blank for dice for each of some options.
func (w Words) Formulas(key string, at *map[string]dice.Expr, options []domain.Option) Blank {
	f := Hinted(w.Input(key, domain.TallyField, ""), text.Of("3D6"))
	return tally(f, at, options, dice.Expr.String, func(typed string) (dice.Expr, error) {
		e, err := dice.Parse(typed)
		if err == nil && (e.Max() < 0 || e.Max() > Largest) {
			err = text.Fail("input.out-of-range", e.Max(), 0, Largest)
		}
		return e, err
	})
}
