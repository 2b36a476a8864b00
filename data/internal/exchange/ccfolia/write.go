package ccfolia

import (
	"encoding/json"
	"io"

	"takuban/data/internal/dossier"
	"takuban/domain"
)

type written struct {
	Name       string            `json:"name"`
	Memo       string            `json:"memo,omitempty"`
	Initiative int               `json:"initiative"`
	Status     []writtenStatus   `json:"status"`
	Params     []domain.Labelled `json:"params"`
	Commands   string            `json:"commands"`
}

type writtenStatus struct {
	Label string `json:"label"`
	Value int    `json:"value"`
	Max   int    `json:"max"`
}

// Write writes each character on a line of its own, since CCFOLIA takes one at a paste.
func Write(w io.Writer, characters []dossier.Dossier) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, d := range characters {
		piece := written{
			Name:       d.NameWithReading(),
			Memo:       d.Notes,
			Initiative: d.Palette.Initiative,
			Commands:   d.Palette.Text,
			Status:     []writtenStatus{},
			Params:     append([]domain.Labelled{}, d.Params()...),
		}
		for _, g := range d.Gauges {
			piece.Status = append(piece.Status, writtenStatus{Label: g.Key, Value: g.Now, Max: g.Max})
		}
		err := encoder.Encode(struct {
			Kind string  `json:"kind"`
			Data written `json:"data"`
		}{"character", piece})
		if err != nil {
			return err
		}
	}
	return nil
}
