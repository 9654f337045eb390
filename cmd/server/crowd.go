package main

import (
	"fmt"
	"io"
	"net"
	"sync"
	"time"
)

// maxRefusals bounds the connections that are being told so. Past it they are just closed.
const maxRefusals = 256

// cappedListener answers connections past a limit with a 503, before they cost a request's memory.
type cappedListener struct {
	net.Listener
	open, refusing chan struct{}
}

func capConnections(listener net.Listener, limit int) net.Listener {
	return &cappedListener{Listener: listener, open: make(chan struct{}, limit), refusing: make(chan struct{}, maxRefusals)}
}

func (l *cappedListener) Accept() (net.Conn, error) {
	for {
		accepted, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		connection := accepted.(*net.TCPConn)
		if tryToAdd(l.open) {
			return &countedConn{TCPConn: connection, release: sync.OnceFunc(func() { <-l.open })}, nil
		}
		if tryToAdd(l.refusing) {
			go l.refuse(connection)
		} else {
			_ = connection.Close()
		}
	}
}

func tryToAdd(set chan struct{}) bool {
	select {
	case set <- struct{}{}:
		return true
	default:
		return false
	}
}

func (l *cappedListener) refuse(connection *net.TCPConn) {
	defer func() { <-l.refusing }()
	_ = connection.SetDeadline(time.Now().Add(time.Second))
	// Some clients drop an answer that comes before their request has gone out.
	_, _ = connection.Read(make([]byte, 1))
	body := fmt.Sprintf("The server has %[1]d open connections, which is its limit. Try again in a moment.\n"+
		"服务器已有 %[1]d 个连接，达到了上限。请稍后再试。\n", cap(l.open))
	_, _ = fmt.Fprintf(connection, "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"+
		"Retry-After: 5\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s", len(body), body)
	// Closing with the request unread would reset the connection, and lose the answer.
	_ = connection.CloseWrite()
	_, _ = io.Copy(io.Discard, connection)
	_ = connection.Close()
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.TCPConn.Close()
}
