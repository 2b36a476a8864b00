package stage

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// grid draws a step that asks several characters at once: a row each, to be
// filled in any order, with its follow-ups in the same row.
func (s *Stage) grid(o *desk.Open, active desk.Row) kit.Node {
	rows := kit.Col().Gap(2)
	for _, row := range o.Rows {
		rows.Add(s.gridRow(o, row).Pad(4, 3).Selected(row.Who == active.Who && row.Key == active.Key))
	}
	var odds kit.Node
	if check, ok := active.Question.(domain.Check); ok {
		var chance kit.Node = kit.Note(s.Say(check.Chance().Msg())).Wrap()
		if check.Rival != nil && slices.ContainsFunc(o.Rows, func(row desk.Row) bool {
			return row.Who == check.Rival.Who
		}) {
			chance = s.contest(o, active, check)
		}
		odds = kit.Col(chance, bandBar(check.Bands()), s.bandKeys(o, active, check)).Gap(4)
	}
	return kit.Col(rows, odds, s.diceButtons(o, active)).Gap(6)
}

func (s *Stage) gridRow(o *desk.Open, row desk.Row) *kit.Box {
	who := o.World.Character(row.Who)
	if who == nil {
		return kit.Col()
	}
	words := kit.Col(kit.Text(s.Say(who.Title())).Size(13).Bold())
	line := kit.Row(s.Face(who).Disc(24), kit.Grow(words)).Gap(8)
	box := kit.Col(line)
	words.Add(kit.Note(s.Say(gist(row.Events))).Lines(4).OrNothing())
	switch q := row.Question.(type) {
	case nil:
		line.Add(kit.Text("✓").Ink(kit.Green))
	case domain.Choice:
		box.Add(s.prompt(q.Ask), s.choose(o, row, q))
	default:
		asked := Unit(q)
		if check, ok := q.(domain.Check); ok {
			asked = Chance(check)
		}
		words.Add(kit.Text(s.Say(q.Heading().Label) + " " + asked).Size(13).Ink(kit.Accent).Lines(2))
		verdict, possible := s.verdict(o, row)
		line.Add(kit.If(possible, kit.Text(verdict).Size(13)), s.diceField(o, row, 16).Width(72))
		box.Add(kit.If(!possible, kit.Note(verdict).Ink(kit.Red).Wrap().OrNothing()))
	}
	return box
}

// gist is a row's events without the name that the row already shows.
func gist(events []domain.Event) text.Msg {
	var parts []text.Msg
	for _, e := range events {
		switch {
		case e.Rolled != nil && e.Rolled.SL != nil:
			parts = append(parts, text.Join(" ", e.Rolled.Outcome.Msg(), text.M("gui.success-levels", *e.Rolled.SL)))
		case e.Rolled != nil && e.Rolled.Outcome != "":
			parts = append(parts, e.Rolled.Outcome.Msg())
		case len(e.Effects) > 0 && !e.Summary().IsZero():
			parts = append(parts, e.Summary())
		default:
			parts = append(parts, e.Head)
		}
	}
	return text.Dots(parts...)
}
