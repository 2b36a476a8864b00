package store

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"sync"

	"takuban/domain/desk"
)

// Compressors and decompressors are reused, since making one takes longer than a whole step.
var (
	compressors = sync.Pool{New: func() any {
		w, _ := flate.NewWriter(io.Discard, flate.DefaultCompression) // only a bad level fails
		return w
	}}
	decompressors = sync.Pool{New: func() any { return flate.NewReader(bytes.NewReader(nil)) }}
)

// deflate compresses data. What it has in common with dictionary, which may be nil,
// takes almost no room.
func deflate(data, dictionary []byte) ([]byte, error) {
	var packed bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)

	// A writer cannot be reset to another dictionary. Writing the dictionary and
	// dropping that output comes to the same.
	if len(dictionary) > 0 {
		_, err := w.Write(dictionary)
		if err := errors.Join(err, w.Flush()); err != nil {
			return nil, err
		}
		packed.Reset()
	}
	_, err := w.Write(data)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

// inflate reverses deflate, or fails with desk.ErrDamaged.
func inflate(packed, dictionary []byte) ([]byte, error) {
	r := decompressors.Get().(io.Reader)
	defer decompressors.Put(r)
	if err := r.(flate.Resetter).Reset(bytes.NewReader(packed), dictionary); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, desk.ErrDamaged
	}
	return data, nil
}
