package domain

import (
	"slices"
	"testing"
)

func TestWordsAfterACommandAreDiceOrALabel(t *testing.T) {
	numbers := []string{"+20", "43", "=9"}
	withDice := Command{}.WithTail(numbers)
	if !slices.Equal(withDice.Given, numbers) || withDice.Label != "" {
		t.Errorf("got %+v", withDice)
	}

	withLabel := Command{}.WithTail([]string{"room", "13"})
	if withLabel.Given != nil || withLabel.Label != "room 13" {
		t.Errorf("got %+v", withLabel)
	}
}
