package runequest

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// studyMethod is a way of improving by spending time.
type studyMethod string

const (
	training studyMethod = "training"
	research studyMethod = "research"
)

const (
	// maxTrainedSkill is as far as a teacher takes a skill that has an experience box.
	maxTrainedSkill   = 75
	studyHoursPerWeek = 50
)

var (
	trainingGain       = gainDice{rolled: dicePlus(1, 6, -2), sure: 2}
	researchGain       = gainDice{rolled: dicePlus(1, 6, -2), sure: 1}
	characteristicGain = gainDice{rolled: dicePlus(1, 3, -1)}
)

// studyHours returns how long one course in a skill or a characteristic takes.
func (p person) studyHours(id string) int { return courseHours(id, p.permanentValue(id)) }

func courseHours(id string, value int) int {
	if isStat(id) {
		return 25 * value
	}
	return max(value, 1)
}

// studyLimit returns the most that study can make of a skill or a characteristic.
func (p person) studyLimit(id string, method studyMethod) int {
	switch s := stat(id); s {
	case statSTR, statCON:
		return max(p.Stats.STR, p.Stats.CON, p.Stats.SIZ)
	case statDEX, statAPP:
		return rulekit.DivUp(3*p.Stats.get(s), 2)
	case statSIZ, statINT, statPOW:
		return 0
	}
	if method == training && !p.skill(id).NoBox {
		return maxTrainedSkill
	}
	return rulekit.MaxNumber
}

type studyArgs struct {
	Method studyMethod `from:"item"`
	// Subject is a skill or a characteristic.
	Subject string `from:"value" ask:"skill"`
}

const verbStudy rulekit.Verb[studyArgs] = "runequest:study"

// study is one course of training or research. Research needs an experience roll first.
// The gain comes at once. In a campaign with a date, a timer then counts the weeks that it takes.
func (g *game) study(p person, args studyArgs) error {
	id := args.Subject
	isSubject := p.hasSkill(id) || isStat(id)
	isMethod := args.Method == training || args.Method == research
	if !isSubject || !isMethod {
		return unknownItem(id)
	}
	limit := p.studyLimit(id, args.Method)
	maxGain := limit - p.permanentValue(id)
	if maxGain <= 0 {
		if err := g.Allow(messages.Refuse(ruleTraining, "bar.ceiling", p.growthLabel(id), limit)); err != nil {
			return err
		}
		maxGain = rulekit.MaxNumber
	}

	hours := p.studyHours(id)
	event := domain.Event{
		Rule:   ruleTraining,
		Head:   msg("studies", p.Title(), msg(string(args.Method)), p.growthLabel(id)),
		Detail: msg("hours", hours, rulekit.DivUp(hours, studyHoursPerWeek)),
		Retake: verbStudy.Retake(p, args),
	}
	learns := true
	if args.Method == research {
		result := g.askCheck(p.experienceCheck(id, ruleTraining))
		learns = result.Outcome.Succeeded()
		event.Head = text.M("journal.rolled", event.Head, result.Msg())
	}
	gain := 0
	if learns {
		gain = g.rollGain(p, ruleTraining, studyGain(id, args.Method))
	}
	gain = max(min(gain, maxGain), -p.permanentValue(id))
	event.Effects = []domain.Effect{p.raise(id, gain)}
	if g.Before.Campaign.HasDate() {
		course := text.M("journal.rolled", msg(string(args.Method)), p.growthLabel(id))
		minutes := rulekit.DivUp(hours*minutesPerWeek, studyHoursPerWeek)
		event.Effects = append(event.Effects, p.bearer().Occupy(id, course, minutes))
	}
	g.Report(p, event)
	return nil
}

func studyGain(id string, method studyMethod) gainDice {
	switch {
	case isStat(id):
		return characteristicGain
	case method == training:
		return trainingGain
	}
	return researchGain
}
