package rulekit

import (
	"takuban/domain"
	"takuban/domain/text"
)

// WithHint returns f with a hint.
func WithHint(f domain.Field, hint text.Msg) domain.Field {
	f.Hint = hint
	return f
}

// Rare marks actions to be kept a click further away.
func Rare(actions ...domain.Action) []domain.Action {
	for i := range actions {
		actions[i].Rare = true
	}
	return actions
}

// MsgIf returns m if the condition holds, and otherwise a message that says nothing.
func MsgIf(condition bool, m text.Msg) text.Msg {
	if condition {
		return m
	}
	return text.Msg{}
}
