package kit

import (
	"image"

	"fyne.io/fyne/v2"
)

func button(label *Label, fill Colour, tap func()) *Box {
	return Stack(label.Centre()).Pad(12, 0).Height(LineHeight).Fill(fill).Tap(tap)
}

// Button is an ordinary button.
func Button(label string, tap func()) *Box { return button(Text(label).Size(13), Raised, tap) }

// Primary is the button for the usual thing to do.
func Primary(label string, tap func()) *Box {
	return button(Text(label).Size(13).Bold().Colour(OnAccent), Accent, tap)
}

// Quiet is a button with no background.
func Quiet(label string, tap func()) *Box {
	return button(Text(label).Size(13).Colour(Muted), NoColour, tap).Pad(8, 0)
}

// IconButton is a square button with one character.
func IconButton(glyph string, tap func()) *Box {
	return Quiet(glyph, tap).Pad(0, 0).Width(IconButtonWidth)
}

// Chip is one of several things to choose from, or one that is on or off.
func Chip(label string, chosen bool, tap func()) *Box {
	if chosen {
		return button(Text(label).Size(13).Bold(), DimAccent, tap).Border(Accent).Pad(9, 0)
	}
	return Button(label, tap).Pad(9, 0)
}

// Tab is a page's title among others. The open one is underlined.
func Tab(label string, open bool, tap func()) *Box {
	title := Text(label).Centre().Colour(Muted)
	if open {
		title.Colour(Accent).Bold()
	}
	underline := Drawing(0, 0, func(p *Painter, r Rect) {
		p.Fill(Rect{X: r.X, Y: r.Y + r.H - 2, W: r.W, H: 2}, Accent, 0)
	})
	return Stack(Stack(title).Pad(14, 0), If(open, underline)).Height(LineHeight + 2).Tap(tap)
}

// Checkbox is a box that is ticked or not, with a label if there is one.
func Checkbox(label string, on bool, set func(bool)) *Box {
	box := Drawing(16, 16, func(p *Painter, r Rect) {
		if !on {
			p.Stroke(r, Muted, 4, 1)
			return
		}
		p.Fill(r, Accent, 4)
		p.Draw(Text("✓").Size(13).Bold().Colour(OnAccent).Centre(), r)
	})
	return Row(box, Text(label).Size(13).OrNothing()).Gap(6).Pad(4, 0).Height(LineHeight).Tap(func() { set(!on) })
}

// Dropdown shows what is chosen, and opens a list to choose from.
func Dropdown(key, chosen string, open func()) *Box {
	row := Row(Text(chosen), Spacer(), FixedWidth(12, Note("▼").Size(9)))
	keys := Keys{Key: key, OnKey: func(name fyne.KeyName) {
		if name == fyne.KeyDown || IsEnter(name) {
			open()
		}
	}}
	return row.Gap(4).Pad(8, 0).Height(entryHeight - 2).Fill(Sunken).Border(Outline).Tap(open).Keys(keys)
}

// Badge is a word on a coloured background.
func Badge(label string, fill Colour) *Box {
	return Stack(Text(label).Size(12)).Pad(7, 0).Height(20).Fill(fill)
}

// Bar shows how much of a whole there is.
func Bar(part, whole int, colour Colour, height float32) Node {
	return Drawing(0, height, func(p *Painter, r Rect) {
		p.Fill(r, Outline, 3)
		if whole > 0 {
			r.W *= float32(min(max(part, 0), whole)) / float32(whole)
			p.Fill(r, colour, 3)
		}
	})
}

// Divider is a thin line across a column.
func Divider() Node { return Drawing(0, 1, func(p *Painter, r Rect) { p.Fill(r, Outline, 0) }) }

// Picture shows an image whole, as large as fits. It is nothing while the image
// is nil.
func Picture(picture *image.RGBA) Node {
	return If(picture != nil, Drawing(0, 0, func(p *Painter, r Rect) {
		width := float32(picture.Rect.Dx())
		height := float32(picture.Rect.Dy())
		scale := min(r.W/width, r.H/height)
		p.Image(picture, r.Inset((r.W-width*scale)/2, (r.H-height*scale)/2), 2)
	}))
}

// Labelled puts a caption over a control.
func Labelled(caption string, control Node) *Box {
	return Col(Note(caption).OrNothing(), control).Gap(2).Named(caption)
}

// EmptyState fills an empty list with what to do next.
func EmptyState(advice string, actions ...Node) *Box {
	buttons := Row(Spacer()).Add(actions...).Add(Spacer()).Gap(Gutter)
	return Col(Spacer(), Text(advice).Colour(Muted).Centre().Wrap(), buttons, Spacer()).Gap(12).Pad(16, 16)
}

// EmptyCard is a panel with nothing in it but an EmptyState.
func EmptyCard(advice string, actions ...Node) *Box {
	return Card(Grow(EmptyState(advice, actions...)))
}
