package desk

import (
	"encoding/json"
	"fmt"
	"slices"

	"takuban/domain"
	"takuban/domain/text"
)

// damagedError returns the error for a file in which that part is invalid.
func damagedError(part string) error { return text.Fail("archive.damaged", part) }

// checkedWorld decodes a campaign file's records, and checks that they can be played.
func (s *Shelf) checkedWorld(records []Record) (*domain.World, domain.System, error) {
	system, err := s.systemOf(records)
	if err != nil {
		return nil, nil, err
	}
	world, err := decodeUntrusted(system, records)
	if err != nil {
		return nil, nil, err
	}
	for _, e := range world.Encounters() {
		for _, token := range e.Tokens {
			if world.Character(token.Who) == nil {
				return nil, nil, damagedError(e.Name)
			}
		}
	}
	if err := system.Info().CheckCatalogues(world.Campaign.Changes); err != nil {
		return nil, nil, err
	}
	return world, system, checkDescribable(system, world)
}

// systemOf returns the system of the one campaign that the records must hold.
func (s *Shelf) systemOf(records []Record) (domain.System, error) {
	campaigns := slices.DeleteFunc(slices.Clone(records), func(r Record) bool { return r.Kind != CampaignRecord })
	if len(campaigns) != 1 {
		return nil, damagedError("campaign")
	}
	var campaign domain.Campaign
	if err := json.Unmarshal(campaigns[0].Body, &campaign); err != nil {
		return nil, damagedError("campaign")
	}
	return s.System(campaign.System)
}

// decodeUntrusted decodes records that came from a file, and so may hold anything.
func decodeUntrusted(system domain.System, records []Record) (*domain.World, error) {
	for _, r := range records {
		var body struct{ ID domain.ID }
		err := json.Unmarshal(r.Body, &body)
		lacksSheet := r.Kind == CharacterRecord && len(r.State) == 0
		if err != nil || body.ID != r.ID || lacksSheet {
			return nil, damagedError(r.Name)
		}
	}
	edits, err := decodeRecords(system.Info(), records)
	if err != nil {
		return nil, err
	}
	return new(domain.World).With(edits), nil
}

// checkDescribable refuses a world on which the system's descriptions panic. If it
// were stored, it would crash the window at every start.
func checkDescribable(system domain.System, w *domain.World) (err error) {
	var describing string
	defer func() {
		if recover() != nil {
			err = damagedError(describing)
		}
	}()

	for _, c := range w.Characters(nil) {
		describing = c.Name
		if c.Draft {
			system.Creation(w, c)
			continue
		}
		system.Card(w, c)
		system.Pages(w, c)
		system.Growth(w, c)
	}
	if fight := w.Fight(); fight != nil {
		describing = fight.Name
		system.Fight(w, fight)
	}
	return nil
}

// checkSteps refuses an archive with a step that could not be undone or redone.
func (a *Archive) checkSteps(system domain.System, campaign domain.ID) error {
	linesSoFar := 0
	for i, step := range a.Steps {
		linesSoFar += len(step.Lines)
		for _, change := range step.Changes {
			for _, r := range change.records() {
				if _, err := decodeUntrusted(system, []Record{r}); err != nil {
					return err
				}
			}
		}
		if !step.isValid(campaign, linesSoFar) {
			return damagedError(fmt.Sprintf("steps[%d]", i))
		}
	}
	return nil
}

// isValid reports whether the step has a known status, refers to no line after
// lastLine, and has only valid changes.
func (step ArchivedStep) isValid(campaign domain.ID, lastLine int) bool {
	if !slices.Contains([]StepStatus{Done, Undone, Abandoned}, step.Status) {
		return false
	}
	for _, line := range slices.Concat(step.Voids, step.Reveals) {
		if line < 1 || line > lastLine {
			return false
		}
	}
	for _, change := range step.Changes {
		if !change.isValid(campaign) {
			return false
		}
	}
	return true
}

// isValid reports whether the change's records agree with its id. The campaign's
// own record can be neither made nor deleted.
func (c Change) isValid(campaign domain.ID) bool {
	records := c.records()
	ofCampaign := c.ID == campaign
	if len(records) == 0 || (ofCampaign && len(records) != 2) {
		return false
	}
	for _, r := range records {
		isCampaign := r.Kind == CampaignRecord
		if r.ID != c.ID || isCampaign != ofCampaign {
			return false
		}
	}
	return true
}

// records returns those of Before and After that exist.
func (c Change) records() []Record {
	var records []Record
	for _, r := range []*Record{c.Before, c.After} {
		if r != nil {
			records = append(records, *r)
		}
	}
	return records
}
