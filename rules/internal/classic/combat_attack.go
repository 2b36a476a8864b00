package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// attackPlan is how an attack would come about.
type attackPlan struct {
	// route leads to where a melee attack can be made.
	route route
	band  rangeBand
	// refusal is nil if the target is in range, or can be got at.
	refusal *domain.Refusal
}

// planAttack looks for a way to attack a foe. With no map, anyone is in reach.
func (f *fight) planAttack(t terrain, p, foe person, w weapon) attackPlan {
	if !f.Board.Shown || p.swallower() != "" {
		return attackPlan{refusal: p.cannotStrikeFromInside(foe, w)}
	}
	if w.missile {
		plan := planShot(w.item, f.feetBetween(p, foe))
		plan.refusal = firstRefusal(
			plan.refusal,
			rulekit.LineOfFireRefusal(f.Encounter, ruleRange, p.Character, foe.Character),
		)
		return plan
	}
	r, found := f.routeToStrike(t, p, foe, w.reach(), f.pointsLeft(p))
	if !found {
		return attackPlan{refusal: refuse(ruleArc, "refusal.arc", foe.Title())}
	}
	return attackPlan{route: r}
}

func planShot(missile *item, feet int) attackPlan {
	plan := attackPlan{band: missile.bandAt(feet)}
	if feet > missile.longestRange() {
		plan.refusal = refuse(ruleRange, "refusal.range", feet, missile.longestRange())
	}
	return plan
}

// cannotBackstab says that a thief who follows a route would not end up behind a
// foe, or is nil. Someone who cannot act can be stabbed from any side.
func (f *fight) cannotBackstab(thief, foe person, r route) *domain.Refusal {
	if !f.Board.Shown || !foe.canAct() {
		return nil
	}
	arrived := *f.Token(thief.ID)
	arrived.Cell = r.end(f.positionOf(thief)).cell
	isBehind := f.positionOf(foe).turnedRound().canStrike(f.Token(foe.ID).Size, 1, &arrived)
	if !isBehind {
		return refuse(ruleBackstab, "refusal.seen", foe.Title())
	}
	return nil
}

const verbAttack rulekit.Verb[attackArgs] = "classic:attack"

type attackArgs struct {
	Weapon   string    `from:"item"`
	Target   domain.ID `from:"target"`
	Backstab bool      `input:"backstab"`
}

// attack steps up to the target if need be, strikes, and ends the turn.
func (g *game) attack(f *fight, p person, args attackArgs) error {
	foe, err := f.target(p, args.Target)
	if err != nil {
		return err
	}
	w, err := p.findWeapon(args.Weapon)
	if err != nil {
		return err
	}
	plan := f.planAttack(f.terrainFor(p), p, foe, w)
	if args.Backstab && plan.refusal == nil {
		plan.refusal = f.cannotBackstab(p, foe, plan.route)
	}
	if err := g.Allow(firstRefusal(f.cannotAttack(p), f.cannotUseWeapon(p, w), plan.refusal)); err != nil {
		return err
	}

	arrived := g.approach(f, p, plan.route)
	c := f.combatant(p.ID)
	c.Done = true
	c.Target = foe.ID
	c.LastAttack = rulekit.LastAttack{}
	if !arrived {
		return nil
	}

	c.Attacked = true
	c.LastAttack = rulekit.LastAttack{Round: f.Round, Ranged: w.missile}
	b := blow{attacker: p, target: foe, weapon: w, band: plan.band, backstab: args.Backstab}
	if w.missile && b.band == "" {
		b.band = g.askRange(b)
	}
	g.wield(f, p, w)
	g.strikeAll(b)
	if p.hasCondition(hasted) {
		g.FollowUp(func() { g.strikeAgain(b) })
	}
	g.becomeVisible(p)
	if w.isThrown() {
		f.noteWhereItLies(p, w.item, foe)
	}
	return nil
}

// askRange asks for the range of a shot where there is no map to measure it on.
func (g *game) askRange(b blow) rangeBand {
	chosen := g.Choose(domain.Choice{
		Ask:     b.ask(msg("ask.band")),
		Options: b.weapon.item.bandOptions(),
		Default: string(mediumRange),
	})
	return rangeBand(chosen)
}

// wield takes in hand the weapon that p attacks with, and writes any reminder that it draws.
func (g *game) wield(f *fight, p person, w weapon) {
	if w.item == nil {
		p.Wielded = ""
		return
	}
	p.Wielded = w.item.Key
	if w.item.ReloadSTR > 0 {
		f.combatant(p.ID).CrossbowRound = f.Round
	}
	if reminder := p.weaponReminder(w); !reminder.IsZero() {
		g.Report(p, domain.Event{Rule: p.class().Rule, Head: reminder, Aside: true})
	}
}

const verbRollToHit rulekit.Verb[keyArgs] = "classic:swing"

// rollToHit is an attack roll with no target. It says the best armour class that it hits.
func (g *game) rollToHit(p person, args keyArgs) error {
	w, err := p.findWeapon(args.Key)
	if err != nil {
		return err
	}
	g.CountAsPlay(p)
	roll := g.RollDice(p, ruleAttack, msg("roll.attack"), dice.D(1, 20))

	var result text.Msg
	switch roll {
	case 20:
		result = domain.Critical.Msg()
	case 1:
		result = msg("note.miss")
	default:
		result = msg("note.hits-ac", p.bestACHit(w, roll))
	}
	title := text.M("journal.of", p.Title(), w.name)
	g.Report(p, domain.Event{
		Rule:   ruleNotation,
		Head:   text.M("journal.rolled", title, text.List(text.Of(roll), result)),
		Retake: verbRollToHit.Retake(p, args),
	})
	return nil
}

func (p person) bestACHit(w weapon, roll int) int {
	hits := func(ac int) bool { return roll >= p.withHitBonuses(p.rollNeededFor(ac), w).Total() }
	ac := worstAC
	for ac > bestAC && hits(ac-1) {
		ac--
	}
	return ac
}
