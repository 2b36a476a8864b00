package ime

import "testing"

// routes types keys into a Line with the input method on, and returns where each
// went: m to the method, w to the window, and T for AsTyped. A new line is Enter.
func routes(mode Mode, typed string) string {
	var router Router
	var went []byte
	for _, char := range typed {
		key := Key{Char: char}
		if char == '\n' {
			key.Char = 0
		}
		route, _ := router.Route(mode, key)
		went = append(went, "wmT"[route])
		if route == ToMethod && char == '\n' {
			router.Committed()
		}
	}
	return string(went)
}

func TestKeysGoWhereTheyAreMeant(t *testing.T) {
	for _, c := range []struct {
		mode        Mode
		typed, want string
	}{
		{Direct, "42y\n", "wwww"},
		{Text, "a1 \n", "mmmm"},
		{Idle, ". ,", "www"},
		{Line, "1d6\n", "wwww"},
		{Line, "1d6\naka", "wwwwmmm"},
		{Line, "san 1/1d6\n", "mmmTwwwwww"},
		{Line, "hp-1d6", "mmTwww"},
		{Line, "mebosi \n 43\n", "mmmmmmmmwwww"},
		{Line, "1d6 wana\n\n", "wwwwmmmmmw"},
	} {
		if got := routes(c.mode, c.typed); got != c.want {
			t.Errorf("%q in mode %d goes %s, want %s", c.typed, c.mode, got, c.want)
		}
	}
}

func TestTheSwitchKeyAlwaysReachesTheMethod(t *testing.T) {
	var router Router
	if route, _ := router.Route(Direct, Key{Switches: true}); route != ToMethod {
		t.Errorf("it goes to %d", route)
	}
}
