package desk

import (
	"crypto/rand"
	"encoding/json"
	"io/fs"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Config is what a shelf is made from.
type Config struct {
	// Store may be nil for a shelf that only makes scratch desks.
	Store   Store
	Systems []domain.System
	// Messages are wordings besides those of the domain and the systems.
	Messages []fs.FS
	// Now and Roll default to the real clock and fair dice.
	Now  func() time.Time
	Roll dice.Roller
	// SaveCrash, if set, keeps the report of a panic and says where.
	SaveCrash func(cause string, stack []byte) (path string, err error)
}

// Shelf is all the campaigns of one store.
type Shelf struct {
	Config
	Bundle *text.Bundle
}

// NewShelf loads the messages and returns the shelf. A system's own are read
// when they are first needed.
func NewShelf(config Config) (*Shelf, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Roll == nil {
		config.Roll = dice.Random
	}
	bundle, err := text.Load(append([]fs.FS{domain.Messages()}, config.Messages...)...)
	if err != nil {
		return nil, err
	}
	for _, system := range config.Systems {
		bundle.Defer(string(system.Info().ID), system.Info().Messages)
	}
	return &Shelf{Config: config, Bundle: bundle}, nil
}

// System finds a system by its id.
func (s *Shelf) System(id domain.SystemID) (domain.System, error) {
	var known []text.Msg
	for _, system := range s.Systems {
		if system.Info().ID == id {
			return system, nil
		}
		known = append(known, text.Of(system.Info().ID))
	}
	return nil, text.Fail("campaign.no-system", id, text.List(known...))
}

// Campaigns lists the campaigns, oldest first.
func (s *Shelf) Campaigns() ([]*domain.Campaign, error) {
	records, err := s.Store.Campaigns()
	if err != nil {
		return nil, err
	}
	list := make([]*domain.Campaign, len(records))
	for i, r := range records {
		r.Version = 0
		r.State = nil // the system's own state is read when it is opened
		edits, err := decode(domain.SystemInfo{}, []Record{r})
		if err != nil {
			return nil, err
		}
		list[i] = edits.Campaign
	}
	return list, nil
}

// Named is the campaign of that name, or nil if there is none.
func (s *Shelf) Named(name string) (*domain.Campaign, error) {
	list, err := s.Campaigns()
	for _, c := range list {
		if text.Fold(c.Name) == text.Fold(name) {
			return c, nil
		}
	}
	return nil, err
}

// freeName refuses a name that is empty or that another campaign has.
func (s *Shelf) freeName(name string, self domain.ID) error {
	if strings.TrimSpace(name) == "" {
		return text.Fail("campaign.needs-name")
	}
	other, err := s.Named(name)
	if other != nil && other.ID != self {
		return text.Fail("campaign.name-taken", other.Name)
	}
	return err
}

// Scratch is a desk with an empty campaign that is never stored, for Try.
func (s *Shelf) Scratch(system domain.System) *Desk {
	info := system.Info()
	campaign := &domain.Campaign{ID: domain.ID(newSeed()), System: info.ID, Pinned: info.Pinned}
	return &Desk{shelf: s, system: system, world: &domain.World{Campaign: campaign}}
}

// Create stores a new campaign and opens it.
func (s *Shelf) Create(name string, system domain.System) (*Desk, error) {
	if err := s.freeName(name, ""); err != nil {
		return nil, err
	}
	d := s.Scratch(system)
	d.world.Campaign.Name = strings.TrimSpace(name)
	r, err := record(system.Info(), d.world, d.world.Campaign.ID)
	if err != nil {
		return nil, err
	}
	if err := s.Store.CreateCampaign(*r); err != nil {
		return nil, unsaved(err)
	}
	return d, nil
}

// ReadAll reads every record of a campaign, even the sheets that Open would put
// off, and counts its characters.
func (s *Shelf) ReadAll(campaign *domain.Campaign) (characters int, err error) {
	d, err := s.Open(campaign)
	if err != nil {
		return 0, err
	}
	records, err := s.Store.Records(campaign.ID)
	if err != nil {
		return 0, err
	}
	edits, err := decode(d.system.Info(), records)
	return len(edits.Characters), err
}

// Open reads a campaign as it was left, unfinished steps included.
func (s *Shelf) Open(campaign *domain.Campaign) (*Desk, error) {
	system, err := s.System(campaign.System)
	if err != nil {
		return nil, err
	}
	records, err := s.Store.Records(campaign.ID)
	if err != nil {
		return nil, err
	}
	edits, err := decodeMany(system.Info(), records)
	if err != nil {
		return nil, err
	}
	d := &Desk{shelf: s, system: system, world: new(domain.World).With(edits)}
	bodies, err := s.Store.Pending(campaign.ID)
	if err != nil {
		return nil, err
	}
	for _, body := range bodies {
		var p pending
		if err := json.Unmarshal(body, &p); err != nil {
			return nil, text.Fail("store.unreadable-record", campaign.Name, text.Cause(err))
		}
		d.pending = append(d.pending, p)
	}
	return d, d.readHistory()
}

// Sample opens a system's sample campaign, first making it if need be.
func (s *Shelf) Sample(system domain.System, lang text.Lang) (*Desk, error) {
	name := "demo-" + string(system.Info().ID)
	switch existing, err := s.Named(name); {
	case err != nil:
		return nil, err
	case existing != nil:
		return s.Open(existing)
	}
	batcher, ok := s.Store.(Batcher)
	if !ok {
		return s.playSample(name, system, lang)
	}
	// A sample that was cut short would hold its name, and stay half-made.
	var d *Desk
	err := batcher.Atomically(func(store Store) (err error) {
		within := *s
		within.Store = store
		d, err = within.playSample(name, system, lang)
		return err
	})
	if err != nil {
		return nil, err
	}
	d.shelf = s
	d.opens = nil
	return d, nil
}

func (s *Shelf) playSample(name string, system domain.System, lang text.Lang) (*Desk, error) {
	d, err := s.Create(name, system)
	if err != nil {
		return nil, err
	}
	system.Info().Sample(lang, func(c domain.Command) domain.ID {
		if err != nil {
			return ""
		}
		var result Result
		result, err = d.Do(c)
		if len(result.Made) == 0 {
			return ""
		}
		return result.Made[0]
	})
	return d, err
}

func newSeed() string { return strings.ToLower(rand.Text()[:14]) }

// unsaved explains a failed write.
func unsaved(err error) error { return text.Fail("store.unsaved", text.Cause(err)) }
