package rulestest

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"takuban/domain"
	"takuban/domain/desk"
)

// memory keeps one campaign, so that thousands of steps wait for no disk. It
// has only the part of a store that rules reach: no images, settings or search.
type memory struct {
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

func (m *memory) Campaigns() ([]desk.Record, error) { return nil, nil }

func (m *memory) CreateCampaign(r desk.Record) error {
	m.records = map[domain.ID]desk.Record{r.ID: r}
	return nil
}

func (m *memory) Records(domain.ID) ([]desk.Record, error) {
	return slices.Collect(maps.Values(m.records)), nil
}

func (m *memory) Commit(c desk.Commit) error {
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

func (m *memory) History(domain.ID) (undo, redo *desk.StoredStep, err error) {
	top := func(stack []int64) *desk.StoredStep {
		if len(stack) == 0 {
			return nil
		}
		id := stack[len(stack)-1]
		return &desk.StoredStep{ID: id, Title: m.steps[id-1].Title}
	}
	return top(m.done), top(m.undone), nil
}

func (m *memory) Changes(step int64) ([]desk.Change, error) { return m.steps[step-1].Changes, nil }

func (m *memory) Turn(step int64, undone bool) error {
	from, to := &m.undone, &m.done
	if undone {
		from, to = to, from
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, step)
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
func (*memory) Pending(domain.ID) ([]json.RawMessage, error)         { return nil, nil }
func (*memory) SavePending(domain.ID, string, json.RawMessage) error { return nil }
func (*memory) DropPending(string) error                             { return nil }

func (m *memory) Journal(_ context.Context, q desk.Query) (lines []domain.Line, err error) {
	var voided, revealed []domain.LineID
	for _, id := range m.done {
		voided = append(voided, m.steps[id-1].Voids...)
		revealed = append(revealed, m.steps[id-1].Reveals...)
	}
	for i, stored := range slices.Backward(m.lines) {
		id := domain.LineID(i + 1)
		if !slices.Contains(m.done, stored.step) || id < q.From || (q.To != 0 && id > q.To) ||
			(q.Step != 0 && stored.step != q.Step) {
			continue
		}
		line := domain.Line{
			ID:       id,
			Step:     stored.step,
			Voided:   slices.Contains(voided, id),
			Revealed: slices.Contains(revealed, id),
		}
		if line.Voided {
			line.VoidedBy = m.done[slices.IndexFunc(m.done, func(step int64) bool {
				return slices.Contains(m.steps[step-1].Voids, id)
			})]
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
