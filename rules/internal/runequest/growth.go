package runequest

import (
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// experienceRoll is one that has been made since the last session began.
type experienceRoll struct {
	Serial int    `json:"n"`
	Skill  string `json:"skill"`
	Roll   int    `json:"roll,omitempty"`
	From   int    `json:"from"`
	To     int    `json:"to"`
	// Why is what its row said before it was rolled.
	Why text.Msg `json:"why,omitzero"`
}

// clearExperienceRolls empties the Growth screen of the rolls that have been made.
func (g *game) clearExperienceRolls() {
	hasRolls := func(c *domain.Character) bool { return len(g.rules.person(c).ExperienceRolls) > 0 }
	for _, c := range g.Before.Characters(hasRolls) {
		g.Person(c.ID).ExperienceRolls = nil
	}
}

// growthLabel names a skill or a characteristic.
func (p person) growthLabel(id string) text.Msg {
	if isStat(id) {
		return stat(id).label()
	}
	return p.skill(id).Name.Msg()
}

// permanentValue returns a skill as it is written, or a characteristic with no spell on it.
func (p person) permanentValue(id string) int {
	if isStat(id) {
		return p.naturalStat(stat(id))
	}
	return p.writtenSkill(p.skill(id))
}

// raise adds to a skill or a characteristic for good.
func (p person) raise(id string, gain int) domain.Effect {
	return rulekit.OnChart(alwaysNumbered(growthEffect.Add(p, id, p.growthLabel(id), gain)))
}

// experienceCheck is the roll that succeeds when a skill or a characteristic rises.
// It must be over the skill, or over 100 with the category modifier added.
func (p person) experienceCheck(id string, rule domain.RuleID) checkRequest {
	if id == string(statPOW) {
		return p.powGainCheck()
	}
	return p.experienceCheckAt(id, p.permanentValue(id), rule)
}

// experienceCheckAt is experienceCheck for when a skill, or a characteristic other than POW, has some value.
func (p person) experienceCheckAt(id string, value int, rule domain.RuleID) checkRequest {
	toBeat := value
	modifier := 0
	if isStat(id) {
		toBeat *= 5
	} else {
		modifier = p.naturalModifier(p.skill(id).Category)
	}

	check := checkRequest{
		Ask:   p.Ask(rule, p.growthLabel(id)),
		terms: domain.Terms{term(toBeat, rule, "skill")},
		grade: func(roll, skill int) domain.Outcome { return successIf(roll > skill || roll+modifier > 100) },
	}
	check.Note = msg("rises-from", min(toBeat, 100-modifier)+1)
	return check
}

// powGainCheck is a roll at or under (species maximum − POW) × 5.
func (p person) powGainCheck() checkRequest {
	rolled := p.statDice(statPOW)
	return checkRequest{
		Ask: p.Ask(rulePOWGain, statPOW.label()),
		terms: domain.Terms{
			term(rolled.Max()+rolled.Min(), rulePOWGain, "species"),
			namedTerm(-p.naturalStat(statPOW), rulePOWGain, string(statPOW)),
			times(5),
		},
		grade: gradePlainly,
	}
}

// gainDice is what growth adds: some dice, or a sure amount that is chosen instead.
type gainDice struct {
	rolled dice.Expr
	// sure is 0 if there is no such choice.
	sure int
}

var (
	experienceGain = gainDice{rolled: dice.D(1, 6), sure: 3}
	powGain        = gainDice{rolled: dicePlus(1, 3, -1), sure: 1}
)

func (g *game) rollGain(p person, rule domain.RuleID, gain gainDice) int {
	return g.Roll(domain.Roll{Ask: p.Ask(rule, msg("gain")), Dice: gain.rolled, Sure: gain.sure}).Total
}

// rowNumberMark goes between a skill's id and a number, in the key of its second row
// on the Growth screen.
const rowNumberMark = "#"

type growArgs struct {
	Row string `from:"item"`
	// Result, if given, replaces the dice. It is the new value, or the gain after a plus sign.
	Result string `from:"value"`
}

const verbGrow rulekit.Verb[growArgs] = "runequest:grow"

// grow makes one experience roll.
func (g *game) grow(p person, args growArgs) error {
	id, _, _ := strings.Cut(args.Row, rowNumberMark)
	if p.tickOf(id) == nil {
		return unknownItem(id)
	}
	ticked := *p.tickOf(id)
	if !ticked.Due {
		if err := g.Allow(messages.Refuse(ruleExperienceRoll, "bar.too-early")); err != nil {
			return err
		}
	}

	check := p.experienceCheck(id, ruleExperienceRoll)
	made := experienceRoll{
		Serial: p.newSerial(),
		Skill:  id,
		From:   p.permanentValue(id),
		Why:    text.Dots(ticked.label(), check.Note),
	}
	event := domain.Event{
		Rule:   check.Rule,
		Head:   msg("experience-of", p.Title(), check.Label),
		Retake: verbGrow.Retake(p, growArgs{Row: id}),
	}
	if typed := text.Narrow(args.Result); typed != "" {
		value, err := readGrownValue(typed, made.From)
		if err != nil {
			return err
		}
		made.To = value
	} else {
		result, gain := g.rollExperience(p, id, check)
		made.Roll = result.Roll
		made.To = made.From + gain
		event.Terms = result.Terms
		event.Head = text.M("journal.rolled", event.Head, result.Msg())
	}

	p.ExperienceRolls = append(p.ExperienceRolls, made)
	raised := growthEffect.WithData(p.raise(id, made.To-made.From), growthData{Serial: made.Serial})
	ticked.Rolls--
	event.Effects = []domain.Effect{raised, p.putTick(ticked, text.Msg{})}
	g.Report(p, event)
	return nil
}

// rollExperience asks for an experience check and, if that succeeds, for the gain.
func (g *game) rollExperience(p person, id string, check checkRequest) (result domain.Checked, gain int) {
	result = g.askCheck(check)
	switch {
	case !result.Outcome.Succeeded():
		return result, 0
	case id == string(statPOW):
		return result, g.rollGain(p, check.Rule, powGain)
	}
	return result, g.rollGain(p, check.Rule, experienceGain)
}

// readGrownValue reads a new value that is no lower than the old, or a gain such as "+3".
func readGrownValue(typed string, old int) (int, error) {
	if !strings.HasPrefix(typed, "+") {
		return text.NumberIn(typed, old, rulekit.MaxNumber)
	}
	gain, err := text.NumberIn(typed, 0, rulekit.MaxNumber)
	return old + gain, err
}
