package desk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// record encodes whatever w holds under id, or gives nil if it holds nothing.
func record(info domain.SystemInfo, w *domain.World, id domain.ID) (*Record, error) {
	if id == w.Campaign.ID {
		return encode(
			Record{Kind: CampaignRecord, ID: id, Name: w.Campaign.Name, Version: info.Campaign.Version},
			w.Campaign,
			w.Campaign.State,
		)
	}
	if c := w.Character(id); c != nil {
		return encode(Record{Kind: CharacterRecord, ID: id, Name: c.Name, Version: info.Sheet.Version}, c, c.Sheet)
	}
	if e := w.Encounter(id); e != nil {
		return encode(Record{Kind: EncounterRecord, ID: id, Name: e.Name, Version: info.Fight.Version}, e, e.State)
	}
	return nil, nil
}

func encode(r Record, body any, state domain.State) (_ *Record, err error) {
	r.Body, err = json.Marshal(body)
	if err == nil && state != nil {
		r.State, err = json.Marshal(state)
	}
	if err != nil {
		return nil, fmt.Errorf("encoding %s %q: %w", r.Kind, r.Name, err)
	}
	return &r, nil
}

// changes compares the records that a step touched with what they were.
func changes(info domain.SystemInfo, before, after *domain.World, edits domain.Edits) ([]Change, error) {
	ids := slices.Concat(slices.Sorted(maps.Keys(edits.Characters)), slices.Sorted(maps.Keys(edits.Encounters)))
	if edits.Campaign != nil {
		ids = append(ids, edits.Campaign.ID)
	}
	var list []Change
	for _, id := range ids {
		was, err := record(info, before, id)
		if err != nil {
			return nil, err
		}
		is, err := record(info, after, id)
		if err != nil {
			return nil, err
		}
		if !sameRecord(was, is) {
			list = append(list, Change{ID: id, Before: was, After: is})
		}
	}
	return list, nil
}

func sameRecord(a, b *Record) bool {
	if a == nil || b == nil {
		return a == b
	}
	return bytes.Equal(a.Body, b.Body) && bytes.Equal(a.State, b.State)
}

// decode reads records into the edits that would put them in a world.
func decode(info domain.SystemInfo, records []Record) (domain.Edits, error) {
	edits := domain.Edits{Characters: map[domain.ID]*domain.Character{}, Encounters: map[domain.ID]*domain.Encounter{}}
	for _, r := range records {
		var err error
		switch r.Kind {
		case CampaignRecord:
			edits.Campaign = &domain.Campaign{}
			err = r.read(edits.Campaign, &edits.Campaign.State, info.Campaign)
		case CharacterRecord:
			c := &domain.Character{}
			edits.Characters[r.ID], err = c, r.read(c, &c.Sheet, info.Sheet)
		case EncounterRecord:
			e := &domain.Encounter{}
			edits.Encounters[r.ID], err = e, r.read(e, &e.State, info.Fight)
		default:
			err = text.Fail("store.too-new")
		}
		if err != nil {
			return edits, text.Fail("store.unreadable-record", r.Name, text.Cause(err))
		}
	}
	return edits, nil
}

// decodeMany is decode for a whole campaign. In a long one it reads each sheet
// when it is first needed.
func decodeMany(info domain.SystemInfo, records []Record) (domain.Edits, error) {
	const mostAtOnce = 128
	if len(records) <= mostAtOnce {
		return decode(info, records)
	}
	bare := slices.Clone(records)
	for i, r := range bare {
		if r.Kind == CharacterRecord {
			bare[i].State = nil
		}
	}
	edits, err := decode(info, bare)
	if err != nil {
		return edits, err
	}
	for _, r := range records {
		if r.Kind == CharacterRecord && len(r.State) > 0 {
			edits.Characters[r.ID].Sheet = r.deferred(info.Sheet)
		}
	}
	return edits, nil
}

func (r Record) deferred(codec domain.Codec) domain.State {
	return domain.Deferred(func() domain.State {
		state, err := codec.Decode(r.Version, r.State)
		if err != nil {
			// This cancels the step, or takes the place of the row or screen, that wanted it.
			panic(text.Fail("store.unreadable-record", r.Name, text.Cause(err)))
		}
		return state
	})
}

func (r Record) read(body any, state *domain.State, codec domain.Codec) (err error) {
	if r.Version > codec.Version {
		return text.Fail("store.too-new")
	}
	err = json.Unmarshal(r.Body, body)
	if err == nil && state != nil && len(r.State) > 0 {
		*state, err = codec.Decode(r.Version, r.State)
	}
	return err
}
