// Package iachara reads the text export of the character-sheet site いあきゃら.
package iachara

import (
	"cmp"
	"regexp"
	"strings"

	"takuban/data/internal/exchange/field"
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
	columns field.Columns
	notes   strings.Builder
	sanity  string
}

// sections are read a line at a time. The site has renamed several of them.
var sections = map[string]func(*reader, string){
	"【基本情報】": (*reader).profile, "【収入と財産】": (*reader).profile,
	"【アイコン】": func(*reader, string) {},
	"【能力値】":  (*reader).number, "【技能値】": (*reader).skill,
	"【戦闘・武器・防具】": (*reader).weapon, "【武器】": (*reader).weapon,
	"【所持品】": (*reader).item, "【冒険の装備とその他の所持品】": (*reader).item, "【装備と所持品】": (*reader).item,
	"【新たに得た知識・経験】": (*reader).note, "【バックストーリー】": (*reader).note, memo: (*reader).note,
}

// memo is the last section. Its text may hold anything, headings too.
const memo = "【メモ】"

var firstLine = regexp.MustCompile(`いあきゃらテキスト\s*(\d+)版`)

// Read reads one character.
func Read(content string) (domain.Imported, error) {
	r := &reader{Draft: domain.Draft{Game: "CoC"}}
	section := ""
	for _, line := range field.Lines(content) {
		narrow := text.Narrow(line)
		switch {
		case sections[narrow] != nil && section != memo:
			section = narrow
			r.columns = nil
		case section != "":
			sections[section](r, line)
		case firstLine.MatchString(narrow):
			r.Game += firstLine.FindStringSubmatch(narrow)[1]
		default:
			r.unread(line)
		}
	}
	r.Pools = append(r.Pools, domain.DraftPool{Label: "SAN", Current: r.sanity})
	r.Notes = field.Clean(r.notes.String())
	return field.One(text.M("import.format-iachara"), r.Draft), nil
}

func (r *reader) unread(line string) {
	line = field.Line(line)
	if line != "" {
		r.Unread = append(r.Unread, line)
	}
}

func (r *reader) note(line string) { r.notes.WriteString(line + "\n") }

func (r *reader) profile(line string) {
	if pairs := field.Pairs(line); pairs != nil {
		for _, described := range field.Profile(&r.Draft, pairs) {
			r.note(described)
		}
	} else {
		r.unread(line)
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
	switch m := numberRow.FindStringSubmatch(narrow); {
	case m == nil && !strings.Contains(narrow, "現在値"):
		r.unread(line)
	case m == nil:
	case field.Is(m[1], "SAN", "正気度"):
		r.sanity = cmp.Or(r.sanity, m[2])
	case field.Is(m[1], "HP", "MP"):
		r.Pools = append(r.Pools, field.Pool(m[1], m[2]))
	default:
		field.Param(&r.Draft, m[1], m[2])
	}
}

func (r *reader) skill(line string) {
	narrow := text.Narrow(line)
	if m := skillRow.FindStringSubmatch(narrow); m != nil {
		r.Checks = append(r.Checks, domain.Labelled{Label: m[1], Value: m[2]})
	} else if !skillTitle.MatchString(narrow) {
		r.unread(line)
	}
}

// heading lays labels out as the site does: 20 columns wide, then 14 each.
func heading(name string, labels ...string) field.Columns {
	line := name + strings.Repeat(" ", 20-2*len([]rune(name)))
	for _, label := range labels {
		line += label + strings.Repeat(" ", 14-2*len([]rune(label)))
	}
	return field.Heading(line)
}

func (r *reader) weapon(line string) {
	r.gear(domain.WeaponGear, line, heading("名前", "成功率", "ダメージ", "射程", "攻撃回数", "装弾数", "耐久力", "故障", "備考"))
}

func (r *reader) item(line string) {
	if pairs := field.Pairs(line); len(pairs) > 0 && field.Is(pairs[0].Label, "現在の所持金", "所持金", "借金") {
		r.profile(line)
		return
	}
	r.gear(domain.ItemGear, line, heading("名称", "単価", "個数", "価格", "備考"))
}

func (r *reader) gear(kind domain.GearKind, line string, usual field.Columns) {
	if r.columns == nil {
		r.columns = usual
	}
	if words := strings.Fields(line); len(words) > 2 && field.Is(words[1], "成功率", "単価") {
		r.columns = field.Heading(line)
	} else if cells := r.columns.Cells(line); cells != nil {
		r.Gear = append(r.Gear, field.Gear(kind, cells))
	} else if strings.Trim(text.Narrow(line), "01 ") != "" {
		r.unread(line)
	}
}
