package store

import (
	"database/sql"
	"errors"
)

// Setting returns a setting, or "" if it is unset.
func (s *Store) Setting(key string) (value string, err error) {
	err = s.db.Get(&value, `SELECT value FROM settings WHERE key = ?`, key)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SaveSetting stores a setting.
func (s *Store) SaveSetting(key, value string) error {
	return s.exec(`REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
}
