package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var runProgram = main

// TestMain lets a test run this binary as the program itself.
func TestMain(m *testing.M) {
	if os.Getenv("TAKUBAN_TEST_AS_PROGRAM") != "" {
		runProgram()
	}
	m.Run()
}

func TestTheToolkitAddsNothingToACommandsOutput(t *testing.T) {
	cmd := exec.Command(os.Args[0], "--db", filepath.Join(t.TempDir(), "test.db"), "roll", "1D6/0")
	cmd.Env = append(os.Environ(), "TAKUBAN_TEST_AS_PROGRAM=1", "LANGUAGE=", "LC_ALL=C", "DISPLAY=")
	output, err := cmd.CombinedOutput()
	isOneLine := strings.Count(string(output), "\n") == 1
	isOurs := strings.HasPrefix(string(output), "takuban: Division by zero")
	if cmd.ProcessState.ExitCode() != 1 || !isOneLine || !isOurs {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestAScreenWithoutOpenGLGetsAPlainMessage(t *testing.T) {
	server := exec.Command("Xvfb", "-displayfd", "1", "-extension", "GLX", "-nolisten", "tcp")
	out, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := server.Start(); err != nil {
		t.Skip("Xvfb is not installed")
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Skip("Xvfb does not start")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute) // A program that hangs fails the test.
	defer cancel()
	home := t.TempDir()
	cmd := exec.CommandContext(ctx, os.Args[0], "--lang", "en")
	cmd.Env = []string{
		"TAKUBAN_TEST_AS_PROGRAM=1",
		"HOME=" + home,
		"DISPLAY=:" + strings.TrimSpace(display),
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "none"),
	}
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 ||
		!strings.Contains(string(output), "takuban: The window cannot be opened, because OpenGL") {
		t.Errorf("got %s, %v", output, err)
	}
}
