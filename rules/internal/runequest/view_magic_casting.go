package runequest

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// magicActions are those of p's card: casting, spirit combat and calling on a god.
func (p person) magicActions(w *domain.World, nearby []person) []domain.Action {
	others := rulekit.Without(nearby, func(other person) bool { return other.ID == p.ID })
	// Magic also reaches the dead, and the beaten spirits of a fight that is over.
	running := w.Fight()
	var fallen []person
	for _, c := range w.Characters((*domain.Character).InPlay) {
		other := p.rules.person(c)
		isNear := c.Encounter == "" || running != nil && running.Token(c.ID) != nil
		if other.is(dead) && isNear || other.isBeatenSpirit() && !other.hasDeparted() {
			fallen = append(fallen, other)
		}
	}
	return slices.Concat(
		p.castActions(nearby, fallen),
		p.spiritCombatActions(nearby),
		p.bindActions(rulekit.Filter(fallen, person.isSpirit)),
		p.runBodyActions(),
		p.spellInEffectActions(others),
		p.interventionActions(rulekit.Without(fallen, person.isSpirit)),
	)
}

func (p person) castActions(nearby, fallen []person) []domain.Action {
	var actions []domain.Action
	for _, u := range p.usableSpells() {
		targets := rulekit.Without(nearby, person.hasDeparted)
		switch u.Kind {
		case spellControl:
			targets = rulekit.Filter(fallen, person.isSpirit)
		case spellResurrect:
			targets = rulekit.Without(fallen, person.isSpirit)
		case spellHealBody:
			targets = append(targets, rulekit.Without(fallen, person.isSpirit)...)
		default:
		}
		if len(targets) == 0 {
			continue
		}
		action := verbCast.Action(p, u.withSource(msg("cast", u.Name)), ruleCastChance, castArgs{Spell: u.key})
		p.describeCasting(&action, u)
		action.Targets = asTargets(targets)
		action.Rare = !u.heals() && u.Kind != spellControl
		actions = append(actions, action)
	}
	return actions
}

// describeCasting gives an action a spell's chance and inputs.
func (p person) describeCasting(action *domain.Action, u usableSpell) {
	c := p.castingOf(u.key, p.maxPower(u.knownSpell), sorceryLevels{})
	action.Detail = percent(p.castCheck(c).terms)
	action.Spends = true
	if u.Sorcery {
		action.Inputs = p.sorceryInputs(u.spell)
		return
	}
	varies := u.FixedPoints == 0 && c.power > 1 || u.Kind == spellHealWound && p.mpFor(u.key) > 1
	if varies {
		action.Inputs = []domain.Field{messages.Input(inputPoints, domain.NumberField, strconv.Itoa(c.power))}
	}
}

// sorceryInputs ask for the manipulations that p knows.
func (p person) sorceryInputs(s spell) []domain.Field {
	knows := func(manipulation skill) bool { return p.writtenSkill(manipulation) > 0 }
	doublings := func(base int, unit string) []domain.Option {
		var options []domain.Option
		for level := range rulekit.Clamp(p.freeINTTerms().Total(), 0, maxDoublings) + 1 {
			options = append(options, domain.Option{ID: strconv.Itoa(level), Label: msg(unit, base<<level, level)})
		}
		return options
	}

	var inputs []domain.Field
	if knows(skillIntensity) {
		intensity := messages.Input(inputPoints, domain.NumberField, "1")
		intensity.Label = skillIntensity.Name.Msg()
		intensity.Hint = msg("magic.free-int-hint", p.freeINTTerms().Total())
		inputs = append(inputs, intensity)
	}
	if knows(skillRange) && s.Range > 0 {
		inputs = append(inputs, messages.Pick("range-levels", doublings(s.Range, "magic.metres-at")))
	}
	if knows(skillDuration) && s.Minutes > 0 {
		inputs = append(inputs, messages.Pick("duration-levels", doublings(s.Minutes, "magic.minutes-at")))
	}
	others := rulekit.OptionsOf(rulekit.Filter(p.Spells, func(k knownSpell) bool { return k.Sorcery && k.ID != s.ID }))
	for i, key := range []string{"second-spell", "third-spell"} {
		if knows(skillMultispell) && len(others) > i {
			inputs = append(inputs, messages.Pick(key, orNone(others)))
		}
	}
	return inputs
}

// spellInEffectActions are what a spell on p lets p do to others.
func (p person) spellInEffectActions(others []person) []domain.Action {
	var actions []domain.Action
	add := func(verb rulekit.Verb[targetArgs], label string, rule domain.RuleID) {
		action := verb.Action(p, msg(label), rule, targetArgs{})
		action.Targets = asTargets(others)
		actions = append(actions, action)
	}
	if len(others) > 0 && p.hasMagicSight() {
		add(verbLook, "magic.look", ruleSpiritSpells)
	}
	if len(others) > 0 && p.isUnder(spellWarding) {
		add(verbCrossWarding, "magic.cross-warding", ruleDivineSpells)
	}
	return actions
}

func (p person) interventionActions(corpses []person) []domain.Action {
	if !p.isInitiate() || p.naturalStat(statPOW) <= 0 {
		return nil
	}
	wishes := rulekit.LabelledOptions(messages, "magic.wish.", wishOther, wishEscape)
	for _, corpse := range corpses {
		wishes = append(wishes, domain.Option{ID: string(corpse.ID), Label: msg("magic.wish.raise", corpse.Title())})
	}
	label := msg("magic.intervention")
	action := verbIntervention.Action(p, label, ruleIntervention, interventionArgs{}, rulekit.Choices("wish", wishes))
	action.Spends = true
	return rulekit.Rare(action)
}

func (f fight) spellTargets(p person, s spell) []person {
	switch {
	case s.Ritual:
		return nil
	case s.heals():
		return rulekit.Filter(f.ownSide(p), person.isWounded)
	case s.Kind == spellControl:
		return rulekit.Filter(
			f.combatants(),
			func(other person) bool { return other.isBeatenSpirit() && !other.hasDeparted() },
		)
	case s.Kind == spellDispel:
		return rulekit.Filter(f.combatants(), func(other person) bool { return len(other.ActiveSpells) > 0 })
	case s.Kind == spellVisibility:
		return rulekit.Filter(f.combatants(), person.isSpirit)
	case s.Hostile:
		return f.standingFoes(p)
	}
	return f.ownSide(p)
}

// spellOffers keeps a spell that neither heals nor harms in sight only in the first round,
// and one that has no use in a fight never.
func (f fight) spellOffers(p person) []domain.Action {
	var actions []domain.Action
	for _, u := range p.usableSpells() {
		targets := f.spellTargets(p, u.spell)
		if len(targets) == 0 {
			continue
		}
		i := intent{Kind: actionCast, Item: u.key, Power: p.maxPower(u.knownSpell)}
		label := u.withSource(u.labelWith(u.Points))
		if u.Sorcery {
			label = u.Name.Msg()
		}
		var action domain.Action
		if p.spiritCaster(u.key) != nil {
			action = f.spiritCastOffer(p, label, i, targets)
		} else {
			action = f.offer(p, label, i, targets...)
		}
		p.describeCasting(&action, u)
		if u.heals() && p.spiritCaster(u.key) == nil {
			action.Inputs = append(action.Inputs, f.metresInput()...)
		}
		isForPeace := u.Note != text.Name{}
		action.Rare = !u.heals() && !u.Hostile && (f.Round > 1 || isForPeace)
		actions = append(actions, action)
	}
	return actions
}

func (f fight) spiritCastOffer(p person, label text.Msg, i intent, targets []person) domain.Action {
	action := verbSpiritCast.Action(p, label, ruleCastTime, castArgs{Spell: i.Item})
	for _, target := range targets {
		i.Target = target.ID
		proposed := f.proposeSpiritCast(p, i)
		shown := domain.Target{Who: target.ID, Detail: rankLabel(proposed.Rank), Barred: proposed.refusal}
		action.Targets = append(action.Targets, shown)
	}
	return action
}
