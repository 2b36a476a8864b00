package text

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// wordings holds the sentences, in both languages, of the sources that were read together.
type wordings struct {
	localizers map[Lang]*i18n.Localizer
	// signatures has an entry for every message id.
	signatures map[string]signature
}

// signature is how a message is called.
type signature struct {
	argCount int
	// hasSingular is set if the English differs when the first argument is 1.
	hasSingular bool
}

// readWordings reads the sources in the format that Load describes.
func readWordings(sources ...fs.FS) (*wordings, error) {
	messages := i18n.NewBundle(language.English)
	w := &wordings{signatures: map[string]signature{}}
	for _, source := range sources {
		names, err := fs.Glob(source, "locale/*.toml")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if err := w.addFile(messages, source, name); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	w.localizers = map[Lang]*i18n.Localizer{
		English:  i18n.NewLocalizer(messages, string(English)),
		Japanese: i18n.NewLocalizer(messages, string(Japanese)),
	}
	return w, nil
}

func (w *wordings) has(id string) bool {
	_, ok := w.signatures[id]
	return ok
}

func (w *wordings) addFile(messages *i18n.Bundle, source fs.FS, name string) error {
	var tables map[string]map[string][]string
	if _, err := toml.DecodeFS(source, name, &tables); err != nil {
		return err
	}
	for prefix, table := range tables {
		for key, forms := range table {
			id := prefix + "." + key
			if err := w.addMessage(messages, id, forms); err != nil {
				return fmt.Errorf("%s: %w", id, err)
			}
		}
	}
	return nil
}

// addMessage adds one message. Its forms are the English, the Japanese and,
// optionally, the English singular.
func (w *wordings) addMessage(messages *i18n.Bundle, id string, forms []string) error {
	if w.has(id) {
		return errors.New("defined twice")
	}
	if len(forms) < 2 || len(forms) > 3 || forms[0] == "" || forms[1] == "" {
		return errors.New("needs its English and its Japanese")
	}

	english, argCount := toTemplate(forms[0])
	japanese, japaneseArgCount := toTemplate(forms[1])
	var singular string
	var singularArgCount int
	if len(forms) == 3 {
		singular, singularArgCount = toTemplate(forms[2])
	}
	if japaneseArgCount != argCount || singularArgCount > argCount {
		return errors.New("the two languages take different arguments")
	}

	w.signatures[id] = signature{argCount: argCount, hasSingular: singular != ""}
	if err := messages.AddMessages(language.English, &i18n.Message{ID: id, Other: english, One: singular}); err != nil {
		return err
	}
	return messages.AddMessages(language.Japanese, &i18n.Message{ID: id, Other: japanese})
}

// toTemplate rewrites each placeholder, {1} to {9}, in the syntax of Go templates.
// It also returns the highest placeholder's number.
func toTemplate(form string) (template string, argCount int) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(form, "{")
		out.WriteString(before)
		if !found {
			return out.String(), argCount
		}

		isPlaceholder := len(after) > 1 && '1' <= after[0] && after[0] <= '9' && after[1] == '}'
		if isPlaceholder {
			out.WriteString("{{index . " + after[:1] + "}}")
			argCount = max(argCount, int(after[0]-'0'))
			form = after[2:]
		} else {
			out.WriteString("{")
			form = after
		}
	}
}

// format returns a message's sentence. Placeholders count from 1, so args[0] is unused.
func (w *wordings) format(lang Lang, id string, args []string) (string, error) {
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: args}
	if w.signatures[id].hasSingular && len(args) > 1 {
		count, err := strconv.Atoi(args[1])
		if err == nil {
			config.PluralCount = count
		}
	}
	return w.localizers[lang].Localize(config)
}
