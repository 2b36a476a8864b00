package runequest

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

var powerGame = &power.Game{ID: messages, RoundsPerMinute: roundsPerMinute, CellLength: 1, HalvesUp: true}

var powers = power.Rules[*game, person]{Game: powerGame, Binding: powerBinding{}}

// powerConditions are those that a power can give.
var powerConditions = []conditionID{bound, knockedOut, prone, silenced, unaware, unseen, dead}

func (r *ruleset) powerVocabulary() power.Vocabulary {
	stats := statOptions(allStats...)
	skills := rulekit.OptionsOf(r.Skills)
	pools := rulekit.LabelledOptions(messages, "value.", keyMP, keyFatigue)
	resisted := slices.Concat(stats, rulekit.LabelledOptions(messages, "value.", keyMP))
	return power.Vocabulary{
		Kinds: []power.Kinds{
			power.Magic, power.Iron, power.Silver, power.Fire, power.Acid, power.Cold, power.Lightning,
			power.Poison, power.Missiles, power.Impaling, power.Slashing, power.Crushing,
		},
		Rolls: slices.Concat([]domain.Option{power.ResistingOption()}, stats, skills),
		Saves: slices.Concat(
			power.SavesOf(power.Potency, resisted...),
			venomSaves(),
			power.SavesOf(power.Bonus, skills...),
		),
		Conditions: append(
			rulekit.LabelledOptions(messages, "condition.", powerConditions...),
			r.afflictionOptions()...),
		Drains: slices.Concat(pools, stats),
		Pools:  pools,
		Length: power.Metres,
	}
}

func (p person) bearer() power.Bearer {
	b := power.Bearer{Actor: p.Actor, State: &p.Powers, Game: powerGame, Catalogue: p.rules.Powers}
	b.Innate = p.chaosPowers()
	for i := range p.Weapons {
		w := &p.Weapons[i]
		b.AddItem(power.Item{Key: w.Key, Name: w.Name, IsWeapon: true}, w.Powers, w.Details.ActivePowers())
	}
	p.Items.Empower(&b)
	p.addWornPowers(&b)
	return b
}

// addWornPowers counts each suit once, however many locations it covers.
func (p person) addWornPowers(b *power.Bearer) {
	for i := range p.Worn {
		piece := &p.Worn[i]
		granted := piece.Details.ActivePowers()
		if granted != "" &&
			!slices.ContainsFunc(b.Items, func(item power.Item) bool { return item.Key == piece.Suit }) {
			b.AddItem(power.Item{Key: piece.Suit, Name: piece.Name}, granted)
		}
	}
}

func (b *blow) bearer() power.Bearer { return b.attacker.bearer().Wielding(b.weapon.Key) }

const crushingKinds = power.Normal + " " + power.Crushing

var kindsOfDamage = map[damageType]power.Kinds{
	"":     power.Normal,
	slash:  power.Normal + " " + power.Slashing,
	thrust: power.Normal + " " + power.Impaling,
	crush:  crushingKinds,
}

// kinds returns those of the blow's damage.
func (b *blow) kinds() power.Kinds {
	kinds := kindsOfDamage[b.damageType()]
	if b.isShotOrThrow() {
		kinds += " " + power.Missiles
	}
	if slices.ContainsFunc(weaponSpellKinds, func(kind spellKind) bool { return b.spellPoints(kind) > 0 }) {
		kinds = kinds.With(power.Magic)
	}
	if b.isFiery() {
		kinds = kinds.With(power.Fire)
	}
	return b.bearer().Kinds(kinds)
}

func (h *hit) attack() power.Attack {
	return power.Attack{Kinds: h.kinds(), OverMinimum: h.overMinimum}
}

// usable returns the power that an intent uses, or nil.
func (i intent) usable(p person) *power.Usable {
	if i.Kind != actionPower {
		return nil
	}
	return p.bearer().Usable(i.Item)
}

// powerRefusal leaves the range of a touch to the approach, as with a blow.
func (f fight) powerRefusal(p person, i intent) *domain.Refusal {
	u := i.usable(p)
	if u == nil {
		return nil
	}
	if u.Use.Range == 0 {
		return powers.CostRefusal(p, *u)
	}
	return cmp.Or(powers.CostRefusal(p, *u), powers.RangeRefusal(f.Encounter, p, *u, f.person(i.Target).Character))
}

// powerOffers declares each of p's powers. One takes a combat action, at the DEX strike rank.
func (f fight) powerOffers(w *domain.World, p person) []domain.Action {
	actions := powers.UseActions(w, p, nil)
	for n := range actions {
		action := &actions[n]
		i := intent{Kind: actionPower, Item: action.Command.Item}
		if len(action.Targets) == 0 {
			i.Target = p.ID
			action.Barred = f.propose(p, i).refusal
		}
		action.Command = declareCommand(p, i)
		for t, target := range action.Targets {
			action.Targets[t] = f.offerTarget(p, f.person(target.Who), i)
		}
	}
	return actions
}

// powerBinding implements power.Binding, power.ConditionLifter and power.Refiner.
type powerBinding struct{}

func (powerBinding) Bearer(p person) power.Bearer { return p.bearer() }

func (powerBinding) Vocabulary(p person) power.Vocabulary { return p.rules.powerVocabulary() }

func (powerBinding) Health(p person) power.Health {
	return power.Health{Lost: p.sumWounds(anyWound), Dead: p.is(dead), Out: p.isOut()}
}

// Save matches a potency against a characteristic or MP on the resistance table.
// Anything else is the target's own skill roll.
func (powerBinding) Save(g *game, p person, save power.SaveRequest[person]) power.Saved {
	if !isStat(save.Roll) && save.Roll != keyMP {
		check := p.skillCheck(p.skill(save.Roll), save.Rule)
		check.Title = save.Title(p.Character, check.Label)
		check.terms = check.terms.With(domain.Term{Amount: save.Number, Label: save.Name, Rule: save.Rule})
		return power.Saved{Outcome: g.rollCheck(p, check).Outcome}
	}

	own := p.statOrMP(save.Roll)
	check := p.resistanceCheck(save.Name, save.Number, own)
	check.Ask = save.AskPotency(p.Character, own)
	check.terms = p.bearer().Lower(check.terms, power.Resisting)
	check.grade = func(roll, chance int) domain.Outcome { return successIf(gradeRoll(roll, chance).Succeeded()) }
	result := g.askCheck(check)
	g.Report(save.By, rulekit.CheckEvent(check.Ask, result, nil))
	return power.SavedFromPotency(result.Outcome)
}

// Harm comes off total hit points alone if it ignores armour, and otherwise hits a location.
func (powerBinding) Harm(g *game, p person, harm power.Harm) {
	dealt := injury{rule: harm.Rule, terms: harm.Terms, attack: harm.Attack}
	if !harm.IgnoresArmour {
		dealt.at, _ = g.rollLocation(p, p, true)
		dealt.terms = dealt.terms.With(term(-p.armourAt(dealt.at).Total(), ruleDamage, "armour"))
	}
	g.injure(g.fight(), p, dealt)
}

func (powerBinding) Heal(_ *game, p person, points int) []domain.Effect {
	return p.healWounds(healing{Points: points, WorstFirst: true})
}

func (powerBinding) Drain(g *game, p person, loss power.Loss) {
	if loss.Of == keyMP || loss.Of == keyFatigue {
		g.Log(p, loss.Rule, p.Title(), p.changePool(loss.Of, -loss.Roll()))
	} else if isStat(loss.Of) {
		g.Log(p, loss.Rule, p.Title(), p.raise(loss.Of, -min(loss.Roll(), p.permanentValue(loss.Of))))
		p.syncDying()
	}
}

func (powerBinding) HasCondition(p person, id string) bool {
	return p.is(conditionID(id)) || p.isProofAgainst(id)
}

func (powerBinding) Afflict(g *game, p person, rule domain.RuleID, id string, _, _ int) {
	if slices.Contains(powerConditions, conditionID(id)) {
		g.Log(p, rule, p.Title(), p.addCondition(condition{ID: conditionID(id)}))
	}
}

// Lift never raises the dead.
func (powerBinding) Lift(p person, id string, _ int) []domain.Effect {
	if conditionID(id) == dead {
		return nil
	}
	return p.removeCondition(conditionID(id), "")
}

func (powerBinding) Pool(p person, id string) int { return p.pool(id) }

func (powerBinding) Pay(p person, id string, amount int) []domain.Effect {
	if id != keyFatigue {
		id = keyMP
	}
	return []domain.Effect{p.changePool(id, -amount)}
}

// TakeAction is not how a power is used in a fight, where it is declared. It only counts the action.
func (powerBinding) TakeAction(g *game, p person, do func()) error {
	g.fight().fighter(p).ActionsUsed++
	do()
	return nil
}

func (powerBinding) SpendCharge(g *game, p person, itemKey string) []domain.Effect {
	return possessions.SpendCharge(g.Step, p.ID, itemKey)
}

func (possessionGame) Powers(c *domain.Campaign) power.Catalogue { return rulesetOf(c).Powers }
