package text

import (
	"regexp"
	"strings"
)

var (
	// mixedWord matches a word with a Latin letter or a digit, and nothing besides but
	// hiragana and signs.
	mixedWord = regexp.MustCompile(`^[!-~ぁ-ん・ー、。「」]*[0-9A-Za-z][!-~ぁ-ん・ー、。「」]*$`)
	// mangledSigns are what an input method makes of the keys for ASCII signs.
	mangledSigns = strings.NewReplacer("・", "/", "ー", "-", "、", ",", "。", ".", "「", "[", "」", "]")
	// mangledSAN matches "san" with its usual conversions, before the first number.
	mangledSAN = regexp.MustCompile(`(^|\s)(?:さん|サン|三|産|酸|参)(c?)\s*(\d)`)
	// minusAfterKanji matches the long vowel mark of 目星ー20.
	minusAfterKanji = regexp.MustCompile(`(\p{Han})ー(\d)`)
	// doubledLetter matches the small っ that stands for the first of two consonants.
	doubledLetter = regexp.MustCompile(`っ([a-z])`)
)

// Unmangle returns the keys that were typed for notation which a Japanese input
// method has turned into kana: さん１・１ｄ６ was "san 1/1d6". It leaves alone any word
// that has kanji or katakana, or that has neither a Latin letter nor a digit.
func Unmangle(line string) string {
	line = mangledSAN.ReplaceAllString(Narrow(line), "${1}san$2 $3")
	line = minusAfterKanji.ReplaceAllString(line, "$1-$2")
	words := strings.Fields(line)
	for i, word := range words {
		if mixedWord.MatchString(word) {
			word = doubledLetter.ReplaceAllString(word, "$1$1")
			words[i] = romanise(mangledSigns.Replace(word))
		}
	}
	return strings.Join(words, " ")
}
