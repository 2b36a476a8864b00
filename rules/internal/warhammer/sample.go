package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// sample plays the sample campaign.
type sample struct{ rulekit.SamplePlayer }

// sampleParty is the sample's four characters.
type sampleParty struct{ liesl, dorgan, pippa, emeric domain.ID }

// playSample plays one session up to its spending of XP, and the start of a second.
func playSample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := sample{rulekit.SamplePlayer{Lang: lang, Do: do}}
	party := s.makeParty()
	s.playFirstSession(party)
	s.playSecondSession(party)
	s.prepareEncounter(party)
}

// sampleCharacter is what a player rolls and chooses in guided creation.
type sampleCharacter struct {
	name, player, motivation string
	speciesRoll              string
	career, talent           string
	extraFate                string
	statAdvances             []domain.Labelled
	statRolls                string
	// talentRolls are for the random talents, and trappingRolls for money and any counts.
	talentRolls, trappingRolls string
	spells                     idList
	// extras are weapons and armour besides the trappings.
	extras idList
}

func (s sample) makeParty() sampleParty {
	var party sampleParty
	party.liesl = s.makeCharacter(sampleCharacter{
		name:          s.Say("Liesl Brandt", "リーゼル"),
		player:        s.Say("Nao", "なお"),
		motivation:    s.Say("Bring everyone home", "全員を連れて帰る"),
		speciesRoll:   "31",
		career:        "soldier",
		talent:        "warrior-born",
		extraFate:     "1",
		statAdvances:  []domain.Labelled{{Label: statWS, Value: "5"}},
		statRolls:     "15 11 14 13 12 10 9 8 12 10",
		talentRolls:   "15 55 81",
		trappingRolls: "7",
		extras:        "shield leather-jack",
	})
	party.dorgan = s.makeCharacter(sampleCharacter{
		name:          s.Say("Dorgan Ironbrow", "ドルガン"),
		player:        s.Say("Ken", "けん"),
		motivation:    s.Say("A death worth a song", "歌に残る死に場所"),
		speciesRoll:   "96",
		career:        "slayer",
		talent:        "slayer",
		extraFate:     "1",
		statAdvances:  []domain.Labelled{{Label: statWS, Value: "2"}, {Label: statS, Value: "3"}},
		statRolls:     "13 7 16 14 8 12 10 9 13 6",
		trappingRolls: "19",
		extras:        "great-axe",
	})
	party.pippa = s.makeCharacter(sampleCharacter{
		name:          s.Say("Pippa Mossfoot", "ピッパ"),
		player:        s.Say("Yui", "ゆい"),
		motivation:    s.Say("Never go hungry again", "二度と飢えない"),
		speciesRoll:   "92",
		career:        "hunter",
		talent:        "rover",
		extraFate:     "2",
		statAdvances:  []domain.Labelled{{Label: statT, Value: "5"}},
		statRolls:     "10 17 12 11 18 15 13 10 9 12",
		talentRolls:   "9 41",
		trappingRolls: "22",
	})
	party.emeric = s.makeCharacter(sampleCharacter{
		name:          s.Say("Emeric Voss", "エメリク"),
		player:        s.Say("Sho", "しょう"),
		motivation:    s.Say("Earn back his licence", "免状を取り戻す"),
		speciesRoll:   "58",
		career:        "wizard",
		talent:        "petty-magic",
		extraFate:     "1",
		statAdvances:  []domain.Labelled{{Label: statInt, Value: "5"}},
		statRolls:     "9 8 9 11 14 12 11 18 16 11",
		talentRolls:   "34 65 78",
		trappingRolls: "31 6",
		spells:        "dart ember-lance dazzle knit",
	})
	return party
}

func (s sample) makeCharacter(c sampleCharacter) domain.ID {
	id := s.Do(rulekit.CreateCommand(rulekit.MethodGuided).WithInput(domain.InputName, c.name))
	fill := func(verb rulekit.Verb[rulekit.EditArgs], key, value string) {
		s.Act(id, verb.With(rulekit.EditArgs{Value: value}).WithInput(rulekit.InputPart, key))
	}
	roll := func(step creationStep, dice ...string) {
		s.Act(id, verbRollStep.With(rollStepArgs{Step: step}), dice...)
	}

	s.Act(id, domain.Command{Verb: domain.EditCharacter, Item: domain.CharacterPlayer, Value: c.player})
	fill(verbEditProfile, fieldMotivation, c.motivation)
	roll(stepSpecies, c.speciesRoll)
	fill(verbEditChoices, fieldCareer, c.career)
	fill(verbEditChoices, fieldTalent, c.talent)
	fill(verbEditChoices, fieldExtraFate, c.extraFate)
	for _, advances := range c.statAdvances {
		fill(verbEditChoices, careerAdvancesPrefix+advances.Label, advances.Value)
	}
	roll(stepStats, strings.Fields(c.statRolls)...)
	roll(stepSkills)
	if c.talentRolls != "" {
		roll(stepTalents, strings.Fields(c.talentRolls)...)
	}
	roll(stepTrappings, strings.Fields(c.trappingRolls)...)
	for _, spellID := range c.spells.all() {
		s.Act(id, verbAddOwned.With(addOwnedArgs{List: listSpells, Name: spellID}))
	}
	for _, extra := range c.extras.all() {
		list := listWeapons
		if findByID(builtIn().Armour, extra) != nil {
			list = listArmour
		}
		s.Act(id, verbAddOwned.With(addOwnedArgs{List: list, Name: extra}))
	}
	s.Act(id, verbFinishCreation.With(noArgs{}))
	return id
}

func (s sample) editCampaign(field, value string) {
	s.Do(domain.Command{Verb: domain.EditCampaign, Item: field, Value: value})
}

func (s sample) check(who domain.ID, skillKey string, answers ...string) {
	s.Act(who, verbCheck.With(checkArgs{Skill: skillKey}), answers...)
}

func (s sample) buyAdvances(who domain.ID, keys ...string) {
	for _, key := range keys {
		s.Act(who, verbBuy.With(buyArgs{ID: key, Kind: buyAdvance}))
	}
}

func (s sample) playFirstSession(party sampleParty) {
	s.editCampaign(domain.ScenarioTitle, s.Say("The Toll at Crow Ford", "鴉の渡しの通行税"))
	s.check(party.pippa, skillPerception, "17")
	s.check(party.liesl, skillCool, "24")
	s.Note("The coach lost a wheel, and the party walked on to Crow Ford.", "馬車の車輪が外れ、一行は鴉の渡しまで歩いた。")
	s.Do(domain.Command{Verb: domain.EndSession})

	s.Do(verbReward.With(rewardArgs{
		Kind:       keyXP,
		AmountArgs: rulekit.AmountArgs{Amount: "125"},
		Reason:     s.Say("Found the missing ferryman", "消えた渡し守を見つけた"),
		Everyone:   []domain.ID{party.liesl, party.dorgan, party.pippa, party.emeric},
	}))
	s.buyAdvances(party.liesl, skillMelee, skillMelee, statT)
	s.buyAdvances(party.dorgan, statWS, skillMelee)
	s.buyAdvances(party.pippa, "ranged/sling", "ranged/sling", "ranged/sling")
	s.buyAdvances(party.emeric, skillMagick, skillMagick, statWP)
}

func (s sample) playSecondSession(party sampleParty) {
	s.Do(domain.Command{Verb: domain.StartSession})
	s.editCampaign(domain.CampaignNotes, s.Say(
		"The toll-keeper pays the robbers. If the fight goes badly he runs for the ferry: use the Pursuit page.",
		"徴税人は追いはぎと通じている。旗色が悪くなれば渡し舟へ逃げるので、「追撃」のページを使う。",
	))
	s.check(party.emeric, skillIntuition, "28")
	s.check(party.dorgan, "consume-alcohol", "12")
	s.check(party.pippa, skillClimb, "67", choiceReroll, "21")
	s.Act(party.liesl, verbDamage.With(damageArgs{AmountArgs: rulekit.AmountArgs{Amount: "2"}}))
	note := s.Say("The toll-house shutters are barred from outside.", "料金所の鎧戸は、外から閂がかけられている。")
	s.Do(domain.Command{Verb: domain.WriteNote, Value: note})
}

// prepareEncounter sets up the ford, and the man who will run from it.
func (s sample) prepareEncounter(party sampleParty) {
	create := func(templateID, name string, encounter domain.ID) domain.ID {
		c := rulekit.CreateCommand(templateID).WithInput(domain.InputName, name)
		c.Target = encounter
		return s.Do(c)
	}
	create("townsman", s.Say("Toll-keeper Gunz", "徴税人グンツ"), "")

	ford := s.Do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	place := func(who domain.ID, x, y int) {
		s.Act(who, domain.Command{Verb: domain.MoveToken, Target: ford, Cells: []grid.Cell{{X: x, Y: y}}})
	}
	place(party.liesl, 4, 3)
	place(party.dorgan, 4, 9)
	place(party.pippa, 1, 2)
	place(party.emeric, 1, 7)
	place(create("robber-chief", s.Say("Red Kaspar", "赤毛のカスパー"), ford), 11, 4)
	place(create("robber", s.Say("Robber", "追いはぎ"), ford), 11, 8)
	place(create("poacher", s.Say("Poacher", "密猟者"), ford), 14, 2)
	hound := create("wolf", s.Say("Wolfhound", "狼犬"), ford)
	s.Act(hound, verbAddTraits.With(addTraitsArgs{Line: "Trained (War, Magic)"}))
	place(hound, 13, 10)

	obstacles := []grid.Cell{
		{X: 7, Y: 6}, {X: 8, Y: 6},
		{X: 13, Y: 5}, {X: 14, Y: 5}, {X: 13, Y: 6}, {X: 14, Y: 6},
		{X: 7, Y: 0}, {X: 8, Y: 0},
		{X: 7, Y: 11},
	}
	s.Do(domain.Command{Verb: domain.PaintCells, Target: ford, Cells: obstacles, Value: domain.On})
}
