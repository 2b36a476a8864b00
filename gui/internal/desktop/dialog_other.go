//go:build !windows && !darwin

package desktop

import "errors"

// HasFileDialogs reports whether Choose can be used. Linux's dialogs would need GTK.
const HasFileDialogs = false

// Choose always fails.
func Choose(string, string, bool) (string, error) { return "", errors.ErrUnsupported }
