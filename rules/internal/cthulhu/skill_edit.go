package cthulhu

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// writtenSkill is a name and a number, as copied from paper: "めぼ 75".
var writtenSkill = regexp.MustCompile(`^[\s,、;]*([^\s,、;\d][^\n]*?)[\s:=]*(\d+)%?(?:[\s,、;]+|$)`)

// skillBrackets are what sheets and palettes put round a skill's name.
const skillBrackets = "【】〈〉《》<>[] "

// writeSkills sets the totals of the skills that Value lists.
func (g *game) writeSkills(p person, c domain.Command) error {
	var labels []text.Msg
	for rest := text.Narrow(c.Value); rest != "" || labels == nil; {
		m := writtenSkill.FindStringSubmatch(rest)
		if m == nil {
			return fail("sheet.bad-skill-line", rest)
		}
		total, err := text.NumberIn(m[2], 0, rulekit.MaxNumber)
		if err != nil {
			return err
		}
		s, err := g.skillNamed(p, strings.Trim(m[1], skillBrackets))
		if err != nil {
			return err
		}
		g.write(p, p.learn(s).key(), total)
		labels = append(labels, figure(s.label(), total))
		rest = rest[len(m[0]):]
	}
	rulekit.TitleEdit(g.Step, p.Character, text.List(labels...))
	return nil
}

// skillNamed finds a skill by the start of its name or reading. An unknown name
// may be a slip, so it makes a new skill only when forced.
func (g *game) skillNamed(p person, name string) (skill, error) {
	found := p.findSkills(name, text.Prefix)
	if plain := slices.DeleteFunc(slices.Clone(found), func(s skill) bool {
		return s.Speciality != ""
	}); len(plain) == 1 {
		found = plain
	}
	switch {
	case name == "":
		return skill{}, text.Fail("sheet.needs-name")
	case len(found) == 0:
		return customSkill(name), g.Allow(refuse(ruleSkillPoints, "sheet.unknown-skill", name))
	case len(found) > 1:
		return skill{}, text.Fail("sheet.which-skill", found[0].label(), found[1].label())
	}
	return found[0], nil
}

// skillBlanks are the parts of s that can be typed.
func (p person) skillBlanks(s *skill) rulekit.Form {
	list := rulekit.Form{
		rulekit.NameField(&s.Name),
		say.Number(
			keyOccupationPoints,
			&s.Occupation,
			0,
			rulekit.MaxNumber,
		),
		say.Number(keyHobbyPoints, &s.Hobby, 0, rulekit.MaxNumber),
	}
	if s.Specialised {
		list = append(list, say.Line("speciality", &s.Speciality))
	}
	if strings.HasPrefix(s.ID, domain.UserPrefix) {
		list = append(list, say.Number("initial", &s.Base, 0, rulekit.MaxNumber))
	}
	if s.ID == skillOtherLanguage {
		list = append(list, say.Number("multiple", &s.Times, 0, 5))
	}
	return list
}

// editSkill fills in parts of the skill that Item names.
func (g *game) editSkill(p person, c domain.Command) error {
	s, ok := p.skill(c.Item)
	if !ok {
		return fail("sheet.gone")
	}
	referred := p.ownSkill(c.Item) != nil && (!p.Draft || slices.ContainsFunc(p.Arms, func(a arm) bool {
		return a.Skill == c.Item
	}))
	edited := s
	if err := p.skillBlanks(&edited).Edit(g.Step, p.Character, s.label(), rulekit.EditArgsOf(c)); err != nil {
		return err
	}
	if edited.ID == skillOtherLanguage {
		edited.Stat = ""
		if edited.Times > 0 {
			edited.Stat = statEDU
		}
	}
	if edited.Speciality != s.Speciality {
		if p.speciality(s.ID, edited.Speciality) != nil {
			return fail("sheet.has-skill", edited.label())
		}
		if referred {
			edited.Key = c.Item
		}
	}
	edited.Aliases = nil
	*p.learn(s) = edited
	return nil
}

// speciality is p's own skill of that id and speciality, or nil.
func (p person) speciality(id, speciality string) *skill {
	return rulekit.Find(p.Skills, func(s *skill) bool {
		return s.ID == id && text.Fold(s.Speciality) == text.Fold(speciality)
	})
}

// newSkill is the choice of a skill that the catalogue lacks.
const newSkill = "new"

// takeSkill puts a speciality, a weapon's skill or a new skill on the sheet.
func (p person) takeSkill(id, name string) (text.Msg, error) {
	e, listed := p.book.Skills.Find(id)
	s := skill{skillEntry: e}
	name = rulekit.OneLine(text.Narrow(name))
	switch {
	case !listed && id != newSkill:
		return text.Msg{}, text.Fail("question.no-such-option", id)
	case name == "" && (!listed || e.Specialised):
		return text.Msg{}, text.Fail("sheet.needs-name")
	case id == skillOtherLanguage && namesEnglish(name):
		s = p.knownSkill(skillEnglish)
	case e.Specialised:
		s.Speciality = name
	case !listed:
		s = customSkill(name)
		if len(p.findSkills(name, text.Exact)) > 0 {
			s = p.findSkills(name, text.Exact)[0]
		}
	}
	if p.speciality(s.ID, s.Speciality) != nil || p.ownSkill(s.key()) != nil {
		return text.Msg{}, fail("sheet.has-skill", s.label())
	}
	return p.learn(s).label(), nil
}

func (p person) addSkillAction() domain.Action {
	var options []domain.Option
	for _, group := range []bool{true, false} {
		for _, e := range p.book.Skills {
			if e.Specialised == group && (e.Specialised || e.Group == groupWeapon || p.Beast) {
				options = append(options, domain.Option{ID: e.ID, Label: e.Name.Msg(), Names: e.names()})
			}
		}
	}
	options = append([]domain.Option{{ID: newSkill, Label: msg("sheet.new-skill")}}, options...)
	return domain.Action{
		Label:   msg("sheet.add-skill"),
		Rule:    ruleSkillPoints,
		Command: p.command(verbTake, takeSkill),
		Inputs: []domain.Field{
			picking(say.MainInput("skill", domain.ChoiceField, ""), options),
			say.Input("new-name", domain.LineField, ""),
		},
	}
}

// skillActions reword s, or take it off the sheet.
func (p person) skillActions(s skill) []domain.Action {
	edit := p.skillBlanks(
		&s,
	).Action(
		msg("sheet.edit-skill"),
		p.command(verbEditSkill, s.key()),
		"speciality",
		"multiple",
		"initial",
		"name",
	)
	edit.Rare = true
	if p.ownSkill(s.key()) == nil {
		return []domain.Action{edit}
	}
	return []domain.Action{edit, {Label: msg("sheet.forget-skill"), Command: p.command(verbDrop, s.key()), Rare: true}}
}

// forget takes a skill off the sheet, with all that hangs on it.
func (p person) forget(key string) {
	p.Skills = without(p.Skills, func(s skill) bool { return s.key() == key })
	p.Marks = slices.DeleteFunc(p.Marks, func(m mark) bool { return m.Skill == key })
	p.Grown = slices.DeleteFunc(p.Grown, func(g grown) bool { return g.Skill == key })
	p.Adjustments = slices.DeleteFunc(p.Adjustments, func(a adjustment) bool { return a.Key == key })
}

// skillEntryField is where skills are typed one after another.
func (p person) skillEntryField() domain.Field {
	f := rulekit.WithHint(say.Input("skills", domain.EntryField, ""), msg("field.skills-hint"))
	f.Options, f.Set = p.skillOptions(p.allSkills()), p.command(verbWriteSkills, "")
	return f
}
