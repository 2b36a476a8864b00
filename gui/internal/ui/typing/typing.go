// Package typing looks after text that has been typed and is not yet in the
// campaign, so that neither a crash nor a failed save loses it.
package typing

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/command"
)

const (
	// copyDelay is the most typing that a crash can lose.
	copyDelay = 700 * time.Millisecond
	// retryDelay is the time between tries to store text after a failed save.
	retryDelay = 2 * time.Second
)

// Keeper holds such text, and copies it to the store's settings while it lasts.
type Keeper struct {
	*ui.Context
	commands *command.Runner
	state
	// copied is what the settings hold.
	copied string
	// copyIsDue and retryIsDue are set while their timers run.
	copyIsDue, retryIsDue bool
}

// state is the text of one campaign, by the keys of its fields.
type state struct {
	// Edits would store the text of fields that edit a stored value.
	Edits map[string]edit `json:"edits,omitempty"`
	// Drafts wait for the GM to send them.
	Drafts map[string]string `json:"drafts,omitempty"`
}

type edit struct {
	Command domain.Command `json:"command"`
	// failure is why it could not be stored, and nil while it is only being typed.
	failure error
}

// New makes a keeper.
func New(ctx *ui.Context, commands *command.Runner) *Keeper {
	return &Keeper{Context: ctx, commands: commands, state: newState()}
}

func newState() state { return state{Edits: map[string]edit{}, Drafts: map[string]string{}} }

// SettingKey returns the key of the open campaign's copy.
func (k *Keeper) SettingKey() string { return "typing/" + string(k.World().Campaign.ID) }

// Recover takes up what was being typed when the open campaign was last left.
// It stores the edits, and offers the drafts again.
func (k *Keeper) Recover() {
	k.state = newState()
	// A copy that cannot be read is no reason to keep the campaign shut.
	k.copied, _ = k.Shelf.Store.Setting(k.SettingKey())
	_ = json.Unmarshal([]byte(k.copied), &k.state)
	for _, key := range slices.Sorted(maps.Keys(k.Edits)) {
		k.storeQuietly(key)
	}
}

// Draft returns the text that waits in a field.
func (k *Keeper) Draft(key string) string { return k.Drafts[key] }

// SetDraft replaces it.
func (k *Keeper) SetDraft(key, typed string) {
	if typed == "" {
		delete(k.Drafts, key)
		k.CopyNow()
		return
	}
	k.Drafts[key] = typed
	k.copySoon()
}

// Hold notes the command that would store what is being typed in a field.
func (k *Keeper) Hold(key string, c domain.Command) {
	k.Edits[key] = edit{Command: c, failure: k.Edits[key].failure}
	k.copySoon()
}

// Release forgets a field's text, which has been stored or given up.
func (k *Keeper) Release(key string) {
	delete(k.Edits, key)
	k.CopyNow()
}

// Fail keeps a field's text after its command has failed. If the cause was a failed
// save, it tries again until that works.
func (k *Keeper) Fail(key string, c domain.Command, err error) {
	k.Edits[key] = edit{Command: c, failure: err}
	k.copySoon()
	if IsFailedSave(err) && !k.retryIsDue {
		k.retryIsDue = true
		k.After(retryDelay, func() { k.Handle(k.Retry) })
	}
}

// IsFailedSave reports whether a command was in order, but could not be written.
func IsFailedSave(err error) bool { return err != nil && text.Cause(err).ID == "store.unsaved" }

// Failed returns the text of a field that could not be stored, if there is any.
func (k *Keeper) Failed(key string) (typed string, ok bool) {
	e := k.Edits[key]
	return e.Command.Value, e.failure != nil
}

// Unsaved returns the texts that wait for the disk.
func (k *Keeper) Unsaved() []string {
	var texts []string
	for _, key := range slices.Sorted(maps.Keys(k.Edits)) {
		if IsFailedSave(k.Edits[key].failure) {
			texts = append(texts, k.Edits[key].Command.Value)
		}
	}
	return texts
}

// Retry tries again to store the texts that wait for the disk.
func (k *Keeper) Retry() {
	if k.Busy {
		k.After(retryDelay, func() { k.Handle(k.Retry) })
		return
	}
	k.retryIsDue = false
	if k.Desk == nil {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(k.Edits)) {
		if IsFailedSave(k.Edits[key].failure) {
			k.storeQuietly(key)
		}
	}
}

// storeQuietly sends a field's command, and shows no error for it.
func (k *Keeper) storeQuietly(key string) {
	c := k.Edits[key].Command
	result, err := k.Desk.Do(c)
	if err != nil {
		k.Fail(key, c, err)
		return
	}
	k.commands.ShowResult(result, nil)
	k.Release(key)
}

func (k *Keeper) copySoon() {
	if k.copyIsDue {
		return
	}
	k.copyIsDue = true
	k.After(copyDelay, func() {
		k.copyIsDue = false
		k.CopyNow()
	})
}

// CopyNow writes the copy, if it has changed. If that fails, the next change tries again.
func (k *Keeper) CopyNow() {
	if k.Desk == nil || k.Busy {
		return
	}
	var content []byte
	if len(k.Edits)+len(k.Drafts) > 0 {
		content, _ = json.Marshal(k.state) // plain data, which cannot fail
	}
	if string(content) == k.copied {
		return
	}
	if err := k.Shelf.Store.SaveSetting(k.SettingKey(), string(content)); err == nil {
		k.copied = string(content)
	}
}
