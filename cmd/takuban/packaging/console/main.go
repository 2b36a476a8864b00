// Console is packaged for Windows as takuban.com, which a terminal prefers to
// takuban.exe. It runs that program and waits for it. A terminal does not wait for a
// windowed program itself, and would print its prompt into the output.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	err := run()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		os.Exit(exit.ExitCode())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	program := exec.Command(filepath.Join(filepath.Dir(self), "takuban.exe"), os.Args[1:]...)
	program.Stdin = os.Stdin
	program.Stdout = os.Stdout
	program.Stderr = os.Stderr
	return program.Run()
}
