// Package houserules reads and writes a campaign's house rules as a TOML file
// that a GM can read, edit and pass on.
package houserules

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/text"
)

// What every file begins with.
const (
	formatName = "takuban-house-rules"
	version    = 1
)

// The keys that are not catalogues or fields.
const (
	keyFormat, keyVersion, keySystem = "format", "version", "system"
	keyOptions, keyNotes, keyHidden  = "options", "notes", "hidden"
)

// The parser's work grows with the square of a key's depth, and finding a key's
// line reads the whole file.
const largestFile, mostKeys, deepest = 512 << 10, 10_000, 500

var heading = regexp.MustCompile(`(?mi)(?:^|\r)[^\w\r\n]*` + keyFormat + `\W{1,20}` + formatName)

// Is reports whether content is meant as a house-rule file.
func Is(content string) bool { return heading.MatchString(content[:min(len(content), largestFile)]) }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read takes a file apart. Whether its values suit the game is for the desk to say.
func Read(content string) (domain.Imported, error) {
	content = lineEnds.Replace(content)
	if tooMuch(content) {
		return domain.Imported{}, text.Fail("house-file.too-large")
	}
	var top map[string]toml.Primitive
	meta, err := toml.Decode(content, &top)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return domain.Imported{}, onLine(syntax.Position.Line, text.M("house-file.syntax", syntax.Message))
	} else if err != nil {
		return domain.Imported{}, text.Fail("house-file.syntax", err.Error())
	}
	if len(meta.Keys()) > mostKeys {
		return domain.Imported{}, text.Fail("house-file.too-large")
	}
	rules, err := readRules(reader{&meta, content}.nodes(top))
	if err != nil {
		return domain.Imported{}, err
	}
	return domain.Imported{Format: text.M("export.name-house-rules"), Rules: []domain.HouseRules{rules}}, nil
}

func tooMuch(content string) bool {
	for line := range strings.Lines(content) {
		if strings.Count(line, ".") > deepest {
			return true
		}
	}
	return len(content) > largestFile || strings.Count(content, "{")-strings.Count(content, "}") > deepest
}

func onLine(line int, why text.Msg) error { return text.Fail("house.on-line", line, why) }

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

// nodes are a table's keys in the order of the file.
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
		nodes = append(nodes, node{r, key, line, table[key], p.value})
	}
	slices.SortStableFunc(nodes, func(a, b node) int { return a.line - b.line })
	return nodes
}

func (n node) children() ([]node, error) {
	var table map[string]toml.Primitive
	if _, isTable := n.value.(map[string]any); !isTable || n.meta.PrimitiveDecode(n.raw, &table) != nil {
		return nil, onLine(n.line, text.M("house-file.needs-table", n.key))
	}
	return n.nodes(table), nil
}

// written gives the value as it would be typed into a field.
func (n node) written() (domain.Written, error) {
	value, ok := typed(n.value)
	if list, isList := n.value.([]any); isList {
		parts := make([]string, len(list))
		ok = true
		for i := 0; i < len(list) && ok; i++ {
			parts[i], ok = typed(list[i])
		}
		value = strings.Join(parts, ", ")
	}
	if !ok {
		return domain.Written{}, onLine(n.place(), text.M("house-file.needs-value", n.key))
	}
	return domain.Written{Key: n.key, Value: value, Line: n.line}, nil
}

// place is the node's line. A table that only a dotted key implies has none of
// its own, and takes that of its first key.
func (n node) place() int {
	if children, _ := n.children(); n.line == 0 && len(children) > 0 { // a value has no children
		return children[0].place()
	}
	return n.line
}

func typed(value any) (string, bool) {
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

func (n node) values() ([]domain.Written, error) {
	children, err := n.children()
	values := make([]domain.Written, len(children))
	for i := 0; i < len(children) && err == nil; i++ {
		values[i], err = children[i].written()
	}
	return values, err
}

// readHeading comes first, since a newer file may be laid out in any way.
func readHeading(top []node) (domain.SystemID, error) {
	given := map[string]node{}
	for _, n := range top {
		given[n.key] = n
	}
	written, _ := typed(given[keyVersion].value) // anything else is no number
	number, _ := text.Number(written)
	system, _ := given[keySystem].value.(string)
	switch {
	case given[keyFormat].value != any(formatName):
		return "", onLine(cmp.Or(given[keyFormat].line, 1), text.M("house-file.heading", formatName))
	case number > version:
		return "", text.Fail("house-file.too-new", number, version)
	case number < 1:
		return "", onLine(
			cmp.Or(given[keyVersion].line, given[keyFormat].line),
			text.M("house-file.heading", formatName),
		)
	case system == "":
		return "", onLine(
			cmp.Or(given[keySystem].line, given[keyFormat].line),
			text.M("house-file.heading", formatName),
		)
	}
	return domain.SystemID(system), nil
}

func readRules(top []node) (rules domain.HouseRules, err error) {
	rules.System, err = readHeading(top)
	for i := 0; i < len(top) && err == nil; i++ {
		n := top[i]
		switch n.key {
		case keyFormat, keyVersion, keySystem:
		case keyOptions:
			rules.Options, err = n.values()
		case keyNotes:
			rules.Notes, err = n.values()
			for i, note := range rules.Notes {
				rules.Notes[i].Key = string(rules.System) + "." + note.Key
			}
		default:
			var entries []domain.HouseEntry
			entries, err = readEntries(n)
			rules.Entries = append(rules.Entries, entries...)
		}
	}
	slices.SortStableFunc(rules.Entries, func(a, b domain.HouseEntry) int { return a.Line - b.Line })
	return rules, err
}

func readEntries(catalogue node) ([]domain.HouseEntry, error) {
	children, err := catalogue.children()
	if err != nil {
		return nil, err
	}
	entries := make([]domain.HouseEntry, len(children))
	for i, n := range children {
		entries[i] = domain.HouseEntry{Catalogue: catalogue.key, ID: n.key, Line: n.place()}
		fields, err := n.values()
		if err != nil {
			return nil, err
		}
		for _, f := range fields {
			switch {
			case f.Key != keyHidden:
				entries[i].Fields = append(entries[i].Fields, f)
			case f.Value != domain.On && f.Value != domain.Off:
				return nil, onLine(f.Line, text.M("house-file.needs-switch", f.Key))
			default:
				entries[i].Hidden = f.Value == domain.On
			}
		}
	}
	return entries, nil
}
