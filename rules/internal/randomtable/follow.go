package randomtable

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/rules/internal/rulekit"
)

// The limits on tables that lead to tables, from one first roll.
const (
	maxDepth        = 5
	maxFurtherRolls = 20
)

// Nesting counts the rolls that one roll has led to. A game keeps one for each step.
type Nesting struct {
	depth, rolls int
	// stopped is set once the GM has been told of a limit.
	stopped bool
	// Creatures are those that the latest roll of the GM's words has led to.
	Creatures []domain.Creatures
}

// Follow does what the GM's words hold, as consequences of the line that told of them:
// their effects, the offer of their creatures, and rolls on other tables. It does
// nothing for a built-in row. If who is empty, effects are only named.
func (r Roller) Follow(result Result, who domain.ID) {
	if result.IsBuiltIn() || result.picks {
		return
	}
	defer r.Step.Consequences()()
	if r.Nesting.depth == 0 {
		*r.Nesting = Nesting{}
	}
	r.Nesting.depth++
	defer func() { r.Nesting.depth-- }()

	// Effects can lead to a table too, as damage does to a critical wound.
	if r.Nesting.depth > maxDepth+1 {
		r.stop()
		return
	}
	r.applyEffects(result, who)
	r.offerCreatures(result)
	r.rollOnward(result, who)
}

func (r Roller) applyEffects(result Result, who domain.ID) {
	forms := r.effectForms()
	effects, err := forms.read(result.row.effects)
	if err != nil {
		r.Step.Tell(domain.Event{Head: messages.Msg("not-applied", text.Cause(err))})
		return
	}
	if len(effects) > 0 && who == "" {
		r.Step.Tell(domain.Event{Head: messages.Msg("for-nobody", forms.describe(effects))})
		return
	}
	// The players see what befalls them, but not the words of a table of the GM's own.
	source := Source{
		BuiltIn: !isOwn(result.question.Table),
		rule:    result.question.Rule,
		name:    messages.Msg("a-table"),
		key:     fmt.Sprintf("table-row-%08x", crc32.ChecksumIEEE([]byte(result.row.Words))),
	}
	if source.BuiltIn {
		source.name = result.Title().Msg()
	}
	for _, e := range effects {
		r.Game.ApplyRowEffects(who, source, e)
	}
}

func isOwn(table string) bool { return strings.HasPrefix(table, domain.UserPrefix) }

func (r Roller) offerCreatures(result Result) {
	var offered []domain.Creatures
	var names []text.Msg
	for _, met := range creaturesIn(result.bare, spellingsOf(templatesIn(r.Step.System, r.Step.Before))) {
		count, _ := strconv.Atoi(met.count) // or else 0
		if !met.ranged.IsZero() {
			ask := result.question.Ask
			ask.Subject = "creatures of " + ask.Subject
			ask.Label = met.name
			count = rulekit.Roll(r.Step, ask, met.ranged)
		}
		if count > 0 {
			offered = append(offered, domain.Creatures{Name: met.name, Count: count, Create: met.create})
			names = append(names, messages.Msg("count", met.name, count))
		}
	}
	r.Nesting.Creatures = append(r.Nesting.Creatures, offered...)
	if len(offered) > 0 {
		r.Step.Tell(domain.Event{Head: text.List(names...), Creatures: offered, Aside: true})
	}
}

func (r Roller) rollOnward(result Result, who domain.ID) {
	next, unknown := tablesIn(result.row.Words, result.question.Table, r.namedTables())
	for _, name := range unknown {
		r.Step.Tell(domain.Event{Head: messages.Msg("no-such", name), Aside: true})
	}
	for _, t := range next {
		if r.Nesting.depth > maxDepth || r.Nesting.rolls >= maxFurtherRolls {
			r.stop()
			return
		}
		r.Nesting.rolls++
		r.rollAlone(RollArgs{Table: t.id}, who)
	}
}

func (r Roller) stop() {
	if !r.Nesting.stopped {
		r.Nesting.stopped = true
		r.Step.Tell(domain.Event{Head: messages.Msg("stopped", maxDepth, maxFurtherRolls)})
	}
}

// VerbRoll rolls on any table. A game binds it to Roller.RollByCommand with rulekit.ForNobody.
const VerbRoll rulekit.Verb[RollArgs] = "table:roll"

// RollArgs are the arguments of VerbRoll.
type RollArgs struct {
	// Who are those whom it is rolled for, if anyone.
	Who      []domain.ID `from:"who"`
	Table    string      `from:"item"`
	Modifier int         `from:"number"`
}

// RollByCommand carries out VerbRoll.
func (r Roller) RollByCommand(args RollArgs) error {
	if r.own(args.Table) == nil && r.builtIn(args.Table) == nil {
		return messages.Fail("gone")
	}
	if len(args.Who) == 0 {
		r.rollAlone(args, "")
		return nil
	}
	for _, id := range args.Who {
		if who := r.Step.Peek(id); who.Draft {
			return text.Fail("house.unfinished", who.Title())
		}
	}
	if r.Step.Command.Verb != domain.CorrectLine {
		r.Step.Play()
	}
	r.Step.Each(args.Who, func(id domain.ID) { r.rollAlone(args, id) })
	return nil
}

// own returns the GM's own table with an id, or nil.
func (r Roller) own(id string) *Table {
	return rulekit.Find(storedIn(r.Campaign).own, func(t *Table) bool { return t.ID == id })
}

// rollAlone rolls on a table that no rule has called for. The players do not read its
// line, though they see what its effects do to them. One of the GM's own that is
// rolled for nobody is a secret, which can be revealed.
func (r Roller) rollAlone(args RollArgs, who domain.ID) {
	if who != "" && !isOwn(args.Table) && r.Game.PlayTable(who, args.Table, args.Modifier) {
		return
	}
	actor := rulekit.Actor{Character: r.Step.Peek(who)}
	q := Question{Table: args.Table, Modifier: args.Modifier}
	table := r.own(args.Table)
	builtIn := r.builtIn(args.Table)
	if table != nil {
		q.Ask = actor.Ask("", table.Name.Msg())
	} else {
		q.Ask = actor.Ask(builtIn.Rule, builtIn.Name)
		q.Dice = builtIn.Dice
		table = r.Replacement(args.Table)
	}
	audience := domain.GMOnly
	if who == "" && builtIn == nil {
		audience = domain.Secret
	}

	result := r.rollOn(q, table)
	total := result.Rolled + args.Modifier
	detail := text.Of(result.Words)
	if result.IsBuiltIn() {
		words, does := builtIn.Row(total)
		detail = text.Dots(words.Msg(), does)
	}
	shown := result.Shown(total)
	if args.Modifier != 0 && !result.hasNoRoll() {
		shown = messages.Msg("modified", total, result.Rolled, rulekit.Signed(args.Modifier))
	}
	args.Who = nil
	r.Step.Tell(domain.Event{
		Rule:     q.Rule,
		Who:      who,
		Head:     text.M("journal.rolled", q.Title, shown),
		Detail:   detail,
		Audience: audience,
		Rolled:   result.Data(),
		Retake:   VerbRoll.Retake(actor, args),
	})
	r.Follow(result, who)
}
