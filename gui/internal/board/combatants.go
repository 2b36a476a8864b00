package board

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	listWidth             = 226
	densest, roomiest     = 30, 54
	lowestMap, tallestMap = 140, 230
)

func (s *Screen) faceOf(f *fight, token domain.Token) kit.Face {
	face := s.Face(s.World().Character(token.Who))
	face.Ink = stage.SideInk(token.Side)
	if token.Waiting || f.summaries[token.Who].Out {
		face.Ink = kit.Muted
		face.Picture = nil
	}
	return face
}

// state is a combatant's conditions in words, or else what it has done.
func (s *Screen) state(f *fight, token domain.Token) text.Msg {
	if token.Waiting {
		return text.M("gui.reinforcement")
	}
	if token.Audience == domain.Secret {
		return text.Dots(text.M("gui.token-hidden"), stage.ConditionNames(f.summaries[token.Who].Conditions))
	}
	return stage.ConditionNames(f.summaries[token.Who].Conditions)
}

func (s *Screen) live(f *fight, who domain.ID, box *kit.Box) *kit.Box {
	if f.Phase == domain.Fighting && who == s.target(f) {
		box.Border(kit.Red)
	}
	return box.Selected(who == s.actor(f)).Tap(func() { s.touch(f, who) }).Second(func() { s.tokenMenu(f, who) })
}

// watched is whose body map is shown: the target's, or else the actor's.
func (s *Screen) watched(f *fight) domain.ID {
	for _, who := range []domain.ID{s.target(f), s.actor(f)} {
		if len(f.summaries[who].Body) > 0 {
			return who
		}
	}
	for _, token := range f.Tokens {
		if len(f.summaries[token.Who].Body) > 0 {
			return token.Who
		}
	}
	return ""
}

func (s *Screen) bodyMap(f *fight, height float32) kit.Node {
	who := s.watched(f)
	if who == "" {
		return nil
	}
	body := f.summaries[who].Body
	title := kit.Row(kit.Text(s.Name(who)).Size(13).Bold(), kit.Spring(), s.Legend(body)).Gap(4).Height(20)
	return kit.Col(title, s.Body(body, height-20)).Pad(6, 0)
}

// bodyAlone is the left column when the table lists the combatants.
func (s *Screen) bodyAlone(f *fight) kit.Node {
	return kit.If(s.watched(f) != "", kit.Card(s.bodyMap(f, tallestMap)).Pad(2, 8).Width(listWidth-36))
}

// list is the column beside the map. Its rows get denser until they all fit.
func (s *Screen) list(f *fight) kit.Node {
	tokens := f.tokens()
	return kit.Card(kit.Grow(kit.Sized(func(_, height float32) kit.Node {
		var mapHeight float32
		if s.watched(f) != "" {
			mapHeight = min(max(height-float32(len(tokens))*44, lowestMap), tallestMap)
		}
		row := min(max((height-mapHeight)/float32(max(len(tokens), 1)), densest), roomiest)
		rows := kit.List("combatants", len(tokens), float32(int(row)), func(i int) kit.Node {
			return s.listRow(f, tokens[i], row)
		})
		return kit.Col(kit.Grow(rows), s.bodyMap(f, mapHeight))
	}))).Pad(4, 4).Width(listWidth)
}

func (s *Screen) listRow(f *fight, token domain.Token, height float32) kit.Node {
	summary := f.summaries[token.Who]
	state := s.Say(s.state(f, token))
	title := kit.Row(kit.Text(s.Name(token.Who)).Size(13).Bold()).Gap(4)
	if height < 44 && state != "" {
		title.Add(kit.Note(state).Size(11).Ink(kit.Accent))
	}
	words := kit.Col(title.Add(kit.Spring())).Gap(1)
	if len(summary.Gauges) > 0 {
		gauge := summary.Gauges[0]
		title.Add(s.LiveGauge(kit.Stack(kit.Note(s.Amount(gauge, ""))), gauge))
		words.Add(stage.Bar(gauge, 4))
	}
	if height >= 44 && state == "" {
		words.Add(kit.Note(s.Say(summary.Calling)).Size(11))
	} else if height >= 44 {
		words.Add(kit.Note(state).Size(11).Ink(kit.Accent))
	}
	return s.live(f, token.Who, kit.Row(s.faceOf(f, token).Disc(min(height-8, 30)), kit.Grow(words)).Gap(8).Pad(6, 0)).
		Hint(s.Say(text.Dots(summary.Calling, text.Of(state))))
}

// table stands in for the map, with every combatant's pools and wounds.
func (s *Screen) table(f *fight) kit.Node {
	const nameWidth, gaugeWidth, crowd = 190, 70, 20
	tokens := f.tokens()
	if len(tokens) == 0 {
		return kit.Hollow(s.T("no-combatants"))
	}
	var pools []domain.Gauge
	heading := kit.Row(kit.Wide(nameWidth, nil)).Gap(4).Pad(6, 0)
	for _, token := range tokens {
		for _, g := range f.summaries[token.Who].Gauges {
			if !slices.ContainsFunc(pools, func(p domain.Gauge) bool { return p.Key == g.Key }) && len(pools) < 4 {
				pools = append(pools, g)
				heading.Add(kit.Wide(gaugeWidth, kit.Note(s.Say(g.Label)).Centre()))
			}
		}
	}
	rows := kit.Col().Gap(2)
	for _, token := range tokens {
		summary := f.summaries[token.Who]
		// A turn weighs every target, which for everyone in a crowd takes too long.
		var turn domain.TurnView
		if len(tokens) <= crowd {
			turn = s.turnOf(f, token.Who)
		}
		name := kit.Col(
			kit.Text(s.Name(token.Who)).Size(13).Bold(),
			kit.Note(cmp.Or(s.Say(turn.Status), s.Say(summary.Calling))).Size(11).OrNothing(),
		)
		row := kit.Row(kit.Row(s.faceOf(f, token).Disc(28), kit.Grow(name)).Gap(8).Width(nameWidth)).Gap(4).Pad(6, 3)
		for _, pool := range pools {
			cell := kit.Wide(gaugeWidth, nil)
			if at := slices.IndexFunc(summary.Gauges, func(g domain.Gauge) bool { return g.Key == pool.Key }); at >= 0 {
				cell.Add(s.SmallGauge(summary.Gauges[at]))
			}
			row.Add(cell)
		}
		marks := kit.Flow(kit.If(token.Waiting, kit.Badge(s.T("reinforcement"), kit.Raised))).Gap(3)
		marks.Add(s.Conditions(summary.Conditions)...).Add(s.Wounds(summary.Body)...)
		if marks.Empty() {
			marks = s.figures(turn.Figures[:min(len(turn.Figures), 3)])
		}
		rows.Add(s.live(f, token.Who, row.Add(kit.Grow(marks), kit.Glyph("⋯", func() { s.tokenMenu(f, token.Who) }))))
	}
	return kit.Col(heading, kit.Grow(kit.Scroll("table", rows)))
}

// tokenMenu lists what can be done to a combatant outside the turn order.
func (s *Screen) tokenMenu(f *fight, who domain.ID) {
	token := f.Token(who)
	side := domain.Party
	wait := s.T("hold-back")
	if token.Side == domain.Party {
		side = domain.Foes
	}
	if token.Waiting {
		wait = s.T("bring-in")
	}
	items := []kit.Item{
		{Label: s.T("act-as", s.Name(who)), Pick: func() { s.choose(who) }},
		{Label: s.T("aim-at", s.Name(who)), Pick: func() { s.aimed = who }},
		{Label: s.T("open-sheet"), Pick: func() { s.ShowCharacter(who) }},
		{
			Label: wait,
			Pick:  s.Sending(f.command(domain.EditToken, domain.TokenWaiting, who).With(domain.Switch(!token.Waiting))),
		},
		{Label: s.T("token-look"), Pick: func() { s.showToken(who) }},
		{
			Label: s.T("change-side"),
			Pick:  s.Sending(f.command(domain.EditToken, domain.TokenSide, who).With(string(side))),
		},
		{Label: s.T("remove-token"), Pick: s.Sending(f.command(domain.RemoveToken, "", who))},
	}
	card := s.System().Card(s.World(), s.World().Character(who))
	for _, c := range card.Conditions {
		if c.Remove != nil {
			items = append(items, kit.Item{Label: s.T("lift-named", c.Label), Pick: s.Sending(*c.Remove)})
		}
	}
	s.Menu(slices.Concat(items[:3], s.Items(card.Actions, s.Act), items[3:]))
}
