package rulestest

import (
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/desk"
)

// runner follows a scenario at a table.
type runner struct {
	// lastOutlook is what the latest defence question said of the rest of the round.
	lastOutlook string
	*table
	// soFar is the part of the scenario that has been played.
	soFar  scenario
	usual  []string
	claims []domain.RuleID
	// latest is whoever was looked at last.
	latest []domain.ID

	// These belong to the line being played.
	answers *answers
	forced  bool
}

// play runs a scenario, and records which rules and options it covers.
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
			s.noteStartingPoint(m, r.soFar)
		}
	}
}

// follow runs a scenario's lines at a new table.
func (s *suite) follow(t reporter, sc scenario) *runner {
	r := &runner{table: s.newTable(t)}
	for i, st := range sc.steps {
		r.soFar = scenario{title: sc.title, steps: sc.steps[:i]}
		r.place = st.place
		r.answers = r.readAnswers(st.answers)
		r.forced = false
		r.roll = r.answers.roll
		r.runLine(st.line)
		r.answers.finish()
	}
	r.soFar = sc
	return r
}

var plainCommands = map[string]domain.Verb{
	"start session": domain.StartSession, "end session": domain.EndSession, "finish scenario": domain.FinishScenario,
}

var lineCommands = map[string]domain.Verb{
	"void":   domain.VoidLine,
	"reveal": domain.RevealLine,
}

// runLine plays one line of a scenario. Its first word says what to do with the rest.
func (r *runner) runLine(line string) {
	word, rest := firstWord(line)
	if verb, ok := plainCommands[line]; ok {
		r.do(domain.Command{Verb: verb})
		return
	}
	if verb, ok := lineCommands[word]; ok {
		r.do(domain.Command{Verb: verb, Line: r.latestLine(rest)})
		return
	}
	handlers := map[string]func(rest string){
		"covers":  r.covers,
		"usual":   r.setUsual,
		"player":  func(rest string) { r.addCharacter(rest) },
		"npc":     r.addNPC,
		"typed":   func(name string) { r.askForDice(r.ids([]string{name})) },
		"option":  r.option,
		">":       r.diceBar,
		"do":      r.act,
		"set":     r.set,
		"force":   r.force,
		"fight":   r.startFight,
		"explore": r.explore,
		"join":    r.join,
		"leave":   r.leave,
		"block":   r.block,
		"move":    r.move,
		"face":    r.face,
		"size":    r.resize,
		"scenes":  r.addScenes,
		"go":      r.goToScene,
		"tactic":  r.tactic,
		"asked":   r.expectOutlook,
		"end":     r.endFight,
		"pass":    r.pass,
		"today":   r.setToday,
		"appoint": r.appoint,
		"agenda":  r.expectAgenda,
		"date":    r.date,
		"correct": r.correct,
		"table":   r.writeTable,
		"drop":    r.dropTable,
		"preview": r.expectInTable,
		"reroll":  func(string) { r.desk.ForgetDice() },
		"undo":    func(string) { r.must(r.desk.Undo()) },
		"redo":    func(string) { r.must(r.desk.Redo()) },
		"expect":  r.expect,
		"odds":    r.expectOdds,
		"says":    func(part string) { r.journalHas(part, true) },
		"omits":   func(part string) { r.journalHas(part, false) },
	}
	handle, ok := handlers[word]
	if !ok {
		r.fail("%q is no command", word)
	}
	handle(rest)
}

func (r *runner) setUsual(rest string) {
	_, list := splitNames(rest)
	r.usual = items(list)
}

func (r *runner) force(line string) {
	r.forced = true
	r.runLine(line)
}

// do carries out a command with the line's answers. It reports false if the
// command failed as the scenario said it would.
func (r *runner) do(c domain.Command) (desk.Result, bool) {
	c.Force = c.Force || r.forced
	result, err := r.carryOut(c, r.answers.reply)
	return result, r.answers.checkEnding(err)
}

func (r *runner) ruleID(short string) domain.RuleID {
	return domain.RuleID(string(r.info.ID) + "." + strings.TrimPrefix(short, string(r.info.ID)+"."))
}

func (r *runner) covers(list string) {
	for _, short := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		r.claims = append(r.claims, r.ruleID(short))
	}
}
