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

const (
	minutesPerDay = 24 * 60
	// maxDaysAway is a hundred years.
	maxDaysAway = 36600
)

// timeAway records what changed for a character under another GM, and then lets
// time pass for that character. Both happen in a world with nobody else in it, so
// the party's clock stands still.
func (r *run) timeAway(s *domain.Step, c domain.Command, who *domain.Character) error {
	typedDays := strings.TrimSpace(c.Inputs[domain.InputDays])
	days, err := text.NumberIn(cmp.Or(typedDays, "0"), 0, maxDaysAway)
	if err != nil {
		return err
	}
	where := text.Of(strings.TrimSpace(c.Inputs[domain.InputWhere]))
	growthLines := splitAtAny(c.Inputs[domain.InputGrowth], "\r\n、;；")
	if days == 0 && where.IsZero() && len(growthLines) == 0 {
		return nil
	}

	var duration text.Msg
	if days > 0 {
		duration = text.M("time.days", days)
	}
	s.Title = text.M("away.title", who.Title())
	s.Tell(domain.Event{Who: who.ID, Head: s.Title, Detail: text.Dots(duration, where), Audience: domain.Everyone})

	// Each of the two steps below starts from who as it then is.
	config := s.StepConfig
	config.Before = worldWithOnly(s.World().Campaign, who)

	table := &awayTable{Table: s.Table, where: text.Dots(text.M("away.another-gm"), where)}
	growth := domain.NewStep(config, table)
	for _, line := range growthLines {
		if err := r.applyGrowthLine(growth, table, who.ID, line); err != nil {
			return err
		}
	}
	*who = *growth.Character(who.ID)

	if days > 0 {
		rest := domain.NewStep(config, s.Table)
		passDaysAway(rest, who.ID, days)
		*who = *rest.Character(who.ID)
	}
	return nil
}

func passDaysAway(s *domain.Step, who domain.ID, days int) {
	// Whatever time can heal has healed within the longest wait.
	minutes := min(days*minutesPerDay, maxWaitMinutes)
	s.Campaign().Clock += minutes
	s.System.Happen(s, domain.Moment{Kind: domain.TimePasses, Minutes: minutes})
	if nurse, ok := s.System.(domain.Nurse); ok {
		nurse.Convalesce(s, who, minutes/minutesPerDay)
	}
}

// awayTable is a Table that adds to each line where it happened, and puts the
// line's effects in the ledger.
type awayTable struct {
	domain.Table
	where text.Msg
	// effectCount is how many effects the lines so far have had.
	effectCount int
}

func (t *awayTable) Tell(e domain.Event) {
	e.Detail = text.Dots(t.where, e.Detail)
	e.Effects = slices.Clone(e.Effects)
	for i := range e.Effects {
		e.Effects[i].Ledger = true
	}
	t.effectCount += len(e.Effects)
	t.Table.Tell(e)
}

// growthItem matches the first item of "Listen +5, SAN 60". Its groups are the
// name, the sign if any, and the number.
var growthItem = regexp.MustCompile(`^(.+?)\s*[:=]?\s*([-+]?)\s*(\d{1,9})%?(?:\s*,\s*|\s+|$)`)

// applyGrowthLine makes the changes in a line such as "Listen +5, SAN 60". A number
// with a sign is a gain or a loss, and one without is the final value.
func (r *run) applyGrowthLine(s *domain.Step, table *awayTable, who domain.ID, line string) error {
	rest := text.Narrow(line)
	for rest != "" {
		match := growthItem.FindStringSubmatch(rest)
		if match == nil {
			return text.Fail("away.unreadable", rest)
		}
		rest = rest[len(match[0]):]
		name := strings.Trim(match[1], "〈〉《》【】<>")
		sign := match[2]
		digits := match[3]

		value, err := r.valueNamed(editableValues(s, who), name)
		if err != nil {
			return err
		}
		n, _ := strconv.Atoi(sign + digits) // nine digits at most
		if sign != "" {
			n += value.Number
		}
		if err := editAndRecord(s, table, who, value, n); err != nil {
			return err
		}
	}
	return nil
}

// plainEditEffect is the desk's own kind of effect, for an edit for which the
// system writes none. Its Key is the value's.
const plainEditEffect = "desk:noted"

// editAndRecord sets a value to n by the system's own edit. If that writes no
// effect, it writes one, so that the change is in the ledger and can be voided.
func editAndRecord(s *domain.Step, table *awayTable, who domain.ID, value domain.Value, n int) error {
	effectsBefore := table.effectCount
	if err := s.System.Run(s, value.Edit.With(strconv.Itoa(n))); err != nil {
		return err
	}
	edited, found := valueWithKey(editableValues(s, who), value.Key)
	systemRecordedIt := table.effectCount > effectsBefore
	if !found || systemRecordedIt || edited.Number == value.Number {
		return nil
	}

	effect := domain.Effect{
		Who:   who,
		Kind:  plainEditEffect,
		Key:   value.Key,
		Label: value.Label,
		From:  value.Number,
		To:    edited.Number,
		Chart: true,
	}
	s.Tell(domain.Event{
		Who:      who,
		Head:     s.Character(who).Title(),
		Effects:  []domain.Effect{effect},
		Audience: domain.Everyone,
	})
	return nil
}

// revertEffect takes back an effect, whether it is the system's or a plainEditEffect.
func revertEffect(s *domain.Step, e domain.Effect) {
	if e.Kind != plainEditEffect {
		s.System.Revert(s, e)
		return
	}
	value, found := valueWithKey(editableValues(s, e.Who), e.Key)
	if !found {
		return
	}
	gain := e.To - e.From
	if err := s.System.Run(s, value.Edit.With(strconv.Itoa(value.Number-gain))); err != nil {
		why := text.M("away.not-taken-back", value.Label, value.Number, text.Cause(err))
		s.Tell(domain.Event{Who: e.Who, Head: why, Aside: true})
	}
}

// editableValues returns the numbers on a character's card and pages that can be
// edited, each once.
func editableValues(s *domain.Step, id domain.ID) []domain.Value {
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

	var editable []domain.Value
	for _, v := range all {
		_, listed := valueWithKey(editable, v.Key)
		if v.Edit != nil && !listed {
			editable = append(editable, v)
		}
	}
	return editable
}

func valueWithKey(values []domain.Value, key string) (domain.Value, bool) {
	for _, v := range values {
		if v.Key == key {
			return v, true
		}
	}
	return domain.Value{}, false
}

// valueNamed returns the value that best matches a name in either language. It
// fails if none does, or if several match equally well.
func (r *run) valueNamed(values []domain.Value, name string) (domain.Value, error) {
	english := r.desk.shelf.Bundle.In(text.English)
	japanese := r.desk.shelf.Bundle.In(text.Japanese)
	found := text.Best(name, values, func(v domain.Value) []string {
		names := []string{v.Key, english.Say(v.Label), japanese.Say(v.Label)}
		return append(names, v.Names...)
	})
	switch {
	case len(found) == 0:
		return domain.Value{}, text.Fail("input.unknown-item", name)
	case len(found) > 1:
		return domain.Value{}, text.Fail("sheet.which-skill", found[0].Label, found[1].Label)
	}
	return found[0], nil
}
