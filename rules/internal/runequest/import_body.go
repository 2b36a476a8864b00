package runequest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// readBody chooses the species, and the body that has most of the draft's hit locations.
// A stat block with no APP is a beast's if it fights with its body alone.
func (im *importer) readBody(d domain.Draft) {
	rows := gearOfKind(d.Gear, domain.LocationGear)
	mostFound := 0
	for _, b := range im.rules.Bodies {
		found := len(rulekit.Filter(rows, func(row domain.DraftGear) bool {
			return findLocationNamed(b.Locations, row.Name) != nil
		}))
		if found > mostFound {
			im.Body = b.ID
			mostFound = found
		}
	}

	for _, param := range d.Params {
		if s, ok := rulekit.FindNamed(
			im.rules.Species,
			param.Value,
		); ok &&
			rulekit.IsNamed(param.Label, speciesLabels...) {
			im.Species = s.ID
			im.Body = cmp.Or(s.Body, im.Body)
			im.log.Use(param.At)
			return
		}
	}

	weapons := gearOfKind(d.Gear, domain.WeaponGear)
	isHeld := func(gear domain.DraftGear) bool {
		w, ok := im.weaponLike(gear.Name)
		return ok && !w.isNatural()
	}
	fightsUnarmed := len(weapons) > 0 && !slices.ContainsFunc(weapons, isHeld)
	isAnimal := fightsUnarmed && im.Body != humanoid
	if im.isBlock && (isAnimal || !im.hasStat(statAPP) && (fightsUnarmed || im.Body != humanoid)) {
		move := moveRate.Terms(im.person).Total()
		im.Species = ""
		moveRate.Set(im.person, move)
	}
}

func gearOfKind(all []domain.DraftGear, kind domain.GearKind) []domain.DraftGear {
	return rulekit.Filter(all, func(gear domain.DraftGear) bool { return gear.Kind == kind })
}

// locationAliases match the short forms of the built-in locations, by their ids.
var locationAliases = map[string]*regexp.Regexp{
	"right-leg":    wholeName(`r(?:ight|t)?leg|右[足脚]`),
	"left-leg":     wholeName(`l(?:eft|t)?leg|左[足脚]`),
	rightArm:       wholeName(`r(?:ight|t)?arm`),
	leftArm:        wholeName(`l(?:eft|t)?arm`),
	"abdomen":      wholeName(`abd(?:om)?|腹部`),
	"chest":        wholeName(`胸部`),
	"head":         wholeName(`頭部`),
	"right-hind":   wholeName(`r(?:ight|t)?(?:h|hind|rear)leg|右後足`),
	"left-hind":    wholeName(`l(?:eft|t)?(?:h|hind|rear)leg|左後足`),
	"right-fore":   wholeName(`r(?:ight|t)?(?:f|fore|front)leg|右前足`),
	"left-fore":    wholeName(`l(?:eft|t)?(?:f|fore|front)leg|左前足`),
	"right-wing":   wholeName(`r(?:ight|t)?wing`),
	"left-wing":    wholeName(`l(?:eft|t)?wing`),
	"right-claw":   wholeName(`r(?:ight|t)?claw`),
	"left-claw":    wholeName(`l(?:eft|t)?claw`),
	"right-middle": wholeName(`r(?:ight|t)?(?:c|m|cent(?:er|re)|mid|middle)leg|右中足`),
	"left-middle":  wholeName(`l(?:eft|t)?(?:c|m|cent(?:er|re)|mid|middle)leg|左中足`),
	"hindquarters": wholeName(`hind(?:q|quarter|body)`),
	"forequarters": wholeName(`fore(?:q|quarter|body)`),
}

func wholeName(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

func findLocationNamed(locations []location, name string) *location {
	folded := strings.ReplaceAll(text.Fold(name), ".", "")
	return rulekit.Find(locations, func(l *location) bool {
		alias := locationAliases[l.ID]
		return rulekit.IsNamed(name, l.Name.EN, l.Name.JA) || alias != nil && alias.MatchString(folded)
	})
}

// readLocations gives each location the armour of its row, which counts the skin too.
func (im *importer) readLocations(all []domain.DraftGear) {
	rows := gearOfKind(all, domain.LocationGear)
	if im.isBeast() && len(im.Worn) == 0 {
		im.Skin = leastArmour(rows, im.Skin)
	}
	for _, row := range rows {
		l := findLocationNamed(im.locations(), row.Name)
		points, err := text.NumberIn(row.Rating, 0, rulekit.MaxNumber)
		if l == nil || err != nil {
			continue
		}
		piece := im.Worn.on(l.ID)
		piece.AP += points - im.armourAt(*l).Total()
		if piece.AP < 0 {
			continue
		}
		if piece.AP == 0 {
			piece = armourPiece{}
		}
		im.Worn.put(l.ID, piece)
		im.log.Use(row.At.Name, row.At.Rating)
		if im.isHitBy(*l, row.Range) {
			im.log.Use(row.At.Range)
		}
	}
}

// leastArmour returns the lowest armour of some rows, or else the fallback.
func leastArmour(rows []domain.DraftGear, fallback int) int {
	var all []int
	for _, row := range rows {
		if points, err := text.NumberIn(row.Rating, 0, rulekit.MaxNumber); err == nil {
			all = append(all, points)
		}
	}
	if all == nil {
		return fallback
	}
	return slices.Min(all)
}

var writtenRolls = regexp.MustCompile(`(\d+)(?:-(\d+))?`)

// isHitBy reports whether "01-04 01-03" are the rolls that hit a location, in melee and
// then with missiles.
func (im *importer) isHitBy(l location, written string) bool {
	for i, match := range writtenRolls.FindAllStringSubmatch(written, -1) {
		isMissile := i > 0
		last := match[len(match)-1]
		if last == "" {
			last = match[1]
		}
		from, fromErr := text.NumberIn(match[1], 1, 20)
		to, toErr := text.NumberIn(last, 1, 20)
		if fromErr != nil || toErr != nil || to != l.highestRoll(isMissile) ||
			im.locationHitBy(from, isMissile).ID != l.ID {
			return false
		}
	}
	return true
}

// checkLocationHitPoints claims those that follow from the total as the rules have it.
func (im *importer) checkLocationHitPoints(all []domain.DraftGear) {
	for _, row := range gearOfKind(all, domain.LocationGear) {
		l := findLocationNamed(im.locations(), row.Name)
		written, err := text.Number(row.Durability)
		if l != nil && err == nil && written == im.locationMaxHP(*l) {
			im.log.Use(row.At.Durability)
		}
	}
}

// armourCoverage matches the words for where a piece of armour is worn.
var armourCoverage = []struct {
	words *regexp.Regexp
	parts []bodyPart
}{
	{likeName(`\bhead|\bhelm|\bcap\b|\bhood|\bcoif|[頭兜]`), []bodyPart{partHead}},
	{likeName(`\barms?\b|vambrace|sleeve|腕`), []bodyPart{partArm}},
	{likeName(`\blegs?\b|greaves|\btrews|[脚足]`), []bodyPart{partLeg}},
	{likeName(`\blimbs?\b|四肢`), []bodyPart{partArm, partLeg}},
	{likeName(`\bchest|cuirass|breast|byrnie|胸`), []bodyPart{partChest}},
	{likeName(`\babdomen|\bskirt|腹`), []bodyPart{partAbdomen}},
	{likeName(`\bbody\b|\btorso|hauberk|胴`), []bodyPart{partChest, partAbdomen}},
}

var (
	naturalArmour = likeName(`\bskin|\bhide|\bfur\b|\bscales|\bshell|chitin|feathers|\bbark|natural|皮膚|毛皮|外皮|鱗|殻`)
	wholeBody     = likeName(`\b(?:whole|full|entire) body|body armou?r`)
	otherParts    = likeName(`elsewhere|\brest\b|\bothers?\b`)
)

// maxSkinWords has room for "4 points skin and fur".
const maxSkinWords = 5

// readArmour reads a description such as "Ring mail (5 AP)" or "2-point hide". Armour
// goes on the parts that it names, or else on all of them.
func (im *importer) readArmour(gear domain.DraftGear) {
	kind, listed := im.armourIn(gear.Name)
	if gear.Rating != "" {
		points, ok := im.log.Number(domain.Labelled{Label: "AP", Value: gear.Rating}, 0, rulekit.MaxNumber)
		if !ok {
			return
		}
		kind.AP = points
	} else if !listed {
		if gear.At.Name.IsZero() {
			im.readItem(gear)
		}
		return
	}

	var parts []bodyPart
	for _, coverage := range armourCoverage {
		if coverage.words.MatchString(wholeBody.ReplaceAllString(gear.Name, "")) {
			parts = append(parts, coverage.parts...)
		}
	}
	isSkin := !listed && parts == nil && (im.isBeast() || naturalArmour.MatchString(gear.Name))
	// Two kinds in one description cannot be told apart.
	isTwoKinds := strings.Contains(gear.Name, " and ") && !isSkin && parts == nil
	isLayered := strings.Contains(gear.Name, " over ") && gear.Rating == ""
	if isTwoKinds || isLayered {
		return
	}
	im.log.Use(gear.At.Rating)
	if isSkin {
		im.Skin = max(kind.AP-im.species().Skin, 0)
		// Skin has no name on the sheet, so only a short description counts as read.
		if len(strings.Fields(gear.Name)) <= maxSkinWords {
			im.log.Use(gear.At.Name)
		}
		return
	}
	im.log.Use(gear.At.Name)
	for _, l := range im.locations() {
		_, isCovered := im.Worn.find(l.ID)
		isForRest := parts == nil && isCovered && otherParts.MatchString(gear.Name)
		if !isForRest && (parts == nil || slices.Contains(parts, l.Part)) {
			piece := im.pieceOf(kind, l)
			if strings.ContainsFunc(gear.Name, unicode.IsLetter) {
				piece.Details = &possession.Details{Notes: gear.Name}
			}
			im.Worn.put(l.ID, piece)
		}
	}
}

// armourIn returns the listed armour that a description names, as "Chainmail hauberk" does.
func (im *importer) armourIn(description string) (armour, bool) {
	respell := strings.NewReplacer("-", "", "hardleather", "stiffleather", "cuirboilli", "cuirbouilli")
	folded := respell.Replace(text.Fold(description))
	isNamed := func(name string) bool {
		name = strings.TrimSuffix(text.Fold(name), "mail")
		return name != "" && strings.Contains(folded, name)
	}
	for _, kind := range im.rules.Armour {
		if (isNamed(kind.Name.EN) || isNamed(kind.Name.JA)) && !naturalArmour.MatchString(description) {
			return kind, true
		}
	}
	return armour{}, false
}
