package warhammer

import (
	"encoding/json"

	"takuban/rules/internal/possession"
)

// upgradeFirstSheet reads a sheet of the first release.
func upgradeFirstSheet(stored []byte) ([]byte, error) {
	stored, err := possession.UpgradeItems(item.upgraded)(stored)
	if err != nil {
		return nil, err
	}
	const field = "spells"
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(stored, &fields); err != nil || fields[field] == nil {
		return stored, err
	}
	var spells []spell
	if err := json.Unmarshal(fields[field], &spells); err != nil {
		return nil, err
	}
	for i, s := range spells {
		spells[i] = s.withListedReach()
	}
	fields[field], _ = json.Marshal(spells) // plain data, which cannot fail
	return json.Marshal(fields)
}

// withListedReach gives a spell of the first release, which had no range or duration, those
// of the catalogue. One that is delivered otherwise than the catalogue's is left alone.
func (s spell) withListedReach() spell {
	listed, isListed := builtIn().Spells.Find(s.ID)
	if !isListed || listed.Touch != s.Touch || (listed.Self && s.affectsCharacters()) {
		return s
	}
	s.Self = listed.Self
	s.Range = listed.Range
	s.Duration = listed.Duration
	s.Unit = listed.Unit
	return s
}
