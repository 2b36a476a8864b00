package example

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/rulekit"
)

var damageDice = dice.D(1, 6)

// attackRefusal says why p may not attack the target now, or is nil. The view and
// the procedure both ask it, so they cannot disagree.
func attackRefusal(w *domain.World, p person, target domain.ID) *domain.Refusal {
	e := w.Fight()
	switch {
	case e == nil || whoseTurn(w, e) != p.ID:
		return messages.Refuse(ruleTurns, "not-your-turn", p.Title())
	case e.Token(target) == nil || e.Board.Shown && e.Board.Apart(*e.Token(p.ID), *e.Token(target)) > 1:
		return messages.Refuse(ruleAttack, "too-far")
	}
	return nil
}

type attackArgs struct {
	Target domain.ID `from:"target"`
}

const verbAttack rulekit.Verb[attackArgs] = "example:attack"

// attack strikes one blow, which takes p's turn.
func (g game) attack(p person, args attackArgs) error {
	target, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	if !g.Correcting() {
		if err := g.Allow(attackRefusal(g.Before, p, target.ID)); err != nil {
			return err
		}
		if e := g.Before.Fight(); e != nil {
			endTurn(g.Encounter(e.ID), p.ID)
		}
	}

	ask := p.Ask(ruleAttack, msg("attack-on", target.Title()))
	result := g.Check(abilityCheck(ask, p.ability(might)))
	g.Report(p, rulekit.CheckEvent(ask, result, verbAttack.Retake(p, args)))
	if !result.Outcome.Succeeded() {
		return nil
	}

	g.Landed()
	defer g.Consequences()() // voiding the attack voids its damage too
	damage := g.rollDamage(p, result.Outcome)
	g.hurt(target, max(damage-target.Armour, 0))
	return nil
}

func (g game) rollDamage(p person, hit domain.Outcome) int {
	if hit != domain.Critical {
		return g.RollDice(p, ruleAttack, msg("damage"), damageDice)
	}
	damage := damageDice.Max()
	if criticalOption.In(g.Before.Campaign) == criticalDouble {
		damage = 2 * g.RollDice(p, ruleCritical, msg("damage"), damageDice)
	}
	g.Log(p, ruleCritical, msg("critical", damage))
	return damage
}

// Turn offers an attack on each foe who still stands.
func (System) Turn(w *domain.World, e *domain.Encounter, who domain.ID) domain.TurnView {
	p := personOf(w.Character(who))
	attack := verbAttack.Action(p, msg("attack"), ruleAttack, attackArgs{})
	attack.Detail = p.ability(might).Msg()
	attack.Attack = true
	attack.Primary = true

	view := domain.TurnView{Figures: []domain.Value{armour.Value(p)}, Reach: reach(w, e, who)}
	for _, foe := range turnOrder(w, e) {
		if e.Token(foe.ID).Side == e.Token(who).Side {
			continue
		}
		barred := attackRefusal(w, p, foe.ID)
		attack.Targets = append(attack.Targets, domain.Target{Who: foe.ID, Barred: barred})
		if view.Target == "" && barred == nil {
			view.Target = foe.ID
		}
	}
	if len(attack.Targets) > 0 {
		view.Actions = []domain.Action{attack}
	}
	return view
}
