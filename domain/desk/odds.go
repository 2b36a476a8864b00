package desk

import (
	"context"

	"takuban/domain"
	"takuban/domain/text"
)

// maxBranches is the most times that Weigh runs an attack.
const maxBranches = 200_000

// Odds are the chances of an attack's first blow, each from 0 to 1.
type Odds struct {
	// Lands is the chance that it gets past the defence.
	Lands float64
	// Drops is the chance that the target is then out of the fight, or has nothing
	// left of its first gauge.
	Drops float64
	// Damage is the target's mean loss from its first gauge, misses included.
	Damage float64
	// Defence is the label of the target's default choice, if it has one to make.
	Defence text.Msg
}

// Weigh returns an attack's odds. It runs the attack's real procedure once for every
// way that its dice can fall, taking together the rolls that the rules treat alike.
// It changes nothing, and may be called from any goroutine.
//
// Weigh fails if the target is missing, the attack is refused, its dice can fall in
// over 200,000 ways, or ctx is done.
func Weigh(ctx context.Context, system domain.System, w *domain.World, attack domain.Command) (Odds, error) {
	if e := w.Fight(); e != nil {
		w = encounterWorld(w, e)
	}
	target := w.Character(attack.Target)
	if target == nil {
		return Odds{}, text.Fail("character.gone")
	}
	if previewer, ok := system.(domain.AttackPreviewer); ok {
		system = previewSystem{System: system, previewer: previewer}
	}

	before := system.Summary(w, target)
	table := &oddsTable{target: attack.Target, totalsCache: map[string][]possibleRoll{}}
	var odds Odds
	for range maxBranches {
		if err := ctx.Err(); err != nil {
			return Odds{}, err
		}
		s, err := simulate(system, w, table, attack)
		if err != nil {
			return Odds{}, err
		}
		if table.landed {
			after := system.Summary(s.World(), s.Character(attack.Target))
			odds.addHit(table.branchChance(), before, after)
		}

		more := table.nextBranch()
		if !more {
			odds.Defence = table.defence
			return odds, nil
		}
	}
	return Odds{}, text.Fail("forecast.too-tangled")
}

// addHit counts a branch in which the blow landed, given the target before and after.
func (o *Odds) addHit(chance float64, before, after domain.Summary) {
	left := after.Gauges[0].Number
	loss := before.Gauges[0].Number - left
	o.Lands += chance
	o.Damage += chance * float64(loss)
	if !before.Out && (after.Out || left <= 0) {
		o.Drops += chance
	}
}

// previewSystem is a system whose Run makes a declared attack at once.
type previewSystem struct {
	domain.System
	previewer domain.AttackPreviewer
}

func (p previewSystem) Run(s *domain.Step, c domain.Command) error {
	return p.previewer.PreviewAttack(s, c)
}
