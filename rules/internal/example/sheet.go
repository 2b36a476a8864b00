package example

import (
	"maps"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// sheet holds what was chosen and suffered. Everything else is worked out.
type sheet struct {
	Abilities map[string]int  `json:"abilities"`
	Armour    int             `json:"armour,omitempty"`
	Wounds    int             `json:"wounds,omitempty"`
	Marks     map[string]mark `json:"marks,omitempty"`
}

func newSheet() *sheet {
	return &sheet{Abilities: map[string]int{might: usualAbility, grace: usualAbility, wits: usualAbility}}
}

// Clone implements domain.State.
func (s *sheet) Clone() domain.State {
	copied := *s
	copied.Abilities = maps.Clone(s.Abilities)
	copied.Marks = maps.Clone(s.Marks)
	return &copied
}

// sheetVersion1 stored the Stamina that was left, which went wrong when Might grew.
type sheetVersion1 struct {
	Abilities map[string]int `json:"abilities"`
	Stamina   int            `json:"stamina"`
}

func sheetFromVersion1(old sheetVersion1) sheet {
	upgraded := sheet{Abilities: old.Abilities}
	upgraded.Wounds = upgraded.maxStamina().Total() - old.Stamina
	return upgraded
}

func (s *sheet) ability(key string) domain.Terms {
	return domain.Terms{{Amount: s.Abilities[key], Label: msg(key)}}
}

const baseStamina = 2

func (s *sheet) maxStamina() domain.Terms {
	return s.ability(might).With(messages.Term(baseStamina, ruleStamina, "base"))
}

func (s *sheet) stamina() int { return max(s.maxStamina().Total()-s.Wounds, 0) }

func (s *sheet) isDown() bool { return s.stamina() == 0 }

// person is a character with its sheet.
type person struct {
	rulekit.Actor
	*sheet
}

func personOf(c *domain.Character) person {
	return person{Actor: rulekit.Actor{Character: c}, sheet: domain.SheetOf[*sheet](c)}
}

// game is one step under these rules. Procedures are its methods.
type game struct{ rulekit.Game[person] }

func newGame(s *domain.Step) game { return game{rulekit.NewGame(s, personOf)} }
