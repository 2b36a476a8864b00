// Package jsonmerge merges two sets of changes to one JSON document.
package jsonmerge

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Conflicts says what becomes of a number that both sides changed. Any other value
// that both changed keeps our change.
type Conflicts int

// The ways to settle a conflict.
const (
	// KeepOurs leaves the number as we have it.
	KeepOurs Conflicts = iota
	// AddNumbers moves our number by as much as they moved theirs.
	AddNumbers
)

// Merge returns ours, with the changes that lead from base to theirs. A value that
// is missing counts as zero or empty. Items of a list are told apart by their
// identifying fields or, if they have none, by their whole value.
func Merge(base, theirs, ours json.RawMessage, conflicts Conflicts) (json.RawMessage, error) {
	var values [3]any
	for i, document := range []json.RawMessage{base, theirs, ours} {
		if len(document) == 0 {
			continue
		}
		if err := json.Unmarshal(document, &values[i]); err != nil {
			return nil, err
		}
	}
	merged := conflicts.merge(values[0], values[1], values[2])
	if merged == nil {
		return nil, nil
	}
	return json.Marshal(merged)
}

func (c Conflicts) merge(base, theirs, ours any) any {
	if reflect.DeepEqual(base, theirs) {
		return ours
	}
	if reflect.DeepEqual(base, ours) {
		return theirs
	}
	if b, t, o, ok := allOfType[map[string]any](base, theirs, ours); ok {
		return c.mergeObjects(b, t, o)
	}
	if b, t, o, ok := allOfType[[]any](base, theirs, ours); ok {
		return c.mergeLists(b, t, o)
	}
	if b, t, o, ok := allOfType[float64](base, theirs, ours); ok && c == AddNumbers {
		return o + t - b
	}
	return ours
}

// allOfType converts three values, and reports whether each is a T or is missing.
func allOfType[T any](base, theirs, ours any) (b, t, o T, ok bool) {
	b, baseFits := base.(T)
	t, theirsFits := theirs.(T)
	o, oursFits := ours.(T)
	ok = (baseFits || base == nil) && (theirsFits || theirs == nil) && (oursFits || ours == nil)
	return b, t, o, ok
}

func (c Conflicts) mergeObjects(base, theirs, ours map[string]any) map[string]any {
	merged := map[string]any{}
	for _, side := range []map[string]any{theirs, ours} {
		for key := range side {
			if value := c.merge(base[key], theirs[key], ours[key]); value != nil {
				merged[key] = value
			}
		}
	}
	return merged
}

// mergeLists keeps our order, and puts their new items last. An item that either
// side removed is gone.
func (c Conflicts) mergeLists(base, theirs, ours []any) []any {
	_, baseItems := index(base)
	theirOrder, theirItems := index(theirs)
	ourOrder, ourItems := index(ours)

	var merged []any
	for _, id := range ourOrder {
		original, inBase := baseItems[id]
		their, inTheirs := theirItems[id]
		if inBase && inTheirs {
			merged = append(merged, c.merge(original, their, ourItems[id]))
		} else if !inBase {
			merged = append(merged, ourItems[id])
		}
	}
	for _, id := range theirOrder {
		_, inBase := baseItems[id]
		_, inOurs := ourItems[id]
		bothAdded := inOurs && identifyingValues(theirItems[id]) != nil
		if !inBase && !bothAdded {
			merged = append(merged, theirItems[id])
		}
	}
	return merged
}

// index gives each item of a list an id. Items that are alike are numbered.
func index(list []any) (order []string, items map[string]any) {
	items = map[string]any{}
	seen := map[string]int{}
	for _, item := range list {
		identity := fmt.Sprint(item)
		if values := identifyingValues(item); values != nil {
			identity = fmt.Sprint(values)
		}
		seen[identity]++
		id := fmt.Sprint(identity, "#", seen[identity])
		order = append(order, id)
		items[id] = item
	}
	return order, items
}

// identifyingFields are those that the games use to say what an item is about.
var identifyingFields = []string{"id", "key", "who", "serial", "skill", "at"}

// identifyingValues returns those of an item's identifying fields, or nil if it has none.
func identifyingValues(item any) []any {
	object, _ := item.(map[string]any)
	var values []any
	for _, field := range identifyingFields {
		if value, ok := object[field]; ok {
			values = append(values, field, value)
		}
	}
	return values
}
