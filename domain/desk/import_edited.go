package desk

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// applyEditedValues is for a file that this program wrote, which holds both the
// stored sheet and its numbers as labelled values. It sets on who those that have
// been edited since, as in a spreadsheet, and returns a warning for each that it cannot.
func (r *run) applyEditedValues(s *domain.Step, who *domain.Character, d domain.Draft) []text.Msg {
	shelf := r.desk.shelf
	card := s.System.Card(s.World(), who)
	byLabel := shelf.valuesByLabel(card)
	warnings := shelf.editedMaximumWarnings(card, d.Pools)

	cells := slices.Concat(d.Params, d.Checks)
	for _, pool := range d.Pools {
		cells = append(cells, domain.Labelled{Label: pool.Label, Value: pool.Current})
	}
	for _, cell := range cells {
		label := text.Fold(cell.Label)
		values := byLabel[label]
		asExported := text.Fold(d.Sheet.Shown[label]) == text.Fold(cell.Value)
		onSheet := func(v domain.Value) bool { return shelf.valueReadsAs(v, cell.Value) }
		if asExported || slices.ContainsFunc(values, onSheet) {
			continue
		}

		n, err := text.Number(cell.Value)
		if err != nil || len(values) != 1 {
			warnings = append(warnings, text.M("import.not-set", cell.Label, cell.Value))
			continue
		}
		warnings = append(warnings, setValue(s, who, values[0], n)...)
	}
	return warnings
}

// valuesByLabel indexes a card's numbers by their folded keys, and by their folded
// labels in both languages.
func (s *Shelf) valuesByLabel(card domain.Card) map[string][]domain.Value {
	byLabel := map[string][]domain.Value{}
	for _, v := range cardNumbers(card) {
		labels := s.foldedWordings(v.Label)
		key := text.Fold(v.Key)
		if !slices.Contains(labels, key) {
			labels = append(labels, key)
		}
		for _, label := range labels {
			byLabel[label] = append(byLabel[label], v)
		}
	}
	return byLabel
}

// editedMaximumWarnings warns of each pool whose maximum differs from its gauge's.
// A maximum follows from other numbers, and so cannot be set.
func (s *Shelf) editedMaximumWarnings(card domain.Card, pools []domain.DraftPool) []text.Msg {
	var warnings []text.Msg
	for _, pool := range pools {
		maximum, err := text.Number(pool.Max)
		if err != nil {
			continue
		}
		for _, g := range card.Gauges {
			if maximum != g.Max && s.isWordedAs(g.Label, pool.Label) {
				warnings = append(warnings, text.M("import.not-set", text.M("import.maximum", g.Label), maximum))
			}
		}
	}
	return warnings
}

// valueReadsAs reports whether written is v's number, or the text that v shows instead.
func (s *Shelf) valueReadsAs(v domain.Value, written string) bool {
	n, err := text.Number(written)
	if err == nil && v.Number == n {
		return true
	}
	return !v.Text.IsZero() && s.isWordedAs(v.Text, written)
}

// isWordedAs reports whether written is m in either language, after folding.
func (s *Shelf) isWordedAs(m text.Msg, written string) bool {
	return slices.Contains(s.foldedWordings(m), text.Fold(written))
}

// foldedWordings returns m in each language, folded, and only once if they are the same.
func (s *Shelf) foldedWordings(m text.Msg) []string {
	english := text.Fold(s.Bundle.In(text.English).Say(m))
	japanese := text.Fold(s.Bundle.In(text.Japanese).Say(m))
	return slices.Compact([]string{english, japanese})
}
