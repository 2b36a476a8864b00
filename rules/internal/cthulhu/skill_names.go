package cthulhu

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// skillNames are the words that a search finds a skill by.
func (p person) skillNames(s skill) []string {
	names := []string{s.Name.EN, s.Name.JA}
	if e, ok := p.book.Skills.Find(s.ID); ok {
		names = append(names, e.names()...)
	}
	if s.Speciality != "" {
		for _, name := range slices.Clone(names) {
			names = append(names, name+"("+s.Speciality+")")
		}
		names = append(names, s.Speciality)
	}
	return names
}

func (p person) skillOption(s skill) domain.Option {
	return domain.Option{ID: s.key(), Label: s.label(), Detail: text.Of(p.chance(s).Total()), Names: p.skillNames(s)}
}

func (p person) skillOptions(skills []skill) []domain.Option {
	options := make([]domain.Option, len(skills))
	for i, s := range skills {
		options[i] = p.skillOption(s)
	}
	return options
}

// splitSpeciality parts "芸術（絵画）", "運転((車))" and "Art: painting".
func splitSpeciality(label string) (name, speciality string) {
	label = text.Narrow(label)
	at := strings.IndexAny(label, "(:")
	if at < 0 {
		return label, ""
	}
	name, speciality = strings.TrimSpace(label[:at]), strings.TrimSpace(strings.TrimPrefix(label[at:], ":"))
	for strings.HasPrefix(speciality, "(") && strings.HasSuffix(speciality, ")") {
		speciality = strings.TrimSpace(speciality[1 : len(speciality)-1])
	}
	return name, speciality
}

// findSkills gives the skills that a label fits best, and at least as well as
// least. A speciality that p lacks comes back at its initial value.
func (p person) findSkills(label string, least text.Fit) []skill {
	candidates := p.allSkills()
	for _, e := range p.book.Skills {
		if !slices.ContainsFunc(candidates, func(s skill) bool { return s.ID == e.ID }) {
			candidates = append(candidates, skill{skillEntry: e})
		}
	}
	found := text.Best(label, candidates, p.skillNames)
	if len(found) > 0 && text.Match(label, p.skillNames(found[0])...) >= least {
		return found
	}
	name, speciality := splitSpeciality(label)
	entries := text.Best(name, p.book.Skills, skillEntry.names)
	if name == text.Narrow(label) || len(entries) != 1 || text.Match(name, entries[0].names()...) < least {
		return nil
	}
	switch e := entries[0]; {
	case e.ID == skillOtherLanguage && namesEnglish(speciality):
		return []skill{p.knownSkill(skillEnglish)}
	case speciality == "" || e.ID == skillOwnLanguage:
		return []skill{p.knownSkill(e.ID)}
	case e.Specialised:
		return []skill{p.knownSkill(e.ID + "/" + speciality)}
	}
	return nil
}

// customSkill is a skill that the catalogue lacks. Its id comes from its name,
// so that two characters who have it can roll it together.
func customSkill(name string) skill {
	id := domain.UserPrefix + strings.ReplaceAll(text.Fold(name), "/", "・")
	return skill{skillEntry: skillEntry{Entry: rulekit.Entry{ID: id, Name: text.Name{EN: name}}, Group: groupKnowledge}}
}
