package example

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// mark is an ability's chance to grow, and then what came of it.
type mark struct {
	// Earned is set from a failed check until the growth roll.
	Earned bool `json:"earned,omitempty"`
	Roll   int  `json:"roll,omitempty"`
	Gain   int  `json:"gain,omitempty"`
}

const verbGrow rulekit.Verb[abilityArgs] = "example:grow"

// grow spends a mark: the ability gains 1 if a D20 is higher than it.
func (g game) grow(p person, args abilityArgs) error {
	stat, ok := abilities.Find(args.Ability)
	if !ok || !p.Marks[stat.Key].Earned {
		return messages.Fail("no-mark")
	}
	roll := g.RollDice(p, ruleGrowth, stat.Label, dice.D(1, 20))
	line := domain.Event{
		Rule:   ruleGrowth,
		Head:   msg("grows", p.Title(), stat.Label, roll),
		Retake: verbGrow.Retake(p, args),
	}
	spent := mark{Roll: roll}
	if roll > p.Abilities[stat.Key] {
		gain := abilityEffect.Add(p, stat.Key, stat.Label, 1)
		spent.Gain = gain.To - gain.From
		line.Effects = append(line.Effects, rulekit.InLedger(gain))
	}
	line.Effects = append(line.Effects, markEffect.Put(p, stat.Key, text.Msg{}, spent))
	g.Report(p, line)
	return nil
}

// Growth has a row for each ability that has a mark, spent or not.
func (System) Growth(_ *domain.World, c *domain.Character) domain.GrowthView {
	p := personOf(c)
	view := domain.GrowthView{Empty: msg("no-mark")}
	for _, stat := range abilities {
		m, marked := p.Marks[stat.Key]
		if !marked {
			continue
		}
		view.Rows = append(view.Rows, domain.GrowthRow{
			Key:      stat.Key,
			Label:    stat.Label,
			Why:      msg("marked"),
			Formula:  text.Of("+1"),
			Rule:     ruleGrowth,
			Audience: domain.Everyone,
			HasCheck: true,
			Done:     !m.Earned,
			Roll:     m.Roll,
			Gain:     m.Gain,
			From:     p.Abilities[stat.Key] - m.Gain,
			To:       p.Abilities[stat.Key],
			Grow:     verbGrow.For(p, abilityArgs{Ability: stat.Key}),
		})
	}
	return view
}
