// Package ccfolia reads and writes the clipboard characters of the CCFOLIA
// virtual table, which character-sheet sites such as いあきゃら export.
package ccfolia

import (
	"encoding/json"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

type envelope struct {
	Kind string     `json:"kind"`
	Data *character `json:"data"`
}

type character struct {
	Name     parse.Scalar                               `json:"name"`
	Memo     parse.Scalar                               `json:"memo"`
	Source   parse.Scalar                               `json:"externalUrl"`
	Commands parse.Scalar                               `json:"commands"`
	Status   []struct{ Label, Value, Max parse.Scalar } `json:"status"`
	Params   []struct{ Label, Value parse.Scalar }      `json:"params"`
}

// Read reads one character. Its skills are in its chat palette and nowhere else.
func Read(object json.RawMessage) (domain.Imported, error) {
	var file envelope
	err := parse.Decode(object, &file)
	if !parse.IsOneOf(file.Kind, "character") || file.Data == nil {
		return domain.Imported{}, parse.UnknownFormat()
	}
	if err != nil {
		return domain.Imported{}, err
	}

	c := file.Data
	d := domain.Draft{Source: c.Source.String(), Notes: c.Memo.String()}
	parse.SetName(&d, c.Name.String())
	for _, status := range c.Status {
		d.Pools = append(d.Pools, domain.DraftPool{
			Label:   status.Label.String(),
			Current: status.Value.String(),
			Max:     status.Max.String(),
		})
	}
	for _, param := range c.Params {
		d.Params = append(d.Params, domain.Labelled{Label: param.Label.String(), Value: param.Value.String()})
	}
	ReadPalette(&d, c.Commands.String())
	return parse.OneCharacter(text.M("import.format-ccfolia"), d), nil
}
