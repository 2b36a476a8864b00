package cthulhu

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// derivedNames are the words that the derived values go by, here and in other tools.
var derivedNames = []struct {
	key   string
	names []string
}{
	{keyIdea, []string{"Idea", "アイデア", "アイディア", "IDE"}},
	{keyLuck, []string{"Luck", "幸運", "こううん"}},
	{keyKnow, []string{"Know", "知識", "ちしき", "Knowledge"}},
	{keyHP, []string{"HP", "耐久力", "耐久値"}},
	{keyMP, []string{"MP", "マジック・ポイント", "マジックポイント"}},
	{keySAN, []string{"SAN", "正気度", "SAN値", "Sanity"}},
	{keyMove, []string{"Move", "移動", "移動力", "MOV"}},
	{keyArmour, []string{"Armour", "装甲", "Armor"}},
}

// numberKey is the key of the characteristic or derived value that a label
// names, or "".
func numberKey(label string) string {
	for _, s := range stats {
		if text.Fold(label) == text.Fold(string(s)) {
			return string(s)
		}
	}
	for _, d := range derivedNames {
		if text.Match(label, d.names...) == text.Exact {
			return d.key
		}
	}
	return ""
}

// figure is a label and its number, which need not be a percentage.
func figure(label, number any) text.Msg { return text.Join(" ", text.Of(label), text.Of(number)) }

// value is what every number on the sheet has.
func (p person) value(key string, rule domain.RuleID) domain.Value {
	label, _ := p.numberLabel(key)
	terms := p.number(key)
	return domain.Value{
		Key:      key,
		Label:    label,
		Number:   terms.Total(),
		Terms:    terms,
		Rule:     rule,
		Audience: p.audience(),
		Edit:     new(p.command(verbSet, key)),
		More:     p.adjustActions(key),
	}
}

func (p person) adjustActions(key string) []domain.Action {
	actions := []domain.Action{{
		Label:   msg("sheet.adjust"),
		Rule:    ruleAdjustment,
		Command: p.command(verbAdjust, key),
		Rare:    true,
		Inputs: []domain.Field{
			rulekit.WithHint(say.MainInput("adjustment", domain.NumberField, ""), text.Of("+20, -10")),
			rulekit.WithHint(say.Input("reason", domain.LineField, ""), msg("field.reason-hint")),
		},
	}}
	for _, a := range p.Adjustments {
		if a.Key == key {
			actions = append(actions, domain.Action{
				Label:   msg("sheet.unadjust", a.label()),
				Rule:    ruleAdjustment,
				Command: p.command(verbUnadjust, a.ID),
				Rare:    true,
			})
		}
	}
	return actions
}

// has reports whether the characteristics are written down.
func (p person) has(needed ...stat) bool {
	return !slices.ContainsFunc(needed, func(s stat) bool {
		_, written := p.Stats[s]
		return !written
	})
}

func (p person) statValue(s stat) domain.Value {
	v := p.value(string(s), ruleCharacteristics)
	v.Names = []string{string(s)}
	if !p.has(s) && v.Number == 0 {
		v.Text = dash
		return v
	}
	v.Roll = new(p.command(verbCheck, string(s)))
	v.More = append([]domain.Action{
		{
			Label:   msg("sheet.roll-times"),
			Rule:    ruleStatRoll,
			Command: *v.Roll,
			Inputs:  []domain.Field{say.MainInput("times", domain.NumberField, "5")},
		},
		resistAction([]domain.ID{p.ID}, s),
	}, v.More...)
	return v
}

func (p person) statValues() []domain.Value {
	values := make([]domain.Value, len(stats))
	for i, s := range stats {
		values[i] = p.statValue(s)
	}
	return values
}

// sources are the characteristics that derived values are worked out from.
var sources = map[string][]stat{
	keyIdea: {statINT}, keyLuck: {statPOW}, keyKnow: {statEDU}, keyHP: {statCON, statSIZ}, keyMP: {statPOW},
}

func (p person) derivedValue(key string) domain.Value {
	v := p.value(key, poolRule(key))
	for _, d := range derivedNames {
		if d.key == key {
			v.Names = d.names
		}
	}
	over := p.writtenOver(key)
	switch {
	case key == keyMove:
		v.Rule = ruleMovement
	case key == keyArmour:
		v.Rule = ruleDamage
	case !p.has(sources[key]...) && v.Number == 0:
		v.Text = dash
	case p.has(sources[key]...) && over != nil:
		v.Flag = msg("sheet.differs", v.Number-over.Amount)
	}
	if isPool(key) {
		v.Label = msg("sheet.pool-" + key)
	}
	if _, rolled := fivefold[key]; rolled && v.Text.IsZero() {
		v.Roll = new(p.command(verbCheck, key))
	}
	return v
}

func (p person) derivedValues(keys ...string) []domain.Value {
	values := make([]domain.Value, len(keys))
	for i, key := range keys {
		values[i] = p.derivedValue(key)
	}
	return values
}

func (p person) bonusValue() domain.Value {
	return domain.Value{
		Key:      "damage-bonus",
		Label:    msg("field.bonus"),
		Text:     text.Of(signed(p.damageBonus())),
		Rule:     ruleDerived,
		Terms:    domain.Terms{p.statTerm(statSTR, ruleDerived), p.statTerm(statSIZ, ruleDerived)},
		Audience: p.audience(),
		Flag:     p.bonusFlag(),
		Edit:     new(p.command(verbProfile, "bonus")),
	}
}

func (p person) skillValue(s skill) domain.Value {
	v := p.value(s.key(), ruleCheck)
	v.Label, v.Names, v.Trained, v.Roll = s.label(), p.skillNames(s), s.trained(), new(p.command(verbCheck, s.key()))
	if initial := p.initial(s).Total(); s.Other < 0 && p.written(s).Total() < initial && !p.Beast {
		v.Flag = msg("sheet.under-initial", initial)
	}
	if p.canMark(s) {
		v.Marked, v.Mark = why(p.openMarks(s.key())), new(p.command(verbMark, s.key()))
	}
	secret := *v.Roll
	secret.Secret = true
	v.More = slices.Concat(
		[]domain.Action{{Label: msg("sheet.roll-secretly"), Rule: ruleSecretRoll, Command: secret}},
		v.More,
		p.skillActions(s),
	)
	return v
}

// card holds p's values. What needs the campaign too is added by Card.
func (p person) card() domain.Card {
	card := domain.Card{Characteristics: p.statValues(), Derived: p.derivedValues(keyIdea, keyLuck, keyKnow)}
	for _, s := range p.allSkills() {
		card.Skills = append(card.Skills, p.skillValue(s))
	}
	return card
}

// Card lists everything that can be rolled for a character or done to one.
func (s System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := read(w, c)
	card := p.card()
	card.Summary = s.Summary(w, c)
	var patients []person
	running := w.Fight()
	atHand := func(o *domain.Character) bool {
		return o.ID == c.ID || o.InPlay() && (o.Present || running != nil && running.Token(o.ID) != nil)
	}
	for _, other := range w.Characters(atHand) {
		patients = append(patients, p.book.person(other))
	}
	card.Actions = p.actions(w.Party(), patients, p.book.combatIn(running).style())
	return card
}

func (p person) calling() text.Msg {
	switch {
	case p.Job != "":
		return text.Of(p.Job)
	case p.Occupation.ID != "":
		return p.Occupation.Name.Msg()
	case p.Role == domain.PlayerCharacter:
		return msg("sheet.investigator")
	}
	return msg("sheet.npc")
}

func (p person) facts() text.Msg {
	var age, bonus text.Msg
	if p.Age > 0 {
		age = msg("sheet.aged", p.Age)
	}
	if p.has(statSTR, statSIZ) || p.Bonus != nil {
		bonus = figure(msg("field.bonus"), signed(p.damageBonus()))
	}
	return text.Dots(age, bonus, horrorFact(p.Horror))
}

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	p := read(w, c)
	summary := domain.Summary{
		Calling:    p.calling(),
		Facts:      p.facts(),
		Conditions: p.conditions(w.Campaign.Clock),
		Out:        p.out(),
	}
	hp := p.gauge(keyHP, domain.Good)
	if p.faint() {
		hp.Tone = domain.Danger
	} else if p.Damage > 0 && 2*hp.Number <= hp.Max {
		hp.Tone = domain.Caution
	}
	if len(p.Wounds) > 0 && !p.is(dead) {
		hp.Note = msg("sheet.untreated", len(p.Wounds))
	}
	summary.Gauges = []domain.Gauge{hp}
	if p.maximum(keyMP) > 0 || !p.Beast {
		summary.Gauges = append(summary.Gauges, p.gauge(keyMP, domain.Magic))
	}
	if !p.Mindless {
		sanity := p.gauge(keySAN, domain.Caution)
		if t := p.tally(w.Campaign); t.Lost < t.limit() && !p.Draft {
			sanity.Note = msg("sheet.until-indefinite", t.limit()-t.Lost)
		} else if !p.Draft {
			sanity.Tone = domain.Danger
		}
		summary.Gauges = append(summary.Gauges, sanity)
	}
	return summary
}

func (p person) gauge(pool string, tone domain.Tone) domain.Gauge {
	g := domain.Gauge{Value: p.derivedValue(pool), Max: p.maximum(pool), Tone: tone}
	g.Number, g.Text, g.Edit = p.pool(pool), text.Msg{}, new(p.command(verbSetPool, pool))
	setMaximum := domain.Action{
		Label:   msg("sheet.set-maximum"),
		Rule:    ruleAdjustment,
		Command: p.command(verbSet, pool),
		Rare:    true,
		Inputs:  []domain.Field{say.MainInput("maximum", domain.NumberField, text.Of(g.Max).Text)},
	}
	g.More = slices.Concat(poolActions([]domain.ID{p.ID}, pool), []domain.Action{setMaximum}, g.More)
	return g
}
