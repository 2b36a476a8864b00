package cthulhu

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// dyingRounds are the end of this round and the end of the next.
const dyingRounds = 2

// harm is damage with no attack behind it.
func (g *game) harm(p person, c domain.Command) error {
	damage, err := rulekit.Amount(g, ask(p, ruleDamage, msg("damage")), c)
	if err != nil {
		return err
	}
	terms := domain.Terms{term(damage, ruleDamage, "damage")}
	if c.Inputs["armour"] == domain.On {
		terms = terms.With(g.style().armour(p, ""))
	}
	g.wound(p, ruleDamage, terms)
	return nil
}

// wound takes the damage off p's HP, never healing, and applies what follows.
func (g *game) wound(p person, rule domain.RuleID, terms domain.Terms) { g.hurt(p, rule, terms, true) }

// hurt is wound, but leaves something to treat only if it opens a wound.
func (g *game) hurt(p person, rule domain.RuleID, terms domain.Terms, opens bool) {
	damage := max(terms.Total(), 0)
	before := p.hp()
	line := domain.Event{
		Rule:   rule,
		Head:   msg("unhurt", p.Title()),
		Terms:  terms,
		Retake: again(p, verbHarm, "", damage),
	}
	if len(terms) > 1 || terms[0].Rule == ruleImpale {
		line.Detail = terms.Msg()
	}
	if damage == 0 {
		g.report(p, line)
		return
	}
	wasOut := p.out()
	if opens {
		p.Wounds = append(p.Wounds, damage)
	}
	line.Head, line.Effects = msg(
		"wounded",
		p.Title(),
		damage,
	), []domain.Effect{
		rulekit.WithData(p.change(keyHP, -damage), detail{Wound: opens}),
	}
	g.report(p, line)

	defer g.Consequences()()
	switch {
	case p.is(dead):
	case g.style().beyondSaving(p):
		g.perish(p, ruleDeath, msg("beyond-saving", p.Title()))
	case p.is(dying):
	case p.hp() <= 0:
		g.announce(p, ruleDying, msg("is-dying", p.Title()), p.afflict(condition{ID: dying, Rounds: dyingRounds}))
	case wasOut:
	case p.faint():
		g.tell(p, ruleDying, msg("faints", p.Title()))
	case 2*damage >= before && p.stat(statCON) > 0:
		g.shock(p)
	}
	if p.out() {
		g.letGo(p)
	}
}

func (g *game) shock(p person) {
	t := trial{
		Ask:    ask(p, ruleShock, msg("shock-roll")),
		terms:  p.times(statCON, 5, ruleShock),
		retake: new(p.command(verbShock, "")),
	}
	if !g.try(p, t).Outcome.Succeeded() {
		defer g.Consequences()()
		g.announce(p, ruleShock, msg("faints", p.Title()), p.afflict(condition{ID: unconscious}))
	}
}

func (g *game) shockCommand(p person, _ domain.Command) error {
	g.shock(p)
	return nil
}

func (g *game) stun(p person) {
	rounds := g.roll(p, ruleStun, msg("stun-length"), dice.D(1, 6))
	g.announce(p, ruleStun, msg("is-stunned", p.Title(), text.M("time.rounds", rounds)),
		p.afflict(condition{ID: stunned, Rounds: g.roundsFor(p, rounds)}))
}

// suffocate is one round without air: CON × 10, then × 9 and so on, and after
// the first failure 1D6 a round with no roll.
func (g *game) suffocate(p person) {
	if breath := p.condition(suffocating); !breath.Choking {
		t := trial{
			Ask:   ask(p, ruleSuffocation, msg("hold-breath")),
			terms: p.times(statCON, max(10-breath.Breaths, 1), ruleSuffocation),
		}
		if g.try(p, t).Outcome.Succeeded() {
			breath.Breaths++
			return
		}
		breath.Choking = true
		defer g.Consequences()()
	}
	g.wound(
		p,
		ruleSuffocation,
		domain.Terms{term(g.roll(p, ruleSuffocation, msg("damage"), dice.D(1, 6)), ruleSuffocation, "damage")},
	)
}

func (g *game) die(p person) { g.perish(p, ruleDying, msg("dies", p.Title())) }

func (g *game) perish(p person, rule domain.RuleID, head text.Msg) {
	effects := append(
		p.relieve(dying, suffocating, unconscious, held, prone, stunned, hurtArm, hurtLeg, taunted),
		p.afflict(condition{ID: dead, OfWounds: true}),
	)
	g.announce(p, rule, head, effects...)
}

// lastWords keeps what the dead said at the end, on the sheet and in the ledger.
func (g *game) lastWords(p person, c domain.Command) error {
	death := p.condition(dead)
	said := rulekit.OneLine(c.Value)
	if death == nil || said == "" {
		return fail("no-last-words")
	}
	spoken := *death
	spoken.Name = text.Name{EN: said}
	g.announce(p, ruleDeath, msg("said-last", p.Title(), said), ledgered(p.afflict(spoken)))
	return nil
}

// spend lowers MP.
func (g *game) spend(p person, c domain.Command) error {
	spent, err := rulekit.Amount(g, ask(p, ruleDerived, msg("value.MP")), c)
	if err == nil {
		g.report(p, domain.Event{
			Rule:    ruleDerived,
			Head:    msg("spends", p.Title(), spent),
			Effects: []domain.Effect{p.change(keyMP, -spent)},
			Retake:  again(p, verbSpend, keyMP, spent),
		})
	}
	return err
}
