// Package players is the second window, for a television or a projector. It is
// drawn from a View, which is built without whatever the players may not know,
// so no mistake in the drawing can give a secret away.
package players

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// View is everything that the players may see.
type View struct {
	Title   string
	Party   []Figure
	Roll    *Roll
	Handout *domain.Handout
	Fight   *Fight
}

// Figure is a character as the players know it.
type Figure struct {
	Name     text.Msg
	Portrait string
	Side     domain.Side
	Out      bool
	// Gauges and Conditions are empty for a foe that has not been revealed.
	Gauges     []Gauge
	Conditions []text.Msg
}

// Gauge is a pool's bare numbers.
type Gauge struct {
	Label       text.Msg
	Number, Max int
	Tone        domain.Tone
}

// Roll is the last roll that was made in the open.
type Roll struct {
	// Head is the journal's line, or only the roller's name if the line names
	// someone whom the players do not know.
	Head text.Msg
	domain.Rolled
}

// Fight is the fight that is on.
type Fight struct {
	Round int
	// Board has no blocked cell under its fog.
	Board domain.Board
	// Pieces are in the order of their turns.
	Pieces []Piece
}

// Piece is a combatant in sight.
type Piece struct {
	Figure
	Cell         grid.Cell
	Size, Facing int
	Acting       bool
}

// Build makes the view from a world and its latest lines, newest first.
func Build(system domain.System, w *domain.World, lines []domain.Line) View {
	view := View{
		Title:   w.Campaign.Scenario.Title,
		Handout: w.Campaign.Handout(w.Campaign.Showing),
		Roll:    lastRoll(w, lines),
	}
	for _, id := range w.Party() {
		view.Party = append(view.Party, known(system, w, w.Character(id), domain.Party))
	}
	if e := w.Fight(); e != nil {
		view.Fight = fight(system, w, e)
	}
	return view
}

func known(system domain.System, w *domain.World, c *domain.Character, side domain.Side) Figure {
	summary := system.Summary(w, c)
	figure := Figure{Name: c.Title(), Portrait: c.Portrait, Side: side, Out: summary.Out}
	for _, g := range summary.Gauges {
		figure.Gauges = append(figure.Gauges, Gauge{g.Label, g.Number, g.Max, g.Tone})
	}
	for _, condition := range summary.Conditions {
		figure.Conditions = append(figure.Conditions, condition.Label)
	}
	return figure
}

func inSight(e *domain.Encounter, t domain.Token) bool {
	unfogged := func(c grid.Cell) bool { return !slices.Contains(e.Board.Fog, c) }
	return !t.Waiting && t.Audience != domain.Secret &&
		(t.Side == domain.Party || !e.Board.Shown || slices.ContainsFunc(e.Board.Covered(t), unfogged))
}

func fight(system domain.System, w *domain.World, e *domain.Encounter) *Fight {
	f := &Fight{Round: e.Round, Board: e.Board}
	f.Board.Blocked = slices.DeleteFunc(slices.Clone(e.Board.Blocked), func(c grid.Cell) bool {
		return slices.Contains(e.Board.Fog, c)
	})
	round := system.Fight(w, e)
	var order []domain.ID
	for _, slot := range round.Track {
		for _, entry := range slot.Entries {
			order = append(order, entry.Who)
		}
	}
	// Strangers are numbered among those in sight, so that no gap hints at more.
	pieces := map[domain.ID]Piece{}
	strangers := map[domain.Side]int{}
	for _, t := range e.Tokens {
		if !inSight(e, t) {
			continue
		}
		figure := known(system, w, w.Character(t.Who), t.Side)
		if t.Audience != domain.Everyone {
			strangers[t.Side]++
			figure = Figure{Name: alias(t, strangers[t.Side]), Side: t.Side, Out: figure.Out}
		}
		order = append(order, t.Who)
		pieces[t.Who] = Piece{figure, t.Cell, t.Size, t.Facing, t.Who == round.Turn}
	}
	for _, id := range order {
		if piece, ok := pieces[id]; ok {
			f.Pieces = append(f.Pieces, piece)
			delete(pieces, id)
		}
	}
	return f
}

func alias(t domain.Token, number int) text.Msg {
	switch {
	case t.Alias != "":
		return text.Of(t.Alias)
	case t.Side == domain.Party:
		return text.M("gui.unknown-ally", number)
	}
	return text.M("gui.unknown-foe", number)
}

// lastRoll is the latest open roll of this session by a player, or by nobody in
// particular. A foe's roll would give its chance away.
func lastRoll(w *domain.World, lines []domain.Line) *Roll {
	for _, line := range lines {
		who := w.Character(line.Who)
		if other := line.Opposed; other != nil && (who == nil || who.Role != domain.PlayerCharacter) {
			who = w.Character(other.Who)
			line.Who = other.Who
			line.Rolled = &other.Rolled
		}
		open := line.Audience == domain.Everyone || line.Revealed
		if line.Rolled == nil || !open || !line.Stands() || line.Session != w.Campaign.Session.Number ||
			line.Who != "" && (who == nil || who.Role != domain.PlayerCharacter) {
			continue
		}
		roll := &Roll{Head: line.Head, Rolled: *line.Rolled}
		if who != nil && namesStranger(w, line.Head) {
			// What it took to hit would give the stranger's armour away.
			roll.Head = who.Title()
			roll.Target = nil
		}
		return roll
	}
	return nil
}

// namesStranger reports whether m holds the name of a character of the GM's
// whom no running fight has revealed.
func namesStranger(w *domain.World, m text.Msg) bool {
	said := map[string]bool{}
	var gather func(text.Msg)
	gather = func(m text.Msg) {
		said[m.Text] = true
		for _, arg := range m.Args {
			gather(arg)
		}
	}
	gather(m)
	e := w.Fight()
	return len(w.Characters(func(c *domain.Character) bool {
		revealed := e != nil && e.Token(c.ID) != nil && e.Token(c.ID).Audience == domain.Everyone
		return c.Role != domain.PlayerCharacter && c.Name != "" && said[c.Name] && !revealed
	})) > 0
}
