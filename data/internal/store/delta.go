package store

import (
	"encoding/binary"
	"slices"

	"takuban/domain/desk"
)

// A delta makes a target from a base. It is a list of edits. Each is three varints,
// then the new bytes: how many of those there are, and the start and the length of
// the part of the base that follows them. Deflate alone would not do, since it
// looks back only 32 KB.

// blockSize is the shortest part of the base that is looked for.
const blockSize = 16

// makeDelta returns the delta from base to target.
func makeDelta(base, target []byte) []byte {
	prefix := commonPrefix(base, target)
	suffix := commonSuffix(base[prefix:], target[prefix:])
	baseEnd := len(base) - suffix
	targetEnd := len(target) - suffix

	// Going backwards leaves the first of equal blocks, which can match for longest.
	blocks := map[[blockSize]byte]int{}
	for start := baseEnd - blockSize; start >= prefix; start -= blockSize {
		blocks[[blockSize]byte(base[start:])] = start
	}

	delta := appendEdit(nil, nil, 0, prefix)
	done := prefix
	for at := prefix; at+blockSize <= targetEnd; {
		start, found := blocks[[blockSize]byte(target[at:])]
		if !found {
			at++
			continue
		}
		back := commonSuffix(base[:start], target[done:at])
		forward := commonPrefix(base[start:], target[at:targetEnd])
		delta = appendEdit(delta, target[done:at-back], start-back, back+forward)
		at += forward
		done = at
	}
	return appendEdit(delta, target[done:targetEnd], baseEnd, suffix)
}

func appendEdit(delta, added []byte, start, length int) []byte {
	for _, n := range []int{len(added), start, length} {
		delta = binary.AppendUvarint(delta, uint64(n))
	}
	return append(delta, added...)
}

// applyDelta returns the target, or desk.ErrDamaged. It builds it in buffer, if
// that has room.
func applyDelta(buffer, base, delta []byte) ([]byte, error) {
	target := slices.Grow(buffer[:0], len(base)+len(delta))
	for len(delta) > 0 {
		var numbers [3]uint64
		for i := range numbers {
			n, width := binary.Uvarint(delta)
			if width <= 0 {
				return nil, desk.ErrDamaged
			}
			numbers[i] = n
			delta = delta[width:]
		}
		added, start, length := numbers[0], numbers[1], numbers[2]
		if added > uint64(len(delta)) || start > uint64(len(base)) || length > uint64(len(base))-start {
			return nil, desk.ErrDamaged
		}
		target = append(target, delta[:added]...)
		target = append(target, base[start:start+length]...)
		delta = delta[added:]
	}
	return target, nil
}

func commonPrefix(a, b []byte) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

func commonSuffix(a, b []byte) int {
	n := 0
	for n < len(a) && n < len(b) && a[len(a)-1-n] == b[len(b)-1-n] {
		n++
	}
	return n
}
