package store

import (
	"context"
	"database/sql"
	_ "embed"
	"encoding/json"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

//go:embed migrate_small_steps.sql
var smallStepsTables string

// smallStepsMigration makes format 3, in which changes are deltas and lines are
// deflated. It is one transaction, so a kill leaves the old format whole.
func smallStepsMigration(db *sqlx.DB) *goose.Migration {
	up := func(_ context.Context, plain *sql.Tx) error {
		tx := &sqlx.Tx{Tx: plain, Mapper: db.Mapper}
		if _, err := tx.Exec(smallStepsTables); err != nil {
			return err
		}
		if err := moveChanges(tx); err != nil {
			return err
		}
		if err := moveLines(tx); err != nil {
			return err
		}
		if err := packTitles(tx); err != nil {
			return err
		}
		_, err := tx.Exec(`
			ALTER TABLE steps DROP COLUMN title;
			INSERT INTO amendments (line, step, kind) SELECT line, step, kind FROM old_amendments;
			DROP TABLE old_amendments;
			DROP TABLE old_lines;
			DROP TABLE old_changes`)
		return err
	}
	return goose.NewGoMigration(3, &goose.GoFunc{RunTx: up}, nil)
}

// oldChange is a change in an earlier format. Format 1 has the JSON of Before and
// After, and format 2 has the array of the two, deflated, in Packed.
type oldChange struct {
	Campaign, Record      domain.ID
	Step                  int64
	Before, After, Packed []byte
}

// contents returns the JSON of the record before and after, or nil where it did not
// exist. What cannot be read stays so, and does not keep the rest from opening.
func (c oldChange) contents() (before, after []byte) {
	if c.Packed == nil {
		return c.Before, c.After
	}
	var pair [2]*json.RawMessage
	encoded, err := inflate(c.Packed, nil)
	if err != nil || json.Unmarshal(encoded, &pair) != nil {
		return c.Packed, c.Packed
	}
	if pair[0] != nil {
		before = *pair[0]
	}
	if pair[1] != nil {
		after = *pair[1]
	}
	return before, after
}

func moveChanges(tx *sqlx.Tx) error {
	const query = `
		SELECT s.campaign, c.record, c.step, c.before, c.after, c.packed
		FROM old_changes c CROSS JOIN steps s ON s.id = c.step ORDER BY c.rowid`
	positions := map[int64]int{}
	return eachRow(tx, query, func(old oldChange) (err error) {
		var before, after version
		beforeContent, afterContent := old.contents()
		if beforeContent != nil {
			before, err = saveContent(tx, old.Campaign, beforeContent, version{})
		}
		if err == nil && afterContent != nil {
			after, err = saveContent(tx, old.Campaign, afterContent, before)
		}
		if err != nil {
			return err
		}
		position := positions[old.Step]
		positions[old.Step]++
		return insertChange(tx, old.Step, position, changeRow{Record: old.Record, Before: before.ID, After: after.ID})
	})
}

type oldLine struct {
	ID       domain.LineID
	Campaign domain.ID
	Step     int64
	Search   string
	Event    []byte
}

func moveLines(tx *sqlx.Tx) error {
	const query = `SELECT id, campaign, step, search, event FROM old_lines ORDER BY id`
	return eachRow(tx, query, func(old oldLine) error {
		line := desk.NewLine{Search: old.Search}
		_ = json.Unmarshal(old.Event, &line.Event) // An event that cannot be read is moved as it is.
		return insertLine(
			tx,
			newLine{NewLine: line, id: old.ID, campaign: old.Campaign, step: old.Step, json: old.Event},
		)
	})
}

type oldStep struct {
	ID       int64
	Campaign domain.ID
	Title    []byte
}

func packTitles(tx *sqlx.Tx) error {
	return eachRow(tx, `SELECT id, campaign, title FROM steps ORDER BY id`, func(old oldStep) error {
		var title text.Msg
		_ = json.Unmarshal(old.Title, &title) // A title that cannot be read is packed as it is.
		packed, dictionary, err := pack(tx, old.Campaign, titleKind(title), old.Title)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE steps SET dictionary = ?, packed = ? WHERE id = ?`, dictionary, packed, old.ID)
		return err
	})
}
