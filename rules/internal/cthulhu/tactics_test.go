package cthulhu

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulestest"
)

var styles = []combatID{combatOneAction, combatPoints}

func arenaIn(id combatID) rulestest.Arena {
	return rulestest.Arena{System: System{}, Options: map[string]string{optionCombat.ID: string(id)}}
}

func TestTactics(t *testing.T) {
	for _, id := range styles {
		t.Run(string(id), arenaIn(id).Test)
	}
}

func BenchmarkForecast(b *testing.B) {
	for _, id := range styles {
		b.Run(string(id), arenaIn(id).Benchmark)
	}
}

// The quay has what the arena lacks: guns that empty and jam, and crates to walk round.
func TestTheQuayIsAlwaysFoughtOut(t *testing.T) {
	w := sampleDesk(t, text.English).World()
	f, err := desk.Plan{
		System:    System{},
		World:     w,
		Encounter: w.Encounters()[0].ID,
		Runs:      300,
		Seed:      1,
	}.Run(
		t.Context(),
	)
	if err != nil || f.Rounds[desk.MostRounds] > 0 {
		t.Errorf("%d fights did not end (%v)", f.Rounds[desk.MostRounds], err)
	}
}

// brawl is a running fight among average people with 40 HP, who act in the order
// of their tokens. Their ids are their indexes.
func brawl(id combatID, tokens ...domain.Token) (*domain.World, []person) {
	state := &fight{Style: id, Fighters: map[domain.ID]*fighter{}}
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
		s.Stats = map[stat]int{statSTR: 10, statCON: 70, statSIZ: 10, statDEX: 10}
		c := &domain.Character{ID: domain.ID(strconv.Itoa(i)), Order: i, Sheet: s}
		tokens[i].Who, edits.Characters[c.ID], state.Fighters[c.ID] = c.ID, c, &fighter{}
		people = append(people, openBook(edits.Campaign).person(c))
	}
	return new(domain.World).With(edits), people
}

func tokenAt(side domain.Side, x, y, size int) domain.Token {
	return domain.Token{Side: side, Cell: grid.Cell{X: x, Y: y}, Size: size}
}

func (p person) give(id string) string {
	w, _ := p.book.Weapons.Find(id)
	return p.equip(w).Key
}

// A forecast fails if the rules refuse a tactic, or if a round does not end.
func TestTacticsGoOnFromAnyState(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		var tokens []domain.Token
		for n := range 4 {
			tokens = append(
				tokens,
				tokenAt([]domain.Side{domain.Party, domain.Foes}[n%2], 2+3*n, 2+random.IntN(4), 1+random.IntN(3)),
			)
		}
		w, people := brawl(styles[seed%2], tokens...)
		e := w.Fight()
		e.Board.Shown = random.IntN(3) > 0
		for i, p := range people {
			p.Damage = 30
			a := p.equip(p.book.Weapons[random.IntN(len(p.book.Weapons))])
			*a.counter([]string{partLoaded, partJammed, partDropped, partBroken, partDurability}[random.IntN(5)]) = random.IntN(
				2,
			)
			if states := []conditionID{prone, stunned, held, taunted, hurtArm}; random.IntN(3) > 0 {
				p.afflict(
					condition{ID: states[random.IntN(len(states))], By: people[(i+1+random.IntN(3))%4].ID, Rounds: 3},
				)
			}
			state := readCombat(w, e).state(p)
			state.Spent, state.Moved, state.Acted, state.FullMove = random.IntN(
				5,
			), random.IntN(
				10,
			), random.IntN(
				3,
			) == 0, random.IntN(
				4,
			) == 0
		}
		if _, err := (desk.Plan{System: System{}, World: w, Encounter: e.ID, Runs: 1, Seed: seed}).Run(
			t.Context(),
		); err != nil {
			t.Errorf("seed %d: %+v", seed, text.Cause(err))
		}
	}
}

func TestOnlyThoseAtHandArePatients(t *testing.T) {
	w, people := brawl(
		combatOneAction,
		tokenAt(domain.Party, 0, 0, 1),
		tokenAt(domain.Foes, 1, 0, 1),
		tokenAt(domain.Foes, 2, 0, 1),
		tokenAt(domain.Foes, 3, 0, 1),
	)
	for _, p := range people[1:] {
		p.Damage = 1
	}
	w.Fight().Tokens = w.Fight().Tokens[:2]
	people[2].Present = true
	actions := System{}.Card(w, people[0].Character).Actions
	if got := actions[len(actions)-1].Targets; len(got) != 2 || got[0].Who != people[1].ID ||
		got[1].Who != people[2].ID {
		t.Errorf("the patients are %+v", got)
	}
}

// Fist 50% with Martial Arts 20% meets Dodge 40%. Rolls of 21–50 do 1D3, 6–20 do
// 2D3, and 1–5 are criticals: with one action those double the 2D3, and with
// action points they do the full 6 and take 20 off the dodge.
func TestTheOddsOfAPunch(t *testing.T) {
	const plain = 0.30*0.6*2 + 0.15*0.6*4
	for id, want := range map[combatID]desk.Odds{
		combatOneAction: {Lands: 0.5 * 0.6, Damage: plain + 0.05*0.6*8},
		combatPoints:    {Lands: 0.45*0.6 + 0.05*0.8, Damage: plain + 0.05*0.8*6},
	} {
		w, people := brawl(id, tokenAt(domain.Party, 0, 0, 1), tokenAt(domain.Foes, 1, 0, 1))
		p, foe := people[0], people[1]
		p.setSkill(p.knownSkill(skillMartialArts), 20)
		foe.setSkill(foe.knownSkill(skillDodge), 40)
		foe.Beast = true
		got, err := desk.Weigh(t.Context(), System{}, w, p.aimed(verbAttack, skillFist, foe))
		if err != nil || math.Abs(got.Lands-want.Lands) > 1e-9 || math.Abs(got.Damage-want.Damage) > 1e-9 ||
			got.Drops != 0 {
			t.Errorf("%s: the odds are %+v (%v), want %+v", id, got, err, want)
		}
	}
}

func TestLargeTokens(t *testing.T) {
	for _, id := range styles {
		// The first covers (0,0) to (1,1), and the second (2,1) to (4,3).
		w, people := brawl(id, tokenAt(domain.Party, 0, 0, 2), tokenAt(domain.Foes, 3, 2, 3))
		e := w.Fight()
		e.Board.Blocked = []grid.Cell{{X: 1, Y: 4}}
		if c := (System{}).Tactic(w, e); c.Verb != verbAttack {
			t.Errorf("%s: edge to edge, the tactic is %s", id, c.Verb)
		}
		turn := System{}.Turn(w, e, people[0].ID)
		if len(turn.Threat) != 9 || len(turn.Reach) != 2 || turn.Reach[grid.Cell{Y: 1}] != 1 ||
			turn.Reach[grid.Cell{Y: 2}] != 2 {
			t.Errorf("%s: it threatens %v and reaches %v", id, turn.Threat, turn.Reach)
		}
	}
}

func TestATackleRunsAtAnyEdgeOfALargeToken(t *testing.T) {
	// The foe covers (3,4) to (4,5), and its lower half would be driven into the wall.
	w, people := brawl(combatPoints, tokenAt(domain.Party, 0, 5, 1), tokenAt(domain.Foes, 3, 4, 2))
	w.Fight().Board.Blocked = []grid.Cell{{X: 6, Y: 5}}
	f := readCombat(w, w.Fight())
	b := blow{attacker: people[0], target: people[1], mode: modeTackle}
	if run, bar := f.runTo(b); bar != nil || run.squares != 2 {
		t.Errorf("the run-up is %+v, barred by %v", run, bar)
	}
	got := f.shoveOf(b, 2)
	want := (shove{squares: 1, to: grid.Cell{X: 4, Y: 4}, wall: true})
	if got != want {
		t.Errorf("the knockback is %+v, want %+v", got, want)
	}
}

func TestAnEncounterPicksItsOwnStyleUntilItBegins(t *testing.T) {
	d := sampleDesk(t, text.English)
	id := d.World().Encounters()[1].ID
	pips := func(commands ...domain.Command) bool {
		for _, c := range commands {
			if _, err := d.Do(c); err != nil {
				t.Fatal(c.Verb, err)
			}
		}
		return len(System{}.Fight(d.World(), d.World().Fight()).Tokens) > 0
	}
	pick := func(style combatID) domain.Command {
		return domain.Command{Verb: domain.EditEncounter, Target: id, Item: optionCombat.ID, Value: string(style)}
	}
	start := domain.Command{Verb: domain.StartFight, Target: id}
	end := domain.Command{Verb: domain.EndFight, Target: id}
	campaign := domain.Command{Verb: domain.SetOption, Item: optionCombat.ID, Value: string(combatPoints)}
	if pips(start) || pips(campaign) {
		t.Error("a fight that began with one action has points")
	}
	if !pips(end, start) {
		t.Error("the next fight does not follow the campaign")
	}
	if pips(end, pick(combatOneAction), start) {
		t.Error("the encounter's one action yields to the campaign's points")
	}
	campaign.Value = string(combatOneAction)
	if !pips(end, campaign, pick(combatPoints), start) {
		t.Error("the encounter's points yield to the campaign's one action")
	}
}

func BenchmarkATurnAmongSixty(b *testing.B) {
	for _, id := range styles {
		var tokens []domain.Token
		for n := range 30 {
			tokens = append(tokens, tokenAt(domain.Party, n%10, n/10*3, 1), tokenAt(domain.Foes, 15+n%10, n/10*3, 1))
		}
		w, people := brawl(id, tokens...)
		people[0].give("revolver-38")
		b.Run(string(id), func(b *testing.B) {
			for b.Loop() {
				System{}.Turn(w, w.Fight(), people[0].ID)
			}
		})
	}
}
