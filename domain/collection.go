package domain

import (
	"cmp"
	"slices"
)

// place is where a record stands among its kind.
type place struct {
	order int
	id    ID
}

func (c *Character) place() place { return place{c.Order, c.ID} }
func (e *Encounter) place() place { return place{e.Order, e.ID} }

type record interface {
	*Character | *Encounter
	place() place
}

// collection is records in order, and is never changed. Most steps add and
// remove nothing, so that the next collection shares the index and no reader
// has to sort.
type collection[R record] struct {
	list  []R
	index map[ID]int
}

func (c collection[R]) get(id ID) R {
	if at, ok := c.index[id]; ok {
		return c.list[at]
	}
	return nil
}

// with is c after the edits, in which nil deletes.
func (c collection[R]) with(edits map[ID]R) collection[R] {
	if len(edits) == 0 {
		return c
	}
	list := slices.Clone(c.list)
	moved := false
	for id, r := range edits {
		if at, known := c.index[id]; known {
			moved = moved || r == nil || r.place() != list[at].place()
			list[at] = r
		} else if r != nil {
			list = append(list, r)
			moved = true
		}
	}
	if !moved {
		return collection[R]{list, c.index}
	}
	list = slices.DeleteFunc(list, func(r R) bool { return r == nil })
	slices.SortFunc(list, func(a, b R) int {
		p := a.place()
		q := b.place()
		if p.order != q.order {
			return cmp.Compare(p.order, q.order)
		}
		return cmp.Compare(p.id, q.id)
	})
	index := make(map[ID]int, len(list))
	for at, r := range list {
		index[r.place().id] = at
	}
	return collection[R]{list, index}
}

// nextOrder puts a new record after these and after the edits.
func (c collection[R]) nextOrder(edits map[ID]R) (order int) {
	if len(c.list) > 0 {
		order = c.list[len(c.list)-1].place().order + 1
	}
	for _, r := range edits {
		if r != nil {
			order = max(order, r.place().order+1)
		}
	}
	return order
}
