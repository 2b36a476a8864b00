package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	return read(w, c).summary(w)
}

func (p person) summary(w *domain.World) domain.Summary {
	s := domain.Summary{
		Calling:    p.calling(),
		Facts:      text.Dots(p.Species.Name.Msg(), p.status()),
		Gauges:     []domain.Gauge{p.woundsGauge()},
		Conditions: p.conditionViews(),
		Body:       p.body(),
		Out:        p.out(),
	}
	if fight := w.Fight(); p.advantage() > 0 || fight != nil && fight.Token(p.ID) != nil {
		s.Gauges = append(s.Gauges, domain.Gauge{Value: p.poolValue(keyAdvantage, ruleAdvantage), Tone: domain.Caution})
	}
	for _, pool := range []struct {
		key  string
		most domain.Terms
		tone domain.Tone
	}{{keyFortune, p.mostFortune(), domain.Caution}, {keyResolve, p.mostResolve(), domain.Magic}} {
		if p.Role == domain.PlayerCharacter || pool.most.Total() > 0 {
			gauge := domain.Gauge{
				Value: p.poolValue(pool.key, pointRules[pool.key]),
				Max:   pool.most.Total(),
				Tone:  pool.tone,
			}
			gauge.Terms = pool.most
			s.Gauges = append(s.Gauges, gauge)
		}
	}
	return s
}

func (p person) calling() text.Msg {
	if p.Level == 0 {
		return p.Career.Name.Msg()
	}
	return text.Join(" ", p.Career.Name.Msg(), text.Of(p.Level))
}

func (p person) status() text.Msg {
	if p.Career.Tier == "" || p.Level != 1 {
		return text.Msg{}
	}
	return text.Join(" ", say.Msg("tier."+string(p.Career.Tier)), text.Of(p.Career.Standing))
}

func (p person) poolValue(key string, rule domain.RuleID) domain.Value {
	return domain.Value{
		Key:    key,
		Label:  poolName(key),
		Number: p.Pools[key],
		Rule:   rule,
		Edit:   new(p.command(verbSet, key)),
	}
}

func (p person) woundsGauge() domain.Gauge {
	most := p.mostWounds()
	gauge := domain.Gauge{Value: p.poolValue(keyWounds, ruleWounds), Max: most.Total(), Tone: domain.Good}
	gauge.Number, gauge.Terms, gauge.More = p.wounds(), most, harmActions(p.command(verbHarm, "").Who)[:2]
	switch {
	case 4*gauge.Number <= gauge.Max:
		gauge.Tone = domain.Danger
	case 2*gauge.Number <= gauge.Max:
		gauge.Tone = domain.Caution
	}
	return gauge
}

func (p person) statValue(s stat) domain.Value { return p.skillValue(p.known(s)) }

func (p person) skillValue(s skill) domain.Value {
	terms := p.skillTerms(s)
	hard := p.action("test-at", ruleModifiers, verbTest, s.ID, difficultyField())
	return domain.Value{
		Key:     s.ID,
		Label:   s.Name.Msg(),
		Number:  terms.Total(),
		Terms:   terms,
		Rule:    ruleTest,
		Names:   s.words(),
		Trained: p.Advances[s.ID] > 0,
		Roll:    new(p.command(verbTest, s.ID)),
		Edit:    new(p.command(verbSet, s.ID)),
		More:    []domain.Action{hard},
	}
}

func (p person) movementValue() domain.Value {
	v := p.poolValue(keyMove, ruleMove)
	v.Terms = p.movement()
	v.Number = v.Terms.Total()
	return v
}

func (p person) mostWoundsValue() domain.Value {
	v := p.poolValue(keyMostWounds, ruleWounds)
	v.Terms = p.mostWounds()
	v.Number = v.Terms.Total()
	if p.Hardiness != 0 {
		v.Flag = say.Msg("rules-give", v.Number-p.Hardiness)
	}
	return v
}

func (p person) xpValue() domain.Value {
	v := p.poolValue(keyXP, ruleAdvancement)
	v.Terms = domain.Terms{
		say.Term(p.Pools[keyXP], ruleAdvancement, "earned"),
	}.With(
		say.Term(-p.Pools[keySpent], ruleAdvancement, "spent"),
	)
	v.Number = p.unspent()
	return v
}

// values is the card without its summary and actions.
func (p person) values() domain.Card {
	card := domain.Card{
		Derived: []domain.Value{
			p.movementValue(),
			p.poolValue(keyFate, ruleFate),
			p.poolValue(keyResilience, ruleResilience),
		},
	}
	for _, s := range stats {
		card.Characteristics = append(card.Characteristics, p.statValue(s))
	}
	for _, s := range p.usable() {
		card.Skills = append(card.Skills, p.skillValue(s))
	}
	return card
}

// Card describes all that can be rolled for a character or done to one.
func (System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := read(w, c)
	card := p.values()
	who := []domain.ID{c.ID}
	card.Summary = p.summary(w)

	others := bystanders(w, p)
	where := say.MainInput(inputLocation, domain.ChoiceField, unspecified)
	where.Options = locationField("location.rolled").Options
	point := say.MainInput("point", domain.ChoiceField, keyFortune)
	point.Options = rulekit.LabelledOptions(say, "pool.", keyFortune, keyFate, keyResolve, keyResilience)
	treat := p.action("treat", ruleHealing, verbTreat, "")
	treat.Targets = append([]domain.Target{{Who: p.ID}}, others...)

	card.Actions = slices.Concat(harmActions(who), []domain.Action{
		p.action(
			"critical",
			ruleCritical,
			verbCritical,
			"",
			where,
		),
		treat,
		p.action("spend", ruleResilience, verbSpend, "", point),
	}, p.resolveActions(), p.escapes(p.Grappling != ""), p.climbAndLeap(), journeyActions(who))
	if len(others) > 0 {
		resist := say.Pick(inputResist, slices.Concat(rulekit.OptionsOf(p.book.Skills), statOptions()))
		resist.Value = skillCool
		oppose := p.action("oppose", ruleOpposed, verbOppose, "", p.skillField("charm"), resist, difficultyField())
		oppose.Targets = others
		card.Actions = slices.Insert(card.Actions, 3, oppose)
	}
	if len(p.Conditions) > 0 {
		card.Actions = append(card.Actions, p.action("linger", ruleRound, verbLinger, ""))
	}
	return card
}

// bystanders are the others whom p might deal with: those at the table or in
// the fight, and the campaign's NPCs.
func bystanders(w *domain.World, p person) (targets []domain.Target) {
	fight := w.Fight()
	for _, c := range w.Characters(func(c *domain.Character) bool {
		return c.ID != p.ID && c.InPlay() && (c.Encounter == "" || fight != nil && fight.Token(c.ID) != nil)
	}) {
		targets = append(targets, domain.Target{Who: c.ID})
	}
	return targets
}

// groupAction is an action for one or several.
func groupAction(
	label string,
	rule domain.RuleID,
	verb domain.Verb,
	who []domain.ID,
	inputs ...domain.Field,
) domain.Action {
	return domain.Action{
		Label:   say.Msg("action." + label),
		Rule:    rule,
		Command: domain.Command{Verb: verb, Who: who},
		Inputs:  inputs,
	}
}

func harmActions(who []domain.ID) []domain.Action {
	which := say.MainInput("condition", domain.ChoiceField, string(fatigued))
	which.Options = conditionOptions()
	return []domain.Action{
		groupAction(
			"harm",
			ruleWounds,
			verbHarm,
			who,
			say.MainInput("damage", domain.DiceField, ""),
			locationField("location.final"),
		),
		groupAction("restore", ruleHealing, verbRestore, who, say.MainInput("healing", domain.DiceField, "")),
		groupAction(
			"afflict",
			ruleConditions,
			verbAfflict,
			who,
			which,
			say.Input(domain.InputCount, domain.NumberField, "1"),
		),
	}
}

func journeyActions(who []domain.ID) []domain.Action {
	return []domain.Action{
		groupAction(
			"fall",
			ruleFall,
			verbFall,
			who,
			say.MainInput("yards", domain.NumberField, "2"),
			say.Input(inputDeliberate, domain.SwitchField, domain.Off),
		),
		groupAction("rest", ruleHealing, verbRest, who, say.Input(inputAllDay, domain.SwitchField, domain.Off)),
	}
}
