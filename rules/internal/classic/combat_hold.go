package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// holdStages names the stages of a wrestling hold, from 0 to pinned.
var holdStages = []string{"free", "grabbed", "down", "pinned"}

const pinned = 3

func holdLabel(stage int) text.Msg { return msg("hold." + holdStages[stage]) }

// grabbersOf lists those who have grabbed someone, and can still hold on.
func (f *fight) grabbersOf(who domain.ID) []person {
	var grabbers []person
	for i := range f.Combatants {
		c := &f.Combatants[i]
		if c.Grabbed == who && f.person(c.Who).canAct() {
			grabbers = append(grabbers, f.person(c.Who))
		}
	}
	return grabbers
}

// grabbedIn points at the one who was grabbed in the wrestling that who is part of.
// That may be who itself. It is nil if who is not wrestling.
func (f *fight) grabbedIn(who domain.ID) *combatant {
	grabbed := f.combatant(who)
	if grabbed.Grabbed != "" {
		grabbed = f.combatant(grabbed.Grabbed)
	}
	if grabbed == nil || len(f.grabbersOf(grabbed.Who)) == 0 || f.person(grabbed.Who).isGone() {
		return nil
	}
	return grabbed
}

func (f *fight) isWrestling(who domain.ID) bool { return f.grabbedIn(who) != nil }

// holdOn returns the stage at which a wrestler is held. It is below 0 for one who is winning.
func (f *fight) holdOn(who domain.ID) int {
	grabbed := f.grabbedIn(who)
	if grabbed.Who == who {
		return grabbed.Hold
	}
	return -grabbed.Hold
}

// releaseHolds ends any hold by or on someone.
func (f *fight) releaseHolds(who domain.ID) {
	for i := range f.Combatants {
		c := &f.Combatants[i]
		if c.Who != who && c.Grabbed != who {
			continue
		}
		if c.Grabbed != "" {
			f.leaveSharedSquare(c.Who)
		}
		c.Grabbed = ""
		c.Hold = 0
	}
}

// releaseBrokenHolds frees whoever can no longer hold on, or has nobody to hold.
// It runs after every command, and so copies the fight only if a hold has broken.
func (g *game) releaseBrokenHolds() {
	isGrabbing := func(c combatant) bool { return c.Grabbed != "" }
	before := g.book.viewFight(g.Before, g.Before.Fight())
	if before == nil || !slices.ContainsFunc(before.Combatants, isGrabbing) {
		return
	}

	w := g.World()
	now := g.book.viewFight(w, w.Fight())
	for _, c := range now.Combatants {
		if !isGrabbing(c) {
			continue
		}
		if now.person(c.Who).canAct() && now.isWrestling(c.Who) {
			continue
		}
		f := g.fight()
		f.releaseHolds(c.Who)
		if len(f.grabbersOf(c.Grabbed)) == 0 {
			f.combatant(c.Grabbed).Hold = 0
		}
	}
}

// enterSquareOf puts p in a foe's square, unless p is too large to get between the walls.
func (f *fight) enterSquareOf(p, foe person) {
	if !f.Board.Shown {
		return
	}
	moved := *f.Token(p.ID)
	from, to := f.Board.Nearest(moved, *f.Token(foe.ID))
	moved.Cell.X += to.X - from.X
	moved.Cell.Y += to.Y - from.Y
	for _, cell := range f.Board.Covered(moved) {
		if !f.Board.Open(cell) {
			return
		}
	}
	*f.Token(p.ID) = moved
}

// leaveSharedSquare moves a wrestler to a free square: the one behind, if it can.
func (f *fight) leaveSharedSquare(who domain.ID) {
	token := f.Token(who)
	if token == nil || f.Fits(*token, token.Cell) {
		return
	}
	behind := ahead(token.Cell, token.Facing+facings/2, 1)
	fits := func(c grid.Cell) bool { return f.Fits(*token, c) }
	if cell, ok := grid.Nearest(behind, f.Board.Width, f.Board.Height, fits); ok {
		token.Cell = cell
	}
}
