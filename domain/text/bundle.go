package text

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Bundle holds the wording of every message in both languages.
type Bundle struct {
	common *chapter
	later  map[string]func() (*chapter, error)
}

// Load reads every locale/*.toml of the given file systems. A table's name is
// the prefix of its ids, and each message is an array that keeps its languages
// side by side: English, Japanese and, optionally, the English for when the
// first argument is 1. Arguments are written {1}, {2} and so on.
func Load(sources ...fs.FS) (*Bundle, error) {
	common, err := readChapter(sources...)
	if err != nil {
		return nil, err
	}
	return &Bundle{common: common, later: map[string]func() (*chapter, error){}}, nil
}

// Defer adds a source that is read when one of its messages is first needed.
// Each of its ids has name as one of its parts. Call it before sharing
// the bundle.
func (b *Bundle) Defer(name string, source fs.FS) {
	b.later[name] = sync.OnceValues(func() (*chapter, error) { return readChapter(source) })
}

// chapterOf finds where an id's wording would be.
func (b *Bundle) chapterOf(id string) (*chapter, error) {
	if _, common := b.common.shapes[id]; !common {
		for part := range strings.SplitSeq(id, ".") {
			if read := b.later[part]; read != nil {
				return read()
			}
		}
	}
	return b.common, nil
}

// Check reports a message, at any depth of m, that has no wording or the
// wrong number of arguments.
func (b *Bundle) Check(m Msg) error {
	if m.ID != "" {
		chapter, err := b.chapterOf(m.ID)
		if err != nil {
			return err
		}
		known, ok := chapter.shapes[m.ID]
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
	if b.common.localizers[lang] == nil {
		lang = English
	}
	return Printer{Lang: lang, bundle: b}
}

// Printer turns messages into sentences of one language.
type Printer struct {
	Lang   Lang
	bundle *Bundle
	// own is the prefix of the wordings that replace the common ones.
	own string
}

// For speaks in a game's own terms: where its source, the deferred one of that
// name, words "NAME.own.ID", that is said for ID.
func (p Printer) For(name string) Printer {
	p.own = name + ".own."
	return p
}

func (p Printer) ownID(id string) string {
	if p.own != "" {
		if chapter, err := p.bundle.chapterOf(p.own); err == nil {
			if _, reworded := chapter.shapes[p.own+id]; reworded {
				return p.own + id
			}
		}
	}
	return id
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
	said := ""
	id := p.ownID(m.ID)
	chapter, err := p.bundle.chapterOf(id)
	if err == nil {
		said, err = chapter.say(p.Lang, id, args)
	}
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
