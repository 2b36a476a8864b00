package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type playing struct{ rulekit.SamplePlayer }

func (s playing) edit(item, en, ja string) {
	s.Do(domain.Command{Verb: domain.EditCampaign, Item: item, Value: s.Say(en, ja)})
}

// recruit is what is chosen in guided creation.
type recruit struct {
	name, player, motivation       string
	species, career, talent, money string
	dice                           string
	// choices are further blanks, as "key=value".
	choices string
	gear    map[string]string
}

func (s playing) adventurer(r recruit) domain.ID {
	id := s.Do(
		domain.Command{Verb: domain.CreateCharacter, Item: rulekit.MethodGuided}.WithInput(domain.InputName, r.name),
	)
	fill := func(verb domain.Verb, key, value string) {
		s.Do(domain.Command{Verb: verb, Who: []domain.ID{id}, Value: value}.WithInput(rulekit.InputPart, key))
	}
	s.ActOn(id, domain.EditCharacter, domain.CharacterPlayer, r.player)
	fill(verbProfile, "motivation", r.motivation)
	s.ActOn(id, verbRollPart, partSpecies, "", r.species)
	for _, choice := range strings.Fields("career=" + r.career + " talent=" + r.talent + " " + r.choices) {
		key, value, _ := strings.Cut(choice, "=")
		fill(verbChoose, key, value)
	}
	s.ActOn(id, verbRollPart, partStats, "", strings.Fields(r.dice)...)
	s.ActOn(id, verbRollPart, partSkills, "")
	s.ActOn(id, verbRollPart, partOutfit, "", r.money)
	for _, list := range []string{listWeapons, listSpells} {
		for _, name := range strings.Fields(r.gear[list]) {
			s.ActOn(id, verbTake, list, name)
		}
	}
	s.ActOn(id, verbFinish, "", "")
	return id
}

func (s playing) party() []domain.ID {
	return []domain.ID{
		s.adventurer(recruit{
			name:       s.Say("Liesl Brandt", "リーゼル"),
			player:     s.Say("Nao", "なお"),
			motivation: s.Say("Bring everyone home", "全員を連れて帰る"),
			species:    "31",
			career:     "soldier",
			talent:     "warrior-born",
			money:      "7",
			dice:       "15 11 14 13 12 10 9 8 12 10",
			choices:    "share=1 trained:WS=5",
		}),
		s.adventurer(recruit{
			name:       s.Say("Dorgan Ironbrow", "ドルガン"),
			player:     s.Say("Ken", "けん"),
			motivation: s.Say("A death worth a song", "歌に残る死に場所"),
			species:    "96",
			career:     "slayer",
			talent:     "strike-mighty-blow",
			money:      "19",
			dice:       "13 7 16 14 8 12 10 9 13 6",
			choices:    "share=1 trained:WS=2 trained:S=3",
		}),
		s.adventurer(recruit{
			name:       s.Say("Pippa Mossfoot", "ピッパ"),
			player:     s.Say("Yui", "ゆい"),
			motivation: s.Say("Never go hungry again", "二度と飢えない"),
			species:    "92",
			career:     "hunter",
			talent:     "fast-shot",
			money:      "22",
			dice:       "10 17 12 11 18 15 13 10 9 12",
			choices:    "share=2 trained:T=5",
		}),
		s.adventurer(recruit{
			name:       s.Say("Emeric Voss", "エメリク"),
			player:     s.Say("Sho", "しょう"),
			motivation: s.Say("Earn back his licence", "免状を取り戻す"),
			species:    "58",
			career:     "wizard",
			talent:     "petty-magic",
			money:      "31",
			dice:       "9 8 9 11 14 12 11 18 16 11",
			choices:    "share=1 trained:Int=5",
			gear:       map[string]string{listSpells: "ember-lance dazzle knit"},
		}),
	}
}

// sample plays one session to its spending of XP, and the start of a second.
func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := playing{rulekit.SamplePlayer{Lang: lang, Do: do}}
	party := s.party()
	liesl := party[0]
	dorgan := party[1]
	pippa := party[2]
	emeric := party[3]

	s.edit(domain.ScenarioTitle, "The Toll at Crow Ford", "鴉の渡しの通行税")
	s.ActOn(pippa, verbTest, skillPerception, "", "17")
	s.ActOn(liesl, verbTest, skillCool, "", "24")
	do(domain.Command{Verb: domain.EndSession})
	do(
		domain.Command{
			Verb:  verbReward,
			Who:   party,
			Item:  keyXP,
			Value: "125",
		}.WithInput(
			inputReason,
			s.Say("Found the missing ferryman", "消えた渡し守を見つけた"),
		),
	)
	for i, purchases := range []string{"melee/basic melee/basic T", "WS melee/basic", "ranged/sling ranged/sling ranged/sling", "language/magick language/magick WP"} {
		for _, key := range strings.Fields(purchases) {
			s.ActOn(party[i], verbAdvance, key, kindAdvance)
		}
	}

	do(domain.Command{Verb: domain.StartSession})
	s.edit(
		domain.CampaignNotes,
		"The toll-keeper pays the robbers. If the fight goes badly he runs for the ferry: use the Pursuit page.",
		"徴税人は追いはぎと通じている。旗色が悪くなれば渡し舟へ逃げるので、「追撃」のページを使う。",
	)
	s.ActOn(emeric, verbTest, "intuition", "", "28")
	s.ActOn(dorgan, verbTest, "consume-alcohol", "", "12")
	s.ActOn(pippa, verbTest, skillClimb, "", "67", reroll, "21")
	s.ActOn(liesl, verbHarm, "", "2")
	do(
		domain.Command{
			Verb:  domain.WriteNote,
			Value: s.Say("The toll-house shutters are barred from outside.", "料金所の鎧戸は、外から閂がかけられている。"),
		},
	)
	s.encounter(party)
}

// encounter prepares the ford, and the man who will run from it.
func (s playing) encounter(party []domain.ID) {
	create := func(template, en, ja string, encounter domain.ID) domain.ID {
		return s.Do(
			domain.Command{
				Verb:   domain.CreateCharacter,
				Item:   template,
				Target: encounter,
			}.WithInput(
				domain.InputName,
				s.Say(en, ja),
			),
		)
	}
	create("townsman", "Toll-keeper Gunz", "徴税人グンツ", "")
	e := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	place := func(who domain.ID, x, y int) {
		s.Do(domain.Command{Verb: domain.MoveToken, Target: e, Who: []domain.ID{who}, Cells: []grid.Cell{{X: x, Y: y}}})
	}
	for i, cell := range []grid.Cell{{X: 4, Y: 3}, {X: 4, Y: 9}, {X: 1, Y: 2}, {X: 1, Y: 7}} {
		place(party[i], cell.X, cell.Y)
	}
	place(create("robber-chief", "Red Kaspar", "赤毛のカスパー", e), 11, 4)
	place(create("robber", "Robber", "追いはぎ", e), 11, 8)
	place(create("poacher", "Poacher", "密猟者", e), 14, 2)
	place(create("wolf", "Wolfhound", "狼犬", e), 13, 10)
	cart := []grid.Cell{
		{X: 7, Y: 6},
		{X: 8, Y: 6},
		{X: 13, Y: 5},
		{X: 14, Y: 5},
		{X: 13, Y: 6},
		{X: 14, Y: 6},
		{X: 7, Y: 0},
		{X: 8, Y: 0},
		{X: 7, Y: 11},
	}
	s.Do(domain.Command{Verb: domain.PaintCells, Target: e, Cells: cart, Value: domain.On})
}
