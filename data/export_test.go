package data_test

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

var (
	pdfStream = regexp.MustCompile(`(?s)stream\n(.*?)endstream`)
	pdfGlyph  = regexp.MustCompile(`<([0-9A-F]{4})><[0-9A-F]{4}><([0-9A-F]{4})>`)
	pdfText   = regexp.MustCompile(`(?s)([-\d.]+) ([-\d.]+) TD.*?\[<([0-9A-F]*)>\] TJ`)
)

// selectable is the text that a reader could copy from a PDF, a line for each
// run. Both weights of the font number their glyphs alike.
func selectable(tb testing.TB, pdf []byte) string {
	letters := map[string]rune{}
	for _, m := range pdfGlyph.FindAllSubmatch(pdf, -1) {
		code, _ := strconv.ParseInt(string(m[2]), 16, 32)
		letters[string(m[1])] = rune(code)
	}
	var all strings.Builder
	for _, stream := range pdfStream.FindAllSubmatch(pdf, -1) {
		r, err := zlib.NewReader(bytes.NewReader(stream[1]))
		if err != nil {
			continue
		}
		content, _ := io.ReadAll(r)
		for _, run := range pdfText.FindAllStringSubmatch(string(content), -1) {
			x, _ := strconv.ParseFloat(run[1], 64)
			if y, _ := strconv.ParseFloat(run[2], 64); x < 30 || x > 580 || y < 18 || y > 812 {
				tb.Errorf("text at %v, %v is outside the margins", x, y)
			}
			for glyphs := run[3]; len(glyphs) >= 4; glyphs = glyphs[4:] {
				all.WriteRune(letters[glyphs[:4]])
			}
			all.WriteByte('\n')
		}
	}
	return all.String()
}

func (p *played) printed(format desk.Format, who ...domain.ID) string {
	p.Helper()
	return selectable(p, p.exported(format, who...))
}

func (p *played) holds(what, content string, parts ...string) {
	p.Helper()
	squeezed := strings.Join(strings.Fields(content), "")
	for _, part := range parts {
		if !strings.Contains(squeezed, strings.Join(strings.Fields(part), "")) {
			p.Errorf("%s lacks %q", what, part)
		}
	}
}

func TestPrintoutsHoldTheirTextWithNoGlyphMissing(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		wanted := map[desk.Format][]string{}
		for _, c := range p.World().Players() {
			for _, format := range []desk.Format{desk.Sheets, desk.Summary, desk.Slips} {
				wanted[format] = append(wanted[format], c.Name)
			}
			card := p.System().Card(p.World(), c)
			for _, v := range card.Characteristics {
				wanted[desk.Sheets] = append(wanted[desk.Sheets], p.Say(v.Label)+strconv.Itoa(v.Number))
			}
			for _, part := range card.Body {
				wanted[desk.Sheets] = append(wanted[desk.Sheets], p.Say(part.Label))
			}
		}
		for _, c := range p.request(desk.Cards).Characters() {
			wanted[desk.Cards] = append(wanted[desk.Cards], c.Name)
		}
		for _, rule := range p.System().Info().Rules {
			wanted[desk.HouseRules] = append(wanted[desk.HouseRules], p.Say(rule.Title))
		}
		for format, parts := range wanted {
			content := p.printed(format)
			p.holds(string(format), content, parts...)
			if strings.ContainsAny(content, "〓\x00") {
				t.Errorf(
					"%s has a character that the font lacks: %q",
					format,
					regexp.MustCompile(`.*[〓\x00].*`).FindString(content),
				)
			}
		}
	})
}

func TestPaperIsA4OrLetter(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	e := p.request(desk.Cards)
	for paper, box := range map[desk.Paper]string{desk.A4: "0 0 595.00 842.00", desk.Letter: "0 0 612.00 792.00"} {
		e.Paper = paper
		p.holds(string(paper), string(p.written(e)), "/MediaBox ["+box+"]")
	}
	e.Paper = "b5"
	p.same("another size", fmt.Sprint(data.Exporter{}.Write(io.Discard, e)), "export.no-paper(b5)")
}

func TestLongNotesRunOnAndNoLineStartsWithAFullStop(t *testing.T) {
	p := playSample(t, rules.All()[0], text.Japanese)
	p.edit(domain.CharacterNotes, strings.Repeat("あい。", 9000)+strings.Repeat("w", 700)+"\n終わり")
	for _, format := range []desk.Format{desk.Sheets, desk.Cards} {
		content := p.printed(format, p.hero().ID)
		p.same("sentences", strings.Count(strings.ReplaceAll(content, "\n", ""), "い。"), 9000)
		p.holds("the notes", content, "終わり")
		if strings.Contains(content, "\n。") {
			t.Error("a line starts with 。")
		}
	}
}

func TestSecretsStayOffWhatPlayersAreHanded(t *testing.T) {
	inEverySystem(t, func(t *testing.T, p *played) {
		handed := func() (all []string) {
			all = append(all, string(p.exported(desk.PlainText)), string(p.exported(desk.Journal)))
			return append(all, p.printed(desk.Summary), p.printed(desk.Slips), p.printed(desk.Sheets, p.hero().ID))
		}
		p.do(domain.Command{Verb: domain.StartSession})
		before := handed()
		p.do(domain.Command{Verb: domain.WriteNote, Value: "The butler did it"})
		for _, v := range p.System().Card(p.World(), p.hero()).Skills {
			if v.Roll != nil && v.Marked.IsZero() && v.Trained {
				secret := *v.Roll
				secret.Secret = true
				p.do(secret)
			}
		}
		p.same("after secret rolls", handed(), before)

		e := p.request(desk.Journal)
		e.Secrets = true
		if !bytes.Contains(p.written(e), []byte("The butler did it")) {
			t.Error("the GM's journal lacks the GM's note")
		}
	})
}

const markup = `<script>alert("x")</script> & ]]> {{.Title}}`

func TestNamesAndNotesStayText(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	p.edit(domain.CharacterName, markup)
	p.edit(domain.CharacterNotes, markup+"\n\x1b[2J")
	p.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignName, Value: "</title>" + markup})
	p.do(domain.Command{Verb: domain.WriteNote, Value: markup})

	e := p.request(desk.Journal)
	e.Secrets = true
	page := string(p.written(e))
	if strings.Contains(page, "<script") || strings.Count(page, "</title>") != 1 ||
		strings.Count(page, "&lt;script&gt;") != 3 {
		t.Errorf("the page does not keep its text as text:\n%.1500s", page)
	}

	file := p.exported(desk.Udonarium, p.hero().ID)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	p.ok(err)
	piece, err := archive.Open("data.xml")
	p.ok(err)
	for decoder := xml.NewDecoder(piece); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		p.ok(err)
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "script" {
			t.Error("a name became an element")
		}
	}
	for _, format := range []desk.Format{desk.CCFOLIA, desk.Udonarium, desk.Takuban} {
		p.same(string(format), p.found(p.exported(format, p.hero().ID)).Characters[0].Name, markup)
	}
	if bytes.ContainsRune(p.exported(desk.PlainText), '\x1b') {
		t.Error("the text could steer a terminal")
	}
	p.holds("the sheet", p.printed(desk.Sheets), `alert("x")`)
}

func TestAFileNameIsOneOrdinaryName(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	for name, want := range map[string]string{
		"真壁 澪": "真壁 澪.txt", "../../etc/passwd": "_.._etc_passwd.txt", `C:\a*b?`: "C_a_b_.txt", "con": "_con.txt", "NUL.x": "_NUL.x.txt",
		"...": "takuban.txt", "-rf": "rf.txt", "a\u202etxt.exe": "a_txt.exe.txt", strings.Repeat("長", 200): strings.Repeat("長", 60) + ".txt",
	} {
		p.edit(domain.CharacterName, name)
		p.same(name, data.Exporter{}.FileName(p.request(desk.PlainText, p.hero().ID)), want)
	}
}

func TestSavingNeverHarmsADatabaseOrLeavesHalfAFile(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	folder := t.TempDir()
	e := p.request(desk.PlainText)
	refused := map[string]string{
		p.path:                                 "export.is-database",
		p.path + "-journal":                    "export.is-database",
		p.path + ".lock":                       "export.is-database",
		emptyShelf(t, text.English).path:       "export.is-database",
		folder:                                 "store.is-folder",
		filepath.Join(folder, "none", "a.txt"): "export.no-folder",
	}
	if link := filepath.Join(t.TempDir(), "link.txt"); os.Symlink(p.path, link) == nil {
		refused[link] = "export.is-database"
	}
	for path, want := range refused {
		p.same(path, fmt.Sprint(data.Exporter{}.Save(path, e)), "export.cannot-write("+path+", "+want+")")
	}
	p.edit(domain.CharacterPlayer, "the database still works")

	path := filepath.Join(folder, "party.txt")
	p.ok(os.WriteFile(path, []byte("old"), 0o600))
	failing := p.request(desk.Summary)
	failing.Session = 99
	p.same("a failure", fmt.Sprint(data.Exporter{}.Save(path, failing)), "export.no-session(99)")
	content, err := os.ReadFile(path)
	p.ok(err)
	p.same("after a failure", string(content), "old")

	p.ok(data.Exporter{}.Save(path, e))
	content, err = os.ReadFile(path)
	p.ok(err)
	p.same("after saving", content, p.written(e))
	left, err := os.ReadDir(folder)
	p.ok(err)
	p.same("files in the folder", len(left), 1)
}

func BenchmarkPrintingSheets(b *testing.B) {
	p := playSample(b, rules.All()[0], text.Japanese)
	for b.Loop() {
		p.exported(desk.Sheets)
	}
}
