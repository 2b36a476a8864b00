package text

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

// Bundle holds the wording of every message in both languages.
type Bundle struct {
	common *wordings
	// deferred holds, by name, the functions that read a source on first use.
	deferred map[string]func() (*wordings, error)
}

// Load reads every locale/*.toml of the given file systems. A table's name is
// the prefix of its ids, and each message is an array that keeps its languages
// side by side: English, Japanese and, optionally, the English for when the
// first argument is 1. Arguments are written {1}, {2} and so on.
//
// Load fails if a file is not such TOML, an id is defined twice, a language is
// missing, or the languages take different numbers of arguments.
func Load(sources ...fs.FS) (*Bundle, error) {
	common, err := readWordings(sources...)
	if err != nil {
		return nil, err
	}
	return &Bundle{common: common, deferred: map[string]func() (*wordings, error){}}, nil
}

// Defer adds a source that is read when one of its messages is first needed.
// Each id in it must have name as one of its dot-separated parts, as "chess.mate"
// and "rule.chess.title" have "chess". Call Defer before other goroutines use the bundle.
func (b *Bundle) Defer(name string, source fs.FS) {
	b.deferred[name] = sync.OnceValues(func() (*wordings, error) { return readWordings(source) })
}

// wordingsFor returns the wordings that an id would be in, reading them if they
// were deferred.
func (b *Bundle) wordingsFor(id string) (*wordings, error) {
	if b.common.has(id) {
		return b.common, nil
	}
	for part := range strings.SplitSeq(id, ".") {
		if read, ok := b.deferred[part]; ok {
			return read()
		}
	}
	return b.common, nil
}

// Check returns an error if m, or any message among its arguments, has no wording
// or the wrong number of arguments, or is in a deferred source that cannot be read.
func (b *Bundle) Check(m Msg) error {
	if m.ID != "" {
		source, err := b.wordingsFor(m.ID)
		if err != nil {
			return err
		}
		want, ok := source.signatures[m.ID]
		if !ok {
			return fmt.Errorf("message %s has no wording", m.ID)
		}
		if want.argCount != len(m.Args) {
			return fmt.Errorf("message %s takes %d arguments, not %d", m.ID, want.argCount, len(m.Args))
		}
	}
	for _, arg := range m.Args {
		if err := b.Check(arg); err != nil {
			return err
		}
	}
	return nil
}

// In returns the printer for a language, or for English if the language is unknown.
func (b *Bundle) In(lang Lang) Printer {
	if b.common.localizers[lang] == nil {
		lang = English
	}
	return Printer{Lang: lang, bundle: b}
}
