package campaigntest

import (
	"slices"
	"testing"
	"time"
)

// Laps times single operations. Benchmarks report their median, since the mean
// in ns/op is at the mercy of one slow sync and may include what comes between.
type Laps []time.Duration

// Time adds a lap.
func (l *Laps) Time(tb testing.TB, f func() error) {
	began := time.Now()
	err := f()
	*l = append(*l, time.Since(began))
	must(tb, err)
}

// Median is in milliseconds.
func (l *Laps) Median() float64 {
	return slices.Sorted(slices.Values(*l))[len(*l)/2].Seconds() * 1000
}

// InTurn compares Small with Large. They take laps in turn, so that a machine
// whose speed drifts slows both alike.
func InTurn(b *testing.B, prepare func(Size) (lap func(*Laps))) {
	var small, large Laps
	onSmall := prepare(Small)
	onLarge := prepare(Large)
	for b.Loop() {
		onSmall(&small)
		onLarge(&large)
	}
	b.ReportMetric(small.Median(), "small-ms")
	b.ReportMetric(large.Median(), "large-ms")
	b.ReportMetric(large.Median()/small.Median(), "x-small")
}
