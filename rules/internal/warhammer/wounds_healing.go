package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// heal gives back Wounds, and wakes someone who had none.
func (p person) heal(amount int) []domain.Effect {
	wasAtZero := p.wounds() == 0
	if p.unhealableWounds() > 0 {
		amount = min(amount, p.healableWounds())
	}
	effects := p.changeWounds(max(amount, 0))
	if wasAtZero && p.wounds() > 0 {
		effects = append(effects, p.resetRounds(keyWounds)...)
		effects = append(effects, p.recoverFrom(unconscious, 1)...)
	}
	return effects
}

// unhealableWounds counts those that stay lost for now: 1 for each amputation that awaits surgery,
// and for each illness with the Wounded symptom.
func (p person) unhealableWounds() int {
	stumps := rulekit.Filter(p.Injuries, func(i injury) bool { return i.Kind == stump })
	return len(stumps) + p.countSymptom(symptomWounded)
}

func (p person) healableWounds() int { return max(p.Pools[keyWounds]-p.unhealableWounds(), 0) }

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
	ailment := g.pickAilment(p, patient, patient.ailmentOptions())
	refusal := firstRefusal(p.untrainedRefusal(skillHeal), g.fight().touchRefusal(p, patient))
	if ailment == keyWounds {
		refusal = firstRefusal(refusal, patient.healingRefusal(), patient.treatedRefusal())
	}

	return g.takeAction(p, refusal, func() {
		request := p.newCheck(ruleHealing, skillHeal).asAction()
		request = request.withTalentsIf(g.fight().includes(p), talentFieldDressing)
		request.title = msg("treats", p.Title(), patient.Title())
		if ailment != keyWounds {
			g.checkToClear(request, patient, condition(ailment))
			return
		}
		result := g.makeCheck(request)
		e := result.event()
		e.Retake = verbTreat.Retake(p, args)
		if result.succeeded() {
			e.Effects = append(e.Effects, patient.receiveTreatment(ailment, result)...)
		}
		g.Report(patient, e)
	})
}

func (g *game) pickAilment(healer, patient person, options []domain.Option) string {
	ask := healer.Ask(ruleHealing, msg("ask.treat", patient.Title()))
	ask.Note = patient.describeHealth()
	return g.Choose(domain.Choice{Ask: ask, Options: options})
}

// describeHealth is "Wounds 3/12 · Bleeding 2".
func (p person) describeHealth() text.Msg {
	return text.Dots(msg("progress", poolName(keyWounds), p.wounds(), p.maxWounds()), p.describeDanger())
}

// receiveTreatment applies a successful Heal check. It restores IntB + SL Wounds,
// or removes 1 + SL stacks of a condition.
func (p person) receiveTreatment(ailment string, result checkResult) []domain.Effect {
	if ailment != keyWounds {
		return p.recoverFrom(condition(ailment), 1+max(result.sl, 0))
	}
	return append(p.heal(result.who.bonus(statInt)+result.sl), p.addCondition(treated, 1)...)
}

// treatableAilments is ailmentOptions without what the Heal skill cannot help just now.
func (p person) treatableAilments() []domain.Option {
	if p.has(dead) {
		return nil
	}
	canRestore := p.healableWounds() > 0 && firstRefusal(p.healingRefusal(), p.treatedRefusal()) == nil
	return rulekit.Filter(p.ailmentOptions(), func(o domain.Option) bool { return o.ID != keyWounds || canRestore })
}

// offerTreatment lets a check that was rolled with no patient treat someone, if it
// was a success with the Heal skill.
func (g *game) offerTreatment(skillKey string, result checkResult) {
	if skillKey != skillHeal || !result.succeeded() {
		return
	}
	describeNeed := func(p person) text.Msg { return rulekit.MsgIf(len(p.treatableAilments()) > 0, p.describeHealth()) }
	offer := rulekit.Offer[person]{Rule: ruleHealing, Label: msg("ask.patient"), Describe: describeNeed}
	patient, ok := g.OfferEffect(result.who, offer)
	if !ok {
		return
	}
	ailment := g.pickAilment(result.who, patient, patient.treatableAilments())

	defer g.Consequences()()
	head := msg("treats", result.who.Title(), patient.Title())
	g.Log(patient, ruleHealing, head, patient.receiveTreatment(ailment, result)...)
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
