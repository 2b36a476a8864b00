package desk

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// mostAtOnce is how many characters one command may make from a template.
const mostAtOnce = 30

func createCharacter(s *domain.Step, c domain.Command) error {
	count, err := text.NumberIn(cmp.Or(c.Inputs[domain.InputCount], "1"), 1, mostAtOnce)
	if err != nil {
		return err
	}
	encounter := s.Encounter(c.Target)
	if c.Target != "" && encounter == nil {
		return text.Fail("encounter.gone")
	}
	var names []text.Msg
	for range count {
		who := &domain.Character{Name: freshName(s, c.Inputs[domain.InputName], count > 1), Encounter: c.Target}
		s.AddCharacter(who)
		if err := furnish(s, c, who); err != nil {
			return err
		}
		if err := recruit(s, c, who, count == 1); err != nil {
			return err
		}
		who.Present = who.Role == domain.PlayerCharacter
		names = append(names, who.Title())
		if encounter != nil {
			if err := join(s, encounter, who); err != nil {
				return err
			}
		}
	}
	s.Title = text.M("character.created", text.List(names...))
	regroup(s, encounter)
	return nil
}

var numberedName = regexp.MustCompile(`^(.+) ([1-9]\d?)$`)

// freshName numbers a name if it is one of several, or is taken.
func freshName(s *domain.Step, name string, numbered bool) string {
	name = strings.TrimSpace(name)
	if name == "" {
		return ""
	}
	taken := map[string]bool{}
	for _, c := range s.World().Characters(nil) {
		taken[c.Name] = true
	}
	if !numbered && !taken[name] && !taken[name+" 1"] {
		return name
	}
	n := 1
	if taken[name] && !numbered {
		n = 2
		if m := numberedName.FindStringSubmatch(name); m != nil {
			name = m[1]
			n, _ = strconv.Atoi(m[2]) // the one after Ghoul 1 is Ghoul 2
		}
	}
	for taken[name+" "+strconv.Itoa(n)] {
		n++
	}
	return name + " " + strconv.Itoa(n)
}

func editCharacter(s *domain.Step, c domain.Command, who *domain.Character) error {
	field := who.Field(c.Item)
	if field.Kind == domain.ChoiceField {
		if _, err := (domain.Choice{Options: field.Options}).Read(c.Value); err != nil || c.Value == "" {
			return err
		}
	}
	line := strings.Join(strings.Fields(c.Value), " ")
	switch c.Item {
	case domain.CharacterName:
		if line == "" && !who.Draft {
			return text.Fail("character.needs-name")
		}
		who.Name = line
	case domain.CharacterReading:
		who.Reading = line
	case domain.CharacterPlayer:
		who.Player = line
	case domain.CharacterNotes:
		who.Notes = c.Value
	case domain.CharacterPortrait:
		who.Portrait = c.Value
	case domain.CharacterTags:
		who.Tags = readTags(line)
	case domain.CharacterRole:
		who.Role = domain.Role(c.Value)
		who.Encounter = ""
		who.Present = who.Role == domain.PlayerCharacter
	case domain.CharacterDice:
		who.Dice = domain.DiceSource(c.Value)
	case domain.CharacterPresent:
		who.Present = c.Value == domain.On
	case domain.CharacterArchived:
		who.Archived = c.Value == domain.On
	default:
		return unknownItem(c)
	}
	s.Title = text.M("character.edited", who.Title(), field.Label)
	return nil
}

func readTags(line string) []string {
	var tags []string
	for _, tag := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",，、", r) }) {
		tag = strings.TrimSpace(tag)
		if tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags
}

// copyCharacter adds a copy of who under a name of its own. A template's copy
// is an NPC.
func copyCharacter(s *domain.Step, who *domain.Character) *domain.Character {
	copied := who.Clone()
	copied.Name = freshName(s, who.Name, who.Role == domain.Template)
	copied.Archived = false
	if who.Role == domain.Template {
		copied.Role = domain.NonPlayer
	}
	copied.Encounter = ""
	s.AddCharacter(copied)
	return copied
}

func duplicateCharacter(s *domain.Step, _ domain.Command, who *domain.Character) error {
	s.Title = text.M("character.created", copyCharacter(s, who).Title())
	return nil
}

func deleteCharacter(s *domain.Step, _ domain.Command, who *domain.Character) error {
	s.Tell(domain.Event{Who: who.ID, Head: text.M("character.deleted", who.Title())})
	for _, e := range s.Before.Encounters() {
		if e.Token(who.ID) != nil {
			leave(s, s.Encounter(e.ID), who.ID)
		}
	}
	s.DeleteCharacter(who.ID)
	return nil
}
