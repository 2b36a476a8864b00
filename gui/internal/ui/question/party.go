package question

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// partyView draws a step that asks several characters at once, with q as the
// active question. Each character has a row, to be filled in any order, and its
// follow-up questions appear in the same row.
func (q prompt) partyView() kit.Node {
	rows := kit.Col().Gap(2)
	for _, row := range q.step.Rows {
		isActive := row.Who == q.row.Who && row.Key == q.row.Key
		member := prompt{Panel: q.Panel, step: q.step, row: row, waiting: !isActive}
		rows.Add(member.partyRow().Pad(4, 3).Selected(isActive))
	}
	if q.HasPhones() {
		return kit.Col(rows, q.diceButtons(), q.changeWhoButton(), q.partyCheckDetail()).Gap(6)
	}
	return kit.Col(rows, q.partyCheckDetail(), q.diceButtons(), q.changeWhoButton()).Gap(6)
}

// isInParty reports whether q is one row of several, under its character's name.
func (q prompt) isInParty() bool { return len(q.step.Rows) > 1 }

// partyCheckDetail explains the active row's check, and is nothing for any
// other kind of question.
func (q prompt) partyCheckDetail() kit.Node {
	check, isCheck := q.row.Question.(domain.Check)
	if !isCheck {
		return nil
	}
	var chance kit.Node = kit.Note(q.Say(check.Chance().Msg())).Wrap()
	isRival := func(row desk.Row) bool { return row.Who == check.Rival.Who }
	if check.Rival != nil && slices.ContainsFunc(q.step.Rows, isRival) {
		chance = q.opposedView(check)
	}
	return kit.Col(chance, outcomeBar(check.Bands()), q.outcomeButtons(check)).Gap(4)
}

func (q prompt) partyRow() *kit.Box {
	who := q.step.World.Character(q.row.Who)
	if who == nil {
		return kit.Col()
	}
	summary := kit.Note(q.Say(summarise(q.row.Events))).MaxLines(4)
	words := kit.Col(kit.Text(q.Say(who.Title())).Size(13).Bold(), summary.OrNothing())
	line := kit.Row(q.images.Face(who).Disc(24), kit.Grow(words)).Gap(8)
	labelLines := 2
	if q.HasPhones() {
		// A row has room for its name, its result and its follow-up from the start.
		const fixedHeight = 56
		line.Height(fixedHeight)
		words.Gap(0)
		labelLines = 1
		summary.MaxLines(1)
		if q.row.Question == nil {
			summary.MaxLines(2)
		}
	}

	switch question := q.row.Question.(type) {
	case nil:
		return kit.Col(line.Add(kit.Text("✓").Colour(kit.Green)))
	case domain.Choice:
		return kit.Col(line, q.choiceHeading(question), q.choiceControl(question))
	}

	asked := DiceLabel(q.row.Question)
	if check, ok := q.row.Question.(domain.Check); ok {
		asked = check.Goal()
	}
	label := q.Say(q.row.Question.Heading().Label)
	words.Add(kit.Text(label + " " + asked).Size(13).Colour(kit.Accent).MaxLines(labelLines))
	verdict, possible := q.judgeDraft()
	line.Add(kit.If(possible, kit.Text(verdict).Size(13)), q.DigitField(q.diceField(16)).Width(72))
	return kit.Col(line, kit.If(!possible, mistakeNote(verdict)))
}

// summarise words a row's events without the name that the row already shows.
func summarise(events []domain.Event) text.Msg {
	var parts []text.Msg
	for _, e := range events {
		// The GM has not seen a die that a player typed.
		if len(e.Phones) > 0 && e.Rolled != nil && e.Rolled.Total != nil {
			parts = append(parts, text.Of(*e.Rolled.Total))
		}
		switch {
		case e.Rolled != nil && e.Rolled.SL != nil:
			parts = append(parts, text.Join(" ", e.Rolled.Outcome.Msg(), text.M("known.success-levels", *e.Rolled.SL)))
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
