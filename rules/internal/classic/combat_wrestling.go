package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

const (
	pinnedPenalty = -3
	// A helper with at most half the leader's hit dice adds the first, and any other the second.
	smallHelperBonus = 1
	largeHelperBonus = 5
)

// wrestlingRating explains what p adds to a D20 in wrestling.
func (p person) wrestlingRating() domain.Terms {
	ac := unarmouredAC
	if armour := p.worn(kindArmour); armour != nil {
		ac = armour.AC
	}
	terms := domain.Terms{term(ac, ruleWrestling, "armour")}
	if p.isMonster() {
		terms = addTerm(terms, 2*p.Monster.HD.Count, ruleWrestling, "hit-dice")
	} else {
		terms = addTerm(terms, rulekit.DivUp(p.Level, 2), ruleWrestling, "levels")
		terms = terms.With(p.plusModifier(strength))
		terms = terms.With(p.plusModifier(dexterity))
	}
	return p.withAdjustment(keyWrestling, terms)
}

// teamRating returns a team's best wrestler, and that one's rating with the others' help.
func teamRating(team []person) (person, domain.Terms) {
	leader := slices.MaxFunc(team, func(a, b person) int {
		return a.wrestlingRating().Total() - b.wrestlingRating().Total()
	})
	help := 0
	for _, helper := range team {
		if helper.ID == leader.ID {
			continue
		}
		if 2*helper.hitDice().Count <= leader.hitDice().Count {
			help += smallHelperBonus
		} else {
			help += largeHelperBonus
		}
	}
	return leader, addTerm(leader.wrestlingRating(), help, ruleWrestling, "helpers")
}

// grabPlan is the way into a foe's square.
type grabPlan struct {
	// The attackPlan's route ends next to the foe.
	attackPlan
	// entryCost is the points for the last step, into the foe's square.
	entryCost int
}

func (f *fight) planGrab(t terrain, p, foe person) grabPlan {
	var plan grabPlan
	if !f.Board.Shown {
		return plan
	}
	r, found := f.routeToStrike(t, p, foe, 1, f.pointsLeft(p))
	plan.route = r
	plan.entryCost = f.entryCost(r.end(f.positionOf(p)), p, foe)

	isOnlyStep := len(r) == 0 && f.hasGuaranteedStep(p)
	affordable := isOnlyStep || r.cost()+plan.entryCost <= f.pointsLeft(p)
	if !found || !affordable {
		plan.refusal = refuse(ruleWrestling, "refusal.arc", foe.Title())
	}
	return plan
}

// entryCost returns the cost of p's step into the square of a foe who is straight
// ahead of a position, or else on a front diagonal.
func (f *fight) entryCost(from position, p, foe person) int {
	const straightAhead, frontDiagonal = 0, 1
	stepped := domain.Token{Cell: ahead(from.cell, from.facing, 1), Size: f.Token(p.ID).Size}
	if f.Board.Apart(stepped, *f.Token(foe.ID)) == 0 {
		return stepCosts[straightAhead]
	}
	return stepCosts[frontDiagonal]
}

const verbGrab rulekit.Verb[grabArgs] = "classic:grab"

type grabArgs struct {
	Target domain.ID `from:"target"`
	// KeepGear keeps hold of weapon and shield.
	KeepGear bool `input:"keep" ask:"keep"`
}

// grab declares wrestling, goes into the foe's square, and ends the turn.
func (g *game) grab(f *fight, p person, args grabArgs) error {
	foe, err := f.target(p, args.Target)
	if err != nil {
		return err
	}
	// If the GM lets someone who is wrestling grab another, the way is planned
	// from outside the old hold.
	cannotAttack := f.cannotAttack(p)
	f.releaseHolds(p.ID)
	plan := f.planGrab(f.terrainFor(p), p, foe)
	if err := g.Allow(firstRefusal(cannotAttack, plan.refusal)); err != nil {
		return err
	}

	declared := domain.Event{Rule: ruleWrestling, Head: msg("event.grabs", p.Title(), foe.Title())}
	if !args.KeepGear {
		declared.Detail = f.dropWeaponAndShield(p)
	}
	g.Report(p, declared)
	c := f.combatant(p.ID)
	c.Done = true
	c.Attacked = true
	c.Target = foe.ID
	c.LastAttack = rulekit.LastAttack{Round: f.Round}

	if !g.approach(f, p, plan.route) {
		return nil
	}
	// The last step, into the foe's square, draws attacks too.
	threats := f.threatsTo(p)
	if !f.Board.Shown {
		threats = f.engagedWith(p)
	}
	_, halted := g.offerOpportunityAttacks(f, p, threats, false)
	if halted {
		return nil
	}
	c.PointsSpent += plan.entryCost
	g.takeHold(f, p, foe)
	return nil
}

// dropWeaponAndShield says what was dropped. It is zero if p held neither.
func (f *fight) dropWeaponAndShield(p person) text.Msg {
	var names []text.Msg
	for _, held := range []*item{p.weaponInHand(), p.worn(kindShield)} {
		if held != nil {
			held.Dropped = true
			f.noteWhereItLies(p, held, p)
			names = append(names, held.Name.Msg())
		}
	}
	if len(names) == 0 {
		return text.Msg{}
	}
	return msg("note.drops", text.List(names...))
}

// takeHold puts p in a foe's square. The first to grab a foe wrestles at once, and
// those who come to help count from the next round.
func (g *game) takeHold(f *fight, p, foe person) {
	isFirst := len(f.grabbersOf(foe.ID)) == 0
	if isFirst {
		// A foe who has grabbed someone else must turn to this one.
		f.releaseHolds(foe.ID)
	}
	f.enterSquareOf(p, foe)
	f.combatant(p.ID).Grabbed = foe.ID
	if isFirst && p.canAct() {
		g.wrestleRound(f, foe)
	}
}

const verbWrestle rulekit.Verb[rulekit.None] = "classic:wrestle"

// wrestle goes on with the wrestling that p is in.
func (g *game) wrestle(f *fight, p person, _ rulekit.None) error {
	grabbed := f.grabbedIn(p.ID)
	if grabbed == nil {
		return fail("error.not-wrestling")
	}
	if err := g.Allow(f.cannotTakeTurn(p)); err != nil {
		return err
	}
	g.wrestleRound(f, g.Person(grabbed.Who))
	return nil
}

// wrestleRound is a round's one contest, which takes the turn of everyone in it.
// The winner moves the hold one stage.
func (g *game) wrestleRound(f *fight, grabbed person) {
	c := f.combatant(grabbed.ID)
	grabbers := f.grabbersOf(grabbed.ID)
	leader, rating := teamRating(grabbers)
	leaderRoll := g.rollWrestling(leader, rating, c.Hold == -pinned)
	grabbedRoll := g.rollWrestling(grabbed, grabbed.wrestlingRating(), c.Hold == pinned)
	for _, p := range append(grabbers, grabbed) {
		wrestler := f.combatant(p.ID)
		wrestler.Done = true
		wrestler.Attacked = true
	}

	hold := c.Hold + cmp.Compare(leaderRoll, grabbedRoll)
	beatPinnedFoe := hold > pinned || hold < -pinned
	c.Hold = rulekit.Clamp(hold, -pinned, pinned)

	winning, losing := leader, grabbed
	stage := c.Hold
	if c.Hold < 0 {
		winning, losing = grabbed, leader
		stage = -c.Hold
	}
	g.Report(nobody, domain.Event{
		Rule:   ruleWrestling,
		Head:   msg("event.wrestle", leader.Title(), leaderRoll, grabbed.Title(), grabbedRoll),
		Detail: text.M("journal.rolled", losing.Title(), holdLabel(stage)),
	})

	defer g.Consequences()()
	if stage == 0 {
		f.releaseHolds(grabbed.ID)
	}
	if beatPinnedFoe {
		g.offerToHurtPinned(winning, losing)
	}
}

func (g *game) rollWrestling(p person, rating domain.Terms, isPinned bool) int {
	if isPinned {
		rating = addTerm(rating, pinnedPenalty, ruleWrestling, "pinned")
	}
	ask := p.Ask(ruleWrestling, msg("value.wrestling"))
	ask.Note = rating.Msg()
	return rulekit.Roll(g, ask, withBonus(dice.D(1, 20), rating.Total()))
}

// offerToHurtPinned lets p deal 1D6 + STR to a pinned foe who fails a save against death ray.
func (g *game) offerToHurtPinned(p, foe person) {
	ask := p.askUnder(msg("value.wrestling"), ruleWrestling, msg("ask.crush", foe.Title()))
	if !rulekit.Confirm(g, ask, true) {
		return
	}
	if g.rollSave(foe, saveDeath) {
		return
	}
	damageDice := withBonus(dice.D(1, 6), p.modifier(strength))
	damage := max(g.RollDice(p, ruleWrestling, msg("roll.damage"), damageDice), 0)
	attack := power.Attack{Kinds: p.bearer().Kinds(power.Normal), OverMinimum: damage - max(damageDice.Min(), 0)}
	g.woundAndLog(foe, ruleWrestling, damage, attack)
	defer g.Consequences()()
	powers.AfterHit(g, p, foe, power.Blow{Natural: true, Wounded: !foe.bearer().IsImmune(attack.Kinds) && damage > 0})
}

const verbLetGo rulekit.Verb[rulekit.None] = "classic:let-go"

// letGo ends p's part in wrestling. It is refused to one who is being held.
func (g *game) letGo(f *fight, p person, _ rulekit.None) error {
	if !f.isWrestling(p.ID) {
		return fail("error.not-wrestling")
	}
	if f.holdOn(p.ID) > 0 {
		if err := g.Allow(refuse(ruleWrestling, "refusal.wrestling", p.Title())); err != nil {
			return err
		}
	}
	f.releaseHolds(p.ID)
	g.Log(p, ruleWrestling, msg("event.lets-go", p.Title()))
	return nil
}
