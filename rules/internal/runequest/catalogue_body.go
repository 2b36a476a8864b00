package runequest

import (
	"fmt"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// locationDie is the sides of the die that is rolled for a hit location.
const locationDie = 20

// partNames are the words for the kinds of location, which are read as well as shown.
var partNames = []rulekit.Entry{
	{ID: string(partLeg), Name: text.Name{EN: "leg", JA: "脚"}},
	{ID: string(partArm), Name: text.Name{EN: "arm", JA: "腕"}},
	{ID: string(partWing), Name: text.Name{EN: "wing", JA: "翼"}},
	{ID: string(partTail), Name: text.Name{EN: "tail", JA: "尾"}},
	{ID: string(partAbdomen), Name: text.Name{EN: "abdomen", JA: "腹"}},
	{ID: string(partChest), Name: text.Name{EN: "chest", JA: "胸"}},
	{ID: string(partHead), Name: text.Name{EN: "head", JA: "頭"}},
}

func newBody(e rulekit.Entry) body {
	usual, _ := builtInCatalogues().Bodies.Find(humanoid)
	return body{Entry: e, Locations: usual.Locations}
}

func bodyForm(b *body) rulekit.Form {
	written := text.Name{EN: writeLocations(b.Locations, text.English), JA: writeLocations(b.Locations, text.Japanese)}
	field := messages.Input("hit-locations", domain.ParagraphField, written.EN)
	field.Wording = written.Msg()
	field.Flag = msg("field.hit-locations-help")
	return rulekit.Form{
		rulekit.NameField(&b.Name),
		rulekit.Bind(field, &b.Locations, readLocations),
		messages.Number("legs-to-stop", &b.LegsToStop, 0, locationDie),
		messages.Switch("legs-spare-hp", &b.LegsSpareHP),
	}
}

// writeLocations writes a line such as "Right leg, leg, 1-4, 1-3, 1/3, 20%" for each location.
func writeLocations(locations []location, lang text.Lang) string {
	var lines []string
	var last location
	for _, l := range locations {
		kind, _ := rulekit.FindNamed(partNames, string(l.Part))
		lines = append(lines, fmt.Sprintf("%s, %s, %s, %s, %d/%d, %d%%",
			l.Name.In(lang),
			kind.Name.In(lang),
			writeRolls(last.Melee, l.Melee),
			writeRolls(last.Missile, l.Missile),
			l.Share[0], l.Share[1],
			l.Suit,
		))
		last = l
	}
	return strings.Join(lines, "\n")
}

// noRolls stands for the rolls of a location that is never hit.
const noRolls = "-"

// writeRolls writes the rolls that are above one number and up to another.
func writeRolls(above, highest int) string {
	switch highest - above {
	case 0:
		return noRolls
	case 1:
		return fmt.Sprint(highest)
	}
	return fmt.Sprintf("%d-%d", above+1, highest)
}

// readLocations reads a location from each line. Together they must take every roll.
func readLocations(typed string) ([]location, error) {
	var locations []location
	var last location
	for line := range strings.Lines(typed) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		l, err := readLocation(line, last)
		if err != nil {
			return nil, text.Fail("house.on-line", len(locations)+1, text.Cause(err))
		}
		if slices.ContainsFunc(locations, func(other location) bool { return other.ID == l.ID }) {
			return nil, messages.Fail("body.twice", l.Name)
		}
		if len(locations) == locationDie {
			return nil, text.Fail("house.too-many-items", locationDie)
		}
		locations = append(locations, l)
		last = l
	}
	if err := checkLocations(locations); err != nil {
		return nil, err
	}
	placeOnMap(locations)
	return locations, nil
}

// readLocation reads one line, whose rolls must follow those of the last.
func readLocation(line string, last location) (location, error) {
	cells := rulekit.SplitList(strings.ReplaceAll(line, "\t", ","))
	if len(cells) != 6 {
		return location{}, messages.Fail("body.bad-line")
	}
	name, kindName, melee, missile, share, suit := cells[0], cells[1], cells[2], cells[3], cells[4], cells[5]

	kind, known := rulekit.FindNamed(partNames, kindName)
	if !known {
		var kinds []text.Msg
		for _, part := range partNames {
			kinds = append(kinds, part.Name.Msg())
		}
		return location{}, text.Fail("house.not-among", kindName, text.List(kinds...))
	}
	l := location{Entry: locationNamed(name), Part: bodyPart(kind.ID)}

	var err error
	if l.Melee, err = readRolls(melee, last.Melee); err != nil {
		return l, err
	}
	if l.Missile, err = readRolls(missile, last.Missile); err != nil {
		return l, err
	}
	if l.Share, err = readShare(share); err != nil {
		return l, err
	}
	l.Suit, err = text.NumberIn(suit, 0, 100)
	return l, err
}

// locationNamed returns a built-in location's id and names if one is called that, so that
// a right arm still holds a weapon, and wounds stay where they are.
func locationNamed(name string) rulekit.Entry {
	for _, b := range builtInCatalogues().Bodies {
		if l, ok := rulekit.FindNamed(b.Locations, name); ok {
			return l.Entry
		}
	}
	return rulekit.Entry{ID: "at-" + text.Fold(name), Name: text.Name{EN: name}}
}

// readRolls reads "5-8" or "12", and returns the highest. The lowest must be next after above.
func readRolls(typed string, above int) (int, error) {
	typed = strings.NewReplacer("–", "-", "~", "-", "〜", "-", "ー", "-").Replace(text.Narrow(typed))
	if typed == noRolls {
		return above, nil
	}
	from, to, isRange := strings.Cut(typed, "-")
	if !isRange {
		to = from
	}
	if lowest, err := text.Number(from); err != nil || lowest != above+1 {
		return 0, messages.Fail("body.not-next", typed, above+1)
	}
	return text.NumberIn(to, above+1, locationDie)
}

// readShare reads a fraction such as "2/5".
func readShare(typed string) ([2]int, error) {
	const largestPart = 100
	top, bottom, _ := strings.Cut(text.Narrow(typed), "/")
	numerator, topErr := text.NumberIn(top, 1, largestPart)
	denominator, bottomErr := text.NumberIn(bottom, 1, largestPart)
	if topErr != nil || bottomErr != nil {
		return [2]int{}, messages.Fail("body.bad-share", typed)
	}
	return [2]int{numerator, denominator}, nil
}

// checkLocations fails for locations that a blow could miss, or that have no hit points.
func checkLocations(locations []location) error {
	if len(locations) == 0 {
		return messages.Fail("body.short", locationDie)
	}
	if last := locations[len(locations)-1]; last.Melee != locationDie || last.Missile != locationDie {
		return messages.Fail("body.short", locationDie)
	}
	for _, l := range locations {
		if l.ID == "" || l.Share[0] < 1 || l.Share[1] < 1 {
			return messages.Fail("body.bad-share", fmt.Sprintf("%d/%d", l.Share[0], l.Share[1]))
		}
	}
	return nil
}

// placeOnMap gives locations their areas on the body map: those of a built-in body that has
// the same locations, or else rows of boxes with the head at the top.
func placeOnMap(locations []location) {
	sameID := func(a, b location) bool { return a.ID == b.ID }
	for _, b := range builtInCatalogues().Bodies {
		if slices.EqualFunc(b.Locations, locations, sameID) {
			for i := range locations {
				locations[i].Area = b.Locations[i].Area
			}
			return
		}
	}

	const mapSize, gap, columns = 100, 2, 3
	width := mapSize / columns
	height := mapSize / max(rulekit.DivUp(len(locations), columns), columns)
	for i := range locations {
		place := len(locations) - 1 - i
		locations[i].Area = [4]int{place % columns * width, place / columns * height, width - gap, height - gap}
	}
}
