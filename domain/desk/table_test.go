package desk_test

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// table is a desk on a real database, with two players and a ghoul.
type table struct {
	*desk.Desk
	t               testing.TB
	path            string
	disk            *disk
	shelf           *desk.Shelf
	ann, ben, ghoul domain.ID
	// faces are the program's next dice. It may roll no others.
	faces []int
}

// disk is a database whose writes can be made to fail.
type disk struct {
	data.Database
	full bool
}

func (d *disk) write(write func() error) error {
	if d.full {
		return errors.New("disk full")
	}
	return write()
}

func (d *disk) Commit(c desk.Commit) error {
	return d.write(func() error { return d.Database.Commit(c) })
}

func (d *disk) Turn(step int64, undone bool) error {
	return d.write(func() error { return d.Database.Turn(step, undone) })
}

func (d *disk) SavePending(campaign domain.ID, id string, body json.RawMessage) error {
	return d.write(func() error { return d.Database.SavePending(campaign, id, body) })
}

func newTable(t testing.TB) *table {
	t.Helper()
	tb := &table{t: t, path: filepath.Join(t.TempDir(), "test.db")}
	tb.openShelf()
	t.Cleanup(func() { tb.ok(tb.disk.Close()) })
	var err error
	tb.Desk, err = tb.shelf.Create("Test", game{})
	tb.ok(err)
	tb.ann = tb.do(create("Ann Lee", domain.PlayerCharacter)).Made[0]
	tb.ben = tb.do(create("Ben Lee", domain.PlayerCharacter)).Made[0]
	tb.ghoul = tb.do(create("Ghoul", domain.NonPlayer)).Made[0]
	return tb
}

func (tb *table) openShelf() {
	db, err := data.Open(data.OpenOptions{Path: tb.path})
	tb.ok(err)
	tb.disk = &disk{Database: db}
	tb.shelf, err = desk.NewShelf(desk.Config{
		Store:   tb.disk,
		Systems: []domain.System{game{}},
		Now:     func() time.Time { return time.Date(1926, 3, 1, 20, 0, 0, 0, time.UTC) },
		Roll: func(sides int) (face int) {
			if len(tb.faces) == 0 {
				tb.t.Fatalf("the program rolled a D%d that it should not have", sides)
			}
			face = tb.faces[0]
			tb.faces = tb.faces[1:]
			return face
		},
	})
	tb.ok(err)
}

// restart reopens everything, and requires the disk to hold what the desk did.
func (tb *table) restart() {
	tb.t.Helper()
	before := tb.World()
	tb.ok(tb.disk.Close())
	tb.openShelf()
	var err error
	tb.Desk, err = tb.shelf.Open(before.Campaign)
	tb.ok(err)
	tb.equal(contents(tb.World()), contents(before))
}

func contents(w *domain.World) []any {
	campaign, _ := json.Marshal(w.Campaign)
	encounters, _ := json.Marshal(w.Encounters())
	return []any{string(campaign), w.Characters(nil), string(encounters)}
}

func (tb *table) ok(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
}

func (tb *table) equal(got, want any) {
	tb.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.t.Fatalf("(-want +got)\n%s", diff)
	}
}

func (tb *table) must(r desk.Result, err error) desk.Result {
	tb.t.Helper()
	tb.ok(err)
	return r
}

// refusal is the id of the message that an attempt was refused with.
func refusal(_ any, err error) string {
	if err == nil {
		return "no refusal"
	}
	return text.Cause(err).ID
}

func (tb *table) do(c domain.Command) desk.Result {
	tb.t.Helper()
	return tb.must(tb.Do(c))
}

func on(verb domain.Verb, who ...domain.ID) domain.Command {
	return domain.Command{Verb: verb, Who: who}
}

func (tb *table) hurt(who domain.ID, amount int) {
	tb.t.Helper()
	tb.do(domain.Command{Verb: hurt, Who: []domain.ID{who}, Number: amount})
}

// line runs a line of the dice bar.
func (tb *table) line(typed string) (desk.Result, error) {
	c, err := tb.Read(typed)
	if err != nil {
		return desk.Result{}, err
	}
	return tb.Do(c)
}

// latest is the unfinished step at the front.
func (tb *table) latest() *desk.Open {
	tb.t.Helper()
	opens := tb.Opens()
	if len(opens) == 0 {
		tb.t.Fatal("no step is open")
	}
	return opens[len(opens)-1]
}

// answer types into one row of the step at the front.
func (tb *table) answer(row int, typed ...string) (r desk.Result) {
	tb.t.Helper()
	for _, each := range typed {
		o := tb.latest()
		r = tb.must(tb.Answer(o.ID, o.Rows[row].Key, each))
	}
	return r
}

func (tb *table) hp(who domain.ID) int { return sheetOf(tb.World().Character(who)).HP }

func (tb *table) say(m text.Msg) string {
	tb.t.Helper()
	tb.ok(tb.shelf.Bundle.Check(m))
	return tb.shelf.Bundle.In(text.English).Say(m)
}

func (tb *table) lines(q desk.Query) []domain.Line {
	tb.t.Helper()
	lines, err := tb.Lines(q)
	tb.ok(err)
	return lines
}

// journal words the lines that stand, oldest first.
func (tb *table) journal() (heads []string) {
	tb.t.Helper()
	for _, line := range tb.lines(desk.Query{}) {
		if line.Stands() {
			heads = append([]string{tb.say(line.Head)}, heads...)
		}
	}
	return heads
}

func (tb *table) names() (names []string) {
	for _, c := range tb.World().Characters(nil) {
		names = append(names, c.Name)
	}
	return names
}
