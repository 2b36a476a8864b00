package classic

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// stored describes a number that is written on the sheet.
func (p person) stored(key string, rule domain.RuleID, n int) domain.Value {
	return domain.Value{
		Key:     key,
		Label:   msg("value." + key),
		Number:  n,
		Rule:    rule,
		Trained: true,
		Edit:    new(p.command(verbSet, key)),
	}
}

// derived describes a number that is worked out, and can be adjusted.
func (p person) derived(key string, rule domain.RuleID, terms domain.Terms) domain.Value {
	v := p.stored(key, rule, terms.Total())
	v.Terms, v.Flag = terms, when(p.Adjust[key] != 0, msg("note.adjusted", signed(p.Adjust[key])))
	return v
}

func (p person) rollable(v domain.Value, names ...string) domain.Value {
	v.Roll = new(p.command(verbCheck, v.Key))
	v.Names = names
	return v
}

func (p person) acValue() domain.Value { return p.derived(keyAC, ruleArmour, p.armourClass()) }

func (p person) speedValue() domain.Value { return p.derived(keySpeed, ruleLoad, p.speed()) }

func (p person) moveValue() domain.Value {
	terms := p.movePoints()
	return domain.Value{
		Key:    "move",
		Label:  msg("value.move"),
		Number: terms.Total(),
		Terms:  terms,
		Rule:   ruleMovePoints,
	}
}

func (p person) moraleValue() domain.Value {
	v := p.stored(keyMorale, ruleMorale, p.Morale)
	v.Roll = &domain.Command{
		Verb:  domain.RollDice,
		Who:   []domain.ID{p.ID},
		Value: "2D6<=" + strconv.Itoa(p.morale().Total()),
	}
	v.Names = []string{"Morale", "士気", "しき"}
	return v
}

func (p person) scoreValues() (values []domain.Value) {
	for _, a := range abilities {
		v := p.rollable(p.stored(string(a), ruleAbilityCheck, p.Scores[a]), a.names()...)
		v.Label = text.Of(string(a))
		if p.modifier(a) != 0 {
			v.Label = text.Of(string(a) + " " + signed(p.modifier(a)))
		}
		values = append(values, v)
	}
	return values
}

func (p person) saveValues() (values []domain.Value) {
	for s := range save(len(saveNames)) {
		values = append(values, p.rollable(p.derived(s.key(), ruleSave, p.saveTerms(s)), saveNames[s].names...))
	}
	return values
}

func (p person) talentValues() (values []domain.Value) {
	for t := range talent(len(talents) * count(p.class().Thief)) {
		values = append(values, p.rollable(p.derived(t.key(), ruleThiefBonus, p.talentTerms(t)), talents[t].names...))
	}
	return values
}

func (p person) loreValues() []domain.Value {
	if !p.class().Analyses {
		return nil
	}
	v := p.derived(keyAnalyse, ruleSage, p.lore(ruleSage, text.Msg{}).Terms)
	v.Edit = nil
	return []domain.Value{p.rollable(v, "Analyse", "Analyze", "アナライズ")}
}

func (p person) skillValue(s skill) domain.Value {
	v := p.rollable(p.derived(s.ID, ruleSkillCheck, p.skillCheck(s).Terms), s.Name.EN, s.Name.JA)
	v.Label = s.Name.Msg()
	v.Trained = p.Skills[s.ID] > 0
	return v
}

func (p person) calling() text.Msg {
	c := p.class()
	switch {
	case p.Beast != nil:
		return msg("note.hd", p.Beast.HD)
	case c == commoner:
		return text.Msg{}
	default:
		return msg("note.class-level", c.Name, p.Level)
	}
}

// Summary is a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	p := read(w, c)
	most := p.mostHP()
	hp := domain.Gauge{
		Value: p.stored(keyHP, ruleHitPoints, max(most.Total()-p.Damage, 0)),
		Max:   most.Total(),
		Tone:  domain.Good,
	}
	hp.Terms, hp.More = most, p.woundActions()
	if hp.Number*4 <= hp.Max {
		hp.Tone = domain.Danger
	} else if hp.Number*2 <= hp.Max {
		hp.Tone = domain.Caution
	}
	s := domain.Summary{
		Calling: p.calling(),
		Facts:   text.Dots(msg("note.ac", p.armourClass().Total()), text.Of(p.Alignment)),
		Gauges:  []domain.Gauge{hp},
		Out:     !p.able(),
	}
	if slots := p.slots(); len(slots) > 0 {
		ready := len(rulekit.Without(slots, func(s slot) bool { return s.Cast || s.Spell == "" }))
		s.Gauges = append(
			s.Gauges,
			domain.Gauge{
				Value: domain.Value{Key: "spells", Label: msg("block.spells"), Number: ready, Rule: ruleSpells},
				Max:   len(slots),
				Tone:  domain.Magic,
			},
		)
	}
	if p.dead() {
		s.Conditions = append(
			s.Conditions,
			domain.Condition{Key: "dead", Label: msg("condition.dead"), Rule: ruleDamage, Tone: domain.Danger},
		)
	}
	for _, c := range p.Conditions {
		shown := domain.Condition{
			Key:    string(c.ID),
			Label:  c.label(),
			Detail: c.left(),
			Rule:   ruleSpells,
			Tone:   domain.Magic,
			Remove: new(p.command(verbLift, string(c.ID))),
		}
		if slices.Contains(disabling, c.ID) {
			shown.Rule = ruleCondition
			shown.Tone = domain.Caution
		}
		s.Conditions = append(s.Conditions, shown)
	}
	if m := watch(w, p.book, w.Fight()); m != nil && m.fighter(p.ID) != nil && p.able() && m.held(p.ID) != nil {
		label := msg("hold.holding")
		if stage := m.holdOf(p.ID); stage > 0 {
			label = msg("hold." + holdStages[stage])
		}
		s.Conditions = append(
			s.Conditions,
			domain.Condition{Key: keyWrestle, Label: label, Rule: ruleWrestling, Tone: domain.Caution},
		)
	}
	return s
}

// Card is everything that can be rolled for a character or done to one.
func (s System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := read(w, c)
	card := domain.Card{
		Summary: s.Summary(w, c),
		Skills:  slices.Concat(p.saveValues(), p.talentValues(), p.loreValues()),
		Derived: []domain.Value{p.acValue(), p.derived(keyTHAC0, ruleAttack, p.thac0()), p.speedValue(), p.moveValue()},
		Actions: append(p.woundActions(), p.afflictAction()),
	}
	if p.Morale > 0 {
		card.Derived = append(card.Derived, p.moraleValue())
	}
	if p.Beast != nil {
		card.Derived = append(
			card.Derived,
			domain.Value{Key: "worth", Label: msg("value.worth"), Number: p.worth(), Rule: ruleMonster},
		)
		return card
	}
	card.Characteristics = p.scoreValues()
	for _, sk := range p.book.Skills {
		card.Skills = append(card.Skills, p.skillValue(sk))
	}
	company := p.company(w)
	card.Actions = append(
		card.Actions,
		rulekit.Without(p.spellActions(watch(w, p.book, w.Fight()), company), func(a domain.Action) bool {
			return a.Area != nil
		})...)
	for n := range p.Items {
		if i := &p.Items[n]; i.Uses > 0 {
			a := p.treatAction(i, company)
			a.Label = msg("action.treat-with", i.Name)
			card.Actions = append(card.Actions, a)
		}
	}
	if p.class().Thief {
		card.Actions = append(card.Actions, p.scrollAction())
	}
	card.Actions = append(append(card.Actions, p.restActions()...), p.levelUpAction())
	return card
}

// company is those with whom p goes, p among them.
func (p person) company(w *domain.World) []person {
	company := p.book.company(w)
	if !slices.Contains(idsOf(company), p.ID) {
		company = append(company, p)
	}
	return company
}

func (p person) woundActions() []domain.Action {
	amount := words.MainInput("amount", domain.DiceField, "")
	return []domain.Action{
		p.action("harm", ruleDamage, verbHarm, "", amount),
		p.action("heal", ruleDamage, verbHeal, "", amount),
	}
}

func (p person) afflictAction() domain.Action {
	return p.action(
		"afflict",
		ruleCondition,
		verbAfflict,
		"",
		words.Pick(
			"condition",
			rulekit.LabelledOptions(words, "condition.", disabling...),
		),
		words.Input("rounds", domain.NumberField, ""),
	)
}

func (p person) restActions() []domain.Action {
	return []domain.Action{
		p.action("rest-night", ruleRest, verbRest, restNight),
		p.action("rest-day", ruleRest, verbRest, restDay),
	}
}

func (p person) treatAction(kit *item, company []person) domain.Action {
	a := p.action("treat", ruleHealingKit, verbTreat, kit.Key)
	for _, q := range company {
		a.Targets = append(a.Targets, domain.Target{Who: q.ID, Detail: q.health(), Barred: q.untreatable(kit)})
	}
	return a
}

func (p person) scrollAction() domain.Action {
	options := rulekit.OptionsOf(p.book.Spells)
	for i, s := range p.book.Spells {
		options[i].Detail = slot{school: s.School, level: s.Level}.label()
	}
	return p.action("read-scroll", ruleScroll, verbReadScroll, "", words.Pick("spell", options))
}

// Offers are the actions that belong to no one character.
func (System) Offers(w *domain.World) domain.Offers {
	b := openBook(w.Campaign)
	o := domain.Offers{
		Methods:  b.methods(),
		QuickFoe: b.quickFoe(),
		Rewards:  b.rewards(w),
		Scenes:   []domain.Page{b.dungeon(w)},
	}
	for _, m := range b.Monsters {
		name := domain.Field{
			Key:     domain.InputName,
			Label:   text.M("character.name"),
			Value:   m.Name.In(text.English),
			Wording: m.Name.Msg(),
		}
		o.Templates = append(o.Templates, domain.Action{
			Label:   m.Name.Msg(),
			Detail:  text.Dots(msg("note.hd", m.HD), msg("note.ac", m.AC), text.Of(writeBlows(m.Blows))),
			Rule:    ruleMonster,
			Command: domain.Command{Verb: domain.CreateCharacter, Item: m.ID},
			Inputs:  []domain.Field{countInput(), name},
		})
	}
	o.Templates = append(o.Templates, b.classTemplates()...)
	anyone := person{Character: &domain.Character{}, sheet: &sheet{}, book: b}
	var saves []domain.Option
	for s := range save(len(saveNames)) {
		saves = append(saves, domain.Option{ID: s.key(), Label: s.label(), Names: saveNames[s].names})
	}
	o.Party = slices.Concat([]domain.Action{
		anyone.action("save", ruleSave, verbCheck, "", words.Pick("check", saves)),
		anyone.action(
			"check",
			ruleSkillCheck,
			verbCheck,
			"",
			words.Pick("check", append(abilityOptions(), rulekit.OptionsOf(b.Skills)...)),
		),
	}, anyone.woundActions(), rulekit.Rare(append(anyone.restActions(), anyone.afflictAction())...))
	for i := range o.Party {
		o.Party[i].Command.Who = nil
	}
	return o
}

func countInput() domain.Field { return words.Input(domain.InputCount, domain.NumberField, "1") }
