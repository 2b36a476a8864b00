package server

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"takuban/domain/text"
)

const (
	// MostPhones is how many may be admitted, and mostWaiting how many may be waiting for that.
	MostPhones  = 32
	mostWaiting = 16
	// mostStreams is how many pages one phone may have open. Another closes the oldest.
	mostStreams = 3
	// rememberedTaps is how many of a phone's taps are known again if they are repeated.
	rememberedTaps = 64
)

// How often a phone may ask for anything, and how often it may tap: each second, and in a burst.
const (
	requestRate, requestBurst = 20, 100
	tapRate, tapBurst         = 4, 20
)

// Seat is the id of the character that a phone plays, or ScreenSeat.
type Seat string

// ScreenSeat is that of a tablet or a television that shows the players' screen.
const ScreenSeat Seat = "screen"

// Phone is a browser that has asked to join. Its JSON is stored once it is admitted.
type Phone struct {
	// KeyHash is the hash of its key, and identifies it. The key itself is only in its cookie.
	KeyHash string    `json:"keyHash"`
	Seat    Seat      `json:"seat"`
	Lang    text.Lang `json:"lang"`
	// Code is a number that both the phone and the GM see, to tell two that ask for one seat apart.
	Code     string `json:"code"`
	Admitted bool   `json:"-"`
	// Connected is set while it has a page open, and WasConnected if it has had one since the table opened.
	Connected, WasConnected bool `json:"-"`
}

func (p Phone) audience() Audience { return Audience{Seat: p.Seat, Lang: p.Lang} }

// state changes whenever the phone needs a whole new page.
func (p Phone) state() string { return fmt.Sprint(p.Admitted, "-", p.Lang) }

// member is a phone with what the server keeps of it.
type member struct {
	Phone
	requests, taps *rate.Limiter
	// tapIDs are those of its latest taps.
	tapIDs []string
	// streams has a channel for each open page, which is closed to end its stream.
	streams []chan struct{}
}

// Phones are those that are admitted or waiting. Any goroutine may use it.
type Phones struct {
	// changed is called after any change, on the goroutine that made it.
	changed func()

	mutex   sync.Mutex
	members []*member
}

// NewPhones returns the list, with the phones that were admitted before.
func NewPhones(admitted []Phone, changed func()) *Phones {
	p := &Phones{changed: changed}
	for _, phone := range admitted {
		phone.Admitted = true
		p.members = append(p.members, newMember(phone))
	}
	return p
}

func newMember(phone Phone) *member {
	return &member{
		Phone:    phone,
		requests: rate.NewLimiter(requestRate, requestBurst),
		taps:     rate.NewLimiter(tapRate, tapBurst),
	}
}

// newKey returns 130 random bits, in letters and digits that are easy to type.
func newKey() string { return strings.ToLower(rand.Text()) }

func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// All returns the phones in the order in which they asked to join.
func (p *Phones) All() []Phone {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	var all []Phone
	for _, m := range p.members {
		all = append(all, m.snapshot())
	}
	return all
}

func (m *member) snapshot() Phone {
	phone := m.Phone
	phone.Connected = len(m.streams) > 0
	return phone
}

// with calls use with the phone that has a hash, and reports whether there is one.
func (p *Phones) with(keyHash string, use func(*member)) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	at := slices.IndexFunc(p.members, func(m *member) bool { return m.KeyHash == keyHash })
	if at >= 0 {
		use(p.members[at])
	}
	return at >= 0
}

// Find returns the phone that has a hash, and reports whether there is one.
func (p *Phones) Find(keyHash string) (phone Phone, found bool) {
	found = p.with(keyHash, func(m *member) { phone = m.snapshot() })
	return phone, found
}

// count must be called with the mutex held.
func (p *Phones) count(admitted bool) int {
	count := 0
	for _, m := range p.members {
		if m.Admitted == admitted {
			count++
		}
	}
	return count
}

// join adds a waiting phone and returns its key. It reports false if too many are waiting.
func (p *Phones) join(seat Seat, lang text.Lang) (key string, ok bool) {
	key = newKey()
	sum := sha256.Sum256([]byte(newKey()))
	code := fmt.Sprintf("%02d%02d", sum[0]%100, sum[1]%100)

	p.mutex.Lock()
	ok = p.count(false) < mostWaiting
	if ok {
		p.members = append(p.members, newMember(Phone{KeyHash: hashOf(key), Seat: seat, Lang: lang, Code: code}))
	}
	p.mutex.Unlock()
	if ok {
		p.changed()
	}
	return key, ok
}

// Admit lets a waiting phone in. It reports false if it is gone, or there are MostPhones already.
func (p *Phones) Admit(keyHash string) (admitted bool) {
	p.with(keyHash, func(m *member) {
		admitted = m.Admitted || p.count(true) < MostPhones
		m.Admitted = admitted
		m.endStreams()
	})
	p.changed()
	return admitted
}

// Remove makes a phone's key worthless, and ends its streams.
func (p *Phones) Remove(keyHash string) {
	found := p.with(keyHash, func(gone *member) {
		gone.endStreams()
		p.members = slices.DeleteFunc(p.members, func(m *member) bool { return m == gone })
	})
	if found {
		p.changed()
	}
}

func (p *Phones) setLang(keyHash string, lang text.Lang) {
	p.with(keyHash, func(m *member) {
		m.Lang = lang
		m.endStreams()
	})
	p.changed()
}

func (m *member) endStreams() {
	for _, stream := range m.streams {
		close(stream)
	}
	m.streams = nil
}

// openStream returns a channel that is closed when the stream must end, and the function to
// call once it has.
func (p *Phones) openStream(keyHash string) (ended <-chan struct{}, done func()) {
	stream := make(chan struct{})
	isFirst := false
	found := p.with(keyHash, func(m *member) {
		if len(m.streams) == mostStreams {
			close(m.streams[0])
			m.streams = m.streams[1:]
		}
		isFirst = len(m.streams) == 0
		m.WasConnected = true
		m.streams = append(m.streams, stream)
	})
	if !found {
		close(stream)
	}
	if isFirst {
		p.changed()
	}
	return stream, func() { p.closeStream(keyHash, stream) }
}

func (p *Phones) closeStream(keyHash string, stream chan struct{}) {
	wasLast := false
	p.with(keyHash, func(m *member) {
		m.streams = slices.DeleteFunc(m.streams, func(other chan struct{}) bool { return other == stream })
		wasLast = len(m.streams) == 0
	})
	if wasLast {
		p.changed()
	}
}

// isNewTap remembers a tap's id, and reports whether this is the first time that it has come.
func (p *Phones) isNewTap(keyHash, id string) (isNew bool) {
	p.with(keyHash, func(m *member) {
		isNew = !slices.Contains(m.tapIDs, id)
		if isNew {
			m.tapIDs = append(m.tapIDs[max(len(m.tapIDs)-rememberedTaps, 0):], id)
		}
	})
	return isNew
}
