package cthulhu

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// loss is what a SAN check costs, written success/failure.
type loss struct{ success, failure dice.Expr }

func (l loss) String() string { return l.success.String() + "/" + l.failure.String() }

func readLoss(written string) (l loss, err error) {
	sides := strings.Split(text.Narrow(written), "/")
	if len(sides) != 2 {
		return l, fail("bad-loss")
	}
	l.success, err = dice.Parse(sides[0])
	if err == nil {
		l.failure, err = dice.Parse(sides[1])
	}
	return l, err
}

// tally is the SAN lost since a session, or a scenario, began.
type tally struct {
	// Session and Scenario are those in which the tally began.
	Session  int `json:"session"`
	Scenario int `json:"scenario"`
	Start    int `json:"start"`
	Lost     int `json:"lost"`
}

// limit is the loss that brings indefinite insanity: a fifth, rounded up.
func (t tally) limit() int { return (t.Start + 4) / 5 }

// tally is p's tally as it stands. The stored one is renewed by the first
// change to SAN, so starting a session touches no sheet.
func (p person) tally(c *domain.Campaign) tally {
	current := p.Tally.Session == c.Session.Number && c.Session.Running()
	if p.book.tallyPerScenario {
		current = p.Tally.Scenario == c.Scenario.Number && !c.Scenario.Finished
	}
	if current && p.Tally.Session > 0 {
		return p.Tally
	}
	return tally{Session: c.Session.Number, Scenario: c.Scenario.Number, Start: p.pool(keySAN)}
}

func (g *game) sanityTrial(p person, sanity int, l loss) trial {
	return trial{
		Ask:   ask(p, ruleSanityCheck, msg("sanity-check", l)),
		terms: domain.Terms{{Amount: sanity, Label: msg("value.SAN"), Rule: ruleSanityCheck}},
		outcome: func(roll, chance int) domain.Outcome {
			if o := g.book.degrees.outcome(roll, chance); o != domain.Special {
				return o
			}
			return domain.Success
		},
	}
}

func (g *game) sanityCheck(p person, c domain.Command) error {
	l, err := readLoss(c.Value)
	if err != nil {
		return err
	}
	if len(c.Who) > 1 {
		g.Title = msg("sanity-check", l)
	}
	if g.pastFear(p) {
		return nil
	}
	t := g.sanityTrial(p, p.pool(keySAN), l).asThen(c)
	t.retake = new(p.command(verbSanity, "").With(c.Value))
	result := g.try(p, t)
	defer g.Consequences()()
	lost, rule := g.sanityLost(p, result.Outcome, l)
	g.loseSanity(p, rule, lost)
	return nil
}

// worstSureLoss is the most that a fumble costs without a roll.
const worstSureLoss = 20

// sanityLost is what an outcome costs, and the rule that says so.
func (g *game) sanityLost(p person, outcome domain.Outcome, l loss) (int, domain.RuleID) {
	rolled := func(e dice.Expr) int { return max(g.roll(p, ruleSanityCheck, msg("sanity-loss"), e), 0) }
	switch {
	case outcome == domain.Critical:
		return max(l.success.Min(), 0), ruleSanityCritical
	case outcome.Succeeded():
		return rolled(l.success), ruleSanityCheck
	case outcome != domain.Fumble:
		return rolled(l.failure), ruleSanityCheck
	case l.failure.Max() <= worstSureLoss || g.book.exactlyTwenty:
		return min(max(l.failure.Max(), 0), worstSureLoss), ruleSanityFumble
	}
	return max(rolled(l.failure), worstSureLoss), ruleSanityFumble
}

// pastFear reports, in the journal too, whether p has no SAN to lose.
func (g *game) pastFear(p person) bool {
	past := p.Mindless || p.is(dead)
	if past {
		g.tell(p, ruleSanityCheck, msg("no-sanity", p.Title()))
	}
	return past
}

func (g *game) loseSanityCommand(p person, c domain.Command) error {
	if g.pastFear(p) {
		return nil
	}
	lost, err := rulekit.Amount(g, ask(p, ruleSanityCheck, msg("sanity-loss")), c)
	if err == nil {
		g.loseSanity(p, ruleSanityCheck, lost)
	}
	return err
}

// shatteringLoss is the loss at once that can bring temporary insanity.
const shatteringLoss = 5

func (g *game) loseSanity(p person, rule domain.RuleID, lost int) {
	line := domain.Event{Rule: rule, Head: msg("keeps-sanity", p.Title()), Retake: again(p, verbLoseSanity, "", lost)}
	if lost == 0 {
		g.report(p, line)
		return
	}
	p.Tally = p.tally(g.Campaign())
	change := p.change(keySAN, -lost)
	before := p.Tally.Lost
	p.Tally.Lost += change.From - change.To
	line.Head, line.Effects = msg(
		"loses-sanity",
		p.Title(),
		lost,
	), []domain.Effect{
		rulekit.WithData(change, detail{Tallied: p.Tally.Session}),
	}
	g.report(p, line)

	defer g.Consequences()()
	if p.Sanity == 0 {
		g.announce(
			p,
			rulePermanent,
			msg("now-is", p.Title(), msg("condition.permanent")),
			p.afflict(condition{ID: permanent}),
		)
		return
	}
	maddened := lost >= shatteringLoss && g.understands(p)
	if already := p.condition(indefinite); before < p.Tally.limit() && p.Tally.Lost >= p.Tally.limit() &&
		(already == nil || already.Session < p.Tally.Session) {
		g.indefiniteInsanity(p)
		maddened = true
	}
	if maddened {
		g.mythosInsight(p)
	}
}

// gainSanity restores SAN, after noting what the session began with.
func (g *game) gainSanity(p person, gain int) domain.Effect {
	if g.Campaign().Session.Running() {
		p.Tally = p.tally(g.Campaign())
	}
	return p.change(keySAN, gain)
}
