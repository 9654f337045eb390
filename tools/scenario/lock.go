package scenario

import (
	"encoding/base64"
	"encoding/binary"
	"hash/fnv"
	"strconv"
)

const lockVersion = "1"

// choice fixes the text of one part, or of one numbered reference, whatever else is
// rolled. It knows its entry by a hash, so it outlives changes to the rest of the list.
type choice struct {
	Key   uint32 // of the part's name, or of a key such as "creature#1"
	Entry uint64
	Seed  uint32 // for the dice and the unnumbered references inside
}

// lock is a part's choice, then those of the numbered references that it needs.
type lock struct {
	place   int // among the complications
	choices []choice
}

func hash(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // documented never to fail
	return h.Sum64()
}

func keyOf(name string) uint32 { return uint32(hash(name)) }

func (l lock) String() string {
	data, _ := binary.Append(nil, binary.BigEndian, l.choices) // fails only for a type of no fixed size
	return lockVersion + strconv.Itoa(l.place) + base64.RawURLEncoding.EncodeToString(data)
}

func parseLock(text string) (lock, error) {
	if len(text) < 2 || text[:1] != lockVersion || text[1]-'0' >= MaxComplications {
		return lock{}, ErrLock
	}
	data, err := base64.RawURLEncoding.DecodeString(text[2:])
	size := binary.Size(choice{})
	if err != nil || len(data) == 0 || len(data)%size != 0 || len(data)/size > 1+maxNumbered {
		return lock{}, ErrLock
	}
	l := lock{place: int(text[1] - '0'), choices: make([]choice, len(data)/size)}
	_, err = binary.Decode(data, binary.BigEndian, l.choices)
	return l, err
}
