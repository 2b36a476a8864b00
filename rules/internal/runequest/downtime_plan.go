package runequest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/possession"
	"takuban/rules/internal/rulekit"
)

// campaignState is what a campaign stores besides its characters.
type campaignState struct {
	possession.Store
	Downtime downtime `json:"downtime,omitzero"`
}

func (s *campaignState) Clone() domain.State {
	return &campaignState{Store: s.Copy(), Downtime: s.Downtime}
}

// downtime is what the whole party's plans share.
type downtime struct {
	// Weeks is 0 for a season.
	Weeks int `json:"weeks,omitempty"`
	// Living is the id of the goods that each day costs, or empty for nothing.
	Living string `json:"living,omitempty"`
	// RollsGains is set if courses roll their dice, and do not take the sure gain.
	RollsGains bool `json:"rollsGains,omitempty"`
}

const (
	weeksPerSeason = 8
	weeksPerYear   = 42
	daysPerWeek    = 7
)

func downtimeOf(c *domain.Campaign) downtime {
	if state, ok := c.State.(*campaignState); ok {
		return state.Downtime
	}
	return downtime{}
}

func (d downtime) weeks() int { return cmp.Or(d.Weeks, weeksPerSeason) }

var standardsOfLiving = []string{"living-poor", "living-common", "living-well-off", "living-noble"}

func (d *downtime) form(rules *ruleset) rulekit.Form {
	weeks := messages.Number("weeks", &d.Weeks, 1, weeksPerYear)
	weeks.Value = strconv.Itoa(d.weeks())
	standards := rulekit.LabelledOptions(messages, "downtime.", standardsOfLiving...)
	for i, standard := range standards {
		goods, _ := rules.Goods.Find(standard.ID)
		standards[i].Detail = msg("downtime.a-day", currency.Say(goods.Price))
	}
	return rulekit.Form{
		weeks,
		choiceField("living", &d.Living, withEmptyOption(msg("downtime.living-free"), standards)),
		messages.Switch("rolls-gains", &d.RollsGains),
	}
}

const verbSetDowntime rulekit.Verb[rulekit.EditArgs] = "runequest:set-downtime"

func (g *game) setDowntime(args rulekit.EditArgs) error {
	changed := downtimeOf(g.Before.Campaign)
	labels, err := changed.form(g.rules).Fill(args)
	if err != nil {
		return err
	}
	state, ok := g.Campaign().State.(*campaignState)
	if !ok {
		state = &campaignState{}
		g.Campaign().State = state
	}
	state.Downtime = changed
	g.Title = text.Dots(msg("downtime.title"), labels)
	return nil
}

// activityKind is a way of spending weeks. Sheets store these.
type activityKind string

const (
	activityRest     activityKind = ""
	activityBusy     activityKind = "busy"
	activityTraining              = activityKind(training)
	activityResearch              = activityKind(research)
	activitySpell    activityKind = "spell"
	activityPrayer   activityKind = "prayer"
)

// activity is one thing that a character does in downtime.
type activity struct {
	Kind activityKind `json:"kind,omitempty"`
	// Subject is a skill, a characteristic or a spell.
	Subject string `json:"subject,omitempty"`
	// Weeks is 0 for as many as it needs, or else for a share of what the others leave.
	Weeks int `json:"weeks,omitempty"`
	// Pupils is how many share the teacher's fee. 0 counts as 1.
	Pupils int `json:"pupils,omitempty"`
	// Free is set if the teacher or the temple asks no fee.
	Free bool `json:"free,omitempty"`
}

// id tells activities apart by what is done.
func (a activity) id() string {
	if a.Subject == "" {
		return string(a.Kind)
	}
	return string(a.Kind) + ":" + a.Subject
}

func (a activity) isStudy() bool { return a.Kind == activityTraining || a.Kind == activityResearch }

func (p person) activityLabel(a activity) text.Msg {
	switch a.Kind {
	case activityTraining, activityResearch:
		return text.M("journal.rolled", msg(string(a.Kind)), p.growthLabel(a.Subject))
	case activitySpell:
		s, _ := p.findSpell(a.Subject)
		return text.M("journal.rolled", msg("downtime.spell"), s.Name)
	case activityRest:
		return msg("downtime.rest")
	default:
		return msg("downtime." + string(a.Kind))
	}
}

// activityOptions lists all that p could do.
func (p person) activityOptions() []domain.Option {
	subjects := append(rulekit.OptionsOf(p.shownSkills()), statOptions(statSTR, statCON, statDEX, statAPP)...)
	spells := p.learnableSpells()
	options := make([]domain.Option, 0, 3+2*len(subjects)+len(spells))
	add := func(a activity, names []string, detail text.Msg) {
		options = append(options, domain.Option{ID: a.id(), Label: p.activityLabel(a), Names: names, Detail: detail})
	}
	add(activity{}, nil, text.Msg{})
	add(activity{Kind: activityBusy}, nil, text.Msg{})
	if p.regainsDivineMagic() {
		add(activity{Kind: activityPrayer}, nil, text.Msg{})
	}
	for _, kind := range []activityKind{activityTraining, activityResearch} {
		for _, subject := range subjects {
			if value := p.permanentValue(subject.ID); value < p.studyLimit(subject.ID, studyMethod(kind)) {
				add(activity{Kind: kind, Subject: subject.ID}, subject.Names, text.Of(value))
			}
		}
	}
	for _, s := range spells {
		add(activity{Kind: activitySpell, Subject: s.ID}, s.Option().Names, text.Msg{})
	}
	return options
}

// noFee is the option for a teacher who asks nothing. The others are numbers of pupils.
const noFee = "free"

// activityForm edits one of p's activities. The options are its activityOptions.
func (p person) activityForm(a *activity, options []domain.Option) rulekit.Form {
	what := messages.Input("activity", domain.ChoiceField, a.id())
	what.Options = options
	if !slices.ContainsFunc(options, func(o domain.Option) bool { return o.ID == a.id() }) {
		what.Options = append(slices.Clip(options), domain.Option{ID: a.id(), Label: p.activityLabel(*a)})
	}
	storeWhat := func(typed string) error {
		id, err := domain.Choice{Options: what.Options}.Read(typed)
		kind, subject, _ := strings.Cut(id, ":")
		a.Kind = activityKind(kind)
		a.Subject = subject
		return err
	}

	fee := a.feeField()
	storeFee := func(typed string) error {
		id, err := domain.Choice{Options: fee.Options}.Read(typed)
		a.Free = id == noFee
		a.Pupils, _ = strconv.Atoi(id) // or else 0
		return err
	}
	return rulekit.Form{
		{Field: what, Store: storeWhat},
		messages.Number("weeks", &a.Weeks, 0, weeksPerYear),
		{Field: fee, Store: storeFee},
	}
}

// feeField says who shares an activity's fee.
func (a activity) feeField() domain.Field {
	field := messages.Pick("teacher", []domain.Option{{ID: "1", Label: msg("downtime.full-fee")}})
	if a.Kind == activityTraining {
		for pupils := 2; pupils <= largestClass; pupils *= 2 {
			option := domain.Option{ID: strconv.Itoa(pupils), Label: msg("downtime.class", pupils)}
			field.Options = append(field.Options, option)
		}
		field.Value = strconv.Itoa(max(a.Pupils, 1))
	}
	field.Options = append(field.Options, domain.Option{ID: noFee, Label: msg("downtime.no-fee")})
	if a.Free {
		field.Value = noFee
	}
	return field
}

// plannedActivities is never empty: someone with no plan rests.
func (p person) plannedActivities() []activity {
	if len(p.Activities) == 0 {
		return []activity{{}}
	}
	return slices.Clone(p.Activities)
}

const verbEditActivity rulekit.Verb[rulekit.EditArgs] = "runequest:edit-activity"

// editActivity takes the activity's place in the plan, from 0, as the item.
func (g *game) editActivity(p person, args rulekit.EditArgs) error {
	p.Activities = p.plannedActivities()
	at, err := text.NumberIn(args.Item, 0, len(p.Activities)-1)
	if err != nil {
		return err
	}
	return p.activityForm(&p.Activities[at], p.activityOptions()).Edit(g.Step, p.Character, text.Msg{}, args)
}

// maxActivities is the most in one character's plan.
const maxActivities = 12

const verbAddActivity rulekit.Verb[rulekit.None] = "runequest:add-activity"

func (g *game) addActivity(p person, _ rulekit.None) error {
	if len(p.Activities) >= maxActivities {
		return text.Fail("house.too-many-items", maxActivities)
	}
	p.Activities = append(p.plannedActivities(), activity{})
	g.Edited(p, msg("downtime.title"))
	return nil
}

const verbRemoveActivity rulekit.Verb[keyArgs] = "runequest:remove-activity"

func (g *game) removeActivity(p person, args keyArgs) error {
	at, err := text.NumberIn(args.Key, 0, len(p.Activities)-1)
	if err != nil {
		return err
	}
	p.Activities = slices.Delete(p.Activities, at, at+1)
	g.Edited(p, msg("downtime.title"))
	return nil
}

// scheduled returns p's plan with some weeks shared out. Activities that state or need a
// number of weeks take them in order, and the others share what is left.
func (p person) scheduled(weeks int) []activity {
	plan := p.plannedActivities()
	var sharing []*activity
	for i := range plan {
		a := &plan[i]
		wanted := cmp.Or(a.Weeks, p.weeksNeeded(*a))
		if wanted == 0 {
			sharing = append(sharing, a)
		}
		a.Weeks = min(wanted, weeks)
		weeks -= a.Weeks
	}
	for i, a := range sharing {
		a.Weeks = rulekit.DivUp(weeks, len(sharing)-i)
		weeks -= a.Weeks
	}
	return plan
}

// weeksNeeded is 0 for an activity that can fill any time.
func (p person) weeksNeeded(a activity) int {
	switch a.Kind {
	case activitySpell:
		s, _ := p.findSpell(a.Subject)
		return lessonIn(s).weeks
	case activityPrayer:
		return max(rulekit.DivUp(p.daysOfPrayerNeeded(), daysPerWeek), 1)
	default:
		return 0
	}
}

// restIn returns how many of some weeks a schedule leaves for rest.
func restIn(schedule []activity, weeks int) int {
	for _, a := range schedule {
		if a.Kind != activityRest {
			weeks -= a.Weeks
		}
	}
	return weeks
}
