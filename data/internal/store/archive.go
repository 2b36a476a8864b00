package store

import (
	"encoding/json"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Archive reads all of a campaign in one transaction.
func (s *Store) Archive(campaign domain.ID) (*desk.Archive, error) {
	archive := &desk.Archive{}
	err := s.read(func(tx *sqlx.Tx) (err error) {
		archive.Records, err = readRecords(tx, `campaign = ?`, campaign)
		if err != nil {
			return err
		}
		archive.Pending, err = readPending(tx, campaign)
		if err != nil {
			return err
		}
		archive.Steps, err = readArchivedSteps(tx, campaign)
		if err != nil {
			return err
		}
		archive.Images, err = readImages(tx, archive)
		return err
	})
	return archive, err
}

func readArchivedSteps(tx *sqlx.Tx, campaign domain.ID) ([]desk.ArchivedStep, error) {
	var rows []struct {
		packedJSON
		ID, At  int64
		Session int
		Status  desk.StepStatus
	}
	const query = `SELECT id, at, session, status, ` + packedTitle + ` FROM steps s WHERE campaign = ? ORDER BY id`
	if err := tx.Select(&rows, query, campaign); err != nil {
		return nil, err
	}

	steps := make([]desk.ArchivedStep, len(rows))
	byID := map[int64]*desk.ArchivedStep{}
	versions := newVersionReader(tx)
	for i, row := range rows {
		changes, err := versions.changesOfStep(row.ID)
		if err != nil {
			return nil, err
		}
		title, err := unpack[text.Msg](row.packedJSON)
		if err != nil {
			return nil, err
		}
		steps[i] = desk.ArchivedStep{
			At:      time.UnixMilli(row.At).UTC(),
			Session: row.Session,
			Title:   title,
			Status:  row.Status,
			Changes: changes,
		}
		byID[row.ID] = &steps[i]
	}

	lineNumbers, err := addLines(tx, campaign, byID)
	if err != nil {
		return nil, err
	}
	return steps, addAmendments(tx, campaign, byID, lineNumbers)
}

// addLines gives each step its lines. An archive numbers its lines from 1, and
// the result maps each line's id to that number.
func addLines(tx *sqlx.Tx, campaign domain.ID, steps map[int64]*desk.ArchivedStep) (map[int64]int, error) {
	var rows []struct {
		packedJSON
		ID, Step int64
	}
	const query = `SELECT l.id, l.step, ` + packedEvent + ` FROM ` + textsFirst + `
		WHERE t.campaign = ? ORDER BY t.line`
	if err := tx.Select(&rows, query, campaign); err != nil {
		return nil, err
	}
	numbers := map[int64]int{}
	for i, row := range rows {
		event, err := unpack[domain.Event](row.packedJSON)
		if err != nil {
			return nil, err
		}
		step := steps[row.Step]
		step.Lines = append(step.Lines, desk.NewLine{Event: event})
		numbers[row.ID] = i + 1
	}
	return numbers, nil
}

// addAmendments gives each step the numbers of the lines that it voided or revealed.
func addAmendments(tx *sqlx.Tx, campaign domain.ID, steps map[int64]*desk.ArchivedStep, numbers map[int64]int) error {
	var rows []struct {
		Line, Step int64
		Kind       string
	}
	const query = `SELECT line, step, kind FROM amendments JOIN steps s ON s.id = step WHERE s.campaign = ? ORDER BY line`
	if err := tx.Select(&rows, query, campaign); err != nil {
		return err
	}
	for _, row := range rows {
		step := steps[row.Step]
		if row.Kind == "void" {
			step.Voids = append(step.Voids, numbers[row.Line])
		} else {
			step.Reveals = append(step.Reveals, numbers[row.Line])
		}
	}
	return nil
}

// readImages finds images by their hashes, wherever a record has or had one.
func readImages(tx *sqlx.Tx, archive *desk.Archive) (images [][]byte, err error) {
	var bodies []json.RawMessage
	for _, r := range archive.Records {
		bodies = append(bodies, r.Body)
	}
	for _, step := range archive.Steps {
		for _, change := range step.Changes {
			if change.After != nil {
				bodies = append(bodies, change.After.Body)
			}
		}
	}
	seen := map[string]bool{}
	for _, body := range bodies {
		for _, hash := range imageHashes(body) {
			if seen[hash] {
				continue
			}
			var found [][]byte
			if err := tx.Select(&found, `SELECT data FROM images WHERE hash = ?`, hash); err != nil {
				return nil, err
			}
			seen[hash] = true
			images = append(images, found...)
		}
	}
	return images, nil
}

// Restore stores an archive whose ids are all new.
func (s *Store) Restore(campaign domain.ID, archive *desk.Archive) error {
	return s.write(func(tx *sqlx.Tx) error {
		// The campaign's own record may come after those that refer to it.
		if _, err := tx.Exec(`PRAGMA defer_foreign_keys = 1`); err != nil {
			return err
		}
		for _, r := range archive.Records {
			if err := putRecord(tx, campaign, r.ID, &r); err != nil {
				return err
			}
		}
		for _, body := range archive.Pending {
			const insert = `INSERT INTO pending (id, campaign, body) VALUES (?1 ->> 'id', ?2, ?1)`
			if _, err := tx.Exec(insert, string(body), campaign); err != nil {
				return err
			}
		}
		for _, data := range archive.Images {
			if _, err := saveImage(tx, data); err != nil {
				return err
			}
		}
		return restoreSteps(tx, campaign, archive.Steps)
	})
}

func restoreSteps(tx *sqlx.Tx, campaign domain.ID, steps []desk.ArchivedStep) error {
	// SQLite gives each new line the id after the largest.
	var last int
	if err := tx.Get(&last, `SELECT coalesce(max(id), 0) FROM lines`); err != nil {
		return err
	}
	ids := func(numbers []int) (list []domain.LineID) {
		for _, n := range numbers {
			list = append(list, domain.LineID(last+n))
		}
		return list
	}
	for _, step := range steps {
		c := desk.Commit{
			Campaign: campaign,
			Title:    step.Title,
			At:       step.At,
			Session:  step.Session,
			Changes:  step.Changes,
			Lines:    step.Lines,
			Voids:    ids(step.Voids),
			Reveals:  ids(step.Reveals),
		}
		if err := writeStep(tx, c, step.Status); err != nil {
			return err
		}
	}
	return nil
}
