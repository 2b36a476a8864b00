package desktop

// prepareThread has nothing to do: the dialogs move to the main thread by themselves.
func prepareThread() (done func()) { return func() {} }
