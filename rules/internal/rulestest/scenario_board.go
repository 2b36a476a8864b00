package rulestest

import (
	"regexp"
	"strconv"

	"takuban/domain"
	"takuban/domain/grid"
)

var nameAndCell = regexp.MustCompile(`^(?:(.*) )?(\d+) (\d+)$`)

// readPlace splits "Mio 2 3". Either the name or the cell may be missing.
func readPlace(item string) (name string, cells []grid.Cell) {
	m := nameAndCell.FindStringSubmatch(item)
	if m == nil {
		return item, nil
	}
	x, _ := strconv.Atoi(m[2]) // the pattern took only digits
	y, _ := strconv.Atoi(m[3])
	return m[1], []grid.Cell{{X: x, Y: y}}
}

// boardWidth leaves room for long shots, and keeps the cells where the desk
// first puts tokens away from the corner that scenarios use.
const boardWidth = "100"

func (r *runner) startFight(rest string) {
	_, list := splitNames(rest)
	made, _ := r.do(domain.Command{Verb: domain.CreateEncounter, Value: "The fight"})
	e := made.Made[0]
	for _, token := range r.world().Encounter(e).Tokens {
		r.do(domain.Command{Verb: domain.RemoveToken, Target: e, Who: []domain.ID{token.Who}})
	}
	setUp := domain.Command{Verb: domain.EditEncounter, Target: e, Item: domain.EncounterWidth, Value: boardWidth}
	if _, cells := readPlace(items(list)[0]); cells == nil {
		setUp.Item = domain.EncounterMap
		setUp.Value = domain.Off
	}
	r.do(setUp)
	r.addTokens(e, list)
	r.do(domain.Command{Verb: domain.StartFight, Target: e})
}

// explore has the party explore a new, empty map.
func (r *runner) explore(name string) {
	made, _ := r.do(domain.Command{Verb: domain.CreateEncounter, Value: name})
	r.do(domain.Command{Verb: domain.ExploreMap, Target: made.Made[0], Value: domain.On})
}

func (r *runner) addTokens(e domain.ID, list string) {
	for _, item := range items(list) {
		name, cells := readPlace(item)
		c := domain.Command{Verb: domain.AddTokens, Target: e, Who: r.ids([]string{name})}
		r.do(c)
		// Everyone takes one cell, unless the scenario gives a size.
		if r.world().Encounter(e).Token(c.Actor()).Size > 1 {
			r.do(domain.Command{Verb: domain.EditToken, Target: e, Who: c.Who, Item: domain.TokenSize, Value: "1"})
		}
		if cells == nil {
			continue
		}
		// Only someone who waits can be put down freely in a running fight.
		wait := domain.Command{Verb: domain.EditToken, Target: e, Who: c.Who, Item: domain.TokenWaiting}
		running := r.world().Fight() != nil
		if running {
			r.do(wait.With(domain.On))
		}
		r.do(domain.Command{Verb: domain.MoveToken, Target: e, Who: c.Who, Cells: cells})
		if running {
			r.do(wait.With(domain.Off))
		}
	}
}

func (r *runner) join(rest string) {
	_, list := splitNames(rest)
	r.addTokens(r.fight().ID, list)
}

func (r *runner) leave(rest string) {
	_, name := splitNames(rest)
	r.do(domain.Command{Verb: domain.RemoveToken, Target: r.fight().ID, Who: r.ids([]string{name})})
}

func (r *runner) block(rest string) {
	_, list := splitNames(rest)
	c := domain.Command{Verb: domain.PaintCells, Target: r.fight().ID, Value: domain.On}
	for _, item := range items(list) {
		_, cells := readPlace(item)
		c.Cells = append(c.Cells, cells...)
	}
	r.do(c)
}

func (r *runner) move(rest string) {
	names, to := splitNames(rest)
	_, cells := readPlace(to)
	c := domain.Command{Verb: domain.MoveToken, Target: r.fight().ID, Who: r.ids(names), Cells: cells}
	_, shown := r.System.Turn(r.world(), r.fight(), c.Actor()).Reach[cells[0]]
	_, moved := r.do(c)
	if moved != shown && !r.forced {
		r.fail("the move went ahead: %t, but the cell was shown in reach: %t", moved, shown)
	}
}

// face turns someone towards a cell.
func (r *runner) face(rest string) {
	names, to := splitNames(rest)
	_, cells := readPlace(to)
	c := domain.Command{Verb: domain.TurnToken, Target: r.fight().ID, Who: r.ids(names)}
	c.Number = grid.Toward(r.info.Shape, r.fight().Token(c.Actor()).Cell, cells[0])
	r.do(c)
}

func (r *runner) endFight(what string) {
	if what != "fight" {
		r.fail("there is no %s to end", what)
	}
	r.do(domain.Command{Verb: domain.EndFight, Target: r.fight().ID})
}

func (r *runner) resize(rest string) {
	names, size := splitNames(rest)
	r.do(
		domain.Command{
			Verb:   domain.EditToken,
			Target: r.fight().ID,
			Who:    r.ids(names),
			Item:   domain.TokenSize,
			Value:  size,
		},
	)
}
