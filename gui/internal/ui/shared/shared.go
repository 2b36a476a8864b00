// Package shared wires together the parts of the window that screens share.
package shared

import (
	"io"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/gui/internal/ui"
	"takuban/gui/internal/ui/action"
	"takuban/gui/internal/ui/command"
	"takuban/gui/internal/ui/form"
	"takuban/gui/internal/ui/images"
	"takuban/gui/internal/ui/logview"
	"takuban/gui/internal/ui/nav"
	"takuban/gui/internal/ui/notice"
	"takuban/gui/internal/ui/page"
	"takuban/gui/internal/ui/question"
	"takuban/gui/internal/ui/rulehelp"
	"takuban/gui/internal/ui/task"
	"takuban/gui/internal/ui/typing"
	"takuban/gui/internal/ui/userfile"
	"takuban/gui/internal/ui/value"
)

// Parts holds one of each shared part, for the screens that use most of them. It
// does no work itself. Whatever needs only a few parts is given just those.
type Parts struct {
	*ui.Context

	Nav       *nav.Navigator
	Commands  *command.Runner
	Actions   *action.Runner
	Tasks     *task.Runner
	Notices   *notice.Area
	Questions *question.Panel
	Typing    *typing.Keeper
	Fields    *form.Fields
	Dialogs   *form.Dialogs
	Values    *value.Viewer
	Pages     *page.Viewer
	Log       *logview.Viewer
	Rules     *rulehelp.Viewer
	Images    *images.Library
	Files     *userfile.Chooser

	// OpenScenario returns the id of the written scenario that new handouts and appointments
	// belong to, or "". The Session screen sets it.
	OpenScenario func() domain.ID

	// These are set by whoever makes the window.
	Tables          Tables
	PlayersPhones   Phones
	Importer        Importer
	Exporter        desk.Exporter
	ReadSpreadsheet SpreadsheetReader
	ReadScenario    func(path string) (domain.ScenarioFile, error)
}

// SpreadsheetReader reads the cells of a CSV or TSV file, whose headings isHeading knows.
type SpreadsheetReader = func(r io.Reader, isHeading func(cell string) bool) (domain.Spreadsheet, error)

// Importer is the window's way in for other tools' files.
type Importer interface {
	// OfferCharacters shows the ways to bring characters in.
	OfferCharacters()
	// OfferLog shows the ways to bring a chat log in.
	OfferLog()
	// Import shows what files hold, for the GM to accept.
	Import(files ...userfile.File)
	// ImportStatBlock is Import for the stat block with that key in a scene.
	ImportStatBlock(block string, scene *domain.Scene, key string)
	// Recognises reports whether a file is in a format other than prose with stat
	// blocks. It may be called from any goroutine.
	Recognises(file userfile.File) bool
}

// Tables is the dialog in which random tables are rolled, pasted and edited.
type Tables interface {
	// Offer opens it at the table with an id or, if that is empty, where it was left.
	Offer(id string)
}

// Phones is the table that players' phones join.
type Phones interface {
	// Offer shows the dialog that opens it.
	Offer()
	IsOpen() bool
	// Reaches reports whether each of some characters' players is at the table with a phone.
	Reaches(who []domain.ID) bool
}

// New makes the parts. Each depends only on those made before it, but for three
// callbacks: a rule leads to the Rules screen, a command to its question, and a roll
// on a table to the dialog for the book's result.
func New(ctx *ui.Context) *Parts {
	p := &Parts{Context: ctx}
	p.Rules = rulehelp.New(ctx, func(id domain.RuleID) { p.Nav.ShowRule(id) })
	p.Notices = notice.New(ctx, p.Rules)
	p.Commands = command.New(ctx, p.Notices, func(stepID string, done func(desk.Result)) {
		p.Questions.Ask(stepID, done)
	})
	p.Tasks = task.New(ctx, p.Notices)
	p.Files = userfile.NewChooser(ctx)
	p.Images = images.New(ctx, p.Notices, p.Tasks)
	p.Log = logview.New(ctx, p.Commands, p.Notices, p.Rules)
	p.Questions = question.New(ctx, p.Commands, p.Rules, p.Images)
	p.Nav = nav.New(ctx, p.Notices, p.Questions)
	p.Typing = typing.New(ctx, p.Commands)
	p.Fields = form.NewFields(ctx, p.Commands, p.Images, p.Files, p.Typing)
	p.Dialogs = form.NewDialogs(ctx, p.Fields, p.Notices, p.Rules)
	p.Log.AskBookResult = p.Dialogs.AskBookResult
	p.Questions.AskBookResult = p.Dialogs.AskBookResult
	p.Questions.AskInputs = p.Dialogs.AskInputs
	p.OpenScenario = func() domain.ID { return "" }
	p.Actions = action.New(ctx, p.Commands, p.Dialogs, p.Questions)
	p.Values = value.New(ctx, p.Commands, p.Actions, p.Notices, p.Rules)
	p.Pages = &page.Viewer{
		Context:  ctx,
		Commands: p.Commands,
		Actions:  p.Actions,
		Values:   p.Values,
		Fields:   p.Fields,
		Images:   p.Images,
	}
	return p
}

// SetCampaign makes d the open campaign, and has the parts forget the last one.
func (p *Parts) SetCampaign(d *desk.Desk) {
	p.Typing.CopyNow()
	p.Desk = d
	p.Printer = d.Words(p.Lang)
	p.Revision++
	p.Notices.Reset()
	p.Questions.Reset()
	p.Fields.Reset()
	p.Nav.EnterCampaign(d.World().Campaign.ID)
	p.Typing.Recover()
}
