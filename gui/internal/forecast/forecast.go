// Package forecast plays an encounter many times, and charts how it goes.
package forecast

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/stage"
)

const (
	runs      = 1000
	heartbeat = 250 * time.Millisecond
)

type panel struct {
	*stage.Stage
	plan desk.Plan
	seed string
	// attempt is the latest run. An earlier one may still be stopping.
	attempt *attempt
}

type attempt struct {
	cancel   context.CancelFunc
	done     atomic.Int64
	finished bool
	result   desk.Forecast
	err      error
}

// Open starts a forecast, and shows it as it comes.
func Open(s *stage.Stage, encounter domain.ID) {
	p := &panel{
		Stage: s,
		plan:  desk.Plan{System: s.System(), World: s.World(), Encounter: encounter, Runs: runs},
		seed:  "1",
	}
	p.start()
	s.Open(kit.Popup{Width: 860, Centred: true, View: p.view, Closed: func() { p.attempt.cancel() }})
}

func (p *panel) start() {
	if p.attempt != nil {
		p.attempt.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	a, plan := &attempt{cancel: cancel}, p.plan
	p.attempt = a
	seed, err := text.NumberIn(p.seed, 0, 999_999_999)
	if err != nil {
		a.finished = true
		a.err = err
		return
	}
	plan.Seed = uint64(seed)
	plan.Progress = func(done int) { a.done.Store(int64(done)) }
	p.Aside(func() func() {
		result, err := plan.Run(ctx)
		return func() {
			p.Handle(func() {
				a.finished = true
				a.result = result
				a.err = err
			})
		}
	})
	p.beat(a)
}

// beat redraws the progress bar until the attempt is over.
func (p *panel) beat(a *attempt) {
	if !a.finished {
		p.After(heartbeat, func() {
			p.Redraw()
			p.beat(a)
		})
	}
}

func percent(part float64) string { return fmt.Sprintf("%.0f%%", 100*part) }

func (p *panel) view() kit.Node {
	a := p.attempt
	var body kit.Node
	switch {
	case !a.finished:
		done := int(a.done.Load())
		body = kit.Col(
			kit.Text(p.T("fights-played", done, runs)),
			kit.Bar(done, runs, kit.Accent, 8),
			kit.Row(kit.Button(p.T("cancel"), a.cancel)),
		).Gap(
			8,
		)
	case errors.Is(a.err, context.Canceled):
		body = kit.Text(p.T("forecast-cancelled")).Ink(kit.Muted)
	case a.err != nil:
		body = kit.Text(p.Explain(a.err)).Ink(kit.Red).Wrap()
	default:
		body = kit.Row(
			kit.Col(p.verdict(a.result), p.lengths(a.result)).Gap(14).Share(1),
			p.risks(a.result).Share(1),
		).Top().Gap(
			24,
		)
	}
	var tactics text.Msg
	if tactician, ok := p.plan.System.(domain.Tactician); ok {
		tactics = tactician.Tactics()
	}
	seed := kit.Entry{Key: "seed", Value: p.seed, Short: true, Change: func(typed string) {
		p.seed = typed
	}, OnKey: kit.OnEnter(p.start)}
	return kit.Scroll("forecast", kit.Col(
		kit.Heading(p.T("forecast-of", p.plan.World.Encounter(p.plan.Encounter).Name)),
		body,
		kit.Divider(),
		kit.Note(p.T("forecast-method", runs, desk.MostRounds, tactics)).Wrap(),
		kit.Row(
			kit.Note(p.T("seed")),
			kit.Wide(96, seed),
			kit.Button(p.T("play-again"), p.start),
			kit.Spring(),
			kit.Primary(p.T("done"), p.Close),
		).Gap(
			6,
		),
	).Gap(10))
}

func (p *panel) verdict(f desk.Forecast) kit.Node {
	losses := f.Runs - f.Wins - f.Draws
	split := kit.Drawing(0, 12, func(pen *kit.Pen, r kit.Rect) {
		pen.Fill(r, kit.Red, 0)
		pen.Fill(kit.Rect{X: r.X, Y: r.Y, W: r.W * float32(f.Chance(f.Wins+f.Draws)), H: r.H}, kit.Wall, 0)
		pen.Fill(kit.Rect{X: r.X, Y: r.Y, W: r.W * float32(f.Chance(f.Wins)), H: r.H}, kit.Blue, 0)
	})
	return kit.Col(
		kit.Row(
			kit.Text(percent(f.Chance(f.Wins))).Size(44).Bold().Ink(kit.Accent),
			kit.Col(
				kit.Text(p.T("party-wins")).Bold(),
				kit.Note(p.T("margin", fmt.Sprintf("%.1f", 100*f.Margin(f.Wins)))),
			),
		).Gap(12),
		split,
		kit.Note(
			p.T("win-draw-lose", percent(f.Chance(f.Wins)), percent(f.Chance(f.Draws)), percent(f.Chance(losses))),
		),
	).Gap(4)
}

// lengths charts how many fights took each number of rounds.
func (p *panel) lengths(f desk.Forecast) kit.Node {
	longest := len(f.Rounds) - 1
	for longest > 8 && f.Rounds[longest] == 0 {
		longest--
	}
	const label = 16
	bars := kit.Drawing(0, 130, func(pen *kit.Pen, r kit.Rect) {
		width := r.W / float32(longest)
		most := float32(slices.Max(f.Rounds[:]))
		for rounds := 1; rounds <= longest; rounds++ {
			x := r.X + width*float32(rounds-1)
			height := (r.H - label) * float32(f.Rounds[rounds]) / most
			pen.Fill(kit.Rect{X: x + 1, Y: r.Y + r.H - label - height, W: width - 2, H: height}, kit.Accent, 2)
			if rounds%(longest/12+1) == 0 {
				pen.Draw(
					kit.Note(strconv.Itoa(rounds)).Size(11).Centre(),
					kit.Rect{X: x + width/2 - 15, Y: r.Y + r.H - label, W: 30, H: label},
				)
			}
		}
	})
	return kit.Col(kit.Caption(p.T("mean-rounds", fmt.Sprintf("%.1f", f.MeanRounds()))), bars).Gap(4)
}

func (p *panel) risks(f desk.Forecast) *kit.Box {
	const column = 104
	chance := func(count int, ink kit.Ink) kit.Node {
		return kit.Row(
			kit.Grow(kit.Bar(count, f.Runs, ink, 6)),
			kit.Wide(38, kit.Text(percent(f.Chance(count))).Size(13).Right()),
		).
			Gap(
				4,
			).Width(
			column,
		).Hint(
			p.T("margin", fmt.Sprintf("%.1f", 100*f.Margin(count))),
		)
	}
	list := kit.Col(
		kit.Row(
			kit.Spring(),
			kit.Wide(column, kit.Caption(p.T("falls"))),
			kit.Wide(column, kit.Caption(p.T("dies"))),
		).Gap(
			10,
		),
	).Gap(
		4,
	)
	for _, side := range []domain.Side{domain.Party, domain.Foes} {
		for _, risk := range f.Characters {
			who := p.plan.World.Character(risk.Who)
			face := p.Face(who)
			face.Ink = stage.SideInk(side)
			list.Add(kit.If(risk.Side == side, kit.Row(
				face.Disc(
					22,
				),
				kit.Grow(kit.Text(p.Say(who.Title())).Size(13)),
				chance(risk.Falls, kit.Accent),
				chance(risk.Deaths, kit.Red),
			).Gap(10)))
		}
	}
	return list
}
