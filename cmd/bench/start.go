package main

import (
	"context"
	"net/http"
	"time"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

// start times exec to the end of the home page, then leaves the server idle for a turn.
func (b *bench) start(ctx context.Context) error {
	var waits, memory figures
	for range b.turns {
		began := time.Now()
		err := b.withServer(ctx, false, func(server *launch.Server, c client) error {
			if _, err := c.fetch(ctx, b.asBrowser(http.MethodGet, "/")); err != nil {
				return err
			}
			waits = append(waits, time.Since(began).Seconds()*1000)
			crowd.Pause(ctx, b.duration)
			resident, _, err := server.Memory()
			memory = append(memory, resident)
			return err
		})
		if err != nil {
			return err
		}
	}
	b.printf("first answer  %s ms\nidle memory   %s MB\n", waits.spread(1), memory.spread(1))
	return nil
}
