package linebreak

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

// characters measures text as if every character were one unit wide.
func characters(s string) float64 { return float64(utf8.RuneCountInString(s)) }

func allLines(text string, width float64) []string {
	var lines []string
	for text != "" {
		var line string
		line, text = FirstLine(text, width, characters)
		lines = append(lines, line)
	}
	return lines
}

func TestLinesBreakWhereAReaderExpects(t *testing.T) {
	cases := []struct {
		name  string
		text  string
		width float64
		want  []string
	}{
		{"between words", "the troll swings again", 10, []string{"the troll", "swings", "again"}},
		{"a space hangs past the end", "troll swings", 5, []string{"troll", "swing", "s"}},
		{"an exact fit", "a troll", 7, []string{"a troll"}},
		{"at newlines, with blank lines kept", "one\n\ntwo\n", 10, []string{"one", "", "two"}},
		{"a newline after a full line", "one two \nsix", 7, []string{"one two", "six"}},
		{"not before a full stop", "扉が開く。中は暗い", 4, []string{"扉が開", "く。中は", "暗い"}},
		{"a long word starts its own line", "a Nyarlathotep is", 5, []string{"a", "Nyarl", "athot", "ep is"}},
		{"one character where none fits", "ab", 0, []string{"a", "b"}},
		{"invalid bytes are kept", "a\xff b\xff", 2, []string{"a\xff", "b\xff"}},
	}
	for _, c := range cases {
		if got := allLines(c.text, c.width); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAVeryLongParagraphLosesNothing(t *testing.T) {
	paragraph := strings.Repeat("あい。", 2*maxLineRunes)
	for _, width := range []float64{40, 10 * maxLineRunes} {
		if strings.Join(allLines(paragraph, width), "") != paragraph {
			t.Errorf("at a width of %v, the lines do not add up to the paragraph", width)
		}
	}
}

func TestPrefixIsTheLongestStartThatFits(t *testing.T) {
	for width, want := range map[float64]string{0: "目", 2: "目星", 3: "目星 ", 99: "目星 67"} {
		if got := Prefix("目星 67", width, characters); got != want {
			t.Errorf("at a width of %v: got %q, want %q", width, got, want)
		}
	}
}
