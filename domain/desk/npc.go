package desk

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// furnish gives a new character a sheet: a copy of that of the command's
// character, or else one that the system makes.
func furnish(s *domain.Step, c domain.Command, who *domain.Character) error {
	model := s.Before.Character(c.Actor())
	if model == nil {
		return s.System.Create(s, c, who)
	}
	if model.Draft {
		return text.Fail("house.unfinished", model.Title())
	}
	who.Role, who.Sheet, who.Tags = domain.NonPlayer, model.Sheet.Clone(), slices.Clone(model.Tags)
	who.Name = cmp.Or(who.Name, freshName(s, model.Name, true))
	who.Notes = model.Notes
	who.Portrait = model.Portrait
	return nil
}

// recruit gives a new character the strength, the tags and, if it is the only
// one, the rolled name that the command asks for.
func recruit(s *domain.Step, c domain.Command, who *domain.Character, alone bool) error {
	maker, ok := npcMakerOf(s.System)
	if !ok || who.Draft {
		return nil
	}
	if strength := domain.Strength(c.Inputs[domain.InputStrength]); slices.Contains(domain.Strengths(), strength) {
		maker.ScaleNPC(s, who, strength)
	} else if strength != "" {
		return text.Fail("question.no-such-option", strength)
	}
	if lang := text.Lang(c.Inputs[domain.InputNaming]); lang != "" && alone {
		who.Name = cmp.Or(maker.RollName(s, who, lang), who.Name)
	}
	who.Tags = readTags(strings.Join(append(who.Tags, c.Inputs[domain.InputTags]), ","))
	return nil
}

// saveTemplate keeps an unhurt copy of a character, to make others from.
func saveTemplate(s *domain.Step, c domain.Command, model *domain.Character) error {
	who := &domain.Character{Name: freshName(s, cmp.Or(strings.Join(strings.Fields(c.Value), " "), model.Name), false)}
	s.AddCharacter(who)
	if err := furnish(s, c, who); err != nil {
		return err
	}
	who.Role = domain.Template
	if maker, ok := npcMakerOf(s.System); ok {
		maker.ScaleNPC(s, who, domain.Average)
	}
	s.Title = text.M("house.template-saved", who.Title())
	return nil
}

// npcMakerOf returns the system as an NPCMaker. It reports false if the system
// is neither that nor a Recruiter.
func npcMakerOf(system domain.System) (domain.NPCMaker, bool) {
	if maker, ok := system.(domain.NPCMaker); ok {
		return maker, true
	}
	if recruiter, ok := system.(domain.Recruiter); ok {
		return recruiterAdapter{recruiter}, true
	}
	return nil, false
}

// recruiterAdapter makes an NPCMaker of a Recruiter.
type recruiterAdapter struct{ domain.Recruiter }

func (a recruiterAdapter) ScaleNPC(s *domain.Step, who *domain.Character, strength domain.Strength) {
	a.Temper(s, who, strength)
}

func (a recruiterAdapter) RollName(s *domain.Step, who *domain.Character, lang text.Lang) string {
	return a.Christen(s, who, lang)
}
