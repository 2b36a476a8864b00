package data_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"strconv"
	"strings"
	"testing"

	"takuban/data"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/rules"
)

// ownFile is a Takuban file with those entries, given as names and contents.
func (p *played) ownFile(version int, entries ...string) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entries = append(entries, "takuban.json", `{"version":`+strconv.Itoa(version)+`}`)
	for i := 0; i < len(entries); i += 2 {
		w, err := archive.Create(entries[i])
		p.ok(err)
		_, err = w.Write([]byte(entries[i+1]))
		p.ok(err)
	}
	p.ok(archive.Close())
	return file.Bytes()
}

func (p *played) entry(file []byte, name string) string {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	p.ok(err)
	content, err := fs.ReadFile(archive, name)
	p.ok(err)
	return string(content)
}

// admit takes in a file of either kind.
func (p *played) admit(file []byte) error {
	found, err := data.Import(bytes.NewReader(file))
	switch {
	case err != nil:
	case len(found.Campaigns) > 0:
		_, err = p.shelf.Restore(found.Campaigns[0], "")
	default:
		_, err = p.Import(p.Plan(found))
	}
	return err
}

// vast is a PNG whose header claims 400 megapixels.
func vast(tb testing.TB) string {
	file := likeness(tb)
	binary.BigEndian.PutUint32(file[16:], 20000)
	binary.BigEndian.PutUint32(file[20:], 20000)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

// swelling is a file with an entry that claims to unpack to 2 GB.
func (p *played) swelling() []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "takuban.json", Method: zip.Deflate, UncompressedSize64: 2 << 30})
	p.ok(err)
	p.ok(archive.Close())
	return file.Bytes()
}

func TestABadTakubanFileIsRefusedAndChangesNothing(t *testing.T) {
	p := playSample(t, rules.All()[0], text.English)
	campaign := p.entry(p.exported(desk.Takuban), "campaign.json")
	character := p.entry(p.exported(desk.Takuban, p.hero().ID), "character.json")
	system := `"system":"` + string(p.System().Info().ID) + `"`
	heroID := string(p.hero().ID)
	altered := func(old, with string) []byte {
		return p.ownFile(1, "campaign.json", strings.ReplaceAll(campaign, old, with))
	}
	var many []string
	for i := range 10001 {
		many = append(many, strconv.Itoa(i), "")
	}
	there := p.beside()
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"a newer file":             {p.ownFile(2, "campaign.json", "whatever it becomes"), "store.too-new"},
		"a newer sheet":            {altered(`"version":1`, `"version":99`), "store.too-new"},
		"a newer character":        {p.ownFile(1, "character.json", strings.Replace(character, `"version":1`, `"version":99`, 1)), "store.too-new"},
		"no content":               {p.ownFile(1), "archive.damaged(campaign.json)"},
		"content cut short":        {p.ownFile(1, "campaign.json", campaign[:len(campaign)/2]), "archive.damaged(campaign.json)"},
		"no campaign record":       {p.ownFile(1, "campaign.json", `{"records":[]}`), "archive.damaged(campaign)"},
		"an unknown system":        {altered(system, `"system":"chess"`), "campaign.no-system"},
		"another game's traveller": {p.ownFile(1, "character.json", strings.Replace(character, system, `"system":"chess"`, 1)), "other-system"},
		"an id of its own":         {altered(heroID, "a"), "archive.damaged(id)"},
		"a void of no line":        {altered(`"status":"done"`, `"status":"done","voids":[99999]`), "archive.damaged(steps[0])"},
		"an image under a lie":     {p.ownFile(1, "campaign.json", campaign, "images/0.png", string(likeness(t))), "archive.damaged(images/0.png)"},
		"an image that is none":    {p.ownFile(1, "campaign.json", campaign, "images/0.png", "<svg/>"), "picture.unreadable"},
		"a vast image":             {p.ownFile(1, "campaign.json", campaign, "images/0.png", vast(t)), "picture.too-large(32, 64)"},
		"too many entries":         {p.ownFile(1, many...), "archive.too-many(10000)"},
		"too much to unpack":       {p.swelling(), "archive.too-large(1024)"},
	} {
		if err := there.admit(c.file); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
	campaigns, err := there.shelf.Campaigns()
	p.ok(err)
	p.same("campaigns and characters", []int{len(campaigns), len(there.World().Characters(nil))}, []int{1, 0})
}

// Whatever a Takuban file holds, it is refused in words or can be opened and exported.
func FuzzTakubanFile(f *testing.F) {
	for _, system := range rules.All() {
		sample := playSample(f, system, text.English)
		p := sample.beside()
		p.take(sample.exported(desk.Takuban, sample.hero().ID))
		f.Add(false, p.entry(p.exported(desk.Takuban, p.hero().ID), "character.json"))
		f.Add(true, p.entry(p.exported(desk.Takuban), "campaign.json"))
	}
	home := emptyShelf(f, text.English)
	f.Fuzz(func(t *testing.T, whole bool, content string) {
		p := &played{TB: t, shelf: home.shelf, Printer: home.Printer}
		name := map[bool]string{false: "character.json", true: "campaign.json"}[whole]
		found, err := data.Import(bytes.NewReader(p.ownFile(1, name, content)))
		if err == nil && whole {
			p.Desk, err = p.shelf.Restore(found.Campaigns[0], strconv.Itoa(len(content)))
			if err == nil {
				p.exported(desk.Journal)
			}
		} else if err == nil {
			_, err = p.shelf.Fitting(found)
		}
		if err == nil {
			return
		}
		if cause := text.Cause(
			err,
		); cause.ID == "" || cause.ID == "journal.panic" ||
			p.shelf.Bundle.Check(cause) != nil {
			t.Errorf("no clear cause: %v", err)
		}
	})
}
