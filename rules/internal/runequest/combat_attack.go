package runequest

import (
	"encoding/json"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// attack is any blow or collision, from drawing the weapon to what the effort costs the attacker.
func (g *game) attack(f fight, b blow) {
	p := b.attacker
	if b.Kind != accident {
		lost := g.payLostAction(f, p, lostAttacks)
		if lost {
			return
		}
	}
	if w := p.ownedWeapon(b.Item); w != nil && w.isStowed() {
		p.hold(w, p.gripFor(w))
		b.weapon.Grip = w.Grip
	}
	if b.weapon.RoundsPerShot > 1 {
		f.fighter(p).LastShotRound = f.Round
	}

	chance := f.attackChance(&b)
	g.strike(f, b, chance)

	if p.ownsWeapon(b.Item) && !p.hasDropped(b.Item) && (b.throwsMeleeWeapon() || b.weapon.isLostByThrowing()) {
		lying := f.lyingBeside(&b.weapon, b.defender)
		lying.Metres = b.Range
		endConsequences := g.Consequences()
		g.Log(p, ruleDroppedWeapon, p.Title(), p.addCondition(lying))
		endConsequences()
	}
	if b.weapon.isMissile() {
		g.finishShotSpells(f, b)
	}
	if b.isCollision() {
		g.moveImpaledBody(f, p)
	} else {
		g.moveImpaledLimbs(f, p, &b.weapon)
	}
	if b.weapon.isTwoHandedInOne() {
		g.rollOneHandedStrain(f, p, &b.weapon)
	}
}

// strike asks for a defence, rolls a blow against a chance, and applies it if it hits.
func (g *game) strike(f fight, b blow, chance domain.Terms) {
	check, chosen := g.prepareStrike(f, &b, chance)
	g.rollStrike(f, b, check, chosen)
}

// prepareStrike returns a blow's check, and the defence that it will meet.
func (g *game) prepareStrike(f fight, b *blow, chance domain.Terms) (checkRequest, defence) {
	p := b.attacker
	check := checkRequest{
		Ask:    p.Ask(b.rule(), b.weapon.Name.Msg()),
		terms:  chance,
		degree: p.martialArtDegree(&b.weapon),
		skill:  b.skill(),
	}
	defences := f.ownDefences(b)
	if b.isCollision() {
		check.Ask = p.Ask(ruleCollision, check.skill.Name.Msg())
		defences = f.collisionDefences(b, defences)
	}
	g.Narrate(func() {
		check.Title = f.withRank(b.title())
		check.retake = b.retake()
	})
	if len(b.melee) > 0 {
		check.grade = b.gradeIntoMelee
	}
	hadAction := f.fighter(b.defender).actionsLeft() > 0
	chosen := g.chooseDefence(f, b, check.Title, defences)
	g.payLostDefences(f, b, hadAction)
	g.Narrate(func() { check.Note = chosen.note() })
	return check, chosen
}

// rollStrike rolls a blow and its defence, and applies it if it hits.
func (g *game) rollStrike(f fight, b blow, check checkRequest, chosen defence) {
	shotsLeft, _ := b.attacker.supplyFor(&b.weapon).Left()
	result := g.rollToHit(b, check)
	defer g.Consequences()()
	landed := false
	if result.Outcome.Succeeded() {
		landed = g.meetDefence(f, &b, result, chosen)
	} else {
		g.FollowUp(func() { landed = g.followMiss(f, &b, result, chosen) })
	}
	if !landed && shotsLeft > 0 && !b.conjured {
		g.FollowUp(func() { g.noteMissedShot(b.attacker, &b.weapon) })
	}
}

// meetDefence rolls the defence against a blow that hits, and applies the blow. It reports
// false if that was dodged.
func (g *game) meetDefence(f fight, b *blow, attack domain.Checked, chosen defence) bool {
	defended := g.rollDefence(f, b, chosen, attack.Outcome)
	if chosen.isRolled() {
		defer g.Consequences()()
	}
	if defended.parryFumbled {
		g.FollowUp(func() { g.fumbleParry(f, chosen, b, &attack) })
	}
	g.landBlow(f, b, attack, defended)
	return !defended.dodged
}

// followMiss applies what a roll that failed may still do: a fumble, a shot that strays in
// a melee, or a hit on someone who dodges into it. It reports whether it lands as a plain hit.
func (g *game) followMiss(f fight, b *blow, attack domain.Checked, chosen defence) bool {
	if attack.Outcome == domain.Fumble {
		g.fumbleAttack(f, b, attack.Terms)
		return false
	}
	attack.Outcome = domain.Success
	if b.strays(attack) {
		g.landStrayShot(f, b, attack, chosen)
		return true
	}
	dodgedInto := g.dodgeMiss(f, chosen)
	if !dodgedInto {
		return false
	}
	defer g.Consequences()()
	chosen.dodge = nil
	return g.meetDefence(f, b, attack, chosen)
}

// rollToHit rolls a blow's check, and spends what it shoots. An overrun or an accident
// always hits.
func (g *game) rollToHit(b blow, check checkRequest) domain.Checked {
	if !b.isRolled() {
		g.Log(b.attacker, ruleCollision, check.Title)
		return domain.Checked{Outcome: domain.Success}
	}
	result := g.askCheck(check)
	var spent []domain.Effect
	if !b.conjured {
		spent = possessions.Spend(g.Step, b.attacker.supplyFor(&b.weapon), 1)
	}
	g.logCheck(b.attacker, check, result, spent...)
	return result
}

// landBlow applies a blow that has hit, after its defence has been rolled.
func (g *game) landBlow(f fight, b *blow, attack domain.Checked, defended defenceResult) {
	switch {
	case defended.dodged:
	case b.isCollision():
		g.resolveCollision(f, b, attack.Outcome, defended)
	case defended.parryOutcome == domain.Critical:
		// Nothing gets through, so the damage matters only for knockback and the weapon.
		g.FollowUp(func() { g.resolveHit(f, b, attack, defended) })
	default:
		g.resolveHit(f, b, attack, defended)
	}
	g.FollowUp(func() { g.unseatFallen(f) })
}

type retakeBlowArgs struct {
	Target domain.ID `from:"target"`
	// Intent is the JSON of what was declared.
	Intent string `input:"blow"`
	// Chance is what the line was rolled against.
	Chance int `from:"number"`
}

const verbRetakeBlow rulekit.Verb[retakeBlowArgs] = "runequest:retake-blow"

func (b *blow) retake() *domain.Command {
	declared, _ := json.Marshal(b.intent) // plain data, which cannot fail
	return verbRetakeBlow.Retake(b.attacker, retakeBlowArgs{Target: b.defender.ID, Intent: string(declared)})
}

// retakeBlow does an attack again to correct it, outside the round's order.
func (g *game) retakeBlow(p person, args retakeBlowArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	var i intent
	err = json.Unmarshal([]byte(args.Intent), &i)
	if err != nil || !i.hasMeans(p) {
		return unknownItem(i.Item)
	}
	f := g.fight()
	g.strike(f, f.newBlow(p, target, i), domain.Terms{term(args.Chance, ruleSkillRoll, "as-then")})
	return nil
}

// rollOneHandedStrain costs the arm 1 HP unless p's STR overcomes a two-handed weapon
// that it has swung in one hand.
func (g *game) rollOneHandedStrain(f fight, p person, w *ownWeapon) {
	arm := rulekit.Find(p.locations(), func(l *location) bool { return w.isHeldBy(l.ID) })
	if arm == nil {
		return
	}
	check := p.resistanceCheck(msg("one-handed-swing", w.Name), p.stat(statSTR), w.oneHandedNeed())
	check.Rule = ruleOneHandedUse
	result := g.rollCheck(p, check)
	if !result.Outcome.Succeeded() {
		defer g.Consequences()()
		g.injure(f, p, plainInjury(*arm, 1, ruleOneHandedUse))
	}
}

// martialArtDegree tells apart the rolls with a natural weapon that are within its martial
// art too. It is nil for a weapon that has no such art.
func (p person) martialArtDegree(w *ownWeapon) func(roll int) int {
	if w.MartialArt == "" {
		return nil
	}
	chance := p.skillChance(p.skill(w.MartialArt)).Total()
	return func(roll int) int {
		if gradeRoll(roll, chance).Succeeded() {
			return 1
		}
		return 0
	}
}

// checkMartialArt reports whether a roll with a weapon was within its martial art too. A
// result that was given without a number cannot tell, so the art is then rolled by itself.
func (g *game) checkMartialArt(p person, w *ownWeapon, result domain.Checked) bool {
	if w.MartialArt == "" {
		return false
	}
	art := p.skill(w.MartialArt)
	switch {
	case p.writtenSkill(art) <= 0:
		return false
	case result.Roll == 0:
		return g.rollCheck(p, p.skillCheck(art, ruleMartialArts)).Outcome.Succeeded()
	}
	return gradeRoll(result.Roll, p.skillChance(art).Total()).Succeeded()
}
