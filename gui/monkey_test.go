package gui_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

var (
	monkeySeed  = flag.Uint64("monkey-seed", 1, "the seed of the monkey's presses")
	monkeySteps = flag.Int("monkey-steps", 300, "how many things the monkey does in each game")
)

var (
	monkeyTyping = []string{
		"43\n",
		"7\n",
		"100\n",
		"3 4\n",
		"+=2\n",
		"-5\t",
		"\n",
		"\n",
		" ",
		".",
		",",
		"r",
		"1D6\n",
		"目星 60\t",
		"\t",
	}
	monkeyKeys = []fyne.KeyName{
		fyne.KeyEscape, fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyBackspace, fyne.KeyF2,
	}
	monkeyMenus = []string{
		"undo",
		"redo",
		"tab-characters",
		"tab-session",
		"tab-combat",
		"tab-combat",
		"tab-growth",
		"tab-journal",
		"tab-rules",
	}
)

// monkey presses at random whatever is on the screen.
type monkey struct {
	*driver
	random *rand.Rand
	// done lists what it has done, for the report of a failure.
	done []string
}

func TestAMonkeyBreaksNothing(t *testing.T) {
	for i, system := range allSystems() {
		lang := []text.Lang{text.English, text.Japanese}[(int(*monkeySeed)+i)%2]
		t.Run(string(system.Info().ID), func(t *testing.T) {
			// Whatever it exports goes to the home folder.
			t.Setenv("HOME", t.TempDir())
			t.Setenv("USERPROFILE", t.TempDir())
			m := &monkey{driver: startSample(t, lang, system), random: rand.New(rand.NewPCG(*monkeySeed, uint64(i)))}
			m.play()
		})
	}
}

func (m *monkey) play() {
	m.exportingTo()
	m.skipBackground = true // odds and forecasts would take most of the time
	m.Shelf.SaveCrash = func(_ string, report []byte) (string, error) {
		m.Errorf("a panic was recovered:\n%s", report)
		return "crash.txt", nil
	}
	defer func() {
		if m.Failed() {
			m.Logf("it ended with: %q", m.done[max(len(m.done)-12, 0):])
		}
	}()

	for step := 0; step < *monkeySteps && !m.Failed(); step++ {
		if step == *monkeySteps/3 && m.World().Fight() == nil {
			m.startFightIfPossible()
		}
		m.act()
		for _, word := range m.words() {
			if unworded.MatchString(word) {
				m.Errorf("the screen shows the id %s", word)
			}
		}
	}

	m.Handle(m.SaveBeforeClosing)
	before := m.describeCampaign()
	m.restart()
	if after := m.describeCampaign(); after != before {
		m.Errorf("a restart changes the campaign from\n%s\nto\n%s", before, after)
	}
	m.check(m.db.Check())
}

func (m *monkey) startFightIfPossible() {
	m.Handle(m.CloseAllPopups)
	m.menu(m.T("tab-combat"))
	if m.shows(m.T("start-fight")) {
		m.click(m.T("start-fight"))
	}
}

func (m *monkey) act() {
	draw := m.random.IntN(20)
	switch {
	case draw < 11:
		m.clickSomething(draw == 0)
	case draw < 16:
		typed := pick(m.random, monkeyTyping)
		m.done = append(m.done, "type "+typed)
		m.write(typed)
	case draw < 18:
		key := pick(m.random, monkeyKeys)
		m.done = append(m.done, "press "+string(key))
		m.press(key)
	case draw < 19:
		item := pick(m.random, monkeyMenus)
		m.done = append(m.done, "menu "+item)
		m.menu(m.T(item))
	default:
		m.done = append(m.done, "wait")
		m.wait()
	}
}

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// clickSomething clicks where some word or field can be seen.
func (m *monkey) clickSomething(secondary bool) {
	targets := slices.DeleteFunc(visible(m.Window.Canvas()), func(s seen) bool {
		_, isText := s.object.(*canvas.Text)
		_, isField := s.object.(*kit.Input)
		return !isText && !isField
	})
	if len(targets) == 0 {
		return
	}
	target := pick(m.random, targets)
	if field, isField := target.object.(*kit.Input); isField {
		m.done = append(m.done, "focus "+field.Key())
		m.Window.Canvas().Focus(field)
		return
	}
	label := target.object.(*canvas.Text).Text
	m.done = append(m.done, fmt.Sprintf("click %s, secondary %t", label, secondary))
	if secondary {
		m.rightClick(label)
	} else {
		test.TapCanvas(m.Window.Canvas(), target.middle())
	}
}

// describeCampaign words every character's pools and conditions, and the open questions.
func (m *monkey) describeCampaign() string {
	if m.Desk == nil {
		return "no campaign"
	}
	var parts []string
	for _, c := range m.World().Characters(nil) {
		summary := m.System().Summary(m.World(), c)
		parts = append(parts, c.Name, fmt.Sprint(len(summary.Conditions)))
		for _, g := range summary.Gauges {
			parts = append(parts, fmt.Sprint(g.Number, "/", g.Max))
		}
	}
	return fmt.Sprint(strings.Join(parts, " "), "; open: ", len(m.Desk.Opens()))
}
