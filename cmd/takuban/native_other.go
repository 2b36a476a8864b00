//go:build !windows

package main

import (
	"os/exec"
)

// attachConsole has nothing to do where every program inherits its terminal.
func attachConsole() {}

// alert shows a message without OpenGL, if the desktop has notifications.
func alert(message string) {
	notify := exec.Command("notify-send", "--urgency=critical", "--", "Takuban 卓盤", message)
	_ = notify.Run() // The message is on standard error too.
}
