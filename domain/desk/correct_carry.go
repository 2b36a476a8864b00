package desk

import (
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/internal/jsonmerge"
)

// carryOver makes the present world what it would be had the exchange gone as it
// did in the run again, with later steps as they were played. It returns the
// effects that it took out or put in.
//
// Effects are amended in their histories, since limits make their order matter.
// Whatever else differs between the two outcomes is merged into the records.
func (r *run) carryOver(
	x *exchange,
	again *run,
	replaced []domain.Line,
	retold []domain.Event,
) ([]domain.Effect, error) {
	removed, added := changedEffects(replaced, retold)
	changed := slices.Clone(added)
	for _, e := range removed {
		changed = append(changed, e.effect())
	}
	histories, err := r.desk.effectHistories(x.lines[0], changed)
	if err != nil {
		return nil, err
	}

	// The old outcome is amended too. What then sets it apart from the new one is
	// what effects do not account for.
	oldOutcome := x.past.Snapshot()
	oldOutcome.world = x.played.step.World()
	amendedOld := oldOutcome.newRun(pendingStep{}, x.at).step
	for _, e := range slices.Backward(removed) {
		applyAmendment(amendedOld, domain.Reverting(e.effect()))
		if e.line.Stands() {
			histories.takeOut(r.step, e.line, e.index)
		}
	}
	for _, e := range added {
		applyAmendment(amendedOld, domain.Amendment{History: []domain.PastEffect{{Effect: e}}})
		histories.putIn(r.step, e, x.step)
	}

	worlds := outcomes{old: oldOutcome.world, amendedOld: amendedOld.World(), corrected: again.step.World()}
	for _, id := range editedIDs(x.played.step.Edits(), again.step.Edits()) {
		if err := r.carryRecord(id, worlds, histories.hasLater(id, x.step)); err != nil {
			return nil, err
		}
	}
	return changed, nil
}

// lineEffect is the effect at an index of a line.
type lineEffect struct {
	line  domain.Line
	index int
}

func (e lineEffect) effect() domain.Effect { return e.line.Effects[e.index] }

// changedEffects returns the effects that only the old lines have, and those that
// only the new ones have.
func changedEffects(old []domain.Line, retold []domain.Event) (removed []lineEffect, added []domain.Effect) {
	for _, e := range retold {
		added = append(added, e.Effects...)
	}
	for _, line := range old {
		for i, effect := range line.Effects {
			at := slices.IndexFunc(added, func(e domain.Effect) bool { return sameJSON(e, effect) })
			if at >= 0 && line.Stands() {
				added = slices.Delete(added, at, at+1)
			} else {
				removed = append(removed, lineEffect{line: line, index: i})
			}
		}
	}
	return removed, added
}

// editedIDs lists the records that either of two steps touched, each once.
func editedIDs(steps ...domain.Edits) []domain.ID {
	var ids []domain.ID
	for _, edits := range steps {
		ids = slices.AppendSeq(ids, maps.Keys(edits.Characters))
		ids = slices.AppendSeq(ids, maps.Keys(edits.Encounters))
		if edits.Campaign != nil {
			ids = append(ids, edits.Campaign.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// outcomes are the worlds just after an exchange.
type outcomes struct {
	// old is as it was played, and amendedOld that with the corrected effects.
	old, amendedOld *domain.World
	corrected       *domain.World
}

// carryRecord brings one record of the step's world into line with a correction.
// A later effect counts even if it changed nothing at the time, like healing the unhurt.
func (r *run) carryRecord(id domain.ID, worlds outcomes, hasLaterEffects bool) error {
	info := r.desk.system.Info()
	var records []*Record
	for _, w := range []*domain.World{r.step.Before, worlds.old, worlds.corrected, worlds.amendedOld, r.step.World()} {
		record, err := encodeRecord(info, w, id)
		if err != nil {
			return err
		}
		records = append(records, record)
	}
	present, old, corrected, base, amended := records[0], records[1], records[2], records[3], records[4]

	switch {
	case sameRecord(present, old) && !hasLaterEffects:
		return r.putRecord(id, corrected)
	case base == nil || corrected == nil || amended == nil || sameRecord(base, corrected):
		return nil
	case amended.Kind == EncounterRecord:
		return r.carryEncounter(*base, *corrected, *amended, worlds)
	}
	merged := *amended
	var err error
	merged.State, err = jsonmerge.Merge(base.State, corrected.State, amended.State, jsonmerge.AddNumbers)
	if err != nil {
		return err
	}
	return r.putRecord(id, &merged)
}

// carryEncounter changes a fight only while the exchange's round is still on. It
// moves a token only if that has not moved since, and the new place is free.
func (r *run) carryEncounter(base, corrected, present Record, worlds outcomes) error {
	id := present.ID
	old := worlds.amendedOld.Encounter(id)
	if now := r.step.Encounter(id); now.Phase != old.Phase || now.Round != old.Round {
		return nil
	}
	var err error
	present.State, err = jsonmerge.Merge(base.State, corrected.State, present.State, jsonmerge.KeepOurs)
	if err != nil {
		return err
	}
	if err := r.putRecord(id, &present); err != nil {
		return err
	}

	e := r.step.Encounter(id)
	for _, wanted := range worlds.corrected.Encounter(id).Tokens {
		token := e.Token(wanted.Who)
		was := old.Token(wanted.Who)
		if token != nil && was != nil && *token == *was && e.Fits(wanted, wanted.Cell) {
			*token = wanted
		}
	}
	return nil
}

// putRecord replaces a record in the step's world, or with nil deletes it.
func (r *run) putRecord(id domain.ID, record *Record) error {
	if record == nil {
		if r.step.Peek(id) != nil {
			r.step.DeleteCharacter(id)
		} else if r.step.Encounter(id) != nil {
			r.step.DeleteEncounter(id)
		}
		return nil
	}
	decoded, err := decodeRecords(r.desk.system.Info(), []Record{*record})
	if err != nil {
		return err
	}
	maps.Copy(r.step.Edits().Characters, decoded.Characters)
	maps.Copy(r.step.Edits().Encounters, decoded.Encounters)
	if decoded.Campaign != nil {
		*r.step.Campaign() = *decoded.Campaign
	}
	return nil
}
