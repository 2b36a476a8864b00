package text

import (
	"cmp"
	"strings"
)

// hepburnToKunrei respells a query in the Kunrei system, which romanise writes.
var hepburnToKunrei = strings.NewReplacer(
	"shi", "si", "chi", "ti", "tsu", "tu", "fu", "hu", "ji", "zi",
	"sh", "sy", "ch", "ty", "j", "zy", "-", "",
)

// syllables holds the Kunrei spelling of each full-size hiragana.
var syllables = func() map[rune]string {
	rows := map[string]string{
		"": "あいうえお", "k": "かきくけこ", "s": "さしすせそ", "t": "たちつてと", "n": "なにぬねの",
		"h": "はひふへほ", "m": "まみむめも", "r": "らりるれろ", "g": "がぎぐげご", "z": "ざじずぜぞ",
		"b": "ばびぶべぼ", "p": "ぱぴぷぺぽ",
	}
	table := map[rune]string{
		'だ': "da", 'ぢ': "zi", 'づ': "zu", 'で': "de", 'ど': "do",
		'や': "ya", 'ゆ': "yu", 'よ': "yo", 'わ': "wa", 'を': "wo", 'ん': "n", 'ゔ': "vu", 'ー': "",
	}
	for consonant, kana := range rows {
		for i, r := range []rune(kana) {
			table[r] = consonant + "aiueo"[i:i+1]
		}
	}
	return table
}()

// smallKana holds the sounds of the small kana, which replace the vowel before them.
var smallKana = map[rune]string{'ゃ': "ya", 'ゅ': "yu", 'ょ': "yo", 'ぁ': "a", 'ぃ': "i", 'ぅ': "u", 'ぇ': "e", 'ぉ': "o"}

// loanwordSounds holds the pairs in foreign names whose small kana adds a consonant too.
var loanwordSounds = map[[2]rune]string{
	{'し', 'ぇ'}: "ye", {'じ', 'ぇ'}: "ye", {'ち', 'ぇ'}: "ye", {'い', 'ぇ'}: "ye",
	{'う', 'ぃ'}: "wi", {'う', 'ぇ'}: "we", {'う', 'ぉ'}: "wo",
}

// romanise returns s with its hiragana spelled in Latin letters.
func romanise(s string) string {
	var out []rune
	var previous rune
	doubled := false // a small っ doubles the next consonant
	for _, r := range s {
		sound, isKana := syllables[r]
		switch {
		case r == 'っ':
			doubled = true
			continue
		case smallKana[r] != "" && syllables[previous] != "":
			out = out[:len(out)-1]
			sound = cmp.Or(loanwordSounds[[2]rune{previous, r}], smallKana[r])
			if previous == 'ふ' {
				out[len(out)-1] = 'f'
			}
		case !isKana:
			sound = string(r)
		case doubled && sound != "":
			sound = sound[:1] + sound
		}
		previous = r
		doubled = false
		out = append(out, []rune(sound)...)
	}
	return string(out)
}
