package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// talentBonus is what a rank adds to the talent's characteristic.
const talentBonus = 5

type talent struct {
	rulekit.Entry
	// Most is the highest rank, or 0 for no limit.
	Most int  `json:"most,omitempty"`
	Stat stat `json:"stat,omitempty"`
	// Skills gain 1 SL a rank when a test of them succeeds.
	Skills idList `json:"skills,omitempty"`
	Gift   gift   `json:"gift,omitempty"`
}

// gift is a talent's part in a rule.
type gift string

const (
	giftReflexes, giftFastShot, giftRiding gift = "reflexes", "fast-shot", "riding"
	giftBlow, giftShot, giftRobust         gift = "blow", "shot", "robust"
	giftHardy, giftFleet                   gift = "hardy", "fleet"
	giftLuck, giftResolve                  gift = "luck", "resolve"
)

var gifts = []gift{
	giftReflexes,
	giftFastShot,
	giftRiding,
	giftBlow,
	giftShot,
	giftRobust,
	giftHardy,
	giftFleet,
	giftLuck,
	giftResolve,
}

// withTalents adds so much for each rank of a talent with that gift.
func (p person) withTalents(terms domain.Terms, g gift, each int) domain.Terms {
	for _, t := range p.Talents {
		if t.Gift == g && p.Ranks[t.ID] > 0 {
			terms = append(terms, domain.Term{Amount: each * p.Ranks[t.ID], Label: t.Name.Msg(), Rule: ruleTalents})
		}
	}
	return terms
}

func (p person) rank(g gift) int { return p.withTalents(nil, g, 1).Total() }

// knack is the SL that talents add to a success with a skill.
func (p person) knack(key string) (terms domain.Terms) {
	for _, t := range p.Talents {
		if p.Ranks[t.ID] > 0 && t.Skills.has(key) {
			terms = append(terms, domain.Term{Amount: p.Ranks[t.ID], Label: t.Name.Msg(), Rule: ruleTalents})
		}
	}
	return terms
}

// talent finds p's own copy, or else the catalogue's.
func (p person) talent(id string) (talent, bool) {
	if own := held(p.Talents, id); own != nil {
		return *own, true
	}
	return p.book.Talents.Find(id)
}

func (p person) acquire(t talent) {
	if held(p.Talents, t.ID) == nil {
		p.Talents = append(p.Talents, t)
	}
}

// grant gives p a rank in each of some talents.
func (p person) grant(ids idList) {
	for _, id := range ids.all() {
		if t, ok := p.talent(id); ok {
			p.acquire(t)
			rulekit.Put(&p.Ranks, id, p.Ranks[id]+1)
		}
	}
}
