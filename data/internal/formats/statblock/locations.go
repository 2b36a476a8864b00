package statblock

import (
	"strings"

	"takuban/domain"
)

const (
	locationNames = `\b(?:(?:Right|Left|Rt?|Lt?|RH|LH|RF|LF)\.? ?` +
		`(?:Hind|Fore|Front|Rear|Cent(?:er|re)|Middle|[HFC]\.?)? ?(?:Leg|Arm|Wing|Claw)|Thorax|` +
		`(?:Hind|Fore) ?(?:quarters?|Q|body)|Abdomen|Abdom|Abd|Chest|Head|Tail|Body|(?:Both )?(?:Arms|Legs))\b|` +
		`両[脚足腕]|[左右][前中後]?[脚足腕翼]|[左右]鉤爪|[前後]躯|胸節|[腹胸頭胴]部?|尾`
	leaders = `(?:[ \t|:.]|--+)`
	// rollRanges are the rolls of a D20 that hit it, in melee and perhaps with missiles.
	rollRanges = `\(?\d\d?(?:-\d\d?)?(?:[ \t|/]+\d\d?(?:-\d\d?)?)?\)?`
)

// locationRow matches "R Leg 01-04 01-03 5/4", with the armour and the hit points last.
// The rolls may also stand before the name.
var locationRow = compile(
	`(?i)(?:(\b\d\d(?:-\d\d)?(?:[ \t|/]+\d\d(?:-\d\d)?)?)[ \t|]+)?(` + locationNames + `)` + leaders + `*` +
		`(?:(` + rollRanges + `)` + leaders + `+)?\(?(\d+|-) ?/ ?(\d+)\)?`,
)

var (
	bothArms = wholly(`(?:Both )?Arms|両腕`)
	bothLegs = wholly(`(?:Both )?Legs|両[脚足]`)
)

// locationsMeant returns the names of the locations that a row is for.
func locationsMeant(name piece) []string {
	switch {
	case name.matches(bothArms):
		return []string{"Right Arm", "Left Arm"}
	case name.matches(bothLegs):
		return []string{"Right Leg", "Left Leg"}
	}
	return []string{name.String()}
}

// readLocations adds the rows of a table of hit locations, and returns their places.
func (b *block) readLocations(p piece) (taken []piece) {
	for _, match := range p.findAll(locationRow) {
		name, armour, hitPoints := match[2], match[4], match[5]
		rolls := match[3]
		if rolls.isEmpty() {
			rolls = match[1]
		}
		row := domain.DraftGear{
			Kind:       domain.LocationGear,
			Range:      rolls.String(),
			Rating:     strings.Replace(armour.raw(), "-", "0", 1),
			Durability: hitPoints.raw(),
			At: domain.GearPlaces{
				Name:       b.at(name),
				Range:      b.at(rolls),
				Rating:     b.at(armour),
				Durability: b.at(hitPoints),
			},
		}
		for _, location := range locationsMeant(name) {
			row.Name = location
			b.Gear = append(b.Gear, row)
		}
		// These are what a system may leave of a row that it otherwise uses.
		b.topic(name.String()+" D20", rolls)
		b.topic(name.String()+" HP", hitPoints)
		taken = append(taken, match[0])
	}
	return taken
}
