package text

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Bundle holds the wording of every message in both languages.
type Bundle struct {
	localizers map[Lang]*i18n.Localizer
	shapes     map[string]shape
}

type shape struct {
	args   int
	plural bool
}

var placeholder = regexp.MustCompile(`\{([1-9])\}`)

// Load reads every locale/*.toml of the given file systems. A table's name is
// the prefix of its ids, and each message is an array that keeps its languages
// side by side: English, Japanese and, optionally, the English for when the
// first argument is 1. Arguments are written {1}, {2} and so on.
func Load(sources ...fs.FS) (*Bundle, error) {
	messages := i18n.NewBundle(language.English)
	b := &Bundle{shapes: map[string]shape{}}
	for _, source := range sources {
		names, err := fs.Glob(source, "locale/*.toml")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			var tables map[string]map[string][]string
			if _, err := toml.DecodeFS(source, name, &tables); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			for prefix, table := range tables {
				for key, forms := range table {
					if err := b.add(messages, prefix+"."+key, forms); err != nil {
						return nil, fmt.Errorf("%s: %s.%s: %w", name, prefix, key, err)
					}
				}
			}
		}
	}
	b.localizers = map[Lang]*i18n.Localizer{
		English:  i18n.NewLocalizer(messages, string(English)),
		Japanese: i18n.NewLocalizer(messages, string(Japanese)),
	}
	return b, nil
}

func (b *Bundle) add(messages *i18n.Bundle, id string, forms []string) error {
	if _, taken := b.shapes[id]; taken {
		return errors.New("defined twice")
	}
	if len(forms) < 2 || len(forms) > 3 || forms[0] == "" || forms[1] == "" {
		return errors.New("needs its English and its Japanese")
	}
	if arity(forms[0]) != arity(forms[1]) || arity(forms[len(forms)-1]) > arity(forms[0]) {
		return errors.New("the two languages take different arguments")
	}
	b.shapes[id] = shape{args: arity(forms[0]), plural: len(forms) == 3}

	english := &i18n.Message{ID: id, Other: template(forms[0])}
	if len(forms) == 3 {
		english.One = template(forms[2])
	}
	return errors.Join(
		messages.AddMessages(language.English, english),
		messages.AddMessages(language.Japanese, &i18n.Message{ID: id, Other: template(forms[1])}),
	)
}

func template(form string) string { return placeholder.ReplaceAllString(form, "{{index . $1}}") }

func arity(form string) int {
	most := 0
	for _, match := range placeholder.FindAllStringSubmatch(form, -1) {
		most = max(most, int(match[1][0]-'0'))
	}
	return most
}

// Check reports a message, at any depth of m, that has no wording or the
// wrong number of arguments.
func (b *Bundle) Check(m Msg) error {
	if m.ID != "" {
		known, ok := b.shapes[m.ID]
		if !ok {
			return fmt.Errorf("message %s has no wording", m.ID)
		}
		if known.args != len(m.Args) {
			return fmt.Errorf("message %s takes %d arguments, not %d", m.ID, known.args, len(m.Args))
		}
	}
	for _, arg := range m.Args {
		if err := b.Check(arg); err != nil {
			return err
		}
	}
	return nil
}

// In is the printer for one language, or for English if there is no such one.
func (b *Bundle) In(lang Lang) Printer {
	if b.localizers[lang] == nil {
		lang = English
	}
	return Printer{Lang: lang, bundle: b}
}

// Printer turns messages into sentences of one language.
type Printer struct {
	Lang   Lang
	bundle *Bundle
}

// Say words m. A message with no wording shows its id and arguments, so that
// nothing in a journal is ever hidden.
func (p Printer) Say(m Msg) string {
	literal := Name{EN: m.Text, JA: m.JA}.In(p.Lang)
	if m.ID == "" && len(m.Args) == 0 {
		return literal
	}
	args := make([]string, len(m.Args)+1) // placeholders count from 1
	for i, arg := range m.Args {
		args[i+1] = p.Say(arg)
	}
	if m.ID == "" {
		return strings.Join(args[1:], literal)
	}
	config := &i18n.LocalizeConfig{MessageID: m.ID, TemplateData: args}
	if p.bundle.shapes[m.ID].plural && len(args) > 1 {
		if count, err := strconv.Atoi(args[1]); err == nil {
			config.PluralCount = count
		}
	}
	said, err := p.bundle.localizers[p.Lang].Localize(config)
	if err != nil {
		return m.ID + strings.Join(args, " ")
	}
	return said
}

// Explain words an error.
func (p Printer) Explain(err error) string { return p.Say(Cause(err)) }

// Cause is the message that err carries, or else its plain text.
func Cause(err error) Msg {
	var worded interface{ Message() Msg }
	if errors.As(err, &worded) {
		return worded.Message()
	}
	return Of(err.Error())
}
