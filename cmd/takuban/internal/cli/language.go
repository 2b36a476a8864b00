package cli

import (
	"cmp"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"takuban/data"
	"takuban/domain/text"
)

// languageSetting is where the window keeps the GM's choice.
const languageSetting = "language"

// chooseLanguage returns the language of --lang, or else of the window's setting, or
// else of the locale. It reads the global flags early, because help and errors about
// the other arguments need a language.
func (in *invocation) chooseLanguage(args []string) text.Lang {
	in.Printer = in.shelf.Bundle.In(text.English)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	in.addGlobalFlags(flags)
	_ = flags.Parse(args) // the command's own parse reports what is wrong

	if lang := knownLanguage(in.langFlag); lang != "" {
		return lang
	}
	return cmp.Or(savedLanguage(in.dbFlag), in.systemLanguage(), text.English)
}

// savedLanguage returns the window's setting. It is empty if the database is missing
// or unreadable, which only a command that needs the database should report.
func savedLanguage(path string) text.Lang {
	db, err := data.Open(data.OpenOptions{Path: path, ReadOnly: true})
	if err != nil {
		return ""
	}
	saved, _ := db.Setting(languageSetting)
	_ = db.Close()
	return knownLanguage(saved)
}

// systemLanguage is empty if neither the environment nor the system names a locale.
func (in *invocation) systemLanguage() text.Lang {
	name := cmp.Or(in.Getenv("LC_ALL"), in.Getenv("LC_MESSAGES"), in.Getenv("LANG"))
	if name == "" && in.Locale != nil {
		name = in.Locale()
	}
	if name == "" {
		return ""
	}
	return LanguageOf(name)
}

// LanguageOf is the language to use in a locale such as ja_JP.UTF-8 or en-GB.
func LanguageOf(locale string) text.Lang {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	return cmp.Or(knownLanguage(locale), text.English)
}

func knownLanguage(code string) text.Lang {
	if lang := text.Lang(strings.ToLower(code)); lang == text.English || lang == text.Japanese {
		return lang
	}
	return ""
}
