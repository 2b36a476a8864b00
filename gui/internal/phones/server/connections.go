package server

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// The most connections at once: in all, and from one address, so that no one device can take them all.
const (
	mostConnections           = 256
	mostConnectionsPerAddress = 48
)

// connections closes each new connection that is past the limits.
type connections struct {
	mutex     sync.Mutex
	addresses map[net.Conn]netip.Addr
	counts    map[netip.Addr]int
}

func newConnections() *connections {
	return &connections{addresses: map[net.Conn]netip.Addr{}, counts: map[netip.Addr]int{}}
}

func (c *connections) track(conn net.Conn, state http.ConnState) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	switch state {
	case http.StateNew:
		address := conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr()
		if len(c.addresses) >= mostConnections || c.counts[address] >= mostConnectionsPerAddress {
			_ = conn.Close() // there is nobody to tell
			return
		}
		c.addresses[conn] = address
		c.counts[address]++
	case http.StateClosed:
		if address, counted := c.addresses[conn]; counted {
			delete(c.addresses, conn)
			c.counts[address]--
			if c.counts[address] == 0 {
				delete(c.counts, address)
			}
		}
	}
}
