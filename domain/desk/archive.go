package desk

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// Archive is everything that is stored of one campaign. Its JSON form is the
// campaign file's.
type Archive struct {
	Records []Record          `json:"records"`
	Steps   []ArchivedStep    `json:"steps,omitempty"`
	Pending []json.RawMessage `json:"pending,omitempty"`
	// Images are those that it refers to.
	Images [][]byte `json:"-"`
}

// StepStatus is what has become of a step.
type StepStatus string

// The statuses. An abandoned step was undone, and can no longer be redone.
const (
	Done      StepStatus = "done"
	Undone    StepStatus = "undone"
	Abandoned StepStatus = "abandoned"
)

// ArchivedStep is a step with its lines and what Undo needs.
type ArchivedStep struct {
	At      time.Time  `json:"at"`
	Session int        `json:"session"`
	Title   text.Msg   `json:"title"`
	Status  StepStatus `json:"status"`
	Changes []Change   `json:"changes,omitempty"`
	Lines   []NewLine  `json:"lines,omitempty"`
	// Voids and Reveals count the archive's lines from 1.
	Voids   []int `json:"voids,omitempty"`
	Reveals []int `json:"reveals,omitempty"`
}

// Unpack reads the one campaign that was found as it would open, and stores nothing.
func (s *Shelf) Unpack(found domain.Imported) (*domain.World, domain.System, error) {
	if len(found.Campaigns) != 1 || len(found.Characters)+len(found.Rolls) > 0 {
		return nil, nil, text.Fail("archive.alone")
	}
	var a struct{ Records []Record }
	if json.Unmarshal(found.Campaigns[0].Content, &a) != nil {
		return nil, nil, damaged("records")
	}
	return s.worldOf(a.Records)
}

func (s *Shelf) worldOf(records []Record) (*domain.World, domain.System, error) {
	own := slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return r.Kind != CampaignRecord })
	var campaign domain.Campaign
	if len(own) != 1 || json.Unmarshal(own[0].Body, &campaign) != nil {
		return nil, nil, damaged("campaign")
	}
	system, err := s.System(campaign.System)
	if err != nil {
		return nil, nil, err
	}
	world, err := sound(system, records)
	if err != nil {
		return nil, nil, err
	}
	for _, e := range world.Encounters() {
		if slices.ContainsFunc(e.Tokens, func(t domain.Token) bool { return world.Character(t.Who) == nil }) {
			return nil, nil, damaged(e.Name)
		}
	}
	if err := system.Info().CheckCatalogues(world.Campaign.Changes); err != nil {
		return nil, nil, err
	}
	return world, system, describable(system, world)
}

// Restore adds a packed campaign as a new one, under name or else its own, which
// is numbered if it is taken. If it fails, nothing has changed.
func (s *Shelf) Restore(packed domain.PackedCampaign, name string) (*Desk, error) {
	a, err := reseeded(packed)
	if err != nil {
		return nil, err
	}
	world, system, err := s.worldOf(a.Records)
	if err != nil {
		return nil, err
	}
	if err := a.checkSteps(system, world.Campaign.ID); err != nil {
		return nil, err
	}
	campaign := world.Campaign
	campaign.Name, err = s.UnusedName(cmp.Or(name, campaign.Name))
	if err != nil {
		return nil, err
	}
	if err := a.rename(campaign.Name); err != nil {
		return nil, err
	}
	d := &Desk{shelf: s, system: system}
	for _, step := range a.Steps {
		for i, line := range step.Lines {
			step.Lines[i].Search = d.searchText(line.Event)
		}
	}
	if err := s.Store.Restore(campaign.ID, a); err != nil {
		return nil, unsaved(err)
	}
	return s.Open(campaign)
}

func damaged(part string) error { return text.Fail("archive.damaged", part) }

// sound decodes records that came from outside, and so may be anything.
func sound(system domain.System, records []Record) (*domain.World, error) {
	for _, r := range records {
		var body struct{ ID domain.ID }
		if json.Unmarshal(r.Body, &body) != nil || body.ID != r.ID || r.Kind == CharacterRecord && len(r.State) == 0 {
			return nil, damaged(r.Name)
		}
	}
	edits, err := decode(system.Info(), records)
	return new(domain.World).With(edits), err
}

// describable refuses records that the system cannot show, before they are
// stored where they would stop the window at every start.
func describable(system domain.System, w *domain.World) (err error) {
	var name string
	defer func() {
		if recover() != nil {
			err = damaged(name)
		}
	}()
	for _, c := range w.Characters(nil) {
		name = c.Name
		if c.Draft {
			system.Creation(w, c)
			continue
		}
		system.Card(w, c)
		system.Pages(w, c)
		system.Growth(w, c)
	}
	if fight := w.Fight(); fight != nil {
		name = fight.Name
		system.Fight(w, fight)
	}
	return nil
}

func (a *Archive) checkSteps(system domain.System, campaign domain.ID) error {
	lines := 0
	for i, step := range a.Steps {
		lines += len(step.Lines)
		whole := slices.Contains([]StepStatus{Done, Undone, Abandoned}, step.Status) &&
			!slices.ContainsFunc(slices.Concat(step.Voids, step.Reveals), func(n int) bool {
				return n < 1 || n > lines
			})
		for _, change := range step.Changes {
			whole = whole && (change.Before != nil || change.After != nil)
			for _, r := range []*Record{change.Before, change.After} {
				if r == nil {
					whole = whole && change.ID != campaign
				} else if _, err := sound(system, []Record{*r}); err != nil {
					return err
				} else {
					whole = whole && r.ID == change.ID && (r.Kind == CampaignRecord) == (r.ID == campaign)
				}
			}
		}
		if !whole {
			return damaged("steps[" + strconv.Itoa(i) + "]")
		}
	}
	return nil
}

// UnusedName is wanted, with a number if a campaign has that name.
func (s *Shelf) UnusedName(wanted string) (string, error) {
	wanted = strings.TrimSpace(wanted)
	if wanted == "" {
		return "", text.Fail("campaign.needs-name")
	}
	for name, n := wanted, 2; ; name, n = wanted+" "+strconv.Itoa(n), n+1 {
		if taken, err := s.Named(name); taken == nil {
			return name, err
		}
	}
}

// rename gives the archive's campaign another name, in its earlier states too,
// so that Undo does not bring the old one back.
func (a *Archive) rename(name string) error {
	var records []*Record
	for i := range a.Records {
		records = append(records, &a.Records[i])
	}
	for _, step := range a.Steps {
		for _, change := range step.Changes {
			records = append(records, change.Before, change.After)
		}
	}
	records = slices.DeleteFunc(records, func(r *Record) bool { return r == nil || r.Kind != CampaignRecord })
	if len(records) == 0 || records[0].Name == name {
		return nil
	}
	for _, r := range records {
		var campaign domain.Campaign
		if json.Unmarshal(r.Body, &campaign) != nil {
			return damaged(r.Name)
		}
		campaign.Name, r.Name = name, name
		r.Body, _ = json.Marshal(campaign) // it has just been read from JSON
	}
	return nil
}

// madeID is a seed, with a number if a step made it.
var madeID = regexp.MustCompile(`^([a-z2-7]{14})\d*$`)

// reseeded reads a campaign with ids that no other has, so that it can stand
// beside its original. Systems keep ids where the desk cannot see them, so the
// seeds are replaced in the JSON itself: no other text holds one by chance.
func reseeded(packed domain.PackedCampaign) (*Archive, error) {
	var a struct {
		Records, Pending []struct{ ID domain.ID }
		Steps            []struct{ Changes []struct{ ID domain.ID } }
	}
	if json.Unmarshal(packed.Content, &a) != nil {
		return nil, damaged("steps")
	}
	var ids []domain.ID
	for _, r := range slices.Concat(a.Records, a.Pending) {
		ids = append(ids, r.ID)
	}
	for _, step := range a.Steps {
		for _, change := range step.Changes {
			ids = append(ids, change.ID)
		}
	}
	var pairs []string
	seen := map[string]bool{}
	for _, id := range ids {
		m := madeID.FindStringSubmatch(string(id))
		if m == nil {
			return nil, damaged("id")
		}
		if !seen[m[1]] {
			seen[m[1]], pairs = true, append(pairs, m[1], newSeed())
		}
	}
	fresh := &Archive{Images: packed.Images}
	broken := json.Unmarshal([]byte(strings.NewReplacer(pairs...).Replace(string(packed.Content))), fresh) != nil
	fresh.Pending = slices.DeleteFunc(fresh.Pending, func(body json.RawMessage) bool {
		var p pending
		broken = broken || json.Unmarshal(body, &p) != nil
		// An unfinished correction names its line by an id that does not last.
		return p.Command.Line != 0
	})
	if broken {
		return nil, damaged("steps")
	}
	return fresh, nil
}
