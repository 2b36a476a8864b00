package foundry

import (
	"strconv"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain/text"
)

// node is a part of a document. The layout has changed too often for structs.
type node struct{ value any }

// at returns the node at a path of keys joined by dots. It is empty if there is none.
func (n node) at(path string) node {
	for key := range strings.SplitSeq(path, ".") {
		object, _ := n.value.(map[string]any)
		n.value = object[key]
	}
	return n
}

// system returns a document's own data, under either of its names.
func (n node) system() node {
	if s := n.at("system"); s.value != nil {
		return s
	}
	return n.at("data")
}

func (n node) list() []node {
	values, _ := n.value.([]any)
	nodes := make([]node, len(values))
	for i, v := range values {
		nodes[i] = node{v}
	}
	return nodes
}

// text returns the value at a path, whether or not it is wrapped as {"value": …}.
func (n node) text(path string) string {
	switch v := n.at(path).value.(type) {
	case string:
		return parse.Clean(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(v)
	case map[string]any:
		return node{v}.text("value")
	}
	return ""
}

func (n node) sum(paths ...string) (total int) {
	for _, path := range paths {
		number, _ := text.Number(n.text(path)) // what is missing counts as 0, as in Foundry
		total += number
	}
	return total
}
