package store

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"
	"sync"

	"takuban/domain"
	"takuban/domain/desk"
)

const selectChanges = `SELECT record, before, after, packed FROM changes`

// changeRow is a row of the changes table. It has Packed or, if it is from the first
// format, Before and After.
type changeRow struct {
	Record        domain.ID
	Before, After jsonColumn[desk.Record]
	Packed        []byte
}

func (r changeRow) change() (desk.Change, error) {
	pair := [2]*desk.Record{r.Before.value, r.After.value}
	if r.Packed != nil {
		unpacked := flate.NewReader(bytes.NewReader(r.Packed))
		if err := json.NewDecoder(unpacked).Decode(&pair); err != nil {
			return desk.Change{}, desk.ErrDamaged
		}
	}
	return desk.Change{ID: r.Record, Before: pair[0], After: pair[1]}, nil
}

// compressors are reused, since making one takes longer than a whole step.
var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(io.Discard, flate.BestSpeed) // only a bad level fails
	return w
}}

// packChange returns the record before and after, as compressed JSON.
func packChange(c desk.Change) ([]byte, error) {
	var packed bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	if err := json.NewEncoder(w).Encode([2]*desk.Record{c.Before, c.After}); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
