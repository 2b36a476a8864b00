package warhammer

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/rulekit"
)

// corruptionRoll is the kind of an exposure, or of a gain of Corruption, in a scenario.
const corruptionRoll domain.RollKind = "corruption"

var exposureWords = map[string]exposure{
	"minor": minorExposure, "moderate": moderateExposure, "major": majorExposure,
	"軽度": minorExposure, "中度": moderateExposure, "中程度": moderateExposure, "重度": majorExposure,
}

var (
	writtenExposure = prose.Patterns(
		`\b(minor|moderate|major) (?:(?:exposure to |source of )?corruption|corrupting influence)\b`,
		`\bcorruption \((minor|moderate|major)\)`,
		`(軽度|中度|中程度|重度)の堕落`,
	)
	writtenCorruption = prose.Patterns(
		`\b(?:gains?|suffers?|takes?|receives?) \+?([1-9]|1?d10) (?:points? of corruption|corruption(?: points?)?)\b`,
		`堕落(?:点|ポイント)を?\+?([1-9]|1?d10)点?を?(?:得る|獲得|受ける)`,
		`([1-9]|1?d10)点?の?堕落(?:点|ポイント)を(?:得る|獲得|受ける)`,
	)
)

// readCorruption finds exposures, which either skill can resist, and points that are gained outright.
func (f testFinder) readCorruption(p *prose.Passage) {
	if !p.Has("corrupt", "堕落") {
		return
	}
	for _, match := range p.Find(writtenExposure()) {
		level := exposureWords[match.Group(1, 2, 3)]
		p.Add(match.Span, domain.FoundRoll{
			Kind:     corruptionRoll,
			Action:   f.exposureAction(level, skillEndurance),
			Others:   []domain.Action{f.exposureAction(level, skillCool)},
			ForParty: true,
		})
	}
	for _, match := range p.Find(writtenCorruption()) {
		points := match.Gain()
		action := domain.Action{
			Label:   text.M("journal.rolled", actionLabel("corrupt"), points),
			Rule:    ruleCorruption,
			Command: verbCorrupt.With(rulekit.AmountArgs{Amount: rulekit.Formula(points)}),
		}
		p.Add(match.Span, domain.FoundRoll{Kind: corruptionRoll, Action: action, ForParty: true})
	}
}

func (f testFinder) exposureAction(level exposure, skillKey string) domain.Action {
	return domain.Action{
		Label:   text.Dots(level.name(), f.rules.describeSkills(idList(skillKey))),
		Rule:    ruleCorruption,
		Command: verbExpose.With(exposeArgs{Exposure: level, Skill: skillKey}),
	}
}
