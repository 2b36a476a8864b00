package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// applyAnyFumble applies a blow's fumble, unless its attacker is already out of the fight.
func (g *game) applyAnyFumble(b blow) {
	if !b.roll.isFumble() || b.attacker.isOut() {
		return
	}
	if b.weapon.has(blackpowder) && b.roll.isEvenRoll() {
		g.misfire(b)
	} else {
		g.rollFumble(b)
	}
}

// misfire ruins a firearm, and hits its user's main arm with the units die as SL.
func (g *game) misfire(b blow) {
	p := b.attacker
	g.Log(p, ruleFumble, msg("bursts", p.Title(), b.weapon.Name), p.wearWeapon(b.weapon, b.weapon.Damage)...)

	defer g.Consequences()()
	undamaged := b.weapon
	undamaged.ID = "" // wear is kept by id, and this shot does its full damage
	burst := attack{attacker: p, target: p, weapon: undamaged, calls: attackCalls{Location: rightArm.id}}
	g.applyHit(blow{attack: burst, roll: b.roll, sl: unitsDie(b.roll.Roll)})
}

func (g *game) rollFumble(b blow) {
	p := b.attacker
	q := randomtable.Question{Ask: p.Ask(ruleFumble, domain.Fumble.Msg()), Table: listFumbles}
	row, result := g.rollRow(q, g.rules.Fumbles)
	allies := g.fight().alliesInDanger(b.attack)

	effects := p.applyRow(row)
	switch {
	case row.Mishap == mishapWeapon && b.weapon.ID != weaponUnarmed:
		effects = append(effects, p.wearWeapon(b.weapon, 1)...)
	case row.Mishap == mishapInjury:
		effects = append(effects, g.giveInjuries(p, row, "", false)...)
	case row.Mishap == mishapAlly && len(allies) == 0:
		effects = append(effects, p.addCondition(stunned, 1)...)
	}
	g.Report(p, domain.Event{
		Rule:    ruleFumble,
		Head:    msg("fumbles", p.Title(), result.Shown(result.Rolled), row.Name),
		Detail:  result.Detail(),
		Effects: effects,
	})
	g.followRow(p, ruleFumble, row, result)
	if row.Mishap == mishapAlly && len(allies) > 0 {
		defer g.Consequences()()
		g.hitAlly(b, allies)
	}
}

// alliesInDanger lists those whom a fumbled attack could hit.
func (f fight) alliesInDanger(a attack) []person {
	return rulekit.Filter(f.alliesOf(a.attacker), func(ally person) bool {
		return !ally.isOut() && (a.weapon.isRanged() || f.canTouch(a.attacker, ally))
	})
}

// hitAlly hits one of some allies at random, with the units die as SL.
func (g *game) hitAlly(b blow, allies []person) {
	roll := g.RollDice(b.attacker, ruleFumble, msg("ask.which-ally", namesOf(allies)), dieAmong(len(allies)))
	ally := g.Person(allies[roll-1].ID)
	stray := attack{attacker: b.attacker, target: ally, weapon: b.weapon, isFree: true}
	g.applyHit(blow{attack: stray, roll: b.roll, sl: g.unitsDieOf(b)})
}
