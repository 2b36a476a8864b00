package desk

import (
	"fmt"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// run is one pass of a procedure, and the Table that it asks. It answers from
// the pending step's answers, and stops the procedure at the first question
// that they leave open.
type run struct {
	pending
	desk *Desk
	step *domain.Step

	// given are the answers typed with the command that are not yet used.
	given []string
	used  map[int]bool
	asked map[string]int
	// row names the rows of Each that the procedure is in.
	row string
	// source, if set, overrides who rolls.
	source domain.DiceSource

	events         []domain.Event
	voids, reveals []domain.LineID
	// carried is the history that travellers brought.
	carried []domain.Event
	intake  Intake

	rows                       []Row
	waiting, dropped, panicked bool
	err                        error
}

// The two ways in which a run stops its procedure. Both are recovered in this
// file, and never seen outside it.
type (
	unanswered struct{ rows []Row }
	badAnswer  struct{ err error }
)

func (d *Desk) run(p pending) *run {
	r := &run{
		pending: p,
		desk:    d,
		given:   p.Command.Given,
		source:  p.Command.Dice,
		used:    map[int]bool{},
		asked:   map[string]int{},
	}
	r.Command.Given = nil
	r.Answers = slices.Clone(p.Answers)
	r.Dice = map[string]dice.Result{}
	maps.Copy(r.Dice, p.Dice)
	r.step = domain.NewStep(domain.StepConfig{
		Before:  d.world,
		System:  d.system,
		Command: r.Command,
		Now:     d.shelf.Now().Round(0),
		Seed:    p.ID,
	}, r)

	r.err = r.perform()
	if r.err != nil {
		return r
	}
	if len(r.given) > 0 {
		r.err = text.Fail("question.left-over", r.given[0])
	}
	var kept []answer
	for i, a := range r.Answers {
		if r.used[i] || a.Key == restOfDice || a.Key == everything {
			kept = append(kept, a)
		}
	}
	r.Answers, r.dropped = kept, len(kept) < len(r.Answers)
	return r
}

func (r *run) perform() (err error) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case unanswered:
			r.waiting = true
			r.rows = stop.rows
		case badAnswer:
			err = stop.err
		default:
			r.panicked, err = true, r.desk.shelf.Crashed(string(r.Command.Verb), stop)
		}
	}()
	for range max(r.Command.Repeat, 1) {
		if err := r.carryOut(r.Command); err != nil {
			return err
		}
	}
	return nil
}

// key names a question, so that its answer is found again in a rerun only if
// it is still the same question.
func (r *run) key(a domain.Ask, shape string) string {
	key := fmt.Sprint(r.row, a.Rule, "|", a.Who, "|", a.Subject, "|", shape)
	r.asked[key]++
	return fmt.Sprint(key, "|", r.asked[key])
}

// answer finds what was said to a question.
func (r *run) answer(key string, q domain.Question) (string, bool) {
	for i, a := range r.Answers {
		if a.Key == key && !r.used[i] && judge(q, a.Text) == nil {
			r.used[i] = true
			return a.Text, true
		}
	}
	if len(r.given) == 0 {
		return "", false
	}
	typed := r.given[0]
	if err := judge(q, typed); err != nil {
		panic(badAnswer{err})
	}
	r.given = r.given[1:]
	r.used[len(r.Answers)] = true
	r.Answers = append(r.Answers, answer{Key: key, Text: typed})
	return typed, true
}

func (r *run) told(key string) bool {
	return slices.ContainsFunc(r.Answers, func(a answer) bool { return a.Key == key })
}

// dieAnswer is what was typed for some dice, or RollForMe.
func (r *run) dieAnswer(key string, q domain.Question) string {
	if typed, ok := r.answer(key, q); ok {
		return typed
	}
	if r.roller(q.Heading()) == domain.AtTable {
		panic(unanswered{[]Row{{Who: q.Heading().Who, Question: q, Key: key}}})
	}
	return RollForMe
}

// roller says who rolls for a question.
func (r *run) roller(a domain.Ask) domain.DiceSource {
	switch {
	case r.told(restOfDice), r.told(everything):
		return domain.InProgram
	case r.source != "":
		return r.source
	case a.Secret, r.Command.Secret:
		return domain.InProgram
	}
	if who := r.step.Character(a.Who); who != nil {
		return who.Rolls()
	}
	return domain.InProgram
}

func (r *run) roll(key string, e dice.Expr) dice.Result {
	if _, rolled := r.Dice[key]; !rolled {
		r.Dice[key] = e.Roll(r.desk.shelf.Roll)
	}
	return r.Dice[key]
}

func (r *run) Check(c domain.Check) domain.Checked {
	die := c.Dice()
	key := r.key(c.Ask, die.String())
	for {
		typed := r.dieAnswer(key, c)
		if typed == RollForMe {
			return c.Thrown(r.roll(key, die).Faces)
		}
		modifier, isModifier := domain.ReadModifier(typed)
		if !isModifier {
			checked, _ := c.Read(typed) // answer has judged it
			return checked
		}
		c.Modifiers = append(c.Modifiers, modifier)
	}
}

func (r *run) Roll(q domain.Roll) dice.Result {
	if q.Dice.Count() == 0 {
		return dice.Result{Total: q.Dice.Min()}
	}
	// Repeating a command must not get round the limit on one roll.
	if q.Dice.Count()*r.Command.Repeat > dice.MaxDice {
		panic(badAnswer{text.Fail("dice.too-many", dice.MaxDice)})
	}
	key := r.key(q.Ask, q.Dice.String())
	typed := r.dieAnswer(key, q)
	if typed == RollForMe {
		return r.roll(key, q.Dice)
	}
	result, _ := q.Dice.Read(typed) // answer has judged it
	return result
}

func (r *run) Choose(c domain.Choice) string {
	typed := ""
	if alone := r.Command.Unattended; !c.Settled() && (alone == "" || c.Who != alone && c.Who != "") {
		key := r.key(c.Ask, "choice")
		said, ok := r.answer(key, c)
		if !ok && !r.told(everything) {
			panic(unanswered{[]Row{{Who: c.Who, Question: c, Key: key}}})
		}
		typed = said
	}
	chosen, err := c.Read(typed)
	if err != nil {
		panic(badAnswer{err})
	}
	return chosen
}

func (r *run) Tell(e domain.Event) { r.events = append(r.events, e) }

func (r *run) Each(who []domain.ID, row func(domain.ID)) {
	if len(who) == 1 {
		row(who[0])
		return
	}
	rows := make([]Row, len(who))
	outer := r.row
	defer func() { r.row = outer }()
	for i, id := range who {
		// Rows are answered in any order, so two that ask the same of the same
		// person must not count each other's questions.
		r.row = outer + string(id) + "/"
		first := len(r.events)
		rows[i] = untilUnanswered(func() { row(id) })
		rows[i].Who, rows[i].Events = id, slices.Clone(r.events[first:])
	}
	if slices.ContainsFunc(rows, Row.open) {
		panic(unanswered{rows})
	}
}

// untilUnanswered runs f, and returns the question that stopped it, if any.
func untilUnanswered(f func()) (row Row) {
	defer func() {
		switch stop := recover().(type) {
		case nil:
		case unanswered:
			row = stop.rows[slices.IndexFunc(stop.rows, Row.open)]
		default:
			panic(stop)
		}
	}()
	f()
	return Row{}
}
