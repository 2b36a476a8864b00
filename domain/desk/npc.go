package desk

import (
	"cmp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// giveSheet gives a new character its sheet. If the command has an actor, the new
// character is an NPC copied from it. Otherwise the system makes the sheet.
func giveSheet(s *domain.Step, c domain.Command, who *domain.Character) error {
	model := s.Before.Character(c.Actor())
	if model == nil {
		return s.System.Create(s, c, who)
	}
	if model.Draft {
		return text.Fail("house.unfinished", model.Title())
	}

	if who.Name == "" {
		who.Name = uniqueName(s, model.Name, true)
	}
	who.Role = domain.NonPlayer
	who.Sheet = model.Sheet.Clone()
	who.Tags = slices.Clone(model.Tags)
	who.Notes = model.Notes
	who.Portrait = model.Portrait
	return nil
}

// customiseNPC gives a new character the strength and the tags that the command asks
// for and, if it is the only one being made, a rolled name.
func customiseNPC(s *domain.Step, c domain.Command, who *domain.Character, onlyOne bool) error {
	maker, ok := npcMakerOf(s.System)
	if !ok || who.Draft {
		return nil
	}

	strength := domain.Strength(c.Inputs[domain.InputStrength])
	if strength != "" {
		if !slices.Contains(domain.Strengths(), strength) {
			return text.Fail("question.no-such-option", strength)
		}
		maker.ScaleNPC(s, who, strength)
	}

	lang := text.Lang(c.Inputs[domain.InputNaming])
	if lang != "" && onlyOne {
		rolled := maker.RollName(s, who, lang)
		if rolled != "" {
			who.Name = rolled
		}
	}

	who.Tags = readTags(strings.Join(who.Tags, ",") + "," + c.Inputs[domain.InputTags])
	return nil
}

// saveTemplate keeps an unhurt copy of a character, to make others from.
func saveTemplate(s *domain.Step, c domain.Command, model *domain.Character) error {
	name := cmp.Or(oneLine(c.Value), model.Name)
	who := &domain.Character{Name: uniqueName(s, name, false)}
	s.AddCharacter(who)
	if err := giveSheet(s, c, who); err != nil {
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
