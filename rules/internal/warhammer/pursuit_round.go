package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func (p *pursuit) hasBothSides(w *domain.World) bool {
	return len(p.stillRunning(w, pursuing)) > 0 && len(p.stillRunning(w, fleeing)) > 0
}

func (p *pursuit) roundRefusal(w *domain.World) *domain.Refusal {
	switch {
	case p.Distance >= distanceEscaped:
		return refuse(rulePursuitEnd, "pursuit.gone")
	case p.Distance <= distanceCaught:
		return refuse(rulePursuitEnd, "pursuit.over")
	case !p.hasBothSides(w):
		return &domain.Refusal{Rule: rulePursuit, Why: msg("pursuit.needs-both"), Final: true}
	}
	return nil
}

const verbPursuitRound rulekit.Verb[noArgs] = "warhammer:pursuit-round"

// pursuitRound has every runner make a check, and moves the distance.
func (g *game) pursuitRound(args noArgs) error {
	chase := g.pursuit()
	refusal := chase.roundRefusal(g.Before)
	if !chase.hasBothSides(g.Before) {
		return refusal // whichever it is, the GM cannot overrule it
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}
	g.Play()
	g.Title = msg("pursuit.round", chase.Round+1)
	g.Report(nobody, domain.Event{Rule: rulePursuit, Head: g.Title, Retake: verbPursuitRound.Retake(nobody, args)})

	defer g.Consequences()()
	pursuers := chase.stillRunning(g.Before, pursuing)
	fugitives := chase.stillRunning(g.Before, fleeing)
	sl := map[domain.ID]int{}
	g.Each(slices.Concat(pursuers, fugitives), func(id domain.ID) {
		p := g.Person(id)
		r := chase.runner(id)
		result := g.makeCheck(p.newCheck(rulePursuit, r.Skill).withTalentsIf(r.Side == fleeing, talentFlee))
		sl[id] = result.sl
		r.LatestSL = result.signedSL()
		g.Report(p, result.event())
	})

	slowerFirst := func(a, b domain.ID) int {
		return cmp.Or(sl[a]-sl[b], g.PeekPerson(a).movement()-g.PeekPerson(b).movement())
	}
	slices.SortStableFunc(fugitives, slowerFirst)
	g.moveDistance(g.PeekPerson(slices.MaxFunc(pursuers, slowerFirst)), fugitives, sl)
	return nil
}

// moveDistance takes the best pursuer's SL less the slowest fugitive's off the
// distance, and applies either end of the track. The slowest fugitive is the first.
func (g *game) moveDistance(best person, fugitives []domain.ID, sl map[domain.ID]int) {
	chase := g.pursuit()
	before := chase.Distance
	distanceTo := func(fugitive domain.ID) int { return clampDistance(before - sl[best.ID] + sl[fugitive]) }
	logChange := func(rule domain.RuleID, head text.Msg, change pursuitChange) {
		label := rulekit.MsgIf(change.Distance != 0, msg("field.distance"))
		g.Log(nobody, rule, head, g.changePursuit(best, label, change))
	}

	slowest := g.PeekPerson(fugitives[0])
	bestSL, slowestSL := chase.runner(best.ID).LatestSL, chase.runner(slowest.ID).LatestSL
	gap := msg("pursuit.gap", best.Title(), bestSL, slowest.Title(), slowestSL)
	logChange(rulePursuit, gap, pursuitChange{Distance: distanceTo(slowest.ID) - before, Rounds: 1})

	if chase.Distance == distanceCaught {
		logChange(rulePursuitEnd, msg("pursuit.catches", slowest.Title()), pursuitChange{Caught: slowest.ID})
		if len(fugitives) == 1 {
			return
		}
		othersRunOn := rulekit.Confirm(g, nobody.Ask(rulePursuitEnd, msg("ask.run-on")), true)
		if othersRunOn {
			lead := max(distanceTo(fugitives[1]), distanceInReach)
			logChange(rulePursuitEnd, msg("pursuit.run-on"), pursuitChange{Distance: lead})
		}
	}
	if chase.Distance == distanceEscaped {
		logChange(rulePursuitEnd, msg("pursuit.gone"), pursuitChange{})
	}
}

// changePursuit returns an effect that is journalled under p.
func (g *game) changePursuit(p person, label text.Msg, change pursuitChange) domain.Effect {
	return pursuitEffect.Do(g.inPursuit(p), label, rulekit.Change[pursuitChange]{Data: change})
}

// catchIfFugitive counts p as caught, if p is fleeing in a pursuit.
func (g *game) catchIfFugitive(p person) []domain.Effect {
	r := pursuitOf(g.Before.Campaign).runner(p.ID)
	if r == nil || r.Side != fleeing {
		return nil
	}
	return []domain.Effect{g.changePursuit(p, msg("pursuit.catches", p.Title()), pursuitChange{Caught: p.ID})}
}
