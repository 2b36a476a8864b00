package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// The rules give a round no length, so one is taken as ten seconds.
var powerGame = &power.Game{ID: messages, RoundsPerMinute: 6, CellLength: yardsPerSquare, HalvesUp: true}

var powers = power.Rules[*game, person]{Game: powerGame, Binding: powerBinding{}}

// campaignVocabulary is kept, since it lists every skill twice and each Critical Wound needs it.
var campaignVocabulary = rulekit.CacheByCampaign(func(c *domain.Campaign) power.Vocabulary {
	return campaignCatalogues(c).powerVocabulary()
})

func (c *catalogues) powerVocabulary() power.Vocabulary {
	pools := rulekit.LabelledOptions(messages, "pool.", keyAdvantage, keyFortune, keyResolve)
	isUsualSave := func(s skill) bool { return s.ID == skillEndurance || s.ID == skillCool || s.ID == skillDodge }
	saves := slices.Concat(
		rulekit.OptionsOf(rulekit.Filter(c.Skills, isUsualSave)),
		statOptions(),
		rulekit.OptionsOf(rulekit.Without(c.Skills, isUsualSave)),
	)
	return power.Vocabulary{
		Kinds: []power.Kinds{
			power.Magic, power.Silver, power.Fire, power.Acid, power.Cold,
			power.Lightning, power.Poison, power.Missiles, power.Firearms,
		},
		Rolls:      append(statOptions(), rulekit.OptionsOf(c.Skills)...),
		Saves:      power.SavesOf(power.Bonus, saves...),
		Conditions: conditionOptions(),
		Drains:     append(statOptions(), pools...),
		Pools:      pools,
		Stacks:     true,
		Length:     power.Yards,
	}
}

func (p person) bearer() power.Bearer {
	b := power.Bearer{Actor: p.Actor, State: &p.Powers, Game: powerGame, Catalogue: p.rules.Powers}
	b.Innate = p.traitPowers()
	for i := range p.Weapons {
		w := &p.Weapons[i]
		b.AddItem(power.Item{Key: w.ID, Name: w.Name, IsWeapon: true}, w.Powers, w.Details.ActivePowers())
	}
	for i := range p.Armour {
		if piece := &p.Armour[i]; !piece.Packed {
			b.AddItem(power.Item{Key: piece.ID, Name: piece.Name}, piece.Details.ActivePowers())
		}
	}
	p.Items.Empower(&b)
	return b
}

// withPowers adds the modifiers to a skill's check, and to its characteristic's.
func (p person) withPowers(terms domain.Terms, s skill) domain.Terms {
	if isStat(s.ID) {
		return p.bearer().Raise(terms, s.ID, power.AllChecks)
	}
	return p.bearer().Raise(terms, s.ID, s.Stat, power.AllChecks)
}

// asAttackWith adds the modifiers to attacks.
func (r checkRequest) asAttackWith(w weapon) checkRequest {
	r.terms = r.who.bearer().Wielding(w.ID).Raise(r.terms, power.Attacks)
	return r
}

const (
	missileKinds = power.Normal + " " + power.Missiles
	firearmKinds = missileKinds + " " + power.Firearms
)

func (p person) attackKinds(w weapon) power.Kinds {
	kinds := power.Normal
	if w.has(blackpowder) {
		kinds = firearmKinds
	} else if w.isRanged() {
		kinds = missileKinds
	}
	return p.bearer().Wielding(w.ID).Kinds(kinds)
}

// powerBinding implements power.Binding and power.ConditionLifter.
type powerBinding struct{}

func (powerBinding) Bearer(p person) power.Bearer { return p.bearer() }

func (powerBinding) Vocabulary(p person) power.Vocabulary {
	return campaignVocabulary(p.rules.campaign)
}

func (powerBinding) Health(p person) power.Health {
	return power.Health{
		Lost:   p.Pools[keyWounds],
		Dead:   p.isGone(),
		Out:    p.isOut(),
		Felled: p.hasLostAllWounds(),
	}
}

func (powerBinding) Save(g *game, p person, save power.SaveRequest[person]) power.Saved {
	request := p.newCheck(save.Rule, save.Roll).withDifficulty(save.Number)
	request.title = save.Title(p.Character, request.label)
	question := request.question()
	if !save.CountsLevels {
		question.Degree = nil
	}
	result := g.offerPoints(g.askRoll(request, question), nil)
	g.Report(p, result.event())
	return power.Saved{Outcome: result.Outcome, LevelsShort: max(-result.sl, 0)}
}

// Harm takes off Toughness and the body's armour, unless it ignores armour.
func (powerBinding) Harm(g *game, p person, harm power.Harm) {
	d := damage{rule: harm.Rule, cause: harm.Terms[0].Label, terms: harm.Terms, kinds: harm.Attack.Kinds}
	if !harm.IgnoresArmour {
		d.location = &body
		d.terms = withMinimum(p.afterProtection(d.terms, p.armourPoints(body)), min(d.terms.Total(), 1))
	}
	g.applyDamage(p, d)
}

func (powerBinding) Heal(_ *game, p person, points int) []domain.Effect { return p.heal(points) }

func (powerBinding) Drain(g *game, p person, loss power.Loss) {
	if !isStat(loss.Of) {
		g.logEffects(p, loss.Rule, p.changePool(loss.Of, -loss.Roll()))
		return
	}
	before := p.stat(loss.Of)
	effects := p.changeCount(initialEffect, loss.Of, statLabel(loss.Of), -loss.Roll())
	g.logEffects(p, loss.Rule, inLedger(withNumbers(effects, before, p.stat(loss.Of))))
}

func (powerBinding) HasCondition(p person, id string) bool { return p.has(condition(id)) }

func (powerBinding) Afflict(g *game, p person, rule domain.RuleID, id string, stacks, _ int) {
	switch c := condition(id); {
	case c == dead:
		g.die(p, c.name())
	case c.isInRulebook() || slices.Contains(rowConditions, c):
		g.logEffects(p, rule, p.addCondition(c, stacks))
	}
}

func (powerBinding) Lift(p person, id string, stacks int) []domain.Effect {
	return p.removeCondition(condition(id), stacks)
}

func (powerBinding) Pool(p person, id string) int { return p.Pools[id] }

func (powerBinding) Pay(p person, id string, amount int) []domain.Effect {
	return p.changePool(id, -amount)
}

func (powerBinding) TakeAction(g *game, p person, do func()) error { return g.takeAction(p, nil, do) }

func (powerBinding) SpendCharge(g *game, p person, itemKey string) []domain.Effect {
	if findByID(p.Weapons, itemKey) != nil {
		itemKey = gearWeapon + itemKey
	} else if findByID(p.Armour, itemKey) != nil {
		itemKey = gearArmour + itemKey
	}
	return possessions.SpendCharge(g.Step, p.ID, itemKey)
}

func (possessionGame) Powers(c *domain.Campaign) power.Catalogue { return campaignCatalogues(c).Powers }
