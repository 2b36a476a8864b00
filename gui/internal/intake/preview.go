package intake

import (
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

const (
	previewWidth, tallestBody = 860, 470
	acceptKey                 = "accept"
	// A longer log is tried off the window's goroutine.
	mostRollsAtOnce = 2000
)

// preview is an import that is tried afresh after each of the GM's choices.
type preview struct {
	*Door
	found domain.Imported
	// target is the open campaign, or a scratch desk that stands for a new one in
	// one of the fitting systems.
	target  *desk.Desk
	fitting []domain.System
	plan    domain.Command
	// left are the drafts that are left out, and shown is the one on show.
	left  map[int]bool
	shown int
	// onLog is set while the log is on show instead.
	onLog bool

	trying bool
	result desk.Result
	err    error
	// arrivals are by draft, and card is that of the one on show.
	arrivals map[int]desk.Arrival
	card     *domain.Card
}

func (p *preview) aimAt(target *desk.Desk) {
	p.target, p.plan, p.onLog = target, target.Plan(p.found), len(p.found.Characters) == 0
	p.try()
}

// command is the plan without what is left out, and the index of each draft in it.
func (p *preview) command() (c domain.Command, indexes []int) {
	c, c.Drafts = p.plan, nil
	for i, draft := range p.plan.Drafts {
		if !p.left[i] {
			c.Drafts = append(c.Drafts, draft)
			indexes = append(indexes, i)
		}
	}
	return c, indexes
}

func (p *preview) try() {
	c, indexes := p.command()
	show := func(result desk.Result, err error) {
		p.result = result
		p.err = err
		p.arrivals = map[int]desk.Arrival{}
		p.card = nil
		p.trying = false
		for i, arrival := range result.Intake.Arrivals {
			p.arrivals[indexes[i]] = arrival
		}
	}
	if c.Log == nil || len(c.Log.Rolls) <= mostRollsAtOnce {
		show(p.target.Try(c))
		return
	}
	// The plan cannot change meanwhile, since its controls are not shown.
	target := p.target.Snapshot()
	p.trying = true
	p.Aside(func() func() {
		result, err := target.Try(c)
		return func() { p.Handle(func() { show(result, err) }) }
	})
}

// changing is a handler that changes the plan.
func (p *preview) changing(change func()) func() {
	return func() {
		change()
		p.try()
	}
}

func (p *preview) accept() {
	p.Flush()
	c, _ := p.command()
	if p.target != p.Desk {
		made, err := p.newCampaign(p.target.System())
		if err != nil {
			p.Fail(err)
			return
		}
		p.use(made)
	}
	result, err := p.Desk.Import(c)
	if err != nil {
		p.Fail(err)
		return
	}
	if arrivals := result.Intake.Arrivals; result.Intake.Log.Rollers != nil || len(arrivals) == 0 {
		p.Go(stage.Growth)
	} else {
		p.ShowCharacter(arrivals[0].Who)
	}
	p.Took(result, nil)
	if len(c.Drafts) == 1 && c.Drafts[0].Whole != nil {
		outlet.Greet(p.Stage, result.Intake.Arrivals[0].Who)
	}
}

func (p *preview) view() kit.Node {
	const chrome = 190
	if p.trying {
		return kit.Row(kit.Text(p.T("working")), kit.Spring(), kit.Button(p.T("cancel"), p.Close))
	}
	height := min(p.Window.Canvas().Size().Height/p.Look().Zoom-chrome, tallestBody)
	title := p.T("import-title")
	body := p.characters
	if p.onLog {
		title = p.T("intake.read-log")
		body = p.log
	}
	head := kit.Row(
		kit.Heading(title),
		kit.If(!p.onLog, kit.Note(p.T("intake.read-as", p.found.Format)).Size(13)),
		kit.Spring(),
	).Gap(
		12,
	)
	if p.plan.Log != nil && len(p.plan.Drafts) > 0 {
		head.Add(kit.Tab(p.T("tab-characters"), !p.onLog, func() {
			p.onLog = false
		}), kit.Tab(p.T("intake.log"), p.onLog, func() {
			p.onLog = true
		}))
	}
	accept := kit.Primary(p.acceptLabel(), p.accept).Keys(kit.Keys{Key: acceptKey})
	if p.err != nil || len(p.result.Events) == 0 {
		accept = kit.Button(p.T("intake.close"), p.Close).Keys(kit.Keys{Key: acceptKey})
	}
	var refusal kit.Node
	if p.err != nil {
		refusal = kit.Stack(kit.Text(p.Explain(p.err)).Lines(4)).Pad(10, 8).Fill(kit.DimRed).Border(kit.Red)
	}
	// One character takes only the room that it needs.
	if len(p.plan.Drafts) == 1 && p.plan.Log == nil {
		const margins = 40
		height = min(height, kit.HeightOf(kit.Col(refusal, p.detail()), previewWidth-margins)+kit.Gutter)
	}
	return kit.Col(
		head,
		kit.Col(refusal, kit.Grow(body())).Gap(6).Height(height),
		p.Problem(),
		kit.Row(
			p.destinations(),
			kit.Spring(),
			kit.If(p.err == nil && len(p.result.Events) > 0, kit.Quiet(p.T("cancel"), p.Close)),
			accept,
		).Gap(
			6,
		),
	).Gap(10)
}

func (p *preview) acceptLabel() string {
	switch {
	case len(p.arrivals) == 0:
		return p.T("intake.add-marks")
	case len(p.arrivals) > 1:
		return p.T("intake.import-several", len(p.arrivals))
	case p.result.Intake.Arrivals[0].Known:
		return p.T("intake.update")
	}
	return p.T("import")
}

// destinations offers a new campaign where there is none, or the open one refuses.
func (p *preview) destinations() kit.Node {
	chips := kit.Each(p.fitting, func(system domain.System) kit.Node {
		chosen := p.target != p.Desk && p.target.System().Info().ID == system.Info().ID
		return kit.Chip(p.Say(system.Info().Name), chosen, func() { p.aimAt(p.Shelf.Scratch(system)) })
	})
	return kit.If(len(chips) > 0, kit.Row(kit.Note(p.T("intake.into-new")).Size(13)).Add(chips...).Gap(6))
}

// doubts draws what was not understood.
func (p *preview) doubts(warnings ...[]text.Msg) kit.Node {
	all := slices.Concat(warnings...)
	const mostShown = 50
	box := kit.Col(kit.Caption(p.T("intake.doubts")).Ink(kit.Accent)).Gap(3).Pad(10, 8).Fill(kit.DimAccent)
	for _, warning := range all[:min(len(all), mostShown)] {
		box.Add(kit.Text(p.Say(warning)).Size(13).Lines(6))
	}
	if len(all) > mostShown {
		box.Add(kit.Note(p.T("intake.more", len(all)-mostShown)))
	}
	return kit.If(len(all) > 0, box)
}

// toggled is a list with an item put in or taken out.
func toggled(list []string, item string, in bool) []string {
	list = slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == item })
	if in {
		list = append(list, item)
	}
	return list
}
