package runequest

import (
	"cmp"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// statMethod is a way of getting characteristics.
type statMethod string

const (
	statsRolled        statMethod = "roll"
	statsRolledPlusSix statMethod = "add"
	statsBought        statMethod = "buy"
)

// An occupation names these in place of the weapon skills that a character picks.
const (
	mainAttack  = "main-attack"
	mainParry   = "main-parry"
	mainMissile = "main-missile"
)

// creationState is what only a draft needs.
type creationState struct {
	// StatMethod is empty unless creation is guided.
	StatMethod statMethod `json:"way,omitempty"`
	Rolled     statValues `json:"rolled,omitzero"`
	// Quick spends points freely in place of an occupation's.
	Quick bool `json:"quick,omitempty"`
	// Attack, Parry and Missile are the classes of the character's main weapons.
	Attack  string `json:"attack,omitempty"`
	Parry   string `json:"parry,omitempty"`
	Missile string `json:"missile,omitempty"`
	// Equipped is set once the starting gear and money have been taken.
	Equipped bool `json:"equipped,omitempty"`
	// SpiritPoints are the rolled points of spirit magic.
	SpiritPoints int `json:"spirit,omitempty"`
	// CopiedSkills are as they stand on a paper sheet. ModifiersIncluded says whether
	// they have their category modifiers in them.
	CopiedSkills      map[string]int `json:"typed,omitempty"`
	ModifiersIncluded bool           `json:"included,omitempty"`
}

// mainSkills returns the skills that mainAttack, mainParry and mainMissile stand for.
func (c creationState) mainSkills() map[string]string {
	return map[string]string{
		mainAttack:  classSkillID(c.Attack, categoryAttack),
		mainParry:   classSkillID(c.Parry, categoryParry),
		mainMissile: classSkillID(c.Missile, categoryAttack),
	}
}

func (p person) isGuided() bool { return p.Creation.StatMethod != "" }

// isBeingCopied reports whether p is a draft that is typed in from paper.
func (p person) isBeingCopied() bool { return p.Draft && !p.isGuided() }

func (p person) copySkill(s skill, value int) {
	if p.Creation.CopiedSkills == nil {
		p.Creation.CopiedSkills = map[string]int{}
	}
	p.Creation.CopiedSkills[s.ID] = value
}

// Create gives a new character its sheet.
func (System) Create(s *domain.Step, c domain.Command, who *domain.Character) error {
	g := newGame(s)
	who.Role = domain.NonPlayer
	who.Sheet = newSheet()
	p := g.rules.person(who)

	switch method := cmp.Or(c.Item, rulekit.MethodGuided); method {
	case rulekit.MethodGuided:
		p.startAdventurer(creationState{StatMethod: statsRolled, Attack: "1h-sword", Parry: "shield", Missile: "bow"})
	case rulekit.MethodPaper:
		p.startAdventurer(creationState{ModifiersIncluded: true})
	case rulekit.MethodNPC:
		p.Draft = true
		p.Creation.ModifiersIncluded = true
	case rulekit.MethodFoe:
		return p.makeQuickFoe(c.Inputs)
	default:
		t, err := rulekit.FindEntry(g.rules.Templates, method)
		if err != nil {
			return err
		}
		g.makeFromTemplate(p, t)
	}
	return nil
}

// startAdventurer makes p a player's draft, which belongs to no encounter.
func (p person) startAdventurer(state creationState) {
	p.Role = domain.PlayerCharacter
	p.Encounter = ""
	p.Draft = true
	p.Creation = state
}
