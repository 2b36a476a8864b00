// Package server is the web server that players' phones connect to. It lets in those who have a
// key, sends them pages that were made for them, and hands on what they tap. It knows nothing
// of the campaign, and makes no connection of its own.
package server

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
)

const (
	largestHeader = 8 << 10
	largestBody   = 128 << 10
	idleTimeout   = time.Minute
	// defaultPatience is how long a phone may take to send a request, or to take a reply.
	defaultPatience = 10 * time.Second
)

// Audience is whom a page is for.
type Audience struct {
	Seat Seat
	Lang text.Lang
}

// Edition is what every phone is to show at one moment.
type Edition struct {
	// Lang is the window's language, which new phones start in.
	Lang text.Lang
	// Characters are those that a phone may ask to join as.
	Characters []page.Character
	Pages      map[Audience]page.Sections
}

// Tap is a player's use of something that was offered.
type Tap struct {
	// Offer is its id.
	Offer string
	// Typed is a number from the keypad, or a note. Option is the index of an option, as text.
	Typed, Option string
	// Inputs are the values of an action's inputs, in order.
	Inputs []string
}

// File is a picture or a document that a phone has asked for.
type File struct {
	Type string
	Data []byte
}

// Remark is returned by Table.Tap in place of nil, for a tap that was taken but has nothing to show.
type Remark struct{ text.Msg }

func (r Remark) Error() string { return r.ID }

// Table is what the server asks of the game. Its methods are called on many goroutines, for
// admitted phones only. The message of an error is shown to the player.
type Table interface {
	// Tap carries out what a player has tapped.
	Tap(ctx context.Context, phone Phone, tap Tap) error
	// File returns the picture or document with a name, if it is the phone's to have.
	File(ctx context.Context, phone Phone, name string) (File, error)
}

// Config is what a server is made from.
type Config struct {
	// Address is where to listen. Its port may be 0, for any.
	Address netip.AddrPort
	// Cookie is the name of the cookie that holds a phone's key.
	Cookie string
	Phones *Phones
	Table  Table
	// Words returns the printer for a language, on any goroutine.
	Words func(text.Lang) text.Printer
	// Patience, if not 0, replaces the time that a slow phone is given.
	Patience time.Duration
}

// Server listens from Start until Close.
type Server struct {
	Config
	http *http.Server
	// joinKey is the key in the QR code. It is new at each start, and is never stored.
	joinKey string

	mutex   sync.Mutex
	edition Edition
	// published is closed, and replaced, when there is a new edition.
	published chan struct{}
}

// Start listens at the address, and fails if that cannot be done.
func Start(config Config) (*Server, error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(config.Address))
	if err != nil {
		return nil, err
	}
	port := listener.Addr().(*net.TCPAddr).AddrPort().Port()
	config.Address = netip.AddrPortFrom(config.Address.Addr(), port)
	if config.Patience == 0 {
		config.Patience = defaultPatience
	}

	s := &Server{Config: config, joinKey: newKey(), published: make(chan struct{})}
	s.http = &http.Server{
		Handler:                      s.guard(s.routes()),
		MaxHeaderBytes:               largestHeader,
		ReadTimeout:                  config.Patience,
		WriteTimeout:                 config.Patience,
		IdleTimeout:                  idleTimeout,
		ConnState:                    newConnections().track,
		DisableGeneralOptionsHandler: true,
	}
	go func() {
		_ = s.http.Serve(listener) // it returns only once it has been closed
	}()
	return s, nil
}

// Close stops listening, and cuts every connection.
func (s *Server) Close() error { return s.http.Close() }

func (s *Server) origin() string { return "http://" + s.Address.String() }

// JoinURL returns the address for the QR code, with its key.
func (s *Server) JoinURL() string { return s.origin() + "/join/" + s.joinKey }

// Publish has every phone show an edition, and does not wait for any of them.
func (s *Server) Publish(edition Edition) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.edition = edition
	close(s.published)
	s.published = make(chan struct{})
}

// latest returns the present edition, and a channel that is closed when it is replaced.
func (s *Server) latest() (Edition, <-chan struct{}) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.edition, s.published
}
