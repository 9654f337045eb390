package lan

import (
	"net"
	"slices"
	"testing"
)

func TestOnlyAddressesThatAPhoneCanReach(t *testing.T) {
	var interfaces []net.Addr
	for _, ip := range []string{"127.0.0.1", "192.168.1.20", "169.254.3.4", "fe80::1"} {
		interfaces = append(interfaces, &net.IPNet{IP: net.ParseIP(ip)})
	}
	if got := Hosts(interfaces); !slices.Equal(got, []string{"192.168.1.20"}) {
		t.Errorf("LAN hosts: %v", got)
	}
}
