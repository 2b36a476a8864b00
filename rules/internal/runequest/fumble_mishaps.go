package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// mishapKind is one of the things that a row of a fumble table can do.
type mishapKind string

const (
	loseAttacks   mishapKind = "lose-attacks"
	loseParries   mishapKind = "lose-parries"
	loseBoth      mishapKind = "lose-both"
	loseDodge     mishapKind = "lose-dodge"
	loseArmour    mishapKind = "lose-armour"
	fallDown      mishapKind = "fall"
	dropShield    mishapKind = "drop-shield"
	dropWeapon    mishapKind = "drop-weapon"
	flingWeapon   mishapKind = "fling-weapon"
	damageWeapon  mishapKind = "damage-weapon"
	breakWeapon   mishapKind = "break-weapon"
	strainLimb    mishapKind = "strain-limb"
	hitLimb       mishapKind = "hit-limb"
	hitFriend     mishapKind = "hit-friend"
	hitSelf       mishapKind = "hit-self"
	foeHits       mishapKind = "foe-hits"
	noParryNow    mishapKind = "no-parry"
	stopAttacking mishapKind = "no-attack"
	loseRounds    mishapKind = "lose-rounds"
	stayDown      mishapKind = "stay-down"
	limp          mishapKind = "limp"
	hamper        mishapKind = "hamper"
	openUp        mishapKind = "expose"
	blurSight     mishapKind = "blur"
	loseSight     mishapKind = "blind"
	rollAgain     mishapKind = "roll-again"
)

// mishapConditions lists the conditions of each mishap that does nothing but give some.
var mishapConditions = map[mishapKind][]conditionID{
	loseAttacks:   {lostAttacks},
	loseParries:   {lostParries},
	loseBoth:      {lostAttacks, lostParries},
	loseDodge:     {lostDodges},
	stopAttacking: {cannotAttack},
	loseRounds:    {offBalance},
	stayDown:      {cannotStand},
	limp:          {limping},
	hamper:        {hampered},
	openUp:        {exposed},
	blurSight:     {blurred},
	loseSight:     {blinded},
}

// mishap is one effect of a fumble.
type mishap struct {
	What mishapKind
	// Dice give its rounds, its metres or its count. With none, that is 1.
	Dice dice.Expr
	// Amount is a penalty, or a number of rolls.
	Amount int
	// Outcome and Maximum make a hit worse than a plain one.
	Outcome domain.Outcome
	Maximum bool
}

// isPossible reports whether the fumbler has what a mishap would happen to.
func (m mishap) isPossible(fumbled fumble) bool {
	p, w := fumbled.swing.attacker, &fumbled.swing.weapon
	holdsWeapon := p.ownsWeapon(w.Key) && !w.isNatural() && !p.hasDropped(w.Key)
	switch m.What {
	case dropShield:
		return p.readyShield() != nil
	case loseArmour:
		return len(p.Worn) > 0
	case dropWeapon, flingWeapon:
		return holdsWeapon
	case damageWeapon, breakWeapon:
		return holdsWeapon && p.ownedWeapon(w.Key).remainingAP() > 0
	case strainLimb, hitLimb, hitFriend, hitSelf:
		return w.Key != ""
	case foeHits:
		return fumbled.foeBlow != nil
	default:
		return true
	}
}

// sufferMishap applies one effect of a fumble. One that cannot happen loses the next attack.
func (g *game) sufferMishap(f fight, fumbled fumble, m mishap) {
	p := fumbled.swing.attacker
	if !m.isPossible(fumbled) {
		g.loseAttackInstead(p)
		return
	}
	number := 1
	if !m.Dice.IsZero() {
		number = g.RollDice(p, ruleFumbles, msg("mishap."+m.unit()), m.Dice)
	}

	switch m.What {
	case rollAgain:
	case fallDown:
		g.Log(p, ruleFumbles, p.Title(), p.fallProne()...)
	case loseArmour:
		g.loseArmourPiece(p)
	case dropShield:
		g.Log(p, ruleFumbles, p.Title(), p.addCondition(f.lyingBeside(p.readyShield(), p)))
		f.fighter(p).Shielded = nil
	case dropWeapon, flingWeapon, damageWeapon, breakWeapon:
		g.mishandleWeapon(f, p, &fumbled.swing.weapon, m.What, number)
	case strainLimb:
		g.injure(f, p, plainInjury(p.strikingLimb(&fumbled.swing.weapon), number, ruleFumbles))
	case hitLimb, hitFriend, hitSelf:
		g.hitByMistake(f, fumbled, m)
	case foeHits:
		fumbled.foeBlow.maximum = fumbled.foeBlow.maximum || m.Maximum
		fumbled.foeAttack.Outcome = cmp.Or(m.Outcome, fumbled.foeAttack.Outcome)
	case noParryNow:
		g.Log(p, ruleFumbles, p.Title(), p.addHindrance(cannotParry, 0, 0))
	default:
		var effects []domain.Effect
		for _, id := range mishapConditions[m.What] {
			effects = append(effects, p.addHindrance(id, number, m.Amount))
		}
		g.Log(p, ruleFumbles, p.Title(), effects...)
	}
}

// unit says what a mishap's dice are rolled for.
func (m mishap) unit() string {
	switch m.What {
	case loseAttacks, loseBoth:
		return "count"
	case flingWeapon:
		return "metres"
	case damageWeapon:
		return "ap"
	default:
		return "rounds"
	}
}

func (g *game) loseAttackInstead(p person) {
	g.Log(p, ruleFumbles, msg("mishap.impossible", p.Title()), p.addHindrance(lostAttacks, 1, 0))
}

func (g *game) loseArmourPiece(p person) {
	at, _ := g.rollLocation(p, p, false)
	if p.wornAP(at) == 0 {
		g.loseAttackInstead(p)
		return
	}
	g.Log(p, ruleFumbles, p.Title(), p.addCondition(condition{ID: armourOff, At: at.ID}))
}

// mishandleWeapon drops, flings, damages or breaks a weapon. number is the rounds, the
// metres or the AP.
func (g *game) mishandleWeapon(f fight, p person, w *ownWeapon, what mishapKind, number int) {
	lying := f.lyingBeside(w, p)
	switch what {
	case dropWeapon:
		lying.Count = number
		g.Log(p, ruleFumbles, p.Title(), p.addCondition(lying))
	case flingWeapon:
		if f.Board.Shown && f.isPresent(p.ID) && number > 0 {
			direction := g.RollDice(p, ruleFumbles, msg("mishap.direction"), dice.D(1, hexSides))
			lying.Cell = f.cellAlong(f.cell(p), (f.token(p).Facing+direction-1)%hexSides, number)
		}
		lying.Metres = number
		g.Log(p, ruleFumbles, msg("mishap.flung", p.Title(), w.Name, number), p.addCondition(lying))
	case damageWeapon:
		g.Log(p, ruleFumbles, p.Title(), p.damageWeapon(w.Key, number)...)
	default:
		g.rollBreaking(p, w)
	}
}

// cellAlong returns the cell some metres along a heading, or the last before a wall or the edge.
func (f fight) cellAlong(from grid.Cell, heading, metres int) grid.Cell {
	for range metres {
		next := hexes.Neighbours(from)[heading]
		if !f.Board.Open(next) {
			break
		}
		from = next
	}
	return from
}

// rollBreaking breaks a weapon at 100%, less 10 for each point of spirit magic or sorcery on
// it and 20 for each divine point.
func (g *game) rollBreaking(p person, w *ownWeapon) {
	chance := domain.Terms{{Amount: 100, Rule: ruleFumbles}}
	for _, active := range p.ActiveSpells {
		perPoint := -10
		if active.Divine {
			perPoint = -20
		}
		if active.On == w.Key {
			chance = chance.With(namedTerm(perPoint*active.Points, ruleFumbles, active.label()))
		}
	}
	label := msg("mishap.breaks", w.Name)
	wholeAP := p.ownedWeapon(w.Key).remainingAP()
	if len(chance) == 1 {
		g.Log(p, ruleFumbles, text.M("journal.of", p.Title(), label), p.damageWeapon(w.Key, wholeAP)...)
		return
	}

	check := checkRequest{Ask: p.Ask(ruleFumbles, label), terms: chance, grade: gradePlainly}
	result := g.askCheck(check)
	var effects []domain.Effect
	if result.Outcome.Succeeded() {
		effects = p.damageWeapon(w.Key, wholeAP)
	}
	g.logCheck(p, check, result, effects...)
}

// hitByMistake lands a fumbled blow on a friend or on the fumbler. Nobody defends against it.
func (g *game) hitByMistake(f fight, fumbled fumble, m mishap) {
	b := fumbled.swing
	b.defender = b.attacker
	b.Aim = ""
	b.maximum = m.Maximum
	b.fromSaddle = false
	if m.What == hitFriend {
		b.defender = f.nearestFriend(&b)
	}
	if m.What == hitLimb {
		b.Aim = b.attacker.strikingLimb(&b.weapon).ID
	}

	g.Log(b.attacker, ruleFumbles, msg("hits-by-mistake", b.attacker.Title(), b.defender.Title()))
	defer g.Consequences()()
	// A roll at the top of the die is within no martial art.
	attack := domain.Checked{Outcome: cmp.Or(m.Outcome, domain.Success), Roll: fumbleDie, Terms: fumbled.chance}
	g.landBlow(f, &b, attack, defenceResult{})
}

// nearestFriend returns the attacker's nearest ally within a blow's reach or range, or else
// the attacker.
func (f fight) nearestFriend(b *blow) person {
	p := b.attacker
	nearest := p
	limit := max(b.weapon.maxRange(), 1)
	if b.throwsMeleeWeapon() {
		limit = max(b.Range, 1)
	}
	for _, ally := range f.readOnly().allies(p) {
		metres, _ := f.distance(p, ally)
		isAtHand := !ally.is(fled) && !ally.isSpirit() && !f.areRiderAndMount(p, ally) &&
			rulekit.HasLineOfFire(f.Encounter, p.ID, ally.ID)
		if isAtHand && metres <= limit {
			nearest = f.person(ally.ID)
			limit = metres - 1
		}
	}
	return nearest
}
