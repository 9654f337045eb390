// Package launch runs a server binary on loopback, for tests and measurements.
package launch

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"
)

// patience is how long a server may take to start or stop on a busy machine.
const patience = time.Minute

var announcement = regexp.MustCompile(`msg="(play|metrics) here" url=http://(127\.0\.0\.1:\d+)`)

// Config says what to run. The caller's own ARCHDEMON_ variables are not passed on.
type Config struct {
	Binary  string
	Args    []string
	Env     []string // more variables
	Secret  string   // random if empty
	Metrics bool
}

// Server is one life of a server.
type Server struct {
	Addr, MetricsAddr string

	config  Config
	process *os.Process
	ended   chan struct{}
	// These are set when ended closes.
	exit error
	log  string
}

// Start returns once the server listens. The end of ctx kills it.
func Start(ctx context.Context, config Config) (*Server, error) {
	config.Secret = cmp.Or(config.Secret, rand.Text()+rand.Text())
	return start(ctx, config, "127.0.0.1:0")
}

// Again starts a server that has ended, with the same address and secret.
func (s *Server) Again(ctx context.Context) (*Server, error) {
	return start(ctx, s.config, s.Addr)
}

func start(ctx context.Context, config Config, addr string) (*Server, error) {
	command := Command(ctx, config.Binary, config.Args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ARCHDEMON_") })
	command.Env = append(command.Env, "ARCHDEMON_ADDR="+addr, "ARCHDEMON_SECRET="+config.Secret)
	command.Env = append(command.Env, config.Env...)
	if config.Metrics {
		command.Args = append(command.Args, "-metrics-addr", "127.0.0.1:0")
	}
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	command.Stderr = command.Stdout
	if err := command.Start(); err != nil {
		return nil, err
	}
	s := &Server{config: config, process: command.Process, ended: make(chan struct{})}
	listening := make(chan struct{})
	go func() {
		s.log = s.follow(bufio.NewReader(output), listening)
		s.exit = command.Wait()
		close(s.ended)
	}()
	select {
	case <-listening:
		return s, nil
	case <-s.ended:
	case <-time.After(patience):
		s.Kill()
	}
	return nil, s.explain(fmt.Errorf("%s did not start", config.Binary))
}

// follow reads the log to its end, and returns the last lines.
func (s *Server) follow(output *bufio.Reader, listening chan<- struct{}) string {
	const keptLines = 40
	var last []string
	for {
		line, err := output.ReadString('\n')
		last = append(last[max(0, len(last)-keptLines):], line)
		if err != nil {
			return strings.TrimSpace(strings.Join(last, ""))
		}
		match := announcement.FindStringSubmatch(line)
		if match == nil || listening == nil {
			continue
		}
		if match[1] == "play" {
			s.Addr = match[2]
		} else {
			s.MetricsAddr = match[2]
		}
		if s.Addr != "" && (s.MetricsAddr != "" || !s.config.Metrics) {
			close(listening)
			listening = nil
		}
	}
}

// Signal fails if the server has ended.
func (s *Server) Signal(signal os.Signal) error {
	return s.process.Signal(signal)
}

// Kill ends the server with SIGKILL, unless it has ended, and waits for that.
func (s *Server) Kill() {
	_ = s.Signal(os.Kill)
	<-s.ended
}

// Stop sends SIGTERM. It fails unless the server was still running, and then exits with 0.
func (s *Server) Stop() error {
	if err := s.Signal(syscall.SIGTERM); err != nil {
		s.Kill()
		return s.explain(fmt.Errorf("the server could not be told to stop: %w", err))
	}
	return s.Wait()
}

// Wait fails unless the server soon exits with 0.
func (s *Server) Wait() error {
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.Kill()
	}
	if s.exit != nil {
		return s.explain(errors.New("the server did not stop cleanly"))
	}
	return nil
}

// Log waits for the server to end, and returns its last lines.
func (s *Server) Log() string {
	<-s.ended
	return s.log
}

func (s *Server) explain(err error) error {
	return fmt.Errorf("%w (%s). Its last lines:\n%s", err, cmp.Or(s.exit, errors.New("exit status 0")).Error(), s.log)
}
