package cthulhu

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// Signs are what tells an investigator or a monster from another game's characters.
func (System) Signs() domain.Signs {
	return domain.Signs{
		Games: []string{"CoC", "CoC6", "CoC7", "Cthulhu7th", "Call of Cthulhu", "クトゥルフ", "クトゥルフ神話TRPG"},
		Labels: []string{
			"EDU",
			"SAN", "SAN値", "正気度", "Sanity", "Sanity Loss",
			"Idea", "アイデア",
			"Cthulhu Mythos", "クトゥルフ神話",
			"Spot Hidden", "目星",
			"Library Use", "図書館",
			"ビルド", "Build",
		},
	}
}

var (
	seventhEditionAddress = regexp.MustCompile(`(?i)/(7th|coc7)(/|$)`)
	// bonusDice matches the 7th edition's "CC(1)<=" and "CC-2<=". In the 6th, a number in
	// those brackets is a malfunction number, which is never so low.
	bonusDice = regexp.MustCompile(`(?i)ボーナス・?ペナルティ|(^|\s)s?cc(\([-+]?[12]\)|[-+]?[12])<=`)
)

// sixthEditionCeiling is more than any investigator's characteristic in the 6th edition.
const sixthEditionCeiling = 25

// seventhEditionSign names the first sign that a draft with these characteristics is for
// the 7th edition. It says nothing if there is none.
func seventhEditionSign(d domain.Draft, stats map[statID]int) text.Msg {
	isPercentile := func(id statID) bool { return stats[id] > sixthEditionCeiling }
	percentileStats := 0
	for id := range stats {
		if isPercentile(id) {
			percentileStats++
		}
	}
	switch {
	case strings.Contains(d.Game, "7"):
		return msg("import.sign-named", d.Game)
	case seventhEditionAddress.MatchString(d.Source):
		return msg("import.sign-address", d.Source)
	case hasValueNamed(d, "ビルド") || hasValueNamed(d, "Build"):
		return msg("import.sign-build")
	case isPercentile(statAPP) && isPercentile(statEDU):
		return msg("import.sign-scale", stats[statAPP], stats[statEDU])
	case hasValueNamed(d, "MOV") && 2*percentileStats > len(stats):
		return msg("import.sign-mov")
	case usesBonusDice(d):
		return msg("import.sign-bonus-dice")
	}
	return text.Msg{}
}

// hasValueNamed reports whether one of a draft's params or pools has that label.
func hasValueNamed(d domain.Draft, name string) bool {
	var labels []string
	for _, param := range d.Params {
		labels = append(labels, param.Label)
	}
	for _, pool := range d.Pools {
		labels = append(labels, pool.Label)
	}
	return isOneOf(name, labels...)
}

func usesBonusDice(d domain.Draft) bool {
	lines := slices.Clone(d.Unread)
	for _, roll := range slices.Concat(d.Checks, d.Rolls) {
		lines = append(lines, roll.Value, roll.Label)
	}
	return slices.ContainsFunc(lines, func(line string) bool { return bonusDice.MatchString(text.Narrow(line)) })
}
