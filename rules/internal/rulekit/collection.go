package rulekit

import "slices"

// Find points at the first item that matches, or is nil.
func Find[T any](items []T, match func(*T) bool) *T {
	for i := range items {
		if match(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

// Filter returns a new list of the items that match.
func Filter[T any](items []T, match func(T) bool) []T {
	return Without(items, func(item T) bool { return !match(item) })
}

// Without returns a new list of the items that do not match.
func Without[T any](items []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), match)
}

// Put stores a value in a map that may be nil. A zero value is deleted instead,
// which keeps it out of the stored sheet.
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
