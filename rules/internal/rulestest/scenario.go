package rulestest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// reader follows a scenario at a table.
type reader struct {
	*table
	// sofar is the part of the scenario that has been played.
	sofar  scenario
	usual  []string
	claims []domain.RuleID
	// latest is whoever was looked at last.
	latest []domain.ID

	// These belong to the line being played.
	script *script
	forced bool
}

func (s *suite) play(t reporter, sc scenario) {
	r := s.follow(t, sc)
	r.place = sc.steps[len(sc.steps)-1].place + "at the end: "
	if r.assertions == 0 {
		r.fail("nothing is asserted")
	}
	for _, rule := range r.claims {
		if !r.asserted[rule] {
			r.fail("%s is not covered: it was not emitted before a result was asserted", rule)
		}
		s.covered[rule] = true
	}
	// A setting that switches its rule off cannot emit it, so making it is enough.
	for _, o := range s.info.Options {
		if value := o.In(r.world().Campaign); value != o.Default || slices.Contains(r.claims, o.Rule) {
			s.played[o.ID+" "+value] = true
		}
	}
	r.checkStates()
	for _, c := range controlsOf(append(r.views(nil), r.views(r.latest)...)) {
		for _, m := range c.moves() {
			s.noteOpening(m, r.sofar)
		}
	}
}

func (s *suite) follow(t reporter, sc scenario) *reader {
	r := &reader{table: s.newTable(t)}
	for i, st := range sc.steps {
		r.sofar = scenario{title: sc.title, steps: sc.steps[:i]}
		r.place = st.place
		r.script = r.readAnswers(st.answers)
		r.forced = false
		r.roll = r.script.roll
		r.obey(st.line)
		r.script.finish()
	}
	r.sofar = sc
	return r
}

var plainCommands = map[string]domain.Verb{
	"start session": domain.StartSession, "end session": domain.EndSession, "finish scenario": domain.FinishScenario,
}

var lineCommands = map[string]domain.Verb{
	"void":    domain.VoidLine,
	"correct": domain.CorrectLine,
	"reveal":  domain.RevealLine,
}

func (r *reader) obey(line string) {
	word, rest := firstWord(line)
	if verb, ok := plainCommands[line]; ok {
		r.do(domain.Command{Verb: verb})
		return
	}
	if verb, ok := lineCommands[word]; ok {
		r.do(domain.Command{Verb: verb, Line: r.latestLine(rest)})
		return
	}
	obey, ok := map[string]func(string){
		"covers": r.covers, "usual": func(rest string) {
			_, list := heading(rest)
			r.usual = items(list)
		},
		"player": func(rest string) { r.enter(rest) }, "npc": r.enterNPC, "option": r.option,
		">": r.diceBar, "do": r.act, "set": r.set, "force": func(rest string) {
			r.forced = true
			r.obey(rest)
		},
		"fight": r.startFight, "join": r.join, "leave": r.leave, "block": r.block, "move": r.move, "end": r.endFight,
		"face": r.face, "pass": r.pass, "date": r.date, "size": r.resize, "tactic": r.tactic, "odds": r.weigh,
		"undo": func(string) { r.must(r.desk.Undo()) }, "redo": func(string) { r.must(r.desk.Redo()) },
		"expect": r.expect, "says": func(part string) {
			r.journalHas(part, true)
		}, "omits": func(part string) {
			r.journalHas(part, false)
		},
	}[word]
	if !ok {
		r.fail("%q is no command", word)
	}
	obey(rest)
}

// do carries out a command with the line's answers. It reports false if the
// command failed as the scenario said it would.
func (r *reader) do(c domain.Command) (desk.Result, bool) {
	c.Force = c.Force || r.forced
	result, err := r.carryOut(c, r.script.reply)
	return result, r.script.settle(err)
}

func (r *reader) ruleID(short string) domain.RuleID {
	return domain.RuleID(string(r.info.ID) + "." + strings.TrimPrefix(short, string(r.info.ID)+"."))
}

func (r *reader) covers(list string) {
	for _, short := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		r.claims = append(r.claims, r.ruleID(short))
	}
}

func (r *reader) option(rest string) {
	id, value := firstWord(rest)
	// Setting an option names its rule, which is no use of the rule.
	before := maps.Clone(r.emitted)
	r.do(domain.Command{Verb: domain.SetOption, Item: id, Value: value})
	r.emitted = before
}

func (r *reader) enter(rest string) []domain.ID {
	name, list, _ := strings.Cut(rest, ":")
	draft := domain.Draft{Name: name}
	given := map[string]bool{}
	for _, item := range append(items(list), r.usual...) {
		if weapon, armed := strings.CutPrefix(item, "has "); armed {
			draft.Rolls = append(draft.Rolls, domain.Labelled{Label: weapon})
			continue
		}
		label, value := pair(item)
		if given[label] {
			continue
		}
		given[label] = true
		if chance, isCheck := strings.CutSuffix(value, "%"); isCheck {
			draft.Checks = append(draft.Checks, domain.Labelled{Label: label, Value: chance})
		} else if current, most, isPool := strings.Cut(value, "/"); isPool {
			draft.Pools = append(draft.Pools, domain.DraftPool{Label: label, Current: current, Max: most})
		} else {
			draft.Params = append(draft.Params, domain.Labelled{Label: label, Value: value})
		}
	}
	result, _ := r.do(domain.Command{Verb: domain.ImportCharacters, Drafts: []domain.Draft{draft}})
	return result.Made
}

func (r *reader) enterNPC(rest string) {
	who := r.enter(rest)
	r.do(
		domain.Command{
			Verb:  domain.EditCharacter,
			Who:   who,
			Item:  domain.CharacterRole,
			Value: string(domain.NonPlayer),
		},
	)
	r.do(
		domain.Command{Verb: domain.EditCharacter, Who: who, Item: domain.CharacterDice, Value: string(domain.AtTable)},
	)
}

func (r *reader) diceBar(line string) {
	if c, err := r.desk.Read(line); err != nil {
		r.checkError(err)
		r.script.settle(err)
	} else {
		r.do(c)
	}
}

func (r *reader) ids(names []string) (ids []domain.ID) {
	for _, name := range names {
		ids = append(ids, r.character(name).ID)
	}
	return ids
}

func (r *reader) lookAt(names []string) []view {
	who := r.ids(names)
	if len(who) > 0 {
		r.latest = who
	}
	return r.views(who)
}

func (r *reader) act(rest string) {
	names, rest := heading(rest)
	// "Parry with a sword" is a label, so only the last "with" can begin inputs.
	inputs := ""
	if at := strings.LastIndex(rest, " with "); at >= 0 && strings.Contains(rest[at:], "=") {
		rest, inputs = rest[:at], rest[at+len(" with "):]
	}
	views := r.lookAt(names)
	target := ""
	if at := strings.LastIndex(rest, " at "); at >= 0 && r.find(views, rest, control.acts) == nil {
		rest, target = rest[:at], rest[at+len(" at "):]
	}
	found := r.need(views, rest, control.acts)
	c := r.withInputs(*found.action, items(inputs))
	barred := found.action.Barred
	_, cells := readPlace(target)
	switch {
	case target == "":
	case found.action.Area != nil && cells != nil:
		c.Cells = cells
	case len(found.action.Among) > 0:
		c.Who = r.ids(items(target))
	default:
		c.Target = r.character(target).ID
		at := slices.IndexFunc(found.action.Targets, func(t domain.Target) bool { return t.Who == c.Target })
		if at < 0 {
			r.fail("%q is not offered at %s", rest, target)
		}
		barred = cmp.Or(barred, found.action.Targets[at].Barred)
	}
	if _, done := r.do(c); done && barred != nil && !r.forced {
		r.fail("%q went ahead, but the screen says: %s", rest, r.say(barred.Why))
	} else if done {
		r.noteOpening(move{action: found.action}, r.sofar)
	}
}

func (r *reader) withInputs(a domain.Action, given []string) domain.Command {
	c := a.Command
	for _, f := range a.Inputs {
		c = c.WithInput(f.Key, preset(f))
	}
	for _, item := range given {
		label, value := pair(item)
		at := slices.IndexFunc(a.Inputs, func(f domain.Field) bool { return f.Key == label || r.is(f.Label, label) })
		switch {
		case at >= 0:
			c = c.WithInput(a.Inputs[at].Key, r.typed(a.Inputs[at], value))
		case c.Verb == domain.CreateCharacter:
			c = c.WithInput(label, value)
		default:
			r.fail("%q has no input %q", r.say(a.Label), label)
		}
	}
	return c
}

// typed is what a field sends when value is typed or picked.
func (r *reader) typed(f domain.Field, value string) string {
	if f.Kind == domain.ChoiceField {
		return r.optionID(f.Options, value)
	}
	return value
}

func (r *reader) set(rest string) {
	names, list := heading(rest)
	for _, item := range items(list) {
		label, value := pair(item)
		f := r.need(r.lookAt(names), label, control.edits).field
		r.do(f.Set.With(r.typed(*f, value)))
	}
}

func (r *reader) pass(span string) {
	count, unit := firstWord(span)
	n, err := text.Number(count)
	r.must(err)
	minutes := map[string]int{"minute": 1, "hour": 60, "day": 24 * 60}[strings.TrimSuffix(unit, "s")]
	r.do(domain.Command{Verb: domain.PassTime, Number: n * minutes})
}

func (r *reader) date(day string) {
	midnight, err := time.Parse(time.DateOnly, day)
	r.must(err)
	r.now = midnight.Add(time.Duration(firstEvening.Hour()) * time.Hour)
}

func (r *reader) latestLine(part string) domain.LineID {
	lines, err := r.desk.Lines(desk.Query{})
	r.must(err)
	for _, line := range lines {
		// A note of an amendment quotes the line that it amends.
		quotes := slices.Contains([]string{"journal.voided", "journal.corrected", "journal.revealed"}, line.Head.ID)
		if line.Stands() && !quotes && strings.Contains(r.line(line.Event), part) {
			return line.ID
		}
	}
	r.fail("no line of the journal says %q", part)
	return 0
}
