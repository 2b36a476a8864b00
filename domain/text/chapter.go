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

// chapter is the wording of the messages that were read together.
type chapter struct {
	localizers map[Lang]*i18n.Localizer
	shapes     map[string]shape
}

type shape struct {
	args   int
	plural bool
}

func readChapter(sources ...fs.FS) (*chapter, error) {
	messages := i18n.NewBundle(language.English)
	c := &chapter{shapes: map[string]shape{}}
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
					if err := c.add(messages, prefix+"."+key, forms); err != nil {
						return nil, fmt.Errorf("%s: %s.%s: %w", name, prefix, key, err)
					}
				}
			}
		}
	}
	c.localizers = map[Lang]*i18n.Localizer{
		English:  i18n.NewLocalizer(messages, string(English)),
		Japanese: i18n.NewLocalizer(messages, string(Japanese)),
	}
	return c, nil
}

func (c *chapter) add(messages *i18n.Bundle, id string, forms []string) error {
	if _, taken := c.shapes[id]; taken {
		return errors.New("defined twice")
	}
	if len(forms) < 2 || len(forms) > 3 || forms[0] == "" || forms[1] == "" {
		return errors.New("needs its English and its Japanese")
	}
	var one string
	var oneArgs int
	english, args := template(forms[0])
	japanese, japaneseArgs := template(forms[1])
	if len(forms) == 3 {
		one, oneArgs = template(forms[2])
	}
	if japaneseArgs != args || oneArgs > args {
		return errors.New("the two languages take different arguments")
	}
	c.shapes[id] = shape{args: args, plural: one != ""}
	return errors.Join(
		messages.AddMessages(language.English, &i18n.Message{ID: id, Other: english, One: one}),
		messages.AddMessages(language.Japanese, &i18n.Message{ID: id, Other: japanese}),
	)
}

// template turns each {n} into a template's action, and gives the highest n.
func template(form string) (_ string, args int) {
	var made strings.Builder
	for {
		before, after, found := strings.Cut(form, "{")
		made.WriteString(before)
		switch {
		case !found:
			return made.String(), args
		case len(after) > 1 && '1' <= after[0] && after[0] <= '9' && after[1] == '}':
			made.WriteString("{{index . " + after[:1] + "}}")
			form = after[2:]
			args = max(args, int(after[0]-'0'))
		default:
			made.WriteString("{")
			form = after
		}
	}
}

// say fills a message with args, which count from 1.
func (c *chapter) say(lang Lang, id string, args []string) (string, error) {
	config := &i18n.LocalizeConfig{MessageID: id, TemplateData: args}
	if c.shapes[id].plural && len(args) > 1 {
		if count, err := strconv.Atoi(args[1]); err == nil {
			config.PluralCount = count
		}
	}
	return c.localizers[lang].Localize(config)
}
