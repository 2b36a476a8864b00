package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// rankNames are the words by which a draft gives a rank.
var rankNames = []rulekit.Entry{
	{ID: string(initiate), Name: text.Name{EN: "Initiate", JA: "入信者"}},
	{ID: string(priest), Name: text.Name{EN: "Priest", JA: "司祭"}},
	{ID: string(priest), Name: text.Name{EN: "Priestess", JA: "女祭"}},
	{ID: string(runeLord), Name: text.Name{EN: "Rune lord", JA: "ルーンロード"}},
}

// readBackground reads a cult, a rank, a culture or an occupation, and
// reports whether the param was one that the campaign knows.
func (im *importer) readBackground(param domain.Labelled) bool {
	found := false
	switch label := param.Label; {
	case rulekit.IsNamed(label, "Cult", "Religion", "Cult rank", "Rank", "Standing", "カルト", "信仰", "位階"):
		found = im.readCult(param.Value)
	case rulekit.IsNamed(label, "Culture", "文化"):
		var culture background
		culture, found = rulekit.FindNamed(im.rules.Cultures, param.Value)
		im.Culture = culture.ID
	case rulekit.IsNamed(label, "Occupation", "職業"):
		var occupation background
		occupation, found = rulekit.FindNamed(im.rules.Occupations, param.Value)
		im.Occupation = occupation.ID
	}
	if found {
		im.log.Use(param.At)
	}
	return found
}

// readCult reads "Sword cult", "Rune lord" or "Initiate of the Sword cult". It reports false
// if the words may also name a cult that the campaign lacks.
func (im *importer) readCult(words string) bool {
	if rank, ok := randomtable.Named(rankNames, words); ok {
		im.CultRank = cultRank(rank.ID)
	}
	joined, isCult := randomtable.Named(im.rules.Cults, words)
	if isCult {
		im.Cult = joined.ID
	}
	_, isOnlyARank := rulekit.FindNamed(rankNames, words)
	return isCult || isOnlyARank
}

// readPower reads a chaotic feature or any other power. A feature raises nothing, since the
// draft's numbers have that in them.
func (im *importer) readPower(gear domain.DraftGear) {
	row, isFeature := rulekit.FindNamed(im.rules.Chaos, gear.Name)
	if !isFeature || row.Twice {
		im.bearer().Import(gear, &im.log)
		return
	}
	im.Chaos = append(im.Chaos, chaoticFeature{Serial: im.newSerial(), Name: row.Name, Powers: row.Powers})
	im.log.Use(gear.At.Name)
}
