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

// writer writes the lines of a file. Its first error is returned by out.Flush.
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
	for _, option := range info.Options {
		w.option(option, option.In(campaign))
	}
	w.table(text.Msg{}, keyNotes)
	for _, rule := range info.Rules {
		if note := campaign.RuleNotes[rule.ID]; note != "" {
			w.line("", rule.Title)
			w.pair(strings.TrimPrefix(string(rule.ID), string(info.ID)+"."), quoted(note), text.Msg{})
		}
	}
	for _, catalogue := range desk.Survey(e.System, campaign) {
		for _, row := range catalogue.Rows {
			if row.Varies() {
				w.entry(catalogue.Listing, row)
			}
		}
	}
	return w.out.Flush()
}

// line writes a line of TOML and a comment after it. Either may be empty.
func (w writer) line(code string, comment text.Msg) {
	if words := strings.FieldsFunc(w.Say(comment), unicode.IsControl); len(words) > 0 {
		code = strings.TrimLeft(code+"  # ", " ") + strings.Join(words, " ")
	}
	_, _ = fmt.Fprintln(w.out, code)
}

func (w writer) pair(key, value string, comment text.Msg) {
	w.line(toml.Key{key}.String()+" = "+value, comment)
}

func (w writer) table(comment text.Msg, key ...string) {
	w.line("\n["+toml.Key(key).String()+"]", comment)
}

// option writes an option's value under a comment that lists the possible ones.
func (w writer) option(option domain.HouseOption, value string) {
	var possible []text.Msg
	for _, choice := range option.Options {
		possible = append(possible, text.Join(" = ", text.Of(choice.ID), choice.Label))
	}
	if len(possible) == 0 {
		possible = append(possible, text.Join("–", text.Of(option.Min), text.Of(option.Max)))
	}
	w.line("", text.Join(": ", option.Label, text.Join(" | ", possible...)))

	var comment text.Msg
	if value != option.Default {
		comment = text.M("house-file.book", option.Default)
	}
	w.pair(option.ID, numberOrString(value), comment)
}

// entry writes the fields of a catalogue entry that differ from the book's.
func (w writer) entry(catalogue domain.Listing, row desk.Standing) {
	w.table(text.Join(": ", catalogue.Title, row.Name), catalogue.Name, row.ID)
	if row.Hidden {
		w.pair(keyHidden, "true", text.Msg{})
	}
	for _, f := range catalogue.Fields(row.ID) {
		book, differs := row.Book[f.Key]
		isSet := f.Value != "" && f.Value != domain.Off
		switch {
		case row.Own() && (differs || isSet):
			w.pair(f.Key, fieldValue(f), fieldComment(f))
		case differs:
			inBook := text.M("house-file.book", desk.OrDash(book.Shown()))
			w.pair(f.Key, fieldValue(f), text.Dots(fieldComment(f), inBook))
		}
	}
}

// fieldComment returns a field's label, and its value in words if that is written as
// ids.
func fieldComment(f domain.Field) text.Msg {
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
		return numberOrString(f.Value)
	default:
		return quoted(f.Value)
	}
}

var plainNumber = regexp.MustCompile(`^(?:0|-?[1-9]\d{0,8})$`)

func numberOrString(value string) string {
	if plainNumber.MatchString(value) {
		return value
	}
	return quoted(value)
}

// quoted returns s as a TOML string, on several lines if s has them and needs no
// escapes.
func quoted(s string) string {
	needsEscape := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
	if strings.Contains(s, "\n") && !strings.Contains(s, "''") && !strings.ContainsFunc(s, needsEscape) {
		return "'''\n" + s + "'''"
	}
	pair, _ := toml.Marshal(map[string]string{"s": s}) // any string can be written
	return strings.TrimSuffix(strings.TrimPrefix(string(pair), "s = "), "\n")
}
