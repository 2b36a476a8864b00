package warhammer

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// This file has the choices of a guided draft that its species and career leave open:
// talents, and the specialities of skills.

// A prefix is followed by a place in a list, or by the key of a skill's advances.
const (
	eitherTalentPrefix = "either:"
	randomTalentPrefix = "random:"
	specialityPrefix   = "speciality:"
)

// talentPairs lists the pairs from each of which a new character takes one.
func (s species) talentPairs() [][]string { return slices.Collect(slices.Chunk(s.Either.all(), 2)) }

// picked returns what was picked in one of the fields that have a prefix, or else a default.
func (c *creationChoices) picked(key, byDefault string) string {
	if id := c.Picks[key]; id != "" {
		return id
	}
	return byDefault
}

func (p person) pickField(key string, label text.Msg, byDefault string, options []domain.Option) rulekit.FormField {
	id := p.Choices.picked(key, byDefault)
	field := choiceField(key, &id, options)
	field.Label = label
	check := field.Store
	field.Store = func(typed string) error {
		if err := check(typed); err != nil {
			return err
		}
		rulekit.Put(&p.Choices.Picks, key, id)
		return nil
	}
	return field
}

// randomTalents lists those that have been rolled or picked so far.
func (p person) randomTalents() idList {
	var ids idList
	for i := range p.Species.RandomTalents {
		ids = ids.with(p.Choices.Picks[randomTalentPrefix+strconv.Itoa(i)])
	}
	return newIDList(ids.all()...)
}

// speciesTalents lists all that a guided draft has from its species.
func (p person) speciesTalents() idList {
	ids := p.Species.Talents
	for i, pair := range p.Species.talentPairs() {
		ids = ids.with(p.Choices.picked(eitherTalentPrefix+strconv.Itoa(i), pair[0]))
	}
	return ids.with(p.randomTalents().all()...)
}

func (c *catalogues) talentOptions(ids []string) []domain.Option {
	var options []domain.Option
	for _, id := range ids {
		if t, ok := c.Talents.Find(id); ok {
			option := t.Option()
			option.Detail = c.describeTalent(t)
			options = append(options, option)
		}
	}
	return options
}

// withSpecialities follows each talent that has specialities with those.
func (c *catalogues) withSpecialities(ids []string) []string {
	var all []string
	for _, id := range ids {
		all = append(all, id)
		for _, t := range c.Talents {
			if t.ID != id && groupOf(t.ID) == id {
				all = append(all, t.ID)
			}
		}
	}
	return all
}

// speciesTalentFields has one for each pair, and one for each random talent.
func (p person) speciesTalentFields() rulekit.Form {
	var form rulekit.Form
	for i, pair := range p.Species.talentPairs() {
		key := eitherTalentPrefix + strconv.Itoa(i)
		form = append(form, p.pickField(key, msg("field.either-talent", i+1), pair[0], p.rules.talentOptions(pair)))
	}
	if p.Species.RandomTalents == 0 {
		return form
	}
	ids := p.rules.withSpecialities(p.rules.TalentRolls.ids())
	for _, id := range p.randomTalents().all() {
		if !slices.Contains(ids, id) {
			ids = append(ids, id) // a table of the GM's gave it
		}
	}
	options := p.rules.talentOptions(ids)
	for i := range p.Species.RandomTalents {
		key := randomTalentPrefix + strconv.Itoa(i)
		form = append(form, p.pickField(key, msg("field.random-talent", i+1), "", options))
	}
	return form
}

// rollTalents rolls those that are missing or, if none is, all of them again.
func (g *game) rollTalents(p person) {
	keys := make([]string, p.Species.RandomTalents)
	for i := range keys {
		keys[i] = randomTalentPrefix + strconv.Itoa(i)
	}
	if len(p.randomTalents().all()) == len(keys) {
		for _, key := range keys {
			delete(p.Choices.Picks, key)
		}
	}
	for _, key := range keys {
		if p.Choices.Picks[key] == "" {
			rulekit.Put(&p.Choices.Picks, key, g.rollNewTalent(p))
		}
	}
}

// maxTalentRolls ends the rerolling on a table that has too few talents.
const maxTalentRolls = 10

// rollNewTalent rolls again for a talent that p has. It returns "" if the table names none.
func (g *game) rollNewTalent(p person) string {
	for range maxTalentRolls {
		q := randomtable.Question{Ask: p.Ask(ruleCreation, listTitle(tableRandomTalents)), Table: tableRandomTalents}
		rolled, ok := rollEntry(g, p, q, p.rules.TalentRolls, p.rules.Talents)
		if !ok {
			return ""
		}
		if !p.speciesTalents().with(p.Choices.Talent).has(rolled.ID) {
			return rolled.ID
		}
		g.Log(p, ruleCreation, msg("talent-again", p.Title(), rolled.Name))
	}
	return ""
}

// chosenSkill returns the skill that takes the advances which are kept under a prefix and a listed skill.
func (p person) chosenSkill(prefix, listed string) string {
	return p.Choices.picked(specialityPrefix+prefix+listed, listed)
}

// specialityFields has one for each listed skill whose speciality the player picks.
func (p person) specialityFields() rulekit.Form {
	first := p.Career.Levels[0]
	return slices.Concat(
		p.specialityFieldsOf(speciesAdvancesPrefix, p.Species.Skills, "", msg("field.species")),
		p.specialityFieldsOf(careerAdvancesPrefix, first.Skills, first.Open, msg("field.career")),
	)
}

func (p person) specialityFieldsOf(prefix string, listed, open idList, source text.Msg) rulekit.Form {
	var form rulekit.Form
	for _, id := range listed.all() {
		group := groupOf(id)
		if id != group && !open.has(group) {
			continue
		}
		choices := rulekit.Filter(p.rules.Skills, func(s skill) bool {
			return s.group() == group && (s.ID == id || !listed.has(s.ID))
		})
		if len(choices) > 1 {
			label := msg("field.speciality-of", choices[0].groupLabel(), source)
			form = append(form, p.pickField(specialityPrefix+prefix+id, label, id, rulekit.OptionsOf(choices)))
		}
	}
	return form
}

// dropStalePicks forgets those that p's species and career no longer offer.
func (p person) dropStalePicks() {
	if len(p.Choices.Picks) == 0 {
		return
	}
	form := slices.Concat(p.speciesTalentFields(), p.specialityFields())
	for key, id := range p.Choices.Picks {
		field := form.Field(key)
		if field == nil || !slices.ContainsFunc(field.Options, func(o domain.Option) bool { return o.ID == id }) {
			delete(p.Choices.Picks, key)
		}
	}
}
