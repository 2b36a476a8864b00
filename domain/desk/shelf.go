package desk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"takuban/domain"
	"takuban/domain/dice"
	"takuban/domain/text"
)

// Config is what a shelf is made from.
type Config struct {
	// Store may be nil for a shelf that is used only for Scratch.
	Store   Store
	Systems []domain.System
	// Messages are wordings besides those of the domain and the systems.
	Messages []fs.FS
	// Now and Roll default to the real clock and fair dice.
	Now  func() time.Time
	Roll dice.Roller
	// SaveCrash, if set, writes the report of a panic to a file and returns its path.
	SaveCrash func(cause string, stack []byte) (path string, err error)
	// SampleScenario, if set, returns the Markdown of the scenario that a new sample campaign plays.
	SampleScenario func(domain.SystemID, text.Lang) string
	// SampleProps, if set, returns what goes with that scenario.
	SampleProps func(domain.SystemID, text.Lang) domain.SampleProps
}

// Shelf is all the campaigns of one store, with the systems that can play them.
type Shelf struct {
	Config
	// Bundle holds the wording of the domain's, the systems' and the Config's messages.
	Bundle *text.Bundle
}

// NewShelf returns a shelf. It fails if the messages cannot be loaded. A system's
// own messages are read only when they are first needed.
func NewShelf(config Config) (*Shelf, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Roll == nil {
		config.Roll = dice.Random
	}

	sources := append([]fs.FS{domain.Messages()}, config.Messages...)
	bundle, err := text.Load(sources...)
	if err != nil {
		return nil, err
	}
	for _, system := range config.Systems {
		bundle.Defer(string(system.Info().ID), system.Info().Messages)
	}
	return &Shelf{Config: config, Bundle: bundle}, nil
}

// System returns the system with that id, or an error that lists the known ones.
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

// Campaigns returns all the campaigns, oldest first, without their State. It fails
// if the store cannot be read. A campaign whose record cannot be read has only its id
// and name, so that it keeps no other from being listed. Open says what is wrong with it.
func (s *Shelf) Campaigns() ([]*domain.Campaign, error) {
	records, err := s.Store.Campaigns()
	if err != nil {
		return nil, err
	}
	campaigns := make([]*domain.Campaign, len(records))
	for i, r := range records {
		// The system's own state is read only when the campaign is opened.
		r.Version = 0
		r.State = nil
		edits, err := decodeRecords(domain.SystemInfo{}, []Record{r})
		campaigns[i] = edits.Campaign
		if err != nil {
			campaigns[i] = &domain.Campaign{ID: r.ID, Name: r.Name}
		}
	}
	return campaigns, nil
}

// Named returns the campaign of that name, compared after text.Fold, or nil if
// there is none. It fails as Campaigns does.
func (s *Shelf) Named(name string) (*domain.Campaign, error) {
	campaigns, err := s.Campaigns()
	if err != nil {
		return nil, err
	}
	for _, c := range campaigns {
		if text.Fold(c.Name) == text.Fold(name) {
			return c, nil
		}
	}
	return nil, nil
}

// UnusedName returns wanted or, if a campaign has that name, wanted with the first
// number from 2 that makes it free. It fails if wanted is blank or too long, or as
// Campaigns does.
func (s *Shelf) UnusedName(wanted string) (string, error) {
	wanted = strings.TrimSpace(wanted)
	if err := checkName(wanted); err != nil {
		return "", err
	}
	name := wanted
	for n := 2; ; n++ {
		existing, err := s.Named(name)
		if existing == nil {
			return name, err
		}
		name = numberedName(wanted, n)
	}
}

// checkName refuses a campaign's name that is blank or too long.
func checkName(name string) error {
	if strings.TrimSpace(name) == "" {
		return text.Fail("campaign.needs-name")
	}
	var p problems
	p.checkNames(name)
	return p.first()
}

// checkCampaignName is checkName, and also refuses the name of a campaign other than self.
func (s *Shelf) checkCampaignName(name string, self domain.ID) error {
	if err := checkName(name); err != nil {
		return err
	}
	other, err := s.Named(name)
	if err != nil {
		return err
	}
	if other != nil && other.ID != self {
		return text.Fail("campaign.name-taken", other.Name)
	}
	return nil
}

// Scratch returns a desk with an empty campaign that is not stored. Use it only for Try.
func (s *Shelf) Scratch(system domain.System) *Desk {
	info := system.Info()
	campaign := &domain.Campaign{ID: domain.ID(newSeed()), System: info.ID, Pinned: info.Pinned}
	return &Desk{shelf: s, system: system, world: &domain.World{Campaign: campaign}, writes: new(atomic.Int64)}
}

// Create stores a new campaign and opens it. It fails if the name is blank, too long or
// taken, or if the campaign cannot be saved.
func (s *Shelf) Create(name string, system domain.System) (*Desk, error) {
	return s.CreateIn("", name, system)
}

// CreateIn is Create with the house options that suit a GM who works in a language.
func (s *Shelf) CreateIn(lang text.Lang, name string, system domain.System) (*Desk, error) {
	if err := s.checkCampaignName(name, ""); err != nil {
		return nil, err
	}
	d := s.Scratch(system)
	d.world.Campaign.Name = strings.TrimSpace(name)
	d.world.Campaign.Options = startingOptions(system, lang)
	r, err := encodeRecord(system.Info(), d.world, d.world.Campaign.ID)
	if err != nil {
		return nil, err
	}
	if err := s.Store.CreateCampaign(*r); err != nil {
		return nil, saveError(err)
	}
	return d, nil
}

// startingOptions is nil unless some option starts otherwise in the language.
func startingOptions(system domain.System, lang text.Lang) map[string]string {
	options := map[string]string{}
	for _, option := range system.Info().Options {
		if value, differs := option.StartsAs[lang]; differs {
			options[option.ID] = value
		}
	}
	if len(options) == 0 {
		return nil
	}
	return options
}

// seedLength is the number of letters and digits in a seed.
const seedLength = 14

// newSeed returns a random id for a campaign or a step. The records that a step
// makes have its id with a number after it.
func newSeed() string { return strings.ToLower(rand.Text()[:seedLength]) }

// saveError returns the error for a write to the store that failed.
func saveError(err error) error {
	if errors.Is(err, ErrReplaced) {
		return err
	}
	return text.Fail("store.unsaved", text.Cause(err))
}
