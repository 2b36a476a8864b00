package campaigntest_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/cmd/takuban/internal/campaigntest"
	"takuban/data"
	"takuban/domain/desk"
	"takuban/rules"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func reportMedian(b *testing.B, f func() error) {
	var all campaigntest.Timings
	for b.Loop() {
		all.Time(b, f)
	}
	b.ReportMetric(all.Median(), "median-ms")
}

// BenchmarkOpen opens the file as the window does, reads the campaign and
// closes it. The file is in the system's cache.
func BenchmarkOpen(b *testing.B) {
	campaigntest.ForEachSize(b, func(b *testing.B, size campaigntest.Size) {
		path := campaigntest.File(b, size)
		shelf, err := desk.NewShelf(desk.Config{Systems: rules.All()})
		must(b, err)
		reportMedian(b, func() error {
			db, err := data.Open(data.OpenOptions{Path: path})
			must(b, err)
			shelf.Store = db
			campaigns, err := shelf.Campaigns()
			must(b, err)
			_, err = shelf.Open(campaigns[0])
			must(b, err)
			return db.Close()
		})
		info, err := os.Stat(path)
		must(b, err)
		b.ReportMetric(float64(info.Size())/1e6, "file-MB")
	})
}

// BenchmarkStep is Desk.Do of a command that changes a sheet and writes a line,
// with its durable commit. After each step it commits one row to a bare table on
// the same disk, with the same journal and syncing.
func BenchmarkStep(b *testing.B) {
	bare := sqlx.MustOpen("sqlite", filepath.Join(b.TempDir(), "bare.db"))
	defer func() { must(b, bare.Close()) }()
	bare.SetMaxOpenConns(1)
	bare.MustExec(`PRAGMA synchronous = FULL; CREATE TABLE bare (n INTEGER)`)
	var commits campaigntest.Timings
	campaigntest.CompareSizes(b, func(size campaigntest.Size) func(*campaigntest.Timings) {
		_, d := campaigntest.Open(b, size)
		next := campaigntest.Steps(d)
		return func(steps *campaigntest.Timings) {
			steps.Time(b, func() error {
				_, err := d.Do(next())
				return err
			})
			commits.Time(b, func() error {
				_, err := bare.Exec(`INSERT INTO bare VALUES (1)`)
				return err
			})
		}
	})
	b.ReportMetric(commits.Median(), "bare-ms")
}

// BenchmarkUndo takes back the step of BenchmarkStep, durably. The redo that
// follows each undo is not in the median.
func BenchmarkUndo(b *testing.B) {
	campaigntest.CompareSizes(b, func(size campaigntest.Size) func(*campaigntest.Timings) {
		_, d := campaigntest.Open(b, size)
		_, err := d.Do(campaigntest.Steps(d)())
		must(b, err)
		return func(undos *campaigntest.Timings) {
			undos.Time(b, d.Undo)
			must(b, d.Redo())
		}
	})
}

// BenchmarkPlayersScreen works out the players' screen after a step, with a secret
// loss of hit points among the secret rolls of the journal.
func BenchmarkPlayersScreen(b *testing.B) {
	campaigntest.CompareSizes(b, func(size campaigntest.Size) func(*campaigntest.Timings) {
		_, d := campaigntest.Open(b, size)
		next := campaigntest.Steps(d)
		secret := next()
		secret.Secret = true
		_, err := d.Do(secret)
		must(b, err)
		return func(screens *campaigntest.Timings) {
			_, err := d.Do(next())
			must(b, err)
			screens.Time(b, func() error {
				_, err := d.PlayersScreen(nil)
				return err
			})
		}
	})
}

// BenchmarkSearch is the first page, 200 lines, of a search of the journal. A
// word that matches nothing is the worst case, as every line is looked at.
func BenchmarkSearch(b *testing.B) {
	campaigntest.ForEachSize(b, func(b *testing.B, size campaigntest.Size) {
		_, d := campaigntest.Open(b, size)
		searches := []struct {
			name, word string
			matches    bool
		}{
			{name: "one-character", word: "灯", matches: true},
			{name: "two-characters", word: "目星", matches: true},
			{name: "no-match", word: "麒麟"},
			{name: "no-match-latin", word: "eel"},
		}
		for _, search := range searches {
			b.Run(search.name, func(b *testing.B) {
				reportMedian(b, func() error {
					lines, err := d.Lines(desk.Query{Words: []string{search.word}, Limit: 200})
					found := len(lines) > 0
					if found != search.matches {
						b.Fatalf("found %d lines, %v", len(lines), err)
					}
					return err
				})
			})
		}
	})
}

// BenchmarkHeap reads Go's live heap, after a collection, with the campaign open
// and again after 5,000 steps of BenchmarkStep. SQLite's own page cache, which
// is capped at 2 MB, lies outside that heap.
func BenchmarkHeap(b *testing.B) {
	live := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	campaigntest.ForEachSize(b, func(b *testing.B, size campaigntest.Size) {
		_, d := campaigntest.Open(b, size)
		next := campaigntest.Steps(d)
		_, err := d.Do(next()) // which reads the system's wording
		must(b, err)
		before := live()
		for b.Loop() {
			for range 5000 {
				_, err := d.Do(next())
				must(b, err)
			}
		}
		b.ReportMetric(before, "heap-MB")
		b.ReportMetric(live()-before, "growth-MB")
		runtime.KeepAlive(d)
	})
}

// BenchmarkBackup times one backup, checked and synced. It then makes ten more, and
// sends a step every 10 ms during a different tenth of each: a step makes the copying
// start again, so steps throughout would never let it end. slowest-step-ms is the
// longest that any of them took.
func BenchmarkBackup(b *testing.B) {
	const parts = 10
	campaigntest.ForEachSize(b, func(b *testing.B, size campaigntest.Size) {
		shelf, d := campaigntest.Open(b, size)
		next := campaigntest.Steps(d)
		step := func() error {
			_, err := d.Do(next())
			return err
		}
		backUp := func() error {
			_, err := shelf.Store.(desk.Keeper).BackUp(desk.OnRequest)
			return err
		}
		must(b, step()) // which reads the system's wording

		var backups, steps campaigntest.Timings
		for b.Loop() {
			backups.Time(b, backUp)
			partLength := backups[len(backups)-1] / parts
			for part := range parts {
				done := make(chan error, 1)
				go func() { done <- backUp() }()
				time.Sleep(time.Duration(part) * partLength)
				for began := time.Now(); time.Since(began) < partLength; time.Sleep(10 * time.Millisecond) {
					steps.Time(b, step)
				}
				must(b, <-done)
			}
		}
		b.ReportMetric(backups.Median(), "backup-ms")
		b.ReportMetric(slices.Max(steps).Seconds()*1000, "slowest-step-ms")
	})
}
