package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const verbCreationRoll rulekit.Verb[creationRollArgs] = "classic:roll"

type creationRollArgs struct {
	Roll creationRoll `from:"item"`
}

// creationRoll is something that is rolled for a new character.
type creationRoll string

const (
	rollOfScores creationRoll = "scores"
	rollOfHP     creationRoll = "hp"
	rollOfGold   creationRoll = "gold"
)

// rollForCreation makes one of the rolls of creation, and writes its journal line.
func (g *game) rollForCreation(p person, args creationRollArgs) error {
	logResults := func(rule domain.RuleID, results ...text.Msg) {
		g.Log(p, rule, text.M("journal.rolled", p.Title(), text.List(results...)))
	}
	switch args.Roll {
	case rollOfScores:
		g.rollScores(p)
		logResults(ruleAbilities, p.scoreMsgs()...)
	case rollOfHP:
		if p.Class == "" {
			return fail("refusal.no-class")
		}
		g.rollHitDice(p, 1)
		logResults(ruleHitPoints, text.Join(" ", msg("value.most-hp"), text.Of(p.maxHP().Total())))
	case rollOfGold:
		g.rollGold(p)
		logResults(ruleGold, msg("note.gp", p.startingGold()))
	default:
		return text.Fail("input.unknown-item", args.Roll)
	}
	return nil
}

func (g *game) rollScores(p person) {
	for _, s := range abilityStats {
		s.Set(p, g.RollDice(p, ruleAbilities, s.Label, dice.D(3, 6)))
	}
}

// scoreMsgs words each ability as "STR 13".
func (p person) scoreMsgs() []text.Msg {
	var scores []text.Msg
	for _, a := range abilities {
		scores = append(scores, p.scoreMsg(a))
	}
	return scores
}

func (p person) scoreMsg(a ability) text.Msg { return text.Join(" ", a.label(), text.Of(p.Scores[a])) }

// rollHitDice rolls p's hit dice from that of a level on.
func (g *game) rollHitDice(p person, firstLevel int) {
	for level := firstLevel; level <= p.hitDiceCount(); level++ {
		face := g.RollDice(p, ruleHitPoints, msg("roll.hit-die", level), dice.D(1, p.class().HitDie))
		p.setHitDie(level, face)
	}
}

// rollGold rolls 3D6 × 10. Whatever has been bought already is paid for out of that.
func (g *game) rollGold(p person) {
	rolled := 10 * g.RollDice(p, ruleGold, msg("roll.gold"), dice.D(3, 6))
	p.Gold = rolled - p.goldSpent()
	p.HasStartingGold = true
}

func (p person) goldSpent() int {
	spent := 0
	for i := range p.Items {
		spent += p.Items[i].price()
	}
	return spent
}

// startingGold returns the gold that a draft had before shopping.
func (p person) startingGold() int { return p.Gold + p.goldSpent() }

const (
	// tradeCost is the points of another ability that buy one of a prime requisite.
	tradeCost = 2
	// lowestTradedScore is as far as a score may be lowered.
	lowestTradedScore = 9
)

// lowerableAbilities are those that points can be taken from.
var lowerableAbilities = []ability{strength, intelligence, wisdom}

const verbTradePoints rulekit.Verb[tradeArgs] = "classic:trade"

type tradeArgs struct {
	From ability `from:"item"`
	To   ability `from:"value"`
}

func (args tradeArgs) label() text.Msg {
	return msg("action.trade", string(args.From), string(args.To))
}

// cannotTrade says why the rules forbid a trade of points, or is nil.
func (p person) cannotTrade(args tradeArgs) *domain.Refusal {
	primes := p.class().Primes
	mayLower := slices.Contains(lowerableAbilities, args.From) && !slices.Contains(primes, args.From)
	mayRaise := slices.Contains(primes, args.To)
	switch {
	case !mayLower || !mayRaise:
		return refuse(ruleAbilities, "refusal.trade")
	case p.Scores[args.From]-tradeCost < lowestTradedScore:
		return refuse(ruleAbilities, "refusal.trade-low", string(args.From), lowestTradedScore)
	default:
		return nil
	}
}

// tradePoints takes two points from one ability for one point in another.
func (g *game) tradePoints(p person, args tradeArgs) error {
	canRise := p.Scores[args.To] != 0 && p.Scores[args.To] < highestScore
	canFall := p.Scores[args.From]-tradeCost >= lowestScore
	if !canRise || !canFall {
		return fail("error.score-range", lowestScore, highestScore)
	}
	if err := g.Allow(p.cannotTrade(args)); err != nil {
		return err
	}
	p.Scores[args.From] -= tradeCost
	p.Scores[args.To]++
	g.Edited(p, args.label())
	return nil
}

const verbBuyUsualKit rulekit.Verb[rulekit.None] = "classic:outfit"

// buyUsualKit buys what p lacks of the class's usual kit, as far as the gold goes.
func (g *game) buyUsualKit(p person, _ rulekit.None) error {
	for _, line := range p.class().UsualKit {
		alternatives := strings.Fields(line)
		if !slices.ContainsFunc(alternatives, p.hasSupply) {
			p.buyFirstAffordable(alternatives)
		}
	}
	g.Edited(p, msg("block.gear"))
	return nil
}

// goldKeptBack is for the small things, which are bought after weapons and armour.
const goldKeptBack = 15

// buyFirstAffordable buys the first of some alternatives that leaves goldKeptBack,
// or else the last if p can pay for it at all. It buys no ammunition that p cannot shoot.
func (p person) buyFirstAffordable(ids []string) {
	catalogue := p.book.allEquipment()
	for i, id := range ids {
		e, ok := catalogue.Find(id)
		if !ok || (e.mayBeAmmo() && !p.hasWeaponFor(id)) {
			continue
		}
		budget := p.Gold
		if i < len(ids)-1 {
			budget -= goldKeptBack
		}
		if e.Cost <= budget {
			p.Gold -= e.Cost
			p.gainItem(e)
			return
		}
	}
}

func (p person) hasWeaponFor(ammo string) bool {
	return slices.ContainsFunc(p.Items, func(i item) bool { return i.Ammo == ammo })
}
