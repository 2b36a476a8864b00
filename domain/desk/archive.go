package desk

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// Archive is everything that is stored of one campaign. Its JSON form is what a
// campaign file holds.
type Archive struct {
	Records []Record `json:"records"`
	// Steps are oldest first.
	Steps []ArchivedStep `json:"steps,omitempty"`
	// Pending are the bodies of the unfinished steps.
	Pending []json.RawMessage `json:"pending,omitempty"`
	// Images are the image files that the campaign refers to.
	Images [][]byte `json:"-"`
	// BeforeLimits is set if the campaign still holds something that the first release
	// let past a limit. See domain.PackedCampaign.
	BeforeLimits bool `json:"-"`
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
	// Voids and Reveals are the lines that the step voids and reveals, as positions
	// among all the archive's lines, counted from 1.
	Voids   []int `json:"voids,omitempty"`
	Reveals []int `json:"reveals,omitempty"`
}

// Archive returns the content of a campaign file. It fails if the store cannot be read.
func (e Export) Archive() (*Archive, error) {
	a, err := e.Store.Archive(e.World.Campaign.ID)
	if err != nil {
		return nil, err
	}
	a.BeforeLimits = len(worldLimits(e.World)) > 0 || len(recordLimits(a.Records)) > 0
	return a, nil
}

// Unpack returns the world and the system of an imported campaign, and stores
// nothing. It fails unless found is exactly one campaign, with no characters or
// rolls beside it, whose records are undamaged and within the limits that its writer
// had, and whose system is known.
func (s *Shelf) Unpack(found domain.Imported) (*domain.World, domain.System, error) {
	if len(found.Campaigns) != 1 || len(found.Characters) > 0 || len(found.Rolls) > 0 {
		return nil, nil, text.Fail("archive.alone")
	}
	var content struct{ Records []Record }
	if err := json.Unmarshal(found.Campaigns[0].Content, &content); err != nil {
		return nil, nil, damagedError("records")
	}
	return s.checkedWorld(content.Records, found.Campaigns[0])
}

// Restore stores a packed campaign as a new one, with new ids, and opens it. It
// gets that name or, if name is empty, its own, numbered as by UnusedName. Restore
// fails if the campaign is damaged, is of an unknown system or cannot be saved,
// and then nothing has changed.
func (s *Shelf) Restore(packed domain.PackedCampaign, name string) (*Desk, error) {
	a, err := decodeWithNewIDs(packed)
	if err != nil {
		return nil, err
	}
	world, system, err := s.checkedWorld(a.Records, packed)
	if err != nil {
		return nil, err
	}
	campaign := world.Campaign
	if err := a.checkSteps(system, campaign.ID); err != nil {
		return nil, err
	}

	campaign.Name, err = s.UnusedName(cmp.Or(name, campaign.Name))
	if err != nil {
		return nil, err
	}
	if err := a.rename(campaign.Name); err != nil {
		return nil, err
	}

	// A file does not hold the lines' search text.
	d := &Desk{shelf: s, system: system, writes: new(atomic.Int64)}
	for _, step := range a.Steps {
		for i, line := range step.Lines {
			step.Lines[i].Search = d.searchText(line.Event)
		}
	}

	if err := s.Store.Restore(campaign.ID, a); err != nil {
		return nil, saveError(err)
	}
	return s.Open(campaign)
}

// rename gives the archive's campaign another name, in its earlier states too,
// so that Undo does not bring the old one back.
func (a *Archive) rename(name string) error {
	records := a.campaignRecords()
	if len(records) == 0 || records[0].Name == name {
		return nil
	}
	for _, r := range records {
		var campaign domain.Campaign
		if err := json.Unmarshal(r.Body, &campaign); err != nil {
			return damagedError(r.Name)
		}
		campaign.Name = name
		r.Name = name
		r.Body, _ = json.Marshal(campaign) // it has just been read from JSON
	}
	return nil
}

// campaignRecords returns the campaign's present record, and then those in its steps.
func (a *Archive) campaignRecords() []*Record {
	var records []*Record
	for i := range a.Records {
		records = append(records, &a.Records[i])
	}
	for _, step := range a.Steps {
		for _, change := range step.Changes {
			records = append(records, change.Before, change.After)
		}
	}
	return slices.DeleteFunc(records, func(r *Record) bool { return r == nil || r.Kind != CampaignRecord })
}

// decodeWithNewIDs decodes a campaign and gives it ids that no other has, so that it
// can be stored beside its original. Systems keep ids where the desk cannot see them,
// so the seeds are replaced in the JSON text: no other text holds one by chance.
func decodeWithNewIDs(packed domain.PackedCampaign) (*Archive, error) {
	seeds, err := seedsIn(packed.Content)
	if err != nil {
		return nil, err
	}
	var oldAndNew []string
	for _, seed := range seeds {
		oldAndNew = append(oldAndNew, seed, newSeed())
	}
	content := strings.NewReplacer(oldAndNew...).Replace(string(packed.Content))

	a := &Archive{Images: packed.Images}
	if err := json.Unmarshal([]byte(content), a); err != nil {
		return nil, damagedError("steps")
	}

	var kept []json.RawMessage
	seen := map[string]bool{}
	for _, body := range a.Pending {
		var p pendingStep
		err := json.Unmarshal(body, &p)
		if err == nil && !packed.BeforeLimits {
			err = checkCommandLimits(p.Command)
		}
		if err != nil || seen[p.ID] {
			return nil, damagedError("steps")
		}
		seen[p.ID] = true
		// An unfinished correction is dropped, because its line will get another id.
		if p.Command.Line == 0 {
			kept = append(kept, body)
		}
	}
	a.Pending = kept
	return a, nil
}

// idPattern matches an id: a seed from newSeed, and a number if a step made it.
var idPattern = regexp.MustCompile(`^([a-z2-7]{14})\d*$`)

// seedsIn returns the seeds of all the ids in an archive's JSON, each once.
func seedsIn(content json.RawMessage) ([]string, error) {
	type withID struct{ ID domain.ID }
	var archive struct {
		Records, Pending []withID
		Steps            []struct{ Changes []withID }
	}
	if err := json.Unmarshal(content, &archive); err != nil {
		return nil, damagedError("steps")
	}
	items := slices.Concat(archive.Records, archive.Pending)
	for _, step := range archive.Steps {
		items = append(items, step.Changes...)
	}

	var seeds []string
	seen := map[string]bool{}
	for _, item := range items {
		match := idPattern.FindStringSubmatch(string(item.ID))
		if match == nil {
			return nil, damagedError("id")
		}
		seed := match[1]
		if !seen[seed] {
			seen[seed] = true
			seeds = append(seeds, seed)
		}
	}
	return seeds, nil
}
