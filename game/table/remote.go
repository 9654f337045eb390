package table

import "slices"

// mostRemotes is how many phones may be paired at once. One more unpairs the first.
const mostRemotes = 6

// Remote names a host's phone. Fill it from crypto/rand.
type Remote uint64

// IsPaired reports whether a remote may give the host's intents.
func (t *Table) IsPaired(remote Remote) bool { return slices.Contains(t.remotes.all(), remote) }

func (t *Table) pair(remote Remote) {
	if t.IsPaired(remote) {
		return
	}
	if t.remotes.add(remote); t.remotes.size > mostRemotes {
		t.remotes.removeAt(0)
	}
}
