package cthulhu

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// playing plays the sample campaign. Every die is given, so it always comes
// out the same.
type playing struct {
	lang text.Lang
	do   func(domain.Command) domain.ID
}

func (s playing) say(en, ja string) string { return text.Name{EN: en, JA: ja}.In(s.lang) }

// act sends a command for one character, with the answers to its questions.
func (s playing) act(who domain.ID, verb domain.Verb, item, value string, answers ...string) {
	s.do(domain.Command{Verb: verb, Who: []domain.ID{who}, Item: item, Value: value, Given: answers})
}

func (s playing) send(verb domain.Verb, item, value string) {
	s.do(domain.Command{Verb: verb, Item: item, Value: value})
}

func (s playing) check(who domain.ID, skill, roll string) { s.act(who, verbCheck, skill, "", roll) }

func (s playing) grow(who domain.ID, scenario int, skill string, answers ...string) {
	s.act(who, verbGrow, prospect{scenario: scenario, skill: skill}.key(), "", answers...)
}

func (s playing) reward(party []domain.ID, kind awardKind, value, reason string) {
	s.do(domain.Command{Verb: verbReward, Who: party, Item: string(kind), Value: value}.WithInput("reason", reason))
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
	id := s.do(domain.Command{Verb: domain.CreateCharacter, Item: methodGuided}.WithInput(domain.InputName, r.name))
	who := []domain.ID{id}
	s.act(id, domain.EditCharacter, domain.CharacterReading, r.reading)
	s.act(id, domain.EditCharacter, domain.CharacterPlayer, r.player)
	s.act(id, domain.EditCharacter, domain.CharacterNotes, r.notes)
	s.act(id, verbRollStats, "", "", strings.Fields(r.dice)...)
	s.do(domain.Command{Verb: verbProfile, Who: who, Inputs: r.profile})
	s.act(id, verbRollIncome, "", "", r.income)
	for _, points := range r.skills {
		s.do(domain.Command{Verb: verbEditSkill, Who: who, Item: points.skill, Inputs: map[string]string{
			keyOccupationPoints: strconv.Itoa(points.occupation), keyHobbyPoints: strconv.Itoa(points.hobby),
		}})
	}
	for _, w := range r.weapons {
		s.act(id, verbTake, takeWeapon, w)
	}
	for _, name := range r.items {
		s.act(id, verbTake, takeItem, name)
	}
	s.act(id, verbFinish, "", "")
	return id
}

func (s playing) party() (akari, shuji, fumi domain.ID) {
	profile := func(occupation, age, sex, birthplace string) map[string]string {
		return map[string]string{"occupation": occupation, "age": age, "sex": sex, "birthplace": birthplace, "language": s.say("Japanese", "日本語")}
	}
	akari = s.investigator(recruit{
		name: s.say("Akari Minase", "水瀬 灯里"), reading: s.say("", "みなせ あかり"), player: s.say("Nao", "なお"),
		notes: s.say("Takes the cases that the harbour police have closed.", "水上署が打ち切った事件ばかりを引き受けている。"),
		dice:  "10 12 13 14 11 5 9 13", profile: profile("private-eye", "29", s.say("Female", "女"), s.say("Otaru", "小樽")), income: "4",
		skills: []spent{
			{"spot-hidden", 45, 0}, {"fast-talk", 55, 0}, {"library-use", 40, 0}, {"psychology", 60, 0}, {"law", 40, 0}, {"photography", 30, 0},
			{"bargain", 30, 0}, {"locksmith", 20, 20}, {"listen", 0, 35}, {"dodge", 0, 20}, {"handgun", 0, 35}, {"track", 0, 20},
			{"drive/" + s.say("Car", "自動車"), 0, 20},
		},
		weapons: []string{"revolver-38"}, items: []string{s.say("Camera", "カメラ"), s.say("Torch", "懐中電灯")},
	})
	shuji = s.investigator(recruit{
		name: s.say("Shuji Kuroda", "黒田 修司"), reading: s.say("", "くろだ しゅうじ"), player: s.say("Ken", "けん"),
		notes: s.say("Signed a death certificate that he no longer believes.", "自分が書いた死亡診断書を、もう信じていない。"),
		dice:  "13 13 12 10 9 9 8 14", profile: profile("doctor", "38", s.say("Male", "男"), s.say("Sendai", "仙台")), income: "7",
		skills: []spent{
			{"medicine", 75, 0}, {"first-aid", 50, 0}, {"psychoanalysis", 64, 0}, {"pharmacy", 49, 0}, {"biology", 39, 0}, {"credit-rating", 35, 0},
			{"psychology", 18, 0}, {"listen", 30, 0}, {"spot-hidden", 0, 30}, {"fist", 0, 20}, {"dodge", 0, 30}, {"large-club", 0, 30}, {"persuade", 0, 30},
		},
		weapons: []string{"large-club"}, items: []string{s.say("Doctor's bag", "往診かばん"), s.say("Bandage x4", "包帯×4")},
	})
	fumi = s.investigator(recruit{
		name: s.say("Fumi Shiraishi", "白石 文"), reading: s.say("", "しらいし ふみ"), player: s.say("Yui", "ゆい"),
		notes: s.say("Collects fishermen's ghost stories for her next book.", "次の本のために、漁師の怪談を集めている。"),
		dice:  "8 10 15 12 14 4 11 12", profile: profile("author", "26", s.say("Female", "女"), s.say("Tono", "遠野")), income: "2",
		skills: []spent{
			{"occult", 60, 0}, {"library-use", 50, 0}, {"persuade", 50, 0}, {"history", 45, 0}, {"psychology", 45, 0}, {"english", 50, 0},
			{"spot-hidden", 0, 35}, {"listen", 0, 40}, {"dodge", 0, 30}, {"hide", 0, 40}, {"small-knife", 0, 25},
		},
		weapons: []string{"small-knife"}, items: []string{s.say("Notebook", "取材帳")},
	})
	return akari, shuji, fumi
}

// sample plays two short scenarios to their growth, and the start of a third.
func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := playing{lang: lang, do: do}
	akari, shuji, fumi := s.party()
	party := []domain.ID{akari, shuji, fumi}
	sanity := func(loss, answers string) {
		do(domain.Command{Verb: verbSanity, Who: party, Value: loss, Given: strings.Fields(answers)})
	}

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.say("The Unlit Lighthouse", "灯らない灯台"))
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
	s.reward(party, awardSanity, "3", s.say("The light is lit again", "灯台に灯が戻った"))

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.say("The Salt Ledger", "塩の帳簿"))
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
	s.reward(party, awardSanity, "4", s.say("The crew came home", "乗組員を連れ帰った"))
	s.reward(party[2:], awardMythos, "3", s.say("Read the ledger", "帳簿を読んだ"))
	s.reward(party[:1], awardItem, s.say("Key to warehouse 9", "九番倉庫の鍵"), "")

	s.send(domain.EditCampaign, domain.ScenarioTitle, s.say("Warehouse Nine", "九番倉庫"))
	s.send(domain.EditCampaign, domain.CampaignNotes, s.say(
		"High tide is at 23:40. The watchman knows about the hatch, and talks if he is treated kindly.",
		"満潮は23時40分。夜警は床の扉のことを知っていて、親切にされれば話す。"))
	s.send(domain.StartSession, "", "")
	s.check(akari, "spot-hidden", "3")
	s.check(fumi, "library-use", "41")
	s.check(akari, "psychology", "58")
	s.check(shuji, "listen", "97")
	s.check(shuji, "medicine", "44")
	s.check(fumi, "sneak", "8")
	s.send(domain.WriteNote, "", s.say("Wet footprints lead in, and none lead out.", "濡れた足跡は中へ続き、出てきた跡はない。"))
	s.act(shuji, verbProfile, "kit", domain.On)
	s.act(akari, verbHarm, keyHP, "3")
	sanity("1/1D4", "74 4 35 52")
	s.quay(party)
	s.encounter(party)
}
