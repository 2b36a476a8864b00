package classic

import (
	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbHeal rulekit.Verb[rulekit.AmountArgs] = "classic:heal"

func (g *game) heal(p person, args rulekit.AmountArgs) error {
	amount, err := args.Roll(g, p.Ask(ruleDamage, msg("roll.healing")))
	if err != nil {
		return err
	}
	g.Report(p, domain.Event{
		Rule:    ruleDamage,
		Head:    msg("event.healed", p.Title()),
		Effects: []domain.Effect{p.changeHP(amount)},
		Retake:  verbHeal.Retake(p, rulekit.AmountArgs{Previous: amount}),
	})
	return nil
}

const verbRest rulekit.Verb[restArgs] = "classic:rest"

type restArgs struct {
	Length restLength `from:"item"`
}

type restLength string

const (
	restNight restLength = "night"
	restDay   restLength = "day"
)

// rest brings back spells. A whole day's rest also heals 1D4.
func (g *game) rest(p person, args restArgs) error {
	if p.isDead() {
		return nil
	}
	var effects []domain.Effect
	if args.Length == restDay && p.Damage > 0 {
		healed := g.RollDice(p, ruleRest, msg("roll.healing"), dice.D(1, 4))
		effects = append(effects, p.changeHP(healed))
	}
	if args.Length == restDay {
		effects = append(effects, p.recoverFromMarch()...)
	}
	effects = append(effects, p.regainSpells()...)
	effects = append(effects, p.removeConditions(passingConditions...)...)
	g.Log(p, ruleRest, msg("event.rests", p.Title()), effects...)
	powers.Rest(g, p)
	return nil
}

// Convalesce heals 1D4 for each day of rest, and brings back spells. There is no
// roll if even ones would heal everything.
func (System) Convalesce(s *domain.Step, who domain.ID, days int) {
	g := newGame(s)
	p := g.Person(who)
	if p.isDead() {
		return
	}
	if p.Damage > 0 {
		healed := p.Damage
		if days < p.Damage {
			healed = g.RollDice(p, ruleRest, msg("roll.healing"), dice.D(days, 4))
		}
		g.Log(p, ruleRest, p.Title(), p.changeHP(healed))
	}
	g.Log(p, ruleRest, msg("event.rests", p.Title()), append(p.regainSpells(), p.recoverFromMarch()...)...)
}

const verbTreat rulekit.Verb[treatArgs] = "classic:treat"

type treatArgs struct {
	Kit     string    `from:"item"`
	Patient domain.ID `from:"target"`
}

// treat spends a use of a healing kit, and heals 1D3 if a Healing check succeeds.
func (g *game) treat(p person, args treatArgs) error {
	kit := p.item(args.Kit)
	patient, err := g.Target(args.Patient)
	if err != nil || kit == nil {
		return rulekit.ErrNoTarget
	}
	if err := g.Allow(firstRefusal(patient.cannotBeTreated(kit), g.cannotSpendTurn(p))); err != nil {
		return err
	}
	if !g.Correcting() {
		g.useUpTurn(p)
	}

	g.CountAsPlay(p)
	healing, _ := g.book.Skills.Find(skillHealing) // it cannot be removed from the catalogue
	result := g.Check(p.skillCheck(healing))
	effects := []domain.Effect{p.changeUses(kit, -1)}
	if result.Outcome.Succeeded() {
		healed := g.RollDice(p, ruleHealingKit, msg("roll.healing"), dice.D(1, 3))
		effects = append(effects, patient.changeHP(healed))
	}
	if patient.Damage > 0 {
		effects = append(effects, patient.markTreated())
	}

	g.Report(p, domain.Event{
		Rule:    ruleHealingKit,
		Head:    msg("event.treats", p.Title(), patient.Title(), resultMsg(result)),
		Terms:   result.Terms,
		Rolled:  result.Result(),
		Effects: effects,
		Retake:  verbTreat.Retake(p, args),
	})
	return nil
}

// offerHealing lets a successful Healing check heal 1D3, once for each set of wounds.
func (g *game) offerHealing(healer person) {
	untreatedWounds := func(p person) text.Msg {
		needsIt := p.Damage > 0 && !p.isDead() && !p.Treated
		return rulekit.MsgIf(needsIt, msg("note.hp-of", p.hp(), p.maxHP().Total()))
	}
	offer := rulekit.Offer[person]{Rule: ruleHealingKit, Label: msg("ask.patient"), Describe: untreatedWounds}
	patient, ok := g.OfferEffect(healer, offer)
	if !ok {
		return
	}
	healed := g.RollDice(healer, ruleHealingKit, msg("roll.healing"), dice.D(1, 3))
	effects := []domain.Effect{patient.changeHP(healed)}
	if patient.Damage > 0 {
		effects = append(effects, patient.markTreated())
	}
	g.Log(patient, ruleHealingKit, msg("event.healed", patient.Title()), effects...)
}

// cannotBeTreated says why a healing kit cannot be used on p, or is nil.
func (p person) cannotBeTreated(kit *item) *domain.Refusal {
	switch {
	case kit.UsesLeft == 0:
		return refuse(ruleHealingKit, "refusal.none-left", kit.Name)
	case p.isDead():
		return refuse(ruleDamage, "refusal.dead", p.Title())
	case p.Damage == 0:
		return refuse(ruleHealingKit, "refusal.unhurt", p.Title())
	case p.Treated:
		return refuse(ruleHealingKit, "refusal.treated", p.Title())
	default:
		return nil
	}
}
