package runequest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// spiritWords tell a spirit's kind from its name. The first that is found counts.
var spiritWords = []struct {
	nature spiritNature
	words  []string
}{
	{spiritNature{Spirit: diseaseSpirit}, []string{"disease", "plague", "病"}},
	{spiritNature{Spirit: passionSpirit, Affliction: passionMadness}, []string{"madness", "狂気"}},
	{spiritNature{Spirit: passionSpirit, Affliction: passionPain}, []string{"pain", "苦痛"}},
	{spiritNature{Spirit: passionSpirit}, []string{"passion", "fear", "情念", "恐怖"}},
	{spiritNature{Spirit: healingSpirit}, []string{"healing", "治癒", "治療"}},
	{spiritNature{Spirit: spellSpirit}, []string{"spellspirit", "呪文精霊"}},
	{spiritNature{Spirit: powerSpirit}, []string{"powerspirit", "魔力精霊"}},
	{spiritNature{Spirit: intellectSpirit}, []string{"intellect", "知性"}},
	{spiritNature{Spirit: magicSpirit}, []string{"magicspirit", "魔術精霊"}},
	{spiritNature{Spirit: ghost}, []string{"ghost", "spirit", "霊", "ゴースト"}},
}

// readSpirit makes a spirit of a draft that has POW and nothing of a body, if it is a stat
// block or is named as one. One whose name says no more is a ghost.
func (im *importer) readSpirit(d domain.Draft) {
	hasHP := slices.ContainsFunc(d.Pools, func(pool domain.DraftPool) bool {
		s, ok := poolMaxima.Named(pool.Label)
		return ok && s.Key == keyHP && strings.Trim(pool.Max+pool.Current, "0-") != ""
	})
	hasBodyStat := slices.ContainsFunc([]stat{statSTR, statCON, statSIZ}, im.hasStat)
	hasBodyGear := len(gearOfKind(d.Gear, domain.WeaponGear))+len(gearOfKind(d.Gear, domain.LocationGear)) > 0
	if !im.hasStat(statPOW) || hasHP || hasBodyStat || hasBodyGear {
		return
	}

	name := text.Fold(d.Name)
	isInName := func(word string) bool { return strings.Contains(name, text.Fold(word)) }
	for _, kind := range spiritWords {
		if slices.ContainsFunc(kind.words, isInName) {
			im.spiritNature = kind.nature
			break
		}
	}
	if !im.isSpirit() && im.isBlock && !im.hasStat(statDEX) {
		im.Spirit = ghost
		im.log.Warn("taken-for-ghost")
	}
	if im.isSpirit() {
		im.Species = ""
	}
}

// The descriptions of spirits and enchantments that stat blocks give among their items.
var (
	alliedSpiritText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)allied spirit|同盟精霊`)
	})
	boundSpiritText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)bound .*spirit|(?:power|intellect|magic) spirit|呪縛精霊`)
	})
	spiritStatText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(INT|POW)[ :]*(\d{1,3})\b`)
	})
	mpMatrixText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(\d{1,3})[- ]?(?:(?:points?|pts?\.?) )?(?:magic[- ]point|MP) ` +
			`(?:storage )?(?:matrix|crystal)$`)
	})
	spellMatrixText = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(.+?) (?:spell )?matrix$`)
	})
	spellWithPoints = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(.+?)[ (]*(\d{1,2})?\)?$`)
	})
)

// readSource reads an item that is a spirit or a matrix, and reports whether it was one.
func (im *importer) readSource(gear domain.DraftGear) bool {
	name := rulekit.OneLine(text.Narrow(gear.Name))
	var source *magicSource
	isWhole := true
	if match := mpMatrixText().FindStringSubmatch(name); match != nil {
		source = newSource(mpMatrix)
		source.POW, _ = strconv.Atoi(match[1]) // the pattern takes only digits
	} else if match := spellMatrixText().FindStringSubmatch(name); match != nil {
		source = newSource(spellMatrix)
		im.readSourceSpell(source, match[1])
	} else {
		source, isWhole = im.readOwnedSpirit(name, text.Narrow(gear.Note))
	}
	if source == nil || source.POW == 0 && len(source.Spells) == 0 {
		return false
	}
	source.Key = im.newSourceKey()
	im.Sources = append(im.Sources, *source)
	im.log.Use(gear.At.Name)
	if isWhole {
		im.log.Use(gear.At.Note)
	}
	return true
}

// readOwnedSpirit reads "Allied spirit" with "INT 12, POW 15, Heal 6". It returns nil for
// anything else, and reports whether it understood every part.
func (im *importer) readOwnedSpirit(name, details string) (source *magicSource, isWhole bool) {
	switch {
	case alliedSpiritText().MatchString(name):
		source = newSource(alliedSpirit)
	case boundSpiritText().MatchString(name):
		source = newSource(binding)
	default:
		return nil, false
	}
	for _, match := range spiritStatText().FindAllStringSubmatch(name+" "+details, -1) {
		n, _ := strconv.Atoi(match[2]) // the pattern takes only digits
		if strings.EqualFold(match[1], string(statINT)) {
			source.INT = n
		} else {
			source.POW = n
		}
	}
	isWhole = true
	for _, part := range rulekit.SplitList(strings.ReplaceAll(spiritStatText().ReplaceAllString(details, ","), ";", ",")) {
		isSpell := im.readSourceSpell(source, strings.TrimSuffix(part, "."))
		isWhole = isWhole && isSpell
	}
	switch {
	case source.Kind != binding:
	case strings.Contains(text.Fold(name), "intellect"):
		source.Spirit = intellectSpirit
	case source.INT > 0:
		source.Spirit = magicSpirit
	}
	return source, isWhole
}

// readSourceSpell gives a source a spell such as "Heal 6", and reports whether it is a listed one.
func (im *importer) readSourceSpell(source *magicSource, written string) bool {
	match := spellWithPoints().FindStringSubmatch(written)
	if match == nil {
		return false
	}
	s, listed := im.spellNamed(match[1])
	if !listed || s.Sorcery {
		return false
	}
	points, _ := strconv.Atoi(match[2]) // no number counts as 0
	putSpell(&source.Spells, s, s.wholePoints(max(points, 1)))
	return true
}

// isLike reports whether two sources are the same thing: of one kind and, for matrices, one spell.
func (s *magicSource) isLike(other *magicSource) bool {
	sameSpell := func(a, b knownSpell) bool { return a.ID == b.ID }
	isSameKind := s.Kind == other.Kind && s.Spirit == other.Spirit
	return isSameKind && (s.Kind != spellMatrix || slices.EqualFunc(s.Spells, other.Spells, sameSpell))
}

// reviseSources offers each imported spirit or matrix that p has nothing like.
func (p person) reviseSources(r rulekit.Revision, imported person) {
	own := slices.Clone(p.Sources)
	for _, source := range cloneSources(imported.Sources) {
		if rulekit.Find(own, source.isLike) != nil {
			continue
		}
		taken := r.Offer(domain.Difference{
			Key:   "source:" + source.Key,
			Label: source.title(),
			To:    text.Dots(source.figures(), rulekit.MsgIf(source.POW > 0, fraction(source.mp(), source.POW))),
		})
		if taken {
			source.Key = p.newSourceKey()
			p.Sources = append(p.Sources, source)
		}
	}
}
