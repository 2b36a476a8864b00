package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// statBonusPerRank is what a rank adds to the talent's characteristic.
const statBonusPerRank = 5

type talent struct {
	rulekit.Entry
	// Alias is another name by which an import knows it.
	Alias string `json:"alias,omitempty"`
	// The highest rank is MaxRank, or else the bonus of LimitStat. With neither there is no limit.
	MaxRank   int  `json:"most,omitempty" toml:"most"`
	LimitStat stat `json:"limit,omitempty" toml:"limit"`
	Stat      stat `json:"stat,omitempty"`
	// Skills gain 1 SL a rank when a check of them succeeds. A group stands for all its skills.
	Skills idList `json:"skills,omitempty"`
	// When, if set, is what must hold for that. The GM says whether it does.
	When   text.Name    `json:"when,omitzero"`
	Effect talentEffect `json:"gift,omitempty" toml:"gift"`
}

// Option adds the alias to the names.
func (t talent) Option() domain.Option {
	option := t.Entry.Option()
	if t.Alias != "" {
		option.Names = append(option.Names, t.Alias)
	}
	return option
}

// does also knows a talent by its id, since a sheet may have copied it before it had an effect.
func (t *talent) does(effect talentEffect) bool {
	return t.Effect == effect || (t.Effect == "" && t.ID == string(effect))
}

func (t *talent) helps(skillKey string) bool {
	return t.Skills.has(skillKey) || t.Skills.has(groupOf(skillKey))
}

func (t *talent) isConditional() bool { return t.When != text.Name{} }

// highestRank returns 0 if there is no limit.
func (p person) highestRank(t talent) int {
	if t.MaxRank == 0 && t.LimitStat != "" {
		return max(p.baseBonus(t.LimitStat), 1)
	}
	return t.MaxRank
}

func (t talent) term(amount int) domain.Term {
	return domain.Term{Amount: amount, Label: t.Name.Msg(), Rule: ruleTalents}
}

// withTalents appends a term for each of p's talents that has the effect.
func (p person) withTalents(terms domain.Terms, effect talentEffect, perRank int) domain.Terms {
	for i := range p.Talents {
		if t := &p.Talents[i]; t.does(effect) && p.Ranks[t.ID] > 0 {
			terms = append(terms, t.term(perRank*p.Ranks[t.ID]))
		}
	}
	return terms
}

// ranksIn returns p's ranks in all the talents that have the effect.
func (p person) ranksIn(effect talentEffect) int {
	ranks := 0
	for i := range p.Talents {
		if t := &p.Talents[i]; t.does(effect) {
			ranks += max(p.Ranks[t.ID], 0)
		}
	}
	return ranks
}

func (p person) hasTalent(effect talentEffect) bool { return p.ranksIn(effect) > 0 }

// talentSL returns the SL that talents add to any success with a skill.
func (p person) talentSL(skillKey string) domain.Terms {
	var terms domain.Terms
	for i := range p.Talents {
		if t := &p.Talents[i]; t.helps(skillKey) && !t.isConditional() && p.Ranks[t.ID] > 0 {
			terms = append(terms, t.term(p.Ranks[t.ID]))
		}
	}
	return terms
}

// conditionalTalents lists those of p's that help a skill only in some circumstances.
func (p person) conditionalTalents(skillKey string) []talent {
	return rulekit.Filter(p.Talents, func(t talent) bool {
		return t.isConditional() && t.helps(skillKey) && p.Ranks[t.ID] > 0
	})
}

// withTalents returns the check as one that some talents are made for, so that a success
// gains 1 SL a rank. A talent that helps its skills in any case is not counted twice.
func (r checkRequest) withTalents(effects ...talentEffect) checkRequest {
	for i := range r.who.Talents {
		t := &r.who.Talents[i]
		if slices.ContainsFunc(effects, t.does) && (t.Skills == "" || t.isConditional()) {
			r = r.withTalent(*t)
		}
	}
	return r
}

func (r checkRequest) withTalent(t talent) checkRequest {
	r.extraSLOnSuccess = slices.Clip(r.extraSLOnSuccess).With(t.term(r.who.Ranks[t.ID]))
	return r
}

// resistedEffect keeps, for each kind of Resistance, 1 more than the session in which it was last used.
var resistedEffect = newCounter("resisted", func(s *sheet) *tally { return &s.Resisted }, unlimited)

// makeResistedCheck is makeCheck for a threat that a kind of Resistance is for. That passes
// the first such check of each session with TB SL, and helps the later ones.
func (g *game) makeResistedCheck(request checkRequest, resistance talentEffect) checkResult {
	p := request.who
	if !p.hasTalent(resistance) {
		return g.makeCheck(request)
	}
	sinceUsed := g.World().Campaign.Session.Number + 1 - p.Resisted[string(resistance)]
	if sinceUsed == 0 {
		return g.makeCheck(request.withTalents(resistance))
	}
	request.extraSLOnSuccess = nil
	result := request.resultWithSL(domain.Checked{Outcome: domain.Success, Terms: request.terms}, p.bonus(statT))
	used := p.changeCount(resistedEffect, string(resistance), msg("resistance-used"), sinceUsed)
	result.spent = withNumbers(used, 0, 0)
	return result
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
