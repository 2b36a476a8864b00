// Package campaigntest makes the campaigns that benchmarks run on.
//
// A campaign starts as the first system's sample. Its characters are duplicated,
// as non-player characters in play, until there are enough. The sample's own
// steps are then stored again and again, for the copies in turn, with their lines
// and their changes to the sheets, until the journal is long enough.
package campaigntest

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/rules"
)

// cacheVariable names the folder of files that `make bench` has generated.
// Without it each file is generated anew, which for Large takes a minute.
const cacheVariable = "TAKUBAN_BENCH_DIR"

// Size is how much a campaign holds.
type Size struct {
	Name              string
	Characters, Lines int
}

// The sizes that speed is judged by.
var (
	Small = Size{Name: "small", Characters: 200, Lines: 20_000}
	Large = Size{Name: "large", Characters: 2_000, Lines: 200_000}
	Sizes = []Size{Small, Large}
)

// FileName is the name of the generated file, under which the window's
// benchmarks look for it too.
func (s Size) FileName() string { return s.Name + ".db" }

// ForEachSize runs a benchmark once for Small and once for Large.
func ForEachSize(b *testing.B, run func(*testing.B, Size)) {
	for _, size := range Sizes {
		b.Run(size.Name, func(b *testing.B) { run(b, size) })
	}
}

// File returns the path of a database with one campaign of that size. It is a
// temporary copy, which the caller may change.
func File(tb testing.TB, size Size) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "takuban.db")
	cache := os.Getenv(cacheVariable)
	if cache == "" {
		must(tb, Generate(path, size))
		return path
	}
	cached := filepath.Join(cache, size.FileName())
	if _, err := os.Stat(cached); errors.Is(err, fs.ErrNotExist) {
		must(tb, Generate(path, size))
		must(tb, copyFile(path, cached))
	} else {
		must(tb, copyFile(cached, path))
	}
	return path
}

// Open opens a File of that size, and closes it when tb ends.
func Open(tb testing.TB, size Size) (*desk.Shelf, *desk.Desk) {
	tb.Helper()
	db, err := data.Open(data.OpenOptions{Path: File(tb, size)})
	must(tb, err)
	tb.Cleanup(func() { must(tb, db.Close()) })
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All()})
	must(tb, err)
	campaigns, err := shelf.Campaigns()
	must(tb, err)
	d, err := shelf.Open(campaigns[0])
	must(tb, err)
	return shelf, d
}

// Steps returns an endless source of commands. They alternately lower the first
// player's first gauge by one and put it back, so each changes a sheet and
// writes a line.
func Steps(d *desk.Desk) (next func() domain.Command) {
	gauge := d.System().Card(d.World(), d.World().Players()[0]).Gauges[0]
	lowered := false
	return func() domain.Command {
		lowered = !lowered
		value := gauge.Number
		if lowered {
			value--
		}
		return gauge.Edit.With(strconv.Itoa(value))
	}
}

// copyFile syncs, so that no benchmark's first commit pays for the copy.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	target, err := os.Create(to)
	if err != nil {
		return errors.Join(err, source.Close())
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close(), source.Close())
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
