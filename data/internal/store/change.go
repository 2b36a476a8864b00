package store

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"takuban/domain"
	"takuban/domain/desk"
)

const selectChanges = `SELECT record, before, after, packed FROM changes`

// changeRow has either Packed or, if it is from the first format, the other two.
type changeRow struct {
	Record        domain.ID
	Before, After jsonColumn[desk.Record]
	Packed        []byte
}

func (r changeRow) change() (desk.Change, error) {
	pair := [2]*desk.Record{r.Before.value, r.After.value}
	if r.Packed != nil {
		if err := json.NewDecoder(flate.NewReader(bytes.NewReader(r.Packed))).Decode(&pair); err != nil {
			return desk.Change{}, desk.ErrDamaged
		}
	}
	return desk.Change{ID: r.Record, Before: pair[0], After: pair[1]}, nil
}

// packers are reused, as making one takes longer than a step.
var packers = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(io.Discard, flate.BestSpeed) // only a bad level fails
	return w
}}

func pack(c desk.Change) ([]byte, error) {
	var packed bytes.Buffer
	w := packers.Get().(*flate.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	err := errors.Join(json.NewEncoder(w).Encode([2]*desk.Record{c.Before, c.After}), w.Close())
	return packed.Bytes(), err
}
