package rulestest

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// Arena is a sample campaign in which fights are forecast.
type Arena struct {
	System domain.System
	// Options are house rules to set first.
	Options map[string]string
	// Declares is the verb, if any, whose attacks are not rolled until later.
	Declares domain.Verb
}

// ring is an arena's desk, with seeded dice.
type ring struct {
	testing.TB
	*desk.Desk
	say      text.Printer
	declares domain.Verb
}

func (a Arena) open(tb testing.TB) ring {
	tb.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	shelf, err := desk.NewShelf(
		desk.Config{Store: &memory{}, Systems: []domain.System{a.System}, Roll: func(sides int) int {
			return random.IntN(sides) + 1
		}},
	)
	if err != nil {
		tb.Fatal(err)
	}
	r := ring{TB: tb, declares: a.Declares, say: shelf.Bundle.In(text.English)}
	r.Desk, err = shelf.Sample(a.System, text.English)
	r.must(err)
	for id, value := range a.Options {
		r.do(domain.Command{Verb: domain.SetOption, Item: id, Value: value})
	}
	return r
}

func (r ring) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(r.say.Explain(err))
	}
}

// do carries out a command with the program's dice and every default.
func (r ring) do(c domain.Command) desk.Result {
	r.Helper()
	c.Dice = domain.InProgram
	result, err := r.Do(c)
	for err == nil && result.Open != nil {
		o := result.Open
		err = o.Problem
		if err == nil {
			result, err = r.Answer(o.ID, o.Rows[slices.IndexFunc(o.Rows, func(row desk.Row) bool {
				return row.Question != nil
			})].Key, "")
		}
	}
	r.must(err)
	return result
}

func (r ring) sample() *domain.Encounter {
	at := slices.IndexFunc(r.World().Encounters(), func(e *domain.Encounter) bool { return e.Name == "sample" })
	if at < 0 {
		r.Fatal("the sample campaign has no encounter named sample")
	}
	return r.World().Encounters()[at]
}

// match prepares a fight between copies of the sample's first foe. The two sides
// stand as each other's image in a half turn of the board.
func (r ring) match(party, foes int, onMap bool) domain.ID {
	sample := r.sample()
	model := sample.Tokens[slices.IndexFunc(sample.Tokens, func(t domain.Token) bool {
		return t.Side == domain.Foes
	})].Who
	id := r.do(domain.Command{Verb: domain.CreateEncounter, Value: "match"}).Made[0]
	on := func(verb domain.Verb, who domain.ID) domain.Command {
		return domain.Command{Verb: verb, Target: id, Who: []domain.ID{who}}
	}
	for _, token := range r.World().Encounter(id).Tokens {
		r.do(on(domain.RemoveToken, token.Who))
	}
	board := r.World().Encounter(id).Board
	for n := range party + foes {
		who := r.do(domain.Command{Verb: domain.DuplicateCharacter, Who: []domain.ID{model}}).Made[0]
		r.do(on(domain.AddTokens, who))
		side := on(domain.EditToken, who)
		move := on(domain.MoveToken, who)
		turn := on(domain.TurnToken, who)
		side.Item = domain.TokenSide
		side.Value = string(domain.Party)
		move.Cells = []grid.Cell{{X: 5, Y: 4 + n}}
		if n >= party {
			side.Value = string(domain.Foes)
			move.Cells[0] = grid.Cell{X: board.Width - 6, Y: board.Height - 5 - (n - party)}
			turn.Number = len(board.Shape().Neighbours(grid.Cell{})) / 2
		}
		r.do(side)
		r.do(move)
		r.do(turn)
	}
	r.do(domain.Command{Verb: domain.EditEncounter, Target: id, Item: domain.EncounterMap, Value: domain.Switch(onMap)})
	return id
}

func (r ring) forecast(encounter domain.ID, runs int, seed uint64) desk.Forecast {
	r.Helper()
	f, err := desk.Plan{
		System:    r.System(),
		World:     r.World(),
		Encounter: encounter,
		Runs:      runs,
		Seed:      seed,
	}.Run(
		r.Context(),
	)
	r.must(err)
	return f
}

// Test holds a system's tactics, forecasts and odds to the contract.
func (a Arena) Test(t *testing.T) {
	for name, onMap := range map[string]bool{"on a map": true, "with no map": false} {
		t.Run("a mirror match is even "+name, func(t *testing.T) {
			r := a.open(t)
			f := r.forecast(r.match(2, 2, onMap), 600, 1)
			decided := float64(f.Runs - f.Draws)
			if errors := (float64(f.Wins) - decided/2) / math.Sqrt(
				decided/4,
			); math.Abs(errors) > 4 ||
				f.Draws > f.Runs/5 {
				t.Errorf(
					"of %d fights the party won %d and drew %d: %.1f standard errors from even",
					f.Runs,
					f.Wins,
					f.Draws,
					errors,
				)
			}
		})
		t.Run("four beat one "+name, func(t *testing.T) {
			r := a.open(t)
			if f := r.forecast(r.match(4, 1, onMap), 200, 1); f.Chance(f.Wins) <= 0.9 {
				t.Errorf("four won %d fights of %d", f.Wins, f.Runs)
			}
		})
	}
	t.Run("a forecast repeats from its seed and changes nothing", func(t *testing.T) {
		r := a.open(t)
		untouched := a.open(t)
		f := r.forecast(r.sample().ID, 100, 7)
		if again := r.forecast(r.sample().ID, 100, 7); !reflect.DeepEqual(f, again) {
			t.Errorf("one seed gave %+v and then %+v", f, again)
		}
		if other := r.forecast(r.sample().ID, 100, 8); reflect.DeepEqual(f, other) || f.Draws > f.Runs/5 {
			t.Errorf("two seeds gave %+v and %+v", f, other)
		}
		for i, c := range r.World().Characters(nil) {
			was := untouched.World().Characters(nil)[i]
			now := r.System().Summary(r.World(), c).Gauges[0]
			before := r.System().Summary(untouched.World(), was).Gauges[0]
			if now.Number != before.Number {
				t.Errorf("the forecast took %s from %d to %d", c.Name, before.Number, now.Number)
			}
		}
	})
	t.Run("odds agree with the dice", func(t *testing.T) { a.open(t).checkOdds() })
}

// firstAttack plays a duel until someone is offered an attack.
func (r ring) firstAttack() domain.Command {
	tactician, _ := r.System().(domain.Tactician)
	r.do(domain.Command{Verb: domain.StartFight, Target: r.match(1, 1, false)})
	for range 20 {
		e := r.World().Fight()
		if who := r.System().Fight(r.World(), e).Turn; who != "" {
			turn := r.System().Turn(r.World(), e, who)
			for _, a := range turn.Actions {
				if a.Attack && a.Primary && a.Barred == nil && a.Command.Verb != r.declares {
					if len(a.Targets) > 0 {
						a.Command.Target = turn.Target
					}
					return a.Command
				}
			}
		}
		r.do(tactician.Tactic(r.World(), e))
	}
	r.Fatal("nobody was offered an attack")
	return domain.Command{}
}

// checkOdds makes an attack many times. What the odds leave out can only add a
// little, so the margin is wider than the dice alone would need.
func (r ring) checkOdds() {
	const throws = 3000
	attack := r.firstAttack()
	odds, err := desk.Weigh(r.Context(), r.System(), r.World(), attack)
	r.must(err)
	gauge := func(w *domain.World) int { return r.System().Summary(w, w.Character(attack.Target)).Gauges[0].Number }
	var hurt, damage, squares float64
	for range throws {
		result, err := r.Try(attack)
		r.must(err)
		loss := float64(gauge(r.World()) - gauge(result.World))
		hurt = hurt + min(loss, 1)/throws
		damage = damage + loss/throws
		squares = squares + loss*loss/throws
	}
	margin := 4*math.Sqrt((squares-damage*damage)/throws) + 0.15*damage
	if math.Abs(odds.Damage-damage) > margin || odds.Lands < hurt-0.04 || odds.Lands >= 1 || odds.Drops > odds.Lands {
		r.Errorf(
			"the odds are %+v, but %d attacks hurt %.2f of the time for %.2f on average",
			odds,
			throws,
			hurt,
			damage,
		)
	}
}

// Benchmark times 1,000 fights of four against four on a map, on all cores,
// and reports the median of five such forecasts.
func (a Arena) Benchmark(b *testing.B) {
	r := a.open(b)
	encounter := r.match(4, 4, true)
	var seconds []float64
	for b.Loop() {
		for range 5 {
			began := time.Now()
			r.forecast(encounter, 1000, 1)
			seconds = append(seconds, time.Since(began).Seconds())
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[len(seconds)/2], "median-s")
}
