package text

import "strings"

// Printer turns messages into sentences of one language. Bundle.In makes one.
type Printer struct {
	Lang   Lang
	bundle *Bundle
	// overridePrefix starts the ids of the wordings that replace common ones.
	overridePrefix string
}

// For returns a printer that uses a game's own terms. If the source that was
// deferred under name has a message "NAME.own.ID", it is printed in place of ID.
func (p Printer) For(name string) Printer {
	p.overridePrefix = name + ".own."
	return p
}

// resolveID returns the id of the game's own wording for id, or else id itself.
func (p Printer) resolveID(id string) string {
	if p.overridePrefix == "" {
		return id
	}
	source, err := p.bundle.wordingsFor(p.overridePrefix)
	if err != nil || !source.has(p.overridePrefix+id) {
		return id
	}
	return p.overridePrefix + id
}

// Say returns m in the printer's language. A message with no wording shows its id
// and arguments, so that nothing in a journal is ever hidden.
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

	sentence, err := p.format(p.resolveID(m.ID), args)
	if err != nil {
		return m.ID + strings.Join(args, " ")
	}
	return sentence
}

func (p Printer) format(id string, args []string) (string, error) {
	source, err := p.bundle.wordingsFor(id)
	if err != nil {
		return "", err
	}
	return source.format(p.Lang, id, args)
}

// Explain returns the Cause of err, which must not be nil, in the printer's language.
func (p Printer) Explain(err error) string { return p.Say(Cause(err)) }
