package warhammer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/prose"
	"takuban/rules/internal/rulekit"
)

// opposedRoll is the kind of an opposed test in a scenario.
const opposedRoll domain.RollKind = "opposed"

// difficultyWords gives the modifier of each difficulty, for a text that gives no number.
var difficultyWords = map[string]int{
	"very easy": 60, "easy": 40, "average": 20, "challenging": 0, "difficult": -10,
	"hard": -20, "very hard": -30, "futile": -40, "impossible": -50,
	"超容易": 60, "容易": 40, "普通": 20, "手強い": 0, "難しい": -10, "多難": -20, "超多難": -30,
}

// The patterns are for a passage in lower case.
const (
	difficultyWord = `(very easy|easy|average|challenging|difficult|very hard|hard|futile|impossible|` +
		`超容易|容易|普通|手強い|難しい|超多難|多難)`
	difficultyNumber = `\( ?([-+±]? ?\d{1,2})%? ?\)`
	// eitherNumber also matches a number with no brackets, as in "a +20 Gossip Test".
	eitherNumber = `(?:` + difficultyNumber + `|\B([-+][0-6]?0)%?)`
	testKind     = `(?:(?:extended|opposed|simple|dramatic) )*`
)

var (
	// difficultyBefore and difficultyAfter have a group for the word. One of the rest is the number.
	difficultyBefore = regexp.MustCompile(
		testKind + `(?:\{?` + difficultyWord + `\}? ?` + eitherNumber + `?|` + eitherNumber + `)\}?[のな]? ?` +
			testKind + `(?:test of )?$`,
	)
	difficultyAfter = regexp.MustCompile(
		`^ ?(?:tests?|テスト)? ?(?:at |\(|: ?)?(?:` + difficultyWord + `\b ?\(?([-+]\d{1,2})?\)?|` + difficultyNumber + `)`,
	)
	testAfter     = regexp.MustCompile(`^ ?(?:tests?\b|の?(?:対抗)?テスト)`)
	opposedBefore = regexp.MustCompile(`\bopposed [^.,]{0,25}$`)
	opposedWord   = regexp.MustCompile(`\bopposed $`)
	opposedAfter  = regexp.MustCompile(`^の?対抗`)
)

// scenarioSkills are a campaign's skills as a scenario names them. Each group is found by
// its name, whatever speciality follows.
var scenarioSkills = rulekit.CacheByCampaign(func(c *domain.Campaign) *prose.Checks {
	var skills []prose.Skill
	for _, key := range statKeys {
		skills = append(skills, prose.Skill{Key: key, Label: statLabel(key), Names: statSearchNames(key)})
	}
	all := rulesOf(c).Skills
	for _, s := range all {
		isListed := func(listed prose.Skill) bool { return listed.Key == s.group() }
		if slices.ContainsFunc(skills, isListed) {
			continue
		}
		name := text.Name{EN: s.Name.EN, JA: s.Name.JA}
		if s.ID != s.group() {
			name = s.groupLabel()
		}
		skills = append(skills, prose.Skill{
			Key:         s.group(),
			Label:       name.Msg(),
			Names:       []string{name.EN, name.JA},
			Specialised: true,
		})
	}
	return prose.NewChecks(skills)
})

// FindRolls implements domain.RollFinder.
func (System) FindRolls(w *domain.World) func(string) []domain.FoundRoll {
	finder := testFinder{rules: rulesOf(w.Campaign), checks: scenarioSkills(w.Campaign)}
	for _, c := range w.Characters((*domain.Character).InPlay) {
		if c.Role == domain.NonPlayer {
			finder.opponents = append(finder.opponents, domain.Target{Who: c.ID})
		}
	}
	return func(paragraph string) []domain.FoundRoll {
		p := prose.NewPassage(paragraph)
		finder.read(p)
		finder.readCorruption(p)
		prose.Chances(p)
		prose.Damage(p, dealDamageAction)
		return p.Rolls()
	}
}

func dealDamageAction(formula string) domain.Action {
	args := damageArgs{AmountArgs: rulekit.AmountArgs{Amount: rulekit.Formula(formula)}}
	locations := locationChoices(msg("location.final"))
	return verbDamage.Action(nobody, actionLabel("harm"), ruleWounds, args, rulekit.Fixed("amount"), locations)
}

// testFinder finds the tests in a scenario.
type testFinder struct {
	rules  *campaignRules
	checks *prose.Checks
	// opponents are those against whom an opposed test can be made.
	opponents []domain.Target
}

func (f testFinder) read(p *prose.Passage) {
	followsDifficulty := func(call prose.Call) bool {
		before, _ := p.Before(call.Span().Start, difficultyBefore)
		return before.Groups != nil && (before.Group(2, 3) != "" || strings.HasSuffix(before.Groups[0], "test of "))
	}
	for _, call := range f.checks.Find(p, followsDifficulty) {
		whole, difficulty := readDifficulty(p, call)
		isOpposed := p.IsPrecededBy(call.Span(), opposedBefore) || p.IsFollowedBy(call.Span(), opposedAfter)
		if len(call) == 2 && (isOpposed || p.Text[call[0].End:call[1].Start] == "対") {
			if word, ok := p.Before(whole.Start, opposedWord); ok {
				whole.Start = word.Start
			}
			p.Add(whole, f.opposedTest(call[0], call[1], difficulty))
			continue
		}
		call[0].Start = whole.Start
		call[len(call)-1].End = whole.End
		for _, m := range call {
			p.Add(m.Span, f.test(m, cmp.Or(difficulty, m.Bonus())))
		}
	}
}

// readDifficulty returns a call's difficulty, and its span with the words that give that.
func readDifficulty(p *prose.Passage, call prose.Call) (prose.Span, int) {
	span := call.Span()
	written, ok := p.Before(span.Start, difficultyBefore)
	if ok {
		span.Start = written.Start
	} else if written, ok = p.After(span.End, difficultyAfter); ok {
		span.End = written.End
	}
	if test, isTest := p.After(span.End, testAfter); isTest {
		span.End = test.End
	}
	if !ok {
		return span, 0
	}
	// Groups' scales differ, so a number wins over its word.
	digits := strings.NewReplacer(" ", "", "±", "").Replace(cmp.Or(written.Groups[2:]...))
	if number, err := strconv.Atoi(digits); err == nil {
		return span, number
	}
	return span, difficultyWords[written.Groups[1]]
}

// mentionedSkill returns the key of a mention's skill. If the catalogue lacks its speciality,
// it also returns its whole name.
func (f testFinder) mentionedSkill(m prose.Mention) (key, unlisted string) {
	if isStat(m.Key) {
		return m.Key, ""
	}
	var group []skill
	for _, s := range f.rules.Skills {
		if s.group() == m.Key {
			group = append(group, s)
		}
	}
	first := group[0]
	isGrouped := len(group) > 1 || first.ID != m.Key
	if m.Speciality == "" || !isGrouped {
		return first.ID, ""
	}
	for _, s := range group {
		if isNamed(m.Names[0]+m.Speciality, s.searchNames()...) ||
			isNamed(m.Names[1]+m.Speciality, s.searchNames()...) {
			return s.ID, ""
		}
	}
	name := m.Names[0] + " (" + m.Speciality + ")"
	if m.Speciality[0] >= utf8.RuneSelf {
		name = m.Names[1] + ":" + m.Speciality
	}
	return m.Key + "/" + strings.ToLower(strings.ReplaceAll(m.Speciality, " ", "-")), name
}

func (f testFinder) test(m prose.Mention, difficulty int) domain.FoundRoll {
	key, unlisted := f.mentionedSkill(m)
	args := checkArgs{Skill: key, Unlisted: unlisted, Difficulty: rulekit.Clamp(difficulty, -maxPenalty, maxBonus)}
	m.Modifier = ""
	if beyond := difficulty - args.Difficulty; beyond != 0 {
		m.Modifier = rulekit.Signed(beyond)
	}
	roll := prose.Check(m, verbCheck.With(args))
	roll.Skill = key
	roll.Modifier = difficulty
	roll.Action.Label = text.Join(" ", m.Label, text.Of(m.Speciality), text.Of(rulekit.Signed(difficulty)))
	return roll
}

// opposedTest has the party oppose someone with the first skill. Either skill can also be
// tested alone, which is all that can be done while there is nobody to oppose.
func (f testFinder) opposedTest(own, theirs prose.Mention, difficulty int) domain.FoundRoll {
	roll := f.test(own, difficulty)
	other := f.test(theirs, 0)
	roll.Kind = opposedRoll
	roll.Others = []domain.Action{other.Action}
	_, ownUnlisted := f.mentionedSkill(own)
	_, theirsUnlisted := f.mentionedSkill(theirs)
	if len(f.opponents) == 0 || ownUnlisted+theirsUnlisted != "" {
		return roll
	}
	args := opposeArgs{
		Skill:       roll.Skill,
		TargetSkill: other.Skill,
		Difficulty:  rulekit.Clamp(difficulty, -maxPenalty, maxBonus),
	}
	roll.Others = []domain.Action{roll.Action, other.Action}
	roll.Action = domain.Action{
		Label:   actionLabel("oppose"),
		Rule:    ruleOpposed,
		Command: verbOppose.With(args),
		Targets: f.opponents,
	}
	return roll
}
