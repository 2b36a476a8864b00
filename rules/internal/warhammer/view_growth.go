package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// Growth describes what a character can spend XP on, each with its cost.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := personIn(w, c)
	xp := msg("in-hand", p.unspentXP(), p.Pools[keyXP])
	notes := []text.Msg{text.Dots(xp, p.careerAndLevel(), p.levelProgress())}
	if session := w.Campaign.Session; session.Number > p.RewardedSession && !session.Running() && p.Present {
		notes = append(notes, msg("not-rewarded", session.Number))
	}
	blocks := []domain.Block{p.advancesBlock(), p.buyTalentsBlock(), p.careerBlock()}
	blocks = slices.Insert(blocks, 2, p.learningBlocks()...)
	return domain.GrowthView{Notes: notes, Blocks: blocks}
}

// levelProgress says how near p's level is to being complete.
func (p person) levelProgress() text.Msg {
	if p.Level == 0 {
		return text.Msg{}
	}
	if missing := p.missingForLevel(); len(missing) > 0 {
		return msg("level-incomplete", text.List(missing...))
	}
	return msg("level-complete")
}

func (p person) advancesBlock() domain.Block {
	offered := p.careerOffers()
	block := domain.Block{Title: msg("block.advances")}
	for _, key := range statKeys {
		block.Actions = append(block.Actions, p.buyAction(p.nextAdvance(p.skill(key), offered)))
	}
	all := p.allSkills()
	shown := p.shownSkills()
	others := make([]domain.Option, 0, len(all))
	for _, s := range all {
		others = append(others, withCost(s.Option(), p.advanceCost(s.ID, offered.canAdvance(s.ID))))
		if offered.lists(s.ID) || findByID(shown, s.ID) != nil {
			block.Actions = append(block.Actions, p.buyAction(p.nextAdvance(s, offered)))
		}
	}
	buy := verbBuy.For(p, buyArgs{Kind: buyAdvance})
	block.Actions = append(block.Actions, anotherAction("skill", buy, others, listSkills))
	return block
}

// withCost adds a cost in XP to an option.
func withCost(option domain.Option, cost domain.Terms) domain.Option {
	option.Detail = msg("xp", cost.Total())
	return option
}

// buyTalentsBlock has a button for each talent of p's level, and for each that p has.
func (p person) buyTalentsBlock() domain.Block {
	offered := p.careerOffers()
	block := domain.Block{Title: listTitle(listTalents)}
	others := make([]domain.Option, 0, len(p.rules.Talents))
	unlisted := rulekit.Filter(p.Talents, func(t talent) bool { return findByID(p.rules.Talents, t.ID) == nil })
	for _, t := range slices.Concat(p.rules.Talents, unlisted) {
		if own := findByID(p.Talents, t.ID); own != nil {
			t = *own
		}
		others = append(others, withCost(t.Option(), p.rankCost(t.ID, offered.offersTalent(t.ID))))
		if offered.Talents.has(t.ID) || p.Ranks[t.ID] > 0 {
			action := p.buyAction(p.nextRank(t, offered))
			action.Detail = text.Dots(action.Detail, p.rules.describeTalent(t))
			block.Actions = append(block.Actions, action)
		}
	}
	buy := verbBuy.For(p, buyArgs{Kind: buyRank})
	block.Actions = append(block.Actions, anotherAction("talent", buy, others, listTalents))
	return block
}

// careerBlock offers the next level, and a change to any other career.
func (p person) careerBlock() domain.Block {
	block := domain.Block{Title: msg("field.career")}
	if p.Level > 0 {
		block.Note = text.Dots(p.careerAndLevel(), p.Career.Levels[p.Level-1].Title.Msg(), p.socialStatus().describe())
	}
	var others []domain.Option
	missing := p.missingForLevel()
	for _, c := range p.rules.Careers {
		change := p.careerChange(c, missing)
		if c.ID != p.Career.ID {
			option := c.Option()
			ofClass, _ := p.rules.Classes.Find(c.Class)
			option.Detail = text.Dots(ofClass.Name.Msg(), msg("xp", change.cost.Total()))
			others = append(others, option)
		} else if p.Level < careerLevels {
			block.Actions = append(block.Actions, p.nextLevelAction(change))
		}
	}
	change := anotherAction("career", verbChangeCareer.For(p, changeCareerArgs{}), others, listCareers)
	change.Rule = ruleCareer
	block.Actions = append(block.Actions, change)
	return block
}

// anotherAction buys something by its name, which the catalogue may lack.
func anotherAction(what string, buy domain.Command, options []domain.Option, list string) domain.Action {
	return rulekit.PickOrNew(msg("another."+what), buy, "picked", options, list)
}

// buyAction keeps what lies outside the career a click further away.
func (p person) buyAction(next purchase) domain.Action {
	action := verbBuy.Action(p, next.name, ruleAdvancement, buyArgs{ID: next.id, Kind: next.kind})
	action.Cost = msg("price", next.from, next.from+1, next.cost.Total())
	action.Detail = next.cost.Msg()
	action.Barred = next.refusal
	action.Rare = !next.isInCareer
	return action
}

func (p person) nextLevelAction(change careerChange) domain.Action {
	to := change.to
	action := verbChangeCareer.Action(p, to.describe(), ruleCareer, changeCareerArgs{Career: to.Career.ID})
	action.Cost = msg("xp", change.cost.Total())
	action.Detail = text.Dots(to.Career.Levels[to.Level-1].Title.Msg(), to.Career.statusAt(to.Level).describe())
	action.Barred = change.refusal
	action.Primary = true
	return action
}
