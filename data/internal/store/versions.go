package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

// version is one content that a record has had. The zero value stands for no record.
type version struct {
	ID int64
	// Depth is how many deltas lie between it and a version that is stored whole.
	Depth int
	// content is the JSON of a desk.Record.
	content []byte
}

// maxDepth returns how many deltas may follow one another before a record of that
// size is stored whole again. That bounds the time to read it, and a longer
// record is allowed more so that its whole copies add little to each step.
func maxDepth(size int) int { return min(max(size/100, 32), 500) }

func checksum(content []byte) int64 {
	sum := sha256.Sum256(content)
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// saveVersion is saveContent for a record, which may be nil.
func saveVersion(tx *sqlx.Tx, campaign domain.ID, r *desk.Record, base version) (version, error) {
	if r == nil {
		return version{}, nil
	}
	content, err := json.Marshal(r)
	if err != nil {
		return version{}, err
	}
	return saveContent(tx, campaign, content, base)
}

// saveContent returns the version with that content. Unless the campaign has it
// already, it stores it as a delta from base.
func saveContent(tx *sqlx.Tx, campaign domain.ID, content []byte, base version) (version, error) {
	v := version{content: content}
	sum := checksum(content)
	err := tx.Get(&v, `SELECT id, depth FROM versions WHERE campaign = ? AND sum = ?`, campaign, sum)
	if !errors.Is(err, sql.ErrNoRows) {
		return v, err
	}

	if base.Depth >= maxDepth(len(content)) {
		base = version{}
	}
	if base.ID != 0 {
		v.Depth = base.Depth + 1
	}
	packed, err := deflate(makeDelta(base.content, content), asDictionary(base.content))
	if err != nil {
		return v, err
	}
	const insert = `INSERT INTO versions (campaign, sum, base, depth, packed) VALUES (?, ?, ?, ?, ?) RETURNING id`
	err = tx.Get(&v.ID, insert, campaign, sum, base.ID, v.Depth, packed)
	return v, err
}

// versionReader reads versions. It remembers the last one of each record, so
// that reading a history in order applies each delta once.
type versionReader struct {
	db   sqlx.Queryer
	last map[domain.ID]version
}

func newVersionReader(db sqlx.Queryer) versionReader {
	return versionReader{db: db, last: map[domain.ID]version{}}
}

// record returns a version of a record, or nil for the id 0.
func (r versionReader) record(record domain.ID, id int64) (*desk.Record, error) {
	if id == 0 {
		return nil, nil
	}
	content, err := r.content(record, id)
	if err != nil {
		return nil, err
	}
	var decoded desk.Record
	if err := json.Unmarshal(content, &decoded); err != nil {
		return nil, desk.ErrDamaged
	}
	return &decoded, nil
}

// selectChain finds the version ?1 and then its bases, short of the version ?2.
// Requiring the depth to fall ends it even in a damaged file.
const selectChain = `
	WITH RECURSIVE chain AS (
		SELECT sum, base, depth, packed FROM versions WHERE id = ?1
		UNION ALL
		SELECT v.sum, v.base, v.depth, v.packed FROM chain c CROSS JOIN versions v
		WHERE v.id = c.base AND v.id != ?2 AND v.depth < c.depth)
	SELECT sum, packed FROM chain`

// content returns a version's content, which the caller must not change.
func (r versionReader) content(record domain.ID, id int64) ([]byte, error) {
	last := r.last[record]
	if last.ID == id {
		return last.content, nil
	}
	var chain []struct {
		Sum    int64
		Packed []byte
	}
	if err := sqlx.Select(r.db, &chain, selectChain, id, last.ID); err != nil {
		return nil, explain(err)
	}

	// If the chain does not reach the last version, its first delta ignores the base.
	content := slices.Clone(last.content)
	var spare []byte
	for _, link := range slices.Backward(chain) {
		delta, err := inflate(link.Packed, asDictionary(content))
		if err != nil {
			return nil, err
		}
		next, err := applyDelta(spare, content, delta)
		if err != nil {
			return nil, err
		}
		spare = content
		content = next
	}
	if len(chain) == 0 || checksum(content) != chain[0].Sum {
		return nil, desk.ErrDamaged
	}
	r.last[record] = version{ID: id, content: content}
	return content, nil
}
