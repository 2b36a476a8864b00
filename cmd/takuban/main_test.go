package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain lets a test run this binary as the program itself.
func TestMain(m *testing.M) {
	if os.Getenv("TAKUBAN_TEST_AS_PROGRAM") != "" {
		main()
	}
	m.Run()
}

func TestTheToolkitAddsNothingToACommandsOutput(t *testing.T) {
	cmd := exec.Command(os.Args[0], "--db", filepath.Join(t.TempDir(), "test.db"), "roll", "1D6/0")
	cmd.Env = append(os.Environ(), "TAKUBAN_TEST_AS_PROGRAM=1", "LANGUAGE=", "LC_ALL=C", "DISPLAY=")
	output, err := cmd.CombinedOutput()
	if said := string(output); cmd.ProcessState.ExitCode() != 1 || strings.Count(said, "\n") != 1 || !strings.HasPrefix(said, "takuban: Division by zero") {
		t.Errorf("got %q, %v", said, err)
	}
}
