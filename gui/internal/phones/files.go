package phones

import (
	"bytes"
	"context"
	"log/slog"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/scenario"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
	"takuban/gui/internal/phones/pictures"
	"takuban/gui/internal/phones/server"
)

const (
	plainText = "text/plain; charset=utf-8"
	// mostPictureBytes bounds the pictures that are kept ready.
	mostPictureBytes = 16 << 20
)

// files makes pictures and documents one at a time, so that the window always has a processor.
type files struct {
	exporter desk.Exporter
	// turn is held by whoever is making one, and guards the fields below it.
	turn         chan struct{}
	pictures     map[string][]byte
	pictureBytes int
}

func newFiles(exporter desk.Exporter) *files {
	return &files{exporter: exporter, turn: make(chan struct{}, 1), pictures: map[string][]byte{}}
}

// File implements server.Table.
func (t *Table) File(ctx context.Context, phone server.Phone, name string) (server.File, error) {
	select {
	case t.files.turn <- struct{}{}:
		defer func() { <-t.files.turn }()
	case <-ctx.Done():
		return server.File{}, text.Fail("gui.phone.failed")
	}
	made, seat := t.pageOf(phone)
	if seat == nil {
		return server.File{}, stale()
	}

	var file server.File
	var err error
	request := made.snapshot.Export(desk.Sheets, made.snapshot.Words(phone.Lang))
	if picture, isShown := seat.pictures[name]; isShown {
		file, err = t.files.picture(name, picture, request.Store)
	} else if phone.Seat != server.ScreenSeat {
		request.Who = []domain.ID{domain.ID(phone.Seat)}
		file, err = t.files.document(name, request)
		if made.snapshot.IsOutdated() && name != page.OwnNotesFile {
			return server.File{}, text.Fail("gui.phone.failed")
		}
	}
	if err != nil {
		slog.Warn("making a file for a phone", "error", err)
		return server.File{}, text.Fail("gui.phone.failed")
	}
	if file.Type == "" {
		return server.File{}, stale()
	}
	return file, nil
}

func (f *files) picture(name string, picture pictures.Picture, store desk.Store) (server.File, error) {
	data, isReady := f.pictures[name]
	if !isReady {
		var err error
		data, err = picture.JPEG(store.Image)
		if err != nil {
			return server.File{}, err
		}
		if f.pictureBytes+len(data) > mostPictureBytes {
			clear(f.pictures)
			f.pictureBytes = 0
		}
		f.pictures[name] = data
		f.pictureBytes += len(data)
	}
	return server.File{Type: "image/jpeg", Data: data}, nil
}

// document returns the zero File for a name that is no document's. The request is for the
// player's character alone, and without secrets.
func (f *files) document(name string, request desk.Export) (server.File, error) {
	who := request.World.Character(request.Who[0])
	if who == nil || who.Role != domain.PlayerCharacter {
		return server.File{}, nil
	}
	switch name {
	case page.SheetFile:
		var pdf bytes.Buffer
		err := f.exporter.Write(&pdf, request)
		return server.File{Type: "application/pdf", Data: pdf.Bytes()}, err
	case page.RecapFile:
		recap, err := lastTime(request)
		return server.File{Type: plainText, Data: []byte(recap)}, err
	case page.OwnNotesFile:
		notes, err := request.Store.Setting(ownNotesKey(who.ID))
		return server.File{Type: plainText, Data: []byte(notes)}, err
	}
	return server.File{}, nil
}

// lastTime returns the players' recap of the latest session that is over.
func lastTime(request desk.Export) (string, error) {
	if request.World.Campaign.Session.Running() {
		request.Session--
	}
	var markdown string
	if request.Session > 0 {
		var err error
		markdown, err = request.Recap()
		if err != nil {
			return "", err
		}
	}
	if markdown == "" {
		return request.Say(text.M("gui.phone.no-last-time")), nil
	}
	return scenario.PlainText(scenario.Lines(markdown)), nil
}
