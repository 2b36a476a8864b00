package data_test

import (
	"slices"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/scenario"
	"takuban/domain/text"
	"takuban/rules"
)

// rewardPassages have their rewards in ⟦brackets⟧.
var rewardPassages = map[domain.SystemID][]string{
	"cthulhu": {
		"生還で⟦正気度報酬 1D6⟧、救出で⟦ＳＡＮ回復：１ｄ１０⟧",
		"⟦正気度回復: 2D6⟧",
		"正気度回復: なし",
		"⟦1D3+1点の正気度を回復⟧する。⟦SAN値を1D4獲得⟧。⟦SAN+1D8⟧",
		"SANチェック 1/1D6。正気度を1D3失う。HPを1D3回復する。",
		"〈⟦クトゥルフ神話〉+3%⟧",
		"⟦オカルトに成長チェック⟧。⟦図書館+1D10成長⟧。",
		"〈目星〉+20で成長した木が見つかる。",
		"Each investigator ⟦regains 1D6 SAN⟧, and ⟦gains 2% Cthulhu Mythos⟧.",
		"⟦Sanity reward: 1D10⟧. They lose 1D4 SAN, and gain 10 sandbags.",
		"Readers ⟦gain 1D6 points in Occult⟧.",
	},
	"runequest": {
		"They get an ⟦experience check in Orate⟧, and a ⟦POW gain roll⟧.",
		"⟦雄弁に経験チェック⟧。",
		"An Orate roll gains their trust, in her experience.",
	},
	"warhammer": {
		"He is worth ⟦50 XP⟧ each.",
		"各自に⟦経験点50点⟧。",
		"The talent costs 100 XP.",
		"経験点100点を消費する。",
		"The chest holds ⟦3 GC 12/6⟧, and she offers ⟦10 silver shillings⟧ each.",
		"報酬は⟦金貨2枚銀貨5枚⟧。",
		"A room costs 10 shillings. He owes 3GC 12/6. It is worth 1,200 GC.",
		"銀貨3枚で泊まれる。",
	},
	"classic": {
		"The reader will gain ⟦1000xp⟧.",
		"It is worth ⟦1,200 XP⟧ each.",
		"⟦300点の経験点⟧を得る。",
		"Ogre: AC 5, HD 4+1, 125 XP",
		"It gives 1d6 XP.",
	},
}

var withoutBrackets = strings.NewReplacer("⟦", "", "⟧", "")

func (c *testCampaign) rewardsIn(passage string) []domain.FoundRoll {
	rolls := scenario.RollsAndRewards(c.System(), c.World())(passage)
	return slices.DeleteFunc(rolls, func(r domain.FoundRoll) bool { return r.Kind != domain.RewardRoll })
}

// giveReward gives the first player a reward, with the values that its form starts with.
func (c *testCampaign) giveReward(reward domain.FoundRoll) {
	c.Helper()
	command := reward.Action.Command
	for _, input := range reward.Action.Inputs {
		command = command.WithInput(input.Key, input.Value)
	}
	command.Who = []domain.ID{c.firstPlayer().ID}
	c.do(command)
}

func (c *testCampaign) growth() domain.GrowthView {
	return c.System().Growth(c.World(), c.firstPlayer())
}

func TestTheRewardsInATextAreFoundAndReachGrowth(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		for _, want := range rewardPassages[c.System().Info().ID] {
			passage := withoutBrackets.Replace(want)
			got := passage
			for _, reward := range slices.Backward(c.rewardsIn(passage)) {
				got = got[:reward.Start] + "⟦" + got[reward.Start:reward.End] + "⟧" + got[reward.End:]
				before := c.lastLine().ID
				c.giveReward(reward)
				if line := c.lastLine(); line.ID == before || line.Who != c.firstPlayer().ID {
					t.Errorf("%s gave nothing", passage[reward.Start:reward.End])
				}
				c.must(c.Undo())
			}
			// A button takes in the other half of its brackets.
			c.expectEqual("the rewards", strings.Replace(got, "⟦〈", "〈⟦", 1), want)
		}
	})
}

func TestASkillRewardIsARowThatRaisesTheSkill(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	c.giveReward(c.rewardsIn("〈水泳〉+1D10成長")[0])
	rows := c.growth().Rows
	row := rows[len(rows)-1]
	const baseChance = 25
	c.expectEqual("the row", []any{c.Say(row.Label), c.Say(row.Formula), row.From}, []any{"Swim", "1D10", baseChance})

	row.Grow.Given = []string{"7"}
	c.do(row.Grow)
	claimed := c.lastLine()
	c.expectEqual("the skill", c.growth().Rows[len(rows)-1].To, baseChance+7)
	c.do(domain.Command{Verb: domain.VoidLine, Line: claimed.ID})
	row = c.growth().Rows[len(rows)-1]
	c.expectEqual("once voided", []any{row.Done, row.From}, []any{false, baseChance})
}
