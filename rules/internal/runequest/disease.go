package runequest

import (
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/power"
	"takuban/rules/internal/rulekit"
)

// disease is a disease in the catalogue.
type disease struct {
	rulekit.Entry
	Takes stat `json:"takes"`
}

func newDisease(e rulekit.Entry) disease { return disease{Entry: e, Takes: statCON} }

func diseaseForm(d *disease) rulekit.Form {
	return rulekit.Form{rulekit.NameField(&d.Name), choiceField("takes", &d.Takes, statOptions(allStats...))}
}

// diseased is a condition At a disease's id. Its Count is the rolls that were failed on
// exposure, and 0 until those are made.
const diseased conditionID = "diseased"

// diseasePrefix goes before a disease's id, in the condition of a power that spreads it.
const diseasePrefix = "disease-"

// diseaseIntervals are the minutes in which a disease takes a point, for 1 to 4 failed rolls.
var diseaseIntervals = []int{minutesPerWeek, minutesPerDay, 60, 1}

// restedMultiplier is the multiple of CON that someone at rest rolls against a disease.
const restedMultiplier = 5

func isExposure(c condition) bool { return c.ID == diseased && c.Count == 0 }

func (p person) isImmuneToDisease() bool {
	return !p.hasStat(statCON) || p.hasTrait(traitImmuneToDisease) || p.hasTrait(traitUnliving)
}

func (p person) diseaseLabel(c condition) text.Msg {
	d, known := p.rules.Diseases.Find(c.At)
	switch {
	case !known:
		return msg("field.disease")
	case c.Count == 0:
		return msg("disease.exposed", d.Name)
	}
	return msg("disease.stage-"+strconv.Itoa(c.Count), d.Name, d.Takes.label())
}

type exposeArgs struct {
	Disease string `from:"value" ask:"disease"`
}

const verbExpose rulekit.Verb[exposeArgs] = "runequest:expose"

func (g *game) exposeByHand(p person, args exposeArgs) error {
	d, err := rulekit.FindEntry(g.rules.Diseases, args.Disease)
	if err != nil {
		return err
	}
	if p.isProofAgainst(diseasePrefix + d.ID) {
		g.Log(p, ruleDisease, msg("disease.unaffected", p.Title(), d.Name))
		return nil
	}
	g.rollExposure(p, d)
	return nil
}

// expose has p roll against a disease: at once, or in a fight when that ends.
func (g *game) expose(p person, d disease) {
	switch {
	case p.isProofAgainst(diseasePrefix + d.ID):
	case g.Before.Fight() != nil:
		g.Log(p, ruleDisease, p.Title(), p.addCondition(condition{ID: diseased, At: d.ID}))
	default:
		g.rollExposure(p, d)
	}
}

// rollExposures rolls for each disease that p was exposed to in a fight.
func (g *game) rollExposures(p person) {
	for _, c := range rulekit.Filter(p.Conditions, isExposure) {
		if d, ok := g.rules.Diseases.Find(c.At); ok && !p.is(dead) {
			g.rollExposure(p, d)
		}
	}
}

// rollExposure rolls CON × 5 until it succeeds. The more that fail, the faster the disease.
func (g *game) rollExposure(p person, d disease) {
	failures := 0
	for failures < len(diseaseIntervals) {
		result := g.rollCheck(p, p.diseaseCheck(d, restedMultiplier))
		if result.Outcome.Succeeded() {
			break
		}
		failures++
	}

	defer g.Consequences()()
	if failures == 0 {
		effects := rulekit.MarkSaid(p.removeCondition(diseased, d.ID)...)
		g.Log(p, ruleDisease, msg("disease.unaffected", p.Title(), d.Name), effects...)
		return
	}
	caught := condition{ID: diseased, At: d.ID, Count: failures, Minutes: diseaseIntervals[failures-1]}
	effects := append([]domain.Effect{p.addCondition(caught)}, p.loseToDisease(d)...)
	g.Log(p, ruleDisease, msg("disease.falls-ill", p.Title()), effects...)
}

func (p person) diseaseCheck(d disease, multiplier int) checkRequest {
	check := p.statCheck(statCON, multiplier, ruleDisease).withPurpose(p, d.Name.Msg())
	check.Subject += "/" + d.ID
	return check
}

// loseToDisease takes a point of a characteristic. Whoever loses the last one dies.
func (p person) loseToDisease(d disease) []domain.Effect {
	if p.naturalStat(d.Takes) <= 0 {
		return nil
	}
	effects := []domain.Effect{p.raise(string(d.Takes), -1)}
	if p.naturalStat(d.Takes) == 0 {
		effects = append(effects, p.addCondition(condition{ID: dead}))
	}
	p.syncDying()
	return effects
}

// runDiseases makes the rolls that fall due in some minutes.
func (g *game) runDiseases(p person, minutes int) {
	g.rollExposures(p)
	for _, c := range rulekit.Filter(p.Conditions, func(c condition) bool { return c.ID == diseased }) {
		d, known := g.rules.Diseases.Find(c.At)
		switch {
		case p.is(dead):
		case !known || p.naturalStat(d.Takes) <= 0:
			g.logEnded(p, p.removeCondition(diseased, c.At))
		case minutes < c.Minutes:
			p.conditionAt(diseased, c.At).Minutes -= minutes
		default:
			g.runDisease(p, d, c, minutes)
		}
	}
}

// runDisease rolls at each interval until p is cured or dead, or the minutes are spent.
func (g *game) runDisease(p person, d disease, c condition, minutes int) {
	interval := diseaseIntervals[c.Count-1]
	multiplier := g.askHowRested(p, d, minutes)
	due := c.Minutes
	for ; due <= minutes && !p.is(dead); due += interval {
		check := p.diseaseCheck(d, multiplier)
		result := g.askCheck(check)
		if result.Outcome.Succeeded() {
			g.logCheck(p, check, result, p.removeCondition(diseased, d.ID)...)
			return
		}
		g.logCheck(p, check, result, p.loseToDisease(d)...)
	}
	p.conditionAt(diseased, d.ID).Minutes = max(due-minutes, 1)
}

// askHowRested returns the multiple of CON that cures p in the minutes that pass.
func (g *game) askHowRested(p person, d disease, minutes int) int {
	if weeks := g.weeksOfRest[p.ID]; weeks > 0 && weeks*minutesPerWeek >= minutes {
		return restedMultiplier
	}
	var options []domain.Option
	for n := restedMultiplier; n >= 1; n-- {
		id := strconv.Itoa(n)
		options = append(options, domain.Option{ID: id, Label: msg("disease.rest-" + id)})
	}
	chosen := g.decide(p, ruleDisease, msg("disease.how-rested", d.Name), options)
	return restedMultiplier - slices.IndexFunc(options, func(o domain.Option) bool { return o.ID == chosen })
}

// rollForCarrier gives a new creature, at some chance, one of the powers that spread a disease.
func (g *game) rollForCarrier(p person, chance int) {
	if chance == 0 {
		return
	}
	spreading := rulekit.Filter(g.rules.Powers, func(listed power.Power) bool {
		return strings.HasPrefix(listed.Effects.Condition.ID, diseasePrefix)
	})
	label := msg("field.disease")
	if len(spreading) > 0 && g.RollDice(p, ruleDisease, label, dice.D(1, 100)) <= chance {
		roll := g.RollDice(p, ruleDisease, label, dice.D(1, len(spreading)))
		p.Powers.List = p.Powers.List.With(spreading[rulekit.Clamp(roll, 1, len(spreading))-1].ID)
	}
}
