// Package field reads the small things that many formats share: names, labels,
// loosely typed JSON and rows of padded columns.
package field

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"takuban/domain"
	"takuban/domain/text"
)

// unprintable is a terminal's colour code, a byte-order mark, a zero-width space,
// or a control other than a tab or a line break.
var unprintable = regexp.MustCompile(`\x1b\[[\d;]*m|[^\P{Cc}\t\r\n]|[\x{feff}\x{200b}]`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Clean is s composed and trimmed, with plain line ends and nothing unprintable.
func Clean(s string) string {
	return strings.TrimSpace(norm.NFC.String(lineEnds.Replace(unprintable.ReplaceAllString(s, ""))))
}

// Line is s on one line, with single spaces.
func Line(s string) string { return strings.Join(strings.Fields(Clean(s)), " ") }

// Lines splits cleaned text.
func Lines(s string) []string { return strings.Split(Clean(s), "\n") }

// Is reports whether a label is one of the names, however it is spaced or cased.
func Is(label string, names ...string) bool {
	label = text.Fold(label)
	for _, name := range names {
		if text.Fold(name) == label {
			return true
		}
	}
	return false
}

// Name gives a draft its name and any reading that follows it.
func Name(d *domain.Draft, written string) { d.Name, d.Reading = text.SplitReading(Clean(written)) }

// Param adds a value to a draft, unless it is blank.
func Param(d *domain.Draft, label, value string) {
	value = Clean(value)
	if value != "" {
		d.Params = append(d.Params, domain.Labelled{Label: label, Value: value})
	}
}

// Note adds a paragraph to a draft's notes.
func Note(d *domain.Draft, paragraph string) {
	paragraph = Clean(paragraph)
	if paragraph != "" && d.Notes != "" {
		paragraph = "\n\n" + paragraph
	}
	d.Notes += paragraph
}

// Pool reads "24/78", or one number for both.
func Pool(label, written string) domain.DraftPool {
	current, most, both := strings.Cut(text.Narrow(written), "/")
	if !both {
		most = current
	}
	return domain.DraftPool{Label: label, Current: strings.TrimSpace(current), Max: strings.TrimSpace(most)}
}

var brackets = [][2]string{{"【", "】"}, {"〈", "〉"}, {"《", "》"}, {"[", "]"}, {"<", ">"}, {"「", "」"}, {"『", "』"}}

// Unwrap takes a label out of the brackets that its exporter likes.
func Unwrap(label string) string {
	label = strings.TrimSpace(strings.TrimPrefix(label, ":"))
	for _, pair := range brackets {
		if inside, ok := strings.CutPrefix(label, pair[0]); ok {
			label, _, _ = strings.Cut(inside, pair[1])
			break
		}
	}
	return strings.TrimSpace(label)
}

var (
	pairBreak = regexp.MustCompile(`[\s\p{Zs}]+[/／](?:[\s\p{Zs}]+|$)`)
	colon     = regexp.MustCompile(`[:：]`)
)

// Pairs reads "年齢：26 / 性別：男". It gives nothing for a line with no label.
func Pairs(line string) []domain.Labelled {
	var pairs []domain.Labelled
	for _, part := range pairBreak.Split(line, mostCells) {
		if sides := colon.Split(part, 2); len(sides) == 2 {
			pairs = append(pairs, domain.Labelled{Label: Line(sides[0]), Value: Line(sides[1])})
		} else if len(pairs) > 0 && part != "" {
			pairs[len(pairs)-1].Value += " / " + Line(part)
		}
	}
	return pairs
}

// Profile puts the pairs of a sheet's head into a draft. It gives back, as lines
// for the notes, those that only describe the character.
func Profile(d *domain.Draft, pairs []domain.Labelled) (described []string) {
	for _, pair := range pairs {
		switch {
		case pair.Value == "":
		case Is(pair.Label, "名前", "キャラクター名"):
			Name(d, pair.Value)
		case Is(pair.Label, "タグ"):
			d.Tags = append(d.Tags, strings.Fields(strings.NewReplacer(",", " ", "、", " ").Replace(pair.Value))...)
		case Is(pair.Label, "プレイヤー", "プレイヤー名", "PL", "PL名", "Player"):
			d.Player = pair.Value
		case Is(pair.Label, "職業", "年齢", "性別", "出身", "母国語", "所持金", "現在の所持金", "収入", "ダメージボーナス", "DB"):
			Param(d, pair.Label, pair.Value)
		default:
			described = append(described, pair.Label+": "+pair.Value)
		}
	}
	return described
}

// One is what a file with a single character held.
func One(format text.Msg, d domain.Draft) domain.Imported {
	return domain.Imported{Format: format, Characters: []domain.Draft{d}}
}

// Unknown is the error for content that is in none of the formats.
func Unknown() error { return text.Fail("import.unknown-format") }
