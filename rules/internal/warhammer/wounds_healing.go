package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// heal gives back Wounds, and wakes someone who had none.
func (p person) heal(amount int) []domain.Effect {
	wasAtZero := p.wounds() == 0
	effects := p.setWounds(p.wounds() + max(amount, 0))
	if wasAtZero && p.wounds() > 0 {
		delete(p.RoundsLasted, keyWounds)
		effects = append(effects, p.recoverFrom(unconscious, 1)...)
	}
	return effects
}

func (p person) healingRefusal() *domain.Refusal {
	switch {
	case p.has(dead):
		return refuse(ruleHealing, "is-dead", p.Title())
	case p.has(poisoned) && p.wounds() == 0:
		return refuse(ruleHealing, "poison-first", p.Title())
	}
	return nil
}

const verbRestoreWounds rulekit.Verb[rulekit.AmountArgs] = "warhammer:restore"

// restoreWounds heals by an amount that the GM gives.
func (g *game) restoreWounds(p person, args rulekit.AmountArgs) error {
	if err := g.Allow(p.healingRefusal()); err != nil {
		return err
	}
	amount, err := args.Roll(g, p.Ask(ruleHealing, msg("field.healing")))
	if err != nil {
		return err
	}
	g.Report(p, domain.Event{
		Rule:    ruleHealing,
		Head:    msg("healed", p.Title(), amount),
		Effects: p.heal(amount),
		Retake:  verbRestoreWounds.Retake(p, rulekit.AmountArgs{Previous: amount}),
	})
	return nil
}

const verbTreat rulekit.Verb[targetArgs] = "warhammer:treat"

// treat spends the action on a Heal check, for a patient's Bleeding, poison or Wounds.
func (g *game) treat(p person, args targetArgs) error {
	patient, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	ailment := g.Pick(p, ruleHealing, msg("ask.treat", patient.Title()), patient.ailmentOptions())
	refusal := firstRefusal(p.untrainedRefusal(skillHeal), g.fight().touchRefusal(p, patient))
	if ailment == keyWounds {
		refusal = firstRefusal(refusal, patient.healingRefusal(), patient.treatedRefusal())
	}

	return g.takeAction(p, refusal, func() {
		request := p.newCheck(ruleHealing, skillHeal).asAction()
		request.title = msg("treats", p.Title(), patient.Title())
		if ailment != keyWounds {
			g.checkToClear(request, patient, condition(ailment))
			return
		}
		result := g.makeCheck(request)
		e := result.event()
		e.Retake = verbTreat.Retake(p, args)
		if result.succeeded() {
			e.Effects = append(e.Effects, patient.heal(p.bonus(statInt)+result.sl)...)
			e.Effects = append(e.Effects, patient.addCondition(treated, 1)...)
		}
		g.Report(patient, e)
	})
}

// ailmentOptions lists what the Heal skill can treat in p, the most urgent first.
func (p person) ailmentOptions() []domain.Option {
	conditions := rulekit.Filter([]condition{bleeding, poisoned}, p.has)
	options := rulekit.LabelledOptions(messages, "condition.", conditions...)
	return append(options, domain.Option{ID: keyWounds, Label: poolName(keyWounds)})
}

func (p person) treatedRefusal() *domain.Refusal {
	if p.has(treated) {
		return refuse(ruleHealing, "already-treated", p.Title())
	}
	return nil
}

const verbHealInjury rulekit.Verb[healInjuryArgs] = "warhammer:mend"

type healInjuryArgs struct {
	// Index is the injury's place in the sheet's list.
	Index int `from:"number"`
}

// healInjury ends one injury, and its penalty with it.
func (g *game) healInjury(p person, args healInjuryArgs) error {
	if args.Index < 0 || args.Index >= len(p.Injuries) {
		return fail("not-afflicted", p.Title())
	}
	healed := healedInjury{injury: p.Injuries[args.Index], index: args.Index}
	effect := healedInjuryEffect.Do(p, healed.Name.Msg(), rulekit.Change[healedInjury]{Data: healed})
	g.Log(p, ruleHealing, msg("mends", p.Title()), effect)
	return nil
}
