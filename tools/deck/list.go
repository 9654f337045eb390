package deck

import (
	"crypto/sha256"
	"fmt"
)

// maxEntryBytes is the most for one Entry's face, suit and text together.
const maxEntryBytes = 2000

// Entry is one card of a list, and how many copies there are.
type Entry struct {
	Face       string
	Suit, Text string // either may be empty
	Count      int    // from 1
}

func checkList(list []Entry) error {
	for _, entry := range list {
		switch size := len(entry.Face) + len(entry.Suit) + len(entry.Text); {
		case isBadName(entry.Face):
			return &Error{Cause: badName, Text: entry.Face}
		case entry.Suit != "" && isBadName(entry.Suit):
			return &Error{Cause: badName, Text: entry.Suit}
		case size > maxEntryBytes:
			return &Error{Cause: cardTooLong, Text: entry.Face, Got: size, Most: maxEntryBytes}
		case entry.Count < 1 || entry.Count > MaxCards:
			return checkRange(entry.Face, entry.Count, 1, MaxCards)
		}
	}
	return nil
}

const hashBytes = 8

// hashOf stands for a list in a saved state.
func hashOf(list []Entry) []byte {
	hash := sha256.New()
	for _, entry := range list {
		for _, field := range []string{entry.Face, entry.Suit, entry.Text} {
			_, _ = fmt.Fprintf(hash, "%d:%s", len(field), field) // a hash takes any write
		}
		_, _ = fmt.Fprintf(hash, "%d;", entry.Count)
	}
	return hash.Sum(nil)[:hashBytes]
}
