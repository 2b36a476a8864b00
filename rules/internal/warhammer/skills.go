package warhammer

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The skills that rules and screens name.
const (
	skillAthletics   = "athletics"
	skillBrawling    = "melee/brawling"
	skillChannelling = "channelling"
	skillCharm       = "charm"
	skillClimb       = "climb"
	skillCool        = "cool"
	skillDodge       = "dodge"
	skillDrive       = "drive"
	skillEndurance   = "endurance"
	skillHeal        = "heal"
	skillIntuition   = "intuition"
	skillMagick      = "language/magick"
	skillMelee       = "melee/basic"
	skillPerception  = "perception"
	skillRide        = "ride/horse"
	skillStealth     = "stealth"
)

// What a skill can rely on, which conditions hinder.
const (
	usesSight    = "sight"
	usesHearing  = "hearing"
	usesMovement = "movement"
)

// skill is a catalogue entry. Its id is its group's, followed by "/" and the
// speciality if there is one.
type skill struct {
	rulekit.Entry
	Stat stat `json:"stat"`
	// Advanced skills cannot be used without an advance.
	Advanced bool   `json:"advanced,omitempty"`
	Uses     idList `json:"uses,omitempty"`
	// TypedTotal is set on a character's copy of one of the GM's own skills whose total
	// was typed, and not its advances. It keeps that total when it is filled in.
	TypedTotal bool `json:"typedTotal,omitempty"`
}

func (s skill) group() string { return groupOf(s.ID) }

// groupOf returns a skill's or a talent's id without its speciality.
func groupOf(id string) string {
	group, _, _ := strings.Cut(id, "/")
	return group
}

// groupLabel returns the skill's name without its speciality.
func (s skill) groupLabel() text.Name {
	return text.Name{EN: strings.TrimSpace(groupName(s.Name.EN)), JA: groupName(s.Name.JA)}
}

// skillGroupOptions lists the groups that have specialities.
func (c *catalogues) skillGroupOptions() []domain.Option {
	var groups []rulekit.Entry
	for _, s := range c.Skills {
		if s.ID != s.group() && findByID(groups, s.group()) == nil {
			groups = append(groups, rulekit.Entry{ID: s.group(), Name: s.groupLabel()})
		}
	}
	return rulekit.OptionsOf(groups)
}

// skillOrGroupOptions is anySkillOptions, and the groups that are no skill themselves.
func (c *catalogues) skillOrGroupOptions() []domain.Option {
	isSkill := func(group domain.Option) bool { return findByID(c.Skills, group.ID) != nil }
	return append(c.anySkillOptions(), rulekit.Without(c.skillGroupOptions(), isSkill)...)
}

// describeSkills names some skills, groups and characteristics.
func (c *catalogues) describeSkills(ids idList) text.Msg {
	var names []text.Msg
	for _, id := range ids.all() {
		inGroup := rulekit.Find(c.Skills, func(s *skill) bool { return s.ID == id || s.group() == id })
		switch {
		case isStat(id):
			names = append(names, statLabel(id))
		case inGroup != nil && inGroup.ID == id:
			names = append(names, inGroup.Name.Msg())
		case inGroup != nil:
			names = append(names, inGroup.groupLabel().Msg())
		}
	}
	return text.List(names...)
}

// findSkill returns p's own copy of a skill, or else the catalogue's. A
// characteristic is found as a skill with no advances of its own.
func (p person) findSkill(key string) (skill, bool) {
	if isStat(key) {
		return skill{Entry: rulekit.Entry{ID: key, Name: statName(key)}, Stat: key}, true
	}
	if own := findByID(p.Skills, key); own != nil {
		return *own, true
	}
	return p.rules.Skills.Find(key)
}

// skill returns one that a rule or a weapon names. If the campaign has removed
// it, Weapon Skill takes its place.
func (p person) skill(key string) skill {
	s, ok := p.findSkill(key)
	if !ok {
		s, _ = p.findSkill(statWS)
	}
	return s
}

// allSkills lists the catalogue's skills, and then those that only p has.
func (p person) allSkills() []skill {
	all := make([]skill, 0, len(p.rules.Skills))
	for _, s := range p.rules.Skills {
		if own := findByID(p.Skills, s.ID); own != nil {
			s = *own
		}
		all = append(all, s)
	}
	for _, s := range p.Skills {
		if _, listed := p.rules.Skills.Find(s.ID); !listed {
			all = append(all, s)
		}
	}
	return all
}

// shownSkills lists the skills that p has advances in, and the basic ones. Of
// the basic specialities it takes only those that a rule names.
func (p person) shownSkills() []skill {
	return slices.DeleteFunc(p.allSkills(), func(s skill) bool {
		isSpeciality := s.ID != s.group()
		alwaysShown := !s.Advanced && (!isSpeciality || s.Required) || s.Advanced && p.isTrainedByTrait(s)
		return p.Advances[s.ID] == 0 && !alwaysShown
	})
}

// addSkill gives p a copy of a skill, unless p has one.
func (p person) addSkill(s skill) {
	if !isStat(s.ID) && findByID(p.Skills, s.ID) == nil {
		p.Skills = append(p.Skills, s)
	}
}

// setSkill gives p whatever advances bring the skill to that total.
func (p person) setSkill(s skill, total int) {
	p.addSkill(s)
	rulekit.Put(&p.Advances, s.ID, total-p.stat(s.Stat))
	p.setTypedTotal(s, true)
}

func (p person) setTypedTotal(s skill, isTyped bool) {
	if strings.HasPrefix(s.ID, domain.UserPrefix) {
		findByID(p.Skills, s.ID).TypedTotal = isTyped
	}
}

func (p person) skillTerms(s skill) domain.Terms {
	if isStat(s.ID) {
		return p.statTerms(s.ID)
	}
	terms := domain.Terms{{Amount: p.stat(s.Stat), Label: statLabel(s.Stat), Rule: ruleSkills}}
	if advances := p.Advances[s.ID]; advances != 0 {
		terms = append(terms, term(advances, ruleSkills, "advances"))
	}
	return terms
}

func (p person) skillTotal(key string) int { return p.skillTerms(p.skill(key)).Total() }

func (p person) untrainedRefusal(key string) *domain.Refusal {
	s := p.skill(key)
	if s.Advanced && p.Advances[s.ID] == 0 && !p.isTrainedByTrait(s) {
		return refuse(ruleSkills, "untrained", p.Title(), s.Name)
	}
	return nil
}

// withoutPunctuation drops the marks that people write round a speciality in many ways.
func withoutPunctuation(name string) string {
	dropMark := func(r rune) rune {
		if strings.ContainsRune("():・〈〉【】《》", r) {
			return -1
		}
		return r
	}
	return strings.Map(dropMark, text.Narrow(name))
}

func (s skill) searchNames() []string {
	if isStat(s.ID) {
		return statSearchNames(s.ID)
	}
	return []string{s.Name.EN, s.Name.JA, withoutPunctuation(s.Name.EN), withoutPunctuation(s.Name.JA)}
}

// skillNamed finds a skill by its id or its whole name, however that is punctuated.
func (p person) skillNamed(name string) (skill, bool) {
	for _, s := range p.allSkills() {
		if s.ID == name || isNamed(name, s.searchNames()...) {
			return s, true
		}
	}
	return skill{}, false
}

// isNamed reports whether a label is one of the names, whatever its punctuation.
func isNamed(label string, names ...string) bool {
	return text.Match(withoutPunctuation(label), names...) == text.Exact
}

// customSkill makes a skill that the catalogue lacks. A new speciality follows
// its group. Anything else is an advanced skill of Intelligence.
func (p person) customSkill(name string) skill {
	custom := newSkill(rulekit.Entry{})
	for _, s := range p.rules.Skills {
		if text.Match(groupName(name), groupName(s.Name.EN), groupName(s.Name.JA)) == text.Exact {
			custom = s
			break
		}
	}
	custom.Entry = customEntry(name)
	return custom
}

// groupName returns the part of a skill's name that comes before its speciality.
func groupName(name string) string {
	narrow := text.Narrow(name)
	if at := strings.IndexAny(narrow, "(:"); at > 0 {
		return narrow[:at]
	}
	return name
}
