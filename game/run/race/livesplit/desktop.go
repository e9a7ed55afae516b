//go:build !js

package livesplit

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// CanServe reports whether Serve works on this platform.
const CanServe = true

const transport = "TCP"

func explain(waiting string) string { return waiting }

func loopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

func dial(ctx context.Context, port int) (*connection, error) {
	conn, err := (&net.Dialer{Timeout: patience}).DialContext(ctx, "tcp", loopback(port))
	if err != nil {
		return nil, err
	}
	c := &connection{inbox: newInbox(), close: func() { _ = conn.Close() }, send: func(message string) error {
		_ = conn.SetWriteDeadline(time.Now().Add(patience))
		_, err := io.WriteString(conn, message+"\r\n")
		return err
	}}
	go func() {
		defer close(c.inbox)
		for lines := bufio.NewScanner(conn); lines.Scan(); {
			c.deliver(lines.Text())
		}
	}()
	return c, nil
}

// Serve returns a timer that LiveSplit One can connect to, at ws://127.0.0.1:port.
// No other site's pages may. If the port is taken, its status says so.
func Serve(port int) *Timer { return newTimer(time.Now).serve(port) }

func (t *Timer) serve(port int) *Timer {
	waiting := "in LiveSplit One, connect to ws://" + loopback(port)
	t.setStatus(waiting)
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil {
		t.setStatus(fmt.Sprintf("port %d cannot be used: choose another", port))
		return t
	}
	origins := []string{"one.livesplit.org", "tauri.localhost", "localhost", "localhost:*", "127.0.0.1:*"}
	server := &http.Server{ReadHeaderTimeout: patience, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: origins}); err == nil {
			c := overSocket(t.ctx, conn)
			t.follow(c, one{c})
			t.setStatus(waiting)
		}
	})}
	go func() { _ = server.Serve(listener) }()
	stop := t.stop
	t.stop = func() { stop(); _ = listener.Close() }
	return t
}

func overSocket(ctx context.Context, conn *websocket.Conn) *connection {
	c := &connection{inbox: newInbox(), close: func() { _ = conn.CloseNow() }, send: func(message string) error {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		return conn.Write(ctx, websocket.MessageText, []byte(message))
	}}
	go func() {
		defer close(c.inbox)
		for {
			_, message, err := conn.Read(ctx)
			if err != nil {
				return
			}
			c.deliver(string(message))
		}
	}()
	return c
}
