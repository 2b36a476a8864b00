package cthulhu

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
)

var bothStyles = []styleID{styleOneAction, stylePoints}

// newTestFight returns a running fight among average people with 40 HP, who act in the
// order of their tokens.
func newTestFight(style styleID, tokens ...domain.Token) (*domain.World, []person) {
	state := &fightState{Style: style, Combatants: map[domain.ID]*combatantState{}}
	e := &domain.Encounter{
		ID:     "e",
		Phase:  domain.Fighting,
		Round:  1,
		Tokens: tokens,
		State:  state,
		Board:  domain.Board{Shown: true, Width: 30, Height: 20},
	}
	edits := domain.Edits{
		Campaign:   &domain.Campaign{},
		Characters: map[domain.ID]*domain.Character{},
		Encounters: map[domain.ID]*domain.Encounter{e.ID: e},
	}
	var people []person
	for i := range tokens {
		s := newSheet()
		s.Stats = map[statID]int{statSTR: 10, statCON: 70, statSIZ: 10, statDEX: 10}
		c := &domain.Character{ID: domain.ID(strconv.Itoa(i)), Order: i, Sheet: s}
		tokens[i].Who = c.ID
		edits.Characters[c.ID] = c
		state.Combatants[c.ID] = &combatantState{}
		people = append(people, rulesetOf(edits.Campaign).person(c))
	}
	return new(domain.World).With(edits), people
}

func tokenAt(side domain.Side, x, y, size int) domain.Token {
	return domain.Token{Side: side, Cell: grid.Cell{X: x, Y: y}, Size: size}
}

func TestOnlyThoseAtHandArePatients(t *testing.T) {
	w, people := newTestFight(styleOneAction,
		tokenAt(domain.Party, 0, 0, 1),
		tokenAt(domain.Foes, 1, 0, 1),
		tokenAt(domain.Foes, 2, 0, 1),
		tokenAt(domain.Foes, 3, 0, 1),
	)
	carer, fighting, present, absent := people[0], people[1], people[2], people[3]
	fighting.Damage = 1
	present.Damage = 1
	absent.Damage = 1
	w.Fight().Tokens = w.Fight().Tokens[:2]
	present.Present = true

	actions := System{}.Card(w, carer.Character).Actions
	var got []domain.ID
	for _, target := range actions[len(actions)-1].Targets {
		got = append(got, target.Who)
	}
	if want := []domain.ID{fighting.ID, present.ID}; !slices.Equal(got, want) {
		t.Errorf("the patients are %v, want %v", got, want)
	}
}

// Fist 50% with Martial Arts 20% meets Dodge 40%. Rolls of 21–50 do 1D3, 6–20 do
// 2D3, and 1–5 are criticals: with one action those double the 2D3, and with
// action points they do the full 6 and take 20 off the dodge.
func TestTheOddsOfAPunch(t *testing.T) {
	const withoutCriticals = 0.30*0.6*2 + 0.15*0.6*4
	wantByStyle := map[styleID]desk.Odds{
		styleOneAction: {Lands: 0.5 * 0.6, Damage: withoutCriticals + 0.05*0.6*8},
		stylePoints:    {Lands: 0.45*0.6 + 0.05*0.8, Damage: withoutCriticals + 0.05*0.8*6},
	}
	isClose := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	for style, want := range wantByStyle {
		w, people := newTestFight(style, tokenAt(domain.Party, 0, 0, 1), tokenAt(domain.Foes, 1, 0, 1))
		p, foe := people[0], people[1]
		p.setNumber(skillMartialArts, 20)
		foe.setNumber(skillDodge, 40)
		foe.Beast = true // so that it cannot parry

		punch := verbAttack.For(p, attackArgs{Weapon: skillFist, Target: foe.ID})
		got, err := desk.Weigh(t.Context(), System{}, w, punch)
		if err != nil {
			t.Fatal(err)
		}
		if !isClose(got.Lands, want.Lands) || !isClose(got.Damage, want.Damage) || got.Drops != 0 {
			t.Errorf("%s: the odds are %+v, want %+v", style, got, want)
		}
	}
}

func TestLargeTokensFightEdgeToEdge(t *testing.T) {
	for _, style := range bothStyles {
		// The first covers (0,0) to (1,1), and the second (2,1) to (4,3).
		w, people := newTestFight(style, tokenAt(domain.Party, 0, 0, 2), tokenAt(domain.Foes, 3, 2, 3))
		e := w.Fight()
		e.Board.Blocked = []grid.Cell{{X: 1, Y: 4}}

		tactic := System{}.Tactic(w, e)
		if tactic.Verb != verbAttack.ID() {
			t.Errorf("%s: the tactic is %s, want an attack", style, tactic.Verb)
		}
		turn := System{}.Turn(w, e, people[0].ID)
		if len(turn.Threat) != 9 {
			t.Errorf("%s: it threatens %v, want the foe's 9 squares", style, turn.Threat)
		}
		if want := (map[grid.Cell]int{{Y: 1}: 1, {Y: 2}: 2}); !maps.Equal(turn.Reach, want) {
			t.Errorf("%s: it reaches %v, want %v", style, turn.Reach, want)
		}
	}
}

func TestATackleRunsAtAnyEdgeOfALargeToken(t *testing.T) {
	// The foe covers (3,4) to (4,5), and its lower half would be driven into the wall.
	w, people := newTestFight(stylePoints, tokenAt(domain.Party, 0, 5, 1), tokenAt(domain.Foes, 3, 4, 2))
	w.Fight().Board.Blocked = []grid.Cell{{X: 6, Y: 5}}
	f := readFight(w, w.Fight())
	tackle := attack{attacker: people[0], target: people[1], mode: modeTackle}

	run, refusal := f.measureRunUp(tackle)
	if refusal != nil || run.squares != 2 {
		t.Errorf("the run-up is %+v, with the refusal %v", run, refusal)
	}
	got := f.knockbackOf(tackle, 2)
	want := knockback{squares: 1, to: grid.Cell{X: 4, Y: 4}, hitsWall: true}
	if got != want {
		t.Errorf("the knockback is %+v, want %+v", got, want)
	}
}

func TestAnEncounterPicksItsOwnStyleUntilItBegins(t *testing.T) {
	d := sampleDesk(t, text.English)
	id := d.World().Encounters()[1].ID
	start := domain.Command{Verb: domain.StartFight, Target: id}
	end := domain.Command{Verb: domain.EndFight, Target: id}
	forEncounter := func(style styleID) domain.Command {
		return domain.Command{Verb: domain.EditEncounter, Target: id, Item: optionCombat.ID, Value: string(style)}
	}
	forCampaign := func(style styleID) domain.Command {
		return domain.Command{Verb: domain.SetOption, Item: optionCombat.ID, Value: string(style)}
	}

	steps := []struct {
		name       string
		commands   []domain.Command
		wantPoints bool
	}{
		{"the usual style", []domain.Command{start}, false},
		{"a running fight keeps its style", []domain.Command{forCampaign(stylePoints)}, false},
		{"the next fight follows the campaign", []domain.Command{end, start}, true},
		{"the encounter's one action wins", []domain.Command{end, forEncounter(styleOneAction), start}, false},
		{
			"the encounter's points win",
			[]domain.Command{end, forCampaign(styleOneAction), forEncounter(stylePoints), start},
			true,
		},
	}
	for _, step := range steps {
		for _, command := range step.commands {
			if _, err := d.Do(command); err != nil {
				t.Fatal(command.Verb, err)
			}
		}
		view := System{}.Fight(d.World(), d.World().Fight())
		if showsPoints := len(view.Tokens) > 0; showsPoints != step.wantPoints {
			t.Errorf("%s: points are shown: %t, want %t", step.name, showsPoints, step.wantPoints)
		}
	}
}

func BenchmarkATurnAmongSixty(b *testing.B) {
	for _, style := range bothStyles {
		var tokens []domain.Token
		for n := range 30 {
			x := n % 10
			y := n / 10 * 3
			tokens = append(tokens, tokenAt(domain.Party, x, y, 1), tokenAt(domain.Foes, 15+x, y, 1))
		}
		w, people := newTestFight(style, tokens...)
		p := people[0]
		giveWeapon(b, p, "revolver-38")
		b.Run(string(style), func(b *testing.B) {
			for b.Loop() {
				System{}.Turn(w, w.Fight(), p.ID)
			}
		})
	}
}
