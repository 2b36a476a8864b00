package runequest

import (
	"math"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/money"
	"takuban/rules/internal/rulekit"
)

const (
	// teacherFee is for a week of studyHoursPerWeek, in clacks.
	teacherFee   = 120 * clacksPerPenny
	largestClass = 16
	// maxCourses ends a run of courses that gain nothing and take an hour each.
	maxCourses = 100
)

// classBreakPoints are the skills from which a teacher takes half as many pupils.
var classBreakPoints = []int{26, 51, 76}

// courseFee returns a pupil's share of the teacher's hours, rounded up to a clack.
func (a activity) courseFee(value int) money.Amount {
	if a.Kind != activityTraining || a.Free {
		return 0
	}
	pupils := rulekit.Clamp(a.Pupils, 1, largestClass>>countReached(value, classBreakPoints))
	return money.Amount(rulekit.DivUp(courseHours(a.Subject, value)*teacherFee, studyHoursPerWeek*pupils))
}

// studyHoursEffect moves the hours that have gone into an unfinished course.
var studyHoursEffect = rulekit.Counter[person, rulekit.NoData]{
	ID:     "study-hours",
	Get:    func(p person, id string) int { return p.StudyHours[id] },
	Set:    func(p person, id string, n int) { rulekit.Put(&p.StudyHours, id, n) },
	Limits: func(person, string) (low, high int) { return 0, math.MaxInt },
}

// progress is what some weeks of training or research come to.
type progress struct {
	from, to int
	courses  int
	// hoursOver go towards the next course, which is paid for when it is finished.
	hoursOver int
	// fee is in whole pennies.
	fee money.Amount
	// atLimit is set if study can raise it no further.
	atLimit bool
}

// progressIn takes one course after another. The function gain says what each adds to a value.
func (p person) progressIn(a activity, gain func(value int) int) progress {
	limit := p.studyLimit(a.Subject, studyMethod(a.Kind))
	made := progress{from: p.permanentValue(a.Subject), hoursOver: p.StudyHours[a.id()] + a.Weeks*studyHoursPerWeek}
	made.to = made.from
	for made.to < limit && made.courses < maxCourses && made.hoursOver >= courseHours(a.Subject, made.to) {
		made.courses++
		made.hoursOver -= courseHours(a.Subject, made.to)
		made.fee += a.courseFee(made.to)
		made.to = rulekit.Clamp(made.to+gain(made.to), 0, limit)
	}
	made.fee = money.Amount(clacksPerPenny * rulekit.DivUp(int(made.fee), clacksPerPenny))
	made.atLimit = made.to >= limit
	if made.atLimit || made.courses == maxCourses {
		made.hoursOver = 0
	}
	return made
}

// expectedProgress takes the sure gain of every course, or 1 where there is none.
func (p person) expectedProgress(a activity) progress {
	usual := max(studyGain(a.Subject, studyMethod(a.Kind)).sure, 1)
	return p.progressIn(a, func(int) int { return usual })
}

// studyForWeeks writes one line for all the courses of an activity.
func (g *game) studyForWeeks(p person, a activity, rollsGains bool) {
	gain := studyGain(a.Subject, studyMethod(a.Kind))
	isSure := a.Kind == activityTraining && !rollsGains && gain.sure > 0
	var gains []text.Msg
	made := p.progressIn(a, func(value int) int {
		gained := gain.sure
		learns := true
		if a.Kind == activityResearch {
			learns = g.askCheck(p.experienceCheckAt(a.Subject, value, ruleTraining)).Outcome.Succeeded()
		}
		if !learns {
			gained = 0
		} else if rollsGains || gain.sure == 0 {
			ask := p.Ask(ruleTraining, text.M("journal.rolled", p.growthLabel(a.Subject), msg("gain")))
			gained = g.Roll(domain.Roll{Ask: ask, Dice: gain.rolled, Sure: gain.sure}).Total
		}
		gains = append(gains, signed(gained))
		return gained
	})

	effects := append([]domain.Effect{p.raise(a.Subject, made.to-made.from)}, p.payFee(made.fee)...)
	if change := made.hoursOver - p.StudyHours[a.id()]; change != 0 {
		effects = append(effects, studyHoursEffect.Add(p, a.id(), msg("downtime.hours-over"), change))
	}
	g.Report(p, domain.Event{
		Rule: ruleDowntime,
		Head: msg("studies", p.Title(), msg(string(a.Kind)), p.growthLabel(a.Subject)),
		Detail: text.Dots(
			msg("downtime.weeks", a.Weeks),
			msg("downtime.courses", made.courses),
			rulekit.MsgIf(!isSure, text.Join(" ", gains...)),
		),
		Effects: effects,
	})
}
