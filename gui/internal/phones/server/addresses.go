package server

import (
	"net"
	"net/netip"
	"slices"
)

// Network is one of this computer's addresses, with the name of its interface.
type Network struct {
	Address netip.Addr
	Name    string
}

// LocalNetworks lists the addresses that the server may listen on, the likeliest first. They
// are the private IPv4 ones, and last the one that only this computer can reach.
func LocalNetworks() []Network {
	var networks []Network
	interfaces, _ := net.Interfaces() // with none there is still the last address
	for _, device := range interfaces {
		if device.Flags&net.FlagUp == 0 {
			continue
		}
		addresses, _ := device.Addrs() // one that cannot be read is not offered
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
				networks = append(networks, Network{Address: prefix.Addr(), Name: device.Name})
			}
		}
	}
	// Homes use 192.168. The lower ranges are more often a VPN's or a virtual machine's.
	slices.SortStableFunc(networks, func(a, b Network) int {
		return int(b.Address.As4()[0]) - int(a.Address.As4()[0])
	})
	return append(networks, Network{Address: netip.AddrFrom4([4]byte{127, 0, 0, 1})})
}
