package warhammer

import (
	"slices"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/randomtable"
	"takuban/rules/internal/rulekit"
)

// The kinds of prayer, which stand in a spell's Lore.
const (
	loreBlessing = "blessing"
	loreMiracle  = "miracle"
)

const skillPray = "pray"

// wrathPerSin is added to the roll for each point.
const wrathPerSin = 10

// isDevout reports whether p's sheet needs a place for prayers.
func (p person) isDevout() bool {
	return p.canBless() || p.canInvoke() || len(p.Prayers) > 0 || p.God != "" || p.Advances[skillPray] > 0
}

func (p person) canBless() bool { return p.ranksIn(talentBless) > 0 }

func (p person) canInvoke() bool { return p.ranksIn(talentInvoke) > 0 }

// blessings lists those that p's god grants, if p has the talent.
func (p person) blessings() []spell {
	if p.God == "" || !p.canBless() {
		return nil
	}
	return rulekit.Filter(p.rules.Prayers, func(s spell) bool {
		return s.Lore == loreBlessing && s.Gods.has(p.God) && findByID(p.Prayers, s.ID) == nil
	})
}

// allPrayers lists those on p's sheet, and then the blessings.
func (p person) allPrayers() []spell { return slices.Concat(p.Prayers, p.blessings()) }

// ownedPrayers also gives a god to someone who has none, if a new prayer is of only one.
func (p person) ownedPrayers() owned[spell] {
	return owned[spell]{
		list:      listPrayers,
		entries:   &p.Prayers,
		catalogue: p.rules.Prayers,
		newEntry:  newPrayer,
		form:      p.rules.prayerForm,
		onAdd: func(id string) {
			if gods := findByID(p.Prayers, id).Gods.all(); p.God == "" && len(gods) == 1 {
				p.God = gods[0]
			}
		},
	}
}

func (p person) prayerRefusal() *domain.Refusal {
	return firstRefusal(p.conditionRefusal(forsaken), p.untrainedRefusal(skillPray))
}

func (p person) prayerCheck(s spell) checkRequest {
	request := p.newCheck(rulePray, skillPray).asAction()
	request.isSpecial = func(roll int, succeeded bool) bool { return isDouble(roll) && !succeeded }
	// With Sin the units die counts too, so that each roll has a result of its own.
	request.countsUnits = p.Pools[keySin] > 0
	request.givesLocation = s.Missile && !s.Touch
	request.title = msg("prays", p.Title(), s.Name)
	return request
}

const verbPray rulekit.Verb[prayArgs] = "warhammer:pray"

type prayArgs struct {
	Prayer string    `from:"item"`
	Target domain.ID `from:"target"`
}

func (g *game) pray(p person, args prayArgs) error {
	s := findByID(p.allPrayers(), args.Prayer)
	if s == nil {
		return fail("not-carried", p.Title())
	}
	c, refusal, err := g.aim(p, *s, args.Target, s.Touch)
	if err != nil {
		return err
	}
	return g.takeAction(p, firstRefusal(p.prayerRefusal(), refusal), func() {
		g.recordCasting(c)
		c.result = g.makeCheck(p.prayerCheck(*s))
		e := c.result.event()
		e.Detail = c.prayerVerdict()
		e.Retake = verbPray.Retake(p, args)
		g.Report(p, e)

		defer g.Consequences()()
		if c.works() {
			g.applySpell(c)
		}
		if p.earnsWrath(c.result) {
			g.FollowUp(func() { g.sufferWrath(p) })
		}
	})
}

func (c casting) prayerVerdict() text.Msg {
	switch {
	case !c.works():
		return msg("prayer-unheard")
	case c.overcastsEarned() > 0:
		return msg("prayer-granted-with", c.overcastsEarned())
	}
	return msg("prayer-granted")
}

func (p person) earnsWrath(result checkResult) bool {
	return result.isFumble() || !result.wasCalled() && unitsDie(result.Roll) <= p.Pools[keySin]
}

// sufferWrath rolls on the table, and then takes a point of Sin away.
func (g *game) sufferWrath(p person) {
	q := randomtable.Question{
		Ask:      p.Ask(ruleWrath, listTitle(listWrath)),
		Table:    listWrath,
		Modifier: wrathPerSin * p.Pools[keySin],
	}
	q.Note = rulekit.MsgIf(q.Modifier > 0, msg("for-sin", q.Modifier))
	row, result := g.rollRow(q, g.rules.Wrath)
	g.sufferMishap(p, q, row, result)
	if p.Pools[keySin] > 0 {
		g.logEffects(p, ruleWrath, p.changePool(keySin, -1))
	}
}

const verbSetGod rulekit.Verb[rulekit.EditArgs] = "warhammer:god"

const fieldGod = "god"

func (p person) godForm() rulekit.Form {
	return rulekit.Form{choiceField(fieldGod, &p.God, orNone(rulekit.OptionsOf(p.rules.Gods)))}
}

func (p person) godFields() []domain.Field {
	return p.godForm().Fields(verbSetGod.For(p, rulekit.EditArgs{}))
}

func (g *game) setGod(p person, args rulekit.EditArgs) error {
	return p.godForm().Edit(g.Step, p.Character, text.Msg{}, args)
}
