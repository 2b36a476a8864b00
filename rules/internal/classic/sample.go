package classic

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type playing struct{ rulekit.SamplePlayer }

// recruit is an adventurer of the sample. Its lists are parted by spaces.
type recruit struct {
	name, player                string
	class, scores, hitDie, gold string
	skills, extras              string
}

func (s playing) adventurer(r recruit) domain.ID {
	id := s.Do(
		domain.Command{Verb: domain.CreateCharacter, Item: rulekit.MethodGuided}.WithInput(domain.InputName, r.name),
	)
	who := []domain.ID{id}
	s.ActOn(id, domain.EditCharacter, domain.CharacterPlayer, r.player)
	s.ActOn(id, verbRoll, rollScores, "", strings.Fields(r.scores)...)
	s.Do(domain.Command{Verb: verbProfile, Who: who}.WithInput("class", r.class))
	s.ActOn(id, verbRoll, rollHP, "", r.hitDie)
	s.ActOn(id, verbRoll, rollGold, "", r.gold)
	for _, ware := range strings.Fields(r.extras) {
		s.ActOn(id, verbBuy, ware, "")
	}
	s.ActOn(id, verbOutfit, "", "")
	for _, skill := range strings.Fields(r.skills) {
		s.Do(domain.Command{Verb: verbTrain, Who: who, Item: skill, Number: 1})
	}
	s.ActOn(id, verbFinish, "", "")
	return id
}

func (s playing) party() []domain.ID {
	return []domain.ID{
		s.adventurer(recruit{
			name:   s.Say("Hedda", "ヘッダ"),
			player: s.Say("Nao", "なお"),
			class:  "fighter",
			scores: "16 9 10 12 14 11",
			hitDie: "7",
			gold:   "12",
			skills: "muscle endurance riding intimidation",
		}),
		s.adventurer(recruit{
			name:   s.Say("Osric", "オズリック"),
			player: s.Say("Ken", "けん"),
			class:  "cleric",
			scores: "13 10 16 9 12 13",
			hitDie: "5",
			gold:   "15",
			skills: "healing healing ceremony persuasion",
			extras: "first-aid-box",
		}),
		s.adventurer(recruit{
			name:   s.Say("Pimm", "ピム"),
			player: s.Say("Yui", "ゆい"),
			class:  "halfling",
			scores: "13 11 10 16 13 9",
			hitDie: "4",
			gold:   "13",
			skills: "alertness cooking acrobatics bargaining",
		}),
		s.adventurer(recruit{
			name:   s.Say("Lysandre", "リザンドル"),
			player: s.Say("Sho", "しょう"),
			class:  "magic-user",
			scores: "9 18 12 13 10 12",
			hitDie: "4",
			gold:   "9",
			skills: "alchemy knowledge mapping languages",
			extras: "lantern oil oil",
		}),
	}
}

func (s playing) loot(party []domain.ID, name string, value int, weight string) {
	s.Do(
		domain.Command{
			Verb:   verbLoot,
			Who:    party,
			Inputs: map[string]string{"treasure": name, "value": strconv.Itoa(value), "loot-weight": weight},
		},
	)
}

func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := playing{rulekit.SamplePlayer{Lang: lang, Do: do}}
	party := s.party()
	hedda := party[0]
	osric := party[1]
	pimm := party[2]
	lysandre := party[3]
	do(domain.Command{Verb: domain.EditCampaign, Item: domain.ScenarioTitle, Value: s.Say("The Salt Stair", "塩の階段")})
	share := func(monsters, treasure string) {
		do(
			domain.Command{
				Verb:   verbShare,
				Who:    party,
				Inputs: map[string]string{"xp-monsters": monsters, "xp-treasure": treasure},
			},
		)
		do(domain.Command{Verb: domain.EndSession})
	}
	do(domain.Command{Verb: domain.StartSession})
	share("380", "3100")
	do(domain.Command{Verb: domain.StartSession})
	share("620", "4300")
	for i, die := range []string{"6", "4", "5", "3"} {
		do(domain.Command{Verb: verbLevelUp, Who: party[i : i+1], Number: 2, Given: []string{die}})
	}
	for _, p := range []struct {
		who         domain.ID
		slot, spell string
	}{
		{osric, "cleric/1/1", "cure-light-wounds"}, {osric, "cleric/1/2", "cure-light-wounds"}, {osric, "cleric/2/1", "bless"},
		{lysandre, "magic/1/1", "sleep"}, {lysandre, "magic/1/2", "magic-missile"}, {lysandre, "magic/2/1", "web"},
		{lysandre, "magic/2/2", "knock"}, {lysandre, "magic/3/1", "fireball"},
	} {
		s.ActOn(p.who, verbPrepare, p.slot, p.spell)
	}

	do(domain.Command{Verb: domain.StartSession})
	do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignNotes, Value: s.Say(
		"The goblins hold the brine hall. Their chief will trade the sluice key for the silver ladle.",
		"塩水の広間はゴブリンの縄張り。族長は銀の柄杓と引き換えになら水門の鍵を渡す。")})
	s.ActOn(hedda, verbKindle, "torch", "")
	do(domain.Command{Verb: verbDelve})
	s.ActOn(pimm, verbCheck, findTraps.key(), "", "81")
	s.ActOn(pimm, verbHarm, "", "3")
	do(domain.Command{Verb: verbDelve, Given: []string{"4"}})
	s.loot(party[1:2], s.Say("Silver ladle", "銀の柄杓"), 400, "20")
	s.loot(party, s.Say("The salt-tax chest", "塩税の金箱"), 160, "")
	do(domain.Command{Verb: verbDelve})
	s.encounter(party)
}

func (s playing) encounter(party []domain.ID) {
	e := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	place := func(who domain.ID, x, y int) {
		s.Do(domain.Command{Verb: domain.MoveToken, Target: e, Who: []domain.ID{who}, Cells: []grid.Cell{{X: x, Y: y}}})
	}
	for i, at := range []grid.Cell{{X: 4, Y: 5}, {X: 4, Y: 7}, {X: 2, Y: 7}, {X: 2, Y: 5}} {
		place(party[i], at.X, at.Y)
	}
	foe := func(template, name, hitDice string, x, y int) {
		c := domain.Command{Verb: domain.CreateCharacter, Item: template, Target: e, Given: []string{hitDice}}
		place(s.Do(c.WithInput(domain.InputName, name)), x, y)
	}
	foe("ogre", s.Say("Brine ogre", "塩漬けオーガ"), "17", 14, 6)
	for i, hitDie := range []string{"5", "7", "4", "6", "3"} {
		foe("goblin", s.Say("Goblin ", "ゴブリン ")+strconv.Itoa(i+1), hitDie, 12-i%2*3, 1+2*i+i/3)
	}
	pillars := domain.Command{Verb: domain.PaintCells, Target: e, Value: domain.On}
	for _, y := range []int{0, 1, 2, 3, 9, 10, 11} {
		pillars.Cells = append(pillars.Cells, grid.Cell{X: 6, Y: y})
	}
	s.Do(pillars)
}
