package main

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"net"
	"net/http"
	"os"

	"github.com/archdemon/archdemon/internal/heap"
	"github.com/archdemon/archdemon/internal/launch"
)

// bareMode makes this program the baseline, in a process of its own like the server's.
const bareMode = "bare"

// startBare runs a server that gives this reply to every request.
func startBare(ctx context.Context, answer reply) (*launch.Server, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	encoded, _ := json.Marshal(answer)
	file, err := writeTemporary(encoded)
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(file) }()
	return launch.Start(ctx, launch.Config{Binary: self, Args: []string{bareMode, file}})
}

func serveBare(ctx context.Context, replyFile string, out io.Writer) error {
	defer heap.Pad()() // as the server does, so that the ratio owes nothing to it
	var answer reply
	encoded, err := os.ReadFile(replyFile)
	if err == nil {
		err = json.Unmarshal(encoded, &answer)
	}
	if err != nil {
		return err
	}
	answer.Header.Del("Date")
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	slog.New(slog.NewTextHandler(out, nil)).Info("play here", "url", "http://"+listener.Addr().String())
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		maps.Copy(w.Header(), answer.Header)
		w.WriteHeader(answer.Status)
		_, _ = w.Write(answer.Body)
	}))
}
