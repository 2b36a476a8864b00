package runequest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type category string

const (
	agility       category = "agility"
	communication category = "communication"
	knowledge     category = "knowledge"
	magic         category = "magic"
	manipulation  category = "manipulation"
	perception    category = "perception"
	stealth       category = "stealth"
	attacking     category = "attack"
	parrying      category = "parry"
)

var categories = []category{
	agility,
	communication,
	knowledge,
	magic,
	manipulation,
	perception,
	stealth,
	attacking,
	parrying,
}

func (c category) label() text.Msg { return msg("category." + string(c)) }

type influence struct{ primary, secondary, negative []stat }

var (
	nimble = influence{primary: []stat{statDEX}, secondary: []stat{statSTR}, negative: []stat{statSIZ}}
	deft   = influence{primary: []stat{statINT, statDEX}, secondary: []stat{statSTR}}

	influences = map[category]influence{
		agility: nimble, parrying: nimble, manipulation: deft, attacking: deft,
		communication: {primary: []stat{statINT}, secondary: []stat{statPOW, statAPP}},
		knowledge:     {primary: []stat{statINT}},
		magic:         {primary: []stat{statINT, statPOW}, secondary: []stat{statDEX}},
		perception:    {primary: []stat{statINT}, secondary: []stat{statPOW, statCON}},
		stealth:       {primary: []stat{statDEX}, negative: []stat{statSIZ, statPOW}},
	}
)

// influence hands add what each characteristic gives a category. One that p
// lacks, or has not rolled yet, gives nothing.
func (p person) influence(c category, value func(stat) int, add func(stat, int)) {
	each := func(list []stat, worth func(over int) int) {
		for _, s := range list {
			if p.Stats[s] > 0 {
				add(s, worth(value(s)-10))
			}
		}
	}
	each(influences[c].primary, func(over int) int { return over })
	each(influences[c].secondary, func(over int) int { return min(over/2+over%2, 10) }) // halves go away from zero
	each(influences[c].negative, func(over int) int { return -over })
}

func (p person) modifier(c category, value func(stat) int) (sum int) {
	p.influence(c, value, func(_ stat, n int) { sum += n })
	return sum
}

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
	// NoBox is set where experience teaches nothing.
	NoBox bool `json:"noBox,omitempty"`
	// Burden is the penalty for each point of ENC, or of metal if Metal is set.
	Burden int  `json:"burden,omitempty"`
	Metal  bool `json:"metal,omitempty"`
	// Reading is the Japanese name in kana, for searches.
	Reading string `json:"reading,omitempty"`
}

func (s skill) names() []string { return []string{s.Name.EN, s.Name.JA, s.Reading, s.ID} }

func (s skill) Option() domain.Option {
	return domain.Option{ID: s.ID, Label: s.Name.Msg(), Names: s.names()}
}

func (s skill) ofArms() bool { return s.Category == attacking || s.Category == parrying }

// rating is what a character has added to a skill's base.
type rating struct {
	Culture  int `json:"culture,omitempty"`
	Previous int `json:"previous,omitempty"`
	Given    int `json:"given,omitempty"`
	Growth   int `json:"growth,omitempty"`
}

func (p person) rate(id string, change func(*rating)) {
	r := p.Ratings[id]
	change(&r)
	rulekit.Put(&p.Ratings, id, r)
}

func (p person) findSkill(id string) (skill, bool) {
	for _, list := range [][]skill{p.book.Skills, p.Own} {
		if s := rulekit.Find(list, func(s *skill) bool { return s.ID == id }); s != nil {
			return *s, true
		}
	}
	return skill{
		Entry: rulekit.Entry{ID: id, Name: text.Name{EN: strings.TrimPrefix(id, domain.UserPrefix)}},
		NoBox: true,
	}, false
}

// skill is findSkill for an id that a rule or a weapon names. One that has gone
// stands at 0.
func (p person) skill(id string) skill {
	s, _ := p.findSkill(id)
	return s
}

func (p person) allSkills() []skill { return slices.Concat(p.book.Skills, p.Own) }

// shownSkills leaves out the weapon skills that p has no use for, and whatever
// a beast has not been given.
func (p person) shownSkills() []skill {
	used := map[string]bool{skillDodge: true}
	for _, id := range p.Making.picks() {
		used[id] = true
	}
	for _, a := range p.allArms() {
		used[a.skill(attacking)], used[a.skill(parrying)] = true, true
	}
	return slices.DeleteFunc(p.allSkills(), func(s skill) bool {
		return (s.ofArms() || p.beast() && s.Category != perception) && !used[s.ID] && !p.trained(s)
	})
}

func (p person) trained(s skill) bool {
	_, typed := p.Making.Typed[s.ID]
	r := p.Ratings[s.ID]
	return typed || r.Previous != 0 || r.Given != 0 || r.Growth != 0 || p.ticked(s.ID) != nil
}

// written is the skill as it stands on paper: no modifier, spell or burden.
func (p person) written(s skill) domain.Terms {
	if typed, ok := p.Making.Typed[s.ID]; ok {
		if p.Making.Included && typed > 0 {
			typed -= p.modifier(s.Category, p.natural)
		}
		return domain.Terms{term(typed, ruleSkillRoll, "skill")}
	}
	r := p.Ratings[s.ID]
	return domain.Terms{term(s.Base, ruleSkillRoll, "base")}.
		With(
			term(r.Culture, rulePreviousExperience, "culture"),
		).With(term(r.Previous, rulePreviousExperience, "previous")).
		With(term(r.Given, ruleSkillRoll, "given")).With(term(r.Growth, ruleExperienceRoll, "growth"))
}

// modified adds the category modifier, which a skill at 0 does not get.
func (p person) modified(s skill, written domain.Terms) domain.Terms {
	if written.Total() == 0 {
		return written
	}
	return written.With(named(p.modifier(s.Category, p.stat), ruleCategoryModifier, s.Category.label()))
}

// burdened takes ENC and fatigue off a skill.
func (p person) burdened(s skill, terms domain.Terms) domain.Terms {
	if s.Burden > 0 {
		load := p.enc()
		if s.Metal {
			load = p.metal()
		}
		terms = terms.With(named(-s.Burden*load, ruleEncumbrance, "ENC"))
	}
	return p.wearied(terms)
}

// chance is what p rolls against, with the written skill as one term.
func (p person) chance(s skill) domain.Terms {
	return p.burdened(s, p.modified(s, domain.Terms{term(p.written(s).Total(), ruleSkillRoll, "skill")}))
}

// write sets a skill's written value.
func (p person) write(s skill, value int) {
	delete(p.Making.Typed, s.ID)
	gap := value - p.written(s).Total()
	p.rate(s.ID, func(r *rating) { r.Given += gap })
}

// writeTotal sets a skill from a value that includes its category modifier.
func (p person) writeTotal(s skill, total int) {
	if total > 0 {
		total -= p.modifier(s.Category, p.natural)
	}
	p.write(s, total)
}

// ownSkill adds a skill that no catalogue has. A speciality such as
// "Speak (Troll)" takes after the skill that it names.
func (p person) ownSkill(name string) skill {
	s := skill{Category: knowledge}
	if family, _, special := strings.Cut(name, "("); special {
		if found := text.Best(family, p.book.Skills, skill.names); len(found) > 0 {
			s.Category = found[0].Category
			s.NoBox = found[0].NoBox
		}
	}
	s.Entry = rulekit.Entry{ID: domain.UserPrefix + name, Name: text.Name{EN: name}}
	p.Own = append(p.Own, s)
	return s
}
