package cthulhu

import (
	"cmp"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/grid"
	"takuban/domain/text"
)

// oneAction is the style in which each combatant does one thing a round.
type oneAction struct{}

func (oneAction) upNext(f combat) upNext {
	return upNext{proper: f.first(func(p person) bool { return !f.state(p).Done && !p.is(stunned) && !p.out() })}
}

func (f combat) turnBar(p person) *domain.Refusal {
	if bar := p.ableBar(); bar != nil || f.turn() == p.ID {
		return bar
	}
	return refuse(ruleOrder, "not-their-turn", p.Title())
}

// actionBar says why p cannot take the round's one action.
func (f combat) actionBar(p person) *domain.Refusal {
	if bar := f.turnBar(p); bar != nil || !f.state(p).Acted {
		return bar
	}
	return refuse(ruleAttackOrDodge, "has-acted", p.Title())
}

func (oneAction) bar(f combat, p person, d deed) *domain.Refusal {
	if d.kind == deedAttack {
		return cmp.Or(f.actionBar(p), f.forfeitBar(p))
	}
	return f.actionBar(p)
}

// pay spends p's action, and with it the turn.
func (oneAction) pay(f combat, p person, _ deed) { f.state(p).Acted, f.state(p).Done = true, true }

func (oneAction) anything() deed { return deed{rule: ruleAttackOrDodge} }

func (oneAction) cost(deed) text.Msg { return text.Msg{} }

func (oneAction) roundEnds(*game, combat, person) {}

func (oneAction) endTurn(g *game, f combat, p person) {
	f.state(p).Done = true
	if !f.state(p).Acted {
		g.tell(p, ruleOrder, g.Title)
	}
}

func (f combat) delayBar(p person) *domain.Refusal {
	if state := f.state(p); state.Delayed || state.Done {
		return refuse(ruleDelay, "cannot-delay", p.Title())
	}
	if f.state(p).Acted {
		return f.actionBar(p)
	}
	return p.ableBar()
}

func (g *game) delay(f combat, p person, _ domain.Command) error {
	if err := g.Allow(f.delayBar(p)); err != nil {
		return err
	}
	f.state(p).Delayed, f.state(p).Done = true, false
	g.tell(p, ruleDelay, msg("delays", p.Title()))
	return nil
}

// stand gets the target up, who is p or someone whom p helps.
func (g *game) stand(f combat, p person, c domain.Command) error {
	fallen, err := g.target(c)
	if err != nil {
		return err
	}
	if err := g.Allow(f.touchBar(p, fallen)); err != nil {
		return err
	}
	if err := g.act(f, p, deed{}); err != nil {
		return err
	}
	head := msg("gets-up", p.Title())
	if fallen.ID != p.ID {
		head = msg("helps-up", p.Title(), fallen.Title())
	}
	g.announce(p, ruleCombatFumble, head, fallen.relieve(prone)...)
	return nil
}

func (f combat) moveBar(p person) *domain.Refusal {
	switch {
	case p.is(prone):
		return refuse(ruleCombatFumble, "must-get-up", p.Title())
	case p.is(held) || f.heldBy(p).Character != nil:
		return refuse(ruleHold, "in-a-hold", p.Title())
	}
	return p.ableBar()
}

func (f combat) moveLeft(p person) int { return max(p.derived(keyMove).Total()-f.state(p).Moved, 0) }

func (oneAction) reach(f combat, p person) map[grid.Cell]int {
	if f.moveBar(p) != nil {
		return nil
	}
	return f.routes(p, f.moveLeft(p))
}

func (oneAction) move(g *game, f combat, p person, to grid.Cell) error {
	metres, reachable := f.walk(p, to, f.moveLeft(p))
	var tooFar *domain.Refusal
	if !reachable {
		tooFar = refuse(ruleMovement, "too-far", p.Title(), f.moveLeft(p))
	}
	if err := g.Allow(cmp.Or(f.moveBar(p), tooFar)); err != nil {
		return err
	}
	f.state(p).Moved += metres
	g.tell(p, ruleMovement, msg("moves", p.Title(), metres))
	return nil
}

func (oneAction) treatments(person, person) []treatment {
	return []treatment{
		{deed: deed{rule: ruleHealing, skill: skillFirstAid}, heals: dice.D(1, 3)},
		{deed: deed{rule: ruleHealing, skill: skillMedicine}, heals: dice.D(1, 3)},
	}
}

func (oneAction) calming() deed { return deed{rule: rulePsychoanalysis} }

func (oneAction) calmed(g *game, _, patient person) {
	g.announce(
		patient,
		rulePsychoanalysis,
		msg("calmed", patient.Title()),
		append(patient.suppress(temporary, 0), patient.suppress(indefinite, 0)...)...)
}

func (oneAction) beyondSaving(person) bool { return false }
