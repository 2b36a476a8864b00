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
	content, err := decode(raw)
	if err != nil {
		return Imported{}, err
	}
	// Characters are passed round in chat, as code blocks.
	const padding = "\ufeff\x00\x1a \t\r\n\u00a0\u3000`"
	body := strings.TrimLeft(content, padding)
	if strings.HasSuffix(content[:len(content)-len(body)], "```") {
		body = strings.TrimLeft(strings.TrimPrefix(body, "json"), padding)
	}
	if body == "" {
		return Imported{}, text.Fail("import.empty")
	}
	// Blank lines stay, so that an error's line number is the file's.
	blank := strings.Repeat("\n", strings.Count(content[:len(content)-len(body)], "\n"))
	drafts, err := ccfolia.Read(blank + strings.TrimRight(body, padding))
	return Imported{Characters: drafts}, err
}

// decode refuses bytes that fit no encoding, since a guess would garble names.
func decode(raw []byte) (string, error) {
	decoded, err := encodingOf(raw).NewDecoder().Bytes(raw)
	if before, _, garbled := bytes.Cut(decoded, []byte("\ufffd")); garbled && !utf8.Valid(raw) {
		return "", text.Fail("import.bad-encoding", bytes.Count(before, []byte("\n"))+1)
	}
	return string(decoded), err
}

func encodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw), bytes.HasPrefix(raw, []byte("\ufeff")):
		return unicode.UTF8
	}
	return japanese.ShiftJIS
}
