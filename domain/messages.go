package domain

import (
	"embed"
	"io/fs"
)

//go:embed locale
var locale embed.FS

// Messages returns the wordings of the messages that this package and those
// under it use, as a source for text.Load.
func Messages() fs.FS { return locale }
