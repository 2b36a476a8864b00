package classic

import (
	"takuban/domain"
	"takuban/domain/grid"
)

// noteWhereItLies records that something of its owner's has fallen where someone stands.
func (f *fight) noteWhereItLies(owner person, fallen *item, at person) {
	if !f.Board.Shown {
		return
	}
	c := f.combatant(owner.ID)
	if c.Lying == nil {
		c.Lying = map[string]grid.Cell{}
	}
	c.Lying[fallen.Key] = f.Token(at.ID).Cell
}

// cannotPickUp says that something lies further off than the next square, or is nil. The
// fight is nil unless p is in one.
func (f *fight) cannotPickUp(p person, i *item) *domain.Refusal {
	if f == nil || !f.Board.Shown || !i.Dropped {
		return nil
	}
	cell, isKnown := f.combatant(p.ID).Lying[i.Key]
	distance := f.Board.Apart(*f.Token(p.ID), domain.Token{Cell: cell})
	if !isKnown || distance <= 1 {
		return nil
	}
	return refuse(ruleWrestling, "refusal.lies-away", i.Name, distance*feetPerSquare)
}
