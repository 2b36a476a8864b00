package runequest

import (
	"slices"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/rules/internal/rulekit"
)

// giveLanceAndMount seats one of a duel's fighters on a creature of a template, and has the
// program roll its dice.
func (d *duel) giveLanceAndMount(rider domain.ID, templateID string) {
	d.t.Helper()
	mount := d.do(rulekit.CreateCommand(templateID).WithInput(domain.InputName, templateID))
	d.doToToken(mount, domain.Command{Verb: domain.AddTokens})
	d.do(domain.Command{Verb: verbAddWeapon.ID(), Who: []domain.ID{rider}, Value: "lance"})
	d.do(domain.Command{Verb: verbMount.ID(), Who: []domain.ID{rider}, Target: mount})
	d.do(domain.Command{
		Verb:  domain.EditCharacter,
		Who:   []domain.ID{rider},
		Item:  domain.CharacterDice,
		Value: string(domain.InProgram),
	})
}

func TestRidersStayOnTheirMountsAndNobodyElseOverlaps(t *testing.T) {
	const steps = 60
	d := newDuel(t)
	d.giveLanceAndMount(d.striker, "war-horse")
	d.giveLanceAndMount(d.dodger, "horse")
	d.start(grid.Cell{X: 1, Y: 1}, grid.Cell{X: 13, Y: 1})
	for range steps {
		c := System{}.Tactic(d.World(), d.World().Fight())
		d.do(c)
		checkPlaces(t, readFight(d.World(), d.World().Fight()))
	}
	if round := d.World().Fight().Round; round < 5 {
		t.Errorf("the fight has stalled in round %d", round)
	}
}

func TestAMountedLancerIsForecastToBeatAPikeman(t *testing.T) {
	d := newDuel(t)
	d.giveLanceAndMount(d.striker, "war-horse")
	d.do(domain.Command{Verb: verbAddWeapon.ID(), Who: []domain.ID{d.dodger}, Value: "pike"})
	plan := desk.Plan{System: System{}, World: d.World(), Encounter: d.encounter, Runs: 200, Seed: 1}
	forecast, err := plan.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if forecast.Wins <= forecast.Runs/2 || forecast.Draws > forecast.Runs/5 {
		t.Errorf("he won %d and drew %d of %d", forecast.Wins, forecast.Draws, forecast.Runs)
	}
}

func checkPlaces(t *testing.T, f fight) {
	t.Helper()
	for _, p := range f.combatants() {
		if mount, ok := f.mountOf(p); ok && f.cell(p) != f.cell(mount) {
			t.Fatalf("%s is at %v, and the mount at %v", p.Name, f.cell(p), f.cell(mount))
		}
		if !f.fits(p, f.cell(p)) {
			t.Fatalf("%s has no room at %v", p.Name, f.cell(p))
		}
	}
}

func TestAHorseAddedToAnEncounterJoinsItsRidersSideAndStays(t *testing.T) {
	d := newDuel(t)
	add := rulekit.CreateCommand(horseID)
	add.Target = d.encounter
	horse := d.do(add)

	offers := mountActions(d.World(), readPerson(d.World(), d.World().Character(d.striker)))
	isHorse := func(target domain.Target) bool { return target.Who == horse }
	if len(offers) != 1 || !slices.ContainsFunc(offers[0].Targets, isHorse) {
		t.Fatalf("the horse is not offered before the fight: %+v", offers)
	}
	d.do(domain.Command{Verb: verbMount.ID(), Who: []domain.ID{d.striker}, Target: horse})

	token := d.World().Encounter(d.encounter).Token(horse)
	if token.Side != domain.Party || token.Audience != domain.Everyone {
		t.Errorf("the horse is on side %q and known to %q", token.Side, token.Audience)
	}
	if d.World().Character(horse).Encounter != "" {
		t.Error("the horse would be cleared away with the encounter")
	}
}
