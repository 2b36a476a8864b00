package ui

import (
	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// LongestShortList is the most options that are shown in place, where each can
// be picked by one key. A longer list opens as a menu.
const LongestShortList = 9

// OptionItems lists options for a menu, and marks the one whose id is chosen.
func OptionItems(ctx *Context, options []domain.Option, chosen string, pick func(id string)) []kit.Item {
	items := make([]kit.Item, len(options))
	for i, option := range options {
		items[i] = kit.Item{
			Label:  ctx.Say(option.Label),
			Detail: ctx.Say(option.Detail),
			Names:  append([]string{InOtherLanguage(ctx, option.Label)}, option.Names...),
			Chosen: option.ID == chosen,
			Pick:   func() { pick(option.ID) },
		}
	}
	return items
}

// InOtherLanguage returns a label in the language that is not shown, so that a
// search finds it in either.
func InOtherLanguage(ctx *Context, label text.Msg) string {
	if ctx.Lang == text.Japanese {
		return ctx.Shelf.Bundle.In(text.English).Say(label)
	}
	return ctx.Shelf.Bundle.In(text.Japanese).Say(label)
}
