package desk

import (
	"encoding/json"
	"slices"
	"sync/atomic"

	"takuban/domain"
	"takuban/domain/picture"
	"takuban/domain/text"
)

// Open returns a desk with the campaign as it was left, unfinished steps included.
// It fails if the campaign's system is unknown, or if a record is unreadable or
// was written by a later version of the program. A record that is only past a limit
// does not keep it from opening: see Desk.Problem.
func (s *Shelf) Open(campaign *domain.Campaign) (*Desk, error) {
	records, err := s.Store.Records(campaign.ID)
	if err != nil {
		return nil, err
	}
	system, err := s.storedSystem(campaign, records)
	if err != nil {
		return nil, err
	}
	edits, err := decodeCampaign(system.Info(), records)
	if err != nil {
		return nil, err
	}
	world := new(domain.World).With(edits)
	d := &Desk{shelf: s, system: system, world: world, writes: new(atomic.Int64)}
	d.problems = append(worldLimits(world), worldProblems(system, world)...)
	fitWorld(world)

	if err := d.readPending(); err != nil {
		return nil, err
	}
	return d, d.readHistory()
}

// storedSystem returns the system that a campaign's own record names.
func (s *Shelf) storedSystem(campaign *domain.Campaign, records []Record) (domain.System, error) {
	at := slices.IndexFunc(records, func(r Record) bool { return r.Kind == CampaignRecord })
	if at < 0 {
		return nil, unreadableRecord(campaign.Name, ErrDamaged)
	}
	var stored struct{ System domain.SystemID }
	if err := json.Unmarshal(records[at].Body, &stored); err != nil {
		return nil, unreadableRecord(campaign.Name, err)
	}
	return s.System(stored.System)
}

// readPending takes up the stored unfinished steps. One that cannot be run stays in the
// store, and is a problem.
func (d *Desk) readPending() error {
	bodies, err := d.shelf.Store.Pending(d.world.Campaign.ID)
	if err != nil {
		return err
	}
	for _, body := range bodies {
		p, err := decodePending(body)
		if err != nil {
			d.problems.add("limit.bad-question", text.Cause(err))
			continue
		}
		d.pending = append(d.pending, p)
	}
	return nil
}

func decodePending(body json.RawMessage) (p pendingStep, err error) {
	if err := json.Unmarshal(body, &p); err != nil {
		return p, err
	}
	return p, checkCommandLimits(p.Command)
}

// Problem returns what was past a limit, or did not add up, when the campaign was
// opened, or nil. The campaign can be played all the same.
func (d *Desk) Problem() error { return d.problems.first() }

// ReadAll gives a stored campaign the checks that a campaign file gets, and reads even
// the sheets that Open would leave until they are needed. Its error names all that it
// finds, up to twenty things. It returns the number of characters.
func (s *Shelf) ReadAll(campaign *domain.Campaign) (characters int, err error) {
	const mostNamed = 20
	d, err := s.Open(campaign)
	if err != nil {
		return 0, err
	}
	records, err := s.Store.Records(campaign.ID)
	if err != nil {
		return 0, err
	}
	edits, err := decodeRecords(d.system.Info(), records)
	if err != nil {
		return 0, err
	}
	world := new(domain.World).With(edits)
	fitWorld(world)

	found := slices.Concat(d.problems, recordLimits(records), recordProblems(records), s.damagedPictures(world))
	for _, name := range undescribable(d.system, world) {
		found.add("limit.cannot-show", excerpt(name))
	}
	if len(found) == 0 {
		found = entryProblems(d.system, world.Campaign)
	}
	return len(edits.Characters), found.upTo(mostNamed)
}

// damagedPictures finds the world's pictures that are not stored, or cannot be decoded.
func (s *Shelf) damagedPictures(w *domain.World) (p problems) {
	isSound := map[string]bool{}
	for _, use := range picturesIn(w) {
		if _, known := isSound[use.hash]; !known {
			data, err := s.Store.Image(use.hash)
			if err == nil {
				_, err = picture.Decode(data)
			}
			isSound[use.hash] = err == nil
		}
		if !isSound[use.hash] {
			p.add("picture.damaged-of", excerpt(use.owner))
		}
	}
	return p
}
