package classic

import (
	"cmp"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

const verbDivideLoot rulekit.Verb[divideLootArgs] = "classic:divide"

type divideLootArgs struct {
	Among []domain.ID `from:"who"`
	// AsSavings is set if the shares stay at home, and do not go in the purses.
	AsSavings bool `input:"as-savings" ask:"as-savings"`
}

// divideLoot brings home all that the party carries, which earns its experience. What has a
// value is turned into gold and shared, and anything else goes to one owner.
func (g *game) divideLoot(args divideLootArgs) error {
	if len(args.Among) == 0 {
		return errNobody
	}
	carried := g.party().carriedLoot()
	sold := rulekit.Filter(carried, func(l loot) bool { return l.worth() > 0 })
	worth := worthOf(sold)
	g.Play()
	earned, earnedEffect := g.earnTreasureXP(sold)
	g.Report(nobody, domain.Event{
		Rule:    ruleLoot,
		Head:    msg("event.home", earned),
		Detail:  labelsOf(carried),
		Effects: []domain.Effect{g.replaceLoot(sold, nil), earnedEffect},
	})
	defer g.Consequences()()
	if worth > 0 {
		if err := g.shareGold(worth, args); err != nil {
			return err
		}
	}
	for _, l := range carried {
		if l.worth() == 0 {
			if err := g.giveToOwner(l, args.Among); err != nil {
				return err
			}
		}
	}
	return g.endAdventure(rulekit.None{})
}

// earnTreasureXP adds to the unshared experience that of some loot, and of the treasure that was
// waiting in purses and packs. It returns how much that is.
func (g *game) earnTreasureXP(sold []loot) (int, domain.Effect) {
	change := listChange[xpSource]{Removed: rulekit.Filter(g.party().UnsharedXP, xpSource.isAway)}
	earned := int(worthOf(rulekit.Filter(sold, func(l loot) bool { return l.Unearned }))/goldPiece) + g.party().awayXP()
	if earned > 0 {
		change.Added = []xpSource{
			{Key: string(g.NewID()), Name: msg("field.xp-treasure"), XP: earned, IsTreasure: true},
		}
	}
	return earned, g.wholeParty().changeUnsharedXP(change)
}

// shareGold divides the price of the loot by the shares that were agreed.
func (g *game) shareGold(worth money.Amount, args divideLootArgs) error {
	var people []person
	allHalfShares := 0
	for _, id := range args.Among {
		if p := g.Person(id); p.treasureHalfShares() > 0 {
			people = append(people, p)
			allHalfShares += p.treasureHalfShares()
		}
	}
	if len(people) == 0 {
		return errNobody
	}
	left := worth
	for _, p := range people {
		share := int(worth/goldPiece) * p.treasureHalfShares() / allHalfShares
		left -= inGold(share)
		var effect domain.Effect
		if args.AsSavings {
			effect = p.changeSavings(share)
		} else {
			effect = purse.Receive(p, inGold(share))
		}
		g.Log(p, ruleLoot, msg("event.share", p.Title()), effect)
	}
	if left > 0 {
		g.Log(
			people[0],
			ruleLoot,
			msg("event.odd-coins", people[0].Title(), currency.Say(left)),
			purse.Receive(people[0], left),
		)
	}
	return nil
}

// giveToOwner asks who keeps a piece of loot, and adds it to their possessions.
func (g *game) giveToOwner(l loot, among []domain.ID) error {
	choice := domain.Choice{Ask: nobody.Ask(ruleLoot, msg("ask.owner", l.label()))}
	choice.Subject = l.Key
	for _, id := range among {
		choice.Options = append(choice.Options, domain.Option{ID: string(id), Label: g.Peek(id).Title()})
		if slices.Contains(l.Bearers, id) {
			choice.Default = cmp.Or(choice.Default, string(id))
		}
	}
	return g.giveLoot(giveLootArgs{Key: l.Key, To: domain.ID(g.Choose(choice))})
}

// savingsEffect has no limits, since a share that has been spent can be voided.
var savingsEffect = counter{
	ID:  "savings",
	Get: func(p person, _ string) int { return p.Savings },
	Set: func(p person, _ string, gold int) { p.Savings = gold },
}

func (p person) changeSavings(amount int) domain.Effect {
	return rulekit.InLedger(sayIfUnchanged(savingsEffect.Add(p, "savings", msg("value.savings"), amount)))
}

const verbMoveSavings rulekit.Verb[moveSavingsArgs] = "classic:savings"

type moveSavingsArgs struct {
	Gold int `from:"value" ask:"savings-gold" range:"1..99999999" required:"true"`
	// Withdraws is set if the gold goes from home to the purse.
	Withdraws bool `input:"withdraws"`
}

func (g *game) moveSavings(p person, args moveSavingsArgs) error {
	if args.Withdraws {
		if args.Gold > p.Savings {
			return text.Fail(
				"money.too-little",
				p.Title(),
				currency.Say(inGold(p.Savings)),
				currency.Say(inGold(args.Gold)),
			)
		}
		g.Log(p, ruleLoot, p.Title(), p.changeSavings(-args.Gold), purse.Receive(p, inGold(args.Gold)))
		return nil
	}
	if err := g.Allow(p.cannotPay(args.Gold)); err != nil {
		return err
	}
	g.Log(p, ruleLoot, p.Title(), purse.Pay(p, inGold(args.Gold)), p.changeSavings(args.Gold))
	return nil
}

// addSavings adds p's savings to the sheet's block about money. With none, it is only a rare action.
func (p person) addSavings(block *domain.Block) {
	deposit := verbMoveSavings.Action(p, msg("action.deposit"), ruleLoot, moveSavingsArgs{})
	if p.Savings == 0 {
		block.Actions = append(block.Actions, rulekit.Rare(deposit)...)
		return
	}
	withdraw := verbMoveSavings.Action(p, msg("action.withdraw"), ruleLoot, moveSavingsArgs{Withdraws: true})
	block.Tiles = append(block.Tiles, fixedValue("savings", ruleLoot, p.Savings))
	block.Actions = append(block.Actions, withdraw, deposit)
}
