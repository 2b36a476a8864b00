package rulestest

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/desk"
)

func (r *runner) option(rest string) {
	id, value := firstWord(rest)
	// Setting an option names its rule, which is no use of the rule.
	before := maps.Clone(r.emitted)
	r.do(domain.Command{Verb: domain.SetOption, Item: id, Value: value})
	r.emitted = before
}

// addCharacter imports "NAME: LIST", and returns its id.
func (r *runner) addCharacter(rest string) []domain.ID {
	name, list, _ := strings.Cut(rest, ":")
	draft := domain.Draft{Name: name}
	given := map[string]bool{}
	for _, item := range append(items(list), r.usual...) {
		if weapon, armed := strings.CutPrefix(item, "has "); armed {
			draft.Rolls = append(draft.Rolls, domain.Labelled{Label: weapon})
			continue
		}
		label, value := splitLabel(item)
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

func (r *runner) addNPC(rest string) {
	who := r.addCharacter(rest)
	r.do(
		domain.Command{Verb: domain.EditCharacter, Who: who, Item: domain.CharacterRole}.With(string(domain.NonPlayer)),
	)
	r.askForDice(who)
}

func (r *runner) askForDice(who []domain.ID) {
	r.do(domain.Command{Verb: domain.EditCharacter, Who: who, Item: domain.CharacterDice}.With(string(domain.AtTable)))
}

func (r *runner) diceBar(line string) {
	c, err := r.desk.Read(line)
	if err != nil {
		r.checkError(err)
		r.answers.checkEnding(err)
		return
	}
	r.do(c)
}

func (r *runner) ids(names []string) (ids []domain.ID) {
	for _, name := range names {
		ids = append(ids, r.character(name).ID)
	}
	return ids
}

func (r *runner) lookAt(names []string) []view {
	who := r.ids(names)
	if len(who) > 0 {
		r.latest = who
	}
	return r.views(who)
}

// act plays "do WHO: LABEL at TARGET with INPUTS".
func (r *runner) act(rest string) {
	names, rest := splitNames(rest)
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

	_, done := r.do(c)
	if !done {
		return
	}
	if barred != nil && !r.forced {
		r.fail("%q went ahead, but the screen says: %s", rest, r.say(barred.Why))
	}
	r.noteStartingPoint(move{action: found.action}, r.soFar)
}

func (r *runner) withInputs(a domain.Action, given []string) domain.Command {
	c := a.Command
	for _, f := range a.Inputs {
		c = c.WithInput(f.Key, preset(f))
	}
	for _, item := range given {
		label, value := splitLabel(item)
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
func (r *runner) typed(f domain.Field, value string) string {
	if name, isNew := strings.CutPrefix(value, "new "); isNew && len(f.Adds) > 0 {
		return newItem(f, name)
	}
	if f.Kind == domain.ChoiceField {
		return r.optionID(f.Options, value)
	}
	return value
}

func (r *runner) set(rest string) {
	names, list := splitNames(rest)
	for _, item := range items(list) {
		label, value := splitLabel(item)
		f := r.need(r.lookAt(names), label, control.edits).field
		r.do(f.Set.With(r.typed(*f, value)))
	}
}

func (r *runner) date(day string) {
	midnight, err := time.Parse(time.DateOnly, day)
	r.must(err)
	r.now = midnight.Add(time.Duration(firstEvening.Hour()) * time.Hour)
}

func (r *runner) latestLine(part string) domain.LineID {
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

// correct plays "correct TEXT" or "correct TEXT / DIE".
func (r *runner) correct(rest string) {
	part, label, namesDie := strings.Cut(rest, " / ")
	c := domain.Command{Verb: domain.CorrectLine, Line: r.latestLine(part)}
	if namesDie {
		c.Item = r.dieKey(c.Line, label)
	}
	r.do(c)
}

func (r *runner) dieKey(id domain.LineID, label string) string {
	lines, err := r.desk.Lines(desk.Query{From: id, To: id})
	r.must(err)
	dice, err := r.desk.Dice(lines[0])
	r.must(err)
	var labels []string
	for _, die := range dice {
		if r.is(die.Label, label) {
			return die.Key
		}
		labels = append(labels, r.say(die.Label))
	}
	r.fail("the line has no die %q among: %s", label, strings.Join(labels, ", "))
	return ""
}
