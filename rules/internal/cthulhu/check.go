package cthulhu

import (
	"cmp"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// grading is how a D100 is read.
type grading struct {
	// narrow makes only 1 a critical and only 100 a fumble, and not 1–5 and 96–100.
	narrow bool
	// regardless makes those rolls criticals and fumbles whatever the chance.
	regardless bool
}

// outcome grades a roll against a chance.
func (grading grading) outcome(roll, chance int) domain.Outcome {
	width := 5
	if grading.narrow {
		width = 1
	}
	succeeds := roll <= chance && roll < 100
	switch {
	case roll <= width && (succeeds || grading.regardless):
		return domain.Critical
	case roll > 100-width && (!succeeds || grading.regardless):
		return domain.Fumble
	case !succeeds:
		return domain.Failure
	case roll <= specialChance(chance):
		return domain.Special
	}
	return domain.Success
}

// specialChance returns the highest roll that is a special: a fifth of the chance.
func specialChance(chance int) int { return max(chance/5, 1) }

func isSpecialOrCritical(o domain.Outcome) bool { return o == domain.Special || o == domain.Critical }

// gradeFunc grades a roll against a chance that includes the keeper's modifiers.
type gradeFunc func(roll, chance int) domain.Outcome

// withMalfunction reads a roll at or over a malfunction number as a jam. The number
// is 0 if there is none.
func withMalfunction(grade gradeFunc, malfunction int) gradeFunc {
	return func(roll, chance int) domain.Outcome {
		if malfunction > 0 && roll >= malfunction {
			return domain.Jam
		}
		return grade(roll, chance)
	}
}

// withoutDegrees reads criticals, specials and fumbles as plain successes and failures.
func withoutDegrees(grade gradeFunc) gradeFunc {
	return func(roll, chance int) domain.Outcome {
		outcome := grade(roll, chance)
		switch {
		case outcome.Succeeded():
			return domain.Success
		case outcome == domain.Fumble:
			return domain.Failure
		}
		return outcome
	}
}

// checkRequest is one D100 to be asked for.
type checkRequest struct {
	domain.Ask
	terms domain.Terms
	// grade, if set, is used in place of the campaign's grading.
	grade gradeFunc
	// degree, if set, tells apart the rolls of one outcome that lead to different things.
	degree func(roll int) int
	// meaning, if set, words a result while its die is typed.
	meaning func(domain.Checked) text.Msg
	// retake, if set, corrects the check's journal line.
	retake *domain.Command
}

// withOldChance returns a request against the chance that a corrected line was
// rolled against. That chance is 0 if no line is being corrected.
func (request checkRequest) withOldChance(chance int) checkRequest {
	if chance > 0 {
		request.terms = domain.Terms{term(chance, request.Rule, "as-then")}
	}
	return request
}

// askCheck asks for a check, and writes nothing in the journal.
func (g *game) askCheck(request checkRequest) domain.Checked {
	grade := request.grade
	if grade == nil {
		grade = g.rules.grading.outcome
	}
	check := rulekit.Percentile(request.Ask, request.terms, grade)
	check.Degree = request.degree
	check.Meaning = request.meaning
	return g.Check(check)
}

// logCheck writes the journal line of an answered check.
func (g *game) logCheck(p person, request checkRequest, result domain.Checked, effects ...domain.Effect) {
	g.Narrate(func() {
		line := rulekit.CheckEvent(request.Ask, result, request.retake)
		line.Effects = effects
		if request.Secret {
			line.Audience = domain.Secret
		}
		g.Report(p, line)
	})
}

// rollCheck asks for a check that earns no growth mark, and logs it.
func (g *game) rollCheck(p person, request checkRequest) domain.Checked {
	result := g.askCheck(request)
	g.logCheck(p, request, result)
	return result
}

// rollSkill asks for a check of a skill, gives its growth mark, and logs it.
func (g *game) rollSkill(p person, s skill, request checkRequest) domain.Checked {
	result := g.askCheck(request)
	g.logCheck(p, request, result, g.afterSkillRoll(p, s, result, request.Secret)...)
	return result
}

// afterSkillRoll uses up p's bonus to the next roll, and marks the skill for growth.
func (g *game) afterSkillRoll(p person, s skill, result domain.Checked, secret bool) []domain.Effect {
	return append(p.removeConditions(nextRollBonus), g.earnMark(p, s, result, secret)...)
}

// isRolledInSecret reports whether the keeper rolls a skill for its player.
func (r *ruleset) isRolledInSecret(s skill) bool { return s.Secret && !r.openPsychology }

// skillCheck is the usual request for a roll of one of p's skills.
func (p person) skillCheck(s skill, rule domain.RuleID) checkRequest {
	request := checkRequest{
		Ask:    p.Ask(rule, s.label()),
		terms:  p.rollTerms(s),
		retake: verbCheck.Retake(p, checkArgs{Key: s.key()}),
	}
	request.Subject = s.key()
	request.Secret = p.rules.isRolledInSecret(s)
	return request
}

const verbCheck rulekit.Verb[checkArgs] = "cthulhu:check"

type checkArgs struct {
	// Key is that of a skill, of Idea, Luck or Know, or of a characteristic.
	Key string `from:"item"`
	// Picked is the skill that was chosen in a form, in place of Key.
	Picked string `input:"skill" ask:"skill"`
	// Times multiplies a characteristic. Without it, usualMultiple does.
	Times     *int `from:"value" ask:"times" range:"1..100"`
	OldChance int  `from:"number"`
}

const usualMultiple = 5

// check rolls one of p's skills, derived values or characteristics.
func (g *game) check(p person, args checkArgs) error {
	args.Key = cmp.Or(args.Key, args.Picked)
	if isCharacteristic(args.Key) {
		g.checkCharacteristic(p, args)
		return nil
	}
	if stat, ok := rolledStats.Find(args.Key); ok {
		request := checkRequest{
			Ask:    p.Ask(ruleStatRoll, stat.Label),
			terms:  stat.Terms(p),
			retake: verbCheck.Retake(p, checkArgs{Key: stat.Key}),
		}
		g.rollCheck(p, request.withOldChance(args.OldChance))
		return nil
	}

	s, ok := p.findSkill(args.Key)
	if !ok {
		g.Log(p, ruleCheck, msg("lacks-skill", p.Title(), strings.TrimPrefix(args.Key, domain.UserPrefix)))
		return nil
	}
	request := p.skillCheck(s, ruleCheck).withOldChance(args.OldChance)
	if request.Secret {
		request.Rule = ruleSecretRoll
	}
	g.rollLoneSkill(p, s, request)
	return nil
}

func (g *game) checkCharacteristic(p person, args checkArgs) {
	times := usualMultiple
	if args.Times != nil {
		times = *args.Times
	}
	request := checkRequest{
		Ask:    p.Ask(ruleStatRoll, text.Of(args.Key+" × "+strconv.Itoa(times))),
		terms:  p.statChance(statID(args.Key), times, ruleStatRoll),
		retake: verbCheck.Retake(p, checkArgs{Key: args.Key, Times: &times}),
	}
	g.rollCheck(p, request.withOldChance(args.OldChance))
}
