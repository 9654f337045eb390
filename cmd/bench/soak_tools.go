package main

import (
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"

	"github.com/archdemon/archdemon/internal/crowd"
)

// tally counts one visitor's replies.
type tally struct{ served, refused int }

// visitTools tours every tool until ctx ends or one fails.
func (b *bench) visitTools(ctx context.Context, c client, count *tally) error {
	for {
		tour, err := b.planTour(ctx, c)
		if err != nil {
			return err
		}
		for _, r := range tour {
			switch answer, err := c.send(ctx, r); {
			case err != nil:
				return err
			case answer.Status == http.StatusServiceUnavailable:
				count.refused++
			case answer.Status < http.StatusBadRequest, answer.Status == http.StatusNotFound && r.path == missingPage:
				count.served++
			default:
				return unexpected(r, answer)
			}
			crowd.Pause(ctx, visitorPause)
		}
	}
}

const missingPage = "/no-such-page"

// planTour is new each time, since a cache without a bound only grows on new input.
func (b *bench) planTour(ctx context.Context, c client) ([]request, error) {
	move, err := b.findRound(ctx, c)
	if err != nil {
		return nil, err
	}
	seed := rand.Text()
	dice := fmt.Sprintf("%dd%d%%2B%d", 1+mathrand.N(12), 2+mathrand.N(19), mathrand.N(1000))
	tour := append(pastes(1000+mathrand.N(30_000)), move,
		postJSON("/api/v1/deck/new", map[string]any{"seed": seed, "decks": 1 + mathrand.N(8)}),
		postJSON("/api/v1/character/new", map[string]any{"seed": seed}))
	language := []string{"en", "zh"}[mathrand.N(2)]
	for _, path := range append(mainPages(), "/game", "/game/rules", missingPage,
		"/dice?expr="+dice+"&seed="+seed, "/api/v1/dice/odds?expr="+dice,
		"/names?seed="+seed, "/api/v1/names?seed="+seed, "/scenario?seed="+seed, "/api/v1/scenario?seed="+seed) {
		r := b.asBrowser(http.MethodGet, path)
		r.header.Set("Accept-Language", language)
		tour = append(tour, r)
	}
	return tour, nil
}
