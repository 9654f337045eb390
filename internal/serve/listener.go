package serve

import (
	"fmt"
	"io"
	"net"
	"sync"
	"time"
)

const (
	// maxRefusals bounds the connections that are being told so. Past it they are just closed.
	maxRefusals = 256
	// dispensable is how long a connection must have been quiet to lose its place to a new one.
	dispensable = 2 * time.Second
	// largeRequest is where a request starts to cost more memory than its connection.
	// It is above a booth screen's request, with its 7,000 bytes of cookies.
	// One connection in largeShare may have such a request at once.
	largeRequest, largeShare = 12 << 10, 16
	// sweepInterval keeps a full server from searching its connections at every knock.
	sweepInterval = 100 * time.Millisecond
)

// cappedListener keeps connections under a limit. It first closes those that are
// quiet, and then answers new ones with a 503, before they cost a request's memory.
type cappedListener struct {
	net.Listener
	limit    int
	refusing chan struct{}
	large    chan struct{}
	swept    time.Time

	mutex sync.Mutex
	open  map[*countedConn]struct{}
}

// capConnections needs the server to call noteState as its ConnState.
func capConnections(listener net.Listener, limit int) *cappedListener {
	return &cappedListener{
		Listener: listener, limit: limit, open: map[*countedConn]struct{}{},
		refusing: make(chan struct{}, maxRefusals), large: make(chan struct{}, 1+limit/largeShare),
	}
}

func (l *cappedListener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if l.count() >= l.limit && time.Since(l.swept) > sweepInterval {
			l.closeQuiet(dispensable)
			l.swept = time.Now()
		}
		if l.count() < l.limit {
			return l.admit(accepted.(*net.TCPConn)), nil
		}
		select {
		case l.refusing <- struct{}{}:
			go l.refuse(accepted.(*net.TCPConn))
		default:
			_ = accepted.Close()
		}
	}
}

func (l *cappedListener) count() int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.open)
}

func (l *cappedListener) admit(accepted *net.TCPConn) net.Conn {
	connection := &countedConn{TCPConn: accepted, listener: l}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.open[connection] = struct{}{}
	return connection
}

// closeQuiet closes the connections that have brought no whole request for a while.
func (l *cappedListener) closeQuiet(while time.Duration) {
	before := time.Now().Add(-while).UnixNano()
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for connection := range l.open {
		if since := connection.quietSince.Load(); since != 0 && since <= before {
			delete(l.open, connection)
			_ = connection.TCPConn.Close()
		}
	}
}

func (l *cappedListener) refuse(connection *net.TCPConn) {
	defer func() { <-l.refusing }()
	_ = connection.SetDeadline(time.Now().Add(time.Second))
	// Some clients drop an answer that comes before their request has gone out.
	_, _ = connection.Read(make([]byte, 1))
	sendFull(connection, "The server has %[1]d open connections, which is its limit.\n服务器已有 %[1]d 个连接，达到了上限。\n", l.limit)
}

// sendFull answers 503 and closes the connection. It knows no language, so the message has both.
func sendFull(connection *net.TCPConn, message string, limit int) {
	body := fmt.Sprintf(message, limit)
	_ = connection.SetDeadline(time.Now().Add(time.Second))
	_, _ = fmt.Fprintf(connection, "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"+
		"Retry-After: 5\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
	// Closing with the request unread would reset the connection, and lose the answer.
	_ = connection.CloseWrite()
	_, _ = io.Copy(io.Discard, connection)
	_ = connection.Close()
}
