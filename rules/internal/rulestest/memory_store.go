package rulestest

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
)

// memoryStore keeps one campaign, so that thousands of steps wait for no disk. It
// has only the part of a store that rules reach: no images, settings or search.
type memoryStore struct {
	desk.Store
	records map[domain.ID]desk.Record
	// A step's id is its place here plus one, and likewise a line's.
	steps []desk.Commit
	lines []storedLine
	// done and undone are stacks of step ids.
	done, undone []int64
}

type storedLine struct {
	step  int64
	event []byte
}

func (m *memoryStore) Campaigns() ([]desk.Record, error) { return nil, nil }

func (m *memoryStore) CreateCampaign(r desk.Record) error {
	m.records = map[domain.ID]desk.Record{r.ID: r}
	return nil
}

func (m *memoryStore) Records(domain.ID) ([]desk.Record, error) {
	return slices.Collect(maps.Values(m.records)), nil
}

func (m *memoryStore) Commit(c desk.Commit) error {
	m.steps = append(m.steps, c)
	id := int64(len(m.steps))
	for _, line := range c.Lines {
		event, err := json.Marshal(line.Event)
		if err != nil {
			return err
		}
		m.lines = append(m.lines, storedLine{step: id, event: event})
	}
	m.undone = []int64{id}
	return m.Turn(id, false)
}

func (m *memoryStore) History(domain.ID) (undo, redo *desk.StoredStep, err error) {
	top := func(stack []int64) *desk.StoredStep {
		if len(stack) == 0 {
			return nil
		}
		id := stack[len(stack)-1]
		return &desk.StoredStep{ID: id, Title: m.steps[id-1].Title}
	}
	return top(m.done), top(m.undone), nil
}

func (m *memoryStore) Changes(step int64) ([]desk.Change, error) { return m.steps[step-1].Changes, nil }

func (m *memoryStore) FirstChanges(_ domain.ID, step int64) ([]desk.Change, error) {
	first := map[domain.ID]desk.Change{}
	for _, id := range slices.Backward(m.done) {
		if id < step {
			break
		}
		for _, change := range m.steps[id-1].Changes {
			first[change.ID] = change
		}
	}
	return slices.Collect(maps.Values(first)), nil
}

func (m *memoryStore) Turn(step int64, undone bool) error {
	if undone {
		m.done = m.done[:len(m.done)-1]
		m.undone = append(m.undone, step)
	} else {
		m.undone = m.undone[:len(m.undone)-1]
		m.done = append(m.done, step)
	}
	for _, change := range m.steps[step-1].Changes {
		now := change.After
		if undone {
			now = change.Before
		}
		delete(m.records, change.ID)
		if now != nil {
			m.records[change.ID] = *now
		}
	}
	return nil
}

// The desk holds its unfinished steps too, and no test reopens it with one.
func (*memoryStore) Pending(domain.ID) ([]json.RawMessage, error)         { return nil, nil }
func (*memoryStore) SavePending(domain.ID, string, json.RawMessage) error { return nil }
func (*memoryStore) DropPending(string) error                             { return nil }

func (m *memoryStore) Journal(_ context.Context, q desk.Query) ([]domain.Line, error) {
	voidedBy := map[domain.LineID]int64{}
	revealed := map[domain.LineID]bool{}
	for _, step := range m.done {
		for _, id := range m.steps[step-1].Voids {
			voidedBy[id] = step
		}
		for _, id := range m.steps[step-1].Reveals {
			revealed[id] = true
		}
	}

	var lines []domain.Line
	for i, stored := range slices.Backward(m.lines) {
		id := domain.LineID(i + 1)
		inRange := id >= q.From && (q.To == 0 || id <= q.To)
		inStep := q.Step == 0 || stored.step == q.Step
		if voidedBy[id] < q.VoidedSince || !inRange || !inStep || !slices.Contains(m.done, stored.step) {
			continue
		}
		line := domain.Line{
			ID:       id,
			Step:     stored.step,
			Voided:   voidedBy[id] != 0,
			VoidedBy: voidedBy[id],
			Revealed: revealed[id],
		}
		if err := json.Unmarshal(stored.event, &line.Event); err != nil {
			return nil, err
		}
		if q.Who == "" || line.Who == q.Who {
			lines = append(lines, line)
		}
		if q.Limit > 0 && len(lines) == q.Limit {
			break
		}
	}
	return lines, nil
}
