package data

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"takuban/data/internal/exchange/ccfolia"
	"takuban/data/internal/exchange/chatlog"
	"takuban/data/internal/exchange/csv"
	"takuban/data/internal/exchange/field"
	"takuban/data/internal/exchange/foundry"
	"takuban/data/internal/exchange/hokanjo"
	"takuban/data/internal/exchange/houserules"
	"takuban/data/internal/exchange/iachara"
	"takuban/data/internal/exchange/native"
	"takuban/data/internal/exchange/statblock"
	"takuban/data/internal/exchange/udonarium"
	"takuban/domain"
	"takuban/domain/text"
)

// The limits, in megabytes: on any file, on a spreadsheet or a character's JSON,
// and on text that has to be searched for labels.
const largestFile, largestData, largestProse = 256, 32, 2

// The limits on how many characters a file holds, and on the values of each.
const mostCharacters, mostValues = 1000, 2000

// Import reads characters or a chat log, telling the format and the encoding
// from the content.
func Import(r io.Reader) (domain.Imported, error) {
	raw, err := readAll(r)
	if err != nil {
		return domain.Imported{}, err
	}
	var found domain.Imported
	if strings.HasPrefix(raw, "PK\x03\x04") || strings.HasPrefix(raw, "PK\x05\x06") {
		found, err = readZip(raw)
	} else {
		found, err = readFile(raw, nil)
	}
	if err != nil {
		return domain.Imported{}, err
	}
	if len(found.Characters) > mostCharacters {
		return domain.Imported{}, text.Fail("import.too-many", mostCharacters)
	}
	for _, d := range found.Characters {
		if len(d.Labels())+len(d.Rolls)+len(d.Gear)+len(d.Tags) > mostValues {
			return domain.Imported{}, text.Fail("import.too-many-values", d.Name, mostValues)
		}
	}
	return found, nil
}

// readAll refuses a file that is too large before reading any of it, if it can.
func readAll(r io.Reader) (string, error) {
	var raw strings.Builder
	if _, err := io.CopyN(&raw, r, native.Opening); err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	largest := int64(largestFile)
	if native.Opens(raw.String()) {
		largest = native.LargestMB
	}
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > largest<<20 {
			return "", text.Fail("import.too-large", largest)
		} else if err == nil {
			raw.Grow(int(info.Size()))
		}
	}
	_, err := io.Copy(&raw, io.LimitReader(r, largest<<20))
	if int64(raw.Len()) > largest<<20 {
		return "", text.Fail("import.too-large", largest)
	}
	return raw.String(), err
}

// pictures gives an image that was saved beside a file, or the reason not to.
type pictures = func(identifier, owner string) ([]byte, []text.Msg)

var notText = regexp.MustCompile(`^(?:%PDF-|.PNG\r\n|...?.?.?.?(?:JFIF|Exif)\x00|GIF8[79]a|RIFF(?s:.{1,4})WEBP)`)

func readFile(raw string, beside pictures) (domain.Imported, error) {
	if notText.MatchString(raw) {
		return domain.Imported{}, text.Fail("import.not-text")
	}
	content, err := decode(raw)
	if err != nil {
		return domain.Imported{}, err
	}
	content = unpad(content)
	switch {
	case content == "":
		return domain.Imported{}, text.Fail("import.empty")
	case houserules.Is(content):
		return houserules.Read(content)
	case field.IsJSON(content):
		return readJSON(content)
	case udonarium.Is(content):
		return udonarium.Read(content, beside)
	case chatlog.IsHTML(content):
		return chatlog.ReadHTML(content)
	}
	// A sheet's memo may quote rolls, a palette or a stat block, so sheets come first.
	prose := len(content) <= largestProse<<20
	switch {
	case len(content) <= largestData<<20 && csv.Is(content):
		return csv.Read(content, mostCharacters)
	case prose && hokanjo.IsText(content):
		return hokanjo.ReadText(content)
	case prose && iachara.Is(content):
		return iachara.Read(content)
	case chatlog.IsText(content):
		return chatlog.ReadText(content)
	case len(content) > largestData<<20 && csv.Is(content):
		return domain.Imported{}, text.Fail("import.too-large", largestData)
	case !prose:
		return domain.Imported{}, text.Fail("import.too-large", largestProse)
	case ccfolia.IsPalette(content):
		var d domain.Draft
		ccfolia.ReadPalette(&d, content)
		return field.One(text.M("import.format-palette"), d), nil
	}
	return statblock.Read(content, mostCharacters)
}

func readJSON(content string) (domain.Imported, error) {
	objects, err := field.Objects(content)
	if err != nil {
		return domain.Imported{}, err
	}
	if len(objects) == 0 {
		return domain.Imported{}, text.Fail("import.empty")
	} else if len(objects) > mostCharacters {
		return domain.Imported{}, text.Fail("import.too-many", mostCharacters)
	}
	var all domain.Imported
	for _, object := range objects {
		found, err := readObject(object)
		if err != nil {
			return domain.Imported{}, err
		}
		all.Add(found)
	}
	return all, nil
}

// present notes that an object has a key, without keeping its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

func readObject(object json.RawMessage) (domain.Imported, error) {
	var has struct {
		Messages, Kind, Entities, Items, System, Data, Type present
		Sheet                                               present `json:"pc_name"`
	}
	err := field.Decode(object, &has)
	switch {
	case err != nil:
		return domain.Imported{}, err
	case bool(has.Messages):
		return chatlog.ReadJSON(object)
	case len(object) > largestData<<20:
		return domain.Imported{}, text.Fail("import.too-large", largestData)
	case bool(has.Kind):
		return ccfolia.Read(object)
	case bool(has.Sheet):
		return hokanjo.ReadJSON(object)
	case bool(has.Type && (has.System || has.Data && has.Items)):
		return foundry.Read(object)
	case bool(has.Entities):
		return domain.Imported{}, text.Fail("import.ccfolia-room")
	}
	return domain.Imported{}, field.Unknown()
}
