package store

import (
	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
)

// SaveImage stores an image once, and returns its hash.
func (s *Store) SaveImage(data []byte) (string, error) { return saveImage(s.db, data) }

func saveImage(db sqlx.Execer, data []byte) (string, error) {
	hash := desk.ImageHash(data)
	_, err := db.Exec(`INSERT OR IGNORE INTO images (hash, data) VALUES (?, ?)`, hash, data)
	return hash, explain(err)
}

// Image returns the image with that hash.
func (s *Store) Image(hash string) (data []byte, err error) {
	err = s.db.Get(&data, `SELECT data FROM images WHERE hash = ?`, hash)
	return data, err
}
