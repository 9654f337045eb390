package web

func (s *server) routes() {
	r := s.Mux()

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
