package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"takuban/domain"
	"takuban/domain/desk"
)

func writeLines(tx *sqlx.Tx, step int64, c desk.Commit) error {
	for _, line := range c.Lines {
		encoded, err := json.Marshal(&line.Event)
		if err != nil {
			return err
		}
		if err := insertLine(tx, newLine{NewLine: line, campaign: c.Campaign, step: step, json: encoded}); err != nil {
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

// newLine is a line to be stored, with the JSON of its event.
type newLine struct {
	desk.NewLine
	// id is 0 for the next free one.
	id       domain.LineID
	campaign domain.ID
	step     int64
	json     []byte
}

func insertLine(tx *sqlx.Tx, l newLine) error {
	e := l.Event
	kind := fmt.Sprintln(e.Rule, e.Head.ID, e.Replay != nil)
	packed, dictionary, err := pack(tx, l.campaign, kind, l.json)
	if err != nil {
		return err
	}

	isLedger := slices.ContainsFunc(e.Effects, func(e domain.Effect) bool { return e.Ledger })
	isSecret := e.Audience == domain.Secret && len(e.Effects) > 0
	result, err := tx.Exec(`
		INSERT INTO lines (id, campaign, step, who, others, ledger, secret, past, dictionary, packed)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		l.id, l.campaign, l.step, e.Who, othersAffected(e), isLedger, isSecret, e.Past != nil, dictionary, packed)
	if err != nil {
		return err
	}
	id, err := result.LastInsertId()
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO line_texts (campaign, line, search) VALUES (?, ?, ?)`, l.campaign, id, l.Search)
	return err
}

// othersAffected lists those besides its Who that an event has an effect on.
func othersAffected(e domain.Event) string {
	var others []string
	for _, effect := range e.Effects {
		if effect.Who != e.Who {
			others = append(others, string(effect.Who))
		}
	}
	slices.Sort(others)
	return strings.Join(slices.Compact(others), " ")
}
