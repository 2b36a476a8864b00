package repotest

import (
	"regexp"
	"slices"
	"strconv"
	"testing"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// maxQuestions is more than any one step asks.
const maxQuestions = 100

// finishOpenQuestions answers everything that a stored campaign was waiting for,
// and checks what must follow.
func finishOpenQuestions(t *testing.T, shelf *desk.Shelf, d *desk.Desk) {
	if len(d.Opens()) == 0 {
		t.Fatal("no question is open")
	}
	for i := range len(d.Opens()) {
		open := d.Opens()[0]
		before := d.World()
		finished := answerAll(t, d, open)

		for _, event := range finished.events {
			checkWording(t, shelf, event)
		}
		checkDiceAreInJournal(t, d, finished.dice)
		// A fixture with a running fight was stopped in an attack before anything else.
		isAttack := i == 0 && before.Fight() != nil
		if isAttack && !targetWasHurt(d, before, open.Command) {
			t.Errorf("%s hit with the highest damage, and its target lost nothing", open.Command.Verb)
		}
		if len(open.Rows) > 1 {
			checkEveryRowHasALine(t, open.Rows, finished.events)
		}
	}
	reopened, err := shelf.Open(d.World().Campaign)
	must(t, err)
	if left := len(reopened.Opens()); left > 0 {
		t.Errorf("%d steps are still open", left)
	}
}

// finishedStep is how an open step was brought to its end.
type finishedStep struct {
	// answers are all of the step's, the stored ones first.
	answers []string
	// dice are those of the answers that the journal must show as numbers.
	dice   []string
	events []domain.Event
}

func answerAll(t *testing.T, d *desk.Desk, open *desk.Open) finishedStep {
	t.Helper()
	step := finishedStep{answers: slices.Clone(open.Typed)}
	for _, answer := range open.Typed {
		if _, err := strconv.Atoi(answer); err == nil {
			step.dice = append(step.dice, answer)
		}
	}
	for range maxQuestions {
		must(t, open.Problem)
		if open.Dropped || !slices.Equal(open.Typed, step.answers) {
			t.Fatalf("%s kept the answers %q of %q", open.Command.Verb, open.Typed, step.answers)
		}
		rows := openRows(open)
		if len(rows) == 0 {
			t.Fatalf("%s is open, but asks nothing", open.Command.Verb)
		}

		answer := answerForAHit(rows[0].Question, open.Command.Target, step.answers)
		step.answers = append(step.answers, answer)
		if showsAsNumber(rows[0].Question) {
			step.dice = append(step.dice, number.FindString(answer))
		}
		result, err := d.Answer(open.ID, rows[0].Key, answer)
		must(t, err)
		if result.Open == nil {
			step.events = result.Events
			return step
		}
		open = result.Open
	}
	t.Fatalf("%s never stops asking", open.Command.Verb)
	return step
}

// showsAsNumber is false for a choice, and for dice that stand for a name such as a hit location.
func showsAsNumber(question domain.Question) bool {
	switch q := question.(type) {
	case domain.Check:
		return true
	case domain.Roll:
		return len(q.Results) == 0
	default:
		return false
	}
}

func openRows(open *desk.Open) []desk.Row {
	var rows []desk.Row
	for _, row := range open.Rows {
		if row.Question != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// answerForAHit answers so that an attack hits hard: its target fails every check,
// others succeed, and other dice show their highest total. If the command names no
// target, only the first check succeeds. A choice takes its default.
func answerForAHit(question domain.Question, target domain.ID, earlier []string) string {
	switch q := question.(type) {
	case domain.Check:
		fails := q.Who == target
		if target == "" {
			fails = slices.ContainsFunc(earlier, number.MatchString)
		}
		if fails {
			return rollFor(q, domain.Failure)
		}
		return rollFor(q, domain.Success)
	case domain.Roll:
		return "=" + strconv.Itoa(q.Dice.Max())
	default:
		return ""
	}
}

// rollFor returns a face of the die from the middle of the outcome's band. If the
// check cannot have that outcome, it returns the middle of the die.
func rollFor(check domain.Check, outcome domain.Outcome) string {
	bands := check.Bands()
	for _, band := range bands {
		if band.Outcome == outcome {
			return strconv.Itoa((band.From + band.To) / 2)
		}
	}
	return strconv.Itoa(bands.Sides() / 2)
}

var number = regexp.MustCompile(`\d+`)

// checkDiceAreInJournal looks for each typed die in the lines of the latest step.
func checkDiceAreInJournal(t *testing.T, d *desk.Desk, dice []string) {
	t.Helper()
	step := allLines(t, d)[0].Step
	lines, err := d.Lines(desk.Query{Step: step})
	must(t, err)
	written := ""
	for _, line := range lines {
		written += d.Words(text.English).Say(text.Dots(line.Head, line.Summary(), line.Terms.Msg())) + "\n"
	}
	numbers := number.FindAllString(written, -1)
	for _, die := range dice {
		if !slices.Contains(numbers, die) {
			t.Errorf("the typed die %s is not in the journal:\n%s", die, written)
		}
	}
}

func checkEveryRowHasALine(t *testing.T, rows []desk.Row, events []domain.Event) {
	t.Helper()
	for i, row := range rows {
		hasLine := slices.ContainsFunc(events, func(e domain.Event) bool { return e.Who == row.Who })
		if !hasLine {
			t.Errorf("row %d of the party's roll has no line", i+1)
		}
	}
}

// targetWasHurt reports whether an attack's target has fewer hit points now than
// before. Where the target was declared in an earlier step, any combatant counts.
func targetWasHurt(d *desk.Desk, before *domain.World, attack domain.Command) bool {
	hitPoints := func(world *domain.World, who domain.ID) int {
		return d.System().Summary(world, world.Character(who)).Gauges[0].Number
	}
	for _, token := range before.Fight().Tokens {
		isTarget := attack.Target == "" || attack.Target == token.Who
		if isTarget && hitPoints(d.World(), token.Who) < hitPoints(before, token.Who) {
			return true
		}
	}
	return false
}
