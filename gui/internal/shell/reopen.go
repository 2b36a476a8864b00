package shell

// reopen shows the store afresh after a backup has taken its place. The window
// keeps its own look and language, whatever the backup remembers.
func (s *Shell) reopen() {
	s.Desk, s.saved.Zoom = nil, 0
	s.Dismiss()
	s.setLanguage(s.Lang)
	s.openLast(func() {})
}
