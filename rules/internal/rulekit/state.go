package rulekit

import (
	"encoding/json"
	"slices"

	"takuban/domain"
)

// Codec reads the first version of a state, which is T's own JSON.
func Codec[T any, State interface {
	*T
	domain.State
}]() domain.Codec {
	return domain.Codec{Version: 1, Decode: func(_ int, data []byte) (domain.State, error) {
		state := State(new(T))
		return state, json.Unmarshal(data, state)
	}}
}

// WithData is e carrying what is needed to revert it.
func WithData(e domain.Effect, data any) domain.Effect {
	e.Data, _ = json.Marshal(data) // plain data, which cannot fail
	return e
}

// DataOf is what WithData put in e, or the zero T.
func DataOf[T any](e domain.Effect) (data T) {
	_ = json.Unmarshal(e.Data, &data) // an effect may have no data
	return data
}

// Find points at the first item that matches, or is nil.
func Find[T any](items []T, match func(*T) bool) *T {
	for i := range items {
		if match(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

// Without is a new list of the items that do not match.
func Without[T any](items []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), match)
}

// Put stores a value in a map that may be nil. A zero value is left out.
func Put[K, V comparable](m *map[K]V, key K, value V) {
	var zero V
	if value == zero {
		delete(*m, key)
		return
	}
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// DivUp divides a number that is not negative, rounding up.
func DivUp(n, by int) int { return (n + by - 1) / by }

// Said marks effects that the head of their line tells of, so that the journal
// does not say them twice. Those with numbers still show them.
func Said(effects ...domain.Effect) []domain.Effect {
	for i := range effects {
		effects[i].Said = effects[i].From == effects[i].To
	}
	return effects
}
