package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"takuban/domain/font"
)

var (
	regular = fyne.NewStaticResource("NotoSansJP-Regular.ttf", font.Regular)
	bold    = fyne.NewStaticResource("NotoSansJP-Bold.ttf", font.Bold)
)

// Ink is a colour by its use. The zero value is no colour at all.
type Ink int

// The inks.
const (
	Ground Ink = iota + 1
	Panel
	Raised
	Well
	Rule
	Strong
	Muted
	Faint
	Accent
	OnAccent
	Green
	Red
	Blue
	Violet
	DimGreen
	DimRed
	DimBlue
	DimAccent
	Wall
	Fog
	Glow
	Veil
)

// inks gives each colour as RGBA, for the dark theme and then the light.
var inks = map[Ink][2]uint32{
	Ground:    {0x15171dff, 0xe6e8edff},
	Panel:     {0x1e212aff, 0xfbfbfdff},
	Raised:    {0x2b2f3bff, 0xe2e5ecff},
	Well:      {0x15171dff, 0xf1f2f6ff},
	Rule:      {0x393e4dff, 0xc5cad6ff},
	Strong:    {0xe9ebf1ff, 0x1b1e26ff},
	Muted:     {0x9aa0b1ff, 0x585f70ff},
	Faint:     {0x747b8dff, 0x7d8494ff},
	Accent:    {0xe5b04cff, 0x9a6400ff},
	OnAccent:  {0x15171dff, 0xffffffff},
	Green:     {0x62b884ff, 0x1f7a48ff},
	Red:       {0xdf6e62ff, 0xb93a2dff},
	Blue:      {0x5c9dd8ff, 0x2668a8ff},
	Violet:    {0xb291e0ff, 0x7445b5ff},
	DimGreen:  {0x3d7556ff, 0x9fd0b3ff},
	DimRed:    {0x4d2b2eff, 0xf3cfcaff},
	DimBlue:   {0x21364bff, 0xd3e4f5ff},
	DimAccent: {0x594b2aff, 0xf3e2b8ff},
	Wall:      {0x4a4f60ff, 0x8d94a5ff},
	Fog:       {0x08090cff, 0x3a3f4cff},
	Glow:      {0xffffff12, 0x00000010},
	Veil:      {0x00000088, 0x00000044},
}

// Look is the reader's choice of theme and text size. It is the toolkit's theme
// too, so that fields and menus match what the kit draws.
type Look struct {
	Light bool
	Zoom  float32
}

// RGBA is an ink's colour.
func (l Look) RGBA(ink Ink) color.NRGBA {
	c := inks[ink][0]
	if l.Light {
		c = inks[ink][1]
	}
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

var toolkitInks = map[fyne.ThemeColorName]Ink{
	theme.ColorNameBackground: Ground, theme.ColorNameForeground: Strong, theme.ColorNamePlaceHolder: Faint,
	theme.ColorNameInputBackground: Well, theme.ColorNameInputBorder: Rule, theme.ColorNamePrimary: Accent,
	theme.ColorNameForegroundOnPrimary: OnAccent, theme.ColorNameSelection: DimAccent, theme.ColorNameFocus: DimAccent,
	theme.ColorNameButton: Raised, theme.ColorNameMenuBackground: Raised, theme.ColorNameOverlayBackground: Panel,
	theme.ColorNameSeparator: Rule, theme.ColorNameHover: Glow, theme.ColorNameDisabled: Muted,
}

// Color implements fyne.Theme.
func (l Look) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if ink, ours := toolkitInks[name]; ours {
		return l.RGBA(ink)
	}
	if l.Light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Font implements fyne.Theme. No other font has the Japanese glyphs.
func (Look) Font(style fyne.TextStyle) fyne.Resource {
	if style.Bold {
		return bold
	}
	return regular
}

// Icon implements fyne.Theme.
func (Look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

var toolkitSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: textSize, theme.SizeNameInnerPadding: 4.5, theme.SizeNameInputRadius: corner,
	theme.SizeNameScrollBar: 6, theme.SizeNameScrollBarSmall: 2, theme.SizeNameLineSpacing: 0,
}

// Size implements fyne.Theme.
func (l Look) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := toolkitSizes[name]; ours {
		return size * l.Zoom
	}
	return theme.DefaultTheme().Size(name)
}
