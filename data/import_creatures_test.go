package data_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// creature is a stat block, and what must come of it.
type creature struct {
	block string
	name  string
	// has are texts of its exported sheet, and lacks must not be among those.
	has, lacks []string
	unread     []string
}

func checkCreatures(t *testing.T, system domain.SystemID, creatures map[string]creature) {
	c := campaignOf(t, system, text.English)
	for shape, want := range creatures {
		result, err := c.Import(c.Plan(c.readFile([]byte(want.block))))
		c.must(err)
		arrival := result.Intake.Arrivals[0]
		c.expectEqual(shape+": characters", len(result.Intake.Arrivals), 1)
		c.expectEqual(shape+": the name", c.World().Character(arrival.Who).Name, want.name)
		var unread []string
		for _, part := range arrival.Unread {
			unread = append(unread, part.Text)
		}
		c.expectEqual(shape+": unread", unread, want.unread)

		c.do(c.World().Character(arrival.Who).Field(domain.CharacterNotes).Set.With(""))
		sheet := string(c.exported(desk.PlainText, arrival.Who))
		for _, part := range want.has {
			if !strings.Contains(sheet, part) {
				t.Errorf("%s: the sheet lacks %q:\n%s", shape, part, sheet)
			}
		}
		for _, part := range want.lacks {
			if strings.Contains(sheet, part) {
				t.Errorf("%s: the sheet has %q", shape, part)
			}
		}
	}
}

// valueLabelled returns one of the numbers on a character's card.
func (c *testCampaign) valueLabelled(who domain.ID, label string) domain.Value {
	values := c.System().Card(c.World(), c.World().Character(who)).Values()
	return values[slices.IndexFunc(values, func(v domain.Value) bool { return c.Say(v.Label) == label })]
}

func TestWarhammerTotalsStayWhenAMissingCharacteristicIsTypedIn(t *testing.T) {
	c := campaignOf(t, "warhammer", text.English)
	who := c.importFile([]byte(`Lock Keeper
M WS BS S T I Ag Dex Int WP Fel W
4 35 30 30 - 30 - 30 30 30 30 14
Skills: Dodge 45, Endurance +5`)).ID
	for label, n := range map[string]int{"T": 40, "Ag": 32} {
		c.do(c.valueLabelled(who, label).Edit.With(strconv.Itoa(n)))
	}
	c.expectEqual("Dodge, which was a total", c.valueLabelled(who, "Dodge").Number, 45)
	c.expectEqual("Endurance, which was advances", c.valueLabelled(who, "Endurance").Number, 45)
	c.expectEqual("Wounds", c.System().Summary(c.World(), c.World().Character(who)).Gauges[0].Max, 14)

	c.do(c.valueLabelled(who, "Ag").Edit.With("42"))
	c.expectEqual("Dodge, after Agility has grown", c.valueLabelled(who, "Dodge").Number, 55)
}

const profileLabels = "M WS BS S T I Ag Dex Int WP Fel W\n"

func TestWarhammerBlocksHaveTheirEffectsInPlay(t *testing.T) {
	const ordinary = profileLabels + "4 35 30 30 30 30 32 30 30 31 30 12\n"
	checkCreatures(t, "warhammer", map[string]creature{
		"attacks and armour": {
			block: "Weir Keeper\n" + ordinary + "Traits: Armour (Leather) 1, Bite +5, Ranged +6 (20), Weapon (Cudgel) +7",
			name:  "Weir Keeper",
			has: []string{
				"[Weapons]\n- Cudgel / Chance 35 / Damage 7\n- Bite / Chance 35 / Damage 5",
				"Ranged / Chance 30 / Damage 6 / Qualities Range 20",
				"Leather / AP 1 / Covers Head, Arms, Body, Legs",
			},
		},
		"size": { // 5 + 2 × 4 + 2, doubled
			block: "Quarry Brute\nM WS BS S T I Ag Dex Int WP Fel\n5 33 12 52 47 15 18 14 11 26 9\nTraits: Size (Large), Weapon +9",
			name:  "Quarry Brute",
			has:   []string{"Wounds 30/30", "Size: Large", "Weapon / Chance 33 / Damage 9"},
		},
		"skills": {
			block: "Alley Bravo\n" + ordinary +
				"Skills: Dodge +5, Cool +10, Melee (Basic 59, Fencing 64), Lore (Local 38, Magic) 44\nTraits: Weapon +7",
			name: "Alley Bravo",
			has: []string{
				"Dodge 37", "Cool 41", "Melee (Basic) 59", "Melee (Fencing) 64", "Lore (Local) 38", "Lore (Magic) 44",
				"Weapon / Chance 59",
			},
		},
		"a PDF's wrapped lines": {
			block: "ODO FENN\nEEL CATCHER (BRASS 2)\nM WS BS S\n T\n I Agi Dex Int WP Fel W\n4\n 35 - 30 30 30 32 30 30 31 30 12\n" +
				"Traits: Venom (Hard), Terror 1, Regenerate,\nArmour 2 (5), Swamp Legs, Weapon (Dagger +5, Sword +7)\n" +
				"Optional: Size (Large)\nPetty Spells: Dart, Eel Charm\nTrappings: Mail Coat, Hand Weapon (Sword), Net x2",
			name: "ODO FENN",
			has: []string{
				"Venom (Hard) / Effect",
				"Terror 1 / Effect",
				"Regenerate / Effect",
				"- Swamp Legs\n",
				"Body Armour 2,",
				"Dagger / Chance 35 / Damage 5",
				"Sword / Chance 35 / Damage 7",
				"- Dart /",
				"- Eel Charm /",
				"Net / Count 2",
			},
			lacks:  []string{"Size: Large", "Hand Weapon"},
			unread: []string{"EEL CATCHER (BRASS 2)", "Size (Large)"},
		},
		"rows that add up": {
			block: "Miller\n" + profileLabels + "Base 4 30 30 30 30 30 30 30 30 30 30 12\nAdv. - +5 - - - - - - - - - -\n" +
				"Total 4 35 30 30 30 30 30 30 30 30 30 12\nTrappings: Flail +6 (Pummel), sacking AP 1 body",
			name: "Miller",
			has:  []string{"WS 35", "Flail / Chance 35 / Damage 6 / Qualities Pummel", "sacking / AP 1 / Covers Body"},
		},
		"core traits": {
			block: "Mire Thing\n" + ordinary +
				"Traits: Big, Breath +10 (Fire), Daemonic 8+, Fear 2, Flight 80, Hatred (Elves), Size (Little), 8 Tentacles +9",
			name: "Mire Thing",
			has: []string{
				"S 30", "Big / Effect", "Breath +10 (Fire) /", "Daemonic 8+ /", "Fear 2 /", "Flight 80 /",
				"Hatred (Elves) /", "Size (Little) /", "Tentacles +9 (×8) /",
			},
		},
		"core traits in Japanese": {
			block: "沼の主\n" + ordinary + "特徴：武器+9、鎧2、噛みつき+8、再生、サイズ（大柄）、恐怖2、愚鈍、不死身、心理ルール無視",
			name:  "沼の主",
			has: []string{
				"Weapon +9 /", "Armour 2 /", "Bite +8 /", "Regenerate /", "Size (Large) /", "Fear 2 /", "Stupid /",
				"Die Hard /", "Immunity to Psychology /",
			},
		},
		"Foundry's traits": {
			block: `{"name":"Mire Thing","type":"creature","data":{
				"characteristics":{"ws":{"initial":30},"s":{"initial":45}}},"items":[
				{"_id":"a","name":"8x Tentacles","type":"trait","data":{"specification":{"value":"1"},
					"rollable":{"damage":true,"bonusCharacteristic":"s"}}},
				{"_id":"b","name":"Breath","type":"trait","data":{"specification":{"value":"10 (Fire)"}}},
				{"_id":"c","name":"Daemonic","type":"trait","data":{"specification":{"value":"8+"}}},
				{"_id":"d","name":"Venom","type":"trait","data":{"specification":{"value":"Difficulty"}}},
				{"_id":"e","name":"Size","type":"trait","data":{"specification":{"value":"Tiny"}}}]}`,
			name: "Mire Thing",
			has:  []string{"Tentacles +5 (×8) /", "Breath +10 (Fire) /", "Daemonic 8+ /", "Venom /", "Size (Tiny) /"},
		},
		"traits with no label": {
			block: "Thug\n" + ordinary + "Armour 1, Weapon +7",
			name:  "Thug",
			has:   []string{"Head Armour 1", "Damage 7"},
		},
		"Foundry": { // The Strength Bonus is 4, and 5 with Big.
			block: `{"name":"Ditch Howler","type":"creature","data":{"excludedTraits":["c"],
				"characteristics":{"ws":{"initial":30},"s":{"initial":45}}},"items":[
				{"_id":"a","name":"Weapon","type":"trait","data":{"specification":{"value":"4"},
					"rollable":{"damage":true,"bonusCharacteristic":"s"}}},
				{"_id":"b","name":"Big","type":"trait","data":{},"effects":[
					{"label":"Big","changes":[{"key":"data.characteristics.s.modifier","mode":2,"value":"10"}]}]},
				{"_id":"c","name":"Armour","type":"trait","data":{"specification":{"value":"3"}}}]}`,
			name:  "Ditch Howler",
			has:   []string{"S 55", "Weapon / Chance 30 / Damage 9"},
			lacks: []string{"AP 3"},
		},
	})
}

func TestClassicBlocksHaveTheirEffectsInPlay(t *testing.T) {
	checkCreatures(t, "classic", map[string]creature{
		"inside prose": {
			block: "Two wiry marsh bandits with spears and shields " +
				"(AC 6, HD 1, hp 4 each, #AT I, D 1-6, MV (40'), Save T1, ML 7).",
			name:   "Bandits",
			has:    []string{"AC 6", "HP 4/4", "Damage 1D6", "Speed 120", "Morale 7", "Death or poison 13"},
			unread: []string{"Two wiry marsh", "with spears and shields"},
		},
		"inches": {
			block: `Tomb Rats (4): AC 7, HD 1/2, #AT 1, D 1-3, Mv 12"`,
			name:  "Tomb Rats",
			has:   []string{"Speed 120", "HD 1/2"},

			unread: []string{"(4)"},
		},
		"a bite that paralyses": {
			block: "Crypt Gnawer\nAC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), 1 × bite (1d4 + paralysis) or 1 × bow (1d6), " +
				"THAC0 17 [+2], MV 90' (30'), SV D11 W13 P14 B15 S16 (2), ML 9",
			name: "Crypt Gnawer",
			has: []string{
				"HP 9/9", "Claw, bite / THAC0 17 / Damage 1D3/1D3/1D4", "Short bow / THAC0 17 / Damage 1D6 / Range",
				"or else Paralysed", "First attacks with no power: 2", "Death or poison 11",
			},
		},
		"a line for each field": {
			block: "Sump Troll\nIt lives in drains.\n\nArmor Class: 4\nHit Dice: 5 + 1*\nMove: 90' (30')\nAttacks: 3 (2 claws, bite)\n" +
				"Damage: 1-4/1-4/2-8\nNo. Appearing: 1-2\nSave As: Fighter: 5\nMorale: 10\n\n" +
				"• Regeneration: Regains 2 hp per round.\n• Slime: Hard to hold.\n• Poison: Makes its victim giddy.",
			name: "Sump Troll",
			has: []string{
				"HD 5+1*", "Damage 1D4/1D4/2D4", "Speed 90", "Regeneration 2 / What it does", "Hard to hold.", "giddy",
			},
			lacks:  []string{"Deadly poison"},
			unread: []string{"It lives in drains.", "1-2", "Regains 2 hp per round."},
		},
		"special attacks and defences": {
			block: `Cellar wight (AC 5; MV 9"; HD 3*; hp 14, 9; #AT 1; D 5-10; SA energy drain, chill; ` +
				"SD silver or magic weapons to hit, immune to cold, poison; ML 12)",
			lacks: []string{"Deadly poison"},
			name:  "Cellar wight",
			has: []string{
				"Energy drain",
				"- Chill",
				"Damage 1D6+4",
				"Needs silver or magic",
				"Immune to cold, poison",
				"Undead rank: 4",
			},
			unread: []string{"9"},
		},
		"a person": {
			block: "Aldo: AC 9; MU 3; hp 7; #AT 1; D 1-4 (dagger); MV 12; ML 8; Spells: Sleep; Equipment: Rope, Glass eye",
			name:  "Aldo",
			has:   []string{"THAC0 19", "Wands 14", "Prepared Sleep", "- Rope /", "- Glass eye /"},
		},
		"Japanese": {
			block: "沼グモ（AC 7、HD 2*、hp 9、攻撃 噛みつき1、ダメージ 1d6+毒、移動 120(40)、士気 8）",
			name:  "沼グモ",
			has:   []string{"噛みつき / THAC0 18 / Damage 1D6", "Deadly poison", "Speed 120"},
		},
	})
}

func TestAMonsterWithNoHitDiceIsNamedAndLeftOut(t *testing.T) {
	c := campaignOf(t, "classic", text.English)
	result, err := c.Import(c.Plan(c.readFile([]byte(`Bog Imp, AC 7, HD 1, #AT 1, D 1-4, MV 90'

Cave Moths, AC 6, #AT 1, D 1, MV 120'

Reed Wolf, AC 6, HD 2, #AT 1, D 1-6, MV 150'`))))
	c.must(err)
	c.expectEqual("the monsters", len(result.Made), 2)
	c.expectContains("the refusal", c.Say(result.Intake.Arrivals[1].Refusal), "Cave Moths has no hit dice")
}

func TestAClassicAdventurersClassAndLevelAreReadAsTheyAreTyped(t *testing.T) {
	const scores = "\nSTR 9 INT 12 WIS 10 DEX 12 CON 11 CHA 10\nHP 9"
	has := []string{"Magic-user 3"}
	checkCreatures(t, "classic", map[string]creature{
		"labelled": {
			block: "Name: Ila\nClass: Magic-user\nLevel: 3\nAlignment: Lawful" + scores,
			name:  "Ila",
			has:   has,
		},
		"one line": {block: "Oda\nMagic-user 3, Lawful" + scores, name: "Oda", has: has},
		"Japanese": {block: "名前: ミナ\nクラス: 魔術師\nレベル: 3\n経験値: 5200" + scores, name: "ミナ", has: has},
	})
}
