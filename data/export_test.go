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

	lineWithMissingGlyph = regexp.MustCompile(`.*[〓\x00].*`)
)

// pdfToText returns the text that a reader could copy from a PDF, a line for each run,
// and fails for any outside the margins. Both weights of the font number their glyphs
// alike.
func pdfToText(tb testing.TB, pdf []byte) string {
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
			y, _ := strconv.ParseFloat(run[2], 64)
			if x < 30 || x > 580 || y < 18 || y > 812 {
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

func (c *testCampaign) printed(format desk.Format, who ...domain.ID) string {
	c.Helper()
	return pdfToText(c, c.exported(format, who...))
}

func (c *testCampaign) expectContains(what, content string, parts ...string) {
	c.Helper()
	withoutSpaces := strings.Join(strings.Fields(content), "")
	for _, part := range parts {
		if !strings.Contains(withoutSpaces, strings.Join(strings.Fields(part), "")) {
			c.Errorf("%s lacks %q", what, part)
		}
	}
}

func TestPrintoutsHoldTheirTextWithNoGlyphMissing(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		wanted := map[desk.Format][]string{}
		for _, character := range c.World().Players() {
			for _, format := range []desk.Format{desk.Sheets, desk.Summary, desk.Slips} {
				wanted[format] = append(wanted[format], character.Name)
			}
			card := c.System().Card(c.World(), character)
			for _, v := range card.Characteristics {
				wanted[desk.Sheets] = append(wanted[desk.Sheets], c.Say(v.Label)+strconv.Itoa(v.Number))
			}
			for _, part := range card.Body {
				wanted[desk.Sheets] = append(wanted[desk.Sheets], c.Say(part.Label))
			}
		}
		for _, character := range c.newExport(desk.Cards).Characters() {
			wanted[desk.Cards] = append(wanted[desk.Cards], character.Name)
		}
		for _, rule := range c.System().Info().Rules {
			wanted[desk.HouseRules] = append(wanted[desk.HouseRules], c.Say(rule.Title))
		}
		for format, parts := range wanted {
			content := c.printed(format)
			c.expectContains(string(format), content, parts...)
			if line := lineWithMissingGlyph.FindString(content); line != "" {
				t.Errorf("%s has a character that the font lacks: %q", format, line)
			}
		}
	})
}

func TestPaperIsA4OrLetter(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	e := c.newExport(desk.Cards)
	for paper, box := range map[desk.Paper]string{desk.A4: "0 0 595.00 842.00", desk.Letter: "0 0 612.00 792.00"} {
		e.Paper = paper
		c.expectContains(string(paper), string(c.write(e)), "/MediaBox ["+box+"]")
	}
	e.Paper = "b5"
	c.expectEqual("another size", fmt.Sprint(data.Exporter{}.Write(io.Discard, e)), "export.no-paper(b5)")
}

func TestLongNotesRunOnAndNoLineStartsWithAFullStop(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.Japanese)
	c.editFirstPlayer(domain.CharacterNotes, strings.Repeat("あい。", 9000)+strings.Repeat("w", 700)+"\n終わり")
	for _, format := range []desk.Format{desk.Sheets, desk.Cards} {
		content := c.printed(format, c.firstPlayer().ID)
		c.expectEqual("sentences", strings.Count(strings.ReplaceAll(content, "\n", ""), "い。"), 9000)
		c.expectContains("the notes", content, "終わり")
		if strings.Contains(content, "\n。") {
			t.Error("a line starts with 。")
		}
	}
}

func TestSecretsStayOutOfPlayersHandouts(t *testing.T) {
	inEverySystem(t, func(t *testing.T, c *testCampaign) {
		handouts := func() []string {
			return []string{
				string(c.exported(desk.PlainText)),
				string(c.exported(desk.Journal)),
				c.printed(desk.Summary),
				c.printed(desk.Slips),
				c.printed(desk.Sheets, c.firstPlayer().ID),
			}
		}
		c.do(domain.Command{Verb: domain.StartSession})
		before := handouts()
		c.do(domain.Command{Verb: domain.WriteNote, Value: "The butler did it"})
		for _, v := range c.System().Card(c.World(), c.firstPlayer()).Skills {
			if v.Roll != nil && v.Marked.IsZero() && v.Trained {
				secret := *v.Roll
				secret.Secret = true
				c.do(secret)
			}
		}
		c.expectEqual("after secret rolls", handouts(), before)

		e := c.newExport(desk.Journal)
		e.Secrets = true
		if !bytes.Contains(c.write(e), []byte("The butler did it")) {
			t.Error("the GM's journal lacks the GM's note")
		}
	})
}

const markup = `<script>alert("x")</script> & ]]> {{.Title}}`

func TestNamesAndNotesStayText(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	c.editFirstPlayer(domain.CharacterName, markup)
	c.editFirstPlayer(domain.CharacterNotes, markup+"\n\x1b[2J")
	c.do(domain.Command{Verb: domain.EditCampaign, Item: domain.CampaignName, Value: "</title>" + markup})
	c.do(domain.Command{Verb: domain.WriteNote, Value: markup})

	e := c.newExport(desk.Journal)
	e.Secrets = true
	page := string(c.write(e))
	if strings.Contains(page, "<script") || strings.Count(page, "</title>") != 1 ||
		strings.Count(page, "&lt;script&gt;") != 3 {
		t.Errorf("the page does not keep its text as text:\n%.1500s", page)
	}

	file := c.exported(desk.Udonarium, c.firstPlayer().ID)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	c.must(err)
	piece, err := archive.Open("data.xml")
	c.must(err)
	decoder := xml.NewDecoder(piece)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		c.must(err)
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "script" {
			t.Error("a name became an element")
		}
	}
	for _, format := range []desk.Format{desk.CCFOLIA, desk.Udonarium, desk.Takuban} {
		c.expectEqual(string(format), c.readFile(c.exported(format, c.firstPlayer().ID)).Characters[0].Name, markup)
	}
	if bytes.ContainsRune(c.exported(desk.PlainText), '\x1b') {
		t.Error("the text could steer a terminal")
	}
	c.expectContains("the sheet", c.printed(desk.Sheets), `alert("x")`)
}

func TestAFileNameIsOneOrdinaryName(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	for name, want := range map[string]string{
		"真壁 澪":                   "真壁 澪.txt",
		"../../etc/passwd":       "_.._etc_passwd.txt",
		`C:\a*b?`:                "C_a_b_.txt",
		"con":                    "_con.txt",
		"NUL.x":                  "_NUL.x.txt",
		"...":                    "takuban.txt",
		"-rf":                    "rf.txt",
		"a\u202etxt.exe":         "a_txt.exe.txt",
		strings.Repeat("長", 200): strings.Repeat("長", 60) + ".txt",
	} {
		c.editFirstPlayer(domain.CharacterName, name)
		c.expectEqual(name, data.Exporter{}.FileName(c.newExport(desk.PlainText, c.firstPlayer().ID)), want)
	}
}

func TestSavingNeverHarmsADatabaseOrLeavesHalfAFile(t *testing.T) {
	c := sampleCampaign(t, rules.All()[0], text.English)
	folder := t.TempDir()
	e := c.newExport(desk.PlainText)
	refused := map[string]string{
		c.path:                                 "export.is-database",
		c.path + "-journal":                    "export.is-database",
		c.path + ".lock":                       "export.is-database",
		emptyDatabase(t, text.English).path:    "export.is-database",
		folder:                                 "store.is-folder",
		filepath.Join(folder, "none", "a.txt"): "export.no-folder",
	}
	link := filepath.Join(t.TempDir(), "link.txt")
	if err := os.Symlink(c.path, link); err == nil {
		refused[link] = "export.is-database"
	}
	for path, want := range refused {
		c.expectEqual(path, fmt.Sprint(data.Exporter{}.Save(path, e)), "export.cannot-write("+path+", "+want+")")
	}
	c.editFirstPlayer(domain.CharacterPlayer, "the database still works")

	path := filepath.Join(folder, "party.txt")
	c.must(os.WriteFile(path, []byte("old"), 0o600))
	failing := c.newExport(desk.Summary)
	failing.Session = 99
	c.expectEqual("a failure", fmt.Sprint(data.Exporter{}.Save(path, failing)), "export.no-session(99)")
	content, err := os.ReadFile(path)
	c.must(err)
	c.expectEqual("after a failure", string(content), "old")

	c.must(data.Exporter{}.Save(path, e))
	content, err = os.ReadFile(path)
	c.must(err)
	c.expectEqual("after saving", content, c.write(e))
	left, err := os.ReadDir(folder)
	c.must(err)
	c.expectEqual("files in the folder", len(left), 1)
}

func BenchmarkPrintingSheets(b *testing.B) {
	c := sampleCampaign(b, rules.All()[0], text.Japanese)
	for b.Loop() {
		c.exported(desk.Sheets)
	}
}
