package runequest

import (
	"encoding/json"
	"slices"
	"strings"

	"takuban/rules/internal/rulekit"
)

// wornArmour has a piece for each location that is covered, in the order of their ids.
// It is stored as a map by location, but a fight adds up its ENC too often for a map.
type wornArmour []wornPiece

type wornPiece struct {
	armourPiece
	at string
}

// find returns the piece on a location, and reports whether there is one.
func (w wornArmour) find(at string) (armourPiece, bool) {
	if found := rulekit.Find(w, func(piece *wornPiece) bool { return piece.at == at }); found != nil {
		return found.armourPiece, true
	}
	return armourPiece{}, false
}

// on is find, with the zero piece for a bare location.
func (w wornArmour) on(at string) armourPiece {
	piece, _ := w.find(at)
	return piece
}

// put replaces what is on a location. The zero piece leaves it bare.
func (w *wornArmour) put(at string, piece armourPiece) {
	w.remove(func(old wornPiece) bool { return old.at == at })
	if piece != (armourPiece{}) {
		*w = append(*w, wornPiece{armourPiece: piece, at: at})
		slices.SortFunc(*w, func(a, b wornPiece) int { return strings.Compare(a.at, b.at) })
	}
}

// remove takes off the pieces that match.
func (w *wornArmour) remove(match func(wornPiece) bool) { *w = rulekit.Without(*w, match) }

func (w wornArmour) MarshalJSON() ([]byte, error) {
	byLocation := make(map[string]armourPiece, len(w))
	for _, piece := range w {
		byLocation[piece.at] = piece.armourPiece
	}
	return json.Marshal(byLocation)
}

func (w *wornArmour) UnmarshalJSON(stored []byte) error {
	var byLocation map[string]armourPiece
	if err := json.Unmarshal(stored, &byLocation); err != nil {
		return err
	}
	*w = nil
	for at, piece := range byLocation {
		w.put(at, piece)
	}
	return nil
}
