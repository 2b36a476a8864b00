// Package native reads and writes Takuban's own files: a zip that holds a whole
// campaign or one character, with its images.
package native

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strings"

	"takuban/domain"
	"takuban/domain/picture"
	"takuban/domain/text"
)

// version is the format that is written, and the newest that is read.
const version = 1

// The entries. The manifest is apart so that its version can be read whatever
// becomes of the rest.
const (
	manifestEntry  = "takuban.json"
	campaignEntry  = "campaign.json"
	characterEntry = "character.json"
	imageFolder    = "images/"
)

const (
	// LargestMB limits a file, and what it unpacks to, in megabytes.
	LargestMB   = 1024
	mostEntries = 10000
	// Opening is how many bytes Opens needs: a zip's first header, with its name.
	Opening = 30 + 12
)

// Opens reports whether a file begins as those that are written here do.
func Opens(head string) bool {
	return strings.HasPrefix(head, "PK") && strings.HasSuffix(head, manifestEntry)
}

type manifest struct {
	Version int `json:"version"`
}

// Holds reports whether a zip is one of ours.
func Holds(archive *zip.Reader) bool { return find(archive, manifestEntry) != nil }

func find(archive *zip.Reader, name string) *zip.File {
	if at := slices.IndexFunc(archive.File, func(f *zip.File) bool { return f.Name == name }); at >= 0 {
		return archive.File[at]
	}
	return nil
}

// Read reads a zip that Holds accepts.
func Read(archive *zip.Reader) (domain.Imported, error) {
	// The reader fails an entry that runs past its declared size, so these can be trusted.
	sizes := make([]uint64, len(archive.File))
	for i, f := range archive.File {
		sizes[i] = f.UncompressedSize64
	}
	if err := withinLimits(sizes); err != nil {
		return domain.Imported{}, err
	}
	var m manifest
	switch err := readJSON(archive, manifestEntry, &m); {
	case err != nil:
		return domain.Imported{}, err
	case m.Version > version:
		return domain.Imported{}, text.Fail("store.too-new")
	case m.Version < 1:
		return domain.Imported{}, damaged(manifestEntry)
	}
	images, err := readImages(archive)
	if err != nil {
		return domain.Imported{}, err
	}
	if find(archive, characterEntry) == nil {
		packed := domain.PackedCampaign{Images: images}
		err := readJSON(archive, campaignEntry, &packed.Content)
		return domain.Imported{Format: text.M("archive.campaign"), Campaigns: []domain.PackedCampaign{packed}}, err
	}
	var t domain.Traveller
	if err := readJSON(archive, characterEntry, &t); err != nil {
		return domain.Imported{}, err
	}
	if len(images) > 0 {
		t.Picture = images[0]
	}
	return domain.Imported{Format: text.M("archive.character"), Characters: []domain.Draft{t.Draft()}}, nil
}

func withinLimits(sizes []uint64) error {
	if len(sizes) > mostEntries {
		return text.Fail("archive.too-many", mostEntries)
	}
	left := uint64(LargestMB << 20)
	for _, size := range sizes {
		if size > left {
			return text.Fail("archive.too-large", LargestMB)
		}
		left -= size
	}
	return nil
}

func damaged(entry string) error { return text.Fail("archive.damaged", entry) }

func read(f *zip.File) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, damaged(f.Name)
	}
	var content bytes.Buffer
	if _, err := io.Copy(&content, r); err != nil || r.Close() != nil {
		return nil, damaged(f.Name)
	}
	return content.Bytes(), nil
}

func readJSON(archive *zip.Reader, name string, into any) error {
	f := find(archive, name)
	if f == nil {
		return damaged(name)
	}
	content, err := read(f)
	if err != nil || json.Unmarshal(content, into) != nil {
		return damaged(name)
	}
	return nil
}

func readImages(archive *zip.Reader) (images [][]byte, err error) {
	for _, f := range archive.File {
		if !strings.HasPrefix(f.Name, imageFolder) || f.FileInfo().IsDir() {
			continue
		}
		data, err := read(f)
		if err != nil {
			return nil, err
		}
		if _, err := picture.Check(data); err != nil {
			return nil, text.Fail("import.in-file", f.Name, text.Cause(err))
		}
		if !strings.HasPrefix(f.Name, imageEntry(data)) {
			return nil, damaged(f.Name)
		}
		images = append(images, data)
	}
	return images, nil
}
