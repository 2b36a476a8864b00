package campaigntest

import (
	"slices"
	"testing"
	"time"
)

// Timings are the durations of single operations. Benchmarks report their
// median, since one slow sync skews the mean in ns/op, which may also include
// what happens between the operations.
type Timings []time.Duration

// Time runs operation and records how long it took. An error fails tb.
func (t *Timings) Time(tb testing.TB, operation func() error) {
	began := time.Now()
	err := operation()
	*t = append(*t, time.Since(began))
	must(tb, err)
}

// Median returns the median in milliseconds.
func (t *Timings) Median() float64 {
	sorted := slices.Sorted(slices.Values(*t))
	return sorted[len(sorted)/2].Seconds() * 1000
}

// CompareSizes reports an operation's median on Small and on Large, and their
// ratio. The two alternate, so that a machine whose speed drifts slows both alike.
func CompareSizes(b *testing.B, prepare func(Size) (runOnce func(*Timings))) {
	var small, large Timings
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
