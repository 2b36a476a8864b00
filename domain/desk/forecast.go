package desk

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"takuban/domain"
	"takuban/domain/text"
)

const (
	// MostRounds is how many rounds a forecast's fight lasts before it is a draw.
	MostRounds = 50
	maxRuns    = 1_000_000
)

// Plan is a request for a forecast: the same encounter, fought many times.
type Plan struct {
	System    domain.System
	World     *domain.World
	Encounter domain.ID
	// Runs is how many fights to play, from 1 to a million.
	Runs int
	// Seed decides the dice.
	Seed uint64
	// Progress, if set, is told how many fights are done. It is called from
	// several goroutines.
	Progress func(done int)
}

// Forecast is how an encounter went in many fights. Its numbers count fights.
type Forecast struct {
	// Runs is all the fights, and Wins those that the party won. The fights that
	// are neither Wins nor Draws were lost.
	Runs, Wins, Draws int
	// Rounds[n] counts the fights that ended in round n.
	Rounds     [MostRounds + 1]int
	Characters []Risk
}

// Risk is how one combatant fared in a forecast.
type Risk struct {
	Who  domain.ID
	Side domain.Side
	// Falls counts the fights in which it fell, if only for a time, or died.
	// Deaths counts those in which it died.
	Falls, Deaths int
}

// Chance returns a count of fights as a fraction of them all.
func (f Forecast) Chance(count int) float64 { return float64(count) / float64(f.Runs) }

// Margin returns the 95% margin of error of Chance(count). It is half of Wilson's
// interval, which unlike the usual one is not 0 for what never happened.
func (f Forecast) Margin(count int) float64 {
	const z = 1.96
	p := f.Chance(count)
	n := float64(f.Runs)
	return z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
}

// MeanRounds returns how many rounds a fight took on average.
func (f Forecast) MeanRounds() float64 {
	total := 0
	for rounds, count := range f.Rounds {
		total += rounds * count
	}
	return float64(total) / float64(f.Runs)
}

// Run plays the fights on all cores, by the system's own rules and tactics, and
// changes nothing. A running fight is played on from where it stands, and waiting
// reinforcements stay out. The same seed gives the same forecast.
//
// Run fails if the system is no domain.Tactician, the encounter is missing or lacks
// a side, Runs is out of range, the tactics stall or are refused, or ctx is done.
func (p Plan) Run(ctx context.Context) (Forecast, error) {
	tactician, e, err := p.validate()
	if err != nil {
		return Forecast{}, err
	}
	forecast := Forecast{Runs: p.Runs}
	var combatants []domain.Token
	for _, token := range e.Tokens {
		if !token.Waiting {
			combatants = append(combatants, token)
			forecast.Characters = append(forecast.Characters, Risk{Who: token.Who, Side: token.Side})
		}
	}
	start := simulatedFight{
		system:      p.System,
		tactician:   tactician,
		world:       encounterWorld(p.World, e),
		encounterID: e.ID,
		combatants:  combatants,
	}
	err = p.playAll(ctx, start, &forecast)
	return forecast, err
}

// playAll plays copies of start on all cores, and adds each to the forecast.
func (p Plan) playAll(ctx context.Context, start simulatedFight, forecast *Forecast) error {
	// Fights make much garbage and keep little, so a small heap would be collected
	// all the time. This makes it larger. It is never touched, so it takes no real memory.
	ballast := make([]byte, 48<<20)
	defer runtime.KeepAlive(ballast)

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		workers       sync.WaitGroup
		forecastMutex sync.Mutex
		begun, done   atomic.Int64
	)
	work := func() {
		defer func() {
			if cause := recover(); cause != nil {
				stop(text.Fail("journal.panic", logPanic("forecasting", cause)))
			}
		}()
		for ctx.Err() == nil {
			number := begun.Add(1)
			if number > int64(p.Runs) {
				return
			}
			// Each fight has its own dice, so it does not matter which worker plays it.
			random := rand.New(rand.NewPCG(p.Seed, uint64(number)))
			fight := start
			if err := fight.play(random); err != nil {
				stop(err)
				return
			}

			forecastMutex.Lock()
			fight.addTo(forecast)
			forecastMutex.Unlock()
			doneNow := done.Add(1)
			if p.Progress != nil {
				p.Progress(int(doneNow))
			}
		}
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(work)
	}
	workers.Wait()
	return context.Cause(ctx)
}

// validate returns the plan's tactician and encounter, or why it cannot be run.
func (p Plan) validate() (domain.Tactician, *domain.Encounter, error) {
	tactician, hasTactics := p.System.(domain.Tactician)
	e := p.World.Encounter(p.Encounter)
	switch {
	case !hasTactics:
		return nil, nil, text.Fail("forecast.no-tactics")
	case e == nil:
		return nil, nil, text.Fail("encounter.gone")
	case p.Runs < 1 || p.Runs > maxRuns:
		return nil, nil, text.Fail("input.out-of-range", p.Runs, 1, maxRuns)
	case !hasSide(e, domain.Party) || !hasSide(e, domain.Foes):
		return nil, nil, text.Fail("forecast.one-side")
	}
	return tactician, e, nil
}

func hasSide(e *domain.Encounter, side domain.Side) bool {
	return slices.ContainsFunc(e.Tokens, func(t domain.Token) bool { return t.Side == side && !t.Waiting })
}
