// Package parcel writes zip files.
package parcel

import (
	"archive/zip"
	"io"
	"time"
)

// Entry is a file within a zip.
type Entry struct {
	Name string
	Data []byte
}

// Write writes the entries as a zip, dated now.
func Write(w io.Writer, entries []Entry, now time.Time) error {
	archive := zip.NewWriter(w)
	for _, entry := range entries {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: entry.Name, Method: zip.Deflate, Modified: now})
		if err != nil {
			return err
		}
		if _, err := file.Write(entry.Data); err != nil {
			return err
		}
	}
	return archive.Close()
}
