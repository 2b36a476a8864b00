package desk

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// revise brings a known character up to date. Its id stays, and with it the
// journal, the ledger and whatever the draft does not mention.
func (r *run) revise(d domain.Draft) (Arrival, error) {
	s := r.step
	who := s.Character(d.Updates)
	if who == nil {
		return Arrival{}, text.Fail("character.gone")
	}
	// The draft is adopted in a step of its own, which is thrown away.
	aside := domain.NewStep(s.StepConfig, silent{r})
	fresh := &domain.Character{Name: d.Name, Role: who.Role}
	aside.AddCharacter(fresh)
	warnings, err := r.adopt(aside, fresh, d)
	if err != nil {
		return Arrival{}, err
	}
	arrival := Arrival{Who: who.ID, Known: true, Warnings: append(warnings, unreadWarning(d)...)}
	changed := false
	take := func(difference domain.Difference) bool {
		arrival.Differences = append(arrival.Differences, difference)
		if slices.Contains(d.Keep, difference.Key) {
			return false
		}
		if !changed {
			s.Tell(domain.Event{Who: who.ID, Head: text.M("import.updated", who.Title())})
		}
		changed = true
		return true
	}
	reviseCommon(who, d, take)
	if reviser, ok := s.System.(domain.Reviser); ok {
		err = reviser.Revise(s, who, d, take)
	} else {
		arrival.Warnings = append(arrival.Warnings, reviseCard(s, who, s.System.Card(aside.World(), fresh), take)...)
	}
	return arrival, err
}

// silent is a table that keeps no journal.
type silent struct{ domain.Table }

func (silent) Tell(domain.Event) {}

func reviseCommon(who *domain.Character, d domain.Draft, take func(domain.Difference) bool) {
	differs := func(item string, from, to text.Msg) bool {
		return take(domain.Difference{Key: item, Label: who.Field(item).Label, From: from, To: to})
	}
	line := func(item string, at *string, value string) {
		if value != "" && value != *at && differs(item, text.Of(*at), text.Of(value)) {
			*at = value
		}
	}
	line(domain.CharacterName, &who.Name, d.Name)
	line(domain.CharacterReading, &who.Reading, d.Reading)
	line(domain.CharacterPlayer, &who.Player, d.Player)
	for _, tag := range d.Tags {
		if !slices.Contains(who.Tags, tag) &&
			take(domain.Difference{Key: "tag:" + tag, Label: who.Field(domain.CharacterTags).Label, To: text.Of(tag)}) {
			who.Tags = append(who.Tags, tag)
		}
	}
	// The GM's own notes stand among the imported ones, so lines are only added.
	had := map[string]bool{"": true}
	added := []string(nil)
	for line := range strings.Lines(who.Notes) {
		had[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(notesOf(d)) {
		line = strings.TrimSpace(line)
		if !had[line] {
			added = append(added, line)
		}
	}
	if added != nil && differs(domain.CharacterNotes, text.Msg{}, text.M("import.lines-added", len(added))) {
		who.Notes = strings.TrimSpace(who.Notes + "\n\n" + strings.Join(added, "\n"))
	}
	if sum := sha256.Sum256(d.Picture); d.Picture != nil && hex.EncodeToString(sum[:]) != who.Portrait &&
		differs(domain.CharacterPortrait, text.Msg{}, text.M("import.new-picture")) {
		who.Portrait = d.Portrait
	}
}

// numbers lists a card's values, each after those that it may follow from.
func numbers(card domain.Card) []domain.Value {
	values := slices.Concat(card.Characteristics, card.Derived, card.Skills)
	for _, g := range card.Gauges {
		values = append(values, g.Value)
	}
	return values
}

// typeOver sets a number as the GM would on the sheet.
func typeOver(s *domain.Step, who *domain.Character, v domain.Value, n int) []text.Msg {
	if v.Edit != nil {
		edit := v.Edit.With(strconv.Itoa(n))
		title := s.Title
		edit.Who = []domain.ID{who.ID}
		err := s.System.Run(s, edit)
		s.Title = title
		if err == nil {
			return nil
		}
	}
	return []text.Msg{text.M("import.not-set", v.Label, n)}
}

// reviseCard types the fresh card's numbers over who's. It passes over skills
// that the fresh card has no training in, since a file may list only some.
func reviseCard(
	s *domain.Step,
	who *domain.Character,
	fresh domain.Card,
	take func(domain.Difference) bool,
) []text.Msg {
	warnings := []text.Msg{text.M("import.numbers-only")}
	fresh.Skills = slices.DeleteFunc(fresh.Skills, func(v domain.Value) bool { return !v.Trained })
	fresh.Characteristics = slices.DeleteFunc(fresh.Characteristics, func(v domain.Value) bool { return v.Number == 0 })
	fresh.Derived = nil // they follow from the rest, and from gear
	present := numbers(s.System.Card(s.World(), who))
	for _, v := range numbers(fresh) {
		difference := domain.Difference{Key: "number:" + v.Key, Label: v.Label, To: text.Of(v.Number)}
		if at := slices.IndexFunc(present, func(old domain.Value) bool { return old.Key == v.Key }); at >= 0 {
			if present[at].Number == v.Number {
				continue
			}
			difference.From = text.Of(present[at].Number)
			v.Edit = present[at].Edit
		}
		if take(difference) {
			warnings = append(warnings, typeOver(s, who, v, v.Number)...)
			present = numbers(s.System.Card(s.World(), who))
		}
	}
	return warnings
}

// overlay lays a draft's numbers over the stored sheet that came with it, so
// that what was changed in a spreadsheet is not lost.
func (r *run) overlay(s *domain.Step, who *domain.Character, d domain.Draft) (warnings []text.Msg) {
	card := s.System.Card(s.World(), who)
	byLabel := map[string][]domain.Value{}
	for _, v := range numbers(card) {
		labels := r.desk.shelf.spellings(v.Label)
		if !slices.Contains(labels, text.Fold(v.Key)) {
			labels = append(labels, text.Fold(v.Key))
		}
		for _, label := range labels {
			byLabel[label] = append(byLabel[label], v)
		}
	}
	cells := slices.Concat(d.Params, d.Checks)
	for _, pool := range d.Pools {
		cells = append(cells, domain.Labelled{Label: pool.Label, Value: pool.Current})
		for _, g := range card.Gauges {
			if most, err := text.Number(
				pool.Max,
			); err == nil && most != g.Max &&
				slices.Contains(r.desk.shelf.spellings(g.Label), text.Fold(pool.Label)) {
				warnings = append(warnings, text.M("import.not-set", text.M("import.maximum", g.Label), most))
			}
		}
	}
	for _, cell := range cells {
		values := byLabel[text.Fold(cell.Label)]
		n, err := text.Number(cell.Value)
		switch {
		case text.Fold(d.Sheet.Shown[text.Fold(cell.Label)]) == text.Fold(cell.Value):
		case slices.ContainsFunc(values, func(v domain.Value) bool {
			return err == nil && v.Number == n || !v.Text.IsZero() && slices.Contains(r.desk.shelf.spellings(v.Text), text.Fold(cell.Value))
		}):
		case len(values) == 1 && err == nil:
			warnings = append(warnings, typeOver(s, who, values[0], n)...)
		default:
			warnings = append(warnings, text.M("import.not-set", cell.Label, cell.Value))
		}
	}
	return warnings
}

// spellings is a label in each language, folded.
func (s *Shelf) spellings(label text.Msg) []string {
	return slices.Compact(
		[]string{text.Fold(s.Bundle.In(text.English).Say(label)), text.Fold(s.Bundle.In(text.Japanese).Say(label))},
	)
}
