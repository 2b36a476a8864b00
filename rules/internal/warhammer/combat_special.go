package warhammer

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The ids of the special attacks that are not a trait's or a weapon's.
const (
	attackStomp  = "stomp"
	attackFrenzy = "frenzy"
)

// specialAttack is one that a trait, a Frenzy or a large size gives. Most are free.
type specialAttack struct {
	id   string
	name text.Msg
	// trait is what gives it, if any does.
	trait traitID
	// weapon is zero for an attack with a rule of its own, such as a Breath.
	weapon weapon
	// cost is in Advantage. If spendsAll is set, it is the least that is needed.
	cost      int
	spendsAll bool
	// perTurn is how often it can be made in a turn.
	perTurn     int
	takesAction bool
}

func (s specialAttack) usesWeapon() bool { return s.weapon.ID != "" }

// traitAttacks are the special attacks that have rules of their own.
var traitAttacks = []specialAttack{
	{trait: traitBreath, cost: 2},
	{trait: traitVomit, cost: 3},
	{trait: traitGhostlyHowl, cost: 2, spendsAll: true},
	{trait: traitChillGrasp, cost: 2, takesAction: true},
	{trait: traitPetrifyingGaze, cost: 1, spendsAll: true, takesAction: true},
}

// specialAttacks lists p's, with those that cost nothing first among the free blows.
func (p person) specialAttacks() []specialAttack {
	var attacks []specialAttack
	for _, s := range traitAttacks {
		if p.hasTrait(s.trait) {
			s.id = string(s.trait)
			s.name = s.trait.name()
			s.perTurn = 1
			attacks = append(attacks, s)
		}
	}
	blows := p.freeBlows()
	slices.SortStableFunc(blows, func(a, b specialAttack) int { return a.cost - b.cost })
	return append(attacks, blows...)
}

// freeBlows lists the free attacks that p makes with a weapon or with its feet.
func (p person) freeBlows() []specialAttack {
	var blows []specialAttack
	for i := range p.Weapons {
		w := &p.Weapons[i]
		if !w.Trait.isBodyAttack() {
			continue
		}
		s := specialAttack{id: w.ID, name: w.Name.Msg(), trait: w.Trait, weapon: *w, cost: 1, perTurn: max(w.Count, 1)}
		if w.Trait == traitHorns || w.Trait == traitTentacles {
			s.cost = 0
		}
		blows = append(blows, s)
	}
	if p.has(frenzied) {
		blows = append(
			blows,
			specialAttack{id: attackFrenzy, name: frenzied.name(), weapon: p.meleeWeapon(), perTurn: 1},
		)
	}

	feet := weapon{
		Entry:   rulekit.Entry{ID: attackStomp, Name: text.Name{EN: "Stomp", JA: "踏みつけ"}},
		Skill:   skillBrawling,
		Natural: true,
	}
	if p.hasTrait(traitRear) {
		blows = append(
			blows,
			specialAttack{id: string(traitRear), name: traitRear.name(), trait: traitRear, weapon: feet, perTurn: 1},
		)
	}
	return append(blows, specialAttack{id: attackStomp, name: feet.Name.Msg(), weapon: feet, cost: 1, perTurn: 1})
}

// reliesOnSpecialAttacks is false for an ordinary person, who might only stamp on a rat. The
// turn is not kept open for that, and tactics leave it out.
func (p person) reliesOnSpecialAttacks() bool {
	if p.has(frenzied) || p.Size.isAboveAverage() || len(p.Traits) > 0 {
		return true
	}
	for i := range p.Weapons {
		if p.Weapons[i].Trait.isBodyAttack() {
			return true
		}
	}
	return false
}

func (f fight) timesLeft(p person, s specialAttack) int {
	made := rulekit.Filter(f.state(p).FreeAttacks.all(), func(id string) bool { return id == s.id })
	return s.perTurn - len(made)
}

// specialRefusal is for a special attack on anyone.
func (f fight) specialRefusal(p person, s specialAttack) *domain.Refusal {
	refusal := firstRefusal(f.turnRefusal(p), p.conditionRefusal(stunned, losesAction, losesTurn))
	if s.takesAction {
		refusal = f.actionRefusal(p)
	}
	switch {
	case refusal != nil:
		return refusal
	case p.mustFlee():
		return p.conditionRefusal(broken)
	case f.timesLeft(p, s) <= 0:
		return refuse(ruleFreeAttacks, "free-attack-made", p.Title(), s.name)
	case p.advantage() < s.cost:
		return refuse(ruleFreeAttacks, "needs-advantage", p.Title(), s.cost)
	case s.trait == traitHorns && !f.state(p).Charged:
		return refuse(ruleFreeAttacks, "needs-charge", p.Title())
	case s.trait == traitRear && f.hasMoved(p):
		return refuse(ruleFreeAttacks, "has-moved", p.Title())
	case f.isGrappling(p) && s.usesWeapon() && s.trait != traitTentacles && s.trait != traitBite:
		return refuse(ruleGrapple, "in-a-grapple", p.Title())
	}
	return nil
}

// specialTargetRefusal is for a foe who is out of reach, or too large to be stamped on.
func (f fight) specialTargetRefusal(p person, s specialAttack, foe person) *domain.Refusal {
	switch {
	case s.weapon.ID == attackStomp && sizeLead(p, foe) <= 0:
		return refuse(ruleSize, "not-smaller", foe.Title(), p.Title())
	case s.weapon.isRanged():
		return f.rangeRefusal(attack{attacker: p, target: foe, weapon: s.weapon})
	case s.usesWeapon() || s.trait == traitChillGrasp:
		return firstRefusal(f.touchRefusal(p, foe), f.approachRefusal(p, foe))
	case s.trait == traitPetrifyingGaze:
		return f.lineRefusal(p, foe)
	}
	return f.areaRefusal(p, s.trait, foe)
}

// specialTargets lists the foes still fighting on whom p can make a special attack just now.
func (f fight) specialTargets(p person, s specialAttack) []person {
	if f.specialRefusal(p, s) != nil {
		return nil
	}
	isBlow := s.usesWeapon() && !s.weapon.isRanged()
	return slices.DeleteFunc(f.foesOf(p), func(foe person) bool {
		// With no map, someone in a melee is taken to reach only those who are in it.
		isElsewhere := isBlow && !f.Board.Shown && f.isEngaged(p) && !f.areEngaged(p, foe)
		return foe.isOut() || isElsewhere || f.specialTargetRefusal(p, s, foe) != nil
	})
}

// hasFreeAttackLeft reports whether there is one that p can make on someone just now.
func (f fight) hasFreeAttackLeft(p person) bool {
	if !f.includes(p) || !p.reliesOnSpecialAttacks() {
		return false
	}
	return slices.ContainsFunc(
		p.specialAttacks(),
		func(s specialAttack) bool { return len(f.specialTargets(p, s)) > 0 },
	)
}

const verbSpecialAttack rulekit.Verb[specialAttackArgs] = "warhammer:special-attack"

type specialAttackArgs struct {
	Attack string `from:"item"`
	// Target is empty for a Ghostly Howl.
	Target domain.ID `from:"target"`
}

// specialAttack makes a free attack, or one that a trait gives as an action.
func (g *game) specialAttack(p person, args specialAttackArgs) error {
	s := rulekit.Find(p.specialAttacks(), func(s *specialAttack) bool { return s.id == args.Attack })
	if s == nil {
		return text.Fail("input.unknown-item", args.Attack)
	}
	f := g.fight()
	refusal := f.specialRefusal(p, *s)
	foe := p
	if s.trait != traitGhostlyHowl {
		target, err := g.Target(args.Target)
		if err != nil {
			return err
		}
		foe = target
		refusal = firstRefusal(refusal, f.specialTargetRefusal(p, *s, foe))
	}
	if s.takesAction {
		return g.takeAction(p, refusal, func() { g.makeSpecialAttack(p, *s, foe) })
	}
	if err := g.Allow(refusal); err != nil {
		return err
	}

	f.LastToAct = p.ID
	g.makeSpecialAttack(p, *s, foe)
	if state := f.state(p); state.Acted && !state.CanHitAndRun && state.RunSquares == 0 {
		g.FollowUp(func() { state.Done = !f.hasFreeAttackLeft(p) })
	}
	return nil
}

// makeSpecialAttack pays for an attack before it is rolled, so that Advantage gives no bonus.
func (g *game) makeSpecialAttack(p person, s specialAttack, foe person) {
	f := g.fight()
	state := f.state(p)
	state.FreeAttacks = state.FreeAttacks.with(s.id)
	if s.trait == traitRear {
		state.MoveSpent = true
	}
	spent := s.cost
	if s.spendsAll {
		spent = p.advantage()
	}
	g.Log(p, ruleFreeAttacks, msg("uses-attack", p.Title(), s.name), p.changePool(keyAdvantage, -spent)...)
	if foe.ID != p.ID {
		f.recordAttack(p, foe, !f.canTouch(p, foe))
	}

	a := attack{attacker: p, target: foe, weapon: s.weapon, isFree: true}
	switch {
	case s.weapon.isRanged():
		g.shoot(a)
	case s.usesWeapon():
		g.strike(a)
	case s.trait == traitGhostlyHowl:
		g.howl(p)
	case s.trait == traitChillGrasp:
		g.chillGrasp(p, foe)
	case s.trait == traitPetrifyingGaze:
		g.gaze(p, foe, spent)
	default:
		g.spray(p, s.trait, foe)
	}
}

// specialActions lists p's special attacks. A Stomp is offered only if some foe is smaller.
func (f fight) specialActions(p person, foes []person) []domain.Action {
	hasSmallerFoe := slices.ContainsFunc(foes, func(foe person) bool { return sizeLead(p, foe) > 0 })
	var actions []domain.Action
	for _, s := range p.specialAttacks() {
		if len(foes) > 0 && (s.weapon.ID != attackStomp || hasSmallerFoe) {
			actions = append(actions, f.specialAction(p, s, foes))
		}
	}
	return actions
}

func (f fight) specialAction(p person, s specialAttack, foes []person) domain.Action {
	action := verbSpecialAttack.Action(p, s.name, ruleFreeAttacks, specialAttackArgs{Attack: s.id})
	if !s.takesAction {
		action.Label = msg("action.free-attack", s.name)
	}
	switch {
	case s.spendsAll:
		action.Cost = msg("all-advantage")
	case s.cost > 0:
		action.Cost = msg("advantage-of", s.cost)
	case s.perTurn > 1:
		action.Cost = msg("times-left", max(f.timesLeft(p, s), 0))
	}
	action.Spends = s.cost > 0
	action.Attack = s.usesWeapon()
	action.Barred = f.specialRefusal(p, s)
	action.Rare = !p.reliesOnSpecialAttacks()
	if s.usesWeapon() {
		action.Detail = msg("damage-of", p.weaponDamage(s.weapon).Total())
	}
	if s.trait == traitGhostlyHowl {
		return action
	}
	for _, foe := range foes {
		target := domain.Target{Who: foe.ID, Barred: f.specialTargetRefusal(p, s, foe)}
		if s.usesWeapon() {
			a := attack{attacker: p, target: foe, weapon: s.weapon, isFree: true}
			target.Detail = f.describeChances(a.afterSpending(s.cost), 0)
		}
		action.Targets = append(action.Targets, target)
	}
	return action
}

// afterSpending returns the attack with a copy of its attacker, who has so much less Advantage.
func (a attack) afterSpending(advantage int) attack {
	copied := *a.attacker.sheet
	copied.Pools = maps.Clone(copied.Pools)
	rulekit.Put(&copied.Pools, keyAdvantage, max(a.attacker.advantage()-advantage, 0))
	a.attacker.sheet = &copied
	return a
}
