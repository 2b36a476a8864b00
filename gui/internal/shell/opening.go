package shell

import (
	"cmp"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"takuban/domain"
	"takuban/domain/desk"
	"takuban/domain/text"
	"takuban/gui/internal/kit"
)

// opening is what the window starts from.
type opening struct {
	Config
	saved settings
	// err is why there is no campaign to open.
	err error
}

func newOpening(config Config) *opening {
	saved, lang := savedSettings(config.Shelf.Store)
	config.Lang = cmp.Or(config.Lang, lang, config.SystemLang)
	return &opening{Config: config, saved: saved}
}

// New fills the configuration's window.
func New(config Config) *Shell {
	o := newOpening(config)
	o.read()
	return o.fill()
}

// Start is New in a window of its own. The window, the fonts and the campaign
// are each slow, and are made ready side by side.
func Start(app fyne.App, config Config) *Shell {
	o := newOpening(config)
	var reading sync.WaitGroup
	reading.Go(o.read)
	window := kit.FirstWindow(app, o.saved.look(), o.saved.size())
	reading.Wait()
	o.Window = window
	return o.fill()
}

func (o *opening) read() {
	if o.Open == nil {
		o.Open, o.err = openLast(o.Shelf, o.saved.Place.Campaign)
	}
	if o.Open != nil {
		// The first word of a system has its whole wording read.
		o.Open.Words(text.English).Say(o.Open.System().Info().Players)
	}
}

// openLast opens the campaign that was used last, or else the newest, if there is any.
func openLast(shelf *desk.Shelf, last domain.ID) (*desk.Desk, error) {
	campaigns, err := shelf.Campaigns()
	if len(campaigns) == 0 {
		return nil, err
	}
	at := slices.IndexFunc(campaigns, func(c *domain.Campaign) bool { return c.ID == last })
	return shelf.Open(campaigns[(at+len(campaigns))%len(campaigns)])
}

// restore puts the window back as it was left.
func (s *Shell) restore(o *opening) {
	s.saved, s.Place = o.saved, o.saved.Place
	s.SetLook(o.saved.look())
	s.speak(o.Lang)
	s.Window.Resize(o.saved.size())
	s.adopt(o.Open, o.err)
}

// reopen shows the store afresh after a backup has taken its place. The window
// keeps its own look and language, whatever the backup remembers.
func (s *Shell) reopen() {
	s.Desk = nil
	s.saved.Zoom = 0
	s.Dismiss()
	s.setLanguage(s.Lang)
	s.adopt(openLast(s.Shelf, s.Place.Campaign))
}

func (s *Shell) adopt(d *desk.Desk, err error) {
	if err != nil {
		s.Fail(err)
	} else if d != nil {
		s.use(d)
	}
}
