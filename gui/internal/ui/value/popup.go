package value

import (
	"slices"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

const (
	editKey = "value"
	// mostActionButtons is how many of a value's actions get a button of their own.
	mostActionButtons = 3
)

// popup is a value's explanation, while it is open.
type popup struct {
	*Viewer
	value domain.Value
	// typed is what stands in the field that changes the value.
	typed string
}

// Open shows a value's explanation, with everything that can be done to it.
func (v *Viewer) Open(value domain.Value) {
	p := &popup{Viewer: v, value: value, typed: v.Text(value)}
	focus := ""
	if value.Roll == nil {
		focus = editKey
	}
	v.notices.Dismiss()
	v.OpenPopup(kit.Popup{Width: 340, Focus: focus, View: p.view})
}

func (p *popup) view() kit.Node {
	value := p.value
	return kit.Col(
		kit.Text(p.Say(value.Label)+" "+p.Text(value)).Bold().MaxLines(2),
		kit.Note(p.Say(value.Terms.Msg())).Wrap().OrNothing(),
		kit.Note(p.Say(text.Dots(value.Flag, value.Marked))).Colour(kit.Accent).Wrap().OrNothing(),
		p.rollButtons(),
		p.editRow(),
		p.extras(),
		p.notices.Problem(),
	).Gap(6)
}

func (p *popup) rollButtons() kit.Node {
	if p.value.Roll == nil {
		return nil
	}
	typed := *p.value.Roll
	typed.Dice = domain.AtTable
	rolled := *p.value.Roll
	rolled.Dice = domain.InProgram
	secret := rolled
	secret.Secret = true
	return kit.Flow(
		kit.Primary(p.T("type-dice"), p.commands.PopupHandler(typed)),
		kit.Button(p.T("roll-here"), p.commands.PopupHandler(rolled)),
		kit.Button(p.T("roll-secret"), p.commands.PopupHandler(secret)),
	)
}

func (p *popup) editRow() kit.Node {
	if p.value.Edit == nil {
		return nil
	}
	set := func() {
		typed := p.typed
		if !p.value.IsDice() {
			typed = ui.ResolveChange(p.Context, typed, strconv.Itoa(p.value.Number), p.value.Edit)
		}
		p.actions.SendFromPopup(p.value.Edit.With(typed), nil)
	}
	entry := kit.Entry{
		Key:    editKey,
		Value:  p.typed,
		Short:  true,
		Change: func(typed string) { p.typed = typed },
		OnKey:  kit.OnEnter(set),
	}
	hint := kit.Note(p.T("relative-hint")).Size(11).MaxLines(2)
	return kit.Row(kit.FixedWidth(100, entry), kit.Button(p.T("set-value"), set), kit.Grow(hint)).Gap(6)
}

// extras draws the value's first few actions and its first rule. The other
// actions and rules are in a menu.
func (p *popup) extras() kit.Node {
	start := func(a domain.Action) {
		p.CloseAllPopups()
		p.actions.Start(a)
	}
	inSight, inMenu := splitActions(p.value)
	extras := kit.Flow()
	for _, a := range inSight {
		extras.Add(kit.Button(p.Say(a.Label), func() { start(a) }).Hint(p.Say(a.Detail)))
	}

	menu := p.actions.Items(inMenu, start)
	for i, rule := range p.citedRules() {
		if i == 0 {
			extras.Add(p.rules.Link(rule.ID))
		} else {
			menu = append(menu, kit.Item{Label: p.T("rule-link", rule.Title), Pick: func() { p.rules.Open(rule.ID) }})
		}
	}
	if len(menu) > 0 {
		extras.Add(kit.IconButton("⋯", func() { p.OpenMenu(menu) }).Hint(p.T("more")))
	}
	return extras.OrNothing()
}

// splitActions divides a value's actions into those with a button and the rest.
// A value that takes a growth mark has a button for that alone.
func splitActions(value domain.Value) (inSight, inMenu []domain.Action) {
	// A secret roll has its own button already.
	actions := slices.DeleteFunc(slices.Clone(value.More), func(a domain.Action) bool {
		return value.Roll != nil && a.Command.Verb == value.Roll.Verb && a.Command.Secret
	})
	if value.Mark == nil {
		buttons := min(len(actions), mostActionButtons)
		return actions[:buttons], actions[buttons:]
	}
	mark := domain.Action{Label: text.M("gui.add-mark"), Command: *value.Mark}
	if !value.Marked.IsZero() {
		mark.Label = text.M("gui.clear-mark")
	}
	return []domain.Action{mark}, actions
}

// citedRules lists the value's own rule and then those of its terms, each once.
func (p *popup) citedRules() []domain.Rule {
	ids := []domain.RuleID{p.value.Rule}
	for _, term := range p.value.Terms {
		ids = append(ids, term.Rule)
	}
	var rules []domain.Rule
	listed := map[domain.RuleID]bool{}
	for _, id := range ids {
		if rule, known := p.System().Info().Rule(id); known && !listed[rule.ID] {
			rules = append(rules, rule)
			listed[rule.ID] = true
		}
	}
	return rules
}
