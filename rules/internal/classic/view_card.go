package classic

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	p := personIn(w, c)
	summary := domain.Summary{
		Calling:    p.calling(),
		Facts:      text.Dots(msg("note.ac", p.armourClass().Total()), text.Of(p.Alignment)),
		Gauges:     []domain.Gauge{p.hpGauge()},
		Conditions: p.conditionViews(),
		Out:        !p.canAct(),
		Status:     p.status(),
	}
	if slots := p.spellSlots(); len(slots) > 0 {
		summary.Gauges = append(summary.Gauges, spellGauge(slots))
	}
	if f := p.fightIn(w); f != nil && p.canAct() && f.isWrestling(p.ID) {
		summary.Conditions = append(summary.Conditions, f.wrestlingView(p))
	}
	summary.Conditions = rulekit.GravestFirst(p.bearer().WithTimers(summary.Conditions))
	return summary
}

// calling says what p is: a class and level, or hit dice.
func (p person) calling() text.Msg {
	switch c := p.class(); {
	case p.isMonster():
		return msg("note.hd", p.Monster.HD)
	case c == noClass:
		return text.Msg{}
	default:
		return msg("note.class-level", c.Name, p.Level)
	}
}

func (p person) hpGauge() domain.Gauge {
	maximum := p.maxHP()
	gauge := domain.Gauge{Value: p.editableValue(keyHP, ruleHitPoints, p.hp()), Max: maximum.Total()}
	gauge.Terms = maximum
	gauge.More = p.hpActions()
	switch {
	case gauge.Number*4 <= gauge.Max:
		gauge.Tone = domain.Danger
	case gauge.Number*2 <= gauge.Max:
		gauge.Tone = domain.Caution
	default:
		gauge.Tone = domain.Good
	}
	return gauge
}

// spellGauge counts the spells that are ready to be cast.
func spellGauge(slots []spellSlot) domain.Gauge {
	ready := rulekit.Filter(slots, func(s spellSlot) bool { return s.Spell != "" && !s.Cast })
	return domain.Gauge{
		Value: domain.Value{Key: "spells", Label: msg("block.spells"), Number: len(ready), Rule: ruleSpells},
		Max:   len(slots),
		Tone:  domain.Magic,
	}
}

func (p person) conditionViews() []domain.Condition {
	var views []domain.Condition
	if p.isDead() {
		dead := domain.Condition{Key: "dead", Label: msg("condition.dead"), Rule: ruleDamage, Tone: domain.Danger}
		views = append(views, dead)
	}
	for _, c := range p.Conditions {
		view := domain.Condition{
			Key:    string(c.ID),
			Label:  c.label(),
			Detail: c.timeLeft(),
			Rule:   ruleSpells,
			Tone:   domain.Magic,
			Remove: new(verbEndCondition.For(p, endConditionArgs{Condition: c.ID})),
		}
		if c.Name == (text.Name{}) {
			view.Rule = ruleCondition
			view.Tone = domain.Caution
		}
		views = append(views, view)
	}
	return views
}

// wrestlingView names the hold that a wrestler is in, or else only says "Wrestling".
func (f *fight) wrestlingView(p person) domain.Condition {
	label := msg("hold.holding")
	if stage := f.holdOn(p.ID); stage > 0 {
		label = holdLabel(stage)
	}
	return domain.Condition{Key: keyWrestling, Label: label, Rule: ruleWrestling, Tone: domain.Caution}
}

// Card describes everything that can be rolled for a character, or done to one.
func (s System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := personIn(w, c)
	card := domain.Card{
		Summary: s.Summary(w, c),
		Skills:  slices.Concat(p.saveValues(), p.classAbilityValues()),
		Derived: []domain.Value{p.acValue(), p.thac0Value(), p.speedValue(), p.movePointsValue()},
		Actions: append(p.hpActions(), p.giveConditionAction()),
	}
	card.Actions = append(card.Actions, powers.CardActions(w, p)...)
	if p.Morale > 0 {
		card.Derived = append(card.Derived, p.moraleValue())
	}
	if p.isMonster() {
		card.Derived = append(card.Derived, p.worthValue())
		return card
	}
	card.Characteristics = p.abilityValues()
	card.Skills = append(card.Skills, p.skillValues()...)
	card.Actions = append(card.Actions, p.adventurerActions(w)...)
	return card
}

// adventurerActions are the actions of a card that a monster's lacks.
func (p person) adventurerActions(w *domain.World) []domain.Action {
	companions := p.companions(w)
	// A spell that is aimed at a cell is offered only beside the map.
	actions := rulekit.Filter(p.spellActions(p.fightIn(w), companions), func(a domain.Action) bool {
		return a.Area == nil
	})
	for n := range p.Items {
		if kit := &p.Items[n]; kit.isHealingKit() {
			actions = append(actions, p.treatAction(msg("action.treat-with", kit.Name), kit, companions))
		}
	}
	if p.class().IsThief {
		actions = append(actions, p.readScrollAction())
	}
	actions = append(actions, p.restActions()...)
	return append(actions, p.levelUpAction())
}

// hpActions damage and heal p. For nobody, they are the party's.
func (p person) hpActions() []domain.Action {
	return []domain.Action{
		verbDamage.Action(p, msg("action.harm"), ruleDamage, rulekit.AmountArgs{}),
		verbHeal.Action(p, msg("action.heal"), ruleDamage, rulekit.AmountArgs{}),
	}
}

func (p person) giveConditionAction() domain.Action {
	return verbGiveCondition.Action(p, msg("action.afflict"), ruleCondition, giveConditionArgs{})
}

func (p person) restActions() []domain.Action {
	return []domain.Action{
		verbRest.Action(p, msg("action.rest-night"), ruleRest, restArgs{Length: restNight}),
		verbRest.Action(p, msg("action.rest-day"), ruleRest, restArgs{Length: restDay}),
	}
}

func (p person) treatAction(label text.Msg, kit *item, patients []person) domain.Action {
	action := verbTreat.Action(p, label, ruleHealingKit, treatArgs{Kit: kit.Key})
	for _, patient := range patients {
		action.Targets = append(action.Targets, domain.Target{
			Who:    patient.ID,
			Detail: patient.hpMsg(),
			Barred: patient.cannotBeTreated(kit),
		})
	}
	return action
}
