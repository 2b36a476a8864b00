package cthulhu

import (
	"slices"

	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbWriteSkills rulekit.Verb[writeSkillsArgs] = "cthulhu:write-skills"

type writeSkillsArgs struct {
	// Typed is names and totals, as they are copied from paper: "めぼ 75, listen 60".
	Typed string `from:"value" ask:"skills"`
}

// writeSkills sets the totals of some skills.
func (g *game) writeSkills(p person, args writeSkillsArgs) error {
	typedSkills, err := rulekit.ReadSkills(args.Typed)
	if err != nil {
		return err
	}
	var written []text.Msg
	for _, typed := range typedSkills {
		if typed.Plus {
			return text.Fail("sheet.bad-skill-line", args.Typed) // only totals are taken
		}
		s, err := g.findTypedSkill(p, bareLabel(typed.Name))
		if err != nil {
			return err
		}
		p.learn(s)
		g.writeNumber(p, s.key(), typed.Number)
		written = append(written, labelled(s.label(), typed.Number))
	}
	g.Edited(p, text.List(written...))
	return nil
}

// findTypedSkill finds a skill by the start of its name or reading. An unknown name may
// be a slip, so it makes a new skill only when the keeper forces that.
func (g *game) findTypedSkill(p person, name string) (skill, error) {
	if name == "" {
		return skill{}, text.Fail("sheet.needs-name")
	}
	found := p.searchSkills(name, text.Prefix)
	withoutSpeciality := rulekit.Filter(found, func(s skill) bool { return s.Speciality == "" })
	switch {
	case len(withoutSpeciality) == 1:
		return withoutSpeciality[0], nil
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return skill{}, text.Fail("sheet.which-skill", found[0].label(), found[1].label())
	}
	return customSkill(name), g.Allow(refuse(ruleSkillPoints, "sheet.unknown-skill", name))
}

// form has the parts of a skill that can be typed.
func (s *skill) form() rulekit.Form {
	form := rulekit.Form{
		rulekit.NameField(&s.Name),
		say.Number(keyOccupationPoints, &s.Occupation, 0, rulekit.MaxNumber),
		say.Number(keyHobbyPoints, &s.Hobby, 0, rulekit.MaxNumber),
	}
	if s.Specialised {
		form = append(form, say.Line("speciality", &s.Speciality))
	}
	if isCustom(s.ID) {
		form = append(form, say.Number("initial", &s.Base, 0, rulekit.MaxNumber))
	}
	if s.ID == skillOtherLanguage {
		form = append(form, say.Number("multiple", &s.Times, 0, 5))
	}
	return form
}

// verbEditSkill takes the skill's key as its Item.
const verbEditSkill rulekit.Verb[rulekit.EditArgs] = "cthulhu:edit-skill"

func (g *game) editSkill(p person, args rulekit.EditArgs) error {
	key := args.Item
	old, ok := p.findSkill(key)
	if !ok {
		return fail("sheet.gone")
	}
	edited := old
	if err := edited.form().Edit(g.Step, p.Character, old.label(), args); err != nil {
		return err
	}

	if edited.ID == skillOtherLanguage {
		// A language starts at a multiple of EDU only if the keeper has given it one.
		edited.Stat = ""
		if edited.Times > 0 {
			edited.Stat = statEDU
		}
	}
	if edited.Speciality != old.Speciality {
		if p.hasSpeciality(old.ID, edited.Speciality) {
			return fail("sheet.has-skill", edited.label())
		}
		if p.isSkillKeyInUse(key) {
			edited.Key = key
		}
	}
	edited.Aliases = nil
	own := p.learn(old)
	*own = edited
	return nil
}

// isSkillKeyInUse reports whether a weapon or a journal line may name one of p's skills
// by its key.
func (p person) isSkillKeyInUse(key string) bool {
	if p.ownSkill(key) == nil {
		return false
	}
	return !p.Draft || slices.ContainsFunc(p.Weapons, func(w ownedWeapon) bool { return w.Skill == key })
}

// hasSpeciality reports whether p's sheet has a skill with that id and speciality.
func (p person) hasSpeciality(id, speciality string) bool {
	return slices.ContainsFunc(p.Skills, func(s skill) bool {
		return s.ID == id && text.Fold(s.Speciality) == text.Fold(speciality)
	})
}

// optionNewSkill is the choice of a skill that the catalogue lacks.
const optionNewSkill = "new"

// addSkill puts a speciality, a weapon's skill or a new skill on the sheet, and returns
// its label.
func (p person) addSkill(id, typedName string) (text.Msg, error) {
	s, err := p.skillToAdd(id, rulekit.OneLine(text.Narrow(typedName)))
	if err != nil {
		return text.Msg{}, err
	}
	if p.hasSpeciality(s.ID, s.Speciality) || p.ownSkill(s.key()) != nil {
		return text.Msg{}, fail("sheet.has-skill", s.label())
	}
	p.learn(s)
	return s.label(), nil
}

// skillToAdd returns the skill that was picked. The name is that of its speciality, or
// of a new skill.
func (p person) skillToAdd(id, name string) (skill, error) {
	entry, listed := p.rules.Skills.Find(id)
	switch {
	case !listed && id != optionNewSkill:
		return skill{}, text.Fail("question.no-such-option", id)
	case name == "" && (!listed || entry.Specialised):
		return skill{}, text.Fail("sheet.needs-name")
	case id == skillOtherLanguage && isEnglish(name):
		return p.skill(skillEnglish), nil
	case entry.Specialised:
		return skill{skillEntry: entry, Speciality: name}, nil
	case listed:
		return skill{skillEntry: entry}, nil
	}
	if found := p.searchSkills(name, text.Exact); len(found) > 0 {
		return found[0], nil
	}
	return customSkill(name), nil
}
