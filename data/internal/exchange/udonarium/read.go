// Package udonarium reads and writes the XML of the Udonarium virtual table:
// its pieces, and its chat.
package udonarium

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"takuban/data/internal/exchange/ccfolia"
	"takuban/data/internal/exchange/chatlog"
	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

// deepest is far more nesting than the program's editor can make.
const deepest = 100

var root = regexp.MustCompile(
	`^\s*(?:<\?[^>]*>\s*|<!--(?s:.*?)-->\s*)*<(?:\w+:)?(?:character|room|chat-tab-list|chat-tab)[\s>/]`,
)

// Is reports whether content is a piece, a room or a chat.
func Is(content string) bool { return root.MatchString(content) }

// opened is an element whose end has not been met.
type opened struct {
	xml.StartElement
	body   strings.Builder
	parent bool
}

func (o *opened) attr(name string) string {
	for _, a := range o.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

type reader struct {
	found   domain.Imported
	picture func(identifier, owner string) ([]byte, []text.Msg)
	path    []*opened

	// The piece being read, if there is one.
	piece          *domain.Draft
	image, palette string
	notes          strings.Builder

	log  chatlog.Log
	chat bool
	// said are the messages that a result may answer, by sender and time.
	said map[string]chatlog.Message
}

// Read reads an XML file. The picture function, which may be nil, gives an image
// that was saved beside it, or the reason to do without.
func Read(content string, picture func(identifier, owner string) ([]byte, []text.Msg)) (domain.Imported, error) {
	r := &reader{
		found:   domain.Imported{Format: text.M("import.format-udonarium")},
		picture: picture,
		said:    map[string]chatlog.Message{},
	}
	// Udonarium writes control characters, which XML forbids, and drops them on loading.
	decoder := xml.NewDecoder(strings.NewReader(strings.Map(func(r rune) rune {
		if r < ' ' && !strings.ContainsRune("\t\r\n", r) {
			return -1
		}
		return r
	}, content)))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if line, _ := decoder.InputPos(); err != nil {
			return domain.Imported{}, text.Fail("import.broken-xml", line)
		}
		r.take(token)
		if len(r.path) > deepest {
			return domain.Imported{}, text.Fail("import.too-deep", deepest)
		}
	}
	if r.chat {
		return r.log.Imported()
	}
	if r.found.Characters == nil {
		return domain.Imported{}, field.Unknown()
	}
	return r.found, nil
}

func (r *reader) take(token xml.Token) {
	last := len(r.path) - 1
	switch token := token.(type) {
	case xml.StartElement:
		if last >= 0 {
			r.path[last].parent = true
		}
		r.path = append(r.path, &opened{StartElement: token})
		if token.Name.Local == "character" {
			r.piece = &domain.Draft{}
			r.image = ""
			r.palette = ""
			r.notes.Reset()
		}
	case xml.CharData:
		if last >= 0 && !r.path[last].parent {
			r.path[last].body.Write(token)
		}
	case xml.EndElement:
		e := r.path[last]
		r.path = r.path[:last]
		name := e.Name.Local
		switch {
		case name == "chat" && last > 0:
			r.message(e, r.path[last-1].attr("name"))
		case r.piece == nil:
		case name == "data" && !e.parent:
			r.leaf(e)
		case name == "chat-palette":
			r.palette, r.piece.Game = e.body.String(), e.attr("dicebot")
		case name == "character":
			r.finishPiece()
		}
	}
}

// under reports whether an enclosing group has a name that passes the test.
func (r *reader) under(test func(name string) bool) bool {
	for _, e := range r.path {
		if e.Name.Local == "data" && test(e.attr("name")) {
			return true
		}
	}
	return false
}

var skillGroup = regexp.MustCompile(`(?i)技能|skill`)

// leaf reads a value. There is no schema, so any group may hold any of them.
func (r *reader) leaf(e *opened) {
	label := field.Line(e.attr("name"))
	value := field.Clean(e.body.String())
	_, notNumber := text.Number(value)
	detail := r.under(func(name string) bool { return name == "detail" })
	switch {
	case !detail && label == "name":
		field.Name(r.piece, value)
	case !detail && label == "imageIdentifier" && r.image == "":
		r.image = value
	case !detail, value == "" && e.attr("currentValue") == "":
	case e.attr("type") == "numberResource":
		r.piece.Pools = append(
			r.piece.Pools,
			domain.DraftPool{Label: label, Current: field.Clean(e.attr("currentValue")), Max: value},
		)
	case e.attr("type") == "note" && field.Is(label, "メモ", "Notes", "Memo"):
		r.notes.WriteString(value + "\n\n")
	case e.attr("type") == "note":
		r.notes.WriteString(label + "\n" + value + "\n\n")
	case notNumber == nil && r.under(skillGroup.MatchString):
		r.piece.Checks = append(r.piece.Checks, domain.Labelled{Label: label, Value: value})
	case notNumber == nil || r.under(func(name string) bool { return field.Is(name, "能力値", "Characteristics") }):
		field.Param(r.piece, label, value)
	default:
		for _, described := range field.Profile(r.piece, []domain.Labelled{{Label: label, Value: value}}) {
			r.notes.WriteString(described + "\n")
		}
	}
}

func (r *reader) finishPiece() {
	d := r.piece
	d.Notes = field.Clean(r.notes.String())
	ccfolia.ReadPalette(d, r.palette)
	if r.picture != nil && r.image != "" {
		var warnings []text.Msg
		d.Picture, warnings = r.picture(r.image, d.Name)
		r.found.Warnings = append(r.found.Warnings, warnings...)
	}
	r.found.Characters = append(r.found.Characters, *d)
	r.piece = nil
}

// message joins a result to its command, which was sent a millisecond before it.
func (r *reader) message(e *opened, tab string) {
	r.chat = true
	m := chatlog.Message{Tab: tab, Speaker: e.attr("name"), Text: e.body.String()}
	stamp, err := strconv.ParseInt(e.attr("timestamp"), 10, 64)
	if at := time.UnixMilli(stamp).UTC(); err == nil && stamp > 0 && at.Year() < 10000 {
		m.At = at
	}
	key := func(sender string, stamp int64) string { return sender + "@" + strconv.FormatInt(stamp, 10) }
	if !strings.Contains(e.attr("from"), "BCDice") {
		r.said[key(e.attr("from"), stamp)] = m
	} else if typed, ok := r.said[key(e.attr("originFrom"), stamp-1)]; ok {
		m.Speaker = typed.Speaker
		m.Text = typed.Text + "\n" + m.Text
	}
	m.Secret = strings.Contains(e.attr("tag"), "secret")
	r.log.Add(m)
}
