package desk

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// timeAway notes what changed under another GM, and then lets time pass for one
// character. Both happen in a world of its own, so the party's clock stands still.
func (r *run) timeAway(s *domain.Step, c domain.Command, who *domain.Character) error {
	const minutesADay, mostDays = 24 * 60, 36600
	days, err := text.NumberIn(cmp.Or(strings.TrimSpace(c.Inputs[domain.InputDays]), "0"), 0, mostDays)
	if err != nil {
		return err
	}
	where := text.Of(strings.TrimSpace(c.Inputs[domain.InputWhere]))
	span := text.Msg{}
	if days > 0 {
		span = text.M("time.days", days)
	}
	changes := strings.FieldsFunc(c.Inputs[domain.InputGrowth], func(r rune) bool {
		return strings.ContainsRune("\r\n、;；", r)
	})
	if days == 0 && where.IsZero() && len(changes) == 0 {
		return nil
	}
	s.Title = text.M("away.title", who.Title())
	s.Tell(domain.Event{Who: who.ID, Head: s.Title, Detail: text.Dots(span, where), Audience: domain.Everyone})

	config := s.StepConfig
	table := &noting{Table: s.Table, where: text.Dots(text.M("away.another-gm"), where)}
	config.Before = alone(s.World().Campaign, who)
	away := domain.NewStep(config, table)
	for _, line := range changes {
		if err := r.noteChanges(away, table, who.ID, line); err != nil {
			return err
		}
	}
	*who = *away.Character(who.ID)
	if days > 0 {
		// Whatever time can heal has healed within the longest wait.
		minutes := min(days*minutesADay, longestWait)
		away = domain.NewStep(config, s.Table)
		away.Campaign().Clock += minutes
		s.System.Happen(away, domain.Moment{Kind: domain.TimePasses, Minutes: minutes})
		if nurse, ok := s.System.(domain.Nurse); ok {
			nurse.Convalesce(away, who.ID, minutes/minutesADay)
		}
		*who = *away.Character(who.ID)
	}
	return nil
}

// noting says where each line happened, and puts its effects in the ledger.
type noting struct {
	domain.Table
	where text.Msg
	// effects counts those that have been told.
	effects int
}

func (n *noting) Tell(e domain.Event) {
	e.Detail = text.Dots(n.where, e.Detail)
	e.Effects = slices.Clone(e.Effects)
	for i := range e.Effects {
		e.Effects[i].Ledger = true
	}
	n.effects += len(e.Effects)
	n.Table.Tell(e)
}

// notedEffect is the desk's own kind of effect, for an edit of which the system
// keeps no record. Its Key is the value's.
const notedEffect = "desk:noted"

// notedChange is a name, then a gain, a loss or a final value, and what parts it
// from the next.
var notedChange = regexp.MustCompile(`^(.+?)\s*[:=]?\s*([-+]?)\s*(\d{1,9})%?(?:\s*,\s*|\s+|$)`)

// noteChanges writes "Listen +5, SAN 60" on a sheet, by the system's own edits.
func (r *run) noteChanges(s *domain.Step, table *noting, who domain.ID, line string) error {
	for rest := text.Narrow(line); rest != ""; {
		m := notedChange.FindStringSubmatch(rest)
		if m == nil {
			return text.Fail("away.unreadable", rest)
		}
		rest = rest[len(m[0]):]
		value, err := r.called(editable(s, who), strings.Trim(m[1], "〈〉《》【】<>"))
		if err != nil {
			return err
		}
		n, _ := strconv.Atoi(m[2] + m[3]) // nine digits at most
		if m[2] != "" {
			n += value.Number
		}
		told := table.effects
		if err := s.System.Run(s, value.Edit.With(strconv.Itoa(n))); err != nil {
			return err
		}
		if now, ok := keyed(editable(s, who), value.Key); ok && table.effects == told && now.Number != value.Number {
			effect := domain.Effect{
				Who:   who,
				Kind:  notedEffect,
				Key:   value.Key,
				Label: value.Label,
				From:  value.Number,
				To:    now.Number,
				Chart: true,
			}
			s.Tell(
				domain.Event{
					Who:      who,
					Head:     s.Character(who).Title(),
					Effects:  []domain.Effect{effect},
					Audience: domain.Everyone,
				},
			)
		}
	}
	return nil
}

// revert takes back an effect, the desk's own included.
func revert(s *domain.Step, e domain.Effect) {
	if e.Kind != notedEffect {
		s.System.Revert(s, e)
	} else if value, ok := keyed(editable(s, e.Who), e.Key); ok {
		// A number that can go no lower stays as it is.
		_ = s.System.Run(s, value.Edit.With(strconv.Itoa(value.Number+e.From-e.To)))
	}
}

// editable lists the numbers of a character that can be typed over, each once.
func editable(s *domain.Step, id domain.ID) (values []domain.Value) {
	w := s.World()
	who := s.Character(id)
	card := s.System.Card(w, who)
	var all []domain.Value
	for _, g := range card.Gauges {
		all = append(all, g.Value)
	}
	all = append(all, card.Values()...)
	for _, page := range s.System.Pages(w, who) {
		for _, block := range slices.Concat(page.Columns...) {
			all = append(all, block.Tiles...)
		}
	}
	for _, v := range all {
		if _, listed := keyed(values, v.Key); v.Edit != nil && !listed {
			values = append(values, v)
		}
	}
	return values
}

func keyed(values []domain.Value, key string) (domain.Value, bool) {
	if at := slices.IndexFunc(values, func(v domain.Value) bool { return v.Key == key }); at >= 0 {
		return values[at], true
	}
	return domain.Value{}, false
}

// called finds the one value that goes by a name, in either language.
func (r *run) called(values []domain.Value, name string) (domain.Value, error) {
	bundle := r.desk.shelf.Bundle
	found := text.Best(name, values, func(v domain.Value) []string {
		return append(
			[]string{v.Key, bundle.In(text.English).Say(v.Label), bundle.In(text.Japanese).Say(v.Label)},
			v.Names...)
	})
	switch {
	case len(found) == 0:
		return domain.Value{}, text.Fail("input.unknown-item", name)
	case len(found) > 1:
		return domain.Value{}, text.Fail("sheet.which-skill", found[0].Label, found[1].Label)
	}
	return found[0], nil
}
