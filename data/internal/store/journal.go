package store

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

func writeLines(tx *sqlx.Tx, step int64, c desk.Commit) error {
	for _, line := range c.Lines {
		ledger := slices.ContainsFunc(line.Event.Effects, func(e domain.Effect) bool { return e.Ledger })
		_, err := tx.Exec(`INSERT INTO lines (campaign, step, who, ledger, search, event) VALUES (?, ?, ?, ?, ?, ?)`,
			c.Campaign, step, line.Event.Who, ledger, line.Search, asJSON(&line.Event))
		if err != nil {
			return err
		}
	}
	for kind, ids := range map[string][]domain.LineID{"void": c.Voids, "reveal": c.Reveals} {
		for _, id := range ids {
			const insert = `INSERT INTO amendments (line, step, kind) VALUES (?, ?, ?)`
			if _, err := tx.Exec(insert, id, step, kind); err != nil {
				return err
			}
		}
	}
	return nil
}

const (
	// amendingStep finds the latest step that amended a line, or 0. It is completed
	// by a kind of amendment and a closing bracket.
	amendingStep = `(SELECT coalesce(max(a.step), 0) FROM amendments a JOIN steps b ON b.id = a.step WHERE a.line = l.id AND b.status = 'done' AND a.kind = `
	selectLines  = `
		SELECT l.id, l.step, l.event, s.at, s.session, s.status != 'done' AS undone,
			` + amendingStep + `'void') AS voider, ` + amendingStep + `'reveal') > 0 AS revealed
		FROM lines l CROSS JOIN steps s ON s.id = l.step WHERE `
)

// isSecretWithEffects searches an event as text, since a damaged one would fail as JSON.
const isSecretWithEffects = `instr(event, '"audience":"secret"') > 0 AND instr(event, '"effects":') > 0`

// indexSecrets lets the players' screen find the secret lines without reading the
// whole journal. It is no migration, because a file without it is still read
// correctly, and so need not be refused by the subcommands that only read.
func indexSecrets(db *sqlx.DB) {
	const create = `CREATE INDEX IF NOT EXISTS lines_of_secrets ON lines (campaign, id) WHERE `
	_, _ = db.Exec(create + isSecretWithEffects) // a full disk must not stop the file from opening
}

// Journal returns the lines that q selects, newest first. Its words must have been
// through text.Fold.
func (s *Store) Journal(ctx context.Context, q desk.Query) ([]domain.Line, error) {
	const noLimit = -1
	where, args := journalFilter(q)
	query := selectLines + where + ` ORDER BY l.id DESC LIMIT ?`
	args = append(args, cmp.Or(q.Limit, noLimit))

	var rows []lineRow
	if err := s.db.SelectContext(ctx, &rows, query, args...); err != nil {
		return nil, explain(err)
	}
	lines := make([]domain.Line, len(rows))
	for i, row := range rows {
		lines[i] = row.line()
	}
	return lines, nil
}

// journalFilter returns the SQL condition for a query, and its arguments.
func journalFilter(q desk.Query) (where string, args []any) {
	var conditions []string
	require := func(condition string, values ...any) {
		conditions = append(conditions, condition)
		args = append(args, values...)
	}

	if q.Who == "" && q.Step == 0 && q.VoidedSince == 0 {
		require(`l.campaign = ?`, q.Campaign)
	} else {
		// These narrow the search far more than the campaign does.
		// The plus sign keeps SQLite from choosing the campaign's index.
		require(`+l.campaign = ?`, q.Campaign)
	}
	if q.Who != "" {
		require(`l.who = ?`, q.Who)
	}
	if q.Step != 0 {
		require(`l.step = ?`, q.Step)
	}
	if q.From != 0 {
		require(`l.id >= ?`, q.From)
	}
	if q.To != 0 {
		require(`l.id <= ?`, q.To)
	}
	if q.Affecting != "" {
		require(`instr(l.event, ?) > 0`, q.Affecting)
	}
	if q.VoidedSince != 0 {
		require(`l.id IN (SELECT a.line FROM amendments a CROSS JOIN steps b ON b.id = a.step
			WHERE a.kind = 'void' AND a.step >= ? AND b.status = 'done')`, q.VoidedSince)
	}
	if q.Ledger {
		require(`l.ledger = 1`)
	}
	if q.Secret {
		require(isSecretWithEffects)
	}
	if !q.Undone {
		require(`s.status = 'done'`)
	}
	for _, word := range q.Words {
		require(`instr(l.search, ?) > 0`, word)
	}
	// The lines that a character brought from another campaign are found only by
	// that character or by id.
	byID := q.From != 0 && q.From == q.To
	if q.Who == "" && !byID {
		require(`l.event -> 'past' IS NULL`)
	}
	return strings.Join(conditions, " AND "), args
}

// lineRow is a row of selectLines.
type lineRow struct {
	ID               domain.LineID
	Step, At, Voider int64
	Session          int
	Event            jsonColumn[domain.Event]
	Undone, Revealed bool
}

func (r lineRow) line() domain.Line {
	line := domain.Line{
		Event:    *r.Event.value,
		ID:       r.ID,
		Step:     r.Step,
		At:       time.UnixMilli(r.At),
		Session:  r.Session,
		Undone:   r.Undone,
		Voided:   r.Voider != 0,
		VoidedBy: r.Voider,
		Revealed: r.Revealed,
	}
	if line.Past != nil {
		line.At = line.Past.At
	}
	return line
}
