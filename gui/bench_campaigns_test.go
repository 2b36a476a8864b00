package gui_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"takuban/domain/text"
)

// benchFolderVariable names the folder that holds small.db and large.db, the
// long campaigns that `make bench` generates.
const benchFolderVariable = "TAKUBAN_BENCH_DIR"

// startGenerated opens a window on a copy of the "small" or "large" campaign.
// It skips the benchmark if that has not been generated.
func startGenerated(b *testing.B, size string) *driver {
	b.Helper()
	folder := os.Getenv(benchFolderVariable)
	if folder == "" {
		b.Skipf("$%s is not set: run `make bench`, which generates the campaigns", benchFolderVariable)
	}
	original, err := os.Open(filepath.Join(folder, size+".db"))
	if err != nil {
		b.Skipf("%v: run `make bench`, which generates the campaigns", err)
	}
	defer func() { must(b, original.Close()) }()

	copied, err := os.Create(filepath.Join(b.TempDir(), "takuban.db"))
	must(b, err)
	_, err = original.WriteTo(copied)
	must(b, err)
	must(b, copied.Sync()) // or the benchmark's first commit would pay for the copy
	must(b, copied.Close())

	d := startAt(b, text.Japanese, copied.Name())
	d.skipBackground = true
	return d
}

// forEachSize runs a benchmark on the small campaign and on the large one.
func forEachSize(b *testing.B, run func(*testing.B, *driver)) {
	for _, size := range []string{"small", "large"} {
		b.Run(size, func(b *testing.B) { run(b, startGenerated(b, size)) })
	}
}

func medianMilliseconds(durations []time.Duration) float64 {
	slices.Sort(durations)
	return durations[len(durations)/2].Seconds() * 1000
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
