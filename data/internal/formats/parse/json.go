package parse

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"takuban/domain/text"
)

// Scalar is a JSON string, number, boolean or null, read as text. Other tools are not
// consistent about which they write.
type Scalar string

// UnmarshalJSON fails for an object or an array.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', '{', '[', 'n':
		return json.Unmarshal(data, (*string)(s))
	}
	*s = Scalar(strings.TrimSuffix(string(data), ".0"))
	return nil
}

// String returns the value, cleaned.
func (s Scalar) String() string { return Clean(string(s)) }

var jsonStart = regexp.MustCompile(`^\s*(?:\{|\[\s*[{\]])`)

// IsJSON reports whether content starts as an object or a list of them.
func IsJSON(content string) bool { return jsonStart.MatchString(content) }

// Objects returns the values of a file, which may follow one another or stand in
// an array.
func Objects(content string) ([]json.RawMessage, error) {
	var objects []json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(content))
	for {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, brokenJSON(content, err)
		}
		if value[0] != '[' {
			objects = append(objects, value)
			continue
		}
		var elements []json.RawMessage
		if err := json.Unmarshal(value, &elements); err != nil {
			return nil, brokenJSON(content, err)
		}
		objects = append(objects, elements...)
	}
}

// brokenJSON returns an error with the line of a syntax error, or else the last line.
func brokenJSON(content string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		content = content[:min(int(syntax.Offset), len(content))]
	}
	return text.Fail("import.broken-json", strings.Count(content, "\n")+1)
}

// Decode unmarshals an object. Its error names any field that has the wrong type.
func Decode(object json.RawMessage, into any) error {
	err := json.Unmarshal(object, into)
	if err == nil {
		return nil
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return text.Fail("import.wrong-type", mistyped.Field)
	}
	return UnknownFormat()
}
