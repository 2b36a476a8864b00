package runequest

import (
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// duel is a prepared fight between two adventurers with 10 in everything, in soft
// leather: 1 AP and 3 ENC. One has a light mace at 50%, and the other dodges at 50%.
type duel struct {
	*desk.Desk
	t               testing.TB
	encounter       domain.ID
	striker, dodger domain.ID
}

func newDuel(t *testing.T) *duel {
	t.Helper()
	d := &duel{Desk: sampleDesk(t), t: t}
	d.striker = d.addAdventurer("Striker", "1h-mace-attack 50", "light-mace")
	d.dodger = d.addAdventurer("Dodger", "dodge 53")
	d.encounter = d.do(domain.Command{Verb: domain.CreateEncounter, Value: "duel"})
	for _, token := range d.World().Encounter(d.encounter).Tokens {
		if token.Who != d.striker && token.Who != d.dodger {
			d.doToToken(token.Who, domain.Command{Verb: domain.RemoveToken})
		}
	}
	d.doToToken(d.dodger, domain.Command{Verb: domain.EditToken, Item: domain.TokenSide, Value: string(domain.Foes)})
	return d
}

func (d *duel) addAdventurer(name, skills string, weapons ...string) domain.ID {
	player := samplePlayer{rulekit.SamplePlayer{Lang: text.English, Do: d.do}}
	return player.create(sampleAdventurer{
		name:    name,
		profile: map[string]string{"age": "20"},
		stats:   []int{10, 10, 10, 10, 10, 10, 10},
		skills:  skills,
		weapons: weapons,
		armour:  "soft-leather",
		helm:    "soft-leather",
	})
}

// do carries out a command, and returns the first record that it made, if any.
func (d *duel) do(c domain.Command) domain.ID {
	d.t.Helper()
	result, err := d.Do(c)
	if err != nil {
		d.t.Fatalf("%s: %v", c.Verb, err)
	}
	if len(result.Made) == 0 {
		return ""
	}
	return result.Made[0]
}

func (d *duel) doToToken(who domain.ID, c domain.Command) {
	d.t.Helper()
	c.Target = d.encounter
	c.Who = []domain.ID{who}
	d.do(c)
}

// start begins the fight, with the dodger facing left.
func (d *duel) start(striker, dodger grid.Cell) {
	d.t.Helper()
	const facingLeft = 3
	d.doToToken(d.striker, domain.Command{Verb: domain.MoveToken, Cells: []grid.Cell{striker}})
	d.doToToken(d.dodger, domain.Command{Verb: domain.MoveToken, Cells: []grid.Cell{dodger}})
	d.do(domain.Command{Verb: domain.StartFight, Target: d.encounter})
	d.doToToken(d.dodger, domain.Command{Verb: domain.TurnToken, Number: facingLeft})
}

func (d *duel) turn(who domain.ID) domain.TurnView {
	return System{}.Turn(d.World(), d.World().Fight(), who)
}

func (d *duel) whoseTurn() domain.ID { return System{}.Fight(d.World(), d.World().Fight()).Turn }
