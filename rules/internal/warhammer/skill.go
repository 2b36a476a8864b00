package warhammer

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The skills that rules name.
const (
	skillAthletics, skillClimb, skillCool, skillDodge = "athletics", "climb", "cool", "dodge"
	skillEndurance, skillHeal, skillPerception        = "endurance", "heal", "perception"
	skillStealth, skillRide, skillDrive               = "stealth", "ride/horse", "drive"
	skillMelee, skillBrawling                         = "melee/basic", "melee/brawling"
	skillMagick, skillChannelling                     = "language/magick", "channelling"
)

// What a skill relies on, which conditions hinder.
const usesSight, usesHearing, usesMovement = "sight", "hearing", "movement"

// skill's id is its group's, then "/" and the speciality if there is one.
type skill struct {
	rulekit.Entry
	Stat stat `json:"stat"`
	// Advanced skills cannot be tested without an advance.
	Advanced bool   `json:"advanced,omitempty"`
	Uses     idList `json:"uses,omitempty"`
}

func (s skill) group() string {
	group, _, _ := strings.Cut(s.ID, "/")
	return group
}

// skill finds p's own copy, or else the catalogue's. A characteristic is found
// as a skill with no advances of its own.
func (p person) skill(key string) (skill, bool) {
	if isStat(key) {
		return skill{Entry: rulekit.Entry{ID: key, Name: text.Name{EN: key, JA: statNames[key][0]}}, Stat: key}, true
	}
	if own := held(p.Skills, key); own != nil {
		return *own, true
	}
	return p.book.Skills.Find(key)
}

// known is a skill that a rule or a weapon names. One that the campaign has
// removed leaves Weapon Skill.
func (p person) known(key string) skill {
	s, ok := p.skill(key)
	if !ok {
		s, _ = p.skill(statWS)
	}
	return s
}

// allSkills are the catalogue's and then p's own.
func (p person) allSkills() []skill {
	list := make([]skill, 0, len(p.book.Skills))
	for _, s := range p.book.Skills {
		list = append(list, p.known(s.ID))
	}
	for _, s := range p.Skills {
		if _, listed := p.book.Skills.Find(s.ID); !listed {
			list = append(list, s)
		}
	}
	return list
}

// usable leaves out untrained advanced skills and specialities.
func (p person) usable() []skill {
	return slices.DeleteFunc(p.allSkills(), func(s skill) bool {
		plain := !s.Advanced && (s.ID == s.group() || s.Required)
		return p.Advances[s.ID] == 0 && !plain
	})
}

// learn gives p a copy of a skill.
func (p person) learn(s skill) {
	if !isStat(s.ID) && held(p.Skills, s.ID) == nil {
		p.Skills = append(p.Skills, s)
	}
}

// setSkill gives p whatever advances make the skill that total.
func (p person) setSkill(s skill, total int) {
	p.learn(s)
	rulekit.Put(&p.Advances, s.ID, total-p.stat(s.Stat))
}

func (p person) skillTerms(s skill) domain.Terms {
	if isStat(s.ID) {
		return p.statTerms(s.ID)
	}
	terms := domain.Terms{{Amount: p.stat(s.Stat), Label: statName(s.Stat), Rule: ruleSkills}}
	if n := p.Advances[s.ID]; n != 0 {
		terms = append(terms, say.Term(n, ruleSkills, "advances"))
	}
	return terms
}

func (p person) total(key string) int { return p.skillTerms(p.known(key)).Total() }

func (p person) trainedBar(s skill) *domain.Refusal {
	if s.Advanced && p.Advances[s.ID] == 0 {
		return say.Refuse(ruleSkills, "untrained", p.Title(), s.Name)
	}
	return nil
}

var brackets = strings.NewReplacer(
	"(",
	"",
	")",
	"",
	":",
	"",
	"・",
	"",
	"〈",
	"",
	"〉",
	"",
	"【",
	"",
	"】",
	"",
	"《",
	"",
	"》",
	"",
)

// bare drops the punctuation that people write round a speciality in many ways.
func bare(name string) string { return brackets.Replace(text.Narrow(name)) }

func (s skill) words() []string {
	if isStat(s.ID) {
		return statWords(s.ID)
	}
	return []string{s.Name.EN, s.Name.JA, bare(s.Name.EN), bare(s.Name.JA)}
}

// skillCalled finds a skill by its whole name, however it is punctuated.
func (p person) skillCalled(name string) (skill, bool) {
	found := rulekit.Find(p.allSkills(), func(s *skill) bool {
		return s.ID == name || text.Match(bare(name), s.words()...) == text.Exact
	})
	if found == nil {
		return skill{}, false
	}
	return *found, true
}

// customSkill is one that the catalogue lacks. A new speciality follows its
// group, and anything else Intelligence.
func (p person) customSkill(name string) skill {
	head := func(name string) string {
		if at := strings.IndexAny(text.Narrow(name), "(:"); at > 0 {
			return text.Narrow(name)[:at]
		}
		return name
	}
	s := skill{Stat: statInt, Advanced: true}
	if kin := rulekit.Find(p.book.Skills, func(k *skill) bool {
		return text.Match(head(name), head(k.Name.EN), head(k.Name.JA)) == text.Exact
	}); kin != nil {
		s = *kin
	}
	s.Entry = rulekit.Entry{ID: domain.UserPrefix + text.Fold(name), Name: text.Name{EN: name}}
	return s
}

// testOptions lists p's characteristics and usable skills.
func (p person) testOptions() []domain.Option {
	return append(rulekit.OptionsOf(p.usable()), statOptions()...)
}
