package store

import (
	"database/sql"
	"errors"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
)

// SaveImage stores an image once, and returns its hash.
func (s *Store) SaveImage(data []byte) (string, error) { return saveImage(s.db, data) }

func saveImage(db sqlx.Execer, data []byte) (string, error) {
	hash := desk.ImageHash(data)
	_, err := db.Exec(`INSERT OR IGNORE INTO images (hash, data) VALUES (?, ?)`, hash, data)
	return hash, explained(err)
}

// Image gives the image with that hash.
func (s *Store) Image(hash string) (data []byte, err error) {
	err = s.db.Get(&data, `SELECT data FROM images WHERE hash = ?`, hash)
	return data, err
}

// Setting gives a setting, or "" if it is unset.
func (s *Store) Setting(key string) (value string, err error) {
	err = s.db.Get(&value, `SELECT value FROM settings WHERE key = ?`, key)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SaveSetting stores a setting.
func (s *Store) SaveSetting(key, value string) error {
	_, err := s.db.Exec(`REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
	return explained(err)
}
