package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// A check takes its outcome by one key, and any dice take R for "roll for me".
var (
	outcomeKeys = map[domain.Outcome]string{
		domain.Critical: "C", domain.Special: "S", domain.Success: "Y", domain.Partial: "P",
		domain.Failure: "N", domain.Fumble: "F", domain.Jam: "J",
	}
	outcomeInks = map[domain.Outcome]kit.Ink{
		domain.Critical: kit.Accent,
		domain.Special:  kit.Green,
		domain.Success:  kit.DimGreen,
		domain.Partial:  kit.DimAccent,
		domain.Failure:  kit.Rule,
		domain.Fumble:   kit.Red,
		domain.Jam:      kit.Violet,
	}
	modifiers = []string{"+10", "+20", "+30", "-10", "-20", "-30", "*2", "/2", "/5"}
	// pips are the modifiers for a die smaller than the D100.
	pips = []string{"+1", "+2", "+3", "+4", "-1", "-2", "-3", "-4"}
)

// mostNumbered is how many options can be picked by a digit.
const mostNumbered = 9

// single draws a step's one question.
func (s *Stage) single(o *desk.Open, row desk.Row) kit.Node {
	ask := row.Question.Heading()
	if choice, ok := row.Question.(domain.Choice); ok {
		return kit.Col(s.prompt(ask), s.choose(o, row, choice), kit.Row(kit.Spring(), s.backButton(o))).Gap(6)
	}
	asked := s.T("what-was-rolled")
	if who := o.World.Character(row.Who); who != nil {
		asked = s.T("what-did-roll", who.Title())
	}
	verdict, possible := s.verdict(o, row)
	accept := kit.Button(s.T("type-the-dice"), func() { s.FocusQuestion() })
	if possible {
		accept = kit.Primary(s.T("accept", verdict), func() { s.enter(o, row) })
	}
	return kit.Col(
		s.odds(o, row), kit.Text(asked).Size(13),
		kit.Row(s.diceField(o, row, 22).Share(2), accept.Height(42).Share(3)).Gap(8),
		kit.If(!possible, kit.Note(verdict).Ink(kit.Red).Wrap().OrNothing()), s.diceButtons(o, row),
	).Gap(6)
}

func (s *Stage) prompt(ask domain.Ask) kit.Node {
	return kit.Col(kit.Text(s.Say(ask.Label)).Wrap().OrNothing(), kit.Note(s.Say(ask.Note)).Wrap().OrNothing())
}

// odds draws what is being rolled: a check's chance, terms and bands, or a
// roll's dice.
func (s *Stage) odds(o *desk.Open, row desk.Row) kit.Node {
	ask := row.Question.Heading()
	words := kit.Col(kit.Text(s.Say(ask.Label)).Size(13).Lines(2).OrNothing())
	note := kit.Note(s.Say(ask.Note)).Wrap().OrNothing()
	check, isCheck := row.Question.(domain.Check)
	if !isCheck {
		formula := kit.Text(Unit(row.Question)).Size(22).Bold().Ink(kit.Accent).Lines(2)
		return kit.Col(kit.Flow(formula, words).Gap(10), note, s.rollHelp(o, row))
	}
	if check.Rival != nil {
		return kit.Col(s.contest(o, row, check), note, bandBar(check.Bands()), s.bandKeys(o, row, check)).Gap(4)
	}
	chance := kit.Text(Chance(check)).Size(30).Bold().Ink(kit.Accent)
	words.Add(kit.Note(s.Say(check.Chance().Msg())).Wrap(), note)
	return kit.Col(kit.Row(chance, kit.Grow(words)).Gap(12), bandBar(check.Bands()), s.bandKeys(o, row, check)).Gap(4)
}

// rollHelp offers what can be called in place of a roll's dice, or else says how
// they are typed.
func (s *Stage) rollHelp(o *desk.Open, row desk.Row) kit.Node {
	roll, _ := row.Question.(domain.Roll)
	if roll.Results == nil && roll.Sure == 0 {
		return kit.Note(s.T("dice-help")).Size(11).Wrap()
	}
	return kit.Flow(kit.Each(roll.Results, func(r domain.NamedResult) kit.Node {
		return kit.Button(s.Say(r.Label)+" "+runOf(r.From, r.To), func() {
			s.answer(o, row, finalTotal(r.From))
		}).Pad(6, 0)
	})...).Add(s.SureButton(roll, func(typed string) { s.answer(o, row, typed) })).Gap(3)
}

func finalTotal(n int) string { return "=" + strconv.Itoa(n) }

// SureButton gives answer the total that may be taken instead of rolling. It is
// nothing if the question has none.
func (s *Stage) SureButton(q domain.Question, answer func(typed string)) kit.Node {
	roll, _ := q.(domain.Roll)
	take := kit.Button(s.Say(text.M("question.sure", roll.Sure)), func() { answer(finalTotal(roll.Sure)) })
	return kit.If(roll.Sure != 0, take.Hint(s.Say(text.M("question.sure-hint", roll.Sure))))
}

// Chance is the number that a check is rolled against.
func Chance(c domain.Check) string { return c.Goal() }

// Unit is the dice that a question asks for.
func Unit(q domain.Question) string {
	switch q := q.(type) {
	case domain.Check:
		return strings.Replace(q.Dice().String(), "1D", "D", 1)
	case domain.Roll:
		return q.Dice.String()
	}
	return ""
}

func bandBar(bands domain.Bands) kit.Node {
	return kit.Drawing(0, 8, func(p *kit.Pen, r kit.Rect) {
		face := r.W / float32(bands.Sides())
		for _, b := range bands {
			p.Fill(
				kit.Rect{X: r.X + face*float32(b.From-1), Y: r.Y, W: face * float32(b.To-b.From+1), H: r.H},
				outcomeInks[b.Outcome],
				0,
			)
		}
	})
}

// bandKeys lists the outcomes with their ranges. Each can be called by a click
// or by its key.
func (s *Stage) bandKeys(o *desk.Open, row desk.Row, check domain.Check) kit.Node {
	return kit.Flow(kit.Each(check.Callable(), func(outcome domain.Outcome) kit.Node {
		key := kit.Stack(kit.Text(outcomeKeys[outcome]).Size(10).Bold().Centre()).Width(15).Height(15).Border(kit.Wall)
		return kit.Row(key, kit.Note(s.Say(outcome.Msg())+" "+facesOf(check.Bands(), outcome))).Gap(3).Pad(2, 1).
			Tap(func() {
				s.answer(o, row, string(outcome))
			}).Hint(s.T("call-outcome", outcome.Msg(), outcomeKeys[outcome]))
	})...).Gap(2)
}

// facesOf lists the faces with an outcome. Many runs, which single faces such as
// doubles have broken up, are given as one.
func facesOf(bands domain.Bands, outcome domain.Outcome) string {
	const mostRuns = 2
	own := slices.DeleteFunc(slices.Clone(bands), func(b domain.Band) bool { return b.Outcome != outcome })
	if len(own) > mostRuns && own[1].To > own[1].From+2 {
		own = domain.Bands{{From: own[0].From, To: own[len(own)-1].To}}
	}
	ranges := make([]string, len(own))
	for i, b := range own {
		ranges[i] = runOf(b.From, b.To)
	}
	return strings.Join(ranges, ", ")
}

func runOf(from, to int) string {
	if from == to {
		return strconv.Itoa(from)
	}
	return fmt.Sprint(from, "–", to)
}

// verdict names what the typed dice would mean, or why they are impossible.
func (s *Stage) verdict(o *desk.Open, row desk.Row) (said string, possible bool) {
	typed := s.panel.typed[o.ID+row.Key]
	// These are the starts of answers, not mistakes.
	if slices.Contains([]string{"", "0", "=", "+", "-", "*", "/"}, text.Narrow(typed)) {
		if _, err := row.Question.Judge(typed); err != nil || typed == "" {
			return "", false
		}
	}
	meaning, err := row.Question.Judge(typed)
	if err != nil {
		return s.Explain(err), false
	}
	return s.Say(meaning), true
}

// enter sends the typed answer if it is possible. An empty one never rolls.
func (s *Stage) enter(o *desk.Open, row desk.Row) {
	if _, possible := s.verdict(o, row); possible {
		s.answer(o, row, s.panel.typed[o.ID+row.Key])
	}
}

// KeyAnswer is the answer that a letter gives at once, if it gives one.
func KeyAnswer(q domain.Question, r rune) string {
	letter := strings.ToUpper(text.Narrow(string(r)))
	if _, isChoice := q.(domain.Choice); letter == "R" && !isChoice {
		return desk.RollForMe
	}
	if roll, ok := q.(domain.Roll); ok && letter == "T" && roll.Sure != 0 {
		return finalTotal(roll.Sure)
	}
	if check, ok := q.(domain.Check); ok {
		for _, outcome := range check.Callable() {
			if outcomeKeys[outcome] == letter {
				return string(outcome)
			}
		}
	}
	return ""
}

func (s *Stage) keys(o *desk.Open, row desk.Row, enter func()) kit.Keys {
	return kit.Keys{
		Key: answerKey(o, row),
		OnFocus: func(gained bool) {
			if gained {
				s.panel.active = row.Who
			}
		},
		OnKey: func(name fyne.KeyName) {
			switch {
			case kit.IsEnter(name):
				enter()
			case name == fyne.KeyEscape && s.panel.typed[o.ID+row.Key] != "":
				delete(s.panel.typed, o.ID+row.Key)
			case name == fyne.KeyEscape:
				s.back(o)
			case name == fyne.KeyDown:
				s.Window.Canvas().FocusNext()
			case name == fyne.KeyUp:
				s.Window.Canvas().FocusPrevious()
			}
		},
	}
}

func (s *Stage) diceField(o *desk.Open, row desk.Row, size float32) *kit.Box {
	field := kit.Digits{
		Keys:   s.keys(o, row, func() { s.enter(o, row) }),
		Text:   s.panel.typed[o.ID+row.Key],
		Size:   size,
		Change: func(typed string) { s.panel.typed[o.ID+row.Key] = typed },
	}
	if _, isCheck := row.Question.(domain.Check); isCheck && size > 16 {
		field.Unit = Unit(row.Question)
	}
	field.Wants = func(r rune) bool { return unicode.IsLetter(r) && r != 'ー' || r == '.' }
	field.OnRune = func(r rune) {
		if answer := KeyAnswer(row.Question, r); answer != "" {
			s.answer(o, row, answer)
		}
	}
	return s.Digits(field)
}

func (s *Stage) backButton(o *desk.Open) *kit.Box {
	return kit.Button(s.T("back"), func() { s.back(o) }).Hint(s.T("back-hint"))
}

func (s *Stage) diceButtons(o *desk.Open, row desk.Row) kit.Node {
	buttons := kit.Row().Gap(5)
	add := func(b *kit.Box) { buttons.Add(b.Pad(4, 0).Share(kit.WidthOf(b))) }
	if _, isChoice := row.Question.(domain.Choice); !isChoice {
		add(kit.Button(s.T("roll-for-me"), func() { s.answer(o, row, desk.RollForMe) }).Hint(s.T("roll-for-me-hint")))
	}
	add(kit.Button(s.T("roll-the-rest"), func() { s.resumed(o, s.Desk.RollTheRest) }).Hint(s.T("roll-the-rest-hint")))
	if check, isCheck := row.Question.(domain.Check); isCheck {
		offered := modifiers
		if check.Bands().Sides() < 100 {
			offered = pips
		}
		add(kit.Button(s.T("modify"), func() {
			var items []kit.Item
			for _, m := range offered {
				meaning, _ := row.Question.Judge(m) // a modifier is always possible
				label := strings.NewReplacer("*", "×", "/", "÷", "-", "−").Replace(m)
				items = append(items, kit.Item{Label: label, Detail: s.Say(meaning), Pick: func() {
					s.answer(o, row, m)
				}})
			}
			s.Menu(items)
		}).Hint(s.T("modify-hint")))
	}
	add(s.backButton(o))
	return buttons
}

// choose draws a decision: numbered options, a number, or text.
func (s *Stage) choose(o *desk.Open, row desk.Row, c domain.Choice) kit.Node {
	slot := o.ID + row.Key
	typed, touched := s.panel.typed[slot]
	accept := func() { s.answer(o, row, typed) }
	switch {
	case len(c.Options) > 0:
		return s.optionList(o, row, c)
	case c.WantsText():
		if !touched {
			typed = c.Default
		}
		entry := kit.Entry{Key: answerKey(o, row), Value: typed, Lines: 3, Change: func(t string) {
			s.panel.typed[slot] = t
		}}
		return kit.Col(entry, kit.Primary(s.T("ok"), accept)).Gap(6)
	}
	field := s.Digits(kit.Digits{
		Keys:   s.keys(o, row, accept),
		Text:   typed,
		Unit:   fmt.Sprint(c.Min, "–", c.Max),
		Size:   18,
		Change: func(t string) { s.panel.typed[slot] = t },
	})
	return kit.Row(
		field.Share(1),
		kit.Primary(s.T("accept", cmp.Or(typed, c.Default)), accept).Height(34).Share(1),
	).Gap(
		8,
	)
}

func (s *Stage) optionList(o *desk.Open, row desk.Row, c domain.Choice) kit.Node {
	usual, _ := c.Read("") // there is always a default
	pick := func(id string) { s.answer(o, row, id) }
	all := func() { s.Menu(s.options(c.Options, usual, pick)) }
	keys := s.keys(o, row, func() { pick(usual) })
	keys.OnRune = func(r rune) {
		if n, err := text.NumberIn(string(r), 1, min(len(c.Options), mostNumbered)); err == nil {
			pick(c.Options[n-1].ID)
		} else if r == ' ' {
			all()
		}
	}
	list := kit.Col().Gap(3)
	for i, option := range c.Options {
		number := strconv.Itoa(i + 1)
		ink := kit.Strong
		fill := kit.Raised
		if i >= mostNumbered {
			number = ""
		}
		detail := kit.Note(s.Say(option.Detail)).Lines(3)
		if option.ID == usual {
			number = number + " ⏎"
			ink = kit.OnAccent
			fill = kit.Accent
			detail.Ink(ink)
		} else if i >= mostNumbered {
			continue
		}
		words := kit.Flow(kit.Text(s.Say(option.Label)).Size(13).Bold().Ink(ink).Lines(2), detail.OrNothing())
		list.Add(kit.Row(kit.Grow(words), kit.Note(number).Ink(ink)).Gap(6).Pad(8, 5).Fill(fill).Tap(func() {
			pick(option.ID)
		}))
	}
	return kit.Col(
		kit.Unseen(keys),
		list.Add(kit.If(len(c.Options) > mostNumbered, kit.Quiet(s.T("all-options", len(c.Options)), all))),
	)
}
