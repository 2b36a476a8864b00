package chatlog

import (
	"regexp"
	"strings"

	"takuban/domain"
)

var (
	anyResult = regexp.MustCompile(`\(1[Dd]100<=-?\d+(?:,\d+)?\)[^\n]{0,40}[＞→>]`)
	// A line may open with its tab and its time, in either order.
	lineHead = regexp.MustCompile(
		`^(?:\d{1,2}:\d\d(?::\d\d)?[： ])?(?:\[([^\]]*)\]` + gap + `)?(?:\d{1,2}:\d\d(?::\d\d)?[： ])?`,
	)
	// A result stands on the lines after its command.
	resultLine = regexp.MustCompile(`^(?:\w+` + gap + `:` + gap + `)?(?:\(\d|#\d)`)
)

// IsText reports whether content holds a dice bot's result.
func IsText(content string) bool { return anyResult.MatchString(content) }

// ReadText reads a log of "name：text" lines, as どどんとふ saves it.
func ReadText(content string) (domain.Imported, error) {
	var l Log
	l.addLines(content)
	return l.Imported()
}

func (l *Log) addLines(content string) {
	var open *Message
	var body strings.Builder
	end := func() {
		if open != nil {
			open.Text = body.String()
			l.Add(*open)
		}
		body.Reset()
	}
	for line := range strings.FieldsFuncSeq(content, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		head := lineHead.FindStringSubmatch(line)
		speaker, said, spoken := cutSpeaker(line[len(head[0]):])
		if spoken && !resultLine.MatchString(line) {
			end()
			open, line = &Message{Tab: head[1], Speaker: speaker}, said
		}
		body.WriteString(line + "\n")
	}
	end()
}

// cutSpeaker parts a line at its first colon that is not a dice bot's.
func cutSpeaker(line string) (speaker, said string, ok bool) {
	speaker, said, ok = strings.Cut(line, ">：")
	if ok && strings.HasPrefix(speaker, "<") {
		return speaker + ">", said, true
	}
	speaker, said, ok = strings.Cut(line, "：")
	if before, after, spaced := strings.Cut(
		line,
		":",
	); spaced &&
		(!ok || len(before) < len(speaker) && !resultLine.MatchString(said)) {
		return before, after, true
	}
	return speaker, said, ok
}
