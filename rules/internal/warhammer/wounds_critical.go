package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// criticalWound is one that has been rolled, and is not yet suffered.
type criticalWound struct {
	at       location
	modifier int
	row      tableRow
	result   randomtable.Result
	// isBurn is set if fire caused it.
	isBurn bool
}

func (c criticalWound) kills() bool { return c.row.Mishap == mishapDeath }

// describe names the wound and what it would do.
func (c criticalWound) describe() text.Msg {
	return msg("wound-to-come", c.at.name(), text.Dots(c.row.Name.Msg(), c.row.describe()))
}

func (c *catalogues) criticalTable(at location) table {
	switch at.part {
	case partHead:
		return c.Head
	case partArms:
		return c.Arm
	case partLegs:
		return c.Leg
	}
	return c.Body
}

const lightCriticalModifier = -20

// criticalModifier returns the modifier to the roll on a table, for damage that
// went so far beyond p's Wounds.
func (p person) criticalModifier(excess int) int {
	if excess < p.bonus(statT) {
		return lightCriticalModifier
	}
	return 0
}

// rollCriticalWound rolls on a location's table. The modifier stops at 01. The question
// gives the cause, for a wound that no line of the journal leads up to.
func (g *game) rollCriticalWound(p person, at location, modifier int, cause text.Msg) *criticalWound {
	ask := p.Ask(ruleCritical, msg("ask.critical", at.name()))
	ask.Note = cause
	q := randomtable.Question{Ask: ask, Table: criticalList(at), Modifier: modifier}
	row, result := g.rollRow(q, g.rules.criticalTable(at))
	return &criticalWound{at: at, modifier: modifier, row: row, result: result}
}

// terms explain the roll. They are nil if no die was rolled.
func (c criticalWound) terms() domain.Terms {
	if c.result.Data() == nil {
		return nil
	}
	terms := domain.Terms{{Amount: c.result.Rolled}}
	amount := max(c.modifier, 1-c.result.Rolled)
	if c.modifier == lightCriticalModifier {
		return terms.With(term(amount, ruleCritical, "glancing"))
	}
	return terms.With(domain.Term{Amount: amount, Label: text.M("table.modifier"), Rule: ruleCritical})
}

func (g *game) sufferCriticalWound(p person, c criticalWound) {
	terms := c.terms()
	e := domain.Event{
		Rule:    ruleCritical,
		Head:    msg("critical", p.Title(), c.at.name(), c.result.Shown(terms.Total()), c.row.Name),
		Terms:   terms,
		Effects: append(p.applyRow(c.row), g.giveInjuries(p, c.row, c.at.id, c.isBurn)...),
		Retake:  verbCritical.Retake(p, criticalArgs{Location: c.at.id, Modifier: c.modifier, IsBurn: c.isBurn}),
	}
	g.Narrate(func() {
		modified := rulekit.MsgIf(len(terms) > 1, terms.Msg())
		e.Detail = text.Dots(modified, c.result.Detail(), c.row.describeInjury(), c.row.Note.Msg())
	})
	g.Report(p, e)
	g.followRow(p, ruleCritical, c.row, c.result)

	defer g.Consequences()()
	if c.row.Numbs != "" && !p.isOut() {
		g.numbArm(p, c)
	}
	if c.row.Injuries.has(string(stump)) && !p.isOut() {
		g.checkAmputation(p, c.row.Amputation)
	}
}

const numbArmPenalty = -20

// numbArm makes an arm useless for some rounds. Only the right one hinders weapons.
func (g *game) numbArm(p person, c criticalWound) {
	if p.ignoresInjuries() {
		return
	}
	modifiers := power.Modifiers{statDex: numbArmPenalty}
	if c.at == rightArm {
		modifiers[statWS] = numbArmPenalty
		modifiers[statBS] = numbArmPenalty
	}
	rounds := max(g.rollFormula(p, ruleCritical, msg("ask.rounds-useless"), c.row.Numbs, 0), 1)
	g.Log(p, ruleCritical, p.Title(), p.bearer().Begin(power.Lasting{
		Key:       "numb/" + c.at.id,
		Name:      msg("numb-arm"),
		Duration:  rounds,
		Modifiers: modifiers,
	}))
}

// An amputation stuns at so many SL, and brings unconsciousness at so many.
const (
	amputationStunsAt     = -2
	amputationKnocksOutAt = -4
)

func (g *game) checkAmputation(p person, difficulty int) {
	request := p.newCheck(ruleInjuries, skillEndurance).withDifficulty(difficulty)
	request.title = msg("against-condition", request.heading(), stump.name())
	result := g.makeCheck(request)
	var effects []domain.Effect
	if !result.succeeded() {
		effects = p.addCondition(prone, 1)
		if result.sl <= amputationStunsAt {
			effects = append(effects, p.addCondition(stunned, 1)...)
		}
		if result.sl <= amputationKnocksOutAt {
			effects = append(effects, p.addCondition(unconscious, 1)...)
		}
	}
	g.Report(p, result.event(effects...))
}

// rollCriticalLocation asks which is meant if a table of the GM's names no location.
func (g *game) rollCriticalLocation(p person) location {
	ask := p.Ask(ruleCritical, msg("ask.critical-location"))
	result := g.tables().Roll(randomtable.Question{Ask: ask, Table: listCriticalLocation, Dice: d100})
	if result.IsBuiltIn() {
		return locationAt(result.Rolled)
	}
	named, isNamed := randomtable.Named(locationEntries(), result.Words)
	if !isNamed {
		ask.Note = text.Of(result.Words)
		named.ID = g.Choose(domain.Choice{Ask: ask, Options: locationOptions()})
	}
	at, _ := findLocation(named.ID)
	return at
}

// criticalHit is a Critical that an attack's roll has earned.
type criticalHit struct {
	attacker person
	roll     int
	kinds    power.Kinds

	// The rest is filled in by rollCriticalHit. The wound stays nil if armour stops it.
	isRolled    bool
	at          location
	isDeflected bool
	wound       *criticalWound
}

// rollCriticalHit finds out what a Critical does, unless that is known already.
func (g *game) rollCriticalHit(target person, hit *criticalHit) {
	if hit.isRolled {
		return
	}
	hit.isRolled = true
	hit.at = g.rollCriticalLocation(hit.attacker)
	isImpenetrable := func(piece armour) bool { return piece.has(impenetrable) }
	if hit.roll%2 == 1 && target.isProtectedBy(hit.at, isImpenetrable) {
		return
	}
	hit.isDeflected = g.askToDeflect(target, hit.at)
	if !hit.isDeflected {
		hit.wound = g.rollCriticalWound(target, hit.at, 0, text.Msg{})
		hit.wound.isBurn = isFire(hit.kinds)
		hit.wound.row.Wounds += hit.attacker.ranksIn(talentStrikeToInjure)
	}
}

// scoreCritical gives a target the Critical Wound, unless armour stops it.
func (g *game) scoreCritical(target person, hit *criticalHit) {
	g.rollCriticalHit(target, hit)
	switch {
	case hit.wound != nil:
		g.sufferCriticalWound(target, *hit.wound)
	case hit.isDeflected:
		g.Log(target, ruleCritical, msg("deflects", target.Title()), target.wearArmour(hit.at)...)
	default:
		g.Log(target, ruleArmour, msg("impenetrable", target.Title(), hit.at.name()))
	}
}

// offerFateAgainst rolls the Critical Wounds that some damage would bring, so that p
// decides on Fate knowing them. It reports whether p spent it. Otherwise it returns the
// wound for going below 0, if it rolled one. The damage's Critical keeps its own.
func (g *game) offerFateAgainst(p person, d damage) (overflow *criticalWound, avoided bool) {
	if p.Pools[keyFate] == 0 || g.Estimating() {
		return nil, false
	}
	var wounds []criticalWound
	if excess := d.excessOver(p); excess > 0 {
		cause := msg("ask.evade-loss", d.amount(), p.wounds())
		overflow = g.rollCriticalWound(p, *d.location, p.criticalModifier(excess), cause)
		wounds = append(wounds, *overflow)
	}
	if d.critical != nil {
		g.rollCriticalHit(p, d.critical)
		if d.critical.wound != nil {
			wounds = append(wounds, *d.critical.wound)
		}
	}
	if len(wounds) == 0 {
		return nil, false
	}
	return overflow, g.offerFateToAvoid(p, d.amount(), wounds)
}

// askToDeflect reports whether p gives up a point of worn armour to cancel a
// Critical. An NPC always does.
func (g *game) askToDeflect(p person, at location) bool {
	isWorn := func(piece armour) bool { return piece.ID != armourHide }
	if !p.isProtectedBy(at, isWorn) {
		return false
	}
	if !p.IsPlayer() {
		return true
	}
	return g.confirmSpending(p.Ask(ruleCritical, msg("ask.deflect", at.name(), p.armourPoints(at))), true)
}

const verbCritical rulekit.Verb[criticalArgs] = "warhammer:critical"

type criticalArgs struct {
	// Location is rolled if it names none.
	Location string `from:"value" ask:"location"`
	Modifier int    `from:"number"`
	IsBurn   bool   `input:"burn"`
}

// directCritical gives a Critical Wound with no attack behind it.
func (g *game) directCritical(p person, args criticalArgs) error {
	at, isGiven := findLocation(args.Location)
	if !isGiven {
		at = g.rollCriticalLocation(p)
	}
	wound := g.rollCriticalWound(p, at, args.Modifier, text.Msg{})
	wound.isBurn = args.IsBurn
	g.sufferCriticalWound(p, *wound)
	return nil
}
