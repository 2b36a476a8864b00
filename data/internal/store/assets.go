package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
)

// SaveImage stores an image once, and returns its hash.
func (s *Store) SaveImage(data []byte) (string, error) {
	sum := sha256.Sum256(data)
	hash := hex.EncodeToString(sum[:])
	_, err := s.db.Exec(`INSERT OR IGNORE INTO images (hash, data) VALUES (?, ?)`, hash, data)
	return hash, err
}

// Image gives the image with that hash.
func (s *Store) Image(hash string) (data []byte, err error) {
	err = s.db.Get(&data, `SELECT data FROM images WHERE hash = ?`, hash)
	return data, err
}

// Setting gives a setting, or "" if it is unset.
func (s *Store) Setting(key string) (value string, err error) {
	if err = s.db.Get(&value, `SELECT value FROM settings WHERE key = ?`, key); errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, err
}

// SaveSetting stores a setting.
func (s *Store) SaveSetting(key, value string) error {
	_, err := s.db.Exec(`REPLACE INTO settings (key, value) VALUES (?, ?)`, key, value)
	return err
}
