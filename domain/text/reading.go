package text

import (
	"regexp"
	"strings"
)

// appendedReading matches a name followed by its reading, in kana and in brackets.
// The name may have brackets of its own.
var appendedReading = regexp.MustCompile(`^(.+?) ?[(（]([\p{Hiragana}\p{Katakana}ーｰﾞﾟ・･=＝ ]*)[)）]$`)

// SplitReading splits "灰原 透 (はいばら とおる)" into the name and its reading. The
// reading is empty if there is none. Runs of spaces become one space.
func SplitReading(written string) (name, reading string) {
	name = strings.Join(strings.Fields(written), " ")
	match := appendedReading.FindStringSubmatch(name)
	if match == nil {
		return name, ""
	}
	return match[1], strings.TrimSpace(match[2])
}
