// Package phones puts each player's sheet, secrets and dice on their own phone.
//
// After every change the window hands the [Table] a snapshot of the campaign. Another goroutine
// makes each phone's page from it, through the players' filter, and keeps what those pages offer.
// A phone sends back the id of an offer, which is carried out on the window's goroutine.
package phones

import (
	"log/slog"
	"net/netip"
	"slices"
	"sync/atomic"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones/server"
)

// Window is what a Table needs of the GM's window.
type Window interface {
	// Later calls f on the window's goroutine, at a moment when a change will not disturb the
	// GM, and then redraws. It and Try may be called from any goroutine.
	Later(f func())
	// Try calls f, and returns its panic as an error.
	Try(f func()) error
	// IsBusy reports whether the store must be left alone.
	IsBusy() bool
	// IsTyping reports whether the GM has begun to answer a question of a step.
	IsTyping(step, key string) bool
	// Began is told of each step that a phone has begun. One that is a turn of a fight is
	// everyone's business, and any other is between the player and the dice.
	Began(result desk.Result, isTurn bool)
	// WentOn is told when a phone has answered or cancelled an unfinished step.
	WentOn(step string, result desk.Result)
}

// Config is what a table is opened with.
type Config struct {
	Desk     *desk.Desk
	Shelf    *desk.Shelf
	Exporter desk.Exporter
	Window   Window
	Address  netip.Addr
}

// Table is a campaign that phones can join. Its exported methods are for the window's
// goroutine, other than Tap and File.
type Table struct {
	Config
	settings settings
	phones   *server.Phones
	server   *server.Server
	files    *files

	// jobs holds the latest snapshot that has yet to be published, and latest what was last made of one.
	jobs   chan job
	latest atomic.Pointer[edition]
	// asked is what the last job was made from, and jobCount how many there have been.
	asked    refreshKey
	jobCount int
	// changes counts those to the table's own state, which the pages depend on too.
	changes int
	// phonesChanged is set while the window has yet to hear of a change among the phones.
	phonesChanged atomic.Bool
	// actedAt has, for each character, the jobCount when its phone last changed something.
	actedAt  map[domain.ID]int
	requests []Request
	// refused are those whose last request the GM turned down.
	refused []domain.ID
	notes   []Note
	closed  bool
}

// refreshKey is everything that the pages depend on.
type refreshKey struct {
	revision, changes int
	lang              text.Lang
	shown             string
}

// Open starts listening. The phones that were admitted before come back by themselves, if the
// address is the same. It fails if the settings cannot be read or stored, or nothing can listen there.
func Open(config Config) (*Table, error) {
	campaign := config.Desk.World().Campaign.ID
	saved, err := loadSettings(config.Shelf.Store, campaign)
	if err != nil {
		return nil, err
	}
	t := &Table{Config: config, settings: saved, jobs: make(chan job, 1), actedAt: map[domain.ID]int{}}
	t.files = newFiles(config.Exporter)
	t.phones = server.NewPhones(saved.Phones, t.notePhonesChanged)
	if err := t.listen(campaign); err != nil {
		return nil, text.Fail("gui.phones.cannot-listen", config.Address, text.Cause(err))
	}
	go t.publishJobs()

	t.settings.Address = t.server.Address
	t.settings.Opened = config.Shelf.Now()
	if err := t.save(); err != nil {
		t.Stop()
		return nil, err
	}
	return t, nil
}

// listen takes the port that phones know or, if another program has that, any.
func (t *Table) listen(campaign domain.ID) (err error) {
	config := server.Config{
		Address: netip.AddrPortFrom(t.Address, t.settings.port()),
		// A phone may play in several campaigns at one address.
		Cookie: "takuban-" + shortHash(string(campaign)),
		Phones: t.phones,
		Table:  t,
		Words:  t.Desk.Words,
	}
	t.server, err = server.Start(config)
	if err != nil {
		config.Address = netip.AddrPortFrom(t.Address, 0)
		t.server, err = server.Start(config)
	}
	return err
}

// Stop stops listening, as the program's end does. The table opens again at the next start.
func (t *Table) Stop() {
	if t.closed {
		return
	}
	t.closed = true
	close(t.jobs)
	if err := t.server.Close(); err != nil {
		slog.Warn("closing the table", "error", err)
	}
}

// Close stops listening until the GM opens the table again. It fails if that cannot be stored.
func (t *Table) Close() error {
	t.Stop()
	t.settings.markClosed()
	return t.save()
}

// Listening returns the address and the port that phones connect to.
func (t *Table) Listening() netip.AddrPort { return t.server.Address }

// JoinURL returns the address for the QR code.
func (t *Table) JoinURL() string { return t.server.JoinURL() }

// Refresh has the phones show the campaign as it now is, unless they do already. The step is
// the one that the GM has on show, or nil. It returns at once.
func (t *Table) Refresh(revision int, lang text.Lang, shown *desk.Open) {
	key := refreshKey{revision: revision, changes: t.changes, lang: lang}
	if shown != nil {
		key.shown = shown.ID
	}
	if t.closed || t.jobCount > 0 && key == t.asked {
		return
	}
	t.asked = key
	t.jobCount++

	next := job{
		number:      t.jobCount,
		snapshot:    t.Desk.SnapshotWithQuestions(),
		shown:       key.shown,
		lang:        lang,
		permissions: t.settings.Permissions,
		phones:      t.phones.All(),
		refused:     slices.Clone(t.refused),
	}
	for _, request := range t.requests {
		next.requesting = append(next.requesting, request.Who)
	}
	select {
	case <-t.jobs: // it is too late for that one
	default:
	}
	t.jobs <- next
}

// notePhonesChanged tells the window once, however many changes come before it hears.
func (t *Table) notePhonesChanged() {
	if t.phonesChanged.Swap(true) {
		return
	}
	t.Window.Later(func() {
		t.phonesChanged.Store(false)
		t.changes++
		if t.closed || t.Window.IsBusy() {
			return
		}
		if err := t.save(); err != nil {
			slog.Warn("saving the table's phones", "error", err)
		}
	})
}

// Phones returns those that are admitted or waiting.
func (t *Table) Phones() []server.Phone { return t.phones.All() }

// Admit lets a waiting phone in. It fails if there are too many, or if that cannot be stored.
func (t *Table) Admit(phone server.Phone) error {
	if _, isThere := t.phones.Find(phone.KeyHash); !isThere {
		return nil
	}
	t.changes++
	admitted := t.phones.Admit(phone.KeyHash)
	if !admitted {
		return text.Fail("gui.phones.too-many", server.MostPhones)
	}
	return t.save()
}

// Remove shuts phones out, whether they are admitted or waiting. It fails if that cannot be stored.
func (t *Table) Remove(phones ...server.Phone) error {
	t.changes++
	for _, phone := range phones {
		t.phones.Remove(phone.KeyHash)
		t.dropRequestOf(domain.ID(phone.Seat))
	}
	return t.save()
}

// Permissions returns what the players may do.
func (t *Table) Permissions() Permissions { return t.settings.Permissions }

// Permit sets what the players may do. It fails if that cannot be stored.
func (t *Table) Permit(permissions Permissions) error {
	t.changes++
	t.settings.Permissions = permissions
	t.requests = slices.DeleteFunc(t.requests, func(r Request) bool { return permissions.of(r.offer.kind) == Barred })
	return t.save()
}

func (t *Table) save() error {
	t.settings.Phones = slices.DeleteFunc(t.phones.All(), func(p server.Phone) bool { return !p.Admitted })
	return t.settings.save(t.Shelf.Store)
}
