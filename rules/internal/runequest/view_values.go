package runequest

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

func percent(chance domain.Terms) text.Msg { return msg("percent", chance.Total()) }

func fraction(n, of int) text.Msg { return text.Join("/", text.Of(n), text.Of(of)) }

// signed writes a modifier with a plus, or with a true minus sign.
func signed(n int) text.Msg { return text.Of(strings.Replace(rulekit.Signed(n), "-", "−", 1)) }

// figure describes a number that is only shown. It is labelled by the message value.KEY.
func figure(key string, rule domain.RuleID, terms domain.Terms) domain.Value {
	return domain.Value{Key: key, Label: msg("value." + key), Number: terms.Total(), Terms: terms, Rule: rule}
}

// editCommand stores a number that is typed over one of p's.
func (p person) editCommand(key string) *domain.Command {
	return new(verbSetValue.For(p, setValueArgs{Key: key}))
}

// tickMark labels the tick of a skill or of POW, unless there is none or it is secret.
func (p person) tickMark(id string) text.Msg {
	if t := p.tickOf(id); t != nil && !t.Secret {
		return t.label()
	}
	return text.Msg{}
}

func (p person) characteristicValues() []domain.Value {
	var values []domain.Value
	for _, s := range characteristics {
		v := s.Value(p)
		// The full names are for imports. In a search they would clash with spells and skills.
		v.Names = []string{s.Key}
		v.Audience = domain.Everyone
		v.Roll = new(verbCheck.For(p, checkArgs{Key: s.Key}))
		v.Edit = p.editCommand(s.Key)
		v.Marked = p.tickMark(s.Key)
		for multiplier := 1; multiplier < 5; multiplier++ {
			label := text.Of("× " + strconv.Itoa(multiplier))
			v.More = append(v.More, verbCheck.Action(p, label, s.Rule, checkArgs{Key: s.Key, Multiplier: &multiplier}))
		}
		values = append(values, v)
	}
	return values
}

// derivedValue describes a derived number, which the GM can overrule.
func (p person) derivedValue(s rulekit.Stat[person]) domain.Value {
	v := figure(s.Key, s.Rule, s.Terms(p))
	v.Edit = p.editCommand(s.Key)
	return v
}

// combatValues describes the two SRMs and the damage bonus.
func (p person) combatValues() []domain.Value {
	sum := domain.Terms{p.statTerm(statSTR, ruleDamage), p.statTerm(statSIZ, ruleDamage)}
	bonus := domain.Value{Key: "bonus", Label: msg("value.bonus"), Terms: sum, Rule: ruleDamage}
	bonus.Text = text.Of(p.damageBonus())
	bonus.Edit = new(verbEditProfile.For(p, rulekit.EditArgs{}).WithInput(rulekit.InputPart, fieldDamageBonus))
	bonus.Flag = rulekit.MsgIf(p.WrittenBonus != nil, msg("differs", p.tableDamageBonus()))
	if p.is(prone) {
		bonus.Terms = sum.With(term(-proneSTRPenalty, ruleProne, "prone"))
	}
	return []domain.Value{p.derivedValue(dexSRMStat), p.derivedValue(sizSRMStat), bonus}
}

func (p person) skillValue(s skill) domain.Value {
	terms := p.withSkillModifiers(s, p.writtenTerms(s))
	v := domain.Value{
		Key:      s.ID,
		Label:    s.Name.Msg(),
		Number:   terms.Total(),
		Terms:    terms,
		Rule:     ruleSkillRoll,
		Names:    s.names(),
		Audience: domain.Everyone,
		Trained:  p.isTrained(s),
		Marked:   p.tickMark(s.ID),
		Roll:     new(verbCheck.For(p, checkArgs{Key: s.ID})),
		Edit:     p.editCommand(s.ID),
	}
	if !s.NoBox {
		v.Mark = new(verbTick.For(p, tickArgs{Toggle: s.ID}))
	}
	return v
}

// weaponSkillValue is skillValue for a skill as it is rolled with one weapon.
func (p person) weaponSkillValue(s skill, w *ownWeapon) domain.Value {
	v := p.skillValue(s)
	v.Terms = append(v.Terms, p.weaponModifiers(w.Key, s)...)
	v.Number = v.Terms.Total()
	v.Roll = new(verbCheck.For(p, checkArgs{Key: s.ID, Weapon: w.Key}))
	v.Edit = new(verbSetValue.For(p, setValueArgs{Key: s.ID, Weapon: w.Key}))
	return v
}

func (p person) skillValues(skills []skill) []domain.Value {
	values := make([]domain.Value, len(skills))
	for i, s := range skills {
		values[i] = p.skillValue(s)
	}
	return values
}

// withoutRolls is for a draft's numbers, which are not yet in play.
func withoutRolls(values ...domain.Value) []domain.Value {
	for i := range values {
		values[i].Roll = nil
		values[i].Mark = nil
		values[i].More = nil
	}
	return values
}

func (p person) gauge(pool rulekit.Stat[person]) domain.Gauge {
	left := p.pool(pool.Key)
	maximum := p.maximum(pool.Key)
	return domain.Gauge{
		Value: domain.Value{
			Key:    pool.Key,
			Label:  pool.Label,
			Number: left,
			Terms:  pool.Terms(p),
			Rule:   pool.Rule,
			Edit:   new(verbSetPool.For(p, setPoolArgs{Key: pool.Key})),
			More:   p.poolActions(pool.Key),
		},
		Max:  maximum,
		Tone: gaugeTone(pool.Key, left, maximum),
	}
}

func gaugeTone(pool string, left, maximum int) domain.Tone {
	switch {
	case pool == keyMP:
		return domain.Magic
	case 4*left <= maximum:
		return domain.Danger
	case 2*left <= maximum:
		return domain.Caution
	case pool == keyFatigue:
		return domain.Plain
	}
	return domain.Good
}

func (p person) bodyMap() []domain.BodyPart {
	var parts []domain.BodyPart
	for _, l := range p.locations() {
		part := domain.BodyPart{
			Gauge:  p.locationGauge(l),
			Armour: p.armourAt(l).Total(),
			Area:   domain.Area{X: l.Area[0], Y: l.Area[1], W: l.Area[2], H: l.Area[3]},
		}
		part.Note = p.woundList(l.ID)
		parts = append(parts, part)
	}
	return parts
}

func (p person) locationGauge(l location) domain.Gauge {
	here := rulekit.Fixed("location")
	gauge := domain.Gauge{
		Value: domain.Value{
			Key:    l.ID,
			Label:  l.Name.Msg(),
			Number: p.locationHP(l),
			Terms: termsOf(
				term(p.roundedHP(), ruleHitLocation, "rounded-hp"),
				times(l.Share[0]),
				dividedBy(l.Share[1]),
				term(p.Strengthened[l.ID], ruleEnchanting, "strengthening"),
			),
			Rule: ruleHitLocation,
			Edit: new(verbSetPool.For(p, setPoolArgs{Key: l.ID})),
			More: []domain.Action{p.harmAction(l.ID, here), p.healAction(l.ID, here)},
		},
		Max: p.locationMaxHP(l),
	}
	if gauge.Number <= 0 {
		gauge.Tone = domain.Danger
	} else if gauge.Number < gauge.Max {
		gauge.Tone = domain.Caution
	}
	return gauge
}

// woundList words the wounds at one location.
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
