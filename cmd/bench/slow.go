package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/archdemon/archdemon/internal/crowd"
	"github.com/archdemon/archdemon/internal/launch"
)

// Poor Wi-Fi.
const latencyMs, bytesPerSecond = 400, 400_000 / 8

type firstVisit struct {
	home, play      float64 // seconds
	requests, bytes float64
}

// slow plays a first visit in a new browser for each turn: the home page, Play, and the first card.
func (b *bench) slow(ctx context.Context) error {
	var home, play, requests, size figures
	for range b.turns {
		err := b.withServer(ctx, false, func(server *launch.Server, _ client) error {
			visit, err := visitSlowly(ctx, server.Addr)
			home, play = append(home, visit.home), append(play, visit.play)
			requests, size = append(requests, visit.requests), append(size, visit.bytes/1000)
			return err
		})
		if err != nil {
			return err
		}
	}
	b.printf("the home page           %s s\nPlay to the first card  %s s\nrequests                %s\ntransferred             %s KB\n",
		home.spread(2), play.spread(2), requests.spread(0), size.spread(1))
	return nil
}

func visitSlowly(ctx context.Context, addr string) (visit firstVisit, err error) {
	// The browser's own count would include what its cache answers.
	var requests atomic.Int64
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: addr})
	counter := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		proxy.ServeHTTP(w, r)
	}))
	defer counter.Close()
	ctx, stop := context.WithTimeout(ctx, time.Minute)
	defer stop()
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.WindowSize(360, 640),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP booth.test 127.0.0.1, MAP * ~NOTFOUND"))...)
	defer stopBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()

	if _, err := chromedp.Call(ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latencyMs, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond}},
	}); err != nil {
		return visit, err
	}
	if err := chromedp.Do(ctx, chromedp.Navigate(strings.Replace(counter.URL, "127.0.0.1", "booth.test", 1))); err != nil {
		return visit, err
	}
	// Each page gives when it had loaded, with its pictures, and what it had transferred a second later.
	const measure = `(() => {
		const [page] = performance.getEntriesByType("navigation");
		if (!page.loadEventEnd || performance.now() < page.loadEventEnd + 1000 || !document.querySelector(%q)) return [];
		return [(performance.timeOrigin + page.loadEventEnd - (sessionStorage.pressed ?? performance.timeOrigin)) / 1000,
			performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)];
	})()`
	loaded := func(selector string) (seconds float64) {
		for crowd.Pause(ctx, 200*time.Millisecond) {
			if got, _ := chromedp.Run(ctx, chromedp.Evaluate[[]float64](fmt.Sprintf(measure, selector))); len(got) > 0 {
				visit.bytes += got[1]
				return got[0]
			}
		}
		return 0
	}
	visit.home = loaded("#play")
	if _, err := chromedp.Run(ctx, chromedp.Evaluate[int](`sessionStorage.pressed = performance.timeOrigin + performance.now(); play.click(); 0`)); err != nil {
		return visit, err
	}
	visit.play = loaded("#stay")
	visit.requests = float64(requests.Load())
	return visit, ctx.Err()
}
