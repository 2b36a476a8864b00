//go:build !windows && (!linux || !cgo || ci || wayland)

package ime

// Supported reports whether this build steers the input method.
const Supported = false

type platformState struct{}

func (*Method) aim()                    {}
func (*Method) takeComposition() string { return "" }
