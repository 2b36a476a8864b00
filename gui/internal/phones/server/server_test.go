package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"html/template"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"takuban/domain"
	"takuban/domain/text"
	"takuban/gui/internal/phones/page"
)

// countingTable counts the taps that reach the game, each of which would take the window's time.
type countingTable struct{ taps atomic.Int64 }

func (c *countingTable) Tap(context.Context, Phone, Tap) error {
	c.taps.Add(1)
	return nil
}

func (c *countingTable) File(context.Context, Phone, string) (File, error) { return File{}, nil }

// testServer is on loopback, with one admitted phone whose key is "key".
type testServer struct {
	*testing.T
	*Server
	table *countingTable
}

func startServer(t *testing.T, patience time.Duration) testServer {
	bundle, err := text.Load(domain.Messages(), os.DirFS("../../.."))
	if err != nil {
		t.Fatal(err)
	}
	table := &countingTable{}
	s, err := Start(Config{
		Address:  netip.MustParseAddrPort("127.0.0.1:0"),
		Cookie:   "takuban",
		Phones:   NewPhones([]Phone{{KeyHash: hashOf("key"), Seat: "mio", Lang: text.English}}, func() {}),
		Table:    table,
		Words:    bundle.In,
		Patience: patience,
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return testServer{T: t, Server: s, table: table}
}

// open connects, and writes what it is given. A read that gets nothing for a minute fails.
func (s testServer) open(written string) net.Conn {
	s.Helper()
	conn, err := net.Dial("tcp", s.Address.String())
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { _ = conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(time.Minute))
	_, _ = io.WriteString(conn, written) // the server may hang up on a long request
	return conn
}

func (s testServer) status(request string) int {
	s.Helper()
	conn := s.open(request)
	defer func() { _ = conn.Close() }()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		s.Fatal(err)
	}
	return response.StatusCode
}

// head returns the start of a request from the admitted phone.
func (s testServer) head(method, path string) string {
	return fmt.Sprintf("%s %s HTTP/1.1\r\nHost: %s\r\nCookie: takuban=key\r\n", method, path, s.Address)
}

func (s testServer) tap(origin string, length int, body string) string {
	const form = "Content-Type: application/x-www-form-urlencoded\r\n"
	return s.head("POST", "/tap") + origin + form + fmt.Sprintf("Content-Length: %d\r\n\r\n", length) + body
}

func (s testServer) ownOrigin() string { return "Origin: " + s.origin() + "\r\n" }

func TestRequestsFromElsewhereOrPastTheLimitsNeverReachTheGame(t *testing.T) {
	s := startServer(t, 0)
	chunked := s.head("POST", "/tap") + s.ownOrigin() +
		"Content-Type: application/x-www-form-urlencoded\r\nTransfer-Encoding: chunked\r\n\r\n" +
		fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", largestBody+1, strings.Repeat("a", largestBody+1))
	cases := []struct {
		name, request string
		want          int
	}{
		{"another host's name", "GET / HTTP/1.1\r\nHost: example.test\r\nCookie: takuban=key\r\n\r\n", 403},
		{"another site's page", s.tap("Origin: http://example.test\r\n", 4, "id=1"), 403},
		{"no origin", s.tap("", 4, "id=1"), 403},
		{"no id", s.tap(s.ownOrigin(), 4, "a=12"), 400},
		{"a long body", s.tap(s.ownOrigin(), largestBody+1, ""), 413},
		{"a long body of no stated length", chunked, 413},
		{"a long header", s.head("GET", "/") + "A: " + strings.Repeat("a", 2*largestHeader) + "\r\n\r\n", 431},
	}
	for _, c := range cases {
		if got := s.status(c.request); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
	if got := s.status(s.tap(s.ownOrigin(), 4, "id=1")); got != http.StatusNoContent || s.table.taps.Load() != 1 {
		t.Errorf("a good tap got %d, and %d reached the game", got, s.table.taps.Load())
	}
}

func TestAFloodOfTapsIsRefused(t *testing.T) {
	s := startServer(t, 0)
	const flood = 5000
	for i := range flood {
		body := fmt.Sprint("id=", i)
		if s.status(s.tap(s.ownOrigin(), len(body), body)) == http.StatusTooManyRequests {
			if taken := int(s.table.taps.Load()); taken != i {
				t.Errorf("%d taps reached the game, and %d were accepted", taken, i)
			}
			return
		}
	}
	t.Errorf("all of %d taps were accepted", flood)
}

func TestOnlySoManyPhonesCanBeWaiting(t *testing.T) {
	phones := NewPhones(nil, func() {})
	for i := range mostWaiting + 1 {
		if _, joined := phones.join(ScreenSeat, text.English); joined != (i < mostWaiting) {
			t.Errorf("phone %d joined: %v", i+1, joined)
		}
	}
}

// expectCut reads a connection to its end, which the server must bring about.
func (s testServer) expectCut(what string, conn net.Conn) {
	s.Helper()
	if _, err := io.Copy(io.Discard, conn); errors.Is(err, os.ErrDeadlineExceeded) {
		s.Errorf("%s was left open", what)
	}
}

func TestAStalledRequestIsCutOff(t *testing.T) {
	s := startServer(t, 200*time.Millisecond)
	s.expectCut("a silent connection", s.open(""))
	s.expectCut("half a header", s.open(s.head("GET", "/")))
	s.expectCut("half a body", s.open(s.tap(s.ownOrigin(), 100, "id=1")))
	if taken := s.table.taps.Load(); taken > 0 {
		t.Errorf("%d taps reached the game", taken)
	}
}

func TestOneDeviceCannotTakeEveryConnection(t *testing.T) {
	s := startServer(t, time.Hour)
	for range mostConnectionsPerAddress {
		s.open("")
	}
	s.expectCut("a connection past the limit", s.open(""))
}

func TestAPhoneThatReadsNothingHoldsUpNobodyConcurrently(t *testing.T) {
	s := startServer(t, time.Hour)
	request := s.head("GET", "/events?state=true-en") + "\r\n"
	s.open(request)
	reader := bufio.NewReader(s.open(request))

	// This is more than the stalled connection's buffers hold.
	padding := strings.Repeat(" ", 1<<20)
	for i := range 24 {
		mark := fmt.Sprint("edition ", i, ".")
		sections := page.Sections{"table": template.HTML(mark + padding)}
		s.Publish(Edition{Pages: map[Audience]page.Sections{{Seat: "mio", Lang: text.English}: sections}})
		for line := ""; !strings.Contains(line, mark); {
			var err error
			line, err = reader.ReadString('\n')
			if err != nil {
				t.Fatalf("the other page never got %s: %v", mark, err)
			}
		}
	}
}
