package phones_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/phones"
	"takuban/gui/internal/phones/server"
	"takuban/rules"
)

// command returns what a line of the dice bar does.
func (g *gm) command(line string) domain.Command {
	g.Helper()
	c, err := g.Read(line)
	g.must(err)
	return c
}

// lineWith returns the latest line of the journal that has a word, as the GM reads it.
func (g *gm) lineWith(word string) string {
	g.Helper()
	lines, err := g.Lines(desk.Query{Words: []string{word}, Limit: 1})
	g.must(err)
	if len(lines) == 0 {
		g.Fatalf("no line has %q", word)
	}
	return g.Words(g.lang).Say(text.Dots(lines[0].Head, lines[0].Summary()))
}

// state is the same for as long as the campaign and its questions are.
func (g *gm) state() string {
	lines, err := g.Lines(desk.Query{Limit: 1})
	g.must(err)
	var state strings.Builder
	for _, line := range lines {
		state.WriteString(g.Words(g.lang).Say(line.Head))
	}
	for _, step := range g.Opens() {
		state.WriteString(step.ID + strings.Join(step.Typed, ","))
	}
	return state.String()
}

func (g *gm) askPartyForSAN() {
	c := g.command("SAN 1/1D4")
	c.Who = g.World().Party()
	g.do(c)
}

func TestPlayersAnswerOnePartyRollConcurrently(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	var all []*phone
	for _, who := range g.World().Party() {
		all = append(all, g.seat(who))
	}
	g.askPartyForSAN()

	statuses := make(chan int, len(all))
	for _, p := range all {
		request := p.newRequest("/tap", url.Values{"id": {"1"}, "offer": {p.awaitQuestion()}, "typed": {"11"}})
		go func() {
			response, err := p.client.Do(request)
			if err != nil {
				statuses <- 0
				return
			}
			_ = response.Body.Close() // it is empty
			statuses <- response.StatusCode
		}()
	}
	g.until("every reply", func() bool { return len(statuses) == len(all) })
	for range all {
		if status := <-statuses; status != http.StatusNoContent {
			t.Errorf("an answer got %d", status)
		}
	}
	if len(g.Opens()) > 0 {
		t.Fatalf("the roll is still open, with %v", g.Opens()[0].Typed)
	}
	for _, id := range g.World().Party() {
		name := g.World().Character(id).Name
		if line := g.lineWith(name + "'s phone"); !strings.HasPrefix(line, name) {
			t.Errorf("%s's phone is named in %q", name, line)
		}
	}
}

func TestOnlyTheRightKeyGetsOrChangesAnything(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	players := g.World().Players()
	owner := g.seat(players[0].ID)
	g.do(g.command(players[0].Name + " SAN 1/1D4"))
	question := owner.awaitQuestion()

	address, err := url.Parse(owner.origin)
	g.must(err)
	wrongKey := g.newPhone()
	cookie := owner.client.Jar.Cookies(address)[0]
	wrongKey.client.Jar.SetCookies(address, []*http.Cookie{{Name: cookie.Name, Value: cookie.Value[1:] + "a"}})
	waiting, _ := g.askToJoin(players[0].ID)
	removed := g.seat(players[0].ID)
	all := g.table.Phones()
	g.must(g.table.Remove(all[len(all)-1]))

	before := g.state()
	strangers := map[string]*phone{
		"no key":      g.newPhone(),
		"a wrong key": wrongKey,
		"waiting":     waiting,
		"removed":     removed,
	}
	for name, p := range strangers {
		p.takeReceived()
		for _, path := range []string{"/file/sheet.pdf", "/file/recap.txt", "/file/notes.txt", "/join/abc", "/other"} {
			if got := p.get(path); got.status != http.StatusForbidden {
				t.Errorf("%s: %s gave %d", name, path, got.status)
			}
		}
		for _, offer := range []string{question, "note"} {
			if got := p.tap(offer, "typed", "11"); got.status != http.StatusForbidden {
				t.Errorf("%s: a tap gave %d", name, got.status)
			}
		}
		p.get("/")
		p.get("/events?state=true-en")
		if received := p.takeReceived(); strings.Contains(received, players[0].Name) {
			t.Errorf("%s was sent %s", name, received)
		}
	}

	for _, p := range []*phone{g.seat(players[1].ID), g.seat(domain.ID(server.ScreenSeat))} {
		for _, offer := range []string{question, owner.offerToRoll("Listen")} {
			if got := p.tap(offer, "typed", "11"); got.status != http.StatusConflict {
				t.Errorf("another seat's tap gave %d", got.status)
			}
		}
	}
	if g.state() != before {
		t.Errorf("the campaign went from %q to %q", before, g.state())
	}
}

func TestKeysAreStoredOnlyAsHashes(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	p := g.seat(g.World().Players()[0].ID)
	cookie, err := http.ParseSetCookie(p.get("/").header.Get("Set-Cookie"))
	g.must(err)
	if !cookie.HttpOnly || cookie.SameSite == http.SameSiteNoneMode || cookie.SameSite == 0 || len(cookie.Value) < 26 {
		t.Errorf("the cookie is %v", cookie)
	}
	stored, err := g.shelf.Store.Setting("phones/" + string(g.World().Campaign.ID))
	g.must(err)
	joinKey := strings.TrimPrefix(g.joinPath(), "/join/")
	if stored == "" || strings.Contains(stored, cookie.Value) || strings.Contains(stored, joinKey) {
		t.Errorf("the store has %q", stored)
	}
}

func TestAnAnswerThatWasNotOfferedOrComesTwiceChangesNothing(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	who := g.World().Players()[0]
	p := g.seat(who.ID)
	g.do(g.command(who.Name + " SAN 1/1D4"))
	question := p.awaitQuestion()
	expectRefused := func(what string, send func() reply) {
		t.Helper()
		g.settle(p)
		before := g.state()
		if got := send(); got.status != http.StatusConflict || g.state() != before {
			t.Errorf("%s gave %d, and the campaign went from %q to %q", what, got.status, before, g.state())
		}
	}
	for _, typed := range []string{"+90", "*2", "101", "", "critical", "=1"} {
		expectRefused(typed, func() reply { return p.tap(question, "typed", typed) })
	}
	expectRefused("an option past the last", func() reply { return p.tap(question, "option", "9") })
	g.typing = true
	expectRefused("an answer that the GM is typing", func() reply { return p.tap(question, "typed", "90") })
	g.typing = false

	failure := url.Values{"id": {"once"}, "offer": {question}, "typed": {"95"}}
	if got := p.post("/tap", failure); got.status != http.StatusNoContent {
		t.Fatalf("the answer gave %d: %s", got.status, got.body)
	}
	expectRefused("a second answer", func() reply { return p.tap(question, "typed", "1") })

	// The GM takes the answer back, and the same request arrives again.
	_, err := g.Back(g.Opens()[0].ID)
	g.must(err)
	g.settle(p)
	expectRefused("a repeated request", func() reply { return p.post("/tap", failure) })
}

func TestATapOnASkillIsAsTheGMPermits(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	p := g.seat(g.World().Players()[0].ID)
	listen := p.offerToRoll("Listen")

	g.must(g.table.Permit(phones.Permissions{Rolls: phones.AskFirst}))
	g.settle(p)
	p.tap(listen)
	p.awaits("Waiting for the GM")
	if len(g.Opens()) > 0 || len(g.table.Requests()) != 1 {
		t.Fatalf("there are %d steps and %d requests", len(g.Opens()), len(g.table.Requests()))
	}

	g.must(g.table.Permit(phones.Permissions{Rolls: phones.Barred}))
	g.settle(p)
	if got := p.tap(listen); got.status != http.StatusConflict || len(g.table.Requests()) > 0 {
		t.Fatalf("a barred tap gave %d, with requests %v", got.status, g.table.Requests())
	}

	g.must(g.table.Permit(phones.Permissions{Rolls: phones.Allowed}))
	g.settle(p)
	if got := p.tap(p.offerToRoll("Psychology")); !strings.Contains(got.body, "in secret") {
		t.Errorf("a secret skill gave %d: %s", got.status, got.body)
	}
	g.settle(p)
	p.tap(p.offerToRoll("Spot Hidden"))
	abandoned := p.awaitQuestion()
	p.tap(listen)
	g.until("the second roll", func() bool { return p.question() != abandoned })
	question := p.awaitQuestion()
	if len(g.Opens()) != 1 {
		t.Errorf("%d steps are open", len(g.Opens()))
	}
	p.tap(question, "typed", "00")
	if line := g.lineWith("Listen"); !strings.Contains(line, "100 against") {
		t.Errorf("the journal says %q", line)
	}
}

func TestARulingAboutACharacterIsLeftToTheGM(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	who := g.World().Players()[1]
	p := g.seat(who.ID)
	// He fails, loses 5 and understands what he saw.
	step := g.do(g.command(who.Name + " SAN 1/1D6 95 5 10")).Open
	for {
		if _, isChoice := step.Rows[0].Question.(domain.Choice); isChoice {
			break
		}
		result, err := g.Answer(step.ID, step.Rows[0].Key, desk.RollForMe)
		g.must(err)
		step = result.Open
	}
	g.settle(p)
	if ask := p.section("ask"); ask != "" {
		t.Errorf("the player is asked %s", ask)
	}
}

func TestPlayersRollTheirOwnGrowth(t *testing.T) {
	g := openSample(t, systemByID("cthulhu"), text.English)
	who := g.World().Players()[0]
	p := g.seat(who.ID)
	g.do(g.command(who.Name + " Listen 1"))
	g.do(domain.Command{Verb: domain.FinishScenario, Dice: domain.InProgram})
	p.awaits(`data-question="growth"`)

	p.tap(offerButton.FindStringSubmatch(p.section("ask"))[1])
	for len(g.Opens()) > 0 {
		question := p.awaitQuestion()
		typed := "1"
		if strings.Contains(p.section("ask"), "D100") {
			typed = "99"
		}
		p.tap(question, "typed", typed)
		g.until("the next question", func() bool { return p.question() != question })
	}
	row := g.System().Growth(g.World(), g.World().Character(who.ID)).Rows[0]
	if !row.Done || row.To <= row.From {
		t.Errorf("the row is %+v", row)
	}
}

func TestEveryGamesFirstPageIsUnder100KBAndItsSheetCanBeKept(t *testing.T) {
	for _, system := range rules.All() {
		t.Run(string(system.Info().ID), func(t *testing.T) {
			g := openSample(t, system, text.Japanese)
			encounters := g.World().Encounters()
			g.do(domain.Command{Verb: domain.StartFight, Target: encounters[0].ID, Dice: domain.InProgram})
			var p *phone
			for _, who := range g.World().Players() {
				p = g.seat(who.ID)
				if page := p.get("/").body; len(page) >= 100_000 || !strings.Contains(page, who.Name) {
					t.Errorf("%s's page has %d bytes", who.Name, len(page))
				}
			}
			if got := p.get("/file/sheet.pdf"); !strings.HasPrefix(got.body, "%PDF") {
				t.Errorf("the sheet gave %d", got.status)
			}
		})
	}
}
