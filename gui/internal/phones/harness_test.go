package phones_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
	"takuban/internal/planted"
	"takuban/rules"
)

// patience is how long a test waits for something that must happen, on however busy a machine.
const patience = 2 * time.Minute

// gm is the window's side of a table on loopback. The test's goroutine is the window's.
type gm struct {
	planted.Campaign
	shelf    *desk.Shelf
	table    *phones.Table
	lang     text.Lang
	queued   chan func()
	revision int
	// typing is set to have the GM in the middle of every answer.
	typing bool
}

func (g *gm) Later(f func())             { g.queued <- f }
func (g *gm) IsBusy() bool               { return false }
func (g *gm) IsTyping(_, _ string) bool  { return g.typing }
func (g *gm) Began(desk.Result, bool)    { g.revision++ }
func (g *gm) WentOn(string, desk.Result) { g.revision++ }

func (g *gm) Try(f func()) error {
	f()
	return nil
}

func (g *gm) must(err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
}

func systemByID(id domain.SystemID) domain.System {
	all := rules.All()
	return all[slices.IndexFunc(all, func(s domain.System) bool { return s.Info().ID == id })]
}

// openSample opens the table of a system's sample campaign.
func openSample(tb testing.TB, system domain.System, lang text.Lang) *gm {
	tb.Helper()
	g := &gm{lang: lang, queued: make(chan func(), 1000)}
	g.TB = tb
	db, err := data.Open(data.OpenOptions{Path: filepath.Join(tb.TempDir(), "takuban.db")})
	g.must(err)
	tb.Cleanup(func() { g.must(db.Close()) })
	middleFace := func(sides int) int { return (sides + 1) / 2 }
	g.shelf, err = desk.NewShelf(desk.Config{
		Store:    db,
		Systems:  rules.All(),
		Messages: []fs.FS{os.DirFS("../..")},
		Roll:     middleFace,
	})
	g.must(err)
	g.Desk, err = g.shelf.Sample(system, lang)
	g.must(err)
	g.table, err = phones.Open(phones.Config{
		Desk:     g.Desk,
		Shelf:    g.shelf,
		Exporter: data.Exporter{},
		Window:   g,
		Address:  netip.MustParseAddr("127.0.0.1"),
	})
	g.must(err)
	tb.Cleanup(g.table.Stop)
	g.refresh()
	return g
}

func (g *gm) refresh() { g.table.Refresh(g.revision, g.lang, nil) }

// changed tells the phones that the campaign has changed.
func (g *gm) changed() {
	g.revision++
	g.refresh()
}

func (g *gm) do(c domain.Command) desk.Result {
	g.Helper()
	result, err := g.Do(c)
	g.must(err)
	g.changed()
	return result
}

// until does the window's work until something is so.
func (g *gm) until(what string, isSo func() bool) {
	g.Helper()
	deadline := time.Now().Add(patience)
	for !isSo() {
		if time.Now().After(deadline) {
			g.Fatalf("waited in vain for %s", what)
		}
		select {
		case f := <-g.queued:
			f()
			g.refresh()
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// settle waits until the phones have been sent everything. It renames the last player, whom they all show.
func (g *gm) settle(all ...*phone) {
	g.Helper()
	name := fmt.Sprint("Number ", g.revision, ".")
	players := g.World().Players()
	g.do(players[len(players)-1].Field(domain.CharacterName).Set.With(name))
	for _, p := range all {
		p.awaits(name)
	}
}

// phone is a browser with no script.
type phone struct {
	gm     *gm
	client *http.Client
	origin string

	mutex sync.Mutex
	// received is every byte of every reply, and sections is what its page now has.
	received bytes.Buffer
	sections map[string]string
	reloads  int
}

func (g *gm) newPhone() *phone {
	jar, err := cookiejar.New(nil)
	g.must(err)
	transport := &http.Transport{}
	g.Cleanup(transport.CloseIdleConnections)
	client := &http.Client{Jar: jar, Transport: transport}
	return &phone{
		gm:       g,
		client:   client,
		origin:   "http://" + g.table.Listening().String(),
		sections: map[string]string{},
	}
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (p *phone) newRequest(path string, form url.Values) *http.Request {
	if form == nil {
		request, err := http.NewRequest(http.MethodGet, p.origin+path, nil)
		p.gm.must(err)
		return request
	}
	request, err := http.NewRequest(http.MethodPost, p.origin+path, strings.NewReader(form.Encode()))
	p.gm.must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Origin", p.origin)
	return request
}

// send does the window's work while it waits for the reply.
func (p *phone) send(request *http.Request) reply {
	p.gm.Helper()
	var got reply
	failure := make(chan error, 1)
	go func() {
		response, err := p.client.Do(request)
		if err != nil {
			failure <- err
			return
		}
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close() // it has been read
		got = reply{status: response.StatusCode, header: response.Header, body: string(body)}
		failure <- err
	}()
	p.gm.until("a reply to "+request.URL.Path, func() bool { return len(failure) > 0 })
	p.gm.must(<-failure)

	p.mutex.Lock()
	defer p.mutex.Unlock()
	if got.header.Get("Content-Type") == "application/pdf" || got.header.Get("Content-Type") == "image/jpeg" {
		return got // compressed bytes may spell anything
	}
	header := got.header.Clone()
	header.Del("Set-Cookie") // and so may a key
	header.Del("Content-Security-Policy")
	fmt.Fprintln(&p.received, header, got.body)
	return got
}

func (p *phone) get(path string) reply { return p.send(p.newRequest(path, nil)) }

// post waits its turn if the server finds the test too quick.
func (p *phone) post(path string, form url.Values) reply {
	for {
		got := p.send(p.newRequest(path, form))
		if got.status != http.StatusTooManyRequests {
			return got
		}
		time.Sleep(250 * time.Millisecond)
	}
}

// tap sends an offer's id, and then pairs of a field's name and its value.
func (p *phone) tap(offer string, fields ...string) reply {
	form := url.Values{"id": {rand.Text()}, "offer": {offer}}
	for pair := range slices.Chunk(fields, 2) {
		form.Add(pair[0], pair[1])
	}
	return p.post("/tap", form)
}

func (g *gm) joinPath() string {
	address, err := url.Parse(g.table.JoinURL())
	g.must(err)
	return address.Path
}

// askToJoin returns a phone that is waiting, and the GM's record of it.
func (g *gm) askToJoin(seat domain.ID) (*phone, server.Phone) {
	g.Helper()
	p := g.newPhone()
	g.until("the join page", func() bool { return strings.Contains(p.get(g.joinPath()).body, `class="tile"`) })
	if got := p.post(g.joinPath(), url.Values{"seat": {string(seat)}}); got.status != http.StatusOK {
		g.Fatalf("joining gave %d: %s", got.status, got.body)
	}
	all := g.table.Phones()
	return p, all[len(all)-1]
}

// seat returns a phone that has been admitted, and is showing its page.
func (g *gm) seat(who domain.ID) *phone {
	g.Helper()
	p, record := g.askToJoin(who)
	g.must(g.table.Admit(record))
	g.refresh()
	p.listen()
	g.until("the first sections", func() bool { return p.page() != "" })
	return p
}

var stateAttribute = regexp.MustCompile(`data-state="([^"]*)"`)

// listen loads the page, and follows its events until the test ends.
func (p *phone) listen() {
	p.gm.Helper()
	state := stateAttribute.FindStringSubmatch(p.get("/").body)[1]
	ctx, cancel := context.WithCancel(context.Background())
	p.gm.Cleanup(cancel)
	response, err := p.client.Do(p.newRequest("/events?state="+url.QueryEscape(state), nil).WithContext(ctx))
	p.gm.must(err)
	go func() {
		defer func() { _ = response.Body.Close() }()
		lines := bufio.NewScanner(response.Body)
		lines.Buffer(nil, 4<<20)
		for lines.Scan() {
			p.takeLine(lines.Text())
		}
	}()
}

func (p *phone) takeLine(line string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.received.WriteString(line)
	if line == "event: reload" {
		p.reloads++
	}
	if encoded, isData := strings.CutPrefix(line, "data: "); isData {
		var sections map[string]string
		if err := json.Unmarshal([]byte(encoded), &sections); err != nil {
			p.gm.Error(err)
		}
		maps.Copy(p.sections, sections)
	}
}

func (p *phone) section(id string) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.sections[id]
}

// page returns all the sections.
func (p *phone) page() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var all strings.Builder
	for _, id := range slices.Sorted(maps.Keys(p.sections)) {
		all.WriteString(p.sections[id])
	}
	return all.String()
}

// takeReceived returns what has come since it was last called.
func (p *phone) takeReceived() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	defer p.received.Reset()
	return p.received.String()
}

func (p *phone) awaits(part string) {
	p.gm.Helper()
	p.gm.until(part, func() bool { return strings.Contains(p.page(), part) })
}

var questionAttribute = regexp.MustCompile(`data-question="([0-9a-f]{16})"`)

// question returns the id of the offer to answer the question on show, or "".
func (p *phone) question() string {
	if found := questionAttribute.FindStringSubmatch(p.section("ask")); found != nil {
		return found[1]
	}
	return ""
}

func (p *phone) awaitQuestion() string {
	p.gm.Helper()
	p.gm.until("a question", func() bool { return p.question() != "" })
	return p.question()
}

// offerToRoll returns the id of the offer to roll a number on the sheet.
func (p *phone) offerToRoll(label string) string {
	p.gm.Helper()
	found := regexp.MustCompile(`data-offer="(\w+)"><span>` + label + `<`).FindStringSubmatch(p.section("sheet"))
	if found == nil {
		p.gm.Fatalf("%s cannot be rolled: %s", label, p.section("sheet"))
	}
	return found[1]
}
