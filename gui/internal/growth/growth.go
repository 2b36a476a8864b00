// Package growth is the screen on which the whole party rolls to improve.
package growth

import (
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ledger"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

// Screen is the Growth screen.
type Screen struct {
	*stage.Stage
	ledger ledger.Ledger
	// charted is whose chart is shown, and listed is set to show the ledger instead.
	charted domain.ID
	listed  bool
	// typed is what stands in each field and has not been sent.
	typed map[string]string
	// latest is the row that was typed in last, and held is set while no row can
	// have the cursor.
	latest domain.GrowthRow
	held   bool
	cache  stage.Cached[[]grower]
}

type grower struct {
	*domain.Character
	domain.GrowthView
}

// New makes the screen.
func New(s *stage.Stage) *Screen {
	return &Screen{Stage: s, ledger: ledger.Ledger{Stage: s}, typed: map[string]string{}}
}

func (s *Screen) growers() []grower {
	return s.cache.Get(s.Stage, "", func() []grower {
		var list []grower
		for _, c := range s.World().Players() {
			list = append(list, grower{c, s.System().Growth(s.World(), c)})
		}
		return list
	})
}

// Asks reports whether the screen asks a step's question in one of its rows.
func (s *Screen) Asks(o *desk.Open) bool {
	for _, g := range s.growers() {
		for _, row := range g.Rows {
			if s.pending(row) == o {
				return true
			}
		}
	}
	return false
}

// View describes the screen.
func (s *Screen) View() kit.Node {
	growers := s.growers()
	if len(growers) == 0 {
		return kit.Card(kit.Grow(kit.Hollow(s.T("no-party"))))
	}
	s.resume()
	cards := kit.Col().Gap(kit.Gutter)
	charted := growers[0].Character
	for _, g := range growers {
		cards.Add(s.card(g))
		if g.ID == s.charted {
			charted = g.Character
		}
	}
	side := kit.Col(s.rewards(), s.history(charted).Share(1)).Gap(kit.Gutter).Width(stage.PanelWidth)
	return kit.Col(
		s.header(growers),
		kit.Row(kit.Grow(kit.Scroll("growth", cards)), side).Stretch().Gap(kit.Gutter).Share(1),
	).Gap(
		6,
	)
}

func (s *Screen) header(growers []grower) kit.Node {
	var done, all, early int
	for _, g := range growers {
		for _, row := range g.Rows {
			all++
			if row.Done {
				done++
			} else if row.Early {
				early++
			}
		}
	}
	campaign := s.World().Campaign
	title := s.T("growth-after", campaign.Session.Number)
	if campaign.Session.Running() || campaign.Session.Number == 0 {
		title = s.T("tab-growth")
	}
	progress := kit.Row(
		kit.Note(s.T("rolled-of", done, all)).Size(13),
		kit.Wide(220, kit.Bar(done, all, kit.Accent, 6)),
		kit.If(early > 0, kit.Note(s.T("growth-early", early))),
	).Gap(
		14,
	)
	end := s.FinishScenario
	if campaign.Session.Running() {
		end = s.OfferEnd
	}
	row := kit.Row(
		kit.Grow(kit.Col(kit.Text(title).Size(22).Bold(), kit.If(all > 0, progress))),
	).Gap(
		kit.Gutter,
	).Pad(
		10,
		0,
	)
	if growers[0].AddMark.Command.Verb != "" {
		row.Add(kit.Button(s.T("intake.read-log"), s.Importer.OfferLog))
	}
	switch {
	case done+early < all:
		row.Add(kit.Primary(s.T("roll-the-rest"), func() { s.rollRest("") }).Hint(s.T("roll-growth-hint")))
	case early > 0 && campaign.Session.Running():
		row.Add(kit.Primary(s.T("end-session"), end))
	case early > 0 && !campaign.Scenario.Finished:
		row.Add(kit.Primary(s.T("finish-scenario"), end))
	}
	return row
}

func (s *Screen) card(g grower) kit.Node {
	name := kit.Row(
		s.Face(g.Character).Disc(26),
		kit.Heading(s.Say(g.Title())),
		kit.If(!g.Present, kit.Badge(s.T("absent"), kit.Raised)),
	).Gap(
		10,
	)
	title := kit.Row(
		name.Tap(func() { s.charted = g.ID }).Hint(s.T("show-chart")),
		kit.If(g.AddMark.Command.Verb != "", kit.Quiet(s.Say(g.AddMark.Label), func() { s.Act(g.AddMark) })),
		kit.If(s.next(g.ID) != nil, kit.Quiet(s.T("roll-all-for"), func() { s.rollRest(g.ID) })), kit.Spring(),
	).Gap(cellGap)
	if len(g.Rows) > 0 {
		heading := func(width float32, label string) kit.Node {
			return kit.Wide(width, kit.Note(label).Size(11).Centre())
		}
		title.Add(
			heading(formulaWidth, s.T("column-rule")),
			heading(fieldWidth, s.T("column-roll")),
			heading(fieldWidth, s.T("column-gain")),
			kit.Wide(resultWidth+cellGap+kit.LineHeight-2, nil),
		)
	}
	card := kit.Card(title).Pad(10, 8).Gap(4)
	for _, row := range g.Rows {
		card.Add(s.row(g, row))
	}
	for _, note := range append([]text.Msg{g.Empty}, g.GrowthView.Notes...) {
		card.Add(kit.If(!note.IsZero(), kit.Stack(kit.Note(s.Say(note)).Size(13).Wrap()).Pad(indent, 0)))
	}
	for _, block := range g.Blocks {
		card.Add(kit.Stack(s.Block(block, false)).Pad(indent, 2))
	}
	return card
}

func (s *Screen) rewards() kit.Node {
	rewards := s.System().Offers(s.World()).Rewards
	card := kit.Card()
	if len(rewards) > 0 {
		card.Add(
			kit.Heading(
				s.T("rewards"),
			),
			kit.Note(s.T("rewards-help")).Wrap(),
			kit.Flow(s.Buttons(rewards, s.ActForParty)...),
		)
	}
	return card.Add(kit.Row(
		kit.Button(s.T("outlet.print-slips"), func() { outlet.Offer(s.Stage, desk.Slips) }).Share(1),
		kit.Button(s.T("outlet.print-summary"), func() { outlet.Offer(s.Stage, desk.Summary) }).Share(1),
	).Gap(6))
}

func (s *Screen) history(who *domain.Character) *kit.Box {
	body := s.ledger.Chart(who.ID)
	if s.listed {
		body = s.ledger.List(who.ID)
	}
	return kit.Card(kit.Heading(s.T("over-the-campaign", who.Title())), kit.Row(
		kit.Tab(s.T("chart"), !s.listed, func() {
			s.listed = false
		}), kit.Tab(s.T("ledger"), s.listed, func() {
			s.listed = true
		}),
	), kit.Grow(body)).Gap(4)
}
