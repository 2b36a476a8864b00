package players

import (
	"strconv"

	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

// evening draws the scenario and the scene, over the last rolls. With none, they fill the screen.
func (w *Window) evening(v known.Screen) kit.Node {
	if v.Roll != nil {
		heading := w.host.Say(text.Dots(text.Of(v.Title), text.Of(v.Scene)))
		return kit.Col(kit.Text(heading).Size(26).Bold().Colour(kit.Muted).Centre(), kit.Grow(w.rolls(v, rollAlone)))
	}
	return kit.Col(
		kit.Spacer(),
		kit.Text(v.Title).Size(26).Bold().Colour(kit.Muted).Centre().MaxLines(2),
		kit.Text(v.Scene).Size(48).Bold().Centre().MaxLines(3).OrNothing(),
		kit.Spacer(),
	).Gap(8)
}

// rolls draws a party roll's results, or else the last roll with its total at that size.
func (w *Window) rolls(v known.Screen, size float32) kit.Node {
	if len(v.PartyRolls) == 0 {
		return w.roll(v.Roll, size)
	}
	// Up to four rows are at their full size, and more share that room.
	const fullRows, smallest = 4, 13
	total := max(size/3*fullRows/float32(max(len(v.PartyRolls), fullRows)), smallest)
	list := kit.Col(kit.Spacer()).Gap(total / 6)
	for _, r := range v.PartyRolls {
		list.Add(w.partyRoll(r, total))
	}
	return list.Add(kit.Spacer())
}

func (w *Window) partyRoll(r known.LastRoll, size float32) kit.Node {
	wordSize := max(size*0.4, 11)
	var total string
	if r.Total != nil {
		total = strconv.Itoa(*r.Total)
	}
	outcome, colour := w.outcome(r)
	outcomeWidth := float32(7)
	if r.SL != nil {
		outcomeWidth = 10
	}
	return kit.Row(
		kit.Grow(kit.Text(w.host.Say(r.Head)).Size(wordSize).MaxLines(2)),
		kit.FixedWidth(size*2, kit.Text(total).Size(size).Bold().Right()),
		kit.FixedWidth(wordSize*outcomeWidth, kit.Text(outcome).Size(wordSize).Bold().Colour(colour)),
	).Gap(size / 3)
}

func (w *Window) outcome(r known.LastRoll) (string, kit.Colour) {
	words, outcome := r.Result()
	if r.Contest == known.Undecided {
		return w.host.Say(words), kit.Muted
	}
	return w.host.Say(words), ui.OutcomeColour(outcome)
}
