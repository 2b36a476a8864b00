package hokanjo

import (
	"regexp"
	"slices"
	"strings"

	"takuban/data/internal/formats/parse"
	"takuban/domain"
	"takuban/domain/text"
)

var (
	nameLine   = regexp.MustCompile(`(?m)^[\s\p{Zs}]*キャラクター名[\s\p{Zs}]*[:：]`)
	skillEntry = regexp.MustCompile(`《([^《》]*)》\s*(-?\d+)\s*%`)
	moneyRow   = regexp.MustCompile(`^(所持金|預金・借金)\s*:?\s*(.*)$`)
	memoHead   = regexp.MustCompile(`^メモ[:：]`)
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
	parts := splitSections(content)

	d := domain.Draft{Game: game}
	var noteLines []string
	for _, line := range parts[""] {
		noteLines = append(noteLines, parse.AddProfile(&d, parse.Pairs(line))...)
	}
	readNumbers(&d, parts["■能力値■"])
	readSkills(&d, parts["■技能■"])
	noteLines = append(noteLines, readTable(&d, domain.WeaponGear, parts["■戦闘■"])...)
	noteLines = append(noteLines, readTable(&d, domain.ItemGear, parts["■所持品■"])...)
	parse.AddNote(&d, strings.Join(noteLines, "\n"))
	memo := parse.Clean(strings.Join(parts["■その他■"], "\n"))
	parse.AddNote(&d, memoHead.ReplaceAllString(memo, ""))

	imported := parse.OneCharacter(format(), d)
	if parts["■戦闘■"] == nil {
		imported.Warnings = append(imported.Warnings, text.M("import.cut-short"))
	}
	return imported, nil
}

// splitSections returns the lines under each heading. Those above the first are under "".
func splitSections(content string) map[string][]string {
	parts := map[string][]string{}
	section := ""
	for _, line := range parse.Lines(content) {
		heading := text.Narrow(line)
		// A heading that comes again is part of the memo.
		if slices.Contains(sections, heading) && parts[heading] == nil {
			section = heading
			parts[heading] = []string{}
		} else {
			parts[section] = append(parts[section], line)
		}
	}
	return parts
}

func readSkills(d *domain.Draft, lines []string) {
	section := text.Narrow(strings.Join(lines, "\n"))
	for _, m := range skillEntry.FindAllStringSubmatch(section, -1) {
		if label := parse.OneLine(m[1]); label != "" {
			d.Checks = append(d.Checks, domain.Labelled{Label: label, Value: m[2]})
		}
	}
}

func readNumbers(d *domain.Draft, lines []string) {
	var labels []string
	for _, line := range lines {
		row := strings.Fields(text.Narrow(line))
		pairs := parse.Pairs(line)
		switch {
		case len(pairs) == 1 && len(d.Pools) < len(numberedValues):
			d.Pools = append(d.Pools, parse.Pool(text.Narrow(pairs[0].Label), pairs[0].Value))
		case len(row) > 1 && row[0] == "STR":
			labels = row
		case len(row) > 1 && row[0] == "=合計=" && len(row) == len(labels)+1:
			for i, label := range labels {
				addTotal(d, label, row[i+1])
			}
		case len(row) > 1 && row[0] == "=合計=":
			d.Unread = append(d.Unread, line)
		}
	}
}

// addTotal sets the maximum of the pool with that label, or else adds a value.
func addTotal(d *domain.Draft, label, total string) {
	for i, pool := range d.Pools {
		if pool.Label == label {
			d.Pools[i].Max = total
			return
		}
	}
	parse.AddParam(d, label, total)
}

// readTable reads a section with a table of gear, and returns its lines for the notes.
func readTable(d *domain.Draft, kind domain.GearKind, lines []string) (noteLines []string) {
	var columns parse.Columns
	for _, line := range lines {
		narrow := text.Narrow(line)
		money := moneyRow.FindStringSubmatch(narrow)
		switch {
		case money != nil:
			noteLines = append(noteLines, parse.AddProfile(d, []domain.Labelled{{Label: money[1], Value: money[2]}})...)
		case strings.HasPrefix(narrow, "名称") && columns == nil:
			columns = parse.Heading(line)
		case columns == nil:
			noteLines = append(noteLines, parse.AddProfile(d, parse.Pairs(line))...)
		case strings.HasPrefix(narrow, "=所持品合計="), strings.Trim(narrow, "/01 \t") == "":
			continue // It is the total, or an unused row.
		default:
			if cells := columns.Cells(line); cells != nil {
				d.Gear = append(d.Gear, parse.Gear(kind, cells))
			} else {
				d.Unread = append(d.Unread, parse.OneLine(line))
			}
		}
	}
	return noteLines
}
