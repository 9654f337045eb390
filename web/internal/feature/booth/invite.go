package booth

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/archdemon/archdemon/game/table"
	"github.com/archdemon/archdemon/internal/lan"
	"github.com/archdemon/archdemon/web/internal/httpx"
	"github.com/archdemon/archdemon/web/internal/qr"
	"github.com/archdemon/archdemon/web/internal/words"
	ui "github.com/archdemon/archdemon/web/templates/booth"
)

// The first two are Wi-Fi's own limits.
const (
	maxNetworkBytes  = 32
	maxPasswordBytes = 64
	maxAddressBytes  = 200
)

// A name's last label starts with a letter, or browsers read it as an address, as they do 127.1.
var hostName = regexp.MustCompile(`^([a-z0-9_-]+\.)*[a-z][a-z0-9_-]*$`)

// changeInvite draws the QR codes for what the host's browser remembers. It is a
// POST so that the Wi-Fi password is in no address, and so in no log.
func (h *handler) changeInvite(r *httpx.Request) error {
	form, state, err := readScreenForm(r)
	if err != nil {
		return err
	}
	invite, err := h.buildInvite(r, state, form)
	if err != nil {
		return err
	}
	return r.Show(ui.InviteFragment(r.Page, invite))
}

func (h *handler) buildInvite(r *httpx.Request, state *table.Table, form httpx.Fields) (invite ui.Invite, err error) {
	code := state.ID().Code()
	invite = ui.Invite{Code: code, Locked: state.View().Locked, Network: form.Raw("network"), Password: form.Raw("password")}
	if len(invite.Network) > maxNetworkBytes || len(invite.Password) > maxPasswordBytes {
		return invite, httpx.Invalid("table.problem.wifi", "network", maxNetworkBytes, "password", maxPasswordBytes)
	}
	own := r.OwnOrigin()
	invite.Origin, invite.Fixed = phoneOrigin(r.PublicOrigin(), own)
	if typed := form.Text("address"); !invite.Fixed && typed != "" {
		if len(typed) > maxAddressBytes {
			return invite, httpx.Invalid("table.problem.long_address", "limit", maxAddressBytes)
		}
		var ok bool
		if invite.Origin, ok = phoneOrigin(typed, own); !ok {
			return invite, httpx.Invalid("table.problem.address", "typed", words.Excerpt(typed))
		}
	} else if !invite.Fixed {
		invite.Origin, _ = phoneOrigin(own.String(), own)
	}
	invite.Choices = h.lanAddresses(r, own)
	if invite.Origin != "" {
		invite.Join, err = qr.Encode(invite.Origin + r.Page.URL(tablePath(code)+"/join"))
	}
	if err == nil && invite.Network != "" {
		invite.WiFi, err = qr.Encode(wifiText(invite.Network, invite.Password))
	}
	return invite, err
}

// lanAddresses are shown only to a browser on this machine. Anywhere else they are of
// no use, and nobody's business.
func (h *handler) lanAddresses(r *httpx.Request, own *url.URL) (addresses []string) {
	peer, _ := netip.ParseAddrPort(r.HTTP.RemoteAddr)
	if !peer.Addr().IsLoopback() || reachesPhones(own.Hostname()) || r.HTTP.Header.Get("X-Forwarded-For") != "" {
		return nil
	}
	interfaces, _ := h.interfaces() // without a list, the host types an address
	for _, host := range lan.Hosts(interfaces) {
		addresses = append(addresses, strings.TrimSuffix(host+":"+own.Port(), ":"))
	}
	return addresses
}

// phoneOrigin reads an address as a host might type it, and reports whether a phone could
// use it. Without a scheme it takes the screen's own, and its port too if it names none.
func phoneOrigin(typed string, own *url.URL) (string, bool) {
	typed = strings.ToLower(strings.NewReplacer("：", ":", "。", ".").Replace(typed))
	bare := !strings.Contains(typed, "://")
	if bare {
		typed = own.Scheme + "://" + typed
	}
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.User != nil || !reachesPhones(u.Hostname()) {
		return "", false
	}
	if _, err := strconv.ParseUint(cmp.Or(u.Port(), "0"), 10, 16); err != nil {
		return "", false
	}
	if bare && u.Port() == "" && own.Port() != "" {
		u.Host = net.JoinHostPort(u.Hostname(), own.Port())
	}
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, ":"), true
}

// reachesPhones is false for a host that means "this device", which on a phone is the phone.
func reachesPhones(host string) bool {
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.Zone() == "" && !ip.IsLoopback() && !ip.Unmap().IsUnspecified()
	}
	return hostName.MatchString(host) && !strings.HasSuffix("."+host, ".localhost")
}

// wifiText is what phones' cameras take for a network to join.
func wifiText(network, password string) string {
	escape := strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`).Replace
	if password == "" {
		return "WIFI:T:nopass;S:" + escape(network) + ";;"
	}
	return "WIFI:T:WPA;S:" + escape(network) + ";P:" + escape(password) + ";;"
}
