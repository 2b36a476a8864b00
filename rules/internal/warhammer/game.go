package warhammer

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// game is a step under this system's rules.
type game struct {
	*domain.Step
	book *book
	// fighting is the fight, once it has been looked up.
	fighting *combat
}

func newGame(s *domain.Step) *game { return &game{Step: s, book: openBook(s.Before.Campaign)} }

// person is the step's own copy of a character who is known to exist.
func (g *game) person(id domain.ID) person { return g.book.person(g.Character(id)) }

// target is the character at the other end of a command.
func (g *game) target(c domain.Command) (person, error) {
	if g.Character(c.Target) == nil {
		return person{}, say.Fail("no-target")
	}
	return g.person(c.Target), nil
}

// correcting reports whether the step does an old line again, which takes
// nobody's turn.
func (g *game) correcting() bool { return g.Command.Verb == domain.CorrectLine }

func (g *game) report(p person, e domain.Event) { rulekit.Report(g.Step, p.Character, e) }

// tell journals something about p.
func (g *game) tell(p person, rule domain.RuleID, head text.Msg, effects ...domain.Effect) {
	g.report(p, domain.Event{Rule: rule, Head: head, Effects: effects})
}

// note journals effects that need no more words, if there are any.
func (g *game) note(p person, rule domain.RuleID, effects []domain.Effect) {
	if len(effects) > 0 {
		g.tell(p, rule, p.Title(), effects...)
	}
}

func (g *game) roll(p person, rule domain.RuleID, label text.Msg, e dice.Expr) int {
	return rulekit.Roll(g.Step, p.ask(rule, label), e)
}

// pick has p choose an option. The first is the default unless usual names one.
func (g *game) pick(p person, rule domain.RuleID, label text.Msg, usual string, options []domain.Option) string {
	return g.Choose(domain.Choice{Ask: p.ask(rule, label), Options: options, Default: usual})
}

func choice(id string, args ...any) domain.Option {
	return domain.Option{ID: id, Label: say.Msg("choice."+id, args...)}
}

// inPlay is a procedure that counts as play.
func inPlay(run procedure) procedure {
	return func(g *game, p person, c domain.Command) error {
		if !g.Before.Campaign.Session.Running() {
			rulekit.Play(g.Step, c)
		}
		return run(g, p, c)
	}
}

// inFight is a procedure for a combatant.
func inFight(run procedure) procedure {
	return inPlay(func(g *game, p person, c domain.Command) error {
		if !g.combat().holds(p) {
			return say.Fail("not-in-fight", p.Title())
		}
		return run(g, p, c)
	})
}

// again is c as the way to correct its line.
func again(p person, c domain.Command) *domain.Command {
	c.Who = []domain.ID{p.ID}
	c.Given = nil
	c.Repeat = 0
	c.Force = false
	return &c
}

var d100 = dice.D(1, 100)
