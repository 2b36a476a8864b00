package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	p := personIn(w, c)
	gauges := []domain.Gauge{p.woundsGauge()}
	if e := w.Fight(); p.advantage() > 0 || (e != nil && e.Token(p.ID) != nil) {
		gauges = append(gauges, domain.Gauge{Value: p.advantageValue(), Tone: domain.Caution})
	}
	if fortune := p.pointsGauge(keyFortune, p.maxFortuneTerms(), domain.Caution); p.IsPlayer() || fortune.Max > 0 {
		gauges = append(gauges, fortune)
	}
	if resolve := p.pointsGauge(keyResolve, p.maxResolveTerms(), domain.Magic); p.IsPlayer() || resolve.Max > 0 {
		gauges = append(gauges, resolve)
	}
	return domain.Summary{
		Calling:    p.careerAndLevel(),
		Facts:      text.Dots(p.Species.Name.Msg(), p.socialStatus().describe()),
		Gauges:     gauges,
		Conditions: rulekit.GravestFirst(p.bearer().WithTimers(p.conditionViews())),
		Body:       p.bodyMap(),
		Out:        p.isOut(),
		Status:     p.status(),
	}
}

// Health returns a character's Wounds, and whether it is out of the fight.
func (System) Health(w *domain.World, c *domain.Character) (left int, out bool) {
	p := personIn(w, c)
	return p.wounds(), p.isOut()
}

func (p person) woundsGauge() domain.Gauge {
	value := p.poolValue(keyWounds, ruleWounds)
	value.Number = p.wounds()
	value.Terms = p.maxWoundsTerms()
	value.More = []domain.Action{damageAction(p), healAction(p)}
	gauge := domain.Gauge{Value: value, Max: value.Terms.Total(), Tone: domain.Good}
	switch {
	case 4*gauge.Number <= gauge.Max:
		gauge.Tone = domain.Danger
	case 2*gauge.Number <= gauge.Max:
		gauge.Tone = domain.Caution
	}
	return gauge
}

func (p person) pointsGauge(key string, maximum domain.Terms, tone domain.Tone) domain.Gauge {
	value := p.poolValue(key, pointRules[key])
	value.Terms = maximum
	return domain.Gauge{Value: value, Max: maximum.Total(), Tone: tone}
}

// conditionViews lists p's conditions, any channelling, and the injuries as one more.
func (p person) conditionViews() []domain.Condition {
	var views []domain.Condition
	for _, c := range allConditions {
		if p.has(c) {
			views = append(views, p.conditionView(c))
		}
	}
	if s := p.channelledSpell(); s != nil {
		views = append(views, p.channellingView(*s))
	}
	views = append(views, p.afflictionViews()...)
	if len(p.Injuries) == 0 {
		return views
	}
	return append(views, p.injuriesView())
}

func (p person) conditionView(c condition) domain.Condition {
	view := domain.Condition{
		Key:    string(c),
		Label:  c.nameWithStacks(p.stacks(c)),
		Detail: msg("condition-detail." + string(c)),
		Rule:   ruleConditions,
		Deadly: c.isDeadly(),
		Remove: new(verbDismissCondition.For(p, conditionArgs{Condition: c})),
	}
	switch {
	case c.isDeadly(), c == unconscious:
		view.Tone = domain.Danger
	case c == afraid:
		view.Label = p.fearLabel()
		view.Rule = ruleFear
		view.Tone = domain.Caution
	case c.isInRulebook():
		view.Tone = domain.Caution
	}
	return view
}

// bodyMap shows the armour and the injuries at each location.
func (p person) bodyMap() []domain.BodyPart {
	parts := make([]domain.BodyPart, len(locations))
	for i, at := range locations {
		terms := p.armourTerms(at, nil)
		part := domain.BodyPart{Armour: terms.Total(), Area: at.area}
		part.Value = domain.Value{Key: at.id, Label: at.name(), Number: part.Armour, Terms: terms, Rule: ruleArmour}
		if p.fullArmourPoints(at) > 0 {
			part.Edit = new(p.setCommand(armourPrefix + at.id))
		}
		if p.Wear[at.id] > 0 {
			part.Tone = domain.Caution
		}
		for _, injury := range p.Injuries {
			if injury.Location == at.id {
				part.Tone = domain.Danger
				part.Note = text.List(part.Note, injury.label())
			}
		}
		parts[i] = part
	}
	return parts
}

// Card describes all that can be rolled for a character or done to one.
func (system System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := personIn(w, c)
	card := p.cardValues()
	card.Summary = system.Summary(w, c)
	card.Actions = append(p.cardActions(othersAtHand(w, p)), powers.CardActions(w, p)...)
	return card
}

// cardValues returns the card without its summary and actions.
func (p person) cardValues() domain.Card {
	card := domain.Card{
		Derived: []domain.Value{
			p.editableValue(movementStat),
			p.poolValue(keyFate, ruleFate),
			p.poolValue(keyResilience, ruleResilience),
		},
		Skills: p.skillValues(),
	}
	if p.corruption() > 0 {
		card.Derived = append(card.Derived, p.corruptionValue())
	}
	for _, characteristic := range characteristics {
		value := p.withCheck(characteristic.Value(p))
		if !value.Text.IsZero() {
			// With Corruption there are 14 tiles, which leaves no room for a space.
			value.Text = msg("chance-and-stat", p.chanceTerms(value.Key).Total(), value.Number)
		}
		card.Characteristics = append(card.Characteristics, value)
	}
	return card
}

func (p person) cardActions(others []domain.Target) []domain.Action {
	actions := []domain.Action{damageAction(p), healAction(p), conditionAction(p)}
	if len(others) > 0 {
		actions = append(actions, p.opposeAction(others))
	}
	locations := locationChoices(msg("location.rolled"))
	pools := rulekit.LabelledOptions(messages, "pool.", keyFortune, keyFate, keyResolve, keyResilience)
	points := rulekit.Choices("point", pools)
	actions = append(
		actions,
		verbCritical.Action(p, actionLabel("critical"), ruleCritical, criticalArgs{}, locations),
		p.treatAction(append([]domain.Target{{Who: p.ID}}, others...)),
		spending(verbSpendPoint.Action(p, actionLabel("spend"), ruleResilience, spendPointArgs{}, points)),
	)
	actions = append(actions, p.resolveActions()...)
	actions = append(actions, p.escapeActions(p.Grappling != "")...)
	actions = append(actions, p.climbAndLeapActions()...)
	actions = append(actions, fallAction(p), psychologyAction(p), restAction(p))
	actions = append(actions, p.lifeActions()...)
	if len(p.Conditions) > 0 || len(p.Powers.Timers) > 0 {
		actions = append(actions, plainAction(p, verbPassRound, "linger", ruleRound))
	}
	return actions
}

func (p person) opposeAction(targets []domain.Target) domain.Action {
	args := opposeArgs{Skill: skillCharm, TargetSkill: skillCool}
	own := p.skillChoices()
	theirs := rulekit.Choices("resist", p.rules.anySkillOptions())
	action := verbOppose.Action(p, actionLabel("oppose"), ruleOpposed, args, own, theirs, difficultyChoices())
	action.Targets = targets
	return action
}
