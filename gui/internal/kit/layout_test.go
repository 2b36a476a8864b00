package kit

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
)

func block(width, height float32) *Box { return Stack().Width(width).Height(height) }

func TestARowSharesWhatItsFixedNodesLeave(t *testing.T) {
	got := Row(block(20, 10), Spacer(), Spacer().Share(3)).Gap(10).arrange(120, 30)
	want := []Rect{{X: 0, Y: 10, W: 20, H: 10}, {X: 30, Y: 15, W: 20, H: 0}, {X: 60, Y: 15, W: 60, H: 0}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFlowStartsANewLineWhenOneIsFull(t *testing.T) {
	got := Flow(block(50, 10), block(40, 20), block(30, 10).Share(1)).arrange(100, naturalHeight)
	want := []Rect{{X: 0, Y: 5, W: 50, H: 10}, {X: 56, Y: 0, W: 40, H: 20}, {X: 0, Y: 26, W: 100, H: 10}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestALongNameIsCutBeforeTheNumberBesideIt(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{Zoom: 1})
	name := Text(strings.Repeat("long ", 20))
	number := Text("75")
	areas := Row(name, number).arrange(150, naturalHeight)
	if lines := name.layOut(areas[0].W); areas[1].W != number.width() || !strings.HasSuffix(lines[0], "…") {
		t.Errorf("the name is %q, and the number has %v of its %v", lines, areas[1].W, number.width())
	}
}

func TestWrappingLosesNothingAndKeepsPunctuationOffTheStartOfALine(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(Theme{Zoom: 1})
	const said = "目星に成功した。扉が、ゆっくりと開く。\nSupercalifragilistic words wrap too."
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for width := float32(45); width < 300; width += 7 {
		label := Text(said).Wrap()
		lines := label.layOut(width)
		if got := squeeze(strings.Join(lines, "")); got != squeeze(said) {
			t.Fatalf("at %v the lines are %q", width, lines)
		}
		for _, line := range lines {
			if label.measure(line) > width+2 || strings.HasPrefix(line, "。") || strings.HasPrefix(line, "、") {
				t.Fatalf("at %v there is the line %q", width, line)
			}
		}
	}
}
