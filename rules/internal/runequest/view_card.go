package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Summary describes a character at a glance.
func (System) Summary(w *domain.World, c *domain.Character) domain.Summary {
	return readPerson(w, c).summary()
}

// Health returns a character's total hit points or a spirit's MP, and whether it is out of the fight.
func (System) Health(w *domain.World, c *domain.Character) (left int, out bool) {
	p := readPerson(w, c)
	if p.isSpirit() {
		return p.pool(keyMP), p.isOut()
	}
	return p.pool(keyHP), p.isOut()
}

func (p person) summary() domain.Summary {
	calling := p.Kind.Msg()
	if occupation, ok := p.rules.Occupations.Find(p.Occupation); ok {
		calling = occupation.Name.Msg()
	}
	species := p.species().Name
	facts := []text.Msg{rulekit.MsgIf(species != p.Kind, species.Msg())}
	if p.Age > 0 {
		facts = append(facts, msg("aged", p.Age))
	}
	if c, ok := p.rules.Cults.Find(p.Cult); ok {
		facts = append(facts, c.Name.Msg(), c.title(p.CultRank))
	}
	for _, feature := range p.Chaos {
		facts = append(facts, feature.label())
	}
	summary := domain.Summary{
		Calling:    calling,
		Facts:      text.Dots(facts...),
		Gauges:     []domain.Gauge{p.gauge(maxHP), p.gauge(maxMP), p.gauge(maxFatigue)},
		Conditions: rulekit.GravestFirst(p.bearer().WithTimers(p.shownConditions())),
		Body:       p.bodyMap(),
		Out:        p.isOut(),
		Status:     p.status(),
	}
	if p.isSpirit() {
		return p.asSpiritSummary(summary)
	}
	return summary
}

// shownConditions describes all the states that p is in.
func (p person) shownConditions() []domain.Condition {
	if death := p.condition(dead); death != nil {
		shown := p.describeCondition(*death)
		shown.Tone = domain.Danger
		return []domain.Condition{shown}
	}

	var list []domain.Condition
	if countdown := p.condition(dying); countdown != nil {
		list = append(list, domain.Condition{
			Key:    countdown.key(),
			Label:  msg("state.dying", countdown.Count),
			Rule:   ruleDying,
			Deadly: true,
			Tone:   domain.Danger,
		})
	}
	list = append(list, p.derivedConditions()...)
	list = append(list, p.possessionConditions()...)
	for _, c := range p.Conditions {
		isHealed := c.ID == staunched && !p.isStaunched(c.At)
		if c.ID != dying && !isHealed {
			list = append(list, p.describeCondition(c))
		}
	}
	for _, active := range p.ActiveSpells {
		list = append(list, domain.Condition{
			Key:    active.key(),
			Label:  active.label(),
			Detail: active.timeLeft(),
			Rule:   ruleSpells,
			Tone:   domain.Magic,
			Remove: new(verbDispel.For(p, keyArgs{Key: active.key()})),
		})
	}
	return list
}

func (p person) describeCondition(c condition) domain.Condition {
	return domain.Condition{
		Short:  rulekit.MsgIf(c.ID == impaled, msg("state.impaled-short")),
		Key:    c.key(),
		Label:  p.conditionLabel(c),
		Rule:   c.ID.rule(),
		Tone:   domain.Caution,
		Remove: new(verbRemoveCondition.For(p, keyArgs{Key: c.key()})),
	}
}

// derivedConditions describes the states that follow from wounds and fatigue, which
// cannot be removed by hand.
func (p person) derivedConditions() []domain.Condition {
	var list []domain.Condition
	add := func(key string, rule domain.RuleID, args ...any) {
		list = append(list, domain.Condition{
			Key:    key,
			Label:  msg("state."+key, args...),
			Rule:   rule,
			Tone:   domain.Danger,
			Deadly: key == "bleeding",
		})
	}
	if p.isUnconscious() && !p.is(knockedOut) && !p.is(dying) {
		add("unconscious", ruleDying)
	}
	if p.isCrippled() && !p.isUnconscious() {
		add("crippled", ruleLimbWound)
	}
	if p.isExhausted() {
		add("exhausted", ruleEncumbrance)
	}
	if p.isBleeding() {
		add("bleeding", ruleVitalWound)
	}
	for _, l := range p.locations() {
		if l.isLimb() && p.severity(l) != sound {
			add("useless", ruleLimbWound, l.Name)
		}
	}
	return list
}

// Card describes everything that can be rolled for a character or done to one.
func (System) Card(w *domain.World, c *domain.Character) domain.Card {
	p := readPerson(w, c)
	if p.isSpirit() {
		return p.spiritCard(w)
	}
	enc := figure("enc", ruleEncumbrance, domain.Terms{namedTerm(p.enc(), ruleEncumbrance, "ENC")})
	nearby := peopleNear(w, p)
	return domain.Card{
		Summary:         p.summary(),
		Characteristics: p.characteristicValues(),
		Derived: slices.Concat(
			p.combatValues(),
			[]domain.Value{p.derivedValue(moveRate), enc},
			p.dyingValues(),
		),
		Skills: p.skillValues(p.shownSkills()),
		Actions: slices.Concat(
			mountActions(w, p),
			p.newMountActions(w),
			p.commonActions(),
			p.pullOutActions(nearby),
			p.firstAidActions(nearby),
			p.magicActions(w, nearby),
			powers.CardActions(w, p),
		),
	}
}

// peopleNear lists the living whom p can treat or cast on: p first, then everyone in play
// except the foes of encounters that are not being fought.
func peopleNear(w *domain.World, p person) []person {
	running := w.Fight()
	isNear := func(c *domain.Character) bool {
		isFighting := running != nil && running.Token(c.ID) != nil
		return c.ID != p.ID && c.InPlay() && (c.Encounter == "" || isFighting)
	}
	people := []person{p}
	for _, c := range w.Characters(isNear) {
		people = append(people, p.rules.person(c))
	}
	return rulekit.Without(people, func(other person) bool { return other.is(dead) })
}

// asTargets lists people as targets, with no details.
func asTargets(people []person) []domain.Target {
	var targets []domain.Target
	for _, p := range people {
		targets = append(targets, domain.Target{Who: p.ID})
	}
	return targets
}

func (p person) pullOutActions(nearby []person) []domain.Action {
	var actions []domain.Action
	for _, victim := range nearby {
		for _, c := range victim.Conditions {
			if c.ID == impaled {
				label := msg("pull-from", c.WeaponName, victim.Title())
				args := pullOutArgs{Victim: victim.ID, At: c.At}
				actions = append(actions, verbPullOut.Action(p, label, ruleImpaleRemoval, args))
			}
		}
	}
	return rulekit.Rare(actions...)
}

func (p person) firstAidActions(nearby []person) []domain.Action {
	patients := rulekit.Filter(nearby, person.isWounded)
	if len(patients) == 0 || p.isBeast() {
		return nil
	}
	action := verbFirstAid.Action(p, msg("give-aid"), ruleFirstAid, targetArgs{})
	for _, patient := range patients {
		action.Targets = append(action.Targets, domain.Target{
			Who:    patient.ID,
			Detail: fraction(patient.pool(keyHP), patient.maximum(keyHP)),
			Barred: p.firstAidRefusal(patient),
		})
	}
	return []domain.Action{action}
}
