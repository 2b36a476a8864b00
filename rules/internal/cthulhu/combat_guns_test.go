package cthulhu

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// giveWeapon gives p a catalogue weapon, and returns it for changing.
func giveWeapon(t testing.TB, p person, id string) *ownedWeapon {
	t.Helper()
	entry, ok := p.rules.Weapons.Find(id)
	if !ok {
		t.Fatalf("there is no weapon %s", id)
	}
	p.addWeapon(entry)
	return &p.Weapons[len(p.Weapons)-1]
}

func TestAnEarlyShotWarnsOnlyIfItGivesUpABurst(t *testing.T) {
	onePoint := msg("points.cost", 1)
	warned := text.Dots(onePoint, msg("points.no-burst-after"))
	tests := []struct {
		name   string
		other  string
		loaded int
		jammed int
		spent  int
		want   text.Msg
	}{
		{name: "an automatic", other: "thompson", loaded: 2, want: warned},
		{name: "no automatic", other: "carbine-30", loaded: 6, want: onePoint},
		{name: "one bullet", other: "thompson", loaded: 1, want: onePoint},
		{name: "a jam", other: "thompson", loaded: 20, jammed: 1, want: onePoint},
		{name: "too few points", other: "thompson", loaded: 20, spent: 1, want: onePoint},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			w, people := newTestFight(stylePoints, tokenAt(domain.Party, 0, 0, 1), tokenAt(domain.Foes, 5, 0, 1))
			p := people[0]
			giveWeapon(t, p, "revolver-38")
			other := giveWeapon(t, p, test.other)
			other.Loaded = test.loaded
			other.Jammed = test.jammed
			readFight(w, w.Fight()).state(p).Spent = test.spent

			turn := System{}.Turn(w, w.Fight(), p.ID)
			isShot := func(action *domain.Action) bool { return action.Attack }
			revolverShot := rulekit.Find(turn.Actions, isShot)
			if diff := cmp.Diff(test.want, revolverShot.Cost); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestTheQuestionOfRangeIsTitledWithItsAttack(t *testing.T) {
	d := sampleDesk(t, text.English)
	w := d.World()
	warehouse := w.Encounters()[1]
	shooter := readPerson(w, w.Players()[0])
	target := w.Character(warehouse.Tokens[len(warehouse.Tokens)-1].Who)
	shot := verbAttack.For(shooter, attackArgs{Weapon: shooter.Weapons[0].Key, Target: target.ID})
	commands := []domain.Command{
		{Verb: domain.EditEncounter, Target: warehouse.ID, Item: domain.EncounterMap, Value: domain.Off},
		{Verb: domain.StartFight, Target: warehouse.ID},
		shot,
	}
	for _, command := range commands {
		if _, err := d.Do(command); err != nil {
			t.Fatal(command.Verb, err)
		}
	}
	ask := d.Opens()[0].Rows[0].Question.Heading()
	if ask.Rule != ruleRange {
		t.Fatalf("the question is about %s", ask.Rule)
	}
	if diff := cmp.Diff(msg("attacks", shooter.Title(), target.Title()), ask.Title); diff != "" {
		t.Error(diff)
	}
}
