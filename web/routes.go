package web

func (s *server) routes() {
	r := s.Mux()

	// A long code's QR code is what makes the sheet costly.
	r.Get("/character", s.handle(costly(0, showCharacter)))
	r.Post("/character/edit", s.handle(costly(maxCharacterBody, editCharacter)))
	r.Get("/api/v1/character", s.handle(openCharacterJSON))
	r.Post("/api/v1/character/new", s.handle(rollCharacterJSON))
}
