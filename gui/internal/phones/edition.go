package phones

import (
	"maps"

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
	// answered has the number of answers of each unfinished step, by its id.
	answered   map[string]int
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

// madeSheet is the part of a page that takes longest to make, and what it was made from.
type madeSheet struct {
	*seatPage
	// source is the JSON of the character as the players know it.
	source      string
	permissions Permissions
}

// editionMaker is the work on one job.
type editionMaker struct {
	job
	salt   string
	filter *known.Filter
	screen known.Screen
	lines  []known.Line
	// tables has, for each language, the section that all players share.
	tables map[text.Lang]*seatPage
	// sheets may be those of earlier jobs. One is used again if its character is the same.
	sheets map[server.Audience]madeSheet
}

func newEditionMaker(j job, earlier *desk.Desk, salt string) (*editionMaker, error) {
	m := &editionMaker{job: j, salt: salt, tables: map[text.Lang]*seatPage{}}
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
	return m, nil
}

func (m editionMaker) edition() *edition {
	made := &edition{job: m.job, answered: map[string]int{}, pages: map[server.Audience]*seatPage{}}
	for _, step := range m.snapshot.Opens() {
		made.answered[step.ID] = len(step.Typed)
	}
	for _, who := range m.snapshot.World().Players() {
		character := page.Character{ID: string(who.ID), Name: who.Title(), Player: who.Player}
		made.characters = append(made.characters, character)
	}
	for _, phone := range m.phones {
		audience := server.Audience{Seat: phone.Seat, Lang: phone.Lang}
		if phone.Admitted && made.pages[audience] == nil {
			made.pages[audience] = m.pageFor(audience)
		}
	}
	return made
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
	made.add(seat.sheet(audience))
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
