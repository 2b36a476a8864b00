package desk

import (
	"time"

	"takuban/domain"
	"takuban/domain/text"
)

// ErrDamaged is the error of a store whose file is corrupt.
var ErrDamaged = text.Fail("store.damaged")

// ErrReplaced is the error of a store whose file was replaced, moved or deleted while
// it was open, as a program that syncs folders may do.
var ErrReplaced = text.Fail("store.replaced")

// Reopener is a store that can go on after ErrReplaced.
type Reopener interface {
	// Reopen opens the file that is now in the store's place. If it can still read the
	// old one, it first keeps that as a backup, whose path it returns. Every desk must
	// be opened again afterwards.
	Reopen() (kept string, err error)
}

// Batcher is a store that can make many writes into one transaction.
type Batcher interface {
	// Atomically calls f with a store, and keeps all that f writes to it. If f fails
	// or is cut short, it keeps none of it.
	Atomically(f func(Store) error) error
}

// Keeper is a store that keeps backups of itself. Its methods may be called from
// any goroutine, and steps go on while a backup is made.
type Keeper interface {
	// BackUp adds a backup, unless there is no campaign yet, and thins out the
	// older ones. If it fails, as it does with ErrDamaged, they all stay.
	BackUp(BackupReason) (Backup, error)
	// Backups returns the backups, newest first.
	Backups() ([]Backup, error)
	// RestoreBackup replaces the store's content with a backup's. It first saves the
	// present content to a file, whose path it returns. Every desk must be opened
	// again afterwards.
	RestoreBackup(Backup) (kept string, err error)
	// Rescue returns the way to recover after ErrDamaged.
	Rescue() (Rescue, error)
}

// Deleter is a store that can delete a campaign for good.
type Deleter interface {
	// DeleteCampaign makes a backup, which it returns, and then deletes a campaign with
	// its history, those settings, and the images that nothing else uses. If it fails,
	// nothing is deleted. It may be called from any goroutine. The campaign's desk must
	// not be used meanwhile, nor after it has been deleted.
	DeleteCampaign(campaign domain.ID, settings ...string) (Backup, error)
}

// BackupReason is why a backup was made. It is part of the file's name.
type BackupReason string

// The reasons for a backup.
const (
	AtStart         BackupReason = "start"
	AfterSession    BackupReason = "session"
	OnRequest       BackupReason = "request"
	BeforeMigration BackupReason = "migration"
	BeforeRestore   BackupReason = "restore"
	BeforeDeletion  BackupReason = "deletion"
	WhenReplaced    BackupReason = "replaced"
)

// Backup is a copy of a whole store.
type Backup struct {
	Path   string
	At     time.Time
	Reason BackupReason
	// Campaigns are the names of its campaigns, Characters is how many characters it
	// has, and LastStep is the title of its latest step. They help the GM to pick one.
	Campaigns  []string
	Characters int
	LastStep   text.Msg
	// Problem is why it cannot be read, or nil.
	Problem error
}

// Rescue is what can be done about a damaged store. Nothing is touched until
// it is accepted.
type Rescue struct {
	// Path is the damaged file.
	Path string
	// Offer is the newest backup that is undamaged, or nil if none is.
	Offer *Backup
	// Accept moves the damaged file to the path that it returns, and puts the
	// offer, or else an empty store, in its place.
	Accept func() (kept string, err error)
}
