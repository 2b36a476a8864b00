package warhammer

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/rulekit"
)

// FindRewards implements domain.RewardFinder. Experience and money are always for each character.
func (System) FindRewards(*domain.World) func(string) []domain.FoundRoll {
	return func(paragraph string) []domain.FoundRoll {
		p := prose.NewPassage(paragraph)
		prose.Experience(p, xpRewardAction)
		readCoins(p)
		return p.Rolls()
	}
}

func xpRewardAction(points int, _ bool) domain.Action {
	amount := rulekit.AmountArgs{Amount: rulekit.Formula(strconv.Itoa(points))}
	return domain.Action{
		Label:   text.M("journal.rolled", rewardKind{key: keyXP}.label(), points),
		Rule:    ruleAdvancement,
		Command: verbReward.With(rewardArgs{Kind: keyXP, AmountArgs: amount}),
	}
}

const (
	coinsInEnglish  = `\d{1,6} ?(?:gc|(?:gold )?crowns?|(?:silver )?shillings?|(?:brass )?penn(?:y|ies))\b`
	coinsInJapanese = `[金銀銅]貨\d{1,6}枚`
)

var (
	coinsInScenario = prose.Patterns(
		`\b(`+coinsInEnglish+`(?:,? `+coinsInEnglish+`| \d{1,2}/(?:\d{1,2}|-))*)`,
		`((?:`+coinsInJapanese+`)+)`,
	)
	// A price is no reward, and nor is a part of a larger number or of some dice.
	notRewardBefore = prose.Patterns(
		`\b(?:costs?|owes?|charges?|prices?|fee|fine|toll|demands?|asks?|sells?|buys?|bribe)\b[^.]{0,25}$`,
		`(?:代金|料金|値段|借金|罰金|通行料)[^。]{0,8}$`,
		`\d[,.+-]$`,
	)
	notRewardAfter = prose.Patterns(`^ ?(?:a night|to buy|to enter)`, `^(?:で|かかる|が必要|を(?:要求|請求))`)
)

// readCoins finds sums of money, other than those that the party would have to pay.
func readCoins(p *prose.Passage) {
	if !p.Has("gc", "crown", "shilling", "penn", "貨") {
		return
	}
	for _, match := range p.Find(coinsInScenario()) {
		written := strings.NewReplacer(",", "", "枚", " ").Replace(match.Gain())
		amount, err := currency.Parse(written)
		isPrice := p.IsPrecededBy(match.Span, notRewardBefore()) || p.IsFollowedBy(match.Span, notRewardAfter())
		if err != nil || amount == 0 || isPrice {
			continue
		}
		args := rewardArgs{Kind: fieldShillings, AmountArgs: rulekit.AmountArgs{Amount: rulekit.Formula(written)}}
		p.Add(match.Span, prose.Reward(domain.Action{
			Label:   text.M("journal.rolled", rewardKind{key: fieldShillings}.label(), currency.Say(amount)),
			Rule:    ruleMoney,
			Command: verbReward.With(args),
		}))
	}
}
