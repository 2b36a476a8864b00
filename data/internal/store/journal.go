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
			if _, err := tx.Exec(
				`INSERT INTO amendments (line, step, kind) VALUES (?, ?, ?)`,
				id,
				step,
				kind,
			); err != nil {
				return err
			}
		}
	}
	return nil
}

const (
	amended     = `(SELECT coalesce(max(a.step), 0) FROM amendments a JOIN steps b ON b.id = a.step WHERE a.line = l.id AND b.status = 'done' AND a.kind = `
	selectLines = `
		SELECT l.id, l.step, l.event, s.at, s.session, s.status != 'done' AS undone,
			` + amended + `'void') AS voider, ` + amended + `'reveal') > 0 AS revealed
		FROM lines l CROSS JOIN steps s ON s.id = l.step WHERE `
)

// Journal gives the lines that q picks, newest first. Its words must be folded.
func (s *Store) Journal(ctx context.Context, q desk.Query) ([]domain.Line, error) {
	var conditions []string
	var args []any
	narrow := func(applies bool, condition string, values ...any) {
		if applies {
			conditions = append(conditions, condition)
			args = append(args, values...)
		}
	}
	// A character or a step narrows far more than the campaign does; the plus
	// sign keeps SQLite from choosing the campaign's index then.
	narrow(q.Who == "" && q.Step == 0, `l.campaign = ?`, q.Campaign)
	narrow(q.Who != "" || q.Step != 0, `+l.campaign = ?`, q.Campaign)
	narrow(q.Who != "", `l.who = ?`, q.Who)
	narrow(q.Step != 0, `l.step = ?`, q.Step)
	narrow(q.From != 0, `l.id >= ?`, q.From)
	narrow(q.To != 0, `l.id <= ?`, q.To)
	narrow(q.Ledger, `l.ledger = 1`)
	narrow(!q.Undone, `s.status = 'done'`)
	for _, word := range q.Words {
		narrow(true, `instr(l.search, ?) > 0`, word)
	}
	narrow(q.Who == "" && (q.From == 0 || q.From != q.To), `l.event -> 'past' IS NULL`)

	var rows []struct {
		ID               domain.LineID
		Step, At, Voider int64
		Session          int
		Event            jsonColumn[domain.Event]
		Undone, Revealed bool
	}
	query := selectLines + strings.Join(conditions, " AND ") + ` ORDER BY l.id DESC LIMIT ?`
	if err := s.db.SelectContext(ctx, &rows, query, append(args, cmp.Or(q.Limit, -1))...); err != nil {
		return nil, explained(err)
	}
	lines := make([]domain.Line, len(rows))
	for i, r := range rows {
		lines[i] = domain.Line{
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
		if past := lines[i].Past; past != nil {
			lines[i].At = past.At
		}
	}
	return lines, nil
}
