//go:build !js

package livesplit

import (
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

func loopback(port int) string { return fmt.Sprint("127.0.0.1:", port) }

type stream struct {
	conn net.Conn
	gone chan struct{}
}

func dial(ctx context.Context, port int) (connection, error) {
	conn, err := (&net.Dialer{Timeout: sendPatience}).DialContext(ctx, "tcp", loopback(port))
	if err != nil {
		return nil, err
	}
	s := stream{conn, make(chan struct{})}
	go func() {
		_, _ = io.Copy(io.Discard, conn)
		close(s.gone)
	}()
	return s, nil
}

func (s stream) send(command string) error {
	_ = s.conn.SetWriteDeadline(time.Now().Add(sendPatience))
	_, err := io.WriteString(s.conn, command+"\r\n")
	return err
}

func (s stream) dropped() <-chan struct{} { return s.gone }
func (s stream) close()                   { _ = s.conn.Close() }

// one is what LiveSplit One takes.
func one() dialect {
	command := func(name string) string { return `{"command":"` + name + `"}` }
	setTime := func(clock string) string { return `{"command":"setGameTime","time":"` + clock + `"}` }
	return dialect{
		command("reset"), command("split"), command("skipSplit"), command("pause"),
		[]string{command("start"), command("initializeGameTime"), command("pauseGameTime"), setTime("0")}, setTime,
	}
}

// Serve returns a timer that LiveSplit One can connect to, at ws://127.0.0.1:port.
// No other site's pages may. If the port is taken, its status says so.
func Serve(port int) *Timer {
	waiting := "in LiveSplit One, connect to ws://" + loopback(port)
	t := newTimer(waiting)
	listener, err := net.Listen("tcp", loopback(port))
	if err != nil {
		t.setStatus(fmt.Sprintf("port %d cannot be used: choose another", port))
		return t
	}
	origins := []string{"one.livesplit.org", "tauri.localhost", "localhost", "localhost:*", "127.0.0.1:*"}
	server := &http.Server{ReadHeaderTimeout: sendPatience, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: origins}); err == nil {
			t.setStatus("connected")
			t.follow(newSocket(t.ctx, conn), one(), &told{})
			t.setStatus(waiting)
		}
	})}
	go func() { _ = server.Serve(listener) }()
	stop := t.stop
	t.stop = func() { stop(); _ = listener.Close() }
	return t
}

type socket struct {
	ctx  context.Context
	conn *websocket.Conn
}

// newSocket discards what LiveSplit One sends, which is answers and its own events.
func newSocket(ctx context.Context, conn *websocket.Conn) socket {
	ctx, drop := context.WithCancel(ctx)
	go func() {
		defer drop()
		for {
			if _, _, err := conn.Read(ctx); err != nil {
				return
			}
		}
	}()
	return socket{ctx, conn}
}

func (s socket) send(command string) error {
	ctx, cancel := context.WithTimeout(s.ctx, sendPatience)
	defer cancel()
	return s.conn.Write(ctx, websocket.MessageText, []byte(command))
}

func (s socket) dropped() <-chan struct{} { return s.ctx.Done() }
func (s socket) close()                   { _ = s.conn.CloseNow() }
