package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// What a caster can choose on a Critical.
const (
	choiceCastAnyway    = "cast-anyway"
	choiceCriticalWound = "cast-critical"
	choiceNoDispel      = "cast-unstoppable"
)

// casting is a spell or a prayer that is under way.
type casting struct {
	spell          spell
	caster, target person
	byTouch        bool
	hasIngredient  bool

	result checkResult
	// criticalChoice is empty unless the result is a Critical.
	criticalChoice string
	// wasDispelled is set if a dispel beat the result outright.
	wasDispelled bool

	// bought and targets are set by spendOvercasts. The targets begin with the one aimed at.
	bought  overcasts
	targets []domain.ID
}

func (c casting) works() bool {
	return !c.wasDispelled && (c.result.reachedNeededSL() || c.criticalChoice == choiceCastAnyway)
}

func (c casting) verdict() text.Msg {
	if c.works() {
		return msg("spell-works")
	}
	return msg("spell-fails")
}

func (p person) castingCheck(s spell) checkRequest {
	request := p.magicCheck(ruleCast, skillMagick).withAdvantage()
	if s.Grimoire {
		request.rule = ruleGrimoire
	}
	request.neededSL = p.castingNumber(s)
	request.givesLocation = s.Missile
	request.title = msg("casts", p.Title(), s.Name, request.neededSL)
	return request
}

const verbCast rulekit.Verb[castArgs] = "warhammer:cast"

type castArgs struct {
	Spell  string    `from:"item"`
	Target domain.ID `from:"target"`
	// ByTouch delivers a missile by hand.
	ByTouch bool `input:"touch"`
	// KeepsIngredient casts without one, though the caster has it.
	KeepsIngredient bool `input:"no-ingredient"`
}

func (g *game) cast(p person, args castArgs) error {
	s, err := p.spell(args.Spell)
	if err != nil {
		return err
	}
	c, refusal, err := g.aim(p, s, args.Target, s.Touch || args.ByTouch)
	if err != nil {
		return err
	}
	c.hasIngredient = p.Ingredients[s.ID] > 0 && !args.KeepsIngredient
	refusal = firstRefusal(p.spellRefusal(s, skillMagick), refusal)
	resolve := func() {
		g.recordCasting(c)
		g.resolveCasting(c, verbCast.Retake(p, args))
	}

	f := g.fight()
	if g.Correcting() || !f.canCastForFree(p, s) {
		return g.takeAction(p, refusal, resolve)
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}
	f.state(p).CastForFree = true
	resolve()
	return nil
}

// highestFreeCN is that of a spell that a War Wizard casts with no action.
const highestFreeCN = 5

func (f fight) canCastForFree(p person, s spell) bool {
	isWarSpell := p.ranksIn(talentWarWizard) > 0 && s.cnTerms().Total() <= highestFreeCN
	return isWarSpell && f.includes(p) && !f.state(p).CastForFree && f.actionRefusal(p) == nil
}

// aim begins a casting, and says why its target cannot be reached, if it cannot. It fails
// if the spell needs a target and has none.
func (g *game) aim(p person, s spell, targetID domain.ID, byTouch bool) (casting, *domain.Refusal, error) {
	c := casting{spell: s, caster: p, target: p}
	if !s.needsTarget() {
		return c, nil, nil
	}
	target, err := g.Target(targetID)
	if err != nil {
		return c, nil, err
	}
	c.target = target
	c.byTouch = byTouch
	return c, g.fight().spellTargetRefusal(p, s, target, byTouch), nil
}

// recordCasting has the board show whom a hostile casting was aimed at.
func (g *game) recordCasting(c casting) {
	if c.spell.isHostile() && c.spell.needsTarget() {
		g.fight().recordAttack(c.caster, c.target, !c.byTouch)
	}
}

// slPerMagicResistance is lost for each rank of the talent. The trait gives its own SL.
const slPerMagicResistance = 2

// aimedCheck is castingCheck with what the target does to it.
func (f fight) aimedCheck(c casting) checkRequest {
	request := c.caster.castingCheck(c.spell)
	if c.byTouch {
		request.givesLocation = false // the touch gives it
	}
	if c.target.ID == c.caster.ID {
		return request
	}
	if c.spell.isHostile() {
		request = f.against(request, c.target)
	}
	byTalent := slPerMagicResistance * c.target.ranksIn(talentMagicResistance)
	resistance := max(byTalent, c.target.traitRating(traitMagicResistance))
	request.extraSL = request.extraSL.With(term(-resistance, ruleCast, "magic-resistance"))
	return request
}

// resolveCasting makes the casting check, and applies all that comes of it.
func (g *game) resolveCasting(c casting, retake *domain.Command) {
	p := c.caster
	wasChannelled := p.hasChannelled(c.spell)
	request := g.fight().aimedCheck(c)
	if c.hasIngredient {
		request.costs = append(request.costs, p.changeIngredients(c.spell, -1)...)
	}
	c.result = g.makeCheck(request)
	if c.result.isCritical() {
		ask := request.askAbout(ruleCast, msg("ask.critical-cast"))
		ask.Note = c.result.describe()
		c.criticalChoice = g.Choose(domain.Choice{Ask: ask, Options: c.criticalOptions()})
	}

	e := c.result.event(p.loseChannelling()...)
	e.Detail = c.verdict()
	if c.works() && c.overcastsEarned() > 0 {
		e.Detail = msg("overcasts", c.overcastsEarned())
	}
	e.Retake = retake
	g.Report(p, e)

	defer g.Consequences()()
	if c.works() && c.spell.isHostile() && c.criticalChoice != choiceNoDispel {
		g.offerDispel(&c)
	}
	if c.works() {
		g.applySpell(c)
	}
	g.FollowUp(func() {
		g.applyMiscasts(c, wasChannelled)
		if c.works() {
			g.startleAtMagic()
		}
	})
}

// applyMiscasts counts a minor miscast for a double, and one for wasted channelling. Two
// make a major one, and an ingredient takes one away.
func (g *game) applyMiscasts(c casting, wasChannelled bool) {
	p := c.caster
	count := 0
	if c.result.isFumble() || c.result.isCritical() && p.ranksIn(talentInstinctiveDiction) == 0 {
		count++
	}
	if wasChannelled && !c.result.succeeded() {
		count++
	}
	if count > 0 && c.hasIngredient {
		count--
		g.Log(p, ruleIngredient, msg("ingredient-absorbs", p.Title()))
	}
	switch count {
	case 1:
		g.minorMiscast(p)
	case 2:
		g.majorMiscast(p)
	}
}

func (c casting) criticalOptions() []domain.Option {
	switch {
	case !c.result.reachedNeededSL():
		return []domain.Option{choice(choiceCastAnyway)}
	case c.spell.Missile:
		return []domain.Option{choice(choiceCriticalWound), choice(choiceNoDispel)}
	}
	return []domain.Option{choice(choiceNoDispel)}
}

// canDispel reports whether p is a caster within Willpower yards, who has not
// dispelled this round.
func (f fight) canDispel(p, caster person) bool {
	squares, _ := f.distance(caster, p)
	isInRange := squares*yardsPerSquare <= p.stat(statWP)
	return p.knowsMagick() && isInRange && !p.isHelpless() && !p.has(silenced) && !f.state(p).Dispelled
}

// offerDispel lets one of the caster's foes oppose a casting. Even if that loses,
// its SL come off the casting's.
func (g *game) offerDispel(c *casting) {
	f := g.fight()
	foe := rulekit.Find(f.foesOf(c.caster), func(foe *person) bool { return f.canDispel(*foe, c.caster) })
	if foe == nil {
		return
	}
	ask := foe.Ask(ruleDispel, msg("ask.dispel", foe.Title()))
	ask.Title = c.result.heading()
	ask.Note = c.result.describe()
	// The odds of a spell name the target's defence by this label.
	options := []domain.Option{
		{ID: domain.Off, Label: text.M("question.no")},
		{ID: domain.On, Label: msg("dispel-attempt")},
	}
	answer := g.Choose(domain.Choice{Ask: ask, Options: options, Default: domain.On})
	if answer != domain.On {
		return
	}
	p := g.Person(foe.ID)
	f.state(p).Dispelled = true

	request := f.withDistraction(p.dispelCheck(), false)
	request.title = msg("dispels", p.Title())
	rival := c.result
	rival.givesLocation = false
	result := g.makeCheckAgainst(request, rival)
	c.wasDispelled = result.beats(rival)
	c.result.sl -= max(result.sl, 0)

	e := result.event()
	weakened := rulekit.MsgIf(!c.wasDispelled && result.sl > 0, msg("dispel-weakens", result.sl))
	e.Detail = text.Dots(weakened, c.verdict())
	g.Report(p, e)
}
