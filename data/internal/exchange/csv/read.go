package csv

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"takuban/data/internal/exchange/field"
	"takuban/data/internal/exchange/statblock"
	"takuban/domain"
	"takuban/domain/text"
)

// linesAbove is how many lines of title may stand over the headings.
const linesAbove = 20

// commonKey is the key of the common column that a heading names, or "".
func commonKey(heading string) string {
	for _, each := range common {
		if field.Is(heading, each.names...) {
			return each.key
		}
	}
	return ""
}

func newReader(content string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(content))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = separator != '\t'
	return r
}

// widest is more columns than any table of characters has.
const widest = 4000

// findHeadings gives the first row that has a column of names, and its line's
// index. They are nil if there is none.
func findHeadings(content string) (headings []string, line int, separator rune) {
	lines := strings.SplitN(content, "\n", linesAbove+1)
	for i, line := range lines[:min(len(lines), linesAbove)] {
		for _, separator := range "\t,;|" {
			cells, err := newReader(line, separator).Read()
			if err == nil && len(cells) > 2 && len(cells) <= widest &&
				slices.ContainsFunc(cells, func(cell string) bool {
					return commonKey(field.Line(cell)) == domain.CharacterName
				}) {
				return cells, i, separator
			}
		}
	}
	return nil, 0, 0
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Is reports whether content is a table with a column of names.
func Is(content string) bool {
	headings, _, _ := findHeadings(lineEnds.Replace(content))
	return headings != nil
}

// heading is what a column holds.
type heading struct {
	key, label           string
	skill, pool, maximum bool
}

var maxHeading = regexp.MustCompile(
	`(?i)^(?:(?:max(?:imum)?[ _.]+|最大)(.+)|(.+?)(?:[ _]+max(?:imum)?| ?\((?:max|最大)\)| ?最大値?))$`,
)

func readHeadings(cells []string) []heading {
	headings := make([]heading, len(cells))
	pools := map[string]bool{}
	for i, cell := range cells {
		h := heading{label: unguard(field.Line(cell))}
		h.key = commonKey(h.label)
		for _, sign := range []string{"%", "％", "(%)", "（％）"} {
			if label, ok := strings.CutSuffix(h.label, sign); ok {
				h.label = strings.TrimSpace(label)
				h.skill = true
			}
		}
		if m := maxHeading.FindStringSubmatch(h.label); m != nil && !h.skill {
			h.label = m[1] + m[2]
			h.maximum = true
			pools[text.Fold(h.label)] = true
		}
		headings[i] = h
	}
	for i, h := range headings {
		headings[i].pool = !h.skill && (pools[text.Fold(h.label)] || statblock.IsPool(h.label))
	}
	return headings
}

// Read reads a table. Most is how many characters it may hold.
func Read(content string, most int) (domain.Imported, error) {
	content = lineEnds.Replace(content)
	titles, above, separator := findHeadings(content)
	if titles == nil {
		return domain.Imported{}, field.Unknown()
	}
	found := domain.Imported{Format: text.M("import.format-table")}
	headings := readHeadings(titles)
	// Blank lines take the place of those above, so that line numbers are the file's.
	below := strings.SplitN(content+"\n", "\n", above+2)[above+1]
	r := newReader(strings.Repeat("\n", above+1)+below, separator)
	// Cells copied out of a spreadsheet are not quoted for a quotation mark.
	r.LazyQuotes = separator == '\t'
	for len(found.Characters)+len(found.Warnings) <= 2*most {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return domain.Imported{}, text.Fail("import.broken-csv", broken.StartLine)
		}
		line, _ := r.FieldPos(0)
		if len(cells) > len(headings) && field.Clean(strings.Join(cells[len(headings):], "")) != "" {
			return domain.Imported{}, text.Fail("import.long-row", line)
		}
		if !slices.Equal(cells, titles) {
			readRow(&found, headings, cells[:min(len(cells), len(headings))], line)
		}
	}
	switch {
	case len(found.Characters)+len(found.Warnings) > 2*most:
		return domain.Imported{}, text.Fail("import.too-many", most)
	case found.Characters == nil:
		return domain.Imported{}, text.Fail("import.no-rows")
	}
	return found, nil
}

var (
	// A spreadsheet may have formatted a whole number with decimals or an exponent.
	formatted = regexp.MustCompile(`^-?\d+(?:[.,]00?|(?:\.\d+)?[Ee]\+?0?\d)$`)
	blankCell = regexp.MustCompile(`(?i)^(?:[-—–ー―:]*|#?n/?a|null)$`)
)

func plainNumber(cell string) string {
	if n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && formatted.MatchString(cell) {
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return cell
}

func readRow(found *domain.Imported, headings []heading, cells []string, line int) {
	var d domain.Draft
	damaged := false
	for i, cell := range cells {
		h := headings[i]
		cell := unguard(field.Clean(cell))
		if h.key != "" {
			damaged = !readCommon(&d, h.key, cell) || damaged
		} else if !blankCell.MatchString(cell) {
			readValue(&d, h, plainNumber(cell))
		}
	}
	empty := d.Labels() == nil && d.Gear == nil
	switch {
	case d.Sheet == nil && (empty || d.Name == "" || field.Is(d.Name, "Total", "Totals", "Sum", "Average", "合計", "平均", "計")):
		if said := field.Line(strings.Join(cells, " ")); strings.Trim(said, "-: ") != "" {
			found.Warnings = append(
				found.Warnings,
				text.M("import.skipped-line", line, string([]rune(said)[:min(len([]rune(said)), 40)])),
			)
		}
		return
	case damaged:
		found.Warnings = append(found.Warnings, text.M("import.bad-sheet", line))
	case len(cells) < len(headings) && headings[len(headings)-1].key == sheetColumn:
		found.Warnings = append(found.Warnings, text.M("import.cut-short"))
	}
	found.Characters = append(found.Characters, d)
}

// readCommon reports false for a sheet that cannot be unpacked.
func readCommon(d *domain.Draft, key, cell string) bool {
	switch key {
	case domain.CharacterName:
		d.Name = field.Line(cell)
	case domain.CharacterReading:
		d.Reading = field.Line(cell)
	case domain.CharacterPlayer:
		d.Player = field.Line(cell)
	case domain.CharacterNotes:
		field.Note(d, cell)
	case domain.CharacterTags:
		d.Tags = statblock.Split(cell)
	case systemColumn:
		d.Game = cell
	case domain.CharacterRole:
		switch {
		case field.Is(cell, string(domain.NonPlayer)):
			d.Role = domain.NonPlayer
		case field.Is(cell, string(domain.Template), "テンプレート"):
			d.Role = domain.Template
		case !field.Is(cell, string(domain.PlayerCharacter), "PC"):
			field.Param(d, "Role", cell)
		}
	case sheetColumn:
		d.Sheet = unpack(cell)
		return d.Sheet != nil || cell == ""
	}
	return true
}

func readValue(d *domain.Draft, h heading, cell string) {
	switch {
	case h.label == "":
		d.Unread = append(d.Unread, cell)
	case h.skill, strings.HasSuffix(text.Narrow(cell), "%") && !statblock.IsList(h.label):
		d.Checks = append(d.Checks, domain.Labelled{Label: h.label, Value: cell})
	case h.pool:
		at := slices.IndexFunc(d.Pools, func(p domain.DraftPool) bool { return field.Is(p.Label, h.label) })
		switch {
		case at < 0:
			d.Pools = append(d.Pools, field.Pool(h.label, cell))
		case h.maximum:
			d.Pools[at].Max = cell
		default:
			d.Pools[at].Current = cell
		}
	case statblock.IsList(h.label) && !integer.MatchString(cell):
		statblock.ReadList(d, h.label, cell)
	default:
		field.Param(d, h.label, cell)
	}
}
