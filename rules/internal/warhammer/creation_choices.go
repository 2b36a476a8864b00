package warhammer

import (
	"maps"
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Instead of rolling characteristics, a player may share out these points.
const (
	pointsToShare    = 100
	minPointsPerStat = 4
	maxPointsPerStat = 18
)

// The advances that a new character has from its career.
const (
	careerStatAdvances  = 5
	careerSkillAdvances = 40
	maxAdvancesPerSkill = 10
)

// speciesSkillAdvances go to six of the species' skills.
var speciesSkillAdvances = []int{5, 5, 5, 3, 3, 3}

// The XP for keeping what was rolled.
const (
	xpRolledSpecies   = 20
	xpFirstCareer     = 50
	xpCareerOfThree   = 25
	xpStatsAsRolled   = 50
	xpStatsRearranged = 25
)

// creationChoices are those of guided creation, from which the sheet is worked out.
type creationChoices struct {
	// RolledSpecies is that of the first roll.
	RolledSpecies string `json:"species,omitempty"`
	RolledCareers idList `json:"careers,omitempty"`
	// Dice are as they are now assigned, and RolledDice as they last fell.
	Dice       statArray `json:"dice"`
	RolledDice statArray `json:"rolled"`
	// TimesRolled counts the rolls of all ten characteristics.
	TimesRolled int `json:"rolls,omitempty"`
	// ExtraFate is Fate's share of the species' extra points. Resilience has the rest.
	ExtraFate       int    `json:"fate,omitempty"`
	SpeciesAdvances tally  `json:"born,omitempty"`
	CareerAdvances  tally  `json:"trained,omitempty"`
	Talent          string `json:"talent,omitempty"`
	HasTrappings    bool   `json:"outfitted,omitempty"`
	// Picks are the species' talents and the specialities, by their fields' keys.
	Picks map[string]string `json:"picks,omitempty"`
}

func (c *creationChoices) clone() *creationChoices {
	cloned := *c
	cloned.SpeciesAdvances = maps.Clone(c.SpeciesAdvances)
	cloned.CareerAdvances = maps.Clone(c.CareerAdvances)
	cloned.Picks = maps.Clone(c.Picks)
	return &cloned
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

// haveSameNumbers ignores the order.
func haveSameNumbers(a, b []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// usesRolledDice reports whether the dice are those of the last roll, in any order.
func (c *creationChoices) usesRolledDice() bool {
	return c.TimesRolled > 0 && haveSameNumbers(c.Dice[:], c.RolledDice[:])
}

// sharesPoints reports whether the dice are a fair sharing of pointsToShare.
func (c *creationChoices) sharesPoints() bool {
	points := c.Dice[:]
	isWithinLimits := slices.Min(points) >= minPointsPerStat && slices.Max(points) <= maxPointsPerStat
	return isWithinLimits && sum(points) == pointsToShare
}

// creationXP explains what a guided draft earns for keeping its rolls.
func (p person) creationXP() domain.Terms {
	c := p.Choices
	var forSpecies, forCareer, forStats int
	if c.RolledSpecies != "" && c.RolledSpecies == p.Species.ID {
		forSpecies = xpRolledSpecies
	}
	if c.RolledCareers.has(p.Career.ID) {
		forCareer = xpCareerOfThree
		if len(c.RolledCareers.all()) == 1 {
			forCareer = xpFirstCareer
		}
	}
	if c.TimesRolled == 1 && c.usesRolledDice() {
		forStats = xpStatsRearranged
		if c.Dice == c.RolledDice {
			forStats = xpStatsAsRolled
		}
	}
	return domain.Terms{
		term(forSpecies, ruleCreation, "species"),
		term(forCareer, ruleCreation, "career"),
		term(forStats, ruleCreation, "characteristics"),
	}
}

// creationWarnings lists the limits that a guided draft breaks.
func (p person) creationWarnings() []domain.Refusal {
	c := p.Choices
	if c == nil {
		return nil
	}
	var warnings []domain.Refusal
	warn := func(id string, args ...any) {
		warnings = append(warnings, *refuse(ruleCreation, "warning."+id, args...))
	}

	if p.Species.ID == "" {
		warn("species")
	}
	if p.Career.ID == "" {
		warn("career")
	}
	if p.isBarredFrom(p.Career) {
		warn("closed-career", p.Career.Name, p.Species.Name)
	}
	if sum(c.Dice[:]) == 0 {
		warn("no-dice")
	} else if !c.usesRolledDice() && !c.sharesPoints() {
		warn("dice")
	}
	first := p.Career.Levels[0]
	if spent := sumOf(c.CareerAdvances, first.Stats); spent != careerStatAdvances {
		warn("free-advances", spent)
	}
	if !haveSameNumbers(slices.Collect(maps.Values(c.SpeciesAdvances)), speciesSkillAdvances) {
		warn("species-skills")
	}
	if spent := sumOf(c.CareerAdvances, first.Skills); spent != careerSkillAdvances {
		warn("career-skills", spent)
	}
	bySkill := tally{}
	for _, id := range first.Skills.all() {
		chosen := p.chosenSkill(careerAdvancesPrefix, id)
		bySkill[chosen] += c.CareerAdvances[id]
		if bySkill[chosen] > maxAdvancesPerSkill {
			warn("one-skill", p.skill(chosen).Name)
		}
	}
	if missing := p.Species.RandomTalents - len(p.randomTalents().all()); missing > 0 {
		warn("random-talents", missing)
	}
	if t := findByID(p.Talents, c.Talent); t != nil && t.MaxRank > 0 && p.Ranks[t.ID] > t.MaxRank {
		warn("talent-twice", t.Name)
	}
	if c.Talent == "" && first.Talents != "" {
		warn("talent")
	}
	return warnings
}

// dropStaleChoices forgets those that p's species and career no longer offer.
func (p person) dropStaleChoices() {
	c := p.Choices
	first := p.Career.Levels[0]
	maps.DeleteFunc(c.SpeciesAdvances, func(id string, _ int) bool { return !p.Species.Skills.has(id) })
	maps.DeleteFunc(c.CareerAdvances, func(id string, _ int) bool { return !first.lists(id) })
	if !first.offersTalent(c.Talent) {
		c.Talent = ""
	}
	p.dropStalePicks()
	c.ExtraFate = min(c.ExtraFate, p.Species.Extra)
}

// applyChoices works out a guided draft's sheet afresh.
func (p person) applyChoices() {
	p.dropStaleChoices()
	c := p.Choices
	for i, key := range statKeys {
		rulekit.Put(&p.Initial, key, p.Species.Stats[i]+c.Dice[i])
	}

	p.Advances = nil
	p.Skills = nil
	first := p.Career.Levels[0]
	p.addCreationAdvances(speciesAdvancesPrefix, p.Species.Skills, c.SpeciesAdvances)
	p.addCreationAdvances(careerAdvancesPrefix, first.Stats.with(first.Skills.all()...), c.CareerAdvances)

	p.Ranks = nil
	p.Talents = nil
	p.grantTalents(p.speciesTalents().with(c.Talent))

	fate, resilience := p.Species.fateAndResilience(c.ExtraFate)
	rulekit.Put(&p.Pools, keyFate, fate)
	rulekit.Put(&p.Pools, keyResilience, resilience)
	p.fillPoints()
}

func (p person) addCreationAdvances(prefix string, listed idList, advances tally) {
	for _, id := range listed.all() {
		if s, ok := p.findSkill(p.chosenSkill(prefix, id)); ok && advances[id] > 0 {
			p.addSkill(s)
			rulekit.Put(&p.Advances, s.ID, p.Advances[s.ID]+advances[id])
		}
	}
}

// fateAndResilience gives so many of the extra points to Fate, and the rest to Resilience.
func (s species) fateAndResilience(extraFate int) (fate, resilience int) {
	return s.Fate + extraFate, s.Resilience + s.Extra - extraFate
}

// The keys of the choices' form, besides fieldSpecies and fieldCareer. A prefix is
// followed by the key of a characteristic or a skill.
const (
	fieldTalent    = "talent"
	fieldExtraFate = "share"

	dicePrefix            = "dice:"
	speciesAdvancesPrefix = "born:"
	careerAdvancesPrefix  = "trained:"
)

func (p person) choicesForm() rulekit.Form {
	const maxOf2D10 = 20
	c := p.Choices
	form := rulekit.Form{p.speciesField(), p.careerField(), p.talentField(), p.extraFateField()}
	for i, key := range statKeys {
		f := messages.Number(dicePrefix+key, &c.Dice[i], 0, maxOf2D10)
		f.Label = statLabel(key)
		form = append(form, f)
	}
	for _, id := range p.Species.Skills.all() {
		form = append(form, p.advancesField(speciesAdvancesPrefix, &c.SpeciesAdvances, id))
	}
	first := p.Career.Levels[0]
	for _, id := range slices.Concat(first.Stats.all(), first.Skills.all()) {
		form = append(form, p.advancesField(careerAdvancesPrefix, &c.CareerAdvances, id))
	}
	return slices.Concat(form, p.speciesTalentFields(), p.specialityFields())
}

func (p person) talentField() rulekit.FormField {
	offered := p.rules.withSpecialities(p.Career.Levels[0].Talents.all())
	return choiceField(fieldTalent, &p.Choices.Talent, p.rules.talentOptions(offered))
}

func (p person) extraFateField() rulekit.FormField {
	f := messages.Number(fieldExtraFate, &p.Choices.ExtraFate, 0, p.Species.Extra)
	f.Kind = domain.ChoiceField
	f.Value = strconv.Itoa(p.Choices.ExtraFate)
	for extraFate := range p.Species.Extra + 1 {
		fate, resilience := p.Species.fateAndResilience(extraFate)
		f.Options = append(f.Options, domain.Option{ID: strconv.Itoa(extraFate), Label: msg("share", fate, resilience)})
	}
	return f
}

// advancesField is a field for one skill's or characteristic's count in a tally.
func (p person) advancesField(prefix string, advances *tally, id string) rulekit.FormField {
	const maxTyped = 99
	field := domain.Field{
		Key:   prefix + id,
		Label: p.skill(p.chosenSkill(prefix, id)).Name.Msg(),
		Kind:  domain.NumberField,
		Value: rulekit.NumberOrNone((*advances)[id]),
	}
	return rulekit.FormField{Field: field, Store: func(typed string) error {
		n, err := rulekit.ReadNumber(typed, 0, maxTyped)
		if err != nil {
			return err
		}
		rulekit.Put(advances, id, n)
		return nil
	}}
}

const verbEditChoices rulekit.Verb[rulekit.EditArgs] = "warhammer:choose"

func (g *game) editChoices(p person, args rulekit.EditArgs) error {
	return p.choicesForm().Edit(g.Step, p.Character, text.Msg{}, args)
}
