package warhammer

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The distances at which a pursuit usually starts, and at which it is lost.
const usualLead, escapeDistance = 4, 10

// pursuit is the campaign's chase. With no runners there is none.
type pursuit struct {
	Distance int      `json:"distance"`
	Round    int      `json:"round,omitempty"`
	Runners  []runner `json:"runners,omitempty"`
}

// The parts that someone can have in a pursuit.
const watching, pursuing, fleeing = "watching", "pursuing", "fleeing"

type runner struct {
	Who    domain.ID `json:"who"`
	Part   string    `json:"part"`
	Skill  string    `json:"skill"`
	Caught bool      `json:"caught,omitempty"`
	// Latest is the SL of the last round, as it is written.
	Latest string `json:"latest,omitempty"`
}

func (p *pursuit) Clone() domain.State {
	c := *p
	c.Runners = slices.Clone(p.Runners)
	return &c
}

func pursuitOf(c *domain.Campaign) *pursuit {
	if p, ok := c.State.(*pursuit); ok {
		return p
	}
	return &pursuit{Distance: usualLead}
}

// pursuit is the step's own copy, without anyone who has been deleted.
func (g *game) pursuit() *pursuit {
	chase := pursuitOf(g.Campaign())
	g.Campaign().State = chase
	chase.Runners = slices.DeleteFunc(chase.Runners, func(r runner) bool { return g.Before.Character(r.Who) == nil })
	return chase
}

func (p *pursuit) runner(id domain.ID) *runner {
	return rulekit.Find(p.Runners, func(r *runner) bool { return r.Who == id })
}

// running lists those with that part who are still at it.
func (p *pursuit) running(w *domain.World, part string) (ids []domain.ID) {
	for _, r := range p.Runners {
		if c := w.Character(r.Who); c != nil && r.Part == part && !r.Caught && !domain.SheetOf[*sheet](c).out() {
			ids = append(ids, r.Who)
		}
	}
	return ids
}

func (p *pursuit) roundBar(w *domain.World) *domain.Refusal {
	switch {
	case p.Distance >= escapeDistance:
		return say.Refuse(rulePursuitEnd, "pursuit.gone")
	case p.Distance <= 0:
		return say.Refuse(rulePursuitEnd, "pursuit.over")
	case p.running(w, pursuing) == nil || p.running(w, fleeing) == nil:
		return &domain.Refusal{Rule: rulePursuit, Why: say.Msg("pursuit.needs-both"), Final: true}
	}
	return nil
}

func (p *pursuit) grabBar() *domain.Refusal {
	if p.Distance > 1 {
		return say.Refuse(rulePursuit, "pursuit.too-far", p.Distance)
	}
	return nil
}

func (p *pursuit) blanks() rulekit.Form {
	return rulekit.Form{
		rulekit.Bind(say.Input("distance", domain.NumberField, text.Of(p.Distance).Text), &p.Distance,
			func(typed string) (int, error) { return text.NumberIn(typed, 0, escapeDistance) }),
	}
}

func (p *pursuit) enlist(who person, part string) {
	p.Runners = slices.DeleteFunc(p.Runners, func(r runner) bool { return r.Who == who.ID })
	skill := skillAthletics
	if who.is(mounted) {
		skill = skillRide
	}
	if part != watching {
		p.Runners = append(p.Runners, runner{Who: who.ID, Part: part, Skill: skill})
	}
}

// setUpPursuit sets the distance, or starts afresh with the party in the part
// that Item names and the command's characters in the other.
func (g *game) setUpPursuit(c domain.Command) error {
	chase := g.pursuit()
	if c.Item != "" {
		own, other := pursuing, fleeing
		*chase = (pursuit{Distance: usualLead})
		if c.Item == fleeing {
			own, other = other, own
		}
		for _, id := range g.Before.Party() {
			chase.enlist(g.look(id), own)
		}
		for _, id := range c.Who {
			chase.enlist(g.look(id), other)
		}
	}
	g.Title = say.Msg("pursuit.set-up")
	_, err := chase.blanks().Fill(rulekit.EditArgsOf(c))
	return err
}

var pursuitSkills = []string{skillAthletics, skillRide, skillDrive, "swim", "row", "sail", skillClimb, skillStealth}

func sideOptions() []domain.Option {
	return rulekit.LabelledOptions(say, "pursuit.", pursuing, fleeing, watching)
}

func (r *runner) blanks(p person) rulekit.Form {
	var skills []skill
	for _, id := range pursuitSkills {
		if s, ok := p.skill(id); ok {
			skills = append(skills, s)
		}
	}
	return rulekit.Form{
		rulekit.ChoiceField(say, "side", &r.Part, sideOptions()),
		rulekit.ChoiceField(say, "skill", &r.Skill, rulekit.OptionsOf(skills)),
	}
}

func (g *game) joinPursuit(p person, c domain.Command) error {
	chase := g.pursuit()
	if chase.runner(p.ID) == nil {
		chase.enlist(p, pursuing)
	}
	r := chase.runner(p.ID)
	err := r.blanks(p).Edit(g.Step, p.Character, text.Msg{}, rulekit.EditArgsOf(c))
	if r.Part == watching {
		chase.enlist(p, watching)
	}
	return err
}

// stretch is what a line did to the pursuit.
type stretch struct {
	By     int       `json:"by,omitempty"`
	Rounds int       `json:"rounds,omitempty"`
	Caught domain.ID `json:"caught,omitempty"`
}

func (p *pursuit) apply(who domain.ID, s stretch) domain.Effect {
	e := domain.Effect{Who: who, Kind: kindPursuit, From: p.Distance, To: p.Distance + s.By}
	p.Distance = e.To
	p.Round = p.Round + s.Rounds
	if s.By != 0 {
		e.Label = say.Msg("field.distance")
	}
	if r := p.runner(s.Caught); r != nil {
		r.Caught = true
	}
	return rulekit.WithData(e, s)
}

func (g *game) revertPursuit(s stretch) {
	if chase := g.pursuit(); len(chase.Runners) > 0 {
		chase.Distance = min(max(chase.Distance-s.By, 0), escapeDistance)
		chase.Round = max(chase.Round-s.Rounds, 0)
		if r := chase.runner(s.Caught); r != nil {
			r.Caught = false
		}
	}
}

// pursue runs a round: everyone tests, and the distance moves.
func (g *game) pursue(domain.Command) error {
	chase := g.pursuit()
	hunters := chase.running(g.Before, pursuing)
	quarry := chase.running(g.Before, fleeing)
	if hunters == nil || quarry == nil {
		return chase.roundBar(g.Before)
	}
	if err := g.Allow(chase.roundBar(g.Before)); err != nil {
		return err
	}
	g.Play()
	g.Title = say.Msg("pursuit.round", chase.Round+1)
	g.Tell(
		domain.Event{
			Rule:     rulePursuit,
			Head:     g.Title,
			Audience: domain.Everyone,
			Retake:   &domain.Command{Verb: verbPursuitRound},
		},
	)
	defer g.Consequences()()

	levels := map[domain.ID]int{}
	g.Each(slices.Concat(hunters, quarry), func(id domain.ID) {
		p := g.person(id)
		own := chase.runner(id)
		r := g.test(p.trial(rulePursuit, own.Skill))
		levels[id], own.Latest = r.sl, signed(r.sl, r.succeeded())
		g.report(p, r.event(r.what(), text.Msg{}))
	})
	slower := func(a, b domain.ID) int {
		return cmp.Or(levels[a]-levels[b], g.look(a).movement().Total()-g.look(b).movement().Total())
	}
	slices.SortStableFunc(quarry, slower)
	best := slices.MaxFunc(hunters, slower)
	g.closeOn(chase, best, quarry, levels)
	return nil
}

// closeOn moves the distance, and ends the pursuit at either end of the track.
// The quarry are sorted with the slowest first.
func (g *game) closeOn(chase *pursuit, best domain.ID, quarry []domain.ID, levels map[domain.ID]int) {
	from := chase.Distance
	behind := func(id domain.ID) int { return min(max(from-levels[best]+levels[id], 0), escapeDistance) }
	tell := func(rule domain.RuleID, head text.Msg, s stretch) {
		g.Tell(
			domain.Event{
				Rule:     rule,
				Head:     head,
				Audience: domain.Everyone,
				Effects:  []domain.Effect{chase.apply(best, s)},
			},
		)
	}
	slowest := g.look(quarry[0])
	tell(
		rulePursuit,
		say.Msg(
			"pursuit.gap",
			g.look(best).Title(),
			chase.runner(best).Latest,
			slowest.Title(),
			chase.runner(slowest.ID).Latest,
		),
		stretch{By: behind(slowest.ID) - from, Rounds: 1},
	)
	if chase.Distance == 0 {
		tell(rulePursuitEnd, say.Msg("pursuit.catches", slowest.Title()), stretch{Caught: slowest.ID})
		if len(quarry) > 1 && rulekit.Confirm(g.Step, rulekit.Ask(nil, rulePursuitEnd, say.Msg("ask.run-on")), true) {
			tell(rulePursuitEnd, say.Msg("pursuit.run-on"), stretch{By: max(behind(quarry[1]), 1)})
		}
	}
	if chase.Distance == escapeDistance {
		tell(rulePursuitEnd, say.Msg("pursuit.gone"), stretch{})
	}
}

// seizeFugitive counts someone who has been grappled as caught.
func (g *game) seizeFugitive(p person) []domain.Effect {
	if r := pursuitOf(g.Before.Campaign).runner(p.ID); r == nil || r.Part != fleeing {
		return nil
	}
	e := g.pursuit().apply(p.ID, stretch{Caught: p.ID})
	e.Label = say.Msg("pursuit.catches", p.Title())
	return []domain.Effect{e}
}

func (g *game) endPursuit(domain.Command) error {
	for _, r := range g.pursuit().Runners {
		if p := g.person(r.Who); !g.combat().holds(p) {
			g.calmDown(p)
		}
	}
	g.Campaign().State = nil
	g.Tell(domain.Event{Rule: rulePursuitEnd, Head: say.Msg("pursuit.ends"), Audience: domain.Everyone})
	return nil
}
