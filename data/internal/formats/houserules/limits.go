package houserules

import (
	"regexp"
	"strings"

	"takuban/domain/text"
)

// The parser keeps every key's whole path, so its work grows with the square of the
// depth, and with a key's length times the keys under it. Finding a key's line reads
// the whole file. No house rule needs more than three levels.
const (
	maxFileKB   = 512
	maxKeys     = 10_000
	maxKeyBytes = 500
	// maxDepth limits both the brackets that are open at once and the dots in a key.
	maxDepth = 5
)

// token matches the next piece of TOML. A string may lack its end, which is for the
// parser to report.
var token = regexp.MustCompile(strings.Join([]string{
	`(?s:"""(?:\\.|[^\\])*?(?:"{3,}|\\?\z))`, // a string of several lines
	`(?s:'''.*?(?:'{3,}|\z))`,                // the same without escapes
	`"(?:\\.|[^"\\\n])*"?`,                   // a string
	`'[^'\n]*'?`,                             // the same without escapes
	`#[^\n]*`,                                // a comment
	`[][{}=,.\n]`,                            // punctuation
	`[^][{}=,.\n"'# \t]+`,                    // a bare key or value
}, "|"))

// checkLimits refuses a file that would cost the parser too much, without parsing it.
func checkLimits(content string) error {
	if len(content) > maxFileKB<<10 {
		return text.Fail("house-file.too-large", maxFileKB, maxKeys)
	}
	s := scanner{inKey: true}
	for _, at := range token.FindAllStringIndex(content, -1) {
		s.take(content[at[0]:at[1]])

		var problem text.Msg
		switch {
		case s.keys > maxKeys:
			return text.Fail("house-file.too-large", maxFileKB, maxKeys)
		case len(s.open) > maxDepth || s.keyDots >= maxDepth:
			problem = text.M("house-file.too-deep", maxDepth)
		case s.keyBytes > maxKeyBytes:
			problem = text.M("house-file.long-key", maxKeyBytes)
		default:
			continue
		}
		return lineError(strings.Count(content[:at[0]], "\n")+1, problem)
	}
	return nil
}

// scanner follows just enough of TOML's syntax to measure keys and nesting.
type scanner struct {
	// open holds the brackets that have not been closed.
	open []string
	// inKey is set in a key or a table's heading, which keyBytes and keyDots measure.
	inKey             bool
	keyBytes, keyDots int
	// keys counts the keys and headings so far.
	keys int
}

func (s *scanner) take(token string) {
	switch token {
	case "[":
		s.open = append(s.open, token)
	case "{":
		s.open = append(s.open, token)
		s.startKey()
	case "]", "}":
		s.open = s.open[:max(len(s.open)-1, 0)]
		s.endKey()
	case "=":
		s.endKey()
	case ",":
		if len(s.open) > 0 && s.open[len(s.open)-1] == "{" {
			s.startKey()
		}
	case "\n":
		if len(s.open) == 0 {
			s.startKey()
		}
	case ".":
		if s.inKey {
			s.keyDots++
		}
	default:
		if s.inKey && token[0] != '#' {
			s.keyBytes += len(token)
		}
	}
}

func (s *scanner) startKey() {
	s.inKey = true
	s.keyBytes = 0
	s.keyDots = 0
}

func (s *scanner) endKey() {
	if s.inKey {
		s.keys++
	}
	s.inKey = false
}
