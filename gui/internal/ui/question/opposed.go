package question

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// opposedView draws the two sides of an opposed check next to each other, and
// who would win with the digits typed so far. The sides keep their places while
// the question passes from one to the other.
func (q prompt) opposedView(check domain.Check) kit.Node {
	roller := domain.Rival{Who: q.row.Who, Label: check.Label, Terms: check.Chance()}
	var result text.Msg
	if checked, err := check.Read(q.draft()); err == nil && checked.Roll > 0 {
		roller.Roll = checked.Roll
		roller.Result, _ = check.Judge(strconv.Itoa(checked.Roll)) // Read has accepted it
		if check.Rival.Upshot != nil {
			result = check.Rival.Upshot(checked)
		}
	}

	left := q.opposedSide(roller).Border(kit.Accent)
	right := q.opposedSide(*check.Rival)
	if check.Rival.Who == q.step.Command.Actor() {
		left, right = right, left
	}
	sides := kit.Row(left.Share(1), right.Share(1)).Stretch().Gap(6)
	resultLine := kit.Stack(kit.Text(q.Say(result)).Size(13).Bold().Colour(kit.Accent).Centre()).Height(20)
	return kit.Col(sides, kit.If(check.Rival.Upshot != nil, resultLine)).Gap(2)
}

func (q prompt) opposedSide(side domain.Rival) *kit.Box {
	var name text.Msg
	if who := q.step.World.Character(side.Who); who != nil {
		name = who.Title()
	}
	roll := "—"
	if side.Roll > 0 {
		roll = strconv.Itoa(side.Roll)
	}
	terms := side.Terms.Msg()
	if len(side.Terms) == 1 {
		terms = side.Label
	}
	chance := kit.Text("/ " + strconv.Itoa(side.Terms.Total())).Size(18).Bold().Colour(kit.Accent)
	return kit.Col(
		kit.Text(q.Say(name)).Size(13).Bold(),
		kit.Row(kit.Text(roll).Size(24).Bold(), chance).Gap(6),
		kit.Stack(kit.Text(q.Say(side.Result)).Size(13)).Height(18),
		kit.Note(q.Say(terms)).Size(11).MaxLines(4),
	).Pad(8, 4).Fill(kit.Raised)
}
