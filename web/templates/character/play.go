package character

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
)

func (p *Desk) healthLeft() int { return max(0, p.Sheet.Health-p.Character.Wounds) }

// typedAmount is what the box between minus and plus holds. It starts again at 1 once it has been used.
func (p *Desk) typedAmount() string {
	if p.problemIn(Health) != "" {
		return p.value("by", "1")
	}
	return "1"
}

func traitKinds() []string { return []string{"want", "quirk", "secret"} }

// trait follows from the parts of a code that play leaves alone. Each list is frozen, and alike in every language.
func (p *Desk) trait(kind string) string {
	c := p.Character
	sum := sha256.Sum256([]byte(strings.Join([]string{kind, c.Name, c.Race, c.Culture}, "\n")))
	all := strings.Split(p.T("character.traits."+kind), "\n")
	return all[binary.BigEndian.Uint32(sum[:])%uint32(len(all))]
}
