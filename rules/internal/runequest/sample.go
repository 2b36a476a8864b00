package runequest

import (
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/grid"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

type playing struct{ rulekit.SamplePlayer }

type recruit struct {
	name, reading, player string
	// stats are in the order of the sheet, and spells are "id points".
	stats, skills   string
	profile         map[string]string
	weapons, spells []string
	armour, helm    string
}

func (s playing) adventurer(r recruit) domain.ID {
	id := s.Do(
		domain.Command{Verb: domain.CreateCharacter, Item: rulekit.MethodPaper}.WithInput(domain.InputName, r.name),
	)
	who := []domain.ID{id}
	if s.Lang == text.Japanese {
		s.ActOn(id, domain.EditCharacter, domain.CharacterReading, r.reading)
	}
	s.ActOn(id, domain.EditCharacter, domain.CharacterPlayer, r.player)
	for i, value := range strings.Fields(r.stats) {
		s.ActOn(id, verbSet, string(stats[i]), value)
	}
	s.Do(domain.Command{Verb: verbProfile, Who: who, Inputs: r.profile})
	s.ActOn(id, verbWriteSkills, "", r.skills)
	for _, w := range r.weapons {
		s.ActOn(id, verbTake, "", w)
	}
	s.ActOn(id, verbWear, "", r.armour)
	s.Do(domain.Command{Verb: verbWear, Who: who, Value: r.helm}.WithInput(inputLocation, "head"))
	for _, known := range r.spells {
		spell, points, _ := strings.Cut(known, " ")
		s.ActOn(id, verbLearn, spell, points)
	}
	s.ActOn(id, verbFinish, "", "")
	return id
}

func (s playing) party() []domain.ID {
	profile := func(age int, culture, occupation, cult string, goal standing) map[string]string {
		return map[string]string{
			"age": strconv.Itoa(
				age,
			),
			"culture":    culture,
			"occupation": occupation,
			"cult":       cult,
			"standing":   string(initiate),
			"goal":       string(goal),
		}
	}
	return []domain.ID{
		s.adventurer(recruit{
			name:    s.Say("Arga", "アルガ"),
			reading: "あるが",
			player:  s.Say("Sam", "佐藤"),
			stats:   "15 14 14 12 11 16 10",
			profile: profile(25, "barbarian", "warrior", "war", runeLord),
			weapons: []string{"broadsword", "target", "dagger"},
			armour:  "bezainted",
			helm:    "chain",
			skills:  "1h-sword-attack 76, shield-parry 66, 1h-sword-parry 45, scan 58, listen 48, first-aid 35, ride 40, dodge 30",
			spells:  []string{"bladesharp 2", "heal 1", "truesword 1"},
		}),
		s.adventurer(recruit{
			name:    s.Say("Bren", "ブレン"),
			reading: "ぶれん",
			player:  s.Say("Kit", "高橋"),
			stats:   "16 13 17 10 10 12 9",
			profile: profile(24, "barbarian", "farmer", "storm", runeLord),
			weapons: []string{"great-axe", "dagger"},
			armour:  "ring",
			helm:    "ring",
			skills:  "2h-axe-attack 64, 2h-axe-parry 52, scan 38, listen 36, climb 50, plant-lore 40",
			spells:  []string{"protection 2"},
		}),
		s.adventurer(recruit{
			name:    s.Say("Mira", "ミラ"),
			reading: "みら",
			player:  s.Say("Jo", "鈴木"),
			stats:   "11 12 10 16 16 14 14",
			profile: profile(27, "civilised", "healer", "healing", priest),
			weapons: []string{"light-mace", "target"},
			armour:  "stiff-leather",
			helm:    "cuirbouilli",
			skills:  "1h-mace-attack 48, shield-parry 52, first-aid 75, plant-lore 55, human-lore 44, listen 50, orate 38, ceremony 30, dodge 40",
			spells:  []string{"heal 4", "disruption 1", "befuddle 2", "heal-wound 2"},
		}),
		s.adventurer(recruit{
			name:    s.Say("Teo", "テオ"),
			reading: "てお",
			player:  s.Say("Ash", "田中"),
			stats:   "13 11 11 14 12 17 12",
			profile: profile(22, "nomad", "hunter", "hunt", runeLord),
			weapons: []string{"composite-bow", "short-spear"},
			armour:  "cuirbouilli",
			helm:    "cuirbouilli",
			skills:  "bow-attack 70, 1h-spear-attack 46, 1h-spear-parry 38, dodge 58, track 60, scan 64, sneak 55, hide 50",
			spells:  []string{"speedart 1", "heal 1"},
		}),
	}
}

// sample plays one session and the start of a second, and prepares a fight.
func sample(lang text.Lang, do func(domain.Command) domain.ID) {
	s := playing{rulekit.SamplePlayer{Lang: lang, Do: do}}
	party := s.party()
	arga := party[0]
	bren := party[1]
	mira := party[2]
	teo := party[3]
	do(domain.Command{Verb: domain.StartSession})
	do(
		domain.Command{
			Verb:  domain.EditCampaign,
			Item:  domain.ScenarioTitle,
			Value: s.Say("The Toll at Alder Ford", "ハンノキ渡しの通行税"),
		},
	)
	s.ActOn(teo, verbCheck, "track", "", "34")
	s.ActOn(arga, verbCheck, skillScan, "", "21")
	s.ActOn(mira, verbCheck, "orate", "", "30")
	s.ActOn(bren, verbCheck, "climb", "", "99")
	do(domain.Command{Verb: domain.EndSession})
	s.ActOn(teo, verbGrow, "track", "", "81", "5")
	s.ActOn(arga, verbGrow, skillScan, "", "66", "3")
	s.ActOn(mira, verbGrow, "orate", "", "12")

	do(domain.Command{Verb: domain.StartSession})
	do(
		domain.Command{
			Verb: domain.WriteNote,
			Value: s.Say(
				"A troll has chained the ford and takes a sheep from every flock.",
				"トロウルが渡し場に鎖を張り、通る群れから羊を一頭ずつ取り立てている。",
			),
		},
	)
	s.ActOn(teo, verbCheck, "sneak", "", "9")
	s.ActOn(mira, verbCheck, skillListen, "", "43")
	do(domain.Command{Verb: verbHarm, Who: []domain.ID{bren}, Value: "2"}.WithInput(inputLocation, "left-leg"))

	e := do(domain.Command{Verb: domain.CreateEncounter, Value: "sample"})
	place := func(who domain.ID, x, y int) {
		do(domain.Command{Verb: domain.MoveToken, Target: e, Who: []domain.ID{who}, Cells: []grid.Cell{{X: x, Y: y}}})
	}
	for i, who := range party {
		place(who, 0, i) // out of one another's way
	}
	for i, at := range []grid.Cell{{X: 6, Y: 5}, {X: 6, Y: 8}, {X: 4, Y: 7}, {X: 2, Y: 3}} {
		place(party[i], at.X, at.Y)
	}
	foe := func(template, name, rolled string, x, y int) {
		c := domain.Command{Verb: domain.CreateCharacter, Item: template, Target: e, Given: strings.Fields(rolled)}
		place(do(c.WithInput(domain.InputName, name)), x, y)
	}
	foe("troll-warrior", s.Say("Troll", "トロウル"), "=17 =12 =19 =11 =10 =10 =7", 9, 5)
	for i, at := range []grid.Cell{{X: 9, Y: 3}, {X: 9, Y: 7}, {X: 9, Y: 9}, {X: 11, Y: 8}} {
		foe(
			"trollkin-spear",
			s.Say("Kin ", "キン ")+strconv.Itoa(i+1),
			"=10 =10 =9 =9 =7 ="+strconv.Itoa(14+i)+" =6",
			at.X,
			at.Y,
		)
	}
	foe("trollkin-slinger", s.Say("Slinger", "投石兵"), "=9 =9 =8 =10 =8 =15 =7", 13, 3)
	do(
		domain.Command{
			Verb:   domain.PaintCells,
			Target: e,
			Value:  domain.On,
			Cells:  []grid.Cell{{X: 11, Y: 0}, {X: 11, Y: 1}, {X: 12, Y: 0}, {X: 3, Y: 10}, {X: 4, Y: 10}},
		},
	)
}
