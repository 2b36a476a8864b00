package data

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"takuban/data/internal/exchange/ccfolia"
	"takuban/domain"
	"takuban/domain/text"
)

// largestImport is far above any character, in megabytes.
const largestImport = 16

// Imported is what a file held.
type Imported struct {
	Characters []domain.Draft
}

// Import reads a file that another tool wrote, telling its format and its
// encoding from its content.
func Import(r io.Reader) (Imported, error) {
	raw, err := io.ReadAll(io.LimitReader(r, largestImport<<20+1))
	if err != nil {
		return Imported{}, err
	}
	if len(raw) > largestImport<<20 {
		return Imported{}, text.Fail("import.too-large", largestImport)
	}
	decoded, err := encodingOf(raw).NewDecoder().Bytes(raw)
	if err != nil {
		return Imported{}, err
	}
	content := strings.Trim(string(decoded), "\ufeff\x00\x1a \t\r\n\u00a0\u3000")
	if content == "" {
		return Imported{}, text.Fail("import.empty")
	}
	drafts, err := ccfolia.Read(content)
	return Imported{Characters: drafts}, err
}

func encodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw):
		return encoding.Nop
	}
	return japanese.ShiftJIS
}
