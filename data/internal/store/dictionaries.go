package store

import (
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

// Events of one kind differ in little but names and numbers, and so do the titles of
// steps. Each is therefore deflated with the campaign's first of its kind as dictionary.

// maxDictionarySize bounds the time that a dictionary adds to deflating.
const maxDictionarySize = 4 << 10

// pack deflates some JSON with the dictionary of its kind, whose id it also returns.
// The first of a kind becomes that dictionary.
func pack(tx *sqlx.Tx, campaign domain.ID, kind string, encoded []byte) (packed []byte, dictionary int64, err error) {
	var data []byte
	const query = `SELECT id, data FROM dictionaries WHERE campaign = ? AND kind = ?`
	err = tx.QueryRow(query, campaign, kind).Scan(&dictionary, &data)
	if errors.Is(err, sql.ErrNoRows) {
		data = asDictionary(encoded)
		const insert = `INSERT INTO dictionaries (campaign, kind, data) VALUES (?, ?, coalesce(?, x'')) RETURNING id`
		err = tx.Get(&dictionary, insert, campaign, kind, data)
	}
	if err != nil {
		return nil, 0, err
	}
	packed, err = deflate(encoded, data)
	return packed, dictionary, err
}

// asDictionary returns as much of the end of data as a dictionary may hold.
func asDictionary(data []byte) []byte { return data[max(len(data)-maxDictionarySize, 0):] }

// These select the columns of a packedJSON: the event of the line l, and the title of the step s.
const (
	packedEvent = `l.packed, (SELECT data FROM dictionaries WHERE id = l.dictionary) AS dictionary`
	packedTitle = `s.packed, (SELECT data FROM dictionaries WHERE id = s.dictionary) AS dictionary`
)

// packedJSON is what pack made, with its dictionary.
type packedJSON struct{ Packed, Dictionary []byte }

// unpack decodes the JSON, or fails with desk.ErrDamaged.
func unpack[T any](p packedJSON) (T, error) {
	var value T
	encoded, err := inflate(p.Packed, p.Dictionary)
	if err != nil {
		return value, err
	}
	if err := json.Unmarshal(encoded, &value); err != nil {
		return value, desk.ErrDamaged
	}
	return value, nil
}
