package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets a program that was linked as a windowed one print to the
// terminal that started it. Redirected streams are left as they are.
func attachConsole() {
	const parentProcess = 0xffffffff
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	attached, _, _ := attach.Call(parentProcess)
	if attached == 0 {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err == nil {
			continue
		}
		if console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}

// alert shows a message without OpenGL.
func alert(message string) {
	text, err := windows.UTF16PtrFromString(message)
	if err != nil {
		return
	}
	title := windows.StringToUTF16Ptr("Takuban 卓盤")
	_, _ = windows.MessageBox(0, text, title, windows.MB_ICONERROR) // There is no other way to report it.
}
