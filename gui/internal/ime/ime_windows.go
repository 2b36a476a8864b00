package ime

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// Supported reports whether this build steers the input method.
const Supported = true

// Every call here may fail with no harm: the input method then stays as Windows has it.
var (
	imm32                    = windows.NewLazySystemDLL("imm32.dll")
	immAssociateContextEx    = imm32.NewProc("ImmAssociateContextEx")
	immGetContext            = imm32.NewProc("ImmGetContext")
	immReleaseContext        = imm32.NewProc("ImmReleaseContext")
	immSetCompositionWindow  = imm32.NewProc("ImmSetCompositionWindow")
	immSetCandidateWindow    = imm32.NewProc("ImmSetCandidateWindow")
	immSetCompositionFontW   = imm32.NewProc("ImmSetCompositionFontW")
	immGetCompositionStringW = imm32.NewProc("ImmGetCompositionStringW")
	immNotifyIME             = imm32.NewProc("ImmNotifyIME")
)

// These have the values of their namesakes in imm.h and wingdi.h.
const (
	iaceDefault      = 0x10
	cfsPoint         = 0x02
	cfsExclude       = 0x80
	gcsCompStr       = 0x08
	niCompositionStr = 0x15
	cpsCancel        = 0x04
	defaultCharset   = 1
)

// compositionForm is COMPOSITIONFORM.
type compositionForm struct {
	style, x, y int32
	area        windows.Rect
}

// candidateForm is CANDIDATEFORM.
type candidateForm struct {
	index int32
	compositionForm
}

// logFont is LOGFONTW, with names for the fields that are set.
type logFont struct {
	height  int32
	_       [4]int32
	_       [3]byte
	charset byte
	_       [4]byte
	face    [32]uint16
}

type platformState struct {
	// detached is set while the window has no input context.
	detached bool
}

// aim gives the window its input context for free text, and takes it away otherwise.
// Windows cannot hand over a line in mid-word, so one begun by a key stays direct.
func (m *Method) aim() {
	if imm32.Load() != nil {
		return
	}
	takesText := m.target.Mode == Text || (m.target.Mode == Line && !m.target.BegunByKey)
	if takesText == m.detached {
		var flags uintptr
		if takesText {
			flags = iaceDefault
		}
		_, _, _ = immAssociateContextEx.Call(m.handle, 0, flags)
		m.detached = !takesText
	}
	if takesText && m.target.Height > 0 {
		m.withContext(m.moveToCaret)
	}
}

func (m *Method) withContext(use func(context uintptr)) {
	context, _, _ := immGetContext.Call(m.handle)
	if context == 0 {
		return
	}
	use(context)
	_, _, _ = immReleaseContext.Call(m.handle, context)
}

func (m *Method) moveToCaret(context uintptr) {
	x := int32(m.target.X)
	y := int32(m.target.Y)
	height := int32(m.target.Height)
	caret := windows.Rect{Left: x, Top: y, Right: x + 1, Bottom: y + height}

	font := logFont{height: height, charset: defaultCharset}
	copy(font.face[:], windows.StringToUTF16("Yu Gothic UI"))
	composition := compositionForm{style: cfsPoint, x: x, y: y, area: caret}
	candidates := candidateForm{compositionForm: compositionForm{style: cfsExclude, x: x, y: y, area: caret}}
	_, _, _ = immSetCompositionFontW.Call(context, uintptr(unsafe.Pointer(&font)))
	_, _, _ = immSetCompositionWindow.Call(context, uintptr(unsafe.Pointer(&composition)))
	_, _, _ = immSetCandidateWindow.Call(context, uintptr(unsafe.Pointer(&candidates)))
}

// takeComposition reads the composition and cancels it. Completing it instead would
// deliver its text only later, when another field may have the keyboard.
func (m *Method) takeComposition() (composed string) {
	if imm32.Load() != nil {
		return ""
	}
	m.withContext(func(context uintptr) {
		var buffer [1024]uint16
		result, _, _ := immGetCompositionStringW.Call(
			context,
			gcsCompStr,
			uintptr(unsafe.Pointer(&buffer)),
			unsafe.Sizeof(buffer),
		)
		size := int(int32(result)) // in bytes, or below 0 for an error
		if size <= 0 {
			return
		}
		composed = windows.UTF16ToString(buffer[:min(size/2, len(buffer))])
		_, _, _ = immNotifyIME.Call(context, niCompositionStr, cpsCancel, 0)
	})
	return composed
}
