// Package ccfolia reads and writes the clipboard characters of the CCFOLIA
// virtual table, which character-sheet sites such as いあきゃら export.
package ccfolia

import (
	"encoding/json"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

type envelope struct {
	Kind string     `json:"kind"`
	Data *character `json:"data"`
}

type character struct {
	Name     field.Loose                               `json:"name"`
	Memo     field.Loose                               `json:"memo"`
	Source   field.Loose                               `json:"externalUrl"`
	Commands field.Loose                               `json:"commands"`
	Status   []struct{ Label, Value, Max field.Loose } `json:"status"`
	Params   []struct{ Label, Value field.Loose }      `json:"params"`
}

// Read reads one piece. Its skills are in its chat palette and nowhere else.
func Read(object json.RawMessage) (domain.Imported, error) {
	var e envelope
	err := field.Decode(object, &e)
	if !field.Is(e.Kind, "character") || e.Data == nil {
		return domain.Imported{}, field.Unknown()
	} else if err != nil {
		return domain.Imported{}, err
	}
	c := e.Data
	d := domain.Draft{Source: c.Source.String(), Notes: c.Memo.String()}
	field.Name(&d, c.Name.String())
	for _, s := range c.Status {
		d.Pools = append(
			d.Pools,
			domain.DraftPool{Label: s.Label.String(), Current: s.Value.String(), Max: s.Max.String()},
		)
	}
	for _, p := range c.Params {
		d.Params = append(d.Params, domain.Labelled{Label: p.Label.String(), Value: p.Value.String()})
	}
	ReadPalette(&d, c.Commands.String())
	return field.One(text.M("import.format-ccfolia"), d), nil
}
