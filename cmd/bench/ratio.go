package main

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/archdemon/archdemon/internal/launch"
)

const ratioConnections = 32

func mainPages() []string {
	return []string{"/", "/dice", "/names", "/scenario", "/deck", "/story", "/character", "/table"}
}

// withServer measures a fresh server, which must then stop cleanly.
func (b *bench) withServer(ctx context.Context, metrics bool, measure func(*launch.Server, client) error) error {
	return b.withConfig(ctx, launch.Config{Metrics: metrics}, measure)
}

func (b *bench) withConfig(ctx context.Context, config launch.Config, measure func(*launch.Server, client) error) error {
	config.Binary = b.binary
	server, err := launch.Start(ctx, config)
	if err != nil {
		return err
	}
	c := newClient(server.Addr)
	err = measure(server, c)
	c.transport.CloseIdleConnections()
	stopped := server.Stop()
	return cmp.Or(ctx.Err(), stopped, err) // a crash says more than the error that it caused
}

func (b *bench) round(ctx context.Context) error {
	return b.withServer(ctx, false, func(_ *launch.Server, c client) error {
		var result ratio
		for range b.turns {
			r, err := b.findRound(ctx, c)
			if err != nil {
				return err
			}
			if err := cmp.Or(b.takeTurns(ctx, c, r, &result), checkMove(ctx, c, r)); err != nil {
				return err
			}
		}
		b.printf("%-10s  %s\n", "round", result)
		return nil
	})
}

func (b *bench) pages(ctx context.Context) error {
	paths := mainPages()
	if b.only != "" {
		paths = []string{b.only}
	}
	return b.withServer(ctx, false, func(_ *launch.Server, c client) error {
		for _, path := range paths {
			var result ratio
			for range b.turns {
				r, err := b.findPage(ctx, c, path)
				if err == nil {
					err = b.takeTurns(ctx, c, r, &result)
				}
				if err != nil {
					return err
				}
			}
			b.printf("%-10s  %s\n", path, result)
		}
		return nil
	})
}

type ratio struct{ shares, served, bare, bodySizes figures }

func (r ratio) String() string {
	return fmt.Sprintf("%s of bare: %.0f against %.0f a second, with a body of %.0f bytes",
		r.shares.spread(2), r.served.median(), r.bare.median(), r.bodySizes.median())
}

// takeTurns gives the server one turn, then a bare handler, so that both meet the same noise.
func (b *bench) takeTurns(ctx context.Context, c client, r request, result *ratio) error {
	answer, err := c.fetch(ctx, r)
	if err != nil {
		return err
	}
	baseline, err := startBare(ctx, answer)
	if err != nil {
		return err
	}
	defer baseline.Kill()
	served, err := b.wrk(ctx, c.addr, r, ratioConnections)
	if err != nil {
		return err
	}
	bare, err := b.wrk(ctx, baseline.Addr, r, ratioConnections)
	if err != nil {
		return err
	}
	// wrk takes a redirect for a success, but its size gives it away. A random page varies a little.
	if math.Abs(served.replySize()/bare.replySize()-1) > 0.25 {
		return fmt.Errorf("%s: wrk's replies had %.0f bytes, and should have about %.0f", r.path, served.replySize(), bare.replySize())
	}
	result.shares = append(result.shares, served.rate()/bare.rate())
	result.served = append(result.served, served.rate())
	result.bare = append(result.bare, bare.rate())
	result.bodySizes = append(result.bodySizes, float64(len(answer.Body)))
	return nil
}
