package cthulhu

import (
	"regexp"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// MarkRolls turns a character's rolls in a chat log into growth marks, with a journal
// line for each skill.
func (System) MarkRolls(s *domain.Step, who *domain.Character, rolls []domain.LoggedRoll) domain.LogMarks {
	g := newGame(s)
	p := g.Person(who.ID)
	skills, unknown := p.loggedSkills(rolls)
	result := domain.LogMarks{Unknown: unknown}
	for _, group := range p.groupLoggedMarks(rolls, skills) {
		marked := p.skill(group.skill)
		g.addLoggedMarks(p, marked, group)
		result.Marked = append(result.Marked, text.Dots(marked.label(), describeMarks(group.marks)))
	}
	return result
}

// loggedSkills finds the skill behind each of the rolls' labels, which is nil for a roll
// that never grows. It also lists the labels that mean nothing for p.
func (p person) loggedSkills(rolls []domain.LoggedRoll) (skills map[string]*skill, unknown []string) {
	skills = map[string]*skill{}
	for _, roll := range rolls {
		if _, seen := skills[roll.Skill]; seen {
			continue
		}
		s, known := p.loggedSkill(roll.Skill)
		skills[roll.Skill] = s
		if !known {
			unknown = append(unknown, roll.Skill)
		}
	}
	return skills, unknown
}

var (
	// characteristicRoll matches a characteristic that is rolled in any way: "POW × 1", "DEX対抗".
	characteristicRoll = regexp.MustCompile(`(?i)^(STR|CON|POW|DEX|APP|SIZ|INT|EDU)(\P{Latin}|x|$)|^(ショック|気絶)`)
	// trailingRemark matches the last thing that a player added to a label: "目星+10", "拳銃: 2発目".
	trailingRemark = regexp.MustCompile(`\s*(?:[-+*/:,、]|\s)[^-+*/:,、\s]*$|\s*\([^()]*\)$`)
)

// loggedSkill finds the skill behind a label, taking remarks off its end until it names
// something. For a roll that never grows it returns nil and true.
func (p person) loggedSkill(label string) (s *skill, known bool) {
	label = bareLabel(label)
	for {
		isStat := statKeyNamed(label) != "" || notASkill.MatchString(label) || characteristicRoll.MatchString(label)
		if label == "" || isStat {
			return nil, true
		}
		if found, ok := p.skillOrWeaponNamed(label); ok {
			return &found, true
		}
		shorter := trailingRemark.ReplaceAllString(label, "")
		if shorter == label || shorter == "" {
			return nil, false
		}
		label = shorter
	}
}

// skillOrWeaponNamed finds the skill with that name, or that of p's weapon with that name.
func (p person) skillOrWeaponNamed(label string) (skill, bool) {
	if named, ok := p.skillNamed(label); ok {
		// If the log or the sheet names no speciality, p's only one is meant.
		own := rulekit.Filter(p.Skills, func(s skill) bool { return s.ID == named.ID })
		if len(own) == 1 && (named.Speciality == "" || own[0].Speciality == "") {
			return own[0], true
		}
		return named, true
	}
	for _, w := range p.Weapons {
		if isOneOf(label, w.Name.EN, w.Name.JA) {
			return p.skill(w.Skill), true
		}
	}
	return skill{}, false
}

// loggedMarkKind returns the mark that a logged roll has earned, or noMark. The log's
// outcome and chance stand, whatever the sheet says now.
func (p person) loggedMarkKind(s skill, roll domain.LoggedRoll) markKind {
	kind := p.markKindFor(s, roll.Outcome)
	if kind == markInitial && roll.Target > p.initialValue(s) {
		return markSuccess
	}
	return kind
}

// maxLoggedMarks bounds the marks of one kind that a log puts on a skill. One is enough
// to grow by, and the rest only say how often it was earned.
const maxLoggedMarks = 99

// markGroup is the marks of one journal line. A skill's secret marks have a line of their
// own, so that they can be revealed apart.
type markGroup struct {
	skill  string
	secret bool
	marks  []mark
}

// groupLoggedMarks returns the marks that the rolls have earned, in the order of the log.
func (p person) groupLoggedMarks(rolls []domain.LoggedRoll, skills map[string]*skill) []markGroup {
	type skillAndKind struct {
		skill string
		kind  markKind
	}
	counts := map[skillAndKind]int{}
	var groups []markGroup
	for _, roll := range rolls {
		s := skills[roll.Skill]
		if s == nil || !p.canMark(*s) {
			continue
		}
		key := s.key()
		kind := p.loggedMarkKind(*s, roll)
		counted := skillAndKind{skill: key, kind: kind}
		if kind == noMark || counts[counted] == maxLoggedMarks {
			continue
		}
		counts[counted]++

		earned := mark{Kind: kind, Roll: roll.Roll, Secret: roll.Secret}
		group := rulekit.Find(groups, func(g *markGroup) bool { return g.skill == key && g.secret == roll.Secret })
		if group == nil {
			groups = append(groups, markGroup{skill: key, secret: roll.Secret, marks: []mark{earned}})
		} else {
			group.marks = append(group.marks, earned)
		}
	}
	return groups
}

// addLoggedMarks gives a skill a group's marks in one line, whose first effect is worded
// for them all.
func (g *game) addLoggedMarks(p person, s skill, group markGroup) {
	line := domain.Event{
		Rule: g.rules.growthFor(bestMark(group.marks).Kind).rule,
		Head: msg("import.log-mark", p.Title(), s.label()),
	}
	for _, m := range group.marks {
		added := g.addMark(p, s, m)
		added.Label = text.Msg{}
		line.Effects = append(line.Effects, added)
	}
	line.Effects[0].Label = describeMarks(group.marks)
	if group.secret {
		line.Audience = domain.Secret
	}
	g.Report(p, line)
}
