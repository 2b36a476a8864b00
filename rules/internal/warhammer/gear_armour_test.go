package warhammer

import "testing"

func TestSwappedDigitsGiveTheLocation(t *testing.T) {
	tests := []struct {
		roll, swapped int
		want          location
	}{
		{16, 61, body},
		{70, 7, head},
		{1, 10, leftArm},
		{100, 100, rightLeg},
		// These are the two sides of each edge.
		{90, 9, head},
		{42, 24, leftArm},
		{52, 25, rightArm},
		{44, 44, rightArm},
		{54, 45, body},
		{97, 79, body},
		{8, 80, leftLeg},
		{98, 89, leftLeg},
		{9, 90, rightLeg},
	}
	for _, test := range tests {
		swapped, at := swapDigits(test.roll), locationHitBy(test.roll)
		if swapped != test.swapped || at != test.want {
			t.Errorf("%d gives %d, %s; want %d, %s", test.roll, swapped, at.id, test.swapped, test.want.id)
		}
	}
}
