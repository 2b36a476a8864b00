package runequest

import (
	"cmp"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

const (
	taught     = "training"
	researched = "research"
	// mostTaught is as far as a teacher takes a skill that has a box.
	mostTaught = 75
	hoursAWeek = 50
)

func statOptions(list ...stat) []domain.Option {
	options := make([]domain.Option, len(list))
	for i, s := range list {
		options[i] = domain.Option{ID: string(s), Label: text.Of(string(s))}
	}
	return options
}

func (p person) hours(id string) int {
	if isStat(id) {
		return 25 * p.standingOf(id)
	}
	return max(p.standingOf(id), 1)
}

// ceiling is the most that study of that kind can make of something.
func (p person) ceiling(id, kind string) int {
	s := stat(id)
	switch {
	case s == statSTR || s == statCON:
		return max(p.Stats[statSTR], p.Stats[statCON], p.Stats[statSIZ])
	case s == statDEX || s == statAPP:
		return rulekit.DivUp(3*p.Stats[s], 2)
	case isStat(id):
		return 0
	case kind == taught && !p.skill(id).NoBox:
		return mostTaught
	}
	return rulekit.MaxNumber
}

// study is training or research, as Item says, of the skill or characteristic in Value.
func (g *game) study(p person, c domain.Command) error {
	id := c.Value
	if _, ok := p.findSkill(id); !ok && !isStat(id) || c.Item != taught && c.Item != researched {
		return text.Fail("input.unknown-item", id)
	}
	room := p.ceiling(id, c.Item) - p.standingOf(id)
	if room <= 0 {
		if err := g.Allow(
			words.Refuse(ruleTraining, "bar.ceiling", p.growthLabel(id), p.ceiling(id, c.Item)),
		); err != nil {
			return err
		}
		room = rulekit.MaxNumber
	}
	hours := p.hours(id)
	e := domain.Event{Rule: ruleTraining, Head: msg("studies", p.Title(), msg(c.Item), p.growthLabel(id)), Retake: &c}
	e.Detail = msg("hours", hours, rulekit.DivUp(hours, hoursAWeek))
	gains, gain := true, 0
	if c.Item == researched {
		result := g.check(p.experienceTrial(id, ruleTraining))
		gains, e.Head = result.Outcome.Succeeded(), text.M("journal.rolled", e.Head, result.Msg())
	}
	switch {
	case !gains:
	case isStat(id):
		gain = g.roll(p, ruleTraining, msg("gain"), less(dice.D(1, 3), 1))
	case c.Item == taught:
		gain = g.gain(p, ruleTraining, less(dice.D(1, 6), 2), 2)
	default:
		gain = g.gain(p, ruleTraining, less(dice.D(1, 6), 2), 1)
	}
	e.Effects = []domain.Effect{p.raise(id, max(min(gain, room), -p.standingOf(id)))}
	g.report(p, e)
	return nil
}

// offerPOW reads the points of POW that a command gives up.
func (p person) offerPOW(c domain.Command) (int, error) {
	return text.NumberIn(c.Inputs[inputPoints], 1, max(p.natural(statPOW)-1, 0))
}

// sacrifice gives POW for points of the divine spell in Value.
func (g *game) sacrifice(p person, c domain.Command) error {
	s, ok := g.book.Spells.Find(c.Value)
	if !ok {
		return text.Fail("catalogue.no-entry", c.Value)
	}
	points, err := p.offerPOW(c)
	if err != nil {
		return err
	}
	had := 0
	if k := p.known(s.ID); k != nil {
		had = k.Points
	}
	p.learn(s, had+points)
	learned := p.effect(kindSpell, s.ID, s.Name.Msg(), had, had+points)
	learned.Ledger = true
	g.tell(p, ruleRuneLevel, msg("sacrifices", p.Title()), p.raise(string(statPOW), -points), learned)
	return nil
}

// enchant gives POW for the AP of the weapon in Value.
func (g *game) enchant(p person, c domain.Command) error {
	a := p.owned(c.Value)
	if a == nil {
		return text.Fail("input.unknown-item", c.Value)
	}
	points, err := p.offerPOW(c)
	if err != nil {
		return err
	}
	gain := g.roll(p, ruleMaxAP, msg("ap-of", a.Name), dice.D(min(points, dice.MaxDice), 6))
	hardened := p.effect(kindEnchant, a.Key, msg("ap-of", a.Name), a.AP+a.Enchanted, a.AP+a.Enchanted+gain)
	hardened.Ledger = true
	a.Enchanted = a.Enchanted + gain
	g.tell(p, ruleRuneLevel, msg("enchants", p.Title()), p.raise(string(statPOW), -points), hardened)
	return nil
}

// mainPick is the choice that becomes an action's Value.
func mainPick(label string, options []domain.Option) domain.Field {
	f := words.Pick(label, options)
	f.Key = ""
	return f
}

func (p person) studyActions() []domain.Action {
	subjects := append(rulekit.OptionsOf(p.shownSkills()), statOptions(statSTR, statCON, statDEX, statAPP)...)
	for i, o := range subjects {
		subjects[i].Detail = text.Dots(text.Of(p.standingOf(o.ID)), msg("hours-short", p.hours(o.ID)))
	}
	action := func(label string, rule domain.RuleID, c domain.Command, inputs ...domain.Field) domain.Action {
		return domain.Action{Label: msg(label), Rule: rule, Command: c, Inputs: inputs}
	}
	pow := words.Input(inputPoints, domain.NumberField, "1")
	pow.Label = text.Of(string(statPOW))
	actions := []domain.Action{
		action(taught, ruleTraining, p.command(verbStudy, taught), mainPick("skill", subjects)),
		action(researched, ruleTraining, p.command(verbStudy, researched), mainPick("skill", subjects)),
	}
	if divine := rulekit.Without(p.book.Spells, func(s spell) bool { return !s.Divine }); len(divine) > 0 {
		actions = append(
			actions,
			rulekit.Rare(
				action(
					"sacrifice",
					ruleRuneLevel,
					p.command(verbSacrifice, ""),
					mainPick("spell", rulekit.OptionsOf(divine)),
					pow,
				),
			)...)
	}
	var arms []domain.Option
	for _, a := range p.Arms {
		arms = append(arms, domain.Option{ID: a.Key, Label: a.Name.Msg()})
	}
	if arms != nil {
		actions = append(
			actions,
			rulekit.Rare(
				action("enchant", ruleRuneLevel, p.command(verbEnchant, ""), mainPick(inputWeapon, arms), pow),
			)...)
	}
	return actions
}

// standing is a place in a cult.
type standing string

const (
	initiate standing = "initiate"
	priest   standing = "priest"
	runeLord standing = "rune-lord"
)

// wayBlock shows what a character still lacks to be a priest or a rune lord.
func (p person) wayBlock() domain.Block {
	block := domain.Block{
		Title:  msg("way"),
		Empty:  msg("way-empty"),
		Fields: p.profileFields("cult", "standing", "goal"),
	}
	c, ok := p.book.Cults.Find(p.Cult)
	if !ok || p.Goal == "" {
		return block
	}
	block.Headings = words.Headings("requirement", "now", "needed", "missing")
	add := func(label text.Msg, now, needed int, flag text.Msg) {
		missing := msg("met")
		if now < needed {
			missing = text.Dots(text.Of(needed-now), flag)
		}
		value := domain.Value{
			Label:  label,
			Number: now,
			Rule:   ruleRuneLevel,
			Terms:  domain.Terms{named(now, ruleRuneLevel, label)},
		}
		block.Rows = append(
			block.Rows,
			domain.Row{Cells: []domain.Cell{{Text: label}, {Value: &value}, {Text: text.Of(needed)}, {Text: missing}}},
		)
	}
	skills := c.Priest
	if p.Goal == runeLord {
		skills = c.Lord
	}
	total := func(s skill) int {
		return p.written(s).Total() + min(p.written(s).Total(), 1)*p.modifier(s.Category, p.natural)
	}
	for _, id := range slices.SortedFunc(maps.Keys(skills), func(a, b string) int {
		return cmp.Or(skills[b]-skills[a], cmp.Compare(a, b))
	}) {
		s := p.skill(id)
		flag := text.Msg{}
		if s.NoBox {
			flag = msg("no-box")
		}
		add(s.Name.Msg(), total(s), skills[id], flag)
	}
	if p.Goal == priest {
		ritual := 0
		for _, s := range p.allSkills() {
			if s.Category == magic {
				ritual += total(s)
			}
		}
		add(msg("field.ritual"), ritual, c.Ritual, msg("no-box"))
		add(msg("field.divine-points"), p.spellPoints(true), c.Divine, text.Msg{})
		block.Note = msg("priest-note", 3*p.natural(statPOW))
	}
	return block
}
