package classic

import (
	"testing"

	"takuban/domain"
)

func TestASlotOffersOnlySpellsOfItsListAndLevel(t *testing.T) {
	book := rulebookOf(&domain.Campaign{})
	spells := book.spellsFor(spellSlot{list: clericSpells, level: 2})
	// The rulebook has eight clerical spells at each level.
	if len(spells) != 8 {
		t.Errorf("a cleric has %d spells of the second level", len(spells))
	}
	for _, s := range spells {
		if s.List != clericSpells || s.Level != 2 {
			t.Errorf("%s is offered", s.ID)
		}
	}
}
