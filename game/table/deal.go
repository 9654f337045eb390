package table

import (
	"crypto/sha256"
	"slices"

	"github.com/archdemon/archdemon/game"
	"github.com/archdemon/archdemon/game/internal/rules"
)

// deal seats people, fills up to size seats with rivals, and draws the first card. Hands is 0 for a single one.
func deal(seed game.Seed, people []person, size int, firstTakesAll bool, hands int) match {
	m := match{seed: seed, firstTakesAll: firstTakesAll}
	var faces faceSet
	for i, p := range people {
		p.face = faces.take(p.face)
		m.seats[i].person = p
	}
	faces.add(0) // it has no name, so no rival wears it
	wanted := m.hash([]byte("cast")...)
	var seated []game.Temperament
	for i := len(people); i < size; i++ {
		face := wanted[i] % faceCount
		if hands > 0 {
			face = unlike(seated, face, faces)
		}
		m.seats[i].face = faces.take(face)
		seated = append(seated, m.temperament(i))
	}
	m.begin(size, hands)
	return m
}

// unlike finds a free face whose temperament is not yet seated, from the wanted one on. Failing that, it is the wanted one.
func unlike(seated []game.Temperament, wanted uint8, taken faceSet) uint8 {
	for i := range uint8(faceCount) {
		if face := (wanted + i) % faceCount; taken&(1<<face) == 0 && !slices.Contains(seated, game.TemperamentOf(faceID(face))) {
			return face
		}
	}
	return wanted
}

func (m *match) temperament(seat int) game.Temperament {
	return game.TemperamentOf(faceID(m.seats[seat].face))
}

func (m *match) hash(label ...byte) [sha256.Size]byte {
	return sha256.Sum256(slices.Concat(m.seed[:], label))
}

func (m *match) begin(size, hands int) {
	if hands > 0 {
		m.score = rules.Score{Hands: hands, Seats: size}
	}
	m.dealHand(size)
}

func (m *match) nextHand() {
	m.earlier = string(m.appendHand([]byte(m.earlier)))
	m.hand++
	m.dealHand(m.position.Seats)
}

func (m *match) handSeed() game.Seed {
	if m.hasHands() {
		return rules.HandSeed(m.seed, m.hand+1)
	}
	return m.seed
}

func (m *match) dealHand(size int) {
	for place, card := range m.handSeed().Deck() {
		m.deck[place] = card.Card
	}
	m.position = rules.NewPosition(size)
	m.draw()
}

// rivalLeaving asks the rivals, who see no choice of this round. In a single hand only one
// has her turn to think, as in a solo game. In a match each plays by her temperament.
func (m *match) rivalLeaving() []int {
	var rivals []int
	for i := range m.position.Seats {
		if m.seats[i].name == "" {
			rivals = append(rivals, i)
		}
	}
	if m.hasHands() {
		seed := m.handSeed()
		return slices.DeleteFunc(rivals, func(i int) bool { return !m.score.RivalLeaves(seed, &m.position, i, m.temperament(i)) })
	}
	if thinker, leaves := m.position.ClassicLeaver(m.seed, rivals); leaves {
		return []int{thinker}
	}
	return nil
}

// playOn is the next moment of a game in which no person has a choice to make.
func (m *match) playOn() {
	if m.inHand() {
		m.reveal()
	} else {
		m.nextHand()
	}
}
