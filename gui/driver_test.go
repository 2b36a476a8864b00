package gui_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/shell"
	"takuban/rules"
)

// driver works the real window's content as a GM does: it finds words on the
// screen, clicks where they are, and types into whatever has the focus.
type driver struct {
	testing.TB
	*shell.Shell
	path   string
	lang   text.Lang
	db     data.Database
	store  *flakyStore
	timers []*timer
	// skipBackground drops the work that the window does on other goroutines.
	skipBackground bool
	// fromPhones holds what other goroutines have for the window to do.
	fromPhones chan func()
}

type timer struct {
	delay   time.Duration
	fire    func()
	stopped bool
}

// flakyStore fails to commit while its error is set.
type flakyStore struct {
	data.Database
	err error
}

func (s *flakyStore) Commit(c desk.Commit) error {
	if s.err != nil {
		return s.err
	}
	return s.Database.Commit(c)
}

func (s *flakyStore) FirstChanges(campaign domain.ID, step int64) ([]desk.Change, error) {
	return s.Database.(desk.Rewinder).FirstChanges(campaign, step)
}

func start(tb testing.TB, lang text.Lang) *driver {
	tb.Helper()
	return startAt(tb, lang, filepath.Join(tb.TempDir(), "takuban.db"))
}

func startAt(tb testing.TB, lang text.Lang, path string) *driver {
	tb.Helper()
	d := &driver{TB: tb, path: path, lang: lang}
	d.launch()
	tb.Cleanup(d.stop)
	return d
}

// startSample opens a system's sample campaign.
func startSample(tb testing.TB, lang text.Lang, system domain.System) *driver {
	tb.Helper()
	d := start(tb, lang)
	d.click(d.Say(system.Info().Name))
	return d
}

func (d *driver) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// rollHigh is the program's dice in these tests, so that its foes miss.
func rollHigh(sides int) int { return max(sides*9/10, 1) }

// launch opens the database and the window. The example game is offered too.
func (d *driver) launch() {
	var err error
	d.db, err = data.Open(data.OpenOptions{Path: d.path})
	d.check(err)
	d.store = &flakyStore{Database: d.db}
	d.timers = nil
	fromPhones := make(chan func(), 1000)
	d.fromPhones = fromPhones
	onWindow := func(f func()) { fromPhones <- f }
	shelf, err := desk.NewShelf(desk.Config{
		Store:    d.store,
		Systems:  allSystems(),
		Messages: []fs.FS{gui.Messages()},
		Roll:     rollHigh,
	})
	d.check(err)
	d.Shell = shell.New(shell.Config{
		Window:          test.NewApp().NewWindow(""),
		Timing:          kit.Timing{After: d.after, InBackground: d.inBackground, OnWindow: onWindow},
		Shelf:           shelf,
		Lang:            d.lang,
		Exporter:        data.Exporter{},
		Import:          data.Import,
		ReadSpreadsheet: data.ReadSpreadsheet,
		ReadTables:      data.ReadTables,
		ReadScenario:    data.ReadScenario,
	})
}

// allSystems lists the games that users have, and the example game.
func allSystems() []domain.System { return append(rules.All(), rules.Example()) }

func (d *driver) after(delay time.Duration, f func()) (stop func()) {
	t := &timer{delay: delay, fire: f}
	d.timers = append(d.timers, t)
	return func() { t.stopped = true }
}

func (d *driver) inBackground(work func() (then func())) {
	if !d.skipBackground {
		then := work()
		then()
	}
}

// restart drops the window without letting it save anything, and starts again.
func (d *driver) restart() {
	d.stop()
	d.launch()
}

// stop lets go of what the end of the process would.
func (d *driver) stop() {
	d.Phones.Stop()
	d.check(d.db.Close())
}

// wait lets a second pass.
func (d *driver) wait() {
	for _, t := range slices.Clone(d.timers) {
		if !t.stopped && t.delay <= time.Second {
			t.stopped = true
			t.fire()
		}
	}
}

// do sends a command, with the program's dice and every default.
func (d *driver) do(c domain.Command) {
	d.Helper()
	isAsking := func(row desk.Row) bool { return row.Question != nil }
	result, err := d.Desk.Do(c)
	for err == nil && result.Open != nil {
		open := result.Open
		row := open.Rows[slices.IndexFunc(open.Rows, isAsking)]
		answer := desk.RollForMe
		if _, isChoice := row.Question.(domain.Choice); isChoice {
			answer = ""
		}
		result, err = d.Desk.Answer(open.ID, row.Key, answer)
	}
	d.check(err)
	d.Commands.ShowResult(result, nil)
}

// number is a stored character's gauge or value with that key.
func (d *driver) number(name, key string) int {
	d.Helper()
	for _, c := range d.World().Characters(func(c *domain.Character) bool { return c.Name == name }) {
		card := d.System().Card(d.World(), c)
		values := card.Values()
		for _, g := range card.Gauges {
			values = append(values, g.Value)
		}
		for _, v := range values {
			if strings.EqualFold(v.Key, key) {
				return v.Number
			}
		}
	}
	d.Fatalf("%s has no %s", name, key)
	return 0
}

func (d *driver) want(name, key string, want int) {
	d.Helper()
	if got := d.number(name, key); got != want {
		d.Fatalf("%s has %s %d, want %d; the screen has %q", name, key, got, want, d.words())
	}
}

func systemByID(id domain.SystemID) domain.System {
	systems := allSystems()
	return systems[slices.IndexFunc(systems, func(s domain.System) bool { return s.Info().ID == id })]
}
