package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

const verbAmbush rulekit.Verb[ambushArgs] = "warhammer:ambush"

type ambushArgs struct {
	Ambushers domain.Side `from:"item"`
}

// ambush opposes the worst Stealth of one side with each Perception of the other.
func (g *game) ambush(args ambushArgs) error {
	f := g.fight()
	var stealthChecks []checkRequest
	var victims []domain.ID
	for _, p := range rulekit.Without(f.order(), person.isOut) {
		if f.Token(p.ID).Side == args.Ambushers {
			stealthChecks = append(stealthChecks, g.Person(p.ID).newCheck(ruleSurprise, p.bestStealth()))
		} else {
			victims = append(victims, p.ID)
		}
	}
	if len(stealthChecks) == 0 || len(victims) == 0 {
		return fail("needs-two-sides")
	}

	worst := slices.MinFunc(stealthChecks, func(a, b checkRequest) int { return a.terms.Total() - b.terms.Total() })
	stealth := g.makeCheck(worst)
	e := stealth.eventHeaded(msg("ambushes", stealth.who.Title()))
	e.Retake = verbAmbush.Retake(nobody, args)
	g.Report(stealth.who, e)

	defer g.Consequences()()
	g.Each(victims, func(id domain.ID) { g.checkSurprise(g.Person(id), stealth) })
	return nil
}

// checkSurprise makes p Surprised if p's Perception loses. A stalemate is enough to escape that.
func (g *game) checkSurprise(p person, stealth checkResult) {
	request := p.newCheck(ruleSurprise, skillPerception)
	result := g.askRoll(request, request.questionAgainst(stealth))
	result = g.offerPointsAfter(result, &stealth, stealth.beats(result))
	var effects []domain.Effect
	if stealth.beats(result) {
		effects = p.addCondition(surprised, 1)
	}
	g.Report(p, result.event(effects...))
}

// bestStealth returns the key of p's best speciality of Stealth.
func (p person) bestStealth() string {
	best := skillStealth
	for _, s := range p.Skills {
		if s.group() == skillStealth && p.skillTotal(s.ID) > p.skillTotal(best) {
			best = s.ID
		}
	}
	return best
}
