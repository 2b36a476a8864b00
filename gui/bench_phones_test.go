package gui_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"takuban/domain"
	"takuban/gui/internal/ui/nav"
)

const benchPhones = 12

// followTable joins as a character with no browser. It returns the size of its first page, and
// sends on updates whenever what the whole table sees arrives.
func (d *driver) followTable(who domain.ID, updates chan<- string) (pageBytes int) {
	table := d.Phones.Table()
	origin := "http://" + table.Listening().String()
	jar, err := cookiejar.New(nil)
	d.check(err)
	client := &http.Client{Jar: jar}
	read := func(response *http.Response, err error) string {
		d.check(err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		d.check(err)
		return string(body)
	}
	await := func(address, part string) (page string) {
		d.until(func() string { return part }, func() bool {
			time.Sleep(50 * time.Millisecond) // or the server finds it too often
			page = read(client.Get(address))
			return strings.Contains(page, part)
		})
		return page
	}

	await(table.JoinURL(), string(who))
	form := strings.NewReader(url.Values{"seat": {string(who)}}.Encode())
	request, err := http.NewRequest(http.MethodPost, table.JoinURL(), form)
	d.check(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Origin", origin)
	read(client.Do(request))
	d.await(d.T("phones.admit"))
	d.click(d.T("phones.admit"))
	page := await(origin, `class="stat`)

	events, err := client.Get(origin + "/events?state=true-" + string(d.lang))
	d.check(err)
	go func() {
		defer func() { _ = events.Body.Close() }()
		lines := bufio.NewScanner(events.Body)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			if strings.Contains(lines.Text(), `"table":`) {
				updates <- lines.Text()
			}
		}
	}()
	return len(page)
}

// withTwelvePlayers opens the large campaign on the Session screen.
func withTwelvePlayers(b *testing.B) *driver {
	d := startGenerated(b, "large")
	for len(d.World().Players()) < benchPhones {
		d.do(domain.Command{Verb: domain.DuplicateCharacter, Who: []domain.ID{d.World().Players()[0].ID}})
	}
	d.do(d.World().Players()[0].Field(domain.CharacterName).Set.With("Wounded"))
	d.do(domain.Command{Verb: domain.StartSession})
	d.Handle(func() { d.Nav.Go(nav.Session) })
	return d
}

// BenchmarkPhones takes a step in a window with twelve phones, each a different character's, and in
// one with none, in turn. It reports the medians of both, and how long the last phone waited.
func BenchmarkPhones(b *testing.B) {
	alone := withTwelvePlayers(b)
	d := withTwelvePlayers(b)
	d.openTable()
	updates := make(chan string, 1000)
	largestPage := 0
	for _, who := range d.World().Players()[:benchPhones] {
		largestPage = max(largestPage, d.followTable(who.ID, updates))
	}

	// Each step wounds or heals someone, and so changes a sheet as well as the journal.
	step := func(d *driver, i int) (began time.Time) {
		who := d.World().Players()[i/2%benchPhones]
		c, err := d.Desk.Read("Wounded " + []string{"HP-1", "HP+1"}[i%2])
		d.check(err)
		c.Who = []domain.ID{who.ID}
		began = time.Now()
		d.Handle(func() { d.Commands.Do(c) })
		return began
	}
	settle := func() {
		time.Sleep(500 * time.Millisecond) // in which every sheet is made afresh
		d.until(func() string { return "quiet" }, func() bool { return len(d.fromPhones) == 0 })
		for len(updates) > 0 {
			<-updates
		}
	}

	var without, with, shown []time.Duration
	const steps = 30
	for i := range steps {
		settle()
		without = append(without, time.Since(step(alone, i)))
		settle()
		began := step(d, i)
		with = append(with, time.Since(began))
		for phone := range benchPhones {
			select {
			case <-updates:
			case <-time.After(patience):
				b.Fatalf("only %d phones showed the step", phone)
			}
		}
		shown = append(shown, time.Since(began))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medianMilliseconds(shown), "shown-ms")
	b.ReportMetric(float64(slices.Max(shown).Milliseconds()), "slowest-shown-ms")
	b.ReportMetric(medianMilliseconds(with), "step-ms")
	b.ReportMetric(medianMilliseconds(with)/medianMilliseconds(without), "x-no-phones")
	b.ReportMetric(float64(largestPage)/1000, "page-KB")
}
