package store

import (
	"log/slog"

	"github.com/jmoiron/sqlx"
)

// shrink gives the file's free pages back, and with them what was deleted. It needs
// room for a copy, and the file is as good without it, so a failure is only logged.
func shrink(db *sqlx.DB) {
	if _, err := db.Exec(`VACUUM`); err != nil {
		slog.Warn("shrinking the database", "error", err)
	}
}

// shrinkIfMostlyFree does what a migration or a deletion was killed before doing.
func shrinkIfMostlyFree(db *sqlx.DB) {
	var mostlyFree bool
	err := db.Get(&mostlyFree, `SELECT freelist_count > page_count / 2 FROM pragma_freelist_count, pragma_page_count`)
	if err == nil && mostlyFree {
		shrink(db)
	}
}
