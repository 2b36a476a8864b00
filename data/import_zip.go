package data

import (
	"archive/zip"
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"takuban/data/internal/exchange/native"
	"takuban/domain"
	"takuban/domain/picture"
	"takuban/domain/text"
)

// The limits on a zip from another tool: its entries, and the megabytes that
// they unpack to.
const mostEntries, largestUnpacked = 10000, 512

// readZip reads Udonarium's saves, CCFOLIA's zipped logs and our own files.
func readZip(raw string) (domain.Imported, error) {
	archive, err := zip.NewReader(strings.NewReader(raw), int64(len(raw)))
	if err != nil {
		return domain.Imported{}, text.Fail("import.broken-zip")
	}
	if native.Holds(archive) {
		return native.Read(archive)
	}
	// The reader fails an entry that runs past its declared size, so these can be trusted.
	left := uint64(largestUnpacked << 20)
	images := map[string]*zip.File{}
	var documents []*zip.File
	for _, f := range archive.File {
		if f.UncompressedSize64 > left || len(archive.File) > mostEntries {
			return domain.Imported{}, text.Fail("import.zip-too-large", mostEntries, largestUnpacked)
		}
		left -= f.UncompressedSize64
		name := path.Base(f.Name)
		kind := path.Ext(f.Name)
		switch {
		case name == "[Content_Types].xml" || name == "mimetype":
			return domain.Imported{}, text.Fail("import.workbook")
		case strings.HasPrefix(name, "._"): // what macOS adds
		case slices.Contains([]string{".xml", ".html", ".htm", ".json", ".txt", ".csv", ".tsv"}, strings.ToLower(kind)):
			documents = append(documents, f)
		default:
			images[strings.TrimSuffix(name, kind)] = f
		}
	}
	return readEntries(documents, picturesIn(images))
}

func unzip(f *zip.File) (string, error) {
	var content strings.Builder
	r, err := f.Open()
	if err == nil {
		_, err = io.Copy(&content, r)
		err = cmp.Or(err, r.Close())
	}
	if err != nil {
		return "", text.Fail("import.broken-zip")
	}
	return content.String(), nil
}

// picturesIn unpacks each image once, however many pieces show it.
func picturesIn(images map[string]*zip.File) pictures {
	unpacked := map[string][]byte{}
	return func(identifier, owner string) ([]byte, []text.Msg) {
		f := images[identifier]
		if f == nil || unpacked[identifier] != nil {
			return unpacked[identifier], nil
		}
		content, err := unzip(f)
		if err == nil {
			_, err = picture.Check([]byte(content))
		}
		if err != nil {
			delete(images, identifier)
			return nil, []text.Msg{text.M("import.bad-picture", owner, text.Cause(err))}
		}
		unpacked[identifier] = []byte(content)
		return unpacked[identifier], nil
	}
}

// passedOver are the causes that only say that an entry holds nothing for us.
var passedOver = []string{"import.unknown-format", "import.empty", "import.no-rolls"}

func readEntries(documents []*zip.File, beside pictures) (domain.Imported, error) {
	var all domain.Imported
	var logs []domain.Imported
	for _, f := range documents {
		raw, err := unzip(f)
		if err != nil {
			return domain.Imported{}, err
		}
		switch found, err := readFile(raw, beside); {
		case err == nil && found.Rolls != nil:
			logs = append(logs, found)
		case err == nil:
			all.Add(found)
		case !slices.Contains(passedOver, text.Cause(err).ID):
			return domain.Imported{}, text.Fail("import.in-file", strings.ToValidUTF8(f.Name, "?"), text.Cause(err))
		}
	}
	// CCFOLIA zips a log of every tab beside one for each, so the longest goes first.
	slices.SortStableFunc(logs, func(a, b domain.Imported) int { return len(b.Rolls) - len(a.Rolls) })
	met := map[string]bool{}
	for _, log := range logs {
		log.Rolls = slices.DeleteFunc(log.Rolls, func(r domain.LoggedRoll) bool { return met[r.ID] })
		if len(log.Rolls) > 0 {
			all.Add(log)
		}
		for _, roll := range log.Rolls {
			met[roll.ID] = true
		}
	}
	if all.Format.IsZero() {
		return domain.Imported{}, text.Fail("import.empty-zip")
	}
	return all, nil
}
