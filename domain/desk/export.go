package desk

import (
	"context"
	"io"
	"slices"
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// Format is something that can be exported.
type Format string

// The formats. The first five are PDF.
const (
	Sheets     Format = "pdf"
	Cards      Format = "cards"
	Summary    Format = "summary"
	Slips      Format = "slips"
	HouseRules Format = "rules"
	CCFOLIA    Format = "ccfolia"
	Udonarium  Format = "udonarium"
	PlainText  Format = "text"
	CSV        Format = "csv"
	Journal    Format = "html"
	// RuleFile is the house rules as a file that another campaign can import.
	RuleFile Format = "house-rules"
	// Takuban is the whole campaign or, if one is named, a single character.
	Takuban Format = "takuban"
)

// Formats lists the formats.
func Formats() []Format {
	return []Format{
		Sheets,
		Cards,
		Summary,
		Slips,
		HouseRules,
		CCFOLIA,
		Udonarium,
		PlainText,
		CSV,
		Journal,
		RuleFile,
		Takuban,
	}
}

// Printed reports whether the format is laid out on paper.
func (f Format) Printed() bool {
	return slices.Contains([]Format{Sheets, Cards, Summary, Slips, HouseRules}, f)
}

// Personal reports whether the format can be had for chosen characters.
func (f Format) Personal() bool {
	return !slices.Contains([]Format{Summary, HouseRules, Journal, RuleFile}, f)
}

// Paper is a size of paper.
type Paper string

// The sizes of paper.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Export is a request for a file. It holds the campaign as it stood, so it may
// be carried out on any goroutine.
type Export struct {
	Format Format
	Paper  Paper
	// Who are the characters to export. With none, the format chooses.
	Who []domain.ID
	// Session is the one that a summary or slips are about.
	Session int
	// Secrets puts the GM's lines and secret rolls in the journal.
	Secrets bool

	text.Printer
	World  *domain.World
	System domain.System
	Store  Store
	Now    time.Time
}

// Exporter writes exports.
type Exporter interface {
	// Write writes the file's content, or on failure nothing.
	Write(w io.Writer, e Export) error
	// Save writes the whole file or leaves path as it was.
	Save(path string, e Export) error
	// FileName suggests a name that is safe in any folder.
	FileName(e Export) string
}

// Export begins a request, on A4 and about the latest session.
func (d *Desk) Export(format Format, p text.Printer) Export {
	return Export{
		Format:  format,
		Paper:   A4,
		Session: d.world.Campaign.Session.Number,
		Printer: p,
		World:   d.world,
		System:  d.system,
		Store:   d.shelf.Store,
		Now:     d.shelf.Now(),
	}
}

// Characters are those that were asked for, or else the format's usual ones.
func (e Export) Characters() []*domain.Character {
	return e.World.Characters(func(c *domain.Character) bool {
		switch {
		case len(e.Who) > 0:
			return slices.Contains(e.Who, c.ID)
		case c.Draft || c.Archived:
			return false
		case e.Format == Cards:
			made := e.World.Encounter(c.Encounter)
			return c.Role != domain.PlayerCharacter && (made == nil || made.Phase != domain.Over)
		case e.Format.Printed():
			return c.Role == domain.PlayerCharacter
		}
		return c.Encounter == ""
	})
}

// Lines gives the journal's lines that stand, oldest first: those that the
// players may see, or with Secrets all of them.
func (e Export) Lines() ([]domain.Line, error) {
	lines, err := e.Store.Journal(context.Background(), Query{Campaign: e.World.Campaign.ID})
	slices.Reverse(lines)
	return slices.DeleteFunc(lines, func(l domain.Line) bool {
		return !l.Stands() || !e.Secrets && (l.Audience == domain.GMOnly || l.Hidden())
	}), err
}
