package classic

import (
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// blow is one attack roll. A monster's attack may have several.
type blow struct {
	attacker, target person
	weapon           weapon
	// index says which of the weapon's blows this is, from 0.
	index       int
	band        rangeBand
	opportunity bool
	backstab    bool
	// atFleeing is set on an opportunity attack at someone who flees.
	atFleeing bool
}

const (
	backstabBonus      = 4
	backstabMultiplier = 2
	// halflingACBonus is what a halfling's armour class gains against the large.
	halflingACBonus = 2
)

// rollNeeded explains the lowest D20 that hits.
func (b blow) rollNeeded() domain.Terms {
	needed := b.attacker.rollNeededFor(b.targetAC())
	if b.isFromInside() {
		needed = addTerm(needed, insidePenalty, ruleSwallow, "swallowed")
	}
	needed = b.attacker.withHitBonuses(needed, b.weapon)
	if b.target.class().IsSmall && b.attacker.isMonster() && b.attacker.Monster.Large {
		needed = addTerm(needed, halflingACBonus, ruleHalfling, "small-target")
	}
	if b.backstab {
		needed = addTerm(needed, -backstabBonus, ruleBackstab, "backstab")
	}
	if b.atFleeing {
		needed = b.againstFleeing(needed)
	}
	return needed
}

func (b blow) isFromInside() bool { return b.attacker.swallower() == b.target.ID }

// targetAC returns the armour class that the blow must hit.
func (b blow) targetAC() int {
	switch {
	case b.isFromInside():
		return insideAC
	case b.target.hasCondition(paralysed):
		return unarmouredAC
	default:
		return b.target.armourClass().Total()
	}
}

func (b blow) rule() domain.RuleID {
	switch {
	case b.opportunity:
		return ruleOpportunity
	case b.weapon.missile:
		return ruleRange
	default:
		return ruleAttack
	}
}

func (b blow) title() text.Msg {
	if b.opportunity {
		return msg("event.strikes-passing", b.attacker.Title(), b.target.Title())
	}
	return msg("event.attacks", b.attacker.Title(), b.target.Title())
}

func (b blow) ask(label text.Msg) domain.Ask {
	return domain.Ask{
		Rule:    b.rule(),
		Who:     b.attacker.ID,
		Subject: string(b.target.ID) + b.weapon.key,
		Title:   b.title(),
		Label:   label,
	}
}

// check takes the better of two dice at short range, and the worse at long range.
func (b blow) check() domain.Check {
	check := rollOver(b.ask(b.weapon.name), b.attacker.withoutSecrets(b.rollNeeded()), attackOutcome)
	if b.band == shortRange || b.band == longRange {
		check.Extra = 1
		check.KeepHighest = b.band == shortRange
		check.Note = msg("band." + string(b.band) + "-dice")
	}
	return check
}

func attackOutcome(roll, needed int) domain.Outcome {
	switch roll {
	case 20:
		return domain.Critical
	case 1:
		return domain.Failure
	default:
		return successIf(roll >= needed)
	}
}

// hitsWithNoRoll is true of a melee attack on someone helpless.
func (b blow) hitsWithNoRoll() bool {
	return !b.weapon.missile && b.target.hasCondition(helplessConditions...)
}

// strikeAll makes each of a weapon's blows, for as long as the target lives.
func (g *game) strikeAll(b blow) {
	firstHit := g.strike(b)
	g.FollowUp(func() {
		for b.index = 1; b.index < len(b.weapon.blows) && !b.target.isDead(); b.index++ {
			hit := g.strike(b)
			if b.index == 1 && firstHit && hit {
				g.hug(b)
			}
		}
	})
}

// strike makes one blow, writes its journal line and reports whether it hit.
func (g *game) strike(b blow) bool {
	event := domain.Event{Rule: b.rule(), Detail: b.weapon.name, Retake: b.retake()}
	if b.target.IsPlayer() {
		event.Audience = domain.Everyone
	}

	outcome := domain.Success
	roll := 0
	if b.hitsWithNoRoll() {
		event.Head = text.M("journal.rolled", b.title(), msg("note.helpless"))
	} else {
		result := g.Check(b.check())
		outcome = result.Outcome
		roll = result.Roll
		event.Head = text.M("journal.rolled", b.title(), attackResultMsg(result))
		event.Terms = result.Terms
		event.Rolled = result.Result()
	}

	critical := outcome == domain.Critical
	if critical {
		event.Rule = ruleCritical
	}
	var taken domain.Terms
	if outcome.Succeeded() {
		g.Landed()
		damage, attack := g.rollDamage(b, critical)
		taken, event.Effects = g.woundBy(b.target, damage, attack)
		event.Detail = text.List(b.weapon.name, msg("note.damage", taken.Total()))
	}
	event.Effects = append(event.Effects, b.spendMissile()...)
	g.Report(b.attacker, event)
	if !outcome.Succeeded() {
		return false
	}
	b.target.bearer().ExplainLessened(g.Step, taken)
	defer g.Consequences()()
	if taken.Total() == 0 {
		g.tellOfImmunity(b)
	}
	g.swallowOrCling(b, roll, event.Terms.Total())
	if used := b.weapon.item; used != nil && used.Stuns && !b.target.isDead() {
		g.applyBlackjack(b, critical)
	}
	hit := power.Blow{Weapon: b.weapon.itemKey(), Natural: b.bringsPowers(), Wounded: taken.Total() > 0}
	powers.AfterHit(g, b.attacker, b.target, hit)
	return true
}

// bringsPowers is false of a weapon's blow, and of the claws of a monster whose bite is poisonous.
func (b blow) bringsPowers() bool {
	return b.weapon.item == nil && (!b.attacker.isMonster() || b.index >= b.attacker.Monster.PlainBlows)
}

func attackResultMsg(result domain.Checked) text.Msg {
	outcome := msg("note.miss")
	if result.Outcome == domain.Critical {
		outcome = domain.Critical.Msg()
	} else if result.Outcome.Succeeded() {
		outcome = msg("note.hit")
	}

	needed := result.Terms.Total()
	if result.Roll == 0 {
		return text.M("journal.called", needed, outcome)
	}
	checked := text.M("journal.checked", result.Roll, strconv.Itoa(needed)+"+", outcome)
	return text.Join(" ", checked, facesMsg(result))
}

// spendMissile uses up what a shot or a throw needs. A thrown weapon is not lost,
// and only lies on the ground until it is picked up.
func (b blow) spendMissile() []domain.Effect {
	if !b.weapon.missile || b.weapon.key == keyNaturalMissile {
		return nil
	}
	missile := b.weapon.item
	if missile.SingleUse {
		return []domain.Effect{b.attacker.useOne(missile)}
	}
	if b.weapon.isThrown() {
		missile.Thrown++
		missile.Dropped = missile.Thrown >= missile.Count
		return nil
	}
	return b.attacker.spendShot(b.weapon)
}

const verbRetakeBlow rulekit.Verb[blowArgs] = "classic:blow"

type blowArgs struct {
	attackArgs
	Index int `from:"number"`
	// Missile is the key of the item that was shot or thrown, if any.
	Missile     string    `from:"value"`
	Band        rangeBand `input:"band"`
	Opportunity bool      `input:"opportunity"`
	AtFleeing   bool      `input:"at-fleeing"`
}

func (b blow) retake() *domain.Command {
	args := blowArgs{
		attackArgs:  attackArgs{Weapon: b.weapon.key, Target: b.target.ID, Backstab: b.backstab},
		Index:       b.index,
		Opportunity: b.opportunity,
		AtFleeing:   b.atFleeing,
	}
	if b.weapon.missile {
		args.Missile = b.weapon.item.Key
		args.Band = b.band
	}
	return verbRetakeBlow.Retake(b.attacker, args)
}

// retakeBlow corrects one blow, with none of a turn's bookkeeping.
func (g *game) retakeBlow(p person, args blowArgs) error {
	foe, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	// A throw leaves no effect to void, so the weapon is handed back here.
	if missile := p.item(args.Missile); missile != nil && missile.Thrown > 0 {
		missile.Thrown--
		missile.Dropped = false
	}
	w, err := p.findWeapon(args.Weapon)
	if err != nil {
		return err
	}
	g.strike(blow{
		attacker:    p,
		target:      foe,
		weapon:      w,
		index:       min(args.Index, len(w.blows)-1),
		band:        args.Band,
		backstab:    args.Backstab,
		opportunity: args.Opportunity,
		atFleeing:   args.AtFleeing,
	})
	return nil
}
