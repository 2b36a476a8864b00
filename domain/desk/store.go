package desk

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// Store keeps campaigns. Each method that writes is one durable transaction.
type Store interface {
	// Campaigns gives the record of every campaign, oldest first.
	Campaigns() ([]Record, error)
	CreateCampaign(Record) error
	// Records gives all of a campaign's records, its own included.
	Records(campaign domain.ID) ([]Record, error)

	// Commit stores a finished step, and gives up whatever could be redone.
	Commit(Commit) error
	// History gives the steps that Undo and Redo would turn. Either may be nil.
	History(campaign domain.ID) (undo, redo *StoredStep, err error)
	Changes(step int64) ([]Change, error)
	// Turn marks a step as undone or done, and puts its records as they were
	// before or after it.
	Turn(step int64, undone bool) error

	// Pending gives the unfinished steps, the latest to be saved last.
	Pending(campaign domain.ID) ([]json.RawMessage, error)
	SavePending(campaign domain.ID, id string, body json.RawMessage) error
	DropPending(id string) error

	// Journal gives lines, newest first. It may be called from any goroutine.
	Journal(ctx context.Context, q Query) ([]domain.Line, error)

	// Archive reads all of a campaign at one moment, from any goroutine. Restore
	// stores one whose ids are all new.
	Archive(campaign domain.ID) (*Archive, error)
	Restore(campaign domain.ID, a *Archive) error

	// SaveImage stores an image once, and returns its hash.
	SaveImage(data []byte) (hash string, err error)
	Image(hash string) ([]byte, error)

	// Setting gives a value that belongs to no campaign, or "" if it is unset.
	Setting(key string) (string, error)
	SaveSetting(key, value string) error
}

// ImageHash is what an image is stored under.
func ImageHash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// RecordKind is what a record holds.
type RecordKind string

// The kinds of record.
const (
	CampaignRecord  RecordKind = "campaign"
	CharacterRecord RecordKind = "character"
	EncounterRecord RecordKind = "encounter"
)

// Record is a campaign, a character or an encounter as it is stored.
type Record struct {
	Kind RecordKind `json:"kind"`
	ID   domain.ID  `json:"id"`
	Name string     `json:"name"`
	// Body is the part common to all systems. State is the system's own, in its
	// format Version.
	Body    json.RawMessage `json:"body"`
	Version int             `json:"version,omitempty"`
	State   json.RawMessage `json:"state,omitempty"`
}

// Change is one record before and after a step. Nil means that it did not exist.
type Change struct {
	ID     domain.ID `json:"id"`
	Before *Record   `json:"before,omitempty"`
	After  *Record   `json:"after,omitempty"`
}

// Commit is a finished step.
type Commit struct {
	Campaign domain.ID
	Title    text.Msg
	At       time.Time
	Session  int
	Changes  []Change
	Lines    []NewLine
	// Voids and Reveals are earlier lines that the step amends.
	Voids, Reveals []domain.LineID
	// Pending is the unfinished step that this one finishes.
	Pending string
}

// NewLine is an event with the folded text that a search finds it by.
type NewLine struct {
	Event  domain.Event `json:"event"`
	Search string       `json:"-"`
}

// StoredStep is a step as Undo and Redo know it.
type StoredStep struct {
	ID    int64
	Title text.Msg
}

// Query picks lines of the journal. Zero fields do not narrow it.
type Query struct {
	Campaign domain.ID
	// Words must all be in the line, in either language.
	Words []string
	// Who alone brings in the lines that a character carried from other campaigns.
	Who  domain.ID
	Step int64
	// From and To bound the lines' ids, inclusively.
	From, To domain.LineID
	// Ledger keeps only lines with an effect for the ledger.
	Ledger bool
	// Undone includes the lines of steps that were undone.
	Undone bool
	Limit  int
}
