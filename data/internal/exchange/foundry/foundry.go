// Package foundry reads the actors that Foundry VTT's wfrp4e system exports, in
// today's layout and in the old one that has "data" for "system".
package foundry

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// game is Foundry's name for the system.
const game = "wfrp4e"

// node is a part of a document. The layout has changed too often for structs.
type node struct{ value any }

func (n node) at(path string) node {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := n.value.(map[string]any)
		n.value = object[key]
	}
	return n
}

// system is a document's own data, under either of its names.
func (n node) system() node {
	if s := n.at("system"); s.value != nil {
		return s
	}
	return n.at("data")
}

func (n node) list() []node {
	values, _ := n.value.([]any)
	nodes := make([]node, len(values))
	for i, v := range values {
		nodes[i] = node{v}
	}
	return nodes
}

// text is the value at a path, whether or not it is wrapped as {"value": …}.
func (n node) text(path string) string {
	switch v := n.at(path).value.(type) {
	case string:
		return field.Clean(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	case map[string]any:
		return node{v}.text("value")
	}
	return ""
}

func (n node) sum(paths ...string) (total int) {
	for _, path := range paths {
		number, _ := text.Number(n.text(path)) // what is missing counts as 0, as in Foundry
		total += number
	}
	return total
}

var (
	characteristics = strings.Fields("WS BS S T I Ag Dex Int WP Fel")
	details         = [][2]string{
		{"Move", "details.move"}, {"Species", "details.species"}, {"Motivation", "details.motivation"},
		{"XP", "details.experience.total"}, {"XP spent", "details.experience.spent"},
	}
	counters = strings.Fields("Fate Fortune Resilience Resolve")
	// described go into the notes.
	described = strings.Fields("details.gender details.age details.height details.god status.corruption status.sin")
	sizes     = map[string]string{
		"tiny": "Tiny",
		"ltl":  "Little",
		"sml":  "Small",
		"lrg":  "Large",
		"enor": "Enormous",
		"mnst": "Monstrous",
	}
	locations = [][2]string{
		{"head", "Head"},
		{"body", "Body"},
		{"lArm", "Left arm"},
		{"rArm", "Right arm"},
		{"lLeg", "Left leg"},
		{"rLeg", "Right leg"},
	}
)

// Read reads one actor. Totals are worked out, since the stored ones may be stale.
// The descriptions of items are the publisher's, and are not taken.
func Read(object json.RawMessage) (domain.Imported, error) {
	var actor node
	if err := field.Decode(object, &actor.value); err != nil {
		return domain.Imported{}, err
	}
	format := text.M("import.format-foundry")
	s := actor.system()
	if s.at("characteristics.ws").value == nil {
		named := cmp.Or(actor.text("_stats.systemId"), actor.text("flags.exportSource.system"), "?")
		if named == game {
			return domain.Imported{}, text.Fail("import.not-a-person", actor.text("name"), actor.text("type"))
		}
		return domain.Imported{}, text.Fail("import.other-game", format, named)
	}
	d := domain.Draft{Name: field.Line(actor.text("name")), Game: game, Role: domain.NonPlayer}
	if actor.text("type") == "character" {
		d.Role = domain.PlayerCharacter
	}
	readNumbers(&d, s)
	field.Note(&d, plain(s.text("details.biography")))
	field.Note(&d, plain(s.text("details.gmnotes")))

	var warnings, effects []text.Msg
	for _, item := range actor.at("items").list() {
		if _, isID := item.value.(string); isID {
			warnings = []text.Msg{text.M("import.items-elsewhere", d.Name)}
		} else if !slices.Contains(s.at("excludedTraits").list(), node{item.text("_id")}) {
			readItem(&d, item, s)
		}
	}
	for _, effect := range actor.at("effects").list() {
		acts := len(
			effect.at("changes").list(),
		)+len(
			effect.at("system.scriptData").list(),
		)+len(
			effect.at("statuses").list(),
		) > 0
		if acts && effect.text("disabled") != "true" {
			effects = append(effects, text.Of(cmp.Or(effect.text("name"), effect.text("label"))))
		}
	}
	if effects != nil {
		warnings = append(warnings, text.M("import.effects", d.Name, text.List(effects...)))
	}
	found := field.One(format, d)
	found.Warnings = warnings
	return found, nil
}

func characteristic(s node, name string) int {
	return s.at("characteristics."+text.Fold(name)).sum("initial", "advances", "modifier")
}

func readNumbers(d *domain.Draft, s node) {
	for _, name := range characteristics {
		field.Param(d, name, strconv.Itoa(characteristic(s, name)))
		if advances := s.sum("characteristics." + strings.ToLower(name) + ".advances"); advances > 0 {
			field.Param(d, name+" advances", strconv.Itoa(advances))
		}
	}
	for _, detail := range details {
		field.Param(d, detail[0], s.text(detail[1]))
	}
	field.Param(d, "Size", sizes[s.text("details.size")])
	for _, name := range counters {
		field.Param(d, name, s.text("status."+strings.ToLower(name)))
	}
	var lines []string
	for _, path := range described {
		if _, key, _ := strings.Cut(path, "."); s.text(path) != "" && s.text(path) != "0" {
			lines = append(lines, strings.ToUpper(key[:1])+key[1:]+": "+s.text(path))
		}
	}
	field.Note(d, strings.Join(lines, "\n"))
	d.Pools = append(
		d.Pools,
		domain.DraftPool{Label: "Wounds", Current: s.text("status.wounds.value"), Max: s.text("status.wounds.max")},
	)
}

func readItem(d *domain.Draft, item, actor node) {
	s := item.system()
	g := domain.DraftGear{Kind: domain.ItemGear, Name: field.Line(item.text("name")), Count: s.text("quantity")}
	for _, quality := range slices.Concat(s.at("qualities.value").list(), s.at("flaws.value").list()) {
		g.Qualities = append(g.Qualities, strings.TrimSpace(quality.text("name")+" "+quality.text("value")))
	}
	switch text.Fold(item.text("type")) {
	case "skill":
		if !field.Is(s.text("characteristic"), characteristics...) {
			d.Unread = append(d.Unread, "skill: "+g.Name)
		} else if advances := s.sum("advances", "modifier"); advances != 0 || s.text("advanced") != "bsc" {
			d.Checks = append(
				d.Checks,
				domain.Labelled{
					Label: g.Name,
					Value: strconv.Itoa(characteristic(actor, s.text("characteristic")) + advances),
				},
			)
		}
		return
	case "career":
		if s.text("current") == "true" {
			field.Param(d, "Career", cmp.Or(s.text("careergroup"), g.Name))
			field.Param(d, "Career level", s.text("level"))
		} else {
			d.Unread = append(d.Unread, item.text("type")+": "+g.Name)
		}
		return
	case "money":
		if pence := s.sum("coinValue") * s.sum("quantity"); pence != 0 {
			field.Param(d, "Pence", strconv.Itoa(pence))
		}
		return
	case "talent":
		g.Kind, g.Count = domain.TalentGear, strconv.Itoa(max(s.sum("advances"), 1))
	case "trait":
		g.Kind, g.Rating = domain.TraitGear, s.text("specification")
		if s.text("disabled") == "true" {
			return
		}
	case "spell", "prayer":
		g.Kind = domain.SpellGear
	case "weapon":
		g.Kind, g.Group, g.Damage, g.Range = domain.WeaponGear, s.text("weaponGroup"), s.text("damage"), s.text("range")
		g.Stowed = s.text("equipped") == "false"
	case "armour":
		g.Kind, g.Group, g.Stowed = domain.ArmourGear, s.text(
			"armorType",
		), cmp.Or(
			s.text("equipped"),
			s.text("worn"),
		) == "false"
		for _, location := range locations {
			if points := cmp.Or(s.sum("AP."+location[0]), s.sum("maxAP."+location[0])); points > 0 {
				g.Parts = append(g.Parts, domain.Labelled{Label: location[1], Value: strconv.Itoa(points)})
			}
		}
	case "trapping", "ammunition", "container":
	default:
		d.Unread = append(d.Unread, item.text("type")+": "+g.Name)
		return
	}
	d.Gear = append(d.Gear, g)
}

// plain is the text of some HTML, a paragraph to a line.
func plain(markup string) string {
	var out strings.Builder
	for z := html.NewTokenizer(strings.NewReader(markup)); ; {
		switch z.Next() {
		case html.ErrorToken:
			return out.String()
		case html.TextToken:
			out.Write(z.Text())
		default:
			if tag, _ := z.TagName(); slices.Contains([]string{"p", "br", "li", "div"}, string(tag)) &&
				!strings.HasSuffix(out.String(), "\n") {
				out.WriteString("\n")
			}
		}
	}
}
