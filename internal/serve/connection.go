package serve

import (
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// countedConn tells its listener when it is quiet, and when its request is large.
type countedConn struct {
	*net.TCPConn
	listener   *cappedListener
	quietSince atomic.Int64 // Unix nanoseconds, or 0 during a request
	received   atomic.Int64 // bytes of this request
	isLarge    atomic.Bool
}

func noteState(connection net.Conn, state http.ConnState) {
	c := connection.(*countedConn)
	if state == http.StateActive {
		c.quietSince.Store(0)
		return
	}
	c.quietSince.Store(time.Now().UnixNano())
	c.received.Store(0)
	if c.isLarge.Swap(false) {
		<-c.listener.large
	}
}

func (c *countedConn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if c.received.Add(int64(n)) <= largeRequest || c.isLarge.Load() || err != nil {
		return n, err
	}
	select {
	case c.listener.large <- struct{}{}:
		c.isLarge.Store(true)
		return n, nil
	default:
		sendFull(c.TCPConn, "The server has %[1]d requests of over 12 KB, which is its limit.\n服务器已有 %[1]d 个超过 12 KB 的请求，达到了上限。\n", cap(c.listener.large))
		return 0, net.ErrClosed
	}
}

func (c *countedConn) Close() error {
	c.listener.mutex.Lock()
	delete(c.listener.open, c)
	c.listener.mutex.Unlock()
	return c.TCPConn.Close()
}
