package cthulhu

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// sampleInvestigator is what is rolled and chosen for one of the sample's investigators.
type sampleInvestigator struct {
	name    string
	reading string
	player  string
	notes   string
	// statDice are the sums of the dice for the eight characteristics.
	statDice   string
	occupation string
	age        string
	sex        string
	birthplace string
	incomeDie  string
	skills     []samplePoints
	weapon     string
	items      []string
}

// samplePoints are the points that are put into one skill.
type samplePoints struct {
	skill      string
	occupation int
	hobby      int
}

// makeInvestigator goes through guided creation, and returns the new character's id.
func (s sample) makeInvestigator(plan sampleInvestigator) domain.ID {
	id := s.Do(rulekit.CreateCommand(rulekit.MethodGuided).WithInput(domain.InputName, plan.name))
	s.editCharacter(id, domain.CharacterReading, plan.reading)
	s.editCharacter(id, domain.CharacterPlayer, plan.player)
	s.editCharacter(id, domain.CharacterNotes, plan.notes)
	s.Act(id, verbRollStats.With(rulekit.None{}), strings.Fields(plan.statDice)...)
	profile := map[string]string{
		"occupation": plan.occupation,
		"age":        plan.age,
		"sex":        plan.sex,
		"birthplace": plan.birthplace,
		"language":   s.Say("Japanese", "日本語"),
	}
	s.Act(id, verbEditProfile.With(rulekit.EditArgs{Inputs: profile}))
	s.Act(id, verbRollIncome.With(rulekit.None{}), plan.incomeDie)
	for _, points := range plan.skills {
		typed := map[string]string{
			keyOccupationPoints: strconv.Itoa(points.occupation),
			keyHobbyPoints:      strconv.Itoa(points.hobby),
		}
		s.Act(id, verbEditSkill.With(rulekit.EditArgs{Item: points.skill, Inputs: typed}))
	}
	s.Act(id, verbAddToSheet.With(addToSheetArgs{List: listWeapons, Entry: plan.weapon}))
	for _, name := range plan.items {
		s.Act(id, verbAddToSheet.With(addToSheetArgs{List: listItems, Entry: name}))
	}
	s.Act(id, verbFinishCreation.With(rulekit.None{}))
	return id
}

func (s sample) privateEye() sampleInvestigator {
	return sampleInvestigator{
		name:       s.Say("Akari Minase", "水瀬 灯里"),
		reading:    s.Say("", "みなせ あかり"),
		player:     s.Say("Nao", "なお"),
		notes:      s.Say("Takes the cases that the harbour police have closed.", "水上署が打ち切った事件ばかりを引き受けている。"),
		statDice:   "10 12 13 14 11 5 9 13",
		occupation: "private-eye",
		age:        "29",
		sex:        s.Say("Female", "女"),
		birthplace: s.Say("Otaru", "小樽"),
		incomeDie:  "4",
		skills: []samplePoints{
			{skill: "spot-hidden", occupation: 45},
			{skill: "fast-talk", occupation: 55},
			{skill: "library-use", occupation: 40},
			{skill: "psychology", occupation: 60},
			{skill: "law", occupation: 40},
			{skill: "photography", occupation: 30},
			{skill: "bargain", occupation: 30},
			{skill: "locksmith", occupation: 20, hobby: 20},
			{skill: "listen", hobby: 35},
			{skill: "dodge", hobby: 20},
			{skill: "handgun", hobby: 35},
			{skill: "track", hobby: 20},
			{skill: "drive/" + s.Say("Car", "自動車"), hobby: 20},
		},
		weapon: "revolver-38",
		items:  []string{s.Say("Camera", "カメラ"), s.Say("Torch", "懐中電灯")},
	}
}

func (s sample) doctor() sampleInvestigator {
	return sampleInvestigator{
		name:       s.Say("Shuji Kuroda", "黒田 修司"),
		reading:    s.Say("", "くろだ しゅうじ"),
		player:     s.Say("Ken", "けん"),
		notes:      s.Say("Signed a death certificate that he no longer believes.", "自分が書いた死亡診断書を、もう信じていない。"),
		statDice:   "13 13 12 10 9 9 8 14",
		occupation: "doctor",
		age:        "38",
		sex:        s.Say("Male", "男"),
		birthplace: s.Say("Sendai", "仙台"),
		incomeDie:  "7",
		skills: []samplePoints{
			{skill: "medicine", occupation: 75},
			{skill: "first-aid", occupation: 50},
			{skill: "psychoanalysis", occupation: 64},
			{skill: "pharmacy", occupation: 49},
			{skill: "biology", occupation: 39},
			{skill: "credit-rating", occupation: 35},
			{skill: "psychology", occupation: 18},
			{skill: "listen", occupation: 30},
			{skill: "spot-hidden", hobby: 30},
			{skill: "fist", hobby: 20},
			{skill: "dodge", hobby: 30},
			{skill: "large-club", hobby: 30},
			{skill: "persuade", hobby: 30},
		},
		weapon: "large-club",
		items:  []string{s.Say("Doctor's bag", "往診かばん"), s.Say("Bandage x4", "包帯×4")},
	}
}

func (s sample) author() sampleInvestigator {
	return sampleInvestigator{
		name:       s.Say("Fumi Shiraishi", "白石 文"),
		reading:    s.Say("", "しらいし ふみ"),
		player:     s.Say("Yui", "ゆい"),
		notes:      s.Say("Collects fishermen's ghost stories for her next book.", "次の本のために、漁師の怪談を集めている。"),
		statDice:   "8 10 15 12 14 4 11 12",
		occupation: "author",
		age:        "26",
		sex:        s.Say("Female", "女"),
		birthplace: s.Say("Tono", "遠野"),
		incomeDie:  "2",
		skills: []samplePoints{
			{skill: "occult", occupation: 60},
			{skill: "library-use", occupation: 50},
			{skill: "persuade", occupation: 50},
			{skill: "history", occupation: 45},
			{skill: "psychology", occupation: 45},
			{skill: "english", occupation: 50},
			{skill: "spot-hidden", hobby: 35},
			{skill: "listen", hobby: 40},
			{skill: "dodge", hobby: 30},
			{skill: "hide", hobby: 40},
			{skill: "small-knife", hobby: 25},
		},
		weapon: "small-knife",
		items:  []string{s.Say("Notebook", "取材帳")},
	}
}
