package text

import (
	"regexp"
	"strings"
)

// appendedReading is a reading in kana at the end of a name, which may have
// brackets of its own before it.
var appendedReading = regexp.MustCompile(`^(.+?) ?[(（]([\p{Hiragana}\p{Katakana}ーｰﾞﾟ・･=＝ ]*)[)）]$`)

// SplitReading parts "灰原 透 (はいばら とおる)" into the name and its reading.
func SplitReading(written string) (name, reading string) {
	name = strings.Join(strings.Fields(written), " ")
	if m := appendedReading.FindStringSubmatch(name); m != nil {
		return m[1], strings.TrimSpace(m[2])
	}
	return name, ""
}
