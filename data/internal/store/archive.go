package store

import (
	"encoding/json"
	"regexp"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// Archive reads all of a campaign as it stands at one moment.
func (s *Store) Archive(campaign domain.ID) (*desk.Archive, error) {
	a := &desk.Archive{}
	err := s.read(func(tx *sqlx.Tx) (err error) {
		a.Records, err = records(tx, `campaign = ?`, campaign)
		if err != nil {
			return err
		}
		a.Pending, err = pending(tx, campaign)
		if err != nil {
			return err
		}
		a.Steps, err = archivedSteps(tx, campaign)
		if err != nil {
			return err
		}
		a.Images, err = imagesOf(tx, a)
		return err
	})
	return a, err
}

func archivedSteps(tx *sqlx.Tx, campaign domain.ID) ([]desk.ArchivedStep, error) {
	var rows []struct {
		ID, At  int64
		Session int
		Title   jsonColumn[text.Msg]
		Status  desk.StepStatus
	}
	if err := tx.Select(
		&rows,
		`SELECT id, at, session, title, status FROM steps WHERE campaign = ? ORDER BY id`,
		campaign,
	); err != nil {
		return nil, err
	}
	steps := make([]desk.ArchivedStep, len(rows))
	byID := map[int64]*desk.ArchivedStep{}
	for i, r := range rows {
		list, err := changes(tx, r.ID)
		if err != nil {
			return nil, err
		}
		steps[i] = desk.ArchivedStep{
			At:      time.UnixMilli(r.At).UTC(),
			Session: r.Session,
			Title:   *r.Title.value,
			Status:  r.Status,
			Changes: list,
		}
		byID[r.ID] = &steps[i]
	}

	var lines []struct {
		ID, Step int64
		Event    jsonColumn[domain.Event]
	}
	if err := tx.Select(
		&lines,
		`SELECT id, step, event FROM lines WHERE campaign = ? ORDER BY id`,
		campaign,
	); err != nil {
		return nil, err
	}
	numbers := map[int64]int{}
	for i, line := range lines {
		step := byID[line.Step]
		step.Lines = append(step.Lines, desk.NewLine{Event: *line.Event.value})
		numbers[line.ID] = i + 1
	}

	var amendments []struct {
		Line, Step int64
		Kind       string
	}
	err := tx.Select(
		&amendments,
		`SELECT line, step, kind FROM amendments JOIN steps s ON s.id = step WHERE s.campaign = ? ORDER BY line`,
		campaign,
	)
	for _, a := range amendments {
		if step := byID[a.Step]; a.Kind == "void" {
			step.Voids = append(step.Voids, numbers[a.Line])
		} else {
			step.Reveals = append(step.Reveals, numbers[a.Line])
		}
	}
	return steps, err
}

var quotedHash = regexp.MustCompile(`"[0-9a-f]{64}"`)

// imagesOf finds images by their hashes, wherever a record has or had one.
func imagesOf(tx *sqlx.Tx, a *desk.Archive) (images [][]byte, err error) {
	var bodies []json.RawMessage
	for _, r := range a.Records {
		bodies = append(bodies, r.Body)
	}
	for _, step := range a.Steps {
		for _, change := range step.Changes {
			if change.After != nil {
				bodies = append(bodies, change.After.Body)
			}
		}
	}
	seen := map[string]bool{}
	for _, body := range bodies {
		for _, quoted := range quotedHash.FindAll(body, -1) {
			hash := string(quoted[1 : len(quoted)-1])
			if seen[hash] {
				continue
			}
			var found [][]byte
			if err := tx.Select(&found, `SELECT data FROM images WHERE hash = ?`, hash); err != nil {
				return nil, err
			}
			seen[hash], images = true, append(images, found...)
		}
	}
	return images, nil
}

// Restore stores an archive whose ids are all new.
func (s *Store) Restore(campaign domain.ID, a *desk.Archive) error {
	return s.write(func(tx *sqlx.Tx) error {
		// The campaign's own record may come after those that refer to it.
		if _, err := tx.Exec(`PRAGMA defer_foreign_keys = 1`); err != nil {
			return err
		}
		for _, r := range a.Records {
			if err := put(tx, campaign, r.ID, &r); err != nil {
				return err
			}
		}
		for _, body := range a.Pending {
			const insert = `INSERT INTO pending (id, campaign, body) VALUES (?1 ->> 'id', ?2, ?1)`
			if _, err := tx.Exec(insert, string(body), campaign); err != nil {
				return err
			}
		}
		for _, data := range a.Images {
			if _, err := saveImage(tx, data); err != nil {
				return err
			}
		}
		return restoreSteps(tx, campaign, a.Steps)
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

// Path is the database's file.
func (s *Store) Path() string { return s.path }
