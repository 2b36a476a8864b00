package board

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

func targetOf(a domain.Action, who domain.ID) (domain.Target, bool) {
	at := slices.IndexFunc(a.Targets, func(t domain.Target) bool { return t.Who == who })
	if at < 0 {
		return domain.Target{}, false
	}
	return a.Targets[at], true
}

// targets lists everyone whom the actor can aim something at.
func (s *Screen) targets(f *fight) []domain.ID {
	var ids []domain.ID
	for _, a := range s.turnOf(f, s.actor(f)).Actions {
		for _, t := range a.Targets {
			if !slices.Contains(ids, t.Who) {
				ids = append(ids, t.Who)
			}
		}
	}
	return ids
}

// decided reports whether a side has fought and has nobody left, not even in reserve.
func (f *fight) decided() bool {
	fought := map[domain.Side]bool{}
	left := map[domain.Side]bool{}
	for _, token := range f.Tokens {
		fought[token.Side], left[token.Side] = true, left[token.Side] || !f.summaries[token.Who].Out
	}
	return len(fought) > 1 && (!left[domain.Party] || !left[domain.Foes])
}

// usual is what Enter does: ending a fight that is decided, the actor's primary
// action, or else moving on.
func (s *Screen) usual(f *fight) domain.Action {
	if f.decided() {
		return domain.Action{Label: text.M("gui.end-fight"), Command: f.command(domain.EndFight, "")}
	}
	for _, a := range slices.Concat(s.turnOf(f, s.actor(f)).Actions, f.view.Actions) {
		if a.Primary {
			return a
		}
	}
	return f.view.Next
}

// act does an action, at the present target if it can be aimed there.
func (s *Screen) act(f *fight, a domain.Action) {
	if t, ok := targetOf(a, s.target(f)); ok {
		a.Targets = []domain.Target{t}
	}
	if a.Area != nil && f.Board.Shown {
		s.placing = &a
		s.Notify(s.T("pick-a-cell", a.Label))
		return
	}
	if a.Command.Verb != "" {
		s.Act(a)
	}
}

func (s *Screen) turnPanel(f *fight) kit.Node {
	act := func(a domain.Action) { s.act(f, a) }
	body := kit.Col().Gap(5)
	usual := s.usual(f)
	buttons := slices.Clone(f.view.Actions)
	if actor := s.actor(f); actor != "" {
		turn := s.turnOf(f, actor)
		body.Add(s.actorHeading(f, actor), s.figures(turn.Figures), s.targetChoice(f))
		var plain []domain.Action
		for _, a := range turn.Actions {
			if len(a.Targets) > 0 && !a.Rare || a.Primary {
				body.Add(s.actionRow(f, a, a.Primary && a.Label.ID == usual.Label.ID))
			} else {
				plain = append(plain, a)
			}
		}
		buttons = append(plain, buttons...)
	} else {
		body.Add(kit.Heading(s.Say(f.view.Phase)).Size(15).Lines(2))
	}
	next := kit.Button(s.Say(f.view.Next.Label), func() { act(f.view.Next) }).Hint(s.T("next-hint"))
	if usual.Command.Verb == f.view.Next.Command.Verb {
		next = kit.Primary(s.T("accept", f.view.Next.Label), func() { act(f.view.Next) })
	}
	body.Add(kit.Flow(s.Buttons(buttons, act)...).Add(
		kit.If(
			s.playable(f),
			kit.Button(s.T("play-turn"), s.playTurn).Hint(s.T("play-turn-hint")),
		),
		kit.If(f.view.Next.Command.Verb != "", next),
		kit.If(
			usual.Command.Verb == domain.EndFight && f.view.Next.Command.Verb != domain.EndFight,
			kit.Primary(s.T("accept", usual.Label), func() {
				act(usual)
			}),
		),
	).Gap(5))
	return kit.Stack(kit.Scroll("turn", body)).Fill(kit.Panel).Border(kit.Rule).Pad(12, 8)
}

func (s *Screen) actorHeading(f *fight, actor domain.ID) kit.Node {
	status := s.turnOf(f, actor).Status
	if actor != f.view.Turn && f.view.Turn != "" && !s.turnOf(f, actor).MayAct {
		status = text.Dots(text.M("gui.out-of-turn"), status)
	}
	return kit.Col(
		kit.Row(kit.Heading(s.Name(actor)).Size(15), pips(f.view.Tokens[actor]), kit.Spring(),
			kit.Glyph("⋯", func() { s.tokenMenu(f, actor) }).Hint(s.T("more"))).Gap(8),
		kit.Note(s.Say(status)).Wrap().OrNothing(),
	)
}

func pips(t domain.TokenView) kit.Node {
	return kit.If(t.MostPips > 0, kit.Drawing(float32(t.MostPips)*13, 10, func(p *kit.Pen, r kit.Rect) {
		for n := range t.MostPips {
			if pip := kit.Around(r.X+5+float32(n)*13, r.Y+5, 5); n < t.Pips {
				p.Fill(pip, kit.Accent, 5)
			} else {
				p.Stroke(pip, kit.Muted, 5, 1)
			}
		}
	}))
}

func (s *Screen) figures(values []domain.Value) *kit.Box {
	return kit.Flow(kit.Each(values, func(v domain.Value) kit.Node {
		return s.Live(kit.Row(kit.Note(s.Say(v.Label)), kit.Text(s.Figure(v)).Size(13).Bold()).Gap(4).Pad(3, 0), v)
	})...).Gap(3)
}

func (s *Screen) targetChoice(f *fight) kit.Node {
	ids := s.targets(f)
	choice := kit.Choice("target", s.Name(s.target(f)), func() {
		var items []kit.Item
		for _, id := range ids {
			items = append(items, kit.Item{Label: s.Name(id), Chosen: id == s.target(f), Pick: func() {
				s.aimed = id
				s.Window.Canvas().Unfocus()
			}})
		}
		s.Menu(items)
	})
	return kit.If(len(ids) > 0, kit.Row(kit.Note(s.T("target")), kit.Grow(choice)).Gap(8).Hint(s.T("target-hint")))
}

// actionRow shows what an action would do to the present target.
func (s *Screen) actionRow(f *fight, a domain.Action, usual bool) kit.Node {
	target, _ := targetOf(a, s.target(f))
	if a.Barred == nil {
		a.Barred = target.Barred
	}
	label := kit.Text(s.Say(a.Label)).Size(13).Bold().Lines(2)
	detail := kit.Note(s.Say(text.Dots(a.Cost, target.Detail, a.Detail))).Lines(2)
	chances, method := s.odds(f, a)
	odds := kit.Note(chances).Size(11).Lines(2)
	// The line is kept while it is worked out, so that nothing moves under the pointer.
	row := kit.Row(
		kit.Grow(kit.Col(kit.Flow(label, detail.OrNothing()), kit.If(a.Attack && a.Barred == nil, odds))),
	).Gap(
		6,
	).Pad(
		8,
		5,
	).Fill(
		kit.Raised,
	)
	switch {
	case a.Barred != nil:
		label.Ink(kit.Muted)
		row.Fill(0).Border(kit.Rule)
	case usual:
		label.Ink(kit.OnAccent)
		detail.Ink(kit.OnAccent)
		odds.Ink(kit.OnAccent)
		row.Fill(kit.Accent).Add(kit.Note("⏎").Ink(kit.OnAccent))
	}
	if a.Barred != nil && usual {
		return kit.Col(row.Tap(func() { s.act(f, a) }), kit.Note(s.Say(a.Barred.Why)).Wrap())
	}
	return row.Tap(func() {
		s.act(f, a)
	}).Hint(strings.TrimSpace(s.Why(a) + "\n" + method)).Second(func() {
		s.ShowRule(a.Rule)
	})
}
