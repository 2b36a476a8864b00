package stage

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

var toneInks = map[domain.Tone][2]kit.Ink{
	domain.Plain: {
		kit.Muted,
		kit.Raised,
	},
	domain.Good:    {kit.Green, kit.DimGreen},
	domain.Caution: {kit.Accent, kit.DimAccent},
	domain.Danger:  {kit.Red, kit.DimRed},
	domain.Magic:   {kit.Blue, kit.DimBlue},
}

// Ink is a tone's colour.
func Ink(tone domain.Tone) kit.Ink { return toneInks[tone][0] }

// Ground is a tone's colour behind text.
func Ground(tone domain.Tone) kit.Ink { return toneInks[tone][1] }

// Figure is a value's number, or the text that stands for it.
func (s *Stage) Figure(v domain.Value) string {
	if !v.Text.IsZero() {
		return s.Say(v.Text)
	}
	return strconv.Itoa(v.Number)
}

// Flagged is Figure, with a sign if the value differs from the rules'.
func (s *Stage) Flagged(v domain.Value) string {
	if !v.Flag.IsZero() {
		return s.Figure(v) + "*"
	}
	return s.Figure(v)
}

// Names are the words that find a value in a search.
func (s *Stage) Names(v domain.Value) []string { return append([]string{s.Say(v.Label)}, v.Names...) }

// Live makes a box stand for a value: a click rolls it, and hovering or a
// secondary click explains it.
func (s *Stage) Live(box *kit.Box, v domain.Value) *kit.Box {
	explain := func() { s.ShowValue(v) }
	box.Tap(explain)
	if v.Roll != nil {
		box.Tap(s.Sending(*v.Roll))
	}
	return box.Second(explain).LateHint(func() string {
		return s.Say(text.Join("\n", text.Join(" ", v.Label, text.Of(s.Figure(v))), v.Terms.Msg(), v.Flag, v.Marked))
	})
}

// ShowValue opens a value's explanation, with everything that can be done to it.
func (s *Stage) ShowValue(v domain.Value) {
	typed := s.Figure(v)
	focus := ""
	if v.Roll == nil {
		focus = "value"
	}
	s.Dismiss()
	s.Open(kit.Popup{Width: 340, Focus: focus, View: func() kit.Node {
		body := kit.Col(
			kit.Text(s.Say(v.Label)+" "+s.Figure(v)).Bold().Lines(2),
			kit.Note(s.Say(v.Terms.Msg())).Wrap().OrNothing(),
			kit.Note(s.Say(text.Dots(v.Flag, v.Marked))).Ink(kit.Accent).Wrap().OrNothing(),
			s.rollButtons(v),
		).Gap(6)
		if v.Edit != nil {
			set := func() {
				if s.Do(v.Edit.With(typed)) {
					s.CloseAll()
					s.FocusQuestion()
				}
			}
			entry := kit.Entry{Key: "value", Value: typed, Short: true, Change: func(t string) {
				typed = t
			}, OnKey: kit.OnEnter(set)}
			body.Add(kit.Row(kit.Wide(100, entry), kit.Button(s.T("set-value"), set)).Gap(6))
		}
		return body.Add(s.valueExtras(v), s.Problem())
	}})
}

func (s *Stage) rollButtons(v domain.Value) kit.Node {
	if v.Roll == nil {
		return nil
	}
	roll := func(source domain.DiceSource, secret bool) func() {
		return func() {
			c := *v.Roll
			c.Dice = source
			c.Secret = c.Secret || secret
			s.CloseAll()
			s.Do(c)
		}
	}
	return kit.Flow(
		kit.Primary(s.T("type-dice"), roll(domain.AtTable, false)),
		kit.Button(s.T("roll-here"), roll(domain.InProgram, false)),
		kit.Button(s.T("roll-secret"), roll(domain.InProgram, true)),
	)
}

// valueExtras are a value's rule and its first few actions. The rest, and the
// rules of its terms, are a click further.
func (s *Stage) valueExtras(v domain.Value) kit.Node {
	// A secret roll has its own button already.
	more := slices.DeleteFunc(slices.Clone(v.More), func(a domain.Action) bool {
		return v.Roll != nil && a.Command.Verb == v.Roll.Verb && a.Command.Secret
	})
	shown := min(len(more), 3)
	if v.Mark != nil {
		label := text.M("gui.add-mark")
		if !v.Marked.IsZero() {
			label = text.M("gui.clear-mark")
		}
		more = slices.Insert(more, 0, domain.Action{Label: label, Command: *v.Mark})
		shown = 1
	}
	act := func(a domain.Action) {
		s.CloseAll()
		s.Act(a)
	}
	extras := kit.Flow(kit.Each(more[:shown], func(a domain.Action) kit.Node {
		return kit.Button(s.Say(a.Label), func() { act(a) }).Hint(s.Say(a.Detail))
	})...)
	rest := s.Items(more[shown:], act)
	linked := map[domain.RuleID]bool{}
	for _, term := range slices.Concat(domain.Terms{{Rule: v.Rule}}, v.Terms) {
		rule, known := s.System().Info().Rule(term.Rule)
		switch {
		case !known || linked[rule.ID]:
			continue
		case len(linked) == 0:
			extras.Add(s.RuleLink(rule.ID))
		default:
			rest = append(rest, kit.Item{Label: s.T("rule-link", rule.Title), Pick: func() { s.ShowRule(rule.ID) }})
		}
		linked[rule.ID] = true
	}
	extras.Add(kit.If(len(rest) > 0, kit.Glyph("⋯", func() { s.Menu(rest) }).Hint(s.T("more"))))
	return kit.If(!extras.Empty(), extras)
}

// Amount is a gauge's numbers: "9 / 12".
func (s *Stage) Amount(g domain.Gauge, gap string) string {
	if !g.Text.IsZero() || g.Max == 0 {
		return s.Figure(g.Value)
	}
	return s.Figure(g.Value) + gap + "/" + gap + strconv.Itoa(g.Max)
}

// Bar draws how full a gauge is.
func Bar(g domain.Gauge, height float32) kit.Node {
	return kit.Bar(g.Number, g.Max, Ink(g.Tone), height)
}

// LiveGauge makes a box stand for a gauge: any click opens it to be changed.
func (s *Stage) LiveGauge(box *kit.Box, g domain.Gauge) *kit.Box {
	open := func() { s.ShowValue(g.Value) }
	return box.Tap(open).Second(open).LateHint(func() string {
		return s.Say(text.Join("\n", text.Join(" ", g.Label, text.Of(s.Amount(g, " "))), g.Terms.Msg(), g.Note))
	})
}

// SmallGauge draws a gauge for a row of a table.
func (s *Stage) SmallGauge(g domain.Gauge) *kit.Box {
	return s.LiveGauge(kit.Col(kit.Text(s.Amount(g, "")).Bold().Centre(), Bar(g, 4)).Pad(6, 2), g)
}

// Conditions draws a badge for each condition.
func (s *Stage) Conditions(conditions []domain.Condition) []kit.Node {
	return kit.Each(conditions, func(c domain.Condition) kit.Node {
		open := func() { s.showCondition(c) }
		return kit.Badge(s.Say(c.Label), Ground(c.Tone)).Hint(s.Say(c.Detail)).Tap(open).Second(open)
	})
}

// ConditionNames lists conditions in words.
func ConditionNames(conditions []domain.Condition) text.Msg {
	var names []text.Msg
	for _, c := range conditions {
		names = append(names, c.Label)
	}
	return text.Dots(names...)
}

func (s *Stage) showCondition(c domain.Condition) {
	s.Open(kit.Popup{Width: 320, View: func() kit.Node {
		lift := kit.Button(s.T("lift"), func() {
			s.CloseAll()
			s.Do(*c.Remove)
		})
		return kit.Col(
			kit.Text(s.Say(c.Label)).Bold().Wrap(), kit.Note(s.Say(c.Detail)).Wrap().OrNothing(),
			kit.Flow(kit.If(c.Remove != nil, lift), s.RuleLink(c.Rule)),
		).Gap(6)
	}})
}
