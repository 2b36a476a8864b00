package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
)

// Growth describes what a character can spend XP on, each with its cost.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := read(w, c)
	view := domain.GrowthView{
		Notes: []text.Msg{text.Dots(say.Msg("in-hand", p.unspent(), p.Pools[keyXP]), p.calling(), p.standing())},
	}
	if session := w.Campaign.Session; session.Number > p.Rewarded && !session.Running() && c.Present {
		view.Notes = append(view.Notes, say.Msg("not-rewarded", session.Number))
	}
	open := p.opened()
	advances := domain.Block{Title: say.Msg("block.advances")}
	ranks := domain.Block{Title: say.Msg("block.talents-and-career")}
	for _, s := range stats {
		advances.Actions = append(advances.Actions, p.offer(p.nextAdvance(p.known(s), open)))
	}
	for _, s := range p.allSkills() {
		advances.Actions = append(advances.Actions, p.offer(p.nextAdvance(s, open)))
	}
	for _, listed := range p.book.Talents {
		t, _ := p.talent(listed.ID) // the catalogue has it, at least
		ranks.Actions = append(ranks.Actions, p.offer(p.nextRank(t, open)))
	}
	for _, to := range p.book.Careers {
		if own := to.ID == p.Career.ID; !own || p.Level < careerLevels {
			next, cost, bar := p.promotion(to)
			ranks.Actions = append(ranks.Actions, domain.Action{
				Label:   text.Join(" ", to.Name.Msg(), text.Of(next.Level)),
				Cost:    say.Msg("xp", cost.Total()),
				Detail:  cost.Msg(),
				Rule:    ruleCareer,
				Command: p.command(verbCareer, to.ID),
				Barred:  bar,
				Rare:    !own,
				Primary: own,
			})
		}
	}
	view.Blocks = []domain.Block{advances, ranks}
	return view
}

// standing says how near p's level is to being complete.
func (p person) standing() text.Msg {
	wants := p.lacking()
	switch {
	case p.Level == 0:
		return text.Msg{}
	case wants == nil:
		return say.Msg("level-complete")
	default:
		return say.Msg("level-incomplete", text.List(wants...))
	}
}

// offer keeps what lies outside the career a click further away.
func (p person) offer(buy purchase) domain.Action {
	return domain.Action{
		Label:   buy.name,
		Cost:    say.Msg("price", buy.from, buy.to, buy.cost.Total()),
		Detail:  buy.cost.Msg(),
		Rule:    ruleAdvancement,
		Command: p.command(verbAdvance, buy.key).With(buy.kind),
		Barred:  buy.bar,
		Rare:    !buy.inCareer,
	}
}
