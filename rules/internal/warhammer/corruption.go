package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const ruleCorruption domain.RuleID = "warhammer.corruption"

const keyCorruption = "corruption"

// exposure is how strong a corrupting influence is.
type exposure string

const (
	minorExposure    exposure = "minor"
	moderateExposure exposure = "moderate"
	majorExposure    exposure = "major"
)

var exposures = []exposure{minorExposure, moderateExposure, majorExposure}

// pointsOnFailure is the Corruption that a failed check brings.
var pointsOnFailure = map[exposure]int{minorExposure: 1, moderateExposure: 2, majorExposure: 3}

func (e exposure) name() text.Msg { return msg("exposure." + string(e)) }

// pointsAfter returns the Corruption that a check leaves. A success saves a point, and
// each 2 SL another.
func (e exposure) pointsAfter(result checkResult) int {
	points := pointsOnFailure[e]
	if !result.succeeded() {
		return points
	}
	saved := 1 + max(result.sl, 0)/2
	return max(points-saved, 0)
}

func (p person) corruption() int { return p.Pools[keyCorruption] }

// corruptionLimitTerms explains the most Corruption that p can bear with no risk of mutating.
func (p person) corruptionLimitTerms() domain.Terms {
	terms := domain.Terms{p.plusBonus(statWP, ruleCorruption), p.plusBonus(statT, ruleCorruption)}
	return p.withTalents(terms, talentPureSoul, 1)
}

func (p person) changeCorruption(points int) []domain.Effect {
	return inLedger(p.changePool(keyCorruption, points))
}

// gainCorruption journals a gain, and then makes any check against mutation.
func (g *game) gainCorruption(p person, points int, cause text.Msg) {
	if points <= 0 {
		return
	}
	g.Log(p, ruleCorruption, msg("corrupted", p.Title(), cause), p.changeCorruption(points)...)
	g.checkCorruptionLimit(p)
}

// exposeToCorruption makes p's check of Endurance or Cool against a corrupting influence.
func (g *game) exposeToCorruption(p person, level exposure, skillKey string) {
	request := p.newCheck(ruleCorruption, skillKey).withTalents(talentFlagellant)
	request = request.against(level.name())
	// A bare success does not keep all Corruption off, so points are offered for it too.
	request.neededSL = 2 * (pointsOnFailure[level] - 1)
	result := g.makeResistedCheck(request, talentResistChaos)
	points := level.pointsAfter(result)
	e := result.event(p.changeCorruption(points)...)
	if g.Command.Verb == verbExpose.ID() {
		e.Retake = verbExpose.Retake(p, exposeArgs{Exposure: level, Skill: skillKey})
	}
	g.Report(p, e)
	if points > 0 {
		g.checkCorruptionLimit(p)
	}
}

// checkCorruptionLimit follows a gain. Above the limit, p passes an Endurance check or mutates.
func (g *game) checkCorruptionLimit(p person) {
	limit := p.corruptionLimitTerms().Total()
	if p.corruption() <= limit || p.has(dead) {
		return
	}
	defer g.Consequences()()
	g.FollowUp(func() {
		request := p.newCheck(ruleMutation, skillEndurance).withTalents(talentFlagellant)
		request = request.against(msg("mutation-threat", p.corruption(), limit))
		result := g.makeResistedCheck(request, talentResistMutation)
		g.Report(p, result.event())
		if !result.succeeded() {
			defer g.Consequences()()
			g.mutate(p)
		}
	})
}

const verbExpose rulekit.Verb[exposeArgs] = "warhammer:expose"

type exposeArgs struct {
	Exposure exposure `from:"value" ask:"exposure"`
	Skill    string   `input:"resist" ask:"resisted-by"`
}

func (g *game) expose(p person, args exposeArgs) error {
	if pointsOnFailure[args.Exposure] == 0 {
		return text.Fail("input.unknown-item", string(args.Exposure))
	}
	if _, ok := p.findSkill(args.Skill); !ok {
		return text.Fail("input.unknown-item", args.Skill)
	}
	g.exposeToCorruption(p, args.Exposure, args.Skill)
	return nil
}

const verbCorrupt rulekit.Verb[rulekit.AmountArgs] = "warhammer:corrupt"

// corrupt gives Corruption with no check against it.
func (g *game) corrupt(p person, args rulekit.AmountArgs) error {
	points, err := args.Roll(g, p.Ask(ruleCorruption, poolName(keyCorruption)))
	if err != nil {
		return err
	}
	g.Report(p, domain.Event{
		Rule:    ruleCorruption,
		Head:    msg("gains-corruption", p.Title(), points),
		Effects: p.changeCorruption(points),
		Retake:  verbCorrupt.Retake(p, rulekit.AmountArgs{Previous: points}),
	})
	if points > 0 {
		g.checkCorruptionLimit(p)
	}
	return nil
}

const verbDarkDeed rulekit.Verb[noArgs] = "warhammer:dark-deed"

// doDarkDeed removes a point, for a wrong that the GM proposed and the player agreed to.
func (g *game) doDarkDeed(p person, _ noArgs) error {
	if p.corruption() == 0 {
		return fail("none-left", p.Title(), poolName(keyCorruption))
	}
	g.Log(p, ruleCorruption, msg("dark-deed", p.Title()), p.changeCorruption(-1)...)
	return nil
}

// When a dark deal is offered.
const (
	dealsBesidePoints = "beside-points"
	dealsAlways       = "always"
	dealsNever        = "never"
)

var optionDarkDeals = messages.Option("dark-deals", ruleCorruption, dealsBesidePoints, dealsAlways, dealsNever)

const choiceDarkDeal = "dark-deal"

// darkDealOptions offers a player a reroll for a point of Corruption. hasPoints is set if
// the player is asked about Fortune or Resilience anyway.
func (r checkResult) darkDealOptions(hasPoints bool) []domain.Option {
	p := r.who
	if !p.IsPlayer() || r.rule == ruleMutation {
		return nil
	}
	when := optionDarkDeals.In(p.rules.campaign)
	if when == dealsNever || (when == dealsBesidePoints && !hasPoints) {
		return nil
	}
	deal := choice(choiceDarkDeal)
	deal.Spends = true
	return []domain.Option{deal}
}
