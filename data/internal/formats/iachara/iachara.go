// Package iachara reads the text export of the character-sheet site いあきゃら.
package iachara

import (
	"cmp"
	"regexp"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

// Is reports whether content is the site's text, with or without its first line.
func Is(content string) bool {
	return strings.Contains(content, "【能力値】") &&
		(strings.Contains(content, "いあきゃらテキスト") || strings.Contains(content, "【技能値】"))
}

type reader struct {
	domain.Draft
	columns parse.Columns
	notes   strings.Builder
	sanity  string
}

// sections gives the function that reads each line under a heading. The site has
// renamed several headings.
var sections = map[string]func(*reader, string){
	"【基本情報】":          (*reader).profile,
	"【収入と財産】":         (*reader).profile,
	"【アイコン】":          func(*reader, string) {},
	"【能力値】":           (*reader).number,
	"【技能値】":           (*reader).skill,
	"【戦闘・武器・防具】":      (*reader).weapon,
	"【武器】":            (*reader).weapon,
	"【所持品】":           (*reader).item,
	"【冒険の装備とその他の所持品】": (*reader).item,
	"【装備と所持品】":        (*reader).item,
	"【新たに得た知識・経験】":    (*reader).note,
	"【バックストーリー】":      (*reader).note,
	memoHeading:       (*reader).note,
}

// memoHeading starts the last section, whose text may hold anything, headings too.
const memoHeading = "【メモ】"

var versionLine = regexp.MustCompile(`いあきゃらテキスト\s*(\d+)版`)

// Read reads one character.
func Read(content string) (domain.Imported, error) {
	r := &reader{Draft: domain.Draft{Game: "CoC"}}
	section := ""
	for _, line := range parse.Lines(content) {
		narrow := text.Narrow(line)
		switch {
		case sections[narrow] != nil && section != memoHeading:
			section = narrow
			r.columns = nil
		case section != "":
			sections[section](r, line)
		case versionLine.MatchString(narrow):
			r.Game += versionLine.FindStringSubmatch(narrow)[1]
		default:
			r.addUnread(line)
		}
	}
	r.Pools = append(r.Pools, domain.DraftPool{Label: "SAN", Current: r.sanity})
	r.Notes = parse.Clean(r.notes.String())
	return parse.OneCharacter(text.M("import.format-iachara"), r.Draft), nil
}

func (r *reader) addUnread(line string) {
	line = parse.OneLine(line)
	if line != "" {
		r.Unread = append(r.Unread, line)
	}
}

func (r *reader) note(line string) { r.notes.WriteString(line + "\n") }

func (r *reader) profile(line string) {
	pairs := parse.Pairs(line)
	if pairs == nil {
		r.addUnread(line)
		return
	}
	for _, noteLine := range parse.AddProfile(&r.Draft, pairs) {
		r.note(noteLine)
	}
}

var (
	sanityLine = regexp.MustCompile(`^(?:現在SAN値|正気度)\s*:?\s*(\d*)\s*/\s*(\d*)$`)
	numberRow  = regexp.MustCompile(`^([^\s:]+)\s*:?\s*([-+]?\d\S*)`)
	// A name may hold digits and spaces, so the six numbers are counted from the end.
	skillRow   = regexp.MustCompile(`^(.+?)\s+(-?\d+)(?:\s+-?\d+){5}$`)
	skillTitle = regexp.MustCompile(`^(?:『.*』$|技能名|職業ポイント|興味ポイント)`)
)

func (r *reader) number(line string) {
	narrow := text.Narrow(line)
	if m := sanityLine.FindStringSubmatch(narrow); m != nil {
		// The site writes 0 until a present value is entered.
		if strings.Trim(m[1], "0") != "" {
			r.sanity = m[1]
		}
		return
	}
	m := numberRow.FindStringSubmatch(narrow)
	if m == nil {
		isHeading := strings.Contains(narrow, "現在値")
		if !isHeading {
			r.addUnread(line)
		}
		return
	}
	switch {
	case parse.IsOneOf(m[1], "SAN", "正気度"):
		r.sanity = cmp.Or(r.sanity, m[2])
	case parse.IsOneOf(m[1], "HP", "MP"):
		r.Pools = append(r.Pools, parse.Pool(m[1], m[2]))
	default:
		parse.AddParam(&r.Draft, m[1], m[2])
	}
}

func (r *reader) skill(line string) {
	narrow := text.Narrow(line)
	if m := skillRow.FindStringSubmatch(narrow); m != nil {
		r.Checks = append(r.Checks, domain.Labelled{Label: m[1], Value: m[2]})
	} else if !skillTitle.MatchString(narrow) {
		r.addUnread(line)
	}
}

// heading returns the columns of a table as the site lays it out: 20 wide, then 14
// each.
func heading(name string, labels ...string) parse.Columns {
	line := name + strings.Repeat(" ", 20-2*len([]rune(name)))
	for _, label := range labels {
		line += label + strings.Repeat(" ", 14-2*len([]rune(label)))
	}
	return parse.Heading(line)
}

func (r *reader) weapon(line string) {
	r.gear(domain.WeaponGear, line, heading("名前", "成功率", "ダメージ", "射程", "攻撃回数", "装弾数", "耐久力", "故障", "備考"))
}

func (r *reader) item(line string) {
	if pairs := parse.Pairs(line); len(pairs) > 0 && parse.IsOneOf(pairs[0].Label, "現在の所持金", "所持金", "借金") {
		r.profile(line)
		return
	}
	r.gear(domain.ItemGear, line, heading("名称", "単価", "個数", "価格", "備考"))
}

// gear reads a line of a table, in the usual columns until it meets a heading.
func (r *reader) gear(kind domain.GearKind, line string, usual parse.Columns) {
	if r.columns == nil {
		r.columns = usual
	}
	words := strings.Fields(line)
	if len(words) > 2 && parse.IsOneOf(words[1], "成功率", "単価") {
		r.columns = parse.Heading(line)
		return
	}
	if cells := r.columns.Cells(line); cells != nil {
		r.Gear = append(r.Gear, parse.Gear(kind, cells))
		return
	}
	isUnusedRow := strings.Trim(text.Narrow(line), "01 ") == ""
	if !isUnusedRow {
		r.addUnread(line)
	}
}
