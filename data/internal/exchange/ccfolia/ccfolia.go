// Package ccfolia reads the clipboard characters of the CCFOLIA virtual table,
// which character-sheet sites such as いあきゃら export.
package ccfolia

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"takuban/domain"
	"takuban/domain/text"
)

type envelope struct {
	Kind string     `json:"kind"`
	Data *character `json:"data"`
}

type character struct {
	Name     loose                               `json:"name"`
	Memo     loose                               `json:"memo"`
	Source   loose                               `json:"externalUrl"`
	Commands loose                               `json:"commands"`
	Status   []struct{ Label, Value, Max loose } `json:"status"`
	Params   []struct{ Label, Value loose }      `json:"params"`
}

// loose is a value that exporters write as a string, a number or null.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	var number json.Number
	if data[0] != '"' && json.Unmarshal(data, &number) == nil {
		*l = loose(strings.TrimSuffix(number.String(), ".0"))
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

// unprintable is a terminal's colour code, or a control other than a tab or a
// line break.
var unprintable = regexp.MustCompile(`\x1b\[[\d;]*m|[^\P{Cc}\t\r\n]`)

func (l loose) String() string {
	return strings.TrimSpace(norm.NFC.String(unprintable.ReplaceAllString(string(l), "")))
}

var opening = regexp.MustCompile(`^\s*(?:\{|\[\s*[{\]])`)

// Read reads one character, or several that follow one another or stand in an
// array.
func Read(content string) ([]domain.Draft, error) {
	if !opening.MatchString(content) {
		return nil, text.Fail("import.unknown-format")
	}
	var drafts []domain.Draft
	for decoder := json.NewDecoder(strings.NewReader(content)); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, broken(content, err)
		}
		if value[0] != '[' {
			value = json.RawMessage("[" + string(value) + "]")
		}
		more, err := readAll(value)
		if err != nil {
			return nil, err
		}
		drafts = append(drafts, more...)
	}
	if len(drafts) == 0 {
		return nil, text.Fail("import.empty")
	}
	return drafts, nil
}

func broken(content string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		content = content[:min(int(syntax.Offset), len(content))]
	}
	return text.Fail("import.broken-json", strings.Count(content, "\n")+1)
}

func readAll(array json.RawMessage) ([]domain.Draft, error) {
	var envelopes []envelope
	err := json.Unmarshal(array, &envelopes)
	var drafts []domain.Draft
	for _, e := range envelopes {
		if text.Fold(e.Kind) != "character" || e.Data == nil {
			return nil, text.Fail("import.unknown-format")
		}
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, text.Fail("import.wrong-type", mistyped.Field)
		}
		if e.Data.Name.String() == "" {
			return nil, text.Fail("import.no-name")
		}
		drafts = append(drafts, e.Data.draft())
	}
	return drafts, err
}

// appendedReading is a reading in kana at the end of a name, which may have
// brackets of its own before it.
var appendedReading = regexp.MustCompile(`^(.+?)[\s\p{Zs}]*[(（]([\p{Hiragana}\p{Katakana}ーｰﾞﾟ・･=＝\s\p{Zs}]*)[)）]$`)

func (c *character) draft() domain.Draft {
	d := domain.Draft{
		Name: strings.Join(strings.Fields(c.Name.String()), " "), Source: c.Source.String(),
		Notes: strings.ReplaceAll(c.Memo.String(), "\r\n", "\n"),
	}
	if m := appendedReading.FindStringSubmatch(d.Name); m != nil {
		d.Name, d.Reading = m[1], strings.TrimSpace(m[2])
	}
	variables := map[string]string{}
	for _, s := range c.Status {
		d.Pools = append(d.Pools, domain.DraftPool{Label: s.Label.String(), Current: s.Value.String(), Max: s.Max.String()})
		variables[text.Fold(s.Label.String())] = s.Value.String()
	}
	for _, p := range c.Params {
		d.Params = append(d.Params, domain.Labelled{Label: p.Label.String(), Value: p.Value.String()})
		variables[text.Fold(p.Label.String())] = p.Value.String()
	}
	readPalette(&d, c.Commands.String(), variables)
	return d
}
