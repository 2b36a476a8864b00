// Package campaigntest makes the campaigns that benchmarks run on.
//
// A campaign starts as the first system's sample. Its characters are duplicated,
// as non-player characters in play, until there are enough. The sample's own
// steps are then stored again and again, for each copy in turn, with their lines
// and with the sheets that Undo needs, until the journal is long enough.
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

// cacheVariable names a folder in which generated files are kept between
// benchmarks. Without it each is generated anew, which for Large takes a minute.
const cacheVariable = "TAKUBAN_BENCH_DIR"

// Size is how much a campaign holds.
type Size struct {
	Name              string
	Characters, Lines int
}

// The sizes that speed is judged by.
var (
	Small = Size{"small", 200, 20_000}
	Large = Size{"large", 2_000, 200_000}
)

// Each runs a benchmark once for Small and once for Large.
func Each(b *testing.B, run func(*testing.B, Size)) {
	for _, size := range []Size{Small, Large} {
		b.Run(size.Name, func(b *testing.B) { run(b, size) })
	}
}

// File is a database that holds one campaign of that size, and is tb's to change.
func File(tb testing.TB, size Size) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "takuban.db")
	cache := os.Getenv(cacheVariable)
	if cache == "" {
		must(tb, Generate(path, size))
		return path
	}
	master := filepath.Join(cache, size.Name+".db")
	if _, err := os.Stat(master); errors.Is(err, fs.ErrNotExist) {
		must(tb, Generate(path, size))
		must(tb, copyFile(path, master))
	} else {
		must(tb, copyFile(master, path))
	}
	return path
}

// Open opens a File of that size until tb ends. The messages are added to the shelf's.
func Open(tb testing.TB, size Size, messages ...fs.FS) (*desk.Shelf, *desk.Desk) {
	tb.Helper()
	db, err := data.Open(data.OpenOptions{Path: File(tb, size)})
	must(tb, err)
	tb.Cleanup(func() { must(tb, db.Close()) })
	shelf, err := desk.NewShelf(desk.Config{Store: db, Systems: rules.All(), Messages: messages})
	must(tb, err)
	campaigns, err := shelf.Campaigns()
	must(tb, err)
	d, err := shelf.Open(campaigns[0])
	must(tb, err)
	return shelf, d
}

// Steps gives commands that can be sent for ever. Each lowers the first player's
// first gauge by one, or puts it back, which changes a sheet and writes a line.
func Steps(d *desk.Desk) (next func() domain.Command) {
	gauge := d.System().Card(d.World(), d.World().Players()[0]).Gauges[0]
	lowered := 0
	return func() domain.Command {
		lowered = 1 - lowered
		return gauge.Edit.With(strconv.Itoa(gauge.Number - lowered))
	}
}

// copyFile syncs, so that no benchmark's first commit pays for the copy.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	target, err := os.Create(to)
	if err == nil {
		_, err = io.Copy(target, source)
		err = errors.Join(err, target.Sync(), target.Close())
	}
	return errors.Join(err, source.Close())
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
