package native

import (
	"encoding/json"
	"io"
	"time"

	"takuban/data/internal/exchange/parcel"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/picture"
)

// WriteCampaign writes a campaign file.
func WriteCampaign(w io.Writer, a *desk.Archive, now time.Time) error {
	return write(w, campaignEntry, a, a.Images, now)
}

// WriteCharacter writes a character file.
func WriteCharacter(w io.Writer, t *domain.Traveller, now time.Time) error {
	var images [][]byte
	if t.Picture != nil {
		images = append(images, t.Picture)
	}
	return write(w, characterEntry, t, images, now)
}

// imageEntry is an image's name, less its extension.
func imageEntry(data []byte) string { return imageFolder + desk.ImageHash(data) + "." }

// write refuses to make a file that Read would refuse.
func write(w io.Writer, name string, content any, images [][]byte, now time.Time) error {
	encoded, err := json.Marshal(content)
	if err != nil {
		return err
	}
	head, err := json.Marshal(manifest{Version: version})
	if err != nil {
		return err
	}
	entries := []parcel.Entry{{Name: manifestEntry, Data: head}, {Name: name, Data: encoded}}
	for _, data := range images {
		format, err := picture.Check(data)
		if err != nil {
			return err
		}
		entries = append(entries, parcel.Entry{Name: imageEntry(data) + format, Data: data})
	}
	sizes := make([]uint64, len(entries))
	for i, entry := range entries {
		sizes[i] = uint64(len(entry.Data))
	}
	if err := withinLimits(sizes); err != nil {
		return err
	}
	return parcel.Write(w, entries, now)
}
