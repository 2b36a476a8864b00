package cli

import (
	"errors"
	"io/fs"
	"os"

	"takuban/data"
	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
)

// databasePath returns the file to use, and whether it holds anything yet.
func (in *invocation) databasePath() (path string, exists bool, err error) {
	path = in.dbFlag
	if path == "" {
		path, err = data.DefaultPath()
		if err != nil {
			return "", false, err
		}
	}
	info, err := os.Stat(path)
	if err != nil {
		// Any other trouble with the file is for data.Open to explain.
		return path, !errors.Is(err, fs.ErrNotExist), nil
	}
	return path, info.IsDir() || info.Size() > 0, nil
}

// access says whether a command may change the database.
type access int

const (
	readWrite access = iota
	readOnly
)

// open opens the database as the shelf's store, unless it is open already.
func (in *invocation) open(mode access) error {
	if in.db != nil {
		return nil
	}
	db, err := data.Open(data.OpenOptions{Path: in.dbFlag, ReadOnly: mode == readOnly})
	if err != nil {
		return err
	}
	in.db = db
	in.shelf.Store = db
	return nil
}

// findCampaign opens the campaign of that name, or returns nil if there is none.
// It never creates a database.
func (in *invocation) findCampaign(name string, mode access) (*desk.Desk, error) {
	if _, exists, err := in.databasePath(); err != nil || !exists {
		return nil, err
	}
	if err := in.open(mode); err != nil {
		return nil, err
	}
	found, err := in.shelf.Named(name)
	if found == nil {
		return nil, err
	}
	return in.shelf.Open(found)
}

// readCampaign opens the campaign of that name for reading. It fails if there is none.
func (in *invocation) readCampaign(name string) (*desk.Desk, error) {
	d, err := in.findCampaign(name, readOnly)
	if err != nil {
		return nil, err
	}
	if d == nil {
		return nil, in.noCampaignError(name)
	}
	return d, nil
}

// createCampaign adds a campaign, creating the database too if need be.
func (in *invocation) createCampaign(name string, system domain.System) (*desk.Desk, error) {
	if err := in.open(readWrite); err != nil {
		return nil, err
	}
	return in.shelf.Create(name, system)
}

// noCampaignError returns the error for an unknown campaign, with the names that there
// are.
func (in *invocation) noCampaignError(name string) error {
	problem := text.M("cli.no-campaign", name)
	if name == "" {
		problem = text.M("cli.which-campaign")
	}
	var names []text.Msg
	if in.db != nil {
		campaigns, err := in.shelf.Campaigns()
		if err != nil {
			return err
		}
		for _, c := range campaigns {
			names = append(names, text.Of(c.Name))
		}
	}
	if len(names) == 0 {
		return text.Fail("cli.none-yet", problem)
	}
	return text.Fail("cli.choose-from", problem, text.List(names...))
}
