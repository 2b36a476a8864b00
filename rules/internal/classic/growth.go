package classic

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// deed is a source of experience.
type deed struct {
	Key      string   `json:"key"`
	Name     text.Msg `json:"name"`
	XP       int      `json:"xp"`
	Treasure bool     `json:"treasure,omitempty"`
}

func (d deed) key() string { return d.Key }

func (d *delve) earned(treasure bool) (xp int) {
	for _, t := range d.Tally {
		xp += t.XP * count(t.Treasure == treasure)
	}
	return xp
}

func (p person) worth() int {
	hd := p.hitDice()
	if p.Beast == nil {
		hd.Stars = count(len(p.slots()) > 0)
	}
	return p.book.worth(hd)
}

// tallyDefeated counts the foes who were slain, and if the GM agrees those who
// were put out of the fight in other ways.
func (g *game) tallyDefeated(fighters []fighter) {
	var slain, routed []person
	for _, f := range fighters {
		switch p := g.person(f.Who); {
		case f.Side != domain.Foes || !f.Fresh:
		case p.dead():
			slain = append(slain, p)
		case !p.able():
			routed = append(routed, p)
		}
	}
	if routed != nil &&
		rulekit.Confirm(g, query(person{}, ruleExperience, "value.XP", msg("ask.routed", len(routed))), true) {
		slain = append(slain, routed...)
	}
	var deeds []deed
	total := 0
	for _, p := range slain {
		deeds, total = append(deeds, deed{Key: string(g.NewID()), Name: p.Title(), XP: p.worth()}), total+p.worth()
	}
	if deeds != nil {
		g.delve().Tally = append(g.delve().Tally, deeds...)
		g.report(person{}, domain.Event{
			Rule:    ruleExperience,
			Head:    msg("event.defeated", len(deeds), total),
			Aside:   true,
			Effects: []domain.Effect{partyEffect(slain[0].ID, effectTally, text.Msg{}, listChange[deed]{Added: deeds})},
		})
	}
}

// share divides experience among the command's characters, and clears the tally.
// A retainer takes half a share.
func (g *game) share(c domain.Command) error {
	var monsters, treasure, other, halves int
	blanks := rulekit.Form{
		words.Number(
			"xp-monsters",
			&monsters,
			0,
			mostGold,
		),
		words.Number("xp-treasure", &treasure, 0, mostGold),
		words.Number("xp-other", &other, 0, mostGold),
	}
	if _, err := blanks.Fill(rulekit.EditArgsOf(c)); err != nil {
		return err
	}
	portion := func(id domain.ID) int { return 1 + count(g.Character(id).Role == domain.PlayerCharacter) }
	for _, id := range c.Who {
		halves += portion(id)
	}
	total := monsters + treasure + other
	if halves == 0 {
		return text.Fail("sheet.nobody")
	} else if total == 0 {
		return fail("error.no-xp")
	}
	d := g.delve()
	g.report(person{}, domain.Event{
		Rule:    ruleExperience,
		Head:    msg("event.shared", total, len(c.Who)),
		Detail:  plus(plus(plus(nil, monsters, "", "monsters"), treasure, "", "loot"), other, "", "other").Msg(),
		Effects: []domain.Effect{partyEffect(c.Actor(), effectTally, text.Msg{}, listChange[deed]{Removed: d.Tally})},
	})
	d.Tally = nil
	defer g.Consequences()()
	for _, id := range c.Who {
		g.earn(g.person(id), total*portion(id)/halves)
	}
	return nil
}

// award gives each character the same experience, before their bonus.
func (g *game) award(p person, c domain.Command) error {
	xp, err := text.NumberIn(c.Value, 1, mostGold)
	if err == nil {
		g.earn(p, xp)
	}
	return err
}

func (g *game) earn(p person, share int) {
	bonus := p.bonus()
	terms := domain.Terms{term(share, ruleExperience, "share")}
	terms = plus(terms, share*max(100+bonus.Total(), 0)/100-share, bonus[0].Rule, "bonus", signed(bonus.Total()))
	// Experience that is already enough for a level does not lift the limit.
	if beyond := p.Level + 2; !g.book.varies(optionLevels) && beyond <= p.class().Top {
		terms = terms.With(
			rulekit.WithOperation(domain.AtMost, term(max(p.threshold(beyond)-1-p.XP, 0), ruleLevel, "one-level")),
		)
	}
	g.report(p, domain.Event{
		Rule:    ruleExperience,
		Head:    msg("event.earns", p.Title(), terms.Total()),
		Detail:  when(len(terms) > 1, terms.Msg()),
		Terms:   terms,
		Effects: []domain.Effect{p.changeXP(terms.Total())},
	})
}

// threshold is the experience that a level needs.
func (p person) threshold(level int) int { return p.book.chart(p.class().XP).extended(level, 0) }

func (p person) mayAdvance() bool {
	return p.Beast == nil && p.Level < p.class().Top && p.XP >= p.threshold(p.Level+1)
}

// advance is a level that was gained in play.
type advance struct {
	Level   int `json:"level"`
	Session int `json:"session"`
	Gain    int `json:"gain"`
	// Changes says what else it brought.
	Changes text.Msg `json:"changes,omitzero"`
}

// nextHitDie is a fixed number past the ninth level.
func (p person) nextHitDie() dice.Expr {
	if p.Level >= lastHitDie {
		return dice.Flat(p.class().Later)
	}
	return withBonus(dice.D(1, p.class().Die), p.modifier(constitution))
}

// standing is the numbers that a new level can change.
func (p person) standing() []domain.Value {
	values := append([]domain.Value{p.derived(keyTHAC0, "", p.thac0()), p.acValue()}, p.saveValues()...)
	values = append(values,
		domain.Value{Label: msg("value.practice"), Number: p.book.chart("practice").at(p.practice(), 0)},
		domain.Value{Label: msg("value.skill-slots"), Number: p.skillSlots().Total()})
	for _, s := range p.class().Schools {
		values = append(values, domain.Value{Label: msg("value.spells-" + string(s)), Text: p.spellsMsg(s)})
	}
	return append(values, p.talentValues()...)
}

func (p person) spellsMsg(s school) text.Msg {
	var counts []string
	for _, n := range p.spellsADay(s) {
		counts = append(counts, text.Of(n).Text)
	}
	if counts == nil {
		return text.Of(0)
	}
	return text.Of(strings.Join(counts, "/"))
}

func figure(v domain.Value) text.Msg {
	if v.Text.IsZero() {
		return text.Of(v.Number)
	}
	return v.Text
}

// levelUp rolls the hit die, unless the command gives the new maximum, or the
// gain after a plus sign.
func (g *game) levelUp(p person, c domain.Command) error {
	if p.Beast != nil || p.Level >= highestLevel || c.Number != p.Level+1 {
		return fail("error.no-level")
	}
	if !p.mayAdvance() {
		if err := g.Allow(p.cannotAdvance()); err != nil {
			return err
		}
	}
	before := p.standing()
	most := p.mostHP().Total()
	die := p.nextHitDie()
	gain, err := text.NumberIn(strings.TrimPrefix(text.Narrow(c.Value), "+"), 0, rulekit.MaxNumber)
	switch {
	case c.Value == "":
		gain = g.roll(p, ruleLevel, "hit-points", die)
	case err != nil:
		return err
	case !strings.HasPrefix(text.Narrow(c.Value), "+"):
		gain -= most
	}
	if gain < min(die.Min(), 1) || gain > max(die.Max(), 1) {
		return text.Fail("dice.impossible", gain, die, max(die.Min(), 1), max(die.Max(), 1))
	}
	if p.Level < lastHitDie {
		p.setHitDie(p.Level+1, max(gain-p.modifier(constitution), 1))
	}
	risen := p.changeLevel(1)
	var changes []text.Msg
	for i, now := range p.standing() {
		if was := figure(before[i]); was.Text != figure(now).Text || before[i].Number != now.Number {
			changes = append(changes, text.M("journal.change", now.Label, was, figure(now)))
		}
	}
	hardier := p.effect(effectRecord, keyMostHP, msg("value.most-hp"), most, p.mostHP().Total())
	hardier.Ledger = true
	p.Advances = append(
		p.Advances,
		advance{p.Level, g.Before.Campaign.Session.Number, hardier.To - most, text.Dots(changes...)},
	)
	g.report(p, domain.Event{
		Rule:    ruleLevel,
		Head:    msg("event.level", p.Title(), p.Level),
		Detail:  text.Dots(changes...),
		Effects: []domain.Effect{risen, hardier},
		Retake:  &domain.Command{Verb: c.Verb, Who: c.Who, Number: c.Number},
	})
	return nil
}

func (p person) cannotAdvance() *domain.Refusal {
	if c := p.class(); p.Level >= c.Top {
		return refuse(c.rule(ruleLevel), "refusal.top-level", c.Name, c.Top)
	}
	return refuse(ruleLevel, "refusal.needs-xp", p.Level+1, p.threshold(p.Level+1))
}

func (p person) setHitDie(level, face int) {
	p.HitRolls = append(p.HitRolls, make([]int, max(level-len(p.HitRolls), 0))...)
	p.HitRolls[level-1] = face
}

func (p person) levelUpAction() domain.Action {
	a := p.action("level-up", ruleLevel, verbLevelUp, "")
	a.Command.Number = p.Level + 1
	if !p.mayAdvance() {
		a.Barred = p.cannotAdvance()
	}
	return a
}

// Growth shows the levels gained this session, and the next if it is earned.
func (System) Growth(w *domain.World, c *domain.Character) domain.GrowthView {
	p := read(w, c)
	if p.Beast != nil {
		return domain.GrowthView{Empty: msg("empty.monster-growth")}
	}
	var v domain.GrowthView
	row := func(level int) domain.GrowthRow {
		grow := p.command(verbLevelUp, "")
		grow.Number = level
		return domain.GrowthRow{
			Key:      text.Of(level).Text,
			Label:    msg("note.level", level),
			Why:      msg("note.reached", p.threshold(level)),
			Rule:     ruleLevel,
			Audience: domain.Everyone,
			Grow:     grow,
			Settle:   grow,
		}
	}
	most := p.mostHP().Total()
	for _, a := range slices.Backward(p.Advances) {
		if a.Session == w.Campaign.Session.Number {
			done := row(a.Level)
			done.Done, done.Gain, done.From, done.To, done.Formula = true, a.Gain, most-a.Gain, most, msg(
				"value.most-hp",
			)
			most -= a.Gain
			v.Rows, v.Notes = slices.Insert(v.Rows, 0, done), slices.Insert(v.Notes, 0, a.Changes)
		}
	}
	if p.mayAdvance() {
		due := row(p.Level + 1)
		due.From, due.Formula = p.mostHP().Total(), text.Of(p.nextHitDie())
		v.Rows = append(v.Rows, due)
	}
	v.Empty = text.Dots(p.calling(), p.progress(), msg("note.bonus", signed(p.bonus().Total())))
	return v
}

func (p person) progress() text.Msg {
	if p.Level >= p.class().Top || p.mayAdvance() {
		return msg("note.xp", p.XP)
	}
	return msg("note.xp-to-go", p.XP, p.threshold(p.Level+1)-p.XP, p.Level+1)
}

func (b *book) rewards(w *domain.World) []domain.Action {
	d := delveOf(w.Campaign)
	company := b.company(w)
	number := func(key string, n int) domain.Field {
		return words.Input(key, domain.NumberField, rulekit.NumberOrNone(n))
	}
	share := domain.Action{
		Label:   msg("action.share"),
		Detail:  msg("hint.share"),
		Rule:    ruleExperience,
		Primary: len(d.Tally) > 0,
		Cost:    when(len(d.Tally) > 0, msg("note.xp", d.earned(false)+d.earned(true))),
		Command: domain.Command{Verb: verbShare, Who: idsOf(living(company))},
		Among:   idsOf(company),
		Inputs: []domain.Field{
			number("xp-monsters", d.earned(false)),
			number("xp-treasure", d.earned(true)),
			number("xp-other", 0),
		},
	}
	award := domain.Action{
		Label:   msg("action.award"),
		Rule:    ruleBonus,
		Command: domain.Command{Verb: verbAward},
		Inputs:  []domain.Field{words.MainInput("xp-each", domain.NumberField, "")},
	}
	company = living(company)
	if len(company) == 0 {
		return []domain.Action{share, award}
	}
	return append([]domain.Action{share, award}, lootActions(d, company)...)
}
