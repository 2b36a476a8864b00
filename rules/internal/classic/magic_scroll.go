package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// backfireRadius is a fireball's, in feet.
const backfireRadius = 20

const verbReadScroll rulekit.Verb[readScrollArgs] = "classic:read-scroll"

type readScrollArgs struct {
	Spell string `input:"spell" ask:"spell"`
	// Scroll is the key of the item that is read, if it is one.
	Scroll string `from:"item"`
}

// readScroll has a thief try to read a scroll. Its spell is then ready to be cast
// once. A failure backfires, and takes the turn.
func (g *game) readScroll(p person, args readScrollArgs) error {
	s, err := rulekit.FindEntry(g.book.Spells, args.Spell)
	if err != nil {
		return err
	}
	if err := g.Allow(g.cannotSpendTurn(p)); err != nil {
		return err
	}
	g.CountAsPlay(p)
	check := p.loreCheck(ruleScroll, msg("roll.scroll", s.Name))
	succeeded := g.rollCheck(p, check, verbReadScroll.Retake(p, args))

	defer g.Consequences()()
	if scroll := p.item(args.Scroll); scroll != nil {
		g.Log(p, ruleScroll, p.Title(), p.useUp(*scroll))
	}
	if succeeded {
		readied := spellSlotEffect.Put(p, scrollSlotKey, s.Name.Msg(), preparedSpell{Spell: s.ID})
		g.Log(p, ruleScroll, msg("event.scroll-read", p.Title()), readied)
		return nil
	}
	if s.List == magicUserSpells {
		g.backfireAsFireball(p, s)
	} else {
		g.backfireAsDrain(p, s)
	}
	g.useUpTurn(p)
	return nil
}

// backfireAsFireball deals a D6 for each of the spell's levels: to the reader, and
// on a map to everyone near.
func (g *game) backfireAsFireball(p person, s spell) {
	damage := g.RollDice(p, ruleScroll, msg("roll.backfire"), dice.D(s.Level, 6))
	g.Log(p, ruleScroll, msg("event.backfires", damage))
	caught := []domain.ID{p.ID}
	if f := g.fightOf(p); f != nil && f.Board.Shown {
		centre := f.Token(p.ID).Cell
		caught = f.caughtIn(f.inSightOf(centre, burstCells(centre, backfireRadius)))
	}
	g.applyAreaDamage(caught, areaDamage{
		rule:    ruleAreaSpell,
		save:    saveSpell,
		amount:  damage,
		minimum: s.Level,
		kinds:   power.Magic.With(power.Fire),
	})
}

// backfireAsDrain drains as many levels as the spell has, unless a save succeeds.
func (g *game) backfireAsDrain(p person, s spell) {
	if !g.rollSave(p, saveSpell) {
		g.drainLevels(p, ruleScroll, s.Level)
	}
}
