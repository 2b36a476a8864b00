// Package intake brings in what is pasted, dropped or chosen: it shows what was
// understood and what was not, and stores nothing until the GM agrees.
package intake

import (
	"io"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
	"takuban/gui/internal/outlet"
	"takuban/gui/internal/stage"
)

// Door is the window's way in for other tools' files.
type Door struct {
	*stage.Stage
	read func(io.Reader) (domain.Imported, error)
	// use opens a campaign that was made for an import.
	use func(*desk.Desk)
}

// New makes the door.
func New(s *stage.Stage, read func(io.Reader) (domain.Imported, error), use func(*desk.Desk)) *Door {
	return &Door{Stage: s, read: read, use: use}
}

// Offer shows the ways to bring characters in.
func (d *Door) Offer() { d.offer(d.T("import-title"), d.T("intake.help"), d.Import) }

// OfferLog shows the ways to bring a chat log in. Any pieces that were saved
// with it are passed over.
func (d *Door) OfferLog() {
	d.offer(d.T("intake.read-log"), d.T("intake.log-help"), func(files ...stage.File) {
		d.readFiles(files, func(found domain.Imported) {
			if found.Rolls != nil {
				found.Characters = nil
			}
			d.show(found)
		})
	})
}

func (d *Door) offer(title, help string, use func(...stage.File)) {
	d.Dismiss()
	d.Open(kit.Popup{Width: 520, Centred: true, View: func() kit.Node {
		paste := func() { use(stage.File{Text: fyne.CurrentApp().Clipboard().Content()}) }
		choose := func() { d.ChooseFile(func(f stage.File) { use(f) }) }
		return kit.Col(
			kit.Heading(title),
			kit.Text(help).Size(13).Wrap(),
			d.Problem(),
			kit.Row(
				kit.Primary(d.T("paste-clipboard"), paste),
				kit.Button(d.T("choose-file"), choose),
				kit.Spring(),
				kit.Quiet(d.T("cancel"), d.Close),
			).Gap(
				6,
			),
		).Gap(10)
	}})
}

// Import reads files and, if all could be read, shows what they hold.
func (d *Door) Import(files ...stage.File) { d.readFiles(files, d.show) }

func (d *Door) readFiles(files []stage.File, done func(domain.Imported)) {
	var all domain.Imported
	d.Busy(func() error {
		for _, file := range files {
			err := file.Read(func(r io.Reader) error {
				found, err := d.read(r)
				all.Add(found)
				return err
			})
			if err != nil {
				return err
			}
		}
		return nil
	}, func() { done(all) })
}

func (d *Door) show(found domain.Imported) {
	if len(found.Rules) > 0 {
		d.showRules(found)
		return
	}
	if len(found.Campaigns) > 0 {
		outlet.OfferCampaign(d.Stage, found, d.use)
		return
	}
	p := &preview{Door: d, found: found, left: map[int]bool{}}
	if d.Desk != nil {
		p.aimAt(d.Desk)
	}
	if d.Desk == nil || p.err != nil {
		var err error
		p.fitting, err = d.Shelf.Fitting(found)
		if d.Desk == nil {
			if len(found.Characters) == 0 {
				err = text.Fail("gui.intake.characters-first")
			}
			if err != nil {
				d.Fail(err)
				return
			}
			p.aimAt(d.Shelf.Scratch(p.fitting[0]))
		}
	}
	d.CloseAll()
	d.Dismiss()
	d.Open(kit.Popup{Width: previewWidth, Centred: true, Focus: acceptKey, View: p.view})
}

// newCampaign makes a campaign under a name that no other has.
func (d *Door) newCampaign(system domain.System) (*desk.Desk, error) {
	name, err := d.Shelf.UnusedName(d.T("first-campaign"))
	if err != nil {
		return nil, err
	}
	return d.Shelf.Create(name, system)
}
