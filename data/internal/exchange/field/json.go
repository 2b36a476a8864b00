package field

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"takuban/domain/text"
)

// Loose is a JSON value that exporters write as a string, a number, a truth
// value or null.
type Loose string

// UnmarshalJSON takes any of those as text.
func (l *Loose) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', '{', '[', 'n':
		return json.Unmarshal(data, (*string)(l))
	}
	*l = Loose(strings.TrimSuffix(string(data), ".0"))
	return nil
}

// String is the value, cleaned.
func (l Loose) String() string { return Clean(string(l)) }

var opening = regexp.MustCompile(`^\s*(?:\{|\[\s*[{\]])`)

// IsJSON reports whether content starts as an object or a list of them.
func IsJSON(content string) bool { return opening.MatchString(content) }

// Objects gives the values of a file, which may follow one another or stand in
// an array.
func Objects(content string) ([]json.RawMessage, error) {
	var objects []json.RawMessage
	for decoder := json.NewDecoder(strings.NewReader(content)); ; {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		more := []json.RawMessage{value}
		if err == nil && value[0] == '[' {
			more = nil
			err = json.Unmarshal(value, &more)
		}
		if err != nil {
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				content = content[:min(int(syntax.Offset), len(content))]
			}
			return nil, text.Fail("import.broken-json", strings.Count(content, "\n")+1)
		}
		objects = append(objects, more...)
	}
}

// Decode unmarshals an object, and names the field that does not fit.
func Decode(object json.RawMessage, into any) error {
	err := json.Unmarshal(object, into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return text.Fail("import.wrong-type", mistyped.Field)
	} else if err != nil {
		return Unknown()
	}
	return nil
}
