// Package lan finds the addresses at which phones on the same network reach this machine.
package lan

import "net"

// Hosts picks the addresses that someone could type on a phone, from net.InterfaceAddrs.
func Hosts(interfaces []net.Addr) (hosts []string) {
	for _, addr := range interfaces {
		if network, ok := addr.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			hosts = append(hosts, network.IP.String())
		}
	}
	return hosts
}
