package players

import (
	"strconv"

	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// exploration draws the turn, the light and the like in a strip, with the marching order.
func (w *Window) exploration(e known.Exploration) kit.Node {
	labelled := func(label text.Msg, content kit.Node) *kit.Box {
		return kit.Col(kit.Note(w.host.Say(label)).Size(12), content)
	}
	strip := kit.Row().Gap(28).Top()
	for _, fact := range e.Facts {
		column := labelled(fact.Label, kit.Text(w.host.Say(fact.Text)).Size(22).Bold())
		strip.Add(column.Width(kit.WidthOf(column) + 1))
	}
	var names []text.Msg
	for i, name := range e.MarchingOrder {
		names = append(names, text.Join(" ", text.Of(strconv.Itoa(i+1)+"."), name))
	}
	order := kit.Text(w.host.Say(text.Join("   ", names...))).Size(17).Bold().MaxLines(2)
	return kit.Card(strip.Add(labelled(text.M("gui.marching-order"), order).Share(1)))
}
