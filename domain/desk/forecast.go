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
	// MostRounds is how long a forecast's fight lasts before it is a draw.
	MostRounds = 50
	mostRuns   = 1_000_000
	// No combatant needs more commands than this in a round.
	mostCommandsEach = 100
)

// Plan says what to forecast.
type Plan struct {
	System    domain.System
	World     *domain.World
	Encounter domain.ID
	Runs      int
	Seed      uint64
	// Progress, if set, is told how many fights are done, from any goroutine.
	Progress func(done int)
}

// Forecast is how an encounter went in many fights. Its numbers count fights.
type Forecast struct {
	Runs, Wins, Draws int
	// Rounds counts the fights of each length, by its index.
	Rounds     [MostRounds + 1]int
	Characters []Risk
}

// Risk is how often a combatant fell, if only for a time, and how often it died.
type Risk struct {
	Who           domain.ID
	Side          domain.Side
	Falls, Deaths int
}

// Chance is a count as a part of all the fights.
func (f Forecast) Chance(count int) float64 { return float64(count) / float64(f.Runs) }

// Margin is the 95% margin of error of a count's chance. It is half of Wilson's
// interval, which unlike the usual one is not 0 for what never happened.
func (f Forecast) Margin(count int) float64 {
	const z = 1.96
	p := f.Chance(count)
	n := float64(f.Runs)
	return z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
}

// MeanRounds is how long a fight took on average.
func (f Forecast) MeanRounds() float64 {
	sum := 0
	for rounds, count := range f.Rounds {
		sum += rounds * count
	}
	return f.Chance(sum)
}

// Run plays the fights on all cores, by the system's own rules and tactics, and
// changes nothing. A running fight is played on from where it stands, and
// reinforcements that are held back stay out. The same seed gives the same
// forecast.
func (p Plan) Run(ctx context.Context) (Forecast, error) {
	tactician, e, err := p.check()
	if err != nil {
		return Forecast{}, err
	}
	f := Forecast{Runs: p.Runs}
	for _, token := range e.Tokens {
		if !token.Waiting {
			f.Characters = append(f.Characters, Risk{Who: token.Who, Side: token.Side})
		}
	}
	// Fights make much garbage and keep little, so a small heap would be collected
	// without pause. This is never touched, and so takes no real memory.
	ballast := make([]byte, 48<<20)
	defer runtime.KeepAlive(ballast)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		workers     sync.WaitGroup
		tally       sync.Mutex
		begun, done atomic.Int64
	)
	start := arena(p.World, e)
	cast := slices.Clone(f.Characters)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := begun.Add(1); n <= int64(p.Runs) && ctx.Err() == nil; n = begun.Add(1) {
				b := bout{system: p.System, tactician: tactician, world: start, id: e.ID, cast: cast}
				if err := b.fight(rand.New(rand.NewPCG(p.Seed, uint64(n)))); err != nil {
					stop(err)
					return
				}
				tally.Lock()
				b.addTo(&f)
				tally.Unlock()
				if count := done.Add(1); p.Progress != nil {
					p.Progress(int(count))
				}
			}
		})
	}
	workers.Wait()
	return f, context.Cause(ctx)
}

func (p Plan) check() (domain.Tactician, *domain.Encounter, error) {
	tactician, plays := p.System.(domain.Tactician)
	e := p.World.Encounter(p.Encounter)
	has := func(side domain.Side) bool {
		return slices.ContainsFunc(e.Tokens, func(t domain.Token) bool { return t.Side == side && !t.Waiting })
	}
	switch {
	case !plays:
		return nil, nil, text.Fail("forecast.no-tactics")
	case e == nil:
		return nil, nil, text.Fail("encounter.gone")
	case p.Runs < 1 || p.Runs > mostRuns:
		return nil, nil, text.Fail("input.out-of-range", p.Runs, 1, mostRuns)
	case !has(domain.Party) || !has(domain.Foes):
		return nil, nil, text.Fail("forecast.one-side")
	}
	return tactician, e, nil
}

// bout is one of a forecast's fights.
type bout struct {
	system    domain.System
	tactician domain.Tactician
	world     *domain.World
	id        domain.ID
	cast      []Risk
	// fates are the cast's now, and worst the worst that each has been.
	fates, worst []domain.Fate
}

func (b *bout) encounter() *domain.Encounter { return b.world.Encounter(b.id) }

func (b *bout) fight(random *rand.Rand) error {
	table := rolling{die: func(sides int) int { return random.IntN(sides) + 1 }}
	b.fates = make([]domain.Fate, len(b.cast))
	b.worst = make([]domain.Fate, len(b.cast))
	if b.encounter().Phase != domain.Fighting {
		b.shuffle(random)
		if err := b.do(table, domain.Command{Verb: domain.StartFight, Target: b.id}); err != nil {
			return err
		}
	}
	b.judge(nil)
	first := b.encounter().Round
	round := 0
	commands := 0
	for b.stands(domain.Party) && b.stands(domain.Foes) && b.encounter().Round-first < MostRounds {
		commands++
		if b.encounter().Round != round {
			round = b.encounter().Round
			commands = 0
		} else if commands > mostCommandsEach*len(b.cast) {
			return text.Fail("forecast.stalled", round)
		}
		if err := b.do(table, b.tactician.Tactic(b.world, b.encounter())); err != nil {
			return err
		}
	}
	return nil
}

// shuffle lets the seed break the ties that rules leave to the order of a list.
func (b *bout) shuffle(random *rand.Rand) {
	e := *b.encounter()
	e.Tokens = slices.Clone(e.Tokens)
	random.Shuffle(len(e.Tokens), func(i, j int) { e.Tokens[i], e.Tokens[j] = e.Tokens[j], e.Tokens[i] })
	edits := domain.Edits{
		Characters: map[domain.ID]*domain.Character{},
		Encounters: map[domain.ID]*domain.Encounter{e.ID: &e},
	}
	for i, token := range e.Tokens {
		who := *b.world.Character(token.Who)
		// A forecast has nothing to reset, so its foes need not be kept for one.
		who.Order = i
		who.Encounter = ""
		edits.Characters[who.ID] = &who
	}
	b.world = b.world.With(edits)
}

func (b *bout) do(table domain.Table, c domain.Command) error {
	s, err := perform(b.system, b.world, table, c)
	if err != nil {
		return text.Fail("forecast.refused", text.Cause(err))
	}
	b.world = s.World()
	b.judge(s.Edits().Characters)
	return nil
}

// judge reads the fates of those who were touched, or of all if touched is nil.
func (b *bout) judge(touched map[domain.ID]*domain.Character) {
	e := b.encounter()
	for i, member := range b.cast {
		switch {
		case e.Token(member.Who) == nil:
			b.fates[i] = max(b.fates[i], domain.Withdrawn)
		case touched == nil || touched[member.Who] != nil:
			b.fates[i] = b.tactician.Fate(b.world, e, member.Who)
		}
		b.worst[i] = max(b.worst[i], b.fates[i])
	}
}

func (b *bout) stands(side domain.Side) bool {
	for i, member := range b.cast {
		if member.Side == side && b.fates[i] == domain.Standing {
			return true
		}
	}
	return false
}

func (b *bout) addTo(f *Forecast) {
	party := b.stands(domain.Party)
	foes := b.stands(domain.Foes)
	if party == foes {
		f.Draws++
	} else if party {
		f.Wins++
	}
	f.Rounds[min(b.encounter().Round, MostRounds)]++
	for i, fate := range b.worst {
		if fate >= domain.Fallen {
			f.Characters[i].Falls++
		}
		if fate == domain.Dead {
			f.Characters[i].Deaths++
		}
	}
}
