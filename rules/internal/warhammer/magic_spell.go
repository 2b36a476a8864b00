package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// spell is a spell or a prayer. Its formulas are read with the caster's numbers.
type spell struct {
	rulekit.Entry
	// CN is the casting number, which is 0 for a prayer.
	CN int `json:"cn"`
	// Lore is loreBlessing or loreMiracle for a prayer, and Gods are then those who grant it.
	Lore string `json:"lore"`
	Gods idList `json:"gods,omitempty"`
	// Grimoire is set on a character's copy that is read from a book, not learned.
	Grimoire bool `json:"grimoire,omitempty"`

	// Self spells fall on the caster, or around the caster. Touch spells must be laid on by hand.
	Self  bool `json:"self,omitempty"`
	Touch bool `json:"touch,omitempty"`
	// Range is in yards, and has no limit if it is empty. Area is yards across.
	Range formula `json:"range,omitempty"`
	Area  formula `json:"area,omitempty"`
	// Targets is how many characters it falls on. If it is empty, that is one for a
	// spell that does something to a character, and otherwise none.
	Targets  formula    `json:"targets,omitempty"`
	Duration formula    `json:"duration,omitempty"`
	Unit     power.Unit `json:"unit,omitempty"`
	// Hostile marks a spell for foes that its other fields do not show to be one.
	Hostile bool `json:"hostile,omitempty"`
	// Only are traits of which a target must have one to be harmed.
	Only idList `json:"only,omitempty"`

	// Missile spells do Damage + MoreDamage, which passes by what Ignores lists.
	Missile    bool    `json:"missile,omitempty"`
	Damage     int     `json:"damage,omitempty"`
	MoreDamage formula `json:"moreDamage,omitempty"`
	Ignores    idList  `json:"ignores,omitempty"`
	// Wounds are lost outright.
	Wounds formula `json:"wounds,omitempty"`
	// Healing + MoreHealing are Wounds restored. A spell that Mends ends a Critical Wound.
	Healing     int     `json:"healing,omitempty"`
	MoreHealing formula `json:"moreHealing,omitempty"`
	Mends       bool    `json:"mends,omitempty"`

	// The target gains 1 of Condition, and Stacks of each of Conditions, unless it passes a
	// check of Resist. If they are Held, they last for the duration.
	Condition  condition `json:"condition,omitempty"`
	Conditions idList    `json:"conditions,omitempty"`
	Stacks     formula   `json:"stacks,omitempty"`
	Resist     string    `json:"resist,omitempty"`
	Held       bool      `json:"held,omitempty"`
	// Removes are conditions that end. anyCondition among them takes a stack of any one.
	Removes idList `json:"removes,omitempty"`
	// Points are added to Pool.
	Pool   string  `json:"pool,omitempty"`
	Points formula `json:"points,omitempty"`

	// These last for the duration. Lends is a power that the target has meanwhile.
	Stats     idList  `json:"stats,omitempty"`
	StatBonus int     `json:"statBonus,omitempty"`
	Rolls     idList  `json:"rolls,omitempty"`
	RollBonus formula `json:"rollBonus,omitempty"`
	Traits    idList  `json:"traits,omitempty"`
	Rating    formula `json:"rating,omitempty"`
	Lends     string  `json:"lends,omitempty"`

	// Grows is set if an overcast can add 1 to its Stacks, Points or Rating, or to what its Note gives.
	Grows bool `json:"grows,omitempty"`
	// Powers are applied to each target.
	Powers power.List `json:"powers,omitempty"`
	// Note is what is left to the GM.
	Note text.Name `json:"note,omitzero"`
}

// What a missile can ignore.
const (
	ignoresArmour    = "armour"
	ignoresToughness = "toughness"
)

const anyCondition = "any"

// These can be among a spell's Rolls, besides those of powers.
const (
	rollDispel   = "dispel"
	rollMovement = "movement"
)

func (s spell) isPrayer() bool { return s.Lore == loreBlessing || s.Lore == loreMiracle }

func (s spell) isHostile() bool {
	return s.Missile || s.Wounds != "" || s.Condition != "" || s.Conditions != "" || s.Hostile
}

func (s spell) heals() bool { return s.Healing > 0 || s.MoreHealing != "" }

func (s spell) changesNumbers() bool {
	return s.Stats != "" || s.Rolls != "" || s.Traits != "" || s.Lends != ""
}

func (s spell) affectsCharacters() bool {
	helps := s.heals() || s.Mends || s.Removes != "" || s.Pool != "" || s.changesNumbers()
	return s.isHostile() || helps || s.Powers != "" || s.Targets != ""
}

func (s spell) needsTarget() bool { return !s.Self && s.affectsCharacters() }

func (s spell) isRangedMissile() bool { return s.Missile && !s.Touch && !s.Self }

// rule is that of the spell's journal lines.
func (s spell) rule() domain.RuleID {
	if s.isPrayer() {
		return rulePray
	}
	return ruleCast
}

func describeDuration(amount text.Msg, unit power.Unit) text.Msg {
	if unit == "" {
		unit = power.Rounds
	}
	return msg("lasts."+string(unit), amount)
}

// formulaWords puts a formula into words.
type formulaWords func(formula) text.Msg

// inNumbers words a formula with p's numbers put in, unless it needs a roll's SL.
func (p person) inNumbers(f formula) text.Msg {
	if slices.ContainsFunc(f.parts(), func(part formulaPart) bool { return part.word == formulaSL }) {
		return f.describe()
	}
	return text.Of(f.dice(p, 0).String())
}

// describeReach gives a spell's range, area, targets and duration.
func (s spell) describeReach(words formulaWords) text.Msg {
	return text.List(
		rulekit.MsgIf(s.Self, msg("reach.self")),
		rulekit.MsgIf(s.Touch, msg("field.touch")),
		rulekit.MsgIf(s.Range != "", msg("reach.range", words(s.Range))),
		rulekit.MsgIf(s.Area != "", msg("reach.area", words(s.Area))),
		rulekit.MsgIf(s.Targets != "" && s.Targets != "1", msg("reach.targets", words(s.Targets))),
		rulekit.MsgIf(s.Duration != "", describeDuration(words(s.Duration), s.Unit)),
	)
}

// describeSpell says in a line what a spell does.
func (c *catalogues) describeSpell(s spell, words formulaWords) text.Msg {
	return text.Dots(c.describeSpellEffects(s, words), s.describeReach(words), s.Note.Msg())
}

func (c *catalogues) describeSpellEffects(s spell, words formulaWords) text.Msg {
	var facts []text.Msg
	add := func(applies bool, describe func() text.Msg) {
		if applies {
			facts = append(facts, describe())
		}
	}
	add(s.Only != "", func() text.Msg { return msg("spell.only", s.Only.describe(listedTraitOptions())) })
	add(s.Missile, func() text.Msg { return msg("damage-of", words(s.MoreDamage.plus(s.Damage))) })
	add(s.Ignores != "", func() text.Msg { return s.Ignores.describe(ignoredOptions()) })
	add(s.Wounds != "", func() text.Msg { return msg("spell.wounds", words(s.Wounds)) })
	add(s.heals(), func() text.Msg { return msg("spell.heals", words(s.MoreHealing.plus(s.Healing))) })
	add(s.Mends, func() text.Msg { return msg("field.mends") })
	add(s.Condition != "" || s.Conditions != "", func() text.Msg { return c.describeSpellConditions(s, words) })
	add(s.Removes != "", func() text.Msg { return msg("spell.removes", s.Removes.describe(removableOptions())) })
	add(s.Pool != "", func() text.Msg { return text.Join(" ", poolName(s.Pool), s.Points.signed(words)) })
	add(s.changesNumbers(), func() text.Msg { return c.describeLasting(s, words) })
	return text.List(facts...)
}

func (c *catalogues) describeSpellConditions(s spell, words formulaWords) text.Msg {
	stacked := text.Join(" ", s.Conditions.describe(conditionOptions()), rulekit.MsgIf(s.Stacks != "", words(s.Stacks)))
	conditions := text.List(rulekit.MsgIf(s.Condition != "", s.Condition.name()), stacked)
	if s.Resist == "" {
		return conditions
	}
	return msg("spell.resisted", idList(s.Resist).describe(c.anySkillOptions()), conditions)
}

// describeLasting says what a spell does to a target's numbers while it lasts.
func (c *catalogues) describeLasting(s spell, words formulaWords) text.Msg {
	var facts []text.Msg
	if s.Stats != "" {
		facts = append(facts, text.Join(" ", s.Stats.describe(statOptions()), text.Of(signed(s.StatBonus))))
	}
	if s.Rolls != "" {
		facts = append(facts, text.Join(" ", s.Rolls.describe(c.spellRollOptions()), s.RollBonus.signed(words)))
	}
	if s.Traits != "" {
		rating := rulekit.MsgIf(s.Rating != "", words(s.Rating))
		facts = append(facts, text.Join(" ", s.Traits.describe(listedTraitOptions()), rating))
	}
	if lent, isListed := c.Powers.Find(s.Lends); isListed {
		facts = append(facts, lent.Name.Msg())
	}
	return text.List(facts...)
}

func listedTraitOptions() []domain.Option { return rulekit.OptionsOf(builtInTraits().Traits) }

func ignoredOptions() []domain.Option {
	return rulekit.LabelledOptions(messages, "spell.ignores-", ignoresArmour, ignoresToughness)
}

func removableOptions() []domain.Option {
	return append(conditionOptions(), domain.Option{ID: anyCondition, Label: msg("spell.any-condition")})
}

func (c *catalogues) spellRollOptions() []domain.Option {
	general := rulekit.LabelledOptions(messages, "spell-roll.",
		power.AllChecks, power.Attacks, power.DamageDealt, power.Armour, rollDispel, rollMovement)
	return slices.Concat(general, statOptions(), rulekit.OptionsOf(c.Skills))
}

func newSpell(e rulekit.Entry) spell { return spell{Entry: e, Lore: loreArcane} }

func newPrayer(e rulekit.Entry) spell { return spell{Entry: e, Lore: loreMiracle} }

func (c *catalogues) spellEditor(
	list string,
	entries domain.Catalogue[spell],
	form func(*spell) rulekit.Form,
	newEntry func(rulekit.Entry) spell,
) rulekit.CatalogueEditor[spell] {
	editor := unverifiedEditor(list, entries, form, newEntry)
	editor.Summary = func(s *spell) text.Msg { return c.describeSpell(*s, formula.describe) }
	return editor
}

func (c *catalogues) spellForm(s *spell) rulekit.Form {
	form := rulekit.Form{
		rulekit.NameField(&s.Name),
		numberField("cn", &s.CN),
		choiceField("lore", &s.Lore, rulekit.OptionsOf(c.Lores)),
	}
	return append(form, c.spellEffectFields(s)...)
}

func (c *catalogues) prayerForm(s *spell) rulekit.Form {
	form := rulekit.Form{
		rulekit.NameField(&s.Name),
		choiceField(
			"prayer-kind",
			&s.Lore,
			rulekit.LabelledOptions(messages, "prayer-kind.", loreBlessing, loreMiracle),
		),
		idListField("gods", &s.Gods, rulekit.OptionsOf(c.Gods)).OrNew(listGods),
	}
	return append(form, c.spellEffectFields(s)...)
}

func durationUnitOptions() []domain.Option {
	units := rulekit.LabelledOptions(messages, "spell-unit.", power.Minutes, power.Hours, power.Days)
	return slices.Insert(units, 0, domain.Option{Label: msg("spell-unit.rounds")})
}

func (c *catalogues) spellEffectFields(s *spell) rulekit.Form {
	reach := rulekit.Form{
		messages.Switch("on-self", &s.Self),
		usedIf(!s.Self, messages.Switch("touch", &s.Touch)),
		usedIf(!s.Self && !s.Touch, formulaField("spell-range", &s.Range)),
		formulaField("area", &s.Area),
		usedIf(!s.Self, formulaField("targets", &s.Targets)),
		formulaField("duration", &s.Duration),
		usedIf(s.Duration != "", choiceField("duration-unit", &s.Unit, durationUnitOptions())),
	}
	rest := rulekit.Form{
		messages.Switch("grows", &s.Grows),
		power.Field(&s.Powers, c.Powers),
		usedIf(true, power.HostileField(&s.Hostile, s.Powers)),
		messages.Name("gm-note", &s.Note),
	}
	return slices.Concat(
		inSection("reach", reach),
		inSection("harm", c.harmFields(s)),
		inSection("help", helpFields(s)),
		inSection("lasting", c.lastingFields(s)),
		inSection("other", rest),
	)
}

func inSection(id string, form rulekit.Form) rulekit.Form {
	for i := range form {
		form[i].Section = msg("spell-section." + id)
	}
	return form
}

func (c *catalogues) harmFields(s *spell) rulekit.Form {
	givesConditions := s.Condition != "" || s.Conditions != ""
	return rulekit.Form{
		messages.Switch("missile", &s.Missile),
		numberField("damage", &s.Damage),
		usedIf(s.Missile, formulaField("more-damage", &s.MoreDamage)),
		usedIf(s.Missile, idListField("ignores", &s.Ignores, ignoredOptions())),
		formulaField("wounds-lost", &s.Wounds),
		usedIf(s.Missile || s.Wounds != "", idListField("only", &s.Only, listedTraitOptions())),
		choiceField("condition", &s.Condition, orNone(conditionOptions())),
		usedIf(givesConditions, idListField("more-conditions", &s.Conditions, conditionOptions())),
		usedIf(s.Conditions != "", formulaField("stacks", &s.Stacks)),
		usedIf(givesConditions, choiceField("spell-resist", &s.Resist, orNone(c.anySkillOptions()))),
		usedIf(givesConditions && s.Duration != "", messages.Switch("held", &s.Held)),
	}
}

func helpFields(s *spell) rulekit.Form {
	pools := rulekit.LabelledOptions(messages, "pool.", keyFortune, keyCorruption)
	return rulekit.Form{
		numberField("healing", &s.Healing),
		formulaField("more-healing", &s.MoreHealing),
		messages.Switch("mends", &s.Mends),
		idListField("removes", &s.Removes, removableOptions()),
		choiceField("changes-pool", &s.Pool, orNone(pools)),
		usedIf(s.Pool != "", formulaField("pool-points", &s.Points)),
	}
}

func (c *catalogues) lastingFields(s *spell) rulekit.Form {
	const maxStatBonus = 100
	lasts := s.Duration != ""
	return rulekit.Form{
		usedIf(lasts, idListField("spell-stats", &s.Stats, statOptions())),
		usedIf(lasts && s.Stats != "", messages.Number("stat-bonus", &s.StatBonus, -maxStatBonus, maxStatBonus)),
		usedIf(lasts, idListField("spell-rolls", &s.Rolls, c.spellRollOptions())),
		usedIf(lasts && s.Rolls != "", formulaField("roll-bonus", &s.RollBonus)),
		usedIf(lasts, idListField("lent-traits", &s.Traits, listedTraitOptions())),
		usedIf(lasts && s.Traits != "", formulaField("lent-rating", &s.Rating)),
		usedIf(lasts, choiceField("lent-power", &s.Lends, orNone(rulekit.OptionsOf(c.Powers)))),
	}
}
