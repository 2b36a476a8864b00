package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const ruleDisease domain.RuleID = "warhammer.disease"

const listDiseases = "diseases"

// The diseases that rules name.
const (
	diseaseMinorInfection = "minor-infection"
	diseaseFesteringWound = "festering-wound"
	diseaseBloodRot       = "blood-rot"
)

// disease is a catalogue entry.
type disease struct {
	rulekit.Entry
	// Difficulty is that of the Endurance check against catching it.
	Difficulty int `json:"difficulty,omitempty"`
	// Incubation counts IncubationUnit, and Duration days.
	Incubation     dice.Expr      `json:"incubation"`
	IncubationUnit incubationUnit `json:"unit,omitempty" toml:"unit"`
	Duration       dice.Expr      `json:"duration"`
	Symptoms       idList         `json:"symptoms,omitempty"`
	// Lingering and Blight are the difficulties of those symptoms' checks.
	Lingering int `json:"lingering,omitempty"`
	Blight    int `json:"blight,omitempty"`
}

type incubationUnit string

const (
	incubatesDays    incubationUnit = "days"
	incubatesHours   incubationUnit = "hours"
	incubatesMinutes incubationUnit = "minutes"
)

// minutesPerSickDay is the time between an illness's daily checks.
const minutesPerSickDay = 24 * 60

func (u incubationUnit) minutes() int {
	switch u {
	case incubatesMinutes:
		return 1
	case incubatesHours:
		return 60
	}
	return minutesPerSickDay
}

// The symptoms that rules name.
const (
	symptomMalaise     = "malaise"
	symptomFever       = "fever"
	symptomSevereFever = "severe-fever"
	symptomWounded     = "wounded"
	symptomBlight      = "blight"
	symptomLingering   = "lingering"
	symptomBuboes      = "buboes"
	symptomConvulsions = "convulsions"
	symptomPox         = "pox"
	symptomGangrene    = "gangrene"
)

// symptoms ends with those that are left to the GM.
var symptoms = []string{
	symptomMalaise, symptomFever, symptomSevereFever, symptomWounded, symptomBlight, symptomLingering,
	symptomBuboes, symptomConvulsions, symptomPox, symptomGangrene, "coughs", "flux", "nausea",
}

const physicalStats idList = "WS BS S T Ag Dex"

const symptomPenalty = -10

// hinderingSymptoms put symptomPenalty on the checks of some characteristics.
var hinderingSymptoms = []struct {
	symptom string
	stats   idList
}{
	{symptomFever, physicalStats + " Fel"},
	{symptomBuboes, physicalStats + " Fel"},
	{symptomConvulsions, physicalStats},
	{symptomPox, "Fel"},
	{symptomGangrene, "Fel"},
}

// illness is a disease that a character has caught. It counts only while the sheet's
// Caught has its id, so that catching it and recovering can be voided.
type illness struct {
	disease
	// MinutesToOnset is 0 once the symptoms show. MinutesLeft then runs down.
	MinutesToOnset int `json:"toOnset,omitempty"`
	MinutesLeft    int `json:"left,omitempty"`
}

func (i illness) isIncubating() bool { return i.MinutesToOnset > 0 }

var diseaseEffect = newCounter("disease", func(s *sheet) *tally { return &s.Caught }, atMostOnce)

func atMostOnce(person, string) int { return 1 }

// illnesses lists those that p has now.
func (p person) illnesses() []illness {
	if len(p.Caught) == 0 {
		return nil
	}
	return rulekit.Filter(p.Illnesses, func(i illness) bool { return p.Caught[i.ID] > 0 })
}

// symptomaticIllnesses lists those that show, which are all that the players know of.
func (p person) symptomaticIllnesses() []illness {
	return slices.DeleteFunc(p.illnesses(), illness.isIncubating)
}

// countSymptom returns how many of p's illnesses show a symptom.
func (p person) countSymptom(symptom string) int {
	count := 0
	for _, i := range p.symptomaticIllnesses() {
		if i.Symptoms.has(symptom) {
			count++
		}
	}
	return count
}

// withSymptoms appends their penalties to a skill's check.
func (p person) withSymptoms(terms domain.Terms, s skill) domain.Terms {
	if len(p.Caught) == 0 {
		return terms
	}
	for _, row := range hinderingSymptoms {
		if row.stats.has(s.Stat) && p.countSymptom(row.symptom) > 0 {
			label := msg("symptom." + row.symptom)
			terms = append(terms, domain.Term{Amount: symptomPenalty, Label: label, Rule: ruleDisease})
		}
	}
	return terms
}

// stacksWithMalaise is stacks, with the Fatigued that no rest removes.
func (p person) stacksWithMalaise(c condition) int {
	if c == fatigued {
		return p.stacks(c) + p.countSymptom(symptomMalaise)
	}
	return p.stacks(c)
}

// resistDisease makes p's Endurance check against catching a disease.
func (g *game) resistDisease(p person, id string, difficulty int) {
	_, isListed := p.rules.Diseases.Find(id)
	if !isListed || p.has(dead) {
		return
	}
	if g.failsAgainstDisease(p, difficulty) {
		defer g.Consequences()()
		g.catchDisease(p, id)
	}
}

func (g *game) failsAgainstDisease(p person, difficulty int) bool {
	request := p.newCheck(ruleDisease, skillEndurance).withDifficulty(difficulty)
	request = request.against(msg("some-disease")) // the players read this line
	result := g.makeResistedCheck(request, talentResistDisease)
	g.Report(p, result.event())
	return !result.succeeded()
}

// catchDisease rolls a disease's incubation and duration. It does nothing to someone who has it already.
func (g *game) catchDisease(p person, id string) {
	d, isListed := p.rules.Diseases.Find(id)
	if !isListed || p.Caught[id] > 0 || p.has(dead) {
		return
	}
	incubation := d.Incubation.Min()
	if d.Incubation.Count() > 0 {
		label := msg("ask.incubation", d.Name, msg("incubation-unit."+string(d.IncubationUnit)))
		incubation = g.RollDice(p, ruleDisease, label, d.Incubation)
	}
	g.fallIll(p, d, max(incubation, 0)*d.IncubationUnit.minutes())
}

// developDisease is catchDisease for one that grows out of another, with no incubation.
func (g *game) developDisease(p person, id string) {
	if d, isListed := p.rules.Diseases.Find(id); isListed && p.Caught[id] == 0 {
		g.fallIll(p, d, 0)
	}
}

// fallIll tells only the GM, since the players learn of a disease by its symptoms.
func (g *game) fallIll(p person, d disease, minutesToOnset int) {
	days := max(g.RollDice(p, ruleDisease, msg("ask.sick-days", d.Name), d.Duration), 1)
	caught := illness{disease: d, MinutesToOnset: minutesToOnset, MinutesLeft: days * minutesPerSickDay}
	p.Illnesses = slices.DeleteFunc(p.Illnesses, func(i illness) bool { return i.ID == d.ID })
	p.Illnesses = append(p.Illnesses, caught)
	g.Tell(domain.Event{
		Who:      p.ID,
		Rule:     ruleDisease,
		Head:     msg("catches", p.Title(), d.Name),
		Detail:   caught.describeCourse(),
		Effects:  unshown(p.changeDisease(d, 1)),
		Audience: domain.GMOnly,
	})
	if !caught.isIncubating() {
		defer g.Consequences()()
		g.showSymptoms(p, caught)
	}
}

func (p person) changeDisease(d disease, amount int) []domain.Effect {
	return withNumbers(p.changeCount(diseaseEffect, d.ID, d.Name.Msg(), amount), 0, 0)
}

func (i illness) describeCourse() text.Msg {
	return text.List(
		rulekit.MsgIf(i.isIncubating(), msg("onset-in", domain.Duration(i.MinutesToOnset))),
		msg("ill-for", domain.Duration(i.MinutesLeft)),
	)
}

func (g *game) showSymptoms(p person, i illness) {
	e := domain.Event{Rule: ruleDisease, Head: msg("falls-ill", p.Title(), i.Name), Detail: i.describeSymptoms()}
	if i.Symptoms.has(symptomSevereFever) {
		e.Effects = p.addCondition(unconscious, 1)
	}
	g.Report(p, e)
}

func (g *game) recoverFromIllness(p person, i illness) {
	e := domain.Event{Who: p.ID, Rule: ruleDisease, Head: msg("recovers-from", p.Title(), i.Name)}
	e.Effects = unshown(p.changeDisease(i.disease, -1))
	if i.isIncubating() {
		g.Tell(e)
		return
	}
	if i.Symptoms.has(symptomSevereFever) && p.wounds() > 0 && p.countSymptom(symptomSevereFever) == 0 {
		e.Effects = append(e.Effects, p.recoverFrom(unconscious, 1)...)
	}
	g.Report(p, e)
}

const verbRiskDisease rulekit.Verb[riskDiseaseArgs] = "warhammer:risk-disease"

type riskDiseaseArgs struct {
	Disease   string `from:"value" ask:"disease"`
	IsCertain bool   `input:"certain" ask:"caught-for-certain"`
}

// riskDisease exposes p to a disease, at the difficulty that its entry gives.
func (g *game) riskDisease(p person, args riskDiseaseArgs) error {
	d, err := rulekit.FindEntry(p.rules.Diseases, args.Disease)
	switch {
	case err != nil:
		return err
	case p.has(dead):
		g.Log(p, ruleDisease, msg("is-dead", p.Title()))
	case p.Caught[d.ID] > 0:
		g.Tell(domain.Event{Who: p.ID, Rule: ruleDisease, Head: msg("has-disease", p.Title(), d.Name)})
	case args.IsCertain:
		g.catchDisease(p, d.ID)
	default:
		g.resistDisease(p, d.ID, d.Difficulty)
	}
	return nil
}

const verbCureDisease rulekit.Verb[cureArgs] = "warhammer:cure"

type cureArgs struct {
	Disease string `from:"item"`
}

// cureDisease ends an illness at the GM's word.
func (g *game) cureDisease(p person, args cureArgs) error {
	i := findByID(p.illnesses(), args.Disease)
	if i == nil {
		return fail("not-afflicted", p.Title())
	}
	g.recoverFromIllness(p, *i)
	return nil
}
