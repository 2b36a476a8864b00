package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// useConsole lets a program that was linked as a windowed one print to the
// terminal that started it. Redirected streams are left as they are.
func useConsole() {
	const parentProcess = 0xffffffff
	if attached, _, _ := windows.NewLazySystemDLL(
		"kernel32.dll",
	).NewProc(
		"AttachConsole",
	).Call(
		parentProcess,
	); attached == 0 {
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
	if wide, err := windows.UTF16PtrFromString(message); err == nil {
		_, _ = windows.MessageBox(
			0,
			wide,
			windows.StringToUTF16Ptr("Takuban 卓盤"),
			windows.MB_ICONERROR,
		) // there is no other way to say it
	}
}
