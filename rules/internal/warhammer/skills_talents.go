package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// statBonusPerRank is what a rank adds to the talent's characteristic.
const statBonusPerRank = 5

type talent struct {
	rulekit.Entry
	// MaxRank is 0 if there is no limit.
	MaxRank int  `json:"most,omitempty" toml:"most"`
	Stat    stat `json:"stat,omitempty"`
	// Skills gain 1 SL a rank when a check of them succeeds.
	Skills idList       `json:"skills,omitempty"`
	Effect talentEffect `json:"gift,omitempty" toml:"gift"`
}

func (t talent) term(amount int) domain.Term {
	return domain.Term{Amount: amount, Label: t.Name.Msg(), Rule: ruleTalents}
}

// talentEffect is what a talent does to one of the rules. Each is named for the
// built-in talent that has it.
type talentEffect string

const (
	talentCombatReflexes talentEffect = "reflexes"
	talentFastShot       talentEffect = "fast-shot"
	talentTrickRiding    talentEffect = "riding"
	talentMightyBlow     talentEffect = "blow"
	talentAccurateShot   talentEffect = "shot"
	talentRobust         talentEffect = "robust"
	talentHardy          talentEffect = "hardy"
	talentFleetFooted    talentEffect = "fleet"
	talentLuck           talentEffect = "luck"
	talentStrongMinded   talentEffect = "resolve"
)

var talentEffects = []talentEffect{
	talentCombatReflexes,
	talentFastShot,
	talentTrickRiding,
	talentMightyBlow,
	talentAccurateShot,
	talentRobust,
	talentHardy,
	talentFleetFooted,
	talentLuck,
	talentStrongMinded,
}

// withTalents appends a term for each of p's talents that has the effect.
func (p person) withTalents(terms domain.Terms, effect talentEffect, perRank int) domain.Terms {
	for _, t := range p.Talents {
		if t.Effect == effect && p.Ranks[t.ID] > 0 {
			terms = append(terms, t.term(perRank*p.Ranks[t.ID]))
		}
	}
	return terms
}

// ranksIn returns p's ranks in all the talents that have the effect.
func (p person) ranksIn(effect talentEffect) int { return p.withTalents(nil, effect, 1).Total() }

// talentSL returns the SL that talents add to a success with a skill.
func (p person) talentSL(skillKey string) domain.Terms {
	var terms domain.Terms
	for _, t := range p.Talents {
		if p.Ranks[t.ID] > 0 && t.Skills.has(skillKey) {
			terms = append(terms, t.term(p.Ranks[t.ID]))
		}
	}
	return terms
}

// findTalent returns p's own copy of a talent, or else the catalogue's.
func (p person) findTalent(id string) (talent, bool) {
	if own := findByID(p.Talents, id); own != nil {
		return *own, true
	}
	return p.rules.Talents.Find(id)
}

// addTalent gives p a copy of a talent, with no rank, unless p has one.
func (p person) addTalent(t talent) {
	if findByID(p.Talents, t.ID) == nil {
		p.Talents = append(p.Talents, t)
	}
}

// grantTalents gives p a rank in each of some talents.
func (p person) grantTalents(ids idList) {
	for _, id := range ids.all() {
		if t, ok := p.findTalent(id); ok {
			p.addTalent(t)
			rulekit.Put(&p.Ranks, id, p.Ranks[id]+1)
		}
	}
}
