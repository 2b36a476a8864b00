package known

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// Screen is what the players can see at this moment.
type Screen struct {
	// Title is the scenario's, and Scene is what the players call the scene where they are.
	Title, Scene string
	// Date is empty if the campaign has none.
	Date  domain.DateWords
	Party []Figure
	// Roll, Handout and Fight are nil if there is none.
	Roll    *LastRoll
	Handout *Handout
	Fight   *Fight
	// PartyRolls has each one's roll, if the last roll was asked of several.
	PartyRolls []LastRoll
	// Exploration is nil unless the party is in a dungeon or on a journey.
	Exploration *Exploration
}

// Handout is a text or a picture that is being shown. Image is the hash of a stored image.
type Handout struct{ Title, Text, Image string }

// Figure is a character at a glance.
type Figure struct {
	Name     text.Msg
	Portrait string
	Side     domain.Side
	Out      bool
	// Bars and Conditions are empty for a foe that has not been revealed.
	Bars       []Bar
	Conditions []text.Msg
}

// Bar is a gauge's bare numbers.
type Bar struct {
	Label       text.Msg
	Number, Max int
	Tone        domain.Tone
}

// LastRoll is the latest open roll by a player, or by nobody in particular. It lasts until
// the story moves on, and in a fight through only one further step.
type LastRoll struct {
	Head text.Msg
	domain.Rolled
	Contest Contest
}

// Fight is the fight that is on, or else the map that the party is exploring.
type Fight struct {
	// Exploring is set if there is no fight. There are then no rounds and no turns.
	Exploring bool
	Round     int
	// Board has no blocked cell under its fog. Its backdrop is one picture, so
	// whatever draws it must cover the fog.
	Board domain.Board
	// Facing is set if it matters which way a piece faces.
	Facing bool
	// Pieces are in the order of their turns.
	Pieces []Piece
	Arrows []Arrow
}

// Piece is a combatant in sight.
type Piece struct {
	Figure
	Cell         grid.Cell
	Size, Facing int
	Acting       bool
	// Status tells less of a foe that has not been revealed, and Marks nothing.
	Status domain.Status
	Marks  []Mark
}

// Screen returns what is in front of the viewer now. The events are those that an
// unfinished step has written so far, so that a hit shows while its damage is asked.
func (f *Filter) Screen(unfinished []domain.Event) Screen {
	campaign := f.world.Campaign
	recent := f.sinceTheStoryMoved(unfinished)
	screen := Screen{Roll: f.lastRoll(recent), PartyRolls: f.partyRolls(recent)}
	if !campaign.Scenario.Finished {
		screen.Title = campaign.Scenario.Title
		screen.Scene = f.sceneName(campaign.Scenario.Scene)
	}
	screen.Date = campaign.WordDate(campaign.DateIn(0))
	if h := campaign.Handout(campaign.Showing); h != nil && len(campaign.Recipients[h.ID]) == 0 {
		screen.Handout = &Handout{Title: h.Title, Text: h.Text, Image: h.Image}
	}
	for _, id := range f.world.Party() {
		c := f.world.Character(id)
		screen.Party = append(screen.Party, f.figure(c, revealed(c), domain.Party))
	}
	screen.Exploration = f.exploration()
	if e := f.world.Fight(); e != nil {
		screen.Fight = f.fight(e)
	} else if e := f.world.ExploredMap(); e != nil && e.Board.Shown {
		screen.Fight = f.fight(e)
	}
	return screen
}

func (f *Filter) figure(c *domain.Character, s sighting, side domain.Side) Figure {
	return f.figureOf(c, f.system.Summary(f.world, c), s, side)
}

func (f *Filter) figureOf(c *domain.Character, summary domain.Summary, s sighting, side domain.Side) Figure {
	figure := Figure{Name: s.name, Side: side, Out: summary.Out}
	if !s.revealed {
		return figure
	}
	figure.Portrait = c.Portrait
	for _, g := range summary.Gauges {
		if g.Audience != domain.Secret {
			figure.Bars = append(figure.Bars, Bar{Label: f.rename(g.Label), Number: g.Number, Max: g.Max, Tone: g.Tone})
		}
	}
	for _, condition := range summary.Conditions {
		figure.Conditions = append(figure.Conditions, f.rename(condition.Label))
	}
	return figure
}

func (f *Filter) fight(e *domain.Encounter) *Fight {
	fight := &Fight{Round: e.Round, Board: visibleBoard(e.Board), Facing: f.system.Info().Facing}
	fight.Exploring = e.Phase != domain.Fighting
	var round domain.FightView
	if !fight.Exploring {
		round = f.roundOf(e)
		round.Intents = f.withUnfinishedAttacks(slices.Clone(round.Intents))
	}
	var inSight []domain.ID
	for _, id := range turnOrder(e, round) {
		if s := f.sightingsIn(e)[id]; s.seen {
			inSight = append(inSight, id)
			fight.Pieces = append(fight.Pieces, f.piece(*e.Token(id), s, round))
		}
	}
	fight.Arrows = f.arrows(e, round, inSight)
	return fight
}

// roundOf describes the fight that is on.
func (f *Filter) roundOf(fight *domain.Encounter) domain.FightView {
	if f.round == nil {
		f.round = new(f.system.Fight(f.world, fight))
	}
	return *f.round
}

func (f *Filter) piece(token domain.Token, s sighting, round domain.FightView) Piece {
	c := f.world.Character(token.Who)
	summary := f.system.Summary(f.world, c)
	piece := Piece{
		Figure: f.figureOf(c, summary, s, token.Side),
		Cell:   token.Cell,
		Size:   token.Size,
		Facing: token.Facing,
		Acting: token.Who == round.Turn,
		Status: round.StatusOf(token.Who, summary),
	}
	if !s.revealed {
		piece.Status = visibleStatus(piece.Status)
		return piece
	}
	for _, condition := range summary.Conditions {
		label := condition.Label
		if !condition.Short.IsZero() {
			label = condition.Short
		}
		piece.Marks = append(piece.Marks, Mark{Label: f.rename(label), Tone: condition.Tone, Deadly: condition.Deadly})
	}
	// What a foe is in the middle of would give away its declaration.
	if token.Side == domain.Party {
		for _, doing := range round.Tokens[token.Who].Doing {
			piece.Marks = append(piece.Marks, Mark{Label: f.rename(doing)})
		}
	}
	return piece
}

// turnOrder lists each combatant once: by their first turns, and then those with none.
func turnOrder(e *domain.Encounter, round domain.FightView) []domain.ID {
	var order []domain.ID
	for _, slot := range round.Track {
		for _, entry := range slot.Entries {
			order = appendNew(order, entry.Who)
		}
	}
	for _, token := range e.Tokens {
		order = appendNew(order, token.Who)
	}
	return order
}

func visibleBoard(b domain.Board) domain.Board {
	fogged := map[grid.Cell]bool{}
	for _, cell := range b.Fog {
		fogged[cell] = true
	}
	return domain.Board{
		Shown:    b.Shown,
		Hexes:    b.Hexes,
		Width:    b.Width,
		Height:   b.Height,
		Blocked:  slices.DeleteFunc(slices.Clone(b.Blocked), func(c grid.Cell) bool { return fogged[c] }),
		Fog:      slices.Clone(b.Fog),
		Backdrop: b.Backdrop,
	}
}
