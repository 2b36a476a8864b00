// Package font holds Noto Sans JP, which the window and the printouts share.
package font

import _ "embed" // for the files

var (
	// Regular is the normal weight, as TrueType.
	//go:embed NotoSansJP-Regular.ttf
	Regular []byte
	// Bold is the heavy weight, as TrueType.
	//go:embed NotoSansJP-Bold.ttf
	Bold []byte
	// Licence is the font's licence.
	//go:embed OFL.txt
	Licence string
)
