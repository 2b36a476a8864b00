package runequest

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// enemiesFound says how many foes of the fight Find Enemy shows, or how far the nearest
// is for Detect Enemy. With no map to measure on, it leaves that to the GM.
func (f fight) enemiesFound(p person, s spell) text.Msg {
	if !f.Board.Shown || !f.isPresent(p.ID) {
		return s.Note.Msg()
	}
	var distances []int
	for _, foe := range f.readOnly().standingFoes(p) {
		if metres, _ := f.distance(p, foe); metres <= s.Range {
			distances = append(distances, metres)
		}
	}
	switch {
	case len(distances) == 0:
		return msg("magic.no-enemy", s.Range)
	case s.Divine:
		return msg("magic.enemies", len(distances), slices.Min(distances))
	}
	return msg("magic.nearest-enemy", slices.Min(distances))
}

// secondSightMargin is how far a POW can be from one's own and still look the same.
const secondSightMargin = 5

func (p person) hasMagicSight() bool { return p.isUnder(spellSecondSight) || p.isUnder(spellSoulSight) }

const verbLook rulekit.Verb[targetArgs] = "runequest:look"

// look tells what Soul Sight, or else Second Sight, shows of someone.
func (g *game) look(p person, args targetArgs) error {
	seen, err := g.Target(args.Target)
	if err != nil {
		return err
	}
	event := domain.Event{Rule: ruleSpiritSpells, Head: msg("magic.looks", p.Title(), seen.Title())}
	switch difference := seen.stat(statPOW) - p.stat(statPOW); {
	case p.isUnder(spellSoulSight):
		shown := []text.Msg{text.Join(" ", maxMP.Label, text.Of(seen.pool(keyMP)))}
		for _, active := range seen.ActiveSpells {
			shown = append(shown, active.label())
		}
		event.Rule = ruleDivineSpells
		event.Detail = text.Dots(shown...)
	case difference > secondSightMargin:
		event.Detail = msg("magic.pow-above")
	case difference < -secondSightMargin:
		event.Detail = msg("magic.pow-below")
	default:
		event.Detail = msg("magic.pow-near")
	}
	g.Report(p, event)
	return nil
}

// wordsPerAnswer is the most that the god says to one question.
const wordsPerAnswer = 7

// applyDivination rolls POW × 5 for each question. Only the GM learns of a misreading.
func (g *game) applyDivination(p person, c casting) {
	g.Log(p, ruleDivineSpells, msg("magic.asks-god", p.Title(), c.points(), wordsPerAnswer))
	for range c.points() {
		check := p.statCheck(statPOW, 5, ruleDivineSpells).withPurpose(p, c.Name.Msg())
		check.Secret = true
		result := g.askCheck(check)
		event := rulekit.CheckEvent(check.Ask, result, nil)
		event.Audience = domain.Secret
		event.Detail = rulekit.MsgIf(!result.Outcome.Succeeded(), msg("magic.misread"))
		g.Report(p, event)
	}
}
