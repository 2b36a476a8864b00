package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	return read(w, c).summary()
}

func (p person) summary() domain.Summary {
	s := domain.Summary{
		Calling:    p.Kind.Msg(),
		Gauges:     []domain.Gauge{p.gauge(keyHP), p.gauge(keyMP), p.gauge(keyFatigue)},
		Conditions: p.conditions(),
		Body:       p.bodyMap(),
		Out:        p.out(),
	}
	if job, ok := p.book.Occupations.Find(p.Occupation); ok {
		s.Calling = job.Name.Msg()
	}
	facts := []text.Msg{p.species().Name.Msg()}
	if p.Age > 0 {
		facts = append(facts, msg("aged", p.Age))
	}
	if c, ok := p.book.Cults.Find(p.Cult); ok {
		facts = append(facts, c.Name.Msg())
	}
	s.Facts = text.Dots(facts...)
	return s
}

func (p person) gauge(pool string) domain.Gauge {
	g := domain.Gauge{Max: p.maximum(pool), Tone: domain.Good, Value: domain.Value{
		Key:    pool,
		Label:  msg("value." + pool),
		Number: p.pool(pool),
		Terms:  p.derived(pool),
		Rule:   ruleDerived,
		Edit:   new(p.command(verbSetPool, pool)),
		More:   poolActions([]domain.ID{p.ID}, pool, p.parts()),
	}}
	switch {
	case pool == keyMP:
		g.Tone = domain.Magic
	case 4*g.Number <= g.Max:
		g.Tone = domain.Danger
	case 2*g.Number <= g.Max:
		g.Tone = domain.Caution
	case pool == keyFatigue:
		g.Tone = domain.Plain
	}
	return g
}

func (p person) bodyMap() []domain.BodyPart {
	var parts []domain.BodyPart
	for _, l := range p.parts() {
		part := domain.BodyPart{
			Armour: p.armourAt(l).Total(),
			Area:   domain.Area{X: l.Area[0], Y: l.Area[1], W: l.Area[2], H: l.Area[3]},
		}
		part.Gauge = domain.Gauge{Max: p.partMaximum(l), Value: domain.Value{
			Key:    l.ID,
			Label:  l.Name.Msg(),
			Number: p.partHP(l),
			Rule:   ruleHitLocation,
			Edit:   new(p.command(verbSetPool, l.ID)),
			Terms: domain.Terms{
				term(3*rulekit.DivUp(max(p.maximum(keyHP), 1), 3), ruleHitLocation, "rounded-hp"),
			}.With(domain.Term{Op: domain.Times, Amount: l.Share[0]}).With(domain.Term{Op: domain.DivideUp, Amount: l.Share[1]}),
		}}
		for _, a := range poolActions([]domain.ID{p.ID}, keyHP, nil) {
			a.Command = a.Command.WithInput(inputLocation, l.ID)
			a.Inputs = rulekit.Without(a.Inputs, func(f domain.Field) bool { return f.Key == inputLocation })
			part.More = append(part.More, a)
		}
		part.Note = p.woundList(l.ID)
		if part.Number <= 0 {
			part.Tone = domain.Danger
		} else if part.Number < part.Max {
			part.Tone = domain.Caution
		}
		parts = append(parts, part)
	}
	return parts
}

func (p person) woundList(at string) text.Msg {
	var list []text.Msg
	for _, w := range p.Wounds {
		switch {
		case w.At != at:
		case w.Virtual:
			list = append(list, msg("virtually", w.Points))
		case w.Treated:
			list = append(list, msg("wound-treated", w.Points))
		default:
			list = append(list, text.Of(w.Points))
		}
	}
	return text.List(list...)
}

// poolActions lower and restore a pool, at one of some locations if it is HP.
func poolActions(who []domain.ID, pool string, parts []location) []domain.Action {
	action := func(label string, rule domain.RuleID, verb domain.Verb, more ...domain.Field) domain.Action {
		amount := rulekit.WithHint(words.MainInput("amount", domain.DiceField, ""), text.Of("3, 1D6+1"))
		return domain.Action{
			Label:   msg("offer." + label),
			Rule:    rule,
			Command: domain.Command{Verb: verb, Who: who, Item: pool},
			Inputs:  append([]domain.Field{amount}, more...),
		}
	}
	if pool != keyHP {
		return []domain.Action{
			action("spend-"+pool, ruleDerived, verbSpend),
			action("restore-"+pool, ruleDerived, verbRestore),
		}
	}
	places := rulekit.OptionsOf(parts)
	general := domain.Option{ID: keyHP, Label: msg("general")}
	struck := words.Pick(
		inputLocation,
		append([]domain.Option{{ID: rolledPlace, Label: msg("roll-location")}, general}, places...),
	)
	healed := words.Pick(inputLocation, append([]domain.Option{{Label: msg("worst-first")}, general}, places...))
	return []domain.Action{
		action("damage", ruleDamage, verbHarm, struck, words.Input(inputArmour, domain.SwitchField, domain.Off)),
		action("heal", ruleNaturalHealing, verbHeal, healed),
	}
}

// partyActions can be done to any number of characters at once, with p's skills
// and locations to pick from.
func (p person) partyActions(who []domain.ID) []domain.Action {
	action := func(label string, rule domain.RuleID, verb domain.Verb, inputs ...domain.Field) domain.Action {
		return domain.Action{
			Label:   msg("offer." + label),
			Rule:    rule,
			Command: domain.Command{Verb: verb, Who: who},
			Inputs:  inputs,
		}
	}
	active := words.Pick("active", append(statOptions(stats...), domain.Option{ID: keyMP, Label: msg("value.MP")}))
	skills := rulekit.OptionsOf(p.shownSkills())
	optional := append([]domain.Option{{Label: msg("none")}}, skills...)
	return slices.Concat(poolActions(who, keyHP, p.parts()), []domain.Action{
		action(
			"condition",
			"",
			verbAfflict,
			words.Pick(
				"condition",
				rulekit.LabelledOptions(words, "condition.", givenByHand...),
			),
			words.MainInput("own-words", domain.LineField, ""),
		),
		action("resist", ruleResistance, verbResist, active, words.MainInput("passive", domain.NumberField, "10")),
	}, rulekit.Rare(slices.Concat([]domain.Action{
		action("achieve", ruleAchievement, verbAchieve, active, words.MainInput("difficulty", domain.NumberField, "")),
		action(
			"combine",
			ruleCombinedRoll,
			verbCombine,
			words.Pick("first", skills),
			words.Pick("second", skills),
			words.Pick("third", optional),
		),
		action(
			"task",
			ruleAccumulatedSuccess,
			verbTask,
			mainPick("skill", skills),
			words.Input("afresh", domain.SwitchField, domain.Off),
		),
		action(
			"fall",
			ruleImpact,
			verbImpact,
			words.MainInput(inputMetres, domain.NumberField, "3"),
			words.Input(skillJump, domain.SwitchField, domain.On),
		),
	}, poolActions(who, keyMP, nil), poolActions(who, keyFatigue, nil))...))
}

// Card describes everything that can be rolled for a character or done to one.
func (System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := read(w, c)
	company := []person{p}
	for _, other := range w.Characters(func(o *domain.Character) bool { return o.ID != c.ID && o.InPlay() }) {
		if fight := w.Fight(); other.Encounter == "" || fight != nil && fight.Token(other.ID) != nil {
			company = append(company, p.book.person(other))
		}
	}
	return domain.Card{
		Summary:         p.summary(),
		Characteristics: p.statValues(),
		Derived:         p.derivedValues(),
		Skills:          p.skillValues(p.shownSkills()),
		Actions:         append(p.partyActions([]domain.ID{p.ID}), p.careActions(company)...),
	}
}

// careActions are p's First Aid and spells, outside the order of a round.
func (p person) careActions(company []person) (actions []domain.Action) {
	var all, hurt []domain.Target
	for _, o := range company {
		if o.is(dead) {
			continue
		}
		all = append(all, domain.Target{Who: o.ID})
		if len(o.Wounds) > 0 {
			hurt = append(
				hurt,
				domain.Target{Who: o.ID, Detail: fraction(o.pool(keyHP), o.maximum(keyHP)), Barred: p.aidBar(o)},
			)
		}
		for _, c := range o.Conditions {
			if c.ID == impaled {
				pull := domain.Action{
					Label:   msg("pull-from", c.Name, o.Title()),
					Rule:    ruleImpaleRemoval,
					Command: p.command(verbPullOut, c.At),
					Rare:    true,
				}
				pull.Command.Target = o.ID
				actions = append(actions, pull)
			}
		}
	}
	if len(hurt) > 0 && !p.beast() {
		actions = append(
			actions,
			domain.Action{Label: msg("give-aid"), Rule: ruleFirstAid, Command: p.command(verbAid, ""), Targets: hurt},
		)
	}
	for _, k := range p.Spells {
		if len(all) > 0 {
			actions = append(actions, domain.Action{
				Label:   msg("cast", k.Name),
				Detail:  msg("percent", p.castChance(k.Divine).Total()),
				Rule:    ruleCastChance,
				Command: p.command(verbCast, k.ID),
				Inputs:  p.powerInput(&k),
				Targets: all,
				Rare:    !k.heals(),
			})
		}
	}
	return actions
}

func (p person) statValues() []domain.Value {
	var values []domain.Value
	for _, s := range stats {
		v := domain.Value{
			Key:      string(s),
			Label:    text.Of(string(s)),
			Number:   p.stat(s),
			Terms:    p.statTerms(s),
			Rule:     ruleCharacteristicRoll,
			Names:    []string{string(s)},
			Audience: domain.Everyone,
			Roll:     new(p.command(verbCheck, string(s))),
			Edit:     new(p.command(verbSet, string(s))),
		}
		for _, n := range []string{"1", "2", "3", "4"} {
			v.More = append(v.More, domain.Action{Label: text.Of("× " + n), Rule: v.Rule, Command: v.Roll.With(n)})
		}
		if t := p.ticked(string(s)); t != nil && !t.Secret {
			v.Marked = t.why()
		}
		values = append(values, v)
	}
	return values
}

func figure(key string, rule domain.RuleID, terms domain.Terms) domain.Value {
	return domain.Value{Key: key, Label: msg("value." + key), Number: terms.Total(), Terms: terms, Rule: rule}
}

func (p person) derivedValues() []domain.Value {
	bonus := figure("bonus", ruleDamage, domain.Terms{p.statTerm(statSTR, ruleDamage), p.statTerm(statSIZ, ruleDamage)})
	bonus.Text = text.Of(p.damageBonus())
	if p.is(prone) {
		bonus.Terms = bonus.Terms.With(term(-proneWeakness, ruleProne, "prone"))
	}
	move := figure(keyMove, ruleDerived, p.derived(keyMove))
	move.Edit = new(p.command(verbSet, keyMove))
	return []domain.Value{
		figure("dex-srm", ruleStrikeRank, domain.Terms{term(p.dexSRM(), ruleStrikeRank, "for", p.stat(statDEX))}),
		figure("siz-srm", ruleStrikeRank, domain.Terms{term(p.sizSRM(), ruleStrikeRank, "for", p.stat(statSIZ))}),
		bonus, move, figure("enc", ruleEncumbrance, domain.Terms{named(p.enc(), ruleEncumbrance, "ENC")}),
	}
}

func (p person) skillValue(s skill) domain.Value {
	terms := p.burdened(s, p.modified(s, p.written(s)))
	v := domain.Value{
		Key:      s.ID,
		Label:    s.Name.Msg(),
		Number:   terms.Total(),
		Terms:    terms,
		Rule:     ruleSkillRoll,
		Names:    s.names(),
		Audience: domain.Everyone,
		Trained:  p.trained(s),
		Roll:     new(p.command(verbCheck, s.ID)),
		Edit:     new(p.command(verbSet, s.ID)),
	}
	if !s.NoBox {
		v.Mark = new(p.command(verbTick, s.ID))
	}
	if t := p.ticked(s.ID); t != nil && !t.Secret {
		v.Marked = t.why()
	}
	return v
}

func (p person) skillValues(skills []skill) []domain.Value {
	values := make([]domain.Value, len(skills))
	for i, s := range skills {
		values[i] = p.skillValue(s)
	}
	return values
}
