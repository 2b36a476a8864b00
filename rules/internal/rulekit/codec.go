package rulekit

import (
	"encoding/json"
	"fmt"

	"takuban/domain"
)

// Upgrade rewrites a stored state from one version to the next.
type Upgrade func(stored []byte) ([]byte, error)

// UpgradeWith makes an Upgrade of a function from a state's old form to its next.
func UpgradeWith[Old, New any](convert func(Old) New) Upgrade {
	return func(stored []byte) ([]byte, error) {
		var old Old
		if err := json.Unmarshal(stored, &old); err != nil {
			return nil, err
		}
		return json.Marshal(convert(old))
	}
}

// Codec reads a sheet, a fight or a campaign's state that is stored as T's JSON.
// Its version is 1, and one more for each upgrade: the first turns version 1 into
// version 2, and so on. Upgrades are only ever added at the end.
func Codec[T any, State interface {
	*T
	domain.State
}](upgrades ...Upgrade) domain.Codec {
	latest := 1 + len(upgrades)
	decode := func(version int, stored []byte) (domain.State, error) {
		if version > latest {
			return nil, fmt.Errorf("version %d is newer than %d", version, latest)
		}
		for _, upgrade := range upgrades[max(version, 1)-1:] {
			upgraded, err := upgrade(stored)
			if err != nil {
				return nil, err
			}
			stored = upgraded
		}
		state := State(new(T))
		return state, json.Unmarshal(stored, state)
	}
	return domain.Codec{Version: latest, Decode: decode}
}
