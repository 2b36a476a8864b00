package houserules

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/text"
)

// node is a key of the file with its value.
type node struct {
	reader
	key   string
	line  int
	raw   toml.Primitive
	value any
}

type reader struct {
	meta    *toml.MetaData
	content string
}

// probe takes a value and then fails, because the library tells where a key
// stands only in an error.
type probe struct{ value any }

func (p *probe) UnmarshalTOML(value any) error {
	p.value = value
	return errors.ErrUnsupported
}

// nodes returns a table's keys in the order of the file.
func (r reader) nodes(table map[string]toml.Primitive) []node {
	var nodes []node
	for _, key := range slices.Sorted(maps.Keys(table)) {
		var p probe
		where, _ := errors.AsType[toml.ParseError](r.meta.PrimitiveDecode(table[key], &p)) // the probe always fails
		line := where.Position.Line
		if _, isText := p.value.(string); isText {
			// For a text of several lines, the library gives the last.
			line = strings.Count(r.content[:min(where.Position.Start, len(r.content))], "\n") + 1
		}
		nodes = append(nodes, node{reader: r, key: key, line: line, raw: table[key], value: p.value})
	}
	slices.SortStableFunc(nodes, func(a, b node) int { return a.line - b.line })
	return nodes
}

// children returns the keys of a table. It fails for any other value.
func (n node) children() ([]node, error) {
	notATable := lineError(n.line, text.M("house-file.needs-table", n.key))
	if _, isTable := n.value.(map[string]any); !isTable {
		return nil, notATable
	}
	var table map[string]toml.Primitive
	if err := n.meta.PrimitiveDecode(n.raw, &table); err != nil {
		return nil, notATable
	}
	return n.nodes(table), nil
}

// written returns the value as it would be typed into a field, where a list has
// commas between its elements.
func (n node) written() (domain.Written, error) {
	elements, isList := n.value.([]any)
	if !isList {
		elements = []any{n.value}
	}
	var parts []string
	for _, element := range elements {
		part, ok := asText(element)
		if !ok {
			return domain.Written{}, lineError(n.firstLine(), text.M("house-file.needs-value", n.key))
		}
		parts = append(parts, part)
	}
	return domain.Written{Key: n.key, Value: strings.Join(parts, ", "), Line: n.line}, nil
}

// firstLine returns the node's line. A table that only a dotted key implies has
// none of its own, and takes that of its first key.
func (n node) firstLine() int {
	if n.line != 0 {
		return n.line
	}
	children, err := n.children()
	if err != nil || len(children) == 0 {
		return 0
	}
	return children[0].firstLine()
}

func asText(value any) (string, bool) {
	switch v := value.(type) {
	case string:
		return v, true
	case bool:
		return domain.Switch(v), true
	case int64:
		return strconv.FormatInt(v, 10), true
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64), true
	}
	return "", false
}

// values returns the keys of a table with their values.
func (n node) values() ([]domain.Written, error) {
	children, err := n.children()
	if err != nil {
		return nil, err
	}
	values := make([]domain.Written, len(children))
	for i, child := range children {
		values[i], err = child.written()
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}
