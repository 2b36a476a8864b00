package cthulhu

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type playing struct{ rulekit.SamplePlayer }

func (s playing) send(verb domain.Verb, item, value string) {
	s.Do(domain.Command{Verb: verb, Item: item, Value: value})
}

func (s playing) check(who domain.ID, skill, roll string) { s.ActOn(who, verbCheck, skill, "", roll) }

func (s playing) grow(who domain.ID, scenario int, skill string, answers ...string) {
	s.ActOn(who, verbGrow, prospect{scenario: scenario, skill: skill}.key(), "", answers...)
}

func (s playing) reward(party []domain.ID, kind awardKind, value, reason string) {
	s.Do(domain.Command{Verb: verbReward, Who: party, Item: string(kind), Value: value}.WithInput("reason", reason))
}

// spent is the points that a sample investigator puts into a skill.
type spent struct {
	skill             string
	occupation, hobby int
}

type recruit struct {
	name, reading, player, notes string
	// dice are the sums rolled for the eight characteristics.
	dice    string
	profile map[string]string
	income  string
	skills  []spent
	weapons []string
	items   []string
}

func (s playing) investigator(r recruit) domain.ID {
	id := s.Do(
		domain.Command{Verb: domain.CreateCharacter, Item: rulekit.MethodGuided}.WithInput(domain.InputName, r.name),
	)
	who := []domain.ID{id}
	s.ActOn(id, domain.EditCharacter, domain.CharacterReading, r.reading)
	s.ActOn(id, domain.EditCharacter, domain.CharacterPlayer, r.player)
	s.ActOn(id, domain.EditCharacter, domain.CharacterNotes, r.notes)
	s.ActOn(id, verbRollStats, "", "", strings.Fields(r.dice)...)
	s.Do(domain.Command{Verb: verbProfile, Who: who, Inputs: r.profile})
	s.ActOn(id, verbRollIncome, "", "", r.income)
	for _, points := range r.skills {
		s.Do(domain.Command{Verb: verbEditSkill, Who: who, Item: points.skill, Inputs: map[string]string{
			keyOccupationPoints: strconv.Itoa(points.occupation), keyHobbyPoints: strconv.Itoa(points.hobby),
		}})
	}
	for _, w := range r.weapons {
		s.ActOn(id, verbTake, takeWeapon, w)
	}
	for _, name := range r.items {
		s.ActOn(id, verbTake, takeItem, name)
	}
	s.ActOn(id, verbFinish, "", "")
	return id
}

func (s playing) party() (akari, shuji, fumi domain.ID) {
	profile := func(occupation, age, sex, birthplace string) map[string]string {
		return map[string]string{
			"occupation": occupation,
			"age":        age,
			"sex":        sex,
			"birthplace": birthplace,
			"language":   s.Say("Japanese", "日本語"),
		}
	}
	akari = s.investigator(recruit{
		name:    s.Say("Akari Minase", "水瀬 灯里"),
		reading: s.Say("", "みなせ あかり"),
		player:  s.Say("Nao", "なお"),
		notes:   s.Say("Takes the cases that the harbour police have closed.", "水上署が打ち切った事件ばかりを引き受けている。"),
		dice:    "10 12 13 14 11 5 9 13",
		profile: profile("private-eye", "29", s.Say("Female", "女"), s.Say("Otaru", "小樽")),
		income:  "4",
		skills: []spent{
			{
				"spot-hidden",
				45,
				0,
			},
			{"fast-talk", 55, 0},
			{"library-use", 40, 0},
			{"psychology", 60, 0},
			{"law", 40, 0},
			{"photography", 30, 0},
			{
				"bargain",
				30,
				0,
			},
			{"locksmith", 20, 20},
			{"listen", 0, 35},
			{"dodge", 0, 20},
			{"handgun", 0, 35},
			{"track", 0, 20},
			{"drive/" + s.Say("Car", "自動車"), 0, 20},
		},
		weapons: []string{"revolver-38"},
		items:   []string{s.Say("Camera", "カメラ"), s.Say("Torch", "懐中電灯")},
	})
	shuji = s.investigator(recruit{
		name:    s.Say("Shuji Kuroda", "黒田 修司"),
		reading: s.Say("", "くろだ しゅうじ"),
		player:  s.Say("Ken", "けん"),
		notes:   s.Say("Signed a death certificate that he no longer believes.", "自分が書いた死亡診断書を、もう信じていない。"),
		dice:    "13 13 12 10 9 9 8 14",
		profile: profile("doctor", "38", s.Say("Male", "男"), s.Say("Sendai", "仙台")),
		income:  "7",
		skills: []spent{
			{
				"medicine",
				75,
				0,
			},
			{"first-aid", 50, 0},
			{"psychoanalysis", 64, 0},
			{"pharmacy", 49, 0},
			{"biology", 39, 0},
			{"credit-rating", 35, 0},
			{
				"psychology",
				18,
				0,
			},
			{"listen", 30, 0},
			{"spot-hidden", 0, 30},
			{"fist", 0, 20},
			{"dodge", 0, 30},
			{"large-club", 0, 30},
			{"persuade", 0, 30},
		},
		weapons: []string{"large-club"},
		items:   []string{s.Say("Doctor's bag", "往診かばん"), s.Say("Bandage x4", "包帯×4")},
	})
	fumi = s.investigator(recruit{
		name:    s.Say("Fumi Shiraishi", "白石 文"),
		reading: s.Say("", "しらいし ふみ"),
		player:  s.Say("Yui", "ゆい"),
		notes:   s.Say("Collects fishermen's ghost stories for her next book.", "次の本のために、漁師の怪談を集めている。"),
		dice:    "8 10 15 12 14 4 11 12",
		profile: profile("author", "26", s.Say("Female", "女"), s.Say("Tono", "遠野")),
		income:  "2",
		skills: []spent{
			{
				"occult",
				60,
				0,
			},
			{"library-use", 50, 0},
			{"persuade", 50, 0},
			{"history", 45, 0},
			{"psychology", 45, 0},
			{"english", 50, 0},
			{"spot-hidden", 0, 35},
			{"listen", 0, 40},
			{"dodge", 0, 30},
			{"hide", 0, 40},
			{"small-knife", 0, 25},
		},
		weapons: []string{"small-knife"},
		items:   []string{s.Say("Notebook", "取材帳")},
	})
	return akari, shuji, fumi
}

// sample plays two short scenarios to their growth, and the start of a third.
func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := playing{rulekit.SamplePlayer{Lang: lang, Do: do}}
	akari, shuji, fumi := s.party()
	party := []domain.ID{akari, shuji, fumi}
	sanity := func(loss, answers string) {
		do(domain.Command{Verb: verbSanity, Who: party, Value: loss, Given: strings.Fields(answers)})
	}

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.Say("The Unlit Lighthouse", "灯らない灯台"))
	s.check(akari, "spot-hidden", "34")
	s.check(akari, "library-use", "51")
	s.check(shuji, "medicine", "47")
	s.check(fumi, "occult", "2")
	s.check(fumi, "library-use", "60")
	sanity("1/1D6", "81 4 22 90 3")
	s.send(domain.FinishScenario, "", "")
	s.grow(akari, 1, "spot-hidden", "88", "3")
	s.grow(akari, 1, "library-use", "71", "5")
	s.grow(shuji, 1, "medicine", "35")
	s.grow(fumi, 1, "occult", "6")
	s.grow(fumi, 1, "library-use", "93", "2")
	s.reward(party, awardSanity, "3", s.Say("The light is lit again", "灯台に灯が戻った"))

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.Say("The Salt Ledger", "塩の帳簿"))
	s.check(akari, "spot-hidden", "4")
	s.check(akari, "library-use", "38")
	s.check(shuji, "first-aid", "62")
	s.check(shuji, "medicine", "28")
	s.check(fumi, "occult", "55")
	s.check(fumi, "persuade", "98")
	sanity("1D3/1D8", "70 4 77 4 31 2")
	sanity("0/1D4", "85 3 40 88 4")
	s.send(domain.FinishScenario, "", "")
	s.grow(akari, 2, "spot-hidden", "4")
	s.grow(akari, 2, "library-use", "12")
	s.grow(shuji, 2, "first-aid", "91", "4")
	s.grow(shuji, 2, "medicine", "97", "2")
	s.grow(fumi, 2, "occult", "80", "3")
	s.grow(fumi, 2, "persuade", "72", "4")
	s.reward(party, awardSanity, "4", s.Say("The crew came home", "乗組員を連れ帰った"))
	s.reward(party[2:], awardMythos, "3", s.Say("Read the ledger", "帳簿を読んだ"))
	s.reward(party[:1], awardItem, s.Say("Key to warehouse 9", "九番倉庫の鍵"), "")

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.Say("Warehouse Nine", "九番倉庫"))
	s.send(domain.EditCampaign, domain.CampaignNotes, s.Say(
		"High tide is at 23:40. The watchman knows about the hatch, and talks if he is treated kindly.",
		"満潮は23時40分。夜警は床の扉のことを知っていて、親切にされれば話す。"))
	s.send(domain.StartSession, "", "")
	s.check(akari, "spot-hidden", "3")
	s.check(fumi, "library-use", "41")
	s.check(akari, "psychology", "58")
	s.check(shuji, "listen", "97")
	s.check(shuji, "medicine", "44")
	s.check(fumi, "sneak", "8")
	s.send(domain.WriteNote, "", s.Say("Wet footprints lead in, and none lead out.", "濡れた足跡は中へ続き、出てきた跡はない。"))
	s.ActOn(shuji, verbProfile, "kit", domain.On)
	s.ActOn(akari, verbHarm, keyHP, "3")
	sanity("1/1D4", "74 4 35 52")
	s.quay(party)
	s.encounter(party)
}
