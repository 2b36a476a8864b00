package question

import (
	"cmp"
	"fmt"
	"strconv"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/ui"
)

func (q prompt) choiceHeading(choice domain.Choice) kit.Node {
	return kit.Col(kit.Text(q.Say(choice.Label)).Wrap().OrNothing(), q.note())
}

// choiceControl draws the control for a decision: options, text or a number.
func (q prompt) choiceControl(choice domain.Choice) kit.Node {
	switch {
	case len(choice.Options) > 0:
		return q.optionList(choice)
	case choice.WantsText():
		return q.textControl(choice)
	}
	return q.numberControl(choice)
}

func (q prompt) textControl(choice domain.Choice) kit.Node {
	typed, edited := q.drafts[q.draftKey()]
	if !edited {
		typed = choice.Default
	}
	entry := kit.Entry{Key: q.fieldKey(), Value: typed, Lines: 3, Change: q.setDraft}
	return kit.Col(entry, kit.Primary(q.T("ok"), func() { q.answer(typed) })).Gap(6)
}

func (q prompt) numberControl(choice domain.Choice) kit.Node {
	typed := q.draft()
	accept := func() { q.answer(typed) }
	field := q.DigitField(kit.DigitField{
		Keys:   q.keys(accept),
		Text:   typed,
		Unit:   fmt.Sprint(choice.Min, "–", choice.Max),
		Size:   18,
		Change: q.setDraft,
	})
	button := kit.Primary(q.T("accept", cmp.Or(typed, choice.Default)), accept).Height(34)
	return kit.Row(field.Share(1), button.Share(1)).Gap(8)
}

// optionList draws the first options and the default one. A digit picks an
// option, Enter the default, and Space opens a menu of them all.
func (q prompt) optionList(choice domain.Choice) kit.Node {
	defaultID, _ := choice.Read("") // there is always a default
	showAll := func() { q.OpenMenu(ui.OptionItems(q.Context, choice.Options, defaultID, q.answer)) }
	numbered := min(len(choice.Options), ui.LongestShortList)

	keys := q.keys(func() { q.answer(defaultID) })
	keys.OnRune = func(r rune) {
		if n, err := text.NumberIn(string(r), 1, numbered); err == nil {
			q.answer(choice.Options[n-1].ID)
		} else if r == ' ' {
			showAll()
		}
	}

	list := kit.Col().Gap(3)
	for i, option := range choice.Options {
		digit := ""
		if i < numbered {
			digit = strconv.Itoa(i + 1)
		}
		isDefault := option.ID == defaultID
		if digit != "" || isDefault {
			list.Add(q.optionRow(option, digit, isDefault))
		}
	}
	if len(choice.Options) > numbered {
		list.Add(kit.Quiet(q.T("all-options", len(choice.Options)), showAll))
	}
	return kit.Col(kit.KeyCatcher(keys), list)
}

func (q prompt) optionRow(option domain.Option, shortcut string, isDefault bool) kit.Node {
	colour := kit.Foreground
	fill := kit.Raised
	detail := kit.Note(q.Say(option.Detail)).MaxLines(3)
	if isDefault {
		shortcut += " ⏎"
		colour = kit.OnAccent
		fill = kit.Accent
		detail.Colour(colour)
	}
	label := kit.Text(q.Say(option.Label)).Size(13).Bold().Colour(colour).MaxLines(2)
	row := kit.Row(kit.Grow(kit.Flow(label, detail.OrNothing())), kit.Note(shortcut).Colour(colour))
	return row.Gap(6).Pad(8, 5).Fill(fill).Tap(func() { q.answer(option.ID) })
}
