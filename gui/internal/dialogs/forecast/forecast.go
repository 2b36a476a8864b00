// Package forecast plays an encounter many times, and charts how it goes.
package forecast

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui/shared"
)

const (
	fightsPerForecast = 1000
	largestSeed       = 999_999_999
	progressInterval  = 250 * time.Millisecond
)

type dialog struct {
	*shared.Parts
	plan desk.Plan
	// seed is as it is typed.
	seed string
	// job is the latest one. An earlier one may still be stopping.
	job *job
}

// job is a forecast that is worked out off the window's goroutine.
type job struct {
	cancel       context.CancelFunc
	fightsPlayed atomic.Int64

	finished bool
	result   desk.Forecast
	err      error
}

func (j *job) finish(result desk.Forecast, err error) {
	j.finished = true
	j.result = result
	j.err = err
}

// Open starts a forecast, and shows its progress and then its result.
func Open(parts *shared.Parts, encounter domain.ID) {
	plan := desk.Plan{System: parts.System(), World: parts.World(), Encounter: encounter, Runs: fightsPerForecast}
	d := &dialog{Parts: parts, plan: plan, seed: "1"}
	d.start()
	d.OpenPopup(kit.Popup{Width: 860, Centred: true, View: d.view, Closed: func() { d.job.cancel() }})
}

func (d *dialog) start() {
	if d.job != nil {
		d.job.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{cancel: cancel}
	d.job = j

	seed, err := text.NumberIn(d.seed, 0, largestSeed)
	if err != nil {
		j.finish(desk.Forecast{}, err)
		return
	}
	plan := d.plan
	plan.Seed = uint64(seed)
	plan.Progress = func(played int) { j.fightsPlayed.Store(int64(played)) }
	d.InBackground(func() func() {
		result, err := plan.Run(ctx)
		return func() { d.Handle(func() { j.finish(result, err) }) }
	})
	d.redrawUntilFinished(j)
}

// redrawUntilFinished keeps the progress bar moving.
func (d *dialog) redrawUntilFinished(j *job) {
	if j.finished {
		return
	}
	d.After(progressInterval, func() {
		d.Redraw()
		d.redrawUntilFinished(j)
	})
}

func (d *dialog) view() kit.Node {
	var tactics text.Msg
	if tactician, ok := d.plan.System.(domain.Tactician); ok {
		tactics = tactician.Tactics()
	}
	seed := kit.Entry{
		Key:    "seed",
		Value:  d.seed,
		Short:  true,
		Change: func(typed string) { d.seed = typed },
		OnKey:  kit.OnEnter(d.start),
	}
	buttons := kit.Row(
		kit.Note(d.T("seed")),
		kit.FixedWidth(96, seed),
		kit.Button(d.T("play-again"), d.start),
		kit.Spacer(),
		kit.Primary(d.T("done"), d.ClosePopup),
	).Gap(6)
	body := kit.Col(
		kit.Heading(d.T("forecast-of", d.plan.World.Encounter(d.plan.Encounter).Name)),
		d.jobView(d.job),
		kit.Divider(),
		kit.Note(d.T("forecast-method", fightsPerForecast, desk.MostRounds, tactics)).Wrap(),
		buttons,
	)
	return kit.Scroll("forecast", body.Gap(10))
}

func (d *dialog) jobView(j *job) kit.Node {
	switch {
	case !j.finished:
		played := int(j.fightsPlayed.Load())
		return kit.Col(
			kit.Text(d.T("fights-played", played, fightsPerForecast)),
			kit.Bar(played, fightsPerForecast, kit.Accent, 8),
			kit.Row(kit.Button(d.T("cancel"), j.cancel)),
		).Gap(8)
	case errors.Is(j.err, context.Canceled):
		return kit.Text(d.T("forecast-cancelled")).Colour(kit.Muted)
	case j.err != nil:
		return kit.Text(d.Explain(j.err)).Colour(kit.Red).Wrap()
	}
	left := kit.Col(d.winChance(j.result), d.lengthChart(j.result)).Gap(14)
	return kit.Row(left.Share(1), d.riskTable(j.result).Share(1)).Top().Gap(24)
}
