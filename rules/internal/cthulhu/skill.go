package cthulhu

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The skills that rules name.
const (
	skillDodge          = "dodge"
	skillFist           = "fist"
	skillKick           = "kick"
	skillGrapple        = "grapple"
	skillMartialArts    = "martial-arts"
	skillBudo           = "budo"
	skillIai            = "iai"
	skillSpotHidden     = "spot-hidden"
	skillRifle          = "rifle"
	skillShotgun        = "shotgun"
	skillHandgun        = "handgun"
	skillFirstAid       = "first-aid"
	skillMedicine       = "medicine"
	skillPsychoanalysis = "psychoanalysis"
	skillRepair         = "mechanical-repair"
	skillMythos         = "cthulhu-mythos"
	skillOwnLanguage    = "own-language"
	skillEnglish        = "english"
	skillOtherLanguage  = "other-language"
	skillAttack         = "attack"
)

type skillGroup string

const (
	groupSearch    skillGroup = "search"
	groupCombat    skillGroup = "combat"
	groupSocial    skillGroup = "social"
	groupAction    skillGroup = "action"
	groupKnowledge skillGroup = "knowledge"
	// groupWeapon skills are listed only for those who have them.
	groupWeapon skillGroup = "weapon"
)

type skillEntry struct {
	rulekit.Entry
	Group skillGroup `json:"group"`
	// The initial value is Stat × Times if there is a Stat, or else Base.
	Base  int  `json:"base,omitempty"`
	Stat  stat `json:"stat,omitempty"`
	Times int  `json:"times,omitempty"`
	// Specialised skills are learnt once for each speciality.
	Specialised bool `json:"specialised,omitempty"`
	Secret      bool `json:"secret,omitempty"`
	NoGrowth    bool `json:"noGrowth,omitempty"`
	// Aliases are its reading and other spellings. A character's copy has none.
	Aliases []string `json:"aliases,omitempty"`
}

func (e skillEntry) names() []string {
	return append([]string{e.Name.EN, e.Name.JA, e.ID}, e.Aliases...)
}

// skill is a character's copy of an entry, with the points put into it.
type skill struct {
	skillEntry
	Speciality string `json:"speciality,omitempty"`
	// Key is set once the speciality is reworded, so that marks, weapons and old
	// journal lines still find the skill.
	Key        string `json:"key,omitempty"`
	Occupation int    `json:"occupation,omitempty"`
	Hobby      int    `json:"hobby,omitempty"`
	Growth     int    `json:"growth,omitempty"`
	// Other is what a typed or imported total has beyond the rest.
	Other    int  `json:"other,omitempty"`
	Mastered bool `json:"mastered,omitempty"`
}

func (s skill) key() string {
	if s.Key != "" {
		return s.Key
	}
	if s.Speciality == "" {
		return s.ID
	}
	return s.ID + "/" + s.Speciality
}

func (s skill) label() text.Msg {
	if s.Speciality == "" {
		return s.Name.Msg()
	}
	return msg("speciality", s.Name, s.Speciality)
}

func (s skill) trained() bool { return s.Occupation+s.Hobby+s.Growth+s.Other > 0 }

// skill is p's own skill of that key, or else the catalogue's at its initial value.
func (p person) skill(key string) (skill, bool) {
	if own := p.ownSkill(key); own != nil {
		return *own, true
	}
	id, speciality, _ := strings.Cut(key, "/")
	e, ok := p.book.Skills.Find(id)
	return skill{skillEntry: e, Speciality: speciality}, ok
}

func (p person) ownSkill(key string) *skill {
	return rulekit.Find(p.Skills, func(s *skill) bool { return s.key() == key })
}

// knownSkill is for a skill that a rule or a weapon names. One that the
// campaign has hidden stands at 0.
func (p person) knownSkill(key string) skill {
	s, ok := p.skill(key)
	if !ok {
		s.ID = key
		s.Name = text.Name{EN: key}
	}
	return s
}

// learn gives p a copy of s, unless p has one, and returns it for changing.
func (p person) learn(s skill) *skill {
	if p.ownSkill(s.key()) == nil {
		s.Aliases = nil
		p.Skills = append(p.Skills, s)
	}
	return p.ownSkill(s.key())
}

func (p person) speaksEnglish() bool { return namesEnglish(p.Language) }

func namesEnglish(language string) bool {
	return text.Match(language, "English", "英語") == text.Exact
}

// allSkills lists p's skills in the catalogue's order, with the keeper's own
// at the end.
func (p person) allSkills() []skill {
	var list []skill
	for _, e := range p.book.Skills {
		before := len(list)
		for _, own := range p.Skills {
			if own.ID == e.ID {
				list = append(list, own)
			}
		}
		unlisted := e.Group == groupWeapon || (e.ID == skillEnglish && p.speaksEnglish()) ||
			(p.Beast && e.ID != skillDodge)
		if len(list) == before && !unlisted {
			list = append(list, skill{skillEntry: e})
		}
	}
	for _, own := range p.Skills {
		if _, listed := p.book.Skills.Find(own.ID); !listed {
			list = append(list, own)
		}
	}
	return list
}

func (p person) initial(s skill) domain.Terms {
	switch {
	case s.Stat == "":
		return domain.Terms{term(s.Base, ruleSkillPoints, "initial")}
	case s.ID == skillEnglish && p.speaksEnglish():
		return p.initial(p.knownSkill(skillOwnLanguage))
	}
	rule := ruleSkillPoints
	if s.Stat == statEDU {
		rule = ruleLanguages
	}
	return domain.Terms{term(min(p.stat(s.Stat)*s.Times, highestChance), rule, "initial-from", s.Stat, s.Times)}
}

// written is the skill as it stands on the sheet, which is what growth rolls
// against.
func (p person) written(s skill) domain.Terms {
	return p.withTraits(s.ID, p.initial(s).
		With(
			fromOccupation.of(s.Occupation),
		).With(fromHobby.of(s.Hobby)).With(fromTraining.of(s.Other)).With(fromGrowth.of(s.Growth)))
}

// pointSource is a term that is worded once, since every roll reads it.
type pointSource domain.Term

var (
	fromOccupation = pointSource(term(0, ruleSkillPoints, "occupation"))
	fromHobby      = pointSource(term(0, ruleSkillPoints, "hobby"))
	fromTraining   = pointSource(term(0, ruleSkillPoints, "trained"))
	fromGrowth     = pointSource(term(0, ruleGrowthOnce, "growth"))
)

func (s pointSource) of(amount int) domain.Term {
	s.Amount = amount
	return domain.Term(s)
}

// chance is the written skill under the keeper's adjustments.
func (p person) chance(s skill) domain.Terms { return p.withAdjustments(s.key(), p.written(s)) }

// setSkill makes the skill's chance come to total.
func (p person) setSkill(s skill, total int) {
	own := p.learn(s)
	own.Other += total - p.chance(*own).Total()
}

// bestOf is p's highest skill among those with the given ids, whatever the
// speciality.
func (p person) bestOf(ids ...string) skill {
	best := p.knownSkill(ids[0])
	highest := p.chance(best).Total()
	consider := func(s skill) {
		if chance := p.chance(s).Total(); chance > highest {
			best, highest = s, chance
		}
	}
	for i := range p.Skills {
		if slices.Contains(ids, p.Skills[i].ID) {
			consider(p.Skills[i])
		}
	}
	for _, id := range ids[1:] {
		consider(p.knownSkill(id))
	}
	return best
}
