package kit

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
)

func button(label *Label, fill Ink, tap func()) *Box {
	return Stack(label.Centre()).Pad(12, 0).Height(LineHeight).Fill(fill).Tap(tap)
}

// Button is an ordinary button.
func Button(label string, tap func()) *Box { return button(Text(label).Size(13), Raised, tap) }

// Primary is the button for the usual thing to do.
func Primary(label string, tap func()) *Box {
	return button(Text(label).Size(13).Bold().Ink(OnAccent), Accent, tap)
}

// Quiet is a button with no background.
func Quiet(label string, tap func()) *Box {
	return button(Text(label).Size(13).Ink(Muted), 0, tap).Pad(8, 0)
}

// Glyph is a square button with one character.
func Glyph(glyph string, tap func()) *Box { return Quiet(glyph, tap).Pad(0, 0).Width(LineHeight - 2) }

// Chip is one of several things to choose from, or one that is on or off.
func Chip(label string, chosen bool, tap func()) *Box {
	if chosen {
		return button(Text(label).Size(13).Bold(), DimAccent, tap).Border(Accent).Pad(9, 0)
	}
	return Button(label, tap).Pad(9, 0)
}

// Tab is a page's title among others. The open one is underlined.
func Tab(label string, open bool, tap func()) *Box {
	title := Text(label).Centre().Ink(Muted)
	if open {
		title.Ink(Accent).Bold()
	}
	line := Drawing(0, 0, func(p *Pen, r Rect) { p.Fill(Rect{r.X, r.Y + r.H - 2, r.W, 2}, Accent, 0) })
	return Stack(Stack(title).Pad(14, 0), If(open, line)).Height(LineHeight + 2).Tap(tap)
}

// Tick is a box that is ticked or not, with a label if there is one.
func Tick(label string, on bool, set func(bool)) *Box {
	box := Drawing(16, 16, func(p *Pen, r Rect) {
		if !on {
			p.Stroke(r, Muted, 4, 1)
			return
		}
		p.Fill(r, Accent, 4)
		p.Draw(Text("✓").Size(13).Bold().Ink(OnAccent).Centre(), r)
	})
	return Row(box, Text(label).Size(13).OrNothing()).Gap(6).Pad(4, 0).Height(LineHeight).Tap(func() { set(!on) })
}

// Choice shows what is chosen, and opens a list to choose from.
func Choice(key, chosen string, open func()) *Box {
	row := Row(Text(chosen), Spring(), Wide(12, Note("▼").Size(9)))
	keys := Keys{Key: key, OnKey: func(name fyne.KeyName) {
		if name == fyne.KeyDown || IsEnter(name) {
			open()
		}
	}}
	return row.Gap(4).Pad(8, 0).Height(entryHeight - 2).Fill(Well).Border(Rule).Tap(open).Keys(keys)
}

// Badge is a word on a coloured ground.
func Badge(label string, fill Ink) *Box {
	return Stack(Text(label).Size(12)).Pad(7, 0).Height(20).Fill(fill)
}

// Bar shows how much of a whole there is.
func Bar(part, whole int, ink Ink, height float32) Node {
	return Drawing(0, height, func(p *Pen, r Rect) {
		p.Fill(r, Rule, 3)
		if whole > 0 {
			r.W *= float32(min(max(part, 0), whole)) / float32(whole)
			p.Fill(r, ink, 3)
		}
	})
}

// Divider is a thin line across a column.
func Divider() Node { return Drawing(0, 1, func(p *Pen, r Rect) { p.Fill(r, Rule, 0) }) }

// Picture shows an image whole, as large as fits. It is nothing while the image
// is nil.
func Picture(picture *image.RGBA) Node {
	return If(picture != nil, Drawing(0, 0, func(p *Pen, r Rect) {
		width := float32(picture.Rect.Dx())
		height := float32(picture.Rect.Dy())
		scale := min(r.W/width, r.H/height)
		p.Image(picture, r.Inset((r.W-width*scale)/2, (r.H-height*scale)/2), 2)
	}))
}

// Face stands for a character: a portrait, or else an initial on a colour.
type Face struct {
	Name    string
	Ink     Ink
	Picture image.Image
}

// Disc is the face as a circle.
func (f Face) Disc(size float32) Node { return f.Tile(size, size) }

// Tile is the face as a square with rounded corners.
func (f Face) Tile(size, radius float32) Node {
	return Drawing(size, size, func(p *Pen, r Rect) {
		r.W = size
		r.H = size
		p.Fill(r, f.Ink, radius)
		if f.Picture != nil {
			p.Image(f.Picture, r.Inset(2, 2), radius)
			return
		}
		initial := f.initial()
		p.Draw(Text(initial).Size(round(size*0.48)).Bold().Ink(OnAccent).Centre(), r.Inset(-size, 0))
	})
}

// initial is the first letter, with the number that tells copies apart.
func (f Face) initial() string {
	words := strings.Fields(f.Name)
	if len(words) == 0 {
		return "?"
	}
	first := strings.ToUpper(string([]rune(words[0])[:1]))
	if last := words[len(words)-1]; len(words) > 1 && len(last) <= 2 && strings.Trim(last, "0123456789") == "" {
		return first + last
	}
	return first
}

// Labelled puts a caption over a control.
func Labelled(caption string, control Node) *Box {
	return Col(Note(caption).OrNothing(), control).Gap(2).Named(caption)
}

// Hollow fills an empty list with what to do next.
func Hollow(advice string, actions ...Node) *Box {
	buttons := Row(Spring()).Add(actions...).Add(Spring()).Gap(Gutter)
	return Col(Spring(), Text(advice).Ink(Muted).Centre().Wrap(), buttons, Spring()).Gap(12).Pad(16, 16)
}
