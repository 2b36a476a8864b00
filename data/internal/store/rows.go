package store

import "github.com/jmoiron/sqlx"

// eachRow calls f with each row of a query, holding one row at a time. f may use tx.
func eachRow[Row any](tx *sqlx.Tx, query string, f func(Row) error) error {
	rows, err := tx.Queryx(query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has the failure
	for rows.Next() {
		var row Row
		if err := rows.StructScan(&row); err != nil {
			return err
		}
		if err := f(row); err != nil {
			return err
		}
	}
	return rows.Err()
}
