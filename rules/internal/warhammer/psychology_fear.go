package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The values of optionSizeFear.
const (
	fearOfLarge  = "large"
	fearOfLarger = "larger"
	fearOfNoSize = "never"
)

var optionSizeFear = messages.Option("size-fear", ruleSize, fearOfLarge, fearOfLarger, fearOfNoSize)

// dread is the Fear and the Terror that someone causes in another.
type dread struct {
	// isFelt tells Fear 0 from none.
	isFelt       bool
	fear, terror int
}

// frighteningLead returns the steps by which foe is larger than p, if the campaign counts those.
func (p person) frighteningLead(foe person) int {
	lead := sizeLead(foe, p)
	if lead <= 0 {
		return 0
	}
	counted := optionSizeFear.In(p.rules.campaign)
	if counted == fearOfLarger || (counted == fearOfLarge && foe.Size.isAboveAverage()) {
		return lead
	}
	return 0
}

// dreadOf returns what a foe causes in p.
func (p person) dreadOf(foe person) dread {
	d := dread{terror: foe.traitRating(traitTerror)}
	lead := p.frighteningLead(foe)
	if lead >= 2 {
		d.terror = max(d.terror, lead)
	}
	d.fear = max(d.terror, lead, foe.traitRating(traitFear), foe.ranksIn(talentFrightening))
	d.isFelt = d.fear > 0 || slices.ContainsFunc(p.psychologyTargets(traitAfraid, ""), foe.isMeantBy)
	if !d.isFelt || p.ignoresPsychologyOf(foe) || p.isSetAgainst(hatred, foe) {
		return dread{}
	}
	if p.isFearlessOf(foe) {
		return dread{}
	}
	return d
}

func (p person) worstDread(foes []person) dread {
	var worst dread
	for _, foe := range foes {
		d := p.dreadOf(foe)
		worst = dread{
			isFelt: worst.isFelt || d.isFelt,
			fear:   max(worst.fear, d.fear),
			terror: max(worst.terror, d.terror),
		}
	}
	return worst
}

// isNew reports whether a dread is worse than any that p has faced in this encounter.
func (p person) isNew(d dread) bool {
	return d.isFelt && (d.terror > p.Psychology[keyTerror] || d.fear > p.fearRating())
}

// fearRating returns the highest Fear that p has faced, or -1.
func (p person) fearRating() int { return p.Psychology[keyFear] - 1 }

// fears reports whether p has yet to overcome the Fear of a foe.
func (p person) fears(foe person) bool {
	if !p.has(afraid) {
		return false
	}
	if p.Psychology[keyFearOfAll] > 0 {
		return !p.ignoresPsychologyOf(foe)
	}
	d := p.dreadOf(foe)
	return d.isFelt && (d.fear == 0 || p.Psychology[keyCourage] < d.fear)
}

// The results of the Fearless talent's check. A pass is against those whom the talent names,
// or against all the foes if the GM has said that it covers them.
const (
	notFearless = 1 + iota
	fearlessOfNamed
	fearlessOfAll
)

func (p person) isNamedByFearless(foe person) bool {
	return slices.ContainsFunc(p.psychologyTargets("", talentFearless), foe.isMeantBy)
}

func (p person) isFearlessOf(foe person) bool {
	result := p.Psychology[keyFearless]
	return result == fearlessOfAll || (result == fearlessOfNamed && p.isNamedByFearless(foe))
}

// checkFearless lets someone with that talent ignore a kind of foe, on one Average Cool check.
func (g *game) checkFearless(p person, foes []person) {
	if p.ranksIn(talentFearless) == 0 || p.Psychology[keyFearless] > 0 {
		return
	}
	foes = rulekit.Filter(foes, func(foe person) bool { return p.dreadOf(foe).isFelt })
	if len(foes) == 0 {
		return
	}
	outcome := fearlessOfNamed
	if !slices.ContainsFunc(foes, p.isNamedByFearless) {
		applies := rulekit.Confirm(g, p.Ask(ruleFear, msg("ask.fearless", foes[0].Title())), false)
		if !applies {
			return
		}
		outcome = fearlessOfAll
	}
	result := g.makeCheck(
		p.psychologyCheck(ruleFear, msg("fearless")).withDifficulty(difficultyAverage).withTalents(talentFearless),
	)
	if !result.succeeded() {
		outcome = notFearless
	}
	g.Report(p, result.event(p.raisePsychology(keyFearless, outcome)...))
}

// faceDread makes the check against a new Terror, and leaves p afraid of a new Fear.
func (g *game) faceDread(p person, d dread) {
	if !p.isNew(d) {
		return
	}
	if d.terror > p.Psychology[keyTerror] {
		g.checkTerror(p, d.terror)
	}
	if d.fear > p.fearRating() {
		g.beginFear(p, d.fear, nil)
	}
}

// checkTerror gives, on a failure, the rating in Broken and 1 more for each negative SL.
func (g *game) checkTerror(p person, rating int) {
	result := g.makeCheck(p.psychologyCheck(ruleTerror, msg("with-rating", traitTerror.name(), rating)))
	effects := p.raisePsychology(keyTerror, rating)
	if !result.succeeded() {
		effects = append(effects, p.addCondition(broken, rating+max(-result.sl, 0))...)
	}
	g.Report(p, result.event(effects...))
}

// beginFear leaves p afraid, unless p has gathered the SL already. The effects go on its line.
func (g *game) beginFear(p person, rating int, effects []domain.Effect) {
	effects = append(effects, p.raisePsychology(keyFear, rating+1)...)
	if p.Psychology[keyCourage] >= max(rating, 1) {
		g.logEffects(p, ruleFear, effects)
		return
	}
	effects = append(effects, rulekit.MarkSaid(p.addCondition(afraid, 1)...)...)
	g.Log(p, ruleFear, msg("is-afraid", p.Title(), rating), effects...)
}

// causeFear gives p a Fear that comes from no one combatant.
func (g *game) causeFear(p person, rating int) {
	if !p.feelsFear() {
		return
	}
	var effects []domain.Effect
	if !p.has(afraid) {
		// It is a new one, whatever p has overcome before.
		effects = unshown(slices.Concat(
			p.clearCount(psychologyEffect, keyCourage, msg("psychology")),
			p.clearCount(psychologyEffect, keyFear, msg("psychology")),
		))
	}
	g.beginFear(p, rating, append(effects, p.raisePsychology(keyFearOfAll, 1)...))
}

// testTerror is causeFear for a Terror.
func (g *game) testTerror(p person, rating int) {
	if p.feelsFear() {
		g.checkTerror(p, rating)
		g.causeFear(p, rating)
	}
}

// checkFear makes one roll of the extended check against Fear.
func (g *game) checkFear(p person) {
	if !p.has(afraid) {
		return
	}
	rating := max(p.fearRating(), 0)
	result := g.makeCheck(p.psychologyCheck(ruleFear, msg("with-rating", traitFear.name(), rating)))
	effects := p.changeCount(psychologyEffect, keyCourage, msg("courage"), result.sl)
	if result.succeeded() && p.Psychology[keyCourage] >= rating {
		effects = append(effects, p.endConditions(afraid)...)
	}
	g.Report(p, result.event(effects...))
}

func (g *game) endRoundOfFear(p person, foes []person) {
	if !p.has(afraid) || p.ignoresPsychology() {
		return
	}
	hasSource := func(foe person) bool { return p.fears(foe) || p.ignoresPsychologyOf(foe) }
	if !slices.ContainsFunc(foes, hasSource) {
		g.logEffects(p, ruleFear, p.endConditions(afraid))
		return
	}
	g.checkFear(p)
}

// fearLabel is "Fear 1/2", with the SL that p has and needs.
func (p person) fearLabel() text.Msg {
	if p.fearRating() <= 0 {
		return afraid.name()
	}
	return msg("progress", afraid.name(), p.Psychology[keyCourage], p.fearRating())
}

// fearedFoes lists those whom p may not go nearer to without a check this turn.
func (f fight) fearedFoes(p person) []person {
	if !p.has(afraid) || f.state(p).FacesFear {
		return nil
	}
	return rulekit.Filter(f.foesInSight(p), p.fears)
}

// fearedNearer returns a foe whom p fears, and to whom a cell is nearer than p's own, or nil.
func (f fight) fearedNearer(p person, feared []person, cell grid.Cell) *person {
	own := *f.Token(p.ID)
	there := domain.Token{Cell: cell, Size: own.Size}
	return rulekit.Find(feared, func(foe *person) bool {
		source := *f.Token(foe.ID)
		return f.Board.Apart(there, source) < f.Board.Apart(own, source)
	})
}

func (f fight) fearRefusal(p, foe person) *domain.Refusal {
	if f.state(p).TestedFear {
		return refuse(ruleFear, "daunted", p.Title(), foe.Title())
	}
	return refuse(ruleFear, "must-face-fear", p.Title(), foe.Title())
}

// approachRefusal is for closing with a foe, if any step of that nears someone whom p fears.
func (f fight) approachRefusal(p, foe person) *domain.Refusal {
	feared := f.fearedFoes(p)
	switch {
	case len(feared) == 0:
		return nil
	case !f.Board.Shown && includes(feared, foe) && !f.areEngaged(p, foe):
		return f.fearRefusal(p, foe)
	case !f.Board.Shown || !f.includes(foe):
		return nil
	}
	for _, cell := range f.pathTo(p, foe) {
		if source := f.fearedNearer(p, feared, cell); source != nil {
			return f.fearRefusal(p, *source)
		}
	}
	return nil
}

// canFaceFear reports whether p has a reason to make the check for going nearer, and has not made it.
func (f fight) canFaceFear(p person) bool {
	isApart := func(foe person) bool { return !f.areEngaged(p, foe) && (!f.Board.Shown || !f.canTouch(p, foe)) }
	return !f.state(p).TestedFear && !p.mustFlee() && slices.ContainsFunc(f.fearedFoes(p), isApart)
}

const verbFaceFear rulekit.Verb[noArgs] = "warhammer:face-fear"

// faceFear is the Cool check that lets p go nearer to what p fears this turn. It takes no time.
func (g *game) faceFear(p person, _ noArgs) error {
	f := g.fight()
	state := f.state(p)
	refusal := f.turnRefusal(p)
	if state.TestedFear {
		refusal = refuse(ruleFear, "has-faced-fear", p.Title())
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}
	result := g.makeCheck(p.psychologyCheck(ruleFear, afraid.name()))
	state.TestedFear = true
	state.FacesFear = result.succeeded()
	e := result.event()
	e.Detail = msg("stays-back")
	if result.succeeded() {
		e.Detail = msg("may-approach")
	}
	g.Report(p, e)
	return nil
}

// menace has those whom p is coming at check their nerve. They are the foes who are nearest
// to p at a new place, if that is nearer to them than the old one. A hidden token menaces nobody.
func (g *game) menace(p person, from, to domain.Token) {
	f := g.fight()
	foes := rulekit.Without(f.foesOf(p), person.isOut)
	if from.Audience == domain.Secret || !slices.ContainsFunc(foes, func(foe person) bool { return foe.fears(p) }) {
		return
	}
	nearest := rulekit.MaxNumber
	for _, foe := range foes {
		nearest = min(nearest, f.Board.Apart(to, *f.Token(foe.ID)))
	}
	for _, foe := range foes {
		token := *f.Token(foe.ID)
		if f.Board.Apart(to, token) == nearest && f.Board.Apart(from, token) > nearest {
			g.checkNerve(foe, p)
		}
	}
}

// checkNerve gives p a Broken if what p fears comes nearer, unless p passes a Cool check.
// One check serves for the round.
func (g *game) checkNerve(p, source person) {
	state := g.fight().state(p)
	if !p.fears(source) || state.WasMenaced || p.isHelpless() {
		return
	}
	g.FollowUp(func() {
		p = g.Person(p.ID)
		state.WasMenaced = true
		result := g.makeCheck(p.psychologyCheck(ruleFear, msg("comes-nearer", source.Title())))
		var effects []domain.Effect
		if !result.succeeded() {
			effects = p.addCondition(broken, 1)
		}
		g.Report(p, result.event(effects...))
	})
}
