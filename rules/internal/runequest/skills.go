package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The skills that rules name.
const (
	skillDodge    = "dodge"
	skillJump     = "jump"
	skillListen   = "listen"
	skillScan     = "scan"
	skillFirstAid = "first-aid"
	skillThrow    = "throw"
)

type skill struct {
	rulekit.Entry
	Category category `json:"category"`
	Base     int      `json:"base"`
	// NoBox is set on a skill with no experience box, which success does not tick.
	NoBox bool `json:"noBox,omitempty"`
	// PenaltyPerENC counts all ENC, or only that of metal armour if MetalOnly is set.
	PenaltyPerENC int  `json:"burden,omitempty" toml:"burden"`
	MetalOnly     bool `json:"metal,omitempty"  toml:"metal"`
	// Reading is the Japanese name in kana, for searches.
	Reading string `json:"reading,omitempty"`
}

func (s skill) names() []string { return []string{s.Name.EN, s.Name.JA, s.Reading, s.ID} }

func (s skill) Option() domain.Option {
	return domain.Option{ID: s.ID, Label: s.Name.Msg(), Names: s.names()}
}

func (s skill) isWeaponSkill() bool {
	return s.Category == categoryAttack || s.Category == categoryParry
}

// rating is what a character has added to a skill's base.
type rating struct {
	Culture int `json:"culture,omitempty"`
	// Previous is the previous experience of an occupation.
	Previous int `json:"previous,omitempty"`
	// Given is what was typed, imported or bought with free points.
	Given  int `json:"given,omitempty"`
	Growth int `json:"growth,omitempty"`
}

func (p person) changeRating(id string, change func(*rating)) {
	changed := p.Ratings[id]
	change(&changed)
	rulekit.Put(&p.Ratings, id, changed)
}

// findSkill looks in the catalogue, and then among p's own skills. For an id that
// neither has, it reports false and returns a skill that stands at 0.
func (p person) findSkill(id string) (skill, bool) {
	hasID := func(s *skill) bool { return s.ID == id }
	if found := rulekit.Find(p.rules.Skills, hasID); found != nil {
		return *found, true
	}
	if found := rulekit.Find(p.OwnSkills, hasID); found != nil {
		return *found, true
	}
	if found := rulekit.Find(p.sorcerySkills(), hasID); found != nil {
		return *found, true
	}
	name := text.Name{EN: strings.TrimPrefix(id, domain.UserPrefix)}
	return skill{Entry: rulekit.Entry{ID: id, Name: name}, NoBox: true}, false
}

// skill is findSkill for an id that a rule or a weapon names.
func (p person) skill(id string) skill {
	found, _ := p.findSkill(id)
	return found
}

func (p person) hasSkill(id string) bool {
	_, ok := p.findSkill(id)
	return ok
}

// allSkills lists the catalogue's skills, and then those of p's own that it still lacks.
func (p person) allSkills() []skill {
	unlisted := rulekit.Without(p.OwnSkills, func(s skill) bool {
		_, listed := p.rules.Skills.Find(s.ID)
		return listed
	})
	return slices.Concat(p.rules.Skills, unlisted, p.sorcerySkills())
}

// shownSkills leaves out the weapon skills that p has no use for, and whatever
// a beast has not been given.
func (p person) shownSkills() []skill {
	inUse := map[string]bool{skillDodge: !p.isSpirit()}
	for _, id := range p.Creation.mainSkills() {
		inUse[id] = true
	}
	for _, w := range p.allWeapons() {
		inUse[w.attackSkill()] = true
		inUse[w.parrySkill()] = true
	}
	return rulekit.Filter(p.allSkills(), func(s skill) bool {
		if inUse[s.ID] || p.isTrained(s) {
			return true
		}
		if p.isBeast() {
			return s.Category == categoryPerception && !p.isSpirit()
		}
		return !s.isWeaponSkill()
	})
}

func (p person) isTrained(s skill) bool {
	_, copied := p.Creation.CopiedSkills[s.ID]
	added := p.Ratings[s.ID]
	return copied || added.Previous != 0 || added.Given != 0 || added.Growth != 0 || p.tickOf(s.ID) != nil
}

// writtenTerms explain a skill as it stands on paper: with no category modifier,
// spell or ENC.
func (p person) writtenTerms(s skill) domain.Terms {
	if _, isCopied := p.Creation.CopiedSkills[s.ID]; isCopied {
		return domain.Terms{term(p.writtenSkill(s), ruleSkillRoll, "skill")}
	}
	added := p.Ratings[s.ID]
	return termsOf(
		term(s.Base, ruleSkillRoll, "base"),
		term(added.Culture, rulePreviousExperience, "culture"),
		term(added.Previous, rulePreviousExperience, "previous"),
		term(added.Given, ruleSkillRoll, "given"),
		term(added.Growth, ruleExperienceRoll, "growth"),
	)
}

// writtenSkill returns the total of writtenTerms, which would take too long to build in a forecast.
func (p person) writtenSkill(s skill) int {
	if copied, ok := p.Creation.CopiedSkills[s.ID]; ok {
		if p.Creation.ModifiersIncluded && copied > 0 {
			copied -= p.naturalModifier(s.Category)
		}
		return copied
	}
	added := p.Ratings[s.ID]
	return s.Base + added.Culture + added.Previous + added.Given + added.Growth
}

// withSkillModifiers adds to a written skill its category modifier, which a skill
// at 0 does not get, and takes off ENC and fatigue.
func (p person) withSkillModifiers(s skill, terms domain.Terms) domain.Terms {
	if terms.Total() != 0 {
		terms = terms.With(namedTerm(p.modifier(s.Category), ruleCategoryModifier, s.Category.label()))
	}
	if s.PenaltyPerENC > 0 {
		enc := p.enc()
		if s.MetalOnly {
			enc = p.metalENC()
		}
		terms = terms.With(namedTerm(-s.PenaltyPerENC*enc, ruleEncumbrance, "ENC"))
	}
	terms = p.withSkillMagic(s, terms)
	return p.bearer().Raise(terms.With(p.fatiguePenalty()), s.ID, power.AllChecks)
}

// skillChance explains what p rolls against, with the written skill as one term.
func (p person) skillChance(s skill) domain.Terms {
	return p.withSkillModifiers(s, domain.Terms{term(p.writtenSkill(s), ruleSkillRoll, "skill")})
}

func (p person) setWrittenSkill(s skill, value int) {
	delete(p.Creation.CopiedSkills, s.ID)
	difference := value - p.writtenSkill(s)
	p.changeRating(s.ID, func(r *rating) { r.Given += difference })
}

// setSkillWithModifier sets a skill from a value that includes its category modifier.
func (p person) setSkillWithModifier(s skill, value int) {
	if value > 0 {
		value -= p.naturalModifier(s.Category)
	}
	p.setWrittenSkill(s, value)
}

// writtenSkillFor returns the written value that would give p a chance, after the
// category modifier, ENC and fatigue.
func (p person) writtenSkillFor(s skill, chance int) int {
	// A skill at 0 gets no category modifier, so the modifiers are measured at 1.
	modifiers := p.withSkillModifiers(s, domain.Terms{{Amount: 1}}).Total() - 1
	return chance - modifiers
}

// addOwnSkill adds a skill that no catalogue has. A speciality such as
// "Speak (Troll)" has the category and box of the skill that it names.
func (p person) addOwnSkill(name string) skill {
	added := skill{
		Entry:    rulekit.Entry{ID: domain.UserPrefix + name, Name: text.Name{EN: name}},
		Category: categoryKnowledge,
	}
	if general, _, isSpeciality := strings.Cut(name, "("); isSpeciality {
		if found := text.Best(general, p.rules.Skills, skill.names); len(found) > 0 {
			added.Category = found[0].Category
			added.NoBox = found[0].NoBox
		}
	}
	p.OwnSkills = append(p.OwnSkills, added)
	return added
}
