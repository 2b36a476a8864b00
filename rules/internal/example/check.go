package example

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// abilityCheck asks for a D20, which succeeds if it is no higher than the chance.
func abilityCheck(ask domain.Ask, terms domain.Terms) domain.Check {
	grade := func(modifiers domain.Terms) domain.Bands {
		chance := modifiers.Apply(terms.Total())
		return domain.BandsOf(20, func(roll int) domain.Outcome { return outcome(roll, chance) })
	}
	return domain.Check{Ask: ask, Terms: terms, Grade: grade}
}

func outcome(roll, chance int) domain.Outcome {
	switch {
	case roll == 1:
		return domain.Critical
	case roll == 20 || roll > chance:
		return domain.Failure
	}
	return domain.Success
}

type abilityArgs struct {
	Ability string `from:"item"`
}

const verbCheck rulekit.Verb[abilityArgs] = "example:check"

// check rolls an ability. A player's character learns from a failure.
func (g game) check(p person, args abilityArgs) error {
	stat, ok := abilities.Find(args.Ability)
	if !ok {
		return text.Fail("input.unknown-item", args.Ability)
	}
	ask := p.Ask(ruleCheck, stat.Label)
	result := g.Check(abilityCheck(ask, stat.Terms(p)))

	line := rulekit.CheckEvent(ask, result, verbCheck.Retake(p, args))
	if p.IsPlayer() && !result.Outcome.Succeeded() && !p.Marks[stat.Key].Earned {
		line.Effects = append(line.Effects, markEffect.Put(p, stat.Key, msg("marked"), mark{Earned: true}))
	}
	g.Report(p, line)
	return nil
}

const verbHarm rulekit.Verb[rulekit.AmountArgs] = "example:harm"

// harm takes Stamina for anything but a blow, such as a fall.
func (g game) harm(p person, args rulekit.AmountArgs) error {
	amount, err := args.Roll(g, p.Ask(ruleStamina, msg("damage")))
	if err != nil {
		return err
	}
	g.hurt(p, amount)
	return nil
}

// hurt takes Stamina, in a journal line of its own that can be corrected.
func (g game) hurt(p person, amount int) {
	g.Report(p, domain.Event{
		Rule:    ruleStamina,
		Head:    msg("hurt", p.Title(), amount),
		Effects: []domain.Effect{staminaEffect.Add(p, "", stamina.Label, -amount)},
		Retake:  verbHarm.Retake(p, rulekit.AmountArgs{Previous: amount}),
	})
}

const verbHeal rulekit.Verb[rulekit.AmountArgs] = "example:heal"

func (g game) heal(p person, args rulekit.AmountArgs) error {
	amount, err := args.Roll(g, p.Ask(ruleStamina, stamina.Label))
	if err != nil {
		return err
	}
	g.Log(p, ruleStamina, msg("recovers", p.Title()), staminaEffect.Add(p, "", stamina.Label, amount))
	return nil
}

// rest heals p between sessions.
func (g game) rest(p person) {
	if p.Wounds > 0 {
		g.Log(p, ruleStamina, msg("recovers", p.Title()), staminaEffect.Add(p, "", stamina.Label, p.Wounds))
	}
}

// Notation reads "wits+2", "all wits" or "HP-3" in the dice bar.
func (system System) Notation(w *domain.World, who *domain.Character, words []string) (domain.Command, bool, error) {
	rollByName := func(who *domain.Character, words []string) (domain.Command, bool, error) {
		if amount, ok := strings.CutPrefix(words[0], "HP-"); ok {
			return verbHarm.For(personOf(who), rulekit.AmountArgs{Amount: rulekit.Formula(amount)}), true, nil
		}
		if amount, ok := strings.CutPrefix(words[0], "HP+"); ok {
			return verbHeal.For(personOf(who), rulekit.AmountArgs{Amount: rulekit.Formula(amount)}), true, nil
		}
		return rulekit.RollByName(system.Card(w, who), words)
	}
	return rulekit.ParseForSheet(w, who, words, rollByName)
}
