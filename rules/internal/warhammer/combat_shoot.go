package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// rangeBand reaches so many tenths of a weapon's range.
type rangeBand struct {
	id       string
	tenths   int
	modifier int
}

var (
	pointBlank   = rangeBand{"point-blank", 1, 40}
	shortRange   = rangeBand{"short", 5, 20}
	normalRange  = rangeBand{"normal", 10, 0}
	longRange    = rangeBand{"long", 20, -10}
	extremeRange = rangeBand{"extreme", 30, -30}

	rangeBands = []rangeBand{pointBlank, shortRange, normalRange, longRange, extremeRange}
)

func (b rangeBand) name() text.Msg { return msg("range." + b.id) }

// rangeBand returns the GM's call, or else what the map shows, and a band longer for a
// target in the air. For a target that is too far it returns extreme and false.
func (f fight) rangeBand(a attack) (band rangeBand, isInRange bool) {
	for _, band := range rangeBands {
		if band.id == a.calls.Range {
			return band, true
		}
	}
	at := f.measureBand(a)
	if a.target.has(flying) {
		at++
	}
	if at >= len(rangeBands) {
		return extremeRange, false
	}
	return rangeBands[at], true
}

// measureBand returns the index of a shot's band, which is past the last if it is too far.
// With no map the range is normal.
func (f fight) measureBand(a attack) int {
	squares, isKnown := f.distance(a.attacker, a.target)
	if !isKnown {
		return slices.Index(rangeBands, normalRange)
	}
	yards := squares * yardsPerSquare
	weaponRange := a.attacker.rangeWith(a.weapon)
	for i, band := range rangeBands {
		if 10*yards <= band.tenths*weaponRange {
			return i
		}
	}
	return len(rangeBands)
}

func (f fight) rangeRefusal(a attack) *domain.Refusal {
	if _, isInRange := f.rangeBand(a); !isInRange {
		return refuse(ruleRanged, "out-of-range", a.target.Title())
	}
	return f.lineRefusal(a.attacker, a.target)
}

// lineRefusal is for a shot or a spell across blocked cells.
func (f fight) lineRefusal(p, target person) *domain.Refusal {
	return rulekit.LineOfFireRefusal(f.Encounter, ruleRanged, p.Character, target.Character)
}

// shootingRefusal is for a ranged weapon that is not loaded, is no use in a melee, or has
// nothing left to shoot.
func (f fight) shootingRefusal(p person, w weapon) *domain.Refusal {
	switch {
	case !w.isRanged():
		return nil
	case p.has(frenzied):
		return p.frenzyRefusal()
	case p.Unloaded[w.ID] > 0:
		return refuse(ruleQualities, "unloaded", w.Name, p.Unloaded[w.ID])
	case f.isEngaged(p) && !w.has(pistol):
		return refuse(rulePistol, "shoots-engaged", p.Title())
	}
	return p.supplyFor(w).Refusal(ruleAmmunition, 1)
}

const (
	movedAndShotPenalty = -10
	accurateBonus       = 10
)

// shootsOnTheMove reports whether p has moved this turn or, outside a fight, is in a pursuit.
func (f fight) shootsOnTheMove(p person) bool {
	if f.includes(p) {
		return f.state(p).Moved > 0
	}
	return pursuitOf(p.rules.campaign).includes(p)
}

// shotCheck returns the attacker's side of a shot. Range does not count in a melee.
func (f fight) shotCheck(a attack) checkRequest {
	modifiers := a.modifiers()
	rule := rulePistol
	if !f.areEngaged(a.attacker, a.target) {
		rule = ruleRanged
		band, _ := f.rangeBand(a)
		modifiers = append(
			modifiers,
			domain.Term{Amount: a.attacker.rangeModifier(band), Label: band.name(), Rule: ruleRanged},
		)
	}
	if a.calls.IsMoving || f.shootsOnTheMove(a.attacker) {
		modifiers = append(modifiers, term(movedAndShotPenalty, ruleModifiers, "moved"))
	}
	if a.attacker.has(flying) {
		modifiers = append(modifiers, flying.term(flyingShotPenalty, ruleFlight))
	}
	if a.weapon.has(accurate) {
		modifiers = append(modifiers, accurate.term(accurateBonus))
	}

	unmodified := a.attacker.newCheck(rule, a.weapon.Skill)
	request := unmodified.withModifiers(modifiers...)
	if size := a.shotSizeModifier(); size.Amount != 0 {
		chanceBefore := request.terms.Total()
		request = unmodified.withModifiers(append(modifiers, size)...)
		if size.Rule == ruleSize {
			request.sizeBonus = max(request.terms.Total()-chanceBefore, 0)
		}
	}
	request = f.against(request.withAdvantage().withWeapon(a.weapon).asAttackWith(a.weapon), a.target)
	request.title = a.title()
	if a.isFree {
		return request
	}
	return request.asAction()
}

func (g *game) shoot(a attack) {
	f := g.fight()
	request := f.shotCheck(a)
	spent := possessions.Spend(g.Step, a.attacker.supplyFor(a.weapon), 1)
	request.costs = slices.Concat(a.costs, a.attacker.unload(a.weapon), spent)
	if f.areEngaged(a.attacker, a.target) {
		f.engage(a.attacker, a.target) // the shot keeps the melee going
	}

	if !a.isFree && !a.calls.IsMoving && !f.shootsOnTheMove(a.attacker) {
		f.state(a.attacker).ShotStanding = true
	}

	d := defence{id: defenceNone}
	defences, rule := f.shotDefences(a, request)
	if len(defences) > 0 {
		d = g.chooseDefence(a.target, request.title, rule, defences)
	}
	if d.id == defenceNone {
		g.unopposedAttack(a, request)
	} else {
		request.rule = rule
		g.opposedShot(a, request, d)
	}
	if !a.weapon.has(blackpowder) {
		return
	}
	g.FollowUp(func() {
		g.startle(trainedWar, blackpowder.name())
		if a.target.feelsFear() {
			g.checkFearOfGunfire(a.target)
		}
	})
}

// unload leaves a weapon that has been fired in need of all its SL to reload.
func (p person) unload(w weapon) []domain.Effect {
	return p.changeCount(unloadedEffect, w.ID, msg("levels-to-load"), w.Reload-p.Unloaded[w.ID])
}

// opposedShot is fought like a melee if the two are engaged. From further off
// the shot must also succeed, and the defender can neither strike nor fumble.
func (g *game) opposedShot(a attack, request checkRequest, d defence) {
	isInMelee := request.rule == rulePistol
	if isInMelee {
		g.allowCounter(&d)
	} else {
		d = d.onlyAvoids()
	}
	opposed := g.makeOpposedCheck(request.title, request, d.check)
	hits := opposed.attackerWon() && (isInMelee || opposed.attacker.succeeded())
	var effects []domain.Effect
	if hits || opposed.defenderWon() {
		effects = g.settleAdvantage(opposed)
	}
	g.Narrate(func() { g.reportOpposed(opposed, a.retake(), effects...) })

	defer g.Consequences()()
	g.resolveOpposedBlows(a, d, opposed, hits)
}

// checkFearOfGunfire makes a Blackpowder weapon's target pass an Average Cool
// check or be Broken, whether or not the shot hit.
func (g *game) checkFearOfGunfire(target person) {
	defer g.Consequences()()
	request := target.newCheck(ruleQualities, skillCool).withDifficulty(difficultyAverage).withAdvantage()
	request.title = msg("against-condition", request.heading(), blackpowder.name())
	result := g.makeCheck(request)
	var effects []domain.Effect
	if !result.succeeded() {
		effects = target.addCondition(broken, 1)
	}
	g.Narrate(func() { g.Report(target, result.event(effects...)) })
}

const verbReload rulekit.Verb[reloadArgs] = "warhammer:reload"

type reloadArgs struct {
	Weapon string `from:"item"`
}

// reload takes a Ranged check's SL off those that the weapon still needs.
// Negative SL undo the work, but only as far as its start.
func (g *game) reload(p person, args reloadArgs) error {
	w, err := p.weapon(args.Weapon)
	if err != nil {
		return err
	}
	return g.takeAction(p, nil, func() {
		request := p.newCheck(ruleQualities, w.Skill).withReloadingTalents(w).asAction()
		request.title = msg("reloads", p.Title(), w.Name)
		result := g.makeCheck(request)
		gathered := w.Reload - p.Unloaded[w.ID]
		change := min(-result.sl, gathered)
		e := result.event(p.changeCount(unloadedEffect, w.ID, msg("levels-to-load"), change)...)
		e.Retake = verbReload.Retake(p, args)
		g.Report(p, e)
	})
}
