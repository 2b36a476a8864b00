package runequest

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The saves of a power whose potency is no fixed number. Campaigns store these ids.
const (
	// saveVenomCON takes the CON of the power's bearer.
	saveVenomCON = "venom-con"
	// saveVenomRolled rolls the power's damage dice for each dose.
	saveVenomRolled = "venom-rolled"
)

func venomSaves() []power.SaveOption {
	return power.SavesOf(power.Bonus, rulekit.LabelledOptions(messages, "poison.", saveVenomCON, saveVenomRolled)...)
}

// antidote is a condition whose Count comes off the potency of poisons.
const antidote conditionID = "antidote"

const antidoteMinutes = 30

// doseOf returns what a poison of some potency does.
func doseOf(potency int) power.Effects {
	return power.Effects{
		Kinds:  power.Poison,
		Save:   power.Save{Roll: string(statCON), Number: potency},
		Damage: power.Damage{Dice: dice.Flat(potency), HalfIfSaved: true, IgnoresArmour: true},
	}
}

// Refine works out a poison's potency, and takes any antidote off it.
func (powerBinding) Refine(g *game, p person, cause power.Cause[person], e power.Effects) power.Effects {
	potency := e.Save.Number
	dealsPotency := true
	switch {
	case e.Save.Roll == saveVenomRolled:
		potency = rulekit.Roll(g, cause.Ask(p.Character, msg("field.potency")), e.Damage.Dice)
	case e.Save.Roll == saveVenomCON && cause.By.Character != nil:
		potency = cause.By.stat(statCON)
	case e.Save.Roll == saveVenomCON:
		potency = 0
	case e.Save.Roll == string(statCON) && power.List(e.Kinds).Has(string(power.Poison)):
		dealsPotency = e.Damage.Dice.Count() == 0 && e.Damage.Dice.Max() == potency
	default:
		return e
	}

	if taken := p.condition(antidote); taken != nil {
		terms := domain.Terms{term(potency, rulePoison, "potency"), term(-taken.Count, rulePoison, "antidote")}
		head := msg("poison.lessened", p.Title(), potency, max(terms.Total(), 0))
		g.Report(p, domain.Event{Rule: rulePoison, Head: head, Terms: terms})
		potency = terms.Total()
	}
	if potency <= 0 || !p.hasStat(statCON) {
		return power.Effects{}
	}
	dose := doseOf(potency)
	isVenom := e.Save.Roll != dose.Save.Roll
	e.Save = dose.Save
	if isVenom {
		e.Damage = dose.Damage
	} else if dealsPotency {
		e.Damage.Dice = dose.Damage.Dice
	}
	return e
}

type poisonArgs struct {
	Potency int `from:"value" ask:"potency" range:"1..9999" required:"true"`
}

const verbPoison rulekit.Verb[poisonArgs] = "runequest:poison"

// poisonByHand has a dose take effect now.
func (g *game) poisonByHand(p person, args poisonArgs) error {
	cause := power.Cause[person]{Rule: rulePoison, Name: msg("poison.name"), Key: "poison", By: p}
	powers.Apply(g, p, cause, doseOf(args.Potency))
	return nil
}

type antidoteArgs struct {
	Potency int `from:"value" ask:"potency" range:"1..9999" required:"true"`
	// Related is set if it is for a related poison, and so counts half.
	Related bool `input:"related" ask:"related"`
}

const verbAntidote rulekit.Verb[antidoteArgs] = "runequest:antidote"

func (g *game) takeAntidote(p person, args antidoteArgs) error {
	taken := condition{ID: antidote, Count: args.Potency, Minutes: antidoteMinutes}
	if args.Related {
		taken.Count = rulekit.DivUp(args.Potency, 2)
	}
	g.Report(p, domain.Event{
		Rule:    rulePoison,
		Head:    p.Title(),
		Detail:  domain.Duration(antidoteMinutes),
		Effects: []domain.Effect{p.addCondition(taken)},
	})
	return nil
}

func (g *game) wearOffAntidote(p person, minutes int) {
	taken := p.condition(antidote)
	switch {
	case taken == nil:
	case taken.Minutes > minutes:
		taken.Minutes -= minutes
	default:
		g.logEnded(p, p.endConditions(antidote))
	}
}
