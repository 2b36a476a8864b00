package warhammer

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// This file imports status, ambitions, mutations and the title of a career's level.

const importStatus = "status"

var lifeNames = []importNames{
	{importStatus, []string{"Status", "地位"}},
	{string(ownShortAmbition), []string{"Short-term Ambition", "Short Ambition", "短期の大望", "短期的大望"}},
	{string(ownLongAmbition), []string{"Long-term Ambition", "Long Ambition", "長期の大望", "長期的大望"}},
}

var tierNames = []importNames{
	{string(brass), []string{"Brass", "銅", "黄銅", "真鍮"}},
	{string(silver), []string{"Silver", "銀"}},
	{string(gold), []string{"Gold", "金"}},
}

// readLife reads a value whose label is among lifeNames.
func (im *importer) readLife(key string, written domain.Labelled) {
	var isRead bool
	if key == importStatus {
		im.OwnStatus, isRead = parseStatus(written.Value)
	} else {
		isRead = im.ambitionsForm().Field(key).Store(written.Value) == nil
	}
	if isRead {
		im.log.Use(written.At)
	} else {
		im.leaveOut(written)
	}
}

// parseStatus reads "Silver 2".
func parseStatus(written string) (socialStatus, bool) {
	narrow := strings.TrimSpace(text.Narrow(written))
	word := strings.TrimRight(narrow, "0123456789")
	named := keyNamed(strings.TrimSpace(word), tierNames)
	standing, err := text.NumberIn(narrow[len(word):], 0, maxStanding)
	if named == "" || err != nil {
		return socialStatus{}, false
	}
	return socialStatus{Tier: tier(named), Standing: standing}, true
}

// readLevelTitle sets the level whose title was given in place of the career's name.
func (im *importer) readLevelTitle(written string) {
	if isNamed(written, im.Career.Name.EN, im.Career.Name.JA) {
		return
	}
	for i, level := range im.Career.Levels {
		if level.Title.EN != "" && isNamed(written, level.Title.EN, level.Title.JA) {
			im.Level = max(im.Level, i+1)
		}
	}
}

// readMutation reports whether a trait is a row of one of the tables.
func (im *importer) readMutation(t writtenTrait) bool {
	m, isListed := im.rules.mutationNamed(t.Name)
	if isListed {
		im.addMutation(m)
		im.log.Use(t.At.Name)
	}
	return isListed
}

// settleLife keeps the totals that were given, and lets a status that is the career's follow the career.
func (im *importer) settleLife() {
	if im.OwnStatus == im.Career.statusAt(im.Level) {
		im.OwnStatus = socialStatus{}
	}
	rulekit.Put(&im.Pools, keyCorruption, im.numbers[keyCorruption])
	if _, isGiven := im.numbers[keyMovement]; isGiven {
		im.Move -= im.withMutatedMovement(nil).Total()
	}
	if im.hasArmourTrait {
		for i := range im.Mutations {
			im.Mutations[i].Points = 0
		}
	}
}
