package cthulhu

import (
	"regexp"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// mostAlike bounds the marks of one kind that a log puts on a skill. One is
// enough to grow by; the rest only say how often.
const mostAlike = 99

var (
	// statRoll is a characteristic rolled in any way: "POW × 1", "DEX対抗".
	statRoll = regexp.MustCompile(`(?i)^(STR|CON|POW|DEX|APP|SIZ|INT|EDU)(\P{Latin}|x|$)|^(ショック|気絶)`)
	// remark is what players add to a label: "目星+10", "拳銃: 2発目".
	remark = regexp.MustCompile(`\s*(?:[-+*/:,、]|\s)[^-+*/:,、\s]*$|\s*\([^()]*\)$`)
)

// loggedSkill finds the skill behind a label. Known is false if the label names
// nothing at all, not even a roll that never grows.
func (p person) loggedSkill(label string) (s *skill, known bool) {
	for label = strings.Trim(text.Narrow(label), skillBrackets); ; {
		if label == "" || numberKey(label) != "" || notASkill.MatchString(label) || statRoll.MatchString(label) {
			return nil, true
		}
		found, ok := p.exactSkill(label)
		// Where the log or the sheet names no speciality, it is the one that the sheet has.
		own := slices.DeleteFunc(slices.Clone(p.Skills), func(own skill) bool { return own.ID != found.ID })
		if ok && len(own) == 1 && (found.Speciality == "" || own[0].Speciality == "") {
			found = own[0]
		}
		if ok {
			return &found, true
		}
		for _, a := range p.Arms {
			if text.Match(label, a.Name.EN, a.Name.JA) == text.Exact {
				return new(p.knownSkill(a.Skill)), true
			}
		}
		shorter := remark.ReplaceAllString(label, "")
		if shorter == label || shorter == "" {
			return nil, false
		}
		label = shorter
	}
}

// loggedKind is the mark that a logged roll has earned, if any. The log's own
// verdict stands, whatever the sheet says now.
func (p person) loggedKind(s skill, roll domain.LoggedRoll) markKind {
	switch {
	case roll.Outcome == domain.Critical:
		return markCritical
	case roll.Outcome.Succeeded() && roll.Target > p.initial(s).Total():
		return markSuccess
	case roll.Outcome.Succeeded():
		return p.successKind(s)
	case roll.Outcome == domain.Fumble && !p.book.bookGrowth:
		return markFumble
	}
	return ""
}

// MarkRolls turns a character's logged rolls into marks, a journal line to a skill.
func (System) MarkRolls(s *domain.Step, who *domain.Character, rolls []domain.LoggedRoll) domain.LogMarks {
	g := newGame(s)
	p := g.person(who.ID)
	var result domain.LogMarks
	// Secret rolls have lines of their own, so that they can be revealed apart.
	type line struct {
		skill  string
		secret bool
	}
	type kinded struct {
		skill string
		kind  markKind
	}
	var order []line
	skills := map[string]*skill{}
	marks := map[line][]mark{}
	alike := map[kinded]int{}
	for _, roll := range rolls {
		rolled, met := skills[roll.Skill]
		if !met {
			var known bool
			rolled, known = p.loggedSkill(roll.Skill)
			if !known {
				result.Unknown = append(result.Unknown, roll.Skill)
			}
			skills[roll.Skill] = rolled
		}
		if rolled == nil || !p.canMark(*rolled) {
			continue
		}
		kind := p.loggedKind(*rolled, roll)
		at := line{rolled.key(), roll.Secret}
		alike[kinded{at.skill, kind}]++
		if kind == "" || alike[kinded{at.skill, kind}] > mostAlike {
			continue
		}
		if marks[at] == nil {
			order = append(order, at)
		}
		marks[at] = append(marks[at], mark{Kind: kind, Roll: roll.Roll, Secret: roll.Secret})
	}
	for _, at := range order {
		marked := p.knownSkill(at.skill)
		e := domain.Event{
			Rule: g.book.growthBy(best(marks[at]).Kind).rule,
			Head: msg("import.log-mark", p.Title(), marked.label()),
		}
		for _, m := range marks[at] {
			e.Effects = append(e.Effects, g.mark(p, marked, m))
			if len(e.Effects) > 1 {
				e.Effects[len(e.Effects)-1].Label = text.Msg{} // the first says it for all
			}
		}
		e.Effects[0].Label = why(marks[at])
		if at.secret {
			e.Audience = domain.Secret
		}
		g.report(p, e)
		result.Marked = append(result.Marked, text.Dots(marked.label(), why(marks[at])))
	}
	return result
}
