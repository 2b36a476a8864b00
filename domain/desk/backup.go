package desk

import (
	"time"

	"takuban/domain/text"
)

// ErrDamaged says that a store's file has been corrupted.
var ErrDamaged = text.Fail("store.damaged")

// Batcher is a store that can make many writes into one transaction.
type Batcher interface {
	// Atomically keeps all that f writes to the store that it is given or, if f
	// fails or is cut short, none of it.
	Atomically(f func(Store) error) error
}

// Keeper is a store that keeps backups of itself. Its methods may be called from
// any goroutine, and steps go on while a backup is made.
type Keeper interface {
	// BackUp adds a backup, unless there is no campaign yet, and thins out the
	// older ones. If it fails, as it does with ErrDamaged, they all stay.
	BackUp(BackupReason) (Backup, error)
	// Backups lists the backups, newest first.
	Backups() ([]Backup, error)
	// RestoreBackup keeps what the store holds now, in the file that it names, and
	// then replaces it. Every desk must be opened again afterwards.
	RestoreBackup(Backup) (kept string, err error)
	// Rescue is the way out of ErrDamaged.
	Rescue() (Rescue, error)
}

// BackupReason is the occasion of a backup. It is part of the file's name.
type BackupReason string

// The occasions.
const (
	AtStart         BackupReason = "start"
	AfterSession    BackupReason = "session"
	OnRequest       BackupReason = "request"
	BeforeMigration BackupReason = "migration"
	BeforeRestore   BackupReason = "restore"
)

// Backup is a copy of a whole store.
type Backup struct {
	Path   string
	At     time.Time
	Reason BackupReason
	// Campaigns, Characters and LastStep tell it from the others.
	Campaigns  []string
	Characters int
	LastStep   text.Msg
	// Problem is why it cannot be read, if it cannot.
	Problem error
}

// Rescue is what can be done about a damaged store. Nothing is touched until
// it is accepted.
type Rescue struct {
	Path string
	// Offer is the newest backup that is sound, or nil if none is.
	Offer *Backup
	// Accept moves the damaged file to the path that it returns, and puts the
	// offer, or else an empty store, in its place.
	Accept func() (kept string, err error)
}
