package page

import (
	"cmp"
	"html/template"
	"strings"
	"unicode/utf8"

	"takuban/domain"
	"takuban/domain/known"
	"takuban/domain/text"
	"takuban/gui/internal/phones/pictures"
)

// The ids of the offers that every player always has, and the names of the files.
const (
	NoteOffer     = "note"
	OwnNotesOffer = "own-notes"
	OwnNotesFile  = "notes.txt"
	RecapFile     = "recap.txt"
	SheetFile     = "sheet.pdf"
)

// Writer writes sections in one language.
type Writer struct {
	words
	// Pictures are those that its sections show, by their names.
	Pictures map[string]pictures.Picture
}

// NewWriter returns a writer that has shown no picture yet.
func NewWriter(p text.Printer) *Writer {
	return &Writer{words: words{p}, Pictures: map[string]pictures.Picture{}}
}

func (w *Writer) link(picture pictures.Picture) string {
	name := picture.Name()
	w.Pictures[name] = picture
	return "/file/" + name
}

// figure is a character at a glance.
type figure struct {
	Name, Initial, Portrait string
	Conditions              string
	Bars                    []bar
	// Class is its side, and whether it is out or acting.
	Class string
}

type bar struct {
	Label, Tone string
	Number, Max int
}

var toneClasses = map[domain.Tone]string{
	domain.Good:    "good",
	domain.Caution: "caution",
	domain.Danger:  "danger",
	domain.Magic:   "magic",
}

func (w *Writer) figure(f known.Figure) figure {
	name := w.Say(f.Name)
	initial, _ := utf8.DecodeRuneInString(name)
	drawn := figure{Name: name, Conditions: w.Say(text.Dots(f.Conditions...)), Class: "foe"}
	drawn.Initial = cmp.Or(strangersNumber(f.Name), string(initial))
	if f.Side == domain.Party {
		drawn.Class = "friend"
	}
	if f.Out {
		drawn.Class += " out"
	}
	if f.Portrait != "" {
		drawn.Portrait = w.link(pictures.Portrait(f.Portrait))
	}
	for _, b := range f.Bars {
		drawn.Bars = append(
			drawn.Bars,
			bar{Label: w.Say(b.Label), Tone: toneClasses[b.Tone], Number: b.Number, Max: b.Max},
		)
	}
	return drawn
}

// strangersNumber returns the 2 of "Foe 2", or "" for any other name.
func strangersNumber(name text.Msg) string {
	if name.ID == "" || len(name.Args) != 1 {
		return ""
	}
	return name.Args[0].Text
}

// handout is a text or a picture. Heading is set on one that is for one player alone.
type handout struct{ Heading, Title, Text, Picture string }

func (w *Writer) handout(h known.Handout) handout {
	drawn := handout{Title: h.Title, Text: strings.TrimSpace(h.Text)}
	if h.Image != "" {
		drawn.Picture = w.link(pictures.Handout(h.Image))
	}
	return drawn
}

// whereAndWhen returns the story's date and the scene.
func (w *Writer) whereAndWhen(screen known.Screen) string {
	date := text.Join(" ", screen.Date.Day, screen.Date.Time)
	return w.Say(text.Dots(date, text.Of(cmp.Or(screen.Scene, screen.Title))))
}

// Head returns the section at the top of a player's page.
func (w *Writer) Head(player known.Player, screen known.Screen) template.HTML {
	return render("head", struct {
		Figure figure
		Place  string
	}{w.figure(player.Figure), w.whereAndWhen(screen)})
}

// Gone returns the sections of a phone whose character is no longer in play.
func (w *Writer) Gone() Sections {
	return Sections{"head": render("gone", w.words), "ask": "", "sheet": "", "things": "", "clues": "", "table": ""}
}

// Sheet returns the sections with a character's numbers, and with the rest of its sheet.
func (w *Writer) Sheet(sheet known.Sheet) Sections {
	data := struct {
		words
		known.Sheet
		Blocks []known.Block
	}{w.words, sheet, blocksOf(sheet)}
	return Sections{"sheet": render("sheet", data), "things": render("things", data)}
}

// blocksOf returns a sheet's blocks that hold anything, with the lists, such as gear and spells, first.
func blocksOf(sheet known.Sheet) []known.Block {
	var lists, others []known.Block
	for _, page := range sheet.Pages {
		for _, block := range page.Blocks() {
			switch {
			case len(block.Table.Rows) > 0 && block.Table.Extensible:
				lists = append(lists, block)
			case len(block.Tiles)+len(block.Values)+len(block.Fields)+len(block.Table.Rows) > 0:
				others = append(others, block)
			}
		}
	}
	return append(lists, others...)
}

// Clues returns the section with what a character knows.
func (w *Writer) Clues(player known.Player) template.HTML {
	data := struct {
		words
		Private, Shown []handout
		Found          []known.Clue
	}{words: w.words}
	for _, given := range player.Handouts {
		drawn := w.handout(given.Handout)
		if given.Private {
			drawn.Heading = w.Word("for-you")
			data.Private = append(data.Private, drawn)
		} else {
			data.Shown = append(data.Shown, drawn)
		}
	}
	for _, clue := range player.Clues {
		if clue.Private {
			data.Private = append(data.Private, handout{Heading: w.Word("for-you"), Text: clue.Text})
		} else {
			data.Found = append(data.Found, clue)
		}
	}
	return render("clues", data)
}
