package data

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"takuban/domain/text"
)

// decode refuses bytes that fit no encoding, since a guess would garble names.
func decode(raw string) (string, error) {
	guess := encodingOf(raw)
	if guess == nil {
		return raw, nil
	}
	decoded, err := guess.NewDecoder().String(raw)
	if before, _, garbled := strings.Cut(decoded, "\ufffd"); garbled {
		return "", text.Fail("import.bad-encoding", strings.Count(before, "\n")+1)
	}
	return decoded, err
}

// encodingOf is nil for sound UTF-8.
func encodingOf(raw string) encoding.Encoding {
	// UTF-16 with no mark shows itself by the zero bytes of its ASCII and line ends.
	var zeros [2]int
	for i := range len(strings.TrimRight(raw[:min(len(raw), 4096)], "\x00")) {
		if raw[i] == 0 {
			zeros[i%2]++
		}
	}
	wide := zeros[0]+zeros[1] > min(len(raw), 4096)/32
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), wide && zeros[1] > zeros[0]:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(raw, "\xfe\xff"), wide:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.ValidString(raw):
		return nil
	case strings.HasPrefix(raw, "\ufeff"):
		return unicode.UTF8
	}
	return japanese.ShiftJIS
}

// unpad takes off what surrounds content, such as the fence of the code block
// that it was passed round in. Blank lines stay at its head, so that an error's
// line number is the file's, and so do tabs, which may be empty cells.
func unpad(content string) string {
	const padding = "\ufeff\x00\x1a \r\n\u00a0\u3000`"
	body := strings.TrimLeft(content, padding)
	if strings.HasSuffix(content[:len(content)-len(body)], "```") {
		body = strings.TrimLeft(strings.TrimLeft(body, "abcdefghijklmnopqrstuvwxyz"), padding)
	}
	if strings.Trim(body, padding+"\t") == "" {
		return ""
	}
	return strings.Repeat(
		"\n",
		strings.Count(content[:len(content)-len(body)], "\n"),
	) + strings.TrimRight(
		body,
		padding,
	)
}
