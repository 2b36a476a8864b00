// Package foundry reads the actors that Foundry VTT's wfrp4e system exports, in
// today's layout and in the old one that has "data" for "system".
package foundry

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// game is Foundry's name for the system.
const game = "wfrp4e"

// labelledKey pairs a draft's label with Foundry's key or path.
type labelledKey struct{ label, key string }

var (
	characteristics = strings.Fields("WS BS S T I Ag Dex Int WP Fel")
	details         = []labelledKey{
		{"Move", "details.move"},
		{"Species", "details.species"},
		{"Motivation", "details.motivation"},
		{"Short-term ambition", "details.personal-ambitions.short-term"},
		{"Long-term ambition", "details.personal-ambitions.long-term"},
		{"XP", "details.experience.total"},
		{"XP spent", "details.experience.spent"},
	}
	counters = strings.Fields("Fate Fortune Resilience Resolve")
	// speciesNames are for the keys that a character's sheet has in place of a name.
	speciesNames = map[string]string{"helf": "High Elf", "welf": "Wood Elf"}
	// notePaths hold the values that go into the notes.
	notePaths = strings.Fields("details.gender details.age details.height details.god status.sin")
	sizes     = map[string]string{
		"tiny": "Tiny",
		"ltl":  "Little",
		"sml":  "Small",
		"lrg":  "Large",
		"enor": "Enormous",
		"mnst": "Monstrous",
	}
	locations = []labelledKey{
		{"Head", "head"},
		{"Body", "body"},
		{"Left arm", "lArm"},
		{"Right arm", "rArm"},
		{"Left leg", "lLeg"},
		{"Right leg", "rLeg"},
	}
)

// Read reads one actor. Totals are worked out, since the stored ones may be stale.
// The descriptions of items are the publisher's, and are not taken.
func Read(object json.RawMessage) (domain.Imported, error) {
	var actor node
	if err := parse.Decode(object, &actor.value); err != nil {
		return domain.Imported{}, err
	}
	format := text.M("import.format-foundry")
	sheet := actor.system()
	if sheet.at("characteristics.ws").value == nil {
		system := cmp.Or(actor.text("_stats.systemId"), actor.text("flags.exportSource.system"), "?")
		if system == game {
			return domain.Imported{}, text.Fail("import.not-a-person", actor.text("name"), actor.text("type"))
		}
		return domain.Imported{}, text.Fail("import.other-game", format, system)
	}

	d := domain.Draft{Name: parse.OneLine(actor.text("name")), Game: game, Role: domain.NonPlayer}
	if actor.text("type") == "character" {
		d.Role = domain.PlayerCharacter
	}
	before := sumOfNumbers(sheet)
	unapplied := applyEffects(actor)
	readNumbers(&d, sheet)
	readNotes(&d, sheet)

	var warnings []text.Msg
	for _, item := range actor.at("items").list() {
		if _, isID := item.value.(string); isID {
			warnings = []text.Msg{text.M("import.items-elsewhere", d.Name)}
		} else if isEnabled(item, sheet) {
			readItem(&d, item, sheet)
		}
	}
	if sumOfNumbers(sheet) != before {
		warnings = append(warnings, text.M("import.effects-added", d.Name))
	}
	if unapplied != nil {
		warnings = append(warnings, text.M("import.effects", d.Name, text.List(unapplied...)))
	}

	found := parse.OneCharacter(format, d)
	found.Warnings = warnings
	return found, nil
}

func characteristic(sheet node, name string) int {
	return sheet.at("characteristics."+text.Fold(name)).sum("initial", "advances", "modifier")
}

func readNumbers(d *domain.Draft, sheet node) {
	for _, name := range characteristics {
		// The game warns of a value that is no number. A dash is Foundry's way to write none.
		initial := strings.Trim(sheet.text("characteristics."+text.Fold(name)+".initial"), "-–— ")
		if _, err := text.Number(initial); err != nil && initial != "" {
			parse.AddParam(d, name, initial)
			continue
		}
		parse.AddParam(d, name, strconv.Itoa(characteristic(sheet, name)))
		if advances := sheet.sum("characteristics." + strings.ToLower(name) + ".advances"); advances > 0 {
			parse.AddParam(d, name+" advances", strconv.Itoa(advances))
		}
	}
	for _, detail := range details {
		written := sheet.text(detail.key)
		parse.AddParam(d, detail.label, cmp.Or(speciesNames[written], written))
	}
	parse.AddParam(d, "Size", sizes[sheet.text("details.size")])
	for _, name := range counters {
		parse.AddParam(d, name, sheet.text("status."+strings.ToLower(name)))
	}
	if corruption := sheet.text("status.corruption"); corruption != "0" {
		parse.AddParam(d, "Corruption", corruption)
	}
	d.Pools = append(d.Pools, domain.DraftPool{
		Label:   "Wounds",
		Current: sheet.text("status.wounds.value"),
		Max:     sheet.text("status.wounds.max"),
	})
}

func readNotes(d *domain.Draft, sheet node) {
	var lines []string
	for _, path := range notePaths {
		value := sheet.text(path)
		if value == "" || value == "0" {
			continue
		}
		_, key, _ := strings.Cut(path, ".")
		lines = append(lines, strings.ToUpper(key[:1])+key[1:]+": "+value)
	}
	parse.AddNote(d, strings.Join(lines, "\n"))
	for _, path := range []string{"details.biography", "details.gmnotes"} {
		parse.AddNote(d, parse.WithoutFoundryLinks(parse.HTMLText(sheet.text(path))))
	}
}

// readItem reads one of an actor's items, which in Foundry include skills and careers.
func readItem(d *domain.Draft, item, sheet node) {
	fields := item.system()
	name := parse.OneLine(item.text("name"))
	switch text.Fold(item.text("type")) {
	case "skill":
		readSkill(d, name, fields, sheet)
	case "career":
		if fields.text("current") != "true" {
			addUnread(d, item)
			return
		}
		parse.AddParam(d, "Career", cmp.Or(fields.text("careergroup"), name))
		parse.AddParam(d, "Career level", fields.text("level"))
	case "money":
		if pence := fields.sum("coinValue") * fields.sum("quantity"); pence != 0 {
			parse.AddParam(d, "Pence", strconv.Itoa(pence))
		}
	default:
		readGear(d, name, item, sheet)
	}
}

func addUnread(d *domain.Draft, item node) {
	d.Unread = append(d.Unread, item.text("type")+": "+parse.OneLine(item.text("name")))
}

// readSkill leaves out a basic skill that has no advances.
func readSkill(d *domain.Draft, name string, skill, sheet node) {
	base := skill.text("characteristic")
	if !parse.IsOneOf(base, characteristics...) {
		d.Unread = append(d.Unread, "skill: "+name)
		return
	}
	advances := skill.sum("advances", "modifier")
	if advances == 0 && skill.text("advanced") == "bsc" {
		return
	}
	total := characteristic(sheet, base) + advances
	d.Checks = append(d.Checks, domain.Labelled{Label: name, Value: strconv.Itoa(total)})
}

func readGear(d *domain.Draft, name string, item, sheet node) {
	fields := item.system()
	gear := domain.DraftGear{Name: name, Count: fields.text("quantity")}
	gear.Qualities = slices.Concat(qualitiesIn(fields.at("qualities.value")), qualitiesIn(fields.at("flaws.value")))

	switch text.Fold(item.text("type")) {
	case "talent":
		gear.Kind = domain.TalentGear
		gear.Count = strconv.Itoa(max(fields.sum("advances"), 1))
	case "trait", "psychology", "mutation":
		gear.Kind = domain.TraitGear
		readTrait(&gear, fields, sheet)
	case "spell", "prayer":
		gear.Kind = domain.SpellGear
	case "weapon":
		gear.Kind = domain.WeaponGear
		gear.Group = fields.text("weaponGroup")
		gear.Damage = fields.text("damage")
		gear.Range = fields.text("range")
		gear.Stowed = fields.text("equipped") == "false"
	case "armour":
		gear.Kind = domain.ArmourGear
		gear.Group = fields.text("armorType")
		gear.Stowed = cmp.Or(fields.text("equipped"), fields.text("worn")) == "false"
		gear.Parts = armourPoints(fields)
	case "trapping", "ammunition", "container":
		gear.Kind = domain.ItemGear
	default:
		addUnread(d, item)
		return
	}
	d.Gear = append(d.Gear, gear)
}

// qualitiesIn reads a list of qualities or flaws, which the old layout has as one text.
func qualitiesIn(list node) []string {
	var qualities []string
	if written, isText := list.value.(string); isText {
		for quality := range strings.SplitSeq(written, ",") {
			qualities = append(qualities, strings.TrimSpace(quality))
		}
	}
	for _, quality := range list.list() {
		qualities = append(qualities, strings.TrimSpace(quality.text("name")+" "+quality.text("value")))
	}
	return slices.DeleteFunc(qualities, func(quality string) bool { return quality == "" })
}

// readTrait gives a trait its rating. Foundry stores an attack's without the bonus of the
// characteristic that it adds.
func readTrait(gear *domain.DraftGear, trait, sheet node) {
	gear.Rating = trait.text("specification")
	rating, err := text.Number(gear.Rating)
	bonusFrom := trait.text("rollable.bonusCharacteristic")
	isAttack := trait.text("rollable.damage") == "true" || trait.text("rollable.damage") == "" && bonusFrom != ""
	if !isAttack || err != nil && gear.Rating != "" {
		return
	}

	gear.Rating = fmt.Sprintf("%+d", rating+characteristic(sheet, bonusFrom)/10)
	gear.Damage = gear.Rating
	if bonusFrom == "s" {
		gear.Damage = fmt.Sprintf("SB%+d", rating)
	}
	if trait.text("rollable.attackType") == "ranged" || trait.text("rollable.rollCharacteristic") == "bs" {
		gear.Group = "ranged"
	}
}

// isEnabled is false of a trait that is only one of a creature's options.
func isEnabled(item, sheet node) bool {
	isExcluded := func(id node) bool { return id.value == any(item.text("_id")) }
	return item.system().text("disabled") != "true" &&
		!slices.ContainsFunc(sheet.at("excludedTraits").list(), isExcluded)
}

// armourPoints lists the locations that a piece of armour covers.
func armourPoints(armour node) []domain.Labelled {
	var covered []domain.Labelled
	for _, location := range locations {
		points := cmp.Or(armour.sum("AP."+location.key), armour.sum("maxAP."+location.key))
		if points > 0 {
			covered = append(covered, domain.Labelled{Label: location.label, Value: strconv.Itoa(points)})
		}
	}
	return covered
}
