// Package desktop has what each operating system does in its own way: its file
// dialogs, its standard folders, opening a document, and fitting a window to the screen.
package desktop

// Folder is one of the user's standard folders.
type Folder int

// The standard folders.
const (
	Downloads Folder = iota
	Desktop
	Documents
)
