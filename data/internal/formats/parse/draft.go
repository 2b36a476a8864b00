package parse

import (
	"strings"

	"takuban/domain"
	"takuban/domain/text"
)

// SetName sets a draft's name, and its reading if one follows in brackets.
func SetName(d *domain.Draft, written string) { d.Name, d.Reading = text.SplitReading(Clean(written)) }

// AddParam adds a value to a draft, unless it is blank.
func AddParam(d *domain.Draft, label, value string) {
	value = Clean(value)
	if value != "" {
		d.Params = append(d.Params, domain.Labelled{Label: label, Value: value})
	}
}

// AddNote adds a paragraph to a draft's notes.
func AddNote(d *domain.Draft, paragraph string) {
	paragraph = Clean(paragraph)
	if paragraph != "" && d.Notes != "" {
		paragraph = "\n\n" + paragraph
	}
	d.Notes += paragraph
}

// Pool reads "24/78", or one number for both.
func Pool(label, written string) domain.DraftPool {
	current, maximum, hasMaximum := strings.Cut(text.Narrow(written), "/")
	if !hasMaximum {
		maximum = current
	}
	return domain.DraftPool{Label: label, Current: strings.TrimSpace(current), Max: strings.TrimSpace(maximum)}
}

var tagSeparators = strings.NewReplacer(",", " ", "、", " ")

// AddProfile adds the pairs at the top of a sheet to a draft. Those that only
// describe the character are returned instead, as lines for the notes.
func AddProfile(d *domain.Draft, pairs []domain.Labelled) (noteLines []string) {
	for _, pair := range pairs {
		switch {
		case pair.Value == "":
			continue
		case IsOneOf(pair.Label, "名前", "キャラクター名"):
			SetName(d, pair.Value)
		case IsOneOf(pair.Label, "タグ"):
			d.Tags = append(d.Tags, strings.Fields(tagSeparators.Replace(pair.Value))...)
		case IsOneOf(pair.Label, "プレイヤー", "プレイヤー名", "PL", "PL名", "Player"):
			d.Player = pair.Value
		case IsOneOf(pair.Label, "職業", "年齢", "性別", "出身", "母国語", "所持金", "現在の所持金", "収入", "ダメージボーナス", "DB"):
			AddParam(d, pair.Label, pair.Value)
		default:
			noteLines = append(noteLines, pair.Label+": "+pair.Value)
		}
	}
	return noteLines
}

// OneCharacter returns the result of importing a file with a single character.
func OneCharacter(format text.Msg, d domain.Draft) domain.Imported {
	return domain.Imported{Format: format, Characters: []domain.Draft{d}}
}

// UnknownFormat returns the error for content that is in none of the formats.
func UnknownFormat() error { return text.Fail("import.unknown-format") }
