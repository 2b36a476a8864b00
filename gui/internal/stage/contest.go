package stage

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// contest draws the two sides of an opposed check next to each other, and who
// would win with the digits typed so far. The sides keep their places while the
// question passes from one to the other.
func (s *Stage) contest(o *desk.Open, row desk.Row, check domain.Check) kit.Node {
	own := domain.Rival{Who: row.Who, Label: check.Label, Terms: check.Chance()}
	var upshot text.Msg
	if checked, err := check.Read(s.panel.typed[o.ID+row.Key]); err == nil && checked.Roll > 0 {
		own.Roll = checked.Roll
		own.Result, _ = check.Judge(strconv.Itoa(checked.Roll)) // Read has accepted it
		if check.Rival.Upshot != nil {
			upshot = check.Rival.Upshot(checked)
		}
	}
	left := s.contender(o, own).Border(kit.Accent)
	right := s.contender(o, *check.Rival)
	if check.Rival.Who == o.Command.Actor() {
		left, right = right, left
	}
	verdict := kit.Stack(kit.Text(s.Say(upshot)).Size(13).Bold().Ink(kit.Accent).Centre()).Height(20)
	return kit.Col(
		kit.Row(left.Share(1), right.Share(1)).Stretch().Gap(6),
		kit.If(check.Rival.Upshot != nil, verdict),
	).Gap(
		2,
	)
}

func (s *Stage) contender(o *desk.Open, side domain.Rival) *kit.Box {
	var name text.Msg
	if who := o.World.Character(side.Who); who != nil {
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
	return kit.Col(
		kit.Text(s.Say(name)).Size(13).Bold(),
		kit.Row(
			kit.Text(roll).Size(24).Bold(),
			kit.Text("/ "+strconv.Itoa(side.Terms.Total())).Size(18).Bold().Ink(kit.Accent),
		).Gap(
			6,
		),
		kit.Stack(kit.Text(s.Say(side.Result)).Size(13)).Height(18),
		kit.Note(s.Say(terms)).Size(11).Lines(4),
	).Pad(8, 4).Fill(kit.Raised)
}
