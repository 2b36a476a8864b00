package data

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"takuban/domain/text"
)

// decode returns raw as UTF-8. It refuses bytes that fit no encoding, since a guess
// would garble names.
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

// encodingOf guesses the encoding of raw. It returns nil for valid UTF-8.
func encodingOf(raw string) encoding.Encoding {
	// UTF-16 with no byte-order mark is known by the zero bytes of its ASCII and line ends.
	start := raw[:min(len(raw), 4096)]
	evenZeros, oddZeros := countZeroBytes(strings.TrimRight(start, "\x00"))
	isUTF16 := evenZeros+oddZeros > len(start)/32
	switch {
	case strings.HasPrefix(raw, "\xff\xfe"), isUTF16 && oddZeros > evenZeros:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case strings.HasPrefix(raw, "\xfe\xff"), isUTF16:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.ValidString(raw):
		return nil
	case strings.HasPrefix(raw, "\ufeff"):
		return unicode.UTF8
	}
	return japanese.ShiftJIS
}

// countZeroBytes counts the zero bytes at even and at odd offsets.
func countZeroBytes(s string) (even, odd int) {
	for i := range len(s) {
		if s[i] != 0 {
			continue
		}
		if i%2 == 0 {
			even++
		} else {
			odd++
		}
	}
	return even, odd
}

// trimPadding removes what surrounds content, such as the fence of a Markdown code
// block. Blank lines stay at its start, so that an error's line number is the
// file's, and so do tabs, which may be empty cells.
func trimPadding(content string) string {
	const padding = "\ufeff\x00\x1a \r\n\u00a0\u3000`"
	body := strings.TrimLeft(content, padding)
	if strings.HasSuffix(strings.TrimSuffix(content, body), "```") {
		// The fence may name a language.
		body = strings.TrimLeft(body, "abcdefghijklmnopqrstuvwxyz")
		body = strings.TrimLeft(body, padding)
	}
	if strings.Trim(body, padding+"\t") == "" {
		return ""
	}
	linesRemoved := strings.Count(strings.TrimSuffix(content, body), "\n")
	return strings.Repeat("\n", linesRemoved) + strings.TrimRight(body, padding)
}
