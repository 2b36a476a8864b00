package hokanjo

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/domain"
	"takuban/domain/text"
)

var (
	nameLine = regexp.MustCompile(`(?m)^[\s\p{Zs}]*キャラクター名[\s\p{Zs}]*[:：]`)
	skill    = regexp.MustCompile(`《([^《》]*)》\s*(-?\d+)\s*%`)
	moneyRow = regexp.MustCompile(`^(所持金|預金・借金)\s*:?\s*(.*)$`)
	memoHead = regexp.MustCompile(`^メモ[:：]`)
)

var sections = []string{"■能力値■", "■技能■", "■戦闘■", "■所持品■", "■その他■", "■簡易用■"}

// IsText reports whether content is one of the site's text exports, of any game.
func IsText(content string) bool {
	return strings.Contains(content, "■能力値■") && nameLine.MatchString(strings.ReplaceAll(content, "\r", "\n"))
}

// ReadText reads a text export. The memo may hold an old palette, and the
// summary at the end gives caps for present values, so neither is read for numbers.
func ReadText(content string) (domain.Imported, error) {
	if !strings.Contains(content, "戦闘系技能") {
		return domain.Imported{}, text.Fail("import.other-game", format(), text.M("import.not-sixth"))
	}
	parts := map[string][]string{}
	section := ""
	for _, line := range field.Lines(content) {
		// A heading that comes again is part of the memo.
		if heading := text.Narrow(line); slices.Contains(sections, heading) && parts[heading] == nil {
			section = heading
			parts[heading] = []string{}
		} else {
			parts[section] = append(parts[section], line)
		}
	}
	d := domain.Draft{Game: game}
	var described []string
	for _, line := range parts[""] {
		described = append(described, field.Profile(&d, field.Pairs(line))...)
	}
	readNumbers(&d, parts["■能力値■"])
	for _, m := range skill.FindAllStringSubmatch(text.Narrow(strings.Join(parts["■技能■"], "\n")), -1) {
		if label := field.Line(m[1]); label != "" {
			d.Checks = append(d.Checks, domain.Labelled{Label: label, Value: m[2]})
		}
	}
	described = slices.Concat(
		described,
		readTable(&d, domain.WeaponGear, parts["■戦闘■"]),
		readTable(&d, domain.ItemGear, parts["■所持品■"]),
	)
	field.Note(&d, strings.Join(described, "\n"))
	field.Note(&d, memoHead.ReplaceAllString(field.Clean(strings.Join(parts["■その他■"], "\n")), ""))
	imported := field.One(format(), d)
	if parts["■戦闘■"] == nil {
		imported.Warnings = append(imported.Warnings, text.M("import.cut-short"))
	}
	return imported, nil
}

func readNumbers(d *domain.Draft, lines []string) {
	var labels []string
	for _, line := range lines {
		row := strings.Fields(text.Narrow(line))
		pairs := field.Pairs(line)
		switch {
		case len(pairs) == 1 && len(d.Pools) < len(numbered):
			d.Pools = append(d.Pools, field.Pool(text.Narrow(pairs[0].Label), pairs[0].Value))
		case len(row) > 1 && row[0] == "STR":
			labels = row
		case len(row) > 1 && row[0] == "=合計=" && len(row) == len(labels)+1:
			for i, label := range labels {
				if at := slices.IndexFunc(d.Pools, func(p domain.DraftPool) bool { return p.Label == label }); at >= 0 {
					d.Pools[at].Max = row[i+1]
				} else {
					field.Param(d, label, row[i+1])
				}
			}
		case len(row) > 1 && row[0] == "=合計=":
			d.Unread = append(d.Unread, line)
		}
	}
}

func readTable(d *domain.Draft, kind domain.GearKind, lines []string) (described []string) {
	var columns field.Columns
	for _, line := range lines {
		narrow := text.Narrow(line)
		money := moneyRow.FindStringSubmatch(narrow)
		switch {
		case money != nil:
			described = append(described, field.Profile(d, []domain.Labelled{{Label: money[1], Value: money[2]}})...)
		case strings.HasPrefix(narrow, "名称") && columns == nil:
			columns = field.Heading(line)
		case columns == nil:
			described = append(described, field.Profile(d, field.Pairs(line))...)
		case strings.HasPrefix(narrow, "=所持品合計="), strings.Trim(narrow, "/01 \t") == "":
		default:
			if cells := columns.Cells(line); cells != nil {
				d.Gear = append(d.Gear, field.Gear(kind, cells))
			} else {
				d.Unread = append(d.Unread, field.Line(line))
			}
		}
	}
	return described
}
