//go:build !windows

package main

import (
	"os/exec"
)

// useConsole has nothing to do where every program inherits its terminal.
func useConsole() {}

// alert shows a message without OpenGL, if the desktop has notifications.
func alert(message string) {
	_ = exec.Command(
		"notify-send",
		"--urgency=critical",
		"--",
		"Takuban 卓盤",
		message,
	).Run() // it is on standard error too
}
