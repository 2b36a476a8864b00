package classic

import (
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

var powerGame = &power.Game{ID: messages, RoundsPerMinute: roundsPerMinute, CellLength: feetPerSquare}

var powers = power.Rules[*game, person]{Game: powerGame, Binding: powerBinding{}}

// Powers store these ids.
const (
	// allSavesKey is the key of a modifier to every saving throw.
	allSavesKey = "all-saves"
	// deathID is the condition that takes all hit points.
	deathID = "dead"
	// blindnessPower has the penalties of one who is blinded.
	blindnessPower = "blindness"
	// invisibilityPower makes one who is invisible hard to hit.
	invisibilityPower = "unseen"
)

func (b *rulebook) powerVocabulary() power.Vocabulary {
	var saves, thiefAbilities []domain.Option
	for _, s := range allSaves {
		saves = append(saves, domain.Option{ID: s.key(), Label: s.label(), Names: s.names()})
	}
	for _, a := range allThiefAbilities {
		thiefAbilities = append(thiefAbilities, domain.Option{ID: a.key(), Label: a.label(), Names: a.names()})
	}
	abilities := rulekit.OptionsOf(abilityStats)
	everySave := []domain.Option{{ID: allSavesKey, Label: msg("block.saves")}}
	death := domain.Option{ID: deathID, Label: msg("condition.dead")}
	return power.Vocabulary{
		Kinds: []power.Kinds{
			power.Magic, power.Silver, power.Fire, power.Acid, power.Cold,
			power.Lightning, power.Poison, power.Missiles,
		},
		Rolls:          slices.Concat(everySave, saves, abilities, thiefAbilities, rulekit.OptionsOf(b.Skills)),
		Saves:          power.SavesOf(power.Bonus, saves...),
		Conditions:     append(conditionChoice("").Options(), death),
		Drains:         append([]domain.Option{{ID: keyLevel, Label: msg("value.level")}}, abilities...),
		HasTurns:       true,
		HasArmourClass: true,
		Length:         power.Feet,
	}
}

func (p person) bearer() power.Bearer {
	b := power.Bearer{Actor: p.Actor, State: &p.Powers, Game: powerGame, Catalogue: p.book.Powers}
	if p.isMonster() && p.Monster.Special != specialNone {
		b.Innate = power.List(p.Monster.Special)
	}
	for n := range p.Items {
		i := &p.Items[n]
		if i.Count > 0 && !i.Dropped && (i.Worn || !i.isWearable()) {
			b.AddItem(
				power.Item{Key: i.Key, Name: i.Name, IsWeapon: i.Kind == kindWeapon || i.mayBeAmmo()},
				i.Powers,
				i.Details.ActivePowers(),
			)
		}
	}
	p.OtherItems.Empower(&b)
	for _, c := range p.Conditions {
		b.AddItem(power.Item{Key: string(c.ID), Name: c.Name}, c.Powers)
		switch c.ID {
		case blinded:
			b.Innate = b.Innate.With(blindnessPower)
		case invisible:
			b.Innate = b.Innate.With(invisibilityPower)
		default:
		}
	}
	return b
}

// itemKey is empty for a monster's own attacks, and for fists.
func (w weapon) itemKey() string {
	if w.item == nil {
		return ""
	}
	return w.item.Key
}

func (p person) bearerWith(w weapon) power.Bearer { return p.bearer().Wielding(w.itemKey()) }

const missileKinds = power.Normal + " " + power.Missiles

// attackKinds returns those of p's attack with a weapon, and with what that shoots.
func (p person) attackKinds(w weapon) power.Kinds {
	kinds := power.Normal
	if w.missile {
		kinds = missileKinds
	}
	if w.magicBonus() > 0 {
		kinds = kinds.With(power.Magic)
	}
	if w.item == nil {
		return p.bearer().Kinds(kinds)
	}

	// A silver dagger that was bought before weapons had powers is silver all the same.
	if listed := rulekit.Find(p.book.Weapons, func(e *equipment) bool { return e.ID == w.item.ID }); listed != nil {
		kinds = power.KindsWith(p.book.Powers, listed.Powers, kinds)
	}
	if ammo := p.supply(w.item.Ammo); w.missile && w.item.usesAmmo() && ammo != nil {
		kinds = p.bearer().Wielding(ammo.Key).Kinds(kinds)
	}
	return p.bearerWith(w).Kinds(kinds)
}

// powerBinding implements power.Binding.
type powerBinding struct{}

func (powerBinding) Bearer(p person) power.Bearer { return p.bearer() }

func (powerBinding) Vocabulary(p person) power.Vocabulary { return p.book.powerVocabulary() }

func (powerBinding) Health(p person) power.Health {
	return power.Health{Lost: p.Damage, Dead: p.isDead(), Out: !p.canAct()}
}

func (powerBinding) Save(g *game, p person, request power.SaveRequest[person]) power.Saved {
	if p.ignoresPower(request.Cause) {
		g.Log(p, request.Rule, msg("event.unaffected", p.Title()))
		return power.Saved{Outcome: domain.Success}
	}
	s := saveSpell
	if at := slices.IndexFunc(allSaves, func(s save) bool { return s.key() == request.Roll }); at >= 0 {
		s = allSaves[at]
	}
	needed := p.saveTerms(s).With(domain.Term{Amount: -request.Number, Label: request.Name, Rule: request.Rule})
	check := p.saveCheck(s, needed)
	check.Note = request.Name
	if isPoison(request.Key) {
		check.Rule = rulePoison
	}
	saved := g.rollCheck(p, check, nil)
	if g.dealsPoisonDamage(request.Cause) {
		g.applyPoisonDamage(p, request.By, saved)
		return power.Saved{Outcome: domain.Success}
	}
	return power.Saved{Outcome: successIf(saved)}
}

func (powerBinding) Harm(g *game, p person, harm power.Harm) {
	g.woundAndLog(p, harm.Rule, harm.Terms.Total(), harm.Attack)
}

func (powerBinding) Heal(_ *game, p person, points int) []domain.Effect {
	return []domain.Effect{p.changeHP(points)}
}

func (powerBinding) Drain(g *game, p person, loss power.Loss) {
	if loss.Of == keyLevel {
		if levels := loss.Roll(); levels > 0 {
			g.drainLevels(p, ruleEnergyDrain, levels)
		}
		return
	}
	// A score of 0 would mean one that was never given.
	if score := p.Scores[ability(loss.Of)]; score > 0 {
		g.Log(p, loss.Rule, p.Title(), p.changeScore(ability(loss.Of), -min(loss.Roll(), score-1)))
	}
}

func (powerBinding) HasCondition(p person, id string) bool { return p.hasCondition(conditionID(id)) }

func (powerBinding) Afflict(g *game, p person, rule domain.RuleID, id string, _, rounds int) {
	if id == deathID {
		g.slay(p, rule)
	} else if slices.Contains(disablingConditions, conditionID(id)) || slices.Contains(ailments, conditionID(id)) {
		g.afflict(p, rule, condition{ID: conditionID(id), Rounds: rounds})
	}
}

// Pool and Pay have nothing to do, since powers are limited only by their uses a day.
func (powerBinding) Pool(person, string) int { return 0 }

func (powerBinding) Pay(person, string, int) []domain.Effect { return nil }

func (powerBinding) TakeAction(g *game, p person, do func()) error {
	f := g.fightOf(p)
	if f == nil {
		return errNotFighting
	}
	if err := g.Allow(f.cannotAttack(p)); err != nil {
		return err
	}
	g.useUpTurn(p)
	do()
	return nil
}

func (powerBinding) SpendCharge(g *game, p person, itemKey string) []domain.Effect {
	return possessions.SpendCharge(g.Step, p.ID, itemKey)
}

func (possessionGame) Powers(c *domain.Campaign) power.Catalogue { return campaignCatalogues(c).Powers }
