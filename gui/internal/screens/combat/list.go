package combat

import (
	"takuban/domain"
	"takuban/domain/known"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/boardview"
	"takuban/gui/internal/ui/value"
)

const (
	listWidth = 226

	lowestRow  = 30
	tallestRow = 54
	// twoLineRow is the height from which a row has a second line of text.
	twoLineRow = 44
	// chipLineRow is the height from which it has room for chips under the name.
	chipLineRow = 34

	lowestBodyMap  = 140
	tallestBodyMap = 230
)

// combatantList draws the column beside the map. Its rows get lower until they all fit.
func (s *Screen) combatantList(f *fight) kit.Node {
	tokens := f.sortedTokens()
	content := kit.Sized(func(_, height float32) kit.Node {
		var bodyMapHeight float32
		if s.bodyMapOwner(f) != "" {
			spare := height - float32(len(tokens))*twoLineRow
			bodyMapHeight = min(max(spare, lowestBodyMap), tallestBodyMap)
		}
		roomPerRow := (height - bodyMapHeight) / float32(max(len(tokens), 1))
		rowHeight := min(max(roomPerRow, lowestRow), tallestRow)

		row := func(i int) kit.Node { return s.listRow(f, tokens[i], rowHeight) }
		rows := kit.List("combatants", len(tokens), float32(int(rowHeight)), row)
		return kit.Col(kit.Grow(rows), s.bodyMap(f, bodyMapHeight))
	})
	return kit.Card(kit.Grow(content)).Pad(4, 4).Width(listWidth)
}

func (s *Screen) listRow(f *fight, token domain.Token, height float32) kit.Node {
	summary := f.summaries[token.Who]
	labels := s.labels(f, token)
	title := kit.Row(kit.Text(s.listedName(f, token.Who)).Size(13).Bold()).Gap(4)
	var bar, number kit.Node
	if len(summary.Gauges) > 0 {
		gauge := summary.Gauges[0]
		number = s.Values.ClickableGauge(kit.Stack(kit.Note(s.Values.CompactGaugeText(gauge))), gauge)
		bar = value.GaugeBar(gauge, 4)
	}

	words := kit.Col(title).Gap(1)
	switch {
	case height >= twoLineRow && len(labels) == 0:
		words.Add(bar, kit.Note(s.Say(summary.Calling)).Size(11))
	case height >= twoLineRow:
		words.Add(bar, kit.Row(boardview.Chips(labels, 2)...).Gap(3))
	case height >= chipLineRow && len(labels) > 0:
		// The chips take what they need of the bar's line.
		words.Gap(0).Add(kit.Row(boardview.Chips(labels, 2)...).Add(kit.Grow(bar)).Gap(3))
	default:
		title.Add(boardview.Chips(labels, 1)...)
		words.Add(bar)
	}
	title.Add(kit.Spacer(), number)

	row := kit.Row(s.tokenDisc(f, token, min(height-8, 30)), kit.Grow(words)).Gap(8).Pad(6, 0)
	return s.selectable(f, token.Who, row).Hint(s.stateInWords(f, token.Who))
}

// selectable makes a box stand for a combatant, and marks the actor's and the target's.
func (s *Screen) selectable(f *fight, who domain.ID, box *kit.Box) *kit.Box {
	if f.Phase == domain.Fighting && who == s.target(f) {
		box.Border(kit.Red)
	}
	box.Selected(who == s.actor(f))
	return box.Tap(func() { s.clickCombatant(f, who) }).SecondaryTap(func() { s.openTokenMenu(f, who) })
}

// bodyMapOwner returns whose body map is shown: the target's, or else the actor's,
// or else the first that any combatant has. It is "" if nobody has one.
func (s *Screen) bodyMapOwner(f *fight) domain.ID {
	candidates := []domain.ID{s.target(f), s.actor(f)}
	for _, token := range f.Tokens {
		candidates = append(candidates, token.Who)
	}
	for _, who := range candidates {
		if len(f.summaries[who].Body) > 0 {
			return who
		}
	}
	return ""
}

func (s *Screen) bodyMap(f *fight, height float32) kit.Node {
	const titleHeight = 20
	who := s.bodyMapOwner(f)
	if who == "" {
		return nil
	}
	body := f.summaries[who].Body
	title := kit.Row(kit.Text(s.NameOf(who)).Size(13).Bold(), kit.Spacer(), s.Values.BodyLegend(body))
	return kit.Col(title.Gap(4).Height(titleHeight), s.Values.BodyMap(body, height-titleHeight)).Pad(6, 0)
}

// bodyMapCard draws the left column of a fight without a map, or nothing.
func (s *Screen) bodyMapCard(f *fight) kit.Node {
	const width = 190
	bodyMap := s.bodyMap(f, tallestBodyMap)
	if bodyMap == nil {
		return nil
	}
	return kit.Card(bodyMap).Pad(2, 8).Width(width)
}

// listedName returns a combatant's name. While players have phones, it starts with the 2 of their "Foe 2".
func (s *Screen) listedName(f *fight, who domain.ID) string {
	name := s.NameOf(who)
	if !s.PlayersPhones.IsOpen() || f.Phase != domain.Fighting {
		return name
	}
	if f.known == nil {
		f.known = known.New(known.Source{System: f.system, World: f.world}, known.Viewer{})
	}
	alias := f.known.NameOf(f.world.Character(who))
	if alias.ID == "" || len(alias.Args) != 1 {
		return name
	}
	return "[" + s.Say(alias.Args[0]) + "] " + name
}
