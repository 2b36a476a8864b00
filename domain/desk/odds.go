package desk

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

const (
	mostBranches = 200_000
	// Dice with more ways to fall than mostThrows are sampled that many times.
	mostThrows = 50_000
)

// Odds are the chances of an attack's first blow.
type Odds struct {
	// Lands is the chance that it gets past the defence, and Drops that the target
	// is then out of the fight, or has nothing left of its first gauge.
	Lands, Drops float64
	// Damage is the target's mean loss from its first gauge, misses included.
	Damage float64
	// Defence is the target's default choice, if it has one to make.
	Defence text.Msg
}

// Weigh works out an attack's odds by running its real procedure once for every
// way that its dice can fall, a band at a time. It changes nothing, and may be
// called from any goroutine.
func Weigh(ctx context.Context, system domain.System, w *domain.World, attack domain.Command) (Odds, error) {
	if e := w.Fight(); e != nil {
		w = arena(w, e)
	}
	if w.Character(attack.Target) == nil {
		return Odds{}, text.Fail("character.gone")
	}
	if previewer, ok := system.(domain.AttackPreviewer); ok {
		system = previewing{System: system, previewer: previewer}
	}
	before := system.Summary(w, w.Character(attack.Target))
	tree := &enumerator{target: attack.Target, throws: map[string][]way{}}
	var odds Odds
	for branches, more := 0, true; more; branches, more = branches+1, tree.next() {
		if err := ctx.Err(); err != nil {
			return Odds{}, err
		}
		if branches == mostBranches {
			return Odds{}, text.Fail("forecast.too-tangled")
		}
		s, err := perform(system, w, tree, attack)
		if err != nil {
			return Odds{}, err
		}
		if !tree.landed {
			continue
		}
		chance := tree.chance()
		after := system.Summary(s.World(), s.Character(attack.Target))
		odds.Lands += chance
		odds.Damage += chance * float64(before.Gauges[0].Number-after.Gauges[0].Number)
		if !before.Out && (after.Out || after.Gauges[0].Number <= 0) {
			odds.Drops += chance
		}
	}
	odds.Defence = tree.defence
	return odds, nil
}

// previewing is a system whose Run makes a declared attack at once.
type previewing struct {
	domain.System
	previewer domain.AttackPreviewer
}

func (p previewing) Run(s *domain.Step, c domain.Command) error {
	return p.previewer.PreviewAttack(s, c)
}

// way is one way for some dice to fall, standing for all that a rule treats alike.
type way struct {
	result dice.Result
	chance float64
}

// fork is a question on the branch being followed, and the way that was taken.
type fork struct {
	ways  []way
	taken int
}

// enumerator is a Table that walks the tree of a procedure's dice, depth first,
// one branch to a run.
type enumerator struct {
	unattended
	target  domain.ID
	defence text.Msg
	throws  map[string][]way

	branch []fork
	depth  int
	landed bool
}

func (t *enumerator) Landed() { t.landed = true }

func (t *enumerator) Choose(c domain.Choice) string {
	chosen := t.unattended.Choose(c)
	if at := slices.IndexFunc(c.Options, func(o domain.Option) bool {
		return o.ID == chosen
	}); at >= 0 && c.Who == t.target && !t.landed && t.defence.IsZero() {
		t.defence = c.Options[at].Label
	}
	return chosen
}

func (t *enumerator) follow(ways func() []way) dice.Result {
	if t.depth == len(t.branch) {
		t.branch = append(t.branch, fork{ways: ways()})
	}
	f := t.branch[t.depth]
	t.depth++
	return f.ways[f.taken].result
}

// next turns to the next branch, and reports whether there is one.
func (t *enumerator) next() bool {
	t.branch = t.branch[:t.depth]
	t.depth = 0
	t.landed = false
	for ; len(t.branch) > 0; t.branch = t.branch[:len(t.branch)-1] {
		if last := &t.branch[len(t.branch)-1]; last.taken+1 < len(last.ways) {
			last.taken++
			return true
		}
	}
	return false
}

func (t *enumerator) chance() float64 {
	chance := 1.0
	for _, f := range t.branch[:t.depth] {
		chance *= f.ways[f.taken].chance
	}
	return chance
}

// gather adds a way's chance to that of the first with the same key.
func gather[K comparable](ways []way, index map[K]int, key K, w way) []way {
	if at, known := index[key]; known {
		ways[at].chance += w.chance
		return ways
	}
	index[key] = len(ways)
	return append(ways, w)
}

func (t *enumerator) Check(c domain.Check) domain.Checked {
	return c.Rolled(t.follow(func() (ways []way) {
		type class struct {
			outcome domain.Outcome
			degree  int
		}
		bands := c.Bands()
		index := map[class]int{}
		// atMost is the chance that the die which counts is n or less.
		atMost := func(n int) float64 {
			one := float64(n) / float64(bands.Sides())
			thrown := float64(1 + c.Extra)
			if c.KeepHighest {
				return math.Pow(one, thrown)
			}
			return 1 - math.Pow(1-one, thrown)
		}
		for _, band := range bands {
			for roll := band.From; roll <= band.To; roll++ {
				key := class{outcome: band.Outcome}
				if c.Degree != nil {
					key.degree = c.Degree(roll)
				}
				ways = gather(ways, index, key, way{dice.Result{Total: roll}, atMost(roll) - atMost(roll-1)})
			}
		}
		return ways
	}).Total)
}

func (t *enumerator) Roll(r domain.Roll) dice.Result {
	return t.follow(func() []way {
		written := r.Dice.String()
		if t.throws[written] == nil {
			t.throws[written] = totals(r.Dice)
		}
		if r.Results == nil {
			return t.throws[written]
		}
		var ways []way
		index := map[int]int{}
		for _, w := range t.throws[written] {
			key := w.result.Total
			if named := r.Result(key); named != nil {
				key = named.From
			}
			ways = gather(ways, index, key, w)
		}
		return ways
	})
}

// totals gives the chance of each total of some dice.
func totals(e dice.Expr) (ways []way) {
	throws := 1
	e.Roll(func(sides int) int {
		throws = min(throws*sides, mostThrows+1)
		return 1
	})
	sample := rand.New(rand.NewPCG(1, 1))
	index := map[int]int{}
	for n := range min(throws, mostThrows) {
		// The digits of n, in the dice's own bases, are one throw's faces.
		result := e.Roll(func(sides int) int {
			if throws > mostThrows {
				return sample.IntN(sides) + 1
			}
			face := n%sides + 1
			n /= sides
			return face
		})
		ways = gather(ways, index, result.Total, way{result, 1 / float64(min(throws, mostThrows))})
	}
	return ways
}
