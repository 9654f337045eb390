package web

import "github.com/archdemon/archdemon/tools/deck"

func (s *server) routes() {
	r := s.Mux()

	r.Get("/deck", s.handle(showDeck))
	r.Post("/deck/new", s.handle(buildDeck))
	r.Post("/deck/deal", s.handle(actOnDeck(dealFromForm)))
	r.Post("/deck/draw", s.handle(actOnDeck(drawFromForm)))
	r.Post("/deck/discard", s.handle(actOnDeck(moveFromForm(deck.Discard))))
	r.Post("/deck/return", s.handle(actOnDeck(moveFromForm(deck.Return))))
	r.Post("/deck/shuffle", s.handle(actOnDeck(shuffleDeck)))
	r.Post("/deck/undo", s.handle(actOnDeck(undoDeck)))
	r.Post("/api/v1/deck/new", s.handle(buildDeckJSON))
	r.Post("/api/v1/deck/deal", s.handle(withDeckJSON(dealJSON)))
	r.Post("/api/v1/deck/draw", s.handle(withDeckJSON(drawJSON)))
	r.Post("/api/v1/deck/discard", s.handle(withDeckJSON(moveCardsJSON(deck.Discard))))
	r.Post("/api/v1/deck/return", s.handle(withDeckJSON(moveCardsJSON(deck.Return))))
	r.Post("/api/v1/deck/shuffle", s.handle(withDeckJSON(deckStepJSON(shuffleDeck))))
	r.Post("/api/v1/deck/undo", s.handle(withDeckJSON(deckStepJSON(undoDeck))))
	r.Post("/api/v1/deck/odds", s.handle(withDeckJSON(deckOddsJSON)))
	r.Post("/api/v1/deck/view", s.handle(withDeckJSON(viewDeckJSON)))

	r.Get("/story", s.handle(listStories))
	r.Get("/story/edit", s.handle(showStoryEditor))
	r.Post("/story/edit", s.handle(keepingScript(costly(maxStoryBody, editStory))))
	r.Get("/story/{name}", s.handle(showStory))
	r.Post("/story/{name}", s.handle(stepStory))
	r.Post("/api/v1/story/run", s.handle(costly(maxStoryBody, runStoryJSON)))

	// A long code's QR code is what makes the sheet costly.
	r.Get("/character", s.handle(costly(0, showCharacter)))
	r.Post("/character/edit", s.handle(costly(maxCharacterBody, editCharacter)))
	r.Get("/api/v1/character", s.handle(openCharacterJSON))
	r.Post("/api/v1/character/new", s.handle(rollCharacterJSON))
}
