package cli

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

// saveCrash writes a report beside the database. The same fault on the same day
// has the same file, however often it comes.
func (in *invocation) saveCrash(cause string, stack []byte) (string, error) {
	database, _, err := in.databasePath()
	if err != nil {
		return "", err
	}
	now := time.Now()
	version := "unknown"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	name := fmt.Sprintf("takuban-crash-%s-%08x.txt", now.Format(time.DateOnly), crc32.ChecksumIEEE([]byte(cause)))
	path := filepath.Join(filepath.Dir(database), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	report := fmt.Appendf(nil, "%s\nTakuban %s, %s, %s/%s\n%s\n\n%s",
		now.Format(time.RFC3339), version, runtime.Version(), runtime.GOOS, runtime.GOARCH, cause, stack)
	return path, os.WriteFile(path, report, 0o600)
}
