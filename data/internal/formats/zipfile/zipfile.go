// Package zipfile writes zip files and reads their entries.
package zipfile

import (
	"archive/zip"
	"errors"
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

// CopyEntry writes the content of an entry to w. It fails for one that is longer
// than its declared size.
func CopyEntry(w io.Writer, f *zip.File) error {
	r, err := f.Open()
	if err != nil {
		return err
	}
	_, err = io.Copy(w, r)
	return errors.Join(err, r.Close())
}
