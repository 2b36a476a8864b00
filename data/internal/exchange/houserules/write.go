package houserules

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/BurntSushi/toml"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// writer keeps the first error until it is flushed.
type writer struct {
	out *bufio.Writer
	text.Printer
}

// Write writes every option, the notes, and how the catalogues differ from the
// book. Comments in the reader's language say what each line is.
func Write(out io.Writer, e desk.Export) error {
	w := writer{bufio.NewWriter(out), e.Printer}
	info := e.System.Info()
	campaign := e.World.Campaign
	w.line("", text.M("house-file.opening", campaign.Name, info.Name))
	w.line("", text.M("house-file.how"))
	w.pair(keyFormat, quoted(formatName), text.Msg{})
	w.pair(keyVersion, strconv.Itoa(version), text.Msg{})
	w.pair(keySystem, quoted(string(info.ID)), text.Msg{})

	w.table(text.Msg{}, keyOptions)
	for _, o := range info.Options {
		w.option(o, o.In(campaign))
	}
	w.table(text.Msg{}, keyNotes)
	for _, rule := range info.Rules {
		if note := campaign.RuleNotes[rule.ID]; note != "" {
			w.line("", rule.Title)
			w.pair(strings.TrimPrefix(string(rule.ID), string(info.ID)+"."), quoted(note), text.Msg{})
		}
	}
	for _, l := range desk.Survey(e.System, campaign) {
		for _, row := range l.Rows {
			if row.Varies() {
				w.entry(l.Listing, row)
			}
		}
	}
	return w.out.Flush()
}

func (w writer) line(code string, comment text.Msg) {
	if said := strings.FieldsFunc(w.Say(comment), unicode.IsControl); len(said) > 0 {
		code = strings.TrimLeft(code+"  # ", " ") + strings.Join(said, " ")
	}
	_, _ = fmt.Fprintln(w.out, code)
}

func (w writer) pair(key, value string, comment text.Msg) {
	w.line(toml.Key{key}.String()+" = "+value, comment)
}

func (w writer) table(comment text.Msg, key ...string) {
	w.line("\n["+toml.Key(key).String()+"]", comment)
}

func (w writer) option(o domain.HouseOption, value string) {
	var values []text.Msg
	for _, option := range o.Options {
		values = append(values, text.Join(" = ", text.Of(option.ID), option.Label))
	}
	if len(values) == 0 {
		values = append(values, text.Join("–", text.Of(o.Min), text.Of(o.Max)))
	}
	w.line("", text.Join(": ", o.Label, text.Join(" | ", values...)))
	var book text.Msg
	if value != o.Default {
		book = text.M("house-file.book", o.Default)
	}
	w.pair(o.ID, scalar(value), book)
}

func (w writer) entry(l domain.Listing, row desk.Standing) {
	w.table(text.Join(": ", l.Title, row.Name), l.Name, row.ID)
	if row.Hidden {
		w.pair(keyHidden, "true", text.Msg{})
	}
	for _, f := range l.Fields(row.ID) {
		book, differs := row.Book[f.Key]
		switch {
		case row.Own() && (differs || f.Value != "" && f.Value != domain.Off):
			w.pair(f.Key, fieldValue(f), about(f))
		case differs:
			w.pair(f.Key, fieldValue(f), text.Dots(about(f), text.M("house-file.book", desk.OrDash(book.Shown()))))
		}
	}
}

// about is a field's label, and its value in words if that is written as ids.
func about(f domain.Field) text.Msg {
	if len(f.Options) == 0 {
		return f.Label
	}
	return text.Join(": ", f.Label, f.Shown())
}

func fieldValue(f domain.Field) string {
	switch f.Kind {
	case domain.SwitchField:
		return strconv.FormatBool(f.Value == domain.On)
	case domain.NumberField:
		return scalar(f.Value)
	default:
		return quoted(f.Value)
	}
}

var plainNumber = regexp.MustCompile(`^(?:0|-?[1-9]\d{0,8})$`)

func scalar(value string) string {
	if plainNumber.MatchString(value) {
		return value
	}
	return quoted(value)
}

// quoted keeps the lines of a text as lines of the file where it can.
func quoted(s string) string {
	awkward := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
	if strings.Contains(s, "\n") && !strings.Contains(s, "''") && !strings.ContainsFunc(s, awkward) {
		return "'''\n" + s + "'''"
	}
	pair, _ := toml.Marshal(map[string]string{"s": s}) // any string can be written
	return strings.TrimSuffix(strings.TrimPrefix(string(pair), "s = "), "\n")
}
