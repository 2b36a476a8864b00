package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// defence is a way to meet a blow. With no chance set, it is no defence.
type defence struct {
	by person
	// dodge, parry and withstand are the chances of those rolls, or nil if it has no such
	// roll. Only a collision can be withstood.
	dodge, parry, withstand domain.Terms
	// weapon is what parries.
	weapon ownWeapon
	// forAlly is set if it is made for someone else.
	forAlly bool
	// cost is in combat actions, and forfeits names what must be given up for them.
	cost     int
	forfeits text.Msg
}

// The options of a defence question that stand for no roll.
const (
	noDefence     = "none"
	defenceByAlly = "ally"
)

// id is how a question's answer and a fighter's LastDefence store the defence.
func (d defence) id() string {
	prefix := ""
	if d.forAlly {
		prefix = string(d.by.ID) + " "
	}
	switch {
	case d.withstand != nil:
		return "withstand"
	case d.dodge != nil && d.parry != nil:
		return "dodge " + d.weapon.Key
	case d.dodge != nil:
		return prefix + "dodge"
	case d.parry != nil:
		return prefix + "parry " + d.weapon.Key
	}
	return noDefence
}

func (d defence) isRolled() bool { return d.dodge != nil || d.parry != nil || d.withstand != nil }

func (d defence) label() text.Msg {
	switch {
	case d.withstand != nil:
		return msg("defence.withstand")
	case d.forAlly && d.dodge != nil:
		return msg("defence.takes", d.by.Title())
	case d.forAlly:
		return msg("defence.for-ally", d.by.Title(), d.weapon.Name)
	case d.dodge != nil && d.parry != nil:
		return msg("defence.both", d.weapon.Name)
	case d.dodge != nil:
		return msg("defence.dodge")
	case d.parry != nil:
		return msg("defence.parry", d.weapon.Name)
	}
	return msg("defence.none")
}

// figures lists the defence's chances, and the AP of its parry.
func (d defence) figures() []text.Msg {
	var figures []text.Msg
	for _, chance := range []domain.Terms{d.withstand, d.dodge, d.parry} {
		if chance != nil {
			figures = append(figures, percent(chance))
		}
	}
	if d.parry != nil {
		figures = append(figures, msg("ap", d.by.parryAP(&d.weapon)))
	}
	return figures
}

func (d defence) option() domain.Option {
	details := d.figures()
	if !d.forfeits.IsZero() {
		details = append(details, msg("defence.forfeits", d.forfeits))
	}
	return domain.Option{ID: d.id(), Label: d.label(), Detail: text.Dots(details...)}
}

// note tells the attacker what the blow will meet.
func (d defence) note() text.Msg { return text.Dots(d.label(), text.Dots(d.figures()...)) }

// chooseDefence settles how a blow is met, before it is rolled, and pays for it.
func (g *game) chooseDefence(f fight, b *blow, title text.Msg, own []defence) defence {
	p := b.defender
	own = append(own, defence{by: p})
	chosen := f.defaultDefence(b, own)

	if !p.isAutomatic() || f.fighter(p).AskDefence || g.Correcting() {
		var byAllies []defence
		if b.isRolled() {
			g.FollowUp(func() { byAllies = f.allyDefences(b) })
		}
		question := domain.Choice{Ask: p.Ask(ruleDefenceFirst, msg("defence-of", p.Title())), Default: chosen.id()}
		question.Title = title
		question.Subject = "defence " + string(b.attacker.ID)
		g.Narrate(func() { question.Outlook = f.outlook(b, own) })
		chosen = g.pickDefence(question, own, byAllies)
	}

	if chosen.isRolled() {
		g.payForDefence(f, b, chosen)
	}
	return chosen
}

// usualDefence returns the defence that p used last, or else the best, of those that
// forfeit nothing.
func (f fight) usualDefence(p person, defences []defence) defence {
	isFree := func(d *defence) bool { return d.forfeits.IsZero() }
	isFreeAndLast := func(d *defence) bool { return isFree(d) && d.id() == f.fighter(p).LastDefence }
	return *cmp.Or(rulekit.Find(defences, isFreeAndLast), rulekit.Find(defences, isFree))
}

// pickDefence asks for one of some defences. Those of allies are behind one option.
func (g *game) pickDefence(question domain.Choice, defences, byAllies []defence) defence {
	for _, d := range defences {
		question.Options = append(question.Options, d.option())
	}
	if len(byAllies) > 0 {
		question.Options = append(question.Options, domain.Option{ID: defenceByAlly, Label: msg("defence.ally")})
	}
	id := g.Choose(question)
	if id == defenceByAlly {
		question.Options = nil
		question.Outlook = nil
		question.Subject = defenceByAlly
		return g.pickDefence(question, byAllies, nil)
	}
	return *rulekit.Find(defences, func(d *defence) bool { return d.id() == id })
}

// payForDefence spends a defence's combat actions. Defending breaks off a spell.
func (g *game) payForDefence(f fight, b *blow, d defence) {
	p := d.by
	state := f.fighter(p)
	if pending := state.pendingCast(); pending != nil {
		g.abandon(f, p, pending, ruleCastTime)
	}
	g.commit(f, p, d.conduct())
	for range d.cost {
		g.useCombatAction(f, p)
	}
	if d.parry != nil {
		state.ParriedWith = append(state.ParriedWith, d.weapon.Key)
	}
	if d.dodge != nil {
		state.DodgedFrom = append(state.DodgedFrom, f.directionOf(b))
	}

	// Only a round's first defence is remembered, since later ones are whatever is left.
	isFirstDefence := state.ActionsUsed == d.cost+state.costOfDoneActions()
	if isFirstDefence && !d.forAlly && !p.isAutomatic() {
		state.LastDefence = d.id()
	}
}

func (s *fighter) costOfDoneActions() int {
	cost := 0
	for _, action := range s.Plan {
		if action.Done {
			cost += action.cost()
		}
	}
	return cost
}

// useCombatAction spends an undeclared combat action, and gives up a declared one if need be.
func (g *game) useCombatAction(f fight, p person) {
	state := f.fighter(p)
	if displaced := f.displacedAction(state, 1); displaced != nil {
		g.abandon(f, p, displaced, ruleDeclaration)
	}
	state.ActionsUsed++
}

// displacedAction points at the declared action that a fighter would lose by spending so
// many combat actions on something else. It is the latest, or nil if there is room.
func (f fight) displacedAction(state *fighter, cost int) *plannedAction {
	if state.ActionsUsed+f.pendingCost(state.Plan)+cost <= actionsPerRound {
		return nil
	}
	for i := range slices.Backward(state.Plan) {
		if a := &state.Plan[i]; !a.Done && a.cost() > 0 && !f.hasLapsed(a) {
			return a
		}
	}
	return nil
}

// defenceResult is how a defence's rolls came out.
type defenceResult struct {
	defence
	dodged bool
	// parryOutcome is empty unless a parry succeeded, and parryAP is then what it stops.
	parryOutcome domain.Outcome
	parryAP      int
	parryFumbled bool
	// withstandOutcome is empty unless a collision was withstood.
	withstandOutcome domain.Outcome
}

func (r defenceResult) parried() bool { return r.parryOutcome != "" }

// rollDefence rolls a defence against a hit: the dodge first, and the parry if that fails.
// An ally who takes the blow becomes its defender.
func (g *game) rollDefence(f fight, b *blow, d defence, attack domain.Outcome) defenceResult {
	result := defenceResult{defence: d}
	if d.withstand != nil {
		result.withstandOutcome = g.rollCheck(d.by, d.by.statCheck(statSTR, 5, ruleCollision)).Outcome
	}
	if d.dodge != nil {
		matched := g.rollDodge(d, attack)
		endConsequences := g.Consequences()
		g.moveImpaledBody(f, d.by)
		endConsequences()
		if matched && d.forAlly {
			defer g.Consequences()()
			g.Log(d.by, ruleTakeTheBlow, msg("defence.takes", d.by.Title()))
			b.defender = d.by
		}
		result.dodged = matched && !d.forAlly
	}
	if d.parry != nil && !result.dodged {
		outcome, ap := g.rollParry(d)
		result.parryFumbled = outcome == domain.Fumble
		if outcome.Succeeded() {
			result.parryOutcome = outcome
			result.parryAP = ap
		}
		defer g.Consequences()()
		g.moveImpaledLimbs(f, d.by, &d.weapon)
	}
	return result
}

// rollDodge reports whether a dodge reaches the attack's degree.
func (g *game) rollDodge(d defence, attack domain.Outcome) bool {
	check := d.by.skillCheck(d.by.skill(skillDodge), ruleDodge)
	check.terms = d.dodge
	check.Note = msg("must-match", attack.Msg())
	matches := func(dodge domain.Outcome) bool { return degree(dodge) >= degree(attack) }
	check.countsAs = func(dodge domain.Outcome) domain.Outcome { return successIf(matches(dodge)) }
	if d.forAlly {
		check.Rule = ruleTakeTheBlow
	}
	result := g.rollCheck(d.by, check)
	return matches(result.Outcome)
}

// rollParry returns a parry's outcome and, if it succeeds, its AP, which a martial art doubles.
func (g *game) rollParry(d defence) (outcome domain.Outcome, ap int) {
	p := d.by
	check := p.skillCheck(p.skill(d.weapon.parrySkill()), ruleParry)
	check.terms = d.parry
	check.degree = p.martialArtDegree(&d.weapon)
	check.countsAs = parryCountsAs
	check.Title = msg("parries", p.Title(), d.weapon.Name)
	if d.forAlly {
		check.Rule = ruleParryForAlly
	}
	result := g.rollCheck(p, check)
	if !result.Outcome.Succeeded() {
		return result.Outcome, 0
	}
	defer g.Consequences()()
	ap = p.parryAP(&d.weapon)
	if g.checkMartialArt(p, &d.weapon, result) {
		ap *= 2
	}
	return result.Outcome, ap
}

// parryCountsAs leaves apart the parries that stop all of a blow, some of it, and none.
func parryCountsAs(outcome domain.Outcome) domain.Outcome {
	if outcome == domain.Critical {
		return outcome
	}
	return successIf(outcome.Succeeded())
}
