package cthulhu

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// treatment is a way of healing a wound.
type treatment struct {
	deed
	// second is a further skill that the same roll must meet.
	second string
	heals  dice.Expr
	// A fumble of a delicate treatment hurts, and a first-aid kit helps it.
	delicate bool
}

// item names the treatment in a command.
func (t treatment) item() string {
	if t.second != "" {
		return t.skill + "+" + t.second
	}
	return t.skill
}

func (p person) treatmentLabel(t treatment) text.Msg {
	if t.second != "" {
		return msg("combined", p.knownSkill(t.skill).label(), p.knownSkill(t.second).label())
	}
	return p.knownSkill(t.skill).label()
}

// correcting is the Value of a treatment that corrects an old line.
const correcting = "again"

// retakeCare repeats a treatment without spending another turn.
func retakeCare(c domain.Command) *domain.Command {
	return &domain.Command{Verb: c.Verb, Who: c.Who, Target: c.Target, Item: c.Item, Value: correcting}
}

// attend begins a treatment, which in a fight must be paid for.
func (g *game) attend(carer, patient person, d deed, c domain.Command) error {
	g.Play()
	if !g.fighting(carer) || c.Value == correcting {
		return nil
	}
	f := g.combat()
	if err := g.Allow(f.touchBar(carer, patient)); err != nil {
		return err
	}
	return g.act(f, carer, d)
}

func (p person) treatBar() *domain.Refusal {
	switch {
	case p.is(dead):
		return refuse(ruleHealing, "beyond-help", p.Title())
	case len(p.Wounds) == 0 && !p.is(unconscious):
		return refuse(ruleHealing, "no-wound", p.Title())
	}
	return nil
}

// treat uses the treatment in Item on the target's worst untreated wound.
func (g *game) treat(p person, c domain.Command) error {
	patient, err := g.target(c)
	if err != nil {
		return err
	}
	t := rulekit.Find(g.style().treatments(p, patient), func(t *treatment) bool { return t.item() == c.Item })
	if t == nil {
		return text.Fail("input.unknown-item", c.Item)
	}
	if err := g.Allow(patient.treatBar()); err != nil {
		return err
	}
	if err := g.attend(p, patient, t.deed, c); err != nil {
		return err
	}
	outcome, heals := g.rollCare(p, patient, *t, c)
	defer g.Consequences()()
	if g.fighting(p) && c.Value != correcting {
		g.combat().state(p).Retry = outcome == domain.Failure && t.rule == ruleFirstAid
	}
	switch {
	case outcome == domain.Fumble && t.delicate:
		g.hurt(
			patient,
			ruleCareFumble,
			domain.Terms{term(g.roll(p, ruleCareFumble, msg("damage"), dice.D(1, 3)), ruleCareFumble, "damage")},
			false,
		)
	case outcome.Succeeded():
		var d detail
		if len(patient.Wounds) > 0 {
			d.Treated = slices.Max(patient.Wounds)
			patient.Wounds = without(patient.Wounds, func(size int) bool { return size == d.Treated })
		}
		g.heal(patient, t.rule, g.roll(p, t.rule, msg("healing"), heals), d)
	}
	return nil
}

// kitBonus is what a first-aid kit can add to the chance.
const kitBonus = 20

// rollCare rolls a treatment, and gives what its success heals.
func (g *game) rollCare(p, patient person, t treatment, c domain.Command) (domain.Outcome, dice.Expr) {
	s := p.knownSkill(t.skill)
	other := skill{}
	// Both skills succeed just when the lower does.
	if t.second != "" {
		other = p.knownSkill(t.second)
		if p.skillTerms(other).Total() < p.skillTerms(s).Total() {
			s, other = other, s
		}
	}
	roll := g.deedTrial(p, s, t.rule).asThen(c)
	roll.Title, roll.retake = msg("uses-on", p.Title(), p.treatmentLabel(t), patient.Title()), retakeCare(c)
	if t.delicate && p.Kit && c.Value != correcting {
		choice := domain.Choice{
			Ask:     ask(p, ruleFirstAidKit, msg("field.kit")),
			Options: rulekit.LabelledOptions(say, "kit.", "chance", "healing", "unused"),
		}
		if roll.terms.Total() > 100-kitBonus {
			choice.Default = "healing"
		}
		use := g.Choose(choice)
		switch use {
		case "chance":
			roll.terms = roll.terms.With(term(kitBonus, ruleFirstAidKit, "kit"))
		case "healing":
			t.heals = t.heals.Plus(dice.Flat(1))
		}
		if use != "unused" && g.fighting(p) {
			g.combat().state(p).KitInHand = true
		}
	}
	result := g.check(roll)
	effects := g.used(p, s, result, false)
	if t.second != "" && result.Roll > 0 {
		second := domain.Checked{
			Roll:    result.Roll,
			Outcome: g.book.degrees.outcome(result.Roll, p.skillTerms(other).Total()),
		}
		effects = append(effects, g.used(p, other, second, false)...)
	}
	g.record(p, roll, result, effects...)
	return result.Outcome, t.heals
}

// careOffer is a treatment on offer, and what it costs in a fight.
type careOffer struct {
	domain.Action
	deed deed
}

// careOffers are p's treatments and Psychoanalysis, for those of the patients
// who are hurt or raving. A treatment that costs more for some is offered twice.
func (p person) careOffers(patients []person, rules careRules) []careOffer {
	if p.Beast {
		return nil
	}
	var offers []careOffer
	offer := func(label text.Msg, d deed, chance func() int, c domain.Command, target domain.Target) {
		at := slices.IndexFunc(offers, func(o careOffer) bool { return o.deed == d })
		if at < 0 {
			at, offers = len(
				offers,
			), append(
				offers,
				careOffer{domain.Action{Label: label, Detail: msg("percent", chance()), Rule: d.rule, Command: c}, d},
			)
		}
		offers[at].Targets = append(offers[at].Targets, target)
	}
	// A chance is worked out once an offer, since a long campaign has many patients.
	chance := func(first, second string) func() int {
		return func() int {
			return min(
				p.skillTerms(p.knownSkill(first)).Total(),
				p.skillTerms(p.knownSkill(cmp.Or(second, first))).Total(),
			)
		}
	}
	var usual []treatment
	var labels []text.Msg
	for _, other := range patients {
		if other.Damage == 0 || other.is(dead) {
			continue
		}
		hp := figure(msg("value.HP"), text.Join(" / ", text.Of(other.hp()), text.Of(other.maximum(keyHP))))
		if usual == nil {
			usual = rules.treatments(p, person{})
			for _, t := range usual {
				labels = append(labels, p.treatmentLabel(t))
			}
		}
		for i, t := range rules.treatments(p, other) {
			label := labels[i]
			if t.deed != usual[i].deed {
				label = msg("on-self", label)
			}
			target := domain.Target{Who: other.ID, Detail: hp, Barred: other.treatBar()}
			offer(label, t.deed, chance(t.skill, t.second), p.command(verbTreat, t.item()), target)
		}
	}
	for _, other := range patients {
		if other.raving() && other.ID != p.ID {
			label := p.knownSkill(skillPsychoanalysis).label()
			offer(
				label,
				rules.calming(),
				chance(skillPsychoanalysis, ""),
				p.command(verbCalm, skillPsychoanalysis),
				domain.Target{Who: other.ID},
			)
		}
	}
	return offers
}
