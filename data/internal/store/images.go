package store

import (
	"database/sql"
	"errors"
	"regexp"

	"github.com/jmoiron/sqlx"

	"takuban/domain/desk"
	"takuban/domain/text"
)

// SaveImage stores an image once, and returns its hash.
func (s *Store) SaveImage(data []byte) (hash string, err error) {
	err = s.write(func(tx *sqlx.Tx) error {
		hash, err = saveImage(tx, data)
		return err
	})
	return hash, err
}

func saveImage(db sqlx.Execer, data []byte) (string, error) {
	hash := desk.ImageHash(data)
	_, err := db.Exec(`INSERT OR IGNORE INTO images (hash, data) VALUES (?, ?)`, hash, data)
	return hash, explain(err)
}

// Image returns the image with that hash.
func (s *Store) Image(hash string) (data []byte, err error) {
	err = s.db.Get(&data, `SELECT data FROM images WHERE hash = ?`, hash)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, text.Fail("picture.missing")
	}
	return data, explain(err)
}

var quotedHash = regexp.MustCompile(`"[0-9a-f]{64}"`)

// imageHashes returns the strings in some JSON that may be the hashes of images.
func imageHashes(content []byte) []string {
	var hashes []string
	for _, quoted := range quotedHash.FindAll(content, -1) {
		hashes = append(hashes, string(quoted[1:len(quoted)-1]))
	}
	return hashes
}
