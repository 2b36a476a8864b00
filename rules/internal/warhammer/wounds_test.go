package warhammer

import (
	"reflect"
	"testing"

	"takuban/domain"
	"takuban/domain/text"
)

// refusingTable answers every choice with no, and keeps the last one.
type refusingTable struct {
	domain.Table
	asked domain.Choice
}

func (t *refusingTable) Choose(choice domain.Choice) string {
	t.asked = choice
	return domain.Off
}

func TestTheOfferOfFateSaysWhatIsAtStake(t *testing.T) {
	w, _ := duel(domain.Board{}, domain.Token{}, domain.Token{})
	table := &refusingTable{}
	g := newGame(domain.NewStep(domain.StepConfig{Before: w}, table))
	orc := g.Person(orcID)
	orc.Pools[keyFate] = 1

	wound := criticalWound{at: body, row: rowAt(g.rules.Body, 58)}

	avoided := g.offerFateToAvoid(orc, 9, []criticalWound{wound})

	if avoided || orc.Pools[keyFate] != 1 {
		t.Errorf("Fate was spent, though the answer was no")
	}
	want := text.Join(" ", wound.describe(), msg("ask.evade-loss", 9, 7))
	if !reflect.DeepEqual(table.asked.Note, want) {
		t.Errorf("the note is %v, want %v", table.asked.Note, want)
	}
}

func TestGivingUpArmourIsMarkedAsSpending(t *testing.T) {
	w, _ := duel(domain.Board{}, domain.Token{}, domain.Token{})
	table := &refusingTable{}
	g := newGame(domain.NewStep(domain.StepConfig{Before: w}, table))
	p := g.Person(orcID)
	p.Role = domain.PlayerCharacter
	p.Armour = g.rules.Armour
	head := locationAt(1)

	g.askToDeflect(p, head)

	if len(table.asked.Options) != 2 || !table.asked.Options[1].Spends {
		t.Errorf("Enter would give up a point of armour: %+v", table.asked.Options)
	}
}
