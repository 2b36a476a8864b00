package desktop

import (
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

var knownFolders = map[Folder]*windows.KNOWNFOLDERID{
	Downloads: windows.FOLDERID_Downloads,
	Desktop:   windows.FOLDERID_Desktop,
	Documents: windows.FOLDERID_Documents,
}

// Path returns where a folder is, which may be in OneDrive, or "" if the user has none.
func (f Folder) Path() string {
	path, err := windows.KnownFolderPath(knownFolders[f], windows.KF_FLAG_DEFAULT)
	if err != nil {
		return ""
	}
	return path
}

// Open shows a file in the program that the user has for its kind. Windows needs the
// plain path: it does not open a file: URL with Japanese in it.
func Open(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}

var (
	user32                = windows.NewLazySystemDLL("user32.dll")
	getWindowRect         = user32.NewProc("GetWindowRect")
	showWindow            = user32.NewProc("ShowWindow")
	systemParametersInfoW = user32.NewProc("SystemParametersInfoW")
)

// FitWindow maximises a window that is larger than the screen less its taskbar, as
// the usual size is on a laptop that is scaled to 150%.
func FitWindow(window fyne.Window) {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return
	}
	native.RunNative(func(context any) {
		if context, ok := context.(driver.WindowsWindowContext); ok && isLargerThanWorkArea(context.HWND) {
			_, _, _ = showWindow.Call(context.HWND, windows.SW_MAXIMIZE) // it returns no error
		}
	})
}

func isLargerThanWorkArea(window uintptr) bool {
	const spiGetWorkArea = 0x30
	var own, area windows.Rect
	gotOwn, _, _ := getWindowRect.Call(window, uintptr(unsafe.Pointer(&own)))
	gotArea, _, _ := systemParametersInfoW.Call(spiGetWorkArea, 0, uintptr(unsafe.Pointer(&area)), 0)
	if gotOwn == 0 || gotArea == 0 {
		return false
	}
	return own.Right-own.Left > area.Right-area.Left || own.Bottom-own.Top > area.Bottom-area.Top
}

// prepareThread readies the calling thread for the shell's dialogs.
func prepareThread() (done func()) {
	if err := windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED); err != nil {
		return func() {}
	}
	return windows.CoUninitialize
}
