package warhammer

import (
	"takuban/domain"
	"takuban/rules/internal/rulekit"
)

// What a failed check of Lingering brings, by its SL.
const (
	slForFesteringWound = -2
	slForBloodRot       = -6
)

// diseaseTimers lists when p's illnesses will show, and when they will have run their course.
func (p person) diseaseTimers() []domain.Timer {
	if p.has(dead) {
		return nil
	}
	var timers []domain.Timer
	for _, i := range p.illnesses() {
		timer := domain.Timer{Label: msg("disease-ends", i.Name), Minutes: i.MinutesLeft}
		if i.isIncubating() {
			timer = domain.Timer{Label: msg("disease-shows", i.Name), Minutes: i.MinutesToOnset, Stops: true}
		}
		timers = append(timers, timer)
	}
	return timers
}

// passTimeForDiseases runs everyone's illnesses on.
func (g *game) passTimeForDiseases(minutes int) {
	var sick []domain.ID
	for _, c := range g.Before.Characters((*domain.Character).InPlay) {
		if p := g.PeekPerson(c.ID); len(p.Caught) > 0 && !p.has(dead) {
			sick = append(sick, c.ID)
		}
	}
	g.Each(sick, func(id domain.ID) { g.runIllnesses(g.Person(id), minutes) })
}

// runIllnesses goes from each onset or day's end to the next, since one illness may lead to another.
func (g *game) runIllnesses(p person, minutes int) {
	for minutes > 0 && len(p.illnesses()) > 0 && !p.has(dead) {
		step := minutes
		for _, i := range p.illnesses() {
			step = min(step, i.minutesToNextChange())
		}
		for _, i := range p.illnesses() {
			g.runIllness(p, findByID(p.Illnesses, i.ID), step)
		}
		minutes -= step
	}
}

// minutesToNextChange returns the time to the onset, or to the end of a day of symptoms.
func (i illness) minutesToNextChange() int {
	if i.isIncubating() {
		return i.MinutesToOnset
	}
	if partOfDay := i.MinutesLeft % minutesPerSickDay; partOfDay > 0 {
		return partOfDay
	}
	return minutesPerSickDay
}

// runIllness passes no more than an illness's minutesToNextChange.
func (g *game) runIllness(p person, running *illness, minutes int) {
	if p.has(dead) {
		return
	}
	if running.isIncubating() {
		running.MinutesToOnset -= minutes
		if !running.isIncubating() {
			g.showSymptoms(p, *running)
		}
		return
	}
	running.MinutesLeft = max(running.MinutesLeft-minutes, 0)
	i := *running // a new illness may move the list
	if i.MinutesLeft%minutesPerSickDay != 0 {
		return
	}
	g.endSickDay(p, i)
	if i.MinutesLeft == 0 && !p.has(dead) {
		g.endIllness(p, i)
	}
}

// endSickDay makes the daily checks of Blight and Wounded.
func (g *game) endSickDay(p person, i illness) {
	if i.Symptoms.has(symptomBlight) {
		result := g.checkSymptom(p, i, symptomBlight, i.Blight)
		if !result.succeeded() {
			defer g.Consequences()()
			g.die(p, i.Name.Msg())
			return
		}
	}
	if i.Symptoms.has(symptomWounded) && p.Caught[diseaseFesteringWound] == 0 {
		result := g.checkSymptom(p, i, symptomWounded, difficultyAverage)
		if !result.succeeded() {
			defer g.Consequences()()
			g.developDisease(p, diseaseFesteringWound)
		}
	}
}

func (g *game) checkSymptom(p person, i illness, symptom string, difficulty int) checkResult {
	request := p.newCheck(ruleDisease, skillEndurance).withDifficulty(difficulty)
	request = request.against(msg("symptom-of", i.Name, msg("symptom."+symptom)))
	result := g.makeResistedCheck(request, talentResistDisease)
	g.Report(p, result.event())
	return result
}

// endIllness lets p recover, unless a Lingering illness goes on or turns into a worse one.
func (g *game) endIllness(p person, i illness) {
	if !i.Symptoms.has(symptomLingering) {
		g.recoverFromIllness(p, i)
		return
	}
	result := g.checkSymptom(p, i, symptomLingering, i.Lingering)
	defer g.Consequences()()
	switch {
	case result.succeeded():
		g.recoverFromIllness(p, i)
	case result.sl <= slForBloodRot:
		g.worsenIllness(p, i, diseaseBloodRot)
	case result.sl <= slForFesteringWound:
		g.worsenIllness(p, i, diseaseFesteringWound)
	default:
		g.prolongIllness(p, i)
	}
}

func (g *game) prolongIllness(p person, i illness) {
	days := g.RollDice(p, ruleDisease, msg("ask.sick-days", i.Name), d10)
	findByID(p.Illnesses, i.ID).MinutesLeft = days * minutesPerSickDay
	g.Log(p, ruleDisease, msg("stays-ill", p.Title(), i.Name, days))
}

// worsenIllness puts another disease in an illness's place. If p has that one already, the illness goes on.
func (g *game) worsenIllness(p person, i illness, worseID string) {
	worse, isListed := p.rules.Diseases.Find(worseID)
	if !isListed || p.Caught[worseID] > 0 {
		g.prolongIllness(p, i)
		return
	}
	head := msg("disease-worsens", p.Title(), i.Name, worse.Name)
	g.Log(p, ruleDisease, head, unshown(p.changeDisease(i.disease, -1))...)
	g.developDisease(p, worseID)
}

// optionInfection says whether a Critical Wound calls for a check when the fight ends.
var optionInfection = messages.Option("infection", ruleDisease, "by-hand", "after-fight")

// checkForInfections is for the players' characters who took a Critical Wound in a fight that has ended.
func (g *game) checkForInfections(e *domain.Encounter) {
	infection, isListed := g.rules.Diseases.Find(diseaseMinorInfection)
	if !isListed || !rulekit.IsVaried(optionInfection, g.rules.campaign) {
		return
	}
	f := newFight(e, g.PeekPerson)
	var wounded []domain.ID
	for _, token := range e.Tokens {
		p := g.PeekPerson(token.Who)
		if p.IsPlayer() && f.includes(p) && p.criticalWounds() > f.state(p).EarlierCriticals {
			wounded = append(wounded, p.ID)
		}
	}
	g.Each(wounded, func(id domain.ID) { g.resistDisease(g.Person(id), infection.ID, infection.Difficulty) })
}
