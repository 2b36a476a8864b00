package phones

import (
	"crypto/rand"
	"errors"
	"log/slog"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
	"takuban/gui/internal/phones/pictures"
	"takuban/gui/internal/phones/server"
)

// latestLines is how many of the journal's lines a phone shows.
const latestLines = 12

// job is everything that an edition is made from. It shares nothing that the window changes.
type job struct {
	number   int
	snapshot *desk.Desk
	// shown is the id of the step that the GM has on show, or "".
	shown       string
	lang        text.Lang
	permissions Permissions
	phones      []server.Phone
	// requesting are those who are waiting for the GM's nod, and refused those who did not get it.
	requesting, refused []domain.ID
}

// edition is every phone's page at one moment.
type edition struct {
	job
	characters []page.Character
	pages      map[server.Audience]*seatPage
}

// seatPage is what one audience gets, and all that it may ask for.
type seatPage struct {
	sections page.Sections
	pictures map[string]pictures.Picture
	offers   map[string]offer
}

func newSeatPage() *seatPage {
	return &seatPage{sections: page.Sections{}, pictures: map[string]pictures.Picture{}, offers: map[string]offer{}}
}

func (p *seatPage) add(other *seatPage) {
	maps.Copy(p.sections, other.sections)
	maps.Copy(p.pictures, other.pictures)
	maps.Copy(p.offers, other.offers)
}

// publishJobs makes an edition of each job, until the table is stopped.
func (t *Table) publishJobs() {
	salt := rand.Text()
	var earlier *desk.Desk
	for next := range t.jobs {
		var made *edition
		var err error
		crash := t.Window.Try(func() { made, err = makeEdition(next, earlier, salt) })
		if errors.Is(err, desk.ErrOutdated) {
			t.Window.Later(func() { t.redoUnlessReplaced(next) })
			continue
		}
		if err = errors.Join(crash, err); err != nil {
			// The phones keep what they have. The GM's window reports a store that cannot be read.
			slog.Warn("making the phones' pages", "error", err)
			continue
		}
		earlier = next.snapshot
		t.latest.Store(made)
		t.server.Publish(made.forServer())
		if slices.ContainsFunc(next.snapshot.Opens(), func(step *desk.Open) bool { return step.Command.Phone != "" }) {
			t.Window.Later(func() {}) // which redraws, now that IsWithPlayers can tell
		}
	}
}

func (t *Table) redoUnlessReplaced(j job) {
	if j.number == t.jobCount {
		t.changes++
	}
}

func (e *edition) forServer() server.Edition {
	published := server.Edition{Lang: e.lang, Characters: e.characters, Pages: map[server.Audience]page.Sections{}}
	for audience, made := range e.pages {
		published.Pages[audience] = made.sections
	}
	return published
}

// asks reports whether some phone's page has a question of a step.
func (e *edition) asks(step, key string) bool {
	for _, made := range e.pages {
		for _, o := range made.offers {
			if o.kind == answerOffer && o.step == step && o.key == key {
				return true
			}
		}
	}
	return false
}

// editionMaker is the work on one edition.
type editionMaker struct {
	job
	salt   string
	filter *known.Filter
	screen known.Screen
	lines  []known.Line
	// tables has, for each language, the section that all players share.
	tables map[text.Lang]*seatPage
}

func makeEdition(j job, earlier *desk.Desk, salt string) (*edition, error) {
	m := editionMaker{job: j, salt: salt, tables: map[text.Lang]*seatPage{}}
	step := m.stepOnShow()
	var err error
	m.filter, err = j.snapshot.PlayersFilter(step, earlier)
	if err != nil {
		return nil, err
	}
	var unfinished []domain.Event
	if step != nil {
		unfinished = step.Events
	}
	m.screen = m.filter.Screen(unfinished)
	m.lines = m.filter.Latest(unfinished, latestLines)

	made := &edition{job: j, pages: map[server.Audience]*seatPage{}}
	for _, who := range j.snapshot.World().Players() {
		made.characters = append(
			made.characters,
			page.Character{ID: string(who.ID), Name: who.Title(), Player: who.Player},
		)
	}
	for _, phone := range j.phones {
		audience := server.Audience{Seat: phone.Seat, Lang: phone.Lang}
		if phone.Admitted && made.pages[audience] == nil {
			made.pages[audience] = m.pageFor(audience)
		}
	}
	return made, nil
}

// stepOnShow returns the GM's unfinished step or else the latest that a phone began, or nil.
func (m editionMaker) stepOnShow() *desk.Open {
	var byPhone *desk.Open
	for _, step := range m.snapshot.Opens() {
		if step.ID == m.shown {
			return step
		}
		if step.Command.Phone != "" {
			byPhone = step
		}
	}
	return byPhone
}

func (m editionMaker) pageFor(audience server.Audience) *seatPage {
	words := m.snapshot.Words(audience.Lang)
	writer := page.NewWriter(words)
	made := newSeatPage()
	made.pictures = writer.Pictures
	if audience.Seat == server.ScreenSeat {
		made.sections = writer.Screen(m.screen)
		return made
	}

	seat := seatMaker{editionMaker: m, who: domain.ID(audience.Seat), words: words, made: made}
	player, isInPlay := m.filter.Player(seat.who, words, seat.offerAction)
	if !isInPlay {
		made.sections = writer.Gone()
		return made
	}
	sheet, _ := m.filter.ExplainedSheet(seat.who, words, seat.offerAction) // whoever is in play has one
	made.sections = writer.Sheet(sheet)
	made.sections["head"] = writer.Head(player, m.screen)
	made.sections["clues"] = writer.Clues(player)
	made.sections["ask"] = writer.Ask(seat.ask(player))
	made.add(m.tableIn(words))
	return made
}

func (m editionMaker) tableIn(words text.Printer) *seatPage {
	if m.tables[words.Lang] == nil {
		writer := page.NewWriter(words)
		sections := page.Sections{"table": writer.Table(m.screen, m.lines)}
		m.tables[words.Lang] = &seatPage{sections: sections, pictures: writer.Pictures}
	}
	return m.tables[words.Lang]
}

// seatMaker is the work on one player's page.
type seatMaker struct {
	editionMaker
	who   domain.ID
	words text.Printer
	made  *seatPage
}

// keep returns the id of an offer, which the page's phone may then take.
func (s seatMaker) keep(o offer) string {
	o.who = s.who
	id := o.id(s.salt)
	s.made.offers[id] = o
	return id
}

// offerAction implements known.Offerer.
func (s seatMaker) offerAction(kind known.OfferKind, a domain.Action) string {
	o := offer{kind: offerKinds[kind], action: a}
	if s.permissions.of(o.kind) == Barred {
		return ""
	}
	if fight := s.snapshot.World().Fight(); o.kind == turnOffer {
		o.fight = fight.ID
		o.round = fight.Round
	}
	return s.keep(o)
}

// ask puts a question before anything else, and offers nothing new until what was begun is over.
func (s seatMaker) ask(player known.Player) page.Ask {
	var ask page.Ask
	for _, step := range s.stepsByUrgency() {
		isOwn := step.Command.Phone == s.who
		if ask.Question == nil && !ask.Waiting {
			ask.Question, ask.Answer = s.questionIn(step)
			if isOwn && isUntouched(step) {
				ask.Cancel = s.keep(offer{kind: cancelOffer, step: step.ID})
			}
		}
		if isOwn && isUntouched(step) && s.isSkillRoll(step) && ask.Question != nil {
			ask.AlsoTurn = true
			continue
		}
		// The GM may have begun the character's turn for them.
		isTheirTurn := step.Command.Actor() == s.who && !step.Command.Secret && len(player.Actions) > 0
		ask.Waiting = ask.Waiting || isOwn || isTheirTurn
	}
	if ask.Question == nil && slices.Contains(s.requesting, s.who) {
		ask.Waiting = true
		ask.Cancel = s.keep(offer{kind: withdrawOffer})
	}
	ask.AlsoTurn = ask.AlsoTurn && !ask.Waiting && len(player.Actions) > 0
	ask.Refused = slices.Contains(s.refused, s.who)
	ask.TurnStatus = player.TurnStatus
	ask.Actions = player.Actions
	ask.Growth = player.Growth
	return ask
}

// isSkillRoll reports whether a step was begun by a tap on the sheet.
func (s seatMaker) isSkillRoll(step *desk.Open) bool {
	roll := offer{kind: rollOffer, who: s.who, action: domain.Action{Command: step.Command}}
	roll.action.Command.Phone = ""
	_, isOffered := s.made.offers[roll.id(s.salt)]
	return isOffered
}

// stepsByUrgency returns the unfinished steps: the GM's on show, the phone's own, and the others.
func (s seatMaker) stepsByUrgency() []*desk.Open {
	rank := func(step *desk.Open) int {
		switch {
		case step.ID == s.shown:
			return 0
		case step.Command.Phone == s.who:
			return 1
		}
		return 2
	}
	steps := slices.Clone(s.snapshot.Opens())
	slices.Reverse(steps)
	slices.SortStableFunc(steps, func(a, b *desk.Open) int { return rank(a) - rank(b) })
	return steps
}

// questionIn returns the player's question in a step with its offer's id, or nil.
func (s seatMaker) questionIn(step *desk.Open) (*known.Question, string) {
	for _, row := range step.Rows {
		_, isChoice := row.Question.(domain.Choice)
		if row.Question == nil || step.Problem != nil || isChoice && !s.permissions.Choices {
			continue
		}
		if question, isTheirs := s.filter.Question(s.who, step.Command, row.Question, s.words); isTheirs {
			return &question, s.keep(offer{kind: answerOffer, step: step.ID, key: row.Key, question: question})
		}
	}
	return nil, ""
}

// isUntouched reports whether a step has had no answer and no result, so that giving it up gains nothing.
func isUntouched(step *desk.Open) bool {
	hasRoll := func(e domain.Event) bool { return e.Rolled != nil }
	return len(step.Typed) == 0 && !slices.ContainsFunc(step.Events, hasRoll)
}
